"""Where a round base fits among outlines, and which straight moves it can make, for many at once."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
import shapely

from geometry.capsules import Capsules
from geometry.plane import EPSILON, Flags, Floats, Indices, Point, Points, gap_to_segment

_MOST_POINTS = 1024
_MOST_CELLS = 40_000
_MOST_CELLS_UNSORTED = 100_000
"""Up to so many boxes times walls, trying every pair is quicker than a tree."""


class Clearance:
    """Only outlines count, so a base well inside a piece fits; it just has no way out."""

    def __init__(self, walls: Capsules, size: Point, radius: float) -> None:
        self.walls, self.size, self.radius = walls, size, radius
        self._bounds = _bounds(walls.start, walls.end, walls.radius + radius)

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(_boxes(self._bounds))

    def _near(self, bounds: Floats) -> tuple[Indices, Indices]:
        """Each box with each wall that a base somewhere in it might touch."""
        if bounds.shape[1] * len(self.walls.start) > _MOST_CELLS_UNSORTED:
            box, wall = self._tree.query(_boxes(bounds))
            return box, wall
        (west, south, east, north), walls = bounds[..., None], self._bounds
        meet = (west <= walls[2]) & (south <= walls[3]) & (east >= walls[0]) & (north >= walls[1])
        return np.divmod(meet.ravel().nonzero()[0], max(meet.shape[1], 1))

    def spare(self, points: Points, within: Floats) -> Iterator[tuple[Indices, Floats]]:
        """The room that a base at each point has to spare, with the number of that point, a few points at a time.

        There is an entry for each edge of the table, and for at least every outline with less to spare than `within`.
        """
        walls, (width, length) = self.walls, self.size
        for first in range(0, len(points), _MOST_POINTS):
            at = points[first : first + _MOST_POINTS]
            point, wall = self._near(_bounds(at, at, within[first : first + _MOST_POINTS]))
            gaps = gap_to_segment(at[point], walls.start[wall], walls.end[wall]) - walls.radius[wall]
            gaps = np.concatenate([gaps, at.real, at.imag, width - at.real, length - at.imag])
            yield first + np.concatenate([point, *[np.arange(len(at))] * 4]), gaps - self.radius

    def fits(self, points: Points) -> Flags:
        fits = np.ones(len(points), dtype=bool)
        for point, spare in self.spare(points, np.zeros(len(points))):
            fits[point[spare < -EPSILON]] = False
        return fits

    def clear(self, starts: Points, ends: Points) -> Flags:
        """Whether the base can go straight from each start, where it fits, to the matching end."""
        walls, clear = self.walls, np.ones(len(ends), dtype=bool)
        if len(ends) * len(walls.start) <= _MOST_CELLS:
            clear[self._blocked(starts, ends, *self._near(_bounds(starts, ends, 0.0)))] = False
            return clear
        # The moves asked about together start together, and on a crowded table the nearest walls stop most of them.
        untried = np.abs(walls.start - starts[0]).argsort()
        while len(untried) and len(open_ := clear.nonzero()[0]):
            lot = _MOST_CELLS // len(open_) + 16
            run = ends[open_] - starts[open_] + 1e-12
            astride = walls.pick(untried[:lot]).astride(
                starts[open_], run / np.abs(run), np.full(len(run), self.radius)
            )
            move, wall = astride.nonzero()
            clear[self._blocked(starts, ends, open_[move], untried[wall])] = False
            untried = untried[lot:]
        return clear

    def _blocked(self, starts: Points, ends: Points, move: Indices, wall: Indices) -> Indices:
        """Those of the moves that are stopped by a wall that is paired with them."""
        walls, run = self.walls, ends - starts + 1e-12
        length = np.abs(run)
        way = run / length
        # In its own frame a move runs along the real axis from 0 to `length`.
        start, back, length = starts[move], way.conj()[move], length[move]
        a, b = (walls.start[wall] - start) * back, (walls.end[wall] - start) * back
        straddles = a.imag * b.imag < 0
        meeting = a.real + (b - a).real * a.imag / np.where(straddles, (a - b).imag, 1)
        # Every edge's end is another's start, so the starts cover all the corners.
        corner = np.abs(a - np.minimum(np.maximum(a.real, 0), length))
        gaps = np.minimum(corner, gap_to_segment(length.astype(complex), a, b)) - walls.radius[wall]
        blocked: Indices = move[(straddles & (meeting > 0) & (meeting < length)) | (gaps < self.radius - EPSILON)]
        return blocked


def _bounds(a: Points, b: Points, margin: Floats | float) -> Floats:
    west, east = np.minimum(a.real, b.real) - margin, np.maximum(a.real, b.real) + margin
    south, north = np.minimum(a.imag, b.imag) - margin, np.maximum(a.imag, b.imag) + margin
    return np.array([west, south, east, north])


def _boxes(bounds: Floats) -> np.ndarray:
    # A tree reads only a shape's bounds, and a diagonal is the cheapest shape that has them.
    return np.asarray(shapely.linestrings(bounds.T.reshape(-1, 2, 2)))
