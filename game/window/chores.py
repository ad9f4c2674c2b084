"""Previews that are too slow for one frame. They are worked out in the time that frames have to spare."""

import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Generic

from geometry.steps import Steps, T, at_once

BUDGET = 0.013
"""Seconds into a frame after which no step is begun. A frame has 16.7 ms, so a long step still fits."""
_SLOW_SHARE, _SLOW_FRAMES = 0.25, 8
"""Where so many frames running have had little to spare, chores get this share on top, or they would never end."""

_UNASKED = object()
_rota: ContextVar["Rota | None"] = ContextVar("rota", default=None)


class Chore(Generic[T]):
    """One question that keeps changing. Outside a frame there is no hurry, and it is answered at once.

    What has been begun is finished before anything newer, so answers keep coming while the pointer moves.
    """

    def __init__(self, turn: int = 1) -> None:
        self.turn = turn
        """How many steps it takes before the next chore has a go. A long or urgent one should take more."""
        self.drop()

    def drop(self) -> None:
        """The answer so far is not worth showing, even for a moment."""
        self._answered: tuple[Hashable, T] | None = None
        self._wanted: tuple[Hashable, Callable[[], Steps[T]]] | None = None
        self._begun: tuple[Hashable, Steps[T]] | None = None
        self._setting: Hashable = _UNASKED

    @property
    def answered(self) -> Hashable:
        """The question to which it has the answer, if any."""
        return self._answered[0] if self._answered else None

    @property
    def behind(self) -> bool:
        return self._wanted is not None

    def latest(self, question: Hashable, steps: Callable[[], Steps[T]]) -> T | None:
        """The latest answer, which is to an earlier question while the chore is `behind`."""
        if (self._answered and self._answered[0] == question) or not (rota := _rota.get()):
            return self.finish(question, steps)
        self._wanted = question, steps
        rota.add(self)
        return self._answered[1] if self._answered else None

    def follow(self, setting: Hashable, question: Hashable, steps: Callable[[], Steps[T]]) -> T:
        """As `latest`, but the first question in each `setting` is answered at once."""
        if setting != self._setting:
            self.drop()
            self._setting = setting
        elif (answer := self.latest(question, steps)) is not None:
            return answer
        return self.finish(question, steps)

    def finish(self, question: Hashable, steps: Callable[[], Steps[T]]) -> T:
        """The answer to this very question, without doing again what has been done."""
        begun, self._begun, self._wanted = self._begun, None, None
        if not self._answered or self._answered[0] != question:
            self._answered = question, at_once(begun[1] if begun and begun[0] == question else steps())
        return self._answered[1]

    def step(self) -> None:
        if not self._wanted:
            return
        # Steps that raise an error are spent, so they are put back only when they have yielded.
        (question, steps), self._begun = self._begun or (self._wanted[0], self._wanted[1]()), None
        try:
            next(steps)
        except StopIteration as done:
            self._answered = question, done.value
            if question == self._wanted[0]:
                self._wanted = None
        else:
            self._begun = question, steps


class Rota:
    """Gives each frame's spare time to the chores that it asked for, in turn."""

    def __init__(self) -> None:
        self.waiting: list[Chore[Any]] = []
        """Those for which the picture now on show had no exact answer."""
        self._taken = 0
        self._duties: deque[float] = deque([0.0], _SLOW_FRAMES)

    def add(self, chore: Chore[Any]) -> None:
        if chore not in self.waiting:
            self.waiting.append(chore)

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Round everything that a frame must do, up to showing it."""
        began, token = time.perf_counter(), _rota.set(self)
        try:
            yield
        finally:
            _rota.reset(token)
        self._duties.append(time.perf_counter() - began)
        deadline = began + max(BUDGET, (1 + _SLOW_SHARE) * min(self._duties))
        while time.perf_counter() < deadline and (turns := self._turns()):
            self._taken += 1
            turns[self._taken % len(turns)].step()

    def _turns(self) -> list[Chore[Any]]:
        return [chore for chore in self.waiting if chore.behind for _ in range(chore.turn)]
