"""A screen of smoke over any piece of ground. The same arguments always draw the same frame."""

import cmath
import math
from collections.abc import Sequence
from random import Random

import pygame
import shapely

from art.camera import Camera
from art.particles import puff, wash
from geometry.plane import Point

_SHADES = (226, 226, 228), (176, 178, 184)
_MOST_PUFFS = 60


def draw_screen(
    surface: pygame.Surface, camera: Camera, outline: Sequence[Point], seconds: float = 0.0, strength: float = 1.0
) -> None:
    """Thin enough for figures to show through. A line marks exactly what it covers."""
    corners = camera.all_to_screen(outline).tolist()
    shape, clip = shapely.Polygon(corners), surface.get_clip()
    if shape.area < 1 or strength <= 0 or not shape.intersects(shapely.box(*clip.topleft, *clip.bottomright)):
        return
    wash(surface, [complex(*at) for at in corners], _SHADES[0], 0.16 * min(strength, 1))
    left, top, right, bottom = shape.bounds
    step = max(shape.area / shape.length * 1.0, math.sqrt((right - left) * (bottom - top) / _MOST_PUFFS))
    columns, rows = (max(round(extent / step + 0.01), 1) for extent in (right - left, bottom - top))
    scatter = Random(columns * 31 + rows)
    for index in range(columns * rows):
        x, y = (
            left + (index % columns + 0.5) * (right - left) / columns,
            top + (index // columns + 0.5) * (bottom - top) / rows,
        )
        sway, size = cmath.rect(step * 0.22, seconds + scatter.uniform(0, 7)), step * scatter.uniform(0.8, 1.35)
        if shapely.contains_xy(shape, x, y):
            at, size = complex(x, y) + sway, min(size * 1.2, shape.exterior.distance(shapely.Point(x, y)) + step * 0.6)
            puff(surface, at + size * (0.14 + 0.14j), size, _SHADES[1], 0.45 * strength, index + 1)
            puff(surface, at, size * 0.9, _SHADES[0], 0.62 * strength, index)
    pygame.draw.aalines(surface, _SHADES[0], True, corners)
