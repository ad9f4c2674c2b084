"""The numbers of a piece on a table with a ground scale: contours, floors, and the facts that its system knows."""

from collections.abc import Callable
from functools import partial

import shapely
from msgspec.structs import replace
from pygame import Rect

from game.window.app import App
from game.window.ui import Action, Ui
from game.workshop.editor.bench import Bench
from game.workshop.editor.choosing import Choose
from game.workshop.editor.draft import BadEdit
from game.workshop.editor.properties import Properties
from game.workshop.fulton_ground import with_fact
from game.workshop.ground.rules import GroundRules, metres
from geometry.ground import footprint
from geometry.table import Circle, Kind, Piece
from rules.striker.terrain import CONTOUR, STOREY, floors
from scenarios.surfaces import SURFACES

_MOST_FLOORS = 50
_TERRACE = 15.0
"""The metres by which a new contour lies inside the one beneath."""


class GroundProperties(Properties):
    def __init__(self, app: App, bench: Bench, rules: GroundRules) -> None:
        super().__init__(app, bench)
        self.rules = rules

    def height_action(self, piece: Piece) -> Action:
        scale = self.rules.piece_scale(self.draft.table)
        return self.length("height", "Height", piece.height, self.set_height, least=0, scale=scale)


class StrikerProperties(GroundProperties):
    def _set_floors(self, text: str) -> None:
        if not (text.strip().isdecimal() and 1 <= int(text) <= _MOST_FLOORS):
            raise BadEdit(f"Type a whole number from 1 to {_MOST_FLOORS}.")
        height = self.draft.table.inches(int(text) * STOREY)
        self.change_each(lambda piece: replace(piece, height=height) if piece.kind is Kind.BUILDING else piece)

    def _add_contour(self, below: Piece) -> None:
        table = self.draft.table
        inset, like = table.inches(_TERRACE), Piece("Contour", Kind.OPEN, table.inches(CONTOUR))
        parts = [part for part in shapely.get_parts(footprint(below).buffer(-inset, 3)) if part.area > inset**2 / 4]
        if not parts:
            raise BadEdit(f"{below.name} has no room for a contour {metres(_TERRACE)} inside it. Draw a closer one.")
        if below.circle:
            self.draft.edit({}, [replace(like, circle=Circle(below.circle.at, below.circle.radius - inset))])
            return
        rings = (
            [tuple((x, y) for x, y in ring.coords[:-1]) for ring in (part.exterior, *part.interiors)] for part in parts
        )
        self.draft.edit({}, [replace(like, polygon=outline, holes=tuple(holes)) for outline, *holes in rings])

    def draw_qualities(self, ui: Ui, room: Rect, pieces: list[Piece]) -> None:
        first, table, bench = pieces[0], self.draft.table, self.bench
        kinds = [
            self.action(f"kind-{kind}", each.label, partial(self.set_kind, kind), selected=kind is first.kind)
            for kind, each in bench.materials.items()
        ]
        choose = self.chooser("kind", bench.materials[first.kind].label, "Kind of terrain", kinds)
        further = []
        if first.kind is Kind.BUILDING:
            further = [self.field("floors", "Floors", str(floors(table, first)), self._set_floors, "Each is 3 m high.")]
        elif first.kind is Kind.OPEN:
            tip = f"Stack another {metres(CONTOUR)} contour inside this one."
            further = [self.action("add-contour", "Add a contour", partial(self._add_contour, first), tip=tip)]
        ui.row(room, [choose, *further])
        foot, top = ui.columns(ui.take(room, 25, 4), [1, 1], 4)
        ui.field(foot, self.height_action(first), 12)
        ui.text(f"Top at {metres(table.metres(first.top))}", top, 12, align="center")


class FultonProperties(GroundProperties):
    def _set_fact(self, key: str, value: str) -> None:
        self.change_each(lambda piece: with_fact(piece, key, value))

    def _asking(self, piece: Piece, key: str) -> Callable[[], None]:
        values = [
            self.action(
                f"value-{value or 'none'}",
                _spelt(value or "none"),
                partial(self._set_fact, key, value),
                selected=value == piece.fact(key),
            )
            for value in ("", *map(str, SURFACES[self.draft.table.system].facts[key]))
        ]
        return lambda: self.app.open(Choose(self.app, _spelt(key), values))

    def finishes(self, piece: Piece) -> list[Action]:
        facts = [
            Action(f"fact-{key}", f"{_spelt(key)}: {piece.fact(key) or 'none'}", self._asking(piece, key))
            for key in SURFACES[self.draft.table.system].facts
        ]
        looks = self.chooser("look", f"Look: {piece.look or 'auto'}", "Look", self.look_actions(piece))
        return [self.chooser("facts", "Look and facts", piece.name, [looks, *facts])]


def _spelt(id: str) -> str:
    return id.replace("-", " ").capitalize()
