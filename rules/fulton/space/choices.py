"""Every answer that a side can give."""

from msgspec import Struct

from geometry.hexes import Hex
from rules.core.messages import Choice
from rules.fulton.space.battle import Policy
from rules.fulton.space.ships import Part


class Done(Choice, frozen=True):
    """Ends a phase. Ships that were not steered coast, and crews with no orders repair what is most urgent."""


class SetPolicy(Choice, frozen=True):
    """Allowed at any decision, which is then asked again if it still needs to be."""

    policy: Policy


class Listen(Choice, frozen=True):
    """These ships use active sensors, and the rest stay quiet."""

    active: tuple[str, ...] = ()


class Escape(Choice, frozen=True):
    pass


class Ambush(Choice, frozen=True):
    """A hex for each ship that the decision names, in the same order."""

    places: tuple[Hex, ...]
    intruder: bool = True


class TakeRole(Choice, frozen=True):
    intruder: bool


class Steer(Choice, frozen=True):
    ship: str
    future: Hex


class Aim(Struct, frozen=True):
    """`target` is an enemy ship, or a friendly one to shoot at the missiles that are locked on to it.

    Ship `points` go on the turret's first roll, and `chips` one to a roll.
    """

    turret: int
    target: str
    points: int = 0
    chips: int = 0


class Fire(Choice, frozen=True):
    ship: str
    aims: tuple[Aim, ...]


class Salvo(Struct, frozen=True):
    turret: int
    missiles: int = 0
    target: str = ""
    sand: int = 0


class Launch(Choice, frozen=True):
    ship: str
    salvos: tuple[Salvo, ...] = ()
    craft: tuple[str, ...] = ()


class Job(Struct, frozen=True):
    part: Part
    turret: int = 0


class Repair(Choice, frozen=True):
    ship: str
    job: Job
    points: int = 0
    chips: int = 0


class Spend(Choice, frozen=True):
    """Ship points on a roll that has been made. None lets it stand."""

    points: int = 0
