"""Crawler Mines and the Remote Drone."""

import pytest

from geometry.table import Edge
from rules.core.messages import Fault
from rules.wolves import events
from rules.wolves.battle import Nature, Status
from rules.wolves.damage import damage
from rules.wolves.deployment import ChooseEdge, Deploy
from rules.wolves.events import Cause
from rules.wolves.hooks import Action
from rules.wolves.manoeuvre_phase import Claim
from rules.wolves.operations import Operate
from rules.wolves.refusals import Why
from rules.wolves.salvage import PlaceToken
from rules.wolves.snap_fire import Volley
from rules.wolves.targeting import solve
from tests.rules.wolves.rig import (
    BODY,
    PROPULSION,
    card,
    frame,
    gunnery,
    idle,
    manoeuvre,
    move,
    new_game,
    pool,
    rounds,
    rubble,
    shot,
    small,
    wall,
)

SCREEN = [wall(0, 20, 30, 22)]


def minefield(at, **mover):
    """B1, which is out of the way, has mines down."""
    layer = frame("B1", (44, 44), 0, technical=["crawler-mines"], used=("crawler-mines",), holding=True)
    return frame("A1", (24, 10), **mover), layer, small("B2", at, Nature.MINES, layer)


def releasing(enemy, **position):
    game = manoeuvre(frame("A1", (24, 10), technical=["crawler-mines"]), enemy, **position)
    return game.do(Operate("A1", Action.LAY_MINES))


def test_mines_start_in_base_contact_and_crawl_eight_inches_any_way_over_any_rubble():
    game = releasing(frame("B1", (44, 44), 0), terrain=[rubble(0, 0, 48, 48)])
    assert game.why(PlaceToken((26.1, 10))) is Why.NOT_IN_CONTACT
    game.do(PlaceToken((26, 10)))
    assert game.why(move((26, 1.9), frame="A2")) is Why.TOO_FAR
    game.do(move((26, 2), frame="A2"))
    assert (game["A1"].weight, game["A1"].reactor_stress, game["A1"].body.at) == (6, 1, (24, 10))


def test_they_are_released_once_and_steered_from_then_on():
    game = releasing(frame("B1", (44, 44), 0, holding=True)).do(PlaceToken((26, 10))).do(move((30, 10), frame="A2"))
    assert game.why(Operate("A1", Action.LAY_MINES)) is Fault.NOT_ON_OFFER
    game.do(Operate("A1", Action.STEER_MINES, "A2")).do(move((24, 10), frame="A2"))
    assert game["A2"].body.at == (24, 10), "they may lie under a Frame"


@pytest.mark.parametrize(
    ("dice", "survives"), [([5, 5, 5, 5, 1, 1, 1], True), ([6, 1, 1, 1, 3, 3, 1], True), ([6, 1, 1, 1, 3, 2, 2], False)]
)
def test_snap_fire_needs_sixes_against_mines_which_evade_on_threes(dice, survives):
    game = releasing(frame("B1", (24, 25))).do(PlaceToken((26, 10))).do(move((30, 14), frame="A2"))
    game.do(Volley((shot(frame="B1", target="A2"),)), dice)
    assert game["A2"].active is survives
    assert (game.decision.target, game.decision.can_evade) == ("A1", False)


def test_mines_are_no_target_in_the_gunnery_phase():
    assert gunnery(*minefield((24, 20))).why(shot(target="B2")) is Why.NOT_A_TARGET


def test_a_frame_that_crosses_mines_takes_nine_dice_on_threes_to_its_propulsion_less_its_evade():
    game = manoeuvre(*minefield((26, 13))).do(move((24, 16)), dice=[3] * 5 + [2] * 4 + pool(2, of=3))
    assert (game["A1"].damage, game["B2"].on_table) == ({PROPULSION: 3}, False)
    assert "Crawler Mines hit: 3 Net Successes at 1 Damage each, for 3 Damage to the Propulsion." in game.log()


def test_a_near_miss_or_a_friend_sets_nothing_off():
    assert manoeuvre(*minefield((26.1, 13))).do(move((24, 16)))["B2"].active
    mover, layer, mines = minefield((44, 40))
    layer.holding = False
    assert manoeuvre(mover, layer, mines, initiative=1).do(move((44, 41), frame="B1"))["B2"].active


def test_a_claim_on_top_of_mines_sets_them_off_with_no_evade_and_no_shield():
    game = manoeuvre(*minefield((24, 10), primary=["ballistic-shield"]), tokens=[(24, 13)])
    assert game.do(Claim("A1", 1), dice=pool(2, of=9))["A1"].damage == {PROPULSION: 2}


