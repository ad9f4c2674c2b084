"""The set-up sheet: a line plan, which spares ink, and the measurements of every piece."""

import math
from collections.abc import Iterator, Sequence

import shapely

from game.workshop.page.markup import Html, grid, joined, tag
from game.workshop.placings import Mark, Placing, marks, placing
from game.workshop.summary import dimensions
from geometry.ground import footprint
from geometry.plane import Point, advance, bearing_to
from geometry.table import Edge, Kind, Piece, Table
from geometry.units import Unit, show_length
from rules.wolves.battle import TOKEN_RADIUS
from rules.wolves.zones import ZONE_DEPTH
from scenarios.surfaces import SURFACES
from scenarios.tables import Layout

_KINDS = {Kind.IMPASSABLE: "Impassable", Kind.BROKEN: "Broken ground", Kind.OPEN: "Open ground or hill"}
_CORNERS = "AB"
_TYPE = 1 / 42
"""The size of the plan's lettering, as a share of the table's longer side."""
_MOST_COVERS = 5
_UNCROWDED = 40
"""With more pieces than this, the lettering shrinks."""


def set_up_sheet(layout: Layout, *, zones: bool = True) -> Html:
    """With `zones` it also tells of the deployment zones and salvage of Gamma Wolves."""
    table = layout.table
    placings = [placing(table, piece) for piece in table.terrain]
    rows = [_piece_row(number, placed, table.units) for number, placed in enumerate(placings, 1)]
    rows += [
        [f"S{number}", "Salvage token", "", "", "", *_mark_cells(marks(table, at), table.units)]
        for number, at in enumerate(layout.tokens, 1)
    ]
    steps = [
        "Call one edge north, and lay hills before whatever stands on them.",
        "Measure square to the edge. Put a round piece's centre on its mark. For any other, put corner A on its "
        "mark and turn the piece until corner B meets its own.",
        *["The players place the salvage, as the rulebook says."] * (zones and not layout.tokens),
    ]
    kinds = reversed(list(SURFACES[table.system].kinds))
    key = [tag("li", tag(f"i.{kind}"), _KINDS.get(kind, kind.replace("-", " ").capitalize())) for kind in kinds]
    return tag(
        "section.sheet",
        tag("h2", f"Set-up sheet: {table.name}"),
        tag(
            "div.beside",
            _plan(layout, placings, zones),
            tag(
                "div",
                tag("p", tag("b", dimensions(table.size, table.units)), ", west to east by south to north."),
                tag("ol.steps", *(tag("li", step) for step in steps)),
                tag("ul.key", *key),
                tag("p.note", f"Dashed lines mark the {show_length(ZONE_DEPTH, table.units)} deployment zones.")
                if zones
                else "",
            ),
        ),
        grid(("No.", "Piece", "Kind", "Height", "Size", "Mark", "West or east", "South or north"), rows, words=3)
        if rows
        else tag("p", "The table is bare."),
        id="sheet",
    )


def _piece_row(number: int, placed: Placing, unit: Unit) -> list[str]:
    piece = placed.piece
    height = [show_length(piece.height, unit) if piece.height else "flat"]
    height += [f"raised {show_length(piece.elevation, unit)}"] * bool(piece.elevation)
    size = dimensions(placed.size, unit) + " round" * bool(piece.circle)
    return [str(number), piece.name, _kind(piece), _lines(height), size, *_mark_cells(placed.marks, unit)]


def _kind(piece: Piece) -> str:
    kind = "hill" if piece.kind is Kind.OPEN and piece.height else piece.kind.replace("-", " ")
    return (f"{kind}, {piece.look}" if piece.look not in ("", kind) else kind).capitalize()


def _mark_cells(points: Sequence[Mark], unit: Unit) -> list[str]:
    def distance(edge: Edge, inches: float) -> Html:
        return joined([tag("b", show_length(abs(inches), unit)), f" {'past' if inches < -0.01 else 'from'} {edge}"])

    columns = zip(*(mark.distances for mark in points), strict=True)
    names = _CORNERS if len(points) > 1 else ["centre"]
    return [_lines(names), *(_lines([distance(*measure) for measure in column]) for column in columns)]


def _lines(lines: Sequence[str]) -> Html:
    return joined(tag("div", line) for line in lines)


