"""The mat, the landscape that is painted on it, and its wooden edge."""

from collections import deque
from functools import cached_property, lru_cache

import pygame
import shapely
from msgspec.structs import replace

from art.camera import RIM
from art.landscape.chart import plot_of
from art.landscape.scenery import Scenery
from art.mats import Mat
from art.noise import Bounds, Grid, blank, to_surface
from art.table_edge import paint_edge
from art.terrain.sheet import Sheet
from geometry.ground import footprint
from geometry.plane import Point
from geometry.table import Table

_BAND = 128
"""Rows that are few enough to stay in the processor's cache, which makes them much faster to paint than the whole."""
_INFLUENCE = 3
"""Plots from a piece within which it can change the picture."""

_latest: deque[tuple[Table, pygame.Surface]] = deque(maxlen=1)


def with_rim(size: Point) -> Bounds:
    return -RIM, -RIM, size[0] + RIM, size[1] + RIM


@lru_cache(maxsize=4)
def board_of(table: Table) -> Sheet:
    """For a table that has no pieces but its landscape."""
    painter = _Painter(table)
    grid = Grid.over(with_rim(table.size), min(1000 / (max(table.size) + 2 * RIM), 32.0), 1)
    return Sheet(grid, painter.whole, painter.part)


class _Painter:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._mat = Mat(table.mat, table.size, table.scale == 1 and not table.grid, table.squares)

    @cached_property
    def _scenery(self) -> Scenery | None:
        return Scenery(self._table) if self._table.terrain else None

    def whole(self, grid: Grid) -> pygame.Surface:
        """A map that is being edited is repainted only where it has changed."""
        table = self._table
        if _latest and replace(_latest[0][0], terrain=table.terrain) == table:
            before, surface = _latest[0][0], _latest[0][1].copy()
            if changed := set(before.terrain) ^ set(table.terrain):
                west, south, east, north = shapely.total_bounds([footprint(piece) for piece in changed])
                bounds = west, table.size[1] - north, east, table.size[1] - south
                area = Grid.over(bounds, grid.density, round(_INFLUENCE * plot_of(table) * grid.density))
                if seen := area.rect.clip(grid.rect):
                    part = self.part(Grid(seen.x, seen.y, seen.w, seen.h, grid.density))
                    surface.blit(part, seen.move(-grid.left, -grid.top))
        else:
            surface = self.part(grid)
        _latest.append((table, surface))
        return surface

    def part(self, grid: Grid) -> pygame.Surface:
        surface = blank((grid.width, grid.height))
        for top in range(0, grid.height, _BAND):
            band = Grid(grid.left, grid.top + top, grid.width, min(_BAND, grid.height - top), grid.density)
            if self._scenery:
                picture = self._mat.paint(band.grown(1))
                self._scenery.paint(picture, band.grown(1))
                picture = picture[:, 1:-1, 1:-1]
            else:
                picture = self._mat.paint(band)
            paint_edge(picture, band, self._table.size)
            surface.blit(to_surface(picture), (0, top))
        if self._scenery:
            self._scenery.furnish(surface, grid)
        return surface
