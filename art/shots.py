"""What each family of weapons looks like in flight."""

import cmath
import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import pygame

from art.fireball import fireball
from art.fonts import Colour
from art.particles import beam, glow, puff, ripple, streak, wash

FIRE = (255, 150, 40)
_TRACER = (255, 200, 70)
_LASER = (255, 44, 66)
_PLASMA = (70, 250, 120)
_HEAT = (255, 110, 20)
_BLADE = (200, 96, 255)
_ARC = (70, 170, 255)
_STEEL = (196, 214, 236)
_EXHAUST = (214, 210, 204)
_DUST = (176, 160, 136)
_SOOT = (58, 52, 50)


@dataclass(frozen=True)
class Shot:
    """One moment of an attack, in window pixels."""

    surface: pygame.Surface
    start: complex
    end: complex
    inch: float
    t: float
    hit: bool
    seed: int

    @property
    def way(self) -> complex:
        run = self.end - self.start
        return run / abs(run) if run else -1j

    def rounds(self, count: int, flight: float, spread: float) -> Iterator[tuple[int, complex, float]]:
        """Each round that has left: its seed, where it will land, and its age in flights."""
        scatter = random.Random(self.seed)
        wide = scatter.choice((-1, 1))
        for index in range(count):
            error = cmath.rect(scatter.uniform(0.2, 1) * spread, scatter.uniform(0, math.tau))
            if not self.hit:
                error += complex(scatter.uniform(1.2, 2.6), wide * scatter.uniform(1.7, 2.3))
            age = (self.t - max(0.68 - flight, 0) * index / max(count - 1, 1)) / flight
            if age > 0:
                yield self.seed * 31 + index, self.end + error * self.way * self.inch, age

    def flash(self, age: float, size: float, colour: Colour = FIRE) -> None:
        if 0 <= age < 1:
            reach = self.way * size * self.inch
            glow(self.surface, self.start + reach * 0.4, abs(reach) * 1.2, colour, 1 - age)
            for turn, length, girth in ((0, 2.2, 0.26), (1.25, 0.7, 0.12), (-1.25, 0.7, 0.12)):
                tip = self.start + reach * (0.3 + cmath.rect(length, turn))
                streak(self.surface, tip, self.start + reach * 0.4, abs(reach) * girth, colour, 1.4 - age * 1.4)

    def land(self, at: complex, age: float, size: float, colour: Colour, seed: int) -> None:
        """Sparks off armour, or a kick of dust for a miss. `age` runs from 0 to 1."""
        if not 0 <= age < 1:
            return
        size *= self.inch
        if not self.hit:
            puff(self.surface, at, size * (0.5 + age * 0.8), _DUST, 1 - age, seed)
            glow(self.surface, at, size * 0.5, colour, 1 - age * 3)
            return
        puff(self.surface, at, size * (0.5 + age * 0.6), _SOOT, (1 - age) * 0.6, seed)
        glow(self.surface, at, size * (1.3 - age * 0.5), colour, 1.2 - age * 1.5)
        scatter = random.Random(seed)
        for _ in range(5):
            flight = -self.way * cmath.rect(size * scatter.uniform(1, 2.2), scatter.uniform(-2, 2))
            streak(self.surface, at + flight * age * 0.6, at + flight * age**0.5, self.inch * 0.035, colour, 1 - age)


def bullets(
    shot: Shot,
    count: int,
    calibre: float,
    length: float,
    colour: Colour = _TRACER,
    size: float = 0.4,
    spread: float = 0.55,
) -> None:
    flight = 0.3 if count > 1 else 0.45
    for seed, mark, age in shot.rounds(count, flight, spread if count > 1 else 0.2):
        shot.flash(age * 2.6, size + calibre * 3, FIRE if colour == _TRACER else colour)
        if age < 1:
            head, gone = shot.start + (mark - shot.start) * age, abs(mark - shot.start) * age
            tail = head - (head - shot.start) * min(length * shot.inch / max(gone, 1), 1)
            glow(shot.surface, head, calibre * shot.inch * 4.5, colour, 0.7)
            streak(shot.surface, tail, head, calibre * shot.inch, colour)
        shot.land(mark, (age - 1) * flight / 0.32, size + calibre * 3, colour, seed)


