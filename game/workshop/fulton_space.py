"""A map of space, as the workshop sees it. Nothing on it blocks sight, and worlds pull."""

from game.fulton.space import words
from game.workshop.hexes.rules import HexRules, Remark, Verdict
from geometry.ground import footprint
from geometry.hexes import Hex
from geometry.table import Table
from rules.fulton.space.battle import worlds
from rules.fulton.space.courses import pull_at


def describe(table: Table, hex: Hex) -> list[tuple[str, str]]:
    pull = pull_at(worlds(table), hex)
    return [("Gravity", words.vector(pull) if any(pull) else "none")]


def remarks(table: Table) -> list[Remark]:
    assert table.grid
    idle = [piece for piece in table.terrain if not table.grid.under(footprint(piece))]
    return [Remark(f"{piece.name} covers the centre of no hex, so it has no effect.") for piece in idle]


RULES = HexRules((), lambda table, viewer, target: Verdict(), describe, remarks)
