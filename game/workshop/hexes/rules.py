"""What the workshop needs to know of a system that is played on hexes. Nothing here loads pygame."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from geometry.hexes import Hex
from geometry.table import Kind, Table


class Verdict(NamedTuple):
    reason: str = ""
    """Why sight is blocked, in words that follow "blocked by". Empty if it is clear."""
    blockers: tuple[Hex, ...] = ()
    kinds: Collection[Kind] = ()
    """What it is in those hexes that blocks."""

    @property
    def clear(self) -> bool:
        return not self.reason


class Remark(NamedTuple):
    text: str
    hexes: Sequence[Hex] = ()


class HexRules(NamedTuple):
    rivals: Sequence[frozenset[Kind]]
    """A hex has at most one kind from each of these sets."""
    judge: Callable[[Table, Hex, Hex], Verdict]
    describe: Callable[[Table, Hex], list[tuple[str, str]]]
    """A hex's figures, each with its label."""
    remarks: Callable[[Table], list[Remark]]
