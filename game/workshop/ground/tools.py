"""The left panel for a table with a ground scale: lines with a width, the sight check, and the system's palette."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Rect

from art import theme
from art.overlays import Marker
from game.window.tool import Tool
from game.window.ui import Action, Row, Ui
from game.workshop.editor import shaping
from game.workshop.editor.bench import Bench, Contact
from game.workshop.editor.properties import Properties
from game.workshop.editor.selecting import Selecting
from game.workshop.editor.toolbox import Toolbox
from game.workshop.ground.rules import Verdict, metres
from game.workshop.ground.watch import Watch
from geometry.plane import Point
from geometry.table import Piece
from scenarios.palette import scaled_palette


class DrawingLine(shaping.DrawingWall):
    def prompt(self) -> str:
        what = f"{self.bench.materials[self.bench.kind].label.lower()}, {self.length(self.bench.line_width)} wide"
        return f"Click along the middle of the line ({what}). Click its last point again, or press Enter, to finish."

    def unshaped(self) -> Piece:
        return self.blank()

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        if len(set(points := [*self.points, *filter(None, [self.spot])])) > 1 and (outline := self.widened(points)):
            self.ghost(marker, outline)


class Looking(Tool):
    def __init__(self, bench: Bench, watch: Watch) -> None:
        self.draft, self.watch = bench.draft, watch
        self.at: Point | None = None
        self.verdict: Verdict | None = None

    def prompt(self) -> str:
        if self.watch.viewer:
            return "Point at a place to judge sight to it. The shading stays while you build; a right click clears it."
        return "Click a place to see what is in sight of it."

    def hover(self, at: Point | None) -> None:
        self.at, self.verdict = at, self.watch.verdict(self.draft.table, at) if at else None

    def click(self, at: Point) -> None:
        self.watch.viewer = at

    def alternative(self, at: Point) -> None:
        self.watch.viewer = None

    def back(self) -> bool:
        viewer, self.watch.viewer = self.watch.viewer, None
        return viewer is not None

    def note(self) -> list[Row]:
        if not (verdict := self.verdict):
            return []
        return [
            *self.watch.note(self.draft.table, self.at),
            Row("Range", metres(verdict.metres), theme.MUTED),
            Row("In sight", colour=theme.GOOD)
            if verdict.clear
            else Row(f"Blocked by {verdict.reason}", colour=theme.BAD),
        ]

    def draw_over(self, marker: Marker) -> None:
        if (verdict := self.verdict) and self.watch.viewer and self.at:
            for piece in verdict.blockers:
                marker.outline(piece, theme.BAD)
            colour = theme.GOOD if verdict.clear else theme.BAD
            marker.line([self.watch.viewer, self.at], colour, dashed=not verdict.clear)


_TOOLS: tuple[tuple[str, int, Callable[[Bench], Tool]], ...] = (
    ("Select", pygame.K_v, Selecting),
    ("Corners", pygame.K_n, shaping.EditingCorners),
    ("Polygon", pygame.K_p, shaping.DrawingPolygon),
    ("Box", pygame.K_r, shaping.DrawingRectangle),
    ("Circle", pygame.K_c, shaping.DrawingCircle),
    ("Line", pygame.K_w, DrawingLine),
)


class GroundBox(Toolbox):
    margin, least_view = 0.3, 1.2

    def __init__(self, bench: Bench, properties: Properties, watch: Watch) -> None:
        super().__init__(bench, properties)
        self.watch, bench.contact = watch, Contact.OVERLAP

    def pieces(self) -> Sequence[Piece]:
        table = self.bench.draft.table
        return scaled_palette(table.system, self.watch.rules.piece_scale(table))

    def height_of(self, piece: Piece) -> str:
        table = self.bench.draft.table
        return metres(replace(table, scale=self.watch.rules.piece_scale(table)).metres(piece.height))

    def draw_tools(self, ui: Ui, room: Rect, tape: Action) -> None:
        tools, look = self.tool_actions(_TOOLS), partial(self.take_up, partial(Looking, watch=self.watch))
        sight = Action("tool-sight", "Sight", look, pygame.K_k, selected=isinstance(self.tool, Looking))
        for row in (tools[:2], tools[2:4], tools[4:], [sight, tape]):
            ui.row(room, row)
        ui.rule(room, 3)

    def draw_settings(self, ui: Ui, room: Rect) -> None:
        bench, watch, length = self.bench, self.watch, self.properties.length
        metre = bench.draft.table.inches(1)

        def lift(inches: float) -> None:
            watch.raised = inches / metre

        width = length("line-width", "Line's width", bench.line_width, bench.set_line_width)
        eye = length("eye", "Viewer's height", watch.raised * metre, lift, least=0)
        ui.row(room, [eye if isinstance(self.tool, Looking) else width])
