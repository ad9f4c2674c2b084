"""What the battle screen needs from a rule system in order to show it and let a person play it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from pygame import Rect, Surface

from art.livery import Livery
from art.overlays import Marker
from game.window.app import App, Screen
from game.window.hint import Explanation
from game.window.overlays import Focused, Overlays
from game.window.replay.historian import Historian
from game.window.status import Status
from game.window.tool import Tool
from game.window.ui import Action, Row, Ui
from geometry.body import Body
from geometry.plane import Point
from geometry.table import Table
from rules.core.game import View
from rules.core.messages import Choice, Event, Outcome, State


class Box(NamedTuple):
    """What is on a game's lid. `extras` gives buttons for its own screens, and `forces` is the shelf of its forces."""

    title: str
    blurb: str
    credit: str
    extras: Callable[[App], list[Action]] = lambda app: []
    forces: str = ""
    first: str = ""
    """The scenario to begin with."""


class Presenter(ABC, Generic[State]):
    """It is given views and the events that go with them, never the game, so it has no secrets to give away."""

    keys: Sequence[tuple[str, str]]
    """For the help screen: each key, and what it does."""
    decision_keys: Collection[int]
    historian: Historian[State]
    box: Box
    has_sandbox = False

    @abstractmethod
    def show(self, view: View[State]) -> None:
        """Catch up with the game at once."""

    @abstractmethod
    def recall(self, events: Iterable[Event]) -> None:
        """Learn of what happened earlier, and will not be acted out."""

    @abstractmethod
    def begin(self, event: Event, afterwards: State) -> float:
        """Start to act out an event, and say how many seconds that takes."""

    @abstractmethod
    def act(self, progress: float) -> None:
        """Go on with that event. It ends with a call at 1."""

    @abstractmethod
    def standing_answer(self, view: View[State]) -> Choice | None:
        """The answer that the person has already given for every such decision, if any."""

    @abstractmethod
    def delegates(self, view: View[State]) -> bool:
        """Whether the side that is deciding has left such decisions to the adviser."""

    @abstractmethod
    def explain(self, view: View[State], choice: Choice) -> Explanation:
        """A choice in words, with its reasons. It runs on the computer's thread, and may use only the view."""

    @abstractmethod
    def draw_ghost(self, marker: Marker, body: Body) -> None:
        """The model that has this body's id, as it would stand there."""

    @abstractmethod
    def tool(
        self,
        view: View[State],
        commit: Callable[[Choice], None],
        delegate: Callable[[], None],
        say: Callable[[str], None],
    ) -> Tool:
        """For the view's decision or, if it has none, for looking around. `delegate` has the adviser choose."""

    @abstractmethod
    def onlooker(self, view: View[State], earlier: Tool) -> Tool:
        """For looking around a replay. It keeps whatever the earlier tool had selected."""

    @abstractmethod
    def rehearse(self, states: Iterable[State], scale: float) -> Iterator[object]:
        """Make the art that these states will need at this zoom, a piece at each step."""

    @abstractmethod
    def portrait(self, state: State, id: str, pixels: int) -> Surface: ...

    @abstractmethod
    def table(self) -> Table: ...

    @abstractmethod
    def livery(self, side: int) -> Livery: ...

    @abstractmethod
    def bases(self) -> list[Body]:
        """Everything from whose edge the tape can measure."""

    @abstractmethod
    def overlays(self) -> Overlays[Any]:
        """A fresh set, which is given whatever `focus` returns."""

    @abstractmethod
    def focus(self, tool: Tool) -> Focused | None: ...

    @abstractmethod
    def has_secrets(self, state: State, people: Collection[int]) -> bool:
        """Whether the people who play these sides at one screen must look away in turn."""

    @abstractmethod
    def draw_models(self, marker: Marker, seconds: float) -> None: ...

    @abstractmethod
    def draw_panel(self, ui: Ui, rect: Rect, tool: Tool, deciding: int | None) -> None: ...

    @abstractmethod
    def status(self) -> Status:
        """The gist of the panel, as far as the events have been acted out. It is asked for in every frame."""

    @abstractmethod
    def result(self, outcome: Outcome) -> tuple[str, str, list[list[Row]]]:
        """A headline, how it ended, and how each side's score came about."""

    def action(self) -> Mapping[str, Sequence[Point]]:
        """On a table too large to play on whole, the points to keep in view for each model that the viewer knows of."""
        return {}

    def sandbox(self, app: App, state: State) -> Screen | None:
        """A screen for experimenting with a copy of a view's position, if the system `has_sandbox`."""
        return None
