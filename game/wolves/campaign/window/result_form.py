"""The form for a game that was played on a real table."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import Rect

from art import theme
from art.livery import Livery
from art.mechs import portrait
from game.window.ui import Action, Ui
from game.wolves.builder.controls import heading
from game.wolves.campaign.window import parts
from game.wolves.campaign.words import title
from game.wolves.window.stage import built
from rules.wolves.campaign.report import (
    MOST_DEEDS,
    MOST_OF,
    MOST_TOKENS,
    Cargo,
    CrewReport,
    Plight,
    Report,
    Ruin,
    Token,
)
from rules.wolves.campaign.tables import EXPERIENCE, Deed
from rules.wolves.crew import Card, Crew
from rules.wolves.damage import SURVIVABLE_INJURIES
from rules.wolves.stats import Location

_PLIGHTS = {
    Plight.SURVIVED: ("Came through", ""),
    Plight.OUT_OF_ACTION: ("Out of action", "Rolls on the injury table."),
    Plight.DETONATED: ("Blown up", "The Reactor detonated with the Pilot aboard."),
}
_RUINS = {
    Ruin.RECOVERED: ("Came home", "With whatever Damage it has, even if it was Inert."),
    Ruin.STRIPPED: ("Stripped", "It was left Inert on a table that the enemy held."),
    Ruin.DESTROYED: ("Destroyed", "Nothing is left of it."),
}
_CARGOES = {Cargo.ORDINARY: "Salvage tokens", Cargo.RELIC: "The Relic", Cargo.MILITARY: "Military tokens"}


class ResultForm:
    def __init__(self, crews: Sequence[Crew], liveries: Sequence[Livery], mission: str) -> None:
        self.crews, self.liveries = crews, liveries
        self.told = [CrewReport.unscathed(crew) for crew in crews]
        self.blank = self.report
        self.most = {Cargo.ORDINARY: MOST_TOKENS} | {c: most[mission] for c, most in MOST_OF.items() if mission in most}
        self.side, self.seat = 0, 0

    @property
    def report(self) -> Report:
        return Report((self.told[0], self.told[1]))

    @property
    def card(self) -> Card:
        return self.crews[self.side].cards[self.seat]

    def _select(self, side: int, seat: int) -> None:
        self.side, self.seat = side, seat

    def _pilot(self, **changes: Any) -> None:
        told, name = self.told[self.side], self.card.pilot.name
        self.told[self.side] = replace(told, pilots=told.pilots | {name: replace(told.pilots[name], **changes)})

    def _frame(self, **changes: Any) -> None:
        told, name = self.told[self.side], self.card.name
        self.told[self.side] = replace(told, frames=told.frames | {name: replace(told.frames[name], **changes)})

    def _count(self, deed: Deed, times: int) -> None:
        self._pilot(deeds=self.told[self.side].pilots[self.card.pilot.name].deeds | {deed: times})

    def _mark(self, at: Location, boxes: int) -> None:
        self._frame(damage=self.told[self.side].frames[self.card.name].damage | {at: boxes})

    def _carry(self, token: Token, count: int) -> None:
        told = self.told[self.side]
        self.told[self.side] = replace(told, tokens=(*(one for one in told.tokens if one != token), *[token] * count))

    def draw(self, ui: Ui, room: Rect) -> None:
        seats, pilot, frame = (parts.plate(ui, column, margin=12) for column in ui.columns(room, (300, 380, 560), 8))
        self._draw_seats(ui, seats)
        self._draw_pilot(ui, pilot)
        self._draw_frame(ui, frame)

    def _draw_seats(self, ui: Ui, room: Rect) -> None:
        for side, (crew, told, blank) in enumerate(zip(self.crews, self.told, self.blank.crews, strict=True)):
            name = ui.take(room, 30, 4)
            parts.draw_badge(ui, name, self.liveries[side], 22)
            parts.aside(ui, name, str(told.score), 18, theme.ACCENT, True)
            ui.text(crew.name, name, 15, bold=True)
            for seat, card in enumerate(crew.cards):
                who, what = card.pilot.name, card.name
                filled = (told.pilots[who], told.frames[what]) != (blank.pilots[who], blank.frames[what])
                select, here = partial(self._select, side, seat), (side, seat) == (self.side, self.seat)
                row = parts.plate(ui, ui.take(room, 34, 4), Action(f"seat-{side}-{seat}", who, select, selected=here))
                parts.aside(ui, row, "filled in" * filled, 11, theme.GOOD)
                ui.text(f"{who} in {what}", row, 13, bold=True)
            ui.skip(room, ui.px(10))

    def _draw_pilot(self, ui: Ui, room: Rect) -> None:
        name = self.card.pilot.name
        told = self.told[self.side].pilots[name]
        ui.text(name, ui.take(room, 28, 6), 20, bold=True)
        plights = [
            Action(f"plight-{id}", label, partial(self._pilot, plight=id), tip=tip, selected=id is told.plight)
            for id, (label, tip) in _PLIGHTS.items()
        ]
        ui.row(room, plights)
        row = ui.take(room, 27, 10)
        parts.draw_counter(
            ui, row, "injuries", "Injuries", told.injuries, SURVIVABLE_INJURIES, lambda n: self._pilot(injuries=n)
        )
        heading(ui, room, "Deeds", "with the Experience for each")
        for deed, label in parts.DEEDS.items():
            row, said, times = ui.take(room, 27, 4), f"{label} ({EXPERIENCE[deed]})", told.deeds.get(deed, 0)
            parts.draw_counter(ui, row, deed, said, times, MOST_DEEDS, partial(self._count, deed))
        ui.skip(room, ui.px(6))
        heading(ui, room, "Brought home", "these make the score")
        tokens = [(f"token-{cargo}", _CARGOES[cargo], Token(cargo, name)) for cargo in self.most]
        for id, label, token in (*tokens, ("token-reward", "The crew's tokens, carried by nobody", Token())):
            held, most = self.told[self.side].tokens.count(token), self.most[token.cargo]
            parts.draw_counter(ui, ui.take(room, 27, 4), id, label, held, most, partial(self._carry, token))

    def _draw_frame(self, ui: Ui, room: Rect) -> None:
        card, crew = self.card, self.crews[self.side]
        told, head = self.told[self.side].frames[card.name], ui.take(room, 120, 8)
        ui.surface.blit(
            portrait(built(card, self.liveries[self.side], crew.arcology), head.h), parts.cut(ui, head, 126)
        )
        ui.text(card.name, ui.take(head, 28, 6), 20, bold=True)
        ruins = [
            Action(f"ruin-{id}", label, partial(self._frame, ruin=id), tip=tip, selected=id is told.ruin)
            for id, (label, tip) in _RUINS.items()
        ]
        ui.row(head, ruins)
        ui.paragraph("Mark every box that is marked on its card, old Damage included.", head, 12, theme.MUTED)
        heading(ui, room, "Damage", "click the last marked box")
        longest = max(map(card.boxes, card.chassis.boxes))
        for at in card.chassis.boxes:
            marked, count = told.damage.get(at, 0), card.boxes(at)
            counter, strip = ui.columns(ui.take(room, 32, 8), (220, 310), 8)
            parts.draw_counter(ui, counter, f"damage-{at}", title(at), marked, count, partial(self._mark, at))
            boxes = parts.draw_boxes(ui, strip, marked, count, longest)
            ui.area(strip, Action(f"boxes-{at}", title(at), partial(self._point, ui, at, strip, boxes, marked)))

    def _point(self, ui: Ui, at: Location, strip: Rect, boxes: list[Rect], marked: int) -> None:
        """From the keyboard it marks them all. Choosing what is already marked clears it."""
        reached = sum(box.x <= ui.mouse[0] for box in boxes) if strip.collidepoint(ui.mouse) else len(boxes)
        self._mark(at, 0 if reached == marked else reached)
