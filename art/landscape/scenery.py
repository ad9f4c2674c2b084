"""Paints any part of a table's landscape at any resolution."""

from itertools import groupby

import numpy as np
import pygame

from art.landscape.chart import Chart
from art.landscape.ground import paint_ground
from art.landscape.houses import House, build
from art.landscape.trees import Tree, plant
from art.mats import soil_of
from art.noise import Field, Grid
from art.particles import wash
from geometry.table import Kind, Table

_ROAD_PAINT = (226, 208, 140)


class Scenery:
    """All of the table's pieces must be landscape."""

    def __init__(self, table: Table) -> None:
        self._chart = Chart(table)
        self._props: list[tuple[complex, Tree | House]] = [*plant(self._chart), *build(self._chart)]
        reach = np.array([(1 + 1j) * (prop.radius * 2) for _, prop in self._props], complex)
        spots = np.array([at for at, _ in self._props], complex)
        self._extents = np.column_stack((spots - reach, spots + reach))
        bends = [stretch for stretch in self._chart.courses.get(Kind.ROAD, ()) if len(stretch) > 2]
        self._dashes = np.array([bend[n : n + 2] for bend in bends for n in (0, 2)], complex).reshape(-1, 2)

    def paint(self, picture: Field, grid: Grid) -> None:
        paint_ground(picture, grid, self._chart, soil_of(self._chart.table.mat))

    def furnish(self, surface: pygame.Surface, grid: Grid) -> None:
        """Add what stands on the ground."""
        density, corner = grid.density, complex(grid.left, grid.top)
        surface.set_clip(Grid.over((0, 0, *self._chart.table.size), density).rect.move(-grid.left, -grid.top))
        width = self._chart.plot * 0.009 * density
        for start, end in (self._dashes[grid.near(self._dashes)] * density - corner).tolist():
            side = (end - start) / (abs(end - start) or 1) * 1j * max(width - 0.5, 0.1)
            wash(surface, [start + side, end + side, end - side, start - side], _ROAD_PAINT, min(width + 0.1, 0.7))

        def stamp(picture: pygame.Surface, at: complex) -> None:
            x, y = round(at.real * density - picture.width / 2), round(at.imag * density - picture.height / 2)
            surface.blit(picture, (x - grid.left, y - grid.top))

        near = [self._props[index] for index in np.flatnonzero(grid.near(self._extents))]
        for _, alike in groupby(near, key=lambda placed: placed[1].kind):
            props = list(alike)
            for at, prop in props:
                shadow, throw = prop.shadow(density)
                stamp(shadow, at + throw * (1 + 1j))
            for at, prop in props:
                stamp(prop.picture(density), at)
        surface.set_clip(None)
