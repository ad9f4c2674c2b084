"""The pictures on the result screen: the map of paths, the chart of the clocks and the curve of luck."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

import pygame
from pygame import Rect

from art import theme
from art.camera import RIM, Camera
from art.fonts import Colour
from art.overlays import Marker
from art.tabletop import Tabletop
from game.window.following import keep_in_view
from game.window.replay.historian import Annals, Career
from game.window.replay.luck import Luck
from game.window.ui import Row, Ui, shortened
from geometry.plane import Point
from geometry.table import Table

Ink = Callable[[int], Colour]
_SPREAD = 3.4
"""Standard deviations on each side of the curve of luck."""


class PathMap:
    def __init__(self, table: Table, careers: Sequence[Career], ink: Ink, cropped: bool = False) -> None:
        """A `cropped` map shows only the part of the table that the paths cross."""
        self.table, self.ink, self.cropped = table, ink, cropped and any(career.path for career in careers)
        self.careers = [career for career in careers if career.path]
        self.tabletop, self.camera = Tabletop(table), Camera()

    def draw(self, ui: Ui, rect: Rect, lit: Career | None) -> None:
        """With a career `lit`, or the pointer at the end of one, the other paths fade."""
        if self.cropped:
            self.camera.viewport = rect
            keep_in_view(self.camera, [at for career in self.careers for at in career.path], self.table.size, True)
        else:
            rect = Rect(0, 0, *(round(100 * (length + 2 * RIM)) for length in self.table.size)).fit(rect)
            self.camera.viewport = rect
            self.camera.fit(self.table.size)
        self.tabletop.draw(ui.surface, self.camera)
        ui.surface.fill((124, 124, 134), rect, special_flags=pygame.BLEND_RGB_MULT)
        near = min(self.careers, key=lambda career: self._from_pointer(ui, career), default=None)
        if near and self._from_pointer(ui, near) <= ui.px(12):
            lit = near
            ui.note([Row(near.name, near.fate, bold=True)], Rect(ui.mouse, (0, 0)).inflate(ui.px(16), ui.px(16)))
        ui.surface.set_clip(rect)
        marker = Marker(ui.surface, self.camera, ui.scale)
        inks = [
            (career, theme.mixed(self.ink(career.side), theme.NIGHT, 0.65 * (lit not in (None, career))))
            for career in sorted(self.careers, key=lambda career: career == lit)
        ]
        for career, colour in inks:
            marker.line(career.path, colour, 3 if career == lit else 2)
            marker.ring(career.path[0], ui.px(3) / self.camera.scale, colour, 1.5)
        for career, colour in inks:
            (partial(_draw_fall, marker) if career.fell else marker.dot)(career.path[-1], colour)
            # Every name would bury a crowded map.
            if career == lit or (lit is None and len(self.careers) * ui.px(48) <= rect.w):
                (x, y), name = career.path[-1], shortened(career.name, ui.px(10), ui.px(150), True)
                marker.label((x, y - ui.px(18) / self.camera.scale), name, colour, 10)
        marker.finish()
        ui.surface.set_clip(None)

    def _from_pointer(self, ui: Ui, career: Career) -> float:
        return math.dist(self.camera.to_screen(career.path[-1]), ui.mouse)


def _draw_fall(marker: Marker, at: Point, colour: Colour) -> None:
    (x, y), arm = marker.camera.to_screen(at), 3.2 * marker.scale
    pygame.draw.aacircle(marker.surface, theme.NIGHT, (x, y), 8.5 * marker.scale)
    pygame.draw.aacircle(marker.surface, colour, (x, y), 7 * marker.scale)
    for slant in arm, -arm:
        pygame.draw.aaline(marker.surface, theme.NIGHT, (x - arm, y - slant), (x + arm, y + slant), math.ceil(arm / 2))


def draw_key(ui: Ui, strip: Rect) -> None:
    """What the map's marks mean."""
    marker = Marker(ui.surface, Camera(strip), ui.scale)
    marks: dict[str, Callable[[Point, Colour], None]] = {
        "Began": lambda at, colour: marker.ring(at, ui.px(3), colour, 1.5),
        "Ended or left": marker.dot,
        "Fell": partial(_draw_fall, marker),
    }
    x = strip.centerx - sum(ui.width_of(word, 11) + ui.px(30) for word in marks) // 2
    for word, mark in marks.items():
        mark(marker.camera.to_table((x + ui.px(10), strip.centery)), theme.MUTED)
        x = ui.text(word, strip.move_to(x=x + ui.px(22)), 11, theme.MUTED).right + ui.px(8)


