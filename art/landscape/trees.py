"""Bushes and trees: where they grow, and their crowns seen from above."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from art.fonts import Colour
from art.landscape.chart import Chart
from art.noise import Grid, blur, facing_light, flat, lots, ramp, rgb, to_surface
from geometry.table import Kind

_MASTER = 112
_SHAPES = 6


class Growth(NamedTuple):
    """Lengths are in plots."""

    spacing: float
    radius: float
    inset: float
    throw: float
    """The length of its shadow, in radii."""
    leaves: tuple[Colour, ...]


_GROWTHS = {
    Kind.BRUSH: Growth(0.17, 0.07, 0.05, 0.35, ((122, 132, 62), (150, 138, 70), (96, 116, 60))),
    Kind.LIGHT_FOREST: Growth(0.37, 0.165, 0.08, 0.6, ((116, 164, 62), (140, 172, 66), (98, 150, 64))),
    Kind.DENSE_FOREST: Growth(0.25, 0.2, 0.11, 0.55, ((44, 98, 58), (54, 112, 56), (36, 86, 62))),
}
_MOST = 30_000


class Tree(NamedTuple):
    kind: Kind
    shape: int
    radius: float

    def picture(self, density: float) -> pygame.Surface:
        return _scaled(self.kind, self.shape, max(round(self.radius * 2 * density), 2), False)

    def shadow(self, density: float) -> tuple[pygame.Surface, float]:
        """With how many inches east and south it falls."""
        pixels = max(round(self.radius * 2.1 * density), 2)
        return _scaled(self.kind, self.shape, pixels, True), self.radius * _GROWTHS[self.kind].throw


def plant(chart: Chart) -> Iterator[tuple[complex, Tree]]:
    """On a jittered lattice, so that changing one wood moves no tree in another."""
    width, length = chart.table.size
    for kind, growth in _GROWTHS.items():
        if kind not in chart.depths:
            continue
        area = float((chart.depths[kind] > 0).mean()) * width * length
        plot = max(chart.plot, (area / _MOST) ** 0.5 / growth.spacing)
        step = growth.spacing * plot
        u, v = (axis.ravel() for axis in np.meshgrid(np.arange(width / step), np.arange(length / step / 0.87)))
        spots = (u + v % 2 / 2 + lots(11, u, v) * 0.6 + 1j * (v + lots(523, u, v) * 0.6) * 0.87) * step
        room = chart.depth_at(kind, spots) > growth.inset
        for clear in Kind.ROAD, Kind.RIVER, Kind.FORD, Kind.BUILDING:
            room &= chart.depth_at(clear, spots) < -growth.radius * 0.7
        sizes, shapes = lots(1201, u, v)[room], lots(2311, u, v)[room]
        for size, shape, at in sorted(
            zip(sizes.tolist(), shapes.tolist(), spots[room].tolist(), strict=True), key=_size
        ):
            yield at, Tree(kind, int(shape * _SHAPES), growth.radius * plot * (0.82 + int(size * 4) * 0.14))


def _size(tree: tuple[float, float, complex]) -> float:
    return tree[0]


@lru_cache(maxsize=512)
def _scaled(kind: Kind, shape: int, pixels: int, shadow: bool) -> pygame.Surface:
    return pygame.transform.smoothscale(_crown(kind, shape)[shadow], (pixels, pixels))


@cache
def _crown(kind: Kind, shape: int) -> tuple[pygame.Surface, pygame.Surface]:
    """Clumps of leaves heaped into a dome, and their shadow."""
    rng, leaves = np.random.default_rng(shape), _GROWTHS[kind].leaves
    half = _MASTER // (4 if kind is Kind.BRUSH else 2)
    grid = Grid(-half, -half, 2 * half, 2 * half, half)
    height = np.zeros(grid.shape, np.float32)
    count = 9 if kind is Kind.BRUSH else 26
    for clump in range(count):
        size = rng.uniform(0.2, 0.3) * (1.4 if kind is Kind.BRUSH else 1)
        at = (0.93 - size) * (clump / count) ** 0.5 * np.exp(1j * (clump * 2.4 + rng.uniform(-0.4, 0.4)))
        ball = size**2 - (grid.x - float(at.real)) ** 2 - (grid.y - float(at.imag)) ** 2
        height = np.maximum(height, (np.sqrt(np.maximum(ball, 0)) + 0.62 - float(abs(at)) ** 2 * 0.9) * (ball > 0))
    leaf = grid.grit(shape, 0.11)
    cover = ramp(blur((height > 0).astype(np.float32), 3) + leaf * 0.14, 0.45, 0.62)
    light = np.clip(facing_light(blur(height, 2) + leaf * 0.018, half), -1.3, 1.3)
    shade = 0.6 + height * 0.42 + light * 0.24 - (grid.x + grid.y) * 0.14 + leaf * 0.05
    colour = rgb(leaves[shape % len(leaves)]) * shade + rgb((26, 20, 0)) * np.maximum(light, 0)
    return to_surface(colour, cover), to_surface(flat(grid, (8, 14, 20)), blur(cover, half / 9) * 0.5)
