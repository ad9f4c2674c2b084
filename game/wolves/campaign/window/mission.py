"""The mission's briefing, and the choice between playing it here and on a real table."""

from functools import partial

import pygame
from pygame import Rect

from art import theme
from art.dice import die
from art.mechs import portrait
from game.folders import file_name, folder
from game.window.dialogs import Question
from game.window.set_up import draw_remark
from game.window.ui import Action, Ui
from game.wolves.builder.screen import ask_to_print
from game.wolves.campaign import words
from game.wolves.campaign.window import parts
from game.wolves.campaign.window.battle import CampaignBattle
from game.wolves.campaign.window.desk import Desk
from game.wolves.campaign.window.result_form import ResultForm
from game.wolves.campaign.window.step import Step
from game.wolves.campaign.words import title
from game.wolves.window.stage import built
from rules.wolves.campaign.report import HowDidItGo, crews_of, report_flaws
from rules.wolves.crew import Crew
from rules.wolves.legality import PILOT_VALUE, Allowance
from rules.wolves.missions import MISSIONS
from scenarios.document import open_document
from scenarios.library import bundled


class MissionStep(Step):
    label = "The mission"

    def __init__(self, desk: Desk, crew: int) -> None:
        super().__init__(desk, crew)
        assert isinstance(desk.decision, HowDidItGo)
        self.fixture = fixture = desk.campaign.fixtures[desk.decision.fixture]
        self.crews = crews_of(desk.campaign, fixture)
        self.brief = open_document(bundled("scenarios")[fixture.mission]).text("description", longest=600)
        self.form = ResultForm(self.crews, [desk.livery(n) for n in fixture.crews], fixture.mission)

    @property
    def unsent(self) -> bool:
        return self.form.report != self.form.blank

    def prompt(self) -> str:
        if self.wide:
            return "Choose each Pilot in turn, and fill in what they did and what became of their Frame."
        if self.desk.book.ledger.battle:
            return "The battle is waiting, just as it was left."
        return "Play the mission here, or play it on a real table and enter the result."

    def actions(self) -> list[Action]:
        turn = partial(setattr, self, "wide", not self.wide)
        if self.wide:
            flaws = report_flaws(self.desk.campaign, self.fixture, self.form.report)
            refusal = next((words.flaw(self.crawler, flaw) for flaw in flaws), "")
            enter = Action("enter", "Enter it in the book", self._confirm, refusal=refusal, primary=True)
            return [Action("briefing", "Back to the briefing", turn), enter]
        label = "Resume the battle" if self.desk.book.ledger.battle else "Play it here"
        return [
            Action("by-hand", "Enter the result", turn, tip="For a game on a real table. It shows both forces."),
            Action("play", label, lambda: self.app.open(CampaignBattle(self.desk)), pygame.K_RETURN, primary=True),
        ]

    def _confirm(self) -> None:
        score = ", ".join(f"{crew.name} {told.score}" for crew, told in zip(self.crews, self.form.told, strict=True))
        text = f"{score}. Injuries and salvage are rolled at once, and this cannot be taken back."
        text += " The battle that was begun here is given up." * bool(self.desk.book.ledger.battle)
        enter = self.desk.offer("confirm", "Enter it", self.form.report, key=pygame.K_RETURN, primary=True)
        self.app.open(
            Question(self.app, "Is that the result?", text, [enter, Action("cancel", "Cancel", lambda: None)])
        )

    def _print(self, crew: Crew) -> None:
        allowance = Allowance(max(crew.pilot_value, PILOT_VALUE), old_tech=True)
        ask_to_print(self.app, folder("cards") / f"{file_name(crew.name)[:40] or 'Crew'}.html", crew, allowance)

    def draw(self, ui: Ui, room: Rect) -> None:
        if self.wide:
            self.form.draw(ui, room)
            return
        head, face = parts.plate(ui, ui.take(room, 132, 8), margin=16), list(MISSIONS).index(self.fixture.mission) + 1
        ui.surface.blit(die(face, ui.px(72), None), parts.cut(ui, head, 72, 20).move(0, ui.px(14)))
        ui.text(title(self.fixture.mission), ui.take(head, 34, 4), 26, theme.ACCENT, bold=True)
        draw_remark(ui, head, self.brief, 14, theme.TEXT)
        for side, column in enumerate(ui.columns(room, (1, 1), 8)):
            self._draw_force(ui, parts.plate(ui, column, margin=12), side)

    def _draw_force(self, ui: Ui, room: Rect, side: int) -> None:
        crew, number, name = self.crews[side], self.fixture.crews[side], ui.take(room, 34, 8)
        livery, is_person = self.desk.livery(number), self.desk.book.is_person
        parts.draw_badge(ui, name, livery, 30)
        tip = "For a real table. The page shows the whole force."
        name, cards = ui.columns(name, (3, 1))
        ui.button(
            cards.inflate(0, -ui.px(6)), Action(f"print-{side}", "Print cards", partial(self._print, crew), tip=tip), 12
        )
        ui.text(crew.name, ui.take(name, 20), 17, bold=True)
        ui.text(f"{title(crew.arcology)} · {self.desk.player(number)}", name, 11, theme.MUTED)
        if is_person(self.fixture.crews[1 - side]):
            ui.text("Its force is a secret until the Frames are seen.", room, 13, theme.FAINT, align="center")
            return
        for card in crew.cards:
            row = ui.take(room, 56, 3)
            ui.surface.blit(portrait(built(card, livery, crew.arcology), row.h), parts.cut(ui, row, 60))
            line = ui.take(row, 22).move(0, ui.px(3))
            parts.aside(ui, line, f"{parts.rank(card.pilot)} · {title(card.chassis.id)}", 11)
            ui.text(f"{card.pilot.name} in {card.name}", line, 14, bold=True)
            loadouts = [*(weapon.id for weapon in card.weapons.values()), *(item.id for item in card.technical)]
            draw_remark(ui, row.move(0, ui.px(3)), ", ".join(map(title, loadouts)), 11)
