"""Pilots who leave their Frames. A1 is at (24, 10), A2 keeps the crew in the battle, and the Pilot is A3."""

import pytest
from msgspec.structs import replace

from rules.core.messages import Fault
from rules.wolves.alternation import Done
from rules.wolves.battle import Nature, Status
from rules.wolves.cool_down import breathe
from rules.wolves.evading import StandFast
from rules.wolves.hooks import Action
from rules.wolves.manoeuvre_phase import Claim
from rules.wolves.operations import Operate
from rules.wolves.refusals import Why
from rules.wolves.salvage import PlaceToken, beside
from rules.wolves.snap_fire import Volley
from tests.rules.wolves.rig import (
    BODY,
    PRIMARY,
    frame,
    gunnery,
    manoeuvre,
    move,
    rounds,
    rubble,
    shot,
    small,
)

DISEMBARK, EJECT, BOARD = (
    Operate("A1", Action.DISEMBARK),
    Operate("A1", Action.EJECT),
    Operate("A3", Action.BOARD, "A1"),
)


def friend():
    return frame("A2", (4, 4), 180, holding=True)


def away():
    return frame("B1", (44, 44), 0, holding=True)


def seated(enemy=None, ejection=True, **details):
    return manoeuvre(frame("A1", (24, 10), **details), friend(), enemy or away(), ejection=ejection)


def on_foot(at=(26, 10), wreck=None, **state):
    wreck = wreck or frame("A1", (24, 10), status=Status.INERT, injuries=3, damage={BODY: 18})
    return wreck, friend(), small("A3", at, Nature.PILOT, frame("A9", at, pilot="veteran"), **state)


def test_it_is_an_optional_rule_that_needs_a_pilot_with_stress_to_spare():
    for game in seated(ejection=False), seated(pilot_stress=3):
        assert game.why(DISEMBARK) is Fault.NOT_ON_OFFER
    assert seated().why(EJECT) is Fault.NOT_ON_OFFER
    assert seated(reactor_stress=4).why(DISEMBARK) is None


def test_disembarking_stresses_the_pilot_leaves_the_frame_inert_and_gives_a_six_inch_move():
    game = seated(injuries=1).do(DISEMBARK)
    assert game.why(PlaceToken((26.1, 10))) is Why.NOT_IN_CONTACT
    pilot = game.do(PlaceToken((26, 10)))["A3"]
    assert (game["A1"].status, game["A1"].reactor_stress) == (Status.INERT, 0)
    assert (pilot.pilot_stress, pilot.injuries, pilot.body.radius, pilot.body.height) == (1, 1, 0.5, 1.5)
    assert (game.why(move((26, 4), frame="A3")), game.why(move((26, 3.9), frame="A3"))) == (None, Why.TOO_FAR)


def test_the_frame_drops_its_salvage_and_a_pilot_cannot_claim_it():
    game = seated(tokens=(1,)).do(DISEMBARK).do(PlaceToken((26, 10)))
    game.do(PlaceToken(beside(game["A1"].body, 45))).do(StandFast())
    assert game.why(Claim("A3", 1)) is Why.ON_FOOT


def test_both_pilot_and_frame_draw_snap_fire_and_only_the_pilot_evades():
    game = seated(frame("B1", (24, 25))).do(DISEMBARK).do(PlaceToken((26, 10))).do(move((30, 10), frame="A3"))
    assert (game.decision.target, game.decision.can_evade) == ("A3", True)
    game.do(Volley())
    assert (game.decision.target, game.decision.can_evade) == ("A1", False)
    assert not game.do(Volley())["A1"].targetable


def test_an_ejection_system_throws_the_pilot_twelve_inches():
    game = seated(technical=["ejection-system"]).do(EJECT)
    assert (game.why(PlaceToken((38, 10))), game.why(PlaceToken((38.1, 10)))) == (None, Why.FAR_FROM_FRAME)
    assert game.do(PlaceToken((24, -1)))["A3"].status is Status.WITHDRAWN


@pytest.mark.parametrize(("action", "blows"), [(DISEMBARK, True), (EJECT, False)])
def test_melee_may_strike_where_a_pilot_started_unless_they_ejected(action, blows):
    game = seated(frame("B1", (29, 10), 270, primary=["melee-weapon"]), technical=["ejection-system"])
    game.do(action).do(PlaceToken((26, 10))).do(move((26, 16), frame="A3"))
    assert (game.decision.target == "A3") is blows


