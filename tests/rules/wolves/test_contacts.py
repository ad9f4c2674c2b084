"""Revealing Contacts, and what the enemy may know until then."""

import msgspec
import pytest

from rules.core.dice import Dice
from rules.core.game import known_to
from rules.wolves.battle import Contact, Setup
from rules.wolves.cool_down import Vent
from rules.wolves.crew import Crew
from rules.wolves.damage import blast, damage
from rules.wolves.events import Cause, Damaged, Revealed
from rules.wolves.system import begin
from rules.wolves.war_clock import check_war_clocks
from tests.rules.wolves.rig import BODY, battle, card, cool_down, frame, gunnery, idle, manoeuvre, move, shot, wall


def hidden(id, at, *facing, **details):
    return frame(id, at, *facing, revealed=False, **details)


def test_moving_out_of_sight_reveals_nobody():
    game = manoeuvre(hidden("A1", (24, 10)), hidden("B1", (24, 40)), terrain=[wall(0, 23, 48, 25)])
    assert not game.do(move((24, 15))).all(Revealed)


def test_a_glimpse_in_passing_reveals_both_and_the_move_goes_on():
    slit = [wall(0, 14, 23.9, 30), wall(24.1, 14, 48, 30)]
    game = manoeuvre(hidden("A1", (21, 12), 90), hidden("B1", (24, 32)), terrain=slit).do(move((27, 12)))
    assert game.all(Revealed) == [Revealed("A1", "B1"), Revealed("B1", "A1")]
    assert game["A1"].body.at == (27, 12)
    assert game.decision.ready == ("B1",)  # It ends out of sight, so there is no Snap Fire.


def screened_by_a_heavy(**details):
    heavy = frame("A1", (24, 14), 90, size="heavy", **details)
    return heavy, hidden("A2", (24, 10), size="light"), frame("B1", (24, 20), size="light")


def test_a_frame_that_steps_aside_uncovers_a_contact():
    game = manoeuvre(*screened_by_a_heavy()).do(move((28, 14)))
    assert game.all(Revealed) == [Revealed("A2", "B1")]


def test_so_does_one_that_detonates():
    game = idle(*screened_by_a_heavy(reactor_stress=6))
    assert game.run(damage, game["A1"], BODY, 28, Cause.ATTACK, dice=[5])["A2"].revealed


def test_firing_reveals_a_contact():
    game = gunnery(
        hidden("A1", (24, 10), primary=["rocket-pack"]), frame("B1", (24, 40)), terrain=[wall(0, 23, 48, 25)]
    )
    assert game.do(shot()).all(Revealed) == [Revealed("A1")]


def test_a_view_has_only_the_public_part_of_a_contact():
    game = idle(hidden("A1", (24, 10), pilot_stress=1, reactor_stress=2, tokens=(4,)), hidden("B1", (24, 40)))
    seen = game.view(1).state
    assert seen.contacts == [Contact(side=0, body=game["A1"].body, pilot_stress=1, reactor_stress=2, tokens=(4,))]
    assert [model.id for model in seen.frames] == ["B1"]
    assert game.view(None).state.frames == []


def test_blast_hurts_a_contact_in_secret():
    game = idle(hidden("A1", (24, 10)), frame("A2", (28, 10)), frame("B1", (24, 40)))
    game.run(blast, game["A2"], 2)
    assert [event.frame for event in game.all(Damaged, side=0)] == ["A2", "A1"]
    assert [event.frame for event in game.all(Damaged, side=1)] == ["A2"]


def walk(**build):
    roof = [wall(20, 6, 28, 12, 8), wall(0, 23, 48, 25, 20)]
    return manoeuvre(hidden("A1", (24, 10), **build), hidden("B1", (24, 40)), terrain=roof).do(move((24, 14)))


def cool(**build):
    return cool_down(hidden("A1", (24, 10), reactor_stress=3, **build), dice=[4, 1, 1]).do(Vent((3,)))


def go_home(**build):
    game = idle(hidden("A1", (24, 10), tokens=(1,), **build), hidden("B1", (24, 40)), clocks=(0, 9))
    return game.run(check_war_clocks, dice=[6, 4, 1])


@pytest.mark.parametrize("story", [walk, cool, go_home])
def test_two_different_frames_leave_the_enemy_with_the_same_knowledge(story):
    one, other = story(pilot="rookie"), story(pilot="veteran", propulsion="jet", primary=["laser", "rifle"])
    assert one.events != other.events
    assert known_to(1, one.events) == known_to(1, other.events)
    assert msgspec.json.encode(one.view(1).state) == msgspec.json.encode(other.view(1).state)


def test_ids_do_not_follow_the_order_of_the_crew():
    crew = Crew("Crew", "ronin", (card(pilot="rookie"), card(pilot="veteran")))
    setup = Setup(battle().table, (crew, crew))
    firsts = {begin(setup, Dice.seeded(seed))[0].frame("A1").card.pilot.level for seed in range(20)}
    assert firsts == {"rookie", "veteran"}


def test_a_contact_that_walks_into_sight_is_not_named_until_it_is_spotted():
    pair = frame("A1", (10, 10), 90, revealed=False, size="light"), frame("B1", (16, 40))
    game = manoeuvre(*pair, terrain=[wall(0, 13, 15, 15)]).do(move((17, 10)))
    moved, spotted = game.log(1)[-2:]
    assert moved.startswith("Contact A1 moves") and spotted.startswith("Contact A1 is spotted by Medium: it is Light")
