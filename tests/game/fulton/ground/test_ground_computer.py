"""The computer players of personal combat, in positions with one sensible answer."""

from random import Random

import pytest
from msgspec.structs import replace

from game.fulton.ground import computer
from game.fulton.ground.computer.temper import EASY, HARD, NORMAL, Reason
from game.fulton.ground.window import hints
from game.players import play_out
from geometry.table import Kind
from rules.core.game import Game
from rules.fulton.ground import events as e
from rules.fulton.ground.armoury import VEHICLES
from rules.fulton.ground.battle import Goal, Phase
from rules.fulton.ground.choices import Board, Done, Fire, Job, Mode, SpendTactics, Work
from rules.fulton.ground.morale import Steadying
from rules.fulton.ground.turns import Turns
from rules.fulton.ground.units import Pace, Wound
from scenarios.scenario import load_scenario
from tests.rules.fulton.ground.rig import at, battle, block, game, person, told


def advice(played, temper=NORMAL):
    return computer.advise(played.view(played.decision.side), Random(0), temper)


def test_it_shoots_whom_it_can_hurt():
    state = battle([(person("autopistol"), 10)], [(person(armour="combat-armour-14"), 18), (person(), 10, 28)])
    assert advice(game(state))[:3] == (Fire("A1", "B2"), Reason.BEST_SHOT, "B2")


@pytest.mark.parametrize(("friend", "throws"), [(200, True), (23, False)])
def test_it_throws_no_grenade_that_would_catch_a_friend(friend, throws):
    state = battle([(person("grenades", dexterity=12), 2), (person(), friend)], [(person(), 21)])
    state.change("A2", pace=Pace.EVADE)
    assert isinstance(advice(game(state)).choice, Fire) == throws


def test_it_aims_at_the_face_of_armour_that_it_cannot_pierce():
    shooter = person("body-pistol", skills={"pistols": 4})
    assert advice(game(battle([(shooter, 10)], [(person("body-pistol", armour="cloth"), 13)]))).choice.mode is Mode.FACE


def test_a_medic_treats_a_friend():
    medic = person(skills={"medic": 2}, gear=["medical-kit"])
    state = battle([(medic, 10), (person(), 11)], [(person(), 400)], phase=Phase.COMMAND)
    state.change("A2", wounds=(Wound.LIGHT,))
    assert advice(game(state)).choice == Work("A1", Job.FIRST_AID, "A2")


@pytest.mark.parametrize(("temper", "choice"), [(EASY, Done()), (NORMAL, SpendTactics(3)), (HARD, SpendTactics(3))])
def test_the_whole_pool_goes_to_save_morale(temper, choice):
    state = battle([(person(), 10)], [(person(), 30)])
    state.change_side(0, tactics=3)
    assert advice(game(state, 2, 2, stack=[Steadying.of(state, 0, e.Purpose.MORALE)]), temper).choice == choice


def raid(ours, facts, goal, prize):
    """A wall across the table with one way through, and a lone enemy shut away at the far end."""
    walls = block("South", 30, 0, 31, 16), block("North", 30, 24, 31, 60), block("Far", 480, 0, 481, 60)
    state = battle(ours, [(person(), 490)], *walls, block("Way", 30, 16, 30.3, 24, **facts), prize)
    state.holder = 1
    state.change_side(0, goal=goal, objectives=("Prize",))
    played = game(state, *[5] * 40, stack=[Turns()])
    return play_out(played, [computer.normal] * 2).reason, [event.change for event in told(played, e.TerrainChanged)]


@pytest.mark.parametrize(
    ("facts", "gear", "changes"),
    [
        ({"door": "closed"}, [], [e.Change.OPENED]),
        ({"door": "closed", "lock": 8}, ["lock-picks"], [e.Change.UNLOCKED, e.Change.OPENED]),
        ({"door": "jammed", "material": "inner-hatch"}, ["small-charge"], [e.Change.BLOWN_OPEN]),
        ({"material": "brick"}, ["small-charge"], [e.Change.BREACHED]),
    ],
)
def test_it_finds_a_way_to_the_console(facts, gear, changes):
    burglar = person(skills={"computer": 1, "intrusion": 1, "demolitions": 1}, gear=gear)
    assert raid([(burglar, 10)], facts, Goal.HACK, block("Prize", 50, 19, 51, 21, 1, security=8)) == ("hack", changes)


def test_a_sapper_gets_out_to_open_the_gate_for_his_vehicle():
    sapper = person(name="Sapper", skills={"demolitions": 1}, gear=["small-charge"])
    crew = [(person(name="Driver"), 10), (sapper, 10), (replace(VEHICLES["atv"], crew=("Driver", "Sapper")), 10)]
    road = block("Prize", 60, 10, 70, 30, 0, Kind.OPEN)
    assert raid(crew, {"door": "closed", "lock": 8, "material": "security-door"}, Goal.REACH, road) == (
        "reach",
        [e.Change.BLOWN_OPEN],
    )


def test_a_driver_who_has_opened_the_gate_gets_back_in():
    sapper = person(name="Sapper", skills={"demolitions": 1}, gear=["small-charge"])
    crew = [(sapper, 10), (replace(VEHICLES["atv"], crew=("Sapper",)), 10)]
    road = block("Prize", 60, 10, 70, 30, 0, Kind.OPEN)
    assert raid(crew, {"door": "closed", "lock": 8, "material": "security-door"}, Goal.REACH, road)[0] == "reach"


def test_the_nearest_soldier_takes_over_a_vehicle_that_has_no_driver():
    ours = [(person(), 60), (person(), 30), (VEHICLES["gun-truck"], 10)]
    played = game(state := battle(ours, [(person("autopistol"), 400)], phase=Phase.MOVEMENT))
    while not isinstance((last := advice(played)).choice, Board | Done):
        played.apply(last.choice)
    assert last[:3] == (Board("A2", "A3"), Reason.TAKE_THE_WHEEL, "A3")
    assert state["A1"].at[0] >= at(60)[0]


def test_a_hint_gives_the_computers_reason_only_for_its_own_choice():
    state = battle([(person("autopistol"), 10)], [(person(armour="combat-armour-14"), 18), (person(), 10, 28)])
    view = game(state).view(0)
    assert hints.explain(view, Fire("A1", "B2")).reason.startswith("None of its other attacks would do more harm. ")
    assert hints.explain(view, Fire("A1", "B1")).reason.startswith("Someone: ")


@pytest.mark.parametrize("name", ["repossession", "payroll-run", "salt-flat-raid"])
@pytest.mark.slow
def test_easy_and_hard_finish_each_scenario(name):
    scenario = load_scenario(name)
    played = Game.new(scenario.system, scenario.setup, 1)
    assert play_out(played, [computer.hard, computer.easy]).winner in (0, 1)
