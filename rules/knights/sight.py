"""Who can see whom, and what is in the way ("Line of Sight")."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from geometry.hexes import Hex, crossed, steps
from geometry.table import Kind
from rules.knights.terrain import Field

MOST_LIGHT_FOREST = 3
NOTHING: frozenset[Hex] = frozenset()


class Block(StrEnum):
    """The five rules, in the book's order."""

    SOLID = auto()
    """A building or dense forest."""
    LIGHT_FOREST = auto()
    GULLY = auto()
    HILL = auto()
    """High ground between two who are both below it."""
    CREST = auto()
    """More than one hilltop hex between a hilltop and lower ground."""


class Sight(NamedTuple):
    """A verdict with its evidence. `crossed` leaves out both ends, and pairs the hexes on either side of an edge."""

    crossed: tuple[tuple[Hex, ...], ...]
    block: Block | None = None
    blockers: tuple[Hex, ...] = ()

    @property
    def clear(self) -> bool:
        return self.block is None


class _Screens:
    """The hexes of one field that each rule cares about, and the verdicts reached so far."""

    def __init__(self, field: Field) -> None:
        self.solid = field.having(Kind.BUILDING, Kind.DENSE_FOREST)
        self.woods = field.having(Kind.LIGHT_FOREST)
        self.gully = frozenset(hex for hex, terrain in field.terrain.items() if terrain.sunken)
        self.high = field.having(Kind.SLOPE, Kind.HILLTOP)
        self.tops = field.having(Kind.HILLTOP)
        self.known: dict[tuple[Hex, Hex, frozenset[Hex]], bool] = {}

    def sunken(self, a: Hex, b: Hex) -> tuple[Hex, ...]:
        """The ends that a gully hides from the other."""
        hidden = tuple(end for end, other in ((a, b), (b, a)) if end in self.gully and other not in self.high)
        return hidden if hidden and steps(a, b) > 1 else ()

    def judge(self, a: Hex, b: Hex, line: Sequence[Hex], ignored: frozenset[Hex]) -> tuple[Block, list[Hex]] | None:
        if found := [hex for hex in line if hex in self.solid and hex not in ignored]:
            return Block.SOLID, found
        if len(found := [hex for hex in line if hex in self.woods]) > MOST_LIGHT_FOREST:
            return Block.LIGHT_FOREST, found
        if found := list(self.sunken(a, b)):
            return Block.GULLY, found
        if a not in self.high and b not in self.high and (found := [hex for hex in line if hex in self.high]):
            return Block.HILL, found
        if (a in self.tops) != (b in self.tops) and len(found := [hex for hex in line if hex in self.tops]) > 1:
            return Block.CREST, found
        return None


_screens = lru_cache(maxsize=16)(_Screens)


def sight(field: Field, a: Hex, b: Hex, ignored: frozenset[Hex] = NOTHING) -> Sight:
    """Between two on the ground. Buildings in `ignored` do not block.

    A line along an edge is clear if it would be when moved a hair to one side or the other, which is as true from
    either end.
    """
    screens, stretches = _screens(field), tuple(crossed(a, b))
    left, right = [stretch[0] for stretch in stretches], [stretch[-1] for stretch in stretches]
    first = screens.judge(a, b, left, ignored)
    second = screens.judge(a, b, right, ignored) if first and right != left else first
    if not first or not second:
        return Sight(stretches)
    block = min(first[0], second[0], key=list(Block).index)
    return Sight(stretches, block, tuple(dict.fromkeys(first[1] + second[1])))


def sees(field: Field, a: Hex, b: Hex, ignored: frozenset[Hex] = NOTHING) -> bool:
    """`sight` without the evidence. It is remembered."""
    screens, key = _screens(field), (a, b, ignored) if a < b else (b, a, ignored)
    if (clear := screens.known.get(key)) is None:
        clear = screens.known[key] = not screens.sunken(a, b) and sight(field, *key).clear
    return clear


@lru_cache(maxsize=2048)
def visible_from(field: Field, at: Hex, ignored: frozenset[Hex] = NOTHING) -> frozenset[Hex]:
    return frozenset(hex for hex in field.terrain if sees(field, at, hex, ignored))
