"""What a map-maker adds to a landscape that is measured in metres: contours, heights, forest edges and floors.

It is drawn afresh for each view, over the trees, so that its lines are always fine and never hidden.
"""

import math

import numpy as np
import pygame
import shapely

from art.camera import Camera
from art.fonts import Colour, lettering
from art.landscape.chart import contours
from geometry.ground import footprint
from geometry.plane import Floats, Point
from geometry.table import Kind, Table

_FOREST_EDGE, _STOREY = 30.0, 3.0
_CONTOUR, _EDGE, _INK, _PALE = (92, 54, 24), (214, 240, 170), (30, 24, 18), (255, 246, 220)
_LABELLED, _COUNTED = 30, 20
"""Pixels to the inch from which heights are written, and floors shown."""
_LABEL_GAP = 7.0
_MOST_BARS = 4


class Survey:
    def __init__(self, table: Table) -> None:
        self._table = table
        levels = [(table.metres(top), ring) for top, shape in contours(table) for ring in _rings(shape)]
        self._contours = [shapely.get_coordinates(ring) for _, ring in levels]
        self._heights = [(f"{metres:.0f} m", at) for metres, ring in levels for at in _label_spots(ring)]
        woods = [footprint(piece) for piece in table.terrain if piece.kind in (Kind.LIGHT_FOREST, Kind.DENSE_FOREST)]
        depths = shapely.union_all(shapely.make_valid(woods)).buffer(-table.inches(_FOREST_EDGE))
        self._dashes = np.concatenate([np.empty((0, 2, 2)), *(_dashed(ring) for ring in _rings(depths))])
        self._buildings = [
            (
                max(math.floor(table.metres(piece.height) / _STOREY + 1e-6), 1),
                min(shapely.get_coordinates(footprint(piece)).tolist(), key=lambda at: at[0] - at[1]),
            )
            for piece in table.terrain
            if piece.kind is Kind.BUILDING
        ]

    def draw_lines(self, surface: pygame.Surface, camera: Camera) -> None:
        view = surface.get_clip()
        layer = pygame.Surface(surface.size, pygame.SRCALPHA)
        for colour, nudge, alpha in (_CONTOUR, 0.2, 220), (_PALE, -0.7, 150):
            layer.fill((*colour, 0))
            for ring in self._contours:
                pygame.draw.aalines(layer, colour, False, (camera.all_to_screen(ring) + nudge).tolist())
            layer.set_alpha(alpha)
            surface.blit(layer)
        layer.fill((*_EDGE, 0))
        for start, end in camera.all_to_screen(self._dashes).tolist():
            if view.collidepoint(start):
                pygame.draw.aaline(layer, _EDGE, start, end, 1 + (camera.scale > 45))
        layer.set_alpha(170)
        surface.blit(layer)

    def draw_labels(self, surface: pygame.Surface, camera: Camera) -> None:
        taken: list[pygame.Rect] = []
        for text, at in self._heights if camera.scale >= _LABELLED else ():
            size = min(max(round(camera.scale / 6), 11), 16)
            place = lettering(text, size, _PALE, bold=True).get_rect(center=camera.to_screen(at))
            if place.collidelist(taken) < 0:
                taken.append(place)
                _write(surface, text, size, place, _PALE)
        for floors, (x, y) in self._buildings if camera.scale >= _COUNTED else ():
            _draw_floors(surface, camera.to_screen((x, y)), floors, min(max(round(camera.scale / 20), 2), 4))


def _rings(shape: shapely.Geometry) -> list[shapely.LinearRing]:
    return [ring for ring in shapely.get_rings(shapely.get_parts(shape)) if not ring.is_empty]


def _label_spots(ring: shapely.LinearRing) -> list[Point]:
    """From its southernmost point, so that the heights of one hill stand in a column."""
    south = min(ring.coords, key=lambda at: at[1])
    count, first = max(round(ring.length / _LABEL_GAP), 1), ring.project(shapely.Point(south))
    spots = (ring.interpolate((first + ring.length * step / count) % ring.length) for step in range(count))
    return [(spot.x, spot.y) for spot in spots]


def _dashed(ring: shapely.LinearRing) -> Floats:
    steps = np.linspace(0, ring.length, 2 * max(round(ring.length / 0.24), 2), endpoint=False)
    return shapely.get_coordinates(shapely.line_interpolate_point(ring, steps)).reshape(-1, 2, 2)


def _write(surface: pygame.Surface, text: str, size: int, place: pygame.Rect, colour: Colour) -> None:
    edge = lettering(text, size, _INK, bold=True)
    surface.blits([(edge, place.move(x, y)) for x in (-1, 1) for y in (-1, 1)])
    surface.blit(lettering(text, size, colour, bold=True), place)


def _draw_floors(surface: pygame.Surface, at: Point, floors: int, pitch: int) -> None:
    """On a building's north-west corner: a bar for each, or a number if they are too many to count at a glance."""
    if floors > _MOST_BARS:
        _write(
            surface,
            str(floors),
            pitch * 5,
            lettering(str(floors), pitch * 5, _PALE, bold=True).get_rect(center=at),
            _PALE,
        )
        return
    plaque = pygame.Rect(0, 0, pitch * 4, floors * (pitch + 1) + 1)
    plaque.center = round(at[0]), round(at[1])
    surface.fill(_INK, plaque)
    for floor in range(floors):
        surface.fill(_PALE, (plaque.x + 1, plaque.y + 1 + floor * (pitch + 1), plaque.width - 2, pitch))
