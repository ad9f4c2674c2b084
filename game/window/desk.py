"""What the tools of every system share: the view, the selection, checking a choice, and standing orders."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import Any, Generic

from art import theme
from art.overlays import Marker
from game.glossary import Glossary
from game.lengths import Ruler, ruler_for
from game.window.explaining import EXPLAIN_KEY, Footnotes
from game.window.tool import Choices, Tool
from game.window.ui import Action, Row
from geometry.body import Body
from geometry.plane import Point
from geometry.table import Table
from rules.core.game import View
from rules.core.messages import Choice, Refusal, State


@dataclass
class Desk(Generic[State]):
    """`orders` are members of the system's own Enum, each with its words for a value. `selected` is carried over."""

    view: View[State]
    commit: Callable[[Choice], None]
    delegate: Callable[[], None]
    say: Callable[[str], None]
    orders: set[Any]
    selected: str | None


class DeskTool(Tool, Generic[State]):
    """With nothing to decide, it lets a person pick a model. A system supplies `glossary`, `table`, `bodies`, `why`."""

    glossary: Glossary

    def __init__(self, desk: Desk[State]) -> None:
        self.desk, self.battle = desk, desk.view.state
        self.selected: str | None = None
        self.hovered: str | None = None
        self.refusal: Refusal | None = None
        """Why what is under the pointer cannot be done."""
        self.studied: str | None = None
        """Picked on the panel only to be read. Its card stays up until the pointer is back on the table."""
        self.footnotes = Footnotes(self.glossary)

    @property
    def table(self) -> Table:
        raise NotImplementedError

    def bodies(self) -> Sequence[Body]:
        """Of the models that can be pointed at."""
        raise NotImplementedError

    def why(self, refusal: Refusal | None) -> str:
        """Empty for None."""
        raise NotImplementedError

    @property
    def ruler(self) -> Ruler:
        return ruler_for(self.table)

    @property
    def shown(self) -> str | None:
        """Whose card is up."""
        return self.hovered or self.studied or self.selected

    def check(self, choice: Choice) -> Refusal | None:
        assert self.desk.view.decision
        return self.desk.view.decision.check(self.battle, choice)

    def attempt(self, choice: Choice) -> None:
        if refusal := self.check(choice):
            self.desk.say(self.why(refusal))
        else:
            self.desk.commit(choice)

    def offer(
        self,
        id: str,
        label: str,
        choice: Choice,
        key: int | None = None,
        *,
        detail: str = "",
        tip: str = "",
        primary: bool = False,
    ) -> Action:
        refusal = self.why(self.check(choice))
        return Action(id, label, partial(self.desk.commit, choice), key, detail, tip, refusal, primary)

    def ordering(self, order: Enum, label: str, tip: str = "") -> Action:
        tip = tip or f"{order.value}, for the rest of this battle. You can cancel that later."
        id = order.name.lower().replace("_", "-")
        return Action(id, label, partial(self._give, order), tip=tip, selected=order in self.desk.orders)

    def _give(self, order: Enum) -> None:
        """It takes the place of its opposite, whose name differs only in its first word."""
        subject = order.name.partition("_")[2]
        self.desk.orders -= {given for given in self.desk.orders if given.name.partition("_")[2] == subject}
        self.desk.orders.add(order)

    def standing_orders(self) -> list[Choices]:
        """One called SET_UP lapses by itself, and so is not listed."""
        kinds = {type(order) for order in self.desk.orders}
        given = [order for kind in kinds for order in kind if order in self.desk.orders and order.name != "SET_UP"]
        cancels = [
            Action(f"cancel-{order.name}", order.value, partial(self.desk.orders.discard, order), detail="cancel")
            for order in given
        ]
        return [Choices("Standing orders", cancels, listed=True)] if given else []

    def tray(self) -> list[Choices]:
        return self.standing_orders()

    def pick(self, id: str) -> None:
        self.selected = id

    def cycle(self, ids: list[str]) -> None:
        if ids:
            self.pick(ids[(ids.index(self.selected) + 1) % len(ids)] if self.selected in ids else ids[0])

    def model_at(self, at: Point | None) -> str | None:
        near = [(far, body.id) for body in self.bodies() if at and (far := math.dist(at, body.at)) <= body.radius]
        return min(near)[1] if near else None

    def hover(self, at: Point | None) -> None:
        self.hovered, self.studied = self.model_at(at), None if at else self.studied

    def key(self, key: int) -> None:
        if key == EXPLAIN_KEY:
            self.footnotes.turn()

    def click(self, at: Point) -> None:
        if self.hovered:
            self.pick(self.hovered)
        else:
            self.back()

    def back(self) -> bool:
        had, self.selected = self.selected, None
        return had is not None

    def note(self) -> list[Row]:
        return self.footnotes.on(self.remarks(), self.ruler)

    def remarks(self) -> list[Row]:
        """The tool's own part of the note."""
        return [Row(self.why(self.refusal), colour=theme.BAD)] if self.refusal else []

    def focus(self) -> Any:
        """What the system's overlays are to be about, or None."""
        return None

    def draw_over(self, marker: Marker) -> None:
        self.footnotes.fit(marker.camera.viewport.h / marker.scale)
        for body in self.bodies():
            if body.id == self.selected:
                marker.halo(body, theme.ACCENT, 2.5)
            elif body.id == self.hovered:
                marker.halo(body, theme.TEXT, 1.5)
        if self.refusal:
            for cause in self.refusal.causes:
                marker.outline(cause, theme.BAD, 3)
            if self.refusal.at:
                marker.cross(self.refusal.at, theme.BAD)
