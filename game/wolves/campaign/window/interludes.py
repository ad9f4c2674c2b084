"""The steps that ask nothing: the debrief, the wait for the computer's crews, and the ending."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect

from art import theme
from art.livery import emblem
from game.sittings import open_save
from game.story import counted, listed
from game.window.files import attempt
from game.window.pane import Pane
from game.window.replay.screen import ReplayScreen
from game.window.set_up import draw_remark
from game.window.ui import Action, Ui
from game.wolves.builder.controls import heading
from game.wolves.campaign import words
from game.wolves.campaign.window import parts
from game.wolves.campaign.window.desk import Desk
from game.wolves.campaign.window.records import draw_standings
from game.wolves.campaign.window.step import Step
from game.wolves.campaign.words import title
from rules.wolves.campaign import events as e
from rules.wolves.campaign.mustering import may_carry_over
from rules.wolves.campaign.tables import Injury

_LETTERS_A_LINE = 72


class Entry(NamedTuple):
    subject: str
    upshot: str
    details: str
    bad: bool


class DebriefStep(Step):
    label = "Debrief"

    def __init__(self, desk: Desk, crew: int) -> None:
        super().__init__(desk, crew)
        fought, *self.news = desk.news()
        assert isinstance(fought, e.Fought)
        self.fought, self.pane = fought, Pane()
        self.watchable = desk.book.replay

    def prompt(self) -> str:
        return "This is what the battle brought. The log has every roll."

    def _watch(self, path: Path) -> None:
        self.app.open(ReplayScreen(self.app, open_save(path)))

    def _go_on(self) -> None:
        self.desk.debriefed, self.desk.book.replay = len(self.desk.events), None

    def actions(self) -> list[Action]:
        onward = Action("onward", "Go on", self._go_on, pygame.K_RETURN, primary=True)
        if not self.watchable:
            return [onward]
        return [Action("replay", "Replay", partial(attempt, self.app, self._watch, self.watchable)), onward]

    def draw(self, ui: Ui, room: Rect) -> None:
        fought, crews = self.fought, self.desk.campaign.crews
        winner = crews[fought.crews[fought.scores.index(max(fought.scores))]]
        head = ui.take(room, 40, 8)
        parts.aside(ui, head, title(fought.mission), 15)
        ui.text("A draw" if len(set(fought.scores)) == 1 else f"{winner.name} wins", head, 26, theme.ACCENT, bold=True)
        room = parts.plate(ui, room, margin=12)
        for side, name in enumerate(ui.columns(ui.take(room, 34, 8), (1, 1), 20)):
            crew = fought.crews[side]
            parts.draw_badge(ui, name, self.desk.livery(crew), 30)
            parts.aside(ui, name, f"{fought.scores[side]} salvage", 17, theme.ACCENT, True)
            ui.text(crews[crew].name, name, 17, bold=True)
        accounts = [self._entries(crew) for crew in fought.crews]

        def paint(ui: Ui, room: Rect) -> None:
            for entries, column in zip(accounts, ui.columns(room, (1, 1), 20), strict=True):
                _draw_entries(ui, column, entries)

        self.pane.draw(ui, room, max(sum(ui.px(_height(one)) + ui.px(4) for one in each) for each in accounts), paint)

    def _entries(self, crew: int) -> list[Entry]:
        own = [event for event in self.news if isinstance(event, e.CrewEvent) and event.crew == crew]
        entries: list[Entry] = []
        for event in own:
            match event:
                case e.Earned() if event.total:
                    said = [f"{parts.DEEDS[deed]} ×{times}" for deed, times in event.deeds.items()]
                    said += [f"{event.survival} for coming through"] * bool(event.survival)
                    said += [f"{event.lesson} for a lesson learnt"] * bool(event.lesson)
                    entries.append(Entry(event.pilot, f"+{event.total} Experience", ", ".join(said), False))
                case e.InjuryRolled():
                    roll = f"Out of action, and rolled {sum(event.faces) + event.bonus} on the injury table."
                    harmless = event.result in (Injury.NONE, Injury.VALUABLE_LESSON)
                    upshot = "No lasting harm" if event.result is Injury.NONE else title(event.result)
                    entries.append(Entry(event.pilot, upshot, roll, not harmless))
                case e.FrameLost():
                    aboard = f"Lost with it: {listed([*map(title, event.old_tech)])}." * bool(event.old_tech)
                    entries.append(Entry(event.frame, "Stripped" if event.stripped else "Destroyed", aboard, True))
                case e.Stripped():
                    taken = listed([*map(title, event.old_tech)])
                    entries.append(Entry(f"The enemy's {event.frame}", f"+{event.parts} Parts", taken, False))
                case e.Inventoried():
                    found = listed([*map(title, event.old_tech)]) or "No Old-Tech"
                    entries.append(Entry("Salvage", f"+{event.parts} Parts", found, False))
        hurt = [hull for hull in self.desk.campaign.crews[crew].frames if hull.damage]
        marks = ", ".join(f"{hull.name} {sum(hull.damage.values())}" for hull in hurt)
        return entries + [Entry("Damage to refit", counted(len(hurt), "Frame"), marks, True)] * bool(hurt)


def _height(entry: Entry) -> int:
    return 26 + 15 * min(-(-len(entry.details) // _LETTERS_A_LINE), 2)


def _draw_entries(ui: Ui, room: Rect, entries: list[Entry]) -> None:
    for entry in entries:
        (subject, upshot, details, bad), row = entry, ui.take(room, _height(entry), 4)
        ui.box(row, theme.RAISED, radius=4)
        line = ui.take(row := row.inflate(-ui.px(18), -ui.px(4)), 20)
        parts.aside(ui, line, upshot, 13, theme.BAD if bad else theme.GOOD, True)
        ui.text(subject, line, 14, bold=True)
        draw_remark(ui, row, details, 11)


class WaitingStep(Step):
    label = "Rivals"

    def __init__(self, desk: Desk, crew: int) -> None:
        super().__init__(desk, crew)
        self.paused, self.pane = False, Pane()

    def prompt(self) -> str:
        if self.paused:
            return "The computer's crews are waiting for you to let them go on."
        return "The computer's crews are taking their turns. Look round meanwhile, or leave: every step is saved."

    def actions(self) -> list[Action]:
        flip = partial(setattr, self, "paused", not self.paused)
        return [Action("pause", "Go on" if self.paused else "Pause", flip, pygame.K_p, primary=self.paused)]

    def draw(self, ui: Ui, room: Rect) -> None:
        head, progress = parts.plate(ui, ui.take(room, 84, 10), margin=16), self.desk.book.progress
        ui.text(progress.text, ui.take(head, 28, 12), 18, bold=True)
        ui.meter(ui.take(head, 10), progress.share, theme.FAINT if self.paused else theme.ACCENT)
        draw_standings(ui, room, self.desk, self.pane)


class EndingStep(Step):
    label = "The ending"

    def __init__(self, desk: Desk, crew: int) -> None:
        super().__init__(desk, crew)
        self.pane = Pane()

    def prompt(self) -> str:
        campaign = self.desk.campaign
        if heirs := [crew.name for n, crew in enumerate(campaign.crews) if may_carry_over(campaign, n)]:
            return f"The campaign is over. A Pilot of {listed(heirs)} may be carried over when you muster for the next."
        return "The campaign is over. No crew reached the goal, so no Pilot is carried over to the next."

    def actions(self) -> list[Action]:
        return []

    def draw(self, ui: Ui, room: Rect) -> None:
        outcome, head = self.desk.outcome, parts.plate(ui, ui.take(room, 128, 10), margin=16)
        assert outcome
        if outcome.winner is not None:
            ui.surface.blit(emblem(self.desk.livery(outcome.winner), head.h), parts.cut(ui, head, 96, 20))
        headline, ending = words.verdict(self.desk.campaign, outcome)
        heading(ui, head, self.desk.book.ledger.title)
        ui.text(headline, ui.take(head, 32, 4), 23, theme.ACCENT, bold=True)
        draw_remark(ui, head, ending, 14, theme.TEXT)
        draw_standings(ui, room, self.desk, self.pane)
