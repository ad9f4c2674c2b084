"""Salvage, stress counters, badges and the mark a reactor leaves."""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from art import badges
from art.camera import Camera
from art.fonts import lettering
from art.particles import distances, glow, spread
from art.salvage import SCULPTORS
from art.sculpt.fields import as_surface, mottle
from art.sculpt.figurine import stand
from art.sculpt.lighting import photograph
from art.sculpt.orders import prepare
from art.sculpt.paints import HAZARD, Paint
from art.sculpt.pen import Pen, rectangle, regular
from art.sculpt.relief import Relief, saturate
from art.sculpt.store import Store, surface_bytes
from geometry.body import Body
from geometry.plane import Point, heading

_COUNTERS = {
    "pilot": (Paint((84, 222, 164), 0.7, 0.3), regular(28, 0.92)),
    "reactor": (Paint((255, 134, 36), 0.7, 0.3), regular(6, 1.0)),
    "carried": (HAZARD._replace(glow=0.3), rectangle(0, 0, 1.66, 1.66)),
}
"""Each has its own shape, for those who cannot tell the colours apart."""
_COUNTER_INCHES = 0.85
_COUNTER_PIXELS = (15, 48)
_SCORCH_PIXELS = 320
_LARGEST_KEPT = 480
"""Pixels of radius: more than a field over the largest base, at full zoom."""
_CHIP = 1.2
"""The size of a badge, in counters."""
_AURA = (214, 130, 255)

_overlays: Store[pygame.Surface] = Store(32, surface_bytes)


class _Ring(NamedTuple):
    """Where counters lie round a base, in window pixels."""

    centre: complex
    orbit: float
    pixels: int
    """The width of a counter."""

    @classmethod
    def round(cls, body: Body, camera: Camera) -> "_Ring":
        pixels = min(max(round(_COUNTER_INCHES * camera.scale), _COUNTER_PIXELS[0]), _COUNTER_PIXELS[1])
        return cls(complex(*camera.to_screen(body.at)), body.radius * camera.scale + pixels * 0.48, pixels)

    @property
    def pitch(self) -> float:
        """Degrees from one counter to the next."""
        return min(math.degrees(self.pixels * 1.04 / self.orbit), 90)

    def placed(self, picture: pygame.Surface, bearing: float) -> tuple[pygame.Surface, pygame.Rect]:
        at = self.centre + heading(bearing).conjugate() * self.orbit
        return picture, picture.get_rect(x=round(at.real - picture.width / 2), y=round(at.imag - picture.height / 2))

    def lay(self, surface: pygame.Surface, picture: pygame.Surface, bearing: float) -> None:
        surface.blit(*self.placed(picture, bearing))


def draw_salvage(
    surface: pygame.Surface, camera: Camera, at: Point, radius: float, *, alpha: int = 255, kind: str = "salvage"
) -> None:
    """`kind` is "salvage", "relic" or "military"."""
    if kind == "relic":
        glow(surface, complex(*camera.to_screen(at)), radius * camera.scale * 2 + 6, _AURA, alpha / 255)
    stand(surface, camera, Body(kind, at, radius, radius * 0.7), kind, SCULPTORS[kind], alpha)


def counters(
    camera: Camera, body: Body, pilot: int, reactor: int, carried: int
) -> list[tuple[pygame.Surface, pygame.Rect]]:
    """A numbered counter for each amount above 0. Each kind keeps its place along the south of the base."""
    ring = _Ring.round(body, camera)
    return [
        ring.placed(_counter(kind, amount, ring.pixels), 180 + (1 - place) * ring.pitch)
        for place, (kind, amount) in enumerate(zip(_COUNTERS, (pilot, reactor, carried), strict=True))
        if amount > 0
    ]


