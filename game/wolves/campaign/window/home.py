"""The campaign's main screen: the step that is due, the pages that can always be read, and the log."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Rect

from art import theme
from game.folders import folder
from game.window import bars
from game.window.app import App, Screen
from game.window.dialogs import Question, ask_before_leaving
from game.window.files import SaveAs
from game.window.log import LogView
from game.window.pane import Pane
from game.window.ui import Action, Ui
from game.wolves.campaign.book import CAMPAIGNS, Book
from game.wolves.campaign.window import parts, records
from game.wolves.campaign.window.arcology import ArcologyStep
from game.wolves.campaign.window.desk import Desk
from game.wolves.campaign.window.force import ForceStep
from game.wolves.campaign.window.interludes import DebriefStep, EndingStep, WaitingStep
from game.wolves.campaign.window.learning import ArchaeologyStep, LearningStep
from game.wolves.campaign.window.market import MarketStep
from game.wolves.campaign.window.mission import MissionStep
from game.wolves.campaign.window.refit import RefitStep
from game.wolves.campaign.window.step import Step
from rules.wolves.campaign.advances import WhatToLearn
from rules.wolves.campaign.arcology import WhatToAsk
from rules.wolves.campaign.forces import WhomToSend
from rules.wolves.campaign.free_station import WhatToTrade
from rules.wolves.campaign.inventory import WhatIsIt
from rules.wolves.campaign.refitting import WhatToRefit
from rules.wolves.campaign.report import HowDidItGo
from scenarios.wolves.campaigns import save_campaign

STEPS: dict[type, type[Step]] = {
    WhomToSend: ForceStep,
    HowDidItGo: MissionStep,
    WhatToLearn: LearningStep,
    WhatIsIt: ArchaeologyStep,
    WhatToRefit: RefitStep,
    WhatToTrade: MarketStep,
    WhatToAsk: ArcologyStep,
}
_STEP, _CRAWLER, _STANDINGS, _RECORDS = "step", "Crawler", "Standings", "Records"
_LOG = 272
_PAGES = {pygame.K_PAGEUP: 3, pygame.K_PAGEDOWN: -3}


class CampaignScreen(Screen):
    def __init__(self, app: App, book: Book) -> None:
        super().__init__(app)
        self.desk = Desk(app, book)
        self.log, self._panes = LogView(self.desk.livery), (Pane(), Pane())
        self.tab, self.viewed = _STEP, 0
        self._step, self._occasion = Step(self.desk), object()

    @property
    def step(self) -> Step:
        desk, decision = self.desk, self.desk.decision
        kind: type[Step] = DebriefStep if desk.debrief_due else WaitingStep if desk.computers_turn else EndingStep
        crew = 0
        if decision and kind is EndingStep:
            kind, crew = STEPS[type(decision)], decision.side
        if (occasion := (kind, crew, getattr(decision, "fixture", 0) * (kind in STEPS.values()))) != self._occasion:
            self._step, self._occasion = kind(desk, crew), occasion
            if self.tab == _STEP and kind in STEPS.values() and desk.book.is_person(crew):
                self.viewed = crew
        return self._step

    @property
    def _running(self) -> bool:
        return isinstance(step := self.step, WaitingStep) and not step.paused

    @property
    def lively(self) -> bool:
        return self._running or self.desk.working

    def update(self, seconds: float) -> None:
        self.desk.work(self._running)
        self.desk.warn()

    # Leaving

    def _save_elsewhere(self, then: Callable[[], object]) -> None:
        book = self.desk.book
        write = partial(save_campaign, ledger=book.ledger)
        self.app.open(SaveAs(self.app, "Save the campaign", folder(CAMPAIGNS) / book.path.name, write, then))

    def _asks_first(self, leave: Callable[[], object]) -> bool:
        self.desk.rest()
        if self.desk.book.keeper().finish():
            ask_before_leaving(self.app, "this campaign", self._save_elsewhere, leave)
        elif not self.step.unsent:
            return False
        elif not isinstance(self.app.top, Question):
            answers = [Action("cancel", "Stay", lambda: None, primary=True), Action("abandon", "Leave", leave)]
            text = "Everything is saved but the choices on this page, which you have not yet confirmed."
            self.app.open(Question(self.app, "Leave this campaign?", text, answers))
        return True

    def _leave(self) -> None:
        if not self._asks_first(leave := partial(self.app.close, self)):
            leave()

    def may_quit(self) -> bool:
        return not self._asks_first(partial(self.app.quit_past, self))

    def closed(self) -> None:
        self.desk.rest()

    def back(self) -> None:
        if self.tab == _STEP:
            self._leave()
        self.tab = _STEP

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL and self.log.rect.collidepoint(self.app.ui.mouse):
            self.log.scroll(event.y)
        elif event.type == pygame.KEYDOWN and event.key in _PAGES:
            self.log.scroll(_PAGES[event.key])
        else:
            super().handle(event)

    # Drawing

    def draw(self, ui: Ui) -> None:
        (top, body, prompt), step = parts.lay_out(ui), self.step
        self._draw_top(ui, top, step)
        if not (step.wide and self.tab == _STEP):
            body.w -= ui.px(_LOG)
            ui.surface.fill(theme.PANEL, side := Rect(body.right, body.y, ui.px(_LOG), body.h))
            ui.wheeled.append(side)
            self.log.draw(ui, ui.inset(side, 10), self.desk.lines)
        room, actions = ui.inset(body, 10), step.actions()
        if self.tab == _STEP:
            step.draw(ui, room)
        else:
            self._draw_page(ui, room)
            go = partial(setattr, self, "tab", _STEP)
            actions = [Action("to-step", f"Back to: {step.label}", go, pygame.K_RETURN, primary=True)]
        bars.draw_prompt(ui, prompt, step.prompt(), actions)

    def _draw_top(self, ui: Ui, row: Rect, step: Step) -> None:
        campaign = self.desk.campaign
        ui.button(parts.cut(ui, row, 70, 14), Action("back", "Leave", self._leave, tip="Every step is saved."), 12)
        for n, tab in enumerate((_STEP, _CRAWLER, _STANDINGS, _RECORDS)):
            label, show = step.label if tab == _STEP else tab, partial(setattr, self, "tab", tab)
            action = Action(f"tab-{tab.lower()}", label, show, pygame.K_1 + n, selected=tab == self.tab)
            ui.button(parts.cut(ui, row, 124, 4), action, 12)
        stage = "Finished" if self.desk.outcome else f"Round {campaign.round}"
        parts.aside(ui, row, f"{stage} · the goal is {campaign.goal} Survival Points", 12)
        parts.aside(ui, row, self.desk.book.ledger.title, 14, theme.TEXT, True)

    def _draw_page(self, ui: Ui, room: Rect) -> None:
        if self.tab == _STANDINGS:
            records.draw_standings(ui, room, self.desk, self._panes[0])
            return
        crews = [
            Action(
                f"crew-{n}", crew.name, partial(setattr, self, "viewed", n), tip=crew.name, selected=n == self.viewed
            )
            for n, crew in enumerate(self.desk.campaign.crews)
        ]
        ui.row(room, crews)
        if self.tab == _CRAWLER:
            records.draw_crawler(ui, room, self.desk, self.viewed)
        else:
            records.draw_records(ui, room, self.desk, self.viewed, self._panes[1])
