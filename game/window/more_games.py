"""Choosing a battle of any system but the first. The registry supplies the tabs, and each presenter its own words."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from art import theme
from art.camera import Camera
from art.livery import emblem
from art.tabletop import Tabletop
from game.players import HUMAN
from game.sittings import USUAL_COMPUTER, sit_down
from game.systems import KITS
from game.window.app import App, Screen
from game.window.battle import BattleScreen
from game.window.dialogs import complain
from game.window.pane import Pane
from game.window.presenter import Box
from game.window.set_up import ask_for_file, draw_players, draw_remark
from game.window.ui import Action, Ui
from geometry.table import USUAL_SYSTEM
from scenarios.changes import NO_CHANGES, Changes
from scenarios.document import open_document
from scenarios.files import FileProblem
from scenarios.library import bundled, mentioned
from scenarios.scenario import load_changed

_TOP, _LIST, _SIDES, _ENTRY = 52, 250, 330, 38
_FRAMES_BEFORE_MAP = 6


class MoreGames(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.systems = [name for name in KITS if name != USUAL_SYSTEM]
        self.boxes: dict[str, Box] = {}
        """Opened one to a frame once the screen is up, since each loads a whole system's window."""
        self._frames = 0
        """Drawn since the scenario was chosen."""
        self._tabletop: Tabletop | None = None
        self.players: list[str] = []
        self._list = Pane()
        self._turn_to(self.systems[0])

    @property
    def settled(self) -> bool:
        return self._tabletop is not None and self._tabletop.sharp

    def _box(self, system: str) -> Box:
        if system not in self.boxes:
            self.boxes[system] = KITS[system].presenter().box
        return self.boxes[system]

    def _load_a_little(self) -> None:
        """The map is last, and waits a moment, so that the list answers a click at once."""
        self._frames += 1
        closed = [name for name in self.systems if name not in self.boxes]
        if closed and self._frames > 1:
            self._box(closed[0])
        elif not self._tabletop and self._frames > _FRAMES_BEFORE_MAP:
            self._tabletop = Tabletop(self._presenter.table())

    def _turn_to(self, system: str) -> None:
        self.system, self.players = system, []
        self.titles = {path: open_document(path).title() for path in bundled("scenarios", system).values()}
        first = self._box(system).first
        self._choose(next((path for path in self.titles if path.stem == first), next(iter(self.titles))))

    def _choose(self, path: Path, changes: Changes = NO_CHANGES) -> None:
        """Raises FileProblem, and then changes nothing."""
        scenario, kit = load_changed(path, changes), KITS[self.system]
        if scenario.system.name != self.system:
            raise FileProblem(path, f"this is not a scenario of {self.boxes[self.system].title}")
        self.path, self.changes, self.scenario = path, changes, scenario
        game, self._presenter = scenario.start(1), kit.presenter()
        self._presenter.show(game.view(None))
        self.names, self._tabletop, self._frames = kit.side_names(game.position.state), None, 0
        if len(self.players) != len(self.names):
            computer = USUAL_COMPUTER if USUAL_COMPUTER in kit.players else next(iter(kit.players))
            self.players = [HUMAN] + [computer] * (len(self.names) - 1)

    def _choose_again(self, path: Path) -> None:
        try:
            self._choose(path)
        except FileProblem as problem:
            complain(self.app, "That scenario cannot be opened", str(problem))

    def _use_table(self, path: Path) -> None:
        self._choose(self.path, self.changes._replace(table=str(path)))

    def _use_force(self, side: int, path: Path) -> None:
        crews = list(self.changes.crews) or self._own_forces()
        crews[side] = str(path)
        self._choose(self.path, self.changes._replace(crews=tuple(crews)))

    def _own_forces(self) -> list[str]:
        """The files that the scenario names, or a blank for each force that it writes out in full."""
        document, shelf = open_document(self.path), self._box(self.system).forces
        files = [document.as_file(name, "crews") for name in document.items("crews")] if "crews" in document else []
        return [str(mentioned(document, "crews", file, shelf)) for file in files] or [""] * len(self.names)

    def _start(self) -> None:
        self.app.replace(self, BattleScreen(self.app, sit_down(self.scenario, self.players), saved=True))

    def draw(self, ui: Ui) -> None:
        self._load_a_little()
        window, box = ui.window, self.boxes[self.system]
        top = Rect(0, 0, window.w, ui.px(_TOP))
        left = Rect(0, top.bottom, ui.px(_LIST), window.h - top.h)
        right = left.move_to(w=ui.px(_SIDES), right=window.w)
        ui.surface.fill(theme.NIGHT)
        for panel in top, left, right:
            ui.surface.fill(theme.PANEL, panel)
        ui.surface.fill(theme.RULE, (0, top.bottom - 1, top.w, 1))
        back, *cells = ui.columns(ui.inset(top, 9), [0.4] + [1] * max(len(self.systems), 4), 8)
        ui.button(back, Action("back", "Back", self.back))
        for cell, name in zip(cells, self.systems, strict=False):
            title = self.boxes[name].title if name in self.boxes else "…"
            tab = Action(f"system-{name}", title, partial(self._turn_to, name), selected=name == self.system)
            ui.button(cell, tab, 15)
        room = ui.inset(left, 12)
        ui.paragraph(box.blurb, room, 13, theme.MUTED)
        ui.rule(room)
        own = partial(ask_for_file, self, self.system, "scenarios", self._choose)
        extras = [Action("open-scenario", "Open a scenario…", own), *box.extras(self.app)]
        room.h -= ui.px(36 * len(extras))
        self._list.draw(ui, room, ui.px(_ENTRY * len(self.titles)), self._draw_list)
        foot = room.move_to(y=room.bottom + ui.px(6))
        for action in extras:
            ui.button(ui.take(foot, 30, 6), action)
        self._draw_scenario(ui, ui.inset(Rect(left.right, left.y, right.x - left.right, left.h), 14))
        self._draw_sides(ui, ui.inset(right, 12))

    def _draw_list(self, ui: Ui, room: Rect) -> None:
        for path, title in self.titles.items():
            entry = Action(
                f"scenario-{path.stem}", title, partial(self._choose_again, path), selected=path == self.path
            )
            ui.button(ui.take(room, _ENTRY - 4, 4), entry, 14)

    def _draw_scenario(self, ui: Ui, room: Rect) -> None:
        ui.text(self.scenario.title, ui.take(room, 30, 2), 24, theme.ACCENT, bold=True)
        draw_remark(ui, ui.take(room, 58, 4), self.scenario.description, 14, theme.TEXT)
        room.h -= ui.px(24)
        credit = f"An unofficial fan project. {self.boxes[self.system].credit}"
        ui.text(credit, room.move_to(y=room.bottom + ui.px(8), h=ui.px(16)), 11, theme.FAINT)
        if not self._tabletop:
            ui.text("Laying out the map…", room, 14, theme.FAINT, align="center")
            return
        camera = Camera(room)
        camera.fit(self._presenter.table().size)
        self._tabletop.draw(ui.surface, camera)

    def _draw_sides(self, ui: Ui, room: Rect) -> None:
        shelf, crews = self.boxes[self.system].forces, self.changes.crews
        for side, name in enumerate(self.names):
            plate = ui.take(room, 76 + 31 * bool(shelf), 8)
            ui.box(plate, theme.NIGHT, theme.RULE)
            inside = ui.inset(plate, 9)
            head = ui.take(inside, 24, 7)
            ui.surface.blit(emblem(self._presenter.livery(side), head.h), head)
            ui.text(name, head.move_to(x=head.x + ui.px(32), w=head.w - ui.px(32)), 16, bold=True)
            seat = partial(self.players.__setitem__, side)
            draw_players(ui, ui.take(inside, 27, 6), side, KITS[self.system].players, self.players[side], seat)
            if shelf:
                ask = partial(ask_for_file, self, self.system, shelf, partial(self._use_force, side))
                label = Path(crews[side]).stem if crews and crews[side] else f"Another {shelf.removesuffix('s')}…"
                ui.button(ui.take(inside, 25), Action(f"force-{side}", label, ask), 12)
        ask = partial(ask_for_file, self, self.system, "tables", self._use_table)
        ui.text(self._presenter.table().name, ui.take(room, 22, 4), 14, bold=True)
        as_written = "Nothing has been changed." * (self.changes == NO_CHANGES)
        ui.row(
            room,
            [
                Action("open-table", "Another map…", ask, tip="It needs the places where this scenario sets up."),
                Action("as-written", "As written", partial(self._choose_again, self.path), refusal=as_written),
            ],
        )
        start = Action("start", "Start the battle", self._start, pygame.K_RETURN, primary=True)
        ui.button(room.move_to(h=ui.px(46), bottom=room.bottom), start, 16)
