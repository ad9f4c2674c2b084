"""What a unit is worth, and the share of it that an attack can be expected to take away."""

from functools import lru_cache
from typing import NamedTuple

from rules.knights.attack_table import PINPOINT, column_for, sensor_roll_needed
from rules.knights.battle import Battle
from rules.knights.cards import Card
from rules.knights.odds import reaching, row_chances, toll
from rules.knights.signature import armour_signature
from rules.knights.stats import Effect, Nature, Profile, WeaponType
from rules.knights.targeting import BANDS, FIRE_APS, Band
from rules.knights.units import ARMOUR, DAMAGED, DESTROYED, Part, Unit

FIELD_HIT, LIGHT, HEAVY, STUNNED = 0.025, 0.04, 0.08, 0.2
"""Shares of a unit with a record sheet."""
DISRUPTED = 0.4
"""The share of a flak stopper."""
PRIZE = 3.0
"""How much more a unit counts for when the battle turns on it."""
LOCKED = 0.75
"""The share of its shots that are pinpoint, for a unit that is sure of its sensor attacks."""


class Quarry(NamedTuple):
    """All about a target that alters what a result does to it."""

    flak_stopper: bool
    robotic: bool
    armour: int
    field: int
    breaches: int
    wounded: bool
    disrupted: bool

    @classmethod
    def of(cls, unit: Unit) -> "Quarry":
        field, breaches = min(unit.field, PINPOINT[-1].hits), len(unit.breaches) if unit.damage else 0
        card = unit.card
        return cls(unit.flak_stopper, card.robotic, card.profile.armour, field, breaches, unit.wounded, unit.disrupted)

    def stand_in(self) -> Unit:
        profile = Profile("", "", Nature.FLAK_STOPPER if self.flak_stopper else Nature.SUIT, 0, armour=self.armour)
        damage = dict.fromkeys(ARMOUR[: self.breaches], DESTROYED) | {Part.BODY: DAMAGED * self.wounded}
        card = Card("", profile, robotic=self.robotic)
        return Unit("", 0, card, field=self.field, damage=damage, disrupted=self.disrupted)


@lru_cache(maxsize=65536)
def share(quarry: Quarry, effect: Effect, dice: int, strength: int, column: int, pinpoint: bool, fused: bool) -> float:
    """Of the target, by the exact odds of one attack. A `fused` round can be a dud."""
    expected = toll(quarry.stand_in(), effect, row_chances(dice, strength, column, fused), pinpoint)
    if quarry.flak_stopper:
        return expected.destroyed + DISRUPTED * expected.disrupted
    markers = LIGHT * expected.light + HEAVY * expected.heavy
    if effect in (Effect.STUN, Effect.GAS, Effect.NEEDLER):
        markers *= quarry.breaches / len(ARMOUR)
    return FIELD_HIT * expected.field_hits + markers + expected.destroyed + STUNNED * expected.disrupted


class Gun(NamedTuple):
    """A weapon or a kind of round, with the sensors counted in where they help."""

    strength: int
    ranges: tuple[int, int, int]
    effect: Effect
    launched: bool = False
    radius: int = 0


class Arms(NamedTuple):
    guns: frozenset[Gun]
    shots: int
    sensors: int

    @classmethod
    def of(cls, unit: Unit) -> "Arms":
        """What the knight can fire himself."""
        sensors = -unit.free_sensors if unit.hits(Part.SENSORS_SCRAMBLED) else unit.free_sensors
        busy, guns = {program.weapon for program in unit.programs}, set()
        for index, weapon in enumerate(unit.card.weapons):
            if unit.weapon_hits(index) or index in busy or (unit.parked and unit.towed(index)):
                continue
            if weapon.type is WeaponType.LAUNCHER:
                heads = (load.warhead for load in unit.ammunition(index) if not load.warhead.harmless)
                guns |= {Gun(head.strength, weapon.ranges, head.effect, True, head.radius) for head in heads}
            else:
                guns.add(Gun(weapon.strength + unit.aps * weapon.by_aps + sensors, weapon.ranges, weapon.effect))
        return cls(frozenset(guns), max(unit.aps // unit.cost(FIRE_APS), 0), unit.free_sensors)


class Duel:
    """What one armament does to one kind of target. `blast` is None where a launched round would not arrive."""

    def __init__(self, arms: Arms, quarry: Quarry) -> None:
        self.arms, self.quarry = arms, quarry
        self.reach = max((gun.ranges[2] for gun in arms.guns), default=-1)
        self._turns: dict[tuple[int, int, int | None], tuple[float, float]] = {}

    def shot(self, distance: int, signature: int, blast: int | None, dice: int = 2, pinpoint: bool = False) -> float:
        """With the best weapon."""
        best, column = 0.0, column_for(signature)
        for strength, (short, medium, long), effect, launched, radius in self.arms.guns:
            if distance > long:
                continue
            if not launched:
                band = (Band.LONG, Band.MEDIUM, Band.SHORT)[(distance <= medium) + (distance <= short)]
                strength += BANDS[band if distance else Band.CLOSE]
                best = max(best, share(self.quarry, effect, dice, strength, column, pinpoint, False))
            elif blast is not None and distance > radius:
                best = max(best, share(self.quarry, effect, 2, strength, blast, pinpoint, True))
        return best

    def turn(self, distance: int, signature: int, blast: int | None) -> tuple[float, float]:
        """A turn in attack mode, with such lock-ons as can be hoped for; and the one shot of movement mode."""
        key = distance, signature, blast
        if (known := self._turns.get(key)) is None:
            sensors, plain = self.arms.sensors, self.shot(*key)
            locked = LOCKED * reaching(2, sensor_roll_needed(sensors, signature)) if sensors else 0.0
            volley = self.arms.shots * (plain + locked * (self.shot(*key, pinpoint=True) - plain))
            terminal = self.shot(*key, dice=1)
            known = self._turns[key] = max(volley, terminal), terminal
        return known


duel = lru_cache(maxsize=4096)(Duel)


def own_signature(unit: Unit) -> int:
    """Wherever it is."""
    return armour_signature(unit).value + (unit.card.profile.field_signature if unit.field else 0)


def worth(battle: Battle, unit: Unit) -> float:
    """On a scale where light infantry is about 2 and battle armour about 10."""
    profile = unit.card.profile
    if unit.flak_stopper:
        strongest = max((weapon.strength for weapon in unit.card.weapons), default=0)
        points = 0.5 + strongest**2 * profile.aps / 90
    else:
        points = 2 + profile.aps + profile.field / 3
    return points * PRIZE if unit.vital and not _all_vital(battle, unit) else points


def _all_vital(battle: Battle, unit: Unit) -> bool:
    """A lone unit is not counted so: its side stands or falls with it."""
    force = [other for other in battle.units.values() if other.side == unit.side]
    return len(force) > 1 and all(other.vital for other in force)
