"""The campaigns' front page."""

from functools import partial
from pathlib import Path

import pygame

from art import theme
from game.folders import folder
from game.window.app import App
from game.window.dialogs import Dialog, Question, complain
from game.window.files import OpenFrom, attempt
from game.window.ui import Action, Ui, shortened
from game.wolves.campaign.book import CAMPAIGNS, Book, latest
from game.wolves.campaign.window.founding import Founding
from game.wolves.campaign.window.home import CampaignScreen
from scenarios.files import FileProblem
from scenarios.saves import SUFFIX
from scenarios.wolves.campaigns import previous_copy, read_campaign

_PITCH = (
    "Lead a crew through a season of missions. Pilots learn, Frames wear out, and salvage keeps your Arcology alive."
)


class FrontPage(Dialog):
    def _show(self, book: Book) -> None:
        self.app.close_above(self)
        self.app.open(CampaignScreen(self.app, book))

    def open(self, path: Path) -> None:
        try:
            read_campaign(path)
        except FileProblem as problem:
            self._offer_copy(path, problem)
        else:
            attempt(self.app, lambda path: self._show(Book.open(path)), path)

    def _offer_copy(self, path: Path, problem: FileProblem) -> None:
        if not previous_copy(path):
            complain(self.app, "That campaign cannot be opened", problem)
            return
        restore = partial(attempt, self.app, lambda path: self._show(Book.restore(path)), path)
        answers = [
            Action("restore", "Use the previous copy", restore, pygame.K_RETURN, primary=True),
            Action("cancel", "Cancel", lambda: None),
        ]
        text = f"{problem}. The copy from one step earlier is sound. If you use it, the damaged file is kept beside it."
        self.app.open(Question(self.app, "That campaign is damaged", text, answers))

    def dropped(self, path: Path) -> bool:
        if self.app.top is self:
            self.open(path)
        return True

    def _choose(self) -> None:
        self.app.open(OpenFrom(self.app, "Open a campaign", folder(CAMPAIGNS), SUFFIX, self.open))

    def draw(self, ui: Ui) -> None:
        last, detail = latest(), "Against the computer, or for a club of up to eight"
        actions = [
            Action("new", "New campaign", self._found, None if last else pygame.K_RETURN, detail, primary=not last),
            Action("open", "Open a campaign", self._choose, detail="Finished or not"),
        ]
        if last:
            resume, detail = partial(self.open, last.path), f"{shortened(last.title, 14, 300)} · Round {last.round}"
            actions.insert(0, Action("continue", "Continue", resume, pygame.K_RETURN, detail, primary=True))
        room = self.frame(ui, "Campaign", 460, ui.px(62 * len(actions) + 96))
        ui.paragraph(_PITCH, ui.take(room, 42, 8), 13, theme.MUTED)
        for action in actions:
            ui.button(ui.take(room, 54, 8), action, 16)
        self.footer(ui, room, [self.cancel("Back")])

    def _found(self) -> None:
        self.app.open(Founding(self.app))


def open_campaigns(app: App, path: Path | None = None) -> None:
    app.open(front := FrontPage(app))
    if path:
        front.open(path)
