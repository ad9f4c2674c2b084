"""Every answer that a player can give. Units are named by id, and weapons by their place on the card."""

from msgspec import Struct

from geometry.hexes import Hex
from rules.core.messages import Choice
from rules.knights.units import Flight, Part, Program


class Place(Choice, frozen=True):
    """Set up one unit, or several at once."""

    placings: tuple[tuple[str, Hex], ...]


class DrawMarkers(Choice, frozen=True):
    count: int


class Fire(Choice, frozen=True, omit_defaults=True):
    """At a unit or, with a launcher, `at` a hex instead."""

    unit: str
    weapon: int
    target: str = ""
    warhead: str = ""
    at: Hex | None = None


class Scan(Choice, frozen=True):
    """A sensor attack."""

    unit: str
    target: str


class Run(Choice, frozen=True):
    unit: str
    program: Program


class Cancel(Choice, frozen=True):
    """The program that runs a weapon."""

    unit: str
    weapon: int


class Move(Choice, frozen=True, omit_defaults=True):
    """`path` is the hexes entered, and is empty for a unit that only lands or takes off.

    With `transfer` the unit gets out of its R.T.O. before it moves, or back into it afterwards.
    """

    unit: str
    path: tuple[Hex, ...]
    flight: Flight = Flight.GROUND
    transfer: bool = False


class Fight(Choice, frozen=True):
    """Resolve a close combat now, and not at the end of the Movement phase."""

    at: Hex


class Done(Choice, frozen=True):
    """End the phase or, in close combat, the round."""


class LoseWeapon(Choice, frozen=True):
    weapon: int


class Job(Struct, frozen=True, omit_defaults=True):
    """Something to repair. `weapon` counts only for `Part.WEAPON`."""

    part: Part
    weapon: int = 0


class Repair(Choice, frozen=True):
    job: Job
