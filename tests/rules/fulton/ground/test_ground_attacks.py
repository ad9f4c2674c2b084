import pytest
from msgspec.structs import replace

from geometry.table import Kind
from rules.core.messages import Refusal
from rules.fulton.ground import events as e
from rules.fulton.ground.armoury import GUNS, ROBOTS, SHELLS, VEHICLES
from rules.fulton.ground.battle import Phase, Policy
from rules.fulton.ground.choices import CallFire, Fire, Mode, SpendExperience, SpendTactics, Strike
from rules.fulton.ground.indirect_fire import Arriving, plan_mission
from rules.fulton.ground.melee import solve_blow
from rules.fulton.ground.odds import odds
from rules.fulton.ground.refusals import Why
from rules.fulton.ground.stats import Battery
from rules.fulton.ground.targeting import solve
from rules.fulton.ground.units import Fate, Guard, Harm, Pace, Wound
from tests.rules.fulton.ground.rig import at, battle, block, game, labels, person, told

SHOT = Fire("A1", "B1")


def aim(state, **changes):
    return solve(state, 0, replace(SHOT, **changes)).aims[0]


def why(state, **changes):
    with pytest.raises(Refusal) as refused:
        aim(state, **changes)
    return refused.value.reason


def crewed(model, x, **skills):
    return [(replace(VEHICLES[model], crew=("Pilot",)), x), (person(name="Pilot", skills=skills), x)]


@pytest.mark.parametrize(("rounds", "hits", "left"), [(0, 2, 47), (1, 1, 49)])
def test_the_laser_carbine_example(rounds, hits, left):
    state = battle([(person("laser-carbine", {"lasers": 2}), 5)], [(person(), 25)])
    played = game(state, 4, 5)
    played.apply(replace(SHOT, rounds=rounds))
    assert (told(played, e.Rolled)[0].roll.total, told(played, e.Scored)[0].hits) == (11, hits)
    assert state["A1"].loaded == (left,)


def test_range_bands_and_movement():
    assert [aim(battle([(person("smg"), 5)], [(person(), 6 + m)])).needs for m in (25, 26, 100)] == [8, 10, 12]
    state = battle([(person(), 5)], [(person(), 25)])
    state.change("A1", pace=Pace.RUN)
    state.change("B1", pace=Pace.EVADE)
    assert labels(aim(state).modifiers) == {"running": -4, "target-evading": -2}
    state.phase = Phase.RETURN_FIRE
    assert why(state) is Why.DID_NOT_STAND


def test_a_secondary_target_is_within_four_metres_of_the_line():
    state = battle([(person("smg"), 5)], [(person(), 25), (person(), 15, 24.5), (person(), 15, 15.4)])
    assert len(solve(state, 0, replace(SHOT, others=("B2",))).aims) == 2
    assert why(state, others=("B3",)) is Why.OFF_THE_LINE


@pytest.mark.parametrize(
    ("material", "height", "value"),
    [("wood", 0.6, -1), ("wood", 1.2, -2), ("brick", 0.6, -3), ("brick", 1.2, -4), ("bunker", 1.4, -6)],
)
def test_cover_is_measured_and_helps_only_those_who_stand_or_evade(material, height, value):
    state = battle(
        [(person(), 5)], [(person(skills={"recon": 1}), 25)], block("Wall", 24, 10, 24.4, 30, height, material=material)
    )
    # By similar triangles, from an eye 1.8 m up past the wall's far edge.
    assert aim(state).cover.share == pytest.approx(1 - (1.8 - height) * 20 / 19.4 / 1.8, abs=0.002)
    assert labels(aim(state).modifiers) == {"cover": value, "target's-recon": -1}
    state.change("B1", pace=Pace.WALK)
    assert aim(state).modifiers == ()


def test_brush_obscures():
    state = battle([(person(), 5)], [(person(), 25)], block("Brush", 15, 10, 18, 30, 0, Kind.BROKEN, obscures=4))
    assert labels(aim(state).modifiers) == {"obscurement": -4}


