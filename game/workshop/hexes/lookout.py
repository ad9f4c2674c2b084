"""The sight check on a map of hexes, and the remarks on the map, both of which follow the painting."""

import time
from collections.abc import Collection, Hashable

from pygame import Rect

from art import theme
from art.fonts import Colour
from art.overlays import Marker
from art.shading import Shading
from game.lengths import in_hexes
from game.window.ui import Row, Ui
from game.workshop.editor.craft import Inspection
from game.workshop.hexes.painting import grid_of, pieces_at, plain_name
from game.workshop.hexes.rules import HexRules, Remark
from geometry.hexes import Hex, steps
from geometry.plane import Point
from geometry.table import Table
from scenarios.tables import Layout

_PATIENCE = 0.012
"""Seconds of each frame that go to judging hexes. The shading spreads from the viewer until all are done."""
_HIDDEN = 8, 10, 22, 165


def hex_under(table: Table, at: Point | None) -> Hex | None:
    hex = grid_of(table).hex_at(at) if at else None
    return hex if hex and hex in grid_of(table) else None


def outline_hexes(marker: Marker, table: Table, hexes: Collection[Hex], colour: Colour) -> None:
    for shape in grid_of(table).outlines(hexes) if hexes else ():
        for ring in (shape.exterior, *shape.interiors):
            marker.line([(x, y) for x, y in ring.coords], colour)


class Lookout(Inspection):
    def __init__(self, rules: HexRules) -> None:
        super().__init__()
        self.rules = rules
        self.viewer: Hex | None = None
        self.hidden: list[Hex] = []
        self.remarks: list[Remark] = []
        self._table: Table | None = None
        self._judged_from: Hex | None = None
        self._waiting: list[Hex] = []
        self._shading = Shading()
        self._shaded: Hashable = None
        self._pointed: Remark | None = None
        self._first = 0

    @property
    def painted(self) -> bool:
        return not self._waiting and self.viewer == self._judged_from

    def follow(self, layout: Layout) -> None:
        table, grid = layout.table, grid_of(layout.table)
        viewer = self.viewer = self.viewer if self.viewer and self.viewer in grid else None
        if table is not self._table:
            self.remarks, self._pointed = self.rules.remarks(table), None
        if table is not self._table or viewer != self._judged_from:
            self._table, self._judged_from, self.hidden, self._shaded = table, viewer, [], None
            self._waiting = sorted(grid, key=lambda hex: -steps(viewer, hex)) if viewer else []
        deadline = time.perf_counter() + _PATIENCE
        while viewer and self._waiting and time.perf_counter() < deadline:
            if not self.rules.judge(table, viewer, hex := self._waiting.pop()).clear:
                self.hidden.append(hex)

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
        if not self.viewer:
            return
        grid = grid_of(layout.table)
        if (shaded := (marker.camera.key, len(self.hidden))) != self._shaded:
            self._shaded = shaded
            self._shading.paint(marker.camera, [(list(map(grid.corners, self.hidden)), _HIDDEN)])
        self._shading.blit(marker.surface)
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
        if not self.painted:
            return f"Looking from {self.viewer.name}…"
        grid = grid_of(self._table)
        others = grid.columns * grid.rows - 1
        seen = others - len(self.hidden)
        return f"Hex {self.viewer.name} sees {seen:,} of the {others:,} others ({seen / others:.0%})."

    def draw(self, ui: Ui, room: Rect) -> None:
        ui.text("Sight", ui.take(room, 20, 4), 14, bold=True)
        ui.paragraph(self._summary(), ui.take(room, 36), 12)
        ui.rule(room, 3)
        ui.text("Checks", ui.take(room, 20, 4), 14, bold=True)
        self.rect, self._first = room.copy(), min(self._first, max(len(self.remarks) - 1, 0))
        pointed = self.list_findings(ui, room, [(remark.text, False) for remark in self.remarks], self._first)
        self._pointed = None if pointed is None else self.remarks[pointed]
