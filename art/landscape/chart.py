"""Where each kind of terrain lies. Positions are inches from the north-west corner, with y running south."""

from itertools import pairwise

import numpy as np
import shapely

from art.landscape.courses import curves, links
from art.noise import Field, Grid, blur
from art.terrain.footprint import Footprint
from geometry.ground import footprint
from geometry.hexes import Hex, HexGrid
from geometry.plane import Points
from geometry.table import PLAIN_KINDS, Kind, Piece, Table

_COURSES = {Kind.ROAD: (0.27, 1.0), Kind.RIVER: (0.4, 0.3), Kind.GULLY: (0.38, 0.2)}
"""Half the width of each, in plots, and how taut it is."""
_PLOT_METRES = 25.0
_PLOTS = 0.4, 4.0
_MAP_SCALE = 250
_MOST_CONTOURS = 24
_FINENESS = 14
"""Samples across a plot."""
_MOST_SAMPLES = 900


def plot_of(table: Table) -> float:
    """The inches that a house and its yard take up, which set the size of every detail."""
    return table.grid.width if table.grid else min(max(table.inches(_PLOT_METRES), _PLOTS[0]), _PLOTS[1])


def is_map(table: Table) -> bool:
    """Whether it shows so much ground that its hills are contours, with woods and roads on them."""
    return table.scale >= _MAP_SCALE and not table.grid


def contours(table: Table) -> list[tuple[float, shapely.Geometry]]:
    """Each height of hill, lowest first, with all the ground that reaches it."""
    hills = [
        (round(piece.top, 4), shapely.make_valid(footprint(piece)))
        for piece in table.terrain
        if piece.kind is Kind.OPEN and piece.top > 0
    ]
    tops = sorted({top for top, _ in hills})[:_MOST_CONTOURS]
    return [(level, shapely.union_all([shape for top, shape in hills if top >= level])) for level in tops]


def is_landscape(piece: Piece, table: Table) -> bool:
    """Off a grid, a building stands exactly on its footprint, and so is a piece like any other."""
    if piece.kind is Kind.OPEN:
        return is_map(table) and not piece.look
    return piece.kind not in PLAIN_KINDS and (bool(table.grid) or piece.kind not in (Kind.RUINS, Kind.BUILDING))


class Chart:
    """For each kind, a coarse map of how far inside it each spot is, in plots. Enlarged, its edges stay sharp."""

    def __init__(self, table: Table) -> None:
        self.table, self.plot = table, plot_of(table)
        self.grid = Grid.over((0, 0, *table.size), min(_FINENESS / self.plot, _MOST_SAMPLES / max(table.size)), 2)
        self.hexes: dict[Kind, set[Hex]] = {}
        self.courses: dict[Kind, list[list[complex]]] = {}
        self.depths: dict[Kind, Field] = {}
        self.streets: Field | None = None
        """The whole of the hexes that roads run through."""
        self.levels = [self._inside(shapely.get_parts(shape).tolist()) for _, shape in contours(table)]
        """The depth inside each contour."""
        shapes: dict[Kind, list[shapely.Geometry]] = {}
        for piece in table.terrain:
            shapes.setdefault(piece.kind, []).append(shapely.make_valid(footprint(piece)))
        if Kind.HILLTOP in shapes:
            shapes.setdefault(Kind.SLOPE, []).extend(shapes[Kind.HILLTOP])
        for kind, parts in shapes.items():
            if not table.grid:
                self.depths[kind] = self._inside(shapely.get_parts(shapely.union_all(parts)).tolist())
            elif hexes := {hex for part in parts for hex in table.grid.under(part)}:
                self.hexes[kind] = hexes
                self.depths[kind] = self._on_hexes(kind, hexes, table.grid)

    def place(self, at: complex) -> complex:
        """From the table's own coordinates."""
        return complex(at.real, self.table.size[1] - at.imag)

    def depth_at(self, kind: Kind, spots: Points) -> Field:
        if kind not in self.depths:
            return np.full(spots.shape, -1.0)
        columns, rows = self.grid.pixels(spots).astype(np.intp).T
        return np.asarray(self.depths[kind][rows.clip(0, self.grid.height - 1), columns.clip(0, self.grid.width - 1)])

    def _on_hexes(self, kind: Kind, hexes: set[Hex], grid: HexGrid) -> Field:
        # Terrain at the edge of the map carries on beyond it.
        beyond = {near for hex in hexes for near in hex.neighbours() if near not in grid}
        if kind not in _COURSES:
            built = kind in (Kind.BUILDING, Kind.RUINS)
            depth = self._inside(grid.outlines(hexes if built else hexes | beyond))
            return depth if built else blur(depth, 4 if kind in (Kind.SLOPE, Kind.HILLTOP) else 2)
        half, taut = _COURSES[kind]
        stretches = curves(links(hexes, grid, broad=kind is Kind.RIVER), grid, taut)
        self.courses[kind] = [[self.place(at) for at in stretch] for stretch in stretches]
        depth = half - self._away_from(self.courses[kind])
        if kind is Kind.ROAD:
            self.streets = self._inside(grid.outlines(hexes))
            return depth
        return blur(np.maximum(depth, self._inside(grid.outlines(hexes)) - 0.16), 3) + 0.03

    def _inside(self, shapes: list[shapely.Polygon]) -> Field:
        polygons = [shape for shape in shapes if isinstance(shape, shapely.Polygon) and not shape.is_empty]
        rings = [ring.coords[:-1] for shape in polygons for ring in (shape.exterior, *shape.interiors)]
        if not rings:
            return np.full(self.grid.shape, -1, np.float32)
        outline = Footprint(tuple(tuple(self.place(complex(*at)) for at in ring) for ring in rings))
        return outline.survey(self.grid, self.plot)[0] / self.plot

    def _away_from(self, stretches: list[list[complex]]) -> Field:
        grid, reach = self.grid, self.plot
        nearest = np.full(grid.shape, reach, np.float32)
        for stretch in stretches:
            x, y = stretch[len(stretch) // 2].real, stretch[len(stretch) // 2].imag
            rows, columns = part = grid.window((x - 1.5 * reach, y - 1.5 * reach, x + 1.5 * reach, y + 1.5 * reach))
            spots = grid.x[:, columns] + 1j * grid.y[rows]
            for start, end in pairwise(stretch):
                run = end - start or 1e-6
                along = (spots - start) / run
                np.minimum(nearest[part], np.abs(along - along.real.clip(0, 1)) * abs(run), out=nearest[part])
        return nearest / reach
