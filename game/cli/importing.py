"""`warclock import`, and `warclock render` to SVG."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from game.cli.output import print_json, warn
from game.problems import BadCall
from geometry.plane import Point
from geometry.table import PLAIN_KINDS, Kind
from geometry.units import Unit, parse_length
from scenarios.document import FARTHEST, hint, slug
from scenarios.files import write_bytes
from scenarios.importers import Choices, Rule, import_map, write_imported
from scenarios.importers.svg_styles import colour
from scenarios.pictures import picture_warning
from scenarios.svg import table_svg
from scenarios.tables import load_layout


def choices(
    only: Sequence[str], skip: Sequence[str], kinds: Sequence[str], thickness: str | None, repair: bool
) -> Choices:
    thick = _length(thickness, "--thickness")
    if thick is not None and thick < 0.01:
        raise BadCall("--thickness must be at least 0.01 in")
    return Choices(tuple(map(_name, only)), tuple(map(_name, skip)), tuple(map(_rule, kinds)), thick, repair)


def run(
    file: Path, out: Path, cell: str | None, size: str | None, height: str | None, chosen: Choices, as_json: bool
) -> None:
    if out.suffix.lower() != ".toml":
        raise BadCall(f"{out}: a table is TOML, so its name should end in .toml")
    if os.path.realpath(file) == os.path.realpath(out):
        raise BadCall(f"{out}: this is the map itself; write the table to another file")
    imported = import_map(file, _length(cell, "--cell"), _size(size), _length(height, "--height"), chosen)
    table = write_imported(imported, out).table
    for sentence in imported.skipped:
        warn(sentence)
    kinds = Counter(piece.kind.value for piece in table.terrain)
    picture = table.picture.file if table.picture else None
    if as_json:
        size_in_units = [round(table.units.from_inches(side), 9) for side in table.size]
        entries = {"out": str(out), "name": table.name, "units": table.units.value, "size": size_in_units}
        found = {"pieces": len(table.terrain), "kinds": kinds, "picture": picture, "skipped": imported.skipped}
        print_json(entries | found)
        return
    pieces = ", ".join(f"{count:,} {kind}" for kind, count in kinds.most_common()) or "none"
    print(f"Wrote {out}: {table.size[0]:.4g} by {table.size[1]:.4g} in. Pieces: {pieces}.")
    if picture:
        print(f"Its mat is {Path(picture).name}, which must stay beside it.")


def export_svg(name: str, out: Path) -> None:
    layout = load_layout(name, system=None)
    if warning := picture_warning(layout.table):
        warn(warning)
    write_bytes(out, table_svg(layout).encode())


def _length(text: str | None, flag: str) -> float | None:
    if text is None:
        return None
    try:
        inches = parse_length(text, Unit.INCH)
    except ValueError:
        raise BadCall(f'{flag}: "{text}" is not a length; write inches, as in 1.5, or a unit, as in 25mm') from None
    if not 0 <= inches <= FARTHEST:
        raise BadCall(f"{flag} cannot be negative or over {FARTHEST:.0f} in")
    return round(inches, 10)


def _size(text: str | None) -> Point | None:
    if text is None:
        return None
    sides = [side.strip() for side in re.split("[xX×]", text)]
    if len(sides) != 2:
        raise BadCall("--size should be two lengths, as in 48x48, 6x4ft or 120cmx90cm")
    # In 6x4ft the unit is for both.
    if re.fullmatch(r"[\d.]+", sides[0]):
        sides[0] += sides[1].lstrip("0123456789.")
    return _length(sides[0], "--size") or 0.0, _length(sides[1], "--size") or 0.0


def _name(text: str) -> str:
    return (colour(text) if re.fullmatch(r"#[\da-fA-F]{3}|rgb\(.*\)", text) else "") or text


def _rule(text: str) -> Rule:
    name, _, said = text.rpartition("=")
    kind, _, height = said.partition(":")
    if not name or not (kind or height):
        raise BadCall("--kind should be like walls=impassable, hills=open:2in or towers=:9in")
    if kind and slug(kind) not in PLAIN_KINDS:
        raise BadCall(f'--kind: "{kind}" is not a kind; {hint(slug(kind), PLAIN_KINDS)}')
    return Rule(_name(name), Kind(slug(kind)) if kind else None, _length(height or None, "--kind"))
