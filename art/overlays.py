"""The marks of the tactical display, drawn in table inches."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product
from operator import itemgetter

import pygame

from art import theme
from art.camera import Camera
from art.fonts import Colour, lettering
from art.shading import Shading
from geometry.arcs import Arc
from geometry.body import Body
from geometry.plane import Point, advance, bearing_to, between
from geometry.scene import Obstacle

_UNDERLINE = (16, 18, 20)
_TAG_GAPS = (8, 26, 46, 70)
_TAG_BEARINGS = (0, 90, 270, 180, 45, 315, 135, 225)


def arc_colours() -> dict[Arc, Colour]:
    return {Arc.FRONT: theme.FRONT, Arc.LEFT: theme.SIDE, Arc.RIGHT: theme.SIDE, Arc.REAR: theme.REAR}


def curve(centre: Point, radius: float, start: float = 0, end: float = 360) -> list[Point]:
    """Points along a circle, clockwise from one bearing to another."""
    steps = max(math.ceil(abs(end - start) / 360 * min(48 + 12 * radius, 240)), 2)
    return [advance(centre, start + (end - start) * n / steps, radius) for n in range(steps + 1)]


@lru_cache(maxsize=64)
def _chevron(bearing: float, colour: Colour, scale: float) -> pygame.Surface:
    """With its tip in the middle."""
    half, width = math.ceil(13 * scale) + 2, max(round(3 * scale), 1)
    stamp = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    stamp.fill((*_UNDERLINE, 0))
    for paint, thickness in (_UNDERLINE, width + 2), (colour, width):
        for turn in (135, -135):
            east, north = advance((0, 0), bearing + turn, 10 * scale)
            pygame.draw.aaline(stamp, paint, (half, half), (half + east, half - north), thickness)
    return stamp


class Marker:
    """Lives for one frame. Widths and text sizes are in interface pixels, so they do not grow with the zoom."""

    def __init__(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        self.surface, self.camera, self.scale = surface, camera, scale
        self.covered = pygame.Rect()
        """Where something will be laid over the table, so that an inset had better go elsewhere."""
        self._labels: list[tuple[Point, str, Colour, int]] = []
        self._tags: list[tuple[Body, str, Colour, int]] = []
        self._counters: list[tuple[pygame.Surface, pygame.Rect]] = []
        self._kept_clear: list[pygame.Rect] = []

    def _width(self, width: float) -> int:
        return max(round(width * self.scale), 1)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 2, *, dashed: bool = False) -> None:
        view = self.camera.viewport.inflate(20, 20)
        pixels = [self.camera.to_screen(point) for point in points]
        strokes = [(a, b) for a, b in pairwise(pixels) if view.clipline(a, b)]
        if dashed:
            strokes = [dash for a, b in strokes for dash in self._dashes(a, b) if view.clipline(*dash)]
        passes = [(_UNDERLINE, self._width(width) + 2)] if width >= 2 else []
        for paint, thickness in (*passes, (colour, self._width(width))):
            for a, b in strokes:
                # A line square to the screen needs no smoothing, which is slow on one as long as the table.
                square = min(abs(a[0] - b[0]), abs(a[1] - b[1])) < 0.01 and math.dist(a, b) > 100
                (pygame.draw.line if square else pygame.draw.aaline)(self.surface, paint, a, b, thickness)

    def _dashes(self, a: Point, b: Point) -> list[tuple[Point, Point]]:
        count = max(round(math.dist(a, b) / (11 * self.scale)), 1)
        return [(between(a, b, (n + 0.2) / count), between(a, b, (n + 0.8) / count)) for n in range(count)]

    def arrow(self, start: Point, end: Point, colour: Colour, width: float = 2) -> None:
        back, size = bearing_to(end, start), 9 * self.scale / self.camera.scale
        self.line([start, end], colour, width)
        self.line([advance(end, back - 28, size), end, advance(end, back + 28, size)], colour, width)

    def chevron(self, tip: Point, bearing: float, colour: Colour) -> None:
        stamp = _chevron(bearing, colour, self.scale)
        self.surface.blit(stamp, stamp.get_rect(center=self.camera.to_screen(tip)))

    def ring(self, at: Point, radius: float, colour: Colour, width: float = 2, *, dashed: bool = False) -> None:
        if dashed:
            self.line(curve(at, radius), colour, width, dashed=True)
            return
        thickness = self._width(width)
        pixels = radius * self.camera.scale + thickness / 2
        pygame.draw.aacircle(self.surface, colour, self.camera.to_screen(at), pixels, thickness)

    def halo(self, body: Body, colour: Colour, width: float = 2) -> None:
        """A ring just outside a base."""
        self.ring(body.at, body.radius + (width + 1.5) * self.scale / self.camera.scale, colour, width)

    def dot(self, at: Point, colour: Colour, size: float = 4) -> None:
        pygame.draw.aacircle(self.surface, _UNDERLINE, self.camera.to_screen(at), (size + 1) * self.scale)
        pygame.draw.aacircle(self.surface, colour, self.camera.to_screen(at), size * self.scale)

    def square(self, at: Point, colour: Colour) -> None:
        handle = pygame.Rect(0, 0, 9 * self.scale, 9 * self.scale).move_to(center=self.camera.to_screen(at))
        self.surface.fill(_UNDERLINE, handle.clip(self.camera.viewport))
        self.surface.fill(colour, handle.inflate(-2, -2).clip(self.camera.viewport))

    def cross(self, at: Point, colour: Colour) -> None:
        size = 7 * self.scale / self.camera.scale
        for bearing in (45, 135):
            self.line([advance(at, bearing, size), advance(at, bearing, -size)], colour)

    def fill(self, polygon: Sequence[Point], colour: Colour, alpha: int) -> None:
        shading = Shading()
        shading.paint(self.camera, [([polygon], (*colour, alpha))])
        shading.blit(self.surface)

    def outline(self, obstacle: Obstacle, colour: Colour, width: float = 2) -> None:
        if isinstance(obstacle, Body):
            self.halo(obstacle, colour, width)
        elif obstacle.circle:
            self.ring(obstacle.circle.at, obstacle.circle.radius, colour, width)
        else:
            for ring in (obstacle.polygon, *obstacle.holes):
                self.line([*ring, ring[0]], colour, width)

    def arcs(self, body: Body, reach: float, *, lit: Arc | None = None, named: bool = True) -> None:
        """The four quadrants, out to `reach` beyond the base."""
        for arc, colour in arc_colours().items():
            start, end = body.facing + arc.middle - 45, body.facing + arc.middle + 45
            band = curve(body.at, body.radius, start, end) + curve(body.at, body.radius + reach, end, start)
            self.fill(band, colour, 88 if arc is lit else 30)
            self.line([band[0], band[-1]], theme.TEXT, 1)
            if named:
                self.label(advance(body.at, start + 45, body.radius + min(reach * 0.62, 1.7)), arc.title(), colour, 11)

    def label(self, at: Point, text: str, colour: Colour = theme.TEXT, size: int = 12) -> None:
        """Labels wait for `finish`, so that nothing is drawn over them."""
        self._labels.append((at, text, colour, size))

    def tag(self, body: Body, text: str, colour: Colour = theme.TEXT, size: int = 11) -> None:
        """A label for a model: above it if there is room, or else in the nearest clear place, with a line to it."""
        self._tags.append((body, text, colour, size))

    def keep_clear(self, body: Body, counters: Sequence[tuple[pygame.Surface, pygame.Rect]] = ()) -> None:
        """No tag will cover this base or its counters, which wait for `finish` so that no ring crosses them."""
        across = 2 * body.radius * self.camera.scale
        self._kept_clear.append(pygame.Rect(0, 0, across, across).move_to(center=self.camera.to_screen(body.at)))
        self._kept_clear += [place for _, place in counters]
        self._counters += counters

    def finish(self) -> None:
        view, written = self.camera.viewport, list[tuple[pygame.Surface, pygame.Rect]]()
        for at, text, colour, size in self._labels:
            if view.collidepoint(centre := self.camera.to_screen(at)):
                words, plate = self._plate(text, colour, size)
                plate, taken = plate.move_to(center=centre).clamp(view), [other for _, other in written]
                while (clash := plate.collidelist(taken)) >= 0:
                    plate.top = taken[clash].bottom + 1
                written.append((words, plate))
        for body, text, colour, size in self._tags:
            if view.collidepoint(self.camera.to_screen(body.at)):
                words, plate = self._plate(text, colour, size)
                plate = self._beside(body, plate, [other.inflate(2, 2) for _, other in written])
                self._lead(body, plate, colour)
                written.append((words, plate))
        self.surface.blits(self._counters)
        for words, plate in written:
            pygame.draw.rect(self.surface, theme.NIGHT, plate, border_radius=plate.h // 3)
            self.surface.blit(words, words.get_rect(center=plate.center))
        self._labels, self._tags, self._counters, self._kept_clear = [], [], [], []

    def _plate(self, text: str, colour: Colour, size: int) -> tuple[pygame.Surface, pygame.Rect]:
        words = lettering(text, round(size * self.scale), colour, True)
        return words, words.get_rect().inflate(9 * self.scale, 1)

    def _beside(self, body: Body, plate: pygame.Rect, written: list[pygame.Rect]) -> pygame.Rect:
        (x, y), tried = self.camera.to_screen(body.at), []
        # Words count twice, since it is worse to hide them than a model.
        avoided = [*written, *written, *self._kept_clear]
        for gap, bearing in product(_TAG_GAPS, _TAG_BEARINGS):
            out, (east, north) = body.radius * self.camera.scale + gap * self.scale, advance((0, 0), bearing, 1)
            centre = x + east * (out + plate.w / 2), y - north * (out + plate.h / 2)
            place = plate.move_to(center=centre).clamp(self.camera.viewport)
            covered = [place.clip(avoided[n]) for n in place.collidelistall(avoided)]
            if not covered:
                return place
            tried.append((sum(part.w * part.h for part in covered), place))
        return min(tried, key=itemgetter(0))[1]

    def _lead(self, body: Body, plate: pygame.Rect, colour: Colour) -> None:
        spot = pygame.Rect(self.camera.to_screen(body.at), (1, 1)).clamp(plate.inflate(-4, -4))
        end = self.camera.to_table(spot.topleft)
        rim = advance(body.at, bearing_to(body.at, end), body.radius)
        self.line([rim, end], colour, 1.5)
