"""Dragging and turning things on a board, and the part of a screen that shows one."""

import dataclasses
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from pygame import Event, Rect

from art import theme
from art.overlays import Marker
from art.side_view import SKY, draw_side_view
from game.window.app import App, Screen
from game.window.lenses import Focus, Lens, Lenses
from game.window.table_view import TableView, piece_at
from game.window.tape import body_at
from game.window.tool import Tool
from game.window.ui import Ui
from game.wolves.academy.board import Board
from game.wolves.academy.facts import Pairing
from game.wolves.window.desk import HEIGHTS, bands, without_arcs
from game.wolves.window.placing import TURN_KEYS
from game.wolves.window.stage import Stage, livery_of
from geometry.body import Body
from geometry.plane import Point, advance, bearing_to
from geometry.table import Piece
from geometry.transform import middle, placed
from rules.wolves.battle import Frame, token_body
from rules.wolves.plotting import Plotter
from rules.wolves.reach import Reach, reach

HANDLE = 1.3
"""How far in front of a base its turning handle stands, in inches."""
_HANDLE_REACH = 0.75
_PIECE_STEP = 5


def handle_of(body: Body) -> Point:
    return advance(body.at, body.facing, body.radius + HANDLE)


class Arranger(Tool):
    """`selected` is a model's id or a piece's index. With `only`, nothing else can be touched."""

    def __init__(self, board: Board, let_go: Callable[[], None] = lambda: None, only: str | None = None) -> None:
        self.board, self.let_go, self.only = board, let_go, only
        self.selected: str | int | None = only
        self.hovered: str | None = None
        self.dragged = False
        self._pointer: Point | None = None
        self._dragging: Callable[[Point], object] | None = None
        self._piece_facing = 0.0

    @property
    def body(self) -> Body | None:
        return self.board.model(self.selected).body if isinstance(self.selected, str) else None

    @property
    def piece(self) -> Piece | None:
        return self.board.table.terrain[self.selected] if isinstance(self.selected, int) else None

    @property
    def handle(self) -> Point | None:
        if (piece := self.piece) and not piece.circle:
            reach = max(math.dist(middle(piece), corner) for corner in piece.polygon)
            return advance(middle(piece), self._piece_facing, reach + HANDLE / 2)
        return handle_of(self.body) if self.body else None

    def _on_handle(self, at: Point | None) -> bool:
        return bool(at and self.handle and math.dist(at, self.handle) <= _HANDLE_REACH)

    def hover(self, at: Point | None) -> None:
        body = body_at([model.body for model in self.board.models], at)
        self.hovered, self._pointer, self._dragging = body.id if body else None, at, None

    def grab(self, at: Point) -> bool:
        board, self.dragged = self.board, False
        if self._on_handle(at):
            self._dragging = self._turn_towards
        elif (id := self.hovered) and self.only in (None, id):
            self.selected, offset = id, complex(*board.model(id).body.at) - complex(*at)
            self._dragging = lambda to: board.drag_model(id, (to[0] + offset.real, to[1] + offset.imag))
        elif not self.only and (piece := piece_at(board.table, at)):
            index, offset = board.table.terrain.index(piece), complex(*middle(piece)) - complex(*at)
            if index != self.selected:
                self.selected, self._piece_facing = index, 0.0
            self._dragging = lambda to: board.change_piece(
                index, placed(piece, (to[0] + offset.real, to[1] + offset.imag))
            )
        if self._dragging:
            board.remember()
        return self._dragging is not None

    def drop(self) -> None:
        """End any drag, as when the thing held is about to be changed or taken away."""
        self._dragging = self.hovered = None

    def drag(self, at: Point) -> None:
        if self._dragging:
            self.dragged = True
            self._dragging(at)

    def click(self, at: Point) -> None:
        if not self._dragging:
            self.selected = self.only
        elif self.dragged:
            self.let_go()
        self._dragging = None

    def _turn_towards(self, at: Point) -> None:
        if body := self.body:
            self.board.turn_model(body.id, bearing_to(body.at, at))
        elif piece := self.piece:
            # In steps, because each new angle means painting the piece again.
            self.turn(round((bearing_to(middle(piece), at) - self._piece_facing) / _PIECE_STEP) * _PIECE_STEP)

    def turn(self, degrees: float) -> None:
        if body := self.body:
            self.board.turn_model(body.id, body.facing + degrees)
        elif isinstance(self.selected, int) and (piece := self.piece) and degrees % 360:
            self._piece_facing += degrees * self.board.change_piece(
                self.selected, placed(piece, middle(piece), degrees)
            )

    def key(self, key: int) -> None:
        if key in TURN_KEYS and self.selected is not None:
            self.board.remember()
            self.turn(TURN_KEYS[key])
            if not self._dragging:
                self.let_go()

    def back(self) -> bool:
        had, self.selected, self._dragging = self.selected, self.only, None
        return had != self.only

    def draw_over(self, marker: Marker) -> None:
        if thing := self.body or self.piece:
            marker.outline(thing, theme.ACCENT, 2.5)
        if handle := self.handle:
            if isinstance(thing, Body):
                marker.line([advance(thing.at, thing.facing, thing.radius), handle], theme.ACCENT, 1.5)
            elif thing:
                marker.line([middle(thing), handle], theme.ACCENT, 1.5, dashed=True)
            marker.dot(handle, theme.TEXT if self._on_handle(self._pointer) else theme.ACCENT, 7)


