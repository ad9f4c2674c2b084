"""The reasons for which a choice can be refused. A refusal's figures are in metres, unless they count something."""

from enum import StrEnum, auto


class Why(StrEnum):
    NOT_YOURS = auto()
    NAMED_TWICE = auto()
    OFF_TABLE = auto()
    OCCUPIED = auto()
    OUTSIDE_ZONE = auto()

    ALREADY_MOVED = auto()
    NO_ORDERS = auto()
    SUPPRESSED = auto()
    ROUTED = auto()
    RESTING = auto()
    EMPLACED = auto()
    AT_WORK = auto()
    NO_SUCH_PACE = auto()
    GOES_NOWHERE = auto()
    TOO_FAR = auto()
    WATER = auto()
    CLIFF = auto()
    NOT_ADJACENT = auto()
    UPSTAIRS = auto()
    NO_SUCH_FLOOR = auto()
    NO_POP_UP = auto()
    NO_COVER = auto()
    TOO_HEAVY = auto()
    NO_CHANGE = auto()
    NOTHING_TO_SET_UP = auto()
    CREW_NOT_SHORT = auto()
    CREW_PINNED = auto()

    ONLY_A_DUMMY = auto()
    NOT_A_TARGET = auto()
    ALREADY_FIRED = auto()
    HIDING = auto()
    MOVED = auto()
    TOO_MANY_TEAMS = auto()
    NO_SIGHT = auto()
    OUT_OF_RANGE = auto()
    ONLY_CLOSE_FIRE = auto()
    NO_SUCH_ARMS = auto()
    RECOIL = auto()

    NOBODY_TO_RALLY = auto()
