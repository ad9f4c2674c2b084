"""The editor's exact numbers: of the selected pieces or, with none selected, of the table."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Rect

from art import theme
from game.window.app import App
from game.window.files import AskText
from game.window.ui import Action, Ui
from game.workshop.editor.bench import Bench
from game.workshop.editor.choosing import Choose
from game.workshop.editor.draft import BadEdit, ground_scale
from game.workshop.editor.selecting import bounds_of, centre_of, stretched
from geometry.table import Kind, Piece
from geometry.transform import shifted, turned
from geometry.units import Unit, parse_length
from scenarios.document import FARTHEST, LONGEST_NAME, plain

_DUPLICATE_SHIFT = 1.0


def _next(options: Sequence[str], current: str) -> str:
    """A typed file may have one that is not on offer."""
    return options[(options.index(current) + 1) % len(options) if current in options else 0]


def _name(text: str) -> str:
    if not (name := plain(text)):
        raise BadEdit("Type a name.")
    return name


def _row(ui: Ui, room: Rect, *actions: Action) -> None:
    ui.row(room, actions)


class Properties:
    def __init__(self, app: App, bench: Bench) -> None:
        self.app, self.bench, self.draft = app, bench, bench.draft

    # Changes

    def change_each(self, change: Callable[[Piece], Piece | None]) -> None:
        if self.draft.selection and not self.draft.movable:
            raise BadEdit("It is locked. Unlock it to change it.")
        self.draft.edit({n: change(piece) for n, piece in self.draft.movable.items()})

    def turn(self, degrees: float) -> None:
        if self.draft.selection:
            centre = centre_of(self.draft.selected)
            self.change_each(lambda piece: turned(piece, centre, degrees))

    def nudge(self, by: complex) -> None:
        self.change_each(lambda piece: shifted(piece, by))

    def duplicate(self) -> None:
        """Beside the originals, on the side towards the table's centre."""
        if pieces := self.draft.selected:
            west, _, east, _ = bounds_of(pieces)
            step = min(east - west + _DUPLICATE_SHIFT, self.draft.table.size[0] / 3)
            by = math.copysign(step, self.draft.table.centre[0] - (west + east) / 2)
            self.draft.edit({}, [shifted(piece, by) for piece in pieces])

    def _toggle_lock(self) -> None:
        lock = not all(piece.locked for piece in self.draft.selected)
        self.draft.edit({n: replace(self.draft.table.terrain[n], locked=lock) for n in self.draft.selection})

    def _stretch(self, axis: int, length: float) -> None:
        pieces = self.draft.selected
        bounds = bounds_of(pieces)
        factor, centre = length / (bounds[axis + 2] - bounds[axis]), centre_of(pieces)
        self.change_each(lambda piece: stretched(piece, centre, *((factor, 1) if axis == 0 else (1, factor))))

    def set_kind(self, kind: Kind) -> None:
        height = self.bench.material(kind).height
        self.change_each(lambda p: p if p.kind is kind else replace(p, kind=kind, height=height, look=""))

    # Controls

    def action(
        self,
        id: str,
        label: str,
        change: Callable[[], object],
        key: int | None = None,
        *,
        tip: str = "",
        selected: bool = False,
    ) -> Action:
        def run() -> None:
            with self.bench.trying():
                change()

        return Action(id, label, run, key, tip=tip, selected=selected)

    def field(self, id: str, label: str, shown: str, accept: Callable[[str], None], advice: str = "") -> Action:
        def checked(text: str) -> str:
            try:
                accept(text)
            except BadEdit as problem:
                self.draft.cancel()
                return str(problem)
            return ""

        def ask() -> None:
            self.app.open(AskText(self.app, label, advice, shown, checked, LONGEST_NAME))

        return Action(id, label, ask, detail=shown or "…", tip="Click to type it.", typed=True)

    def length(
        self,
        id: str,
        label: str,
        inches: float,
        accept: Callable[[float], None],
        *,
        least: float = 0.01,
        scale: float | None = None,
    ) -> Action:
        """It is shown and typed at the ground's scale, unless another is given."""
        scale = scale or ground_scale(self.draft.table)
        unit = self.draft.table.units if scale == 1 else Unit.METRE

        def parsed(text: str) -> None:
            try:
                length = parse_length(text, unit) / scale
            except ValueError:
                raise BadEdit(
                    'That is not a length. Write it like 4.5, 50mm or 3", with a point for decimals.'
                ) from None
            if not least <= length <= FARTHEST:
                raise BadEdit(
                    "That is too large."
                    if length > 0.01
                    else "That is too small."
                    if length > 0
                    else f"It must be {'more than 0' if least > 0 else '0 or more'}."
                )
            # Accepting the rounded figure that was shown should not move anything.
            if text.strip() != shown:
                accept(length)

        shown = f"{round(unit.from_inches(inches * scale), 4 if unit is Unit.METRE and scale == 1 else 2):g} {unit}"
        advice = f"A number alone is in {unit}. You may give another unit, as in 50mm or 4ft."
        return self.field(id, label, shown, parsed, advice if scale == 1 else "In metres, at full size.")

    def chooser(self, id: str, label: str, title: str, options: Sequence[Action]) -> Action:
        return Action(id, label, lambda: self.app.open(Choose(self.app, title, options)))

    def set_height(self, height: float) -> None:
        self.change_each(lambda each: replace(each, height=height))

    def height_action(self, piece: Piece) -> Action:
        return self.length("height", "Height", piece.height, self.set_height, least=0)

    def _set_look(self, look: str) -> None:
        self.change_each(lambda each: replace(each, look=look))

    def look_actions(self, piece: Piece) -> list[Action]:
        return [
            self.action(f"look-{name}", name.capitalize(), partial(self._set_look, look), selected=look == piece.look)
            for look in ("", *self.bench.looks)
            for name in [look or "auto"]
        ]

    def finishes(self, piece: Piece) -> list[Action]:
        """What stands beside the height."""
        change = partial(self._set_look, _next(("", *self.bench.looks), piece.look))
        return [self.action("look", f"Look: {piece.look or 'auto'}", change, tip="Only the artwork.")]

    def draw_qualities(self, ui: Ui, room: Rect, pieces: list[Piece]) -> None:
        """Two rows."""
        kinds = {piece.kind for piece in pieces}
        choices = [
            self.action(f"kind-{kind}", material.label, partial(self.set_kind, kind), selected=kinds == {kind})
            for kind, material in self.bench.materials.items()
        ]
        ui.row(room, choices)
        ui.row(room, [self.height_action(pieces[0]), *self.finishes(pieces[0])])

    def draw(self, ui: Ui, room: Rect) -> None:
        if self.draft.selection:
            self._draw_pieces(ui, room)
        else:
            self._draw_table(ui, room)

    def _draw_pieces(self, ui: Ui, room: Rect) -> None:
        pieces, row, each = self.draft.selected, partial(_row, ui, room), self.change_each
        first, (x, y), (west, south, east, north) = pieces[0], centre_of(pieces), bounds_of(pieces)
        if len(pieces) == 1:
            row(self.field("name", "Name", first.name, lambda text: each(lambda p: replace(p, name=_name(text)))))
        else:
            ui.text(f"{len(pieces)} pieces", ui.take(room, 25, 4), 14, theme.ACCENT, bold=True)
        self.draw_qualities(ui, room, pieces)
        row(
            self.length("x", "East", x, lambda to: self.nudge(to - x), least=0),
            self.length("y", "North", y, lambda to: self.nudge(1j * (to - y)), least=0),
        )
        row(
            self.length("width", "Width", east - west, partial(self._stretch, 0)),
            self.length("depth", "Depth", north - south, partial(self._stretch, 1)),
        )
        locked = all(piece.locked for piece in pieces)
        row(
            self.field("turn", "Turn by", "0°", self._turn_by, "In degrees, clockwise."),
            self.action(
                "lock",
                "Locked" if locked else "Lock",
                self._toggle_lock,
                pygame.K_l,
                tip="A locked piece stays as it is.",
                selected=locked,
            ),
        )
        row(
            self.action("duplicate", "Duplicate", self.duplicate, pygame.K_d),
            self.action("delete", "Delete", partial(each, lambda _: None), pygame.K_DELETE),
        )

    def _turn_by(self, text: str) -> None:
        try:
            degrees = float(text.strip().removesuffix("°"))
        except ValueError:
            degrees = math.nan
        if not math.isfinite(degrees):
            raise BadEdit("That is not an angle. Write it like 30 or -22.5.")
        if degrees % 360:
            self.turn(degrees % 360)

    def _draw_table(self, ui: Ui, room: Rect) -> None:
        draft = self.draft
        ui.row(room, [self.field("table-name", "Table", draft.table.name, lambda t: draft.change_table(name=_name(t)))])
        self.draw_size(ui, room)
        self._draw_picture(ui, room)

    def mat_action(self) -> Action:
        mat = self.draft.table.mat
        return self.action("mat", f"Mat: {mat}", partial(self.draft.change_table, mat=_next(self.bench.mats, mat)))

    def draw_size(self, ui: Ui, room: Rect) -> None:
        draft, row = self.draft, partial(_row, ui, room)
        table = draft.table
        width, length = table.size
        row(
            self.length("table-width", "Width", width, lambda to: draft.resize((to, length))),
            self.length("table-depth", "Depth", length, lambda to: draft.resize((width, to))),
        )
        row(
            *(
                self.action(
                    f"units-{unit}", unit, partial(draft.change_table, units=unit), selected=unit is table.units
                )
                for unit in Unit
            )
        )
        row(
            self.mat_action(),
            self.action(
                "pair-up",
                "Add twins",
                draft.make_symmetric,
                tip="Copy each piece half a turn round the table, unless it has a twin there.",
            ),
        )

    def _draw_picture(self, ui: Ui, room: Rect) -> None:
        draft, row = self.draft, partial(_row, ui, room)
        if not (picture := draft.table.picture):
            ui.paragraph(
                "Drop a map on the window to import it, or a PNG or JPEG to trace over it.", room, 12, theme.MUTED
            )
            return

        def change(**fields: object) -> None:
            changed = replace(picture, **fields)
            if min(changed.size) < 0.02 or max(changed.size) > FARTHEST:
                raise BadEdit("The picture would be far too small or too large. Try another width.")
            draft.change_table(picture=changed)

        (x, y), (across, along) = picture.at, picture.size
        row(
            self.length(
                "picture-width", "Picture's width", across, lambda to: change(size=(to, to * along / across)), least=1
            )
        )
        row(
            self.length("picture-x", "Left", x, lambda to: change(at=(to, y)), least=-FARTHEST),
            self.length("picture-y", "Bottom", y, lambda to: change(at=(x, to)), least=-FARTHEST),
        )
        row(
            self.action(
                "picture-mat",
                "Use as mat",
                partial(change, tracing=not picture.tracing),
                tip="Otherwise it is shown only here, for tracing.",
                selected=not picture.tracing,
            ),
            self.action("picture-remove", "Remove picture", partial(draft.change_table, picture=None)),
        )
