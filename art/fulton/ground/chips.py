"""The markers of personal combat."""

from collections.abc import Sequence

import pygame

from art import chips
from art.camera import Camera
from art.chips import Chip, ChipSet
from art.fulton.ground.miniature import shown_radius
from geometry.body import Body

_SET = ChipSet(
    {
        "moved": Chip((40, 132, 92), chips.ROUND, chips.chevrons),
        "aiming": Chip((60, 64, 76), chips.ROUND, chips.sights),
        "wounded": Chip((240, 238, 230), chips.SQUARE, chips.cross),
        "suppressed": Chip((240, 116, 20), chips.HEXAGON, chips.burst),
        "routed": Chip((206, 30, 44), chips.SQUARE, chips.flag),
        "hidden": Chip((30, 100, 124), chips.SHIELD, chips.shut_eye),
        "empty": Chip((214, 176, 110), chips.OCTAGON, chips.cartridges),
        "busy": Chip((252, 214, 50), chips.OCTAGON, chips.hourglass),
        "stunned": Chip((252, 214, 50), chips.DIAMOND, chips.bolt),
        "surprised": Chip((255, 236, 190), chips.DIAMOND, chips.alarm),
        "tumbling": Chip((140, 76, 200), chips.ROUND, chips.drift),
    }
)
CHIPS, chip = _SET.kinds, _SET.picture


def draw_chips(surface: pygame.Surface, camera: Camera, body: Body, kinds: Sequence[str]) -> list[pygame.Rect]:
    """Round the south of a base. Returns where each lies, for pointing at."""
    return _SET.draw(surface, camera, Body(body.id, body.at, shown_radius(camera, body) + 2 / camera.scale, 0), kinds)
