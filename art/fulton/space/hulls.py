"""Hulls, each at most 2 long. They are pale and partly self-lit, or they would be lost against space."""

from collections.abc import Callable
from typing import NamedTuple

from art.guns import add_emblem
from art.livery import Livery
from art.sculpt.paints import BLACK, BRASS, COPPER, GLASS, IRON, STEEL, Paint
from art.sculpt.pen import Pen, regular
from geometry.plane import Point

_WHITE, _GREY = Paint((214, 218, 222), 0.5, 0.15), Paint((150, 160, 174), 0.6, 0.15)
_CREAM, _SOLAR = Paint((214, 200, 168), 0.4, 0.15), Paint((48, 76, 150), 1, 0.3)
_CARGO = Paint((190, 120, 56), 0.2, 0.15), Paint((96, 136, 116), 0.2, 0.15), _CREAM


class Hull(NamedTuple):
    sculpt: Callable[[Pen, Livery], None]
    drives: tuple[Point, ...]
    hardpoints: tuple[Point, ...]


def _colour(livery: Livery) -> Paint:
    return Paint(livery.colour, 0.5, 0.35)


def _drive(pen: Pen, x: float, y: float, girth: float, length: float) -> None:
    """Forward from its nozzle."""
    pen.at(x, y).hull([(girth * 0.6, girth * 1.4), (girth, 0)], IRON.lighter(0.1))
    pen.tube((x, y + girth), (x, y + length), girth, STEEL, 4)


def _badge(pen: Pen, livery: Livery, y: float, size: float) -> None:
    pen.on.disc(0, y, size * 1.35, _colour(livery), 0.01)
    add_emblem(pen, livery, 0, y, size)


def _scout(pen: Pen, livery: Livery) -> None:
    """A wedge."""
    for side in pen.pair:
        _drive(side, 0.24, -0.86, 0.11, 0.4)
    pen.up(0.05).hull([(0, 0.98), (0.64, -0.56), (0.5, -0.7)], _WHITE, 0.04, 0.4)
    for side in pen.pair:
        side.mark([(0.2, 0.44), (0.6, -0.54), (0.46, -0.54), (0.14, 0.36)], _colour(livery))
        side.on.grille(0.24, -0.56, 0.18, 0.16, IRON, 4)
        side.mark([(0.015, 0.56), (0.09, 0.4), (0.015, 0.42)], GLASS)
        for y in 0.25, 0, -0.4:
            side.seam((0, y), (0.34 - y * 0.4, y - 0.08))
    _badge(pen, livery, -0.3, 0.13)


def _trader(pen: Pen, livery: Livery) -> None:
    """Fat in the hold, with a bridge on its nose."""
    for side in pen.pair:
        side.plate([(0.3, 0), (0.7, -0.46), (0.7, -0.7), (0.3, -0.6)], _colour(livery))
        _drive(side.up(0.08), 0.44, -0.86, 0.12, 0.66)
    pen.up(0.05).egg(0, 0.62, 0.2, 0.3, _WHITE)
    pen.on.egg(0, 0.74, 0.13, 0.08, GLASS, 0.3)
    pen.up(0.1).hull([(0.2, 0.56), (0.4, 0.26), (0.38, -0.5), (0.24, -0.72)], _CREAM, 0.13, 0.1)
    for side in pen.pair:
        side.stripe(0.3, -0.08, 0.07, 0.66, _colour(livery))
        side.on.grille(0.1, 0.22, 0.18, 0.3, _GREY, 4)
    _badge(pen, livery, -0.2, 0.14)


def _freighter(pen: Pen, livery: Livery) -> None:
    """Containers on a spine."""
    pen.tube((0, -0.7), (0, 0.7), 0.08, STEEL, 14)
    for sign, side in enumerate(pen.pair):
        _drive(side, 0.17, -0.98, 0.12, 0.4)
        for row in range(4):
            side.up(0.04).grille(0.25, 0.4 - row * 0.25, 0.34, 0.22, _CARGO[(row + sign * 2) % 3], 2)
    pen.up(0.1).block(0, -0.62, 0.7, 0.26, _colour(livery), 0.06)
    pen.up(0.08).hull([(0.12, 0.98), (0.28, 0.76), (0.24, 0.56)], _WHITE, 0.07)
    pen.stripe(0, 0.9, 0.18, 0.04, GLASS)
    _badge(pen, livery, 0.72, 0.09)


