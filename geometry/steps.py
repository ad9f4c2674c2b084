"""Long work that can be left and taken up again, so that no frame has to wait for all of it."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Steps: TypeAlias = Generator[None, None, T]
"""It yields after each millisecond or so, and returns its answer."""


def at_once(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as done:
        answer: T = done.value
        return answer
