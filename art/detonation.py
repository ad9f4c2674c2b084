"""A reactor going up: the biggest thing that can happen on the table."""

import cmath
import math
import random
from functools import cache
from itertools import pairwise

import pygame

from art import theme
from art.camera import Camera
from art.fireball import fireball, lay_fires
from art.particles import beam, glow, prepare_sprites, puff, ripple, streak, wash
from art.shots import FIRE
from geometry.plane import Point

BREACH = 0.2
"""When the Frame is gone, under cover of the flash. Until then its core is running away."""

_MOST_PIXELS = 220_000
_LARGEST = 110
"""Pixels of reach, beyond which the fireballs have no more detail to show."""
_LARGEST_DIRECT = 150
"""Pixels of reach, up to which drawing small saves less than enlarging costs."""
_CORE = (120, 200, 255)
_SHOCK = (206, 228, 255)
_DUST = (188, 172, 150)
_SOOT = (44, 40, 40)
_WRECKAGE = (34, 32, 36)


def draw_detonation(surface: pygame.Surface, camera: Camera, at: Point, radius: float, t: float, seed: int) -> None:
    """The fire reaches `radius`, the shock wave far beyond, and all that is already drawn is lit up and shaken."""
    if not 0 < t < 1:
        return
    centre, reach = complex(*camera.to_screen(at)), radius * camera.scale
    if t < BREACH:
        _make_ready()
        _run_away(surface, centre, reach, t / BREACH, seed)
        return
    age = (t - BREACH) / (1 - BREACH)
    _billow(surface, centre, reach, age, seed)
    _wreckage(surface, centre, reach, age, seed)
    if theme.FLASHES:
        _flash_and_shake(surface, reach, age)


def _flash_and_shake(surface: pygame.Surface, reach: float, age: float) -> None:
    if age < 0.16:
        flash = 1 - age / 0.16
        surface.fill([round(channel * flash**2) for channel in (190, 180, 160)], special_flags=pygame.BLEND_RGB_ADD)
    jolt = cmath.rect(min(reach * 0.07, 14) * max(1 - age * 2.2, 0) ** 2, age * 95)
    if abs(jolt) >= 1:
        surface.scroll(round(jolt.real), round(jolt.imag))


@cache
def _make_ready() -> None:
    """So that the breach does not wait for its first dust, soot and shock wave."""
    lay_fires()
    prepare_sprites((_DUST, _SOOT), _SHOCK)


def _run_away(surface: pygame.Surface, centre: complex, reach: float, age: float, seed: int) -> None:
    """Light is drawn inwards, and lightning and rays break out of the hull."""
    ripple(surface, centre, reach * 1.2 * (1 - age**2), _CORE, age * 0.8)
    scatter = random.Random(seed)
    for ray in range(7):
        way = cmath.rect(reach * scatter.uniform(0.7, 1.3), ray * 0.9 + scatter.uniform(0, 0.6))
        streak(surface, centre + way * age, centre + way * 0.06, reach * 0.025 * age, _CORE, age * 2 - ray * 0.15)
    scatter = random.Random(seed + int(age * 7))
    for _ in range(3 * theme.FLASHES):
        way = cmath.rect(reach * (0.3 + age * 0.3), scatter.uniform(0, math.tau))
        kinks = [centre + way * complex(step / 4, scatter.uniform(-0.2, 0.2)) for step in range(1, 5)]
        for here, there in pairwise([centre, *kinks]):
            beam(surface, here, there, reach * 0.008, _CORE, min(age * 3, 1))
    glow(surface, centre, reach * (0.15 + age**2 * 0.5), _CORE, age * 2)


def _billow(surface: pygame.Surface, centre: complex, reach: float, age: float, seed: int) -> None:
    """The soft parts overlap many times, so in a close view they are drawn small and enlarged once."""
    if reach <= _LARGEST_DIRECT:
        _shock(surface, centre, reach, age)
        _cloud(surface, centre, reach, age, seed)
        return
    half = reach * (3.6 if age < 0.42 else 2.4)
    seen = pygame.Rect(centre.real - half, centre.imag - half, 2 * half, 2 * half).clip(surface.get_clip())
    if not seen:
        return
    shrink = min(math.sqrt(_MOST_PIXELS / (seen.w * seen.h)), _LARGEST / reach, 1)
    layer = pygame.Surface((math.ceil(seen.w * shrink), math.ceil(seen.h * shrink)), pygame.SRCALPHA)
    middle = (centre - complex(*seen.topleft)) * shrink
    _shock(layer, middle, reach * shrink, age)
    _cloud(layer, middle, reach * shrink, age, seed)
    surface.blit(pygame.transform.smoothscale(layer, seen.size), seen)


def _shock(surface: pygame.Surface, centre: complex, reach: float, age: float) -> None:
    if age < 0.42:
        ripple(surface, centre, reach * 3.6 * (age / 0.42) ** 0.6, _SHOCK, 1 - age / 0.42)
    out = reach * 1.85 * (1 - (1 - age) ** 4)
    for step in range(26):
        at = centre + cmath.rect(out * (1 + 0.05 * math.sin(step * 2.4)), step * math.tau / 26)
        puff(surface, at, reach * (0.27 + age * 0.2), _DUST, min(age * 9, (1 - age) * 1.1), step)


def _cloud(surface: pygame.Surface, centre: complex, reach: float, age: float, seed: int) -> None:
    """A mushroom from above: a ring of fire that rolls outwards, and a cap that rises through it."""
    glow(surface, centre, reach * 1.5, FIRE, 1.3 - age * 1.7)
    out = reach * 0.92 * (1 - (1 - age) ** 5)
    for step in range(7):
        at = centre + cmath.rect(out, step * math.tau / 7 + seed)
        fireball(surface, at, reach * (0.56 + step % 3 * 0.08), age, seed + 1 + step % 3, rough=True)
    fireball(surface, centre, reach * (1 + age * 0.3), age**1.5, seed)


def _wreckage(surface: pygame.Surface, centre: complex, reach: float, age: float, seed: int) -> None:
    scatter = random.Random(seed)
    for piece in range(12):
        flight = cmath.rect(reach * scatter.uniform(1.8, 3.2), (piece + scatter.random()) * math.tau / 12)
        flown, size = age / scatter.uniform(0.6, 0.95), min(reach, 300) * scatter.uniform(0.025, 0.05)
        head = 1 - max(1 - flown, 0) ** 2.5
        if flown >= 1 or head * abs(flight) < reach * 0.6:
            continue
        at, left = centre + flight * head, min((1 - flown) * 3, 1)
        for step in range(1, 5):
            puff(
                surface,
                at - flight * head * step * 0.035,
                size * (2 + step * 0.6),
                _SOOT,
                left * 1.6 / (1 + step),
                step,
            )
        glow(surface, at - flight * 0.02, size * 5, FIRE, left)
        spin = cmath.rect(size, flown * 14 + piece)
        wash(surface, [at + spin * corner for corner in (1, 0.3 + 0.7j, -1 + 0.4j, -0.5 - 0.7j)], _WRECKAGE, left)