def _cruiser(pen: Pen, livery: Livery) -> None:
    """A long blade with outrigged drives."""
    for side in pen.pair:
        side.plate([(0.1, 0.05), (0.56, -0.36), (0.56, -0.66), (0.1, -0.56)], _GREY)
        _drive(side.up(0.06), 0.52, -0.9, 0.09, 0.4)
        side.up(0.1).egg(0.52, -0.34, 0.11, 0.4, _colour(livery))
    _drive(pen, 0, -0.98, 0.15, 0.4)
    pen.up(0.1).hull([(0.05, 1), (0.22, 0.56), (0.28, -0.5), (0.2, -0.76)], _WHITE, 0.07, 0.2)
    for side in pen.pair:
        side.mark([(0, 0.96), (0.05, 0.96), (0.17, 0.64), (0, 0.72)], _colour(livery))
        for y in 0.5, 0.25, 0, -0.25, -0.5:
            side.seam((0, y), (0.27, y))
    pen.up(0.26).block(0, -0.14, 0.24, 0.34, _GREY)
    pen.stripe(0, -0.02, 0.15, 0.04, GLASS)
    _badge(pen, livery, -0.5, 0.11)


def _corsair(pen: Pen, livery: Livery) -> None:
    """Forked, like a pair of jaws."""
    for side in pen.pair:
        _drive(side, 0.2, -0.92, 0.12, 0.5)
        side.up(0.03).plate([(0.2, 0.05), (0.66, -0.1), (0.72, -0.46), (0.2, -0.62)], _GREY.darker(0.2))
        side.up(0.08).plate([(0.36, 0.92), (0.64, 0.2), (0.62, -0.3), (0.42, -0.1)], _colour(livery), 0.04, 0.4)
        side.on.grille(0.45, -0.4, 0.2, 0.14, BLACK.lighter(0.2), 3)
    pen.up(0.12).hull([(0.08, 0.56), (0.3, 0.05), (0.3, -0.5), (0.16, -0.7)], _GREY, 0.08, 0.3)
    pen.on.egg(0, 0.34, 0.07, 0.12, GLASS, 0.3)
    _badge(pen, livery, -0.3, 0.13)


def _defence_boat(pen: Pen, livery: Livery) -> None:
    """A slab of armour."""
    for x in -0.26, 0, 0.26:
        _drive(pen, x, -0.9, 0.11, 0.4)
    pen.up(0.08).hull([(0.16, 0.88), (0.46, 0.46), (0.46, -0.5), (0.38, -0.68)], _GREY.darker(0.15), 0.1, 0.1)
    for side in pen.pair:
        for y in 0.26, -0.06, -0.38:
            side.up(0.16).block(0.38, y, 0.26, 0.29, _colour(livery), 0.05)
    pen.up(0.22).hull([(0.08, 0.78), (0.2, 0.5), (0.2, -0.56)], _WHITE, 0.05)
    pen.stripe(0, 0.62, 0.16, 0.04, GLASS)
    _badge(pen, livery, -0.36, 0.11)


def _tug(pen: Pen, livery: Livery) -> None:
    """Tanks and radiators, never meant for an atmosphere."""
    _drive(pen, 0, -0.96, 0.17, 0.5)
    pen.tube((0, -0.5), (0, 0.5), 0.07, STEEL, 10)
    for side in pen.pair:
        side.at(0.45, -0.48, turn=90).grille(0, 0, 0.3, 0.6, _SOLAR, 5)
        for y, paint in (-0.13, COPPER.lighter(0.2)), (0.2, BRASS):
            side.up(0.04).dome(0.21, y, 0.18, paint)
    pen.up(0.08).dome(0, 0.6, 0.3, _WHITE)
    pen.on.egg(0, 0.83, 0.12, 0.04, GLASS, 0.3)
    _badge(pen, livery, 0.58, 0.13)


def _station(pen: Pen, livery: Livery) -> None:
    for step in range(6):
        pen.at(turn=step * 60).tube((0, 0), (0, 0.75), 0.045, STEEL, 6)
    pen.up(0.04).ring(0, 0, 0.76, 0.22, _WHITE)
    for step in range(6):
        pen.at(turn=step * 60, up=0.12).block(0, 0.76, 0.26, 0.3, _colour(livery))
        pen.at(turn=step * 60 + 30).stripe(0, 0.76, 0.2, 0.04, GLASS)
    pen.up(0.1).plate(regular(6, 0.34), _GREY, 0.08)
    _badge(pen, livery, 0, 0.15)


