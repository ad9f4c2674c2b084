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
from pygame import Event, Rect

from art import theme
from game.folders import folder
from game.sittings import sit_down
from game.window.app import App
from game.window.battle import BattleScreen
from game.window.dialogs import Question, complain
from game.window.files import SaveAs
from game.window.filing import FilingScreen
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

_TOP, _LEFT, _RIGHT = 44, 316, 520
_MOST_SLIPS = 6


class Builder(FilingScreen):
    noun, shelf = "crew", "crews"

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
            self.app.say(f"{str(problem)[0].upper()}{str(problem)[1:]}.")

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
            Action("back", "Back", self.back),
            Action("new", "New", partial(self.leaving, lambda: self._switch_to(Draft(edits.blank_crew())))),
            Action("open", "Open", partial(self.leaving, self.ask_to_open)),
            Action("save", "Save", self.save, pygame.K_s),
            Action("save-as", "Save as", self.save_as),
            Action(
                "undo",
                "Undo",
                draft.redo if shift else draft.undo,
                pygame.K_z,
                refusal="There is nothing to undo." * (not draft.past and not shift),
            ),
            Action("redo", "Redo", draft.redo, pygame.K_y, refusal="There is nothing to redo." * (not draft.future)),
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
        window, draft = ui.window, self.draft
        top = Rect(0, 0, window.w, ui.px(_TOP))
        left = Rect(0, top.bottom, ui.px(_LEFT), window.h - top.h)
        right = left.move_to(w=ui.px(_RIGHT)).move_to(right=window.w)
        ui.surface.fill(theme.NIGHT)
        for panel in (top, left, right):
            ui.surface.fill(theme.PANEL, panel)
        ui.surface.fill(theme.RULE, (0, top.bottom - 1, top.w, 1))
        buttons, title = ui.columns(ui.inset(top, 8), (990, 270), 12)
        ui.buttons(buttons, self._actions(), 12)
        name = f"{draft.path.name}{' (changed)' * draft.unsaved}" if draft.path else "not saved yet"
        ui.text(name, title, 12, theme.MUTED, align="midright")
        draw_roster(ui, ui.inset(left, 10), self.app, draft)
        draw_bay(ui, ui.inset(Rect(left.right, left.y, right.x - left.right, left.h), 10), self.app, draft)
        self.fitting.draw(ui, ui.inset(right, 10))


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
    if draft.slips:
        said = " ".join(slip[0].upper() + slip[1:] + "." * slip[-1].isalnum() for slip in draft.slips[:_MOST_SLIPS])
        more = " (And more: warclock check lists them all.)" * (len(draft.slips) > _MOST_SLIPS)
        complain(app, "Parts of it were guessed or left out", said + more)
