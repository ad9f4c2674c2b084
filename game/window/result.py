"""The two screens that interrupt a battle: its result, and handing the mouse to the next person."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from art import theme
from art.livery import emblem
from game.window.app import App, Screen
from game.window.dialogs import Dialog
from game.window.pane import Pane
from game.window.replay.record import Record
from game.window.replay.summary import Standing, Summary
from game.window.session import Session
from game.window.ui import Action, Ui

_WIDEST, _TALLEST, _MARGIN = 1400, 790, 12
_NARROWEST = 1200, 660
"""With less room than this, the parts go one below another, and scroll."""


class ResultDialog(Dialog):
    least = 640, 360

    def __init__(self, app: App, session: Session, again: Callable[[], None], leave: Callable[[], None]) -> None:
        super().__init__(app)
        outcome, presenter = session.view.outcome, session.presenter
        assert outcome
        self.outcome, self.sitting, self.again, self.leave = outcome, session.sitting, again, leave
        self.headline, self.ending, self.sides = presenter.result(outcome)
        standings = list(map(Standing, session.kit.side_names(session.view.state), self.sides))
        self.summary = Summary(presenter, Record(session.game, presenter.historian), outcome, standings)
        self._pane = Pane()

    @property
    def settled(self) -> bool:
        return self.summary.map.tabletop.sharp

    def _replay(self) -> None:
        # The replay leads to the battle screen, which leads here.
        from game.window.replay.screen import ReplayScreen

        self.app.open(ReplayScreen(self.app, self.sitting, make_way=self.leave))

    def actions(self) -> list[Action]:
        return [
            Action("again", "Play again", self.again, primary=True),
            Action("replay", "Replay", self._replay, pygame.K_r),
            self.cancel("Look at the table"),
            Action("leave", "Main menu", self.leave),
        ]

    def draw(self, ui: Ui) -> None:
        plate = Rect(0, 0, ui.px(_WIDEST), ui.px(_TALLEST)).move_to(center=ui.window.center)
        plate = plate.clip(ui.inset(ui.window, _MARGIN))
        ui.box(plate, theme.PANEL, theme.RULE, 10)
        room = ui.inset(plate, 14)
        snug = plate.w < ui.px(_NARROWEST[0]) or plate.h < ui.px(_NARROWEST[1])
        head = ui.take(room, 34, 2)
        words, buttons = (head, ui.take(room, 28, 6)) if snug else ui.columns(head, (58, 42), 12)
        ui.text(self.headline, words, 24, theme.ACCENT, bold=True)
        ui.buttons(buttons, self.actions())
        if snug:
            height = ui.height_of(self.ending, room.w - ui.px(20)) + ui.px(8) + self.summary.stacked_height(ui)
            self._pane.draw(ui, room, height, partial(self._draw_story, self.summary.draw_stacked))
        else:
            self._draw_story(self.summary.draw, ui, room)

    def _draw_story(self, draw_summary: Callable[[Ui, Rect], None], ui: Ui, room: Rect) -> None:
        ui.paragraph(self.ending, room, 13, theme.MUTED)
        ui.skip(room, ui.px(8))
        draw_summary(ui, room)


class HandOver(Screen):
    """Hides the table while the next person takes the seat."""

    least = 640, 360

    def __init__(self, app: App, session: Session, side: int) -> None:
        super().__init__(app)
        self.session, self.side = session, side

    def back(self) -> None:
        self.app.close(self)
        self.session.look_as(self.side)

    def draw(self, ui: Ui) -> None:
        ui.surface.fill(theme.NIGHT)
        room = Rect(0, 0, ui.px(620), ui.px(280)).move_to(center=ui.window.center)
        badge = emblem(self.session.presenter.livery(self.side), ui.px(96))
        ui.surface.blit(badge, badge.get_rect(center=ui.take(room, 96, 18).center))
        name = self.session.kit.side_names(self.session.view.state)[self.side]
        ui.text(f"Over to {name}", ui.take(room, 40, 6), 28, bold=True, align="center")
        ui.text("Everyone else should look away.", ui.take(room, 24, 24), 15, theme.MUTED, align="center")
        ui.buttons(
            ui.take(room, 44),
            [Action("ready", "Show my table", self.back, pygame.K_RETURN, primary=True)],
            15,
            stretch=False,
        )
