"""The markers that lie beside a figure. Each has its own shape and sign, as well as its own colour."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame

from art.camera import Camera
from art.sculpt.lighting import photograph
from art.sculpt.paints import BLACK, RED, WHITE_HEAT, Paint
from art.sculpt.pen import Pen, rectangle, regular
from art.sculpt.relief import Relief
from geometry.body import Body
from geometry.plane import Point, heading

_PIXELS = 12, 36


def _burst(pen: Pen) -> None:
    points = zip(regular(8, 0.72), regular(8, 0.32, 22.5), strict=True)
    pen.decal([corner for pair in points for corner in pair], WHITE_HEAT)


def _sights(pen: Pen) -> None:
    pen.on.ring(0, 0, 0.42, 0.16, WHITE_HEAT)
    for quarter in range(4):
        pen.at(turn=quarter * 90).stripe(0, 0.5, 0.16, 0.5, WHITE_HEAT)


def _bolt(pen: Pen) -> None:
    pen.decal([(0.25, 0.7), (0.12, 0.15), (0.45, 0.15), (-0.25, -0.7), (-0.12, -0.15), (-0.45, -0.15)], BLACK)


def _scatter(pen: Pen) -> None:
    for turn in 45, -45:
        pen.at(turn=turn).stripe(0, 0, 0.26, 1.2, WHITE_HEAT)


def _cross(pen: Pen) -> None:
    for turn in 0, 90:
        pen.at(turn=turn).stripe(0, 0, 0.38, 1.15, RED._replace(glow=0.6))


def _sword(pen: Pen) -> None:
    pen.mark([(0, 0.74), (0.17, 0.46), (0.17, -0.15), (-0.17, -0.15), (-0.17, 0.46)], WHITE_HEAT)
    pen.stripe(0, -0.16, 0.8, 0.17, WHITE_HEAT)
    pen.stripe(0, -0.4, 0.17, 0.44, WHITE_HEAT)


_CHIPS: dict[str, tuple[tuple[int, int, int], list[Point], Callable[[Pen], None]]] = {
    "under-fire": ((240, 116, 20), regular(6, 1), _burst),
    "lock-on": ((206, 30, 44), regular(28, 0.96), _sights),
    "stunned": ((252, 214, 50), regular(4, 1), _bolt),
    "disrupted": ((140, 76, 200), regular(8, 1, 22.5), _scatter),
    "wounded": ((240, 238, 230), rectangle(0, 0, 1.7, 1.7), _cross),
    "attack-mode": ((30, 120, 124), [(-0.8, 0.92), (0.8, 0.92), (0.8, -0.35), (0, -1), (-0.8, -0.35)], _sword),
}
CHIPS = tuple(_CHIPS)


@lru_cache(maxsize=128)
def chip(kind: str, pixels: int) -> pygame.Surface:
    """One of `CHIPS`. The surface is shared: do not draw on it."""
    colour, outline, sign = _CHIPS[kind]
    pen = Pen(Relief(min(max(pixels, 1) * 3, 192), 1))
    pen.plate(outline, BLACK, 0.02, 0)
    pen.at(scale=0.88).plate(outline, Paint(colour, 0.6, 0.45), 0.12, 0)
    sign(pen.at(scale=0.94))
    return photograph(pen.relief, max(pixels, 1), wear=0)


def draw_chips(surface: pygame.Surface, camera: Camera, body: Body, kinds: Sequence[str]) -> list[pygame.Rect]:
    """Round the south of a base. Returns where each lies, for pointing at."""
    radius = body.radius * camera.scale
    pixels = min(max(round(radius * 0.66), _PIXELS[0]), _PIXELS[1])
    centre, orbit = complex(*camera.to_screen(body.at)), radius + pixels * 0.15
    pitch, places = min(math.degrees(pixels / orbit), 60), []
    for index, kind in enumerate(kinds):
        at = centre + heading(180 - (index - (len(kinds) - 1) / 2) * pitch).conjugate() * orbit
        places.append(chip(kind, pixels).get_rect(center=(round(at.real), round(at.imag))))
        surface.blit(chip(kind, pixels), places[-1])
    return places
