"""Disengaging, stalemate and who wins."""

import math

import pytest

from rules.core.messages import Fault, Outcome
from rules.wolves.alternation import Done
from rules.wolves.damage import damage
from rules.wolves.events import Cause, Disengaged
from rules.wolves.rounds import RoundStep
from rules.wolves.salvage import PlaceToken
from rules.wolves.war_clock import spend_time, stalemate
from tests.rules.wolves.rig import BODY, frame, idle, move, new_game, pool, rounds, wall


def check(clocks, dice, a=(), b=(), **position):
    crews = frame("A1", (24, 10), tokens=a), frame("B1", (24, 40), tokens=b)
    return rounds(*crews, step=RoundStep.WAR_CLOCK, clocks=clocks, dice=dice, **position)


def test_clocks_start_at_forty():
    assert [side.clock for side in new_game(dice=[2, 1]).state.sides] == [40, 40]


def test_play_goes_on_while_both_have_time():
    game = check((1, 1), [2, 1])
    assert (game.outcome, game.state.round) == (None, 2)


@pytest.mark.parametrize(("kept", "winner", "scores"), [(2, 0, (2, 1)), (1, 1, (1, 2)), (0, 1, (0, 3))])
def test_a_disengaging_frame_keeps_a_token_for_each_success_and_the_rest_go_to_whoever_stays(kept, winner, scores):
    assert check((0, 5), pool(kept, of=3), a=(7, 8), b=(9,)).outcome == Outcome(winner, "war-clock", 1, scores)


def test_lost_tokens_fall_in_contact_towards_the_centre_without_overlapping():
    first, second = check((0, 5), [1, 1, 1], a=(7, 8)).state.loose.values()
    assert first == pytest.approx((24, 12.287), abs=0.001)
    assert math.dist(second, (24, 10)) == pytest.approx(2.287, abs=0.001)
    assert 40 / 25.4 <= math.dist(first, second) < 1.8


def test_when_both_run_out_loose_tokens_are_nobodys_and_a_tie_is_a_draw():
    game = check((0, 0), [4, 1, 1, 4, 1, 1], a=(7,), b=(8, 9), tokens=[(24, 24)], initiative=1)
    assert game.all(Disengaged) == [Disengaged(1, False), Disengaged(0, False)]
    assert game.outcome == Outcome(None, "war-clock", 1, (1, 1))
    assert game.check(Done()).reason is Fault.GAME_OVER


def test_the_last_frame_to_leave_ends_the_mission_and_gives_up_the_field():
    crews = frame("A1", (24, 2), tokens=(7, 8)), frame("B1", (24, 40))
    game = rounds(*crews, step=RoundStep.MANOEUVRE, tokens=[(24, 24)]).do(move((24, 0)))
    assert game.outcome == Outcome(0, "no-active-frames", 1, (2, 1))


def test_the_last_frame_to_fall_spills_its_salvage_to_the_enemy():
    crews = frame("A1", (24, 10), tokens=(7,), damage={BODY: 18}, injuries=3), frame("B1", (24, 40))
    game = rounds(*crews, step=RoundStep.TOXIC_AIR).do(PlaceToken((24, 12.287)))
    assert game.outcome == Outcome(1, "no-active-frames", 1, (0, 1))


def test_three_idle_rounds_send_everyone_home():
    crews = frame("A1", (24, 10)), frame("B1", (24, 40))
    game = rounds(*crews, terrain=[wall(0, 23, 48, 25)], tokens=[(24, 20)], dice=[2, 1])
    for dice in [2, 1], [2, 1], []:
        game.do(Done()).do(Done(), dice)
    assert game.outcome == Outcome(None, "stalemate", 3, (0, 0))


@pytest.mark.parametrize("what", ["time", "damage", "damage to a contact"])
def test_time_or_damage_starts_the_count_again(what):
    game = idle(frame("A1", (24, 10), revealed=what == "damage"))
    if what == "time":
        game.run(spend_time, 0, 1, Cause.COOLING)
    else:
        game.run(damage, game["A1"], BODY, 1, Cause.DROP)
    game.state.round = 3
    assert not stalemate(game.state)
    game.state.round = 4
    assert stalemate(game.state)
