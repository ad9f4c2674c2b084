"""The parts of a side panel: its heading, each side with its roster, the briefing, and boxes to tick."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from art import theme
from art.fonts import Colour
from art.livery import Livery, emblem
from game.window.explaining import explain, explanations
from game.window.status import Status
from game.window.ui import Action, Row, Ui

_ACROSS, _MOST_ROWS, _TALLEST_CHIP = 6, 3, 36


@dataclass
class Reading:
    """What a person is looking at. With no model `shown`, the briefing takes the place of its card."""

    viewer: int | None
    deciding: int | None
    shown: str | None
    selected: str | None
    pick: Callable[[str], None]
    brief: Callable[[], None]


class Member(NamedTuple):
    """One model in a roster. `likeness` gives a square picture of so many pixels."""

    id: str
    likeness: Callable[[int], Surface]
    health: float = 1.0
    lost: bool = False
    ready: bool = False
    """It can still act."""


class Parts:
    """Lives for one drawing, and works down the panel's `room`."""

    def __init__(self, ui: Ui, room: Rect, status: Status, reading: Reading) -> None:
        self.ui, self.room, self.status, self.reading, self._whole = ui, room, status, reading, room.copy()

    def explain(self, rect: Rect, term: str, more: str = "") -> None:
        """While the pointer is there. A term that is not in the glossary is only a heading."""
        if self.ui.hovering(rect):
            known = self.status.glossary.terms.get(term)
            rows = explanations([known], self.status.ruler) if known else [Row(term, colour=theme.ACCENT, bold=True)]
            explain(self.ui, rect, rows + [Row(more)] * bool(more), self._whole)

    def line(self, text: str, rect: Rect, size: float = 12, colour: Colour = theme.TEXT, *, bold: bool = False) -> Rect:
        """Its rule names explain themselves."""
        place = self.ui.text(text, rect, size, colour, bold=bold)
        self.status.explain(self.ui, text, place.inflate(2, 0).move(1, 0), self._whole, size, bold)
        return place

    def paragraph(self, text: str, size: float = 12, colour: Colour = theme.TEXT, *, bold: bool = False) -> None:
        place = self.room.copy()
        self.ui.paragraph(text, self.room, size, colour, bold=bold)
        place.h = self.room.y - place.y
        self.status.explain(self.ui, text, place, self._whole, size, bold)

    def heading(self, briefing: str = "How to win") -> None:
        """The turn, the phase and the button that brings up the briefing."""
        ui, status, reading = self.ui, self.status, self.reading
        head = ui.take(self.room, 24, 3)
        self.line(status.round, head, 19, bold=True)
        self.explain(ui.text(status.phase, head, 15, theme.ACCENT, bold=True, align="midright"), status.phase)
        strip = ui.take(self.room, 22, 5)
        ui.button(strip, Action("mission", briefing, reading.brief, pygame.K_F2, selected=reading.shown is None), 12)
        if ui.hovering(strip):
            reading.shown = None

    def side(self, side: int, name: str, livery: Livery, remark: str, members: Sequence[Member]) -> None:
        """Pointing at a member brings up its card."""
        ui, playing = self.ui, side == self.reading.deciding
        rows = min(max(math.ceil(len(members) / (_ACROSS + 3)), 1), _MOST_ROWS)
        across = max(math.ceil(len(members) / rows), _ACROSS)
        height = min(self.room.w / ui.scale / across - 2, _TALLEST_CHIP)
        plate = ui.take(self.room, 28 + rows * (height + 2), 4)
        ui.box(plate, theme.NIGHT, livery.colour if playing else None)
        inside = ui.inset(plate, 5)
        row = ui.take(inside, 16, 3)
        ui.surface.blit(emblem(livery, row.h), row)
        row.w -= ui.text(remark, row, 11, theme.ACCENT if playing else theme.MUTED, align="midright").w
        ui.text(name, Rect(row.x + row.h + ui.px(5), row.y, row.w - row.h - ui.px(9), row.h), 13, bold=True)
        cells = [cell for _ in range(rows) for cell in ui.columns(ui.take(inside, height, 2), [1] * across, 2)]
        for cell, member in zip(cells, members, strict=False):
            self._chip(cell, member)

    def _chip(self, cell: Rect, member: Member) -> None:
        ui, reading = self.ui, self.reading
        if over := ui.area(cell, Action(f"model-{member.id}", member.id, partial(reading.pick, member.id))):
            reading.shown = member.id
        border = theme.ACCENT if member.id == reading.selected else theme.MUTED if member.ready else None
        ui.box(cell, theme.HOVERED if over else theme.RAISED, border, 4)
        picture = member.likeness(max(min(cell.h - ui.px(4), cell.w), 1))
        ui.surface.blit(picture, picture.get_rect(center=(cell.centerx, cell.centery - ui.px(1))))
        if member.lost:
            ui.surface.fill((80, 80, 80), cell.inflate(-2, -2), special_flags=pygame.BLEND_RGB_MULT)
            ui.text("×", cell, 16, theme.BAD, bold=True, align="center")
        else:
            bar = Rect(cell.x + ui.px(3), cell.bottom - ui.px(4), cell.w - ui.px(6), ui.px(3))
            ui.meter(bar, member.health, theme.mixed(theme.BAD, theme.GOOD, max(2 * member.health - 1, 0)))

    def briefing(self, rows: Sequence[Row]) -> None:
        for row in rows:
            self.paragraph(row.text, 12, row.colour, bold=row.bold)
            self.ui.skip(self.room, self.ui.px(1 if row.bold else 7))

    def figures(self, figures: Sequence[tuple[str, str]]) -> None:
        """A row of values, each over its name."""
        ui = self.ui
        widths = [ui.width_of(name, 9) + ui.px(12) for name, _ in figures]
        for cell, (name, value) in zip(ui.columns(ui.take(self.room, 30, 4), widths, 3), figures, strict=True):
            ui.box(cell, theme.NIGHT, radius=4)
            self.explain(cell.copy(), name)
            ui.text(value, ui.take(cell, 18), 13, bold=True, align="center")
            ui.text(name, cell.move(0, -ui.px(2)), 9, theme.MUTED, align="center")

    def track(self, name: str, left: int, most: int, colour: Colour) -> None:
        """A box for each point, lit while it lasts."""
        ui, strip = self.ui, self.ui.take(self.room, 14, 3)
        label, boxes, figure = ui.columns(strip, (64, 134, 36), 2)
        ui.text(name, label, 11, theme.MUTED)
        ui.text(f"{left}/{most}", figure, 11, bold=True, align="midright")
        draw_boxes(ui, boxes.inflate(0, -ui.px(4)), left, most, colour)
        self.explain(strip, name)


def draw_boxes(ui: Ui, rect: Rect, lit: int, count: int, colour: Colour) -> None:
    """From the left, and square if there is room. Too many to tell apart make a bar."""
    pitch = min(rect.w / max(count, 1), rect.h + ui.px(2))
    if pitch < 3:
        ui.meter(rect, lit / max(count, 1), colour)
        return
    for n in range(count):
        left, right = round(n * pitch), round((n + 1) * pitch) - max(ui.px(1), 1)
        ui.surface.fill(colour if n < lit else theme.RULE, (rect.x + left, rect.y, right - left, rect.h))
