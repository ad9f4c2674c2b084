"""What sets the levels apart, and the reasons that a player can give."""

from enum import StrEnum, auto
from typing import NamedTuple


class Temper(NamedTuple):
    caution: float
    """What harm risked counts for, against harm dealt."""
    posts: int
    """How many places behind cover are weighed for a move."""
    enemies: int
    """How many are borne in mind when moving."""
    cunning: bool = True
    """Whether it uses special attacks, secondary targets, spotters, drugs, point defence, Tactics and experience."""


EASY = Temper(0.0, 0, 1, cunning=False)
NORMAL = Temper(0.6, 2, 3)
HARD = Temper(0.8, 6, 6)


class Reason(StrEnum):
    KEEP_POSTS = auto()
    MOVE_FIRST = auto()
    """The side has somewhere to go, or a deadline to beat."""
    LET_THEM_COME = auto()
    OBJECTIVE = auto()
    CLOSE_IN = auto()
    FIRING_POSITION = auto()
    TAKE_COVER = auto()
    CHARGE = auto()
    OPEN_THE_WAY = auto()
    """A door, a lock or a wall is in the way. For a job, the figure is its chance."""
    GET_OUT = auto()
    """The vehicle can go no further."""
    TAKE_THE_WHEEL = auto()
    """A vehicle that could still move has no crew."""
    DROP_THE_LOAD = auto()
    BEST_SHOT = auto()
    """No attack does more harm. The figure is the chance to hit."""
    PIN_DOWN = auto()
    """Suppression will save more than a shot would do. The figure is its chance."""
    BOMBARD = auto()
    """The figure is the chance of landing on the spot."""
    HACK = auto()
    RELOAD = auto()
    MEND = auto()
    """First aid or a repair. The figure is its chance."""
    DRUG = auto()
    """It will take effect in time, and outlast the battle."""
    GUARD = auto()
    """Point defence is worth more than the weapon's fire."""
    BACK_TO_THE_FIGHT = auto()
    TURN_THE_ROLL = auto()
    """The figure is the Tactics points that it takes."""
    ROLL_AGAIN = auto()
    """The figure is the chance of the new roll."""
    STAY_ALIVE = auto()
    NOT_WORTH_IT = auto()
    NOTHING_TO_GAIN = auto()
