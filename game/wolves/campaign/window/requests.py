"""Asking the Arcology for a new Pilot or a new Frame."""

from functools import partial

import pygame

from art import theme
from game.window.dialogs import Dialog
from game.window.ui import Action, Ui
from game.wolves.builder.controls import naming
from game.wolves.campaign.window import parts
from game.wolves.campaign.window.desk import Desk
from game.wolves.campaign.window.muster import ace_choices, choices, level_choices, propulsion_choices
from rules.core.messages import Choice
from rules.wolves.campaign.arcology import Candidate, Recruit, Requisition
from rules.wolves.campaign.crawler import Crawler, Find
from rules.wolves.stats import Level, Size, Skill


class _Request(Dialog):
    def __init__(self, desk: Desk, crawler: Crawler, name: str) -> None:
        super().__init__(desk.app)
        self.desk, self.name = desk, name
        self.purse = sorted(parts.stock(crawler.old_tech), key=lambda find: (find.adapted, find.adaptable))
        """What is of least use comes first."""

    @property
    def tribute(self) -> Find | None:
        return next(iter(self.purse), None)

    def _next_tribute(self) -> None:
        self.purse.append(self.purse.pop(0))

    def _draw(self, ui: Ui, title: str, rows: list[list[Action]], choice: Choice) -> None:
        room = self.frame(ui, title, 560, ui.px(226))
        ui.field(ui.take(room, 28, 6), naming(self.app, "name", "Name", "A name", self.name, self._set("name")))
        for row in rows:
            ui.row(room, row)
        line = ui.take(room, 28, 8).move(0, ui.px(2))
        if self.tribute:
            paid, tip = parts.find_name(self.tribute), "Click for another piece of Old-Tech."
            ui.field(line, Action("tribute", "Tribute", self._next_tribute, detail=paid, tip=tip))
        else:
            ui.text("With no Tribute it comes out of moth-balls, half damaged.", line, 13, theme.MUTED)
        ask = self.desk.offer("confirm", "Ask for it", choice, key=pygame.K_RETURN, primary=True)
        ui.paragraph(ask.refusal, room, 12, theme.BAD)
        self.footer(ui, room, [self.closing(ask), self.cancel()])

    def _set(self, name: str) -> partial[None]:
        return partial(setattr, self, name)


class Recruiting(_Request):
    level = Level.TRAINED
    ace: Skill | None = None

    def draw(self, ui: Ui) -> None:
        assert self.tribute
        rows = [level_choices("level", self.level, self._set("level")), ace_choices("ace", self.ace, self._set("ace"))]
        self._draw(ui, "Recruit a Pilot", rows, Recruit(Candidate(self.name, self.level, self.ace), self.tribute))


class Requisitioning(_Request):
    size, propulsion = Size.MEDIUM, "bipedal"

    def draw(self, ui: Ui) -> None:
        rows = [
            choices("size", Size, self.size, self._set("size")),
            propulsion_choices("propulsion", self.propulsion, self._set("propulsion")),
        ]
        self._draw(ui, "Requisition a Frame", rows, Requisition(self.name, self.size, self.propulsion, self.tribute))
