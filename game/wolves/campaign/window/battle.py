"""A campaign's battle. It is kept in the campaign's file, and there is no going back on it."""

from functools import partial

import pygame

from game.window.battle import BattleScreen
from game.window.dialogs import Question
from game.window.result import ResultDialog
from game.window.settings import SettingsScreen
from game.window.ui import Action
from game.wolves.campaign.window.desk import Desk


class CampaignBattle(BattleScreen):
    def __init__(self, desk: Desk) -> None:
        begun = desk.book.ledger.battle is not None
        super().__init__(desk.app, desk.book.battle(), saved=begun)
        self.desk = desk
        self.session.autosave = desk.book.keeper()
        self._warned = True  # The desk does the warning.

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.desk.warn()

    def closed(self) -> None:
        super().closed()
        if self.session.game.outcome:
            self.desk.settle()

    def show_result(self) -> None:
        self._result_shown = True
        leave = partial(self.app.close, self)
        self.app.open(CampaignResult(self.app, self.session, leave, leave))

    def _at_risk(self) -> bool:
        """The campaign beneath holds the battle, and asks for itself."""
        return False

    def _undo_action(self) -> Action:
        refusal = self.session.undo_refusal()
        return Action("undo", "Undo", self._undo, pygame.K_u, tip="Take back your last choice (U)", refusal=refusal)

    def _main_actions(self) -> list[Action]:
        kept = "A campaign's battle is saved with it after every choice, and cannot be loaded from elsewhere."
        return [
            Action(action.id, "", action.run, action.key, refusal=kept) if action.id in ("save", "load") else action
            for action in super()._main_actions()
        ]

    def _menu(self) -> None:
        options = [
            Action("resume", "Resume", lambda: None, primary=True),
            Action("study", "Sandbox", self._study, tip="Try things on a copy of this position, as you know it."),
            Action("settings", "Settings", lambda: self.app.open(SettingsScreen(self.app))),
            Action("leave", "Back to the campaign", partial(self.app.close, self)),
        ]
        text = "If you leave, the battle is kept in the campaign, just as it stands."
        self.app.open(Question(self.app, self.session.sitting.title, text, options))


class CampaignResult(ResultDialog):
    def actions(self) -> list[Action]:
        onward = Action("leave", "On to the debrief", self.leave, pygame.K_RETURN, primary=True)
        return [self.cancel("Look at the table"), onward]
