"""What a table file may say for each rule system: its kinds of terrain, its scale and its hexes."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from geometry.ground import footprint
from geometry.hexes import MOST_LINES, Hex, HexGrid
from geometry.table import PLAIN_KINDS, USUAL_SYSTEM, Kind, Piece, Table
from geometry.units import Unit
from rules.fulton.ground.materials import FACTS
from scenarios.document import Section
from scenarios.theatres import read_game_name, spoken

_HEX_WIDTHS = 0.4, 6.0
_LEAST_SQUARE = 0.2


class Surface(NamedTuple):
    kinds: Mapping[Kind, float | None]
    """Each with its usual height in table inches, or None if that must be given."""
    hex_metres: float = 0.0
    """For a system that is played on hexes, the ground from one to the next."""
    scale: float = 0.0
    """For a system that measures the ground without hexes, its usual scale. The usual heights are at that scale."""
    scales: tuple[int, int] = (250, 2000)
    facts: Mapping[str, tuple[str, ...] | range] = MappingProxyType({})
    """Further keys that a piece may have, with the values of each."""
    deck_plans: bool = False
    from_centres: bool = False
    """Its rules measure from the centre of a base, and not from the edge."""


SURFACES = {
    USUAL_SYSTEM: Surface(dict(zip(PLAIN_KINDS, (0.0, 0.0, None), strict=True))),
    # The heights here only shape the artwork.
    "knights": Surface(
        {
            Kind.SLOPE: 0.25,
            Kind.HILLTOP: 0.5,
            Kind.GULLY: 0.0,
            Kind.RIVER: 0.0,
            Kind.ROAD: 0.0,
            Kind.BRUSH: 0.1,
            Kind.LIGHT_FOREST: 0.6,
            Kind.DENSE_FOREST: 0.8,
            Kind.RUINS: 0.5,
            Kind.BUILDING: 1.2,
        },
        hex_metres=25.0,
    ),
    "striker": Surface(
        {
            Kind.OPEN: Unit.MILLIMETRE.to_inches(3),
            Kind.RIVER: 0.0,
            Kind.FORD: 0.0,
            Kind.ROAD: 0.0,
            Kind.LIGHT_FOREST: Unit.MILLIMETRE.to_inches(12),
            Kind.DENSE_FOREST: Unit.MILLIMETRE.to_inches(12),
            Kind.BUILDING: Unit.MILLIMETRE.to_inches(6),
        },
        scale=1000.0,
        from_centres=True,
    ),
    "fulton": Surface(
        dict(zip(PLAIN_KINDS, (0.0, 0.0, None), strict=True)),
        scale=100.0,
        scales=(25, 4000),
        facts=FACTS,
        deck_plans=True,
    ),
    "fulton-space": Surface({Kind.WORLD: 0.0}, hex_metres=60_000_000.0),
}


def read_surface(document: Section, table: Table) -> Table:
    """The table with its system, scale and grid."""
    system = read_game_name(document, SURFACES, USUAL_SYSTEM)
    metres, scale = SURFACES[system].hex_metres, SURFACES[system].scale
    for key in ("scale",) if metres else ("grid",) if scale else ("scale", "grid"):
        if key in document:
            document.fail(f"a table for {spoken(system)} has no {key} of its own; remove it", key)
    if "squares" in document and not SURFACES[system].deck_plans:
        document.fail(f"a table for {spoken(system)} has no squares; remove it", "squares")
    if scale:
        squares = document.length("squares", 0.0)
        if 0 < squares < _LEAST_SQUARE:
            document.fail(
                f"this is the side of one square, which is at least {_LEAST_SQUARE:g} in; check the units", "squares"
            )
        return replace(
            table, system=system, scale=_read_scale(document, scale, SURFACES[system].scales), squares=squares
        )
    if not metres:
        return replace(table, system=system)
    width = document.length("grid", positive=True)
    if not _HEX_WIDTHS[0] <= width <= _HEX_WIDTHS[1]:
        limits = "from {:g} to {:g} in".format(*_HEX_WIDTHS)
        document.fail(f"this is the width of one hex, which is {limits}; check the units", "grid")
    grid = HexGrid.filling(table.size, width)
    if not all(2 <= count <= MOST_LINES for count in (grid.columns, grid.rows)):
        document.fail(f"this makes {grid.columns} by {grid.rows} hexes, and each way needs 2 to {MOST_LINES}", "grid")
    return on_hexes(table, system, grid)


def _read_scale(document: Section, usual: float, scales: tuple[int, int]) -> float:
    """As 1000, or as "1:1000"."""
    if isinstance(given := document.entries.get("scale"), str):
        document.entries["scale"] = given.replace(" ", "").removeprefix("1:").removeprefix("1/")
    scale = document.number("scale", usual)
    if not scales[0] <= scale <= scales[1]:
        document.fail("this should be from {} to {}, as in 1000 for 1:1000".format(*scales), "scale")
    return scale


def read_facts(section: Section, table: Table) -> tuple[tuple[str, str], ...]:
    facts = []
    for key, values in SURFACES[table.system].facts.items():
        if key in section and isinstance(values, range):
            if (number := section.whole(key, between=(values[0], values[-1]))) not in values:
                section.fail(f"this should be {' or '.join(map(str, values))}", key)
            facts.append((key, str(number)))
        elif key in section and isinstance(values, tuple):
            facts.append((key, section.one_of(key, values)))
    return tuple(facts)


def usual_height(table: Table, kind: Kind) -> float | None:
    """In table inches, or None if it must be given."""
    surface = SURFACES[table.system]
    height = surface.kinds[kind]
    return height * surface.scale / table.scale if height and surface.scale else height


def on_hexes(table: Table, system: str, grid: HexGrid) -> Table:
    return replace(
        table, system=system, grid=grid, scale=Unit.METRE.to_inches(SURFACES[system].hex_metres) / grid.width
    )


def read_hexes(section: Section, key: str, grid: HexGrid) -> list[Hex]:
    """Names in a list, or in one text with spaces or commas between them. A number may have lost its first 0."""
    hexes = []
    for entry in section.items(key):
        text = section.as_text(entry, key, longest=6 * MOST_LINES**2)
        for name in text.replace(",", " ").split():
            try:
                hexes.append(Hex.named(name.zfill(4) if len(name) == 3 else name))
            except ValueError:
                section.fail(f'"{name[:12]}" is not a hex; give its column and its row, as in "0304"', key)
            if hexes[-1] not in grid:
                last = Hex(grid.columns - 1, grid.rows - 1).name
                section.fail(f"hex {name} is off the map, which runs from 0101 to {last}", key)
        if len(hexes) > MOST_LINES**2:
            section.fail("there are more hexes here than on any map", key)
    return hexes or section.fail('name at least one hex, as in "0304"', key)


def laid_on(piece: Piece, grid: HexGrid, hexes: list[Hex]) -> list[Piece]:
    """A piece like this one for each group of the hexes that join."""
    return [
        replace(
            piece,
            circle=None,
            polygon=tuple((x, y) for x, y in shape.exterior.coords[:-1]),
            holes=tuple(tuple((x, y) for x, y in hole.coords[:-1]) for hole in shape.interiors),
        )
        for shape in (grid.outlines(hexes) if hexes else ())
    ]


def whole_hexes(piece: Piece, grid: HexGrid | None) -> list[Hex]:
    """Those that a piece is made of, or none if it has some other shape."""
    hexes = grid.under(shape := footprint(piece)) if grid else []
    same = grid and hexes and shapely.MultiPolygon(grid.outlines(hexes)).symmetric_difference(shape).area < 1e-6
    return hexes if same else []
