"""All of a presenter that does not depend on the rules, with a plain answer for whatever a system has no use for."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, ClassVar

import pygame
from pygame import Rect

from art.livery import LIVERIES, Livery
from art.overlays import Marker
from game.window.desk import Desk, DeskTool
from game.window.marking.parts import Reading
from game.window.marking.stage import MarkingStage
from game.window.marking.state import Marked
from game.window.overlays import Focused, Overlays
from game.window.presenter import Presenter
from game.window.still import Still
from game.window.tool import Tool
from game.window.ui import Ui
from geometry.body import Body
from geometry.table import Table
from rules.core.game import View
from rules.core.messages import Choice, Event


class MarkingPresenter(Presenter[Marked]):
    """A subclass gives `box`, `keys`, `historian`, `looking` and `tools`, and passes its stage to `__init__`.

    It then writes `paint_panel`, `explain`, `draw_ghost`, `portrait`, `status` and `result`.
    """

    looking: ClassVar[type[DeskTool[Any]]]
    """The class of the tool for when there is nothing to decide."""
    tools: ClassVar[Mapping[type, Callable[[Any, Any], DeskTool[Any]]]]
    """By the type of a decision. Each is given a Desk and the decision."""
    decision_keys = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_TAB, pygame.K_x)

    def __init__(self, stage: MarkingStage[Marked]) -> None:
        self.stage = stage
        self.orders: dict[int | None, set[Any]] = defaultdict(set)
        """Each side's standing orders."""
        self.viewer: int | None = None
        self.asked: DeskTool[Marked] | None = None
        """The tool of the last decision."""
        self._card: str | None = None
        self._panel = Still()
        self._briefed: tuple[Tool, str | None] | None = None
        """The tool and its selection when the briefing was asked for: it stays up until either changes."""

    @abstractmethod
    def paint_panel(self, ui: Ui, room: Rect, reading: Reading) -> None:
        """From `stage.battle`. The picture is kept until that or the reading changes."""

    def show(self, view: View[Marked]) -> None:
        if view.side != self.viewer:
            self.viewer, self._card = view.side, None
        self.stage.show(view.state)

    def recall(self, events: Iterable[Event]) -> None:
        pass

    def begin(self, event: Event, afterwards: Marked) -> float:
        return self.stage.begin(event, afterwards)

    def act(self, progress: float) -> None:
        self.stage.act(progress)

    def standing_answer(self, view: View[Marked]) -> Choice | None:
        return None

    def delegates(self, view: View[Marked]) -> bool:
        return False

    def tool(
        self,
        view: View[Marked],
        commit: Callable[[Choice], None],
        delegate: Callable[[], None],
        say: Callable[[str], None],
    ) -> Tool:
        desk = Desk(view, commit, delegate, say, self.orders[view.side], self.asked.selected if self.asked else None)
        if view.decision:
            self.asked = self.tools[type(view.decision)](desk, view.decision)
            return self.asked
        tool = type(self).looking(desk)
        tool.battle = self.stage.battle
        return tool

    def onlooker(self, view: View[Marked], earlier: Tool) -> Tool:
        tool = type(self).looking(Desk(view, lambda _: None, lambda: None, lambda _: None, set(), None))
        tool.selected = earlier.selected if isinstance(earlier, DeskTool) else None
        return tool

    def rehearse(self, states: Iterable[Marked], scale: float) -> Iterator[object]:
        return iter(())

    def table(self) -> Table:
        return self.stage.battle.table

    def livery(self, side: int) -> Livery:
        return LIVERIES[side]

    def bases(self) -> list[Body]:
        return self.stage.bodies()

    def overlays(self) -> Overlays[Any]:
        return Overlays()

    def focus(self, tool: Tool) -> Focused | None:
        assert isinstance(tool, DeskTool)
        focus: Focused | None = tool.focus()
        return focus

    def has_secrets(self, state: Marked, people: Collection[int]) -> bool:
        return False

    def draw_models(self, marker: Marker, seconds: float) -> None:
        self.stage.draw(marker, seconds)

    def draw_panel(self, ui: Ui, rect: Rect, tool: Tool, deciding: int | None) -> None:
        assert isinstance(tool, DeskTool)
        self._card = tool.hovered or self.stage.subject or tool.shown or self._card
        briefed = self._briefed == (tool, tool.selected)
        card = tool.hovered if briefed else self._card

        def brief() -> None:
            self._briefed = None if briefed else (tool, tool.selected)

        def pick(id: str) -> None:
            self._briefed = None
            tool.pick(id)

        reading = Reading(self.viewer, deciding, card, tool.selected, pick, brief)
        key = tool, self.stage.changes, deciding, card, tool.selected, briefed
        self._panel.draw(ui, rect, key, lambda room: self.paint_panel(ui, room, reading))
