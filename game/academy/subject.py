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
    subject: Subject = import_module(f"game.{system}.academy.subject").SUBJECT
    return subject
