import pytest

from rules.knights import events as e
from rules.knights.battle import Phase
from rules.knights.choices import Done, Fire, Job, LoseWeapon, Repair
from rules.knights.cups import HEAVY, LIGHT, SYSTEM_MARKERS, Marker, SystemMarker
from rules.knights.damage import DrawingDamage
from rules.knights.stats import Effect
from rules.knights.units import Fate, Flight, Part
from tests.rules.knights.rig import battle, launcher, of, one, printed, rows, unit

SHOT = Fire("A1", 0, "B1")


def shooting(weapon, profile="battle-armour", *weapons, at=2, terrain=None, **sheet):
    """The attacker has sensors 6. Battle armour has armour 7, and signature 4 without its force field."""
    return battle(unit("A1", "attack-armour", 0, weapon), unit("B1", profile, at, *weapons, **sheet), **terrain or {})


def struck(*weapons, **sheet):
    return shooting("maser-rifle", "battle-armour", *weapons, field=0, **sheet)


def test_the_cups_are_full():
    assert (len(LIGHT), len(HEAVY), len(SYSTEM_MARKERS)) == (100, 100, 15)
    assert (HEAVY.count(Marker.STUNNED), HEAVY.count(Marker.LEFT_LEG), LIGHT.count(Marker.LAUNCHER)) == (8, 6, 8)


def test_the_books_scout_with_one_box_left_takes_three_hits_and_two_light_markers():
    game = shooting("uv-laser-rifle", "scout-armour", field=1)
    events = game.do(SHOT, 7, 9, game.finds(Marker.SERVOS_1), game.finds(Marker.SERVOS_1))
    assert printed(events) == ["LLL/3"]
    assert (game["B1"].field, game["B1"].aps, len(game.state.cup())) == (0, 6, 98)


def test_the_books_left_arm_is_breached_by_two_hits_and_the_third_wounds():
    game = struck()
    game.draw("B1", Marker.LEFT_ARM, 7)
    assert not game["B1"].damage
    game.draw("B1", Marker.LEFT_ARM, 6, 1, heavy=True)
    game.draw("B1", Marker.LEFT_ARM)
    assert game["B1"].damage == {Part.LEFT_ARM: 2, Part.BODY: 1}
    game.draw("B1", Marker.LEFT_ARM)
    assert (game["B1"].fate, game.outcome.winner) == (Fate.INCAPACITATED, 0)


@pytest.mark.parametrize(
    ("marker", "heavy", "before", "dice", "after"),
    [
        (Marker.MASKING, False, {}, (), {Part.MASKING: 1}),
        (Marker.MASKING, False, {Part.MASKING: 2}, (1,), {Part.TORSO: 1}),
        (Marker.MEDIKIT, False, {Part.MEDIKIT: 2}, (1,), {Part.RIGHT_LEG: 1}),
        (Marker.PRIMARY, False, {Part.PRIMARY: 2}, (1,), {Part.HELMET: 1}),
        (Marker.REPAIR, True, {}, (), {Part.REPAIR: 2}),
        (Marker.SENSORS, True, {Part.PRIMARY: 1}, (), {Part.PRIMARY: 2, Part.SECONDARY: 1}),
        (Marker.FLIGHT, True, {}, (), {Part.FLIGHT: 2}),
        (Marker.FLIGHT, True, {Part.FLIGHT: 2}, (1,), {Part.TORSO: 1}),
        (Marker.MASKING_SCRAMBLED, True, {}, (), {Part.MASKING_SCRAMBLED: 1}),
        (Marker.MASKING_SCRAMBLED, True, {Part.MASKING_SCRAMBLED: 1}, (), {Part.MASKING: 2}),
        (Marker.SENSORS_SCRAMBLED, True, {Part.SENSORS_SCRAMBLED: 1}, (), {Part.PRIMARY: 2, Part.SECONDARY: 2}),
    ],
)
def test_system_hits(marker, heavy, before, dice, after):
    game = struck(damage=before)
    game.draw("B1", marker, *dice, heavy=heavy)
    assert game["B1"].damage == before | after


