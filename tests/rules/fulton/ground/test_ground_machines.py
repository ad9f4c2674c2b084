"""Vehicles and robots in trouble, bombs, drugs, first aid, rallying and carrying, and Tactics on each kind of roll."""

import pytest
from msgspec.structs import replace

from rules.fulton.ground import events as e
from rules.fulton.ground.armoury import ROBOTS, VEHICLES
from rules.fulton.ground.battle import Phase
from rules.fulton.ground.blasts import Deviating, Warhead
from rules.fulton.ground.choices import Board, Carry, Done, Fire, Job, Move, SpendExperience, SpendTactics, Work
from rules.fulton.ground.jobs import assess
from rules.fulton.ground.machines import Damaging
from rules.fulton.ground.movement import allowance, paces
from rules.fulton.ground.refusals import Why
from rules.fulton.ground.stats import Gear
from rules.fulton.ground.targeting import solve
from rules.fulton.ground.turns import Encounter, Playing
from rules.fulton.ground.units import Dose, Fate, Fault, Guard, Harm, Pace, Wound
from rules.fulton.ground.wounds import Suffering
from rules.fulton.skills import Skill
from tests.rules.fulton.ground.rig import at, battle, game, labels, person, told

SURFACE, MINOR, MAJOR = e.Severity.SURFACE, e.Severity.MINOR, e.Severity.MAJOR


def crewed(model, phase=Phase.DIRECT_FIRE, far=30, **driver):
    """A1 is the driver and A2 the vehicle."""
    vehicle = replace(VEHICLES[model], crew=("Driver",))
    return battle([(person(name="Driver", **driver), 10), (vehicle, 10)], [(person(), far)], phase=phase)


@pytest.mark.parametrize(("dice", "fall"), [((4, 4), 0), ((4, 3, 12, 1, 1), 20)])
def test_a_bomb_needs_ten_with_vehicle_skill_and_deviates_in_tens_of_metres(dice, fall):
    played = game(crewed("speeder", skills={"vehicle": 2}), *dice)
    played.apply(Fire("A2", "B1", 1))
    assert told(played, e.Burst)[0].at == pytest.approx(at(30 + fall))


@pytest.mark.parametrize(
    ("model", "dice", "wounds"),
    [
        ("jet", (4, 4), ()),
        ("jet", (4, 3, 3, 3), (Wound.LIGHT,)),
        ("helicopter", (5, 5), ()),
        ("helicopter", (5, 4, 3, 3), (Wound.LIGHT,)),
        ("air-raft", (3, 3), (Wound.LIGHT,)),
    ],
)
def test_wings_glide_on_eight_a_rotor_on_ten_and_grav_falls(model, dice, wounds):
    state = crewed(model)
    game(state, 1, 1, *dice, stack=[Damaging("A2", MAJOR, 0)])
    assert (state["A2"].fate, state["A1"].aboard, state["A1"].wounds) == (Fate.WRECKED, "", wounds)


@pytest.mark.parametrize(("dice", "fate"), [((4, 3), Fate.ACTIVE), ((3, 3), Fate.DEAD)])
def test_an_explosion_is_escaped_on_eight(dice, fate):
    state = crewed("atv", skills={"vehicle": 1})
    game(state, 6, 6, *dice, stack=[Damaging("A2", MAJOR, 0)])
    assert state["A1"].fate is fate


def test_five_experience_escapes_an_explosion():
    state = crewed("atv", experience=5)
    played = game(state, 6, 6, 1, 1, stack=[Damaging("A2", MAJOR, 0)])
    played.apply(Done())
    played.apply(SpendExperience(5))
    assert (state["A1"].on_table, state["A1"].experience) == (True, 0)


def test_the_unconscious_do_not_escape_an_explosion():
    state = crewed("atv")
    state.change("A1", fate=Fate.UNCONSCIOUS)
    game(state, 6, 6, stack=[Damaging("A2", MAJOR, 0)])
    assert state["A1"].fate is Fate.DEAD


def test_a_gunner_rerolls_for_his_vehicle():
    state = crewed("gun-truck", experience=1)
    played = game(state, 1, 1, 6, 6)
    played.apply(Fire("A2", "B1"))
    played.apply(SpendExperience())
    assert (state["A1"].experience, told(played, e.Scored)[0].hits > 0) == (0, True)


