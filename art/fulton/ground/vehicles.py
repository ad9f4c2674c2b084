"""Vehicles, each about 2 long."""

from collections.abc import Callable

from art.fulton.space.hulls import HULLS
from art.guns import add_emblem, add_gun
from art.livery import Livery
from art.people.troopers import add_trooper
from art.sculpt.paints import (
    BLACK,
    CYAN_LIGHT,
    EMBER,
    GLASS,
    IRON,
    OLIVE,
    RED,
    RUBBER,
    SILVER,
    STEEL,
    WHITE,
    WHITE_HEAT,
    Paint,
)
from art.sculpt.pen import Pen

_SAND, _DRAB, _GREY = Paint((186, 166, 120), 0.25), OLIVE.darker(0.12), Paint((160, 168, 176), 0.5)
_CANVAS, _TYRE = Paint((142, 138, 98), 0), RUBBER.lighter(0.08)
_SCREEN = GLASS.darker(0.45)


def _wheels(pen: Pen, x: float, axles: tuple[float, ...], length: float) -> None:
    for side in pen.pair:
        for y in axles:
            side.grille(x, y, 0.18, length, _TYRE, 6)


def _camouflage(pen: Pen, paint: Paint) -> None:
    for x, y, turn in (-0.14, 0.5, 20), (0.14, 0.05, -30), (-0.14, -0.3, 35), (0.12, -0.62, -15):
        pen.at(x, y, turn=turn).decal(
            [(-0.2, 0), (-0.06, 0.09), (0.05, 0.04), (0.2, 0.07), (0.14, -0.06), (0, -0.04), (-0.1, -0.1)], paint
        )


def _hatch(pen: Pen, x: float, y: float, radius: float, paint: Paint) -> None:
    pen.on.disc(x, y, radius, paint.darker(0.45), 0.01)
    pen.on.disc(x, y, radius * 0.8, paint, 0.02)
    pen.on.box(x, y, radius, radius * 0.25, IRON, 0.005)


def _lamps(pen: Pen, x: float, y: float) -> None:
    for side in pen.pair:
        side.on.dome(x, y, 0.035, WHITE_HEAT)


def _car(pen: Pen, livery: Livery) -> None:
    _wheels(pen, 0.4, (-0.55, 0.55), 0.38)
    pen.up(0.08).hull([(0.3, 0.92), (0.42, 0.7), (0.42, -0.8), (0.34, -0.9)], Paint(livery.colour, 0.8), 0.08, 0.1)
    pen.on.grille(0, 0.7, 0.3, 0.16, IRON, 4)
    pen.up(0.18).hull([(0.28, 0.44), (0.36, 0.3), (0.35, -0.62), (0.28, -0.72)], _SCREEN, 0.1)
    pen.up(0.3).block(0, -0.2, 0.58, 0.76, Paint(livery.colour, 0.8))
    add_emblem(pen, livery, 0, -0.2, 0.2)
    _lamps(pen, 0.26, 0.84)


def _truck(pen: Pen, livery: Livery) -> None:
    _wheels(pen, 0.33, (-0.7, -0.38, 0.62), 0.28)
    pen.up(0.08).block(0, 0.74, 0.54, 0.42, _DRAB, 0.05)
    pen.on.grille(0, 0.78, 0.26, 0.18, IRON, 4)
    pen.up(0.14).box(0, 0.54, 0.6, 0.14, _SCREEN)
    pen.up(0.24).block(0, 0.38, 0.68, 0.3, Paint(livery.colour, 0.5))
    pen.up(0.22).box(0, -0.38, 0.74, 1.14, _CANVAS, 0.12)
    for y in -0.82, -0.6, -0.38, -0.16, 0.06:
        pen.on.tube((-0.36, y), (0.36, y), 0.014, _CANVAS.darker(0.2))
    add_emblem(pen, livery, 0, 0.38, 0.12)
    _lamps(pen, 0.2, 0.89)