def draw_gauges(ui: Ui, rect: Rect, annals: Annals, ink: Ink, round_word: str) -> None:
    ui.box(rect, theme.NIGHT, theme.RULE)
    room = ui.inset(rect, 9)
    ui.text(annals.gauge, ui.take(room, 16, 8), 12, bold=True)
    plot = Rect(room.x + ui.px(24), room.y, room.w - ui.px(50), room.h - ui.px(16))
    points = [point for line in annals.gauges for point in line]
    rounds, top = max(math.ceil(max(x for x, _ in points)), 1), max(10 * math.ceil(max(y for _, y in points) / 10), 10)

    def pixel(at: Point) -> Point:
        return plot.x + plot.w * at[0] / rounds, plot.bottom - plot.h * at[1] / top

    for number in range(rounds):
        left, right = pixel((number, 0))[0], pixel((number + 1, 0))[0]
        if number % 2 == 0:
            ui.surface.fill(theme.PANEL, (left, plot.y, right - left, plot.h))
        cell = Rect(left, plot.bottom + ui.px(5), right - left, ui.px(13))
        names = (name for name in (f"{round_word} {number + 1}", str(number + 1)) if ui.width_of(name, 10) + 4 < cell.w)
        ui.text(next(names, ""), cell, 10, theme.MUTED, align="center")
    for level in 0, top // 2, top:
        y = pixel((0, level))[1]
        ui.surface.fill(theme.RULE, (plot.x, y, plot.w, 1))
        ui.text(str(level), Rect(room.x, y - ui.px(7), ui.px(19), ui.px(14)), 10, theme.MUTED, align="midright")
    floor = plot.bottom + ui.px(16)
    for side, line in sorted(enumerate(annals.gauges), key=lambda entry: entry[1][-1][1]):
        # Equal readings are drawn a little apart, so that neither hides the other.
        nudge = 1.3 * ui.scale * (side - (len(annals.gauges) - 1) / 2)
        pixels = [(x + nudge, y + nudge) for x, y in map(pixel, line)]
        for start, end in pairwise(pixels):
            pygame.draw.line(ui.surface, ink(side), start, end, max(ui.px(2), 1))
        floor = min(round(pixels[-1][1]), floor - ui.px(12))
        label = Rect(plot.right + ui.px(7), floor - ui.px(7), ui.px(24), ui.px(14))
        ui.text(f"{line[-1][1]:g}", label, 11, ink(side), bold=True)


def luck_colour(luck: Luck) -> Colour:
    return theme.TEXT if luck.ordinary else theme.GOOD if luck.good else theme.BAD


def draw_luck_curve(ui: Ui, rect: Rect, luck: Luck) -> None:
    """The chance of each total of Successes, with a pin at the one rolled and those beyond it filled in."""
    mean = luck.expected
    deviation = math.sqrt(sum(chance * (n - mean) ** 2 for n, chance in enumerate(luck.chances)))
    reach, peak = max(_SPREAD * deviation, abs(luck.rolled - mean) + 1), max(luck.chances)
    tail = theme.mixed(luck_colour(luck), theme.NIGHT, 0.55)
    for x in range(rect.w):
        total = round(mean + reach * (2 * x / rect.w - 1))
        height = max(round(rect.h * 0.85 * luck.chances[total] / peak), 1) if 0 <= total < len(luck.chances) else 1
        beyond = total >= luck.rolled if luck.good else total <= luck.rolled
        ui.surface.fill(tail if beyond else theme.RULE, (rect.x + x, rect.bottom - height, 1, height))
    pin = rect.centerx + (luck.rolled - mean) / reach * rect.w / 2
    ui.surface.fill(luck_colour(luck), (pin - ui.px(1), rect.y, max(ui.px(2), 1), rect.h))
    pygame.draw.aacircle(ui.surface, luck_colour(luck), (pin - 0.5, rect.y), ui.px(3))
    ui.tip(
        rect, f"How likely each total of {luck.words[1]} was, over all this side's rolls. The pin is what it rolled."
    )
