"""Robots, tanks, the emplacement and the R.T.O."""

from collections.abc import Callable

import numpy as np

from art.guns import add_emblem, add_gun
from art.knights.spec import Figure
from art.sculpt.figurine import BASE_TOP
from art.sculpt.paints import (
    BLACK,
    BRASS,
    CYAN_LIGHT,
    HAZARD,
    IRON,
    OLIVE,
    RED_LIGHT,
    RUBBER,
    SILVER,
    STEEL,
    WHITE,
    Paint,
)
from art.sculpt.pen import Pen, regular
from art.sculpt.relief import HEIGHT, coat, saturate

_CONCRETE = Paint((170, 166, 154), 0.05)
_SANDBAG = Paint((186, 162, 112), 0.0)
_SHEENS = (255, 120, 220), (90, 230, 255), (255, 236, 120)


def _colour(figure: Figure) -> Paint:
    return Paint(figure.livery.colour, 0.5)


def _turret(pen: Pen, paint: Paint, family: str) -> None:
    pen.disc(0, 0, 0.3, BLACK)
    add_gun(pen.at(0, 0.05, up=0.05), family)
    pen.up(0.08).dome(0, 0, 0.25, paint)


def _pod(pen: Pen, x: float, y: float, radius: float) -> None:
    """An antigravity pod, with its light on the ground."""
    pen.spray(x, y, radius * 1.9, CYAN_LIGHT, 0.8)
    pen.up(0.15).disc(x, y, radius, IRON, 0.04)
    pen.up(0.2).ring(x, y, radius * 0.62, radius * 0.28, CYAN_LIGHT)


def _warbot(pen: Pen, figure: Figure) -> None:
    """A turtle's shell, with a turret on top and tentacles beneath."""
    for side in pen.pair:
        _pod(side, 0.48, -0.48, 0.19)
        for start, end in ((0.35, 0.3), (0.62, 0.5)), ((0.62, 0.5), (0.5, 0.78)):
            side.up(0.15).tube(start, end, 0.05, SILVER, 6)
        side.up(0.17).dome(0.5, 0.78, 0.07, BRASS)
    pen.up(0.25).at(scale=0.66).plate(regular(8, 1, 22.5), STEEL, 0.1, 0.1)
    for step in range(8):
        scute = pen.at(turn=step * 45, up=0.33)
        scute.hull([(0.2, 0.55), (0.11, 0.3)], _colour(figure) if step else IRON, 0.03)
    pen.stripe(0, 0.48, 0.26, 0.06, RED_LIGHT)
    for x in -0.13, 0.13:
        add_gun(pen.at(x, 0.12, up=0.45), "blaster")
    pen.up(0.5).dome(0, 0, 0.3, _colour(figure), 0.6)
    add_emblem(pen, figure.livery, 0, 0, 0.19)


def _devastator(pen: Pen, figure: Figure) -> None:
    """An oval, knobbly with turrets."""
    for side in pen.pair:
        for y in -0.42, 0.36:
            _pod(side, 0.52, y, 0.17)
        add_gun(side.at(0.2, 0.42, up=0.25), "cannon")
    pen.up(0.25).egg(0, 0, 0.6, 0.8, STEEL, 0.35)
    pen.up(0.36).egg(0, 0, 0.42, 0.64, _colour(figure), 0.5)
    for side in pen.pair:
        for x, y, turn in (0.34, 0.5, 30), (0.52, 0.12, 70), (0.5, -0.24, 110), (0.3, -0.58, 150):
            _turret(side.at(x, y, turn=turn, scale=0.48, up=0.42), SILVER, "laser-ir" if y > 0 else "slugs")
        for x, y in (0.28, 0.25), (0.3, -0.12), (0.14, -0.44):
            side.on.dome(x, y, 0.05, BRASS)
    pen.up(0.52).disc(0, 0.4, 0.13, IRON)
    pen.up(0.55).dome(0, 0.4, 0.085, RED_LIGHT)
    add_emblem(pen, figure.livery, 0, -0.06, 0.23)


