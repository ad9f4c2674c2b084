"""Puts a figure on its base and shows it, on the ground or in the air."""

import math
from dataclasses import replace
from functools import cache, lru_cache, partial

import numpy as np
import pygame

from art.bases import plain_base
from art.camera import Camera
from art.flight import lift
from art.guns import add_emblem
from art.knights.machines import MACHINES, add_carriage
from art.knights.spec import Figure
from art.knights.suits import SUITS, add_suit
from art.knights.troops import TROOPS
from art.particles import distances, spread
from art.sculpt.damage import blacken, deaden, scorch
from art.sculpt.fields import as_surface, mottle
from art.sculpt.figurine import sculpt_ahead, stand
from art.sculpt.lighting import photograph
from art.sculpt.paints import BLACK, Paint
from art.sculpt.relief import Relief, saturate
from geometry.body import Body

KINDS = (*SUITS, *MACHINES, *TROOPS)
ALTITUDES = {"ground": 0.0, "noe": 0.4, "high": 1.0}
"""Anything between them may be drawn, for a figure that is climbing."""

_DAMAGE_STEPS = 6
_LIKENESSES = ((64, 128), (180, 256), (math.inf, 512))
"""Up to each size of portrait, the pixels to sculpt it at."""
_FIELD = (110, 214, 255)
_FIELD_FRAMES = 6
_GROUNDWORK = np.array((1.9, 1.95, 1.7), np.float32)[:, None, None]
"""Brightens the earth on a base, or small dark figures would be lost on it."""


def draw_figure(
    surface: pygame.Surface, camera: Camera, body: Body, figure: Figure, alpha: int = 255, altitude: float = 0.0
) -> None:
    """Below full `alpha` it is a ghost. In the air it is larger and its shadow falls away, but it stays on its hex."""
    shown = _as_shown(figure)
    if altitude > 0 and alpha > 0:
        camera, body = lift(surface, camera, body, altitude, 1 + (altitude > ALTITUDES["noe"]), alpha)
        # Short of solid, it casts no shadow of its own.
        alpha = min(alpha, 254)
    kin = replace(shown, weapons=(), damage=0, wrecked=False)
    stand(surface, camera, body, shown, partial(_assemble, shown), alpha, kin=kin)


def draw_field(surface: pygame.Surface, camera: Camera, body: Body, strength: float, seconds: float = 0.0) -> None:
    """A force field over a figure, fainter and more broken as `strength` falls from 1 to 0."""
    if strength > 0:
        picture = _bubble(math.ceil(min(strength, 1) * 4), int(seconds * 8) % _FIELD_FRAMES)
        spread(surface, picture, complex(*camera.to_screen(body.at)), body.radius * camera.scale * 1.3)


@lru_cache(maxsize=96)
def portrait(figure: Figure, pixels: int) -> pygame.Surface:
    """A square picture, facing up. The surface is shared: do not draw on it."""
    detail = next(detail for largest, detail in _LIKENESSES if pixels <= largest)
    return pygame.transform.smoothscale(_likeness(_as_shown(figure), detail), (max(pixels, 1),) * 2)


def prepare_figure(figure: Figure, radius: float) -> None:
    """Begin on a miniature that is about to appear, so that no frame has to make it."""
    shown = _as_shown(figure)
    sculpt_ahead(radius, shown, partial(_assemble, shown))


@lru_cache(maxsize=48)
def _likeness(figure: Figure, pixels: int) -> pygame.Surface:
    return photograph(_assemble(figure, pixels), pixels)


def _as_shown(figure: Figure) -> Figure:
    """Damage goes up in steps, so that animating it does not sculpt the figure on every frame."""
    damage = 1 if figure.wrecked else math.ceil(min(max(figure.damage, 0), 1) * _DAMAGE_STEPS) / _DAMAGE_STEPS
    return replace(figure, damage=damage)


def _assemble(figure: Figure, pixels: int) -> Relief:
    base = plain_base(pixels, figure.livery)
    if figure.kind in TROOPS or figure.kind in SUITS[:2]:
        earth = base.relief.cover(0.83 - np.hypot(base.relief.x, base.relief.y))
        base.relief.layers[:3] *= 1 + (_GROUNDWORK - 1) * earth
    pen = base.at(turn=24, scale=0.92)._replace(powered=False) if figure.wrecked else base
    if sculpt := MACHINES.get(figure.kind) or TROOPS.get(figure.kind):
        sculpt(pen, figure)
    elif figure.tracked:
        add_carriage(pen, figure)
        add_suit(pen.at(0, 0.24, scale=0.66, up=0.1), figure, legs=False)
    else:
        add_suit(pen, figure)
    if figure.damage and figure.kind in TROOPS:
        blacken(pen.relief, figure.damage)
    elif figure.damage:
        scorch(pen, figure.damage * 0.7)
    if figure.wrecked:
        deaden(pen.relief)
    if figure.kind in TROOPS:
        base.up(0.1).disc(0, -0.8, 0.27, BLACK)
        base.up(0.12).disc(0, -0.8, 0.24, Paint(figure.livery.colour, 0.3, 0.4))
        add_emblem(base, figure.livery, 0, -0.8, 0.18)
    return pen.relief


@cache
def _bubble(quarters: int, frame: int) -> pygame.Surface:
    """A skin of small cells, of which fewer are lit as it weakens."""
    out, phase = distances(192), frame * math.tau / _FIELD_FRAMES
    flicker = mottle(192, 6, 1) * math.cos(phase) + mottle(192, 6, 2) * math.sin(phase)
    whole = saturate((mottle(192, 5, 3) + flicker * 0.2 + quarters * 0.35 - 0.35) * 4)
    edge = saturate((0.99 - out) / 0.025)
    skin = saturate((out - 0.55) / 0.41) ** 2.5 * edge
    y, x = np.mgrid[-1:1:192j, -1:1:192j] * (1 + out**4 * 0.25) * 30
    cells = saturate((-np.cos(x) - 2 * np.cos(x / 2) * np.cos(y * 0.866) - 0.55) * 2.5)
    tint = np.array(_FIELD, np.float32)[:, None, None] / 255
    opacity = (skin * (0.62 + flicker * 0.2) + cells * skin**0.6 * 0.5 + skin**8 * 0.5) * (whole * 0.88 + 0.12)
    return as_surface(tint + (1 - tint) * saturate(skin**6 + cells * 0.6) * 0.8, opacity * (0.6 + quarters / 10))