def _fighter(pen: Pen, livery: Livery) -> None:
    _drive(pen, 0, -0.62, 0.1, 0.4)
    for side in pen.pair:
        side.tube((0.48, -0.3), (0.48, 0.2), 0.025, _WHITE)
        side.up(0.02).plate([(0.05, 0.2), (0.52, -0.2), (0.52, -0.48), (0.05, -0.36)], _colour(livery))
        add_emblem(side, livery, 0.3, -0.22, 0.11)
    pen.up(0.08).egg(0, 0.1, 0.13, 0.6, _WHITE)
    pen.up(0.16).egg(0, 0.26, 0.07, 0.17, GLASS)


def _launch(pen: Pen, livery: Livery) -> None:
    for side in pen.pair:
        _drive(side, 0.11, -0.68, 0.08, 0.3)
        side.plate([(0.1, -0.05), (0.4, -0.4), (0.4, -0.56), (0.1, -0.48)], _colour(livery))
    pen.up(0.05).egg(0, 0.3, 0.2, 0.36, _WHITE, 1)
    pen.up(0.05).tube((0, -0.5), (0, 0.3), 0.2, _WHITE)
    pen.stripe(0, 0.24, 0.39, 0.08, _colour(livery))
    pen.on.egg(0, 0.48, 0.11, 0.07, GLASS, 0.3)
    _badge(pen, livery, -0.2, 0.11)


def _both(*points: Point) -> tuple[Point, ...]:
    return tuple((x * sign, y) for x, y in points for sign in ((-1, 1) if x else (1,)))


HULLS = {
    "scout": Hull(_scout, _both((0.24, -0.86)), _both((0, 0.1), (0.36, -0.34))),
    "trader": Hull(_trader, _both((0.44, -0.86)), _both((0.32, 0.2), (0.22, -0.52))),
    "freighter": Hull(_freighter, _both((0.17, -0.98)), _both((0.22, -0.62), (0, 0.3), (0, -0.15))),
    "cruiser": Hull(_cruiser, _both((0.52, -0.9), (0, -0.98)), _both((0, 0.52), (0, 0.2), (0.33, -0.38), (0.52, -0.2))),
    "corsair": Hull(_corsair, _both((0.2, -0.92)), _both((0, 0.06), (0.53, 0.08), (0.45, -0.36))),
    "defence-boat": Hull(
        _defence_boat, _both((0.26, -0.9), (0, -0.9)), _both((0, 0.34), (0, 0), (0.38, -0.06), (0.38, -0.38))
    ),
    "tug": Hull(_tug, ((0, -0.96),), _both((0, 0.04), (0, -0.45))),
    "station": Hull(_station, (), _both((0, 0.76), (0, -0.76), (0.66, 0.38), (0.66, -0.38))),
    "fighter": Hull(_fighter, ((0, -0.62),), ()),
    "launch": Hull(_launch, _both((0.11, -0.68)), ((0, 0.08),)),
}
_CLASSES = {
    "starship": {
        "scout": "scout courier",
        "corsair": "corsair raider pirate",
        "freighter": "freighter liner transport",
        "trader": "trader merchant yacht",
        "cruiser": "cruiser escort frigate corvette",
    },
    "spaceship": {
        "station": "station fort platform",
        "tug": "tug barge tanker miner ore",
        "freighter": "freighter hauler",
        "defence-boat": "",
    },
    "small-craft": {"fighter": "fighter interceptor", "launch": ""},
}
_FIGHTER_TONS, _SCOUT_TONS, _LARGE_TONS = 15, 100, 500


def hull_for(ship_class: str, name: str = "", tons: float = 0, thrust: int = 2) -> str:
    """By a word in its name, or else its size, thrust and class: "starship", "spaceship" or "small-craft"."""
    hulls = _CLASSES.get(ship_class, _CLASSES["starship"])
    usual = list(hulls)[-1]
    if ship_class == "starship":
        small, large = 0 < tons <= _SCOUT_TONS, tons > _LARGE_TONS
        usual = (
            "scout"
            if small
            else ("freighter" if large else "trader")
            if thrust < 2
            else "cruiser"
            if large
            else "corsair"
        )
    elif ship_class == "spaceship" and thrust < 2:
        usual = "tug" if thrust else "station"
    elif ship_class == "small-craft" and 0 < tons <= _FIGHTER_TONS:
        usual = "fighter"
    words = set(name.lower().replace("-", " ").split())
    return next((hull for hull, signs in hulls.items() if words.intersection(signs.split())), usual)
