"""Hexes laid over the continuous table: counting them, the hexes that a line crosses, and where each one lies.

They have flat tops, and stand in columns counted from the west and rows counted from the south, both from 0.
Each odd column is half a hex further north than its neighbours.
"""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import shapely
from msgspec import Struct

from geometry.plane import EPSILON, Point

MOST_LINES = 99
"""Of columns, and of rows, so that every hex has a name of four digits."""

DIRECTIONS = (0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1)
"""Steps along the axes, clockwise from north. The bearing of each is 60 degrees more than the last."""

_CORNERS = (1, 1), (2, 0), (1, -1), (-1, -1), (-2, 0), (-1, 1)
"""In half sides east and half widths north, in which every corner is at a whole number."""


class Hex(NamedTuple):
    column: int
    row: int

    @classmethod
    def on_axes(cls, east: int, north: int) -> "Hex":
        return cls(east, north + east // 2)

    @classmethod
    def named(cls, name: str) -> "Hex":
        """Raises ValueError unless it is four digits."""
        if not (len(name) == 4 and name.isascii() and name.isdigit()):
            raise ValueError(f"not a hex: {name!r}")
        return cls(int(name[:2]) - 1, int(name[2:]) - 1)

    @property
    def name(self) -> str:
        """The column and then the row, from 1, as on a printed map: the south-west hex is 0101."""
        return f"{self.column + 1:02}{self.row + 1:02}"

    @property
    def axes(self) -> tuple[int, int]:
        """Steps to the north-east and to the north, which can be added as vectors."""
        return self.column, self.row - self.column // 2

    def shifted(self, east: int, north: int) -> "Hex":
        """By steps along the axes."""
        return Hex.on_axes(self.column + east, self.row - self.column // 2 + north)

    def neighbours(self) -> list["Hex"]:
        """Clockwise from north."""
        return [self.shifted(*step) for step in DIRECTIONS]


def offset(start: Hex, end: Hex) -> tuple[int, int]:
    """Along the axes."""
    return end.column - start.column, end.row - end.column // 2 - start.row + start.column // 2


def steps(a: Hex, b: Hex) -> int:
    """The range from one hex to another: the second is counted, and the first is not."""
    east, north = offset(a, b)
    return max(abs(east), abs(north), abs(east + north))


def around(centre: Hex, radius: int) -> list[Hex]:
    """The centre, and every hex within so many steps of it."""
    return [
        centre.shifted(east, north)
        for east in range(-radius, radius + 1)
        for north in range(max(-radius, -radius - east), min(radius, radius - east) + 1)
    ]


def crossed(start: Hex, end: Hex) -> list[tuple[Hex, ...]]:
    """What the line between two centres passes through, in order and without its two ends. It is exact.

    Each entry is one hex or, where the line runs along an edge, the two that share it: the left one first. A hex that
    is only touched at a corner is not crossed.
    """
    return [tuple(start.shifted(*step) for step in stretch) for stretch in _crossed(*offset(start, end))]


@lru_cache(maxsize=16384)
def _crossed(east: int, north: int) -> tuple[tuple[tuple[int, int], ...], ...]:
    count, stretches = steps(Hex(0, 0), Hex.on_axes(east, north)), dict[int, list[tuple[int, int]]]()
    marks = {(round(east * n / count), round(north * n / count)) for n in range(1, count)}
    near = {(e + de, n + dn) for e, n in marks for de, dn in ((0, 0), *DIRECTIONS)} - {(0, 0), (east, north)}
    runs = east - north, 2 * east + north, east + 2 * north
    whole = math.prod(abs(run) for run in runs if run)  # So long a line meets every edge at a whole number.
    for e, n in sorted(near, key=lambda at: at[0] * north - at[1] * east):
        # A hex is where each of these three differences from its centre is within 1.
        enter, leave = 0, whole
        for run, centre in zip(runs, (e - n, 2 * e + n, e + 2 * n), strict=True):
            if run:
                low, high = sorted(((centre - 1) * whole // run, (centre + 1) * whole // run))
                enter, leave = max(enter, low), min(leave, high)
            elif abs(centre) > 1:
                leave = 0
        if enter < leave:
            stretches.setdefault(enter, []).append((e, n))
    return tuple(tuple(stretches[enter]) for enter in sorted(stretches))


def crossed_on_each_side(start: Hex, end: Hex) -> tuple[list[Hex], list[Hex]]:
    """The hexes crossed by the line if it is moved a hair to the left, and to the right. Most often they are alike."""
    stretches = crossed(start, end)
    return [stretch[0] for stretch in stretches], [stretch[-1] for stretch in stretches]


class HexGrid(Struct, frozen=True):
    """`width` is in inches from one side of a hex to the other, which is also from centre to centre."""

    width: float
    columns: int
    rows: int

    @classmethod
    def filling(cls, size: Point, width: float) -> "HexGrid":
        """As many whole hexes as a table has room for."""
        columns = math.floor((size[0] / width * math.sqrt(3) - 0.5) / 1.5 + 1e-3)
        return cls(width, max(columns, 0), max(math.floor(size[1] / width - 0.5 + 1e-3), 0))

    @property
    def side(self) -> float:
        return self.width / math.sqrt(3)

    @property
    def size(self) -> Point:
        """Of the smallest table that holds it."""
        return self.side * (1.5 * self.columns + 0.5), self.width * (self.rows + 0.5)

    def __contains__(self, hex: Hex) -> bool:
        return 0 <= hex.column < self.columns and 0 <= hex.row < self.rows

    def __iter__(self) -> Iterator[Hex]:
        return (Hex(column, row) for column in range(self.columns) for row in range(self.rows))

    def _place(self, x: float, y: float) -> Point:
        return x * self.side / 2, y * self.width / 2

    def centre(self, hex: Hex) -> Point:
        return self._place(*_middle(hex))

    def corners(self, hex: Hex) -> list[Point]:
        """Clockwise from the north-east."""
        return [self._place(*corner) for corner in _corners(hex)]

    def hex_at(self, at: Point) -> Hex:
        """It may be off the grid."""
        column = round((at[0] / self.side - 1) / 1.5)
        near = (Hex(c, math.floor(at[1] / self.width - c % 2 / 2)) for c in (column, column - 1, column + 1))
        return min(near, key=lambda hex: math.dist(at, self.centre(hex)))

    def outlines(self, hexes: Iterable[Hex]) -> list[shapely.Polygon]:
        """One for each group of hexes that join."""
        union = shapely.coverage_union_all([shapely.Polygon(_corners(hex)) for hex in sorted(set(hexes))])
        scaled = shapely.transform(shapely.normalize(union), lambda points: points * self._place(1, 1))
        return [part for part in shapely.get_parts(scaled) if isinstance(part, shapely.Polygon)]

    def under(self, shape: shapely.Geometry) -> list[Hex]:
        """The hexes whose centres a shape covers."""
        west, south, east, north = shapely.bounds(shape)
        first, last = self.hex_at((west - EPSILON, south)), self.hex_at((east + EPSILON, north))
        columns = range(max(first.column - 1, 0), min(last.column + 2, self.columns))
        near = [Hex(c, r) for c in columns for r in range(max(first.row - 1, 0), min(last.row + 2, self.rows))]
        covered = shapely.intersects_xy(shape, [self.centre(hex) for hex in near]) if near else ()
        return [hex for hex, inside in zip(near, covered, strict=True) if inside]


def _middle(hex: Hex) -> tuple[int, int]:
    return 3 * hex.column + 2, 2 * hex.row + 1 + hex.column % 2


def _corners(hex: Hex) -> list[tuple[int, int]]:
    x, y = _middle(hex)
    return [(x + east, y + north) for east, north in _CORNERS]
