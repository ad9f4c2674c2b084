"""Working out a shot: fire combat (3.6), fire at and from vehicles (3.7) and the special attacks (3.16)."""

import numpy as np
from msgspec.structs import replace

from geometry.plane import bearing_to, gap_to_segment, swing, within
from rules.core.messages import Modifier, Refusal, total
from rules.fulton.ground.battle import MINIATURE, Battle, Phase
from rules.fulton.ground.choices import Fire, Mode
from rules.fulton.ground.refusals import Why, actor, afford, enemy, require
from rules.fulton.ground.sight import DARKNESS, Cover, cover_from, roof_over, sees
from rules.fulton.ground.solutions import Aim, Solution, hit_on
from rules.fulton.ground.spotting import scanner
from rules.fulton.ground.stats import SIGHTS, Form, Gear, Gun, Hull, Recoil
from rules.fulton.ground.trials import with_tactics
from rules.fulton.ground.units import Harm, Hit, Pace, Unit
from rules.fulton.skills import Skill
from rules.fulton.tasks import labelled

TO_HIT = 8, 10, 12
TO_BOMB, TO_DOGFIGHT = 10, 8
SNAP_SHOT = {Pace.WALK: -2, Pace.RUN: -4}
SPECIAL = {Mode.PRECISE: -4, Mode.FACE: -4, Mode.WOUND: -2}
OFF_THE_LINE, FACE_RANGE, MOST_SINGLE_SHOTS, MOST_PELLETS = 4.0, 4.0, 3, 12
ACTIONS = "sitting", "cruising", "fleeing", "attacking"
VEHICLE_MOVEMENT = {
    Hull.CAR: (1, -1, -3, 0),
    Hull.ATV: (3, 2, 0, 0),
    Hull.AIR_RAFT: (1, -1, -3, 0),
    Hull.G_CARRIER: (2, 0, -2, 2),
    Hull.SPEEDER: (2, -9, -11, -7),
    Hull.CARGO_JET: (2, -5, -7, -3),
    Hull.INTERCEPTOR: (2, -12, -14, -10),
    Hull.SMALL_WATERCRAFT: (2, 1, -1, 2),
    Hull.LARGE_WATERCRAFT: (7, 6, 4, 6),
    Hull.SPACECRAFT: (4, -11, -13, -9),
    Hull.STARSHIP: (7, -8, -10, -6),
}


def defence_gun(unit: Unit) -> int | None:
    """The weapon in its point defence pod: the first with an auto-fire bonus."""
    fitted = (n for n, gun in enumerate(unit.card.guns) if gun.bands[0].autofire)
    return next(fitted, None) if Gear.POINT_DEFENCE_POD in unit.devices else None


def verify_gun(battle: Battle, unit: Unit, number: int) -> Gun:
    """That the unit may fire it in this phase, at anything."""
    require(not battle.sides[unit.side].broken, Why.BROKEN)
    require(0 <= number < len(unit.card.guns), Why.NO_SUCH_WEAPON)
    gun = unit.card.guns[number]
    require(unit.pace is not Pace.EVADE, Why.EVADING)
    if battle.phase is Phase.RETURN_FIRE:
        require(unit.pace is Pace.STAND or Gear.FIRE_CONTROL in unit.devices or unit.outflown, Why.DID_NOT_STAND)
    made = unit.attacks.count(number) if unit.vehicle else len(unit.attacks)
    require(made < unit.attacks_allowed, Why.ALREADY_ATTACKED)
    require(gun.recoil is not Recoil.HIGH or unit.pace not in SNAP_SHOT, Why.HIGH_RECOIL)
    unpowered = gun.energy and unit.suffers(Harm.ENGINE_JAMMED, Harm.ENGINE_DESTROYED)
    blind = gun.energy and gun.form is Form.STARSHIP and not unit.computer
    require(not (unit.broken(number) or unpowered or blind), Why.WEAPON_OUT)
    require(not unit.guard or number != defence_gun(unit), Why.ON_POINT_DEFENCE)
    require(unit.loaded[number], Why.NO_AMMUNITION, 0, 1)
    return gun


