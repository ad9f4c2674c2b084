"""The dialog for one weapon's ammunition."""

from dataclasses import replace as amended
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Rect

from art import theme
from game.knights.designer.draft import Draft
from game.knights.words import about_warhead, warhead_figures
from game.window.app import App
from game.window.dialogs import Dialog
from game.window.ui import Action, Ui
from rules.knights.design.fielding import warheads_for
from rules.knights.design.suit import Suit
from rules.knights.design.tables import OPTIONS, Fitting
from scenarios.knights.suits import MOST_EXTRA

_ROW, _GAP, _MANY = 28, 4, 5


class Magazine(Dialog):
    def __init__(self, app: App, draft: Draft, index: int) -> None:
        super().__init__(app)
        self.draft, self.index = draft, index

    @property
    def fitting(self) -> Fitting:
        return self.draft.suit.fittings[self.index]

    def _with(self, **changes: object) -> Suit:
        return self.draft.suit.swapping(self.index, replace(self.fitting, **changes))

    def _loading(self, warhead: str, count: int) -> Suit:
        rounds = dict(self.fitting.rounds) | {warhead: count}
        return self._with(rounds=tuple((id, n) for id, n in rounds.items() if n > 0))

    def draw(self, ui: Ui) -> None:
        fitting, draft = self.fitting, self.draft
        option, warheads = OPTIONS[fitting.option], warheads_for(fitting.option)
        lines, holds = (len(warheads) + 1) // 2, option.capacity(fitting.extra)
        room = self.frame(ui, option.name, 720, ui.px((_ROW + _GAP) * lines + 122))
        left, right = ui.columns(ui.take(room, _ROW, 14), (1, 1), 20)
        fewer = draft.offer("fewer-slots", "−", self._with(extra=max(fitting.extra - 1, 0)))
        most = "It can take no more." * (fitting.extra >= MOST_EXTRA)
        more = draft.offer("more-slots", "+", self._with(extra=fitting.extra + 1), refusal=most)
        fewer = fewer if fitting.extra else amended(fewer, refusal="It has no extra slots.")
        _stepper(ui, left, "Extra slots", "for more rounds", fitting.extra, fewer, more)
        held = f"{fitting.loaded} loaded, of {holds}" if warheads else f"It holds {holds}"
        ink = theme.BAD if fitting.loaded > holds else theme.TEXT
        ui.text(held, right, 14, ink, bold=True, align="midright")
        step, columns = _MANY if ui.shift else 1, ui.columns(ui.take(room, (_ROW + _GAP) * lines, 4), (1, 1), 20)
        for n, (id, warhead) in enumerate(warheads.items()):
            count = dict(fitting.rounds).get(id, 0)
            unload = partial(draft.commit, self._loading(id, count - step))
            less = Action(f"fewer-{id}", "−", unload, refusal="None is loaded." * (not count))
            more = draft.offer(f"more-{id}", "+", self._loading(id, count + max(min(step, holds - fitting.loaded), 1)))
            row = ui.take(columns[n // lines], _ROW, _GAP)
            ui.tip(row.move_to(w=row.w * 2 // 3), about_warhead(warhead))
            _stepper(ui, row, warhead.name, warhead_figures(warhead), count, less, more)
        advice = f"Hold Shift for {_MANY} at a time." if warheads else "In battle only launchers run out of rounds."
        ui.text(advice, ui.take(room, 18), 12, theme.MUTED)
        self.footer(ui, room, [amended(self.cancel("Done"), key=pygame.K_RETURN, primary=True)])


def _stepper(ui: Ui, row: Rect, label: str, about: str, count: int, less: Action, more: Action) -> None:
    name, detail, minus, number, plus = ui.columns(row, (108, 116, 30, 32, 30), 3)
    ui.text(label, name, 12, bold=True)
    ui.text(about, detail, 10.5, theme.MUTED)
    ui.button(minus, less, 14)
    ui.text(str(count), number, 14, theme.ACCENT if count else theme.FAINT, bold=True, align="center")
    ui.button(plus, more, 14)
