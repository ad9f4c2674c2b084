"""The driver: one pending decision, answered by whoever plays that side."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic

import msgspec
from msgspec import Struct

from geometry.scene import Scene
from rules.core.dice import Dice
from rules.core.messages import Choice, Decision, Event, Fault, Outcome, Refusal, RoundBegan, State, well_formed
from rules.core.procedure import Play, Procedure


class Position(Struct, Generic[State]):
    """All that is needed to play on."""

    state: State
    dice: Dice
    stack: list[Procedure[State]]
    decision: Decision[State] | None = None
    outcome: Outcome | None = None


def _no_table(state: object) -> Scene:
    raise TypeError("this game is not played on a table")


@dataclass(frozen=True)
class System(Generic[State]):
    """A set of rules, as the engine sees it. The type fields say how a save is read back."""

    name: str
    setup: Any
    state: type[State]
    procedures: Any
    decisions: Any
    events: Any
    begin: Callable[[Any, Dice], tuple[State, list[Procedure[State]]]]
    """Gives the first state and the procedures that make up a game, in order."""
    view: Callable[[State, int | None], State]
    """Builds what one side knows, or with None what an onlooker does."""
    scene: Callable[[State], Scene] = _no_table
    reveals: tuple[type[Event], ...] = ()
    """The events that give a secret away, and so cannot be taken back."""

    @cached_property
    def _stored_position(self) -> type[Struct]:
        fields = [
            ("state", self.state),
            ("dice", Dice),
            ("stack", list[self.procedures]),  # type: ignore[name-defined]
            ("decision", self.decisions | None),
            ("outcome", Outcome | None),
        ]
        return msgspec.defstruct("Position", fields, forbid_unknown_fields=True)

    def read_position(self, stored: bytes | msgspec.Raw) -> Position[State]:
        return Position(*msgspec.structs.astuple(msgspec.json.decode(stored, type=self._stored_position)))


@dataclass(frozen=True)
class View(Generic[State]):
    """What one side may know. `decision` is there only when it is that side's to make."""

    side: int | None
    state: State
    deciding: int | None
    decision: Decision[State] | None
    outcome: Outcome | None


@dataclass
class Game(Generic[State]):
    system: System[State]
    setup: Any
    seed: int
    position: Position[State]
    events: list[Event]
    round_starts: list[msgspec.Raw]
    """The position as each round began, already encoded."""
    rolled_for: set[int | None] = field(default_factory=set, compare=False, repr=False)
    """The sides that know of a roll since the last choice. None stands for everyone."""

    @classmethod
    def new(cls, system: System[State], setup: Any, seed: int) -> "Game[State]":
        dice = Dice.seeded(seed)
        state, procedures = system.begin(setup, dice)
        game = cls(system, setup, seed, Position(state, dice, procedures[::-1]), [], [])
        game.resume()
        return game

    @property
    def decision(self) -> Decision[State] | None:
        return self.position.decision

    @property
    def outcome(self) -> Outcome | None:
        return self.position.outcome

    def check(self, choice: Choice) -> Refusal | None:
        return self.decision.check(self.position.state, choice) if self.decision else Refusal(Fault.GAME_OVER)

    def apply(self, choice: Choice) -> list[Event]:
        """Play on to the next decision. An illegal choice raises its Refusal and changes nothing."""
        if refusal := self.check(choice):
            raise refusal
        play = self._play()
        self.position.decision = None
        self.rolled_for = set()
        dice = play.dice.state, play.dice.loaded
        play.stack[-1].answer(play, well_formed(choice))
        self._note_rolls(dice, play.events)
        return self._run(play)

    def resume(self) -> list[Event]:
        """Run a position that is between decisions, such as the start of a round, up to the next one."""
        return self._run(self._play())

    def _play(self) -> Play[State]:
        return Play(self.position.state, self.position.dice, self.position.stack, outcome=self.outcome)

    def _run(self, play: Play[State]) -> list[Event]:
        while play.stack and not self.decision:
            known, dice = len(play.events), (play.dice.state, play.dice.loaded)
            self.position.decision = play.stack[-1].advance(play)
            self._note_rolls(dice, play.events[known:])
            if any(isinstance(event, RoundBegan) for event in play.events[known:]):
                self.round_starts.append(msgspec.Raw(msgspec.json.encode(self.position)))
        self.position.outcome = play.outcome
        self.events += play.events
        return play.events

    def _note_rolls(self, before: tuple[int, tuple[int, ...]], events: list[Event]) -> None:
        """A roll is secret only if everything else that came of the same step is."""
        if before != (self.position.dice.state, self.position.dice.loaded):
            self.rolled_for |= {event.only for event in events} or {None}
            if self.decision:
                self.rolled_for.add(self.decision.side)

    def view(self, side: int | None) -> View[State]:
        deciding = self.decision.side if self.decision else None
        own = self.decision if deciding == side else None
        return View(side, self.system.view(self.position.state, side), deciding, own, self.outcome)


def known_to(side: int | None, events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.only in (None, side)]
