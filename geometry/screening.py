"""How much of a model is hidden from another, and by what."""

from typing import NamedTuple

import numpy as np
import shapely

from geometry.body import Body
from geometry.capsules import Capsules
from geometry.ground import Ground
from geometry.plane import EPSILON, Flags, Floats, Points

_STRIPS = (np.arange(10) + 0.5) / 5 - 1
"""The middles of the upright strips into which a target is cut, from one side of its base to the other."""
_LEANS = np.array([0.0, -0.9, 0.9])


class Screening(NamedTuple):
    share: float
    """Of the target's outline."""
    pieces: tuple[int, ...] = ()
    """The numbers of the pieces that hide it, with the one that hides most first."""


def _ends(viewer: Body, target: Body) -> tuple[Points, Points]:
    start, end = complex(*viewer.at), complex(*target.at)
    across = 1j * (end - start) / max(abs(end - start), EPSILON)
    return start + across * viewer.radius * _LEANS, end + across * target.radius * _STRIPS


def _crossings(outlines: Capsules, start: Points, end: Points) -> Floats:
    """How far along each line it meets each outline, or NaN. A disc is met where the line is nearest to its centre."""
    run, edge, offset = end - start, outlines.end - outlines.start, outlines.start - start
    with np.errstate(all="ignore"):
        turn = (run.conj() * edge).imag
        along, on_edge = (offset.conj() * edge).imag / turn, (offset.conj() * run).imag / turn
        nearest = offset / run
        round_ = outlines.radius > 0
        met = np.where(round_, np.abs(nearest.imag * run) <= outlines.radius, (on_edge >= 0) & (on_edge <= 1))
        along = np.where(round_, nearest.real, along)
        return np.where(met & (along > 0) & (along < 1), along, np.nan)


def screening(ground: Ground, viewer: Body, target: Body, counted: Flags) -> Screening:
    """By the `counted` pieces, for an eye at the viewer's top that leans to whichever side of its base sees most.

    A hill or heap that either base overlaps hides nothing, as in true sight.
    """
    stood_on = ~ground.solid & (ground.under(viewer.at, viewer.radius) | ground.under(target.at, target.radius))
    outlines = ground.capsules.pick((counted & ~stood_on & (ground.tops > 0))[ground.capsules.owner])
    if not len(outlines.start):
        return Screening(0.0)
    eyes, strips = _ends(viewer, target)
    along = _crossings(outlines, eyes[:, None, None], strips[None, :, None])
    shadow = viewer.top + (outlines.top - viewer.top) / along
    hidden = np.nan_to_num((shadow - target.elevation) / target.height).clip(0, 1)
    shares = hidden.max(axis=2).mean(axis=1)
    best = int(shares.argmin())
    by_piece = np.bincount(outlines.owner[hidden[best].argmax(axis=1)], hidden[best].max(axis=1))
    pieces = tuple(int(n) for n in np.argsort(-by_piece, kind="stable") if by_piece[n] > 0)
    return Screening(round(float(shares[best]), 3), pieces)


def veiling(ground: Ground, viewer: Body, target: Body, piece: int) -> float:
    """The share of the target's width that is in or behind a piece, whatever its height."""
    _, strips = _ends(viewer, target)
    lines = shapely.linestrings([[viewer.at, (strip.real, strip.imag)] for strip in strips])
    return float(shapely.intersects(lines, ground.footprints[piece]).mean())
