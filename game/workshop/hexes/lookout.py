"""The sight check on a map of hexes, and the remarks on the map, both of which follow the painting."""

from collections.abc import Collection, Hashable
from functools import partial

from pygame import Rect

from art import theme
from art.camera import Camera
from art.fonts import Colour
from art.overlays import Marker
from art.shading import Shading
from game.lengths import in_hexes
from game.window.chores import Chore
from game.window.ui import Row, Ui
from game.workshop.editor.craft import Inspection
from game.workshop.hexes.painting import grid_of, pieces_at, plain_name
from game.workshop.hexes.rules import HexRules, Remark
from geometry.hexes import Hex, HexGrid, steps
from geometry.plane import Point
from geometry.steps import Steps, at_once
from geometry.table import Table
from scenarios.tables import Layout

_HIDDEN = 8, 10, 22, 165
_BATCH = 20
"""Hexes that are judged in a step."""


def hex_under(table: Table, at: Point | None) -> Hex | None:
    hex = grid_of(table).hex_at(at) if at else None
    return hex if hex and hex in grid_of(table) else None


def outline_hexes(marker: Marker, table: Table, hexes: Collection[Hex], colour: Colour) -> None:
    for shape in grid_of(table).outlines(hexes) if hexes else ():
        for ring in (shape.exterior, *shape.interiors):
            marker.line([(x, y) for x, y in ring.coords], colour)


class Shadow:
    """The hexes that a viewer cannot see, and their shading."""

    def __init__(self) -> None:
        self.hexes: list[Hex] = []
        self.corners: list[list[Point]] = []
        self.shading = Shading()
        self._view: Hashable = None

    def painting(self, camera: Camera) -> Steps[None]:
        if camera.key != self._view:
            self._view = camera.key
            yield from self.shading.painting(camera, [(self.corners, _HIDDEN)])


def _shadow(rules: HexRules, table: Table, viewer: Hex, camera: Camera) -> Steps[Shadow]:
    grid, shadow = grid_of(table), Shadow()
    for n, hex in enumerate(grid, 1):
        if not rules.judge(table, viewer, hex).clear:
            shadow.hexes.append(hex)
            shadow.corners.append(grid.corners(hex))
        if n % _BATCH == 0:
            yield
    yield from shadow.painting(camera)
    return shadow


class Lookout(Inspection):
    def __init__(self, rules: HexRules) -> None:
        super().__init__()
        self.rules = rules
        self.viewer: Hex | None = None
        self.shadow: Shadow | None = None
        self.remarks: list[Remark] = []
        self._table: Table | None = None
        self._grid: HexGrid | None = None
        self._chore: Chore[Shadow] = Chore()
        self._behind = False
        self._pointed: Remark | None = None
        self._first = 0

    @property
    def painted(self) -> bool:
        return not (self.viewer and self._behind)

    def follow(self, layout: Layout) -> None:
        if layout.table is not self._table:
            self._table, self.remarks, self._pointed = layout.table, self.rules.remarks(layout.table), None

    def describe(self, table: Table, hex: Hex) -> list[Row]:
        names = [
            piece.name if kind.lower() in piece.name.lower() else f"{piece.name} ({kind.lower()})"
            for piece in pieces_at(table, hex)
            for kind in [plain_name(piece.kind)]
        ]
        figures = [Row(label, value, theme.MUTED) for label, value in self.rules.describe(table, hex)]
        return [Row(f"Hex {hex.name}", bold=True), *map(Row, names or ["Open ground"]), *figures]

    def tell(self, table: Table, hex: Hex) -> list[Row]:
        if not self.viewer or self.viewer == hex:
            return []
        reason = self.rules.judge(table, self.viewer, hex).reason
        return [
            Row(f"From {self.viewer.name}", in_hexes(steps(self.viewer, hex), table), theme.MUTED),
            Row(f"Blocked by {reason}", colour=theme.BAD) if reason else Row("In sight", colour=theme.GOOD),
        ]

    def draw_line(self, marker: Marker, table: Table, hex: Hex) -> None:
        if self.viewer and self.viewer != hex:
            verdict, ends = self.rules.judge(table, self.viewer, hex), map(grid_of(table).centre, (self.viewer, hex))
            outline_hexes(marker, table, verdict.blockers, theme.BAD)
            marker.line(list(ends), theme.GOOD if verdict.clear else theme.BAD, dashed=not verdict.clear)

    def draw_map(self, marker: Marker, layout: Layout) -> None:
        grid = grid_of(layout.table)
        self.viewer = self.viewer if self.viewer and self.viewer in grid else None
        if not self.viewer or grid != self._grid:
            self._grid = grid
            self._chore.drop()
        if not self.viewer:
            return
        question = layout.table, self.viewer
        self.shadow = self._chore.latest(question, partial(_shadow, self.rules, *question, marker.camera))
        self._behind = self._chore.behind
        if self.shadow:
            at_once(self.shadow.painting(marker.camera))
            self.shadow.shading.blit(marker.surface)
        outline_hexes(marker, layout.table, [self.viewer], theme.ACCENT)
        marker.dot(grid.centre(self.viewer), theme.ACCENT)

    def draw_pointer(self, marker: Marker) -> None:
        if self._pointed and self._table:
            outline_hexes(marker, self._table, self._pointed.hexes, theme.ACCENT)

    def scroll(self, notches: int) -> None:
        self._first = max(self._first - notches, 0)

    def _summary(self) -> str:
        if not (self.viewer and self._table):
            return "Choose Sight and click a hex. What it cannot see is then shaded."
        if not (self.shadow and self.painted):
            return f"Looking from {self.viewer.name}…"
        grid = grid_of(self._table)
        others = grid.columns * grid.rows - 1
        seen = others - len(self.shadow.hexes)
        return f"Hex {self.viewer.name} sees {seen:,} of the {others:,} others ({seen / others:.0%})."

    def draw(self, ui: Ui, room: Rect) -> None:
        ui.text("Sight", ui.take(room, 20, 4), 14, bold=True)
        ui.paragraph(self._summary(), ui.take(room, 36), 12)
        ui.rule(room, 3)
        ui.text("Checks", ui.take(room, 20, 4), 14, bold=True)
        self.rect, self._first = room.copy(), min(self._first, max(len(self.remarks) - 1, 0))
        pointed = self.list_findings(ui, room, [(remark.text, False) for remark in self.remarks], self._first)
        self._pointed = None if pointed is None else self.remarks[pointed]