def _rounds(unit: Unit, gun: Gun, fire: Fire) -> tuple[int, bool]:
    """The rounds fired, and whether they make the full burst that earns auto-fire and secondary targets."""
    loaded, most = unit.loaded[fire.gun], min(gun.burst, MOST_SINGLE_SHOTS)
    require(0 <= fire.rounds <= most, Why.BAD_ROUNDS, fire.rounds, most)
    if fire.mode is Mode.SUPPRESS:
        require(loaded >= 2 * gun.burst, Why.NO_AMMUNITION, loaded, 2 * gun.burst)
        return 2 * gun.burst, True
    if fire.mode is Mode.PRECISE:
        return 1, False
    if fire.rounds or loaded < gun.burst:
        rounds = min(fire.rounds or most, loaded)
        return rounds, rounds == gun.burst
    return gun.burst, True


def most_targets(unit: Unit, fire: Fire) -> int:
    gun = unit.card.guns[fire.gun]
    if fire.mode is Mode.SUPPRESS:
        return (gun.targets + 1) // 2
    return gun.targets if fire.mode is Mode.NORMAL and _rounds(unit, gun, fire)[1] else 1


def off_the_line(battle: Battle, unit: Unit, primary: Unit, other: Unit) -> float:
    """Metres from the line between the shooter and the primary target to the edge of another base."""
    at, start, end = (np.array(complex(*one.at)) for one in (other, unit, primary))
    return battle.table.metres(max(float(gap_to_segment(at, start, end)) - other.card.base * MINIATURE / 2, 0.0))


def solve(battle: Battle, side: int, fire: Fire, cover: Cover | None = None) -> Solution:
    """Raises a Refusal if the shot is not allowed. Cover is measured unless it is given."""
    unit = actor(battle, side, fire.unit)
    gun, primary = verify_gun(battle, unit, fire.gun), enemy(battle, side, fire.target)
    afford(battle, side, fire.tactics)
    moving = unit.pace is not Pace.STAND and Gear.FIRE_CONTROL not in unit.devices
    require(not (battle.phase is Phase.RETURN_FIRE and moving) or unit.outflown == primary.id, Why.DID_NOT_STAND)
    rounds, full = _rounds(unit, gun, fire)
    ids, most = (fire.target, *fire.others), most_targets(unit, fire)
    require(len(set(ids)) == len(ids) <= most, Why.TOO_MANY_TARGETS, len(ids), most)
    aims = []
    for n, id in enumerate(ids):
        target = enemy(battle, side, id)
        off = off_the_line(battle, unit, primary, target) if n else 0.0
        require(within(off, OFF_THE_LINE), Why.OFF_THE_LINE, off, OFF_THE_LINE)
        shots = rounds // len(ids) + (n < rounds % len(ids))
        pellets = gun.form is Form.SHOTGUN and fire.mode is not Mode.PRECISE
        aims.append(_aim(battle, unit, gun, target, fire, full, MOST_PELLETS if pellets else shots, cover))
    # Tactics go on whichever roll comes first.
    position = None
    if _dogfights(unit, primary) and unit.matched != primary.id:
        rival = max((pilot.card.skill(Skill.VEHICLE) for pilot in battle.crew(primary)[:1]), default=0)
        position = battle.crew(unit)[0].skilled(Skill.VEHICLE) + labelled(("enemy-pilot", -rival))
        position = with_tactics(position, fire.tactics)
    else:
        aims[0] = replace(aims[0], modifiers=with_tactics(aims[0].modifiers, fire.tactics))
    return Solution(unit.id, fire.gun, fire.mode, tuple(aims), rounds, position)


def _dogfights(unit: Unit, target: Unit) -> bool:
    """Speeds are similar if neither is more than twice the other."""
    speeds = sorted(one.card.chassis.speed for one in (unit, target) if one.card.chassis and one.flying)
    return len(speeds) == 2 and speeds[1] <= 2 * speeds[0]


