"""What each kind of weapon can get through ("Special Weapon Effects")."""

from typing import NamedTuple

from rules.knights.attack_table import Result
from rules.knights.stats import Effect
from rules.knights.units import ARMOUR, Part, Unit

SOFT_ARMOUR = 9
"""This value or a worse one keeps out neither gas nor a stun ray."""
HARMONIC_ROLL = 8

PASS_FIELDS = Effect.GRAVITY, Effect.HARMONIC, Effect.VISIBLE_LIGHT
NEED_AN_OPENING = Effect.NEEDLER, Effect.GAS, Effect.STUN
FOR_THE_LIVING = Effect.BLACK_RAY, *NEED_AN_OPENING


class Harm(NamedTuple):
    """Hits on a force field, or markers for a target that has none in the way."""

    field_hits: int = 0
    heavy: int = 0
    light: int = 0


def openings(unit: Unit, effect: Effect) -> list[Part]:
    """The sections through which needles, gas or a stun ray reach whoever is inside."""
    armour = unit.card.profile.armour
    exposed = not armour or (armour >= SOFT_ARMOUR and effect is not Effect.NEEDLER)
    return list(ARMOUR) if exposed else unit.breaches


def immune(unit: Unit, effect: Effect) -> bool:
    if effect not in FOR_THE_LIVING:
        return False
    return unit.card.robotic or unit.field > 0 or (effect in NEED_AN_OPENING and not openings(unit, effect))


def shielded(unit: Unit, effect: Effect) -> bool:
    return unit.field > 0 and effect not in PASS_FIELDS


def harm(unit: Unit, effect: Effect, result: Result) -> Harm:
    """Before system markers, the overflow from a field, and the dice of black rays and disruptors."""
    if immune(unit, effect) or effect is Effect.BLACK_RAY:
        return Harm()
    if shielded(unit, effect):
        return Harm(result.hits // 2 if effect is Effect.FISSION else result.hits)
    return Harm(0, result.heavy, result.light)
