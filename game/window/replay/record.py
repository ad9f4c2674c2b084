"""Every moment of a game, from its stored positions and its events, and those moments as one side knew them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from game.story import Line
from game.systems import KITS
from game.window.replay.historian import Annals, Historian, Moment
from rules.core.game import Game, View
from rules.core.messages import Event, GameEnded, RoundBegan


class Record:
    """`moments[n]` follows the first n events."""

    def __init__(self, game: Game[Any], historian: Historian[Any]) -> None:
        self.game, self.historian, self.events = game, historian, list(game.events)
        self.round_word = KITS[game.system.name].round_word
        self.round_starts = [n for n, event in enumerate(self.events, 1) if isinstance(event, RoundBegan)]
        stored = {
            n: game.system.read_position(start).state
            for n, start in zip(self.round_starts, game.round_starts, strict=False)
        }
        stored[len(self.events)] = historian.copy(game.position.state)
        first = min(stored)
        self.moments = [Moment(historian.opening(game.setup, self.events[:first], stored[first]))]
        for n, end in stored.items():
            since = self.events[len(self.moments) - 1 : n]
            self.moments += historian.follow(game.setup, self.moments[-1].state, since, end)
            # What was stored has the last word, so a slip in following one Round cannot reach the next.
            self.moments[-1] = self.moments[-1]._replace(state=end)

    def annals(self) -> Annals:
        return self.historian.annals(self.events, self.moments)

    def resumed(self, round: int) -> Game[Any]:
        """A game of its own, at the first decision of a Round. Only here do the rules run."""
        old, starts = self.game, self.game.round_starts[:round]
        events = self.events[: self.round_starts[round - 1]]
        game = Game(old.system, old.setup, old.seed, old.system.read_position(starts[-1]), events, starts)
        game.resume()
        return game


class Span(NamedTuple):
    """The steps from `first` to `last` are in one phase of one Round, which is 0 for the opening."""

    first: int
    last: int
    round: int
    phase: str


class Reel:
    """A record through one side's eyes or, with no side, with everything shown.

    Step 0 is the opening, and each event that the side learnt of is one more. The rest leave no gap to be noticed.
    """

    def __init__(self, record: Record, side: int | None) -> None:
        self.record, self.side = record, side
        known = [n for n, event in enumerate(record.events, 1) if side is None or event.only in (None, side)]
        self._known, self.last = known, len(known)
        self._reached = [*(n - 1 for n in known), len(record.events)]
        own = [record.moments[n] for n in known]
        self.stops = sorted({0, self.last, *(step for step, moment in enumerate(own) if moment.opens)})
        self.losses = [(step, moment.loss) for step, moment in enumerate(own, 1) if moment.loss is not None]
        self.round_starts = [self.step_of(n) for n in record.round_starts]
        self.spans: list[Span] = []
        for place, run in groupby(range(1, self.last + 1), lambda step: (self.round_at(step), own[step - 1].phase)):
            steps = list(run)
            self.spans.append(Span(steps[0], steps[-1], *place))
        tell = KITS[record.game.system.name].tell
        self._lines: list[Line] = []
        self._told = [0]
        for step in range(1, self.last + 1):
            # Told with the names that were known then: a Contact's first moves do not say what it turned out to be.
            self._lines += tell(self.view(step).state, self.event(step))
            self._told.append(len(self._lines))

    def event(self, step: int) -> Event:
        """The one that leads to a step."""
        return self.record.events[self._known[step - 1] - 1]

    def moment_of(self, step: int) -> int:
        return self._known[step - 1] if step else 0

    def step_of(self, moment: int) -> int:
        return bisect_right(self._known, moment)

    def view(self, step: int) -> View[Any]:
        """A fresh one each time, since acting out an event changes it."""
        record, state = self.record, self.record.moments[self._reached[step]].state
        seen = record.historian.copy(state) if self.side is None else record.game.system.view(state, self.side)
        ended = self.event(step) if step else None
        return View(self.side, seen, None, None, ended.outcome if isinstance(ended, GameEnded) else None)

    def lines(self, step: int, since: int = 0) -> list[Line]:
        return self._lines[self._told[since] : self._told[step]]

    def round_at(self, step: int) -> int:
        return bisect_right(self.round_starts, step)

    def span_at(self, step: int) -> Span | None:
        return next((span for span in self.spans if step <= span.last), None)


def before(stops: Sequence[int], step: int) -> int:
    return stops[max(bisect_left(stops, step) - 1, 0)]


def after(stops: Sequence[int], step: int) -> int:
    return stops[min(bisect_right(stops, step), len(stops) - 1)]
