"""Where straight lines pass through polygons, for many lines at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from geometry.capsules import spans
from geometry.plane import Flags, Floats, Indices, Points, gap_to_segment


class Cuts(NamedTuple):
    """An entry for each line and each polygon that it meets. Places on a line are shares of its length."""

    line: Indices
    shape: Indices
    first: Floats
    last: Floats
    share: Floats
    """How much of the line is inside."""
    entries: Indices
    """How often it passes from outside to inside."""
    starts_in: Flags
    ends_in: Flags


class Outlines:
    """It keeps only arrays, so any thread may ask."""

    def __init__(self, shapes: Sequence[shapely.Polygon]) -> None:
        rings = [
            [np.array(ring.coords) @ (1, 1j) for ring in shapely.get_rings(shapely.orient_polygons(shape))]
            for shape in shapes
        ]
        nothing = np.zeros(0, dtype=complex)
        self._from = np.concatenate([nothing, *(ring[:-1] for shape in rings for ring in shape)])
        self._to = np.concatenate([nothing, *(ring[1:] for shape in rings for ring in shape)])
        self._counts = np.array([sum(len(ring) - 1 for ring in shape) for shape in rings], dtype=np.intp)
        self._firsts = np.cumsum(self._counts) - self._counts
        bounds = np.array([shape.bounds for shape in shapes]).reshape(-1, 4)
        low, high = bounds[:, :2] @ (1, 1j), bounds[:, 2:] @ (1, 1j)
        self._middles, self._reaches = (low + high) / 2, np.abs(high - low) / 2

    def cut(self, starts: Points, ends: Points) -> Cuts:
        near = gap_to_segment(self._middles, starts[:, None], ends[:, None]) <= self._reaches
        line, shape = near.nonzero()
        counts = self._counts[shape]
        pair, step = spans(np.zeros_like(counts), counts)
        edge, run = self._firsts[shape][pair] + step, ends - starts
        # A line of no length is given a little, so that it still has a direction.
        along, origin = (1 / np.where(run == 0, 1e-9, run))[line][pair], starts[line][pair]
        a, b = (self._from[edge] - origin) * along, (self._to[edge] - origin) * along
        crosses = (a.imag > 0) != (b.imag > 0)
        a, b, pair = a[crosses], b[crosses], pair[crosses]
        at = a.real + (b.real - a.real) * a.imag / (a.imag - b.imag)
        inward = np.where(a.imag > 0, 1.0, -1.0)

        def summed(values: Floats) -> Floats:
            return np.bincount(pair, values, len(line)).astype(float)

        starts_in, ends_in = summed(inward * (at <= 0)) > 0, summed(inward * (at <= 1)) > 0
        share, on_line = summed(-inward * at.clip(0, 1)), (at > 0) & (at <= 1)
        first, last = np.where(starts_in, 0.0, 1.0), np.where(ends_in, 1.0, 0.0)
        np.minimum.at(first, pair[on_line], at[on_line])
        np.maximum.at(last, pair[on_line], at[on_line])
        entries = summed(1.0 * (on_line & (inward > 0))).astype(np.intp)
        met = (share > 1e-9) | ends_in
        return Cuts._make(column[met] for column in (line, shape, first, last, share, entries, starts_in, ends_in))
