"""Characters, robots and vehicles for personal combat, and their markers.

    draw_figure(surface, camera, body, Character(livery, ...) or Machine(kind, livery, ...), alpha=255, altitude=0)
    portrait(figure, pixels)
    machine_look(name, otherwise)      the kind that suits a vehicle or a robot
    shown_radius(camera, body)      the radius as drawn, in inches, for pointing at and ringing a small figure
    draw_chips(surface, camera, body, kinds), chip(kind, pixels)
    draw_objective(surface, camera, at, radius, livery=None)      `radius` is its reach; the livery is its holder's
    draw_zero_g(surface, camera, outline)
    draw_screen(surface, camera, outline, seconds, strength)      smoke

A `Tabletop` shows doors, breaches and weightless areas from its pieces' facts, so make a new one when they change.
For fire, use `art.attacks`, and for blasts and wrecks `art.effects`.
"""

from art.fulton.ground.chips import CHIPS, chip, draw_chips
from art.fulton.ground.markers import draw_objective
from art.fulton.ground.miniature import MACHINES, draw_figure, machine_look, portrait, shown_radius
from art.fulton.ground.spec import POSES, Character, Machine
from art.smoke import draw_screen
from art.terrain.facts import draw_zero_g

__all__ = [
    "CHIPS",
    "MACHINES",
    "POSES",
    "Character",
    "Machine",
    "chip",
    "draw_chips",
    "draw_figure",
    "draw_objective",
    "draw_screen",
    "draw_zero_g",
    "machine_look",
    "portrait",
    "shown_radius",
]