@pytest.mark.parametrize(
    ("evade", "dice", "filled"), [(False, [], {}), (True, [*pool(4, of=9), *pool(1, of=3)], {PROPULSION: 3})]
)
def test_an_evade_on_top_of_mines_sets_them_off_and_answers_both_attacks(evade, dice, filled):
    mover, _, mines = minefield((24, 10))
    game = gunnery(mover, frame("B1", (24, 25)), mines, initiative=1)
    game.attack(shot(frame="B1", target="A1"), evade=evade, dice=[*pool(0, of=6), *dice])
    assert (game["A1"].damage, game["B2"].active) == (filled, not evade)


def test_mines_go_off_once_even_if_a_driven_frame_and_its_driver_both_touch_them():
    wreck = frame("A2", (27.5, 10), status=Status.INERT)
    game = manoeuvre(*minefield((25.75, 10), technical=["remote-pilot-override"]), wreck)
    game.do(Operate("A1", Action.OVERRIDE, "A2")).do(move((27.5, 12), frame="A2"), dice=pool(2, of=9))
    assert (game["A2"].damage, game["A1"].damage) == ({PROPULSION: 2}, {})


def test_mines_spot_nobody_but_give_away_a_contact_that_treads_on_them():
    game = manoeuvre(*minefield((24, 15), revealed=False), terrain=[wall(0, 20, 48, 22)]).do(move((24, 11)))
    assert not game["A1"].revealed
    assert game.do(move((24, 14)), dice=[1] * 12)["A1"].revealed


def scouting(at=(40, 18), **details):
    owner = frame("A1", (10, 10), technical=["remote-drone"], **details)
    return owner, small("A2", at, Nature.SPOTTER, owner)


def test_a_remote_drone_is_deployed_as_a_one_inch_contact_touching_its_frame():
    game = new_game(cards=[[card(technical=["remote-drone"])], [card()]], tokens=[(24, 24)], dice=[6, 1])
    game.do(ChooseEdge(Edge.SOUTH)).do(Deploy("A1", (10, 4), 0))
    assert game.why(PlaceToken((13, 4))) is Why.NOT_IN_CONTACT
    seen = game.do(PlaceToken((12, 4))).view(1).state.contacts[1].body
    assert (seen.radius, seen.height) == (0.5, 1)


def test_it_may_move_whenever_its_frame_does_and_spots_contacts():
    hidden = frame("B1", (24, 24), 0, revealed=False)
    game = manoeuvre(*scouting((31, 18), revealed=False), hidden, terrain=SCREEN).do(move((10, 12)))
    assert game.why(move((31, 24.1), frame="A2")) is Why.TOO_FAR
    game.do(move((31, 24), frame="A2"))
    assert game["B1"].revealed and not game["A1"].revealed


@pytest.mark.parametrize(("dodged", "survives"), [([3, 1, 1], True), ([2, 2, 2], False)])
def test_it_always_evades_on_threes_and_any_hit_removes_it(dodged, survives):
    game = gunnery(*scouting((40, 18)), frame("B1", (40, 30)), terrain=SCREEN, initiative=1)
    assert game.do(shot(frame="B1", target="A2"), dice=[4, 1, 1, 1, 1, 1, *dodged])["A2"].active is survives


def test_it_counts_enemies_as_seen_for_initiative_but_is_not_counted_itself():
    game = rounds(*scouting(), frame("B1", (24, 24)), terrain=[wall(0, 20, 26, 22)])
    assert game.last(events.InitiativeTaken) == events.InitiativeTaken(0, (0, 1))
    assert game.last(events.PhaseBegan).passes == (0, 0)


@pytest.mark.parametrize(("at", "shots"), [((40, 30), 1), ((6, 6), 0)])
def test_what_it_sees_can_be_shelled_outside_the_front_arc(at, shots):
    game = gunnery(*scouting(at, facing=180, primary=["rocket-pack"]), frame("B1", (10, 30), 0), terrain=SCREEN)
    assert len(game.decision.solutions if game.decision else ()) == shots


def test_it_goes_when_its_frame_does():
    game = idle(*scouting(injuries=3), frame("B1", (10, 30)))
    assert not game.run(damage, game["A1"], BODY, 1, Cause.ATTACK)["A2"].on_table


@pytest.mark.parametrize(
    ("turns", "accurate"),
    [(["drive"], True), (["drive"] * 2, True), (["move", "drive"], False), (["drive", "move"], False)],
)
def test_a_frame_that_only_drives_another_has_not_manoeuvred(turns, accurate):
    driver = frame("A1", (10, 10), primary=["rifle"], technical=["remote-pilot-override"])
    enemy = frame("B1", (10, 30), 0, holding=True)
    game = manoeuvre(driver, frame("A2", (30, 10), status=Status.INERT), enemy)
    for n, turn in enumerate(turns):
        if turn == "drive":
            game.do(Operate("A1", Action.OVERRIDE, "A2")).do(move((30, 12 + 2 * n), frame="A2"))
        else:
            game.do(move((10, 12)))
    assert solve(game.state, 0, shot()).test.reroll_failures is accurate
