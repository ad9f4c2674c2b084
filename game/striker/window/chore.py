"""Work that is too slow for one frame, spread over several."""

import time
from collections.abc import Callable, Hashable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")
PATIENCE = 0.0015
"""Seconds of a frame within which a chore tries to stay."""
_AT_LEISURE = 3
"""So many times as long, when little else is going on."""


class Chore(Generic[T]):
    """Its steps yield None until the last, which yields the answer.

    What has been begun is finished before anything newer, so an answer keeps coming while the pointer moves.
    """

    def __init__(self) -> None:
        self.answer: T | None = None
        self.behind = False
        self.overran = False
        """Whether its last turn left no time for other slow work."""
        self._answered: Hashable = None
        self._begun: tuple[Hashable, Iterator[T | None]] | None = None

    def drop(self) -> None:
        self.answer, self._answered, self._begun = None, None, None
        self.behind = self.overran = False

    def work(
        self, question: Hashable, steps: Callable[[], Iterator[T | None]], idle: bool = False, leisure: bool = False
    ) -> T | None:
        """The latest answer, which is to an earlier question while it is `behind`.

        Unless it is to be `idle` in this frame, it takes one step, and more while another as long would fit.
        """
        began = now = time.perf_counter()
        while question != self._answered and not idle:
            self._begun = self._begun or (question, steps())
            if (found := next(self._begun[1])) is not None:
                self.answer, self._answered, self._begun = found, self._begun[0], None
            before, now = now, time.perf_counter()
            idle = 2 * now - before > began + PATIENCE * (_AT_LEISURE if leisure else 1)
        self.behind, self.overran = question != self._answered, now > began + PATIENCE
        return self.answer

    def finish(self, question: Hashable, steps: Callable[[], Iterator[T | None]]) -> T:
        """The answer to this very question, now, without doing again what has been done."""
        if question == self._answered and self.answer is not None:
            return self.answer
        begun, self._begun = self._begun, None
        return at_once(begun[1] if begun and begun[0] == question else steps())


def at_once(steps: Iterator[T | None]) -> T:
    return next(found for found in steps if found is not None)
