"""The Talents and the lasting injuries. Pilots are Trained, and `COVER` keeps a target from being Vulnerable."""

import pytest

from rules.core.messages import Modifier
from rules.wolves import events
from rules.wolves.battle import RELIC
from rules.wolves.cool_down import HowMuchToVent, breathe
from rules.wolves.damage import damage
from rules.wolves.events import Cause
from rules.wolves.hits import Strike
from rules.wolves.picks import DECLINE, Take
from rules.wolves.refusals import Why
from rules.wolves.snap_fire import Volley
from rules.wolves.stats import TALENTS, Location
from rules.wolves.targeting import solve
from tests.rules.wolves.rig import (
    BODY,
    LEFT,
    RIGHT,
    SENSORS,
    battle,
    cool_down,
    frame,
    gunnery,
    idle,
    manoeuvre,
    move,
    pool,
    rubble,
    shot,
    wall,
)

COVER = [rubble(10, 17, 38, 18)]
SCREEN = [wall(10, 17, 38, 18)]


def away():
    return frame("B1", (44, 44), 0)


def aim(talent, weapon="autocannon", at=(24, 25), terrain=COVER, **state):
    attacker = frame("A1", (24, 10), primary=[weapon], talents=[talent], **state)
    return solve(battle(attacker, frame("B1", at), terrain=terrain), 0, shot())


def snap_fire_by(**details):
    game = manoeuvre(frame("A1", (24, 10)), frame("B1", (24, 25), **details), terrain=COVER)
    return game.do(move((24, 12)))


def test_the_skill_that_each_talent_needs():
    book = {
        ("gunnery", 5): "eagle-eyed marksmanship artillerist",
        ("gunnery", 4): "perfect-aim quick-draw",
        ("gunnery", 3): "deadly",
        ("manoeuvre", 5): "superior-reflexes dexterous light-footed",
        ("manoeuvre", 4): "agile sixth-sense",
        ("manoeuvre", 3): "lightning-reflexes",
        ("technical", 5): "energy-efficient jury-rig-repairs scavenger",
        ("technical", 4): "load-optimiser old-tech-archaeologist",
        ("technical", 3): "one-with-the-machine",
    }
    assert {id: (t.skill, t.needs) for id, t in TALENTS.items()} == {id: k for k in book for id in book[k].split()}


@pytest.mark.parametrize(("distance", "dice"), [(19, 6), (19.1, 4)])
def test_eagle_eyed_adds_an_inch_to_effective_range(distance, dice):
    assert aim("eagle-eyed", at=(24, 13 + distance)).test.dice == dice


def test_eagle_eyed_does_nothing_for_melee():
    attacker = frame("A1", (24, 10), primary=["autocannon", "melee-weapon"], talents=["eagle-eyed"])
    assert gunnery(attacker, frame("B1", (24, 15.5))).why(shot(RIGHT)) is Why.OUT_OF_REACH


@pytest.mark.parametrize(
    ("talent", "direct", "indirect", "melee"),
    [("marksmanship", 1, 1, 0), ("artillerist", 0, 1, 0), ("dexterous", 0, 0, 1)],
)
def test_which_attacks_reroll_a_failure(talent, direct, indirect, melee):
    assert aim(talent, "rocket-pack").test.second_chances == direct
    assert aim(talent, "rocket-pack", terrain=SCREEN).test.second_chances == indirect
    assert aim(talent, "melee-weapon", (24, 14)).test.second_chances == melee


def test_only_one_failure_is_rerolled():
    game = gunnery(frame("A1", (24, 10), talents=["marksmanship"]), frame("B1", (24, 25)), terrain=COVER)
    game.attack(dice=[2, 1, 1, 1, 1, 1, 4, 3])
    assert game["B1"].damage == {BODY: 1}
    assert "1 Success (Gunnery 4+; Marksmanship rerolled 2)" in game.log()


def test_perfect_aim_moves_the_first_step_for_nothing():
    game = gunnery(frame("A1", (24, 10), talents=["perfect-aim"]), frame("B1", (24, 25)), terrain=COVER)
    game.attack(dice=[*pool(2, of=6), 3])
    assert {aim.location: aim.damage for aim in game.decision.aims} == {BODY: 2, LEFT: 2, SENSORS: 1}


def test_perfect_aim_is_once_for_an_attack_however_many_dice_locate_it():
    target = frame("B1", (24, 25), primary=["rifle", "laser"])
    game = gunnery(frame("A1", (24, 10), talents=["perfect-aim"]), target, terrain=COVER)
    game.attack(dice=[*pool(1, of=6), 3]).do(Strike(Location.LOADOUTS), dice=[3, 3])
    assert game["B1"].damage == {LEFT: 1}


