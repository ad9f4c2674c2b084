"""Soot, shell holes and the pall of a dead machine."""

import random

import numpy as np

from art.sculpt.fields import mottle
from art.sculpt.figurine import BASE_TOP
from art.sculpt.paints import BLACK, EMBER, IRON, STEEL, Paint
from art.sculpt.pen import Pen, regular
from art.sculpt.relief import GLOSS, HEIGHT, Field, Relief, coat, saturate
from geometry.plane import Point

_SOOT = Paint((28, 23, 22), 0.03)
_HOLES = ((-0.2, 0.1), (0.5, -0.02), (0.16, -0.24), (-0.5, -0.1), (0.2, 0.16), (-0.14, -0.28))
"""Places that have armour on every build."""


def blacken(relief: Relief, damage: float) -> None:
    burns = saturate((mottle(relief.pixels, 8, 11, 4) + damage * 0.7 - 0.42) * 1.7)
    coat(relief.layers, burns * _figure(relief) * min(0.45 + damage, 0.78), _SOOT)


def scorch(torso: Pen, damage: float) -> None:
    """More damage adds to the marks of less, so that a machine's scars stay where they are."""
    blacken(torso.relief, damage)
    scatter = random.Random(3)
    for index, (x, y) in enumerate(_HOLES[: round(damage * len(_HOLES))]):
        hole = torso.at(x, y, turn=scatter.uniform(0, 360))
        tears = [scatter.uniform(0.55, 1.25) for _ in range(11)]
        edge = [(a * tear, b * tear) for (a, b), tear in zip(regular(11, 0.07), tears, strict=True)]
        hole.spray(0, 0, 0.19, _SOOT, 0.9)
        if index % 2:
            _gash(hole, edge)
        else:
            hole.decal(edge, STEEL)
            hole.on.dome(0, 0, 0.045, BLACK, -0.8)
        for _ in range(3):
            scar = hole.at(turn=scatter.uniform(0, 360))
            scar.mark([(-0.01, 0.08), (0, scatter.uniform(0.13, 0.22)), (0.01, 0.08)], STEEL)


def _gash(pen: Pen, edge: list[Point]) -> None:
    """A plate torn away, with a fire behind the ribs."""
    for size, paint in ((1, STEEL), (0.82, BLACK)):
        pen.decal([(x * size * 1.4, y * size * 2.2) for x, y in edge], paint)
    pen.spray(0, 0, 0.12, EMBER, 1.3)
    for y in (-0.05, 0.01, 0.07):
        pen.on.tube((-0.065, y), (0.065, y), 0.012, IRON)


def deaden(relief: Relief) -> None:
    """The base keeps its colours, so that the side and the arcs can still be read."""
    colour = relief.layers[:GLOSS]
    colour += ((colour * 0.45 + colour.mean(axis=0) * 0.55) * 0.72 + 0.06 - colour) * _figure(relief)


def _figure(relief: Relief) -> Field:
    return saturate((relief.layers[HEIGHT] - np.float32(BASE_TOP * 1.25)) * 40)
