"""The sight check on a table with a ground scale, its analysis and the remarks on it, all of which follow the edits."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
import pygame
from msgspec.structs import replace
from pygame import Rect

from art import theme
from art.overlays import Marker
from game.window.chores import Chore
from game.window.table_view import kind_name, piece_at
from game.window.ui import Action, Row, Ui
from game.workshop.editor.craft import Inspection
from game.workshop.editor.worker import Worker
from game.workshop.ground.maps import LAYERS, LEGEND, draw_remark, heat_map
from game.workshop.ground.outlook import Outlook
from game.workshop.ground.rules import GroundRules, Remark, Verdict, metres, spots_on
from game.workshop.heat import Heat, heating
from geometry.plane import Point
from geometry.steps import Steps
from geometry.table import Table
from geometry.units import Unit
from scenarios.tables import Layout

_HIDDEN = 8, 10, 22


class Prospect(NamedTuple):
    share: float
    """Of the table that is in sight."""
    shade: Heat


def _prospect(rules: GroundRules, table: Table, viewer: Point, raised: float) -> Steps[Prospect]:
    eye, spots = rules.stand(table, viewer, raised), spots_on(table, rules.spots)
    seen = np.empty(spots.shape, dtype=bool)
    for first in range(0, spots.size, rules.batch):
        batch = slice(first, first + rules.batch)
        seen.flat[batch] = rules.seen(table, eye, spots.flat[batch])
        yield
    shade = yield from heating(np.where(seen, np.nan, 1.0), table.size, (_HIDDEN, _HIDDEN), 150)
    return Prospect(float(seen.mean()), shade)


class Watch(Inspection):
    def __init__(self, rules: GroundRules) -> None:
        super().__init__()
        self.rules = rules
        self.viewer: Point | None = None
        self.raised = 0.0
        """The viewer's metres above the ground."""
        self.prospect: Prospect | None = None
        self.remarks: list[Remark] = []
        self._table: Table | None = None
        self._size: Point | None = None
        self._chore: Chore[Prospect] = Chore()
        self._behind = False
        self._pointed: Remark | None = None
        self._first = 0

    @property
    def painted(self) -> bool:
        return not (self.viewer and self._behind)

    def follow(self, layout: Layout) -> None:
        self.review(layout.table)
        self._table = layout.table

    def review(self, table: Table) -> None:
        if table is not self._table:
            self.remarks = self.rules.remarks(table)

    def verdict(self, table: Table, at: Point) -> Verdict | None:
        if not self.viewer or self.viewer == at or table.margin(at) < 0:
            return None
        stand = partial(self.rules.stand, table)
        return self.rules.judge(table, stand(self.viewer, self.raised), stand(at, 0.0))

    def note(self, table: Table, at: Point | None) -> list[Row]:
        if not at or not (piece := piece_at(table, at)):
            return []
        figures = [Row(label, value, theme.MUTED) for label, value in self.rules.describe(table, at)]
        kind = [Row(kind_name(piece), colour=theme.MUTED)] * (kind_name(piece).lower() not in piece.name.lower())
        return [Row(piece.name, bold=True), *kind, *figures]

    def scroll(self, notches: int) -> None:
        self._first = max(self._first - notches, 0)

    def draw_map(self, marker: Marker, layout: Layout) -> None:
        table = layout.table
        self.viewer = self.viewer if self.viewer and table.margin(self.viewer) >= 0 else None
        if not self.viewer or table.size != self._size:
            self._size = table.size
            self._chore.drop()
        if self.viewer:
            question = table, self.viewer, self.raised
            self.prospect = self._chore.latest(question, partial(_prospect, self.rules, *question))
            self._behind = self._chore.behind
            if self.prospect:
                self.prospect.shade.draw(marker.surface, marker.camera)
            marker.dot(self.viewer, theme.ACCENT, 6)

    def draw_pointer(self, marker: Marker) -> None:
        if self._pointed and self._table:
            draw_remark(marker, self._table, self._pointed)

    def _summary(self) -> str:
        if not (self.viewer and self._table):
            return "Choose Sight and click the table. What cannot be seen from there is then shaded."
        if not (self.prospect and self.painted):
            return "Looking…"
        up = self.rules.stand(self._table, self.viewer, self.raised).elevation * self.rules.piece_scale(self._table)
        where = f"{metres(Unit.METRE.from_inches(up))} up" if up else "at ground level"
        return f"From there, {where}, {self.prospect.share:.0%} of the table is in sight."

    def draw_analysis(self, ui: Ui, room: Rect) -> None:
        pass

    def draw(self, ui: Ui, room: Rect) -> None:
        ui.text("Sight", ui.take(room, 20, 4), 14, bold=True)
        ui.paragraph(self._summary(), ui.take(room, 36), 12)
        ui.rule(room, 3)
        self.draw_analysis(ui, room)
        ui.text("Checks", ui.take(room, 20, 4), 14, bold=True)
        self.rect, self._first = room.copy(), min(self._first, max(len(self.remarks) - 1, 0))
        pointed = self.list_findings(ui, room, [(each.text, each.grave) for each in self.remarks], self._first)
        self._pointed = None if pointed is None else self.remarks[pointed]


