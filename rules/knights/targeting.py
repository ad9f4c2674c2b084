"""Whether an attack may be made, and its figures ("Saturation and Pinpoint Attacks", "Launchers", "Sensor Attacks").

Nothing here changes a state, and a view serves as well as the true one. `solve` and `solve_scan` ask only whether the
attack is possible from where the units stand; `readiness` asks whether the unit may attack just now.
"""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from geometry.hexes import Hex, steps
from rules.core.messages import Modifier, Refusal, total
from rules.knights.attack_table import column_for, sensor_roll_needed
from rules.knights.battle import Battle, Phase
from rules.knights.choices import Fire, Scan
from rules.knights.refusals import Why, enemy_unit, inability
from rules.knights.signature import hex_in_sight, in_sight, labelled, range_between, screened, signature
from rules.knights.stats import GRENADES, MINIMISSILES, Effect, Warhead, Weapon, WeaponType
from rules.knights.units import Part, Unit

FIRE_APS, SCAN_APS = 2, 1
UNDER_FIRE = 2


class Band(StrEnum):
    CLOSE = "close-range"
    SHORT = "short-range"
    MEDIUM = "medium-range"
    LONG = "long-range"


BANDS = {Band.CLOSE: 5, Band.SHORT: 2, Band.MEDIUM: 0, Band.LONG: -3}


class Solution(Struct, frozen=True, omit_defaults=True):
    """The dice are added to `strength`, and the sum is found in the column that `signature` makes."""

    shot: Fire
    at: Hex
    range: int
    dice: int
    strength: tuple[Modifier, ...]
    signature: tuple[Modifier, ...]
    """For a launcher, the terrain's blast column."""
    pinpoint: bool = False
    effect: Effect = Effect.PLAIN
    warhead: Warhead | None = None
    astray: Effect | None = None
    """The smoke or EMP that will send the round off course."""
    cost: int = 0
    automatic: bool = False

    @property
    def column(self) -> int:
        return column_for(total(self.signature))


class ScanSolution(Struct, frozen=True, omit_defaults=True):
    scan: Scan
    dice: int
    sensors: int
    signature: tuple[Modifier, ...]
    bonus: tuple[Modifier, ...]
    cost: int = 0

    @property
    def needed(self) -> int:
        """On the dice and the bonus together."""
        return sensor_roll_needed(self.sensors, total(self.signature))


def band_of(weapon: Weapon, distance: int) -> Band | None:
    return next((band for band, limit in zip(Band, (0, *weapon.ranges), strict=True) if distance <= limit), None)


def readiness(battle: Battle, unit: Unit, aps: int) -> Refusal | None:
    """Why a unit cannot take an action of so many APs in this fire phase ("Turn Sequence")."""
    if refusal := inability(unit):
        return refusal
    if battle.phase is Phase.TERMINAL_FIRE:
        if unit.attack_mode or unit.took_terminal_shot:
            return Refusal(Why.IN_ATTACK_MODE if unit.attack_mode else Why.ALREADY_ATTACKED)
    elif unit.cost(aps) > unit.aps - unit.spent:
        return Refusal(Why.TOO_FEW_APS, unit.cost(aps), max(unit.aps - unit.spent, 0))
    return None


def weapon_fault(battle: Battle, unit: Unit, index: int, automatic: bool = False) -> Why | None:
    if not 0 <= index < len(unit.card.weapons):
        return Why.NO_SUCH_WEAPON
    weapon = unit.card.weapons[index]
    if unit.weapon_hits(index):
        return Why.WEAPON_DAMAGED
    if unit.towed(index) and not unit.riding:
        return Why.WEAPON_LEFT_BEHIND
    if not automatic and any(program.weapon == index for program in unit.programs):
        return Why.WEAPON_ON_PROGRAM
    if weapon.type is WeaponType.CLOSE and weapon.thrown is None and not battle.close_combat:
        return Why.CLOSE_COMBAT_ONLY
    return None


def targets(battle: Battle, unit: Unit) -> list[Unit]:
    """The enemies that it can see or, in close combat, that share its hex."""
    if battle.close_combat:
        return [other for other in battle.standing_in(battle.close_combat) if other.side != unit.side]
    field = battle.field
    return [other for other in battle.enemies(unit) if in_sight(field, unit, other)]


def shots(battle: Battle, unit: Unit) -> Iterator[Fire]:
    """All that `solve` accepts, apart from those at a hex."""
    seen = [(target.id, range_between(unit, target)) for target in targets(battle, unit)]
    for index, weapon in enumerate(unit.card.weapons):
        if seen and not weapon_fault(battle, unit, index):
            launcher = weapon.type is WeaponType.LAUNCHER
            for warhead in [load.warhead.id for load in unit.ammunition(index)] if launcher else [""]:
                yield from (Fire(unit.id, index, id, warhead) for id, distance in seen if distance <= weapon.ranges[2])


def scans(battle: Battle, unit: Unit) -> Iterator[Scan]:
    """All that `solve_scan` accepts."""
    if unit.free_sensors and unit.can_lock:
        yield from (Scan(unit.id, target.id) for target in targets(battle, unit) if target.id not in unit.locks)