@pytest.mark.parametrize(
    ("severity", "dice", "fact", "expected"),
    [
        (SURFACE, (1,), lambda robot: robot.lost_turns, 1),
        (MINOR, (1, 4), lambda robot: robot.lost_turns, 4),
        (MAJOR, (1,), lambda robot: robot.fate, Fate.WRECKED),
        (SURFACE, (2,), lambda robot: labels(robot.skilled(None)), {"damaged": -1}),
        (MINOR, (2,), lambda robot: labels(robot.skilled(None)), {"damaged": -2}),
        (MAJOR, (2,), lambda robot: robot.fate, Fate.WRECKED),
        (SURFACE, (3,), lambda robot: allowance(robot, Pace.WALK), 9),
        (MINOR, (3,), lambda robot: allowance(robot, Pace.WALK), 0),
        (MAJOR, (3,), lambda robot: allowance(robot, Pace.WALK), 0),
        (SURFACE, (4,), lambda robot: labels(robot.hindrances), {"damaged-aim": -1}),
        (MINOR, (4, 1), lambda robot: robot.broken(0), True),
        (MAJOR, (4, 1), lambda robot: robot.broken(0), True),
        (SURFACE, (5,), lambda robot: robot.suffers(Harm.ELECTRONICS_IMPEDED), True),
        (MINOR, (5,), lambda robot: labels(robot.skilled(None)), {"blinded": -5}),
        (MAJOR, (5,), lambda robot: robot.ready, False),
        (SURFACE, (6, 6, 6), lambda robot: robot.fate, Fate.WRECKED),
    ],
)
def test_what_each_effect_does_to_a_robot(severity, dice, fact, expected):
    state = battle([(ROBOTS["security-robot"], 10)], [(person(), 30)])
    game(state, *dice, stack=[Damaging("A1", severity, 0)])
    assert fact(state["A1"]) == expected


@pytest.mark.parametrize(
    ("fault", "skill", "needs"),
    [
        (Fault(Harm.ENGINE_IMPEDED), "mechanical", 6),
        (Fault(Harm.ENGINE_JAMMED), "mechanical", 8),
        (Fault(Harm.LOCOMOTION_IMPEDED), "mechanical", 6),
        (Fault(Harm.LOCOMOTION_JAMMED), "mechanical", 8),
        (Fault(Harm.MINOR_WEAPON_JAMMED, 1), "mechanical", 6),
        (Fault(Harm.MAIN_WEAPON_JAMMED, 0), "mechanical", 8),
        (Fault(Harm.DEVICE_DAMAGED, device=Gear.MAP_BOX), "electronics", 8),
        (Fault(Harm.ELECTRONICS_DESTROYED), "electronics", 10),
    ],
)
@pytest.mark.parametrize("short", [0, 1])
def test_repairs(fault, skill, needs, short):
    state = crewed("atv", Phase.COMMAND, skills={skill: 1}, gear=["tool-kit", "electronics-kit"])
    state.change("A2", faults=(fault,))
    game(state, 3, needs - 4 - short).apply(Work("A1", Job.REPAIR, "A2"))
    assert (fault in state["A2"].faults) == bool(short)


def test_only_half_of_destroyed_electronics_can_be_repaired():
    state = crewed("flak-carrier", Phase.COMMAND, gear=["electronics-kit"])
    state.change("A2", faults=(Fault(Harm.ELECTRONICS_DESTROYED),))
    game(state, 6, 6).apply(Work("A1", Job.REPAIR, "A2"))
    assert (len(state["A2"].gear), len(state["A2"].devices)) == (4, 2)


@pytest.mark.parametrize(("model", "why"), [("atv", Why.VEHICLE_MOVING), ("g-carrier", None)])
def test_only_grav_is_repaired_on_the_move(model, why):
    state = crewed(model, Phase.COMMAND, gear=["tool-kit", "combat-drug"])
    state.change("A2", faults=(Fault(Harm.ENGINE_IMPEDED),), moved=10.0)
    refusal = game(state).check(Work("A1", Job.REPAIR, "A2"))
    assert (refusal and refusal.reason) == why


