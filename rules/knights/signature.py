"""How hard a unit is to find: sight between units, and signature ("Signature", "Smoke Warhead", "EMP Warhead")."""

from geometry.hexes import Hex, crossed_on_each_side, steps
from rules.core.messages import Modifier
from rules.knights.battle import Battle
from rules.knights.sight import sees
from rules.knights.stats import Effect
from rules.knights.terrain import Field
from rules.knights.units import Flight, Part, Unit

FLYING = -2
SCREENS = {Effect.SMOKE: 2, Effect.EMP: 4}


def labelled(*parts: tuple[str, int]) -> tuple[Modifier, ...]:
    """Without those that add nothing."""
    return tuple(Modifier(label, value) for label, value in parts if value)


def in_sight(field: Field, a: Unit, b: Unit) -> bool:
    return a.high or b.high or sees(field, a.hex, b.hex, frozenset(a.sees_through + b.sees_through))


def hex_in_sight(field: Field, unit: Unit, hex: Hex) -> bool:
    return unit.high or sees(field, unit.hex, hex, frozenset(unit.sees_through))


def range_between(a: Unit, b: Unit) -> int:
    """Straight up to high altitude counts as one hex."""
    return steps(a.hex, b.hex) or int(a.high or b.high)


def screened(battle: Battle, effect: Effect, start: Hex, end: Hex, *, into: bool = True, aloft: bool = False) -> bool:
    """Whether a line runs out of, through or into such a cloud. Along an edge it must be on both sides.

    It passes under a cloud at high altitude, unless one of its ends is `aloft`.
    """
    clouds = [cloud for cloud in battle.clouds if cloud.effect is effect and (aloft or not cloud.high)]
    if not clouds:
        return False
    ends = (start, end) if into else (start,)
    return all(
        any(cloud.covers(hex) for hex in (*ends, *line) for cloud in clouds)
        for line in crossed_on_each_side(start, end)
    )


def armour_signature(unit: Unit) -> Modifier:
    value = unit.card.profile.armour_signature
    if unit.hits(Part.MASKING):
        return Modifier("armour", 0)
    if unit.hits(Part.MASKING_SCRAMBLED):
        return Modifier("scrambled-masking", -value)
    return Modifier("counter" if unit.flak_stopper else "armour", value)


def signature(
    battle: Battle, target: Unit, seen_from: Hex | None = None, from_high: bool = False
) -> tuple[Modifier, ...]:
    """Before it is kept between 0 and 10. Smoke and EMP count only with a place to look from."""
    terrain, armour = battle.field[target.hex], armour_signature(target)
    return labelled(
        ("force-field", target.card.profile.field_signature if target.field else 0),
        (armour.label, armour.value),
        (terrain.cover.value, 0 if target.high else terrain.signature),
        ("flying", 0 if target.flight is Flight.GROUND else FLYING),
        *(
            (effect.value, value)
            for effect, value in SCREENS.items()
            if seen_from and screened(battle, effect, seen_from, target.hex, aloft=from_high or target.high)
        ),
    )
