"""What must always be in view, for a window with no room for the whole panel."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect

from art import theme
from art.livery import Livery, emblem
from game.glossary import Glossary
from game.lengths import Ruler
from game.window.explaining import explain_words
from game.window.ui import Ui

_TALLEST_PLATE, _GAP = 58, 3


class Status(NamedTuple):
    """`figures` has each side's reading of the `gauge`. The `glossary` explains these words, and the prompt's."""

    round: str
    phase: str
    gauge: str
    figures: Sequence[str]
    glossary: Glossary
    ruler: Ruler

    def explain(self, ui: Ui, text: str, rect: Rect, beside: Rect, size: float, bold: bool = True) -> None:
        explain_words(ui, self.glossary, self.ruler, text, rect, beside, size, bold)


def draw_status(
    ui: Ui, rect: Rect, status: Status, names: Sequence[str], livery: Callable[[int], Livery], deciding: int | None
) -> None:
    ui.surface.fill(theme.PANEL, rect)
    room = ui.inset(rect, 4)
    for text, size, colour in ((status.round, 16, theme.TEXT), (status.phase, 12, theme.ACCENT)):
        place = ui.text(text, ui.take(room, size * 1.36, 2), size, colour, bold=True)
        status.explain(ui, text, place, rect, size)
    height = min(room.h / ui.scale / len(names) - _GAP, _TALLEST_PLATE)
    for side, (name, figure) in enumerate(zip(names, status.figures, strict=True)):
        plate = ui.take(room, height, _GAP)
        ui.box(plate, theme.NIGHT, livery(side).colour if side == deciding else None)
        inside = ui.inset(plate, 4)
        line = inside.h / ui.scale / 3
        ui.text(name, ui.take(inside, line), 11, bold=True)
        gauge = ui.take(inside, line)
        gauge.w -= ui.text(figure, gauge, 13, bold=True, align="midright").w
        status.explain(ui, status.gauge, ui.text(status.gauge, gauge, 10, theme.MUTED), rect, 10, bold=False)
        ui.surface.blit(emblem(livery(side), max(min(inside.h, ui.px(14)), 1)), inside)
        ui.text("to play" * (side == deciding), inside, 11, theme.ACCENT, align="midright")
