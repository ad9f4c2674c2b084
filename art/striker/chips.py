"""The markers of Striker II."""

from collections.abc import Sequence

import pygame

from art import chips
from art.camera import Camera
from art.chips import Chip, ChipSet
from art.striker.miniature import shown_radius
from geometry.body import Body

_SET = ChipSet(
    {
        "moved": Chip((40, 132, 92), chips.ROUND, chips.chevrons),
        "fired": Chip((60, 64, 76), chips.ROUND, chips.sights),
        "suppressed": Chip((240, 116, 20), chips.HEXAGON, chips.burst),
        "routed": Chip((206, 30, 44), chips.SQUARE, chips.flag),
        "hidden": Chip((30, 100, 124), chips.SHIELD, chips.shut_eye),
        "setting-up": Chip((252, 214, 50), chips.OCTAGON, chips.hourglass),
        "unled": Chip((140, 76, 200), chips.ROUND, chips.broken_link),
    }
)
CHIPS, chip = _SET.kinds, _SET.picture


def draw_chips(surface: pygame.Surface, camera: Camera, body: Body, kinds: Sequence[str]) -> list[pygame.Rect]:
    """Along the south of a base. Returns where each lies, for pointing at."""
    return _SET.draw(
        surface, camera, Body(body.id, body.at, shown_radius(camera, body) * 1.3 + 3 / camera.scale, 0), kinds
    )
