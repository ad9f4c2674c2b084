"""The sandbox: any two models, anywhere, with everything the rules say about them."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from art import theme
from art.overlays import Marker
from game.folders import file_name, folder, unused
from game.window import table_view
from game.window.app import App
from game.window.dialogs import KeysDialog, ask_before_leaving, complain
from game.window.files import OpenFrom, SaveAs
from game.window.lenses import Lens
from game.window.pictures import save_picture
from game.window.ui import Action, Ui
from game.wolves import words
from game.wolves.academy.arranging import Arranger, BoardScreen
from game.wolves.academy.board import Board
from game.wolves.academy.facts import Fact, Pairing, name_plates
from game.wolves.academy.inspector import Inspector
from game.wolves.academy.reckoning import attack_facts
from geometry.plane import Point
from scenarios.files import FileProblem
from scenarios.library import bundled
from scenarios.wolves.positions import load_position, save_position

_LEFT, _RIGHT, _SIDE_VIEW = 256, 312, 136
_LARGE = 1.55
"""How much larger everything is in the presentation mode."""
_GUIDE = "Drag to move; drag the dot to turn. Click a Frame to look from it; right-click one to make it the target."
_KEYS = (
    ("Click", "Look from this Frame"),
    ("Right or Shift click", "Make this Frame the target"),
    ("Tab, X", "Next target; swap the two"),
    ("Drag, Q and E", "Move and turn a Frame or terrain"),
    ("[ and ]", "Change its height"),
    ("Del, Z", "Remove it; undo"),
    ("P", "Presentation mode"),
    ("F12", "Save a picture"),
    ("F5 and F9", "Save and open a table file"),
)


class _Chooser(Arranger):
    """A click that was not a drag also chooses the pair."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.viewer: str | None = None
        self.target: str | None = None

    def settle(self) -> None:
        """Keep the pair and the selection valid as things come and go."""
        models = self.board.models
        ids = [model.id for model in models]
        if self.selected not in (*ids, *range(len(self.board.table.terrain))):
            self.selected = None
        if self.viewer not in ids:
            self.viewer = next((id for id in sorted(ids) if id != self.target), None)
        if self.viewer and (self.target not in ids or self.target == self.viewer):
            side = self.board.model(self.viewer).side
            others = sorted((model.side == side, model.id) for model in models if model.id != self.viewer)
            self.target = others[0][1] if others else None
        elif not self.viewer:
            self.viewer, self.target = next(iter(ids), None), None

    def swap(self) -> None:
        self.viewer, self.target = self.target or self.viewer, self.viewer

    def next_target(self) -> None:
        ids = [model.id for model in self.board.models if model.id != self.viewer]
        if self.target in ids:
            self.target = ids[(ids.index(self.target) + 1) % len(ids)]

    def click(self, at: Point) -> None:
        if self.hovered and not self.dragged:
            self.viewer, self.target = self.hovered, self.viewer if self.hovered == self.target else self.target
        super().click(at)

    def alternative(self, at: Point) -> None:
        if self.hovered:
            self.viewer, self.target = self.target if self.hovered == self.viewer else self.viewer, self.hovered