def _spray(shot: Shot) -> None:
    scatter, run = random.Random(shot.seed), 0.42
    puff(
        shot.surface,
        shot.start + shot.way * shot.inch * (0.5 + shot.t),
        shot.inch * (0.6 + shot.t),
        _EXHAUST,
        0.6 * (1 - shot.t),
        shot.seed,
    )
    shot.flash(shot.t * 4, 1.2)
    for seed, mark, _ in shot.rounds(1, run, 0):
        for pellet in range(14):
            spot = mark + complex(scatter.gauss(0, 0.4), scatter.uniform(-1.3, 1.3)) * shot.way * shot.inch
            age, path = shot.t / run * scatter.uniform(0.75, 1.1), spot - shot.start
            if age < 1:
                streak(
                    shot.surface,
                    shot.start + path * max(age - 0.12, 0),
                    shot.start + path * age,
                    shot.inch * 0.05,
                    _TRACER,
                )
            elif pellet % 2:
                shot.land(spot, (age - 1) / 0.78, 0.45, _TRACER, seed + pellet)


def ray(shot: Shot, colour: Colour, width: float, shimmer: bool = False) -> None:
    for seed, mark, _ in shot.rounds(1, 1, 0.15):
        power = min(shot.t * 7, (1 - shot.t) * 3.5, 1)
        tip = shot.start + (mark - shot.start) * min(shot.t * 6, 1)
        beam(
            shot.surface, shot.start, tip, width * shot.inch * power * (1 + 0.18 * math.sin(shot.t * 60)), colour, power
        )
        for step in range(14 if shimmer else 0):
            share = (step / 14 + shot.t * 1.5) % 1
            sway = shot.way * 1j * math.sin(step * 2.4 + shot.t * 20) * 0.18 * shot.inch
            glow(
                shot.surface,
                shot.start + (tip - shot.start) * share + sway,
                shot.inch * (0.45 + share * 0.5),
                colour,
                power * 0.7,
            )
        glow(shot.surface, shot.start, shot.inch * 0.9, colour, power)
        if shot.t > 1 / 6:
            glow(shot.surface, mark, shot.inch * (1.5 if shot.hit else 0.6), colour, power)
            for pulse in range(3):
                shot.land(mark, (shot.t - 0.17 - pulse * 0.2) / 0.42, 0.8, colour, seed + pulse)


def rockets(shot: Shot, count: int, flight: float, size: float) -> None:
    for seed, mark, age in shot.rounds(count, flight, 0.2 if count == 1 else 0.9):
        bow = (mark - shot.start) * 1j * random.Random(seed).uniform(-0.16, 0.16)
        path = partial(_curve, shot.start, mark, bow)
        puffs = min(max(round(abs(mark - shot.start) / (shot.inch * size * 0.3)), 6), round(110 / count**0.5))
        for step in range(int(puffs * min(age, 1))):
            old = (age - step / puffs) * flight
            strength = min(0.75 - old * 1.1, (1 - shot.t) * 3)
            puff(shot.surface, path(step / puffs), shot.inch * size * (0.26 + old * 0.9), _EXHAUST, strength, step)
        shot.flash(age * 4, size * 0.8)
        if age < 1:
            _rocket(shot.surface, path(age), cmath.phase(path(age + 0.01) - path(age)), size * shot.inch)
        else:
            _detonate(shot, mark, (age - 1) * flight / (1 - flight if count == 1 else 0.32), size * 1.8, seed)


def _curve(start: complex, end: complex, bow: complex, share: float) -> complex:
    return start + (end - start) * share + bow * 4 * share * (1 - share)


def _rocket(surface: pygame.Surface, at: complex, angle: float, size: float) -> None:
    way = cmath.rect(size, angle)
    glow(surface, at - way * 0.5, size * 0.9, FIRE)
    streak(surface, at - way * 1.7, at - way * 0.5, size * 0.13, FIRE)
    for outline, colour in (
        ((0, -0.45 + 0.24j, -0.45 - 0.24j), (60, 64, 72)),
        ((0.3 + 0.09j, -0.4 + 0.09j, -0.4 - 0.09j, 0.3 - 0.09j), (240, 238, 228)),
        ((0.6, 0.3 + 0.09j, 0.3 - 0.09j), (214, 40, 34)),
    ):
        wash(surface, [at + corner * way for corner in outline], colour, 1)


