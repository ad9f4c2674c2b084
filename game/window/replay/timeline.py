"""The strip on which a replay is scrubbed: its Rounds, their phases, and the losses."""

from collections.abc import Callable
from itertools import groupby

import pygame
from pygame import Event, Rect

from art import theme
from art.fonts import Colour
from art.livery import Livery
from game.window.replay.playhead import Playhead
from game.window.replay.record import Reel, Span
from game.window.ui import Row, Ui


def round_name(reel: Reel, number: int) -> str:
    return f"{reel.record.round_word} {number}" if number else "Opening"


def place_name(reel: Reel, span: Span | None) -> str:
    return f"{round_name(reel, span.round)} · {span.phase}" if span else round_name(reel, 0)


class Timeline:
    def __init__(self, playhead: Playhead, livery: Callable[[int], Livery]) -> None:
        self.playhead, self.livery = playhead, livery
        self.rect = Rect()
        self.held = False

    @property
    def reel(self) -> Reel:
        return self.playhead.reel

    def x_of(self, step: int) -> int:
        return self.rect.x + round(self.rect.w * step / max(self.reel.last, 1))

    def step_at(self, x: int) -> int:
        return min(max(round((x - self.rect.x) * self.reel.last / max(self.rect.w, 1)), 0), self.reel.last)

    def handle(self, event: Event, ui: Ui) -> bool:
        """Whether the input was for it. A drag that starts here goes on wherever the pointer strays."""
        over = self.rect.inflate(ui.px(16), 0).collidepoint(ui.mouse)
        if event.type == pygame.MOUSEWHEEL and over:
            self.playhead.seek(self.playhead.step - event.y)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.held = over
        elif event.type == pygame.MOUSEMOTION:
            self.held &= any(getattr(event, "buttons", [True]))
        elif event.type == pygame.MOUSEBUTTONUP and self.held:
            self.held = False
            return True
        else:
            return False
        if self.held:
            self.playhead.seek(self.step_at(event.pos[0]))
        return self.held

    def draw(self, ui: Ui, rect: Rect) -> None:
        self.rect, room = rect, rect.copy()
        ui.wheeled.append(rect)
        heads, track = ui.take(room, 16, 1), ui.take(room, 18)
        for number, run in groupby(self.reel.spans, lambda span: span.round):
            spans = list(run)
            left, right = self.x_of(spans[0].first - 1), self.x_of(spans[-1].last)
            for span in spans:
                self._draw_span(ui, track, span)
            ui.surface.fill(theme.MUTED, (left, heads.y + ui.px(2), 1, track.bottom - heads.y - ui.px(2)))
            head = Rect(left + ui.px(5), heads.y, right - left - ui.px(6), heads.h)
            names = (
                name
                for name in (round_name(self.reel, number), str(number or ""))
                if ui.width_of(name, 11, True) <= head.w
            )
            now = number == self.reel.round_at(self.playhead.step)
            ui.text(next(names, ""), head, 11, theme.TEXT if now else theme.MUTED, bold=True)
        for step, side in self._losses():
            x, size = self.x_of(step), ui.px(4)
            corners = (x, track.bottom + 1), (x + size, track.bottom + 2 * size), (x - size, track.bottom + 2 * size)
            pygame.draw.polygon(ui.surface, self.livery(side).colour, corners)
            pygame.draw.aalines(ui.surface, theme.TEXT, True, corners)
        grip = Rect(0, 0, ui.px(7), track.h + ui.px(6)).move_to(center=(self.x_of(self.playhead.step), track.centery))
        ui.box(grip, theme.ACCENT, theme.INK, 3)
        if ui.hovering(rect) and not self.held:
            self._preview(ui, track)

    def _may_tell(self, step: int) -> bool:
        """Through a side's eyes, what is yet to happen is a secret too."""
        return self.reel.side is None or step <= self.playhead.step

    def _losses(self) -> list[tuple[int, int]]:
        return [(step, side) for step, side in self.reel.losses if self._may_tell(step)]

    def _colour(self, span: Span) -> Colour:
        phases = self.reel.record.historian.phases
        colours = theme.REACH, theme.BAD, theme.LOCK, theme.RANGE, theme.CORRIDOR
        return colours[phases.index(span.phase) % len(colours)] if span.phase in phases else theme.MUTED

    def _draw_span(self, ui: Ui, track: Rect, span: Span) -> None:
        left, colour = self.x_of(span.first - 1), self._colour(span)
        band = Rect(left + 1, track.y, max(self.x_of(span.last) - left - 1, 1), track.h)
        ui.surface.fill(theme.mixed(theme.NIGHT, colour, 0.2), band)
        played = band.clip(Rect(track.topleft, (self.x_of(self.playhead.step) - track.x, track.h)))
        if played:
            ui.surface.fill(theme.mixed(theme.NIGHT, colour, 0.46), played)
        ui.surface.fill(colour, (band.x, band.bottom - ui.px(2), band.w, ui.px(2)))
        names = (name for name in (span.phase, span.phase[:1]) if ui.width_of(name, 10) + ui.px(5) <= band.w)
        ui.text(next(names, ""), band.move(0, -1), 10, align="center")

    def _preview(self, ui: Ui, track: Rect) -> None:
        step = self.step_at(ui.mouse[0])
        ui.surface.fill(theme.TEXT, (self.x_of(step), track.y, 1, track.h))
        # A loss is too narrow to point at exactly.
        step = next((loss for loss, _ in self._losses() if abs(self.x_of(loss) - ui.mouse[0]) <= ui.px(3)), step)
        said = [Row(line.text, colour=theme.MUTED) for line in self.reel.lines(step, max(step - 1, 0))[:1]]
        said *= self._may_tell(step)
        above = Rect(ui.mouse[0], self.rect.y, 0, 0)
        below = Rect(0, self.rect.y, ui.window.w, ui.window.h)
        ui.note([Row(place_name(self.reel, self.reel.span_at(step)), bold=True), *said], above, [below])
