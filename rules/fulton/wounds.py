"""The wound table (3.12), which a crew critical in space uses too."""

from bisect import bisect_right
from enum import IntEnum

_STEPS = 4, 5, 8, 9, 12, 13, 18


class Wound(IntEnum):
    NONE = 0
    STUN = 1
    LIGHT = 2
    MODERATE = 3
    SERIOUS = 4
    MORTAL = 5
    DEAD = 6
    DESTROYED = 7


def wound_for(total: int, shift: int = 0) -> Wound:
    level = bisect_right(_STEPS, total)
    return Wound(min(max(level + shift, 0), Wound.DESTROYED) if level else 0)
