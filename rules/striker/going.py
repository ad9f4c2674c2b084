"""What terrain does to movement (rule 6B), for many legs at once."""

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry.cuts import Outlines
from geometry.ground import footprint
from geometry.plane import Flags, Floats, Points
from geometry.table import Kind, Piece, Table
from rules.striker.battle import Pace
from rules.striker.terrain import CONTOUR, FORESTS

ALLOWANCES = {Pace.WALK: 50.0, Pace.RUN: 100.0, Pace.NOE: 350.0, Pace.FOLLOWING: 2000.0, Pace.HIGH: 2500.0}
FORDING = 10.0
"""A whole turn's movement in a ford."""
STEEP = 3.0
"""Contours that are closer than this make a cliff."""


class Ground(IntEnum):
    BUILDING = 0
    FOREST = 1
    FORD = 2
    WATER = 3
    CLIFF = 4
    CONTOUR = 5


class Legs(NamedTuple):
    """An entry for each leg."""

    length: Floats
    forest: Floats
    """What the forest adds."""
    ford: Floats
    climbs: Floats
    water: Flags
    cliff: Flags
    buildings: Flags
    """With a column for each of `Going.buildings`."""

    @property
    def cost(self) -> Floats:
        """But for contours and turns, which are counted over a whole move."""
        return self.length + self.forest + self.ford


class Going:
    """The table cut into regions that each do one thing to movement."""

    def __init__(self, table: Table) -> None:
        def union(pieces: Iterable[Piece]) -> BaseGeometry:
            return shapely.union_all([footprint(piece) for piece in pieces])

        def of(*kinds: Kind) -> BaseGeometry:
            return union(piece for piece in table.terrain if piece.kind in kinds)

        self.table = table
        self.buildings = [piece for piece in table.terrain if piece.kind is Kind.BUILDING]
        hills = [piece for piece in table.terrain if piece.kind is Kind.OPEN]
        counts = [int(table.metres(hill.top) / CONTOUR + 1e-6) for hill in hills]
        tiers = {n: union(hill for hill, count in zip(hills, counts, strict=True) if count >= n) for n in set(counts)}
        levels = [tiers[min(n for n in tiers if n >= k)] for k in range(1, min(max(counts, default=0), 100) + 1)]
        steep, paved = table.inches(STEEP) * 0.999, of(Kind.ROAD, Kind.BUILDING)
        cliffs = [high.boundary & low.boundary.buffer(steep, 2) for low, high in pairwise(levels)]
        regions = [
            *((Ground.BUILDING, footprint(piece)) for piece in self.buildings),
            (Ground.FOREST, of(*FORESTS) - paved),
            (Ground.FORD, of(Kind.FORD) - paved),
            (Ground.WATER, of(Kind.RIVER) - of(Kind.FORD) - paved),
            (Ground.CLIFF, shapely.union_all(cliffs).buffer(table.inches(0.1), 1)),
            *((Ground.CONTOUR, level) for level in levels),
        ]
        self.regions = [
            (ground, part)
            for ground, region in regions
            for part in shapely.get_parts(region)
            if isinstance(part, shapely.Polygon) and not part.is_empty
        ]
        self._grounds = np.array([ground for ground, _ in self.regions], dtype=int)
        self._outlines = Outlines([shape for _, shape in self.regions])

    def legs(self, starts: Points, ends: Points, pace: Pace) -> Legs:
        length, cuts = np.abs(ends - starts) * self.table.metres(1), self._outlines.cut(starts, ends)
        grounds = self._grounds[cuts.shape]

        def summed(ground: Ground, values: Floats, applies: bool) -> Floats:
            return np.bincount(cuts.line, values * (grounds == ground) * applies, len(length)).astype(float)

        buildings = np.zeros((len(length), len(self.buildings)), dtype=bool)
        walls = (grounds == Ground.BUILDING) & (not pace.aloft)
        buildings[cuts.line[walls], cuts.shape[walls]] = True
        return Legs(
            length,
            length * summed(Ground.FOREST, cuts.share, not pace.aloft),
            length * summed(Ground.FORD, cuts.share, pace.on_foot) * (ALLOWANCES[pace] / FORDING - 1),
            summed(Ground.CONTOUR, cuts.entries.astype(float), pace is not Pace.HIGH),
            summed(Ground.WATER, cuts.share + cuts.ends_in, pace.on_foot) > 0,
            summed(Ground.CLIFF, cuts.entries.astype(float), pace.on_foot) > 0,
            buildings,
        )


going_of = lru_cache(maxsize=16)(Going)
