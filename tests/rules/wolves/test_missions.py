"""The set-up, zones, exits, clocks and scoring of the missions. Where there is an Attacker, it is A, from the south."""

import pytest

from geometry.table import Edge
from rules.core.messages import Fault
from rules.wolves.alternation import Done
from rules.wolves.battle import RELIC, Contact, Status
from rules.wolves.deployment import ChooseEdge, Deploy, WhereToDeploy, WhichEdge
from rules.wolves.manoeuvre_phase import Claim, Unload, WhoManoeuvres
from rules.wolves.picks import Take
from rules.wolves.refusals import Why
from rules.wolves.roles import ATTACKER, DEFENDER, Loading, WhoCarries
from rules.wolves.rounds import RoundStep
from rules.wolves.salvage import PlaceToken, beside
from rules.wolves.set_up import WhereToPlaceSalvage
from rules.wolves.war_clock import check_war_clocks
from tests.rules.wolves.rig import (
    Rig,
    battle,
    card,
    frame,
    manoeuvre,
    move,
    new_game,
    pool,
    rounds,
    wall,
)

RING = [(24, 24), (12, 24), (36, 24), (24, 12), (24, 36)]


def place_salvage(game):
    """Gives who placed each token, and how near the centre it had to be."""
    placings, spots = [], iter(RING)
    while isinstance(game.decision, WhereToPlaceSalvage):
        placings.append((game.decision.side, game.decision.reach))
        at = next(spots)
        last = not game.position.stack[-1].reaches[1:]
        game.do(PlaceToken(at), dice=[6, 1] * last)
    return placings


def attacking(mission, cards=None, then=(), **options):
    """A has won every roll-off and is about to deploy."""
    game = new_game(mission=mission, cards=cards, dice=[6, 1], **options).do(Take(ATTACKER), dice=[6, 1])
    place_salvage(game)
    return game.do(ChooseEdge(Edge.SOUTH), dice=then)


def leaves(mission, id, edge, **details):
    """Whether a Frame may walk off by an edge."""
    at, to, facing = {
        "north": ((24, 45), (24, 48), 0),
        "south": ((24, 3), (24, 0), 180),
        "west": ((3, 24), (0, 24), 270),
        "east": ((45, 24), (48, 24), 90),
    }[edge]
    other = frame("B9" if id == "A1" else "A9", (12, 12))
    game = manoeuvre(frame(id, at, facing, **details), other, mission=mission, attacker=0, initiative="AB".index(id[0]))
    return game.why(move(to, frame=id)) is None


@pytest.mark.parametrize(
    ("mission", "id", "details", "edges"),
    [
        ("salvage-yard", "A1", {}, "south"),
        ("relic-of-the-past", "B1", {}, "north"),
        ("ghost-and-the-darkness", "A1", {}, "south"),
        ("hunting-grounds", "A1", {}, "north"),
        ("hunting-grounds", "B1", {}, "south"),
        ("trial-by-combat", "A1", {}, "west east"),
        ("trial-by-combat", "B1", {}, "north south west east"),
        ("trial-by-combat", "B1", {"fugitive": True}, "south"),
        ("loading-zone", "A1", {}, "north"),
        ("loading-zone", "B1", {}, ""),
    ],
)
def test_exits(mission, id, details, edges):
    assert [
        edge for edge in ("north", "south", "west", "east") if leaves(mission, id, edge, **details)
    ] == edges.split()


@pytest.mark.parametrize("mission", ["hunting-grounds", "trial-by-combat", "loading-zone"])
@pytest.mark.parametrize(("role", "attacker", "clocks"), [(ATTACKER, 1, [43, 30]), (DEFENDER, 0, [33, 40])])
def test_the_roll_offs_winner_picks_a_role_and_the_attacker_has_thirty_on_the_clock(mission, role, attacker, clocks):
    game = new_game(mission=mission, cards=[[card(technical=["fuel-reserves"])], [card()]], dice=[1, 6])
    game.do(Take(role), dice=[6, 1])
    assert (game.state.attacker, [side.clock for side in game.state.sides]) == (attacker, clocks)


