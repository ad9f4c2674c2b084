"""The dialog for starting from a standard suit."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from art import theme
from art.knights import Figure, portrait
from art.livery import LIVERIES
from game.window.app import App
from game.window.dialogs import Dialog
from game.window.ui import Action, Ui
from rules.knights.design.fielding import row_of
from rules.knights.design.suit import Suit
from rules.knights.design.tables import CHASSIS

_ACROSS, _CARD, _GAP = 4, 118, 8


def draw_likeness(ui: Ui, rect: Rect, suit: Suit) -> None:
    picture = portrait(Figure(suit.chassis_id, LIVERIES[0], tracked=suit.has("rto")), min(rect.size))
    ui.surface.blit(picture, picture.get_rect(center=rect.center))


class ChooseSuit(Dialog):
    def __init__(self, app: App, use: Callable[[Suit], None]) -> None:
        super().__init__(app)
        self.use = use

    def draw(self, ui: Ui) -> None:
        suits = [Suit.standard(id) for id in CHASSIS]
        rows = [suits[n : n + _ACROSS] for n in range(0, len(suits), _ACROSS)]
        room = self.frame(ui, "Start from a standard suit", 820, ui.px((_CARD + _GAP) * len(rows) + 44))
        for row in rows:
            for cell, suit in zip(ui.columns(ui.take(room, _CARD, _GAP), [1] * _ACROSS, _GAP), row, strict=False):
                lit = ui.area(cell, self.closing(Action(f"suit-{suit.chassis_id}", suit.name, partial(self.use, suit))))
                ui.box(cell, theme.HOVERED if lit else theme.RAISED, theme.RULE)
                draw_likeness(ui, ui.take(cell, 78), suit)
                ui.text(suit.name, ui.take(cell, 18), 13, bold=True, align="center")
                about = f"{suit.slots} slots, {suit.supply} power, {row_of(suit.chassis).aps} AP"
                ui.text(about, ui.take(cell, 15), 11, theme.MUTED, align="center")
        self.footer(ui, room, [self.cancel()])
