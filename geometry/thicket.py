"""A coarse picture of where a base surely does not fit, which spares most blocked moves the exact test."""

import math

import numpy as np

from geometry.capsules import Capsules, spans
from geometry.plane import Flags, Floats, Indices, Point, Points

_CELLS_TO_A_RADIUS, _MOST_ACROSS = 4, 640
_PROBES = np.linspace(0, 1, 34)[1:-1]
"""The shares of the way along a move at which the picture is read."""


class Thicket:
    def __init__(self, walls: Capsules, size: Point, radius: float) -> None:
        self._cell = max(radius / _CELLS_TO_A_RADIUS, max(size) / _MOST_ACROSS)
        # A point of an outline and a point of a move may each be half a diagonal from the middle of its cell.
        reach = radius / self._cell - 1.01 * math.sqrt(2)
        self._margin = max(int(reach), 0)
        self._width, length = (int(side / self._cell) + 1 + 2 * self._margin for side in size)
        offsets = range(-self._margin, self._margin + 1)
        stamp = np.array([y * self._width + x for x in offsets for y in offsets if math.hypot(x, y) < reach], np.intp)
        at = _dotted(walls, 2 * self._cell)
        at = at[(at.real >= 0) & (at.real <= size[0]) & (at.imag >= 0) & (at.imag <= size[1])] / self._cell
        self._taken = np.zeros(self._width * length, dtype=bool)
        self._taken[self._cells(at.real, at.imag)[:, None] + stamp] = True

    def _cells(self, x: Floats, y: Floats) -> Indices:
        return y.astype(np.intp) * self._width + x.astype(np.intp) + self._margin * (self._width + 1)

    def stops(self, starts: Points, ends: Points) -> Flags:
        """For straight moves between places where the base fits: True if surely blocked, and False if in doubt."""
        shares = np.array([1 - _PROBES, _PROBES]).T / self._cell
        x, y = shares @ np.array([starts.real, ends.real]), shares @ np.array([starts.imag, ends.imag])
        stopped: Flags = np.logical_or.reduce(self._taken.take(self._cells(x, y)))
        return stopped


def _dotted(walls: Capsules, pitch: float) -> Points:
    """Points along every edge and round every disc. One far longer than the table has them further apart."""
    run = walls.end - walls.start
    count = np.minimum((np.abs(run) + math.tau * walls.radius) / pitch + 1, _MOST_ACROSS).astype(np.intp)
    wall, n = spans(np.zeros_like(count), count)
    share = n / count[wall]
    points: Points = walls.start[wall] + run[wall] * share
    round_ = walls.radius[wall].nonzero()[0]
    points[round_] += walls.radius[wall[round_]] * np.exp(1j * math.tau * share[round_])
    return points
