"""Whether a design keeps to the Design Book's first chapter."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from rules.knights.design.fielding import warheads_for
from rules.knights.design.suit import MOST_FITTINGS, Suit
from rules.knights.design.tables import OPTIONS, Fitting, Place


class Breach(Enum):
    OVERFULL = auto()
    PLATE_TOO_BIG = auto()
    WRONG_PLACE = auto()
    UNAVAILABLE = auto()
    NEEDS = auto()
    REPEATED = auto()
    RIVALS = auto()
    UNDERPOWERED = auto()
    NO_MAGAZINE = auto()
    OVERLOADED = auto()
    WRONG_WARHEAD = auto()
    TOO_MANY = auto()


class Violation(NamedTuple):
    breach: Breach
    option: str = ""
    place: Place | None = None
    other: str = ""
    """A second option, or a warhead."""
    amount: int = 0
    limit: int = 0

    def worse_than(self, earlier: "list[Violation]") -> bool:
        """Whether it is new, or has grown."""
        excess = self.amount - self.limit
        return not any(old[:4] == self[:4] and old.amount - old.limit >= excess for old in earlier)


def violations(suit: Suit) -> list[Violation]:
    found = [violation for fitting in suit.fittings for violation in _of_fitting(suit, fitting)]
    return list(dict.fromkeys([*found, *_of_numbers(suit), *_of_slots(suit)]))


def _of_fitting(suit: Suit, fitting: Fitting) -> Iterator[Violation]:
    option = OPTIONS[fitting.option]
    if option.group in suit.chassis.lacks:
        yield Violation(Breach.UNAVAILABLE, option.id)
    if fitting.place not in suit.chassis.places(option):
        yield Violation(Breach.WRONG_PLACE, option.id, fitting.place)
    if option.needs and not suit.has(option.needs):
        yield Violation(Breach.NEEDS, option.id, other=option.needs)
    if suit.draw(fitting) > suit.supply:
        yield Violation(Breach.UNDERPOWERED, option.id, amount=suit.draw(fitting), limit=suit.supply)
    if not option.takes(fitting.extra):
        yield Violation(Breach.NO_MAGAZINE, option.id, amount=fitting.extra, limit=max(len(option.holds) - 1, 0))
    warheads = warheads_for(option.id)
    for warhead, _ in fitting.rounds:
        if warhead not in warheads:
            yield Violation(Breach.WRONG_WARHEAD, option.id, other=warhead)
    if warheads and fitting.loaded > (room := option.capacity(fitting.extra)):
        yield Violation(Breach.OVERLOADED, option.id, fitting.place, amount=fitting.loaded, limit=room)


def _of_numbers(suit: Suit) -> Iterator[Violation]:
    if len(suit.fittings) > MOST_FITTINGS:
        yield Violation(Breach.TOO_MANY, amount=len(suit.fittings), limit=MOST_FITTINGS)
    first: dict[str, str] = {}
    for option, count in Counter(suit.options()).items():
        if 0 < option.most < count:
            yield Violation(Breach.REPEATED, option.id, amount=count, limit=option.most)
        if option.family and first.setdefault(option.family, option.id) != option.id:
            yield Violation(Breach.RIVALS, option.id, other=first[option.family])


def _of_slots(suit: Suit) -> Iterator[Violation]:
    for place, used in suit.used().items():
        free = suit.chassis.slots[place]
        # A plate cannot stand on the slots that it gives. Each gives more than it takes, so smallest first is best.
        for plate in sorted(suit.plates(place), key=lambda plate: plate.slots):
            if plate.slots > free:
                yield Violation(Breach.PLATE_TOO_BIG, plate.id, place, amount=plate.slots, limit=free)
            free += plate.gives - plate.slots
        if used > suit.capacity(place):
            yield Violation(Breach.OVERFULL, place=place, amount=used, limit=suit.capacity(place))
