"""What the overlays of every system share: the switches, which are also the legend, and when they are drawn."""

from collections.abc import Sequence
from enum import Enum
from functools import partial
from typing import Generic, Protocol, TypeVar

from pygame import Rect

from art import theme
from art.fonts import Colour
from art.overlays import Marker
from game.window.keys import key_name
from game.window.still import Still
from game.window.ui import Action, Ui
from geometry.body import Body


class Switch(Enum):
    """A system lists its overlays in a subclass. `hue` names a colour of the theme, which the settings may change."""

    def __init__(self, label: str, key: int, hue: str, meaning: str) -> None:
        self.label, self.key, self._hue, self.meaning = label, key, hue, meaning

    @property
    def colour(self) -> Colour:
        colour: Colour = getattr(theme, self._hue)
        return colour


class Focused(Protocol):
    """What the overlays are about. A floating note keeps clear of these."""

    @property
    def subject(self) -> Body: ...

    @property
    def target(self) -> Body | None: ...


F = TypeVar("F", bound=Focused)


class Overlays(Generic[F]):
    switches: Sequence[Switch] = ()

    def __init__(self, *on: Switch) -> None:
        self.on = set(on)
        self._legend = Still()

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        """For the help screen."""
        return [(key_name(switch.key), f"{switch.label}. {switch.meaning}") for switch in self.switches]

    def toggle(self, switch: Switch) -> None:
        self.on ^= {switch}

    def options(self) -> list[Action]:
        """Buttons for the row under the legend."""
        return []

    def draw_under(self, marker: Marker, focus: F) -> None:
        """Beneath the models."""

    def draw_over(self, marker: Marker, focus: F) -> None:
        pass

    def draw_switches(self, ui: Ui, room: Rect, *extras: Action, size: float = 12) -> None:
        rows = (len(self.switches) + 1) // 2
        legend = Rect(room.topleft, (room.w, rows * (ui.px(size * 1.85) + ui.px(3))))
        self._legend.draw(ui, legend, (frozenset(self.on), size), partial(self._draw_legend, ui, size))
        ui.skip(room, legend.h)
        ui.buttons(ui.take(room, size * 2, 3), [*self.options(), *extras], size)

    def _draw_legend(self, ui: Ui, size: float, room: Rect) -> None:
        for first in range(0, len(self.switches), 2):
            cells = ui.columns(ui.take(room, size * 1.85, 3), (1, 1), 3)
            for cell, switch in zip(cells, self.switches[first : first + 2], strict=False):
                self._draw_switch(ui, size, cell, switch)

    def _draw_switch(self, ui: Ui, size: float, cell: Rect, switch: Switch) -> None:
        on, id = switch in self.on, f"lens-{switch.name.lower()}"
        lit = ui.area(cell, Action(id, switch.label, partial(self.toggle, switch), switch.key, tip=switch.meaning))
        ui.box(cell, theme.HOVERED if lit else theme.RAISED if on else theme.PANEL, theme.RULE, 4)
        swatch = Rect(0, 0, ui.px(size - 1), ui.px(size - 1)).move_to(midleft=(cell.x + ui.px(7), cell.centery))
        ui.box(swatch, switch.colour if on else theme.PANEL, switch.colour, 3)
        words = Rect(swatch.right + ui.px(6), cell.y, cell.right - swatch.right - ui.px(13), cell.h)
        ui.text(switch.label, words, size, theme.TEXT if on else theme.MUTED, bold=on)
        ui.text(ui.keys.name(switch.key), words, size - 1, theme.FAINT, align="midright")
