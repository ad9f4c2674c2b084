"""Panels, text and buttons. A screen draws its controls afresh each frame, so they can never be out of date."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Protocol

import pygame
from pygame import Rect

from art import theme
from art.camera import Camera
from art.fonts import Colour, font, lettering, printable
from game.window.keys import Keys
from game.window.scroller import Scroller
from geometry.body import Body
from geometry.plane import Point
from scenarios.settings import Settings, Units

Pixel = tuple[int, int]

_WORD = re.compile(r"\S*\d (?:in|cm|mm)\b\S*|\S+")
"""A length keeps its unit on the same line."""

_SIDES = ("midleft", "midright"), ("midright", "midleft"), ("midtop", "midbottom"), ("midbottom", "midtop")
"""The point of a note, and the point of its subject that it is put against, best first."""
_FOOT = 80
"""The tip of a button so near the bottom of the window goes above the whole strip, and so above any prompt."""

_KEY_ASIDE = re.compile(r"\(\w{1,3}( or \S+)?\)$")
"""As in "Save the battle (F5)"."""
_USUAL_KEYS = Keys({})


@dataclass(frozen=True)
class Action:
    """Something a button or its key does. With a `refusal` it is greyed out, and says why when tried."""

    id: str
    label: str
    run: Callable[[], object]
    key: int | None = None
    detail: str = ""
    tip: str = ""
    refusal: str = ""
    primary: bool = False
    selected: bool = False
    typed: bool = False


class Control(NamedTuple):
    rect: Rect
    action: Action
    whole: Rect | None = None
    """In a pane, which may have scrolled some or all of it out of `rect`."""
    pane: Scroller | None = None

    @property
    def place(self) -> Rect:
        return self.whole or self.rect


class Pointable(Protocol):
    """What the keyboard's pointer needs of a table."""

    camera: Camera
    bases: Callable[[], Sequence[Body]]

    def bring_into_view(self, at: Point) -> Point: ...


class Row(NamedTuple):
    """A line of a note: wrapped text, or a label with a value at the right."""

    text: str
    value: str = ""
    colour: Colour = theme.TEXT
    bold: bool = False
    key: int | None = None
    """A usual key, to be named after the text as it is now bound."""


def scale_for(size: Pixel) -> float:
    """Everything is laid out for 1280x720. A larger window gives some of its room to the table and some to the text."""
    width, height = size
    return max(min(width / 1280, height / 720, 1.0), min(width / 1536, height / 864), 0.3)


@lru_cache(maxsize=4096)
def wrapped(text: str, size: int, width: int, bold: bool = False) -> tuple[str, ...]:
    face, lines = font(max(size, 1), bold), [""]
    for word in _WORD.findall(printable(text)):
        longer = f"{lines[-1]} {word}".lstrip()
        if face.size(longer)[0] <= width:
            lines[-1] = longer
        elif face.size(word)[0] <= width:
            lines.append(word)
        else:
            # A path, or a script that is written without spaces.
            lines[-1] += " " * bool(lines[-1])
            for letter in letters(word):
                if lines[-1] and face.size(lines[-1] + letter)[0] > width:
                    lines[-1:] = lines[-1].rstrip(), ""
                lines[-1] += letter
    return tuple(lines)


def letters(text: str) -> list[str]:
    """Each with its accents and vowel signs, from which it is never parted."""
    found: list[str] = []
    for sign in text:
        if found and (unicodedata.category(sign)[0] == "M" or "\u200d" in (sign, found[-1][-1])):
            found[-1] += sign
        else:
            found.append(sign)
    return found


@lru_cache(maxsize=4096)
def shortened(text: str, size: int, width: int, bold: bool = False) -> str:
    face, text = font(max(size, 1), bold), printable(text)
    if face.size(text)[0] <= width:
        return text
    while text and face.size(f"{text}…")[0] > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


