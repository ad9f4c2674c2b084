"""A bench made from a short description: a system's named facts, where its models may stand, and their art."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple

from art import theme
from art.overlays import Marker
from game.academy.bench import Bench, Pair
from game.academy.findings import Evidence, Finding, Working, bounds, in_bounds, no_evidence
from game.academy.tools import Carrier
from game.window.overlays import Overlays, Switch
from game.window.tool import Tool
from geometry.body import Body
from geometry.plane import Point
from scenarios.lessons import Goal, P, Step


class Fact(NamedTuple):
    """What the rules say, and why. With no `value` the question does not arise, and no goal is met."""

    value: bool | float | str | None
    reason: str
    draw: Evidence = no_evidence
    working: Working = ()


class Question(NamedTuple):
    """`ask` is given the bench and the goal's models. The wordings may use {a}, {b}, {bounds} and {which}."""

    ask: Callable[..., Fact]
    wording: str
    denial: str = ""
    """The wording when a goal wants it to be false."""


class PlainBench(Bench, Generic[P]):
    questions: Mapping[str, Question]
    switches: tuple[Switch, ...] = ()
    live = True

    def __init__(self, step: Step[P]) -> None:
        self.step, self.table, self.position = step, step.table, step.position
        self.overlays = Overlays[Any](*(switch for switch in self.switches if switch.name.lower() in step.overlays))
        self.overlays.switches = self.switches
        self._facts: dict[tuple[str, ...], Fact] = {}

    @abstractmethod
    def moved(self, id: str, to: Point) -> P:
        """A new position. The old one is the step's own, and must not be changed."""

    @abstractmethod
    def draw_models(self, marker: Marker, seconds: float) -> None: ...

    def draw_overlays(self, marker: Marker, id: str | None) -> None:
        """Those that are on. `id` is the model that the step is about, if it names one."""

    def plate(self, id: str) -> str:
        """What is written by a model."""
        return self.name(id)

    def name(self, id: str) -> str:
        return self.step.names[id]

    def put(self, body: Body) -> None:
        self.position, self._facts = self.moved(body.id, body.at), {}

    def mover(self, id: str, let_go: Callable[[], None]) -> Tool:
        return Carrier(self, id, let_go)

    def judge(self, goal: Goal) -> Finding:
        if (key := (goal.check, *filter(None, (goal.subject, goal.other)))) not in self._facts:
            self._facts[key] = self.questions[goal.check].ask(self, *key[1:])
        value, reason, draw, working = self._facts[key]
        match value:
            case bool():
                met = value == goal.wanted
            case str():
                met = value == goal.which
            case _:
                met = value is not None and in_bounds(goal, value)
        return Finding(met, reason, draw, working, value)

    def wording(self, goal: Goal) -> str:
        question = self.questions[goal.check]
        return goal.label or (question.wording if goal.wanted else question.denial).format(
            a=self.name(goal.subject),
            b=self.name(goal.other) if goal.other else "",
            bounds=bounds(goal),
            which=goal.which.replace("-", " "),
        )

    def draw(self, marker: Marker, pair: Pair | None, evidence: Evidence, seconds: float) -> None:
        self.draw_overlays(marker, pair[0] if pair else None)
        evidence(marker)
        self.draw_models(marker, seconds)
        for body in self.bodies():
            marker.keep_clear(body)
            marker.tag(body, self.plate(body.id), theme.TEXT)
