"""Weapons, each about 0.7 long from its mount, and coloured as its shot is."""

from art.fonts import Colour
from art.livery import Livery, emblem_outline
from art.sculpt.paints import BLACK, BRASS, COPPER, EMBER, IRON, RED, SILVER, STEEL, WHITE, Paint
from art.sculpt.pen import Pen

RAYS: dict[str, Colour] = {
    "laser-uv": (176, 96, 255),
    "laser-ir": (255, 44, 56),
    "laser-vl": (70, 250, 110),
    "maser": (255, 176, 50),
    "blaster": (80, 200, 255),
    "plasma": (255, 84, 200),
    "fusion": (255, 226, 110),
    "black-ray": (130, 70, 200),
    "stun": (150, 226, 255),
    "sonic": (206, 236, 226),
    "gravity": (170, 170, 255),
}
LAUNCHERS = "missile", "grenade"


def add_gun(pen: Pen, family: str) -> None:
    light = Paint(RAYS.get(family, EMBER.colour), 0, 1)
    if family.startswith("laser"):
        pen.tube((0, 0.2), (0, 0.68), 0.04, SILVER)
        pen.block(0, 0.18, 0.17, 0.42, IRON)
        pen.stripe(0, 0.2, 0.05, 0.28, light)
        pen.up(0.02).dome(0, 0.68, 0.055, light)
    elif family in ("maser", "stun", "sonic", "gravity"):
        pen.tube((0, 0), (0, 0.46), 0.075, COPPER, 6)
        pen.hull([(0.16, 0.62), (0.06, 0.4)], SILVER)
        pen.up(0.04).egg(0, 0.62, 0.14, 0.045, light)
    elif family in RAYS:
        pen.block(0, 0.28, 0.22, 0.62, BLACK if family == "black-ray" else IRON)
        pen.up(0.04).tube((0, 0.14), (0, 0.48), 0.07, light, 5)
        for side in pen.pair:
            side.box(0.06, 0.64, 0.06, 0.16, STEEL)
    elif family == "flame":
        pen.tube((0.1, 0), (0.1, 0.3), 0.07, RED)
        pen.tube((-0.02, 0), (-0.02, 0.6), 0.06, BRASS, 5)
        pen.egg(-0.02, 0.65, 0.05, 0.09, light)
    elif family == "melee":
        pen.hull([(0, 0.8), (0.075, 0.64), (0.075, 0.2)], SILVER, 0.07)
        pen.stripe(0, 0.45, 0.025, 0.46, Paint(RAYS["stun"], 0, 1))
        pen.box(0, 0.2, 0.26, 0.06, BRASS)
    elif family == "missile":
        for x in -0.1, 0, 0.1:
            pen.egg(x, 0.36, 0.045, 0.1, RED)
        pen.up(0.03).block(0, 0.14, 0.36, 0.42, WHITE)
        pen.on.grille(0, 0.08, 0.24, 0.18, IRON, 3)
    elif family == "grenade":
        pen.tube((0, 0.1), (0, 0.46), 0.075, IRON)
        pen.up(0.02).tube((-0.14, 0.08), (0.14, 0.08), 0.13, BRASS, 4)
    elif family == "cannon":
        pen.tube((0, 0.1), (0, 0.72), 0.055, STEEL)
        pen.block(0, 0.14, 0.2, 0.36, IRON)
        pen.up(0.02).grille(0, 0.7, 0.15, 0.12, IRON, 2)
    else:
        for x in -0.04, 0.04:
            pen.tube((x, 0.2), (x, 0.62), 0.032, STEEL)
        pen.grille(0.12, 0.14, 0.12, 0.18, BRASS, 4)
        pen.block(0, 0.16, 0.18, 0.38, IRON)


def add_emblem(pen: Pen, livery: Livery, x: float, y: float, size: float) -> None:
    pen.at(x, y, scale=size).decal(emblem_outline(livery), Paint(livery.trim, 0.3, 0.25))