def _plan(layout: Layout, placings: Sequence[Placing], zones: bool) -> Html:
    """Drawn in inches, with y negated because SVG's runs down."""
    table = layout.table
    width, length = table.size
    em = max(table.size) * _TYPE
    small = em * min(math.sqrt(_UNCROWDED / max(len(placings), 1)), 1)
    lowest_first = sorted(placings, key=lambda placed: (placed.piece.top, list(Kind).index(placed.piece.kind)))
    tokens = [
        joined(
            [_disc("circle.token", at, TOKEN_RADIUS), _text("text", (at[0], at[1] + TOKEN_RADIUS + em), f"S{n}", em)]
        )
        for n, at in enumerate(layout.tokens, 1)
    ]
    return tag(
        "svg.plan",
        *(_outline(placed.piece) for placed in lowest_first),
        *_edges(table, em, zones),
        *tokens,
        *(label for placed in placings for label in _marks(placed, small)),
        *(_text("text.number", at, str(n), small * 1.2) for n, at in enumerate(_number_spots(table, small), 1)),
        viewBox=f"{-2 * em:.3f} {-length - 2 * em:.3f} {width + 4 * em:.3f} {length + 4 * em:.3f}",
        role="img",
        aria_label="A plan of the table, with its pieces numbered",
    )


def _edges(table: Table, em: float, zones: bool) -> Iterator[Html]:
    width, length = table.size
    yield tag("path.border", d=_ring([(0, 0), (width, 0), (width, length), (0, length)]))
    for edge in Edge:
        reach = table.depth(table.centre, edge)
        front = advance(table.centre, edge.outward, reach - ZONE_DEPTH)
        half = table.size[edge in (Edge.EAST, Edge.WEST)] / 2
        if zones and reach > ZONE_DEPTH:
            yield tag("path.zone", d=_ring([advance(front, edge.outward + turn, half) for turn in (90, -90)])[:-1])
        x, y = advance(table.centre, edge.outward, reach + em)
        turned = f"rotate({edge.outward if edge is not Edge.SOUTH else 0:g} {x:.3f} {-y:.3f})"
        yield tag("g", _text("text.edge", (x, y), edge.upper(), em), transform=turned)


def _outline(piece: Piece) -> Html:
    if piece.circle:
        return _disc(f"circle.{piece.kind}", piece.circle.at, piece.circle.radius)
    return tag(f"path.{piece.kind}", d="".join(map(_ring, (piece.polygon, *piece.holes))))


def _marks(placed: Placing, em: float) -> Iterator[Html]:
    for letter, mark, other in zip(_CORNERS, placed.marks, reversed(placed.marks), strict=False):
        yield _disc("circle.mark", mark.at, em * 0.2)
        if mark is not other:
            yield _text("text", advance(mark.at, bearing_to(other.at, mark.at), em * 0.7), letter, em * 0.85)


def _number_spots(table: Table, em: float) -> Iterator[Point]:
    """Inside each piece, clear of its centre mark and of any smaller piece that stands on it."""
    shapes = [footprint(piece) for piece in table.terrain]
    tree, areas = shapely.STRtree(shapes), shapely.area(shapes)
    for piece, shape in zip(table.terrain, shapes, strict=True):
        smaller = [n for n in tree.query(shape) if areas[n] < shape.area]
        covers = [shapes[n] for n in sorted(smaller, key=lambda n: -areas[n])[:_MOST_COVERS]]
        bare = shape.difference(shapely.union_all(covers))
        if bare.contains(middle := shape.centroid):
            yield middle.x, middle.y + (em * 0.9 if piece.circle else 0)
        else:
            inside = (bare if bare.area else shape).representative_point()
            yield inside.x, inside.y


def _ring(corners: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.3f} {-y:.3f}" for x, y in corners) + "Z"


def _disc(name: str, at: Point, radius: float) -> Html:
    return tag(name, cx=f"{at[0]:.3f}", cy=f"{-at[1]:.3f}", r=f"{radius:.3f}")


def _text(name: str, at: Point, words: str, em: float) -> Html:
    # Browsers space tiny type badly, so it is set at a usual size and scaled.
    return tag(name, words, transform=f"translate({at[0]:.3f} {-at[1]:.3f}) scale({em / 16:.5f})")
