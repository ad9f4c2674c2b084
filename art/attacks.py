"""What each family of weapons looks like in flight."""

import cmath
import math
import random
import re
from collections.abc import Callable
from functools import partial
from itertools import pairwise

import pygame

from art.camera import Camera
from art.fireball import lay_fires
from art.guns import RAYS
from art.particles import beam, glow, puff, ripple, streak, wash
from art.shots import FIRE, Shot, bullets, lobbed, ray, rockets, slash
from geometry.plane import Point

_SIZE = 0.5
"""These figures are half the size of those that the shared shots were drawn for."""
_SMALLEST_INCH = 11.0
_SENSOR = (90, 255, 190)
_WORDS = {
    "laser-uv": "uv",
    "laser-vl": "vl",
    "laser-ir": "laser",
    "maser": "maser",
    "blaster": "blaster masterblaster",
    "plasma": "plasma",
    "fusion": "fusion conversion",
    "black-ray": "black",
    "stun": "stun",
    "sonic": "harmonic screamer sonic",
    "gravity": "gravity",
    "flame": "flame",
    "cannon": "cannon artillery",
    "arrows": "crossbow bow dart javelin needler stinger",
    "grenade": "grenade",
    "missile": "missile micromissile minimissile",
    "melee": "blade blades axe bayonet club mace halberd hammer star sword dagger whip fist fists",
}


def family_of(weapon: str) -> str:
    """The look that suits a weapon's name or id. Whatever is not recognised fires slugs."""
    words = set(re.findall("[a-z]+", weapon.lower()))
    return next((family for family, signs in _WORDS.items() if words.intersection(signs.split())), "slugs")


def draw_attack(
    surface: pygame.Surface,
    camera: Camera,
    family: str,
    start: Point,
    end: Point,
    progress: float,
    hit: bool,
    seed: int,
) -> None:
    """One of `FAMILIES`, or else slugs, as `progress` runs from 0 to 1. A miss goes wide of `end` by itself."""
    lay_fires()
    if 0 < progress < 1:
        muzzle, target = complex(*camera.to_screen(start)), complex(*camera.to_screen(end))
        shot = Shot(surface, muzzle, target, max(camera.scale * _SIZE, _SMALLEST_INCH), progress, hit, seed)
        _FAMILIES.get(family, _FAMILIES["slugs"])(shot)


def _power(shot: Shot) -> float:
    return min(shot.t * 7, (1 - shot.t) * 3.5, 1)


def _mark(shot: Shot) -> complex:
    return next(shot.rounds(1, 1, 0.15))[1]


def _fusion(shot: Shot) -> None:
    ray(shot, RAYS["fusion"], 0.26, shimmer=True)
    if shot.hit and shot.t > 0.2:
        ripple(shot.surface, shot.end, shot.inch * 3 * shot.t, RAYS["fusion"], 1 - shot.t)


def _black_ray(shot: Shot) -> None:
    colour, power, mark = RAYS["black-ray"], _power(shot), _mark(shot)
    tip, side = shot.start + (mark - shot.start) * min(shot.t * 5, 1), shot.way * 1j * shot.inch * 0.16 * power
    beam(shot.surface, shot.start, tip, shot.inch * 0.24 * power, colour, power)
    wash(shot.surface, [shot.start + side, tip + side, tip - side, shot.start - side], (4, 0, 10), power)
    if shot.t > 0.2:
        ripple(shot.surface, mark, shot.inch * 2.4 * (1.1 - shot.t), colour, power)
        puff(shot.surface, mark, shot.inch * (1.5 if shot.hit else 0.6), (8, 2, 16), power, shot.seed)


def _stun(shot: Shot) -> None:
    colour, power, scatter = RAYS["stun"], _power(shot), random.Random(shot.seed + int(shot.t * 14))
    run = (_mark(shot) - shot.start) * min(shot.t * 5, 1)
    count = min(max(round(abs(run) / shot.inch), 3), 24)
    for _ in range(2):
        sway = (shot.way * 1j * shot.inch * scatter.uniform(-0.4, 0.4) for _ in range(count))
        kinks = [shot.start + run * (step + 1) / count + off for step, off in enumerate(sway)]
        for here, there in pairwise([shot.start, *kinks]):
            beam(shot.surface, here, there, shot.inch * 0.05, colour, power)
    glow(shot.surface, shot.start + run, shot.inch * (1.6 if shot.hit else 0.6), colour, power)


def _waves(shot: Shot, colour: tuple[int, int, int], count: int, widest: float) -> None:
    """Crescents that widen as they travel."""
    run = _mark(shot) - shot.start
    for index in range(count):
        if 0 < (age := (shot.t - index * 0.5 / count) / 0.45) < 1:
            at, half = shot.start + run * age, shot.way * shot.inch * (0.3 + widest * age)
            shares = [step / 5 for step in range(-5, 6)]
            front = [at + half * complex(-0.4 * share**2, share) for share in shares]
            back = [
                point - shot.way * shot.inch * 0.22 * (1 - share**2) for point, share in zip(front, shares, strict=True)
            ]
            wash(shot.surface, front + back[::-1], colour, 0.9 - age * 0.3)
    if shot.hit and shot.t > 0.45:
        ripple(shot.surface, shot.end, shot.inch * 2 * ((shot.t - 0.45) / 0.275 % 1), colour, _power(shot))


