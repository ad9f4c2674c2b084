"""The answers that a player can give. `tactics` is always the points spent before the roll."""

from enum import StrEnum

from geometry.plane import Point
from rules.core.messages import Choice
from rules.fulton.ground.battle import Policy
from rules.fulton.ground.units import Pace


class Done(Choice, frozen=True):
    """Ends a phase, or declines an offer."""


class SetPolicy(Choice, frozen=True):
    """Allowed at any decision, which is then asked again if it still applies."""

    policy: Policy


class Place(Choice, frozen=True):
    unit: str
    at: Point


class TakeRole(Choice, frozen=True):
    intruder: bool


class Move(Choice, frozen=True):
    """A unit may move several times in a phase, at one pace, until its metres are used. It may evade on the spot."""

    unit: str
    pace: Pace
    path: tuple[Point, ...] = ()


class UseDoor(Choice, frozen=True):
    """Opens a closed door or closes an open one."""

    unit: str
    door: str


class Board(Choice, frozen=True):
    unit: str
    vehicle: str


class Dismount(Choice, frozen=True):
    unit: str


class Carry(Choice, frozen=True):
    """Lifts a fallen friend who is in reach or, with no casualty, puts him down."""

    unit: str
    casualty: str = ""


class Mode(StrEnum):
    """The special attacks (3.16). A spotter's help may go with any aimed shot."""

    NORMAL = "normal"
    PRECISE = "precise"
    FACE = "face"
    WOUND = "wound"
    SUPPRESS = "suppress"


class Fire(Choice, frozen=True):
    unit: str
    target: str
    gun: int = 0
    mode: Mode = Mode.NORMAL
    others: tuple[str, ...] = ()
    """Secondary targets."""
    rounds: int = 0
    """Up to three single shots; 0 for as many as the weapon usually fires."""
    spotter: str = ""
    tactics: int = 0


class Strike(Choice, frozen=True):
    unit: str
    target: str
    mode: Mode = Mode.NORMAL
    tactics: int = 0


class Job(StrEnum):
    RELOAD = "reload"
    FIRST_AID = "first-aid"
    COMBAT_DRUG = "combat-drug"
    SLOW_DRUG = "slow-drug"
    PICK_LOCK = "pick-lock"
    BLOW_OPEN = "blow-open"
    BREACH = "breach"
    HACK = "hack"
    REPAIR = "repair"
    POINT_DEFENCE = "point-defence"
    STAND_DOWN = "stand-down"


class Work(Choice, frozen=True):
    """`target` is a unit's id or a piece's name, and `item` the number of a gun or a fault.

    Point defence guards the target or, with none, the ground round `at`.
    """

    unit: str
    job: Job
    target: str = ""
    item: int = 0
    at: Point | None = None
    tactics: int = 0


class CallFire(Choice, frozen=True):
    unit: str
    battery: int
    at: Point


class SpendTactics(Choice, frozen=True):
    """On the roll just made: up for one's own roll, and down for the enemy's."""

    points: int


class SpendExperience(Choice, frozen=True):
    """1 for a reroll, 1 to 3 for a wound save, or 5 to escape an explosion."""

    points: int = 1
