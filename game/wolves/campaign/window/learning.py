"""Spending Experience, and the Old-Tech Archaeologist's second look."""

from functools import partial

import pygame
from pygame import Rect

from art import theme
from art.dice import die
from game.story import listed
from game.window.set_up import draw_remark
from game.window.ui import Action, Ui
from game.wolves.builder import blurbs
from game.wolves.builder.controls import heading
from game.wolves.campaign.window import parts
from game.wolves.campaign.window.step import Step
from game.wolves.campaign.window.suggesting import suggest, yield_of
from game.wolves.campaign.words import title
from rules.wolves.campaign.advances import ADVANCES_A_LEVEL, Advance, Done, can_advance, gains_open_to
from rules.wolves.campaign.crawler import Career
from rules.wolves.campaign.inventory import ReadAs, WhatIsIt
from rules.wolves.campaign.tables import ADVANCE_COSTS, old_tech_for
from rules.wolves.stats import TALENTS, Skill


def out_of_reach(career: Career, gain: str) -> str:
    pilot, talent = career.pilot, TALENTS.get(gain)
    if pilot.level not in ADVANCE_COSTS:
        return f"{pilot.name} is Legendary, and advances no further."
    if gain in gains_open_to(career):
        short = f"An Advance costs {ADVANCE_COSTS[pilot.level]} Experience, and {pilot.name} has {career.experience}."
        return short * (not can_advance(career))
    if talent in pilot.talents:
        return f"{pilot.name} has it already."
    if talent:
        return f"It needs {title(talent.skill)} {talent.needs}+, and {pilot.name} has {pilot.skills[talent.skill]}+."
    return "A Skill improves only once at each level." if gain in career.improved else "No Skill can be better."


class LearningStep(Step):
    label = "Advances"
    _chosen = ""

    @property
    def career(self) -> Career:
        crawler = self.crawler
        return crawler.career(self._chosen) or next(filter(can_advance, crawler.pilots), crawler.pilots[0])

    def prompt(self) -> str:
        able = listed([career.name for career in self.crawler.pilots if can_advance(career)])
        return f"{self.crawler.name}: choose an Advance for {able}. Experience that is not spent is kept."

    def actions(self) -> list[Action]:
        return [suggest(self.desk), self.desk.offer("done", "Keep the rest", Done(), key=pygame.K_RETURN)]

    def _learn(self, choice: Advance) -> None:
        self._chosen = ""
        self.desk.commit(choice)

    def draw(self, ui: Ui, room: Rect) -> None:
        career, pilots = self.career, self.crawler.pilots
        for n, cell in enumerate(ui.columns(ui.take(room, 38, 6), [1] * len(pilots), 4)):
            one, choose = pilots[n], partial(setattr, self, "_chosen", pilots[n].name)
            detail = "can advance" if can_advance(one) else f"{one.experience} Experience"
            ui.button(cell, Action(f"pilot-{n}", one.name, choose, detail=detail, selected=one is career))
        card, advice = ui.columns(ui.take(room, 108, 4), (1, 1))
        parts.draw_pilot(ui, parts.plate(ui, card), career)
        rule = f"An Advance improves a Skill or teaches a Talent. {ADVANCES_A_LEVEL} of them make a level"
        rule += ", which brings one more Endurance and one more PV, and lets each Skill improve again."
        ui.paragraph(rule, ui.inset(advice, 12), 13, theme.MUTED)
        for column, skill in zip(ui.columns(room, (1, 1, 1)), Skill, strict=True):
            now = career.pilot.skills[skill]
            heading(ui, column, f"{title(skill)} {now}+", "Skill needed")
            self._draw_gain(
                ui, ui.take(column, 53, 4), skill.value, f"Better {title(skill)}", f"Succeed on {now - 1}+."
            )
            for id, talent in TALENTS.items():
                if talent.skill is skill:
                    self._draw_gain(ui, ui.take(column, 53, 4), id, title(id), blurbs.blurb(id))

    def _draw_gain(self, ui: Ui, cell: Rect, gain: str, label: str, blurb: str) -> None:
        career, talent = self.career, TALENTS.get(gain)
        refusal, known = out_of_reach(career, gain), talent in career.pilot.talents
        learn = partial(self._learn, Advance(career.name, gain))
        room = parts.plate(ui, cell, Action(f"gain-{gain}", label, learn, refusal=refusal, selected=known), 4)
        name = ui.take(room := room.inflate(-ui.px(10), 0), 17)
        parts.aside(ui, name, "known" if known else f"{talent.needs}+" if talent else "", 11)
        ui.text(label, name, 12, theme.FAINT if refusal and not known else theme.TEXT, bold=True)
        said = refusal if refusal and not talent else blurb
        draw_remark(ui, room, said, 10.5, theme.FAINT if refusal else theme.MUTED)


class ArchaeologyStep(Step):
    label = "Salvage"

    @property
    def decision(self) -> WhatIsIt:
        assert isinstance(self.desk.decision, WhatIsIt)
        return self.desk.decision

    def prompt(self) -> str:
        return f"{self.decision.pilot}, an Old-Tech Archaeologist, may change one die by one. Choose what was found."

    def actions(self) -> list[Action]:
        return [suggest(self.desk)]

    def draw(self, ui: Ui, room: Rect) -> None:
        parts.draw_stores(ui, ui.take(room, 46, 8), self.crawler)
        rolled, *_ = readings = self.decision.options
        for n, faces in enumerate(readings):
            row = parts.plate(ui, ui.take(room, 52, 5), self.desk.offer(f"reading-{n}", yield_of(faces), ReadAs(faces)))
            for face, fell in zip(faces, rolled, strict=True):
                ui.surface.blit(die(face, row.h, face != fell or None), parts.cut(ui, row, 36, 3))
            parts.cut(ui, row, 6)
            parts.aside(ui, row, "as rolled" * (not n))
            ui.text(yield_of(faces), ui.take(row, 18), 14, bold=True)
            ui.text(" ".join(map(parts.use_of, old_tech_for(faces))), row, 11, theme.MUTED)
