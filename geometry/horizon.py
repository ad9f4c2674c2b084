"""Which stretches of each sector are seen, found by carrying the steepest slope so far along its two sides.

A line that climbs starts from the far rim of the base and one that falls from the near rim. Only what is
above the viewer can stop the first, and that always stops the second, so one horizon serves both.
"""

from typing import NamedTuple

import numpy as np

from geometry.capsules import spans
from geometry.fans import Fans, Lookout
from geometry.plane import Flags, Floats, Indices
from geometry.relief import UNKNOWN, Edges
from geometry.sectors import Sectors, chords
from geometry.sightlines import TOUCH
from geometry.steps import Steps

_STEEP = 1e3
"""Stands for an upright slope, and is finite so that one running maximum can serve every sector."""

_REFINEMENTS = 2
_SLIGHT = 0.02
"""A bend this near the side of a sector, in inches, is not worth dividing it for."""
_WIDE = 0.5
"""A cell this wide may have a seen part in its middle, between shadows that cover both its sides."""


class Stretches(NamedTuple):
    """Seen parts of sectors, from `near` to `far` along the two sides. Those of one sector are adjacent."""

    fan: Indices
    lean: Floats
    near: Floats
    far: Floats


class Targets(NamedTuple):
    """The top of a target on each face (minus infinity where there can be none), and the pieces under it."""

    top: Floats
    holds: Flags


def seen_stretches(base: Lookout, fans: Fans, edges: Edges, sectors: Sectors, targets: Targets) -> Steps[Stretches]:
    """A stretch has straight ends, so a sector is divided wherever they would bend."""
    parts = []
    for refinements_left in range(_REFINEMENTS, -1, -1):
        horizon = _Horizon(base, fans, edges, sectors, targets)
        yield
        cells = _Cells(horizon)
        straight = np.ones(len(sectors.fan), dtype=bool)
        if refinements_left:
            bent, share = cells.bends()
            straight[bent] = False
        parts.append(cells.stretches(straight))
        yield
        if straight.all():
            break
        sectors = sectors.divided(bent, share)
    return Stretches._make(np.concatenate(columns, axis=-1) for columns in zip(*parts, strict=True))


class _Horizon:
    """For every crossing: its `x`, its `slope` from the viewer's top, and the steepest slope `before` it."""

    def __init__(self, base: Lookout, fans: Fans, edges: Edges, sectors: Sectors, targets: Targets) -> None:
        self.base, self.fans, self.edges, self.sectors, self.targets = base, fans, edges, sectors, targets
        self.sector = np.arange(len(sectors.length)).repeat(sectors.length)
        self.first = sectors.length.cumsum() - sectors.length
        self.rims = np.concatenate(chords(base, fans, sectors.fan, sectors.lean), axis=1)
        across = sectors.run.imag - sectors.lean.take(self.sector, axis=1) * sectors.run.real
        self.x, self.leaving = sectors.moment / across, across[0] > 0

        above = (edges.top + (TOUCH - base.top))[sectors.edge]
        self.slope = above / np.maximum(self.x - self.eye(self.sector, above), 1e-9)
        np.clip(self.slope, -_STEEP, _STEEP, out=self.slope)
        bank = (edges.mound & (edges.top > -np.inf))[sectors.edge].nonzero()[0]
        self.before = self._over_walls(bank)
        if len(bank):
            self._over_banks(bank)

    def eye(self, sector: Indices, rise: Floats) -> Floats:
        """Where lines start if they are to climb or fall."""
        return self.rims.take(sector + len(self.first) * (rise <= 0), axis=1)

    def _over_walls(self, bank: Indices) -> Floats:
        lift = self.sector * (4 * _STEEP)
        steepest = np.empty_like(self.slope)
        np.add(self.slope[:, :-1], lift[1:], out=steepest[:, 1:])
        unscreened = np.concatenate([self.first, bank[bank + 1 < len(lift)] + 1])
        for side in steepest:
            side[unscreened] = lift[unscreened] - _STEEP
            # Positive floats are in the same order as their bits, and integers are much the quicker.
            side += _STEEP
            np.maximum.accumulate(side.view(np.int64), out=side.view(np.int64))
        steepest -= lift + _STEEP
        return steepest

    def _over_banks(self, bank: Indices) -> None:
        """A mound screens whatever is beyond its side and not on it."""
        sectors = self.sectors
        which, later = spans(bank + 1, (self.first + sectors.length)[self.sector[bank]] - bank - 1)
        bank = bank[which]
        off = ~self.targets.holds[sectors.face[later], self.edges.owner[sectors.edge[bank]]]
        later, bank = later[off], bank[off]
        for before, slope in zip(self.before, self.slope, strict=True):
            np.maximum.at(before, later, slope[bank])


