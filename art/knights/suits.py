"""The eleven suits of armour. Each has its own bulk, plating, shoulders, helmet and back."""

from collections.abc import Callable
from typing import NamedTuple

from art.guns import LAUNCHERS, add_emblem, add_gun
from art.knights.spec import Figure
from art.people import Outfit, add_person
from art.sculpt.paints import (
    BLACK,
    BRASS,
    COPPER,
    CYAN_LIGHT,
    EMBER,
    GLASS,
    GREEN_LIGHT,
    HAZARD,
    IRON,
    OLIVE,
    RED_LIGHT,
    RUBBER,
    SILVER,
    STEEL,
    VIOLET_LIGHT,
    WHITE,
    Paint,
)
from art.sculpt.pen import Pen

Part = Callable[[Pen, Paint, Paint], None]
"""Drawn in the side's colour and the suit's own plating."""


def _round_shoulder(pen: Pen, colour: Paint, plating: Paint) -> None:
    pen.egg(0.02, 0, 0.25, 0.29, plating, 0.4)
    pen.up(0.05).egg(0, 0, 0.215, 0.25, colour)


def _lamed_shoulder(pen: Pen, colour: Paint, plating: Paint) -> None:
    for step, paint in enumerate((plating, colour.darker(0.2), colour)):
        pen.up(step * 0.05).egg(0.12 - step * 0.075, 0, 0.17 + step * 0.015, 0.2 + step * 0.035, paint, 0.6)


def _swept_shoulder(pen: Pen, colour: Paint, plating: Paint) -> None:
    pen.plate([(-0.1, 0.2), (0.2, 0.12), (0.36, -0.48), (-0.1, -0.15)], plating, 0.04)
    pen.up(0.05).plate([(-0.2, 0.2), (0.02, 0.32), (0.2, 0.08), (0.22, -0.3), (-0.2, -0.18)], colour, 0.06, 0.4)


def _square_shoulder(pen: Pen, colour: Paint, plating: Paint) -> None:
    pen.block(0.04, 0, 0.52, 0.6, plating, 0.04)
    pen.up(0.06).block(0.02, 0, 0.41, 0.49, colour, 0.06)
    for y in -0.16, 0, 0.16:
        pen.on.dome(0.262, y, 0.022, SILVER)


def _cell(pen: Pen, x: float, y: float) -> None:
    """A power coupling."""
    pen.disc(x, y, 0.095, IRON, 0.03)
    pen.up(0.03).dome(x, y, 0.06, CYAN_LIGHT)


def _jet(pen: Pen, x: float, y: float, girth: float, paint: Paint) -> None:
    pen.egg(x, y - 0.24, girth * 0.65, 0.13, EMBER)
    pen.up(0.02).tube((x, y - 0.24), (x, y), girth * 0.85, IRON, 4)
    pen.up(0.04).egg(x, y + 0.04, girth, 0.2, paint)


def _satchel(pen: Pen, colour: Paint, plating: Paint) -> None:
    pen.block(0, -0.33, 0.42, 0.26, plating.darker(0.2))
    _cell(pen.up(0.06), 0, -0.35)


def _hoses(pen: Pen, colour: Paint, plating: Paint) -> None:
    for side in pen.pair:
        side.tube((0.15, -0.48), (0.42, -0.2), 0.05, COPPER, 6)
    pen.up(0.03).egg(0, -0.38, 0.28, 0.22, colour)
    _cell(pen.up(0.2), 0, -0.4)


def _jets(pen: Pen, colour: Paint, plating: Paint) -> None:
    for side in pen.pair:
        _jet(side, 0.24, -0.42, 0.14, plating)
    pen.up(0.08).block(0, -0.36, 0.26, 0.32, colour)
    _cell(pen.up(0.15), 0, -0.38)


def _gyro(pen: Pen, colour: Paint, plating: Paint) -> None:
    for side in pen.pair:
        _jet(side.at(0.3, -0.36, turn=-32), 0, 0, 0.11, colour)
    pen.up(0.08).disc(0, -0.42, 0.27, plating, 0.05)
    pen.up(0.14).ring(0, -0.42, 0.18, 0.06, VIOLET_LIGHT)
    pen.up(0.14).dome(0, -0.42, 0.11, SILVER)


def _aerials(pen: Pen, colour: Paint, plating: Paint) -> None:
    for side in pen.pair:
        side.tube((0.15, -0.3), (0.42, -0.8), 0.016, SILVER)
        side.dome(0.42, -0.8, 0.035, GREEN_LIGHT)
    _jet(pen, 0, -0.46, 0.11, plating)
    pen.up(0.1).hull([(0.24, -0.15), (0.2, -0.38), (0, -0.54)], colour, 0.05)


