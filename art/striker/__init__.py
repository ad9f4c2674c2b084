"""The fire teams of Striker II, and their markers. A body's `radius` is half the side of its square base.

    draw_team(surface, camera, body, Team(livery, ...), alpha=255, flight="")
    draw_unspotted(surface, camera, body, livery, alpha=255)
    portrait(team, pixels)
    shown_radius(camera, body)      half the side as drawn, in inches, for pointing at and ringing a small team
    draw_chips(surface, camera, body, kinds), chip(kind, pixels)
    draw_screen(surface, camera, outline, seconds, strength)      smoke

`flight` is one of `FLIGHTS`. For fire, use `art.attacks`.
"""

from art.smoke import draw_screen
from art.striker.chips import CHIPS, chip, draw_chips
from art.striker.miniature import FLIGHTS, draw_team, draw_unspotted, portrait, shown_radius
from art.striker.spec import LEADERS, Team

__all__ = [
    "CHIPS",
    "FLIGHTS",
    "LEADERS",
    "Team",
    "chip",
    "draw_chips",
    "draw_screen",
    "draw_team",
    "draw_unspotted",
    "portrait",
    "shown_radius",
]
