"""Saving and loading a battle from the window."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, Rect

from art import theme
from game.autosaves import FINISHED, UNFINISHED, saves_in, summary_of
from game.folders import file_name, folder
from game.sittings import open_save
from game.systems import KITS
from game.window.app import App
from game.window.dialogs import Dialog, Question, complain
from game.window.files import SaveAs, attempt, browse
from game.window.ui import Action, Ui
from scenarios.saves import SUFFIX, Sitting, Summary, save_sitting

_SAVES = "saves"
_ROWS = 8


def ask_to_save(app: App, sitting: Sitting, done: Callable[[], object]) -> None:
    suggested = folder(_SAVES) / f"{file_name(sitting.title)[:40] or 'Battle'}{SUFFIX}"
    app.open(SaveAs(app, "Save the battle", suggested, partial(save_sitting, sitting=sitting), done))


def ask_to_load(app: App, loaded: Callable[[Sitting], None]) -> None:
    app.open(Shelf(app, "Load a battle", saves_in(_SAVES, UNFINISHED), loaded))


def ask_to_replay(app: App, chosen: Callable[[Sitting], None]) -> None:
    app.open(Shelf(app, "Replay a battle", saves_in(FINISHED) + saves_in(_SAVES, UNFINISHED), chosen))


def stage_of(summary: Summary) -> str:
    word = KITS[summary.system].round_word if summary.system in KITS else "Round"
    return "Finished" if summary.finished else f"{word} {summary.round}" if summary.round else "Setting up"


class Shelf(Dialog):
    """Saved and autosaved battles. The autosaves are never removed unasked, so here they can be."""

    def __init__(self, app: App, title: str, paths: list[Path], chosen: Callable[[Sitting], None]) -> None:
        super().__init__(app)
        self.title, self.paths, self.chosen = title, paths, chosen
        self.first = 0

    def _use(self, path: Path) -> None:
        self.chosen(open_save(path))

    def _scroll(self, rows: int) -> None:
        self.first = max(min(self.first + rows, len(self.paths) - _ROWS), 0)

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(-event.y)
        else:
            super().handle(event)

    def _ask_to_delete(self, path: Path, name: str) -> None:
        answers = [Action("delete", "Delete it", partial(self._delete, path)), Action("cancel", "Cancel", lambda: None)]
        self.app.open(Question(self.app, "Delete this battle?", f"“{name}” will be gone for good.", answers))

    def _delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            complain(self.app, "It was not deleted", f"{path}: {error.strerror}")
        else:
            self.paths.remove(path)
            self._scroll(0)

    def _draw_row(self, ui: Ui, row: Rect, n: int) -> None:
        path = self.paths[n]
        summary, automatic = summary_of(path), path.parent.name != _SAVES
        name, detail = path.stem, "Cannot be read"
        if summary:
            name = summary.title if automatic else name
            when = time.strftime("%d %b %Y, %H:%M", time.localtime(summary.written))
            detail = f"{stage_of(summary)} · {'autosaved' if automatic else 'saved'} {when}"
        if automatic:
            row, end = ui.columns(row, [7, 1], 6)
            ui.button(end, Action(f"delete-{n}", "Delete", partial(self._ask_to_delete, path, name)), 12)
        ui.button(row, Action(f"file-{n}", name, partial(attempt, self.app, self._use, path), detail=detail), 14)

    def draw(self, ui: Ui) -> None:
        shown = range(len(self.paths))[self.first : self.first + _ROWS]
        room = self.frame(ui, self.title, 620, ui.px(max(len(shown), 1) * 40 + 52))
        for n in shown:
            self._draw_row(ui, ui.take(room, 33, 7), n)
        if not shown:
            ui.text("There are no battles here yet.", ui.take(room, 34), 14, theme.MUTED)
        elsewhere = partial(browse, self.app, self.title, SUFFIX, self._use, folder(_SAVES))
        paging = self.pagers(self._scroll, _ROWS) if len(self.paths) > _ROWS else []
        self.footer(ui, room, [*paging, Action("browse", "Look elsewhere…", elsewhere), self.cancel()])
