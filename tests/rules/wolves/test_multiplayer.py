"""Three and four crews. In a set position A starts south-west, B north-east, C south-east and D north-west."""

import pytest

from rules.wolves import events
from rules.wolves.alternation import Done, Pass
from rules.wolves.battle import Status
from rules.wolves.deployment import ChoosePost, Deploy
from rules.wolves.refusals import Why
from rules.wolves.rounds import RoundStep
from rules.wolves.salvage import PlaceToken
from rules.wolves.snap_fire import Volley
from tests.rules.wolves.rig import (
    card,
    frame,
    manoeuvre,
    move,
    new_game,
    pool,
    rounds,
    shot,
    wall,
)

THREE, FOUR = (40,) * 3, (40,) * 4


def choosing_posts(crews):
    """B wins each roll-off."""
    roll_off = [1, 6, *[1] * (crews - 2)]
    game = new_game(cards=[[card()]] * crews, dice=roll_off)
    spots = [(24, 24), *((24 + x, 24 + y) for x in (-9, 0, 9) for y in (-9, 0, 9) if x or y)][: 1 + 2 * crews]
    for at in spots:
        game.do(PlaceToken(at), dice=roll_off * (at == spots[-1]))
    return game


@pytest.mark.parametrize("crews", [3, 4])
def test_each_crew_places_two_tokens_besides_the_central_one(crews):
    central, *rest = [event.side for event in choosing_posts(crews).all(events.SalvagePlaced)]
    assert (central, sorted(rest)) == (1, sorted([*range(crews)] * 2))


def test_three_crews_take_two_adjacent_corners_and_the_middle_of_the_far_edge():
    game = choosing_posts(3).do(ChoosePost((0, 0)))
    assert set(game.decision.posts) == {(48, 0), (24, 48), (0, 48), (48, 24)}
    game.do(ChoosePost((24, 48)))
    assert [side.post for side in game.state.sides] == [(48, 0), (0, 0), (24, 48)]


def test_four_take_the_corners_and_deploy_wholly_within_twelve_inches():
    game = choosing_posts(4)
    assert set(game.decision.posts) == {(0, 0), (0, 48), (48, 0), (48, 48)}
    game.do(ChoosePost((0, 0))).do(ChoosePost((0, 48))).do(ChoosePost((48, 0)))
    assert (game.why(Deploy("B1", (6.3, 8.4), 0)), game.why(Deploy("B1", (6.4, 8.4), 0))) == (None, Why.OUTSIDE_ZONE)


@pytest.mark.parametrize(
    ("at", "facing", "to", "why"),
    [((12, 2), 180, (12, 0), None), ((2, 12), 270, (0, 12), None), ((12.1, 2), 180, (12.1, 0), Why.OFF_TABLE)],
)
def test_a_crew_leaves_within_twelve_inches_of_its_corner(at, facing, to, why):
    game = manoeuvre(frame("A1", at, facing), frame("B1", (44, 44)), frame("C1", (44, 4)), clocks=THREE)
    assert game.why(move(to)) is why


def test_initiative_goes_from_fewest_frames_seen_to_most_with_roll_offs_for_ties():
    models = (
        frame("A1", (4, 4)),
        frame("A2", (10, 4)),
        frame("B1", (4, 14)),
        frame("C1", (20, 14)),
        frame("D1", (4, 44)),
    )
    game = rounds(*models, clocks=FOUR, terrain=[wall(0, 30, 48, 32)], dice=[3, 3, 2, 5])
    assert game.state.order == (3, 2, 1, 0) and game.decision.side == 3
    assert game.last(events.PhaseBegan).passes == (0, 1, 1, 1)
    assert [game.do(Pass()).decision.side for _ in range(3)] == [2, 1, 0]


def test_the_last_in_the_order_declares_snap_fire_first_and_one_evade_answers_all():
    game = manoeuvre(
        frame("A1", (24, 10)), frame("B1", (20, 25)), frame("C1", (28, 25), 180), clocks=THREE, order=(0, 2, 1)
    )
    game.do(move((24, 12)))
    assert game.decision.side == 1
    game.do(Volley((shot(frame="B1", target="A1"),)))
    game.do(Volley((shot(frame="C1", target="A1"),)), dice=[*pool(2, of=4), *pool(3, of=4), *pool(1, of=3), 1, 6])
    assert [(hit.solution.shot.frame, hit.net) for hit in game.all(events.Resolved)] == [("C1", 1), ("B1", 2)]


def test_the_rest_play_on_without_a_crew_that_is_wiped_out():
    models = frame("A1", (4, 4)), frame("B1", (44, 44), status=Status.INERT), frame("C1", (44, 4)), frame("D1", (4, 44))
    game = rounds(*models, clocks=FOUR, dice=[6, 1, 1, 6, 1])
    assert game.last(events.InitiativeTaken).order == (0, 2, 3)
    assert "A has the Initiative (Frames in enemy sight: 1 against 1 against 1)." in game.log()
    assert game.last(events.PhaseBegan).passes == (0, 0, 0, 0)
    assert game.do(Done()).decision.side == 2


def test_a_crew_out_of_time_goes_home_alone_and_may_uncover_a_contact():
    models = (
        frame("A1", (4, 24), size="light", revealed=False),
        frame("B1", (24, 24), size="heavy"),
        frame("C1", (44, 24), size="light"),
    )
    game = rounds(*models, clocks=(9, 0, 9), step=RoundStep.WAR_CLOCK, dice=[6, 1])
    assert (game.outcome, game.state.round, game["B1"].status) == (None, 2, Status.WITHDRAWN)
    assert game["A1"].revealed


def test_the_last_crew_with_time_holds_the_field_but_need_not_win():
    models = frame("A1", (4, 4), tokens=(2, 3)), frame("B1", (44, 44)), frame("C1", (44, 4))
    game = rounds(*models, clocks=(0, 0, 9), tokens=[(24, 24)], step=RoundStep.WAR_CLOCK, dice=pool(2, of=3))
    assert (game.outcome.scores, game.outcome.winner) == ((2, 0, 1), 0)


def test_a_tie_for_the_lead_is_a_draw():
    models = frame("A1", (4, 4), tokens=(2,)), frame("B1", (44, 44)), frame("C1", (44, 4))
    game = rounds(*models, clocks=(0, 0, 9), tokens=[(24, 24)], step=RoundStep.WAR_CLOCK, dice=pool(1, of=3))
    assert (game.outcome.scores, game.outcome.winner) == ((1, 0, 1), None)
