"""Dice: six-sided with pips, and ten-sided with numerals."""

import math
from collections import deque
from functools import cache, lru_cache, partial

import pygame

from art.fonts import lettering
from art.sculpt.lighting import photograph
from art.sculpt.orders import prepare
from art.sculpt.paints import Paint
from art.sculpt.pen import Pen
from art.sculpt.relief import Relief
from geometry.plane import Point

_CORNERS = ((-1, 1), (1, -1), (1, 1), (-1, -1))
_PIPS: dict[int, tuple[Point, ...]] = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
_PAINTS: dict[bool | None, tuple[Paint, Paint]] = {
    True: (Paint((22, 150, 70), 0.7), Paint((255, 255, 250), 0.0, 0.9)),
    False: (Paint((62, 63, 70), 0.2), Paint((152, 153, 160), 0.0, 0.9)),
    None: (Paint((232, 226, 208), 0.6), Paint((24, 22, 28), 0.3)),
}
_GILT = Paint((255, 226, 110), 0.8, 0.6)
_LARGEST_SET = 64
TUMBLE_SECONDS = 0.28
"""Shorter than anything that is acted out with dice, so that their faces are always seen."""
_TUMBLING_FACES = 1, 3, 6, 4, 2, 5
_TUMBLING_TENS = 1, 7, 4, 10, 3, 8, 5, 2, 9, 6
_TEN_OUTLINE = (0, 1), (0.99, 0.4), (0.99, -0.48), (0, -1)
_TEN_FACE = (0, 0.96), (0.86, -0.4), (0, -0.86)

_throws: deque[tuple[object, float]] = deque(maxlen=64)


def die(value: int, pixels: int, success: bool | None, sides: int = 6) -> pygame.Surface:
    """A success is green with a gilt edge, a failure is dim, and None is ivory. Shared: do not draw on it."""
    if sides != 6:
        return _ten_sided(value, max(pixels, 1), success)
    prepare_dice(pixels)
    return _sculpted(value, max(pixels, 1), success)


def thrown(
    value: int, pixels: int, success: bool | None, throw: object, place: int, seconds: float, sides: int = 6
) -> pygame.Surface:
    """A die that tumbles when that very `throw` is first drawn. Each `place` in the throw tumbles in its own way."""
    began = next((began for known, began in _throws if known is throw), None)
    if began is None:
        _throws.append((throw, began := seconds))
    left = 1 - (seconds - began) / (TUMBLE_SECONDS * (1 - place % 3 * 0.12))
    if not 0 < left <= 1:
        return die(value, pixels, success, sides)
    faces = _TUMBLING_FACES if sides == 6 else _TUMBLING_TENS
    face = faces[(place + int(left * 4)) % len(faces)] if left > 0.25 else value
    angle = left**2 * (200 + place % 5 * 30) * (-1) ** place
    # Made smaller as it turns, so that its corners stay within its own square.
    fit = 1 - 0.2 * abs(math.sin(math.radians(2 * angle)))
    turned = pygame.transform.rotozoom(die(face, pixels, None, sides), angle, fit)
    picture = pygame.Surface((max(pixels, 1),) * 2, pygame.SRCALPHA)
    picture.blit(turned, turned.get_rect(center=picture.get_rect().center))
    return picture


@cache
def prepare_dice(pixels: int) -> None:
    """Have every face of this size made ahead, since a throw wants a handful in one frame."""
    for success in _PAINTS if 0 < pixels <= _LARGEST_SET else ():
        for value in _PIPS:
            prepare(partial(_sculpted, value, pixels, success))


@lru_cache(maxsize=512)
def _sculpted(value: int, pixels: int, success: bool | None) -> pygame.Surface:
    face, pip = _PAINTS[success]
    pen = Pen(Relief(min(pixels * 3, 256), 1))
    if success:
        pen.plate(_rounded_square(0.99), _GILT, 0.1, 0)
    for inset, bevel in ((0, 0.07), (0.07, 0.03)):
        pen.on.plate(_rounded_square((0.84 if success else 0.96) - inset), face, bevel, 0)
    # A whole number of pixels apart, the pips of the smallest dice all blur alike.
    spread = max(round(pixels * 0.24), 1) * 2 / pixels
    for x, y in _PIPS.get(value, ()):
        pen.on.dome(x * spread, y * spread, 0.26 if value == 1 else 0.18, pip, -0.25)
    picture = photograph(pen.relief, pixels, wear=0)
    if value not in _PIPS:
        numeral = lettering(str(value), round(pixels * 0.6), pip.colour, True)
        picture.blit(numeral, numeral.get_rect(center=picture.get_rect().center))
    return picture


@lru_cache(maxsize=512)
def _ten_sided(value: int, pixels: int, success: bool | None) -> pygame.Surface:
    picture = _blank_ten(pixels, success).copy()
    # Lettered large and then reduced, a numeral sits in the middle of even the smallest die.
    numeral = lettering(str(value), 64, _PAINTS[success][1].colour, True)
    numeral = numeral.subsurface(numeral.get_bounding_rect())
    height = max(round(pixels * (0.54 if pixels < 28 else 0.4)), 1)
    width = max(round(min(numeral.width * height / numeral.height, pixels * (0.66 if pixels < 28 else 0.54))), 1)
    picture.blit(
        pygame.transform.smoothscale(numeral, (width, height)),
        ((pixels - width) // 2, round(pixels * 0.54 - height / 2)),
    )
    return picture


@lru_cache(maxsize=64)
def _blank_ten(pixels: int, success: bool | None) -> pygame.Surface:
    """The kite that is uppermost, and the faces that fall away from it."""
    face, pen = _PAINTS[success][0], Pen(Relief(min(pixels * 3, 256), 1))
    if success:
        pen.hull(_TEN_OUTLINE, _GILT, 0.1, 0)
    pen = pen.at(scale=0.86 if success else 1)
    pen.hull(_TEN_OUTLINE, face.darker(0.14), 0.3, 0)
    pen.up(0.26).hull(_TEN_FACE, face, 0.04, 0)
    for side in pen.pair:
        side.seam(_TEN_FACE[1], _TEN_OUTLINE[2])
    pen.seam(_TEN_FACE[2], _TEN_OUTLINE[3])
    return photograph(pen.relief, pixels, wear=0)


def _rounded_square(half: float) -> list[Point]:
    radius = half * 0.32
    corners = [
        (complex(half - radius, half - radius) + radius * complex(math.cos(angle), math.sin(angle))) * 1j**quarter
        for quarter in range(4)
        for angle in (step * math.pi / 8 for step in range(5))
    ]
    return [(corner.real, corner.imag) for corner in corners]
