"""What sets the levels apart, and the reasons that a player can give."""

from enum import StrEnum, auto
from typing import NamedTuple


class Temper(NamedTuple):
    caution: float
    """What a casualty risked counts for, against one dealt."""
    bearings: int
    """How many directions a team tries, and how many places in cover."""
    enemies: int
    """How many are borne in mind when moving."""
    targets: int
    """How many have their exact odds worked out for each attack."""
    cunning: bool = True
    """Whether it deploys, combines fire, hides, flies, pops up, lays smoke and fires at markers."""


EASY = Temper(0.0, 0, 2, 1, cunning=False)
NORMAL = Temper(0.6, 6, 6, 2)
HARD = Temper(1.0, 12, 12, 4)


class Reason(StrEnum):
    DEPLOY = auto()
    """Each squad is in cover near its objective, and in touch with its leader."""
    RALLY = auto()
    """The figure is how many teams return."""
    ADVANCE = auto()
    """`about` is the objective's name, or empty if the team makes for the enemy or follows its troops."""
    KEEP_COMMAND = auto()
    FIRING_POSITION = auto()
    TAKE_COVER = auto()
    POP_UP = auto()
    FEINT = auto()
    HEADS_DOWN = auto()
    """They are under fire that they cannot return."""
    LOOK_OUT = auto()
    """Hiding teams can neither spot nor fire."""
    SET_UP = auto()
    PACK = auto()
    RELIEVE = auto()
    BEST_SHOT = auto()
    """The figure, as for the next two, is the chance of a hit."""
    GRENADES = auto()
    RECON_BY_FIRE = auto()
    SCREEN = auto()
    """The figure is the casualties that the smoke should save in a phase, less those that it spares the enemy."""
    HOLD_FIRE = auto()
    """No shot is worth being seen for, or the risk to friends."""
    NOTHING_TO_GAIN = auto()