@pytest.mark.parametrize(("turn", "metres", "attacks", "endurance"), [(3, 18, 1, 7), (4, 36, 2, 7), (44, 15, 1, 2)])
def test_the_course_of_a_slow_drug(turn, metres, attacks, endurance):
    state = battle([(person(), 10)], [(person(), 30)])
    state.turn = turn
    state.change("A1", doses=(Dose(Gear.SLOW_DRUG, 1, working=turn > 4),))
    game(state, 5, stack=[Playing(0, Phase.MOVEMENT)])
    unit = state["A1"]
    assert (allowance(unit, Pace.WALK), unit.attacks_allowed, unit.endurance) == (metres, attacks, endurance)


@pytest.mark.parametrize(
    ("gear", "aids"),
    [
        ([], {"no-medical-kit": -2}),
        (["medical-kit"], {}),
        (["medical-kit", "medical-scanner"], {"medical-scanner": 1}),
        (["medical-kit", "advanced-medical-scanner"], {"medical-scanner": 2}),
    ],
)
def test_treating_a_light_wound(gear, aids):
    state = battle([(person(skills={"medic": 1}, gear=gear, intelligence=9), 10)], [(person(), 30)])
    state.change("A1", wounds=(Wound.LIGHT,))
    task = assess(state, 0, Work("A1", Job.FIRST_AID, "A1"))
    assert (task.needs, labels(task.modifiers)) == (8, {"medic": 1, "intelligence": 1, "wounds": -1} | aids)


@pytest.mark.parametrize(
    "hurt",
    [{"wounds": (Wound.LIGHT,), "past_aid": 1}, *({"wounds": (wound,)} for wound in Wound if wound > Wound.LIGHT)],
)
def test_a_light_wound_is_tried_once_and_the_rest_take_longer_than_a_battle(hurt):
    medic = person(skills={"medic": 3}, gear=["medical-kit", "combat-drug"])
    state = battle([(medic, 10), (person(), 11)], [(person(), 30)], phase=Phase.COMMAND)
    state.change("A2", **hurt)
    assert game(state).check(Work("A1", Job.FIRST_AID, "A2")).reason is Why.NOTHING_TO_DO


@pytest.mark.parametrize(
    ("skills", "dice", "winner"), [({"leader": 1}, (3, 3), None), ({"leader": 1}, (3, 2), 1), ({}, (6, 6), 1)]
)
def test_a_broken_side_rallies_only_with_a_leader(skills, dice, winner):
    state = battle([(person(skills=skills, leader=True), 10)], [(person(), 30)])
    state.change_side(0, broken=True)
    played = game(state, *dice, stack=[Playing(0, Phase.COMMAND)])
    assert (played.outcome and played.outcome.winner, state.sides[0].broken) == (winner, winner == 1)


def test_carrying_a_casualty_is_walking_at_the_evade_speed_with_two_off_every_skill():
    state = battle([(person(), 10), (person(), 11)], [(person(), 40)], phase=Phase.MOVEMENT)
    assert game(state).check(Carry("A1", "A2")).reason is Why.NOTHING_TO_DO
    state.change("A2", fate=Fate.UNCONSCIOUS)
    played = game(state)
    played.apply(Carry("A1", "A2"))
    assert paces(state, state["A1"]) == [Pace.WALK]
    assert played.check(Move("A1", Pace.WALK, (at(19.1),))).reason is Why.TOO_FAR
    played.apply(Move("A1", Pace.WALK, (at(19),)))
    assert labels(solve(state, 0, Fire("A1", "B1")).aims[0].modifiers) == {"walking": -2, "very-encumbered": -2}
    played.apply(Carry("A1"))
    assert (state["A2"].at, state["A1"].skilled(Skill.RIFLES)) == (at(19), ())


def spent(state, side, *dice, stack=None, first=None):
    """With the one point in a side's pool, on the first roll that it could turn."""
    state.change_side(side, tactics=1)
    played = game(state, *dice, stack=stack)
    if first:
        played.apply(first)
    assert (played.decision.side, played.decision.turning) == (side, 1)
    played.apply(SpendTactics(1))
    return played