def _detonate(shot: Shot, at: complex, age: float, size: float, seed: int) -> None:
    if not shot.hit:
        shot.land(at, age, size * 0.9, FIRE, seed)
    fireball(shot.surface, at, size * shot.inch * (1 if shot.hit else 0.45), age, seed)


def lobbed(shot: Shot) -> None:
    """Seen from above, a shell shows its height by swelling and by leaving its shadow behind."""
    flight = 0.58
    for step in range(3):
        at = shot.start + shot.way * shot.inch * (0.4 + step * 0.6) * (0.6 + shot.t)
        puff(shot.surface, at, shot.inch * (0.6 + shot.t), _EXHAUST, 0.7 - shot.t * 0.9, step)
    shot.flash(shot.t * 5, 1.4)
    for seed, mark, age in shot.rounds(1, flight, 0.3):
        if age >= 1:
            _detonate(shot, mark, (age - 1) * flight / (1 - flight), 2.6, seed)
            continue
        path = partial(_curve, shot.start, mark, abs(mark - shot.start) * (-0.07 - 0.16j))
        size = shot.inch * (0.16 + age * (1 - age) * 0.6)
        puff(shot.surface, _curve(shot.start, mark, 0, age), size * 1.6, (0, 0, 0), 0.3, 0)
        for step in range(1, 16):
            puff(shot.surface, path(max(age - step * 0.014, 0)), size * 1.1, _EXHAUST, 0.5 - step * 0.03, step)
        way = cmath.rect(size, cmath.phase(path(age + 0.01) - path(age)))
        glow(shot.surface, path(age) - way, size * 2.6, FIRE)
        outline = (1.7, 0.8 + 0.6j, -1 + 0.6j, -1 - 0.6j, 0.8 - 0.6j)
        wash(shot.surface, [path(age) + corner * way for corner in outline], (52, 54, 60), 1)
        wash(shot.surface, [path(age) + corner * way * 0.5 for corner in outline], (208, 170, 90), 1)


def slash(shot: Shot, colour: Colour, strokes: int) -> None:
    reach = 2.4 * shot.inch
    pivot = shot.end - shot.way * reach * (1 if shot.hit else 1.5)
    for stroke in range(strokes):
        age = (shot.t - stroke * 0.28) / 0.7
        if not 0 < age < 1:
            continue
        hand = 1 if (stroke + shot.seed) % 2 else -1
        lead, trail = min(age * 2.4, 1), max(age * 1.7 - 0.8, 0)
        shares = [step / 14 for step in range(15)]
        rays = [shot.way * cmath.rect(reach, hand * 2.3 * (trail + (lead - trail) * share - 0.5)) for share in shares]
        for depth, tint, opacity in ((0.4, colour, 0.25), (0.2, colour, 0.7), (0.07, (255, 255, 255), 1.0)):
            inner = [
                pivot + ray * (1 - depth * math.sin(share**2 * math.pi))
                for ray, share in zip(rays, shares, strict=True)
            ]
            wash(shot.surface, [pivot + ray for ray in rays] + inner[::-1], tint, opacity * min((1 - age) * 3, 1))
        if shot.hit:
            shot.land(shot.end, (age - 0.23) / 0.77, 1.1, FIRE if colour == _STEEL else colour, shot.seed + stroke)