class BoardView:
    """A board's miniatures and overlays, and what has been worked out about it since it last changed."""

    def __init__(self, board: Board, *lenses: Lens) -> None:
        self.board, self.stage = board, Stage()
        self.lenses = Lenses(HEIGHTS, *lenses)
        self._pairings: dict[tuple[str, str], Pairing] = {}
        self._reaches: dict[str, Callable[[], Reach]] = {}
        self._known: object = None

    def bases(self) -> list[Body]:
        return [model.body for model in self.board.models] + list(map(token_body, self.board.battle.loose.values()))

    def _forget_if_changed(self) -> None:
        if self._known != (self.board, self.board.version):
            self._known, self._pairings, self._reaches = (self.board, self.board.version), {}, {}

    def pairing(self, viewer: str, target: str) -> Pairing:
        self._forget_if_changed()
        if (viewer, target) not in self._pairings:
            self._pairings[viewer, target] = Pairing(self.board.battle, *map(self.board.model, (viewer, target)))
        return self._pairings[viewer, target]

    def focus(self, viewer: str, target: str | None) -> Focus:
        self._forget_if_changed()
        battle, model = self.board.battle, self.board.model(viewer)
        enemies = [enemy.body for enemy in battle.enemies(model.side)]
        focus = Focus(
            battle.scene(), model.body, self.board.model(target).body if target else None, enemies, bands(model)
        )
        focus.all_round = without_arcs(battle)
        if isinstance(model, Frame):
            focus.blast = max((weapon.blast for weapon in model.card.weapons.values()), default=0.0)
            focus.reach = self._reaches.setdefault(viewer, cache(lambda: reach(Plotter(battle, model))))
        return focus

    def draw_board(self, marker: Marker, focus: Focus | None, under: Callable[[Marker], None], seconds: float) -> None:
        self.stage.show(self.board.battle)
        if focus:
            self.lenses.draw_under(marker, focus)
        under(marker)
        self.stage.draw(marker, seconds)
        if focus:
            self.lenses.draw_over(marker, dataclasses.replace(focus, target=None))

    def draw_side_view(self, ui: Ui, rect: Rect, pairing: Pairing, zoom: float = 1) -> None:
        ui.surface.fill(theme.PANEL, rect)
        inside, clear = ui.inset(rect, 6), pairing.verdict.sight.clear
        ui.surface.set_clip(inside)
        colours = {model.id: livery_of(self.board.battle, model.side).colour for model in self.board.models}
        picture = Rect(inside.x, inside.y + ui.px(16 * zoom), inside.w, inside.h - ui.px(16 * zoom))
        ui.box(inside, SKY)
        draw_side_view(
            ui.surface, picture, pairing.section, clear, lambda body: colours[body.id], pairing.length, ui.scale * zoom
        )
        ui.surface.set_clip(None)
        line = "along the clear line" if clear else "along the centres; no other line gets through either"
        heading = Rect(inside.x + ui.px(10), inside.y + ui.px(2), inside.w - ui.px(20), ui.px(18 * zoom))
        ui.text(f"From the side, {line}", heading, 11 * zoom, theme.MUTED)


class BoardScreen(Screen, BoardView):
    """A board under the usual camera, tape and overlays."""

    tool: Tool

    def __init__(self, app: App, board: Board, *lenses: Lens) -> None:
        Screen.__init__(self, app)
        BoardView.__init__(self, board, *lenses)
        self.table = TableView(board.table, self.bases)

    @property
    def settled(self) -> bool:
        return super().settled and self.table.tabletop.sharp

    def handle(self, event: Event) -> None:
        self.table.handle(event, self.app.ui, self.tool)

    @contextmanager
    def drawing(
        self, ui: Ui, rect: Rect, focus: Focus | None, under: Callable[[Marker], None], zoom: float = 1
    ) -> Iterator[Marker]:
        """The table, the overlays and the models; then the caller's own marks; then the tool's."""
        self.table.show(self.board.table)
        self.table.place(ui, rect, self.tool)
        with self.table.drawing(ui) as marker:
            marker.scale *= zoom
            self.draw_board(marker, focus, under, ui.seconds)
            yield marker
            self.tool.draw_over(marker)
        self.table.annotate(ui, self.tool.note())
