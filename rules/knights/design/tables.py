"""The options and the standard suits, read from the TOML files beside this one."""

from enum import StrEnum

import msgspec
from msgspec import Struct

from rules.core.tables import read_table


class Place(StrEnum):
    HELMET = "helmet"
    LEFT_ARM = "left-arm"
    RIGHT_ARM = "right-arm"
    FRONT_PLATE = "front-plate"
    BACK_PLATE = "back-plate"
    LEFT_LEG = "left-leg"
    RIGHT_LEG = "right-leg"


ARMS = Place.LEFT_ARM, Place.RIGHT_ARM
LEGS = Place.LEFT_LEG, Place.RIGHT_LEG


class Group(StrEnum):
    RANGED = "ranged"
    CLOSE = "close"
    SENSOR = "sensor"
    DEFENCE = "defence"
    FIELD = "field"
    LOCOMOTION = "locomotion"
    STRENGTH = "strength"
    COMPUTER = "computer"
    COUPLING = "coupling"
    PLATE = "plate"
    OTHER = "other"


class Spread(StrEnum):
    """The exceptions to the rule that an option sits in one location and has one price."""

    NONE = "none"
    BOTH_ARMS = "both-arms"
    BOTH_LEGS = "both-legs"
    LEGS_FIRST = "legs-first"
    EVERYWHERE = "everywhere"
    WHOLE_ARM = "whole-arm"
    PER_TWO_SENSORS = "per-two-sensors"


class Option(Struct, frozen=True, forbid_unknown_fields=True):
    """options.toml explains the fields."""

    id: str
    group: Group
    name: str
    slots: int
    power: int | None = None
    gives: int = 0
    places: tuple[Place, ...] = tuple(Place)
    spread: Spread = Spread.NONE
    needs: str = ""
    family: str = ""
    most: int = 1
    holds: tuple[int, ...] = ()
    more: int = 0
    times: int = 0
    """How much faster it makes the suit."""
    blind: bool = False
    """A sensor that finds nothing by itself, or a field that absorbs nothing: too little to keep the suit's value."""
    plugged: bool = False
    """It needs a hot plate although it takes no slot."""

    def capacity(self, extra: int) -> int:
        """The rounds that it holds with so many extra slots."""
        if not self.holds:
            return 0
        last = len(self.holds) - 1
        return self.holds[min(extra, last)] + self.more * max(extra - last, 0)

    def takes(self, extra: int) -> bool:
        """Whether the last of so many extra slots would hold anything."""
        return not extra or self.capacity(extra) > self.capacity(extra - 1)


class Fitting(Struct, frozen=True, forbid_unknown_fields=True):
    option: str
    place: Place
    """For enhanced movement, the plate that takes what the legs cannot."""
    extra: int = 0
    """Slots given over to more ammunition."""
    rounds: tuple[tuple[str, int], ...] = ()
    """A launcher's warheads, each with how many."""

    @property
    def loaded(self) -> int:
        return sum(count for _, count in self.rounds)


class Size(Struct, frozen=True, rename="kebab"):
    up_to: int
    movement: tuple[int, int, int, int]
    jump: int


class Chassis(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    slots: dict[Place, int]
    lacks: tuple[Group, ...] = ()
    printed: dict[str, int] = {}
    standard: tuple[Fitting, ...] = ()

    @property
    def size(self) -> Size:
        """Extension plates do not count: the Tandem VIII moves as assault armour does."""
        return next(size for size in SIZES if sum(self.slots.values()) <= size.up_to)

    def places(self, option: Option) -> tuple[Place, ...]:
        """An option may also go wherever this suit is printed with it."""
        printed = [fitting.place for fitting in self.standard if fitting.option == option.id]
        return tuple(place for place in Place if place in option.places or place in printed)


OPTIONS = {
    id: msgspec.convert({"id": id, "group": group, **entry}, Option)
    for group, entries in read_table("rules.knights.design", "options").items()
    for id, entry in entries.items()
}
_SUITS = read_table("rules.knights.design", "suits")
SIZES = msgspec.convert(_SUITS["sizes"], tuple[Size, ...])
CHASSIS = {id: msgspec.convert({"id": id, **entry}, Chassis) for id, entry in _SUITS["suits"].items()}
