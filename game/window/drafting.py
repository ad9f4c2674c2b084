"""A screen on which a force or a machine is put together: a bar of buttons over three columns."""

from collections.abc import Callable, Sequence, Sized
from functools import partial
from typing import Protocol

import pygame
from pygame import Rect

from art import theme
from game.story import capital
from game.window.app import App
from game.window.dialogs import complain
from game.window.filing import FilingScreen, Work
from game.window.ui import Action, Ui

_TOP, _BAR = 44, 1260
_MOST_SLIPS = 6


class Undoable(Work, Protocol):
    @property
    def past(self) -> Sized: ...

    @property
    def future(self) -> Sized: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...


class DraftingScreen(FilingScreen):
    widths: tuple[int, int, int]
    """Of the buttons, the left column and the right column."""

    @property
    def work(self) -> Undoable:
        raise NotImplementedError

    def usual_actions(self, new: Callable[[], object], new_tip: str = "") -> list[Action]:
        work, shift = self.work, self.app.ui.shift
        return [
            Action("back", "Back", self.back),
            Action("new", "New", partial(self.leaving, new), tip=new_tip),
            Action("open", "Open", partial(self.leaving, self.ask_to_open)),
            Action("save", "Save", self.save, pygame.K_s),
            Action("save-as", "Save as", self.save_as),
            Action(
                "undo",
                "Undo",
                work.redo if shift else work.undo,
                pygame.K_z,
                refusal="There is nothing to undo." * (not work.past and not shift),
            ),
            Action("redo", "Redo", work.redo, pygame.K_y, refusal="There is nothing to redo." * (not work.future)),
        ]

    def draw_frame(self, ui: Ui, actions: list[Action]) -> tuple[Rect, Rect, Rect]:
        """Gives the room in the left, middle and right columns."""
        window, work, (buttons_wide, left_wide, right_wide) = ui.window, self.work, self.widths
        top = Rect(0, 0, window.w, ui.px(_TOP))
        left = Rect(0, top.bottom, ui.px(left_wide), window.h - top.h)
        right = left.move_to(w=ui.px(right_wide)).move_to(right=window.w)
        ui.surface.fill(theme.NIGHT)
        for panel in (top, left, right):
            ui.surface.fill(theme.PANEL, panel)
        ui.surface.fill(theme.RULE, (0, top.bottom - 1, top.w, 1))
        buttons, title = ui.columns(ui.inset(top, 8), (buttons_wide, _BAR - buttons_wide), 12)
        ui.buttons(buttons, actions, 12)
        name = f"{work.path.name}{' (changed)' * work.unsaved}" if work.path else "not saved yet"
        ui.text(name, title, 12, theme.MUTED, align="midright")
        middle = Rect(left.right, left.y, right.x - left.right, left.h)
        return ui.inset(left, 10), ui.inset(middle, 10), ui.inset(right, 10)


def tell_slips(app: App, slips: Sequence[str]) -> None:
    """Of a file that was only partly understood."""
    if slips:
        said = " ".join(capital(slip) + "." * slip[-1].isalnum() for slip in slips[:_MOST_SLIPS])
        more = " (And more: warclock check lists them all.)" * (len(slips) > _MOST_SLIPS)
        complain(app, "Parts of it were guessed or left out", said + more)