@pytest.mark.parametrize(("face", "locks"), [(5, ()), (6, ("A1",))])
def test_a_sensor_hit_shakes_a_lock_on_and_losing_both_ends_it(face, locks):
    game = struck(locks=("A1",))
    game.draw("B1", Marker.PRIMARY, face)
    assert game["B1"].locks == locks
    game.draw("B1", Marker.SECONDARY)
    assert not game["B1"].locks


def test_the_owner_chooses_a_weapon_only_among_different_ones():
    game = struck("slug-thrower", "slug-thrower", "vibro-blade")
    game.draw("B1", Marker.CLOSE_WEAPON, heavy=True)
    game.draw("B1", Marker.LAUNCHER)
    assert game["B1"].weapon_damage == {2: 2, 0: 1}
    game.draw("B1", Marker.WEAPON)
    assert (game.decision.side, game.decision.options) == (1, (0, 1))
    game.do(LoseWeapon(0))
    assert game["B1"].weapon_hits(0) == 2


def test_the_worst_warhead_is_jettisoned_against_signature_zero():
    game = shooting("maser-rifle", "battle-armour", launcher("grenade", photon=1, torc=1), terrain={"ruins": rows(2)})
    assert printed(game.draw("B1", Marker.JETTISON, 1, 3, heavy=True)) == ["LL/2"]
    assert (game["B1"].field, [load.warhead.id for load in game["B1"].ammunition(0)]) == (10, ["photon"])


def test_a_flier_that_loses_its_flight_over_the_river_is_lost():
    game = struck(flight=Flight.NOE, terrain={"river": rows(2)})
    game.draw("B1", Marker.FLIGHT, heavy=True)
    assert game["B1"].fate is Fate.DROWNED


def test_a_stunned_knight_misses_one_turn():
    game = struck()
    game.draw("B1", Marker.STUNNED, heavy=True)
    while game.state.turn == 1:
        assert game.decision.side == 0
        game.do(Done())
    assert game["B1"].able


@pytest.mark.parametrize(("marker", "dice"), [(SystemMarker.HEAVY_ARMOUR, (1,)), (SystemMarker.WEAK_ARMOUR, (9, 9, 1))])
def test_a_system_marker_is_secret_until_it_changes_the_first_hit(marker, dice):
    game = struck(system_markers=(marker, SystemMarker.FRAGILE_FIELD))
    seen = game.view(0).state
    assert seen["B1"].system_markers == (SystemMarker.FACE_DOWN,) * 2
    for event in game.draw("B1", Marker.TORSO, *dice, heavy=True):
        event.mark(seen)
    assert (game["B1"].damage, game["B1"].system_markers) == ({Part.TORSO: 1}, (SystemMarker.FRAGILE_FIELD,))
    assert seen == game.view(0).state


@pytest.mark.parametrize(("face", "fate", "wounded"), [(3, Fate.KILLED, False), (6, None, True), (7, None, False)])
def test_the_books_black_ray(face, fate, wounded):
    game = shooting("black-ray-rifle", field=0)
    game.state.change("A1", locks=("B1",))
    assert printed(game.do(SHOT, 4, 6, face)) == ["HL/3"]
    assert (game["B1"].fate, game["B1"].wounded) == (fate, wounded)


@pytest.mark.parametrize("weapon", ["black-ray-rifle", "needler", "stun-ray-rifle"])
@pytest.mark.parametrize(("profile", "field"), [("battle-armour", 1), ("warbot", 0)])
def test_some_weapons_do_nothing_to_a_force_field_or_a_robot(weapon, profile, field):
    assert one(shooting(weapon, profile, field=field).do(SHOT, 10, 10, 9), e.Unaffected)


