"""Tinting and outlining sets of hexes, for overlays."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from art.fonts import Colour
from art.overlays import Marker
from art.shading import RGBA, Shading
from geometry.hexes import Hex, HexGrid
from geometry.plane import Point


class HexShading:
    """Painted again only when the hexes or the camera change. Each layer replaces those before it."""

    def __init__(self) -> None:
        self._shading = Shading()
        self._painted: object = None

    def draw(self, marker: Marker, grid: HexGrid, layers: Sequence[tuple[frozenset[Hex], RGBA]]) -> None:
        camera = marker.camera
        key = grid, tuple(layers), camera.centre, camera.scale, camera.viewport.copy()
        if key != self._painted:
            self._painted = key
            self._shading.paint(camera, [([_corners(grid, hex) for hex in hexes], tint) for hexes, tint in layers])
        self._shading.blit(marker.surface)


_corners = lru_cache(maxsize=8192)(HexGrid.corners)


@lru_cache(maxsize=256)
def _borders(grid: HexGrid, hexes: frozenset[Hex]) -> list[list[Point]]:
    rings = (ring for shape in grid.outlines(hexes) for ring in (shape.exterior, *shape.interiors))
    return [[(x, y) for x, y in ring.coords] for ring in rings]


def outline_hexes(marker: Marker, grid: HexGrid, hexes: Collection[Hex], colour: Colour, width: float = 2) -> None:
    """Round each group that joins."""
    for border in _borders(grid, frozenset(hexes)) if hexes else ():
        marker.line(border, colour, width)