def test_each_move_on_foot_costs_pilot_stress_and_rubble_slows_it():
    game = manoeuvre(*on_foot(pilot_stress=3), away(), terrain=[rubble(25, 9, 40, 11)])
    assert game.why(move((32, 10), frame="A3")) is Why.TOO_FAR
    game.do(move((31, 10), frame="A3"))
    assert (game["A3"].pilot_stress, game["A3"].reactor_stress, game.decision) == (4, 0, None)


def test_a_pilot_leaves_by_any_edge():
    assert manoeuvre(*on_foot((45, 20)), away()).do(move((49, 20), frame="A3"))["A3"].status is Status.WITHDRAWN


@pytest.mark.parametrize(
    ("dice", "injuries", "active"), [([5] * 5, 0, True), ([6, 5, 5, 5, 5], 1, True), ([6, 6, 6, 1, 1], 3, False)]
)
def test_frames_need_natural_sixes_and_damage_is_injuries(dice, injuries, active):
    game = gunnery(*on_foot((34, 10)), frame("B1", (34, 20), primary=["rifle"], manoeuvred=True), initiative=1)
    game.attack(shot(frame="B1", target="A3"), dice=dice)
    assert (game["A3"].injuries, game["A3"].active) == (injuries, active)


def test_the_air_does_not_hurt_a_pilot_on_foot():
    game = seated(damage={BODY: 18}).do(DISEMBARK).do(PlaceToken((26, 10))).do(StandFast()).do(Done())
    assert game.run(breathe)["A3"].injuries == 0


def test_a_sidearm_harms_only_another_pilot_with_five_dice_at_half_a_point():
    enemy = away()
    game = gunnery(
        *on_foot((34, 10)), enemy, small("B2", (34, 23), Nature.PILOT, enemy), terrain=[rubble(30, 15, 40, 16)]
    )
    assert game.why(shot(PRIMARY, frame="A3")) is Why.ONLY_A_SIDEARM
    game.attack(shot(PRIMARY, frame="A3", target="B2"), dice=[3, 3, 3, 3, 2])
    assert game["B2"].injuries == 2


def test_boarding_needs_a_friendly_inert_frame_within_an_inch():
    assert manoeuvre(*on_foot((27, 10)), away()).why(BOARD) is None
    assert manoeuvre(*on_foot((27.1, 10)), away()).why(BOARD) is Fault.NOT_ON_OFFER
    hostile = frame("B2", (24, 10), status=Status.INERT)
    assert manoeuvre(*on_foot(wreck=hostile), away()).why(replace(BOARD, subject="B2")) is Fault.NOT_ON_OFFER


def test_one_success_puts_the_pilot_at_the_controls_with_their_stress_and_mends_a_body_box():
    game = manoeuvre(*on_foot(pilot_stress=1, injuries=1), away()).do(BOARD, dice=[4, 3, 3])
    taken = game["A1"]
    assert (taken.active, taken.pilot_stress, taken.injuries, taken.damage) == (True, 2, 1, {BODY: 17})
    assert taken.card.pilot.level == "veteran" and not game["A3"].on_table


def test_a_failed_attempt_still_costs_stress():
    game = manoeuvre(*on_foot(), away()).do(BOARD, dice=[2, 2, 2])
    assert (game["A1"].status, game["A3"].active, game["A3"].pilot_stress) == (Status.INERT, True, 1)


def test_snap_fire_at_the_pilot_comes_first_and_can_stop_the_attempt():
    game = manoeuvre(*on_foot(injuries=3), frame("B1", (30, 20))).do(BOARD)
    assert (game.decision.target, game.decision.can_evade) == ("A3", True)
    game.do(Volley((shot(frame="B1", target="A3"),)), dice=[6, 1, 1, 1, 1, 1, 1])
    assert (game["A1"].status, game["A3"].on_table) == (Status.INERT, False)


def test_a_boarded_frame_has_not_powered_its_camouflage():
    wreck = frame("A1", (24, 10), status=Status.INERT, technical=["optic-camouflage"])
    assert not manoeuvre(*on_foot(wreck=wreck), away()).do(BOARD, dice=[6, 1, 1])["A1"].working


def test_a_pilot_on_foot_does_not_keep_a_crew_in_the_battle():
    wreck, _, pilot = on_foot()
    assert rounds(wreck, pilot, away(), tokens=[(24, 24)]).outcome.scores == (0, 1)
