"""One step's position, as the academy's screens and its proofreading see it in any system."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from pygame import Rect

from art.overlays import Marker
from game.academy.findings import Evidence, Finding, about
from game.window.overlays import Overlays
from game.window.tool import Tool
from game.window.ui import Ui
from geometry.body import Body
from scenarios.lessons import Goal, Step

Pair = tuple[str, str | None]
"""The model that the overlays are about, and any that it is looking at."""


class Bench(ABC):
    """It has its own copy of the position. A system that only needs to name its facts starts from `PlainBench`."""

    step: Step[Any]
    overlays: Overlays[Any]
    noun = "model"
    live = False
    """Whether the evidence follows a model as it is dragged."""

    @abstractmethod
    def bodies(self) -> list[Body]: ...

    @abstractmethod
    def name(self, id: str) -> str: ...

    @abstractmethod
    def judge(self, goal: Goal) -> Finding: ...

    @abstractmethod
    def wording(self, goal: Goal) -> str:
        """What a goal asks for, in a few words."""

    @abstractmethod
    def fits(self, body: Body) -> bool: ...

    @abstractmethod
    def put(self, body: Body) -> None: ...

    @abstractmethod
    def mover(self, id: str, let_go: Callable[[], None]) -> Tool:
        """For dragging one model about. Its prompt says how."""

    @abstractmethod
    def draw(self, marker: Marker, pair: Pair | None, evidence: Evidence, seconds: float) -> None:
        """The overlays, then the evidence, then the models with their names."""

    def draw_from_the_side(self, ui: Ui, rect: Rect, viewer: str, target: str) -> None:
        """For a system whose lessons may ask for that."""
        raise NotImplementedError

    def option(self, goal: Goal, value: float | str) -> str:
        """An answer, as its button gives it."""
        return value.replace("-", " ").capitalize() if isinstance(value, str) else f"{value:g}"

    def telling_picks(self) -> list[str]:
        """The models whose evidence is shown once the picking is right."""
        return self.candidates()

    def body(self, id: str) -> Body:
        return next(body for body in self.bodies() if body.id == id)

    def answer(self) -> Body:
        """Where the model stands in the answer to a step of placing."""
        assert self.step.move
        id, to, facing = self.step.move
        return self.body(id).moved(to, facing)

    def findings(self, picked: str = "") -> list[Finding]:
        """Of every goal: in a step of picking, as asked of one model."""
        return [self.judge(about(goal, picked) if picked else goal) for goal in self.step.goals]

    def candidates(self) -> list[str]:
        """The models that can be picked: all but those that the question is about."""
        fixed = {id for goal in self.step.goals for id in (goal.subject, goal.other)}
        return [id for id in self.step.names if id not in fixed]

    def right_picks(self) -> set[str]:
        return {id for id in self.candidates() if all(finding.met for finding in self.findings(id))}
