"""The suit designer's screen: its layout and its keys."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import Event, Rect

from art import theme
from game.knights.designer.choosing import ChooseSuit, draw_likeness
from game.knights.designer.diagram import draw_diagram
from game.knights.designer.draft import USUAL_CHASSIS, Draft
from game.knights.designer.record import draw_budgets, draw_record
from game.knights.designer.shelves import Shelves
from game.knights.designer.trial import trial_of
from game.sittings import sit_down
from game.window.app import App
from game.window.battle import BattleScreen
from game.window.drafting import DraftingScreen, tell_slips
from game.window.files import AskText
from game.window.pane import Pane
from game.window.ui import Action, Ui
from rules.knights.design.suit import Suit
from rules.knights.design.tables import Place
from scenarios.document import LONGEST_NAME, plain

_VERDICT = 92


class Designer(DraftingScreen):
    noun, shelf = "suit", "suits"
    widths = 920, 290, 430

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft, self.shelves, self._record = draft, Shelves(app, draft), Pane()

    @property
    def work(self) -> Draft:
        return self.draft

    def opener(self, path: Path) -> Callable[[], None]:
        return partial(self._switch_to, Draft.open(path))

    def _switch_to(self, draft: Draft) -> None:
        self.app.close(self)
        show_draft(self.app, draft)

    def _ask_for_suit(self) -> None:
        self.app.open(ChooseSuit(self.app, lambda suit: self._switch_to(Draft(suit))))

    def _rename(self, text: str) -> str:
        if not plain(text):
            return "Type a name first."
        self.draft.commit(replace(self.draft.suit, name=plain(text)))
        return ""

    def _try(self) -> None:
        self.app.open(BattleScreen(self.app, sit_down(trial_of(self.draft.suit)), saved=True))

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_UP, pygame.K_DOWN):
            places, step = list(Place), 1 if event.key == pygame.K_DOWN else -1
            self.draft.select(places[(places.index(self.draft.place) + step) % len(places)])

    def _actions(self) -> list[Action]:
        draft = self.draft
        return [
            *self.usual_actions(self._ask_for_suit, "Start from any standard suit."),
            Action(
                "strip",
                "Strip it",
                partial(draft.commit, replace(draft.suit, fittings=())),
                tip="Take everything off. Undo brings it back.",
                refusal="Nothing is fitted." * (not draft.suit.fittings),
            ),
            Action(
                "try",
                "Try it",
                self._try,
                tip="Knights of the Road against the computer, with you in this suit.",
                refusal=" ".join(draft.faults[:3]),
                primary=True,
            ),
        ]

    def draw(self, ui: Ui) -> None:
        draft, (left, middle, right) = self.draft, self.draw_frame(ui, self._actions())
        self._draw_sheet(ui, left)
        draw_diagram(ui, ui.take(middle, middle.h / ui.scale - _VERDICT - 8, 8), draft)
        _draw_verdict(ui, middle, draft.faults)
        self.shelves.draw(ui, right)

    def _draw_sheet(self, ui: Ui, room: Rect) -> None:
        suit = self.draft.suit
        likeness, beside = ui.columns(ui.take(room, 68, 8), (68, 196))
        draw_likeness(ui, likeness, suit)
        ask = partial(AskText, self.app, "Name the suit", "", suit.name, self._rename, LONGEST_NAME)
        ui.skip(beside, ui.px(8))
        ui.row(beside, [Action("name", "Name", lambda: self.app.open(ask()), detail=suit.name, typed=True)])
        ui.text(f"Built on {suit.chassis.name}", ui.take(beside, 20), 11, theme.MUTED)
        draw_budgets(ui, room, suit)
        draw_record(ui, room, suit, self._record)


def _draw_verdict(ui: Ui, plate: Rect, faults: list[str]) -> None:
    colour = theme.BAD if faults else theme.GOOD
    ui.box(plate, theme.PANEL, theme.mixed(colour, theme.PANEL, 0.5))
    room = ui.inset(plate, 10)
    ui.text("Not legal yet" if faults else "This suit is legal", ui.take(room, 18, 3), 14, colour, bold=True)
    if not faults:
        advice = "Click a part of the suit, then add or remove its options. One that cannot be added says why."
        ui.paragraph(advice, room, 12, theme.MUTED)
    for line in faults if len(faults) <= 3 else [*faults[:2], f"And {len(faults) - 2} more: point here."]:
        ui.text(line, ui.take(room, 17), 12)
    ui.tip(plate, " ".join(faults))


def open_designer(app: App, path: str | Path | None = None) -> None:
    """On a file or a standard suit. Raises FileProblem, with nothing opened, if it cannot be read."""
    show_draft(app, Draft(Suit.standard(USUAL_CHASSIS)) if path is None else Draft.open(path))


def show_draft(app: App, draft: Draft) -> None:
    app.open(Designer(app, draft))
    tell_slips(app, draft.slips)