def solve(battle: Battle, shot: Fire, automatic: bool = False) -> Solution:
    """Raises a Refusal. An `automatic` shot is the computer's."""
    unit = battle[shot.unit]
    if fault := weapon_fault(battle, unit, shot.weapon, automatic):
        raise Refusal(fault)
    weapon, warhead = unit.card.weapons[shot.weapon], _warhead(unit, shot)
    target = _hex_or_target(battle, unit, shot, warhead)
    at, distance = (
        (target.hex, range_between(unit, target))
        if isinstance(target, Unit)
        else (target, steps(unit.hex, target) or int(unit.high))
    )
    if not (band := band_of(weapon, distance)):
        raise Refusal(Why.OUT_OF_RANGE, distance, weapon.ranges[2])
    pinpoint, harried = shot.target in unit.locks, ("under-fire", -UNDER_FIRE * unit.under_fire)
    cost = 0 if automatic else _cost(battle, unit, FIRE_APS)
    if warhead:
        close = Band.CLOSE.value, BANDS[Band.CLOSE] if battle.close_combat else 0
        strength = Modifier("blast", warhead.strength), *labelled(close, harried)
        terrain = battle.field[at]
        aloft = isinstance(target, Unit) and target.high
        column = Modifier("high-altitude", 0) if aloft else Modifier(terrain.cover.value, terrain.blast)
        astray = _astray(battle, weapon, unit.hex, at, aloft or unit.high)
        return Solution(shot, at, distance, 2, strength, (column,), pinpoint, warhead.effect, warhead, astray, cost)
    assert isinstance(target, Unit)
    strength = (
        Modifier("weapon", _weapon_strength(battle, unit, weapon)),
        *labelled(*_sensors(unit, automatic), (band.value, BANDS[band]), harried),
    )
    unshielded = weapon.effect is Effect.VISIBLE_LIGHT
    seen = signature(battle, replace(target, field=0) if unshielded else target, unit.hex, unit.high)
    dice = _dice(battle)
    return Solution(shot, at, distance, dice, strength, seen, pinpoint, weapon.effect, cost=cost, automatic=automatic)


def solve_scan(battle: Battle, scan: Scan) -> ScanSolution:
    """Raises a Refusal."""
    unit = battle[scan.unit]
    if not (unit.free_sensors and unit.can_lock):
        raise Refusal(Why.NO_SENSORS)
    target = _target(battle, unit, scan.target)
    if target.id in unit.locks:
        raise Refusal(Why.ALREADY_LOCKED)
    seen = signature(battle, target, unit.hex, unit.high)
    bonus = labelled(("target-under-fire", UNDER_FIRE * target.under_fire))
    return ScanSolution(scan, _dice(battle), unit.free_sensors, seen, bonus, _cost(battle, unit, SCAN_APS))


def _dice(battle: Battle) -> int:
    return 1 if battle.phase is Phase.TERMINAL_FIRE else 2


def _cost(battle: Battle, unit: Unit, aps: int) -> int:
    """Terminal fire is free, and close combat is paid for by the round."""
    return unit.cost(aps) if battle.phase is Phase.INITIAL_FIRE else 0


def _warhead(unit: Unit, shot: Fire) -> Warhead | None:
    if unit.card.weapons[shot.weapon].type is not WeaponType.LAUNCHER and not shot.warhead:
        return None
    for load in unit.ammunition(shot.weapon):
        if load.warhead.id == shot.warhead:
            return load.warhead
    raise Refusal(Why.NO_AMMUNITION)


def _target(battle: Battle, unit: Unit, id: str) -> Unit:
    target = enemy_unit(battle, unit, id)
    if battle.close_combat and range_between(unit, target):
        raise Refusal(Why.SAME_HEX_ONLY)
    if not in_sight(battle.field, unit, target):
        raise Refusal(Why.NO_SIGHT)
    return target


def _hex_or_target(battle: Battle, unit: Unit, shot: Fire, warhead: Warhead | None) -> Unit | Hex:
    if shot.at is None:
        return _target(battle, unit, shot.target)
    if shot.target or not warhead:
        raise Refusal(Why.NEEDS_A_UNIT)
    if battle.close_combat:
        raise Refusal(Why.SAME_HEX_ONLY)
    if shot.at not in battle.field:
        raise Refusal(Why.OFF_MAP)
    if battle.standing_in(shot.at) and not warhead.harmless:
        raise Refusal(Why.HEX_NOT_EMPTY)
    if not hex_in_sight(battle.field, unit, shot.at):
        raise Refusal(Why.NO_SIGHT)
    return shot.at


def _astray(battle: Battle, launcher: Weapon, start: Hex, end: Hex, aloft: bool) -> Effect | None:
    """A cloud that a round only flies into does not turn it aside, so the last hex is left out."""
    if launcher.id == GRENADES and screened(battle, Effect.SMOKE, start, end, into=False, aloft=aloft):
        return Effect.SMOKE
    if launcher.id != MINIMISSILES and screened(battle, Effect.EMP, start, end, into=False, aloft=aloft):
        return Effect.EMP
    return None


def _weapon_strength(battle: Battle, unit: Unit, weapon: Weapon) -> int:
    if weapon.thrown is not None and not battle.close_combat:
        return weapon.thrown
    return weapon.strength + unit.aps * weapon.by_aps


def _sensors(unit: Unit, automatic: bool) -> list[tuple[str, int]]:
    """While a program runs, the computer has the secondary sensors and the knight the primary ("Computer")."""
    primary = 0 if automatic else unit.primary
    secondary = unit.secondary if automatic or not unit.programs else 0
    if unit.hits(Part.SENSORS_SCRAMBLED):
        return [("scrambled-sensors", -primary - secondary)]
    return [("primary-sensors", primary), ("secondary-sensors", secondary)]
