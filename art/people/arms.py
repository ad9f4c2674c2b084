"""What a person carries. Each is drawn from the right hand, pointing along y."""

from collections.abc import Callable
from itertools import pairwise

from art.sculpt.paints import BLACK, BRASS, CYAN_LIGHT, IRON, OLIVE, RED, RED_LIGHT, SILVER, STEEL, WHITE, Paint
from art.sculpt.pen import Pen

WOOD = Paint((146, 96, 52), 0.3)
_FLINT = Paint((170, 168, 160), 0.3)


def _rifle(pen: Pen) -> None:
    pen.tube((0, 0.3), (0, 0.88), 0.04, STEEL)
    pen.box(0, 0.12, 0.14, 0.8, IRON.darker(0.3))
    pen.up(0.05).tube((0, 0.05), (0, 0.28), 0.04, STEEL)


def _machine_gun(pen: Pen) -> None:
    pen.grille(-0.16, 0.2, 0.26, 0.16, BRASS, 2)
    for side in pen.pair:
        side.tube((0, 0.85), (0.2, 1), 0.025, IRON)
    pen.tube((0, 0.4), (0, 1.1), 0.06, STEEL, 6)
    pen.box(0, 0.1, 0.18, 0.75, IRON.darker(0.3))


def _launcher(pen: Pen) -> None:
    pen.up(0.3).tube((0.1, -0.85), (0.1, 0.6), 0.12, OLIVE)
    pen.up(0.3).egg(0.1, 0.7, 0.14, 0.24, RED)


def _musket(pen: Pen) -> None:
    pen.tube((0, -0.25), (0, 0.8), 0.07, WOOD)
    pen.up(0.05).tube((0, 0.1), (0, 1.05), 0.035, SILVER)
    pen.at(0.03, 1).hull([(0, 0.3), (0.03, 0)], SILVER)


def _laser(pen: Pen) -> None:
    pen.tube((0, 0.3), (0, 0.9), 0.045, SILVER)
    pen.block(0, 0.15, 0.16, 0.7, WHITE)
    pen.up(0.05).dome(0, 0.9, 0.07, RED_LIGHT)


def _blaster(pen: Pen) -> None:
    pen.block(0, 0.25, 0.24, 0.95, IRON)
    pen.up(0.05).tube((0, 0.3), (0, 0.66), 0.08, CYAN_LIGHT, 4)
    pen.box(0, 0.78, 0.2, 0.12, BLACK)


def _sword(pen: Pen) -> None:
    pen.hull([(0, 1.05), (0.075, 0.88), (0.075, 0.1)], SILVER, 0.07)
    pen.box(0, 0.1, 0.32, 0.07, BRASS)


def _spear(pen: Pen) -> None:
    pen.tube((0, -0.7), (0, 1), 0.04, WOOD.lighter(0.2))
    pen.hull([(0, 1.35), (0.1, 1.05), (0.03, 0.92)], SILVER, 0.08)


def _club(pen: Pen) -> None:
    pen.tube((0, -0.1), (0, 0.6), 0.055, WOOD)
    pen.egg(0.04, 0.62, 0.2, 0.13, _FLINT)


def _bow(pen: Pen) -> None:
    limb = [(x / 5, 0.55 - x * x * 0.035) for x in range(-3, 4)]
    for start, end in pairwise(limb):
        pen.tube(start, end, 0.04, WOOD.lighter(0.15))
    for tip in limb[0], limb[-1]:
        pen.tube(tip, (0, -0.05), 0.014, WHITE)
    pen.tube((0, -0.05), (0, 0.8), 0.022, WHITE)


def _shotgun(pen: Pen) -> None:
    pen.box(0, 0.05, 0.15, 0.6, WOOD)
    for x in -0.045, 0.045:
        pen.up(0.04).tube((x, 0.12), (x, 0.78), 0.045, STEEL)


def _pistol(pen: Pen) -> None:
    pen.box(0, 0.17, 0.1, 0.4, STEEL)
    pen.stripe(0, 0.02, 0.1, 0.1, BLACK)


TWO_HANDED: dict[str, Callable[[Pen], None]] = {
    "rifle": _rifle,
    "machine-gun": _machine_gun,
    "launcher": _launcher,
    "musket": _musket,
    "laser": _laser,
    "blaster": _blaster,
    "bow": _bow,
    "shotgun": _shotgun,
}
ONE_HANDED: dict[str, Callable[[Pen], None]] = {"sword": _sword, "spear": _spear, "club": _club, "pistol": _pistol}