def _aim(
    battle: Battle, unit: Unit, gun: Gun, target: Unit, fire: Fire, full: bool, most_hits: int, cover: Cover | None
) -> Aim:
    metres, mode = battle.metres(unit, target), fire.mode
    band = next((n for n, band in enumerate(gun.bands) if within(metres, band.metres)), None)
    if band is None:
        raise Refusal(Why.OUT_OF_RANGE, metres, gun.bands[-1].metres)
    require(sees(battle, unit, target), Why.NO_SIGHT)
    require(not target.flying or gun.form not in (Form.BOMB, Form.GRENADE), Why.WRONG_TARGET)
    autofire = gun.bands[band].autofire if full and mode is not Mode.FACE else 0
    _verify_mode(unit, gun, target, mode, metres, autofire)
    cover = cover or cover_from(battle, battle.body(unit), battle.body(target))
    hit = _hit(unit, gun, target, mode, band, roof_over(battle, target.at) if gun.form is Form.BOMB else cover.shelter)
    if gun.form is Form.BOMB:
        require(not fire.spotter, Why.NEEDS_AIMED_RIFLE)
        return Aim(target.id, TO_BOMB, gunner(battle, unit, gun).skilled(Skill.VEHICLE), 1, hit, metres)
    modifiers = (
        *_marksmanship(battle, unit, gun),
        *labelled(("auto-fire", autofire), (f"{mode}-shot", SPECIAL.get(mode, 0))),
        *_assistance(battle, unit, gun, target, fire.spotter),
        *(() if mode is Mode.SUPPRESS else _elusiveness(battle, gun, target, cover)),
        *_vehicle_movement(unit, target),
    )
    return Aim(target.id, TO_HIT[band], modifiers, most_hits, hit, metres, band, cover)


def _aimed_rifle(unit: Unit, gun: Gun) -> bool:
    return unit.pace is Pace.STAND and gun.form is Form.RIFLE and any(sight in unit.gear for sight in SIGHTS)


def _verify_mode(unit: Unit, gun: Gun, target: Unit, mode: Mode, metres: float, autofire: int) -> None:
    if mode is Mode.NORMAL:
        return
    if mode is Mode.SUPPRESS:
        require(not gun.single_shot, Why.WRONG_WEAPON)
        require(not target.vehicle, Why.WRONG_TARGET)
        return
    require(not unit.vehicle and not gun.blast and not gun.heavy, Why.WRONG_WEAPON)
    if mode is Mode.PRECISE:
        require(_aimed_rifle(unit, gun), Why.NEEDS_AIMED_RIFLE)
        return
    require(target.person, Why.WRONG_TARGET)
    if mode is Mode.WOUND:
        require(not autofire, Why.WRONG_WEAPON)
    else:
        nearest = 0.0 if gun.form in (Form.PISTOL, Form.SMG, Form.SHOTGUN) else 1.0
        require(within(nearest, metres) and within(metres, FACE_RANGE), Why.FACE_RANGE, metres, FACE_RANGE)


def face_armour(target: Unit) -> int:
    return max(target.card.armour.face, int(Gear.HELMET in target.gear))


