"""A table as an SVG drawing: a unit is an inch, and importing a Gamma Wolves table gives the same terrain."""

import base64
import math
import re
from contextlib import suppress
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from geometry.body import Body
from geometry.hexes import HexGrid
from geometry.pixels import suffix_of
from geometry.plane import Point, as_point, heading
from geometry.table import USUAL_SYSTEM, Kind, Piece, Table
from scenarios.files import FORMAT, FileProblem
from scenarios.pictures import picture_bytes
from scenarios.tables import Layout

FILLS = {
    Kind.OPEN: "#b5cc96",
    Kind.BROKEN: "#dcc188",
    Kind.IMPASSABLE: "#8d949c",
    Kind.SLOPE: "#d9c48f",
    Kind.HILLTOP: "#b8935a",
    Kind.GULLY: "#96694c",
    Kind.RIVER: "#62a5cf",
    Kind.FORD: "#a3cbdd",
    Kind.ROAD: "#c9c6bf",
    Kind.BRUSH: "#c2c86e",
    Kind.LIGHT_FOREST: "#86bd6c",
    Kind.DENSE_FOREST: "#3f8250",
    Kind.RUINS: "#c08d80",
    Kind.BUILDING: "#7d8694",
    Kind.WORLD: "#5b8fc7",
}
_PAPER, _GRID, _INK, _MODEL, _TOKEN = "#f4f1e8", "#ddd8c8", "#23262b", "#9cc4ec", "#f2b632"
_MEDIA = {".png": "png", ".jpg": "jpeg", ".webp": "webp"}
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def table_svg(layout: Layout) -> str:
    table = layout.table
    width, length = map(_number, table.size)
    root = Element(
        "svg",
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "width": f"{width}in",
            "height": f"{length}in",
            "viewBox": f"0 0 {width} {length}",
            "data-warclock": str(FORMAT),
            "data-units": table.units.value,
            "data-mat": table.mat,
        },
    )
    SubElement(root, "title").text = _text(table.name)
    _draw_mat(SubElement(root, "g", {"id": "mat", "data-terrain": "no"}), table)
    pictured = _draw_picture(root, table)
    pen = {"stroke": _INK, "stroke-width": "0.02" if _to_scale(table) else "0.05", "stroke-linejoin": "round"}
    terrain = SubElement(root, "g", {"id": "terrain", "fill-opacity": "0.35" if pictured else "0.8", **pen})
    layered = table.system != USUAL_SYSTEM
    for piece in sorted(table.terrain, key=lambda p: (list(Kind).index(p.kind), p.top) if layered else (0, 0.0)):
        _draw_piece(terrain, piece, table)
    if table.grid:
        _draw_hexes(root, table, table.grid)
    markers = SubElement(root, "g", {"id": "markers", "data-terrain": "no", **pen})
    for at in layout.tokens:
        _disc(markers, at, 0.5, table).set("fill", _TOKEN)
    for model in layout.models:
        _draw_model(markers, model, table)
    _draw_labels(root, layout)
    if _to_scale(table):
        _draw_scale(root, table)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _to_scale(table: Table) -> bool:
    return table.scale != 1 and not table.grid


def _grid_step(table: Table) -> float:
    """A deck plan's squares, or a power of ten of metres on the ground, or else a round length on the table."""
    if _to_scale(table):
        return table.squares or table.inches(10.0 ** math.floor(math.log10(table.metres(max(table.size)) / 3)))
    return 6.0 if table.units == "in" else 100 / 25.4


def _draw_scale(root: Element, table: Table) -> None:
    size = max(table.size) / 70
    x, y = _place((size, size), table)
    style = {"font-family": "sans-serif", "font-size": f"{size:.3g}", "fill": _INK, "x": x, "y": y}
    words = f"1:{table.scale:g}. A square is {table.metres(_grid_step(table)):,.5g} m."
    SubElement(root, "text", {"id": "scale", "data-terrain": "no", **style}).text = words


def _number(value: float) -> str:
    return f"{value:z.10f}".rstrip("0").removesuffix(".")


def _text(text: str) -> str:
    return _NOT_XML.sub(" ", text)


def _place(at: Point, table: Table) -> tuple[str, str]:
    return _number(at[0]), _number(table.size[1] - at[1])


def _disc(parent: Element, at: Point, radius: float, table: Table) -> Element:
    x, y = _place(at, table)
    return SubElement(parent, "circle", cx=x, cy=y, r=_number(radius))


