"""An objective: a beacon, and the ground that counts as holding it."""

from functools import partial

import pygame

from art.camera import Camera
from art.guns import add_emblem
from art.livery import Livery
from art.overlays import curve
from art.particles import ripple
from art.sculpt.figurine import REACH, stand
from art.sculpt.paints import BLACK, HAZARD, IRON, STEEL, WHITE_HEAT, Paint
from art.sculpt.pen import Pen, regular
from art.sculpt.relief import Relief
from geometry.body import Body
from geometry.plane import Point

_BEACON = 0.22


def draw_objective(
    surface: pygame.Surface, camera: Camera, at: Point, radius: float, livery: Livery | None = None
) -> None:
    colour = livery.colour if livery else HAZARD.colour
    ripple(surface, complex(*camera.to_screen(at)), radius * camera.scale, colour, 0.4)
    ring = camera.all_to_screen(curve(at, radius)).tolist()
    pygame.draw.aalines(surface, colour, True, ring)
    size = _BEACON * 2 ** sum(_BEACON * camera.scale < least for least in (8, 4))
    stand(surface, camera, Body("", at, size, 0), ("objective", livery), partial(_beacon, livery), 255)


def _beacon(livery: Livery | None, pixels: int) -> Relief:
    pen = Pen(Relief(pixels, REACH))
    pen.plate(regular(8, 1.05, 22.5), IRON, 0.1, 0)
    for step in range(16):
        pen.at(turn=step * 22.5).stripe(0, 0.78, 0.3, 0.18, HAZARD if step % 2 else BLACK)
    pen.up(0.1).ring(0, 0, 0.62, 0.12, STEEL)
    pen.up(0.1).dome(0, 0, 0.56, Paint(livery.colour if livery else (190, 130, 20), 0.8, 0.7), 0.3)
    if livery:
        add_emblem(pen, livery, 0, 0, 0.38)
    else:
        pen.decal([at for pair in zip(regular(5, 0.46), regular(5, 0.2, 36), strict=True) for at in pair], WHITE_HEAT)
    return pen.relief