@pytest.mark.parametrize(
    ("mission", "placings"),
    [
        ("salvage-yard", [(0, 6), (1, 14), (0, 14), (1, 14), (0, 14)]),
        ("hunting-grounds", [(0, 6)]),
        ("relic-of-the-past", [(0, 6), (1, 14), (0, 14)]),
        ("trial-by-combat", [(0, 6), (1, 14), (0, 14)]),
        ("loading-zone", []),
    ],
)
def test_the_salvage_of_each_mission(mission, placings):
    game = new_game(mission=mission, dice=[6, 1])
    if mission not in ("salvage-yard", "relic-of-the-past"):
        game.do(Take(ATTACKER), dice=[6, 1])
    assert place_salvage(game) == placings and isinstance(game.decision, WhichEdge)
    assert (game.state.loose.get(RELIC) == (24, 24)) is (mission == "relic-of-the-past")


def test_an_industrial_site_has_a_second_token_near_the_centre():
    game = new_game(dice=[6, 1], industrial=True).do(PlaceToken((20, 24)))
    assert game.why(PlaceToken((36, 24))) is Why.FAR_FROM_CENTRE
    assert game.do(PlaceToken((28, 24))).decision.reach == 14


@pytest.mark.parametrize(("count", "loose"), [(3, {RELIC: (24, 24), 2: (12, 24), 3: (36, 24)}), (5, {})])
def test_a_tables_own_tokens_are_used_only_if_their_number_suits(count, loose):
    assert new_game(mission="relic-of-the-past", tokens=RING[:count], dice=[6, 1]).state.loose == loose


@pytest.mark.parametrize(
    ("at", "legal"),
    [
        ((24, 6.5), True),
        ((24, 6.6), False),
        ((6.5, 22.5), True),
        ((41.5, 22.5), True),
        ((6.6, 20), False),
        ((4, 22.6), False),
    ],
)
def test_hunters_may_deploy_along_the_near_half_of_each_side(at, legal):
    assert (attacking("hunting-grounds").why(Deploy("A1", at, 0)) is None) is legal


def hunted(*sizes):
    game = attacking("hunting-grounds", [[card()], [card(size) for size in sizes]], terrain=[wall(0, 30, 48, 32)])
    game.do(Deploy("A1", (24, 4), 0))
    assert game.why(Deploy("B1", (4, 36), 0)) is Why.OUTSIDE_ZONE
    for n in range(1, len(sizes) + 1):
        is_last = n == len(sizes) and sizes.count("light") == n
        game.do(Deploy(f"B{n}", (8 * n, 44), 180), dice=[6, 1] * is_last)
    return game


def test_the_defenders_are_unmasked_and_the_attacker_loads_four_tokens_onto_them():
    game = hunted("medium", "medium", "medium")
    assert [model.revealed for model in game.state.frames] == [False, True, True, True]
    assert game.decision == WhoCarries(0, ("B1", "B2", "B3"), 4)
    game.do(Take("B1")).do(Take("B1"))
    assert game.why(Take("B1")) is Fault.NOT_ON_OFFER
    game.do(Take("B2")).do(Take("B3"), dice=[6, 1])
    assert [model.tokens for model in game.state.frames] == [(), (2, 3), (4,), (5,)]


def test_their_decoys_go_too_which_may_uncover_a_hunter():
    pair = frame("A1", (24, 4), 180, size="light", revealed=False), frame("B1", (24, 44), size="light", revealed=False)
    decoy = Contact(side=1, body=frame("B2", (24, 40)).body)
    game = Rig.of(battle(*pair, attacker=0, contacts=[decoy]), Loading(4)).run()
    assert not game.state.contacts and game["A1"].revealed


def test_cargo_for_which_there_is_no_room_stays_out():
    assert [model.tokens for model in hunted("light", "light").state.frames] == [(), (2,), (3,)]


@pytest.mark.parametrize(("primary", "why"), [(["rocket-pack"], None), (["laser"], Why.TOO_HEAVY)])
def test_the_relic_weighs_thirty(primary, why):
    """A Light may weigh 45. These weigh 15 and 17."""
    light = frame("A1", (24, 22), size="light", primary=primary, secondary=["rocket-pack"], technical=["crawler-mines"])
    assert manoeuvre(light, frame("B1", (44, 44)), loose={RELIC: (24, 24)}).why(Claim("A1", RELIC)) is why


def test_the_relic_scores_three_whether_retrieved_or_left_to_the_last_crew():
    position = {"mission": "relic-of-the-past", "step": RoundStep.MANOEUVRE}
    game = rounds(frame("A1", (24, 2), 180, tokens=(RELIC,)), frame("B1", (44, 44)), tokens=RING[:2], **position)
    assert game.do(move((24, 0))).outcome.scores == (3, 2)
    game = rounds(frame("A1", (24, 2), 180, tokens=(1, 2)), frame("B1", (44, 44)), loose={RELIC: (24, 24)}, **position)
    assert game.do(move((24, 0))).outcome.scores == (2, 3)


