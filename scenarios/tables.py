"""The table file."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import shapely
import tomli_w
from msgspec import Struct
from msgspec.structs import replace

from geometry.body import Body
from geometry.ground import footprint
from geometry.hexes import MOST_LINES
from geometry.plane import Point
from geometry.scene import Scene
from geometry.table import USUAL_SYSTEM, Circle, Kind, Piece, Ring, Table
from geometry.units import Unit, unit_named
from scenarios.document import FARTHEST, Section, open_document, slug
from scenarios.files import FORMAT, write_bytes
from scenarios.library import locate
from scenarios.pictures import brought_beside, read_picture
from scenarios.surfaces import SURFACES, laid_on, read_facts, read_hexes, read_surface, usual_height, whole_hexes
from scenarios.theatres import naming, read_game_name, spoken

MOST_PIECES = 2000
MOST_CORNERS = 50_000
MOST_MODELS = 200
MOST_TOKENS = 50
SIDES = 6.0, 240.0
MATS = ("ash", "desert", "snow", "city", "grass", "deck", "space")
FITTINGS = (
    "bulkhead",
    "partition",
    "door",
    "locked-door",
    "open-door",
    "hatch",
    "breach",
    "console",
    "crate",
    "machinery",
    "bunk",
)
LOOKS = ("ruin", "wall", "rock", "tank", "rubble", "crater", "hill", "wreck", *FITTINGS)
TABLE_KEYS = ("name", "units", "size", "mat", "scale", "grid", "squares", "picture", "terrain", "models", "tokens")
MODEL_KEYS = ("name", "at", "facing", "base", "height", "elevation")
MINIATURE_KEYS = ("side", "size", "propulsion", "primary", "secondary", "pilot", "contact", "inert")
"""What a Gamma Wolves stand-in stands for. They change no geometry, and only the sandbox and lessons read them."""
_ROUNDING = 1e-5
"""A file rounds its elevations, which must not then be taken for ones that were set by hand."""


class Layout(Struct, frozen=True):
    """A table with any stand-in models, whose ids are their names, and any salvage tokens."""

    table: Table
    models: tuple[Body, ...] = ()
    tokens: tuple[Point, ...] = ()

    def scene(self) -> Scene:
        return Scene(self.table, self.models)


def open_table(name: str | Path, beside: Path | None = None, system: str | None = USUAL_SYSTEM) -> Section:
    """A table for any other system is refused, unless None is asked for."""
    document = open_document(locate(name, "tables", beside=beside))
    document.expect("table")
    document.allow("format", "system", "theatre", *TABLE_KEYS)
    if system not in (None, found := read_game_name(document, SURFACES, USUAL_SYSTEM)):
        mismatch = f"this table is for {spoken(found)}, and one for {spoken(system or found)} is needed here"
        document.fail(f"{mismatch}; choose another", "system")
    return document


def load_layout(name: str | Path, beside: Path | None = None, system: str | None = USUAL_SYSTEM) -> Layout:
    return read_layout(open_table(name, beside, system))


def read_layout(document: Section, model_keys: tuple[str, ...] = ()) -> Layout:
    """From a table file, or any file that holds a table. `model_keys` are further keys that the caller will read."""
    units = document.text("units", "in")
    document.unit = unit_named(slug(units)) or document.as_option(units, "units", list(Unit))
    size = document.point("size")
    if not all(SIDES[0] <= side <= SIDES[1] for side in size):
        shown = " by ".join(f"{side:.4g}" for side in size)
        document.fail(
            f"this is {shown} in, but a side is from {SIDES[0]:g} to {SIDES[1]:g} in; check the units", "size"
        )
    table = Table(document.title(), size, (), document.unit, document.one_of("mat", MATS, "ash"))
    table = read_surface(document, table)
    table = replace(table, terrain=_read_terrain(document, table))
    if "picture" in document:
        table = replace(table, picture=read_picture(document.section("picture"), size))
    tokens = []
    for section in document.sections("tokens", "token", MOST_TOKENS):
        section.allow("at")
        tokens.append(_on_table(section, table))
    return Layout(table, _read_models(document, table, model_keys), tuple(tokens))


def past_limits(table: Table) -> bool:
    """For a table that was stored in a game. Play may cut its pieces up, so there may be more than a file holds."""
    pieces, grid = table.terrain, table.grid
    corners = [corner for piece in pieces for ring in (piece.polygon, *piece.holes) for corner in ring]
    corners += [piece.circle.at for piece in pieces if piece.circle]
    spans = [(piece.height, piece.elevation, piece.circle.radius if piece.circle else 0) for piece in pieces]
    return (
        not all(SIDES[0] <= side <= SIDES[1] for side in table.size)
        or len(pieces) > 2 * MOST_PIECES
        or len(corners) > 2 * MOST_CORNERS
        or not all(abs(length) <= 2 * FARTHEST for lengths in (*corners, *spans) for length in lengths)
        or bool(grid and max(grid.columns, grid.rows) > MOST_LINES)
    )


def _read_terrain(document: Section, table: Table) -> tuple[Piece, ...]:
    sections = document.sections("terrain", "terrain piece", MOST_PIECES)
    rings = (ring for section in sections for ring in (section.items("polygon"), *section.items("holes")))
    if (corners := sum(len(ring) for ring in rings if isinstance(ring, list))) > MOST_CORNERS:
        document.fail(f"there are {corners} corners, and the limit is {MOST_CORNERS}", "terrain")
    pieces, fixed = list[Piece](), list[int]()
    for number, section in enumerate(sections, 1):
        parts = _read_pieces(section, number, table)
        fixed += range(len(pieces), len(pieces) + len(parts) * ("elevation" in section))
        pieces += parts
        corners += sum(len(part.polygon) for part in parts) * ("hexes" in section)
        if len(pieces) > MOST_PIECES or corners > MOST_CORNERS:
            document.fail(f"these hexes make over {MOST_PIECES} pieces or {MOST_CORNERS} corners", "terrain")
    return stack_on_hills(pieces, fixed)


def stack_on_hills(pieces: list[Piece], fixed: list[int] | None = None) -> tuple[Piece, ...]:
    """Stand each piece on the highest larger hill that wholly holds it, unless its elevation is fixed."""
    pieces, shapes = list(pieces), [footprint(piece) for piece in pieces]
    areas, bounds = shapely.area(shapes), shapely.bounds(shapes).reshape(-1, 4) * (-1, -1, 1, 1)
    tops = np.array([piece.top for piece in pieces])
    is_hill = np.array([piece.kind is Kind.OPEN and piece.height > 0 for piece in pieces], dtype=bool)
    shapely.prepare(shapes)
    for n in sorted(set(range(len(pieces))) - set(fixed or ()), key=lambda n: -areas[n]):
        # Highest first, so that a tall stack of hills takes one test for each and not one for each pair.
        around = np.flatnonzero(is_hill & (areas > areas[n]) & (bounds >= bounds[n]).all(axis=1))
        below = (hill for hill in around[np.argsort(-tops[around])] if shapes[hill].covers(shapes[n]))
        pieces[n] = replace(pieces[n], elevation=next((pieces[hill].top for hill in below), 0.0))
        tops[n] = pieces[n].top
    return tuple(pieces)


def restacked(before: tuple[Piece, ...], after: tuple[Piece, ...]) -> tuple[Piece, ...]:
    """Terrain that has been rearranged, stood on the hills that are under it now. An elevation set by hand stays."""
    if not any(piece.elevation or (piece.kind is Kind.OPEN and piece.height) for piece in (*before, *after)):
        return after
    pairs = zip(before, stack_on_hills(list(before)), strict=True)
    by_hand = {piece.name for piece, stacked in pairs if abs(piece.elevation - stacked.elevation) > _ROUNDING}
    return stack_on_hills(list(after), [n for n, piece in enumerate(after) if piece.name in by_hand])


def _read_pieces(section: Section, number: int, table: Table) -> list[Piece]:
    """Just one, unless it names hexes that do not join."""
    shapes = "polygon", "holes", "circle", *["hexes"] * bool(table.grid)
    section.allow("name", "kind", "height", *shapes, "elevation", "look", "locked", *SURFACES[table.system].facts)
    kind = section.one_of("kind", SURFACES[table.system].kinds)
    usual = usual_height(table, kind)
    piece = Piece(
        name=section.text("name", "") or f"terrain {number}",
        kind=kind,
        height=section.length("height") if usual is None else section.length("height", usual),
        elevation=section.length("elevation", 0.0),
        look=section.one_of("look", LOOKS, ""),
        locked=section.flag("locked"),
        facts=read_facts(section, table),
    )
    if table.grid and "hexes" in section:
        if any(key in section for key in ("polygon", "holes", "circle")):
            section.fail("give it either hexes or a shape, and not both")
        return laid_on(piece, table.grid, read_hexes(section, "hexes", table.grid))
    if ("polygon" in section) == ("circle" in section):
        section.fail(f"give it either {'hexes, ' * bool(table.grid)}a polygon or a circle")
    if "circle" in section:
        if "holes" in section:
            section.fail("a circle cannot have holes; use a polygon")
        circle = section.section("circle")
        circle.allow("at", "radius")
        piece = replace(piece, circle=Circle(circle.point("at"), circle.length("radius", positive=True)))
    else:
        holes = tuple(_read_ring(section, hole, "holes") for hole in section.items("holes"))
        piece = replace(piece, polygon=_read_ring(section, section.items("polygon"), "polygon"), holes=holes)
        _check_polygon(section, footprint(piece))
    if footprint(piece).intersection(shapely.box(0, 0, *table.size)).area == 0:
        section.fail("it is off the table; move it, or check the units and the size")
    return [piece]


def _read_ring(section: Section, value: object, key: str) -> Ring:
    if not isinstance(value, list):
        section.fail("this should be a list of corners, as in [[0, 0], [4, 0], [4, 4]]", key)
    if key == "holes" and value and not isinstance(value[0], list):
        section.fail("this should be a list of holes, each a list of corners, as in [[[1, 1], [2, 1], [2, 2]]]", key)
    given = [section.as_point(corner, key) for corner in value]
    corners = [corner for corner, following in zip(given, given[1:] + given[:1], strict=True) if corner != following]
    if len(set(corners)) < 3:
        section.fail("this needs at least three different corners", key)
    return tuple(corners)


def _check_polygon(section: Section, shape: shapely.Polygon) -> None:
    if shape.is_valid:
        return
    if shape.convex_hull.area == 0:
        section.fail("its corners are all in a line; give it some thickness", "polygon")
    found = re.search(r"\[(\S+) (\S+)\]", shapely.is_valid_reason(shape) or "")
    near = (
        " near ({:.4g}, {:.4g})".format(*(section.unit.from_inches(float(n)) for n in found.groups())) if found else ""
    )
    if shapely.Polygon(shape.exterior).is_valid:
        section.fail(f"a hole crosses itself, another hole or the outline{near}; keep each hole inside", "holes")
    section.fail(f"its outline crosses itself{near}; list the corners in order around it", "polygon")


def _on_table(section: Section, table: Table) -> Point:
    at = section.point("at")
    if table.margin(at) < 0:
        section.fail("it is off the table; move it, or check the units and the size", "at")
    return at


def _read_models(document: Section, table: Table, further_keys: tuple[str, ...]) -> tuple[Body, ...]:
    models: dict[str, Body] = {}
    ground = Scene(table).ground
    for number, section in enumerate(document.sections("models", "model", MOST_MODELS), 1):
        section.allow(*MODEL_KEYS, *MINIATURE_KEYS * (table.system == USUAL_SYSTEM), *further_keys)
        for key in MINIATURE_KEYS:
            if not all(isinstance(item, str | int | float) for item in section.items(key)):
                section.fail("this should be a word, a number or a list of words", key)
        name, at = section.text("name", "") or f"model {number}", _on_table(section, table)
        if name.casefold() in models:
            section.fail("another model has this name; give each its own")
        radius, height = section.length("base", positive=True) / 2, section.length("height", positive=True)
        if radius < 0.05:
            section.fail("this is under 0.1 in across; check the units", "base")
        if 2 * radius > min(table.size):
            section.fail('this is wider than the table; give its unit, as in "50mm"', "base")
        elevation = section.length("elevation") if "elevation" in section else ground.elevation_at(at)
        models[name.casefold()] = Body(name, at, radius, height, section.number("facing", 0.0) % 360, elevation)
    return tuple(models.values())


def save_layout(path: Path, layout: Layout, miniatures: Mapping[str, dict[str, Any]] | None = None) -> None:
    """`miniatures` holds further keys for each model, by its name. A picture from elsewhere is copied beside it."""
    table, scene = layout.table, layout.scene()

    def length(inches: float) -> float:
        rounded = round(table.units.from_inches(inches), 9)
        return int(rounded) if rounded == int(rounded) else rounded

    def points(ring: Ring) -> list[list[float]]:
        return [[length(x), length(y)] for x, y in ring]

    def piece_entry(piece: Piece, stacked: Piece) -> dict[str, Any]:
        entry: dict[str, Any] = {"name": piece.name, "kind": piece.kind.value, "height": length(piece.height)}
        if piece.elevation or stacked.elevation:
            entry["elevation"] = length(piece.elevation)
        if piece.circle:
            entry["circle"] = {"at": points((piece.circle.at,))[0], "radius": length(piece.circle.radius)}
        optional: dict[str, Any] = {"look": piece.look, "locked": piece.locked}
        optional |= {key: int(value) if value.isdigit() else value for key, value in piece.facts}
        if hexes := whole_hexes(piece, table.grid):
            optional["hexes"] = " ".join(hex.name for hex in hexes)
        else:
            optional |= {"polygon": points(piece.polygon), "holes": list(map(points, piece.holes))}
        return entry | {key: value for key, value in optional.items() if value}

    def model_entry(body: Body) -> dict[str, Any]:
        entry = {"name": body.id, "at": points((body.at,))[0], "facing": round(body.facing, 6)}
        entry |= {"base": length(2 * body.radius), "height": length(body.height)} | (miniatures or {}).get(body.id, {})
        return entry if scene.settled(body) == body else entry | {"elevation": length(body.elevation)}

    head = {"format": FORMAT, "name": table.name, "units": table.units.value, "size": points((table.size,))[0]}
    if table.system != USUAL_SYSTEM:
        head |= naming(table.system)
    if SURFACES[table.system].scale:
        head["scale"] = int(table.scale) if table.scale == int(table.scale) else table.scale
    if table.squares:
        head["squares"] = length(table.squares)
    if table.grid:
        head["grid"] = length(table.grid.width)
    groups = {
        "terrain": list(map(piece_entry, table.terrain, stack_on_hills(list(table.terrain)))),
        "models": list(map(model_entry, layout.models)),
        "tokens": [{"at": at} for at in points(layout.tokens)],
    }
    blocks = [_lines(head | {"mat": table.mat})]
    blocks += [f"[[{group}]]\n{_lines(entry)}" for group, entries in groups.items() for entry in entries]
    with brought_beside(path, table.picture) as file:
        if file and table.picture:
            at, size = points((table.picture.at, table.picture.size))
            entry = {"file": file, "at": at, "size": size, "tracing": table.picture.tracing}
            blocks.insert(1, f"[picture]\n{_lines(entry)}")
        write_bytes(path, "\n".join(blocks).encode())


def _lines(entries: dict[str, Any]) -> str:
    """A line for each key. (tomli_w alone would give every coordinate a line of its own.)"""
    return "".join(f"{key} = {_inline(value)}\n" for key, value in entries.items())


def _inline(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_inline(item)}' for key, item in value.items())} }}"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").strip()
