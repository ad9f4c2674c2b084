"""A ship with its turrets, its scars and the flame of its drives."""

import cmath
import math
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from random import Random

import numpy as np
import pygame

from art.camera import Camera
from art.fulton.space.fire import WEAPONS
from art.fulton.space.hulls import HULLS
from art.livery import Livery
from art.particles import glow, streak
from art.sculpt.damage import blacken
from art.sculpt.fields import mottle
from art.sculpt.figurine import BASE_TOP, REACH, stand
from art.sculpt.lighting import photograph
from art.sculpt.paints import BLACK, EMBER, IRON, SILVER, STEEL, Paint
from art.sculpt.pen import Pen
from art.sculpt.relief import COVER, Relief, coat
from geometry.body import Body

SHIP_RADIUS = 0.52
_SMALLEST = 13
"""The least radius that is drawn, in pixels."""
_FLAME = (90, 180, 255)
_DAMAGE_STEPS = 4


@dataclass(frozen=True)
class Ship:
    hull: str
    """One of `HULLS`."""
    livery: Livery
    turrets: tuple[str, ...] = ()
    """Each by its chief weapon. The hull shows as many as it has room for."""
    damage: float = 0.0
    """From 0 to 1."""
    hulk: bool = False


def shown_radius(camera: Camera, body: Body) -> float:
    return max(body.radius, _SMALLEST / camera.scale)


def draw_ship(
    surface: pygame.Surface,
    camera: Camera,
    body: Body,
    ship: Ship,
    alpha: int = 255,
    thrust: float = 0.0,
    seconds: float = 0.0,
) -> None:
    """Pointing along the body's facing. `thrust`, from 0 to 1, lengthens the flame."""
    centre, size = complex(*camera.to_screen(body.at)), shown_radius(camera, body) * camera.scale
    axis, strength = cmath.rect(size, math.radians(body.facing)), alpha / 255
    for x, y in () if ship.hulk else HULLS[ship.hull].drives:
        nozzle, length = (
            centre + complex(x, -y) * axis,
            (0.25 + thrust * 0.9) * (1 + math.sin(seconds * 23 + x * 9) * 0.06),
        )
        glow(surface, nozzle, size * (0.26 + thrust * 0.14), _FLAME, strength)
        streak(surface, nozzle + 1j * axis * length, nozzle, size * 0.07, _FLAME, strength)
    # One sculpt of radius 1 serves every size, and short of solid it casts no shadow.
    view = Camera(camera.viewport, (0, 0), size, camera.orders)
    at = view.to_table((centre.real, centre.imag))
    shown = replace(ship, damage=math.ceil(min(max(ship.damage, 0), 1) * _DAMAGE_STEPS) / _DAMAGE_STEPS)
    stand(
        surface,
        view,
        Body(body.id, at, 1, 0, body.facing),
        shown,
        partial(_assemble, shown),
        min(alpha, 254),
        ship.hull,
    )


@lru_cache(maxsize=96)
def portrait(ship: Ship, pixels: int) -> pygame.Surface:
    """A square picture, facing up. The surface is shared: do not draw on it."""
    return photograph(_assemble(ship, min(max(pixels * 2, 128), 512)), max(pixels, 1))


def _assemble(ship: Ship, pixels: int) -> Relief:
    hull, relief = HULLS[ship.hull], Relief(pixels, REACH)
    pen = Pen(relief, level=BASE_TOP * 2)
    hull.sculpt(pen, ship.livery)
    for (x, y), weapon in zip(hull.hardpoints, ship.turrets, strict=False):
        _add_turret(pen.at(x, y, turn=x * 40, up=0.3), weapon)
    solid = relief.layers[COVER].copy()
    if damage := 0.6 if ship.hulk else ship.damage:
        blacken(relief, 0 if ship.hulk else damage * 0.5)
        wounds = mottle(pixels, 9, 21, 3) + damage * 0.42 - 0.8
        coat(relief.layers, (wounds * 14 + 1).clip(0, 1) * solid, IRON if ship.hulk else EMBER)
        coat(relief.layers, (wounds * 14).clip(0, 1) * solid, BLACK)
    if ship.hulk:
        _break_up(pen)
    return relief


def _add_turret(pen: Pen, weapon: str) -> None:
    light = Paint(next((colour for name, colour in WEAPONS.items() if name in weapon), WEAPONS["laser"]), 0, 1)
    pen.disc(0, 0, 0.115, BLACK)
    for x in -0.04, 0.04:
        pen.up(0.03).tube((x, 0), (x, 0.22), 0.022, IRON)
    pen.up(0.04).dome(0, 0, 0.095, SILVER)
    pen.on.dome(0, 0.02, 0.04, light)


def _break_up(pen: Pen) -> None:
    """A jagged crack amidships, with plates drifting from it."""
    relief, scatter = pen.relief, Random(4)
    crack = np.abs(relief.y + relief.x * 0.35 + mottle(relief.pixels, 14, 5, 2) * 0.13) - 0.05
    relief.layers[:3] = relief.layers[:3] * 0.3 + relief.layers[:3].mean(0) * 0.34
    coat(relief.layers, relief.cover(0.025 - crack) * relief.layers[COVER], EMBER.darker(0.2))
    relief.layers *= relief.cover(crack)
    for _ in range(12):
        shard = pen.at(turn=scatter.choice((105, 285)) + scatter.uniform(-30, 30)).at(0, scatter.uniform(0.55, 1.05))
        shard.at(turn=scatter.uniform(0, 360), scale=scatter.uniform(0.03, 0.07)).plate(
            [(-1, 0.5), (0.8, 0.9), (0.4, -1)], STEEL
        )
