"""Who is caught by a warhead, and how hard ("Launchers")."""

from msgspec import Struct

from geometry.hexes import Hex, crossed_on_each_side, steps
from rules.core.messages import Modifier
from rules.knights.battle import Battle
from rules.knights.sight import sees
from rules.knights.signature import labelled
from rules.knights.stats import Warhead
from rules.knights.units import Task, Unit

FALL_OFF = 2
CIWS_REACH = 1


class Blow(Struct, frozen=True):
    """A secondary attack: two dice and `strength`, as saturation fire, in the column of `shelter`."""

    target: str
    strength: tuple[Modifier, ...]
    shelter: Modifier


def blow(battle: Battle, centre: Hex, warhead: Warhead, unit: Unit) -> Blow:
    """The best terrain from the centre to the target shelters it. Along an edge, the poorer side counts."""
    field = battle.field
    sides = (field.best_shelter((unit.hex, centre, *line)) for line in crossed_on_each_side(centre, unit.hex))
    terrain = min(sides, key=lambda terrain: terrain.blast)
    strength = Modifier("blast", warhead.strength), *labelled(("fall-off", -FALL_OFF * steps(centre, unit.hex)))
    shelter = Modifier("high-altitude", 0) if unit.high else Modifier(terrain.cover.value, terrain.blast)
    return Blow(unit.id, strength, shelter)


def secondary_blows(battle: Battle, centre: Hex, warhead: Warhead, primary: str = "") -> list[Blow]:
    """On friend and foe alike. A blast at high altitude reaches only those up there, and one below never does."""
    if warhead.piercing or warhead.harmless:
        return []
    aloft = bool(primary) and battle[primary].high
    return [
        blow(battle, centre, warhead, unit)
        for unit in battle.active()
        if unit.id != primary and unit.high == aloft and steps(centre, unit.hex) <= warhead.radius
        if aloft or sees(battle.field, centre, unit.hex)
    ]


def interceptors(battle: Battle, launcher: Unit, at: Hex) -> list[Unit]:
    """A unit for each antimissile program that gets a shot at a round aimed there ("Computer")."""
    return [
        unit
        for unit in battle.enemies(launcher)
        for program in unit.programs
        if program.task is Task.CIWS and steps(unit.hex, at) <= CIWS_REACH
    ]
