import pytest
from msgspec.structs import replace

from geometry.ground import footprint
from rules.core.messages import Refusal
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Phase
from rules.fulton.ground.choices import Job, Move, UseDoor, Work
from rules.fulton.ground.fixtures import breached
from rules.fulton.ground.jobs import assess
from rules.fulton.ground.morale import morale_modifiers, must_check
from rules.fulton.ground.movement import paces, plan
from rules.fulton.ground.refusals import Why
from rules.fulton.ground.sight import sees
from rules.fulton.ground.stats import Gear
from rules.fulton.ground.turns import Encounter, Playing
from rules.fulton.ground.units import Dose, Fate, Pace, Wound
from rules.fulton.ground.zero_g import control_modifiers
from tests.rules.fulton.ground.rig import at, battle, block, game, labels, person, told


def divided(card, phase, **door):
    walls = block("South", 10, 0, 10.3, 19, material="brick"), block("North", 10, 21, 10.3, 60, material="brick")
    hatch = block("Hatch", 10, 19, 10.3, 21, door="closed", material="inner-hatch", **door)
    return battle([(card, 9.3)], [(person(), 20)], *walls, hatch, phase=phase)


def test_an_opened_door_changes_sight_and_movement_at_once():
    state = divided(person(), Phase.MOVEMENT)
    state.change("B1", spotted=False)
    played, through = game(state), Move("A1", Pace.WALK, (at(15),))
    assert (played.check(through).reason, list(played.view(0).state.units)) == (Why.BLOCKED, ["A1"])
    played.apply(UseDoor("A1", "Hatch"))
    assert (played.check(through), list(played.view(0).state.units)) == (None, ["A1", "B1"])


@pytest.mark.parametrize(("dice", "lock", "kind"), [((3, 3), "", ""), ((2, 3), "8", ""), ((1, 1), "8", "jammed")])
def test_picking_a_lock(dice, lock, kind):
    state = divided(person(skills={"intrusion": 1}, gear=["lock-picks"], dexterity=9), Phase.COMMAND, lock=8)
    game(state, *dice).apply(Work("A1", Job.PICK_LOCK, "Hatch"))
    assert (state.piece("Hatch").fact("lock"), state.piece("Hatch").fact("lock-type")) == (lock, kind)


def test_a_small_charge_opens_a_hatch_but_cannot_breach_it():
    state = divided(person(skills={"demolitions": 1}, gear=["small-charge"]), Phase.COMMAND, lock=8)
    played = game(state, 3, 4)
    assert played.check(Work("A1", Job.BREACH, "Hatch")).reason is Why.CHARGE_TOO_SMALL
    played.apply(Work("A1", Job.BLOW_OPEN, "Hatch"))
    assert sees(state, state["A1"], state["B1"])


def test_a_breach_can_be_walked_through():
    state = divided(person(skills={"demolitions": 0}, gear=["small-charge"]), Phase.COMMAND)
    state.change("A1", at=at(9.3, 30))
    with pytest.raises(Refusal):
        plan(state, "A1", Pace.WALK, at(15, 30))
    game(state, 3, 3).apply(Work("A1", Job.BREACH, "North"))
    assert plan(state, "A1", Pace.WALK, at(15, 30)).path == (at(15, 30),)


@pytest.mark.parametrize("thickness", [0.2, 1, 2])
def test_a_breach_is_as_wide_on_the_far_side_of_a_wall(thickness):
    wall = block("Wall", 10, 0, 10 + thickness, 40, 3, material="brick-wall")
    state = battle([(person(), 9.3)], [(person(), 30)], wall, phase=Phase.COMMAND)
    (gap,) = (part for part in breached(state, wall, at(9.3, 20)) if part.look == "breach")
    assert footprint(gap).bounds == pytest.approx((*at(10, 19), *at(10 + thickness, 21)))


@pytest.mark.parametrize(("dice", "hacked", "found"), [((3, 4), 1, 0), ((2, 2), 0, 0), ((1, 2), 0, 1)])
def test_hacking(dice, hacked, found):
    hacker = person(skills={"computer": 1, "intrusion": 2}, gear=["network-assault-key"])
    state = battle([(hacker, 5)], [(person(), 30)], block("Helm", 5.6, 19, 6, 21, 1, security=11), phase=Phase.COMMAND)
    played = game(state, *dice)
    played.apply(Work("A1", Job.HACK, "Helm"))
    assert (len(state.sides[0].hacked), len(told(played, e.Discovered))) == (hacked, found)


def test_first_aid_takes_two_turns():
    state = battle([(person(skills={"medic": 2}), 5), (person(), 6)], [(person(), 30)], phase=Phase.COMMAND)
    state.change("A2", wounds=(Wound.LIGHT,))
    aid = Work("A1", Job.FIRST_AID, "A2")
    game(state).apply(aid)
    e.PhaseBegan(0, Phase.MOVEMENT).mark(state)
    state.phase = Phase.COMMAND
    assert labels(assess(state, 0, aid).modifiers) == {"medic": 2, "no-medical-kit": -2}
    game(state, 4, 4).apply(aid)
    assert state["A2"].wounds == ()


@pytest.mark.parametrize(("turn", "strength", "endurance"), [(2, 7, 7), (3, 9, 9), (33, 7, 3)])
def test_the_course_of_a_combat_drug(turn, strength, endurance):
    state = battle([(person(), 5)], [(person(), 30)])
    state.change("A1", doses=(Dose(Gear.COMBAT_DRUG, 1),))
    state.turn = turn
    game(state, 4, stack=[Playing(0, Phase.MOVEMENT)])
    assert (state["A1"].strength, state["A1"].endurance) == (strength, endurance)


def test_encumbrance_and_melee_limit_the_options():
    state = battle([(person(kilograms=8), 5), (person(), 29)], [(person(), 30)], phase=Phase.MOVEMENT)
    assert (paces(state, state["A1"]), state["A1"].dexterity) == ([Pace.EVADE, Pace.WALK], 6)
    assert paces(state, state["A2"]) == [Pace.EVADE]


def test_surprise_leaves_a_side_unseen():
    state = battle([(person(), 5)], [(person(), 30)])
    for side, id in enumerate(state.units):
        state.change(id, spotted=False)
        state.change_side(side, detected=False)
    played = game(state, 3, 3, 2, 3, stack=[Encounter()])
    assert told(played, e.SurpriseGained) == [e.SurpriseGained(0)]
    assert (list(played.view(1).state.units), list(played.view(0).state.units)) == (["B1"], ["A1", "B1"])


def test_morale():
    chief = person(skills={"leader": 2, "tactics": 1}, leader=True)
    state = battle([(chief, 5), *((person(), x) for x in (7, 9, 11))], [(person(), 30)])
    assert not must_check(state, 0)
    state.change("A2", wounds=(Wound.LIGHT,))
    assert must_check(state, 0)
    assert labels(morale_modifiers(state, 0)) == {"leader": 2, "leader's-tactics": 1}
    e.Fell("A1", Fate.DEAD).mark(state)
    assert labels(morale_modifiers(state, 0)) == {"half-lost": -2, "leader-down": -2}


@pytest.mark.parametrize(
    ("gun", "expected"),
    [
        ("rifle", {"dexterity": 1, "firing": -4}),
        ("laser-rifle", {"dexterity": 1}),
        ("revolver", {"handhold": 5, "firing": -4}),
    ],
)
def test_zero_gravity(gun, expected):
    state = divided(person(gun, dexterity=9), Phase.MORALE)
    assert labels(control_modifiers(state, replace(state["A1"], recoil=(0,)))) == expected