def test_perfect_aim_does_not_apply_to_snap_fire():
    game = snap_fire_by(talents=["perfect-aim"])
    game.do(Volley((shot(frame="B1", target="A1"),)), dice=[*pool(2, of=4), 1, 1, 1, 5])
    assert game["A1"].damage == {BODY: 2}


@pytest.mark.parametrize(("weapon", "dice"), [("autocannon", 3 + 2), ("rifle", 3 + 1)])
def test_quick_draw_rounds_snap_fire_up(weapon, dice):
    assert snap_fire_by(primary=[weapon], talents=["quick-draw"]).decision.solutions[0].test.dice == dice
    assert aim("quick-draw", weapon, (24, 46)).test.dice == 3 + 1, "but not a long shot"


@pytest.mark.parametrize(("scored", "dodged", "net"), [(0, 0, 1), (0, 1, 1), (1, 3, 1), (3, 1, 3)])
def test_deadly_adds_a_net_success_after_the_evade(scored, dodged, net):
    game = gunnery(frame("A1", (24, 10), talents=["deadly"]), frame("B1", (24, 25)), terrain=COVER)
    game.attack(evade=True, dice=[*pool(scored, of=6), *pool(dodged, of=3), 4])
    assert game.last(events.Resolved).net == net
    assert any("1 for Deadly, which nothing cancels" in line for line in game.log())


def test_fuzzy_dice_are_not_offered_against_deadly_alone():
    pair = frame("A1", (24, 10), talents=["deadly"]), frame("B1", (24, 25), technical=["fuzzy-dice"])
    game = gunnery(*pair, terrain=COVER).attack(evade=True, dice=[*pool(0, of=9), 4])
    assert game.last(events.Resolved).net == 1


def test_deadly_is_for_snap_fire_too_but_not_for_a_melee_or_indirect_weapon_however_it_is_fired():
    assert snap_fire_by(talents=["deadly"]).decision.solutions[0].test.automatic == (Modifier("deadly", 1),)
    assert not aim("deadly", "melee-weapon", (24, 14)).test.automatic
    assert not aim("deadly", "rocket-pack", terrain=SCREEN).test.automatic
    assert not aim("deadly", "rocket-pack").test.automatic


def test_superior_reflexes_reroll_one_failed_evade_die():
    game = gunnery(frame("A1", (24, 10)), frame("B1", (24, 25), talents=["superior-reflexes"]), terrain=COVER)
    game.attack(evade=True, dice=[*pool(1, of=6), 1, 1, 1, 4])
    assert game.last(events.Resolved).net == 0


@pytest.mark.parametrize(("talents", "why"), [(["light-footed"], None), ([], Why.TOO_FAR)])
def test_light_footed_keeps_full_speed_on_broken_ground(talents, why):
    assert manoeuvre(frame("A1", (24, 14), talents=talents), away(), terrain=COVER).why(move((24, 20))) is why


@pytest.mark.parametrize(("turns", "why"), [((90, 90, 90), None), ((91, 90, 90), Why.TOO_MANY_TURNS)])
def test_agile_turns_are_right_angles(turns, why):
    assert manoeuvre(frame("A1", (24, 10), talents=["agile"]), away()).why(move((24, 12), *turns)) is why


@pytest.mark.parametrize(("facing", "needs"), [(180, 5), (90, 5), (0, 4)])
def test_sixth_sense_takes_one_off_the_attack_vector(facing, needs):
    pair = frame("A1", (24, 10), pilot="rookie"), frame("B1", (24, 25), facing, talents=["sixth-sense"])
    assert solve(battle(*pair, terrain=COVER), 0, shot()).test.lowest_success == needs


@pytest.mark.parametrize(
    ("amount", "dice", "filled"), [(7, [], {SENSORS: 7}), (10, [4], {SENSORS: 7}), (10, [3], {SENSORS: 8, BODY: 2})]
)
def test_lightning_reflexes_save_the_last_box_on_a_four(amount, dice, filled):
    game = idle(frame("A1", (24, 10), talents=["lightning-reflexes"]), away())
    assert game.run(damage, game["A1"], SENSORS, amount, Cause.ATTACK, dice=dice)["A1"].damage == filled


def test_energy_efficient_rerolls_one_failure_in_cooling():
    game = cool_down(frame("A1", (24, 10), talents=["energy-efficient"], reactor_stress=4), away(), dice=[1, 1, 1, 4])
    assert game.decision.coolings[0].successes == 1 + 2