class _Cells:
    """The cells of which any part is seen. A cell leads up to a crossing, from the one before or from the pivot."""

    def __init__(self, horizon: _Horizon) -> None:
        self.horizon = horizon
        self.crossing = cell = self._hopeful()
        self.sector = horizon.sector[cell]
        self.end, self.steepest = horizon.x.take(cell, axis=1), horizon.before.take(cell, axis=1)
        self.start = np.maximum(horizon.x.take(cell - 1, axis=1), 0) * (cell != horizon.first[self.sector])
        self.rise = horizon.targets.top[horizon.sectors.face[cell]] - horizon.base.top
        self.eye = horizon.eye(self.sector, self.rise)
        self.screened = np.maximum(*self.steepest) > 1 - _STEEP

        shadow = self.eye + self.rise / self.steepest
        climbing = self.steepest[0] > 0
        self.near = np.where(self.screened & ~climbing, np.maximum(self.start, shadow), self.start)
        self.far = np.where(climbing, np.minimum(self.end, shadow), self.end)
        reach = horizon.fans.reach[horizon.sectors.fan][self.sector]
        self.far = np.where(np.minimum(*self.far) > reach, reach, self.far)
        self.within_reach = np.minimum(*self.start) < reach
        depth = self.far - self.near
        self.seen = np.maximum(depth[0], depth[1]) > 1e-6

    def _hopeful(self) -> Indices:
        """Most cells are plainly hidden, before the pivot, inside a model or of no concern to their fan."""
        horizon = self.horizon
        sectors, edges = horizon.sectors, horizon.edges
        target, steepest = horizon.targets.top[sectors.face], horizon.before[0]
        hopeful = (target > -np.inf) & ((steepest < 0) | (target > horizon.base.top))
        hopeful &= horizon.x[0] + horizon.x[1] > 0
        hopeful &= (steepest > 1 - _STEEP) | ~horizon.fans.spare[sectors.fan][horizon.sector]
        model = np.where(edges.left == UNKNOWN, edges.top + TOUCH, -np.inf)[sectors.edge]
        hopeful &= ~(horizon.leaving & (model >= target))
        hopeful[1:] &= horizon.leaving[:-1] | (model[:-1] < target[1:]) | (horizon.sector[1:] != horizon.sector[:-1])
        return np.flatnonzero(hopeful)

    def bends(self) -> tuple[Indices, Floats]:
        """The sector, and the share of its width, wherever the edge of a shadow meets an edge or another shadow."""
        horizon = self.horizon
        right, left = horizon.sectors.lean
        width = (left - right)[self.sector] * np.maximum(*self.end)
        cell = (self.screened & (self.seen | ((width > _WIDE) & self.within_reach))).nonzero()[0]
        sector, rise, width = self.sector[cell], self.rise[cell], width[cell]
        start, end, eye, steepest = (x.take(cell, axis=1) for x in (self.start, self.end, self.eye, self.steepest))
        margins = [rise / np.maximum(x - eye, 1e-9) - steepest for x in (start, end)]

        last = np.append(sector[1:] != sector[:-1], True)[: len(cell)].nonzero()[0]
        first = horizon.first[sector[last]]
        which, rival = spans(first, self.crossing[cell[last]] - first)
        margins += [horizon.slope.take(rival, axis=1) - horizon.before.take(rival, axis=1)]
        right, left = np.concatenate(margins, axis=1)
        share = right / (right - left)
        of = np.concatenate([np.arange(len(cell)), np.arange(len(cell)), last[which]])
        bent = (np.minimum(share, 1 - share) * width[of] > _SLIGHT) & (np.abs(right - left) > 1e-6)
        return sector[of[bent]], share[bent]

    def stretches(self, wanted: Flags) -> Stretches:
        """Of the wanted sectors. Cells that run on into one another make one stretch."""
        cell = (self.seen & wanted[self.sector]).nonzero()[0]
        sector = self.sector[cell]
        near, far, start, end = (x.take(cell, axis=1) for x in (self.near, self.far, self.start, self.end))
        near = np.minimum(near, np.maximum(start, end))
        far = np.maximum(far, near)
        gap = near[:, 1:] - far[:, :-1]
        opens = np.ones(len(cell) + 1, dtype=bool)
        opens[1:-1] = (sector[1:] != sector[:-1]) | (np.maximum(gap[0], gap[1]) > TOUCH)
        first, last, sectors = opens[:-1].nonzero()[0], opens[1:].nonzero()[0], self.horizon.sectors
        sector = sector[first]
        return Stretches(
            sectors.fan[sector], sectors.lean.take(sector, axis=1), near.take(first, axis=1), far.take(last, axis=1)
        )