def test_tactics_change_spotting():
    state = battle([(person(), 10)], [(person(), 30)])
    for side in (0, 1):
        state.change_side(side, detected=False)
    assert told(spent(state, 0, 3, 2, 1, 1, stack=[Encounter()]), e.SurpriseGained)[0].side == 0


def test_tactics_change_a_stun():
    state = battle([(person(), 10)], [(person(), 30)])
    assert not told(spent(state, 0, 4, 4, stack=[Suffering("A1", Wound.STUN, Wound.STUN)]), e.Stunned)


@pytest.mark.parametrize(("dice", "turns"), [((4, 3), 0), ((4, 4), 1)])
def test_a_stun_is_resisted_on_endurance_or_less(dice, turns):
    state = battle([(person(), 10)], [(person(), 30)])
    game(state, *dice, stack=[Suffering("A1", Wound.STUN, Wound.STUN)])
    assert state["A1"].lost_turns == turns


def test_tactics_change_a_table_of_effects():
    played = spent(crewed("atv"), 0, 6, 5, stack=[Damaging("A2", MAJOR, 0)])
    assert told(played, e.Damaged)[0].harm is Harm.ALL_CREW


@pytest.mark.parametrize(("model", "effect"), [("atv", (6, 6)), ("jet", (1, 1))])
def test_tactics_change_an_escape_and_a_forced_landing(model, effect):
    state = crewed(model)
    spent(state, 0, *effect, 4, 3, stack=[Damaging("A2", MAJOR, 0)])
    assert (state["A1"].on_table, state["A1"].wounds) == (True, ())


def test_tactics_change_a_deviation():
    state = battle([(person(), 10)], [(person(), 100)])
    miss = Deviating(at(100), 90.0, 12, Warhead(9, 9, 20), False, side=1, purpose=e.Purpose.DEVIATION)
    assert told(spent(state, 1, 1, 1, stack=[miss]), e.Deviated)[0].metres == 30


def test_tactics_change_point_defence():
    carrier = replace(VEHICLES["atv"], crew=("Driver",))
    state = battle([(person("anti-tank-launcher"), 10)], [(person(name="Driver"), 40), (carrier, 40)])
    state.change("B2", guard=Guard("B2"))
    assert told(spent(state, 1, 4, 3, first=Fire("A1", "B2")), e.Intercepted)[0].stopped


@pytest.mark.parametrize(
    ("model", "skill", "bonus"),
    [
        ("g-carrier", "gravitics", 3),
        ("g-carrier", "engineering", 2),
        ("launch", "engineering", 3),
        ("atv", "gravitics", 0),
        ("atv", "engineering", 0),
    ],
)
def test_gravitics_and_engineering_repair_the_drives_of_grav_vehicles_and_spacecraft(model, skill, bonus):
    state = crewed(model, Phase.COMMAND, skills={skill: 3}, gear=["tool-kit"])
    state.change("A2", faults=(Fault(Harm.ENGINE_IMPEDED),))
    assert sum(labels(assess(state, 0, Work("A1", Job.REPAIR, "A2")).modifiers).values()) == bonus


@pytest.mark.parametrize(
    ("gear", "bonus"),
    [([], 1), (["medical-scanner"], 2), (["advanced-medical-scanner"], 2)],
)
def test_a_medical_computer_adds_one_unless_it_is_built_into_the_scanner(gear, bonus):
    medic = person(skills={"medic": 0}, gear=["medical-kit", "medical-computer", *gear])
    state = battle([(medic, 10), (person(), 11)], [(person(), 400)], phase=Phase.COMMAND)
    state.change("A2", wounds=(Wound.LIGHT,))
    assert sum(labels(assess(state, 0, Work("A1", Job.FIRST_AID, "A2")).modifiers).values()) == bonus


def test_only_evading_gets_a_fighter_out_of_melee_and_into_a_vehicle():
    state = battle([(person(), 10), (VEHICLES["atv"], 7.4)], [(person(), 11.1)], phase=Phase.MOVEMENT)
    played = game(state)
    assert played.check(Board("A1", "A2")).reason is Why.ENGAGED
    played.apply(Move("A1", Pace.EVADE))
    played.apply(Board("A1", "A2"))
    assert state["A1"].aboard == "A2"