def _spare_arms(pen: Pen, colour: Paint, plating: Paint) -> None:
    for side in pen.pair:
        side.tube((0.25, -0.42), (0.6, -0.52), 0.055, STEEL, 4)
        side.tube((0.6, -0.52), (0.8, -0.28), 0.045, SILVER)
        side.up(0.03).dome(0.6, -0.52, 0.085, BRASS)
    pen.up(0.04).block(0, -0.42, 0.62, 0.4, plating)
    for x in -0.14, 0.14:
        _cell(pen.up(0.12), x, -0.46)


def _banks(pen: Pen, colour: Paint, plating: Paint) -> None:
    for step in -2, 2, -1, 1, 0:
        bank = pen.at(0, 0.1, turn=step * 19, up=0.1 - abs(step) * 0.04)
        bank.block(0, -0.6, 0.22, 0.48, plating if step % 2 else colour)
        bank.on.grille(0, -0.7, 0.13, 0.16, HAZARD if step % 2 else IRON, 3)


def _wings(pen: Pen, colour: Paint, plating: Paint) -> None:
    for side in pen.pair:
        side.plate([(0.1, -0.15), (0.5, -0.25), (0.62, -0.76), (0.15, -0.52)], colour, 0.04)
        side.mark([(0.5, -0.5), (0.555, -0.52), (0.6, -0.73), (0.52, -0.69)], CYAN_LIGHT)
    pen.up(0.06).hull([(0.26, -0.1), (0.24, -0.5), (0, -0.76)], plating, 0.06)
    for x, y in (-0.11, -0.38), (0.11, -0.38), (0, -0.54):
        _cell(pen.up(0.17), x, y)


def _mantle(pen: Pen, colour: Paint, plating: Paint) -> None:
    for step in -3, 3, -2, 2, -1, 1, 0:
        vane = pen.at(0, -0.05, turn=step * 19, up=0.09 - abs(step) * 0.03)
        vane.hull([(0.07, -0.15), (0.14, -0.62), (0, -0.8)], BRASS, 0.02)
        vane.up(0.02).hull([(0.05, -0.15), (0.1, -0.6), (0, -0.73)], colour if step % 2 else plating, 0.03)
    for x, y in (-0.18, -0.35), (0.18, -0.35), (0, -0.43):
        _cell(pen.up(0.18), x, y)


def _bucket(pen: Pen, colour: Paint, plating: Paint) -> None:
    pen.egg(0, 0.09, 0.16, 0.15, GLASS)
    pen.up(0.03).dome(0, 0, 0.185, plating.lighter(0.25))
    pen.stripe(0, 0, 0.07, 0.36, colour)


def _bubble(pen: Pen, colour: Paint, plating: Paint) -> None:
    pen.ring(0, 0.02, 0.2, 0.07, BRASS)
    pen.dome(0, 0.02, 0.18, Paint((255, 196, 84), 1.0, 0.35))


def _beak(pen: Pen, colour: Paint, plating: Paint) -> None:
    pen.hull([(0, 0.36), (0.18, 0.08), (0.15, -0.13), (0, -0.2)], plating.lighter(0.3), 0.08, 0.6)
    for side in pen.pair:
        side.mark([(0.02, 0.24), (0.13, 0.11), (0.12, 0.04), (0.02, 0.15)], GREEN_LIGHT)


def _great_helm(pen: Pen, colour: Paint, plating: Paint) -> None:
    pen.block(0, 0.05, 0.36, 0.42, plating.lighter(0.3), 0.08)
    pen.stripe(0, 0.17, 0.26, 0.075, BLACK)
    pen.stripe(0, 0.17, 0.22, 0.04, RED_LIGHT)
    pen.on.tube((0, -0.15), (0, 0.1), 0.04, colour)


def _crested(pen: Pen, colour: Paint, plating: Paint) -> None:
    for side in pen.pair:
        side.plate([(0.1, 0.12), (0.3, 0.3), (0.22, -0.04), (0.1, -0.08)], BRASS, 0.03)
    pen.egg(0, 0.13, 0.14, 0.16, CYAN_LIGHT)
    pen.up(0.03).egg(0, 0.02, 0.18, 0.2, plating)
    pen.up(0.16).egg(0, -0.02, 0.055, 0.24, colour)


class Suit(NamedTuple):
    size: float
    plating: Paint
    shoulder: Part
    helmet: Part
    back: Part