def _battlebot(pen: Pen, figure: Figure) -> None:
    """A smooth, iridescent diamond with rounded corners."""
    pen.spray(0, 0, 1, CYAN_LIGHT, 1.2)
    relief = pen.relief
    out = ((np.abs(relief.x) / 0.8) ** 1.25 + (np.abs(relief.y) / 1.0) ** 1.25) ** 0.8
    body = relief.cover((1 - out) * 0.6)
    coat(relief.layers, body, Paint((176, 190, 226), 1.0, 0.6))
    for step, sheen in enumerate(_SHEENS):
        band = saturate(np.sin(out * 9 + relief.x * 4 + relief.y * 2 + step * 2.1))
        coat(relief.layers, body * band * 0.7, Paint(sheen, 1.0, 0.6))
    coat(relief.layers, relief.cover((0.45 - out) * 0.6), _colour(figure)._replace(gloss=1.0))
    relief.layers[HEIGHT] += body * (BASE_TOP * 3 + saturate(1 - out**1.5) * 0.5 - relief.layers[HEIGHT])
    add_emblem(pen, figure.livery, 0, 0, 0.22)


def _death_machine(pen: Pen, figure: Figure) -> None:
    """A black fortress that overhangs its base."""
    dark = IRON.darker(0.2)
    for side in pen.pair:
        for x, y in (0.68, -0.5), (0.72, 0.2):
            _pod(side, x, y, 0.19)
        side.up(0.22).plate([(0.3, 0.5), (0.56, 0.98), (0.72, 0.3), (0.5, 0)], SILVER, 0.05)
        add_gun(side.at(0.17, 0.4, up=0.3), "black-ray")
    pen.up(0.3).hull([(0.3, 0.66), (0.68, 0.2), (0.68, -0.45), (0.36, -0.86)], dark, 0.07, 0.1)
    for side in pen.pair:
        side.up(0.4).plate([(0.3, 0.55), (0.6, 0.17), (0.6, -0.42), (0.34, -0.74)], _colour(figure), 0.04)
        for y, turn in (0.16, 25), (-0.16, 70), (-0.48, 125):
            _turret(side.at(0.48, y, turn=turn, scale=0.52, up=0.48), STEEL, "plasma" if y > 0 else "laser-ir")
        add_gun(side.at(0.15, -0.76, scale=0.7, up=0.46), "missile")
        side.up(0.4).dome(0.14, 0.52, 0.07, RED_LIGHT)
    pen.at(0, -0.02, up=0.5).plate(regular(6, 0.4), STEEL, 0.05)
    pen.at(0, -0.02, up=0.58).plate(regular(6, 0.32), _colour(figure), 0.04)
    add_emblem(pen, figure.livery, 0, -0.02, 0.21)


def _emplacement(pen: Pen, figure: Figure) -> None:
    for step in range(15):
        pen.at(turn=step * 24).egg(0, 0.75, 0.17, 0.1, _SANDBAG.darker(step % 3 * 0.07))
    pen.up(0.08).plate(regular(8, 0.68, 22.5), _CONCRETE, 0.12, 0.05)
    for step in range(16):
        pen.at(turn=step * 22.5).stripe(0, 0.47, 0.19, 0.07, HAZARD if step % 2 else BLACK)
    guns = figure.weapons[:2] or ("cannon", "cannon")
    for index, family in enumerate(guns):
        add_gun(pen.at((index - (len(guns) - 1) / 2) * 0.3, 0.14, scale=1.2, up=0.26), family)
    pen.up(0.32).hull([(0.24, 0.3), (0.38, 0.05), (0.34, -0.26), (0.18, -0.38)], _colour(figure), 0.08)
    add_emblem(pen, figure.livery, 0, -0.03, 0.21)


def _tracks(pen: Pen, x: float, y: float, width: float, length: float) -> None:
    for side in pen.pair:
        side.up(0.06).grille(x, y, width, length, RUBBER.lighter(0.22), round(length * 11))


