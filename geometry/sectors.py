"""Fans cut at every corner, so that all the lines of a sector cross the same edges in the same order.

Everything here is in each fan's own frame, where the line with some `lean` holds the points
`x * (1 + 1j * lean)`. An array with two rows has one for the right side of a sector and one for its left.
"""

from typing import NamedTuple

import numpy as np

from geometry.capsules import spans
from geometry.fans import Fans, Lookout
from geometry.plane import Flags, Floats, Indices, Points, gap_to_segment
from geometry.relief import OFF_TABLE, UNKNOWN, Edges, facets
from geometry.steps import Steps

_APART = 128.0
"""More than the range of any fan's leans, so that one number can order sectors by fan and then by lean."""


class Sectors(NamedTuple):
    """Each sector has `length` crossings, nearest first, and those of all the sectors follow one another.

    The line with some lean meets a crossing at `x = moment / (run.imag - lean * run.real)`.
    `face` is the one that lies before it.
    """

    fan: Indices
    lean: Floats
    length: Indices
    edge: Indices
    moment: Floats
    run: Points
    face: Indices

    def divided(self, sector: Indices, share: Floats) -> "Sectors":
        """Only the given sectors, each cut at every share of its width that is given for it."""
        whole = np.unique(sector)
        cuts = np.unique(np.concatenate([2.0 * whole, 2.0 * whole + 1, 2.0 * sector + share]))
        parent = (cuts // 2).astype(np.intp)
        part = np.flatnonzero(parent[1:] == parent[:-1])
        parent = parent[part]
        right, left = self.lean[:, parent]
        lean = right + (left - right) * (cuts[np.stack([part, part + 1])] - 2 * parent)
        _, kept = spans((self.length.cumsum() - self.length)[parent], self.length[parent])
        crossings = self.edge[kept], self.moment[kept], self.run[kept], self.face[kept]
        return Sectors(self.fan[parent], lean, self.length[parent], *crossings)


def chords(base: Lookout, fans: Fans, fan: Indices, lean: Floats) -> tuple[Floats, Floats]:
    """Where lines enter their fan's lookout and where they leave it."""
    back = fans.axis.conj()
    centre, front = ((base.at - fans.pivot) * back)[fan], (fans.front * back)[fan]
    stretch = 1 + lean * lean
    middle = (centre.real + lean * centre.imag) / stretch
    aside = centre.imag - lean * centre.real
    half = np.sqrt(np.maximum(base.radius**2 * stretch - aside * aside, 0)) / stretch
    enter, leave = middle - half, middle + half
    headway = front.real + lean * front.imag
    diameter = np.fmin(np.fmax((centre * front.conj()).real / headway, enter), leave)
    return np.where(headway > 0, diameter, enter), np.where(headway < 0, diameter, leave)


class _Pairs(NamedTuple):
    """A fan and an edge that its lines meet from the lean `low` to `high`, with the edge in the fan's frame."""

    fan: Indices
    edge: Indices
    low: Floats
    high: Floats
    start: Points
    end: Points


def sectors_of(base: Lookout, fans: Fans, edges: Edges, doubtful: Flags) -> Steps[Sectors]:
    """An endlessly high edge is there only for the fans that look ahead."""
    pairs = _pairs(base, fans, edges)
    yield
    fan, lean, first, last = _cut(base, fans, pairs, doubtful[pairs.edge], _hiding(base, fans, edges, pairs))
    yield
    pair, sector = spans(first, last - first)
    runs, moments = pairs.end - pairs.start, (pairs.start.conj() * pairs.end).imag

    middle = (lean[0] + lean[1]) / 2
    across = runs.imag[pair] - middle[sector] * runs.real[pair]
    beyond = moments[pair] / across - chords(base, fans, fan, middle)[1][sector]
    kept = (beyond > 0).nonzero()[0]
    kept = kept[(sector * 1e5 + beyond)[kept].argsort()]
    pair, count = pair[kept], np.bincount(sector[kept], minlength=len(fan))
    used = count.nonzero()[0]
    edge = pairs.edge[pair]
    face = _filled(np.concatenate([edges.right, edges.left])[edge + len(edges.top) * (across[kept] > 0)], count[used])
    return Sectors(fan[used], lean.take(used, axis=1), count[used], edge, moments[pair], runs[pair], face)


def _cut(
    base: Lookout, fans: Fans, pairs: _Pairs, doubtful: Flags, hiding: Flags
) -> tuple[Indices, Floats, Indices, Indices]:
    """The fan and leans of each sector that is needed, and the range of sectors that each pair lies across."""
    curved = np.zeros(len(fans.pivot), dtype=bool)
    curved[pairs.fan[doubtful]] = True
    offset, rim = pairs.fan * _APART, _rim_cuts(base, fans, (curved & fans.sliding).nonzero()[0])
    cuts, cut = np.unique(np.concatenate([pairs.low + offset, pairs.high + offset, rim]), return_inverse=True)
    first, last = cut[: 2 * len(offset)].reshape(2, -1)

    def crosses(which: Flags) -> Flags:
        begin, end = (np.bincount(ends[which], minlength=len(cuts)) for ends in (first, last))
        return (begin - end).cumsum()[:-1] > 0

    fan = np.rint(cuts[:-1] / _APART).astype(np.intp)
    lean = np.array([cuts[:-1], cuts[1:]]) - fan * _APART
    needed = (lean[1] - lean[0] > 1e-8) & (~fans.spare[fan] | crosses(doubtful)) & ~crosses(hiding)
    before, kept = np.concatenate([[0], needed.cumsum()]), needed.nonzero()[0]
    return fan[kept], lean.take(kept, axis=1), before[first], before[last]


def _hiding(base: Lookout, fans: Fans, edges: Edges, pairs: _Pairs) -> Flags:
    """Whether the edge surely hides what the fan is there for."""
    rear = (((base.at - fans.pivot) * fans.axis.conj()).real - base.radius)[pairs.fan]
    nearest = np.minimum(pairs.start.real, pairs.end.real) - rear
    furthest = np.maximum(pairs.start.real, pairs.end.real) - rear
    depth = fans.depth[pairs.fan] - rear
    above = np.where(edges.mound, -np.inf, edges.top - base.top)[pairs.edge]
    between = (nearest > 2 * base.radius) & (furthest < depth)
    return between & (above >= 0) & (above * depth >= (fans.top - base.top)[pairs.fan] * furthest)


def _pairs(base: Lookout, fans: Fans, edges: Edges) -> _Pairs:
    near = _in_view(base, fans, edges).ravel().nonzero()[0]
    fan = near // len(edges.start)
    edge = near - fan * len(edges.start)
    pivot, back, spread = fans.pivot[fan], fans.axis.conj()[fan], fans.spread[fan]
    start, end = (edges.start[edge] - pivot) * back, (edges.end[edge] - pivot) * back
    one, other = start.imag / start.real, end.imag / end.real
    low, high = np.fmin(one, other), np.fmax(one, other)
    # An edge that passes beside the pivot is met by the lines outside its ends, not by those between.
    beside = ((start.real > 0) != (end.real > 0)).nonzero()[0]
    pair = np.concatenate([np.arange(len(fan)), beside])
    low, high = np.concatenate([low, high[beside]]), np.concatenate([high, spread[beside]])
    high[beside], low[beside] = low[beside], -np.inf
    low, high = np.maximum(low, -spread[pair]), np.minimum(high, spread[pair])
    met = (low < high).nonzero()[0]
    pair = pair[met]
    return _Pairs(fan[pair], edge[pair], low[met], high[met], start[pair], end[pair])


def _in_view(base: Lookout, fans: Fans, edges: Edges) -> Flags:
    """By fan and edge, whether the fan has any direction in which the edge lies from some part of the base."""
    start, end = edges.start - base.at, edges.end - base.at
    half = np.angle(end / start) / 2
    parallax = np.arcsin(base.radius / gap_to_segment(np.array(0j), start, end))
    # Sixteen-bit angles wrap round by themselves, and keep this large table quick.
    towards, width, axis, spread = (
        (angle * (2**15 / np.pi)).astype(np.int32).astype(np.uint16)
        for angle in (
            np.angle(start) + half,
            np.fmin(np.abs(half) + parallax + 1e-3, np.pi),
            np.angle(fans.axis),
            np.arctan(fans.spread),
        )
    )
    off = np.abs((towards - axis[:, None]).view(np.int16)).view(np.uint16)
    in_view: Flags = off <= width + spread[:, None]
    in_view[np.ix_(fans.front == 0, edges.top == np.inf)] = False
    return in_view


def _rim_cuts(base: Lookout, fans: Fans, sliding: Indices) -> Floats:
    """Enough cuts for the shadows in the given fans to follow the curve of the rim."""
    steps = facets(base.radius) // 2
    way = (fans.pivot[sliding] - base.at) * fans.axis[sliding].conj()
    aside = base.radius * np.cos(np.pi * np.arange(1, steps) / steps)[:, None]
    lean = np.tan(np.angle(way) + np.arcsin(aside / np.abs(way)))
    cuts: Floats = (lean + sliding * _APART)[np.abs(lean) < fans.spread[sliding]]
    return cuts


def _filled(face: Indices, count: Indices) -> Indices:
    """The face before a model's edge is the one before the next edge of the terrain."""
    last = count.cumsum() - 1
    face[last] = np.maximum(face[last], OFF_TABLE)
    known = face != UNKNOWN
    filled: Indices = face[known][known.cumsum() - known]
    return filled
