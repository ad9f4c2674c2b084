"""How each ship looks, and where it is drawn."""

import math
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from art.fulton import space as art
from art.livery import LIVERIES
from art.overlays import Marker
from geometry.body import Body
from geometry.hexes import Hex
from geometry.plane import Point, advance, bearing_to
from rules.fulton.space.battle import Battle
from rules.fulton.space.ships import Fate, Part, Ship

HULKS = Fate.CRIPPLED, Fate.UNMANNED
LOSSES = *HULKS, Fate.EXPLODED, Fate.CRASHED, Fate.WRECKED_IN_HOLD
_CONDITIONS = {Fate.LEFT: "Left the map", Fate.WRECKED_IN_HOLD: "Wrecked in the hold"}
_FAN = 0.42
"""How far from its centre the ships that share a hex stand, in hex widths."""
_ELBOW_ROOM, _JOSTLES = 1.9, 24
"""The least distance between ships that are drawn larger than life, in their radii, and the passes made to find it."""


def health(ship: Ship) -> float:
    """The share that is left of its power, thrust, computer, hull points and turrets."""
    design = ship.design
    shares = [float(ship.powered), ship.computer / design.computer]
    shares += [ship.thrust / design.manoeuvre] if design.manoeuvre else []
    shares += [max(ship.hull, 0) / design.hull_points] if design.hull_points else [float(not ship.hits(Part.CABIN))]
    shares += [sum(not mount.hits for mount in ship.mounts) / len(ship.mounts)] if ship.mounts else []
    return sum(shares) / len(shares)


def condition(ship: Ship) -> str:
    if ship.fate:
        return _CONDITIONS.get(ship.fate, ship.fate.title())
    hurt = any(ship.damage.values()) or any(mount.hits for mount in ship.mounts) or ship.hold_damage
    return "Damaged" if hurt else "Unharmed"


def figure(ship: Ship) -> art.Ship:
    design = ship.design
    hull = art.hull_for(design.kind.value, design.name, design.tons, design.manoeuvre)
    turrets = tuple(turret[0].value for turret in design.turrets)
    return art.Ship(hull, LIVERIES[ship.side], turrets, 1 - health(ship), ship.fate in HULKS)


def alone(battle: Battle, ship: Ship, hex: Hex | None = None) -> Body:
    """In the middle of a hex, and pointing the way that it is going."""
    grid = battle.grid
    start, end = (ship.at, ship.future) if ship.speed else (ship.past, ship.at)
    facing = bearing_to(grid.centre(start), grid.centre(end)) if start != end else 0.0
    return Body(ship.id, grid.centre(hex or ship.at), art.SHIP_RADIUS * grid.width, grid.width / 4, facing)


def standing(battle: Battle) -> dict[str, Body]:
    sharing = defaultdict[Hex, list[Body]](list)
    for ship in battle.ships.values():
        if ship.flying:
            sharing[ship.at].append(alone(battle, ship))
    fan = _FAN * battle.grid.width
    return {
        body.id: replace(body, at=advance(body.at, 90 + 360 * n / len(bodies), fan * (len(bodies) > 1)))
        for bodies in sharing.values()
        for n, body in enumerate(bodies)
    }


def spread_out(marker: Marker, places: Mapping[str, Body]) -> dict[str, Body]:
    """Ships that are drawn larger than their hexes stand aside for each other, so that each can be seen and clicked."""
    bodies = list(places.values())
    if not bodies or (radius := as_drawn(marker, bodies[0]).radius) <= bodies[0].radius:
        return dict(places)
    spots = _jostled(tuple(body.at for body in bodies), _ELBOW_ROOM * radius)
    return {body.id: replace(body, at=at) for body, at in zip(bodies, spots, strict=True)}


@lru_cache(maxsize=8)
def _jostled(start: tuple[Point, ...], gap: float) -> tuple[Point, ...]:
    spots = list(start)
    for _ in range(_JOSTLES):
        for a, b in combinations(range(len(spots)), 2):
            if (short := gap - math.dist(spots[a], spots[b])) > 0:
                away = bearing_to(spots[a], spots[b])
                spots[a], spots[b] = advance(spots[a], away, -short / 2), advance(spots[b], away, short / 2)
    return tuple(spots)


def as_drawn(marker: Marker, body: Body) -> Body:
    """From far away, a ship is drawn larger than its hex."""
    return replace(body, radius=art.shown_radius(marker.camera, body))
