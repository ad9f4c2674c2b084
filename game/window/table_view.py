"""A table in part of the window: its camera, and the mouse as it moves over it."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import pygame
from msgspec.structs import replace
from pygame import Event, Rect

from art import theme
from art.camera import RIM, Camera
from art.overlays import Marker
from art.tabletop import Tabletop
from game.lengths import on_the_ground, ruler_for
from game.window.following import keep_in_view
from game.window.tape import Tape, body_at
from game.window.tool import Tool
from game.window.ui import Action, Pixel, Row, Ui
from geometry.body import Body
from geometry.ground import ground_of
from geometry.plane import Point
from geometry.table import Kind, Piece, Table
from geometry.units import show_length

_DRAG_PIXELS = 6
_ZOOM_STEP = 1.18
_PAN_KEYS = {pygame.K_LEFT: (1, 0), pygame.K_RIGHT: (-1, 0), pygame.K_UP: (0, 1), pygame.K_DOWN: (0, -1)}
_ZOOM_KEYS = {pygame.K_EQUALS: 2, pygame.K_PLUS: 2, pygame.K_KP_PLUS: 2, pygame.K_MINUS: -2, pygame.K_KP_MINUS: -2}

KEYS = (
    ("Wheel, + and -", "Zoom"),
    ("Drag, arrow keys", "Pan (a right drag always pans)"),
    ("F", "Fit the table"),
    ("T", "Tape measure"),
)


def kind_name(piece: Piece) -> str:
    if piece.kind is Kind.OPEN:
        return "Hill" if piece.height else "Open ground"
    return "Broken ground" if piece.kind is Kind.BROKEN else piece.kind.replace("-", " ").capitalize()


def piece_at(table: Table, at: Point | None) -> Piece | None:
    held = ground_of(table).holding(at) if at else ()
    return max(
        (piece for piece, under in zip(table.terrain, held, strict=False) if under), key=lambda p: p.top, default=None
    )


@dataclass
class _Press:
    button: int
    start: Pixel
    last: Pixel
    meant_for: Tool
    holder: Tool | None
    dragged: bool = False

    def lapsed_by(self, event: Event) -> bool:
        """Whether this shows that the button came up unseen, as it does while a dialog is open."""
        if event.type == pygame.MOUSEMOTION:
            return not any(getattr(event, "buttons", [True]))
        return event.type == pygame.MOUSEBUTTONDOWN and event.button == self.button


class TableView:
    def __init__(self, table: Table, bases: Callable[[], Sequence[Body]], *, tracing: bool = False) -> None:
        self.table, self.bases, self.tracing = table, bases, tracing
        self.tabletop = Tabletop(table, tracing=tracing)
        self.unit = table.units
        """In which lengths are shown."""
        self.camera = Camera()
        self.tape: Tape | None = None
        self.pointer: Point | None = None
        self._covered = Rect()
        self._fitted = True
        self._following, self._afresh, self._cast = False, False, frozenset[str]()
        self._action: list[Point] = []
        self._press: _Press | None = None

    def show(self, table: Table) -> None:
        if table != self.table:
            self._fitted |= table.size != self.table.size
            self.table, self.tabletop = table, Tabletop(table, tracing=self.tracing)
            self.unit = table.units
            if self.tape and self.tape.table.grid != table.grid:
                self.tape = Tape(self.bases, table, self.unit)

    @property
    def dragging(self) -> bool:
        """Whether a tool has hold of something."""
        return bool(self._press and self._press.holder)

    def fit(self) -> None:
        self._fitted, self._following = True, False

    def follow(self, action: Mapping[str, Sequence[Point]]) -> None:
        """Other models bring the view back to the action, so that it never shows where the last viewer was looking."""
        self._action = [point for points in action.values() for point in points]
        if action.keys() != self._cast:
            self._cast = frozenset(action)
            self._return_to_action()

    def _return_to_action(self) -> None:
        if self._action:
            self._fitted, self._following, self._afresh = False, True, True

    def toggle_tape(self) -> None:
        self.tape = None if self.tape else Tape(self.bases, self.table, self.unit)

    def tape_action(self) -> Action:
        return Action("tape", "Tape", self.toggle_tape, pygame.K_t, selected=self.tape is not None)

    def back(self, tool: Tool) -> bool:
        """Esc lets go of a drag, then puts the tape away, then goes to the tool."""
        held, self._press = self._press, None
        if self.tape and not held:
            self.tape = None
            return True
        return tool.back() or held is not None

    def handle(self, event: Event, ui: Ui, tool: Tool) -> None:
        tool, camera = self.tape or tool, self.camera
        inside = camera.viewport.collidepoint(ui.mouse)
        if self._press and self._press.lapsed_by(event):
            self._press = None
        if event.type == pygame.MOUSEWHEEL and inside:
            self._zoom(event.y, ui.mouse)
        elif event.type == pygame.MOUSEBUTTONDOWN and inside and event.button <= 3 and not self._press:
            at = camera.to_table(event.pos)
            tool.hover(at)
            taken = event.button == pygame.BUTTON_LEFT and not ui.shift and tool.grab(at)
            self._press = _Press(event.button, event.pos, event.pos, tool, tool if taken else None)
        elif event.type == pygame.MOUSEMOTION and self._press:
            self._move(self._press, event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and self._press and event.button == self._press.button:
            press, self._press = self._press, None
            # A press that began before this decision was asked cannot be an answer to it.
            if press.meant_for is tool and (
                press.holder or not (press.dragged or press.button == pygame.BUTTON_MIDDLE)
            ):
                plain = press.holder or (press.button == pygame.BUTTON_LEFT and not ui.shift)
                (tool.click if plain else tool.alternative)(camera.to_table(press.start))
        elif event.type == pygame.KEYDOWN:
            self._key(event.key, tool)

    def _move(self, press: _Press, pixel: Pixel) -> None:
        press.dragged |= math.dist(pixel, press.start) > _DRAG_PIXELS
        if not press.dragged:
            return
        if press.holder:
            press.holder.drag(self.camera.to_table(pixel))
        else:
            self._pan((pixel[0] - press.last[0], pixel[1] - press.last[1]))
        press.last = pixel

    def _key(self, key: int, tool: Tool) -> None:
        if key == pygame.K_f:
            self.fit()
        elif key == pygame.K_z and self._action:
            self._return_to_action()
        elif key in _PAN_KEYS:
            step = self.camera.viewport.h / 6
            self._pan((_PAN_KEYS[key][0] * step, _PAN_KEYS[key][1] * step))
        elif key in _ZOOM_KEYS:
            self._zoom(_ZOOM_KEYS[key], self.camera.viewport.center)
        else:
            tool.key(key)

    def _zoom(self, steps: float, pixel: Pixel) -> None:
        self._fitted = self._following = False
        self.camera.zoom(_ZOOM_STEP ** min(max(steps, -10), 10), pixel, self.table.size)

    def _pan(self, pixels: Point) -> None:
        self._fitted = self._following = False
        self.camera.pan(pixels, self.table.size)

    def bring_into_view(self, at: Point) -> Point:
        """Pan as little as will show a spot, which is first kept to the table and its edge."""
        x, y = (min(max(along, -RIM / 2), side + RIM / 2) for along, side in zip(at, self.table.size, strict=True))
        spot = Rect(self.camera.to_screen((x, y)), (1, 1))
        if (shown := spot.clamp(self.camera.viewport.inflate(-6, -6))) != spot:
            self._pan((shown.x - spot.x, shown.y - spot.y))
        return x, y

    def place(self, ui: Ui, rect: Rect, tool: Tool, covered: Rect | None = None) -> None:
        """Take up a part of the window, and tell the tool where the pointer now is on the table."""
        self.camera.viewport, ui.table = rect, self
        ui.wheeled.append(rect)
        if (unit := ruler_for(self.table).unit) is not self.unit:
            self.unit, self.tabletop = unit, Tabletop(replace(self.table, units=unit), tracing=self.tracing)
        if self.tape:
            self.tape.unit = unit
        if self._fitted:
            self.camera.fit(self.table.size)
        elif self._following and self._action:
            keep_in_view(self.camera, self._action, self.table.size, self._afresh)
            self._afresh = False
        self._covered = covered or Rect()
        pointing = rect.collidepoint(ui.mouse) and not self._covered.collidepoint(ui.mouse)
        self.pointer = self.camera.to_table(ui.mouse) if pointing else None
        if not self.dragging:
            tool.hover(None if self.tape else self.pointer)

    @contextmanager
    def drawing(self, ui: Ui) -> Iterator[Marker]:
        """Draw the mat and terrain, then whatever the caller does, then the tape and every label."""
        self.tabletop.draw(ui.surface, self.camera)
        ui.surface.set_clip(self.camera.viewport)
        marker = Marker(ui.surface, self.camera, ui.scale)
        marker.covered = self._covered
        yield marker
        if self.tape:
            self.tape.draw_over(marker)
        marker.finish()
        ui.surface.set_clip(None)

    def covering(self, body: Body) -> Rect:
        size = 2 * body.radius * self.camera.scale
        return Rect(0, 0, size, size).move_to(center=self.camera.to_screen(body.at))

    def annotate(self, ui: Ui, rows: Sequence[Row], around: Body | None = None) -> None:
        """Float a note by the pointer, clear of the models: these rows, or else what terrain is there."""
        if not self.pointer or (self._press and self._press.dragged and not self._press.holder):
            return
        if not rows and not body_at(self.bases(), self.pointer) and (piece := piece_at(self.table, self.pointer)):
            table = self.table
            top = on_the_ground(table.metres(piece.top)) if table.scale != 1 else show_length(piece.top, self.unit)
            height = f", {top} high" if piece.top and not table.grid else ""
            rows = [Row(piece.name, bold=True), Row(kind_name(piece) + height, colour=theme.MUTED)]
        if rows:
            beside = Rect(ui.mouse, (0, 0)).inflate(ui.px(28), ui.px(28))
            if around:
                beside.union_ip(self.covering(around).inflate(ui.px(24), ui.px(24)).clip(self.camera.viewport))
            models = [self.covering(body).inflate(ui.px(12), ui.px(12)) for body in self.bases()]
            ui.note(rows, beside, models, self.camera.viewport)
