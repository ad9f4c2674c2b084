"""Choosing the force for a mission, with the crew builder's controls."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Rect

from art import theme
from art.livery import emblem
from art.mechs import portrait
from game.window.ui import Action, Ui
from game.wolves.builder import blurbs, edits
from game.wolves.builder.bay import draw_stand, old_tech_door
from game.wolves.builder.controls import Option, gauge, heading, options
from game.wolves.builder.draft import Draft
from game.wolves.builder.fitting import Fitting
from game.wolves.campaign.window import parts
from game.wolves.campaign.window.desk import Desk
from game.wolves.campaign.window.step import Step
from game.wolves.campaign.words import title
from game.wolves.window.stage import built
from rules.wolves.campaign.crawler import Assignment, Career, Crawler, Hull
from rules.wolves.campaign.forces import (
    SMALL_FORCE,
    Send,
    WhomToSend,
    exact_team,
    fielded,
    force_flaws,
    old_tech_on,
    value_allowed,
)
from rules.wolves.crew import Card, Crew
from rules.wolves.legality import MATERIEL, PILOT_VALUE, Violation
from rules.wolves.stats import Location


def _assignment(card: Card) -> Assignment:
    primary, secondary = (tuple(card.mounted(group)) for group in (Location.PRIMARIES, Location.SECONDARIES))
    return Assignment(card.pilot.name, card.name, primary, secondary, tuple(edits.fittings(card)))


def force_of(crew: Crew) -> tuple[Assignment, ...]:
    return tuple(map(_assignment, crew.cards))


def still_possible(crawler: Crawler, force: Sequence[Assignment]) -> list[Assignment]:
    """An earlier force, less the Pilots, Frames and Old-Tech that cannot go now."""
    spare, kept = Counter(find.item for find in crawler.old_tech if find.adapted), []
    for seat in force:
        hull = crawler.hull(seat.frame)
        if hull and hull.operational and crawler.career(seat.pilot) in crawler.fit:
            try:
                (card,) = fielded(crawler, [seat]).cards
            except (KeyError, ValueError):  # Another size of Frame has taken its name.
                continue
            for item in Counter(old_tech_on(card)) - spare:
                card = edits.without(card, item)
            spare -= Counter(old_tech_on(card))
            kept.append(_assignment(card))
    return kept


class ForceDraft(Draft):
    noun = "force"

    def __init__(self, crawler: Crawler, force: Sequence[Assignment]) -> None:
        self.crawler = crawler
        super().__init__(fielded(crawler, force))

    def judge(self, crew: Crew) -> list[Violation]:
        """The campaign's own objections are left out, since no control offers what would raise one."""
        return [flaw for flaw in force_flaws(self.crawler, force_of(crew)) if isinstance(flaw, Violation)]

    def commit(self, crew: Crew, index: int | None = None) -> None:
        super().commit(fielded(self.crawler, force_of(crew)), index)

    def old_tech(self) -> dict[str, str]:
        owned = Counter(find.item for find in self.crawler.old_tech if find.adapted)
        spare = owned - Counter(item for card in self.crew.cards for item in old_tech_on(card))
        return {item: "" if spare[item] else "The crew has no more of these: take one off first." for item in owned}

    def with_pilot(self, career: Career) -> Crew:
        """One who is already going changes places with this one."""
        swap = {career.name: self.card.pilot, self.card.pilot.name: career.pilot}
        cards = (replace(card, pilot=swap.get(card.pilot.name, card.pilot)) for card in self.crew.cards)
        return replace(self.crew, cards=tuple(cards))

    def with_hull(self, hull: Hull) -> Crew:
        """Another Frame takes over what Loadouts it can. One that is already going keeps its own."""
        cards, mine = list(self.crew.cards), self.card
        if other := next((card for card in cards if card.name == hull.name), None):
            cards[cards.index(other)] = replace(mine, pilot=other.pilot)
        taken = other or edits.rebuilt(edits.resized(mine, hull.size), name=hull.name, propulsion=hull.propulsion)
        cards[self.index] = replace(taken, pilot=mine.pilot)
        return replace(self.crew, cards=tuple(cards))

    def reserve(self) -> Assignment | None:
        """The next Pilot and Frame that are not yet going."""
        pilots = [one.name for one in self.crawler.fit if all(c.pilot.name != one.name for c in self.crew.cards)]
        frames = [one.name for one in self.crawler.operational if all(c.name != one.name for c in self.crew.cards)]
        return Assignment(pilots[0], frames[0], ("autocannon",)) if pilots and frames else None


