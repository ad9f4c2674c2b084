"""Vectors, blips, missiles and sand."""

import cmath
import math
from functools import cache

import numpy as np
import pygame

from art.camera import Camera
from art.fonts import lettering
from art.fulton.space.ships import shown_radius
from art.livery import Livery, emblem_outline
from art.particles import distances, glow, ripple, spread, streak, wash
from art.sculpt.fields import as_surface, mottle
from geometry.body import Body
from geometry.plane import Point

_PALE = (240, 242, 246)
_MISSILE = -1j, 0.17 - 0.6j, 0.17 + 0.4j, 0.42 + 0.8j, -0.42 + 0.8j, -0.17 + 0.4j, -0.17 - 0.6j
_SALVO = 0j, 0.5 + 0.35j, -0.5 + 0.35j


def draw_vector(
    surface: pygame.Surface,
    camera: Camera,
    past: Point,
    present: Point,
    future: Point,
    radius: float,
    livery: Livery,
    strength: float = 1.0,
) -> None:
    """A wake from a ring where it was, and a dashed arrow to a hexagon where it will be. It goes under the ship."""
    was, now, coming = (complex(*camera.to_screen(at)) for at in (past, present, future))
    size, colour = max(radius * camera.scale * 0.8, 7), livery.colour
    width = min(max(size * 0.06, 0.5), 1.6)
    if (run := abs(now - was)) > 1:
        side = (now - was) / run * 1j * width
        wash(surface, [was, now + side * 2, now - side * 2], colour, 0.45 * strength)
        ripple(surface, was, size * 0.55, colour, strength)
        glow(surface, was, size * 0.22, colour, 0.7 * strength)
    if (run := abs(coming - now)) > size:
        way, dashes = (coming - now) / run, min(max(round(run / 12), 1), 40)
        tip, side = coming - way * size * 0.2, way * 1j * width
        for dash in range(dashes):
            start, end = (now + (tip - way * size * 0.6 - now) * (dash + share) / dashes for share in (0.4, 1))
            wash(surface, [start + side, end + side, end - side, start - side], colour, 0.9 * strength)
        wash(
            surface,
            [coming + way * size * at for at in (0.45, -0.45 + 0.42j, -0.2, -0.45 - 0.42j)],
            livery.trim,
            strength,
        )
    corners = [cmath.rect(1, step * math.tau / 6) for step in range(7)]
    wash(surface, [coming + at * size for at in corners], colour, 0.25 * strength)
    rim = [at * size for at in corners] + [at * (size - width * 1.5) for at in corners[::-1]]
    wash(surface, [coming + at for at in rim], colour, strength)


def draw_blip(surface: pygame.Surface, camera: Camera, body: Body, livery: Livery, seconds: float = 0.0) -> None:
    """A contact that shows only its side."""
    centre, size = complex(*camera.to_screen(body.at)), shown_radius(camera, body) * camera.scale
    for wave in range(2):
        age = (seconds / 2.4 + wave / 2 + 0.2) % 1
        ripple(surface, centre, size * (0.4 + age * 0.7), livery.colour, 1.1 - age)
    glow(surface, centre, size * 0.6, livery.colour, 0.45)
    wash(surface, [centre + complex(x, -y) * size * 0.3 for x, y in emblem_outline(livery)], _PALE, 1)
    for quarter in range(4):
        bracket = 1 + 1j, 0.55 + 1j, 0.55 + 0.9j, 0.9 + 0.9j, 0.9 + 0.55j, 1 + 0.55j
        wash(surface, [centre + at * 1j**quarter * size * 0.8 for at in bracket], livery.colour, 1)


def draw_missiles(surface: pygame.Surface, camera: Camera, body: Body, livery: Livery, count: int = 1) -> None:
    """Flying along the body's facing. More than three are numbered."""
    centre, size = complex(*camera.to_screen(body.at)), shown_radius(camera, body) * camera.scale * 0.85
    axis = cmath.rect(size, math.radians(body.facing))
    for offset in _SALVO[: max(count, 0)]:
        at = centre + offset * axis
        streak(surface, at + axis * 1.3j, at + axis * 0.42j, size * 0.06, (255, 170, 70))
        wash(surface, [at + corner * axis / 2 for corner in _MISSILE], _PALE, 1)
        wash(
            surface,
            [at + corner * axis / 2 for corner in (-1j, 0.18 - 0.6j, 0.18 - 0.2j, -0.18 - 0.2j, -0.18 - 0.6j)],
            livery.colour,
            1,
        )
    if count > len(_SALVO):
        label = lettering(str(count), min(max(round(size * 0.6), 11), 18), _PALE, bold=True)
        surface.blit(label, label.get_rect(bottomleft=(centre.real + size * 0.6, centre.imag - size * 0.3)))


def draw_sand(surface: pygame.Surface, camera: Camera, body: Body, clouds: int = 1, seconds: float = 0.0) -> None:
    """A glittering veil round a ship, thicker for each cloud."""
    centre, size = complex(*camera.to_screen(body.at)), shown_radius(camera, body) * camera.scale
    for layer in range(min(clouds, 3)):
        spread(
            surface,
            _sand(layer),
            centre,
            size * (1.8 + layer * 0.14),
            round(225 + 30 * math.sin(seconds * 2 + layer * 2)),
        )


@cache
def _sand(seed: int) -> pygame.Surface:
    out, billows = distances(160), mottle(160, 6, 30 + seed)
    veil = (1 - np.abs(out - 0.62 + billows * 0.12) / 0.3).clip(0, 1) * ((1 - out) * 12).clip(0, 1)
    grains = np.random.default_rng(seed).random(out.shape) < veil * 0.11
    colour = np.array((0.92, 0.76, 0.46), np.float32)[:, None, None] + grains * 0.2
    return as_surface(colour.clip(0, 1), np.maximum(veil * (0.55 + billows * 0.25), grains * 0.95).clip(0, 1))
