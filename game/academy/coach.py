"""The strip above the table that says what to do, and how it went."""

from collections.abc import Callable
from enum import Enum, auto

import pygame
from pygame import Rect

from art import theme
from art.fonts import Colour
from game.window.ui import Action, Ui

HEIGHT = 158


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

    def _draw_heading(self, ui: Ui, row: Rect, show_me: Callable[[], None]) -> None:
        last = self.step == len(self.done) - 1
        onward = self.ending if last and self.finished else "Next" if self.finished else "Skip"
        actions = [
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
        buttons = Rect(0, row.y, ui.px(440), row.h).move_to(right=row.right)
        ui.buttons(buttons, actions, 12)
        pitch = min(ui.px(17), ui.px(120) // len(self.done))
        title = ui.text(
            self.title,
            Rect(row.x, row.y, buttons.x - row.x - pitch * (len(self.done) + 1), row.h),
            16,
            theme.ACCENT,
            bold=True,
        )
        for n, done in enumerate(self.done):
            centre = title.right + pitch * (n + 1), row.centery
            pygame.draw.aacircle(ui.surface, theme.GOOD if done else theme.RULE, centre, pitch * 0.28)
            if n == self.step:
                pygame.draw.aacircle(ui.surface, theme.TEXT, centre, pitch * 0.44, 1)