class ForceStep(Step):
    label, wide = "The force", True

    def __init__(self, desk: Desk, crew: int) -> None:
        super().__init__(desk, crew)
        assert isinstance(desk.decision, WhomToSend)
        (self.enemy,) = set(desk.campaign.fixtures[desk.decision.fixture].crews) - {crew}
        self.veiled = desk.book.is_person(self.enemy)
        self.last = still_possible(self.crawler, self.crawler.last_force)
        whole = self.last and len(self.last) == len(self.crawler.last_force)
        self.draft = ForceDraft(self.crawler, self.last if whole else self._suggestion())
        self.fitting = Fitting(self.app, self.draft)

    @property
    def unsent(self) -> bool:
        return self.draft.unsaved

    def _suggestion(self) -> Sequence[Assignment]:
        choice = self.desk.suggestion()
        assert isinstance(choice, Send)
        return choice.force

    def _take(self, force: Sequence[Assignment], index: int = 0) -> None:
        self.draft.commit(fielded(self.crawler, force), index)

    def prompt(self) -> str:
        if self.veiled:
            return f"Forces are secret: only {self.crawler.name} should see the next screen."
        enemy = self.desk.campaign.crews[self.enemy]
        return f"{self.crawler.name}: choose who meets {enemy.name}, and arm them. The mission is rolled afterwards."

    def actions(self) -> list[Action]:
        if self.veiled:
            show = partial(setattr, self, "veiled", False)
            return [Action("ready", "Show my force", show, pygame.K_RETURN, primary=True)]
        draft, none = self.draft, "Nobody from an earlier force can go." * (not self.last)
        send = self.desk.offer("send", "Send them", Send(force_of(draft.crew)), key=pygame.K_RETURN, primary=True)
        if draft.faults:
            send = Action(send.id, send.label, send.run, send.key, refusal=blurbs.sentence(draft.faults[0]))
        return [
            Action("undo", "Undo", draft.undo, pygame.K_z, refusal="There is nothing to undo." * (not draft.past)),
            Action("last-force", "As last time", partial(self._take, self.last), refusal=none),
            Action("suggest", "Suggest", lambda: self._take(self._suggestion()), pygame.K_i),
            send,
        ]

    def draw(self, ui: Ui, room: Rect) -> None:
        if self.veiled:
            self._draw_veil(ui, room.move_to(h=ui.px(190)).move_to(centery=room.centery))
            return
        left, middle, right = ui.columns(room, (300, 416, 520), 10)
        self._draw_seats(ui, parts.plate(ui, left))
        door = old_tech_door(self.app, self.draft)
        if not self.draft.old_tech():
            door = Action(door.id, door.label, door.run, refusal="The crew has none that is adapted for a Frame.")
        draw_stand(ui, middle, self.draft, [door])
        right = parts.plate(ui, right)
        self._draw_pairing(ui, right)
        self.fitting.draw_loadouts(ui, right)

    def _draw_veil(self, ui: Ui, room: Rect) -> None:
        badge = emblem(self.livery, ui.px(96))
        ui.surface.blit(badge, badge.get_rect(center=ui.take(room, 96, 18).center))
        ui.text(f"Over to {self.crawler.name}", ui.take(room, 40, 6), 28, bold=True, align="center")
        ui.text("Everyone else should look away.", ui.take(room, 24), 15, theme.MUTED, align="center")

    def _draw_seats(self, ui: Ui, room: Rect) -> None:
        draft, crew = self.draft, self.draft.crew
        gauge(ui, room, "PV", crew.pilot_value, value_allowed(self.crawler, [card.pilot.value for card in crew.cards]))
        gauge(ui, room, "Materiel", crew.materiel, MATERIEL)
        rule = f"No team is exactly {PILOT_VALUE} PV, so up to {SMALL_FORCE} Pilots may go over by their lowest PV."
        if exact_team(self.crawler):
            rule = f"The crew can send exactly {PILOT_VALUE} PV, so it may not go over."
        ui.paragraph(f"{rule} Spare Materiel pays for repairs afterwards.", ui.take(room, 46, 4), 11, theme.MUTED)
        heading(ui, room, "Going", "Materiel")
        for n, card in enumerate(crew.cards):
            select = Action(f"seat-{n}", card.name, partial(draft.select, n), selected=n == draft.index)
            row = parts.plate(ui, ui.take(room, 58, 4), select, 4)
            ui.surface.blit(portrait(built(card, self.livery, crew.arcology), row.h), parts.cut(ui, row, 50))
            row.inflate_ip(-ui.px(6), -ui.px(12))
            name, faulty = ui.take(row, 20), any(fault.frame == card.name for fault in draft.faults)
            parts.aside(ui, name, str(card.materiel), 13, theme.TEXT, True)
            ui.text(f"{card.pilot.name} in {card.name}", name, 13, theme.BAD if faulty else theme.TEXT, bold=True)
            parts.aside(ui, row, f"{card.pilot.value} PV", 11)
            ui.text(f"{parts.rank(card.pilot)} · {title(card.chassis.id)}", row, 11, theme.MUTED)
        force, reserve = force_of(crew), draft.reserve()
        add = partial(self._take, [*force, *filter(None, [reserve])], len(force))
        drop = partial(self._take, force[: draft.index] + force[draft.index + 1 :])
        nobody = "There is no other fit Pilot with an operational Frame." * (not reserve)
        alone = "A force needs at least one Frame." * (len(force) == 1)
        ui.row(
            room,
            [Action("add", "Send another", add, refusal=nobody), Action("remove", "Leave aboard", drop, refusal=alone)],
        )

    def _draw_pairing(self, ui: Ui, room: Rect) -> None:
        draft, card = self.draft, self.draft.card
        pilots = [
            Option(
                f"pilot-{n}",
                career.name,
                draft.with_pilot(career),
                career.name == card.pilot.name,
                f"{title(career.pilot.level)} · {career.pilot.value} PV" + " · hurt" * bool(career.injuries),
                ", ".join([career.name, parts.rank(career.pilot), *blurbs.history(career.pilot).values()]),
                f"{career.name} must sit out this mission." * career.resting,
            )
            for n, career in enumerate(self.crawler.pilots)
        ]
        frames = [
            Option(
                f"hull-{n}",
                hull.name,
                draft.with_hull(hull),
                hull.name == card.name,
                title(hull.size) + f" · −{sum(hull.damage.values())}" * bool(hull.damage),
                f"{hull.name}: {parts.build(hull)}, with {sum(hull.damage.values()) or 'no'} Damage.",
                f"{hull.name} has a crippled system." * (not hull.operational),
            )
            for n, hull in enumerate(self.crawler.frames)
        ]
        heading(ui, room, "Pilot and Frame")
        half = -(-len(pilots) // 2) if len(pilots) > 4 else 4
        for row in filter(None, (pilots[:half], pilots[half:])):
            options(ui, ui.take(room, 33, 4), draft, row, 12)
        ui.rule(room, 2)
        options(ui, ui.take(room, 33, 6).move(0, ui.px(3)), draft, frames, 12)
