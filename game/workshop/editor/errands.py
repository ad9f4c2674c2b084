"""The editor's dealings with the world outside: opening, importing, generating, exporting and playing."""

import dataclasses
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from msgspec.structs import replace

from art import theme
from art.camera import RIM, Camera
from art.tabletop import Tabletop
from art.tokens import draw_salvage
from game.folders import file_name, folder
from game.sittings import fresh_seed, sit_down
from game.window.app import App
from game.window.battle import BattleScreen
from game.window.dialogs import Dialog, Question, complain
from game.window.files import NameFile
from game.window.pictures import save_picture
from game.window.ui import Action, Ui
from game.workshop.analysis import analyse
from game.workshop.editor import keeping
from game.workshop.editor.craft import Export
from game.workshop.editor.draft import Draft
from game.workshop.editor.worker import Worker
from game.workshop.generator import AREAS, generate
from game.workshop.report import write_report
from geometry.table import Picture
from rules.wolves.battle import TOKEN_RADIUS
from scenarios.files import FileProblem, write_bytes
from scenarios.importers import Choices, import_map, write_imported
from scenarios.pictures import picture_size
from scenarios.scenario import QUICK_BATTLE, load_scenario
from scenarios.svg import table_svg
from scenarios.tables import Layout
from scenarios.wolves.missions import SMALLEST_TABLE

_PICTURE_PIXELS = 2400
_MOST_SKIPPED = 8


