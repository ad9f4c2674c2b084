"""The right of the designer: what is fitted at one location, and what could be."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from art import theme
from game.knights.designer import words
from game.knights.designer.ammunition import Magazine
from game.knights.designer.diagram import COLOURS
from game.knights.designer.draft import Draft
from game.knights.designer.record import heading, use_of
from game.story import capital, counted
from game.window.app import App
from game.window.pane import Pane
from game.window.ui import Action, Ui
from rules.knights.design.fielding import fresh, warheads_for
from rules.knights.design.suit import Suit
from rules.knights.design.tables import LEGS, OPTIONS, Group, Option, Place, Spread

_FITTED, _OFFERED, _GAP = 26, 36, 3
_MOST_SHOWN = 8


class Shelves:
    def __init__(self, app: App, draft: Draft) -> None:
        self.app, self.draft, self.group = app, draft, Group.RANGED
        self._fitted, self._offered = Pane(), Pane()

    def _choose(self, group: Group) -> None:
        self.group, self._offered = group, Pane()

    def draw(self, ui: Ui, room: Rect) -> None:
        suit, place = self.draft.suit, self.draft.place
        here = [n for n, fitting in enumerate(suit.fittings) if place in (fitting.place, *suit.footprint(fitting))]
        strip = ui.take(room, 24, 4)
        ui.text(words.title(place), strip, 18, theme.ACCENT, bold=True)
        slots = f"{suit.used()[place]} of {counted(suit.capacity(place), 'slot')} used"
        ui.text(slots, strip, 12, theme.MUTED, align="midright")
        # Its height is fixed, so that the catalogue does not move from under the pointer.
        step = ui.px(_FITTED) + ui.px(_GAP)
        shelf = ui.take(room, step * _MOST_SHOWN / ui.scale, 6)
        self._fitted.draw(ui, shelf, step * len(here), partial(self._draw_fitted, here))
        heading(ui, room, f"Add to the {words.title(place)}")
        tabs = [
            Action(f"group-{group}", name, partial(self._choose, group), selected=group is self.group)
            for group, name in words.GROUPS.items()
        ]
        for row in (tabs[:5], tabs[5:]):
            ui.buttons(ui.take(room, 24, 4), row, 11)
        ui.skip(room, ui.px(3))
        offered = [option for option in OPTIONS.values() if option.group is self.group]
        height = (ui.px(_OFFERED) + ui.px(_GAP)) * len(offered)
        self._offered.draw(ui, room, height, partial(self._draw_offered, offered))

    def _draw_fitted(self, here: list[int], ui: Ui, room: Rect) -> None:
        draft, suit = self.draft, self.draft.suit
        if not here:
            ui.text("Nothing is fitted here.", ui.take(room, _FITTED), 12, theme.FAINT)
        for n in here:
            fitting, row = suit.fittings[n], ui.take(room, _FITTED, _GAP)
            option, use = OPTIONS[fitting.option], use_of(suit, fitting.option)
            buttons = [Action(f"remove-{n}", "Remove", partial(draft.commit, suit.swapping(n)))]
            if option.holds:
                held = f"{fitting.loaded}/{option.capacity(fitting.extra)}" if warheads_for(option.id) else "Ammo"
                load = partial(self.app.open, Magazine(self.app, draft, n))
                buttons.append(Action(f"load-{n}", held, load, tip="Choose its ammunition."))
            for action in buttons:
                ui.button(row.move_to(w=ui.px(62)).move_to(right=row.right), action, 11)
                row.w -= ui.px(66)
            ui.tip(row, f"{option.name}: {use}. {words.aside(suit, fitting)}")
            inside = _plate(ui, row, option, theme.RAISED)
            inside.w -= ui.text(words.cost(suit, fitting), inside, 11, theme.MUTED, align="midright").w + ui.px(6)
            inside.x += (taken := ui.text(option.name, inside, 12, bold=True).w + ui.px(8))
            inside.w -= taken
            if use == words.IDLE and inside.w > ui.width_of("no effect in battle", 10):
                ui.text("no effect in battle", inside, 10, theme.FAINT)

    def _draw_offered(self, offered: list[Option], ui: Ui, room: Rect) -> None:
        suit = self.draft.suit
        for option in offered:
            fitting, row = fresh(option, _anchor(suit, option, self.draft.place)), ui.take(room, _OFFERED, _GAP)
            after, use = suit.adding(fitting), use_of(suit, option.id)
            action = self.draft.offer(f"add-{option.id}", option.name, after)
            action = replace(action, tip=words.aside(after, fitting))
            lit = ui.area(row, action)
            fill = theme.PANEL if action.refusal else theme.HOVERED if lit else theme.RAISED
            inside = _plate(ui, row, option, fill).inflate(0, -ui.px(4))
            top, ink = ui.take(inside, 17), theme.FAINT if action.refusal else theme.TEXT
            ui.text(words.cost(after, fitting), top, 11, ink, align="midright")
            name = ui.text(option.name, top, 12, theme.MUTED if action.refusal else ink, bold=True)
            if action.refusal:
                aside = Rect(name.right + ui.px(8), top.y, top.right - name.right - ui.px(108), top.h)
                ui.text(use, aside, 10, theme.FAINT)
                ui.text(action.refusal, inside, 10.5, theme.mixed(theme.BAD, theme.PANEL, 0.25))
            else:
                ui.text(capital(use), inside, 10.5, theme.FAINT if use == words.IDLE else theme.GOOD)


def _anchor(suit: Suit, option: Option, place: Place) -> Place:
    """An option that reaches several locations may be asked for at any of them, and then takes the emptier plate."""
    if option.spread is Spread.EVERYWHERE or (option.spread is Spread.LEGS_FIRST and place in LEGS):
        used = suit.used()
        return place if place in option.places else max(option.places, key=lambda at: suit.capacity(at) - used[at])
    return place


def _plate(ui: Ui, row: Rect, option: Option, fill: tuple[int, int, int]) -> Rect:
    ui.box(row, fill, theme.RULE, 4)
    ui.box(Rect(row.x + ui.px(4), row.y + ui.px(5), ui.px(4), row.h - ui.px(10)), COLOURS[option.group], radius=2)
    return Rect(row.x + ui.px(14), row.y, row.w - ui.px(22), row.h)
