"""The left panel for a map of hexes: a brush for each kind, an eraser, and naming."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Rect

from art import theme
from art.overlays import Marker
from art.shading import Shading
from game.window.app import App
from game.window.files import AskText
from game.window.tool import Tool
from game.window.ui import Action, Row, Ui
from game.workshop.editor.bench import Bench
from game.workshop.editor.craft import Tools
from game.workshop.editor.draft import check_amount
from game.workshop.hexes.lookout import Lookout, hex_under, outline_hexes
from game.workshop.hexes.painting import erased, grid_of, named, painted, pieces_at, plain_name
from game.workshop.hexes.plan import colour_of
from geometry.hexes import Hex, around, crossed_on_each_side
from geometry.plane import Point
from geometry.table import Kind, Piece, Table
from geometry.transform import middle
from scenarios.document import LONGEST_NAME, plain

_RADII = 0, 1, 2
_MOST_LABELS = 80


class _OnHexes(Tool):
    def __init__(self, bench: Bench, box: "BrushBox") -> None:
        self.bench, self.box, self.draft = bench, box, bench.draft
        self.hex: Hex | None = None

    def hover(self, at: Point | None) -> None:
        self.hex = hex_under(self.draft.table, at)

    def note(self) -> list[Row]:
        return self.box.lookout.describe(self.draft.table, self.hex) if self.hex else []

    def change(self, table: Table) -> None:
        with self.bench.trying():
            check_amount(table.terrain)
            self.draft.commit(replace(self.draft.layout, table=table))


class Looking(_OnHexes):
    def prompt(self) -> str:
        if self.box.lookout.viewer:
            return "Point at a hex to judge sight to it. The shading stays while you paint; a right click clears it."
        return "Choose a brush to paint, or click a hex to see what is in sight of it."

    def click(self, at: Point) -> None:
        self.box.lookout.viewer = hex_under(self.draft.table, at)

    def alternative(self, at: Point) -> None:
        self.box.lookout.viewer = None

    def back(self) -> bool:
        viewer, self.box.lookout.viewer = self.box.lookout.viewer, None
        return viewer is not None

    def note(self) -> list[Row]:
        return super().note() + (self.box.lookout.tell(self.draft.table, self.hex) if self.hex else [])

    def draw_over(self, marker: Marker) -> None:
        if self.hex:
            self.box.lookout.draw_line(marker, self.draft.table, self.hex)
            outline_hexes(marker, self.draft.table, [self.hex], theme.TEXT)


class Brush(_OnHexes):
    """With no kind it is the eraser. A stroke is tinted until it ends, and is then one step of the history."""

    def __init__(self, bench: Bench, box: "BrushBox", kind: Kind | None) -> None:
        super().__init__(bench, box)
        self.kind, self.stroke = kind, list[Hex]()
        self._tint = Shading()

    def prompt(self) -> str:
        if not self.kind:
            return "Click or drag to clear hexes. To remove one kind alone, right-click with its brush."
        return f"Click or drag to paint {plain_name(self.kind).lower()}. A right click removes it; a right drag pans."

    def _spread(self, centres: list[Hex]) -> set[Hex]:
        grid = grid_of(self.draft.table)
        return {hex for centre in set(centres) for hex in around(centre, self.box.radius) if hex in grid}

    def grab(self, at: Point) -> bool:
        self.stroke = [self.hex] if self.hex else []
        return bool(self.stroke)

    def drag(self, at: Point) -> None:
        """A quick hand leaves no gaps."""
        self.hover(at)
        if self.stroke and (hex := grid_of(self.draft.table).hex_at(at)) != self.stroke[-1]:
            self.stroke += [*crossed_on_each_side(self.stroke[-1], hex)[0], hex]

    def click(self, at: Point) -> None:
        table, hexes, self.stroke = self.draft.table, self._spread(self.stroke), []
        rivals = self.box.lookout.rules.rivals
        self.change(painted(table, hexes, self.kind, rivals) if self.kind else erased(table, hexes))
        self._tell_of_locks(hexes)

    def alternative(self, at: Point) -> None:
        hexes = self._spread([self.hex] if self.hex else [])
        self.change(erased(self.draft.table, hexes, lambda kind: self.kind in (kind, None)))
        self._tell_of_locks(hexes)

    def _tell_of_locks(self, hexes: set[Hex]) -> None:
        locked = replace(self.draft.table, terrain=tuple(p for p in self.draft.table.terrain if p.locked))
        if piece := next((piece for hex in sorted(hexes) for piece in pieces_at(locked, hex)), None):
            self.bench.say(f"{piece.name} is locked in the file, so it stays.")

    def back(self) -> bool:
        stroke, self.stroke = self.stroke, []
        return bool(stroke)

    def draw_over(self, marker: Marker) -> None:
        table, under = self.draft.table, self._spread([self.hex] if self.hex else [])
        tinted = [grid_of(table).corners(hex) for hex in under | self._spread(self.stroke)]
        self._tint.paint(marker.camera, [(tinted, (*(colour_of(self.kind) if self.kind else theme.BAD), 170))])
        self._tint.blit(marker.surface)
        outline_hexes(marker, table, under, theme.TEXT)


class Naming(_OnHexes):
    def prompt(self) -> str:
        return "Click a piece to name it. A right click names the lowest piece in the hex."

    def click(self, at: Point) -> None:
        self._ask(0)

    def alternative(self, at: Point) -> None:
        self._ask(-1)

    def _ask(self, depth: int) -> None:
        if not (pieces := pieces_at(self.draft.table, self.hex) if self.hex else []):
            self.bench.say("There is nothing here to name. Paint something first.")
            return
        app, piece = self.box.app, pieces[depth]
        advice = "Pieces with the same name are one landmark. Leave it blank for none."
        title = f"Name this {plain_name(piece.kind).lower()}"
        app.open(AskText(app, title, advice, piece.name, partial(self._name, piece), LONGEST_NAME))

    def _name(self, piece: Piece, text: str) -> str:
        self.change(named(self.draft.table, piece, plain(text)))
        return ""

    def draw_over(self, marker: Marker) -> None:
        table = self.draft.table
        landmarks = [piece for piece in table.terrain if piece.name != plain_name(piece.kind)]
        for piece in landmarks[:_MOST_LABELS]:
            marker.label(middle(piece), piece.name, theme.TEXT, 10)
        for piece in pieces_at(table, self.hex)[:1] if self.hex else ():
            marker.outline(piece, theme.ACCENT)


class BrushBox(Tools):
    def __init__(self, app: App, bench: Bench, lookout: Lookout) -> None:
        self.app, self.lookout, self.radius = app, lookout, 0
        super().__init__(bench, partial(Looking, box=self))

    def put_down(self) -> bool:
        return not isinstance(self.tool, Looking) and super().put_down()

    def key(self, key: int) -> bool:
        step = (key == pygame.K_RIGHTBRACKET) - (key == pygame.K_LEFTBRACKET)
        self.radius = min(max(self.radius + step, _RADII[0]), _RADII[-1])
        return bool(step)

    def _tool(self, id: str, label: str, make: Callable[..., Tool], key: int) -> Action:
        take = partial(self.take_up, partial(make, box=self))
        return Action(f"tool-{id}", label, take, key, selected=type(self.tool) is make)

    def _brush(self, kind: Kind | None, label: str, key: int | None) -> Action:
        take = partial(self.take_up, partial(Brush, box=self, kind=kind))
        held = isinstance(self.tool, Brush) and self.tool.kind is kind
        return Action(f"brush-{kind or 'eraser'}", label, take, key, selected=held)

    def draw(self, ui: Ui, room: Rect, tape: Action) -> None:
        ui.row(
            room, [self._tool("sight", "Sight", Looking, pygame.K_v), self._tool("name", "Name", Naming, pygame.K_n)]
        )
        ui.row(room, [self._brush(None, "Eraser", pygame.K_e), tape])
        ui.rule(room, 3)
        sizes = [
            Action(
                f"radius-{radius}",
                f"{count} hex{'es' * (count > 1)}",
                partial(setattr, self, "radius", radius),
                tip="The size of the brush and the eraser.",
                selected=radius == self.radius,
            )
            for radius in _RADII
            for count in [len(around(Hex(0, 0), radius))]
        ]
        ui.row(room, sizes)
        ui.rule(room, 3)
        for n, (kind, material) in enumerate(self.bench.materials.items(), 1):
            row = ui.take(room, 32, 4)
            swatch = pygame.Vector2(row.x + ui.px(15), row.centery)
            corners = [swatch + pygame.Vector2(ui.px(15), 0).rotate(60 * turn) for turn in range(6)]
            pygame.draw.polygon(ui.surface, colour_of(kind), corners)
            pygame.draw.aalines(ui.surface, colour_of(kind), True, corners)
            key = pygame.K_0 + n % 10 if n <= 10 else None
            ui.button(Rect(row.x + ui.px(38), row.y, row.w - ui.px(38), row.h), self._brush(kind, material.label, key))
