"""`warclock generate`."""

import re
import secrets
from pathlib import Path

from msgspec.structs import replace

from game.cli.output import print_json, print_table, warn
from game.problems import BadCall
from game.workshop.generator import AREAS, USUAL_SIZE, generate
from geometry.ground import footprint
from geometry.plane import Point, within
from geometry.table import Table
from geometry.transform import middle
from geometry.units import Unit, parse_length, show_length, unit_named
from scenarios.document import slug
from scenarios.tables import SIDES, Layout, load_layout, save_layout

_SIDE = r"\s*(\d+\.?\d*|\.\d+)\s*([^\d\sx×]*)\s*"


def run(area: str, out: Path, seed: int | None, fair: bool, around: str | None, size: str | None, json: bool) -> None:
    if out.suffix.lower() != ".toml":
        raise BadCall(f"{out}: a table is a TOML file, so its name should end in .toml")
    table = Table("", USUAL_SIZE) if around is None else load_layout(around).table
    if size is not None:
        table = _resized(table, size, keep_units=around is not None)
    if table.terrain and not any(piece.locked for piece in table.terrain):
        warn(f"{around} has no piece with locked = true, so only its size and units are kept")
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    layout = generate(area, seed, around=Layout(table), fair=fair)
    save_layout(out, layout)
    if json:
        print_json(_summary(layout) | {"area": slug(area), "seed": seed, "fair": fair, "out": str(out)})
    else:
        print(f"Wrote {out}: {layout.table.name} ({AREAS[slug(area)].name}, seed {seed})")
        _list_pieces(layout)


def _resized(table: Table, text: str, *, keep_units: bool) -> Table:
    """A unit after either side serves for both. With none, they are in the table's units."""
    advice = "--size should be like 48x48, 6x4ft or 120x120cm"
    if not (found := re.fullmatch(f"{_SIDE}[x×]{_SIDE}", text.lower()[:100], re.ASCII)):
        raise BadCall(advice)
    first, second = found[2] or found[4], found[4] or found[2]
    try:
        size = parse_length(found[1] + first, table.units), parse_length(found[3] + second, table.units)
    except ValueError:
        raise BadCall(advice) from None
    if not all(SIDES[0] <= side <= SIDES[1] for side in size):
        shown = " by ".join(f"{side:.4g}" for side in size)
        raise BadCall(f"--size is {shown} in, but a side is from {SIDES[0]:g} to {SIDES[1]:g} in; check the units")
    resized = replace(table, size=size, units=table.units if keep_units else unit_named(second) or Unit.INCH)
    for piece in table.terrain:
        _, _, east, north = footprint(piece).bounds
        if piece.locked and any(
            new < old and not within(far, new) for far, new, old in zip((east, north), size, table.size, strict=True)
        ):
            raise BadCall(f"--size would cut off {piece.name}, which is locked; give a larger size, or unlock it")
    return resized


def _summary(layout: Layout) -> dict[str, object]:
    table = layout.table

    def lengths(inches: Point) -> list[float]:
        return [round(table.units.from_inches(length), 4) for length in inches]

    return {
        "name": table.name,
        "mat": table.mat,
        "units": table.units.value,
        "size": lengths(table.size),
        "pieces": [
            {
                "name": piece.name,
                "kind": piece.kind.value,
                "height": round(table.units.from_inches(piece.height), 4),
                "at": lengths(middle(piece)),
                "locked": piece.locked,
            }
            for piece in table.terrain
        ],
        "tokens": list(map(lengths, layout.tokens)),
    }


def _list_pieces(layout: Layout) -> None:
    units = layout.table.units
    rows = [(piece.name, piece.kind.value, piece.height, middle(piece)) for piece in layout.table.terrain]
    rows += [(f"Salvage {n}", "token", 0.0, at) for n, at in enumerate(layout.tokens, 1)]
    print_table(
        ("Piece", "Kind", "Height", "From west", "From south"),
        [
            (name, kind, show_length(height, units) if height else "", *(show_length(along, units) for along in at))
            for name, kind, height, at in rows
        ],
    )
