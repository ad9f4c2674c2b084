"""The battlefield (rule 2): what is at a point, and how high."""

import math
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

import shapely

from geometry.ground import Ground, ground_of
from geometry.plane import Point
from geometry.table import Kind, Piece, Table
from geometry.units import Unit

CONTOUR = 3.0
STOREY = 3.0
BASE = Unit.MILLIMETRE.to_inches(12.5)
"""The side of a team's base, on the table."""
FORESTS = Kind.LIGHT_FOREST, Kind.DENSE_FOREST


class Cover(StrEnum):
    OPEN = "open"
    LIGHT_FOREST = "light-forest"
    DENSE_FOREST = "dense-forest"
    BUILDING = "building"


class Place(NamedTuple):
    level: float
    """The height of the ground."""
    top: float
    """The height of the ground, or of the trees or the roof over it."""
    cover: Cover
    building: Piece | None
    floors: int
    water: bool
    """With no bridge or ford."""


class Field:
    """A team is in the terrain that is under its centre."""

    def __init__(self, ground: Ground) -> None:
        self.table, self.ground = ground.table, ground
        self.highest = self.table.metres(max(ground.tops.tolist(), default=0.0))
        self._tree = shapely.STRtree(ground.footprints)
        self.place = lru_cache(maxsize=20_000)(self._place)

    def _place(self, at: Point) -> Place:
        table = self.table
        pieces = [table.terrain[n] for n in sorted(self._tree.query(shapely.Point(at), "intersects"))]
        kinds = {piece.kind for piece in pieces}
        level = table.metres(max((piece.top for piece in pieces if piece.kind is Kind.OPEN), default=0.0))
        top = table.metres(max((piece.top for piece in pieces), default=0.0))
        building = next((piece for piece in pieces if piece.kind is Kind.BUILDING), None)
        cover = next((Cover(kind) for kind in (Kind.BUILDING, *FORESTS[::-1]) if kind in kinds), Cover.OPEN)
        water = Kind.RIVER in kinds and not kinds & {Kind.FORD, Kind.ROAD, Kind.BUILDING}
        return Place(round(level, 6), round(top, 6), cover, building, floors(table, building) if building else 1, water)


def floors(table: Table, building: Piece) -> int:
    """What is left over of its height is roof."""
    return max(math.floor(table.metres(building.height) / STOREY + 1e-6), 1)


def apart(table: Table, a: Point, b: Point) -> float:
    """Rounded, so that a range that is on a limit stays on it."""
    return round(table.metres(math.dist(a, b)), 5)


_fields = lru_cache(maxsize=16)(Field)


def field_of(table: Table) -> Field:
    return _fields(ground_of(table))
