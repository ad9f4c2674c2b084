"""What is marked on the ground itself: objectives, weightless areas, and fittings that change during a fight."""

from collections.abc import Sequence
from functools import lru_cache, partial

import pygame
import shapely

from art.camera import Camera
from art.fonts import lettering
from art.guns import add_emblem
from art.livery import Livery
from art.noise import Grid
from art.overlays import curve
from art.particles import ripple, wash
from art.sculpt.figurine import REACH, stand
from art.sculpt.paints import BLACK, HAZARD, IRON, STEEL, WHITE_HEAT, Paint
from art.sculpt.pen import Pen, regular
from art.sculpt.relief import Relief
from art.terrain.artwork import Artwork, Design
from art.terrain.footprint import Footprint, anchor
from art.terrain.sheet import place
from geometry.body import Body
from geometry.plane import Point
from geometry.table import Piece

_VIOLET = (186, 150, 255)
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


def draw_zero_g(surface: pygame.Surface, camera: Camera, outline: Sequence[Point]) -> None:
    corners = camera.all_to_screen(outline).tolist()
    wash(surface, [complex(*at) for at in corners], (120, 80, 230), 0.16)
    pygame.draw.aalines(surface, _VIOLET, True, corners)
    middle = shapely.make_valid(shapely.Polygon(corners)).representative_point()
    label = lettering("ZERO G", min(max(round(camera.scale * 0.3), 10), 30), _VIOLET, bold=True)
    surface.blit(label, label.get_rect(center=(middle.x, middle.y)))


def draw_fitting(surface: pygame.Surface, camera: Camera, piece: Piece, look: str) -> None:
    footprint = Footprint.of(piece)
    density = next((level for level in (40, 80, 160) if level >= camera.scale * 1.3), 240)
    area = place(Grid.over(footprint.bounds, density, 2), camera.to_screen(anchor(piece)), camera.scale)
    if area.colliderect(surface.get_clip()):
        design = Design(footprint, look, piece.kind, piece.height, "deck", 32.0)
        surface.blit(pygame.transform.smoothscale(_fitting(design, density), area.size), area)


@lru_cache(maxsize=128)
def _fitting(design: Design, density: int) -> pygame.Surface:
    return Artwork(design).painted(density)
