"""Choosing a map's columns and rows: for a new one, and for the one in hand."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Rect

from art import theme
from game.lengths import on_the_ground
from game.window.app import App
from game.window.dialogs import Dialog
from game.window.set_up import ask_for_number
from game.window.ui import Action, Ui
from game.workshop.editor.craft import LANDS
from game.workshop.editor.draft import BadEdit, check_size, check_standing
from game.workshop.editor.properties import Properties
from game.workshop.hexes.painting import blank_map, grid_of, resized
from geometry.hexes import MOST_LINES
from scenarios.surfaces import SURFACES
from scenarios.tables import Layout

_LINES = 5, MOST_LINES


class NewMap(Dialog):
    def __init__(
        self,
        app: App,
        system: str,
        use: Callable[[Layout], None],
        lines: tuple[int, int] = (30, 22),
        mats: Sequence[str] = LANDS,
    ) -> None:
        super().__init__(app)
        self.system, self.use = system, use
        (self.columns, self.rows), self.mats, self.mat = lines, mats, mats[-1]

    def _count(self, what: str) -> Action:
        count = getattr(self, what)
        ask = partial(ask_for_number, self, what.title(), count, _LINES, partial(setattr, self, what))
        return Action(what, what.title(), ask, detail=str(count), tip="Click to type it.", typed=True)

    def _begin(self) -> None:
        self.use(Layout(blank_map(self.system, self.columns, self.rows, self.mat)))

    def draw(self, ui: Ui) -> None:
        room, metres = self.frame(ui, "A new hex map", 480, ui.px(140)), SURFACES[self.system].hex_metres
        ui.text(
            f"Each hex is {on_the_ground(metres)} across. You can change all this later.",
            ui.take(room, 20, 8),
            13,
            theme.MUTED,
        )
        ui.row(room, [self._count("columns"), self._count("rows")])
        mats = [
            Action(f"mat-{m}", m.title(), partial(setattr, self, "mat", m), selected=m == self.mat) for m in self.mats
        ]
        if len(mats) > 1:
            ui.row(room, mats)
        begin = Action("begin", "Begin", self._begin, pygame.K_RETURN, primary=True)
        self.footer(ui, room, [self.closing(begin), self.cancel()])


class HexProperties(Properties):
    def _resize(self, what: str, text: str) -> None:
        layout, grid = self.draft.layout, grid_of(self.draft.table)
        if not (text.strip().isdecimal() and 2 <= int(text) <= MOST_LINES):
            raise BadEdit(f"Type a whole number from 2 to {MOST_LINES}.")
        if (wanted := replace(grid, **{what: int(text)})) != grid:
            check_size(wanted.size, layout.table)
            layout = replace(layout, table=resized(layout.table, wanted.columns, wanted.rows))
            check_standing(layout)
            self.draft.commit(layout)

    def draw_size(self, ui: Ui, room: Rect) -> None:
        grid = grid_of(self.draft.table)
        fields = [
            self.field(
                f"table-{what}",
                what.title(),
                str(getattr(grid, what)),
                partial(self._resize, what),
                f"They are added or cut off at the {edge} edge.",
            )
            for what, edge in (("columns", "east"), ("rows", "north"))
        ]
        ui.row(room, fields)
        if set(self.bench.mats) != {self.draft.table.mat}:
            ui.row(room, [self.mat_action()])
