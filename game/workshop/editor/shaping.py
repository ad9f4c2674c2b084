"""The tools that make and reshape things: corners, the four kinds of drawing, stamping, and salvage tokens."""

import math
from collections.abc import Iterator

import pygame
import shapely
from msgspec.structs import replace

from art import theme
from art.overlays import Marker
from art.tokens import draw_salvage
from game.window.table_view import piece_at
from game.window.tool import Tool
from game.workshop.editor.bench import ANGLE_STEP, Bench
from game.workshop.editor.draft import BadEdit, length_on, opposite
from game.workshop.editor.selecting import rectangle
from geometry.plane import Point, between
from geometry.table import Circle, Kind, Piece, Ring
from geometry.transform import placed
from rules.wolves.battle import TOKEN_RADIUS
from scenarios.tables import MOST_TOKENS


class _Pointing(Tool):
    def __init__(self, bench: Bench) -> None:
        self.bench, self.draft = bench, bench.draft
        self.spot: Point | None = None

    def hover(self, at: Point | None) -> None:
        self.spot = self.bench.snapped(at) if at else None

    def length(self, inches: float) -> str:
        return length_on(self.draft.table, inches)

    def blank(self) -> Piece:
        material = self.bench.material(self.bench.kind)
        return Piece(material.name, self.bench.kind, material.height)

    def add(self, piece: Piece) -> None:
        with self.bench.trying():
            self.draft.edit({}, [piece])

    def ghost(self, marker: Marker, piece: Piece) -> None:
        marker.outline(piece, theme.GOOD)
        if self.draft.symmetric:
            marker.outline(opposite(piece, self.draft.table), theme.GOOD, 1)


class Stamping(_Pointing):
    def __init__(self, bench: Bench, piece: Piece) -> None:
        super().__init__(bench)
        self.piece, self.turn = piece, 0

    def prompt(self) -> str:
        return f"Click to put down the {self.piece.name.lower()}. Q and E turn it; Esc goes back to selecting."

    def key(self, key: int) -> None:
        self.turn += ANGLE_STEP * ((key == pygame.K_e) - (key == pygame.K_q))

    def click(self, at: Point) -> None:
        self.add(placed(self.piece, self.bench.snapped(at), self.turn))

    def draw_over(self, marker: Marker) -> None:
        if self.spot:
            self.ghost(marker, placed(self.piece, self.spot, self.turn))


class _Dragging(_Pointing):
    """A shape that is drawn with one drag."""

    start: Point | None = None

    def shape(self, start: Point, end: Point) -> tuple[Piece, str]:
        raise NotImplementedError

    def grab(self, at: Point) -> bool:
        self.start = self.bench.snapped(at)
        return True

    def drag(self, at: Point) -> None:
        self.hover(at)

    def click(self, at: Point) -> None:
        start, self.start = self.start, None
        if start and self.spot and start != self.spot:
            self.add(self.shape(start, self.spot)[0])
        elif start:
            self.bench.say("Keep the button down and drag.")

    def back(self) -> bool:
        start, self.start = self.start, None
        return start is not None

    def draw_over(self, marker: Marker) -> None:
        if self.start and self.spot and self.start != self.spot:
            piece, reading = self.shape(self.start, self.spot)
            self.ghost(marker, piece)
            marker.label(between(self.start, self.spot, 0.5), reading, theme.GOOD)
        elif self.spot:
            marker.dot(self.spot, theme.GOOD, 3)


class DrawingRectangle(_Dragging):
    def prompt(self) -> str:
        return "Drag from one corner of the rectangle to the opposite one."

    def shape(self, start: Point, end: Point) -> tuple[Piece, str]:
        sides = " by ".join(self.length(abs(b - a)) for a, b in zip(start, end, strict=True))
        return replace(self.blank(), polygon=tuple(rectangle(start, end))), sides


class DrawingCircle(_Dragging):
    def prompt(self) -> str:
        return "Drag from the circle's centre to its edge."

    def shape(self, start: Point, end: Point) -> tuple[Piece, str]:
        radius = math.dist(start, end)
        return replace(self.blank(), circle=Circle(start, radius)), f"{self.length(2 * radius)} across"


