"""The crew being built, with its history and its file."""

from dataclasses import replace as amended
from functools import partial
from pathlib import Path

from game.window.ui import Action
from game.wolves.builder import blurbs, edits
from rules.wolves.crew import Card, Crew
from rules.wolves.legality import USUAL_ALLOWANCE, Allowance, Violation, rarities, violations
from rules.wolves.stats import OLD_TECH
from scenarios.document import open_document
from scenarios.library import BUNDLED, locate
from scenarios.wolves.crews import read_crew, save_crew


class Draft:
    noun = "crew"

    def __init__(self, crew: Crew, path: Path | None = None, slips: tuple[str, ...] = ()) -> None:
        self.crew, self.path, self.slips = crew, path, slips
        self.saved = crew
        self.begin_with(USUAL_ALLOWANCE)
        self.past: list[tuple[Crew, int, Allowance]] = []
        self.future: list[tuple[Crew, int, Allowance]] = []
        self.index = 0
        self.fresh: list[Violation] = []
        """The faults that came with the last change."""

    @classmethod
    def open(cls, name: str | Path) -> "Draft":
        """A bundled crew, or one that was only partly understood, is never saved over without asking."""
        path = locate(name, "crews")
        crew, slips, _ = read_crew(open_document(path))
        if not crew.cards:
            raise slips[0]
        own = not slips and BUNDLED not in path.resolve().parents
        said = tuple(": ".join(filter(None, (slip.place, slip.problem))) for slip in slips)
        return cls(crew, path if own else None, said)

    def begin_with(self, allowance: Allowance) -> None:
        """A crew that has Old-Tech already turns the option on."""
        self.allowance = allowance._replace(old_tech=allowance.old_tech or any(map(rarities, self.crew.cards)))
        self.faults: list[Violation] = self.judge(self.crew)

    def judge(self, crew: Crew) -> list[Violation]:
        return list(violations(crew, self.allowance))

    def old_tech(self) -> dict[str, str]:
        """What there is to choose from, each with any reason why this Frame cannot be given one more."""
        return dict.fromkeys(OLD_TECH, "")

    @property
    def card(self) -> Card:
        return self.crew.cards[self.index]

    @property
    def name(self) -> str:
        return self.crew.name

    @property
    def unsaved(self) -> bool:
        return self.crew != self.saved

    def save(self, path: Path) -> None:
        save_crew(path, self.crew)
        self.path, self.saved = path, self.crew

    def select(self, index: int) -> None:
        self.index = min(index, len(self.crew.cards) - 1)

    def commit(self, crew: Crew, index: int | None = None) -> None:
        """An illegal change is allowed, since it may be on the way to a legal crew."""
        if crew != self.crew:
            self.past.append((self.crew, self.index, self.allowance))
            self.future.clear()
            self._show(crew, self.index if index is None else index, self.allowance)

    def allow(self, allowance: Allowance) -> None:
        if allowance != self.allowance:
            self.past.append((self.crew, self.index, self.allowance))
            self.future.clear()
            self._show(self.crew, self.index, allowance)

    def undo(self) -> None:
        if self.past:
            self.future.append((self.crew, self.index, self.allowance))
            self._show(*self.past.pop())

    def redo(self) -> None:
        if self.future:
            self.past.append((self.crew, self.index, self.allowance))
            self._show(*self.future.pop())

    def _show(self, crew: Crew, index: int, allowance: Allowance) -> None:
        self.allowance = allowance
        faults = self.judge(crew)
        self.fresh = list(filter(self._is_new, faults))
        self.crew, self.faults = crew, sorted(faults, key=lambda fault: fault not in self.fresh)
        self.select(index)

    def with_card(self, card: Card) -> Crew:
        return edits.with_card(self.crew, self.index, card)

    def objection(self, crew: Crew) -> str:
        """What would be wrong after a change that is not wrong now, or is less so."""
        return " ".join(blurbs.sentence(fault) for fault in self.judge(crew) if self._is_new(fault))

    def _is_new(self, fault: Violation) -> bool:
        excess = abs(fault.amount - fault.limit)
        return not any(old[:3] == fault[:3] and abs(old.amount - old.limit) >= excess for old in self.faults)

    def offer(self, action: Action, crew: Crew) -> tuple[Action, bool]:
        """The action made to choose a crew, with any objection in its tip, and whether there is one."""
        objection = self.objection(crew)
        tip = " ".join(filter(None, (action.tip, objection and f"Not legal: {objection}")))
        return amended(action, run=partial(self.commit, crew), tip=tip), bool(objection)
