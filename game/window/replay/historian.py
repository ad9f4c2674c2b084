"""What looking back over a battle needs from a rule system. None of it may play the game again."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, Generic, NamedTuple

from game.window.marking.state import Marked
from game.window.replay.luck import Luck
from geometry.body import Body
from geometry.plane import Point
from rules.core.messages import Event, State


class Moment(NamedTuple, Generic[State]):
    """The true state just after an event, and the event's place in the battle."""

    state: State
    opens: bool = False
    """The event begins an activation, or something else that is worth stopping before."""
    phase: str = ""
    loss: int | None = None
    """The side that has just lost a model."""


class Career(NamedTuple):
    """One model's battle. It has no `path` if it never reached the table."""

    id: str
    side: int
    name: str
    fate: str
    fell: bool
    path: Sequence[Point]
    dealt: int
    taken: int


class Annals(NamedTuple):
    """`gauges` has a line for each side, of Rounds gone by against whatever `gauge` names."""

    careers: Sequence[Career]
    gauge: str
    gauges: Sequence[Sequence[Point]]
    luck: Sequence[Luck]


def gauge_line(readings: Sequence[tuple[int, float]]) -> list[Point]:
    """From the Round and the reading at every moment. Each Round is as wide as any other."""
    line: list[Point] = []
    for number, run in groupby((reading for reading in readings if reading[0]), itemgetter(0)):
        values = [value for _, value in run]
        for n, value in enumerate(values):
            when = number - 1 + n / len(values)
            if not line or value != line[-1][1]:
                line += [*((when, last) for _, last in line[-1:]), (when, value)]
    return [*line, readings[-1]]


class Historian(ABC, Generic[State]):
    phases: Sequence[str]
    """Those of a Round, in order, as a Moment names them."""

    @abstractmethod
    def opening(self, setup: Any, events: Sequence[Event], end: State) -> State:
        """The state before anything had happened, worked back from the first that was stored."""

    @abstractmethod
    def follow(self, setup: Any, start: State, events: Sequence[Event], end: State) -> Iterator[Moment[State]]:
        """A Moment for each of the events between two stored states, neither of which it changes."""

    @abstractmethod
    def copy(self, state: State) -> State: ...

    @abstractmethod
    def secrets(self, state: State) -> list[tuple[Body, str]]:
        """A word for each model that is not what the other sides take it for."""

    @abstractmethod
    def annals(self, events: Sequence[Event], moments: Sequence[Moment[State]]) -> Annals:
        """`moments` begins with the opening, and then has one for each event."""


class MarkingHistorian(Historian[Marked]):
    """For a system whose state changes only as its events `mark` it."""

    def follow(self, setup: Any, start: Marked, events: Sequence[Event], end: Marked) -> Iterator[Moment[Marked]]:
        state = start
        for event in events:
            before, state = state, state.copy()
            event.mark(state)
            yield self.moment(before, event, state)

    def copy(self, state: Marked) -> Marked:
        return state.copy()

    def secrets(self, state: Marked) -> list[tuple[Body, str]]:
        return []

    @abstractmethod
    def moment(self, before: Marked, event: Event, after: Marked) -> Moment[Marked]: ...