class DrawingPolygon(_Pointing):
    fewest = 3

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.points: list[Point] = []

    def prompt(self) -> str:
        return "Click each corner. Finish on the first or last corner, or with Enter; Backspace takes one back."

    def shape(self, points: list[Point]) -> Piece:
        return replace(self.blank(), polygon=tuple(points[:-1] if points[0] == points[-1] else points))

    def click(self, at: Point) -> None:
        spot, points = self.bench.snapped(at), self.points
        if points and (self.bench.near(at, points[-1]) or spot == points[-1]):
            self.finish()
        elif len(points) > 2 and (self.bench.near(at, points[0]) or spot == points[0]):
            points.append(points[0])
            self.finish()
        else:
            points.append(spot)

    def alternative(self, at: Point) -> None:
        self.finish()

    def key(self, key: int) -> None:
        if key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.finish()
        elif key == pygame.K_BACKSPACE:
            self.points = self.points[:-1]

    def finish(self) -> None:
        """A shape that is refused stays, to be mended."""
        with self.bench.trying():
            if len(set(self.points)) < self.fewest:
                raise BadEdit(f"It needs at least {self.fewest} corners.")
            self.draft.edit({}, [self.shape(self.points)])
            self.points = []

    def back(self) -> bool:
        had, self.points = self.points, []
        return bool(had)

    def draw_over(self, marker: Marker) -> None:
        points = [*self.points, *filter(None, [self.spot])]
        marker.line(points, theme.GOOD)
        for point in points:
            marker.dot(point, theme.GOOD, 3)
        if self.points and self.spot and self.spot != self.points[-1]:
            marker.label(between(self.points[-1], self.spot, 0.5), self.length(math.dist(*points[-2:])), theme.GOOD, 11)


class DrawingWall(DrawingPolygon):
    fewest = 2

    def prompt(self) -> str:
        return "Click along the wall. Click its last point again, or press Enter, to finish."

    def unshaped(self) -> Piece:
        return Piece("Wall", Kind.IMPASSABLE, 4.0, look="wall")

    def widened(self, points: list[Point]) -> Piece | None:
        line = shapely.LinearRing(points) if points[0] == points[-1] else shapely.LineString(points)
        wall = shapely.simplify(line.buffer(self.bench.line_width / 2, cap_style="flat", join_style="mitre"), 1e-6)
        if not isinstance(wall, shapely.Polygon) or wall.is_empty:
            return None
        outline, *holes = (tuple((x, y) for x, y in ring.coords[:-1]) for ring in (wall.exterior, *wall.interiors))
        return replace(self.unshaped(), polygon=outline, holes=tuple(holes))

    def shape(self, points: list[Point]) -> Piece:
        if not (piece := self.widened(points)):
            raise BadEdit(f"That {self.unshaped().name.lower()} doubles back on itself. Take its last point back.")
        return piece


