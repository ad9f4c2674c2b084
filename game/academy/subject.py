"""What the academy needs from a rule system in order to teach it."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from game.academy.bench import Bench
from game.academy.coach import Coach
from game.window.app import App, Screen
from game.window.ui import Action
from scenarios.lessons import Step

if TYPE_CHECKING:
    from game.academy.learner import Learner

_MODULES = {
    "wolves": "game.wolves.academy.subject",
    "knights": "game.knights.academy.subject",
    "striker": "game.striker.academy.subject",
    "fulton": "game.fulton.academy.ground",
    "fulton-space": "game.fulton.academy.space",
}
"""By name, because each is built on this package."""


class Taught(Screen):
    """The screen for one step."""

    def demonstrate(self) -> None:
        """Act out an answer, on a screen that has just been opened."""
        raise NotImplementedError


class Play(NamedTuple):
    """For a system whose lessons have steps that are played under its real rules."""

    screen: Callable[[App, Any, Coach, Callable[[], None]], Taught]
    problem: Callable[[Any, float], str]
    """What is wrong with a step, found by playing its answer before a deadline on `time.monotonic`."""


class Subject(NamedTuple):
    """`extras` gives the front page buttons for screens of the system's own."""

    title: str
    bench: Callable[[Step[Any]], Bench]
    play: Play | None = None
    extras: Callable[[App, "Learner"], list[Action]] = lambda app, learner: []


def subject_of(system: str) -> Subject:
    subject: Subject = import_module(_MODULES[system]).SUBJECT
    return subject