def test_special_attacks():
    ours = [
        (person(gear=["electronic-sight"]), 5),
        (person(skills={"forward-observer": 2}, gear=["battle-scanner"]), 5, 25),
    ]
    state = battle(ours, [(person(armour="cloth"), 9), (person(), 30)])
    precise, face, wound = (
        aim(state, mode=Mode.PRECISE, spotter="A2"),
        aim(state, mode=Mode.FACE),
        aim(state, mode=Mode.WOUND),
    )
    assert labels(precise.modifiers) == {"sights": 1, "precise-shot": -4, "spotter": 2, "spotter's-scanner": 2}
    assert (precise.most_hits, labels(precise.hit.modifiers)["armour"]) == (1, -2)
    assert (labels(face.modifiers)["face-shot"], labels(face.hit.modifiers)) == (-4, {"penetration": 3})
    assert (labels(wound.modifiers)["wound-shot"], wound.hit.shift) == (-2, -1)
    assert why(state, mode=Mode.FACE, target="B2") is Why.FACE_RANGE
    game(state, 4, 4).apply(replace(SHOT, mode=Mode.SUPPRESS))
    assert (state["A1"].loaded, labels(state["B1"].hindrances), state["B1"].wounds) == ((14,), {"suppressed": -4}, ())


def test_reach_counts_only_in_the_first_exchange():
    ours, theirs = person(blade="bayonet", strength=9), person(blade="cutlass", skills={"sword": 1})
    state = battle([(ours, 5)], [(theirs, 6)], phase=Phase.MELEE)
    first = solve_blow(state, 0, Strike("A1", "B1")).aims[0]
    assert labels(first.modifiers) == {"reach": 3, "parry": -2, "enemy-skill": -1}
    assert labels(first.hit.modifiers) == {"penetration": 3, "strength": 1}
    state.change("A1", foes=("B1",))
    assert labels(solve_blow(state, 0, Strike("A1", "B1")).aims[0].modifiers)["weapon"] == 1


@pytest.mark.parametrize(
    ("dice", "policy", "asked"),
    [((3, 3), Policy.DECISIVE, True), ((2, 3), Policy.DECISIVE, False), ((3, 3), Policy.NEVER, False)],
)
def test_tactics_are_offered_only_when_they_could_change_the_result(dice, policy, asked):
    state = battle([(person(), 5)], [(person(), 25)])
    state.change_side(0, tactics=2, policy=policy)
    played = game(state, *dice, 1, 1)
    played.apply(SHOT)
    assert bool(played.decision) == asked
    if asked:
        played.apply(SpendTactics(2))
        assert (told(played, e.Scored)[0].hits, state.sides[0].tactics) == (1, 0)


def test_experience_buys_a_reroll_and_a_wound_save():
    state = battle([(person(experience=1), 5)], [(person(experience=3), 25)])
    played = game(state, 1, 1, 4, 4, 6, 6, 3)
    for choice in SHOT, SpendExperience(1), SpendExperience(2):
        played.apply(choice)
    assert (state["B1"].wounds, state["B1"].experience, state["B1"].endurance) == ((Wound.MODERATE,), 1, 5)


def test_odds_of_a_single_shot():
    state = battle([(person(), 5)], [(person(armour="flak-jacket"), 25)])
    (found,) = odds(state, solve(state, 0, replace(SHOT, rounds=1)))
    assert (found.to_hit, found.to_fell) == pytest.approx((15 / 36, 15 / 36 * 10 / 36))


def test_a_second_skills_minus_two_destroys_a_robot():
    state = battle([(person("laser-rifle"), 5)], [(ROBOTS["security-robot"], 25)])
    game(state, 5, 5, 3, 2, 3, 2).apply(SHOT)
    assert state["B1"].fate is Fate.WRECKED