class EditingCorners(_Pointing):
    """A corner is named by its ring (0 for the outline, then the holes) and its place in that."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._held: tuple[int, int] | None = None
        self._rings: list[Ring] = []

    @property
    def index(self) -> int | None:
        polygons = [n for n, piece in self.draft.movable.items() if piece.polygon]
        return polygons[0] if len(polygons) == 1 else None

    def prompt(self) -> str:
        if self.index is None:
            return "Click a piece that has corners and is not locked."
        return "Drag a corner; drag a small dot to add one; right-click one to remove it."

    def rings(self) -> list[Ring]:
        piece = None if self.index is None else self.draft.table.terrain[self.index]
        return self._rings if self._held else [piece.polygon, *piece.holes] if piece else []

    def _handles(self, share: float) -> Iterator[tuple[int, int, Point]]:
        for r, ring in enumerate(self.rings()):
            for n, corner in enumerate(ring):
                yield r, n, between(corner, ring[(n + 1) % len(ring)], share)

    def _nearest(self, share: float, at: Point) -> tuple[int, int, Point] | None:
        found = min(self._handles(share), key=lambda handle: math.dist(handle[2], at), default=None)
        return found if found and self.bench.near(found[2], at) else None

    def grab(self, at: Point) -> bool:
        self._held, rings = None, self.rings()
        if corner := self._nearest(0, at):
            self._rings, self._held = rings, corner[:2]
        elif halfway := self._nearest(0.5, at):
            r, n, spot = halfway
            rings[r] = (*rings[r][: n + 1], spot, *rings[r][n + 1 :])
            self._rings, self._held = rings, (r, n + 1)
        return self._held is not None

    def drag(self, at: Point) -> None:
        if self._held:
            r, n = self._held
            self._rings[r] = (
                *self._rings[r][:n],
                self.bench.snapped(at, self.draft.selection),
                *self._rings[r][n + 1 :],
            )

    def click(self, at: Point) -> None:
        if self._held:
            self._held = None
            self._apply(self._rings)
        else:
            piece = piece_at(self.draft.table, at)
            self.draft.selection = [self.draft.table.terrain.index(piece)] if piece else []

    def alternative(self, at: Point) -> None:
        if corner := self._nearest(0, at):
            rings, (r, n, _) = self.rings(), corner
            rings[r] = rings[r][:n] + rings[r][n + 1 :]
            self._apply(rings)

    def _apply(self, rings: list[Ring]) -> None:
        if (index := self.index) is None:
            return
        outline, *holes = (tuple(c for n, c in enumerate(ring) if c != ring[n - 1]) for ring in rings)
        with self.bench.trying():
            if len(outline) < 3:
                raise BadEdit("A piece needs at least three corners.")
            piece = self.draft.table.terrain[index]
            self.draft.edit(
                {index: replace(piece, polygon=outline, holes=tuple(hole for hole in holes if len(hole) > 2))}
            )

    def back(self) -> bool:
        held, self._held = self._held, None
        return held is not None

    def draw_over(self, marker: Marker) -> None:
        for ring in self.rings():
            marker.line([*ring, ring[0]], theme.ACCENT)
        for _, _, spot in self._handles(0.5):
            marker.dot(spot, theme.MUTED, 2.5)
        for _, _, spot in self._handles(0):
            marker.square(spot, theme.TEXT)


class PlacingTokens(_Pointing):
    _held: int | None = None

    def prompt(self) -> str:
        return "Click to add salvage, drag to move it, right-click to remove it. With none, the players place it."

    def _token_at(self, at: Point) -> int | None:
        return next(
            (n for n, token in enumerate(self.draft.layout.tokens) if math.dist(token, at) <= TOKEN_RADIUS), None
        )

    def _with(self, index: int, *at: Point) -> None:
        tokens = self.draft.committed.tokens
        self.draft.layout = replace(self.draft.committed, tokens=(*tokens[:index], *at, *tokens[index + 1 :]))

    def _fits(self, at: Point) -> bool:
        return self.draft.table.margin(at) >= TOKEN_RADIUS

    def grab(self, at: Point) -> bool:
        self._held = self._token_at(at)
        return self._held is not None

    def drag(self, at: Point) -> None:
        if self._held is not None and self._fits(spot := self.bench.snapped(at)):
            self._with(self._held, spot)

    def click(self, at: Point) -> None:
        held, self._held, spot = self._held, None, self.bench.snapped(at)
        if held is None:
            if not self._fits(spot):
                self.bench.say("Salvage must lie wholly on the table.")
            elif len(self.draft.layout.tokens) >= MOST_TOKENS:
                self.bench.say(f"A table holds at most {MOST_TOKENS} salvage tokens.")
            else:
                self._with(MOST_TOKENS, spot)
        self.draft.commit()

    def alternative(self, at: Point) -> None:
        if (index := self._token_at(at)) is not None:
            self._with(index)
            self.draft.commit()

    def back(self) -> bool:
        held, self._held = self._held, None
        self.draft.cancel()
        return held is not None

    def draw_over(self, marker: Marker) -> None:
        if self.spot and self._held is None and self._token_at(self.spot) is None:
            draw_salvage(marker.surface, marker.camera, self.spot, TOKEN_RADIUS, alpha=140)
