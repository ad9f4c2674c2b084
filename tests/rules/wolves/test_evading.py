"""B1, at (24, 20) and facing south, is under fire from A1's autocannon."""

import pytest

from rules.core.messages import Fault
from rules.wolves.alternation import Done
from rules.wolves.battle import Status
from rules.wolves.evading import Evade, StandFast, WhereToEvade
from rules.wolves.events import Evaded
from rules.wolves.gunnery_phase import WhoShoots
from rules.wolves.refusals import Why
from tests.rules.wolves.rig import BODY, PROPULSION, RIGHT, frame, gunnery, move, pool, rubble, shot

MISS = [1] * 6


def under_fire(at=(24, 20), terrain=(), **target):
    return gunnery(frame("A1", (24, 10), primary=["autocannon"] * 2), frame("B1", at, **target), terrain=terrain)


def dodging(**target):
    return under_fire(**target).attack(evade=True, dice=[*MISS, 1, 1, 1])


def dodge(*steps, **how):
    return move(*steps, frame="B1", **how)


def test_the_target_chooses_before_any_dice_and_pays_a_stress():
    game = under_fire().do(shot())
    assert (game.decision.side, game.why(Done())) == (1, Fault.NOT_ON_OFFER)
    game.do(Evade(), dice=[*pool(2, of=6), *pool(2, of=3)])
    assert (game["B1"].pilot_stress, game["B1"].evaded, game["B1"].damage) == (1, True, {})


@pytest.mark.parametrize(("size", "successes"), [("light", 3), ("medium", 2), ("heavy", 1)])
def test_lights_evade_better_and_heavies_worse(size, successes):
    assert under_fire(size=size).attack(evade=True, dice=[*MISS, 3, 4, 5]).last(Evaded).roll.successes == successes


@pytest.mark.parametrize(
    "state", [{"pilot_stress": 3}, {"tokens": (1, 2, 3), "size": "heavy", "damage": {PROPULSION: 18}}]
)
def test_an_exhausted_or_immobile_target_is_not_asked(state):
    assert isinstance(under_fire(**state).do(shot(), dice=MISS).decision, WhoShoots)


def test_an_exhausted_light_has_one_more_evade():
    game = dodging(size="light", pilot_stress=3).do(StandFast())
    assert game["B1"].pilot_stress == 3
    assert game.do(shot(RIGHT), dice=MISS).decision is None


def test_only_a_frame_that_evaded_moves_and_it_does_so_even_when_hit():
    assert isinstance(under_fire().attack(dice=[*pool(1, of=6), 4]).decision, WhoShoots)
    game = under_fire().attack(evade=True, dice=[*pool(1, of=6), 1, 1, 1, 4])
    assert (game["B1"].damage, type(game.decision)) == ({BODY: 1}, WhereToEvade)


@pytest.mark.parametrize(
    ("target", "east", "south"),
    [
        ({}, 0, 3),
        ({}, 1.5, 0),
        ({"propulsion": "jet"}, 3, 0),
        ({"propulsion": "tracked"}, 0, 3),
        ({"propulsion": "tracked"}, 0.75, 0),
        ({"tokens": (1, 2)}, 0, 2),
        ({"terrain": [rubble(20, 15, 28, 25)]}, 0, 2),
    ],
)
def test_the_move_is_half_the_speed_rounded_down(target, east, south):
    game = dodging(**target)
    assert game.why(dodge((24 + east, 20 - south))) is None
    assert game.why(dodge((24 + east * 1.01, 20 - south * 1.01))) is Why.TOO_FAR


def test_it_has_turns_to_match_no_minimum_and_no_burn():
    game = dodging(propulsion="jet")
    assert game.why(dodge(90)) is None
    assert game.why(dodge(91)) is Why.TOO_MANY_TURNS
    assert game.why(dodge((24, 18), burn=True)) is Why.NO_JETS
    assert game.why(move((24, 12))) is Fault.NOT_ON_OFFER


def test_it_adds_no_reactor_stress_and_draws_no_snap_fire():
    game = dodging(reactor_stress=4).do(dodge((24, 18)))
    assert (game["B1"].body.at, game["B1"].reactor_stress, game["B1"].damage) == ((24, 18), 4, {})
    assert (type(game.decision), game.decision.side) == (WhoShoots, 1)


def test_it_may_leave_the_table():
    game = under_fire((24, 46), reactor_stress=2)
    game.attack(evade=True, dice=[1] * 7).do(dodge((24, 47)))
    assert (game["B1"].status, game.state.sides[1].clock) == (Status.WITHDRAWN, 38)


def test_a_frame_crippled_as_it_evades_makes_that_last_move_in_full():
    game = under_fire(damage={PROPULSION: 11}).attack(evade=True, dice=[*pool(1, of=6), 1, 1, 1, 6])
    assert (game["B1"].speed, game.why(dodge((24, 17)))) == (1, None)


def test_a_frame_put_out_of_action_does_not_move():
    game = under_fire(damage={BODY: 18}, injuries=3).attack(evade=True, dice=[*pool(1, of=6), 1, 1, 1, 4])
    assert (game["B1"].status, game.decision) == (Status.INERT, None)
