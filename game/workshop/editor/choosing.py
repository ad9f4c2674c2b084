"""Choosing one of more things than fit in a row."""

from collections.abc import Sequence

from game.window.app import App
from game.window.dialogs import Dialog
from game.window.ui import Action, Ui

_MOST_IN_A_COLUMN = 7


class Choose(Dialog):
    def __init__(self, app: App, title: str, options: Sequence[Action]) -> None:
        super().__init__(app)
        self.title, self.options = title, options

    def draw(self, ui: Ui) -> None:
        across = -(-len(self.options) // _MOST_IN_A_COLUMN)
        rows = [self.options[n : n + across] for n in range(0, len(self.options), across)]
        room = self.frame(ui, self.title, 240 + 140 * across, ui.px(38 * len(rows) + 50))
        for row in rows:
            for cell, option in zip(ui.columns(ui.take(room, 32, 6), [1] * across), row, strict=False):
                ui.button(cell, self.closing(option), 13)
        self.footer(ui, room, [self.cancel()])
