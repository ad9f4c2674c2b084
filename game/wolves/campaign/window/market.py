"""The Free Station."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from art import theme
from game.window.pane import Pane
from game.window.set_up import draw_remark
from game.window.ui import Action, Ui
from game.wolves.builder.controls import heading
from game.wolves.campaign.window import parts
from game.wolves.campaign.window.desk import Desk
from game.wolves.campaign.window.step import Step
from game.wolves.campaign.window.suggesting import suggest
from game.wolves.campaign.words import title
from rules.wolves.campaign.advances import Done
from rules.wolves.campaign.free_station import ADAPTING, PRICE, SALE_A_PIP, Adapt, Buy, Sell, WhatToTrade

Ware = tuple[str, str, Sequence[Action]]
"""An item, its label, and what can be done with it."""
_ROW = 62


def draw_wares(ui: Ui, room: Rect, pane: Pane, wares: Sequence[Ware], empty: str) -> None:
    def paint(ui: Ui, room: Rect) -> None:
        if not wares:
            ui.text(empty, ui.take(room, 40), 13, theme.MUTED, align="center")
        for item, label, actions in wares:
            row = ui.take(room, _ROW - 4, 4)
            ui.box(row, theme.RAISED)
            row = ui.inset(row, 6)
            words = parts.cut(ui, row, row.w / ui.scale - 92 * len(actions), 4)
            ui.text(label, ui.take(words, 17), 13, bold=True)
            draw_remark(ui, words, parts.use_of(item), 10.5)
            for cell, action in zip(ui.columns(row, [1] * len(actions), 4), actions, strict=True):
                ui.button(cell, action, 12)

    pane.draw(ui, room, (ui.px(_ROW - 4) + ui.px(4)) * len(wares), paint)


class MarketStep(Step):
    label = "Free Station"

    def __init__(self, desk: Desk, crew: int) -> None:
        super().__init__(desk, crew)
        self.panes = Pane(), Pane()

    def prompt(self) -> str:
        return f"{self.crawler.name}: buy, sell, or have Old-Tech adapted so that a Frame can carry it."

    def actions(self) -> list[Action]:
        return [suggest(self.desk), self.desk.offer("done", "Cast off", Done(), key=pygame.K_RETURN, primary=True)]

    def draw(self, ui: Ui, room: Rect) -> None:
        assert isinstance(self.desk.decision, WhatToTrade)
        offer, takings = self.desk.offer, f"{2 * SALE_A_PIP}–{4 * SALE_A_PIP} Parts"
        parts.draw_stores(ui, ui.take(room, 46, 8), self.crawler)
        market, hold = (parts.plate(ui, column) for column in ui.columns(room, (4, 5)))
        heading(ui, market, "On the market")
        wares: list[Ware] = [
            (item, title(item), [offer(f"buy-{n}", "Buy", Buy(item), detail=f"{PRICE} Parts")])
            for n, item in enumerate(self.desk.decision.offers)
        ]
        draw_wares(ui, market, self.panes[0], wares, "Nothing is for sale.")
        heading(ui, hold, "In the hold")
        wares = []
        for n, (find, label) in enumerate(parts.stock(self.crawler.old_tech).items()):
            adapt = offer(f"adapt-{n}", "Adapt", Adapt(find.item), detail=f"{ADAPTING} Parts")
            sell = offer(f"sell-{n}", "Sell", Sell(find), detail=takings, tip="The price is rolled once it is sold.")
            wares.append((find.item, label, [*[adapt] * find.adaptable, sell]))
        draw_wares(ui, hold, self.panes[1], wares, "The crew has no Old-Tech.")