class Sandbox(BoardScreen):
    tool: _Chooser

    def __init__(self, app: App, board: Board) -> None:
        super().__init__(app, board, Lens.SIGHT, Lens.CORRIDOR)
        self.tool = _Chooser(board)
        self.inspector = Inspector(self.tool, lambda: self.table.camera.centre, app.say)
        self.presenting = self.snap = False
        self.facts: list[Fact] = []
        self.spotlit: str | None = None
        """The one fact to draw, by its label. Pointing at a fact does the same for the moment."""
        self._pointed: str | None = None
        self._saved = deepcopy(board.battle)

    @classmethod
    def starter(cls, app: App) -> "Sandbox":
        return cls(app, Board(load_position(bundled("tables")["proving-ground"])))

    # Files

    def _save(self, then: Callable[[], object] = lambda: None) -> None:
        def done() -> None:
            self._saved = deepcopy(self.board.battle)
            then()

        suggested = folder("tables") / f"{file_name(self.board.table.name)[:40] or 'Table'}.toml"
        self.app.open(
            SaveAs(self.app, "Save as a table file", suggested, partial(save_position, battle=self.board.battle), done)
        )

    def _open(self, path: Path) -> None:
        self.app.replace(self, Sandbox(self.app, Board(load_position(path))))

    def _ask_to_open(self) -> None:
        self._leaving(lambda: self.app.open(OpenFrom(self.app, "Open a table", folder("tables"), ".toml", self._open)))

    def _leaving(self, leave: Callable[[], object]) -> None:
        if self.board.battle == self._saved:
            leave()
        else:
            ask_before_leaving(self.app, "this table", self._save, leave)

    def may_quit(self) -> bool:
        if self.board.battle != self._saved:
            self._leaving(partial(self.app.quit_past, self))
        return self.board.battle == self._saved

    def back(self) -> None:
        if self.table.back(self.tool):
            return
        if self.presenting:
            self.presenting = False
        else:
            self._leaving(partial(self.app.close, self))

    def take_picture(self) -> None:
        picture = self.app.surface.copy()
        self.draw(Ui(picture))
        path = unused(folder("pictures") / f"{file_name(self.board.table.name)[:40] or 'Table'}.png")
        try:
            save_picture(picture, path)
            self.app.say(f"Saved {path}")
        except FileProblem as problem:
            complain(self.app, "The picture was not saved", problem)

    def _undo(self) -> None:
        self.tool.drop()
        self.board.undo()
        self.tool.settle()

    def _toggle(self, name: str) -> None:
        setattr(self, name, not getattr(self, name))

    # Drawing

    def draw(self, ui: Ui) -> None:
        tool, window = self.tool, ui.window
        tool.settle()
        zoom = _LARGE if self.presenting else 1
        left = Rect(0, 0, 0 if self.presenting else ui.px(_LEFT), window.h)
        right = Rect(0, 0, ui.px(_RIGHT * (1.3 if self.presenting else 1)), window.h).move_to(right=window.w)
        pairing = self.pairing(tool.viewer, tool.target) if tool.viewer and tool.target else None
        height = ui.px(_SIDE_VIEW * zoom**0.7) if pairing else 0
        side_view = Rect(left.right, window.h - height, right.x - left.right, height)
        guide = Rect(left.right, 0, side_view.w, 0 if self.presenting else ui.px(28))
        self.facts = self._facts(pairing) if pairing else []

        self._draw_table(ui, Rect(left.right, guide.bottom, side_view.w, side_view.y - guide.bottom), pairing, zoom)
        for panel in (left, right, side_view, guide):
            ui.surface.fill(theme.PANEL, panel)
        if pairing:
            self.draw_side_view(ui, side_view, pairing, zoom)
        self._draw_facts(ui, ui.inset(right, 12), pairing, zoom)
        if self.presenting:
            for lens in Lens:
                ui.shortcut(Action(lens.name, "", partial(self.lenses.toggle, lens), lens.key))
            ui.shortcut(self.table.tape_action())
        else:
            advice = ui.keys.in_sentences(self.table.tape.prompt() if self.table.tape else _GUIDE)
            ui.text(advice, guide, 12, theme.MUTED, align="center")
            self._draw_controls(ui, ui.inset(left, 10))
        help_ = partial(KeysDialog, self.app, {"The sandbox": (*_KEYS, *table_view.KEYS), "Overlays": self.lenses.keys})
        for key, run in (
            (pygame.K_F1, lambda: self.app.open(help_())),
            (pygame.K_F5, self._save),
            (pygame.K_F9, self._ask_to_open),
            (pygame.K_F12, self.take_picture),
            (pygame.K_p, partial(self._toggle, "presenting")),
            (pygame.K_z, self._undo),
        ):
            ui.shortcut(Action(f"key-{key}", "", run, key))

    def _facts(self, pairing: Pairing) -> list[Fact]:
        plain = [pairing.distance(), pairing.sight(), pairing.lock(), pairing.arc(), pairing.vulnerable()]
        attack = attack_facts(pairing, None, self.snap)
        return plain + (attack[-3:-1] or attack if self.presenting else attack)

    def _draw_table(self, ui: Ui, rect: Rect, pairing: Pairing | None, zoom: float) -> None:
        chosen = [fact for fact in self.facts if fact.label == (self._pointed or self.spotlit)][:1]

        def under(marker: Marker) -> None:
            if pairing and not chosen:
                if not pairing.has_no_arcs:
                    marker.arcs(pairing.b, 1.6, lit=pairing.verdict.arc, named=False)
                pairing.distance().draw(marker)
                (pairing.lock() if pairing.verdict.lock.clear else pairing.sight()).draw(marker)
            for fact in chosen:
                fact.draw(marker)

        focus = self.focus(self.tool.viewer, self.tool.target) if self.tool.viewer else None
        with self.drawing(ui, rect, focus, under, zoom) as marker:
            named = [
                m.body for m in self.board.models if m.id in (self.tool.viewer, self.tool.target, self.tool.hovered)
            ]
            name_plates(marker, self.board.battle, named)

    def _draw_facts(self, ui: Ui, room: Rect, pairing: Pairing | None, zoom: float) -> None:
        self._pointed = None
        if not pairing:
            ui.text(self.board.table.name, ui.take(room, 24, 6), 17, theme.ACCENT, bold=True)
            ui.paragraph("Add Frames until there are two, to see what the rules say about them.", room, 14, theme.MUTED)
            return
        pair = [words.model_name(self.board.battle, body.id) for body in (pairing.a, pairing.b)]
        ui.text(" at ".join(pair), ui.take(room, 24 * zoom, 4), 17 * zoom, theme.ACCENT, bold=True)
        choosing = [
            Action("swap", "Swap", self.tool.swap, pygame.K_x),
            Action("next-target", "Target", self.tool.next_target, pygame.K_TAB, tip="Choose the next target."),
            Action(
                "snap",
                "Snap Fire",
                partial(self._toggle, "snap"),
                tip="Reckon the attack as Snap Fire.",
                selected=self.snap,
            ),
        ]
        if self.presenting:
            for action in choosing:
                ui.shortcut(action)
            foot = Rect(room.x, room.bottom - ui.px(22), room.w, ui.px(22))
            ui.area(foot, Action("present", "", partial(self._toggle, "presenting")))
            ui.text(ui.keys.reworded("P leaves this mode · F12 saves a picture"), foot, 12, theme.FAINT)
            room.h -= foot.h
        else:
            ui.buttons(ui.take(room, 26, 6), choosing, 12)
        # The text shrinks, if it must, until every fact fits.
        sizes = [size * zoom for size in (12, 11.5, 11, 10.5, 10, 9, 8)]
        size = next(
            (size for size in sizes if sum(self._height(ui, f, room.w, size) for f in self.facts) <= room.h), sizes[-1]
        )
        for n, fact in enumerate(self.facts):
            self._draw_fact(ui, room, n, fact, size)

    @staticmethod
    def _height(ui: Ui, fact: Fact, width: int, size: float) -> int:
        return ui.px(size * 1.6) + ui.height_of(fact.reason, width, size) + ui.px(size / 2)

    def _draw_fact(self, ui: Ui, room: Rect, number: int, fact: Fact, size: float) -> None:
        plate = Rect(room.x, room.y, room.w, self._height(ui, fact, room.w, size))
        pin = partial(setattr, self, "spotlit", None if self.spotlit == fact.label else fact.label)
        if ui.area(plate, Action(f"fact-{number}", fact.label, pin)):
            self._pointed = fact.label
        if fact.label in (self._pointed, self.spotlit):
            ui.box(plate.inflate(ui.px(12), 0), theme.RAISED, theme.ACCENT if fact.label == self.spotlit else None)
        ui.skip(room, plate.h)
        colour = theme.TEXT if fact.truth is None else theme.GOOD if fact.truth else theme.BAD
        row = ui.take(plate, size * 1.6)
        row.w -= ui.text(fact.value, row, size * 1.2, colour, bold=True, align="midright").w + ui.px(6)
        ui.text(fact.label, row, size * 1.2, bold=True)
        ui.paragraph(fact.reason, plate, size, theme.MUTED)

    def _draw_controls(self, ui: Ui, room: Rect) -> None:
        title, back = ui.columns(ui.take(room, 28, 6), (2, 1))
        ui.text("Sandbox", title, 19, bold=True)
        ui.button(back, Action("back", "Back", partial(self._leaving, partial(self.app.close, self))), 12)
        undo = Action("undo", "Undo", self._undo, refusal="There is nothing to undo." * (not self.board.can_undo))
        ui.buttons(
            ui.take(room, 26, 4),
            [Action("open", "Open", self._ask_to_open), Action("save", "Save", self._save), undo],
            12,
        )
        showing = [
            Action(
                "present", "Present", partial(self._toggle, "presenting"), pygame.K_p, tip="Large text and no controls."
            ),
            Action("picture", "Picture", self.take_picture, pygame.K_F12, tip="Save the window as a PNG."),
        ]
        ui.buttons(ui.take(room, 26, 8), showing, 12)
        self.lenses.draw_switches(ui, room, self.table.tape_action())
        ui.rule(room)
        self.inspector.draw(ui, room)
