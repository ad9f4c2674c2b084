"""Vectors and gravity (2.6), as questions that a screen or a computer player can ask of a view."""

from typing import NamedTuple

from geometry.hexes import DIRECTIONS, Hex, around, crossed, offset, steps
from rules.fulton.space.battle import Battle
from rules.fulton.space.ships import Fate, Ship, Vector


def pull_at(worlds: frozenset[Hex], hex: Hex) -> Vector:
    """A hex towards each world that is next to this one. Beside a world of several hexes, they add to one step."""
    towards = [] if hex in worlds else [step for step in DIRECTIONS if hex.shifted(*step) in worlds]
    east, north = sum(step[0] for step in towards), sum(step[1] for step in towards)
    return heading_for(hex, hex.shifted(east, north), 1) if east or north else (0, 0)


def gravity(worlds: frozenset[Hex], start: Hex, end: Hex) -> Vector:
    """What a move adds to the next one. The hex that it starts from pulled when the ship entered it."""
    if all(steps(start, world) > steps(start, end) + 1 for world in worlds):
        return 0, 0
    stretches = [*(crossed(start, end) if start != end else ()), (end,)]
    # A line along an edge is pulled once, by whichever of the two hexes pulls.
    pulls = [max((pull_at(worlds, hex) for hex in stretch), key=any) for stretch in stretches]
    return sum(pull[0] for pull in pulls), sum(pull[1] for pull in pulls)


def hazard(battle: Battle, hex: Hex) -> Fate | None:
    """What becomes of a ship that ends a move here."""
    return Fate.CRASHED if hex in battle.worlds else None if hex in battle.grid else Fate.LEFT


class Course(NamedTuple):
    """A place for the future marker."""

    future: Hex
    thrust: int
    pull: Vector
    """What gravity will add on the way there."""
    then: Hex
    """Where the future marker will go next, before any thrust."""
    hazard: Fate | None


def course(battle: Battle, at: Hex, future: Hex, thrust: int = 0) -> Course:
    pull = gravity(battle.worlds, at, future)
    return Course(future, thrust, pull, future.shifted(*offset(at, future)).shifted(*pull), hazard(battle, future))


def courses(battle: Battle, ship: Ship) -> list[Course]:
    """All that are open to a ship, the cheapest first. The first is to coast."""
    options = around(ship.future, 0 if ship.steered else ship.thrust)
    found = (course(battle, ship.at, future, steps(ship.future, future)) for future in options)
    return sorted(found, key=lambda one: one.thrust)


def projected(battle: Battle, ship: Ship, turns: int, future: Hex | None = None) -> list[Course]:
    """Its next moves if it coasts from now on, or from `future`. They stop at a crash or the map's edge."""
    future = future or ship.future
    path = [course(battle, ship.at, future, steps(ship.future, future))]
    while len(path) < turns and not path[-1].hazard:
        path.append(course(battle, path[-1].future, path[-1].then))
    return path


def heading_for(start: Hex, end: Hex, speed: int) -> Vector:
    """So many hexes in whichever of the six directions leads most nearly from one hex to another."""
    east, north = offset(start, end)
    best = max(DIRECTIONS, key=lambda step: step[0] * (2 * east + north) + step[1] * (east + 2 * north))
    return best[0] * speed, best[1] * speed