def _carrier(pen: Pen, livery: Livery) -> None:
    _wheels(pen, 0.42, (-0.66, -0.3, 0.16, 0.52), 0.3)
    pen.up(0.1).hull([(0.24, 0.94), (0.42, 0.66), (0.42, -0.8), (0.32, -0.92)], _SAND, 0.13, 0.05)
    _camouflage(pen, _SAND.mixed((110, 78, 50), 0.6))
    for side in pen.pair:
        side.on.box(0.14, -0.58, 0.23, 0.42, _SAND.darker(0.08))
        side.stripe(0.1, 0.72, 0.15, 0.05, _SCREEN)
        side.on.box(0.35, -0.2, 0.07, 0.5, Paint(livery.colour))
    _hatch(pen, -0.16, 0.52, 0.08, _SAND)
    add_gun(pen.at(0, 0.16, scale=0.95, up=0.3), "slugs")
    pen.up(0.34).block(0, 0.08, 0.46, 0.48, Paint(livery.colour, 0.4), 0.07)
    add_emblem(pen, livery, 0, 0.08, 0.14)
    _lamps(pen, 0.22, 0.84)


def _tank(pen: Pen, livery: Livery) -> None:
    for side in pen.pair:
        side.grille(0.42, -0.08, 0.24, 1.66, _TYRE.lighter(0.12), 24)
        for y in -0.56, -0.24, 0.08, 0.4:
            side.up(0.08).box(0.45, y, 0.2, 0.3, _DRAB.darker(0.1))
    pen.up(0.1).hull([(0.3, 0.72), (0.38, 0.5), (0.38, -0.86)], _DRAB, 0.08, 0.03)
    _camouflage(pen, _DRAB.darker(0.4))
    for side in pen.pair:
        side.on.grille(0.16, -0.68, 0.24, 0.22, IRON, 5)
    add_gun(pen.at(0, 0.08, scale=1.3, up=0.26), "cannon")
    _turret(pen.up(0.3), livery)
    _lamps(pen, 0.26, 0.64)


def _turret(pen: Pen, livery: Livery) -> None:
    colour = Paint(livery.colour, 0.4)
    pen.grille(0, -0.46, 0.44, 0.12, _CANVAS, 2)
    pen.hull([(0.14, 0.32), (0.34, 0.1), (0.32, -0.28), (0.22, -0.42)], colour, 0.07, 0.08)
    _hatch(pen, 0.14, -0.24, 0.08, colour)
    _hatch(pen, -0.14, -0.24, 0.065, colour)
    add_emblem(pen, livery, 0, 0.03, 0.15)


def _grav_tank(pen: Pen, livery: Livery) -> None:
    for side in pen.pair:
        for y in -0.56, -0.1:
            side.egg(0.52, y, 0.1, 0.2, CYAN_LIGHT, 0.2)
    pen.up(0.1).hull([(0.16, 0.92), (0.54, 0.2), (0.54, -0.7), (0.36, -0.88)], _GREY, 0.14, 0.1)
    for side in pen.pair:
        side.mark([(0.13, 0.8), (0.44, 0.22), (0.36, 0.22), (0.09, 0.72)], Paint(livery.colour))
        side.on.grille(0.2, -0.68, 0.22, 0.14, IRON, 3)
        side.seam((0.1, 0.4), (0.42, 0.4))
    add_gun(pen.at(0, 0.16, scale=1.1, up=0.3), "fusion")
    _turret(pen.up(0.34), livery)


def _raft(pen: Pen, livery: Livery) -> None:
    """Open, with its driver."""
    for side in pen.pair:
        for y in -0.55, 0.35:
            side.disc(0.45, y, 0.17, IRON)
            side.on.ring(0.45, y, 0.11, 0.05, CYAN_LIGHT)
    pen.up(0.08).hull([(0.2, 0.94), (0.44, 0.56), (0.44, -0.74), (0.32, -0.9)], Paint(livery.colour, 0.8), 0.09, 0.05)
    pen.up(0.1).block(0, -0.12, 0.68, 0.92, RUBBER)
    for side in pen.pair:
        for y in -0.36, 0.04:
            side.up(0.12).block(0.16, y, 0.24, 0.26, _SAND)
            side.up(0.18).box(0.16, y - 0.13, 0.24, 0.07, _SAND.darker(0.2))
    add_trooper(pen.at(-0.16, 0.03, scale=0.26, up=0.1), livery, "cloth", "")
    pen.up(0.22).hull([(0.2, 0.48), (0.35, 0.3)], GLASS)
    pen.on.grille(0, -0.73, 0.44, 0.13, IRON, 3)
    add_emblem(pen, livery, 0, 0.68, 0.13)


