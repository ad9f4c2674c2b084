"""What the editor needs to know of a rule system. Each system's answer is in `crafts.py`."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from art import theme
from art.overlays import Marker
from game.window.app import App
from game.window.tool import Tool
from game.window.ui import Action, Row, Ui
from game.workshop.editor.bench import Bench, Material
from game.workshop.editor.draft import Draft
from game.workshop.editor.properties import Properties
from geometry.plane import Point
from geometry.table import Kind, Table
from scenarios.tables import FITTINGS, LOOKS, Layout

LANDS = "ash", "desert", "snow", "city", "grass"
"""The mats for a battle out of doors."""
_OUTDOORS = tuple(look for look in LOOKS if look not in FITTINGS)
Writer = Callable[[Path, Layout], None]


class Tools:
    """The left panel, and the tool in hand."""

    def __init__(self, bench: Bench, first: Callable[[Bench], Tool]) -> None:
        self.bench, self.tool, self._first = bench, first(bench), first
        self.rect = Rect()
        """Where the wheel scrolls it."""
        self.painted = True

    def take_up(self, make: Callable[[Bench], Tool]) -> None:
        self.bench.draft.cancel()
        self.tool = make(self.bench)

    def put_down(self) -> bool:
        """Go back to the first tool. False if that is in hand already."""
        if type(self.tool) is self._first:
            return False
        self.take_up(self._first)
        return True

    def scroll(self, notches: int) -> None:
        pass

    def key(self, key: int) -> bool:
        """False leaves the key to the table."""
        return False

    def draw(self, ui: Ui, room: Rect, tape: Action) -> None:
        raise NotImplementedError


class Inspection:
    """The lower right panel, which judges the table as it changes, and may draw on it."""

    def __init__(self) -> None:
        self.rect = Rect()
        """Where the wheel scrolls it."""

    @property
    def painted(self) -> bool:
        return True

    def follow(self, layout: Layout) -> None:
        pass

    def close(self) -> None:
        pass

    def scroll(self, notches: int) -> None:
        pass

    def note(self, table: Table, at: Point | None) -> list[Row]:
        """What floats by the pointer when the tool has nothing to say."""
        return []

    def draw_map(self, marker: Marker, layout: Layout) -> None:
        """Beneath the models and the tool."""

    def draw_pointer(self, marker: Marker) -> None:
        """Over them."""

    def draw(self, ui: Ui, room: Rect) -> None:
        raise NotImplementedError

    @staticmethod
    def list_findings(ui: Ui, room: Rect, findings: Sequence[tuple[str, bool]], first: int) -> int | None:
        """Each is its words and whether it is grave. Gives the number of the one that is pointed at."""
        if not findings:
            ui.paragraph("Nothing to report.", room, 12, theme.GOOD)
        pointed = None
        for n, (text, grave) in enumerate(findings[first:], first):
            words = Rect(room.x + ui.px(9), room.y, room.w - ui.px(9), 0)
            words.h = ui.height_of(text, words.w, 12)
            if words.h + ui.px(16) * (n < len(findings) - 1) > room.h:
                ui.text(f"{len(findings) - n} more: turn the wheel.", ui.take(room, 16), 11, theme.FAINT)
                break
            plate = Rect(room.x, room.y, room.w, words.h)
            if ui.hovering(plate.inflate(0, ui.px(5))):
                pointed = n
                ui.box(plate.inflate(ui.px(8), ui.px(4)), theme.RAISED)
            ui.surface.fill(theme.BAD if grave else theme.ACCENT, (room.x, room.y + 2, ui.px(3), words.h - 3))
            ui.paragraph(text, words, 12)
            ui.skip(room, plate.h + ui.px(5))
        return pointed


class Export(NamedTuple):
    id: str
    label: str
    suffix: str
    write: Writer
    advice: str = ""


class Craft(NamedTuple):
    title: str
    """As New offers it."""
    begin: Callable[[App, Callable[[Layout], None]], None]
    """Hands over a blank table, after asking whatever it must."""
    materials: Mapping[Kind, Material]
    panels: Callable[[App, Bench], tuple[Tools, Properties, Inspection]]
    keys: Mapping[str, Sequence[tuple[str, str]]]
    exports: Sequence[Export]
    errands: Callable[[App, Draft], list[Action]] = lambda app, draft: []
    """The last buttons of the top bar."""
    mats: Sequence[str] = LANDS
    looks: Sequence[str] = _OUTDOORS
