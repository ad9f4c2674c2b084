"""The analysis, as it follows the edits: its maps on the table and its findings beside it."""

from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Rect

from art import theme
from art.overlays import Marker
from game.window.ui import Action, Ui
from game.workshop.analysis import Analysis, Finding, analyse
from game.workshop.editor.craft import Inspection
from game.workshop.editor.worker import Worker
from game.workshop.maps import LAYERS, MapPainter, draw_finding, legend
from rules.wolves.stats import CHASSIS
from scenarios.tables import Layout


def _essentials(layout: Layout) -> Layout:
    """Without what the analysis ignores, so that changing the mat does not start it again."""
    return Layout(replace(layout.table, name="", mat="", picture=None), (), layout.tokens)


class Survey(Inspection):
    """Only the newest layout is ever waiting, so a burst of edits costs one analysis more, not one each."""

    def __init__(self) -> None:
        super().__init__()
        self.worker = Worker()
        self.layer: str | None = None
        self.size = "medium"
        self.analysis: Analysis | None = None
        self.trouble = ""
        self._painter: MapPainter | None = None
        self._wanted: Layout | None = None
        self._analysed: Layout | None = None
        self._pointed: Finding | None = None
        self._first = 0

    @property
    def current(self) -> bool:
        return self._analysed is not None and self._analysed == self._wanted

    def follow(self, layout: Layout) -> None:
        self._wanted = wanted = _essentials(layout)
        self.worker.poll()
        if not self.current and not self.worker.busy:
            self.worker.start(partial(analyse, wanted), partial(self.show, wanted), partial(self._failed, wanted))

    def close(self) -> None:
        self.worker.stop()

    def show(self, layout: Layout, analysis: Analysis) -> None:
        self._analysed, self.analysis, self._painter, self.trouble = layout, analysis, MapPainter(analysis), ""

    def _failed(self, layout: Layout, error: str) -> None:
        self._analysed, self.analysis, self._painter = layout, None, None
        self.trouble = f"This table could not be analysed: {error}"

    def scroll(self, notches: int) -> None:
        self._first = max(self._first - notches, 0)

    def draw_map(self, marker: Marker, layout: Layout) -> None:
        if self._painter and self.layer and self._analysed and self._analysed.table.size == layout.table.size:
            self._painter.draw(marker, self.size, self.layer)

    def draw_pointer(self, marker: Marker) -> None:
        if self._pointed and self._analysed:
            draw_finding(marker, self._analysed.table, self._pointed)

    def _choose(self, layer: str) -> None:
        self.layer = None if layer == self.layer else layer

    def draw(self, ui: Ui, room: Rect) -> None:
        heading = ui.take(room, 20, 4)
        ui.text("Analysis", heading, 14, bold=True)
        ui.text("" if self.current else "working…", heading, 12, theme.ACCENT, align="midright")
        layers = [
            Action(f"layer-{id}", label, partial(self._choose, id), pygame.K_1 + n, selected=id == self.layer)
            for n, (id, name) in enumerate(LAYERS.items())
            for label in [name.replace(" and ", ", ")]
        ]
        sizes = [
            Action(f"size-{size}", size.title(), partial(setattr, self, "size", size), selected=size == self.size)
            for size in CHASSIS
        ]
        for actions in (layers[:2], layers[2:], sizes):
            ui.row(room, actions, 11)
        for colour, meaning in legend(self.layer) if self.layer else ():
            row = ui.take(room, 16)
            ui.box(Rect(row.x, row.centery - ui.px(5), ui.px(10), ui.px(10)), colour, radius=2)
            ui.text(meaning, Rect(row.x + ui.px(16), row.y, row.w - ui.px(16), row.h), 11, theme.MUTED)
        self._pointed = None
        if not self.analysis:
            ui.paragraph(self.trouble, room, 12, theme.BAD)
            return
        figures = (
            f"Terrain covers {self.analysis.coverage:.0%}. A spot sees {self.analysis.visible_share:.0%} of the table."
        )
        ui.skip(room, ui.px(3))
        ui.paragraph(figures, room, 11.5)
        ui.rule(room, 3)
        self._draw_findings(ui, room, self.analysis.findings)

    def _draw_findings(self, ui: Ui, room: Rect, findings: list[Finding]) -> None:
        self.rect, self._first = room.copy(), min(self._first, max(len(findings) - 1, 0))
        pointed = self.list_findings(ui, room, [(finding.text, finding.breach) for finding in findings], self._first)
        self._pointed = None if pointed is None else findings[pointed]