def _aircraft(pen: Pen, livery: Livery) -> None:
    for side in pen.pair:
        for x in 0.4, 0.56:
            side.tube((x, -0.3), (x, 0.12), 0.025, WHITE)
            side.egg(x, 0.12, 0.025, 0.06, RED)
        side.up(0.06).plate([(0.08, 0.34), (0.82, -0.3), (0.82, -0.46), (0.08, -0.4)], _GREY, 0.03, 0.1)
        side.mark([(0.66, -0.18), (0.8, -0.3), (0.8, -0.44), (0.66, -0.43)], Paint(livery.colour))
        side.seam((0.2, -0.32), (0.64, -0.36))
        add_emblem(side, livery, 0.4, -0.18, 0.11)
        side.up(0.06).plate([(0.08, -0.56), (0.42, -0.84), (0.42, -0.93), (0.08, -0.86)], Paint(livery.colour), 0.02)
        side.egg(0.09, -0.9, 0.05, 0.1, EMBER)
        side.up(0.1).tube((0.09, -0.88), (0.09, 0.16), 0.08, STEEL)
    pen.up(0.14).egg(0, 0.14, 0.12, 0.86, _GREY)
    pen.up(0.22).egg(0, 0.5, 0.065, 0.2, GLASS)
    pen.up(0.24).egg(0, -0.62, 0.02, 0.26, Paint(livery.colour))


def _howitzer(pen: Pen, livery: Livery) -> None:
    _wheels(pen, 0.42, (0.0,), 0.42)
    for side in pen.pair:
        side.tube((0.08, 0), (0.42, -0.82), 0.05, _DRAB)
        side.at(0.43, -0.84, turn=-22).box(0, 0, 0.24, 0.07, IRON)
        side.up(0.16).plate([(0.08, 0.3), (0.46, 0.2), (0.46, 0.1), (0.08, 0.18)], Paint(livery.colour))
        side.up(0.18).tube((0.1, -0.1), (0.1, 0.4), 0.035, SILVER)
    pen.up(0.08).tube((-0.36, 0), (0.36, 0), 0.05, BLACK)
    add_gun(pen.at(0, -0.14, scale=1.5, up=0.2), "cannon")
    add_emblem(pen, livery, 0, 0.06, 0.11)


def _grav_carrier(pen: Pen, livery: Livery) -> None:
    for side in pen.pair:
        for y in -0.6, -0.15, 0.3:
            side.egg(0.46, y, 0.09, 0.18, CYAN_LIGHT, 0.2)
    pen.up(0.1).hull([(0.22, 0.94), (0.47, 0.54), (0.47, -0.78), (0.36, -0.92)], _GREY, 0.14, 0.05)
    for side in pen.pair:
        side.on.box(0.15, -0.48, 0.26, 0.54, _GREY.darker(0.12))
        side.stripe(0.4, -0.12, 0.07, 1.2, Paint(livery.colour))
        side.mark([(0.02, 0.8), (0.18, 0.8), (0.3, 0.6), (0.02, 0.6)], _SCREEN)
    add_gun(pen.at(0, 0.2, scale=0.8, up=0.3), "laser-ir")
    pen.up(0.34).dome(0, 0.14, 0.23, Paint(livery.colour, 0.5), 0.5)
    add_emblem(pen, livery, 0, 0.14, 0.14)


