"""The tape measure."""

from collections.abc import Callable, Sequence

from art import theme
from art.overlays import Marker
from game.lengths import in_hexes
from game.window.tool import Tool
from geometry.body import Body, gap
from geometry.hexes import Hex, steps
from geometry.plane import Point, advance, bearing_to, between
from geometry.table import Table
from geometry.units import Unit, show_length
from scenarios.surfaces import SURFACES


def measured(inches: float, unit: Unit) -> str:
    """In inches and in metric, the table's own unit first. Neither is rounded onto a whole inch that it misses."""
    units = (Unit.INCH, Unit.CENTIMETRE) if unit is Unit.INCH else (unit, Unit.INCH)
    first, second = (show_length(inches, shown, [round(inches)]) for shown in units)
    return f"{first} ({second})"


def scaled(inches: float, table: Table, unit: Unit) -> str:
    """On the ground, and then on the table. It is never rounded onto a whole metre that it misses."""
    metres = table.metres(inches)
    decimals = next((n for n in range(1, 6) if round(metres, n) != round(metres)), 0)
    return f"{metres:,.{decimals}f} m ({show_length(inches, unit)})"


def nearest_edges(a: Body, b: Body) -> tuple[Point, Point]:
    if a.square or b.square:
        return (near := a.nearest(b.nearest(a.at))), b.nearest(near)
    bearing = bearing_to(a.at, b.at)
    return advance(a.at, bearing, a.radius), advance(b.at, bearing, -b.radius)


def body_at(bodies: Sequence[Body], at: Point | None) -> Body | None:
    under = [body for body in bodies if at and body.covers(at)]
    return under[0] if under else None


class Tape(Tool):
    """An end that is dropped on a base holds that base, so that two models are measured as their rules say.

    On hexes it runs from centre to centre, and counts them. A table with a scale also gives ground metres.
    """

    def __init__(self, bases: Callable[[], Sequence[Body]], table: Table, unit: Unit) -> None:
        self.bases, self.table, self.unit = bases, table, unit
        self.from_centres = SURFACES[table.system].from_centres
        self.ends: tuple[Body, Body] | None = None

    @property
    def length(self) -> float | None:
        return gap(*self.ends) if self.ends else None

    @property
    def reading(self) -> str:
        table, length = self.table, self.length or 0.0
        if (grid := table.grid) and self.ends:
            return in_hexes(steps(*(grid.hex_at(end.at) for end in self.ends)), table)
        return measured(length, self.unit) if table.scale == 1 else scaled(length, table, self.unit)

    def _end(self, at: Point) -> Body:
        if grid := self.table.grid:
            column, row = grid.hex_at(at)
            nearest = Hex(min(max(column, 0), grid.columns - 1), min(max(row, 0), grid.rows - 1))
            return Body("", grid.centre(nearest), 0, 0)
        base = body_at(self.bases(), at)
        return base if base and not self.from_centres else Body("", base.at if base else at, 0, 0)

    def prompt(self) -> str:
        if self.table.grid:
            return "Tape: drag from one hex to another. T puts it away."
        part = "centre" if self.from_centres else "edge"
        return f"Tape: drag between two points. Start or end on a base to measure from its {part}. T puts it away."

    def grab(self, at: Point) -> bool:
        self.ends = self._end(at), self._end(at)
        return True

    def drag(self, at: Point) -> None:
        if self.ends:
            self.ends = self.ends[0], self._end(at)

    def draw_over(self, marker: Marker) -> None:
        if not self.ends or self.ends[0] == self.ends[1]:
            return
        start, end = nearest_edges(*self.ends)
        marker.line([start, end], theme.ACCENT, 3)
        for point in (start, end):
            marker.dot(point, theme.ACCENT)
        marker.label(between(start, end, 0.5), self.reading, theme.ACCENT, 14)
