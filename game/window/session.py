"""A game as it is played in the window: whose eyes it is seen through, what is being acted out, who is thinking."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from random import Random
from typing import Any, NamedTuple

from art.sound.speaker import Speaker
from game.autosaves import Autosave, Keeper
from game.players import ADVISER, HUMAN, Player, luck_for
from game.story import Line
from game.systems import KITS
from game.window.acting import Actor, Part
from game.window.hint import Hint
from rules.core.game import View, known_to
from rules.core.history import Barrier, History
from rules.core.messages import Choice, Event
from scenarios.saves import Sitting

SPEEDS = (0.5, 1.0, 2.0, 4.0)
_THINKER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="computer")
GRACE_SECONDS = 1.0
"""How long the computer holds its reply to a choice that could still be undone."""
_BARRIERS = {
    Barrier.START: "There is nothing to undo.",
    Barrier.ROLL: "Undo stops here: dice have been rolled.",
    Barrier.REVEAL: "Undo stops here: something hidden has been revealed.",
    Barrier.OPPONENT: "Undo stops here: an opponent has made a choice.",
    Barrier.OVER: "Undo stops here: the battle is over.",
}


class _Log(NamedTuple):
    """The log as a side once had it. Told afresh, it would use names that were learnt later."""

    side: int | None
    lines: list[Line]
    length: int


class Session:
    def __init__(self, sitting: Sitting, opponent: Player | None = None, speaker: Speaker | None = None) -> None:
        """An `opponent` replaces the sitting's computer player in an exercise, which has no undo or autosave."""
        self.sitting, self.game, self.opponent = sitting, sitting.game, opponent
        self.kit = KITS[self.game.system.name]
        self.presenter = self.kit.presenter()
        self.people = [side for side, player in enumerate(sitting.players) if player == HUMAN]
        self.speaker = speaker or Speaker(muted=True)
        self.history = History(self.game)
        self.autosave: Keeper | None = None if opponent else Autosave(sitting)
        self._logs: list[_Log] = []
        """One for each choice in the history."""
        self._grace = 0.0
        self.changes = 0
        """Counts the choices and undoings, so that a screen knows when a save is out of date."""
        self.speed = 1.0
        self.version = 0
        """Counts the changes to what is shown, so that a screen knows when its tool is out of date."""
        self.choices_made = 0
        """By the people, not the computer."""
        self.rolls: list[Line] = []
        """The dice of what is being acted out."""
        self._queue: deque[Event] = deque()
        self._actor = Actor(self._begin_next, self.presenter.act)
        self._thought: Future[Choice] | None = None
        self._hint: Future[Hint] | None = None
        """For the pending decision. It is kept when put away, so that asking again costs nothing."""
        self.hinting = False
        self.delegating = False
        """The adviser is making the pending decision for a person."""
        deciding = self.game.decision.side if self.game.decision else None
        self.look_as(deciding if deciding in self.people else next(iter(self.people), None))

    def look_as(self, side: int | None) -> None:
        self.view: View[Any] = self.game.view(side)
        events = list(known_to(side, self.game.events))
        self.lines = [line for event in events for line in self._tell(event)]
        self.presenter.recall(events)
        self._catch_up()

    def _tell(self, event: Event) -> list[Line]:
        return self.kit.tell(self.view.state, event)

    def _catch_up(self) -> None:
        self.presenter.show(self.view)
        self.version += 1

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self._actor.busy

    @property
    def holding(self) -> bool:
        """Whether the computer is keeping its reply back, to leave time for an undo."""
        return self._grace > 0 and not self.busy

    @property
    def awaited(self) -> int | None:
        """A person who must decide next, but is not the one at the screen."""
        deciding = self.view.deciding
        elsewhere = deciding in self.people and deciding != self.view.side
        return deciding if elsewhere and not (self.busy or self.presenter.delegates(self.view)) else None

    @property
    def hint(self) -> Hint | None:
        """Once it has been asked for and is ready."""
        return self._hint.result() if self.hinting and self._hint and self._hint.done() else None

    @property
    def advising(self) -> bool:
        """Whether a person is waiting for the adviser."""
        return self.delegating or (self.hinting and not self.hint)

    def toggle_hint(self) -> None:
        self.hinting = not self.hinting and self.view.decision is not None
        if self.hinting and not self._hint:
            self._hint = _THINKER.submit(self._advise, self.game.view(self.view.side), luck_for(self.game))

    def _advise(self, view: View[Any], luck: Random) -> Hint:
        choice = self.kit.players[ADVISER](view, luck)
        return Hint(choice, self.presenter.explain(view, choice))

    def delegate(self) -> None:
        """Have the adviser make the pending decision."""
        if not self._thought:
            self.delegating, self.hinting = True, False
            self.version += 1
            self._think(self.kit.players[ADVISER])

    def _think(self, player: Player) -> None:
        assert self.game.decision
        self._thought = _THINKER.submit(player, self.game.view(self.game.decision.side), luck_for(self.game))

    def commit(self, choice: Choice, deliberate: bool = True) -> None:
        """A choice that a standing order makes is not `deliberate`: undoing it alone would only make it again."""
        self.skip()
        events = self.history.apply(choice, deliberate and self.view.decision is not None)
        self._logs.append(_Log(self.view.side, self.lines, len(self.lines)))
        self.choices_made += self.view.decision is not None
        self._moved_on()
        self._queue.extend(known_to(self.view.side, events))
        self.view = self.game.view(self.view.side)
        self.version += 1
        if self.view.deciding not in self.people and not self.undo_refusal():
            self._grace = GRACE_SECONDS
        self._act(0.0)

    def _moved_on(self) -> None:
        """Whatever was being thought out was for another position."""
        for future in (self._thought, self._hint):
            if future:
                future.cancel()
        self._thought, self.rolls, self._grace = None, [], 0.0
        self._hint, self.hinting, self.delegating = None, False, False
        self.changes += 1
        if self.autosave and (self.people or self.game.outcome):
            self.autosave.keep()

    def _undoer(self) -> int | None:
        """People with nothing to hide share the Undo button, since the screen has already passed to the next."""
        shared = len(self.people) > 1 and not self.presenter.has_secrets(self.view.state, self.people)
        return self.history.last_chooser if shared else self.view.side

    def undo_refusal(self, practice: bool = False) -> str:
        """Empty if the last choice may be taken back."""
        side = self._undoer()
        barrier = Barrier.START if side is None or self.opponent else self.history.barrier(side, practice)
        return _BARRIERS[barrier] if barrier else ""

    def undo(self, practice: bool = False) -> None:
        """The viewer stays the same, so that another person's table is reached only by handing over."""
        side = self._undoer()
        if side is None or self.undo_refusal(practice):
            return
        self.history.undo(side)
        log = self._logs[len(self.history)]
        del self._logs[len(self.history) :]
        self._moved_on()
        self._queue.clear()
        self._actor.stop()
        self.speaker.hush()
        self.look_as(self.view.side)
        if log.side == self.view.side:
            self.lines = log.lines[: log.length]

    def skip(self) -> None:
        """End the animation or, if there is none, the computer's wait."""
        if self.busy:
            self.speaker.hush()
            self._act(float("inf"), audible=False)
        else:
            self._grace = 0.0

    def update(self, seconds: float) -> None:
        decision = self.game.decision
        if decision and decision.side not in self.people and not self._thought:
            self._think(self.opponent or self.kit.players[self.sitting.players[decision.side]])
        elif decision and self.presenter.delegates(self.view):
            self.delegate()
        if self.busy:
            self._act(seconds * self.speed)
        elif self.holding:
            self._grace -= seconds
        elif self._thought and self._thought.done():
            self.commit(self._thought.result(), deliberate=not self.presenter.delegates(self.view))
        elif self.view.decision and (answer := self.presenter.standing_answer(self.view)):
            self.commit(answer, deliberate=False)
        # Nobody is called to the screen for an answer that they have already given.
        while (side := self.awaited) is not None:
            view = self.game.view(side)
            if not (answer := self.presenter.standing_answer(view)):
                break
            self.commit(answer, deliberate=False)

    def _begin_next(self) -> Part | None:
        if not self._queue:
            return None
        event = self._queue.popleft()
        lines = self._tell(event)
        self.lines += lines
        if seconds := self.presenter.begin(event, self.view.state):
            self.rolls += [line for line in lines if line.dice]
        listener = self.people[0] if len(self.people) == 1 else None
        return Part(seconds, self.kit.cues(self.view.state, event, seconds / self.speed, listener))

    def _act(self, seconds: float, audible: bool = True) -> None:
        self._actor.advance(seconds, self.speaker if audible else None)
        if not self.busy:
            self._catch_up()
