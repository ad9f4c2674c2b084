"""The suit being designed, with its history and its file."""

from functools import lru_cache, partial
from pathlib import Path

from game.knights.designer.words import sentence
from game.window.ui import Action
from rules.knights.design.legality import violations
from rules.knights.design.suit import Suit
from rules.knights.design.tables import Place
from scenarios.document import open_document
from scenarios.knights.suits import find_suit, read_suit, save_suit

USUAL_CHASSIS = "battle"


class Draft:
    def __init__(self, suit: Suit, path: Path | None = None, slips: tuple[str, ...] = ()) -> None:
        self.suit, self.saved, self.path, self.slips = suit, suit, path, slips
        self.place = Place.HELMET
        self.past: list[tuple[Suit, Place]] = []
        self.future: list[tuple[Suit, Place]] = []

    @classmethod
    def open(cls, name: str | Path) -> "Draft":
        """A file that was only partly understood is never saved over without asking."""
        found = find_suit(name)
        if isinstance(found, Suit):
            return cls(found)
        suit, slips = read_suit(open_document(found))
        said = tuple(": ".join(filter(None, (slip.place, slip.problem))) for slip in slips)
        return cls(suit, None if slips else found, said)

    @property
    def name(self) -> str:
        return self.suit.name

    @property
    def unsaved(self) -> bool:
        return self.suit != self.saved

    @property
    def faults(self) -> list[str]:
        return [sentence(fault) for fault in _judged(self.suit)]

    def save(self, path: Path) -> None:
        save_suit(path, self.suit)
        self.path, self.saved = path, self.suit

    def select(self, place: Place) -> None:
        self.place = place

    def commit(self, suit: Suit) -> None:
        if suit != self.suit:
            self.past.append((self.suit, self.place))
            self.future.clear()
            self.suit = suit

    def undo(self) -> None:
        if self.past:
            self.future.append((self.suit, self.place))
            self.suit, self.place = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append((self.suit, self.place))
            self.suit, self.place = self.future.pop()

    def offer(self, id: str, label: str, suit: Suit, tip: str = "", refusal: str = "") -> Action:
        """A change, refused if it would break a rule. Removing is never offered so, since it may be half a swap."""
        return Action(id, label, partial(self.commit, suit), tip=tip, refusal=refusal or _objection(self.suit, suit))


_judged = lru_cache(maxsize=8)(violations)


@lru_cache(maxsize=512)
def _objection(before: Suit, after: Suit) -> str:
    return next((sentence(fault) for fault in violations(after) if fault.worse_than(_judged(before))), "")
