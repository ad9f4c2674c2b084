"""A battle's side panels as one column that scrolls, for when the interface scale leaves no room for two."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from art import theme
from game.window.pane import Pane
from game.window.ui import Action, Ui

_MARGIN = 5


class Section(NamedTuple):
    """With no height it is left out."""

    title: str
    height: int
    paint: Callable[[Ui, Rect], None]


class Column:
    def __init__(self) -> None:
        self.pane = Pane()
        self._occasion: object = None

    def _scroll_to(self, top: int) -> None:
        self.pane.scroller.scroll(0, top - self.pane.scroller.view.y)

    def shown(self, ui: Ui, rect: Rect) -> Rect:
        """Where a rectangle that was last drawn can be seen, whether it was drawn in this column or not."""
        pane = self.pane.scroller
        return pane.to_host(rect).clip(pane.place) if pane in ui.panes else rect

    def draw(self, ui: Ui, room: Rect, sections: Sequence[Section], occasion: object) -> None:
        """A tab for each section scrolls to it. On a new `occasion`, a first section that is there is shown."""
        if occasion != self._occasion and sections[0].height:
            self._scroll_to(0)
        self._occasion, margin = occasion, ui.px(_MARGIN)
        shown = [section for section in sections if section.height]
        ends = [sum(section.height + 2 * margin for section in shown[:n]) for n in range(len(shown) + 1)]
        at = self.pane.scroller.view.y + margin
        tabs = [
            Action(f"tab-{title.lower()}", title, partial(self._scroll_to, top), selected=top <= at < bottom)
            for (title, _, _), top, bottom in zip(shown, ends, ends[1:], strict=False)
        ]
        ui.buttons(ui.take(room, 22, 3).inflate(-2 * margin, 0), tabs, 11)

        def paint(inner: Ui, whole: Rect) -> None:
            for section, top in zip(shown, ends, strict=False):
                inner.surface.fill(theme.RULE, (0, top, whole.w, 1))
                section.paint(inner, Rect(margin, top + margin, whole.w - 2 * margin, section.height))

        self.pane.draw(ui, room, ends[-1], paint)
