"""What sets the levels apart, and the reasons that a player can give."""

from enum import StrEnum, auto
from typing import NamedTuple


class Temper(NamedTuple):
    caution: float
    """What a point of harm risked counts for, against a point dealt."""
    destinations: int
    """How many are weighed for each way of moving."""
    enemies: int
    """How many are borne in mind when moving."""
    cunning: bool = True
    """Whether it makes sensor attacks, flies, lays screens, runs programs and holds its fire to move."""
    thorough: bool = False
    """Whether it looks again at the units that it passed over, and finishes off what is already hurt."""


EASY = Temper(0.0, 9, 1, cunning=False)
NORMAL = Temper(1.0, 24, 5)
HARD = Temper(4.0, 90, 10, thorough=True)


class Reason(StrEnum):
    COVER = auto()
    """Set up in cover, spread out, and within reach of the fight."""
    MARKERS = auto()
    """The figure is the share of the cup that helps."""
    BEST_SHOT = auto()
    """Nothing else does as much harm for its APs. The figure is the chance of a result."""
    BLAST_THE_HIDDEN = auto()
    LOCK_ON = auto()
    """Pinpoint fire will repay the sensor attack. The figure is its chance."""
    SCREEN = auto()
    """The figure is the share of the enemy's fire that the smoke or EMP takes away."""
    PROGRAM = auto()
    CLOSE_IN = auto()
    FIRING_POSITION = auto()
    TAKE_COVER = auto()
    CHARGE = auto()
    BETTER_TO_MOVE = auto()
    """Units with a shot hold their fire, to stay in movement mode."""
    NOTHING_TO_GAIN = auto()
    LEAST_MISSED = auto()
    MOST_MISSED = auto()
