"""How a figure shows that it is in the air."""

from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
import pygame

from art.camera import Camera
from art.particles import distances, spread, wash
from art.sculpt.fields import as_surface
from art.sculpt.relief import saturate
from geometry.body import Body

_WING = 1.0 - 0.44j, 1.16 - 0.44j, 1.38, 1.16 + 0.44j, 1.0 + 0.44j, 1.22


def lift(
    surface: pygame.Surface, camera: Camera, body: Body, altitude: float, wings: int, alpha: int
) -> tuple[Camera, Body]:
    """Draw the shadow and chevrons for an `altitude` of up to 1. Returns the view and the body to draw it by."""
    centre, size = complex(*camera.to_screen(body.at)), body.radius * camera.scale
    fall = size * (0.3 + altitude * 0.85) * (1 + 1j)
    spread(surface, _shade(), centre + fall, size * (1.2 - altitude * 0.2), round(alpha * (0.7 - altitude * 0.15)))
    _draw_wings(surface, centre, size * (1 + altitude * 0.14), wings, alpha / 255)
    # The larger figure is the same sculpt, seen from closer.
    zoom = 1 + round(altitude * 7) / 50
    x, y = (middle + (at - middle) / zoom for at, middle in zip(body.at, camera.centre, strict=True))
    return replace(camera, scale=camera.scale * zoom), Body(body.id, (x, y), body.radius, 0, body.facing)


@cache
def _shade() -> pygame.Surface:
    out = distances(64)
    return as_surface(np.zeros((3, *out.shape), np.float32), saturate((1 - out) * 4))


def _draw_wings(surface: pygame.Surface, centre: complex, size: float, count: int, opacity: float) -> None:
    for side, step in product((-size, size), range(count)):
        for colour, nudge in ((10, 14, 24), 1 + 1j), ((244, 250, 255), 0):
            corners = [centre + nudge + (corner + step * 0.26) * side for corner in _WING]
            wash(surface, corners, colour, opacity * 0.9)