_POWERED = {
    "powered-plate": Suit(0.9, STEEL.lighter(0.15), _lamed_shoulder, _bucket, _satchel),
    "powered-alloy": Suit(0.94, Paint((196, 150, 92), 0.8), _round_shoulder, _bucket, _hoses),
    "energized": Suit(0.98, Paint((206, 204, 190), 0.5), _round_shoulder, _bubble, _jets),
    "inertia": Suit(1.0, Paint((112, 112, 144), 0.6), _lamed_shoulder, _bubble, _gyro),
    "scout": Suit(0.95, OLIVE.lighter(0.15), _swept_shoulder, _beak, _aerials),
    "battle": Suit(1.04, Paint((170, 156, 120), 0.4), _square_shoulder, _bucket, _spare_arms),
    "attack": Suit(1.1, IRON.lighter(0.15), _square_shoulder, _great_helm, _banks),
    "assault": Suit(1.1, SILVER, _swept_shoulder, _great_helm, _wings),
    "tandem-viii": Suit(1.14, WHITE, _round_shoulder, _crested, _mantle),
}
SUITS = ("sheath", "plastic", *_POWERED)


def add_suit(pen: Pen, figure: Figure, legs: bool = True) -> None:
    colour = Paint(figure.livery.colour, 0.5)
    held = [family for family in figure.weapons if family not in LAUNCHERS]
    if figure.kind not in _POWERED:
        _add_unpowered(pen.at(0, -0.08), figure, colour, held)
        return
    suit = _POWERED[figure.kind]
    pen, plating = pen.at(0, 0.02, scale=suit.size), suit.plating
    for x, y in ((-0.2, 0.42), (0.24, 0.16)) if legs else ():
        pen.block(x, y + 0.06, 0.22, 0.36, plating.darker(0.3), 0.05)
        pen.up(0.1).egg(x, y - 0.1, 0.135, 0.2, colour.darker(0.2))
    suit.back(pen.up(0.3), colour, plating)
    for index, arm in enumerate(reversed(pen.up(0.24).pair)):
        fore = arm.at(0.52, 0.14, turn=-9)
        fore.tube((0, -0.05), (0, 0.2), 0.085, RUBBER, 5)
        fore.up(0.02).egg(0, 0.2, 0.125, 0.17, plating)
        fore.up(0.02).block(0, 0.39, 0.19, 0.16, IRON.lighter(0.2), 0.04)
        if index < len(held):
            add_gun(fore.at(0, 0.1, scale=0.92, up=0.13), held[index])
    chest = pen.up(0.36)
    chest.hull([(0.18, 0.32), (0.38, 0.14), (0.38, -0.16), (0.22, -0.28)], plating.darker(0.2), 0.06)
    chest.up(0.05).hull([(0, 0.38), (0.25, 0.24), (0.27, 0), (0, -0.1)], colour, 0.05)
    for sign in -1, 1:
        suit.shoulder(pen.side(sign).at(0.47, -0.02, up=0.46), colour, plating)
        add_emblem(pen, figure.livery, sign * 0.47, -0.01, 0.145)
    for sign, family in zip((-1, 1), (one for one in figure.weapons if one in LAUNCHERS), strict=False):
        add_gun(pen.side(sign).at(0.32, -0.46, scale=0.72, turn=4, up=0.68), family)
    pen.up(0.46).disc(0, 0.03, 0.22, RUBBER, 0.02)
    suit.helmet(pen.at(0, 0.03, up=0.58), colour, plating)


def _add_unpowered(pen: Pen, figure: Figure, colour: Paint, held: list[str]) -> None:
    """A riot policeman behind a shield, or a trooper in moulded white."""
    if figure.kind == "sheath":
        outfit = Outfit(Paint((62, 70, 96), 0.3), IRON._replace(gloss=0.9), "visor", "", RUBBER, pads=colour)
    else:
        outfit = Outfit(WHITE._replace(gloss=0.9), WHITE._replace(gloss=0.9), "visor", "", STEEL, colour, colour)
    add_person(pen, outfit)
    if held:
        add_gun(pen.at(0.54, 0.22, turn=-14, scale=0.9, up=0.6), held[0])
    if figure.kind == "sheath":
        for step in range(-2, 3):
            shield = pen.at(-0.1, -0.05, turn=step * 13 - 20, up=0.62)
            shield.hull([(0.092, 0.8), (0.066, 0.56)], BLACK, 0.01, 0)
            shield.up(0.02).hull([(0.088, 0.775), (0.07, 0.59)], WHITE if step == 0 else GLASS, 0.01, 0)
    for x in -0.41, 0.41:
        add_emblem(pen, figure.livery, x, 0.01, 0.12)
