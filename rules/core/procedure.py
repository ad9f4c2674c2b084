"""Procedures: the parts of the rules in which play can pause."""

from dataclasses import dataclass, field
from typing import Generic

from msgspec import Struct

from rules.core.dice import Dice
from rules.core.messages import Choice, Decision, Event, GameEnded, Outcome, State


class Procedure(Struct, Generic[State], tag_field="procedure"):
    """Unfinished business on the game's stack. Each has a permanent tag, and keeps its progress in its fields."""

    def advance(self, play: "Play[State]") -> Decision[State] | None:
        """Take one step while on top of the stack: start other procedures, finish, or ask a question."""
        raise NotImplementedError

    def answer(self, play: "Play[State]", choice: Choice) -> None:
        """Carry out a choice that the question's `verify` has passed."""
        raise NotImplementedError


@dataclass
class Play(Generic[State]):
    """What a rule may touch while it runs."""

    state: State
    dice: Dice
    stack: list[Procedure[State]]
    events: list[Event] = field(default_factory=list)
    outcome: Outcome | None = None

    def emit(self, event: Event) -> None:
        event.mark(self.state)
        self.events.append(event)

    def start(self, *procedures: Procedure[State]) -> None:
        """Run these, in the order given, before anything that is already waiting."""
        self.stack.extend(reversed(procedures))

    def start_after(self, waiting: Procedure[State], procedure: Procedure[State]) -> None:
        """Run one as soon as another, and all that it starts, is done."""
        self.stack.insert(next(n for n, other in enumerate(self.stack) if other is waiting), procedure)

    def finish(self, procedure: Procedure[State]) -> None:
        self.stack[:] = [waiting for waiting in self.stack if waiting is not procedure]

    def end(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.stack.clear()
        self.emit(GameEnded(outcome))
