"""A design, and what it spends: "Slots", "Extension Plates", "Power Couplings" and "Hot-Plate Hook-ups"."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.knights.design.tables import ARMS, CHASSIS, LEGS, OPTIONS, Chassis, Fitting, Group, Option, Place, Spread

MOST_FITTINGS = 120
"""Ours. The book sets no limit to extension plates, or to weapons that take no slot."""


class Suit(Struct, frozen=True):
    name: str
    chassis_id: str
    fittings: tuple[Fitting, ...] = ()

    @classmethod
    def standard(cls, chassis: str) -> "Suit":
        return cls(CHASSIS[chassis].name, chassis, CHASSIS[chassis].standard)

    @property
    def chassis(self) -> Chassis:
        return CHASSIS[self.chassis_id]

    def options(self, *groups: Group) -> Iterator[Option]:
        """Those of some groups, or else all."""
        fitted = (OPTIONS[fitting.option] for fitting in self.fittings)
        return (option for option in fitted if not groups or option.group in groups)

    def has(self, option: str) -> bool:
        return any(fitting.option == option for fitting in self.fittings)

    def adding(self, fitting: Fitting) -> "Suit":
        return replace(self, fittings=(*self.fittings, fitting))

    def swapping(self, index: int, *fittings: Fitting) -> "Suit":
        """With one fitting replaced or, given nothing, removed."""
        return replace(self, fittings=(*self.fittings[:index], *fittings, *self.fittings[index + 1 :]))

    # Slots

    def plates(self, place: Place) -> list[Option]:
        here = (OPTIONS[fitting.option] for fitting in self.fittings if fitting.place is place)
        return [option for option in here if option.group is Group.PLATE]

    def capacity(self, place: Place) -> int:
        return self.chassis.slots[place] + sum(plate.gives for plate in self.plates(place))

    def _room(self, place: Place) -> int:
        """What is left for everything but extension plates."""
        return self.capacity(place) - sum(plate.slots for plate in self.plates(place))

    def price(self, fitting: Fitting) -> int:
        option = OPTIONS[fitting.option]
        if option.id in self.chassis.printed:
            return self.chassis.printed[option.id] + fitting.extra
        if option.times:
            return self.chassis.size.movement[option.times - 2]
        if option.spread is Spread.PER_TWO_SENSORS:
            return max((sum(not sensor.blind for sensor in self.options(Group.SENSOR)) + 1) // 2, 1)
        return option.slots + fitting.extra

    def footprint(self, fitting: Fitting) -> dict[Place, int]:
        """The slots that it takes in each location."""
        price, place = self.price(fitting), fitting.place
        match OPTIONS[fitting.option].spread:
            case Spread.BOTH_ARMS:
                return dict.fromkeys(ARMS, price // 2)
            case Spread.BOTH_LEGS if place in LEGS:
                return dict.fromkeys(LEGS, price // 2)
            case Spread.EVERYWHERE:
                return dict.fromkeys((Place.HELMET, *ARMS, *LEGS, place), 1)
            case Spread.WHOLE_ARM:
                return {place: max(self._room(place), 1), Place.BACK_PLATE: price}
            case Spread.LEGS_FIRST:
                rooms = [self._room(leg) for leg in LEGS]
                left = min(rooms[0], max((price + 1) // 2, price - rooms[1]))
                right = min(rooms[1], price - left)
                shares = (LEGS[0], left), (LEGS[1], right), (place, price - left - right)
                return {where: share for where, share in shares if share}
        return {place: price}

    def used(self) -> dict[Place, int]:
        used = dict.fromkeys(Place, 0)
        for fitting in self.fittings:
            for place, slots in self.footprint(fitting).items():
                used[place] += slots
        return used

    @property
    def slots(self) -> int:
        return sum(map(self.capacity, Place))

    # Power

    def draw(self, fitting: Fitting) -> int:
        power = OPTIONS[fitting.option].power
        return self.price(fitting) if power is None else power

    @property
    def supply(self) -> int:
        return sum(coupling.gives for coupling in self.options(Group.COUPLING))

    @property
    def demand(self) -> int:
        """With everything on at once. It may exceed the supply, since the wearer switches power about."""
        return sum(map(self.draw, self.fittings))

    @property
    def hot_plates(self) -> int:
        """One for each powered item. They take no slots, so a suit is taken to have as many as it needs."""
        return sum(bool(self.draw(fitting)) or OPTIONS[fitting.option].plugged for fitting in self.fittings)