def _speeder(pen: Pen, livery: Livery) -> None:
    colour = Paint(livery.colour, 0.9)
    for side in pen.pair:
        side.plate([(0.1, 0.1), (0.46, -0.4), (0.46, -0.72), (0.1, -0.66)], WHITE)
        side.egg(0.44, -0.86, 0.06, 0.1, CYAN_LIGHT)
        side.up(0.06).egg(0.44, -0.44, 0.1, 0.42, colour)
    pen.up(0.1).egg(0, 0.06, 0.28, 0.9, colour, 0.6)
    pen.stripe(0, 0.7, 0.08, 0.42, WHITE)
    pen.up(0.22).egg(0, 0.16, 0.18, 0.34, GLASS)
    add_emblem(pen, livery, 0, -0.44, 0.14)


def _transport(pen: Pen, livery: Livery) -> None:
    for side in pen.pair:
        for x, y in (0.36, 0.2), (0.62, 0.06):
            side.tube((x, y - 0.24), (x, y + 0.06), 0.055, STEEL)
        side.up(0.08).plate([(0.1, 0.28), (0.96, -0.16), (0.96, -0.28), (0.1, -0.12)], _GREY, 0.03, 0.1)
        side.mark([(0.8, -0.09), (0.95, -0.17), (0.95, -0.27), (0.8, -0.24)], Paint(livery.colour))
        side.up(0.08).plate([(0.04, -0.64), (0.38, -0.86), (0.38, -0.95), (0.04, -0.88)], Paint(livery.colour), 0.02)
    pen.up(0.14).egg(0, 0, 0.16, 0.98, WHITE)
    pen.on.egg(0, 0.78, 0.07, 0.05, GLASS, 0.3)
    pen.on.disc(0, 0.1, 0.13, Paint(livery.colour), 0.005)
    add_emblem(pen, livery, 0, 0.1, 0.09)


def _helicopter(pen: Pen, livery: Livery) -> None:
    for side in pen.pair:
        side.tube((0.26, -0.1), (0.26, 0.56), 0.02, STEEL)
    pen.up(0.08).box(0, -0.78, 0.4, 0.1, Paint(livery.colour))
    pen.up(0.1).tube((0, -0.98), (0, 0), 0.05, _DRAB)
    pen.up(0.1).egg(0, 0.56, 0.17, 0.24, GLASS)
    pen.up(0.14).egg(0, 0.16, 0.22, 0.46, Paint(livery.colour, 0.5))
    add_emblem(pen, livery, 0, -0.08, 0.1)
    for turn in range(45, 360, 90):
        pen.at(0, 0.2, turn=turn, up=0.42).box(0, 0.44, 0.06, 0.84, IRON, 0.01)
    pen.up(0.44).dome(0, 0.2, 0.07, SILVER)


def _boat(pen: Pen, livery: Livery) -> None:
    sides = [(0, 1), (0.2, 0.72), (0.32, 0.3), (0.34, -0.4), (0.28, -0.92)]
    pen.hull(sides, Paint(livery.colour, 0.7), 0.03, 0)
    pen.at(scale=0.88, up=0.04).hull(sides, _SAND, 0.01, 0)
    for x in -0.18, -0.09, 0, 0.09, 0.18:
        pen.seam((x, -0.78), (x, 0.5))
    pen.up(0.1).block(0, 0, 0.44, 0.5, _SCREEN)
    pen.up(0.2).block(0, -0.1, 0.42, 0.52, Paint(livery.colour, 0.5))
    add_gun(pen.at(0, 0.42, scale=0.55, up=0.1), "slugs")
    pen.up(0.06).grille(0, -0.62, 0.3, 0.2, IRON, 4)
    add_emblem(pen, livery, 0, -0.1, 0.14)


VEHICLES: dict[str, Callable[[Pen, Livery], None]] = {
    "car": _car,
    "truck": _truck,
    "atv": _carrier,
    "tracked": _tank,
    "air-raft": _raft,
    "grav": _grav_tank,
    "g-carrier": _grav_carrier,
    "speeder": _speeder,
    "interceptor": _aircraft,
    "cargo-jet": _transport,
    "helicopter": _helicopter,
    "small-watercraft": _boat,
    "large-watercraft": _boat,
    "artillery": _howitzer,
    "spacecraft": HULLS["launch"].sculpt,
    "starship": HULLS["scout"].sculpt,
}