def _maser(shot: Shot) -> None:
    ray(shot, RAYS["maser"], 0.05)
    _waves(shot, RAYS["maser"], 9, 0.15)


def _gravity(shot: Shot) -> None:
    """Rings that close on the target."""
    colour, power, mark = RAYS["gravity"], _power(shot), _mark(shot)
    for step in range(9):
        share = (step + shot.t * 4 % 1) / 9
        glow(shot.surface, shot.start + (mark - shot.start) * share, shot.inch * 0.4, colour, power * 0.8)
        ripple(shot.surface, shot.start + (mark - shot.start) * share, shot.inch * (0.3 + share * 0.5), colour, power)
    for wave in range(3):
        age = (shot.t * 2 + wave / 3) % 1
        ripple(shot.surface, mark, shot.inch * (2.8 if shot.hit else 1.2) * (1 - age), colour, power * age * 1.5)
    puff(shot.surface, mark, shot.inch * 0.8, (16, 14, 60), power, shot.seed)


def _flame(shot: Shot) -> None:
    run, scatter = _mark(shot) - shot.start, random.Random(shot.seed)
    for index in range(44):
        age, stray = (shot.t - index * 0.012) / 0.36, scatter.uniform(-0.7, 0.7)
        if 0 < age < 1.35:
            at = shot.start + run * min(age, 1) + shot.way * 1j * stray * shot.inch * age
            size = shot.inch * (0.3 + age * 0.8)
            puff(shot.surface, at, size, (52, 46, 44), min(age - 0.6, (1.35 - age) * 2), index)
            puff(shot.surface, at, size * 0.9, (250, 104, 20), (1.2 - age) * 0.9, index)
            glow(shot.surface, at, size * 1.1, (255, 206, 70), 1.5 - age * 1.2)


def _cannon(shot: Shot) -> None:
    for step in range(3):
        at = shot.start + shot.way * shot.inch * (0.8 + step * 0.7) * (0.6 + shot.t)
        puff(shot.surface, at, shot.inch * (0.5 + shot.t), (214, 210, 204), 0.8 - shot.t * 0.8, step)
    bullets(shot, count=1, calibre=0.22, length=3.0, size=0.9)


def _arrows(shot: Shot) -> None:
    for seed, mark, age in shot.rounds(7, 0.45, 0.9):
        flown, way = min(age, 1), shot.way * shot.inch
        ground = shot.start + (mark - shot.start) * flown
        at, fade = ground + abs(mark - shot.start) * (-0.1 - 0.25j) * flown * (1 - flown), min((1 - shot.t) * 5, 1)
        shaft = (
            0.5,
            0.25 + 0.1j,
            0.25 + 0.03j,
            -0.4 + 0.03j,
            -0.6 + 0.12j,
            -0.6 - 0.12j,
            -0.4 - 0.03j,
            0.25 - 0.03j,
            0.25 - 0.1j,
        )
        wash(shot.surface, [ground + corner * way for corner in shaft], (0, 0, 0), 0.25 * fade)
        wash(shot.surface, [at + corner * way for corner in shaft], (240, 224, 180), fade)
        shot.land(mark, (age - 1) * 2.5, 0.25, FIRE, seed)


def _sensor(shot: Shot) -> None:
    """A fan sweeps across the target, and brackets close on it if it is found."""
    run, power = shot.end - shot.start, _power(shot)
    half = min(2.2 * shot.inch / max(abs(run), 1), 0.6)
    lead = half * math.cos(shot.t * math.tau)
    for first, last, opacity in (-half, half, 0.14), (lead * 0.4, lead, 0.25):
        arc = [shot.start + run * cmath.rect(1.06, first + (last - first) * step / 6) for step in range(7)]
        wash(shot.surface, [shot.start, *arc], _SENSOR, opacity * power)
    streak(shot.surface, shot.start, shot.start + run * cmath.rect(1.06, lead), shot.inch * 0.05, _SENSOR, power)
    if shot.hit and shot.t > 0.4:
        reach = shot.inch * max(3.6 - shot.t * 3.4, 1.25)
        for quarter in range(4):
            bracket = (1 + 1j, 0.45 + 1j, 0.45 + 0.86j, 0.86 + 0.86j, 0.86 + 0.45j, 1 + 0.45j)
            wash(shot.surface, [shot.end + corner * 1j**quarter * reach for corner in bracket], _SENSOR, power)


_FAMILIES: dict[str, Callable[[Shot], None]] = {
    **{family: partial(ray, colour=RAYS[family], width=0.12) for family in ("laser-uv", "laser-ir", "laser-vl")},
    "maser": _maser,
    "blaster": partial(bullets, count=3, calibre=0.2, length=2.0, colour=RAYS["blaster"]),
    "plasma": partial(bullets, count=1, calibre=0.38, length=2.2, colour=RAYS["plasma"]),
    "fusion": _fusion,
    "black-ray": _black_ray,
    "stun": _stun,
    "sonic": partial(_waves, colour=RAYS["sonic"], count=7, widest=1.1),
    "gravity": _gravity,
    "flame": _flame,
    "slugs": partial(bullets, count=8, calibre=0.07, length=1.6),
    "cannon": _cannon,
    "arrows": _arrows,
    "grenade": lobbed,
    "missile": partial(rockets, count=1, flight=0.58, size=1.15),
    "melee": partial(slash, colour=(196, 214, 236), strokes=2),
    "sensor": _sensor,
}
FAMILIES = tuple(_FAMILIES)
