"""A grid of values as a smooth, translucent picture over the table."""

import math
from collections.abc import Sequence

import numpy as np
import pygame

from art.camera import Camera
from art.fonts import Colour
from geometry.plane import Floats, Point
from geometry.steps import Steps

VIRIDIS = ((68, 1, 84), (59, 82, 139), (33, 145, 140), (94, 201, 98), (253, 231, 37))
"""Its lightness rises all the way, so it survives colour blindness."""
_PICTURE = 640
"""Pixels along the longer side of the picture that every view is scaled from."""
_BAND = 40
"""Rows of it that are coloured in a step."""


def ramp_colour(ramp: Sequence[Colour], share: float) -> Colour:
    red, green, blue = (round(float(channel)) for channel in _coloured(ramp, np.array(share)))
    return red, green, blue


def _coloured(ramp: Sequence[Colour], shares: Floats) -> Floats:
    stops = np.linspace(0, 1, len(ramp))
    return np.stack([np.interp(shares, stops, channel) for channel in zip(*ramp, strict=True)], axis=-1)


def _spread(cells: int, pixels: int) -> Floats:
    """Each pixel's weights for the cells of a row: a bell, narrow enough to keep a single cell."""
    apart = (np.arange(pixels)[:, None] + 0.5) * cells / pixels - (np.arange(cells) + 0.5)
    weights = np.exp(-np.minimum((apart / 0.7) ** 2, 50))
    spread: Floats = weights / weights.sum(axis=1, keepdims=True)
    return spread


def heating(values: Floats, size: Point, ramp: Sequence[Colour], alpha: int) -> Steps["Heat"]:
    """`values` run from 0 to 1, in rows from south to north. NaN is left clear."""
    width, height = (max(round(_PICTURE * side / max(size)), 2) for side in size)
    down, across = _spread(values.shape[0], height)[::-1], _spread(values.shape[1], width).T
    yield
    weights, sums = np.isfinite(values) @ across, np.nan_to_num(values) @ across
    palette = _coloured(ramp, np.linspace(0, 1, 256)).astype(np.uint8)
    pixels = np.empty((height, width, 4), dtype=np.uint8)
    for top in range(0, height, _BAND):
        yield
        rows = slice(top, top + _BAND)
        known = down[rows] @ weights
        shares = down[rows] @ sums / np.maximum(known, 1e-9)
        pixels[rows, :, 2::-1] = palette[(shares.clip(0, 1) * 255).astype(np.intp)]
        pixels[rows, :, 3] = ((known - 0.3) / 0.2).clip(0, 1) * alpha
    return Heat(pygame.image.frombytes(pixels.tobytes(), (width, height), "BGRA"), size)


class Heat:
    def __init__(self, picture: pygame.Surface, size: Point) -> None:
        self._picture, self._size = picture, size
        self._key: tuple[float, ...] = ()
        self._view: tuple[pygame.Surface, tuple[int, int]] | None = None

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        if camera.key != self._key:
            self._key, self._view = camera.key, self._scaled(camera)
        if self._view:
            surface.blit(*self._view)

    def _scaled(self, camera: Camera) -> tuple[pygame.Surface, tuple[int, int]] | None:
        """Only the part in view, since the whole table can be 40,000 pixels wide."""
        view, (left, top) = camera.viewport, camera.to_screen((0, self._size[1]))
        wide, tall = (side * camera.scale / n for side, n in zip(self._size, self._picture.size, strict=True))
        x, y = math.floor((view.left - left) / wide), math.floor((view.top - top) / tall)
        crop = pygame.Rect(x, y, math.ceil(view.w / wide) + 2, math.ceil(view.h / tall) + 2)
        crop = crop.clip(self._picture.get_rect())
        place = pygame.Rect(
            round(left + crop.x * wide), round(top + crop.y * tall), round(crop.w * wide), round(crop.h * tall)
        )
        if not (shown := place.clip(view)):
            return None
        scaled = pygame.transform.smoothscale(self._picture.subsurface(crop), place.size)
        return scaled.subsurface(shown.move(-place.x, -place.y)), shown.topleft
