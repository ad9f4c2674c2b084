"""A person on foot, lying down or in the saddle."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from art.people.arms import ONE_HANDED, TWO_HANDED, WOOD
from art.sculpt.paints import BLACK, BRASS, GLASS, RUBBER, SILVER, WHITE, Paint
from art.sculpt.pen import Pen

SKINS = Paint((232, 182, 144), 0.2), Paint((176, 122, 84), 0.2), Paint((124, 82, 58), 0.2)
_LEATHER = Paint((104, 72, 46), 0.2)


class Outfit(NamedTuple):
    coat: Paint
    hat: Paint
    headgear: str = "helmet"
    """Or "visor", "brim", "nasal", "bubble" or "hair"."""
    weapon: str = "rifle"
    """One of those in `arms`, or empty."""
    skin: Paint = SKINS[0]
    pack: Paint | None = None
    pads: Paint | None = None
    """Armour on the shoulders."""
    shield: Paint | None = None


def add_person(pen: Pen, outfit: Outfit, prone: bool = False) -> None:
    if prone:
        for side in pen.pair:
            side.egg(0.33, -1.55, 0.13, 0.17, RUBBER)
            side.tube((0.15, -0.7), (0.32, -1.48), 0.15, outfit.coat.darker(0.25))
        pen.egg(0, -0.4, 0.36, 0.55, outfit.coat, 0.5)
    else:
        for x, y in (-0.2, 0.3), (0.24, -0.3):
            pen.egg(x, y * 1.2, 0.13, 0.22, RUBBER)
            pen.up(0.1).egg(x, y * 0.5, 0.17, 0.26, outfit.coat.darker(0.3))
    _add_trunk(pen.up(0.1 if prone else 0.45), outfit)


def add_fallen(pen: Pen, outfit: Outfit) -> None:
    """Sprawled face down, about 2.4 long about the pen, with the weapon dropped."""
    if carry := TWO_HANDED.get(outfit.weapon) or ONE_HANDED.get(outfit.weapon):
        carry(pen.at(0.8, -0.45, turn=14))
    for limb, girth, end in (
        (((-0.15, -0.15), (-0.5, -0.6), (-0.36, -1.1)), 0.15, RUBBER),
        (((0.15, -0.15), (0.24, -0.7), (0.36, -1.2)), 0.15, RUBBER),
        (((-0.36, 0.5), (-0.74, 0.62), (-0.66, 1.0)), 0.115, outfit.skin),
        (((0.36, 0.5), (0.7, 0.3), (0.6, -0.02)), 0.115, outfit.skin),
    ):
        pen.dome(*limb[2], girth, end)
        pen.dome(*limb[1], girth, outfit.coat.darker(0.2))
        for start, finish in pairwise(limb):
            pen.tube(start, finish, girth, outfit.coat.darker(0.2))
    pen.up(0.04).egg(0, 0.22, 0.38, 0.52, outfit.coat, 0.5)
    if outfit.pack:
        pen.up(0.2).block(0, 0.22, 0.42, 0.42, outfit.pack, 0.06)
    for side in pen.pair if outfit.pads else ():
        side.up(0.1).dome(0.36, 0.52, 0.19, outfit.pads or outfit.coat)
    pen.up(0.06).dome(0.06, 0.86, 0.24, outfit.hat)


def add_rider(pen: Pen, outfit: Outfit, hide: Paint, cloth: Paint) -> None:
    """On a horse, which is about 3.4 long."""
    mane = hide.darker(0.6)
    for x, y in (-0.26, 0.95), (0.28, 0.7), (-0.3, -1.0), (0.28, -1.25):
        pen.egg(x, y, 0.1, 0.25, mane)
    body = pen.up(0.3)
    body.egg(0.05, -1.4, 0.12, 0.4, mane)
    for y, across, along in (-0.65, 0.45, 0.55), (0.4, 0.39, 0.5), (-0.1, 0.42, 0.8):
        body.egg(0, y, across, along, hide)
    body.up(0.3).egg(0, 0.95, 0.2, 0.55, hide)
    body.up(0.4).egg(0, 1.52, 0.16, 0.36, hide)
    body.stripe(0, 1.62, 0.07, 0.36, WHITE)
    body.up(0.5).egg(0, 0.92, 0.07, 0.42, mane)
    body.up(0.3).block(0, -0.2, 0.98, 0.8, cloth)
    for side in body.up(0.4).pair:
        side.egg(0.13, 1.3, 0.05, 0.1, mane)
        side.egg(0.45, 0.12, 0.12, 0.3, RUBBER)
    _add_trunk(pen.at(0, -0.1, scale=0.92, up=0.9), outfit)


def _add_trunk(pen: Pen, outfit: Outfit) -> None:
    aimed = outfit.weapon in TWO_HANDED
    if outfit.pack:
        pen.block(0, -0.33, 0.56, 0.34, outfit.pack, 0.08)
    right, left = ((0.17, 0.36), (0.08, 0.68)) if aimed else ((0.56, 0.36), (-0.42, 0.4))
    for shoulder, elbow, hand in ((0.38, 0), (0.5, 0.22), right), ((-0.38, 0.05), (-0.36, 0.36), left):
        pen.tube(elbow, hand, 0.1, outfit.coat.darker(0.1))
        pen.dome(*elbow, 0.125, outfit.coat)
        pen.tube(shoulder, elbow, 0.125, outfit.coat)
        pen.up(0.04).dome(*hand, 0.1, outfit.skin)
    if carry := TWO_HANDED.get(outfit.weapon) or ONE_HANDED.get(outfit.weapon):
        carry(pen.at(*right, turn=-4 if aimed else -8, up=0.14))
    if outfit.shield:
        pen.up(0.1).egg(-0.42, 0.46, 0.38, 0.26, SILVER, 0.4)
        pen.up(0.15).egg(-0.42, 0.46, 0.31, 0.2, outfit.shield, 0.4)
        pen.on.dome(-0.42, 0.46, 0.08, BRASS)
    pen.up(0.08).egg(0, 0, 0.52, 0.28, outfit.coat)
    for side in pen.pair:
        if outfit.pack:
            side.stripe(0.27, 0, 0.07, 0.46, _LEATHER)
        if outfit.pads:
            side.up(0.2).egg(0.41, 0.01, 0.2, 0.24, outfit.pads)
    pen.up(0.3).dome(0, 0.12, 0.19, outfit.skin)
    _HEADGEAR.get(outfit.headgear, _helmet)(pen.at(0, 0.03, up=0.4), outfit.hat)


def _helmet(pen: Pen, paint: Paint) -> None:
    pen.egg(0, 0, 0.255, 0.28, paint.darker(0.3), 0.2)
    pen.up(0.03).dome(0, 0, 0.22, paint)


def _visor(pen: Pen, paint: Paint) -> None:
    pen.egg(0, 0.14, 0.2, 0.19, GLASS)
    pen.up(0.03).dome(0, -0.02, 0.245, paint)


def _brim(pen: Pen, paint: Paint) -> None:
    pen.disc(0, 0, 0.3, paint, 0.04)
    pen.on.ring(0, 0, 0.18, 0.06, WHITE)
    pen.up(0.06).dome(0, 0, 0.16, paint.lighter(0.12))


def _nasal(pen: Pen, paint: Paint) -> None:
    pen.box(0, 0.26, 0.07, 0.16, paint)
    pen.dome(0, 0, 0.245, paint, 1.2)
    pen.stripe(0, 0, 0.05, 0.48, BRASS)


def _hair(pen: Pen, paint: Paint) -> None:
    pen.egg(0, -0.05, 0.21, 0.25, paint)
    for x in -0.08, 0.06:
        pen.stripe(x, -0.06, 0.025, 0.34, BLACK if x > 0 else WOOD)


def _bubble(pen: Pen, paint: Paint) -> None:
    pen.ring(0, 0.02, 0.3, 0.09, SILVER)
    pen.up(0.03).dome(0, 0.02, 0.28, paint)
    pen.up(0.14).egg(0, 0.16, 0.21, 0.15, BRASS._replace(glow=0.3))


_HEADGEAR: dict[str, Callable[[Pen, Paint], None]] = {
    "helmet": _helmet,
    "visor": _visor,
    "brim": _brim,
    "nasal": _nasal,
    "hair": _hair,
    "bubble": _bubble,
}
