"""The tool for choosing pieces and for moving, turning and resizing them."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial

import pygame
import shapely

from art import theme
from art.overlays import Marker
from game.window.table_view import piece_at
from game.window.tool import Tool
from game.workshop.editor.bench import ANGLE_STEP, BOOK_GAP, Bench, Contact
from game.workshop.editor.draft import BadEdit, length_on
from game.workshop.editor.view import MOST_PAINTED_PIECES, crowded
from geometry.ground import footprint, ground_of
from geometry.plane import Point, bearing_to
from geometry.sliding import Slider
from geometry.table import Kind, Piece
from geometry.transform import mapped, middle, shifted, turned

Bounds = tuple[float, float, float, float]

_GRIPS = [(x, y) for x in (0, 0.5, 1) for y in (0, 0.5, 1) if (x, y) != (0.5, 0.5)]
_THINNEST = 0.05
_MOST_SLIDING_CORNERS = 600


def bounds_of(pieces: list[Piece]) -> Bounds:
    return _bounds(tuple(pieces))


@lru_cache(maxsize=4)
def _bounds(pieces: tuple[Piece, ...]) -> Bounds:
    west, south, east, north = shapely.total_bounds([footprint(piece) for piece in pieces]).tolist()
    return west, south, east, north


def spot_in(bounds: Bounds, shares: Point) -> Point:
    west, south, east, north = bounds
    return west + (east - west) * shares[0], south + (north - south) * shares[1]


def centre_of(pieces: list[Piece]) -> Point:
    return middle(pieces[0]) if len(pieces) == 1 else spot_in(bounds_of(pieces), (0.5, 0.5))


def stretched(piece: Piece, about: Point, across: float, along: float) -> Piece:
    """A circle stays round, and follows whichever way changes more."""
    x, y = about
    most = max(across, along, key=lambda factor: abs(math.log(factor)))
    return mapped(piece, lambda z: complex(x + (z.real - x) * across, y + (z.imag - y) * along), most)


def rectangle(a: Point, b: Point) -> list[Point]:
    return [a, (b[0], a[1]), b, (a[0], b[1])]


class Selecting(Tool):
    def __init__(self, bench: Bench) -> None:
        self.bench, self.draft = bench, bench.draft
        self._pointer: Point | None = None
        self._dragging: Callable[[Point], None] | None = None
        self._dragged = False
        self._box: tuple[Point, Point] | None = None
        self._outlines: dict[int, Piece] = {}
        """A turn or a stretch is shown in outline until it ends, as each new shape must be painted afresh."""
        self._reading = ""

    def prompt(self) -> str:
        if self.draft.selection:
            return "Drag to move; the dot turns and the squares resize. Shift-click adds to the selection."
        return "Click a piece, or drag a box round several. A right drag pans, and the wheel zooms."

    def _index_at(self, at: Point) -> int | None:
        table = self.draft.table
        if piece := piece_at(table, at):
            return table.terrain.index(piece)
        # A thin wall is hard to hit exactly.
        gaps = ground_of(table).gaps_at(at)
        return int(gaps.argmin()) if gaps.min(initial=math.inf) <= self.bench.grip / 2 else None

    def _frame(self) -> Bounds | None:
        """Round the selection, and a little clear of it, so that the handles never cover a small piece."""
        pieces = [piece for piece in self.draft.selected if not piece.locked]
        if not pieces:
            return None
        (west, south, east, north), room = bounds_of(pieces), self.bench.grip
        return west - room, south - room, east + room, north + room

    def knob(self) -> Point | None:
        """The handle that turns the selection."""
        frame = self._frame()
        return ((frame[0] + frame[2]) / 2, frame[3] + 2.6 * self.bench.grip) if frame else None

    def grips(self) -> dict[Point, Point]:
        frame = self._frame()
        return {shares: spot_in(frame, shares) for shares in _GRIPS} if frame else {}

    def hover(self, at: Point | None) -> None:
        self._pointer = at

    def grab(self, at: Point) -> bool:
        draft, index, self._dragged = self.draft, self._index_at(at), False
        grip = next((shares for shares, spot in self.grips().items() if self.bench.near(spot, at)), None)
        if self.bench.near(self.knob(), at):
            self._dragging = partial(self._turn, at)
        elif grip and index not in draft.selection:
            self._dragging = partial(self._stretch, grip, at)
        elif index is not None:
            draft.selection = draft.selection if index in draft.selection else [index]
            self._dragging = self._mover(at, draft.table.terrain[index])
        else:
            self._dragging = lambda to: setattr(self, "_box", (at, to))
        return True

    def drag(self, at: Point) -> None:
        if self._dragging:
            self._dragged = True
            self._dragging(at)

    def click(self, at: Point) -> None:
        draft = self.draft
        if self._box:
            caught = ground_of(draft.table).gaps(shapely.envelope(shapely.MultiPoint(self._box))) <= 0
            draft.selection = caught.nonzero()[0].tolist()
        elif self._outlines:
            with self.bench.trying():
                draft.edit(self._outlines)
        elif self._dragged:
            draft.commit()
        elif self._dragging and not any(self.bench.near(spot, at) for spot in (self.knob(), *self.grips().values())):
            draft.selection = [] if (index := self._index_at(at)) is None else [index]
        self._let_go()

    def alternative(self, at: Point) -> None:
        if (index := self._index_at(at)) is not None:
            self.draft.selection = sorted(set(self.draft.selection) ^ {index})

    def back(self) -> bool:
        if self._dragging:
            self.draft.cancel()
            self._let_go()
            return True
        had, self.draft.selection = self.draft.selection, []
        return bool(had)

    def _let_go(self) -> None:
        self._dragging, self._dragged, self._box, self._outlines, self._reading = None, False, None, {}, ""

    def _mover(self, start: Point, held: Piece) -> Callable[[Point], None]:
        bench, draft, moving = self.bench, self.draft, self.draft.movable
        if not moving:
            return lambda _: bench.say(f"{held.name} is locked. Unlock it to move it.")
        following = {*moving, *(draft.twins(moving).values() if draft.symmetric else ())}
        # Other pieces may stand on a hill, unless the gap is being kept.
        solid = {Contact.GAP: list(Kind), Contact.SLIDE: [Kind.IMPASSABLE, Kind.BROKEN], Contact.OVERLAP: []}[
            bench.contact
        ]
        standing = [piece for n, piece in enumerate(draft.table.terrain) if n not in following and piece.kind in solid]
        if bench.contact is Contact.SLIDE and all(piece.kind is Kind.OPEN for piece in moving.values()):
            standing = []
        if standing and sum(len(piece.polygon) or 1 for piece in moving.values()) > _MOST_SLIDING_CORNERS:
            standing = []
            bench.say("So many corners cannot slide together. They pass through other pieces.")
        slider = Slider(list(moving.values()), standing, BOOK_GAP * (bench.contact is Contact.GAP), draft.table.size)
        anchor = complex(*min(held.polygon or [middle(held)], key=partial(math.dist, start)))
        in_outline = crowded(draft.table)

        def move(to: Point) -> None:
            wanted = anchor + complex(*to) - complex(*start)
            offset = slider.drag_to(complex(*bench.snapped((wanted.real, wanted.imag), following)) - anchor)
            moved = {n: shifted(piece, offset) for n, piece in moving.items()}
            if in_outline:
                self._outlines = moved
                return
            with suppress(BadEdit):
                draft.preview(moved)

        return move

    def _turn(self, start: Point, to: Point) -> None:
        pieces = self.draft.movable
        centre = centre_of(list(pieces.values()))
        step = ANGLE_STEP if self.bench.snapping else 1
        degrees = round((bearing_to(centre, to) - bearing_to(centre, start)) / step) * step % 360
        self._outlines = {n: turned(piece, centre, degrees) if degrees else piece for n, piece in pieces.items()}
        self._reading = f"{degrees}°"

    def _stretch(self, grip: Point, start: Point, to: Point) -> None:
        pieces = self.draft.movable
        bounds = bounds_of(list(pieces.values()))
        held, fixed = spot_in(bounds, grip), spot_in(bounds, (1 - grip[0], 1 - grip[1]))
        goal = self.bench.snapped((held[0] + to[0] - start[0], held[1] + to[1] - start[1]), pieces)
        across, along = (
            1.0 if share == 0.5 else max((goal[axis] - fixed[axis]) / span, _THINNEST / abs(span))
            for axis, share in enumerate(grip)
            for span in [held[axis] - fixed[axis]]
        )
        self._outlines = {n: stretched(piece, fixed, across, along) for n, piece in pieces.items()}
        west, south, east, north = bounds_of(list(self._outlines.values()))
        self._reading = " by ".join(length_on(self.draft.table, side) for side in (east - west, north - south))

    def draw_over(self, marker: Marker) -> None:
        pieces = self._outlines.values() or self.draft.selected
        for piece in pieces:
            colour = theme.MUTED if piece.locked else theme.ACCENT
            if piece.circle or len(pieces) <= MOST_PAINTED_PIECES:
                marker.outline(piece, colour)
            else:
                pygame.draw.lines(marker.surface, colour, True, [*map(marker.camera.to_screen, piece.polygon)])
        if self._box:
            corners = rectangle(*self._box)
            marker.fill(corners, theme.LOCK, 36)
            marker.line([*corners, corners[0]], theme.LOCK, 1)
        elif self._reading:
            marker.label(centre_of(list(self._outlines.values())), self._reading, theme.ACCENT)
        elif not self._dragged and (frame := self._frame()) and (knob := self.knob()):
            corners = rectangle(frame[:2], frame[2:])
            marker.line([*corners, corners[0]], theme.TEXT, 1, dashed=True)
            marker.line([spot_in(frame, (0.5, 1)), knob], theme.TEXT, 1)
            marker.dot(knob, theme.TEXT if self.bench.near(self._pointer, knob) else theme.ACCENT, 6)
            for spot in self.grips().values():
                marker.square(spot, theme.ACCENT if self.bench.near(self._pointer, spot) else theme.TEXT)
