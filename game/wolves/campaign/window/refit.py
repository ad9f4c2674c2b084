"""Mending Frames, and setting a course."""

from functools import partial

import pygame
from pygame import Rect

from art import theme
from game.story import counted, listed
from game.window.dialogs import Question
from game.window.set_up import draw_remark
from game.window.ui import Action, Ui
from game.wolves.campaign.window import parts
from game.wolves.campaign.window.step import Step
from game.wolves.campaign.window.suggesting import COURSES, suggest
from game.wolves.campaign.words import title
from rules.core.messages import Choice
from rules.wolves.campaign.casualties import PARTS_A_BOX
from rules.wolves.campaign.crawler import Find, Hull
from rules.wolves.campaign.events import Inventoried, Port
from rules.wolves.campaign.refitting import Repair, SetCourse, WhatToRefit

_TIPS = {
    Port.FREE_STATION: "Buy and sell Old-Tech, and have it adapted for your Frames.",
    Port.ARCOLOGY: "Exchange damaged Frames for nothing, replace Pilots, and turn Old-Tech into Survival Points.",
    Port.NONE: "Call nowhere before the next mission.",
}


def leave_warily(step: Step, choice: Choice) -> None:
    """Old-Tech that is aboard when the campaign ends counts for nothing, so that is said first."""
    campaign, held = step.desk.campaign, len(step.crawler.old_tech)
    to_come = any(step.crew in fixture.crews and not fixture.scores for fixture in campaign.fixtures)
    if not held or to_come or campaign.games_left(step.crew):
        step.desk.commit(choice)
        return
    text = f"That was the crew's last game, and it holds {counted(held, 'piece')} of Old-Tech."
    answers = [
        Action("cancel", "Think again", lambda: None, pygame.K_RETURN, primary=True),
        step.desk.offer("anyway", "Go on without depositing", choice),
    ]
    advice = "Each is worth a Survival Point only once it is deposited at the Arcology."
    step.app.open(Question(step.app, "Old-Tech is still aboard", f"{text} {advice}", answers))


class RefitStep(Step):
    label = "Refit"

    def prompt(self) -> str:
        if not any(hull.damage for hull in self.crawler.frames):
            return f"{self.crawler.name}: no Frame is damaged. Set a course."
        return f"{self.crawler.name}: click Damage to mend it, for {PARTS_A_BOX} Materiel or Parts. Then set a course."

    def actions(self) -> list[Action]:
        courses = []
        for port, label in COURSES.items():
            choice = SetCourse(port)
            run = partial(self.desk.commit, choice) if port is Port.ARCOLOGY else partial(leave_warily, self, choice)
            courses.append(Action(f"course-{port}", label, run, tip=_TIPS[port], refusal=self.desk.refusal(choice)))
        return [suggest(self.desk), *courses]

    def draw(self, ui: Ui, room: Rect) -> None:
        assert isinstance(self.desk.decision, WhatToRefit)
        parts.draw_stores(ui, ui.take(room, 46, 6), self.crawler, ("Spare Materiel", self.desk.decision.materiel))
        rolls = [event for event in self.desk.news() if isinstance(event, Inventoried) and event.crew == self.crew]
        found = [
            *parts.stock(Find(item, adapted=True) for roll in rolls for item in roll.old_tech).values(),
            f"{sum(r.parts for r in rolls)} Parts",
        ]
        said = f"The salvage held {listed(found)}." if rolls else "No salvage came home this time."
        draw_remark(ui, ui.take(room, 20, 4), said, 13, theme.ACCENT if rolls else theme.MUTED)
        for n, (hull, cell) in enumerate(zip(self.crawler.frames, parts.grid(ui, room, 3, 2, 244), strict=False)):
            self._draw_hull(ui, parts.plate(ui, cell), n, hull)

    def _draw_hull(self, ui: Ui, room: Rect, n: int, hull: Hull) -> None:
        head, offer = ui.take(room, 60, 4), self.desk.offer
        parts.draw_portrait(ui, parts.cut(ui, head, 60), hull, self.crawler, self.livery)
        name = ui.take(head, 26, 4)
        parts.aside(ui, name, parts.build(hull), 11)
        ui.text(hull.name, name, 15, theme.TEXT if hull.operational else theme.BAD, bold=True)
        if hull.damage:
            cost = str(PARTS_A_BOX * sum(hull.damage.values()))
            ui.button(ui.take(head, 26), offer(f"mend-{n}", "Mend it all", Repair(hull.name, hull.damage), detail=cost))
        else:
            ui.text("Undamaged", ui.take(head, 20), 12, theme.GOOD)
        for at in hull.boxes:
            boxes, every = ui.columns(ui.take(room, 21, 2), (9, 1), 4)
            if marked := hull.damage.get(at, 0):
                tip = f"{marked} of {hull.boxes[at]} boxes are marked. Click to mend one."
                lit = ui.area(boxes, offer(f"mend-{n}-{at}", title(at), Repair(hull.name, {at: 1}), tip=tip))
                ui.box(boxes, theme.HOVERED if lit else theme.RAISED, radius=3)
                ui.button(every, offer(f"mend-{n}-{at}-all", "All", Repair(hull.name, {at: marked})), 10)
            parts.draw_location(ui, boxes.inflate(-ui.px(8), 0), hull, at, 10.5)