@pytest.mark.parametrize("weapon", ["gravity-gun", "vl-laser-rifle"])
def test_some_pass_through_it(weapon):
    game = shooting(weapon)
    assert of(game.do(SHOT, 9, 10), e.MarkerDrawn) and game["B1"].field == 12


def test_fission_is_halved_by_a_field_and_ignores_armour():
    game = shooting("fission-cannon")
    assert printed(game.do(SHOT, 7, 9)) == ["LLL/3"] and game["B1"].field == 11
    assert one(game.draw("B1", Marker.TORSO, effect=Effect.FISSION), e.ArmourChecked).face is None
    assert game["B1"].hits(Part.TORSO) == 1


@pytest.mark.parametrize(("face", "markers"), [(7, 0), (8, 2)])
def test_a_harmonic_disruptor_does_double_or_nothing(face, markers):
    game = shooting("harmonic-disruptor")
    events = game.do(SHOT, 3, 4, face, *[game.finds(Marker.SERVOS_1)] * markers)
    assert (printed(events), len(of(events, e.MarkerDrawn))) == (["L/1"], markers)


def test_needles_and_stun_rays_need_a_breach():
    game = struck(damage={Part.TORSO: 2})
    game.draw("B1", Marker.HELMET, effect=Effect.NEEDLER)
    game.draw("B1", Marker.TORSO, heavy=True, effect=Effect.NEEDLER)
    game.draw("B1", Marker.TORSO, effect=Effect.STUN)
    assert (game["B1"].damage, game["B1"].stunned) == ({Part.TORSO: 2, Part.BODY: 1}, True)
    assert one(shooting("stun-ray-rifle", "steel-age-infantry").do(SHOT, 4, 5), e.Stunned)


@pytest.mark.parametrize(
    ("checks", "fate", "disrupted"), [((7,), Fate.DESTROYED, False), ((8, 8, 7), None, True), ((8, 8, 8), None, False)]
)
def test_the_books_flak_stopper_checks_its_armour_up_to_three_times_against_hll(checks, fate, disrupted):
    game = shooting("slug-thrower", "heavy-infantry")
    game.state.change("A1", locks=("B1",))
    assert printed(game.do(SHOT, 5, 6, *checks)) == ["HLL/4"]
    assert (game["B1"].fate, game["B1"].disrupted) == (fate, disrupted)


def test_recovery_regenerates_rallies_heals_and_repairs_the_latest_servo_hit():
    hurt = {Part.BODY: 1, Part.REPAIR: 1, Part.TORSO: 1, Part.HELMET: 2}
    knight = unit("A1", "attack-armour", 0, field=3, damage=hurt, servo_hits=(1, 2), under_fire=True)
    others = unit("A2", "light-infantry", 1, disrupted=True), unit("A3", "attack-armour", 2, field=0)
    game = battle(knight, *others, unit("B1", "attack-armour", 9, under_fire=True), phase=Phase.RECOVERY, dice=(7, 6))
    assert game.decision.options == (Job(Part.TORSO), Job(Part.SERVOS))
    game.do(Repair(Job(Part.SERVOS)), 8)
    knight = game["A1"]
    assert (knight.field, knight.wounded, knight.aps, knight.under_fire) == (4, False, 5, False)
    assert (game["A2"].disrupted, game["A3"].field, game["B1"].under_fire) == (False, 0, True)


def test_damaged_repair_servos_take_one_from_the_roll():
    knight = unit("A1", "attack-armour", 0, damage={Part.REPAIR: 1, Part.TORSO: 1})
    assert battle(knight, unit("B1", "attack-armour", 9), phase=Phase.RECOVERY, dice=(7,))["A1"].hits(Part.TORSO)


def test_an_empty_cup_is_refilled():
    game = struck(markers=tuple(range(99)))
    game.draw("B1", LIGHT[99])
    game.do(LoseWeapon(0))
    game.position.decision = None
    game.position.stack.append(DrawingDamage("B1", 0, 1, Effect.NEEDLER))
    assert one(game.do(None), e.CupRefilled) and len(game.state.cup()) == 99
