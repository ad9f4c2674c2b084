"""What hangs over a set of hexes. Nothing is remembered: the same arguments always draw the same frame."""

import cmath
import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from random import Random

import pygame

from art.camera import Camera
from art.fonts import Colour
from art.particles import beam, glow, puff, ripple, streak, wash
from geometry.hexes import Hex, HexGrid

CLOUDS: dict[str, Colour] = {
    "smoke": (214, 214, 216),
    "gas": (232, 226, 52),
    "emp": (90, 170, 255),
    "flare": (255, 236, 170),
}
_FRAMES = 8
_SECONDS = 2.4
_VARIANTS = 3
_FINEST = 160


def draw_cloud(
    surface: pygame.Surface,
    camera: Camera,
    grid: HexGrid,
    hexes: Iterable[Hex],
    kind: str,
    seconds: float = 0.0,
    strength: float = 1.0,
) -> None:
    """One of `CLOUDS`, thin enough for figures to show through. Its outline is exactly that of its hexes."""
    covered, across = set(hexes), max(round(grid.width * camera.scale), 2)
    view, frame = surface.get_clip().inflate(across * 2, across * 2), int(seconds / _SECONDS * _FRAMES)
    for hex in sorted(covered):
        if not view.collidepoint(at := camera.to_screen(grid.centre(hex))):
            continue
        picture = _scaled(kind, Random(hex.name).randrange(_VARIANTS), frame % _FRAMES, across)
        picture.set_alpha(round(255 * min(max(strength, 0), 1)))
        surface.blit(picture, picture.get_rect(center=at))
        corners = camera.all_to_screen(grid.corners(hex)).tolist()
        for side, near in enumerate(hex.neighbours() if strength >= 0.5 else ()):
            if near not in covered:
                pygame.draw.aaline(surface, CLOUDS[kind], corners[side - 1], corners[side])


@lru_cache(maxsize=48)
def _scaled(kind: str, variant: int, frame: int, across: int) -> pygame.Surface:
    return pygame.transform.smoothscale(_patch(kind, variant, frame), (round(across * 1.6),) * 2)


@lru_cache(maxsize=len(CLOUDS) * _VARIANTS * _FRAMES)
def _patch(kind: str, variant: int, frame: int) -> pygame.Surface:
    colour, size, phase = CLOUDS[kind], _FINEST / 1.6, frame / _FRAMES
    patch, centre, scatter = pygame.Surface((_FINEST,) * 2, pygame.SRCALPHA), _FINEST * (0.5 + 0.5j), Random(variant)
    patch.fill((*colour, 0))
    wash(patch, [centre + cmath.rect(size * 0.57, step * math.tau / 6) for step in range(6)], colour, 0.2)
    if kind == "emp":
        ripple(patch, centre, size * (0.15 + phase * 0.4), colour, 1 - phase)
        scatter.seed(variant * _FRAMES + frame)
        for _ in range(2):
            way = cmath.rect(size * 0.45, scatter.uniform(0, math.tau))
            kinks = [centre + way * complex(step / 3, scatter.uniform(-0.3, 0.3) + 0.3) for step in range(-3, 3)]
            for start, end in pairwise(kinks):
                beam(patch, start, end, 1.6, colour, 0.9)
    elif kind == "flare":
        at = centre + cmath.rect(size * 0.2, variant * 2.1)
        glow(patch, centre, size * 0.75, colour, 0.35)
        glow(patch, at, size * 0.3, (255, 130, 90), 0.85 + 0.15 * math.sin(phase * math.tau))
        for ray in range(6):
            streak(
                patch, at + cmath.rect(size * (0.3 - ray % 2 * 0.1), (ray + phase * 2) * math.tau / 6), at, 1.6, colour
            )
    else:
        for index in range(8):
            at = cmath.rect(size * 0.32 * (index < 7), index * 0.9 + variant)
            sway = cmath.rect(size * 0.025, (phase + scatter.random()) * math.tau)
            puff(
                patch,
                centre + at + sway,
                size * scatter.uniform(0.26, 0.38),
                colour,
                0.46 if kind == "smoke" else 0.34,
                index,
            )
    return patch