def test_a_frame_that_disengages_keeps_the_relic_before_any_other_token():
    game = manoeuvre(
        frame("A1", (24, 22), tokens=(1,)),
        frame("B1", (44, 44), 0, holding=True),
        loose={RELIC: (24, 25)},
        clocks=(0, 9),
    )
    game.do(Claim("A1", RELIC)).do(Done()).run(check_war_clocks, dice=pool(1, of=3))
    assert (game.state.sides[0].retrieved, list(game.state.loose)) == ((RELIC,), [1])


@pytest.mark.parametrize(("first", "kept"), [(False, (RELIC,)), (True, (1,))])
def test_either_token_can_be_unloaded(first, kept):
    game = manoeuvre(frame("A1", (24, 22), tokens=(RELIC, 1)), frame("B1", (44, 44), 0)).do(Unload("A1", 1, first))
    assert game.do(PlaceToken(beside(game["A1"].body, 0)))["A1"].tokens == kept


def test_the_fugitive_is_drawn_by_lot_and_deploys_first_eighteen_inches_from_each_side():
    game = attacking("trial-by-combat", then=[2])
    assert game.decision == WhereToDeploy(1, ("B2",), may_be_open=False)
    assert [game.why(Deploy("B2", (x, 44), 180)) is None for x in (19.4, 19.5, 28.5, 28.6)] == [
        False,
        True,
        True,
        False,
    ]
    assert game.do(Deploy("B2", (24, 44), 180)).log(0)[-1] == "Contact B2 deploys. It is the Fugitive."


@pytest.mark.parametrize(
    ("at", "why"),
    [((24, 6.5), Why.IN_THE_GATEWAY), ((31.3, 1.5), Why.IN_THE_GATEWAY), ((31.5, 1.5), None), ((4, 22), None)],
)
def test_its_hunters_keep_six_inches_from_the_middle_of_their_edge(at, why):
    assert attacking("trial-by-combat", then=[2]).do(Deploy("B2", (24, 44), 180)).why(Deploy("A1", at, 0)) is why


@pytest.mark.parametrize(
    ("id", "at", "legal"), [("A1", (24, 6.6), False), ("B1", (24, 37.5), True), ("B1", (24, 37.4), False)]
)
def test_the_defender_of_a_loading_zone_deploys_twelve_inches_deep(id, at, legal):
    game = attacking("loading-zone")
    if id == "B1":
        game.do(Deploy("A1", (24, 4), 0))
    assert (game.why(Deploy(id, at, 0)) is None) is legal


def test_a_loading_zone_has_no_industrial_or_surveyed_token():
    game = attacking("loading-zone", [[card(technical=["survey-system"])], [card()]], industrial=True)
    game.do(Deploy("A1", (24, 4), 0)).do(Deploy("B1", (24, 44), 180), dice=[6, 1])
    assert isinstance(game.decision, WhoManoeuvres) and not game.state.loose


@pytest.mark.parametrize(
    ("sizes", "scores"), [(["light"], (1, 4)), (["medium"], (2, 3)), (["heavy"], (3, 2)), (["heavy", "heavy"], (5, 0))]
)
def test_each_raider_that_gets_through_secures_what_it_could_carry_of_five(sizes, scores):
    raiders = [frame(f"A{n}", (10 * n, 45), size=size) for n, size in enumerate(sizes, 1)]
    game = rounds(
        *raiders, frame("B1", (44, 4), holding=True), mission="loading-zone", attacker=0, step=RoundStep.MANOEUVRE
    )
    for n in range(1, len(sizes) + 1):
        game.do(move((10 * n, 48), frame=f"A{n}"))
    assert game.outcome.scores == scores


def test_a_raider_who_runs_out_of_time_secures_nothing():
    pair = frame("A1", (24, 45)), frame("B1", (44, 4))
    game = rounds(*pair, mission="loading-zone", attacker=0, clocks=(0, 9), step=RoundStep.WAR_CLOCK)
    assert (game.outcome.scores, game.outcome.winner) == ((0, 5), 1)


def test_the_tokens_that_remain_in_a_loading_zone_are_the_defenders_even_if_it_is_wiped_out():
    pair = frame("A1", (24, 30)), frame("B1", (24, 44), status=Status.INERT)
    assert rounds(*pair, mission="loading-zone", attacker=0, secured=2).outcome.scores == (2, 3)
