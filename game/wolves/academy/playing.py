"""The screen for a step of a lesson that is played: the battle screen, with the coach above the table."""

from collections.abc import Callable

import pygame
from pygame import Rect

from art import theme
from art.overlays import Marker
from game.academy import coach
from game.academy.checklist import draw_checklist
from game.academy.coach import Coach, CoachedColumn, Standing
from game.academy.findings import Finding
from game.academy.prose import in_units
from game.academy.subject import Taught
from game.lengths import ruler_for
from game.players import ADVISER, HUMAN, luck_for
from game.window import bars
from game.window.app import App
from game.window.battle import BattleScreen
from game.window.layout import lay_out
from game.window.lenses import Lens
from game.window.tool import Tool
from game.window.ui import Action, Ui
from game.wolves import words
from game.wolves.academy.exercise import Exercise
from game.wolves.academy.facts import height_plates, name_plates
from game.wolves.academy.goals import draw_zone, wording
from rules.wolves.cool_down import HowMuchToVent
from rules.wolves.evading import WhereToEvade, WhetherToEvade
from rules.wolves.gunnery_phase import WhoShoots
from rules.wolves.hits import WhereToHit
from rules.wolves.manoeuvre_phase import WhoManoeuvres
from rules.wolves.snap_fire import WhoSnapFires
from scenarios.saves import Sitting
from scenarios.wolves.lessons import MOMENTS, Check, PlayedStep

_MOMENTS: dict[type, str] = dict(
    zip(
        (WhoManoeuvres, WhoSnapFires, WhoShoots, WhetherToEvade, WhereToEvade, WhereToHit, HowMuchToVent),
        MOMENTS,
        strict=True,
    )
)
_PAUSE_SECONDS = 0.6


class PlayingStep(BattleScreen, Taught):
    offers_hints = False

    def __init__(self, app: App, step: PlayedStep, guide: Coach, show_me: Callable[[], None]) -> None:
        self.exercise = Exercise(step)
        super().__init__(app, Sitting(guide.title, (HUMAN, ADVISER), self.exercise.game), True, self.exercise.enemy)
        self.step, self.coach, self.show_me = step, guide, show_me
        self.ruler = ruler_for(step.position.table)
        if step.overlays:
            self.lenses.on = {Lens[name.upper()] for name in step.overlays}
        self.column = CoachedColumn(guide, show_me, self._tip)
        self.findings: list[Finding] = []
        self._judged_at, self._paused = -1, 0.0

    @property
    def in_play(self) -> bool:
        return self.coach.standing is Standing.TRYING

    def demonstrate(self) -> None:
        self.coach.standing = Standing.SHOWING

    def back(self) -> None:
        if not self.table.back(self.tool):
            self.coach.leave()

    def _at_risk(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        session = self.session
        if self.findings:
            return
        if not session.busy and self._judged_at != session.version:
            self._judged_at = session.version
            if (result := self.exercise.result(session.choices_made)) is not None:
                self._conclude(result)
                return
        if self.coach.standing is Standing.SHOWING and session.view.decision and not session.busy:
            self._paused += seconds * session.speed
            if self._paused >= _PAUSE_SECONDS:
                self._paused = 0.0
                session.commit(self.exercise.demonstrator(session.view, luck_for(session.game)))
        else:
            session.update(seconds)

    def _conclude(self, right: bool) -> None:
        self.findings = self.exercise.findings()
        said = " ".join(finding.text for finding in self._evidence()[:2])
        self.coach.report(right, (in_units(self.step.done, self.ruler) or said) if right else said)
        self.session.version += 1

    def _evidence(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.met] or self.findings

    def _main_actions(self) -> list[Action]:
        return [action for action in super()._main_actions() if action.id in ("speed", "keys")]

    def _tip(self) -> str:
        decision = None if self.session.busy else self.session.view.decision
        return in_units(self.exercise.playing.tips.get(_MOMENTS.get(type(decision), ""), ""), self.ruler)

    def _draw_table(self, ui: Ui, rect: Rect, tool: Tool) -> None:
        strip = Rect(rect.topleft, (rect.w, 0 if lay_out(ui, 0).snug else ui.px(coach.HEIGHT)))
        super()._draw_table(ui, Rect(rect.x, strip.bottom, rect.w, rect.h - strip.h), tool)
        if strip.h:
            self.coach.draw(ui, strip, self.show_me, self._tip())

    def _draw_marks(self, marker: Marker) -> None:
        for goal in self.step.goals:
            if goal.check is Check.ZONE and not self.coach.finished:
                draw_zone(marker, goal)
        for finding in self._evidence():
            finding.draw(marker)
        view = self.session.view.state
        if not self.session.busy:
            name_plates(marker, view, [model.body for model in view.fighters()])
        height_plates(marker, view.table)

    def _draw_log(self, ui: Ui, room: Rect) -> None:
        met: list[bool | None] = [finding.met for finding in self.findings] or [None] * len(self.step.goals)
        view = self.session.view.state
        asked = [wording(goal, lambda id: words.model_name(view, id), self.ruler) for goal in self.step.goals]
        draw_checklist(ui, room, list(zip(asked, met, strict=True)), 12)
        ui.rule(room, 3)
        super()._draw_log(ui, room)

    def _draw_prompt(self, ui: Ui, rect: Rect, tool: Tool) -> None:
        if self.coach.finished:
            bars.draw_prompt(ui, rect, "Press Enter, or click Next, to go on.", [], theme.GOOD)
        elif self.findings:
            again = Action(
                "try-again", "Try again", lambda: self.coach.go_to(self.coach.step), pygame.K_RETURN, primary=True
            )
            bars.draw_prompt(ui, rect, "Nothing is lost: everything goes back as it was.", [again])
        elif self.in_play or self.session.busy:
            super()._draw_prompt(ui, rect, tool)
        else:
            bars.draw_prompt(ui, rect, "Watch…", [], theme.MUTED)
