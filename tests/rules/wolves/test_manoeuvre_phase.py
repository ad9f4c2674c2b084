import pytest

from rules.core.messages import Fault
from rules.wolves.alternation import Done, Pass
from rules.wolves.battle import Status
from rules.wolves.events import PhaseBegan
from rules.wolves.manoeuvre_phase import Hold, Unload, WhoManoeuvres
from rules.wolves.movement import Leg, Move
from rules.wolves.refusals import Why
from tests.rules.wolves.rig import BODY, PROPULSION, frame, gunnery, manoeuvre, move, shot, wall

SCREEN = [wall(0, 30, 48, 32)]


def two_against_one(initiative=0, **first):
    crews = frame("A1", (10, 10), **first), frame("A2", (20, 10)), frame("B1", (24, 40))
    return manoeuvre(*crews, terrain=SCREEN, initiative=initiative)


@pytest.mark.parametrize("phase", [manoeuvre, gunnery])
def test_book_passes_example_four_frames_against_five(phase):
    four = [frame(f"A{n}", (6 * n, 10)) for n in range(1, 5)]
    five = [frame(f"B{n}", (6 * n, 40)) for n in range(1, 6)]
    game = phase(*four, frame("A5", (40, 10), status=Status.INERT), *five)
    assert game.last(PhaseBegan).passes == (1, 0)
    assert game.do(Pass()).decision.side == 1
    assert (game.state.sides[0].passes, game.state.sides[0].finished) == (0, False)
    assert game.why(Pass()) is Why.NO_PASSES


def test_a_manoeuvre_stresses_the_reactor_and_hands_over_the_turn():
    game = two_against_one().do(move((10, 13)))
    assert (game["A1"].body.at, game["A1"].reactor_stress, game["A1"].pilot_stress) == ((10, 13), 1, 0)
    assert game.decision == WhoManoeuvres(1, ("B1",))


def test_a_frame_goes_again_once_the_others_have_moved():
    game = two_against_one().do(move((10, 13))).do(Done())
    assert game.why(move((10, 16))) is Why.OTHERS_FIRST
    assert game.do(move((20, 13), frame="A2")).decision == WhoManoeuvres(0, ("A1", "A2"))


def test_holding_keeps_the_turn_frees_the_others_and_lasts_the_round():
    game = two_against_one().do(move((10, 13))).do(Pass()).do(Hold("A2"))
    assert game.decision == WhoManoeuvres(0, ("A1",))
    assert game["A2"].reactor_stress == 0
    assert game.why(move((20, 13), frame="A2")) is game.why(Hold("A2")) is Why.HOLDING


def test_a_lone_frame_goes_on_until_it_is_redlined():
    game = two_against_one(size="light").do(Hold("A2")).do(move((10, 13))).do(Done()).do(move((10, 16)))
    assert (game["A1"].reactor_stress, game.decision) == (2, None)


@pytest.mark.parametrize(
    ("state", "why"),
    [
        ({"reactor_stress": 4}, Why.REDLINED),
        ({"size": "heavy", "tokens": (1, 2, 3), "damage": {PROPULSION: 18}}, Why.IMMOBILE),
        ({"status": Status.INERT}, Why.NOT_YOURS),
    ],
)
def test_a_frame_that_cannot_activate_holds_nobody_up(state, why):
    game = two_against_one(**state)
    assert game.why(move((10, 11))) is why
    assert game.do(move((20, 13), frame="A2")).do(Done()).decision == WhoManoeuvres(0, ("A2",))


def test_there_is_no_passing_to_a_side_that_has_finished():
    game = two_against_one().do(Done())
    assert game.state.sides[1].passes == 1
    assert game.why(Pass()) is Why.NO_PASSES
    assert game.do(Done()).decision is None


def test_only_ones_own_frames_and_only_manoeuvres():
    game = two_against_one()
    assert game.why(move((24, 38), frame="B1")) is game.why(Hold("Z9")) is Why.NOT_YOURS
    assert game.why(shot()) is Fault.NOT_ON_OFFER


@pytest.mark.parametrize(("stress", "after", "damage"), [(0, 1, {}), (4, 4, {BODY: 1})])
def test_double_weight_stresses_the_reactor_as_the_phase_begins(stress, after, damage):
    missiles = ["anti-tank-missile"]
    game = two_against_one(primary=missiles * 2, secondary=missiles, tokens=(1, 2), reactor_stress=stress)
    assert (game["A1"].weight, game["A1"].reactor_stress, game["A1"].damage) == (50, after, damage)


def test_a_walled_in_frame_can_still_end_the_phase():
    game = manoeuvre(frame("A1", (1.5, 46.5)), frame("B1", (40, 40)), terrain=[wall(3, 40, 5, 48), wall(0, 40, 3, 45)])
    assert game.why(move((1.5, 45.5))) is Why.PATH_BLOCKED
    assert game.do(Done()).decision.side == 1


@pytest.mark.parametrize(
    "choice",
    [Unload("A1", 1.5), Unload("A1", True), Unload("A1", "1"), Move("A1", None), Move("A1", (Leg(0, (1, 2, 3)),))],
)
def test_a_choice_whose_fields_have_the_wrong_types_is_refused(choice):
    game = manoeuvre(frame("A1", (24, 10), tokens=(1, 2)), frame("B1", (44, 44)))
    assert game.check(choice).reason is Fault.NOT_ON_OFFER