def tinkerer():
    return frame("A1", (24, 10), talents=["jury-rig-repairs"], reactor_stress=3, damage={SENSORS: 8, BODY: 2})


@pytest.mark.parametrize(("successes", "left"), [(0, 8), (1, 7), (3, 7)])
def test_jury_rigging_mends_one_box_and_the_reactor_goes_unmanaged(successes, left):
    game = cool_down(tinkerer(), away())
    assert game.decision.options == (SENSORS, DECLINE)
    game.do(Take(SENSORS), dice=pool(successes, of=3))
    assert (game["A1"].damage[SENSORS], game["A1"].reactor_stress, game.decision) == (left, 3, None)


def test_jury_rigging_can_be_declined():
    assert isinstance(cool_down(tinkerer(), away()).do(Take(DECLINE), dice=[1, 1, 1]).decision, HowMuchToVent)


def test_a_frame_that_is_seen_to_be_jury_rigging_has_no_test_to_jam():
    game = cool_down(tinkerer(), frame("B1", (24, 20), technical=["electronic-warfare-suite"]))
    assert game.do(Take(SENSORS), dice=[1, 1, 1]).decision is None


@pytest.mark.parametrize(("tokens", "weight"), [((1, 2), 6 + 10), ((RELIC,), 6 + 30)])
def test_load_optimiser_halves_the_weight_of_a_token_but_not_of_the_relic(tokens, weight):
    assert frame("A1", (24, 10), talents=["load-optimiser"], tokens=tokens).weight == weight


@pytest.mark.parametrize(
    ("injuries", "quirk", "needs"), [(0, "", 4), (1, "", 4), (2, "", 5), (2, "ghosts-of-tiamat", 4)]
)
def test_one_with_the_machine_counts_one_injury_fewer(injuries, quirk, needs):
    assert aim("one-with-the-machine", injuries=injuries, quirk=quirk).test.lowest_success == needs


def test_the_log_gives_the_penalty_that_an_injury_really_brings():
    game = idle(frame("A1", (24, 10), talents=["one-with-the-machine"], injuries=1, damage={BODY: 18}), away())
    assert game.run(breathe).log()[-1].endswith("now -1 to every Test, eased by One with the Machine.")


@pytest.mark.parametrize("talent", ["scavenger", "old-tech-archaeologist"])
def test_talents_for_after_the_battle_change_no_attack(talent):
    assert (
        aim(talent).test == solve(battle(frame("A1", (24, 10)), frame("B1", (24, 25)), terrain=COVER), 0, shot()).test
    )


@pytest.mark.parametrize(("stress", "times", "left"), [(1, 1, 3), (2, 1, 2), (2, 2, 1)])
def test_blurred_vision_rerolls_successes_past_half_endurance(stress, times, left):
    """A Veteran has Endurance 4, and the shot itself adds 1 Stress."""
    attacker = frame("A1", (24, 10), pilot="veteran", afflictions=["blurred-vision"] * times, pilot_stress=stress)
    game = gunnery(attacker, frame("B1", (24, 25)), terrain=COVER)
    game.attack(dice=[*pool(3, of=6), *[1] * (3 - left), 3])
    assert game.last(events.Resolved).net == left


@pytest.mark.parametrize(("affliction", "dodged"), [("tremors", 1), ("blurred-vision", 2)])
def test_tremors_spoil_an_evade(affliction, dodged):
    game = gunnery(frame("A1", (24, 10)), frame("B1", (24, 25), afflictions=[affliction], pilot_stress=1))
    game.attack(evade=True, dice=[*pool(0, of=6), *pool(2, of=3), *[1] * (2 - dodged)])
    assert game.last(events.Evaded).roll.successes == dodged


def test_tremors_spoil_melee_but_not_shooting():
    state = {"afflictions": ["tremors"], "pilot_stress": 1}
    assert aim("scavenger", "melee-weapon", (24, 14), **state).test.spoils == (Modifier("tremors", 1),)
    assert not aim("scavenger", **state).test.spoils


@pytest.mark.parametrize(("dice", "shots"), [([1], 0), ([2, *[1] * 7], 1)])
def test_slowed_reaction_time_loses_the_snap_shot_on_a_one_but_not_its_stress(dice, shots):
    game = snap_fire_by(afflictions=["slowed-reaction-time"]).do(Volley((shot(frame="B1", target="A1"),)), dice)
    assert (len(game.all(events.Fired)), game["B1"].pilot_stress) == (shots, 1)