def _heavy_tank(pen: Pen, figure: Figure) -> None:
    _tracks(pen, 0.48, -0.04, 0.28, 1.5)
    pen.up(0.14).hull([(0.3, 0.72), (0.54, 0.42), (0.54, -0.58), (0.4, -0.76)], OLIVE, 0.12, 0.1)
    for side in pen.pair:
        side.on.grille(0.18, -0.6, 0.24, 0.17, IRON, 4)
        side.on.dome(0.27, 0.6, 0.04, WHITE)
        for y in -0.4, -0.12, 0.16:
            side.up(0.2).box(0.54, y, 0.14, 0.25, _colour(figure))
    add_gun(pen.at(0, 0.1, scale=1.3, up=0.36), "cannon")
    pen.up(0.4).hull([(0.15, 0.36), (0.37, 0.05), (0.34, -0.32), (0.2, -0.44)], _colour(figure), 0.1)
    add_gun(pen.at(-0.36, -0.3, scale=0.66, up=0.54), "missile")
    pen.on.disc(0.2, -0.24, 0.08, STEEL)
    add_emblem(pen, figure.livery, 0, 0.02, 0.18)


def _light_tank(pen: Pen, figure: Figure) -> None:
    for y in -0.4, 0.34:
        _tracks(pen, 0.42, y, 0.22, 0.52)
    pen.up(0.14).hull([(0.12, 0.76), (0.42, 0.26), (0.42, -0.46), (0.26, -0.68)], _SANDBAG.darker(0.1), 0.1, 0.15)
    for side in pen.pair:
        side.mark([(0.12, 0.66), (0.36, 0.26), (0.28, 0.26), (0.08, 0.6)], _colour(figure))
        side.stripe(0.35, -0.2, 0.03, 0.4, CYAN_LIGHT)
    pen.on.grille(0, -0.54, 0.36, 0.14, IRON, 3)
    add_gun(pen.at(0, 0.05, scale=1.1, up=0.34), "cannon")
    pen.up(0.38).dome(0, -0.08, 0.29, _colour(figure), 0.55)
    add_gun(pen.at(0.3, -0.24, scale=0.5, up=0.48), "missile")
    add_emblem(pen, figure.livery, 0, -0.07, 0.17)


def add_carriage(pen: Pen, figure: Figure) -> None:
    """The R.T.O.: a cradle on tracks, about (0, 0.25), with its gun in tow."""
    pen.tube((0, -0.2), (0, -0.6), 0.04, SILVER)
    for side in pen.pair:
        side.up(0.03).grille(0.3, -0.62, 0.14, 0.32, RUBBER.lighter(0.2), 4)
    pen.up(0.08).block(0, -0.64, 0.5, 0.32, _colour(figure))
    add_gun(pen.at(-0.1, -0.66, turn=62, up=0.2), "fusion")
    _tracks(pen, 0.47, 0.2, 0.27, 1.1)
    pen.up(0.12).hull([(0.22, 0.8), (0.4, 0.6), (0.4, -0.2), (0.28, -0.32)], STEEL, 0.05, 0.05)
    for side in pen.pair:
        side.up(0.17).block(0.48, 0.2, 0.22, 0.62, _colour(figure))
        side.on.dome(0.2, 0.7, 0.045, CYAN_LIGHT)
    for step in range(-2, 3):
        pen.stripe(step * 0.11, -0.22, 0.11, 0.08, BLACK if step % 2 else HAZARD)
    pen.up(0.16).disc(0, 0.22, 0.27, BLACK)
    pen.up(0.18).ring(0, 0.22, 0.28, 0.07, BRASS)
    for x in -0.1, 0.1:
        pen.up(0.18).grille(x, 0.22, 0.14, 0.3, IRON, 4)
    add_emblem(pen, figure.livery, 0, 0.64, 0.11)


MACHINES: dict[str, Callable[[Pen, Figure], None]] = {
    "warbot": _warbot,
    "devastator": _devastator,
    "battlebot": _battlebot,
    "death-machine": _death_machine,
    "emplacement": _emplacement,
    "rto": add_carriage,
    "heavy-tank": _heavy_tank,
    "light-tank": _light_tank,
}