class AnalysingWatch(Watch):
    """Its analysis, which brings the remarks with it, runs in another process."""

    def __init__(self, rules: GroundRules, survey: Callable[[Table], Outlook]) -> None:
        super().__init__(rules)
        self.survey, self.worker = survey, Worker()
        self.layer: str | None = None
        self.outlook: Outlook | None = None
        self.current, self.trouble = False, ""
        self._analysed: Table | None = None
        self._maps: dict[str, Heat] = {}

    def review(self, table: Table) -> None:
        wanted = replace(table, name="", mat="", picture=None)
        self.worker.poll()
        self.current = self._analysed == wanted
        if not self.current and not self.worker.busy:
            self.worker.start(partial(self.survey, wanted), self.show, partial(self._failed, wanted))

    def close(self) -> None:
        self.worker.stop()

    def show(self, outlook: Outlook) -> None:
        self._analysed, self.outlook, self.remarks, self._maps = outlook.table, outlook, outlook.findings, {}
        self.trouble = ""

    def _failed(self, table: Table, error: str) -> None:
        self._analysed, self.outlook, self.remarks = table, None, []
        self.trouble = f"This table could not be analysed: {error}"

    def _choose(self, layer: str) -> None:
        self.layer = None if layer == self.layer else layer

    def draw_map(self, marker: Marker, layout: Layout) -> None:
        if self.layer and self.outlook and self.outlook.table.size == layout.table.size:
            if self.layer not in self._maps:
                self._maps[self.layer] = heat_map(self.outlook, self.layer)
            self._maps[self.layer].draw(marker.surface, marker.camera)
        super().draw_map(marker, layout)

    def draw_analysis(self, ui: Ui, room: Rect) -> None:
        heading = ui.take(room, 20, 4)
        ui.text("Analysis", heading, 14, bold=True)
        ui.text("" if self.current else "working…", heading, 12, theme.ACCENT, align="midright")
        layers = [
            Action(f"layer-{id}", name, partial(self._choose, id), pygame.K_1 + n, selected=id == self.layer)
            for n, (id, (name, _)) in enumerate(LAYERS.items())
        ]
        ui.row(room, layers)
        if self.layer:
            ui.paragraph(LAYERS[self.layer][1], room, 11, theme.MUTED)
            for cell, (colour, share) in zip(ui.columns(ui.take(room, 18, 4), [1] * len(LEGEND)), LEGEND, strict=True):
                ui.box(Rect(cell.x, cell.centery - ui.px(5), ui.px(10), ui.px(10)), colour, radius=2)
                ui.text(share, Rect(cell.x + ui.px(14), cell.y, cell.w - ui.px(12), cell.h), 11, theme.MUTED)
        if self.outlook:
            ui.paragraph(f"Terrain covers {self.outlook.coverage:.0%}. {self.outlook.verdict()}", room, 11.5)
        ui.paragraph(self.trouble, room, 12, theme.BAD)
        ui.rule(room, 3)
