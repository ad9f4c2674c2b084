"""The editor's left panel: the tools, how dragging behaves, and the palette."""

from collections.abc import Callable, Sequence
from functools import cache, partial

import pygame
from msgspec.structs import replace
from pygame import Rect

from art import theme
from art.camera import Camera
from art.tabletop import Tabletop
from game.window.table_view import kind_name
from game.window.tool import Tool
from game.window.ui import Action, Ui
from game.workshop.editor import shaping
from game.workshop.editor.bench import ANGLE_STEP, Bench, Contact
from game.workshop.editor.craft import Tools
from game.workshop.editor.draft import length_on
from game.workshop.editor.properties import Properties
from game.workshop.editor.selecting import Selecting, bounds_of
from geometry.table import Piece, Table
from geometry.transform import placed
from geometry.units import show_length
from scenarios.palette import palette

_NUDGES = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: 1j, pygame.K_DOWN: -1j}
_TOOLS: tuple[tuple[str, int, Callable[[Bench], Tool]], ...] = (
    ("Select", pygame.K_v, Selecting),
    ("Corners", pygame.K_n, shaping.EditingCorners),
    ("Salvage", pygame.K_k, shaping.PlacingTokens),
    ("Polygon", pygame.K_p, shaping.DrawingPolygon),
    ("Box", pygame.K_r, shaping.DrawingRectangle),
    ("Circle", pygame.K_c, shaping.DrawingCircle),
    ("Wall", pygame.K_w, shaping.DrawingWall),
)
_CONTACT_TIPS = {
    Contact.SLIDE: "A dragged piece slides along those that it meets.",
    Contact.GAP: "A dragged piece keeps the rulebook's 3 in from the others.",
    Contact.OVERLAP: "A dragged piece passes through the others.",
}
_ACROSS = 4
_PEDESTAL = 24.0
_thumbnails: dict[tuple[Piece, int], pygame.Surface] = {}


@cache
def _pieces() -> list[Piece]:
    return [piece for group in palette().values() for piece in group]


def _thumbnail(piece: Piece, like: Table, pixels: int, margin: float, least_view: float) -> pygame.Surface:
    piece = placed(piece, like.centre)
    west, south, east, north = bounds_of([piece])
    picture = pygame.Surface((pixels, pixels))
    scale = pixels / max(east - west + margin, north - south + margin, least_view)
    camera = Camera(picture.get_rect(), ((west + east) / 2, (south + north) / 2), scale)
    Tabletop(replace(like, terrain=(piece,))).draw(picture, camera)
    return picture


