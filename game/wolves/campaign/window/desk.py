"""An open campaign as its screens see it. The computer works on a second thread, so they read only a copy."""

from concurrent.futures import Future, ThreadPoolExecutor
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any

from art.livery import LIVERIES, Livery, liveries
from game.players import ask
from game.story import Line
from game.window.app import App
from game.window.dialogs import complain
from game.window.ui import Action
from game.wolves.campaign import computer, story, words
from game.wolves.campaign.book import Book
from rules.core.messages import Choice, Event, Fault
from rules.wolves.campaign.arcology import WhatToAsk
from rules.wolves.campaign.crawler import Crawler
from rules.wolves.campaign.events import Fought

_WORKER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="rivals")


def livery_for(crawler: Crawler, crew: int) -> Livery:
    return replace(liveries((crawler.colour,))[0], emblem=LIVERIES[crew % len(LIVERIES)].emblem)


class Desk:
    def __init__(self, app: App, book: Book) -> None:
        self.app, self.book = app, book
        self.events: list[Event] = []
        self.lines: list[Line] = []
        self._work: Future[list[Event]] | None = None
        self._warned = False
        self._catch_up()
        self.debriefed = len(self.events)
        """So many events need no debrief."""

    def _catch_up(self) -> None:
        game = self.book.game
        self.campaign, self.decision, self.outcome = deepcopy(self.book.campaign), game.decision, game.outcome
        self.computers_turn = bool(self.decision) and not self.book.waits_for_person
        for event in game.events[len(self.events) :]:
            self.events.append(event)
            self.lines += story.tell(self.campaign, event)

    def livery(self, crew: int) -> Livery:
        return livery_for(self.campaign.crews[crew], crew)

    def player(self, crew: int) -> str:
        return "Person" if self.book.is_person(crew) else self.book.ledger.players[crew].title()

    def news(self) -> list[Event]:
        """The latest battle's result, and all that has followed it."""
        start = next((n for n in reversed(range(len(self.events))) if isinstance(self.events[n], Fought)), None)
        return [] if start is None else self.events[start:]

    @property
    def debrief_due(self) -> bool:
        fought = (event for event in self.events[self.debriefed :] if isinstance(event, Fought))
        return any(self.book.is_person(crew) for event in fought for crew in event.crews)

    # A person's choices

    def refusal(self, choice: Choice) -> str:
        if not (refusal := self.book.game.check(choice)):
            return ""
        if isinstance(self.decision, WhatToAsk) and refusal.reason not in list(Fault):
            return words.flaw(self.campaign.crews[self.decision.side], self.decision.flaws(self.campaign, choice)[0])
        return words.refusal(self.campaign, refusal)

    def offer(self, id: str, label: str, choice: Choice, **details: Any) -> Action:
        return Action(id, label, partial(self.commit, choice), refusal=self.refusal(choice), **details)

    def commit(self, choice: Choice) -> None:
        self.book.commit(choice)
        self._catch_up()

    def settle(self) -> None:
        self.book.settle()
        self._catch_up()

    def suggestion(self) -> Choice:
        return ask(self.book.game, computer.choose)

    def warn(self) -> None:
        """Once for each spell of failures."""
        problem, warned = self.book.problem, self._warned
        self._warned = problem is not None
        if problem and not warned:
            advice = "You can play on: nothing is lost while it stays open, and each step tries again."
            complain(self.app, "The campaign was not saved", f"{problem}. {advice}")

    # The computer's

    @property
    def working(self) -> bool:
        return self._work is not None

    def work(self, more: bool) -> None:
        """Take in what has been finished and, if `more` is wanted, start on the next."""
        if self._work and self._work.done():
            self.rest()
        if more and self.computers_turn and not self._work:
            self._work = _WORKER.submit(self.book.advance)

    def rest(self) -> None:
        """Wait for what has been started."""
        if self._work:
            work, self._work = self._work, None
            work.result()
            self._catch_up()
