"""The crew builder's screen: its layout, its keys and its file."""

import dataclasses
import webbrowser
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import pygame
from msgspec.structs import replace
from pygame import Event

from game.folders import folder
from game.sittings import sit_down
from game.story import capital
from game.window.app import App
from game.window.battle import BattleScreen
from game.window.dialogs import Question
from game.window.drafting import DraftingScreen, tell_slips
from game.window.files import SaveAs
from game.window.ui import Action, Ui
from game.wolves import words
from game.wolves.builder import blurbs, edits
from game.wolves.builder.bay import draw_bay
from game.wolves.builder.draft import Draft
from game.wolves.builder.fitting import Fitting
from game.wolves.builder.lottery import random_crew
from game.wolves.builder.printing import save_cards
from game.wolves.builder.roster import draw_roster
from rules.wolves.crew import Crew
from rules.wolves.legality import USUAL_ALLOWANCE, Allowance
from scenarios.library import bundled
from scenarios.scenario import QUICK_BATTLE, load_scenario


class Builder(DraftingScreen):
    noun, shelf = "crew", "crews"
    widths = 990, 316, 520

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft, self.luck = draft, Random()
        self.fitting = Fitting(app, draft)

    # Files

    def _switch_to(self, draft: Draft) -> None:
        self.app.close(self)
        open_builder(self.app, draft, self.draft.allowance)

    @property
    def work(self) -> Draft:
        return self.draft

    def opener(self, path: Path) -> Callable[[], None]:
        return partial(self._switch_to, Draft.open(path))

    def examples(self) -> Iterable[Path]:
        return bundled("crews", "wolves").values()

    def _print(self) -> None:
        ask_to_print(self.app, self.suggested(folder("cards"), ".html"), self.draft.crew, self.draft.allowance)

    # Input

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_UP, pygame.K_DOWN):
            step = 1 if event.key == pygame.K_DOWN else -1
            self.draft.select((self.draft.index + step) % len(self.draft.crew.cards))

    def _roll(self, arcology: str | None) -> None:
        try:
            self.draft.commit(random_crew(self.luck, arcology, self.draft.allowance), 0)
        except ValueError as problem:
            self.app.say(f"{capital(str(problem))}.")

    def _play(self) -> None:
        crew, scenario = self.draft.crew, load_scenario(QUICK_BATTLE)
        enemy = next(other for other in reversed(scenario.setup.crews) if other.name != crew.name)
        if self.draft.allowance != USUAL_ALLOWANCE:
            with suppress(ValueError):
                enemy = random_crew(self.luck, allowance=self.draft.allowance)
        setup = replace(scenario.setup, crews=(crew, enemy))
        self.app.open(BattleScreen(self.app, sit_down(dataclasses.replace(scenario, setup=setup)), saved=True))

    def _actions(self) -> list[Action]:
        draft, shift, arcology = self.draft, self.app.ui.shift, self.draft.crew.arcology
        return [
            *self.usual_actions(lambda: self._switch_to(Draft(edits.blank_crew()))),
            Action(
                "random",
                "Random crew",
                partial(self._roll, None if shift else arcology),
                pygame.K_r,
                tip=f"A legal crew of {words.title(arcology)} or, with Shift, of any Arcology. Undo brings this back.",
            ),
            Action("print", "Print cards", self._print, tip="A page of Frame and Pilot cards."),
            Action(
                "play",
                "Play with it",
                self._play,
                tip="A Quick Battle against the computer.",
                refusal=" ".join(map(blurbs.sentence, draft.faults[:3])),
                primary=True,
            ),
        ]

    # Drawing

    def draw(self, ui: Ui) -> None:
        draft, (left, middle, right) = self.draft, self.draw_frame(ui, self._actions())
        draw_roster(ui, left, self.app, draft)
        draw_bay(ui, middle, self.app, draft)
        self.fitting.draw(ui, right)


def ask_to_print(app: App, suggested: Path, crew: Crew, allowance: Allowance) -> None:
    written: list[Path] = []

    def write(path: Path) -> None:
        save_cards(path, crew, allowance)
        written.append(path.resolve())

    def offer() -> None:
        show = Action("show", "Open the page", partial(webbrowser.open, written[-1].as_uri()), primary=True)
        text = f"Print them from a web browser. They are in {written[-1]}"
        app.open(Question(app, "The cards are ready", text, [show, Action("ok", "Close", lambda: None)]))

    app.open(SaveAs(app, "Cards to print", suggested, write, offer))


def open_builder(app: App, draft: Draft | None = None, allowance: Allowance = USUAL_ALLOWANCE) -> None:
    draft = draft or Draft(edits.blank_crew())
    draft.begin_with(allowance)
    app.open(Builder(app, draft))
    tell_slips(app, draft.slips)
