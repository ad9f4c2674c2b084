"""Robots, each on a base of radius 1."""

from collections.abc import Callable

from art.guns import add_gun
from art.livery import Livery
from art.sculpt.paints import BLACK, BRASS, CYAN_LIGHT, HAZARD, IRON, RED_LIGHT, RUBBER, SILVER, STEEL, Paint
from art.sculpt.pen import Pen, regular


def _walker(pen: Pen, livery: Livery) -> None:
    for side in pen.pair:
        for turn in 50, 130:
            leg = side.at(turn=turn)
            leg.hull([(0, 0.98), (0.1, 0.66)], IRON)
            leg.up(0.15).tube((0, 0.2), (0, 0.68), 0.08, STEEL, 4)
            leg.up(0.22).dome(0, 0.66, 0.12, Paint(livery.colour, 0.6))
        add_gun(side.at(0.3, 0.1, scale=1.1, up=0.3), "laser-ir")
    pen.up(0.36).plate(regular(6, 0.48, 30), STEEL, 0.08)
    pen.up(0.46).dome(0, -0.02, 0.3, Paint(livery.colour, 0.7))
    pen.up(0.56).egg(0, 0.24, 0.17, 0.1, BLACK)
    pen.on.dome(0, 0.25, 0.07, RED_LIGHT)


def _worker(pen: Pen, livery: Livery) -> None:
    for side in pen.pair:
        side.grille(0.46, -0.08, 0.26, 1.05, RUBBER.lighter(0.15), 9)
        side.up(0.2).tube((0.36, 0.1), (0.42, 0.68), 0.06, SILVER, 3)
        for x in 0.34, 0.5:
            side.up(0.22).box(x, 0.78, 0.06, 0.26, BRASS)
    pen.up(0.25).block(0, -0.08, 0.78, 0.9, HAZARD.darker(0.12), 0.08)
    pen.on.grille(0, -0.38, 0.44, 0.18, IRON, 3)
    pen.up(0.42).dome(0, 0.08, 0.27, Paint(livery.colour, 0.7))
    for x in -0.1, 0.1:
        pen.on.dome(x, 0.26, 0.06, CYAN_LIGHT)


def _drone(pen: Pen, livery: Livery) -> None:
    pen.spray(0, 0, 0.85, CYAN_LIGHT, 0.8)
    add_gun(pen.at(0, 0.2, scale=1.1, up=0.25), "plasma")
    for turn in 65, 180, 295:
        pod = pen.at(turn=turn, up=0.3)
        pod.tube((0, 0), (0, 0.5), 0.07, STEEL)
        pod.disc(0, 0.54, 0.21, IRON)
        pod.on.ring(0, 0.54, 0.12, 0.06, CYAN_LIGHT)
    pen.up(0.36).dome(0, 0, 0.42, SILVER)
    pen.on.ring(0, 0, 0.25, 0.14, Paint(livery.colour, 0.6))
    pen.on.dome(0, 0.33, 0.08, RED_LIGHT)


ROBOTS: dict[str, Callable[[Pen, Livery], None]] = {"robot": _walker, "work-robot": _worker, "grav-robot": _drone}
