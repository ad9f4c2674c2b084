"""The main menu."""

from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import Rect

from art import theme
from art.bases import draw_contact
from art.camera import Camera
from art.livery import LIVERIES
from art.mechs import Arm, Mech, draw_mech
from art.tabletop import Tabletop
from art.tokens import draw_salvage
from game.autosaves import latest_unfinished
from game.sittings import open_save, sit_down
from game.window.app import App, Screen
from game.window.battle import BattleScreen
from game.window.files import attempt
from game.window.saving import ask_to_load, ask_to_replay, stage_of
from game.window.ui import Action, Ui, shortened
from geometry.body import Body
from scenarios.library import bundled
from scenarios.saves import Sitting
from scenarios.scenario import QUICK_BATTLE, load_scenario
from scenarios.tables import load_layout

_TITLE_WIDTH = 220
"""Leaves room for the Round on the Continue button."""
_HARDPOINTS = ("primary-left", "primary-right", "secondary-left", "secondary-right")
_CAST = (
    (
        Body("", (24.5, 16.2), 2.5, 5, 20),
        "heavy",
        "tracked",
        0,
        ("autocannon", "autocannon", "rotary-cannon", "rocket-pack"),
    ),
    (Body("", (18.6, 23.2), 1.5, 3.5, 65), "medium", "jet", 0, ("ballistic-shield", "energy-melee-weapon")),
    (Body("", (25.4, 32), 2.5, 5, 195), "heavy", "multi-limbed", 1, ("howitzer", "rifle", "rotary-cannon")),
    (Body("", (32.6, 23.6), 1.5, 3.5, 240), "medium", "bipedal", 1, ("autocannon", "laser")),
)


@lru_cache(maxsize=2)
def _shade(size: tuple[int, int]) -> pygame.Surface:
    """Opaque behind the buttons, fading to nothing over the table."""
    strip = pygame.Surface((100, 1), pygame.SRCALPHA)
    for x in range(100):
        strip.set_at((x, 0), (*theme.NIGHT, round(244 * min(max((100 - x) / 42, 0), 1) ** 1.5)))
    return pygame.transform.smoothscale(strip, size)


class MainMenu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tabletop: Tabletop | None = None
        self._frames = 0

    @property
    def settled(self) -> bool:
        return self._tabletop is not None and self._tabletop.sharp

    def back(self) -> None:
        """There is nothing behind the menu, and Esc should not quit by accident."""

    def _play(self, sitting: Sitting) -> None:
        self.app.close_above(self)
        self.app.open(BattleScreen(self.app, sitting, saved=True))

    def _replay(self, sitting: Sitting) -> None:
        from game.window.replay.screen import ReplayScreen

        self.app.close_above(self)
        self.app.open(ReplayScreen(self.app, sitting))

    def _settings(self) -> None:
        from game.window.settings import SettingsScreen

        self.app.open(SettingsScreen(self.app))

    def _set_up(self) -> None:
        from game.wolves.set_up.screen import SetUpScreen

        self.app.open(SetUpScreen(self.app))

    def _campaign(self) -> None:
        from game.wolves.campaign.window import open_campaigns

        open_campaigns(self.app)

    def _more_games(self) -> None:
        from game.window.more_games import MoreGames

        self.app.open(MoreGames(self.app))

    def _learn(self) -> None:
        from game.academy.home import Academy

        self.app.open(Academy(self.app))

    def _build_crew(self) -> None:
        from game.wolves.builder.screen import open_builder

        open_builder(self.app)

    def open_workshop(self) -> None:
        from game.workshop.editor.screen import open_editor

        open_editor(self.app)

    def dropped(self, path: Path) -> bool:
        from game.workshop.editor.screen import open_editor

        return open_editor(self.app, recovering=False).dropped(path)

    def actions(self) -> list[Action]:
        carry_on = self._carry_on()
        return [
            *carry_on,
            Action(
                "quick-battle",
                "Quick Battle",
                lambda: self._play(sit_down(load_scenario(QUICK_BATTLE))),
                None if carry_on else pygame.K_RETURN,
                "Gamma Wolves, against the computer",
                primary=not carry_on,
            ),
            Action("set-up", "Set up a battle", self._set_up, detail="Six missions, for two to four crews"),
            Action("campaign", "Campaign", self._campaign, detail="A crew that grows over twelve games"),
            Action("crews", "Crews", self._build_crew, detail="Build your own, and print its cards"),
            Action("more-games", "More games", self._more_games, detail="Other rules, on the same table"),
            Action("learn", "Learn", self._learn, detail="Lessons, a sandbox and a quiz"),
            Action("workshop", "Terrain workshop", self.open_workshop, detail="Build, import and test tables"),
        ]

    def _carry_on(self) -> list[Action]:
        if not (latest := latest_unfinished()):
            return []
        run = partial(attempt, self.app, lambda path: self._play(open_save(path)), latest.path)
        title = shortened(latest.title, 14, _TITLE_WIDTH)
        return [Action("continue", "Continue", run, pygame.K_RETURN, f"{title} · {stage_of(latest)}", primary=True)]

    def _lesser_actions(self) -> list[tuple[Action, Action]]:
        app = self.app
        return [
            (
                Action("load", "Load a battle", partial(ask_to_load, app, self._play)),
                Action("replay", "Replay", partial(ask_to_replay, app, self._replay)),
            ),
            (Action("settings", "Settings", self._settings), Action("quit", "Quit", app.quit)),
        ]

    def draw(self, ui: Ui) -> None:
        self._draw_backdrop(ui)
        ui.surface.blit(_shade((ui.px(720), ui.window.h)))
        actions = self.actions()
        room = Rect(ui.px(64), 0, ui.px(330), ui.px(204 + 54 * len(actions))).move_to(centery=ui.window.centery)
        ui.text("WARCLOCK", ui.take(room, 62).inflate(ui.px(60), 0).move(ui.px(27), 0), 56, theme.ACCENT, bold=True)
        ui.text("Miniatures battles with exact line of sight", ui.take(room, 24, 30), 15, theme.MUTED)
        for action in actions:
            ui.button(ui.take(room, 48, 6), action, 16)
        ui.skip(room, ui.px(8))
        for pair in self._lesser_actions():
            for cell, action in zip(ui.columns(ui.take(room, 36, 8), [1, 1], 8), pair, strict=True):
                ui.button(cell, action, 14)
        foot = Rect(room.x, ui.window.h - ui.px(34), room.w + ui.px(30), ui.px(20))
        ui.text("An unofficial fan project. Gamma Wolves is by Ash Barker.", foot, 12, theme.FAINT)

    def _draw_backdrop(self, ui: Ui) -> None:
        self._frames += 1
        if self._frames == 1 and self.app.top is self:
            # The buttons go up at once; the table takes a moment to paint.
            ui.surface.fill(theme.NIGHT)
            return
        self._tabletop = self._tabletop or Tabletop(load_layout(bundled("tables")["cinder-square"]).table)
        camera = Camera(ui.window, (20.0, 24.0), max(ui.window.w / 40, ui.window.h / 24))
        self._tabletop.draw(ui.surface, camera)
        for at in ((24.6, 24.2), (35.4, 19.6)):
            draw_salvage(ui.surface, camera, at, 0.8)
        draw_contact(ui.surface, camera, Body("", (37.8, 27.6), 1, 2, 250), LIVERIES[1])
        for body, size, propulsion, side, weapons in _CAST:
            arms = tuple(Arm(*mount) for mount in zip(_HARDPOINTS, weapons, strict=False))
            draw_mech(ui.surface, camera, body, Mech(size, propulsion, arms, LIVERIES[side]))