class Waiting(Dialog):
    """Stands over the editor while a job runs, and can call it off."""

    def __init__(self, app: App, title: str, job: Callable[[], Any], done: Callable[[Any], None]) -> None:
        super().__init__(app)
        self.title, self.worker = title, Worker()
        self.worker.start(
            job, partial(self._ended, done), partial(self._ended, partial(complain, app, "That did not work"))
        )

    def _ended(self, then: Callable[[Any], None], result: object) -> None:
        self.app.close(self)
        then(result)

    def closed(self) -> None:
        self.worker.stop()

    @property
    def lively(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        self.worker.poll()

    def draw(self, ui: Ui) -> None:
        room = self.frame(ui, self.title, 420, ui.px(70))
        bar = ui.take(room, 8)
        ui.box(bar, theme.NIGHT, radius=4)
        ui.box(bar.move_to(w=bar.w // 4).move(bar.w * 0.75 * abs(ui.seconds % 2 - 1), 0), theme.ACCENT, radius=4)
        self.footer(ui, room, [self.cancel()])


class GenerateDialog(Dialog):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft, self.fair = draft, False

    def _generate(self, area: str) -> None:
        draft, seed = self.draft, fresh_seed()

        def use(layout: Layout) -> None:
            draft.selection = []
            draft.commit(
                replace(layout, table=replace(layout.table, picture=draft.table.picture), models=draft.layout.models)
            )
            self.app.say(f"Generated with seed {seed}. Undo brings back the table you had.")

        job = partial(generate, area, seed, around=draft.layout, fair=self.fair)
        self.app.open(Waiting(self.app, "Searching for a fair table…" if self.fair else "Generating…", job, use))

    def draw(self, ui: Ui) -> None:
        room = self.frame(ui, "Generate a table", 560, ui.px(200))
        locked = sum(piece.locked for piece in self.draft.table.terrain)
        kept = f"Locked pieces stay ({locked} now); the rest are replaced."
        ui.paragraph(f"Choose one of the rulebook's Areas of Operations. {kept}", ui.take(room, 40, 6), 13, theme.MUTED)
        fair = Action(
            "fair",
            "Search for one that favours no edge",
            lambda: setattr(self, "fair", not self.fair),
            detail="on" if self.fair else "off",
            selected=self.fair,
        )
        ui.button(ui.take(room, 32, 12), fair, 14)
        areas = [
            self.closing(Action(f"area-{area}", area.title(), partial(self._generate, area), primary=True))
            for area in AREAS
        ]
        ui.buttons(ui.take(room, 48), areas, 15)
        self.footer(ui, room, [self.cancel()])


def imported(path: Path, cell: float | None, place: Path) -> tuple[Layout, list[str]]:
    """A map as a layout, with its picture kept in `place`. Outlines that cross themselves are mended."""
    found = import_map(path, cell, choices=Choices(repair=True))
    return write_imported(found, place / "imported" / f"{fresh_seed()}" / "map.toml"), found.skipped


def tell_of_import(app: App, path: Path, layout: Layout, skipped: list[str]) -> None:
    count = len(layout.table.terrain)
    lines = [f"{count:,} piece{'s' * (count != 1)}. Undo brings back the table you had.", *skipped[:_MOST_SKIPPED]]
    if len(skipped) > _MOST_SKIPPED:
        lines.append("And more: warclock import lists them all.")
    if any("--" in line for line in lines):
        lines.append("(Options that begin with -- are for the command warclock import.)")
    complain(app, f"Imported {path.name}", " ".join(lines))


def offer_recovery(app: App, places: list[Path], recover: Callable[[Path], None]) -> None:
    """Each piece of unsaved work in turn, until one is brought back."""
    if not places:
        return
    place, others = places[0], partial(offer_recovery, app, places[1:], recover)

    def bring_back() -> None:
        try:
            recover(place)
        except FileProblem as problem:
            others()
            complain(app, "It could not be brought back", problem)

    def throw_away() -> None:
        keeping.discard(place)
        others()

    answers = [
        Action("recover", "Bring it back", bring_back, pygame.K_RETURN, primary=True),
        Action("later", "Not now", others),
        Action("forget", "Throw it away", throw_away),
    ]
    more = f" There {'is' if len(places) == 2 else 'are'} {len(places) - 1} more." * (len(places) > 1)
    app.open(Question(app, "Unsaved work was found", keeping.describe(place) + more, answers))


def trace(draft: Draft, path: Path) -> None:
    """Lay a picture under the table, as large as fits."""
    (across, down), table = picture_size(path), draft.table
    scale = min(table.size[0] / across, table.size[1] / down)
    corner = (table.size[0] - across * scale) / 2, (table.size[1] - down * scale) / 2
    draft.selection = []
    draft.change_table(picture=Picture(str(path), corner, (across * scale, down * scale), tracing=True))


def write_png(path: Path, layout: Layout) -> None:
    table = layout.table
    scale = _PICTURE_PIXELS / (max(table.size) + 2 * RIM)
    picture = pygame.Surface([round((side + 2 * RIM) * scale) for side in table.size])
    camera, tabletop = Camera(picture.get_rect()), Tabletop(table)
    camera.fit(table.size)
    while not tabletop.sharp:
        tabletop.draw(picture, camera)
    for at in layout.tokens:
        draw_salvage(picture, camera, at, TOKEN_RADIUS)
    save_picture(picture, path)


def _write_svg(path: Path, layout: Layout) -> None:
    write_bytes(path, table_svg(layout).encode())


def _write_report(path: Path, layout: Layout) -> None:
    write_report(path, layout, analyse(layout))


PICTURES = Export("png", "PNG picture", ".png", write_png), Export("svg", "SVG plan", ".svg", _write_svg)
REPORT = Export(
    "report",
    "Report",
    ".html",
    _write_report,
    "The report is a web page with the analysis, and a sheet for building the table.",
)


def offer_exports(app: App, exports: Sequence[Export], layout: Layout, beside: Path | None) -> None:
    def export(suffix: str, write: Callable[[Path, Layout], None]) -> None:
        def start(path: Path) -> None:
            app.open(
                Waiting(app, f"Writing {path.name}…", partial(write, path, layout), lambda _: app.say(f"Saved {path}"))
            )

        suggested = (
            beside.parent if beside else folder("exports")
        ) / f"{file_name(layout.table.name)[:40] or 'Table'}{suffix}"
        app.open(NameFile(app, "Export", suggested, start))

    answers = [Action(f"export-{each.id}", each.label, partial(export, each.suffix, each.write)) for each in exports]
    advice = " ".join(each.advice for each in exports).strip() or "The plan is to scale, for printing."
    app.open(Question(app, "Export", advice, [*answers, Action("cancel", "Cancel", lambda: None)]))


def play(app: App, layout: Layout) -> None:
    if min(layout.table.size) < SMALLEST_TABLE:
        app.say(f"A battle needs a table of at least {SMALLEST_TABLE:g} in each way.")
        return
    scenario = load_scenario(QUICK_BATTLE)
    setup = replace(scenario.setup, table=layout.table, tokens=layout.tokens)
    app.open(
        BattleScreen(app, sit_down(dataclasses.replace(scenario, title=layout.table.name, setup=setup)), saved=True)
    )
