"""The battle log. Only the rows in view are laid out, so its length costs nothing."""

from collections.abc import Callable

import pygame
from pygame import Rect

from art import theme
from art.dice import die, prepare_dice
from art.fonts import Colour
from art.livery import Livery
from game.glossary import Passage
from game.story import Line, Tone, idle
from game.window.explaining import explain, explain_words
from game.window.still import Still
from game.window.ui import Row, Ui

_STYLES: dict[Tone, tuple[float, bool]] = {
    Tone.HEADING: (15, True),
    Tone.PHASE: (12, True),
    Tone.PLAIN: (12, False),
    Tone.DETAIL: (11, False),
    Tone.ALARM: (12, True),
}
_INDENT, _DIE, _GAP = 9, 17, 4


def _colour(tone: Tone) -> Colour:
    return {Tone.PLAIN: theme.TEXT, Tone.DETAIL: theme.MUTED, Tone.ALARM: theme.BAD}.get(tone, theme.ACCENT)


def _dice_tip(line: Line) -> str:
    if line.dice[0][1] is None:
        return "The die as it fell, before any modifier."
    return "The dice as they fell, after any reroll. The lit ones are Successes."


def _dice_height(ui: Ui, count: int, width: int, size: float) -> int:
    return -(-count // max(width // ui.px(size + 2), 1)) * ui.px(size + 2)


def _draw_dice(ui: Ui, room: Rect, line: Line, size: float) -> None:
    pitch = ui.px(size + 2)
    across = max(room.w // pitch, 1)
    for n, (face, success) in enumerate(line.dice):
        ui.surface.blit(
            die(face, ui.px(size), success, line.sides), (room.x + n % across * pitch, room.y + n // across * pitch)
        )
    ui.skip(room, _dice_height(ui, len(line.dice), room.w, size))


class LogView:
    def __init__(self, livery: Callable[[int], Livery]) -> None:
        self.rect, self.livery = Rect(), livery
        self._last: int | None = None
        """The line at the bottom, when scrolled back from the newest."""
        self._count, self._more_above = 0, False
        self._still = Still()

    def scroll(self, notches: int) -> None:
        if notches < 0 or self._more_above:
            last = (self._count - 1 if self._last is None else self._last) - 2 * notches
            self._last = None if last >= self._count - 1 else max(last, 0)

    def draw(self, ui: Ui, rect: Rect, lines: list[Line]) -> None:
        self.rect, self._count = rect, len(lines)
        prepare_dice(ui.px(_DIE))
        last = len(lines) - 1 if self._last is None else min(self._last, len(lines) - 1)
        # No line is less than a pixel tall, so these are all that can be seen.
        key = len(lines), last, lines[max(last - rect.h, 0) : last + 1]
        self._still.draw(ui, rect, key, lambda room: self._paint(ui, room, lines, last))

    def _paint(self, ui: Ui, rect: Rect, lines: list[Line], last: int) -> None:
        width, used = rect.w - ui.px(_INDENT + 6), 0
        shown: list[tuple[Line, int, int]] = []
        first = last + 1
        for n in range(last, -1, -1):
            told = lines[n]
            if idle(lines, n):
                first = n
                continue
            line = told.up_to_date() if isinstance(told, Passage) else told
            size, bold = _STYLES[line.tone]
            height = ui.height_of(line.text, width, size, bold) + _dice_height(ui, len(line.dice), width, _DIE)
            lead = ui.px(_GAP * (3 if line.tone is Tone.HEADING else 1))
            if shown and used + height > rect.h:
                break
            shown.append((line, height, lead))
            first, used = n, used + height + lead
        self._more_above = first > 0
        ui.surface.set_clip(rect)
        y = rect.y + min(used - (shown[-1][2] if shown else 0), rect.h)
        for line, height, lead in shown:
            self._draw_line(ui, Rect(rect.x + ui.px(_INDENT), y - height, width, height), line)
            y -= height + lead
        if (passed := last + 1 - first) < len(lines):
            thumb = max(rect.h * passed // len(lines), ui.px(18))
            top = rect.y + (rect.h - thumb) * first // (len(lines) - passed)
            ui.box(Rect(rect.right - ui.px(3), top, ui.px(3), thumb), theme.RULE, radius=2)
        ui.surface.set_clip(None)

    def _draw_line(self, ui: Ui, room: Rect, line: Line) -> None:
        size, bold = _STYLES[line.tone]
        if line.side is not None:
            bar = Rect(room.x - ui.px(_INDENT), room.y + 2, ui.px(3), room.h - 3)
            pygame.draw.rect(ui.surface, self.livery(line.side).colour, bar)
        words = room.copy()
        ui.paragraph(line.text, room, size, _colour(line.tone), bold=bold)
        words.h -= room.h
        if isinstance(line, Passage):
            explain_words(ui, line.glossary, line.ruler, line.text, words, self.rect, size, bold)
        if line.dice:
            explain(ui, room, [Row(_dice_tip(line))], self.rect)
        _draw_dice(ui, room, line, _DIE)
