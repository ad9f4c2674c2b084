"""How each ship looks, and where it is drawn."""

from collections import defaultdict

from msgspec.structs import replace

from art.fulton import space as art
from art.livery import LIVERIES
from art.overlays import Marker
from geometry.body import Body
from geometry.hexes import Hex
from geometry.plane import advance, bearing_to
from rules.fulton.space.battle import Battle
from rules.fulton.space.ships import Fate, Part, Ship

HULKS = Fate.CRIPPLED, Fate.UNMANNED
LOSSES = *HULKS, Fate.EXPLODED, Fate.CRASHED, Fate.WRECKED_IN_HOLD
_CONDITIONS = {Fate.LEFT: "Left the map", Fate.WRECKED_IN_HOLD: "Wrecked in the hold"}
_FAN = 0.42
"""How far from its centre the ships that share a hex stand, in hex widths."""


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


def as_drawn(marker: Marker, body: Body) -> Body:
    """From far away, a ship is drawn larger than its hex."""
    return replace(body, radius=art.shown_radius(marker.camera, body))
