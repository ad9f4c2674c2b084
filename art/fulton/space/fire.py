"""Fire and explosions in vacuum, where there is no smoke and nothing slows down."""

import cmath
import math
from random import Random

import pygame

from art.camera import Camera
from art.fonts import Colour
from art.guns import RAYS
from art.particles import beam, glow, ripple, streak
from geometry.plane import Point

WEAPONS: dict[str, Colour] = {
    "laser": RAYS["laser-ir"],
    "pulse": RAYS["laser-vl"],
    "plasma": RAYS["plasma"],
    "fusion": RAYS["fusion"],
    "particle": RAYS["blaster"],
    "missile": (255, 170, 70),
    "sand": (226, 190, 120),
}
_BOLTS = {
    "pulse": (5, 0.06, 1.2),
    "plasma": (2, 0.16, 1.6),
    "fusion": (3, 0.22, 2.2),
    "missile": (1, 0.08, 2.0),
    "sand": (9, 0.03, 0.3),
}
"""How many there are, their width and their length."""
_ARRIVAL = 0.45


def draw_fire(
    surface: pygame.Surface,
    camera: Camera,
    weapon: str,
    start: Point,
    end: Point,
    progress: float,
    hit: bool,
    seed: int,
) -> None:
    """As `progress` runs from 0 to 1. The name need only contain one of `WEAPONS`. A miss flies on past `end`."""
    muzzle, target = complex(*camera.to_screen(start)), complex(*camera.to_screen(end))
    if not 0 < progress < 1:
        return
    weapon = next((name for name in reversed(WEAPONS) if name in weapon), "laser")
    colour, unit, run = WEAPONS[weapon], min(max(camera.scale * 0.4, 14), 44), target - muzzle or 1
    way, power = run / abs(run), min(progress * 7, (1 - progress) * 3.5, 1)
    if not hit:
        run += way * unit * complex(4, 1.6 if seed % 2 else -1.6)
    glow(surface, muzzle, unit * 0.7, colour, 1 - progress * 1.6)
    if weapon in _BOLTS:
        count, width, length = _BOLTS[weapon]
        for index in range(count):
            if 0 < (flown := (progress - index * 0.3 / count) / _ARRIVAL) < 1:
                head = muzzle + run * flown
                glow(surface, head, unit * width * 4, colour)
                streak(
                    surface, head - run / abs(run) * min(unit * length, abs(run) * flown), head, unit * width, colour
                )
    else:
        tip = muzzle + run * min(progress * 6, 1)
        beam(surface, muzzle, tip, unit * 0.09, colour, power)
        for step in range(12 if weapon == "particle" else 0):
            ripple(surface, muzzle + (tip - muzzle) * (step + progress * 6 % 1) / 12, unit * 0.32, colour, power)
    if hit and weapon != "sand":
        age = (progress - _ARRIVAL) / (1 - _ARRIVAL) if weapon in _BOLTS else (progress - 0.16) / 0.84
        _burst(surface, target, unit * (1.1 if weapon in ("laser", "pulse") else 1.8), age, colour, seed)


def draw_burst(surface: pygame.Surface, camera: Camera, at: Point, radius: float, progress: float, seed: int) -> None:
    """The end of a ship, reaching out to `radius`."""
    centre, reach = complex(*camera.to_screen(at)), max(radius * camera.scale, 30)
    if 0 < progress < 1:
        ripple(surface, centre, reach * 1.3 * progress**0.5, (120, 190, 255), 1 - progress)
        for way in 1, -1:
            streak(surface, centre + way * reach * 1.8, centre, reach * 0.025, (170, 210, 255), 1 - progress * 2.2)
    _burst(surface, centre, reach, progress, (255, 150, 60), seed)


def _burst(surface: pygame.Surface, centre: complex, reach: float, age: float, colour: Colour, seed: int) -> None:
    if not 0 < age < 1:
        return
    scatter = Random(seed)
    glow(surface, centre, reach * (0.6 + age * 0.6), colour, 1.5 - age * 1.5)
    for index in range(20):
        flight = cmath.rect(reach * scatter.uniform(0.4, 1.3), scatter.uniform(0, math.tau))
        if index < 5:
            glow(surface, centre + flight * age * 0.6, reach * 0.3, colour, 1 - age * 1.2)
        streak(surface, centre + flight * age * 0.75, centre + flight * age, reach * 0.014, colour, (1 - age) * 2)
