"""The colours of the panels and of the tactical display.

`use` changes those that carry a meaning, so read them as `theme.GOOD` while drawing and do not keep them.
"""

from art.fonts import Colour

NIGHT = (13, 16, 20)
PANEL = (22, 27, 33)
RAISED = (34, 41, 50)
HOVERED = (50, 60, 73)
RULE = (56, 66, 79)

TEXT = (230, 234, 238)
MUTED = (158, 169, 182)
FAINT = (108, 119, 133)
INK = (20, 18, 12)

ACCENT = (255, 190, 74)
GOOD = (118, 222, 140)
BAD = (255, 112, 100)

SIGHT = (236, 240, 226)
LOCK = (84, 214, 255)
LOCK_GROUND = (20, 150, 255)
REACH = (110, 236, 150)
RANGE = (255, 214, 110)
BLAST = (255, 140, 60)
CORRIDOR = (232, 140, 255)
PILOT = (96, 224, 176)
REACTOR = (255, 150, 48)
FRONT, SIDE, REAR = (120, 225, 140), (255, 210, 100), (255, 120, 105)

COLOUR_BLIND: dict[str, Colour] = {
    "GOOD": (68, 205, 244),
    "BAD": (250, 104, 95),
    "LOCK": (90, 142, 255),
    "LOCK_GROUND": (40, 100, 255),
    "REACH": (106, 255, 160),
    "RANGE": (255, 216, 81),
    "BLAST": (213, 135, 29),
    "CORRIDOR": (219, 139, 216),
    "PILOT": (90, 201, 255),
    "FRONT": (70, 200, 255),
    "SIDE": (255, 241, 101),
    "REAR": (253, 103, 92),
}
"""One palette for all three kinds of dichromacy: where two hues would merge, they differ in lightness."""

_USUAL: dict[str, Colour] = {name: globals()[name] for name in COLOUR_BLIND}

FLASHES = True
"""Whether an effect may light up or shake the whole table."""


def use(colour_blind: bool, flashes: bool = True) -> None:
    globals().update(COLOUR_BLIND if colour_blind else _USUAL, FLASHES=flashes)


def mixed(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue
