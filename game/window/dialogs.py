"""Small screens that sit over another."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect

from art import theme
from game.window.app import App, Screen
from game.window.page import ROOMY
from game.window.pane import Pane
from game.window.steering import help_for
from game.window.ui import Action, Ui


class Dialog(Screen):
    modal = True

    def frame(self, ui: Ui, title: str, width: float, height: int) -> Rect:
        """Draw the plate and the title, and give the room inside: `height` real pixels of it."""
        plate = Rect(0, 0, ui.px(width), height + ui.px(86)).move_to(center=ui.window.center).clip(ui.window)
        ui.extent = plate
        ui.box(plate, theme.PANEL, theme.RULE, 10)
        room = ui.inset(plate, 22)
        ui.text(title, ui.take(room, 30, 12), 22, theme.ACCENT, bold=True)
        return room

    def closing(self, action: Action) -> Action:
        """The same action, made to close this dialog first."""

        def run() -> None:
            self.app.close(self)
            action.run()

        return replace(action, run=run)

    def footer(self, ui: Ui, room: Rect, actions: Sequence[Action]) -> None:
        ui.buttons(Rect(room.x, room.bottom - ui.px(38), room.w, ui.px(38)), actions, 14)

    @staticmethod
    def pagers(scroll: Callable[[int], None], rows: int) -> list[Action]:
        return [Action("earlier", "Previous", partial(scroll, -rows)), Action("later", "More", partial(scroll, rows))]

    def cancel(self, label: str = "Cancel") -> Action:
        return Action("cancel", label, partial(self.app.close, self))


class Question(Dialog):
    def __init__(self, app: App, title: str, text: str, answers: Sequence[Action]) -> None:
        super().__init__(app)
        self.title, self.text, self.answers = title, text, answers

    def draw(self, ui: Ui) -> None:
        width = 520 if len(self.answers) < 6 else 620
        room = self.frame(ui, self.title, width, ui.height_of(self.text, ui.px(width - 44), 14) + ui.px(58))
        ui.paragraph(self.text, room, 14)
        self.footer(ui, room, [self.closing(answer) for answer in self.answers])


def complain(app: App, title: str, problem: Exception | str) -> None:
    app.open(Question(app, title, str(problem), [Action("ok", "OK", lambda: None, pygame.K_RETURN, primary=True)]))


def ask_before_leaving(
    app: App, what: str, save: Callable[[Callable[[], object]], None], leave: Callable[[], object]
) -> None:
    """`save` is given what to do once it has succeeded. Asking again while the question is up does nothing."""
    if isinstance(app.top, Question) and any(answer.id == "discard" for answer in app.top.answers):
        return
    answers = [
        Action("save", "Save first", partial(save, leave), pygame.K_RETURN, primary=True),
        Action("discard", "Don't save", leave),
        Action("cancel", "Cancel", lambda: None),
    ]
    app.open(Question(app, f"Leave {what}?", "It has changed since it was last saved.", answers))


class KeysDialog(Dialog):
    least = 640, 360

    def __init__(self, app: App, groups: Mapping[str, Sequence[tuple[str, str]]]) -> None:
        super().__init__(app)
        self.groups, self._pane = groups, Pane()

    def draw(self, ui: Ui) -> None:
        groups = {
            title: [(ui.keys.reworded(key), meaning) for key, meaning in keys] for title, keys in self.groups.items()
        } | {"Without a mouse": help_for(ui)}
        weights = [*[4] * len(self.groups), 3]
        width = min(1220, 110 * sum(weights))
        close = replace(self.cancel("Close"), key=pygame.K_F1)
        if ui.px(width) > ui.window.w or ui.px(ROOMY[1]) > ui.window.h + 1:
            heights = [_group_height(ui, keys, ui.px(540)) + ui.px(10) for keys in groups.values()]
            room = self.frame(ui, "Keys", 620, sum(heights) + ui.px(44))

            def paint(inner: Ui, whole: Rect) -> None:
                for title, keys in groups.items():
                    _draw_group(inner, whole, title, keys)
                    inner.skip(whole, inner.px(10))

            self._pane.draw(ui, room.move_to(h=room.h - ui.px(44)), sum(heights), paint)
        else:
            widths = [column.w for column in ui.columns(Rect(0, 0, ui.px(width - 44), 0), weights, 26)]
            height = max(_group_height(ui, keys, across) for keys, across in zip(groups.values(), widths, strict=True))
            room = self.frame(ui, "Keys", width, height + ui.px(48))
            for column, (title, keys) in zip(ui.columns(room, weights, 26), groups.items(), strict=True):
                _draw_group(ui, column, title, keys)
        self.footer(ui, room, [close])


def _indent(ui: Ui, keys: Sequence[tuple[str, str]]) -> int:
    return max((ui.width_of(key, 13, True) for key, _ in keys), default=0) + ui.px(14)


def _group_height(ui: Ui, keys: Sequence[tuple[str, str]], width: int) -> int:
    across = width - _indent(ui, keys)
    return ui.px(28) + sum(ui.height_of(meaning, across) + ui.px(5) for _, meaning in keys)


def _draw_group(ui: Ui, room: Rect, title: str, keys: Sequence[tuple[str, str]]) -> None:
    indent = _indent(ui, keys)
    ui.text(title, ui.take(room, 22, 6), 15, bold=True)
    for key, meaning in keys:
        ui.text(key, Rect(room.x, room.y, indent, ui.px(18)), 13, theme.ACCENT, bold=True)
        words = Rect(room.x + indent, room.y, room.w - indent, room.h)
        ui.paragraph(meaning, words, 13)
        ui.skip(room, words.y - room.y + ui.px(5))
