"""The markers that lie beside a figure. In a set, each has its own sign, as well as its own colour."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from art.camera import Camera
from art.fonts import Colour
from art.sculpt.lighting import photograph
from art.sculpt.paints import BLACK, RED, WHITE_HEAT, Paint
from art.sculpt.pen import Pen, rectangle, regular
from art.sculpt.relief import Relief
from geometry.body import Body
from geometry.plane import Point, heading

_PIXELS = 12, 36

ROUND, DIAMOND, HEXAGON = regular(28, 0.96), regular(4, 1), regular(6, 1)
OCTAGON, SQUARE = regular(8, 1, 22.5), rectangle(0, 0, 1.7, 1.7)
SHIELD = [(-0.8, 0.92), (0.8, 0.92), (0.8, -0.35), (0, -1), (-0.8, -0.35)]


class Chip(NamedTuple):
    colour: Colour
    outline: Sequence[Point]
    sign: Callable[[Pen], None]


class ChipSet:
    def __init__(self, chips: Mapping[str, Chip]) -> None:
        self._chips = chips
        self.kinds = tuple(chips)
        self.picture = lru_cache(maxsize=128)(self._picture)
        """Of one of the `kinds`. The surface is shared: do not draw on it."""

    def _picture(self, kind: str, pixels: int) -> pygame.Surface:
        colour, outline, sign = self._chips[kind]
        pen = Pen(Relief(min(max(pixels, 1) * 3, 192), 1))
        pen.plate(outline, BLACK, 0.02, 0)
        pen.at(scale=0.88).plate(outline, Paint(colour, 0.6, 0.45), 0.12, 0)
        sign(pen.at(scale=0.94))
        return photograph(pen.relief, max(pixels, 1), wear=0)

    def draw(self, surface: pygame.Surface, camera: Camera, body: Body, kinds: Sequence[str]) -> list[pygame.Rect]:
        """Round the south of a base. Returns where each lies, for pointing at."""
        radius = body.radius * camera.scale
        pixels = min(max(round(radius * 0.66), _PIXELS[0]), _PIXELS[1])
        centre, orbit = complex(*camera.to_screen(body.at)), radius + pixels * 0.15
        pitch, places = min(math.degrees(pixels / orbit), 60), []
        for index, kind in enumerate(kinds):
            at = centre + heading(180 - (index - (len(kinds) - 1) / 2) * pitch).conjugate() * orbit
            places.append(self.picture(kind, pixels).get_rect(center=(round(at.real), round(at.imag))))
            surface.blit(self.picture(kind, pixels), places[-1])
        return places


def burst(pen: Pen) -> None:
    points = zip(regular(8, 0.72), regular(8, 0.32, 22.5), strict=True)
    pen.decal([corner for pair in points for corner in pair], WHITE_HEAT)


def sights(pen: Pen) -> None:
    pen.on.ring(0, 0, 0.42, 0.16, WHITE_HEAT)
    for quarter in range(4):
        pen.at(turn=quarter * 90).stripe(0, 0.5, 0.16, 0.5, WHITE_HEAT)


def bolt(pen: Pen) -> None:
    pen.decal([(0.25, 0.7), (0.12, 0.15), (0.45, 0.15), (-0.25, -0.7), (-0.12, -0.15), (-0.45, -0.15)], BLACK)


def saltire(pen: Pen) -> None:
    for turn in 45, -45:
        pen.at(turn=turn).stripe(0, 0, 0.26, 1.2, WHITE_HEAT)


def cross(pen: Pen) -> None:
    for turn in 0, 90:
        pen.at(turn=turn).stripe(0, 0, 0.38, 1.15, RED._replace(glow=0.6))


def sword(pen: Pen) -> None:
    pen.mark([(0, 0.74), (0.17, 0.46), (0.17, -0.15), (-0.17, -0.15), (-0.17, 0.46)], WHITE_HEAT)
    pen.stripe(0, -0.16, 0.8, 0.17, WHITE_HEAT)
    pen.stripe(0, -0.4, 0.17, 0.44, WHITE_HEAT)


def chevrons(pen: Pen) -> None:
    for x in -0.5, 0.0:
        pen.at(x).decal([(0, 0.5), (0.24, 0.5), (0.62, 0), (0.24, -0.5), (0, -0.5), (0.36, 0)], WHITE_HEAT)


def flag(pen: Pen) -> None:
    pen.stripe(-0.4, 0, 0.14, 1.25, WHITE_HEAT)
    pen.mark([(-0.4, 0.6), (0.55, 0.45), (0.55, -0.1), (-0.4, 0.02)], WHITE_HEAT)


def shut_eye(pen: Pen) -> None:
    pen.on.egg(0, 0, 0.68, 0.38, WHITE_HEAT, 0.05)
    pen.on.disc(0, 0, 0.24, BLACK)
    pen.at(turn=45).stripe(0, 0, 0.26, 1.4, BLACK)
    pen.at(turn=45).stripe(0, 0, 0.11, 1.4, WHITE_HEAT)


def hourglass(pen: Pen) -> None:
    for turn in 0, 180:
        pen.at(turn=turn).mark([(0, -0.1), (0.42, 0.55), (-0.42, 0.55)], BLACK)


def broken_link(pen: Pen) -> None:
    link = pen.at(turn=-40)
    for x in -0.4, 0.4:
        link.on.ring(x, 0, 0.27, 0.15, WHITE_HEAT)
    link.stripe(0, 0, 0.3, 1.1, BLACK)


def drift(pen: Pen) -> None:
    pen.on.ring(0, 0, 0.38, 0.18, WHITE_HEAT)
    pen.at(turn=40).stripe(0, 0, 0.15, 1.35, WHITE_HEAT)


def cartridges(pen: Pen) -> None:
    for x in -0.38, 0, 0.38:
        pen.at(x).mark([(0, 0.56), (0.13, 0.26), (0.13, -0.5), (-0.13, -0.5), (-0.13, 0.26)], BLACK)


def alarm(pen: Pen) -> None:
    pen.mark([(-0.17, 0.6), (0.17, 0.6), (0.1, -0.16), (-0.1, -0.16)], BLACK)
    pen.stripe(0, -0.43, 0.24, 0.24, BLACK)