def _hit(unit: Unit, gun: Gun, target: Unit, mode: Mode, band: int, shelter: int) -> Hit:
    worn = target.card.armour
    armour = max(0 if worn.melee_only else worn.value, worn.against_lasers * (gun.skill is Skill.LASERS))
    armour = {Mode.PRECISE: armour // 2, Mode.FACE: face_armour(target)}.get(mode, armour)
    penetration = gun.bands[band].penetration // (2 if gun.energy and unit.suffers(Harm.ENGINE_IMPEDED) else 1)
    shift = (gun.explosive or gun.energy) - (mode is Mode.WOUND)
    return replace(
        hit_on(target, penetration, armour=armour, shelter=shelter * gun.heavy, shift=shift), majors=gun.majors
    )


def _skills_for(gun: Gun) -> dict[Skill | None, int]:
    """Each that serves for it, with the levels that are taken off (1.4.1 and 1.4.2)."""
    others: dict[Skill | None, int] = {}
    if gun.skill is Skill.GUNNERY:
        others = {Skill.ENERGY_ARTILLERY: 1}
    elif gun.skill is Skill.ENERGY_ARTILLERY:
        others = {Skill.GUNNERY: 1}
    elif gun.missile:
        others = {Skill.FIELD_ARTILLERY: 0, Skill.GUNNERY: 1}
    elif gun.id == "autorifle":
        others = {Skill.MACHINEGUN: 0}
    return {gun.skill: 0} | others


def _gunnery(hand: Unit, gun: Gun) -> tuple[Modifier, ...]:
    return hand.best_of(_skills_for(gun), "" if gun.form is Form.STARSHIP else "dexterity")


def gunner(battle: Battle, unit: Unit, gun: Gun) -> Unit:
    """A vehicle's gun is laid by whoever aboard is best with it, and its bombs are dropped by the pilot."""
    hands = [hand for hand in battle.crew(unit) if hand.ready] if unit.vehicle else [unit]
    return hands[0] if gun.form is Form.BOMB else max(hands, key=lambda hand: total(_gunnery(hand, gun)))


def _marksmanship(battle: Battle, unit: Unit, gun: Gun) -> tuple[Modifier, ...]:
    snap = SNAP_SHOT.get(unit.pace, 0)
    sighted = unit.pace is Pace.STAND and gun.form is not Form.GRENADE and any(sight in unit.gear for sight in SIGHTS)
    return (
        *_gunnery(gunner(battle, unit, gun), gun),
        *labelled(
            ("walking" if unit.pace is Pace.WALK else "running", snap),
            ("targeting-display", 2 * (snap < 0 and Gear.TARGETING_DISPLAY in unit.gear)),
            ("sights", int(sighted)),
            ("ship's-computer", unit.computer * (gun.form is Form.STARSHIP)),
        ),
        *unit.hindrances,
    )


def _assistance(battle: Battle, unit: Unit, gun: Gun, target: Unit, id: str) -> tuple[Modifier, ...]:
    if not id:
        return ()
    require(_aimed_rifle(unit, gun), Why.NEEDS_AIMED_RIFLE)
    spotter = actor(battle, unit.side, id)
    in_touch = not any(one.suffers(Harm.ELECTRONICS_IMPEDED) for one in (unit, spotter))
    require(spotter.id != unit.id and in_touch and sees(battle, spotter, target), Why.NO_SPOTTER)
    help = labelled(
        ("spotter", spotter.card.skill(Skill.FORWARD_OBSERVER)),
        ("spotter's-scanner", scanner(battle, spotter) * (Gear.ELECTRONIC_SIGHT in unit.gear)),
    )
    require(help, Why.NO_SPOTTER)
    return help


def _elusiveness(battle: Battle, gun: Gun, target: Unit, cover: Cover) -> tuple[Modifier, ...]:
    value = cover.value if target.pace in (Pace.STAND, Pace.EVADE) else 0
    gloom = 0 if gun.blast else min(cover.obscurement, DARKNESS * battle.dark)
    return labelled(
        ("target-evading", -2 * (target.pace is Pace.EVADE)),
        ("cover", value),
        ("target's-recon", -target.card.skill(Skill.RECON) * (value < 0 and target.pace is Pace.STAND)),
        ("obscurement" if cover.obscurement else "darkness", gloom),
    )


def action_of(vehicle: Unit, shooter: Unit) -> str:
    """It attacks if its last leg led within 45 degrees of the shooter, and flees if within 45 of straight away."""
    off = abs(swing(vehicle.facing, bearing_to(vehicle.at, shooter.at)))
    return "sitting" if not vehicle.moved else "attacking" if off <= 45 else "fleeing" if off >= 135 else "cruising"


def _vehicle_movement(unit: Unit, target: Unit) -> tuple[Modifier, ...]:
    if not target.card.chassis:
        return ()
    action = action_of(target, unit)
    value = VEHICLE_MOVEMENT[target.card.chassis.hull][ACTIONS.index(action)]
    penalty = max(-value, 0)
    if unit.computer:
        relief = "computer-tracking", penalty
    elif _dogfights(unit, target):
        relief = "matched-vectors", penalty
    else:
        relief = "anti-aircraft-pod", (penalty - penalty // 2) * (Gear.ANTI_AIRCRAFT_POD in unit.devices)
    return labelled((f"target-{action}", value), relief)
