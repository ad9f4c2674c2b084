"""The editor's screen: its layout, its keys and its file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, Rect

from art import theme
from art.bases import draw_stand_in
from art.livery import LIVERIES
from art.overlays import Marker
from art.tokens import draw_salvage
from game.folders import file_name, folder
from game.window.app import App, Screen
from game.window.dialogs import KeysDialog, Question, ask_before_leaving, complain
from game.window.files import AskText, OpenFrom, SaveAs, attempt, browse
from game.window.ui import Action, Ui
from game.workshop.editor import errands, keeping
from game.workshop.editor.bench import Bench
from game.workshop.editor.choosing import Choose
from game.workshop.editor.crafts import CRAFTS
from game.workshop.editor.draft import Draft
from game.workshop.editor.keeping import Keeper, Opened
from game.workshop.editor.view import DraftView
from geometry.transform import middle
from geometry.units import Unit, parse_length
from rules.wolves.battle import TOKEN_RADIUS
from scenarios.files import FileProblem
from scenarios.importers import SUFFIXES
from scenarios.library import bundled
from scenarios.pictures import SUFFIXES as PICTURES
from scenarios.pictures import picture_warning
from scenarios.tables import Layout

_TOP, _LEFT, _RIGHT, _FOOT, _PROPERTIES = 44, 236, 290, 30, 205
_MOST_LABELS = 40


class Editor(Screen):
    def __init__(self, app: App, opened: Opened, keeper: Keeper | None = None) -> None:
        super().__init__(app)
        self.draft, self.keeper = Draft(opened.layout), keeper or Keeper(opened)
        self.table = DraftView(self.draft)
        self._equip()
        if warning := picture_warning(opened.layout.table):
            app.say(warning)

    def _equip(self) -> None:
        """For the table's system, which importing a map, or undoing that, may change."""
        self._system = self.draft.table.system
        self.craft = craft = CRAFTS[self._system]
        self.bench = Bench(self.draft, self.table.camera, self.app.say, craft.materials, craft.mats, craft.looks)
        self.toolbox, self.properties, self.survey = self.craft.panels(self.app, self.bench)

    def _follow_system(self) -> None:
        if self.draft.table.system != self._system:
            self.survey.close()
            self._equip()

    @property
    def settled(self) -> bool:
        return self.table.tabletop.sharp and self.toolbox.painted and self.survey.painted

    @property
    def unsaved(self) -> bool:
        return self.draft.committed != self.keeper.saved

    def update(self, seconds: float) -> None:
        self._follow_system()
        self.table.catch_up()
        self.survey.follow(self.draft.layout)
        try:
            self.keeper.keep(self.draft.committed)
        except FileProblem as problem:
            self.app.say(f"Save soon: unsaved work would not survive a crash. {problem}")

    def closed(self) -> None:
        self.survey.close()
        self.keeper.close()

    # Files

    def recover(self, place: Path) -> None:
        keeper, layout = Keeper.recovering(place)
        self.app.replace(self, Editor(self.app, Opened(layout), keeper))

    def _switch_to(self, opened: Opened) -> None:
        self.app.replace(self, Editor(self.app, opened))

    def _ask_what_is_new(self) -> None:
        def use(layout: Layout) -> None:
            self._switch_to(Opened(layout))

        answers = [
            Action(f"new-{id}", craft.title, partial(craft.begin, self.app, use)) for id, craft in CRAFTS.items()
        ]
        self.app.open(Choose(self.app, "New", answers))

    def _open(self, path: Path) -> None:
        self._switch_to(keeping.open_file(path))

    def _ask_to_open(self) -> None:
        self.app.open(
            OpenFrom(self.app, "Open a table", folder("tables"), ".toml", self._open, bundled("tables").values())
        )

    def _save(self, then: Callable[[], object] = lambda: None) -> None:
        if not self.keeper.path:
            self._save_as(then)
        elif self.keeper.overtaken:
            answers = [
                Action("save-as", "Save as", partial(self._save_as, then), pygame.K_RETURN, primary=True),
                Action("replace", "Replace it", partial(self._write, self.keeper.path, then)),
                Action("cancel", "Cancel", lambda: None),
            ]
            text = f"Something else has changed {self.keeper.path.name} since this table was opened."
            self.app.open(Question(self.app, "The file is newer", text, answers))
        else:
            self._write(self.keeper.path, then)

    def _write(self, path: Path, then: Callable[[], object]) -> None:
        try:
            self.keeper.save(path, self.draft.committed)
        except FileProblem as problem:
            self._save_as(then, folder("tables"))
            complain(self.app, "It was not saved", problem)
        else:
            self.app.say(f"Saved as {path.name}")
            then()

    def _save_as(self, then: Callable[[], object] = lambda: None, where: Path | None = None) -> None:
        where = where or (self.keeper.path.parent if self.keeper.path else folder("tables"))
        suggested = where / f"{file_name(self.draft.table.name)[:40] or 'Table'}.toml"
        write = partial(self.keeper.save, layout=self.draft.committed)
        self.app.open(SaveAs(self.app, "Save the table", suggested, write, then))

    def _leaving(self, leave: Callable[[], object]) -> None:
        if self.unsaved:
            ask_before_leaving(self.app, "this table", self._save, leave)
        else:
            leave()

    def may_quit(self) -> bool:
        self.table.let_go(self.toolbox.tool)
        if self.unsaved:
            self._leaving(partial(self.app.quit_past, self))
        return not self.unsaved

    def dropped(self, path: Path) -> bool:
        above = self.app.screens[self.app.screens.index(self) + 1 :]
        if any(not screen.modal or isinstance(screen, errands.Waiting) for screen in above):
            self.app.say(f"Go back to the editor first, then drop {path.name} again.")
            return True
        self.app.close_above(self)
        self.table.let_go(self.toolbox.tool)
        attempt(self.app, self.take_in, path)
        return True

    def take_in(self, path: Path) -> None:
        """A table is opened, a picture is laid under this one, and a map is imported in its place."""
        suffix = path.suffix.lower()
        if suffix == ".toml":
            # Read only after the question, since "Save first" may write this very file.
            self._leaving(partial(attempt, self.app, self._open, path))
        elif suffix in PICTURES:
            errands.trace(self.draft, self.keeper.hold(path))
            self.app.say("The picture is under the table. Set its width and place on the right, then draw over it.")
        else:
            self._leaving(partial(self._ask_to_import, path))

    def _ask_to_import(self, path: Path) -> None:
        suffix = path.suffix.lower()
        if suffix == ".svg" or suffix not in SUFFIXES:
            self._import(path, None)
        else:
            advice = "How large is one of the map's grid squares on the table?"
            self.app.open(
                AskText(self.app, f"Import {path.name}", advice, "1 in", partial(self._import_with_cell, path))
            )

    def _import_with_cell(self, path: Path, text: str) -> str:
        try:
            cell = parse_length(text, Unit.INCH)
        except ValueError:
            cell = 0
        if not 0 < cell < 1000:
            return "Write a length such as 1 in or 25mm."
        self.app.close_above(self)
        self._import(path, cell)
        return ""

    def _import(self, path: Path, cell: float | None) -> None:
        def use(result: tuple[Layout, list[str]]) -> None:
            layout, skipped = result
            self.draft.selection = []
            self.draft.commit(layout)
            # Saving must not put the map in place of the file that was open.
            self.keeper.path = None
            errands.tell_of_import(self.app, path, layout, skipped)

        self.app.open(
            errands.Waiting(self.app, "Importing…", partial(errands.imported, path, cell, self.keeper.place), use)
        )

    # Input

    def back(self) -> None:
        if not (self.table.back(self.toolbox.tool) or self.toolbox.put_down()):
            self._leaving(partial(self.app.close, self))

    def preview(self, event: Event) -> bool:
        """While something is being dragged, a key other than Esc would change the pieces from under it."""
        if event.type == pygame.WINDOWFOCUSLOST:
            self.table.let_go(self.toolbox.tool)
        return event.type == pygame.KEYDOWN and self.table.dragging and event.key != pygame.K_ESCAPE

    def handle(self, event: Event) -> None:
        self._follow_system()
        ui = self.app.ui
        scrolled = [panel for panel in (self.toolbox, self.survey) if panel.rect.collidepoint(ui.mouse)]
        if event.type == pygame.MOUSEWHEEL and scrolled:
            scrolled[0].scroll(event.y)
        elif not (event.type == pygame.KEYDOWN and self.toolbox.key(event.key)):
            self.table.handle(event, ui, self.toolbox.tool)

    def _actions(self) -> list[Action]:
        app, draft = self.app, self.draft
        importable = (*SUFFIXES, *PICTURES)
        return [
            Action("back", "Back", partial(self._leaving, partial(app.close, self))),
            Action("new", "New", partial(self._leaving, self._ask_what_is_new)),
            Action("open", "Open", partial(self._leaving, self._ask_to_open)),
            Action("save", "Save", self._save, pygame.K_s),
            Action("save-as", "Save as", self._save_as),
            Action(
                "import",
                "Import",
                partial(browse, app, "Import a map or a picture", importable, self.take_in),
                tip="Universal VTT, Tiled or SVG; or a PNG or JPEG to trace.",
            ),
            Action(
                "export",
                "Export",
                partial(errands.offer_exports, app, self.craft.exports, draft.committed, self.keeper.path),
            ),
            Action(
                "undo",
                "Undo",
                draft.redo if app.ui.shift else draft.undo,
                pygame.K_z,
                refusal="There is nothing to undo." * (not draft.can_undo and not app.ui.shift),
            ),
            Action("redo", "Redo", draft.redo, pygame.K_y, refusal="There is nothing to redo." * (not draft.can_redo)),
            Action("keys", "Keys", lambda: app.open(KeysDialog(app, self.craft.keys)), pygame.K_F1),
            *self.craft.errands(app, draft),
        ]

    # Drawing

    def draw(self, ui: Ui) -> None:
        self._follow_system()
        window, tool = ui.window, self.toolbox.tool
        top = Rect(0, 0, window.w, ui.px(_TOP))
        left = Rect(0, top.bottom, ui.px(_LEFT), window.h - top.h)
        right = left.move_to(w=ui.px(_RIGHT)).move_to(right=window.w)
        foot = Rect(left.right, window.h - ui.px(_FOOT), right.x - left.right, ui.px(_FOOT))
        self.bench.scale = ui.scale
        self.table.show(self.draft.table)
        self.table.place(ui, Rect(left.right, top.bottom, foot.w, foot.y - top.bottom), tool)
        with self.table.drawing(ui) as marker:
            self.survey.draw_map(marker, self.draft.layout)
            self._draw_contents(marker)
            tool.draw_over(marker)
            self.survey.draw_pointer(marker)
        if not self.table.dragging and not self.draft.selection:
            self.table.annotate(ui, tool.note() or self.survey.note(self.draft.table, self.table.pointer))
        for panel in (top, left, right, foot):
            ui.surface.fill(theme.PANEL, panel)
        ui.surface.fill(theme.RULE, (0, top.bottom - 1, top.w, 1))
        advice = ui.keys.in_sentences((self.table.tape or tool).prompt())
        ui.text(advice, ui.inset(foot, 6), 12, theme.MUTED, align="center")
        self._draw_top(ui, ui.inset(top, 8))
        self.toolbox.draw(ui, ui.inset(left, 10), self.table.tape_action())
        room = ui.inset(right, 10)
        self.properties.draw(ui, ui.take(room, _PROPERTIES))
        ui.rule(room, 3)
        self.survey.draw(ui, room)

    def _draw_top(self, ui: Ui, row: Rect) -> None:
        buttons, title = ui.columns(row, (990, 270), 12)
        ui.buttons(buttons, self._actions(), 12)
        name = self.keeper.path.name if self.keeper.path else "not saved yet"
        ui.text(
            f"{name}{' (changed)' * (self.unsaved and bool(self.keeper.path))}",
            title,
            12,
            theme.MUTED,
            align="midright",
        )

    def _draw_contents(self, marker: Marker) -> None:
        layout = self.draft.layout
        for n, body in enumerate(layout.models):
            draw_stand_in(marker.surface, marker.camera, body, LIVERIES[n % 2])
        for at in layout.tokens:
            draw_salvage(marker.surface, marker.camera, at, TOKEN_RADIUS)
        locked = [piece for piece in layout.table.terrain if piece.locked]
        for piece in locked if len(locked) <= _MOST_LABELS else ():
            marker.label(middle(piece), "Locked", theme.MUTED, 10)
        if self.draft.symmetric:
            marker.cross(layout.table.centre, theme.TEXT)


def open_editor(app: App, opened: Opened | None = None, *, recovering: bool = True) -> Editor:
    app.open(editor := Editor(app, opened or Opened(keeping.BLANK)))
    if recovering:
        errands.offer_recovery(app, keeping.left_behind(), editor.recover)
    return editor
