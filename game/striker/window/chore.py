"""Work that is too slow for one frame, spread over several."""

import time
from collections.abc import Callable, Hashable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")
PATIENCE = 0.0015
"""Seconds of a frame after which a chore begins no further step."""


class Chore(Generic[T]):
    """Its steps yield None until the last, which yields the answer.

    What has been begun is finished before anything newer, so an answer keeps coming while the pointer moves.
    """

    def __init__(self) -> None:
        self.answer: T | None = None
        self.behind = False
        self._answered: Hashable = None
        self._begun: tuple[Hashable, Iterator[T | None]] | None = None

    def drop(self) -> None:
        self.answer, self.behind, self._answered, self._begun = None, False, None, None

    def work(self, question: Hashable, steps: Callable[[], Iterator[T | None]]) -> T | None:
        """The latest answer, which is to an earlier question while it is `behind`."""
        deadline = time.perf_counter() + PATIENCE
        while question != self._answered:
            self._begun = self._begun or (question, steps())
            if (found := next(self._begun[1])) is not None:
                self.answer, self._answered, self._begun = found, self._begun[0], None
            if time.perf_counter() > deadline:
                break
        self.behind = question != self._answered
        return self.answer


def at_once(steps: Iterator[T | None]) -> T:
    return next(found for found in steps if found is not None)
