"""Making a table from another program's map. A reader for each format draws a sketch, which is then assembled."""

from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace
from shapely.errors import ShapelyError

from geometry.pixels import suffix_of
from geometry.plane import Point
from geometry.table import Picture, Table
from geometry.units import Unit, unit_named
from scenarios.document import FARTHEST, refuse_other_kind
from scenarios.files import FileProblem, read_text
from scenarios.importers.assembly import Assembly
from scenarios.importers.markup import LARGEST, parse_json, parse_xml
from scenarios.importers.meaning import Choices, Rule
from scenarios.importers.scale import Scale, choose_scale
from scenarios.importers.sketch import Fault, Sketch, tidy
from scenarios.importers.svg import read_svg
from scenarios.importers.tiled import read_tiled
from scenarios.importers.tmx import as_json
from scenarios.importers.uvtt import read_uvtt
from scenarios.pictures import folder_of, stored_beside
from scenarios.tables import MATS, MOST_TOKENS, Layout, save_layout

__all__ = ["SUFFIXES", "Choices", "Imported", "Rule", "import_map", "write_imported"]

SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt", ".tmx", ".tmj", ".json", ".svg")


@dataclass(frozen=True)
class Imported:
    """Where there is a `picture`, the table's own gives its place, but names no real file until it is written."""

    layout: Layout
    picture: bytes | None = None
    skipped: list[str] = field(default_factory=list)


def import_map(
    path: Path | str,
    cell: float | None = None,
    size: Point | None = None,
    height: float | None = None,
    choices: Choices | None = None,
) -> Imported:
    """Lengths are in inches. `height` is for impassable pieces that the map gives none. Raises FileProblem."""
    path = Path(path)
    try:
        if cell is not None and not 1e-9 <= cell <= FARTHEST:
            raise Fault(f"--cell must be more than 0 and at most {FARTHEST:.0f} in")
        if height is not None and not 0 <= height <= FARTHEST:
            raise Fault(f"--height must be from 0 to {FARTHEST:.0f} in")
        sketch = _read(path)
        scale = choose_scale(sketch, cell, size)
        terrain = Assembly(sketch, scale, height, choices or Choices()).terrain()
        name = sketch.name or tidy(path.stem) or "Untitled"
        units, mat = unit_named(sketch.units) or Unit.INCH, sketch.mat if sketch.mat in MATS else MATS[0]
        table = Table(name, scale.size, terrain, units, mat, _picture(sketch, scale))
        layout = Layout(table, tokens=_tokens(sketch, scale, table))
    except Fault as fault:
        raise FileProblem(path, fault.problem, fault.place) from None
    except ShapelyError:
        raise FileProblem(path, "one of its outlines is too tangled to follow; simplify the map") from None
    return Imported(layout, sketch.image.data if sketch.image and table.picture else None, sketch.notes.sentences())


def write_imported(imported: Imported, out: Path) -> Layout:
    """Write the table and, beside it, its picture. On any failure, what was there is left as it was."""
    layout, picture = imported.layout, imported.layout.table.picture
    if not picture or imported.picture is None:
        save_layout(out, layout)
        return layout
    with stored_beside(out, imported.picture) as file:
        layout = replace(layout, table=replace(layout.table, picture=replace(picture, file=str(file))))
        save_layout(out, layout)
    return layout


def _read(path: Path) -> Sketch:
    """By what is in the file, since .json and .xml say little."""
    if path.suffix.lower() in (".png", ".jpg", ".jpeg", ".webp"):
        raise Fault("a picture has no outlines to import; lay it under a table in warclock edit, and trace it")
    text = read_text(path, LARGEST)
    match text.lstrip()[:1]:
        case "":
            raise Fault("it is empty; export it again")
        case "<":
            root = parse_xml(text)
            if root.tag == "svg":
                return read_svg(root)
            if root.tag == "map":
                return read_tiled(as_json(root), folder_of(path))
        case "{":
            entries = parse_json(text)
            if "resolution" in entries or "line_of_sight" in entries:
                return read_uvtt(entries)
            if "layers" in entries:
                return read_tiled(entries, folder_of(path))
    refuse_other_kind(path, text, "map")
    raise Fault(f"this is not a Universal VTT, Tiled or SVG map; export it as one of {', '.join(SUFFIXES)}")


def _picture(sketch: Sketch, scale: Scale) -> Picture | None:
    if not (image := sketch.image):
        return None
    at = scale.point(image.corner + image.size.imag * 1j)
    size = round(image.size.real * scale.across, 10), round(image.size.imag * scale.down, 10)
    if min(size) < 0.02 or max(*size, *map(abs, at)) > FARTHEST:
        sketch.notes.add("Skipped the picture, which is far too small or too large for the table")
        return None
    return Picture(f"unwritten{suffix_of(image.data)}", at, size)


def _tokens(sketch: Sketch, scale: Scale, table: Table) -> tuple[Point, ...]:
    if len(sketch.tokens) > MOST_TOKENS:
        raise Fault(f"it has {len(sketch.tokens):,} salvage tokens, and the limit is {MOST_TOKENS}; remove some")
    tokens = tuple(at for at in map(scale.point, sketch.tokens) if table.margin(at) >= 0)
    if len(tokens) < len(sketch.tokens):
        sketch.notes.add("Skipped salvage tokens that are off the table")
    return tokens
