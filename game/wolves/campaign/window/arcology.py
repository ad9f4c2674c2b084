"""The Arcology: Pilots, Frames and the vaults."""

from functools import partial
from random import Random

import pygame
from msgspec.structs import replace
from pygame import Rect

from art import theme
from game.story import counted
from game.window.dialogs import Question
from game.window.pane import Pane
from game.window.ui import Action, Ui
from game.wolves.builder import blurbs
from game.wolves.builder.controls import heading
from game.wolves.campaign import computer
from game.wolves.campaign.window import parts
from game.wolves.campaign.window.desk import Desk
from game.wolves.campaign.window.market import Ware, draw_wares
from game.wolves.campaign.window.muster import Muster
from game.wolves.campaign.window.refit import leave_warily
from game.wolves.campaign.window.requests import Recruiting, Requisitioning
from game.wolves.campaign.window.step import Step
from game.wolves.campaign.window.suggesting import suggest
from rules.wolves.campaign.advances import Done
from rules.wolves.campaign.arcology import Candidate, Deposit, Disband, Exchange, Rotate, must_disband, successor
from rules.wolves.campaign.crawler import BAYS, Career, Crawler
from rules.wolves.stats import Level


class ArcologyStep(Step):
    label = "Arcology"

    def __init__(self, desk: Desk, crew: int) -> None:
        super().__init__(desk, crew)
        self.pane, self.luck = Pane(), Random()

    def prompt(self) -> str:
        if must_disband(self.crawler):
            return f"{self.crawler.name} cannot pay for the Pilots that it needs, and must disband."
        usual = "exchange damaged Frames, replace Pilots, and deposit Old-Tech for a Survival Point a piece."
        return f"{self.crawler.name}: {self.desk.refusal(Done()) or usual}"

    def actions(self) -> list[Action]:
        leave, refusal = partial(leave_warily, self, Done()), self.desk.refusal(Done())
        disband = [Action("disband", "Disband", self._disband, primary=True)] * must_disband(self.crawler)
        done = Action("done", "Set out again", leave, pygame.K_RETURN, refusal=refusal, primary=True)
        return [suggest(self.desk), *disband, done]

    @property
    def _taken(self) -> list[str]:
        return computer.names_in(self.desk.campaign.crews)

    def _newcomer(self) -> str:
        return computer.fresh_name(self._taken, self.luck)

    def _rotate(self, career: Career) -> None:
        new = successor(self.crawler, career, self._newcomer())
        text = f"{career.name} leaves for good, with all their Experience, Talents and injuries. "
        text += f"{new.name} ({parts.rank(new.career().pilot)}) takes their place, for nothing."
        answers = [
            self.desk.offer("confirm", "Replace them", Rotate(career.name, new.name)),
            Action("cancel", "Cancel", lambda: None, primary=True),
        ]
        self.app.open(Question(self.app, f"Replace {career.name}?", text, answers))

    def _disband(self) -> None:
        def use(crew: Crawler) -> None:
            pilots = (career.pilot for career in crew.pilots)
            self.desk.commit(Disband(tuple(Candidate(p.name, Level(p.level), p.ace, p.master) for p in pilots)))

        crawler = self.crawler
        recruits = computer.enlist(crawler.arcology, self.luck, self._taken)
        fresh = replace(crawler, pilots=[recruit.career() for recruit in recruits])
        self.app.open(Muster(self.app, fresh, self.crew, use, pilots_only=True, taken=self._taken))

    def draw(self, ui: Ui, room: Rect) -> None:
        parts.draw_stores(ui, ui.take(room, 46, 8), self.crawler)
        pilots, frames, vaults = (parts.plate(ui, column) for column in ui.columns(room, (10, 10, 11)))
        self._draw_pilots(ui, pilots)
        self._draw_frames(ui, frames)
        self._draw_vaults(ui, vaults)

    @staticmethod
    def _head(ui: Ui, room: Rect, name: str, aside: str, action: Action) -> None:
        heading(ui, room, name, aside)
        ui.button(ui.take(room, 30, 8), action)

    @staticmethod
    def _draw_entry(ui: Ui, row: Rect, name: str, lines: tuple[str, str], action: Action) -> None:
        words, button = ui.columns(row, (row.w / ui.scale - 84, 80), 4)
        ui.text(name, ui.take(words, 18), 13, bold=True)
        ui.text(lines[0], ui.take(words, 14), 11, theme.MUTED)
        ui.text(lines[1], ui.take(words, 14), 11, theme.ACCENT)
        ui.button(button.inflate(0, ui.px(28) - button.h), action, 12)

    def _draw_pilots(self, ui: Ui, room: Rect) -> None:
        crawler = self.crawler
        unpaid = "A recruit costs one piece of Old-Tech, and the crew has none." * (not crawler.old_tech)
        ask = Action(
            "recruit",
            "Recruit a Pilot…",
            lambda: self.app.open(Recruiting(self.desk, crawler, self._newcomer())),
            refusal=unpaid,
        )
        self._head(ui, room, "Pilots", "replacing one is free", ask)
        for n, career in enumerate(crawler.pilots):
            hurt = ["Resting"] * career.resting + [counted(career.injuries, "Injury", "Injuries")] * bool(
                career.injuries
            )
            standing = f"{parts.rank(career.pilot)} · {career.pilot.value} PV"
            past = ", ".join([*hurt, *blurbs.history(career.pilot).values()])
            rotate = Action(f"rotate-{n}", "Replace…", partial(self._rotate, career))
            self._draw_entry(ui, ui.take(room, 48, 7), career.name, (standing, past), rotate)

    def _draw_frames(self, ui: Ui, room: Rect) -> None:
        crawler = self.crawler

        def ask() -> None:
            name = computer.fresh_name(self._taken, self.luck, frame=True)
            self.app.open(Requisitioning(self.desk, crawler, name))

        full = "Every bay is full." * (len(crawler.frames) >= BAYS)
        self._head(
            ui,
            room,
            "Frames",
            "exchanging one is free",
            Action("requisition", "Requisition a Frame…", ask, refusal=full),
        )
        for n, hull in enumerate(crawler.frames):
            row, marked = ui.take(room, 48, 7), sum(hull.damage.values())
            parts.draw_portrait(ui, parts.cut(ui, row, 48), hull, crawler, self.livery)
            exchange = self.desk.offer(f"exchange-{n}", "Exchange", Exchange(hull.name), tip="For a fresh one like it.")
            if not marked:
                exchange = Action(exchange.id, exchange.label, exchange.run, refusal=f"{hull.name} is undamaged.")
            state = f"{marked} Damage" * bool(marked) + ", crippled" * (not hull.operational)
            self._draw_entry(ui, row, hull.name, (parts.build(hull), state), exchange)

    def _draw_vaults(self, ui: Ui, room: Rect) -> None:
        held, offer = self.crawler.old_tech, self.desk.offer
        every = offer("deposit-all", "Deposit it all", Deposit(tuple(held)))
        if not held:
            every = Action(every.id, every.label, every.run, refusal="The crew has no Old-Tech.")
        self._head(ui, room, "The vaults", "a Survival Point a piece", every)
        wares: list[Ware] = [
            (find.item, label, [offer(f"deposit-{n}", "Deposit", Deposit((find,)))])
            for n, (find, label) in enumerate(parts.stock(held).items())
        ]
        draw_wares(ui, room, self.pane, wares, "The crew has no Old-Tech.")
