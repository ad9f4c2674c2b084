"""`warclock sight` on a map of hexes, where a model stands in the hex that holds its centre."""

from itertools import permutations
from typing import NamedTuple

from game.cli.output import progress
from game.cli.sighted import Sighted
from game.lengths import in_hexes
from game.problems import BadCall
from game.workshop.hexes.painting import grid_of, pieces_at
from game.workshop.hexes.rules import HexRules, Verdict
from geometry.hexes import Hex, steps
from geometry.table import Table
from scenarios.document import hint, slug
from scenarios.files import FileProblem
from scenarios.tables import Layout

MOST_PAIRS = 2500


class _End(NamedTuple):
    name: str
    hex: Hex


def sighted(rules: HexRules, layout: Layout, file: str, viewer: str | None, target: str | None) -> Sighted:
    table, grid = layout.table, grid_of(layout.table)
    models = [_End(model.id, grid.hex_at(model.at)) for model in layout.models]
    advice = "as in: warclock sight TABLE 0101 0304"
    if viewer is None:
        pairs = list(permutations(models, 2))
    elif target is None:
        raise BadCall(f"name two models or hexes, {advice}")
    else:
        pairs = [(_end(table, models, file, viewer), _end(table, models, file, target))]
    if len(pairs) > MOST_PAIRS:
        raise FileProblem(file, f"{len(pairs):,} pairs is over the limit of {MOST_PAIRS:,}; name one pair, {advice}")
    warnings = [f"{file}: there are not two models to judge; name two hexes, {advice}"] * (not pairs)
    if stray := next((end for pair in pairs for end in pair if end.hex not in grid), None):
        raise FileProblem(file, f"{stray.name} is beside the hexes and in none of them; move it further in")
    judged = [(a, b, rules.judge(table, a.hex, b.hex)) for a, b in progress(pairs, "Judging", len(pairs))]
    entries, rows = [_entry(table, *each) for each in judged], [_row(table, *each) for each in judged]
    return Sighted(entries, ("From", "To", "Distance", "Sight", "Evidence"), rows, warnings)


def _end(table: Table, models: list[_End], file: str, name: str) -> _End:
    """A model's name wins over a hex's."""
    found = [end for end in models if end.name == name] or [end for end in models if slug(end.name) == slug(name)]
    if len(found) == 1:
        return found[0]
    grid, digits = grid_of(table), name.strip()
    span = f"0101 to {Hex(grid.columns - 1, grid.rows - 1).name}"
    try:
        hex = Hex.named(digits.zfill(4) if len(digits) == 3 else digits)
    except ValueError:
        others = f"; {hint(name, [end.name for end in models])}" if models else ""
        raise FileProblem(file, f'"{name}" is neither a hex from {span} nor a model{others}') from None
    if hex not in grid:
        raise FileProblem(file, f"hex {hex.name} is off the map, which runs from {span}")
    return _End(hex.name, hex)


def _inches(table: Table, a: _End, b: _End) -> float:
    return steps(a.hex, b.hex) * grid_of(table).width


def _entry(table: Table, a: _End, b: _End, verdict: Verdict) -> dict[str, object]:
    names = (piece.name for hex in verdict.blockers for piece in pieces_at(table, hex) if piece.kind in verdict.kinds)
    return {
        "from": a.name,
        "to": b.name,
        "from_hex": a.hex.name,
        "to_hex": b.hex.name,
        "distance": round(table.units.from_inches(_inches(table, a, b)), 9),
        "hexes": steps(a.hex, b.hex),
        "metres": round(table.metres(_inches(table, a, b)), 6),
        "sight": verdict.clear,
        "lock": verdict.clear,
        "vulnerable": None,
        "arc": None,
        "blockers": list(dict.fromkeys(names)),
        "blocking_hexes": [hex.name for hex in verdict.blockers],
        "reason": verdict.reason,
    }


def _row(table: Table, a: _End, b: _End, verdict: Verdict) -> list[str]:
    ends = [end.name if end.name == end.hex.name else f"{end.name} ({end.hex.name})" for end in (a, b)]
    distance = in_hexes(steps(a.hex, b.hex), table)
    return [*ends, distance, *(("yes", "clear") if verdict.clear else ("no", f"blocked by {verdict.reason}"))]
