"""A planet, and the ring of hexes in which its gravity pulls."""

import zlib
from functools import lru_cache

import numpy as np
import pygame

from art.camera import Camera
from art.noise import Grid, ramp, rgb, tint, to_surface
from art.particles import spread, wash
from art.sculpt.fields import mottle
from art.terrain.footprint import Footprint, anchor
from geometry.ground import footprint
from geometry.hexes import HexGrid
from geometry.table import Piece

_AIR = 1.16
"""How far the atmosphere shows, in radii."""
_SMALLEST = 7
_PULL = (120, 176, 255)
_ARROW = 0.16, -0.06 + 0.17j, -0.13 + 0.12j, 0.04, -0.13 - 0.12j, -0.06 - 0.17j
_CLIMATES = (
    ((26, 84, 160), (84, 132, 66), (186, 164, 110), (110, 176, 255)),
    ((150, 78, 48), (204, 132, 78), (232, 196, 146), (255, 180, 130)),
    ((20, 104, 130), (126, 140, 80), (226, 222, 204), (130, 220, 240)),
)
"""Lowland or sea, land, highland and sky."""


def draw_world(surface: pygame.Surface, camera: Camera, piece: Piece, grid: HexGrid | None) -> None:
    core, radius = Footprint.of(piece).core
    centre = complex(*camera.to_screen(anchor(piece))) + core * camera.scale
    if grid:
        own = set(grid.under(footprint(piece)))
        for hex in {near for part in own for near in part.neighbours() if near in grid} - own:
            at = complex(*camera.to_screen(grid.centre(hex)))
            way = (centre - at) / (abs(centre - at) or 1) * grid.width * camera.scale
            wash(surface, [complex(*camera.to_screen(corner)) for corner in grid.corners(hex)], _PULL, 0.14)
            wash(surface, [at + corner * way for corner in _ARROW], _PULL, 0.6)
    size = max(radius * camera.scale, _SMALLEST) * _AIR
    spread(surface, _globe(zlib.crc32(piece.name.encode()) % 999, 128 if size < 48 else 512), centre, size)


@lru_cache(maxsize=12)
def _globe(seed: int, pixels: int) -> pygame.Surface:
    """Lit from the north-west, like everything else."""
    grid, (low, land, high, sky) = (
        Grid(-pixels // 2, -pixels // 2, pixels, pixels, pixels / 2 / _AIR),
        _CLIMATES[seed % 3],
    )
    out = np.hypot(grid.x, grid.y)
    up = np.sqrt(np.maximum(1 - out**2, 0))
    # The map is squeezed towards the limb, as on a ball.
    bulge = np.arcsin(np.minimum(out, 1)) / np.maximum(out, 1) / np.minimum(out, 1) / np.pi
    rows, columns = (((axis * bulge + 0.5) * 767).astype(np.intp).clip(0, 767) for axis in (grid.y, grid.x))
    ground, weather = mottle(768, 7, seed, 5)[rows, columns], mottle(768, 11, seed + 1, 5)[rows, columns // 2]
    picture = rgb(low) * (1 + ground * 0.3)
    tint(picture, land, ramp(ground, 0.04, 0.08))
    tint(picture, high, ramp(ground, 0.2, 0.7))
    tint(
        picture,
        (246, 248, 252),
        np.maximum(ramp(weather, 0.12, 0.6) * 0.85, ramp(np.abs(grid.y) + ground * 0.15, 0.86, 0.9)),
    )
    tint(picture, sky, (1 - up) ** 2.5)
    day = ramp(up * 0.62 - (grid.x + grid.y) * 0.55, -0.18, 0.85)
    solid = np.clip((1 - out) * grid.density + 0.5, 0, 1)
    picture *= 1 + (day - 0.86) * solid
    return to_surface(picture, np.maximum(solid, ramp(out, _AIR - 0.01, 1) ** 2.5 * (0.1 + day * 0.75)))