def _draw_mat(group: Element, table: Table) -> None:
    width, length = map(_number, table.size)
    SubElement(group, "rect", width=width, height=length, fill=_PAPER)
    if table.grid:
        return
    step = _grid_step(table)
    lines = [f"M{_number(n * step)} 0V{length}" for n in range(1, int(table.size[0] / step) + 1)]
    lines += [f"M0 {_place((0, n * step), table)[1]}H{width}" for n in range(1, int(table.size[1] / step) + 1)]
    SubElement(group, "path", {"d": "".join(lines), "stroke": _GRID, "stroke-width": "0.05"})


def _draw_hexes(root: Element, table: Table, grid: HexGrid) -> None:
    style = {"font-family": "sans-serif", "font-size": f"{grid.width / 7:.3g}", "text-anchor": "middle", "fill": _INK}
    group = SubElement(root, "g", {"id": "hexes", "data-terrain": "no", "opacity": "0.5", **style})
    rings = (" ".join(f"{x:.3f},{table.size[1] - y:.3f}" for x, y in grid.corners(hex)) for hex in grid)
    pen = {"fill": "none", "stroke": _INK, "stroke-width": "0.015"}
    SubElement(group, "path", {"d": "".join(f"M{ring}Z" for ring in rings), **pen})
    for hex in grid:
        x, y = grid.centre(hex)
        SubElement(group, "text", x=f"{x:.3f}", y=f"{table.size[1] - y - grid.width / 3:.3f}").text = hex.name


def _draw_picture(root: Element, table: Table) -> bool:
    picture = table.picture
    if picture and not picture.tracing:
        with suppress(FileProblem):
            data = picture_bytes(picture.file)
            x, y = _place((picture.at[0], picture.at[1] + picture.size[1]), table)
            width, height = map(_number, picture.size)
            link = f"data:image/{_MEDIA[suffix_of(data)]};base64,{base64.b64encode(data).decode()}"
            SubElement(root, "image", x=x, y=y, width=width, height=height, preserveAspectRatio="none", href=link)
            return True
    return False


def _draw_piece(group: Element, piece: Piece, table: Table) -> None:
    if piece.circle:
        shape = _disc(group, piece.circle.at, piece.circle.radius, table)
    else:
        rings = [" ".join(",".join(_place(at, table)) for at in ring) for ring in (piece.polygon, *piece.holes)]
        if piece.holes:
            shape = SubElement(group, "path", {"d": " ".join(f"M{ring}Z" for ring in rings), "fill-rule": "evenodd"})
        else:
            shape = SubElement(group, "polygon", points=rings[0])
    facts = {
        "kind": piece.kind.value,
        "height": f"{_number(piece.height)}in",
        "elevation": f"{_number(piece.elevation)}in",
        "look": piece.look,
        "locked": "true" * piece.locked,
    } | dict(piece.facts)
    shape.attrib |= {"fill": FILLS[piece.kind]} | {f"data-{key}": fact for key, fact in facts.items() if fact}
    SubElement(shape, "title").text = _text(piece.name)


def _draw_model(group: Element, model: Body, table: Table) -> None:
    _disc(group, model.at, model.radius, table).set("fill", _MODEL)
    x1, y1 = _place(model.at, table)
    x2, y2 = _place(as_point(complex(*model.at) + heading(model.facing) * model.radius), table)
    SubElement(group, "line", x1=x1, y1=y1, x2=x2, y2=y2)


def _draw_labels(root: Element, layout: Layout) -> None:
    table = layout.table
    size = max(table.size) / 70
    style = {"font-family": "sans-serif", "font-size": f"{size:.3g}", "text-anchor": "middle", "fill": _INK}
    group = SubElement(root, "g", {"id": "labels", "data-terrain": "no", **style})
    labels = [((model.at[0], model.at[1] - model.radius - size), model.id) for model in layout.models]
    ground = layout.scene().ground
    for piece, shape in zip(table.terrain, ground.footprints, strict=True):
        # Small pieces would be buried under their names; each still has its name as a tooltip.
        if shape.area > 6 * size**2:
            spot = shape.point_on_surface()
            # Of a stack of contours, only the highest is named.
            if not (_to_scale(table) and ground.tops[ground.holding((spot.x, spot.y))].max(initial=0) > piece.top):
                labels.append(((spot.x, spot.y - size / 3), piece.name))
    for at, name in labels:
        x, y = _place((round(at[0], 2), round(at[1], 2)), table)
        SubElement(group, "text", x=x, y=y).text = _text(name)
