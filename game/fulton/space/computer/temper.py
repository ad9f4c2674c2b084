"""What sets the levels apart, and the reasons that a player can give."""

from enum import StrEnum, auto
from typing import NamedTuple


class Temper(NamedTuple):
    caution: float
    """What harm risked counts for, against harm dealt."""
    moves: int
    """How far ahead a course is plotted."""
    breadth: int
    """How many courses are followed up after each move."""
    cunning: bool = True
    """Whether it casts sand, covers friends, holds its fire and saves its Tactics for the rolls that matter."""
    thorough: bool = False
    """Whether it times its missiles and counter-fire, sits on a lead, and lames one merchant after another."""


EASY = Temper(0.0, 1, 1, cunning=False)
NORMAL = Temper(0.7, 3, 4)
HARD = Temper(0.7, 4, 12, thorough=True)


class Reason(StrEnum):
    SEARCH = auto()
    """One ship gives itself away so that the squadron is not surprised. The figure is its chance with each enemy."""
    STAY_QUIET = auto()
    """The figure is the chance of finding each enemy even so."""
    AMBUSH = auto()
    ESCAPE = auto()
    """There is nothing to fight with, or nowhere to lie in wait."""
    FIRST_SHOT = auto()
    """On present courses, this role fires first."""
    MOVE_FIRST = auto()
    AVOID_HAZARD = auto()
    """Coasting would end in a world or off the map."""
    MAKE_FOR_GOAL = auto()
    BRAKE = auto()
    """The figure is the new speed."""
    HOLD_GOAL = auto()
    INTERCEPT = auto()
    """The figure, here and in the next two, is the range at the ship's next Laser Fire."""
    GOOD_RANGE = auto()
    KEEP_AWAY = auto()
    KEEP_SAND = auto()
    """The figure is the canisters that thrust would lose."""
    BEST_SHOT = auto()
    """The figure is the hits to be expected."""
    STOP_MISSILES = auto()
    """The figure is the chance of destroying at least one."""
    HOLD_FIRE = auto()
    """The return fire would do more harm than the shot."""
    MISSILES = auto()
    """The figure is the turns that they will take."""
    SAND = auto()
    """The figure is the hits that it should save before the ship's next turn."""
    LAUNCH_CRAFT = auto()
    MOST_MISSED = auto()
    """The figure is the chance of the repair."""
    WORTH_POINTS = auto()
    """The figure, here and in the next, is the hits at stake for each point."""
    SAVE_POINTS = auto()
    CHIPS_ON_HITS = auto()
    """There are missiles or batteries about, and a chip does most on their dice."""
    CHIPS_IN_DEFENCE = auto()
    """The enemy has heavier guns for a chip to spoil than the squadron has for it to help."""
    NOTHING_TO_GAIN = auto()