def test_a_starship_weapon_ignores_movement_and_scores_major_penetrations():
    state = battle(crewed("grounded-scout", 20, gunnery=1), crewed("speeder", 200))
    state.change("B1", moved=100.0, facing=0.0)
    assert sum(labels(aim(state).modifiers).values()) == 2
    game(state, 3, 3, 4, 4, 1, 3, 3).apply(SHOT)
    assert [fault.harm for fault in state["B1"].faults] == [Harm.MAIN_WEAPON_DESTROYED, Harm.ELECTRONICS_DESTROYED]


def test_a_lost_dogfight_gives_the_enemy_a_return_shot():
    state = battle(crewed("speeder", 20, vehicle=1), crewed("helicopter", 200, vehicle=2))
    state.change("B1", pace=Pace.DRIVE, moved=100.0)
    played = game(state, 4, 4)
    played.apply(SHOT)
    assert not told(played, e.Fired)
    state.phase = Phase.RETURN_FIRE
    assert labels(solve(state, 1, Fire("B1", "A1")).dogfight) == {"vehicle": 2, "enemy-pilot": -1}


def test_point_defence_stops_a_rocket_for_double_ammunition():
    state = battle([(person("anti-tank-launcher"), 5)], crewed("atv", 50))
    state.change("B1", guard=Guard("B1"))
    played = game(state, 4, 4)
    played.apply(SHOT)
    assert (told(played, e.Scored), state["B1"].loaded[0]) == ([], 40)


def test_indirect_fire_deviates_and_is_corrected():
    mortar = Battery("Mortar", SHELLS["mortar"], 5, 3, skill=1)
    state = battle(
        [(person(skills={"forward-observer": 2}), 5)], [(person(), 150)], phase=Phase.COMMAND, batteries=(mortar,)
    )
    call = CallFire("A1", 0, at(100))
    game(state).apply(call)
    (mission,) = state.sides[0].missions
    assert (mission.due, mission.needs) == (2, 18)
    played = game(state, 6, 6, 12, 2, 2, 1, 1, stack=[Arriving(0, mission)])
    assert told(played, e.Burst)[0].at == pytest.approx(at(140))
    assert state["B1"].wounds == (Wound.LIGHT,)
    state.change("A1", worked=False)
    again = plan_mission(state, 0, call)
    assert (again.needs, labels(again.modifiers)["correction"]) == (14, 1)


def test_tactics_staked_on_a_dogfight_go_on_the_roll_for_position():
    state = battle(crewed("speeder", 20), crewed("helicopter", 200))
    state.change_side(0, tactics=1)
    played = game(state, 3, 4, 1, 1)
    played.apply(replace(SHOT, tactics=1))
    assert told(played, e.Dogfought)[0].won
    assert "tactics" not in labels(told(played, e.Fired)[0].solution.aims[0].modifiers)


@pytest.mark.parametrize(
    ("gun", "skill", "bonus"),
    [
        ("autorifle", "machinegun", 3),
        ("autorifle", "rifles", 3),
        ("assault-rifle", "machinegun", 0),
        ("tac-missile", "field-artillery", 3),
        ("tac-missile", "gunnery", 2),
        ("anti-tank-launcher", "gunnery", 0),
    ],
)
def test_some_weapons_belong_to_several_skills(gun, skill, bonus):
    state = battle([(person(gun, skills={skill: 3}), 10)], [(person(), 30)])
    modifiers = labels(solve(state, 0, SHOT).aims[0].modifiers)
    assert sum(modifiers.values()) - modifiers.get("auto-fire", 0) == bonus


@pytest.mark.parametrize("gun", [id for id, gun in GUNS.items() if gun.targets > 1])
def test_every_automatic_weapon_holds_enough_to_suppress(gun):
    state = battle([(person(gun), 10)], [(person(), 30)])
    doubled = {2: 20, 4: 60, 8: 200, 16: 600}[GUNS[gun].targets]
    assert solve(state, 0, replace(SHOT, mode=Mode.SUPPRESS)).rounds == doubled
