"""The one exception that other programs need to know."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.problems import BadCall
from scenarios.files import FileProblem


class Problem(Exception):
    """A file or a request that cannot be used. Its text says why, and what to do."""


@contextmanager
def as_problem() -> Iterator[None]:
    try:
        yield
    except (BadCall, FileProblem) as problem:
        raise Problem(str(problem)) from None
