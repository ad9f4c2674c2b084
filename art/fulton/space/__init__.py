"""Ships, their markers and their fire. Places are table inches, and a ship's radius is `SHIP_RADIUS` hex widths.

    draw_ship(surface, camera, body, Ship(hull, livery, ...), alpha=255, thrust=0, seconds=0)
    portrait(ship, pixels)
    hull_for(ship_class, name, tons, thrust)      the one of `HULLS` that suits a design
    shown_radius(camera, body)      the radius as drawn, in inches, for pointing at and ringing a small ship
    draw_blip(surface, camera, body, livery, seconds=0)
    draw_vector(surface, camera, past, present, future, radius, livery, strength=1)
    draw_missiles(surface, camera, body, livery, count=1)
    draw_sand(surface, camera, body, clouds=1, seconds=0)
    draw_fire(surface, camera, weapon, start, end, progress, hit, seed)      one of `WEAPONS`
    draw_burst(surface, camera, at, radius, progress, seed)

The table itself draws the "space" mat, and each world with its gravity.
"""

from art.fulton.space.fire import WEAPONS, draw_burst, draw_fire
from art.fulton.space.hulls import HULLS, hull_for
from art.fulton.space.markers import draw_blip, draw_missiles, draw_sand, draw_vector
from art.fulton.space.ships import SHIP_RADIUS, Ship, draw_ship, portrait, shown_radius

__all__ = [
    "HULLS",
    "SHIP_RADIUS",
    "WEAPONS",
    "Ship",
    "draw_blip",
    "draw_burst",
    "draw_fire",
    "draw_missiles",
    "draw_sand",
    "draw_ship",
    "draw_vector",
    "hull_for",
    "portrait",
    "shown_radius",
]
