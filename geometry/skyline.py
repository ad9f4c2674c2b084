"""Sight between two points by comparing heights, with no sloping line.

A feature higher than both ends blocks. One that is higher than the lower end only blocks too, unless all of it that
the line crosses is within a quarter of the distance from the higher end.
"""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from geometry.cuts import Cuts, Outlines
from geometry.ground import footprint
from geometry.plane import EPSILON, Flags, Floats, Indices, Point, Points, between
from geometry.table import Kind, Piece

NEAR_SHARE = 0.25
_BATCH = 4000


class Screening(IntEnum):
    NONE = 0
    """It is no higher than the lower end, or is the slope of the higher end's own hill."""
    OVERLOOKED = 1
    """It is higher than the lower end, but near enough to the higher one."""
    FROM_WITHIN = 2
    """An end is inside it, and near enough to its edge."""
    HIGHER_THAN_BOTH = 3
    DEAD_GROUND = 4
    """It is higher than the lower end, and too far from the higher one."""
    TOO_DEEP = 5

    @property
    def blocks(self) -> bool:
        return self >= Screening.HIGHER_THAN_BOTH


class Feature(NamedTuple):
    piece: Piece
    why: Screening
    enters: Point
    leaves: Point


class Sight(NamedTuple):
    features: tuple[Feature, ...]
    """All that the line crosses, from its start."""

    @property
    def blocker(self) -> Feature | None:
        return next((feature for feature in self.features if feature.why.blocks), None)

    @property
    def clear(self) -> bool:
        return self.blocker is None


class Skyline:
    """`depths` says, for each kind, through how much of a piece one sees who is inside it. For others it is nothing."""

    def __init__(self, pieces: Sequence[Piece], depths: Mapping[Kind, float]) -> None:
        self.pieces = [piece for piece in pieces if piece.height > 0]
        self._outlines = Outlines([footprint(piece) for piece in self.pieces])
        self._tops = np.array([piece.top for piece in self.pieces], dtype=float)
        self._depths = np.array([depths.get(piece.kind, 0.0) for piece in self.pieces], dtype=float)
        self._hills = np.array([piece.kind is Kind.OPEN for piece in self.pieces], dtype=bool)

    def sight(self, start: Point, start_height: float, end: Point, end_height: float) -> Sight:
        a, b = np.array([complex(*start)]), np.array([complex(*end)])
        cuts, whys = self._judge(a, np.array([start_height]), b, np.array([end_height]))
        rows = sorted(zip(*(column.tolist() for column in (cuts.first, cuts.last, cuts.shape, whys)), strict=True))
        return Sight(
            tuple(
                Feature(self.pieces[shape], Screening(why), between(start, end, first), between(start, end, last))
                for first, last, shape, why in rows
            )
        )

    def clear(self, starts: Points, start_heights: Floats, ends: Points, end_heights: Floats) -> Flags:
        """The arguments broadcast, so a column against a row gives every pair."""
        whole = np.broadcast_arrays(starts, start_heights, ends, end_heights)
        flat = [array.ravel() for array in whole]
        clear = np.ones(len(flat[0]), dtype=bool)
        for first in range(0, len(clear), _BATCH):
            cuts, whys = self._judge(*(array[first : first + _BATCH] for array in flat))
            clear[first + cuts.line[whys >= Screening.HIGHER_THAN_BOTH]] = False
        return clear.reshape(whole[0].shape)

    def _judge(self, starts: Points, start_heights: Floats, ends: Points, end_heights: Floats) -> tuple[Cuts, Indices]:
        cuts = self._outlines.cut(starts, ends)
        a, b, top = start_heights[cuts.line], end_heights[cuts.line], self._tops[cuts.shape]
        length, high = np.abs(ends - starts)[cuts.line], np.maximum(a, b)
        inside = 1 * (cuts.starts_in & (top > a + EPSILON)) + (cuts.ends_in & (top > b + EPSILON))
        # Two who are in one piece share one depth, unless the line leaves it between them.
        depth = self._depths[cuts.shape] * np.where((inside == 2) & (cuts.entries > 0), 2, 1)
        slope = self._hills[cuts.shape] & np.where(a > b, cuts.starts_in, cuts.ends_in) & (top < high - EPSILON)
        near = np.where(a > b, cuts.last, 1 - cuts.first) * length <= NEAR_SHARE * length + EPSILON

        whys = np.where(near, Screening.OVERLOOKED.value, Screening.DEAD_GROUND.value)
        whys[top > high + EPSILON] = Screening.HIGHER_THAN_BOTH
        whys[slope | (top <= np.minimum(a, b) + EPSILON)] = Screening.NONE
        whys[inside > 0] = Screening.FROM_WITHIN
        whys[(inside > 0) & (cuts.share * length > depth + EPSILON)] = Screening.TOO_DEEP
        return cuts, whys
