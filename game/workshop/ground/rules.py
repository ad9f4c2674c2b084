"""What the workshop needs to know of a system that measures the ground in metres. Nothing here loads pygame."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from geometry.body import Body
from geometry.plane import Flags, Point, Points
from geometry.table import Piece, Table


class Verdict(NamedTuple):
    metres: float
    """The range, as the system measures it."""
    blockers: tuple[Piece, ...] = ()
    reason: str = ""
    """Why sight is blocked, in words that follow "blocked by". Empty if it is clear."""

    @property
    def clear(self) -> bool:
        return not self.reason


class Remark(NamedTuple):
    text: str
    pieces: tuple[int, ...] = ()
    at: Point | None = None
    grave: bool = False


class GroundRules(NamedTuple):
    piece_scale: Callable[[Table], float]
    """The scale of heights and of the ready-made pieces, which need not be the ground's."""
    stand: Callable[[Table, Point, float], Body]
    """The system's usual viewer, so many metres above the ground at a point."""
    judge: Callable[[Table, Body, Body], Verdict]
    seen: Callable[[Table, Body, Points], Flags]
    """Whether the usual viewer would be in sight on the ground at each point."""
    describe: Callable[[Table, Point], list[tuple[str, str]]]
    """A place's figures, each with its label."""
    remarks: Callable[[Table], list[Remark]]
    spots: int
    """How many are judged for the shading of the sight check,"""
    batch: int
    """and how many of those at a time."""


def metres(amount: float) -> str:
    """
    >>> metres(1234.4), metres(12.5), metres(0.3)
    ('1,234 m', '12.5 m', '0.3 m')
    """
    return f"{amount:,.0f} m" if abs(amount) >= 1000 else f"{round(amount, 1 if abs(amount) >= 10 else 2) + 0:g} m"


def round_length(least: float) -> float:
    """The first of ... 0.5, 1, 2, 5, 10 ... that is at least so long."""
    decade = 10.0 ** math.floor(math.log10(least))
    return next(n * decade for n in (1, 2, 5, 10) if n * decade >= least)


def spots_on(table: Table, most: int) -> Points:
    """The centres of nearly square cells that tile the table, in rows from south to north."""
    side = math.sqrt(table.size[0] * table.size[1] / most)
    counts = [max(int(length / side + 1e-9), 2) for length in table.size]
    x, y = ((np.arange(count) + 0.5) * length / count for count, length in zip(counts, table.size, strict=True))
    spots: Points = x + 1j * y[:, None]
    return spots