class Toolbox(Tools):
    margin, least_view = 1.6, 7.0
    """The inches round a piece in its thumbnail, and across the whole of it."""

    def __init__(self, bench: Bench, properties: Properties) -> None:
        super().__init__(bench, Selecting)
        self.painted, self.properties, self._first_row = False, properties, 0

    def pieces(self) -> Sequence[Piece]:
        return _pieces()

    def height_of(self, piece: Piece) -> str:
        return show_length(piece.height, self.bench.draft.table.units)

    def key(self, key: int) -> bool:
        bench, turning = self.bench, key in (pygame.K_q, pygame.K_e)
        if not (bench.draft.selection and (turning or key in _NUDGES)) or isinstance(self.tool, shaping.Stamping):
            return False
        with bench.trying():
            if turning:
                self.properties.turn(ANGLE_STEP if key == pygame.K_e else -ANGLE_STEP)
            else:
                self.properties.nudge(_NUDGES[key] * bench.step / (1 if bench.snapping else 5))
        return True

    def scroll(self, notches: int) -> None:
        self._first_row = max(self._first_row - notches, 0)

    def tool_actions(self, tools: Sequence[tuple[str, int, Callable[[Bench], Tool]]]) -> list[Action]:
        return [
            Action(f"tool-{name.lower()}", name, partial(self.take_up, make), key, selected=type(self.tool) is make)
            for name, key, make in tools
        ]

    def draw_tools(self, ui: Ui, room: Rect, tape: Action) -> None:
        tools = self.tool_actions(_TOOLS)
        for row in (tools[:2], tools[3:5], tools[5:], [tools[2], tape]):
            ui.row(room, row)

    def draw_settings(self, ui: Ui, room: Rect) -> None:
        contacts = [
            Action(
                f"contact-{contact.name.lower()}",
                contact.value,
                partial(setattr, self.bench, "contact", contact),
                tip=tip,
                selected=self.bench.contact is contact,
            )
            for contact, tip in _CONTACT_TIPS.items()
        ]
        ui.row(room, contacts)

    def draw(self, ui: Ui, room: Rect, tape: Action) -> None:
        bench, draft = self.bench, self.bench.draft
        self.draw_tools(ui, room, tape)
        kinds = [
            Action(
                f"draw-{kind}",
                material.label,
                partial(setattr, bench, "kind", kind),
                selected=bench.kind is kind,
                tip="The kind of terrain that is drawn next.",
            )
            for kind, material in bench.materials.items()
        ]
        for row in filter(None, (kinds[:3], kinds[3:5], kinds[5:])):
            ui.row(room, row)
        ui.rule(room, 3)
        grid = f"To the {length_on(draft.table, bench.step)} grid, to other corners, and to steps of 15°."
        settings = [
            Action(
                "snap",
                "Snap",
                lambda: setattr(bench, "snapping", not bench.snapping),
                pygame.K_g,
                tip=grid,
                selected=bench.snapping,
            ),
            Action(
                "symmetry",
                "Symmetry",
                lambda: setattr(draft, "symmetric", not draft.symmetric),
                pygame.K_m,
                tip="Each change is repeated half a turn round the table.",
                selected=draft.symmetric,
            ),
        ]
        ui.row(room, settings)
        self.draw_settings(ui, room)
        ui.rule(room, 3)
        self._draw_palette(ui, room)
        everything = list(range(len(draft.table.terrain)))
        ui.shortcut(Action("select-all", "", partial(setattr, draft, "selection", everything), pygame.K_a))

    def _draw_palette(self, ui: Ui, room: Rect) -> None:
        self.rect, pieces = room.copy(), self.pieces()
        table = self.bench.draft.table
        like = Table("", (_PEDESTAL, _PEDESTAL), mat=self.bench.mats[0], system=table.system, scale=table.scale)
        side = (room.w - ui.px(4) * (_ACROSS - 1)) // _ACROSS
        fitting, rows = max((room.h + ui.px(4)) // (side + ui.px(4)), 1), -(-len(pieces) // _ACROSS)
        self._first_row = min(self._first_row, max(rows - fitting, 0))
        # One new thumbnail a frame, so that the editor opens at once.
        self.painted = True
        for n in range(self._first_row * _ACROSS, min((self._first_row + fitting) * _ACROSS, len(pieces))):
            piece, (row, column) = pieces[n], divmod(n, _ACROSS)
            cell = Rect(
                room.x + column * (side + ui.px(4)), room.y + (row - self._first_row) * (side + ui.px(4)), side, side
            )
            if (piece, side) not in _thumbnails and self.painted:
                _thumbnails[piece, side], self.painted = (
                    _thumbnail(piece, like, side, self.margin, self.least_view),
                    False,
                )
            ui.box(cell, theme.RAISED, radius=0)
            if thumbnail := _thumbnails.get((piece, side)):
                ui.surface.blit(thumbnail, cell)
            height = f", {self.height_of(piece)} high" if piece.height else ""
            stamp = partial(self.take_up, partial(shaping.Stamping, piece=piece))
            lit = ui.area(
                cell, Action(f"palette-{n}", piece.name, stamp, tip=f"{piece.name}. {kind_name(piece)}{height}.")
            )
            chosen = isinstance(self.tool, shaping.Stamping) and self.tool.piece == piece
            if lit or chosen:
                pygame.draw.rect(ui.surface, theme.ACCENT if chosen else theme.TEXT, cell, ui.px(2))
        if rows > fitting:
            thumb = Rect(
                room.right + ui.px(3), room.y + room.h * self._first_row // rows, ui.px(3), room.h * fitting // rows
            )
            ui.box(thumb, theme.FAINT, radius=2)
