"""The strip above the table that says what to do, and how it went."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

import pygame
from pygame import Rect

from art import theme
from art.fonts import Colour
from game.window.column import Column, Section
from game.window.ui import Action, Ui

HEIGHT = 158
_COLUMN_MARGINS = 26
"""With the scroll bar."""


class Standing(Enum):
    TRYING = auto()
    ASTRAY = auto()
    """The last attempt was wrong."""
    PASSED = auto()
    SHOWING = auto()
    SHOWN = auto()


class Coach:
    """One step of one lesson. The callbacks are the lesson's way on, way back and way out."""

    def __init__(
        self,
        title: str,
        step: int,
        done: list[bool],
        text: str,
        hint: str,
        *,
        ending: str,
        go_to: Callable[[int], None],
        passed: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self.title, self.step, self.done, self.text, self.hint = title, step, done, text, hint
        self.ending, self.go_to, self.passed, self.leave = ending, go_to, passed, leave
        self.standing, self.remark, self.hinting = Standing.TRYING, "", False

    @property
    def finished(self) -> bool:
        return self.standing in (Standing.PASSED, Standing.SHOWN)

    def report(self, right: bool, remark: str) -> None:
        self.remark, self.hinting = remark, False
        if not right:
            self.standing = Standing.ASTRAY
        elif self.standing is Standing.SHOWING:
            self.standing = Standing.SHOWN
        else:
            self.standing, self.done[self.step] = Standing.PASSED, True
            self.passed()

    def draw(self, ui: Ui, rect: Rect, show_me: Callable[[], None], tip: str = "") -> None:
        ui.surface.fill(theme.NIGHT, rect)
        ui.surface.fill(theme.RULE, (rect.x, rect.bottom - 1, rect.w, 1))
        room = rect.inflate(-ui.px(28), -ui.px(16))
        self._draw_heading(ui, ui.take(room, 28, 6), show_me)
        lead, remark, colour = self._remark(tip)
        text, words = map(ui.keys.in_sentences, (self.text, remark))
        size = next(
            (
                size
                for size in (16, 15, 14, 13, 12)
                if ui.height_of(text, room.w, size) + ui.height_of(lead + words, room.w, size, True) + ui.px(6)
                <= room.h
            ),
            11,
        )
        ui.paragraph(text, room, size, theme.MUTED if self.finished else theme.TEXT)
        ui.skip(room, ui.px(6))
        ui.paragraph(lead + words, room, size, colour, bold=True)

    def _remark(self, tip: str) -> tuple[str, str, Colour]:
        if self.hinting:
            return "Hint: ", self.hint, theme.ACCENT
        return {
            Standing.TRYING: ("", tip, theme.LOCK),
            Standing.ASTRAY: ("Not yet. ", self.remark, theme.BAD),
            Standing.PASSED: ("Correct. ", self.remark, theme.GOOD),
            Standing.SHOWING: ("Watch…", "", theme.LOCK),
            Standing.SHOWN: ("Like this. ", self.remark, theme.LOCK),
        }[self.standing]

    def upright_height(self, ui: Ui, width: int, tip: str) -> int:
        lead, remark, _ = self._remark(tip)
        text, words = map(ui.keys.in_sentences, (self.text, remark))
        return ui.px(84) + ui.height_of(text, width, 12) + ui.height_of(lead + words, width, 12, True)

    def draw_upright(self, ui: Ui, room: Rect, show_me: Callable[[], None], tip: str) -> None:
        """For a narrow column. How it went comes first, so that it is seen without scrolling."""
        room, actions = room.copy(), self._actions(show_me)
        self._draw_title(ui, ui.take(room, 20, 3), 13)
        for some in (actions[:3], actions[3:]):
            ui.buttons(ui.take(room, 22, 3), some, 11)
        lead, remark, colour = self._remark(tip)
        if remark or lead:
            ui.paragraph(lead + ui.keys.in_sentences(remark), room, 12, colour, bold=True)
            ui.skip(room, ui.px(4))
        ui.paragraph(ui.keys.in_sentences(self.text), room, 12, theme.MUTED if self.finished else theme.TEXT)

    def _actions(self, show_me: Callable[[], None]) -> list[Action]:
        last = self.step == len(self.done) - 1
        onward = self.ending if last and self.finished else "Next" if self.finished else "Skip"
        return [
            Action("hint", "Hint", lambda: setattr(self, "hinting", not self.hinting), selected=self.hinting),
            Action("show-me", "Show me", show_me),
            Action("retry", "Retry", lambda: self.go_to(self.step)),
            Action(
                "onward",
                onward,
                lambda: self.go_to(self.step + 1),
                pygame.K_RETURN if self.finished else None,
                primary=self.finished,
            ),
            Action("lessons", "Lessons", self.leave),
        ]

    def _draw_heading(self, ui: Ui, row: Rect, show_me: Callable[[], None]) -> None:
        buttons = Rect(0, row.y, ui.px(440), row.h).move_to(right=row.right)
        ui.buttons(buttons, self._actions(show_me), 12)
        self._draw_title(ui, row.move_to(w=buttons.x - row.x), 16)

    def _draw_title(self, ui: Ui, row: Rect, size: float) -> None:
        pitch = min(ui.px(17), ui.px(120) // len(self.done))
        title = ui.text(
            self.title,
            Rect(row.x, row.y, row.w - pitch * (len(self.done) + 1), row.h),
            size,
            theme.ACCENT,
            bold=True,
        )
        for n, done in enumerate(self.done):
            centre = title.right + pitch * (n + 1), row.centery
            pygame.draw.aacircle(ui.surface, theme.GOOD if done else theme.RULE, centre, pitch * 0.28)
            if n == self.step:
                pygame.draw.aacircle(ui.surface, theme.TEXT, centre, pitch * 0.44, 1)


class CoachedColumn(Column):
    """When the interface scale leaves no room above the table, the coach heads the column beside it."""

    def __init__(self, guide: Coach, show_me: Callable[[], None], tip: Callable[[], str] = str) -> None:
        super().__init__()
        self.coach, self.show_me, self.tip = guide, show_me, tip

    def draw(self, ui: Ui, room: Rect, sections: Sequence[Section], occasion: object) -> None:
        guide, tip = self.coach, self.tip()
        height = guide.upright_height(ui, room.w - ui.px(_COLUMN_MARGINS), tip)
        lesson = Section("Lesson", height, lambda ui, room: guide.draw_upright(ui, room, self.show_me, tip))
        super().draw(ui, room, [lesson, *sections], (guide.standing, guide.remark, guide.hinting, tip))