class Ui:
    """Sizes given as plain numbers are in pixels at 1280x720; rectangles and positions are in real pixels."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.mouse: Pixel = (-1, -1)
        self.shift = False
        self.seconds = 0.0
        self.keys, self.settings = _USUAL_KEYS, Settings()
        self.begin(surface)

    def begin(self, surface: pygame.Surface, scale: float | None = None) -> None:
        self.surface, self.window, self.scale = surface, surface.get_rect(), scale or scale_for(surface.size)
        self.view = self.window
        """The part that can be seen, which at a large interface scale is not all of it."""
        self.extent = self.window
        """The part that is worth scrolling to."""
        self.controls: list[Control] = []
        self.panes: list[Scroller] = []
        self.wheeled: list[Rect] = []
        """Where the wheel has a use, and so does not scroll."""
        self.table: Pointable | None = None
        self.typing = False
        self._note: tuple[Sequence[Row], Rect, Sequence[Rect], Rect] | None = None
        self._tipping = False

    @property
    def units(self) -> Units:
        return self.settings.units

    def like(self, surface: pygame.Surface, scale: float) -> "Ui":
        other = Ui(surface)
        other.scale, other.keys, other.settings = scale, self.keys, self.settings
        other.shift, other.seconds = self.shift, self.seconds
        return other

    def adopt(self, inner: "Ui", pane: Scroller) -> None:
        """Take over the controls and the note of what was drawn in a pane."""
        for control in inner.controls:
            whole = pane.to_host(control.rect)
            self.controls.append(Control(whole.clip(pane.place), control.action, whole, pane))
        self.panes.append(pane)
        self.wheeled += [pane.to_host(rect).clip(pane.place) for rect in inner.wheeled]
        if inner._note:
            self.note(inner._note[0], pane.to_host(inner._note[1]))
            self._tipping = inner._tipping

    def px(self, size: float) -> int:
        return round(size * self.scale)

    def inset(self, rect: Rect, margin: float) -> Rect:
        return rect.inflate(-2 * self.px(margin), -2 * self.px(margin))

    def take(self, room: Rect, height: float, gap: float = 0) -> Rect:
        """Cut a strip from the top of some room, which shrinks."""
        strip = Rect(room.x, room.y, room.w, self.px(height))
        self.skip(room, strip.h + self.px(gap))
        return strip

    @staticmethod
    def skip(room: Rect, pixels: int) -> None:
        room.y, room.h = room.y + pixels, room.h - pixels

    def columns(self, rect: Rect, weights: Sequence[float], gap: float = 6) -> list[Rect]:
        share, x, cells = (rect.w - self.px(gap) * (len(weights) - 1)) / max(sum(weights), 1e-9), float(rect.x), []
        for weight in weights:
            cells.append(Rect(round(x), rect.y, round(x + weight * share) - round(x), rect.h))
            x += weight * share + self.px(gap)
        return cells

    def width_of(self, text: str, size: float = 13, bold: bool = False) -> int:
        return lettering(text, self.px(size), theme.TEXT, bold).width

    def text(
        self,
        text: str,
        rect: Rect,
        size: float = 13,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        align: str = "midleft",
    ) -> Rect:
        """One line, shortened if it must be. `align` names a point of a Rect."""
        words = lettering(shortened(text, self.px(size), rect.w, bold), self.px(size), colour, bold)
        place = words.get_rect(**{align: getattr(rect, align)})
        self.surface.blit(words, place)
        return place

    def height_of(self, text: str, width: int, size: float = 13, bold: bool = False) -> int:
        return len(wrapped(text, self.px(size), width, bold)) * self.px(size * 1.36)

    def paragraph(
        self,
        text: str,
        room: Rect,
        size: float = 13,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        align: str = "midleft",
    ) -> None:
        """Wrapped text at the top of some room, which shrinks."""
        for line in wrapped(text, self.px(size), room.w, bold):
            self.text(line, self.take(room, size * 1.36), size, colour, bold=bold, align=align)

    def box(self, rect: Rect, colour: Colour = theme.PANEL, border: Colour | None = None, radius: float = 6) -> None:
        pygame.draw.rect(self.surface, colour, rect, border_radius=self.px(radius))
        if border:
            pygame.draw.rect(self.surface, border, rect, max(self.px(1), 1), border_radius=self.px(radius))

    def rule(self, room: Rect, gap: float = 6) -> None:
        strip = self.take(room, 2 * gap + 1)
        self.surface.fill(theme.RULE, (strip.x, strip.centery, strip.w, 1))

    def meter(self, rect: Rect, share: float, colour: Colour) -> None:
        self.box(rect, theme.NIGHT, radius=3)
        if share > 0:
            self.box(Rect(rect.topleft, (max(round(rect.w * min(share, 1)), 2), rect.h)), colour, radius=3)

    def hovering(self, rect: Rect) -> bool:
        return rect.collidepoint(self.mouse) and self.surface.get_clip().collidepoint(self.mouse)

    def area(self, rect: Rect, action: Action) -> bool:
        """Make a rectangle answer clicks, without drawing it. True while the pointer is over it."""
        self.controls.append(Control(rect.clip(self.surface.get_clip()), action))
        self.tip(rect, action.refusal or action.tip)
        return self.hovering(rect)

    def shortcut(self, action: Action) -> None:
        self.controls.append(Control(Rect(0, 0, 0, 0), action))

    def tip(self, rect: Rect, text: str) -> None:
        if text and self.hovering(rect):
            self.note([Row(_KEY_ASIDE.sub(lambda found: self.keys.reworded(found[0]), text))], rect)
            self._tipping = True

    def button(self, rect: Rect, action: Action, size: float = 13) -> None:
        lit = self.area(rect, action) and not action.refusal
        fill, ink, border = theme.HOVERED if lit else theme.RAISED, theme.TEXT, theme.RULE
        if action.refusal:
            fill, ink = theme.PANEL, theme.FAINT
        elif action.primary:
            fill, ink, border = theme.mixed(theme.ACCENT, theme.TEXT, 0.35 * lit), theme.INK, theme.ACCENT
        elif action.selected:
            fill, border = theme.mixed(fill, theme.ACCENT, 0.2), theme.ACCENT
        self.box(rect, fill, border)
        room, quiet = rect.inflate(-self.px(10), 0), theme.mixed(ink, fill, 0.38)
        aside = action.detail or (self.keys.name(action.key) if action.key else "")
        if action.detail and rect.h >= self.px(size * 2.6):
            room.y += (rect.h - self.px(size * 2.4)) // 2
            self.text(action.label, self.take(room, size * 1.3), size, ink, bold=True, align="center")
            self.text(aside, self.take(room, size * 1.1), size - 2, quiet, align="center")
        elif aside and (action.detail or self.width_of(f"{action.label}  {aside}", size, True) < room.w):
            room.inflate_ip(-self.px(6), 0)
            room.w -= self.text(aside, room, size - 2, quiet, align="midright").w + self.px(4)
            self.text(action.label, room, size, ink, bold=True, align="midleft" if action.detail else "center")
        else:
            self.text(action.label, room, size, ink, bold=True, align="center")

    def field(self, rect: Rect, action: Action, size: float = 13) -> None:
        """A label and its value, which is the action's `detail`, for an action that lets the value be typed."""
        self.box(rect, theme.RAISED if self.area(rect, action) else theme.NIGHT, theme.RULE, 4)
        room = rect.inflate(-self.px(14), 0)
        label = self.text(action.label, room, size - 1, theme.MUTED)
        value = Rect(label.right + self.px(6), room.y, room.right - label.right - self.px(6), room.h)
        self.text(action.detail, value, size, bold=True, align="midright")

    def row(self, room: Rect, actions: Sequence[Action], size: float = 12) -> None:
        """Buttons and fields of equal width, across the top of some room, which shrinks."""
        for cell, action in zip(self.columns(self.take(room, 25, 4), [1] * len(actions), 4), actions, strict=True):
            (self.field if action.typed else self.button)(cell, action, size)

    def button_width(self, action: Action, size: float = 13) -> int:
        label = f"{action.label} {self.keys.name(action.key) if action.key else ''}"
        return max(self.width_of(label, size, True), self.width_of(action.detail, size - 2)) + self.px(30)

    def buttons(self, rect: Rect, actions: Sequence[Action], size: float = 13, *, stretch: bool = True) -> None:
        """A row of buttons, each as wide as its words need."""
        widths = [self.button_width(action, size) for action in actions]
        if not stretch:
            needed = min(sum(widths) + self.px(6) * (len(widths) - 1), rect.w)
            rect = Rect(rect.centerx - needed // 2, rect.y, needed, rect.h)
        for cell, action in zip(self.columns(rect, widths), actions, strict=True):
            self.button(cell, action, size)

    def note(
        self, rows: Sequence[Row], beside: Rect, avoiding: Sequence[Rect] = (), within: Rect | None = None
    ) -> None:
        """Ask for a floating note. It is drawn last, and a later one replaces it."""
        self._note, self._tipping = (rows, beside, avoiding, within or self.window), False

    def rows_height(self, rows: Sequence[Row], width: int, size: float = 12) -> int:
        return sum(
            self.px(size * 1.36) if row.value else self.height_of(row.text, width, size, row.bold) for row in rows
        )

    def rows(self, rows: Sequence[Row], room: Rect, size: float = 12) -> None:
        for row in rows:
            if row.value:
                strip = self.take(room, size * 1.36)
                strip.w -= self.text(row.value, strip, size, row.colour, bold=True, align="midright").w + self.px(6)
                self.text(row.text, strip, size, row.colour if row.bold else theme.MUTED, bold=row.bold)
            else:
                self.paragraph(row.text, room, size, row.colour, bold=row.bold)

    def finish(self) -> None:
        if not self._note:
            return
        rows, beside, avoiding, within = self._note
        rows = [row._replace(text=f"{row.text} ({self.keys.name(row.key)})") if row.key else row for row in rows]
        wanted = max(self.width_of(f"{row.text}{row.value}", 12, True) + self.px(18) * bool(row.value) for row in rows)
        width, margin = min(wanted, self.px(250)), self.px(9)
        if self.rows_height(rows, width) + 2 * margin > self.view.h:
            width = min(wanted, self.view.w // 2)
        size = next((n for n in (12, 11, 10, 9) if self.rows_height(rows, width, n) + 2 * margin <= self.view.h), 8)
        plate = Rect(0, 0, width + 2 * margin, self.rows_height(rows, width, size) + 2 * margin)
        near = beside.inflate(self.px(16), self.px(16))
        sides = _SIDES
        if self._tipping:
            avoiding = [control.rect for control in self.controls]
            if beside.top > (foot := self.window.h - self.px(_FOOT)):
                sides, near = (_SIDES[-1], *_SIDES[:-1]), near.union(near.move_to(top=foot - self.px(4)))
        places = [
            plate.move_to(**{mine: getattr(near, theirs)}).clamp(within).clamp(self.view) for mine, theirs in sides
        ]
        plate = min(
            places, key=lambda place: sum(place.clip(r).w * place.clip(r).h for r in (beside, beside, *avoiding))
        )
        self.box(plate, theme.NIGHT, theme.RULE)
        self.rows(rows, self.inset(plate, 9), size)