def _pulse(shot: Shot) -> None:
    """A thrown canister that bursts in rings and lightning, with no fire."""
    flight = 0.36
    for seed, mark, age in shot.rounds(1, flight, 0.2):
        if age < 1:
            at = _curve(shot.start, mark, abs(mark - shot.start) * (-0.07 - 0.16j), age)
            way = cmath.rect(shot.inch * (0.16 + age * (1 - age) * 0.4), age * 9)
            puff(shot.surface, _curve(shot.start, mark, 0, age), abs(way) * 1.6, (0, 0, 0), 0.3, 0)
            glow(shot.surface, at, abs(way) * 3.6, _ARC, 0.9)
            for length, colour in ((1.2, (52, 54, 60)), (0.3, _ARC)):
                corners = (complex(length * x, 0.65 * y) for x, y in ((1, 1), (1, -1), (-1, -1), (-1, 1)))
                wash(shot.surface, [at + corner * way for corner in corners], colour, 1)
            continue
        age, reach = (age - 1) * flight / (1 - flight), shot.inch * (2.4 if shot.hit else 1.1)
        glow(shot.surface, mark, reach * 1.1, _ARC, 1.1 - age * 1.6)
        for wave in (age, age * 1.35 - 0.35):
            ripple(shot.surface, mark, reach * (1 - (1 - wave) ** 3), _ARC, (1 - wave) * 1.5)
        scatter = random.Random(seed + int(age * 9))
        for bolt in range(7 if shot.hit else 3):
            way = cmath.rect(reach * min(0.4 + age * 2, 0.9), bolt * 0.9 + scatter.uniform(0, 0.8) + seed)
            kinks = [mark + way * complex(step / 5, scatter.uniform(-0.13, 0.13)) for step in range(1, 6)]
            for here, there in pairwise([mark, *kinks]):
                beam(shot.surface, here, there, shot.inch * 0.04, _ARC, min((1 - age) * 2.5, 1))


def _mines(shot: Shot) -> None:
    """Three charges scuttle in under the target and go off in turn. Evaded, they burst where they lie."""
    for index in range(3):
        spot = (shot.end if shot.hit else shot.start) + shot.way * cmath.rect(shot.inch * 0.75, index * math.tau / 3)
        fuse = 0.24 + index * 0.13
        if shot.t < fuse:
            at = _curve(shot.start, spot, 0, min(shot.t / 0.22, 1))
            legs = [cmath.rect(0.1 if step % 2 else 0.32, step * math.tau / 12 + shot.t * 9) for step in range(12)]
            wash(shot.surface, [at + leg * shot.inch for leg in legs], _SOOT, 1)
            glow(shot.surface, at, shot.inch * 0.36, _LASER, 0.65 + 0.35 * math.sin(shot.t * 70 + index))
            continue
        age = (shot.t - fuse) / 0.5
        if age < 1:
            ripple(shot.surface, spot, shot.inch * (1.8 if shot.hit else 1) * age**0.5, _DUST, 1 - age)
            _detonate(shot, spot, age, 1.3, shot.seed + index)
            shot.land(spot, age, 0.6, FIRE, shot.seed + index)


_FAMILIES: dict[str, Callable[[Shot], None]] = {
    "anti-tank-missile": partial(rockets, count=1, flight=0.58, size=1.15),
    "autocannon": partial(bullets, count=4, calibre=0.13, length=2.0),
    "ballistic-shield": partial(slash, colour=_STEEL, strokes=1),
    "crawler-mines": _mines,
    "emp-grenade": _pulse,
    "energy-melee-weapon": partial(slash, colour=_BLADE, strokes=2),
    "howitzer": lobbed,
    "laser": partial(ray, colour=_LASER, width=0.13),
    "melee-weapon": partial(slash, colour=_STEEL, strokes=2),
    "rapid-fire-energy-weapon": partial(bullets, count=6, calibre=0.16, length=1.0, colour=_PLASMA),
    "rifle": partial(bullets, count=1, calibre=0.12, length=5.0),
    "rocket-pack": partial(rockets, count=5, flight=0.38, size=0.7),
    "rotary-cannon": partial(bullets, count=13, calibre=0.06, length=1.5),
    "shot-cannon": _spray,
    "sidearm": partial(bullets, count=2, calibre=0.045, length=0.8, size=0.24, spread=0.25),
    "thermal-spear": partial(ray, colour=_HEAT, width=0.24, shimmer=True),
}


def fire(weapon: str, shot: Shot) -> None:
    _FAMILIES.get(weapon, partial(bullets, count=3, calibre=0.09, length=2.0))(shot)
