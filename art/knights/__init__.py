"""The miniatures of Gamma Knights, their markers and their attacks."""

from art.attacks import FAMILIES, draw_attack, family_of
from art.knights.chips import CHIPS, chip, draw_chips
from art.knights.clouds import CLOUDS, draw_cloud
from art.knights.miniature import ALTITUDES, KINDS, draw_field, draw_figure, portrait, prepare_figure
from art.knights.spec import BASE_RADIUS, Figure

__all__ = [
    "ALTITUDES",
    "BASE_RADIUS",
    "CHIPS",
    "CLOUDS",
    "FAMILIES",
    "KINDS",
    "Figure",
    "chip",
    "draw_attack",
    "draw_chips",
    "draw_cloud",
    "draw_field",
    "draw_figure",
    "family_of",
    "portrait",
    "prepare_figure",
]