def draw_badge(surface: pygame.Surface, camera: Camera, body: Body, kind: str) -> None:
    """Draw over a model that is "fugitive", "relic", "braced", "shielded" or "cloaked".

    Each kind keeps a place of its own, clear of the stress counters, whichever way the model faces.
    """
    ring, radius = _Ring.round(body, camera), body.radius * camera.scale
    match kind:
        case "fugitive":
            ring.lay(surface, badges.wanted_chip(round(ring.pixels * _CHIP)), -ring.pitch * _CHIP / 2)
        case "relic":
            ring.lay(surface, badges.relic_chip(round(ring.pixels * _CHIP)), ring.pitch * _CHIP / 2)
        case "braced":
            southmost = min(116, 180 - ring.pitch * 1.85)
            for bearing in (southmost, max(southmost - 52, ring.pitch * 1.45)):
                for side in (-1, 1):
                    ring.lay(surface, badges.spike(round(ring.pixels * _CHIP), round(bearing) * side), bearing * side)
        case "shielded":
            # The bubble is wider than the base, so it sits a little to the north to leave the counters bare.
            _overlay(surface, badges.energy_field, ring.centre - 0.12j * radius, radius * 1.13)
        case "cloaked":
            _overlay(surface, badges.shimmer, ring.centre, radius)
        case _:
            raise ValueError(f"There is no badge for {kind!r}.")


def draw_scorch(surface: pygame.Surface, camera: Camera, at: Point, radius: float) -> None:
    """A crater, with soot thrown out to `radius`."""
    picture = _fine_scorch if radius * camera.scale > _SCORCH_PIXELS else _scorch
    _overlay(surface, picture, complex(*camera.to_screen(at)), radius * camera.scale)


def prepare_scorch() -> None:
    prepare(_scorch)


def _overlay(surface: pygame.Surface, picture: Callable[[], pygame.Surface], centre: complex, radius: float) -> None:
    half = round(radius)
    if half > _LARGEST_KEPT:
        spread(surface, picture(), centre, half)
    elif half > 0:
        mark = _overlays.get((picture, half), lambda: pygame.transform.smoothscale(picture(), (2 * half, 2 * half)))
        surface.blit(mark, (round(centre.real) - half, round(centre.imag) - half))


@lru_cache(maxsize=128)
def _counter(kind: str, amount: int, pixels: int) -> pygame.Surface:
    chip = _chip(kind, pixels).copy()
    numeral = lettering(str(amount), round(pixels * (0.76 if amount < 10 else 0.56)), (22, 18, 16), True)
    ink = numeral.get_bounding_rect()
    chip.blit(numeral, ((pixels - ink.width + 1) // 2, (pixels - ink.height + 1) // 2), ink)
    return chip


@lru_cache(maxsize=48)
def _chip(kind: str, pixels: int) -> pygame.Surface:
    paint, outline = _COUNTERS[kind]
    pen = Pen(Relief(pixels * 2, 1))
    pen.plate(outline, paint.darker(0.75), 0.05, 0)
    pen.at(scale=0.9, up=0.05).plate(outline, paint, 0.15, 0.05)
    return photograph(pen.relief, pixels, wear=0.3)


@cache
def _fine_scorch() -> pygame.Surface:
    return _scorch(_SCORCH_PIXELS * 2)


@cache
def _scorch(pixels: int = _SCORCH_PIXELS) -> pygame.Surface:
    out, steps = distances(pixels), np.linspace(-1, 1, pixels, dtype=np.float32)
    angle = np.arctan2(steps, steps[:, None])
    rough, grit = mottle(pixels, 9, 31, 4), mottle(pixels, 70, 32, 2)
    random = np.random.default_rng(8)
    rays = np.interp(angle + rough * 0.03, np.linspace(-np.pi, np.pi, 90), random.random(90), period=2 * np.pi)
    soot = saturate((1 - out / (0.66 + rays.astype(np.float32) * 0.34)) * (2.0 + rough * 0.7 + grit * 0.4))
    lip = np.exp(-(((out + rough * 0.03 - 0.33) / 0.07) ** 2))
    ground = (
        lip * 0.05 - saturate(1 - (out / 0.33) ** 2) * 0.08 + (rough * 0.012 + grit * 0.004) * saturate(1.3 - out * 2)
    )
    lit = (ground - np.roll(ground, (1, 1), (0, 1))) * (pixels * 0.07)
    grey = np.maximum(0.1 + lip * 0.1 + lit + grit * 0.015, 0.02)
    embers = saturate(1 - np.abs(rough) * 16) * saturate(1 - out / 0.3)
    colour = np.stack((grey * 1.1 + embers * 0.9, grey + embers * 0.32, grey * 0.92))
    return as_surface(colour, soot * 0.88)
