"""Taking turns and Passing, as both the Manoeuvre and the Gunnery Phase do ("Passes", "Change Active Player")."""

from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.wolves.battle import Battle, Phase
from rules.wolves.events import Finished, Passed, PhaseBegan
from rules.wolves.refusals import Why
from rules.wolves.victory import is_over


class Pass(Choice, frozen=True):
    pass


class Done(Choice, frozen=True, tag="end-phase"):
    """Ends the side's part in the phase."""


def begin_phase(play: Play[Battle], phase: Phase) -> None:
    battle = play.state
    battle.phase = phase
    counts = [len(battle.active(side)) for side in range(len(battle.sides))]
    for number, side in enumerate(battle.sides):
        side.finished = len(counts) > 2 and not battle.crew(number)
        side.passes = 0 if side.finished else max(counts) - counts[number]
    play.emit(PhaseBegan(phase, tuple(side.passes for side in battle.sides)))


def can_pass(battle: Battle, side: int) -> bool:
    """Only while there is someone to pass to."""
    others = [other for number, other in enumerate(battle.sides) if number != side]
    return battle.sides[side].passes > 0 and not all(other.finished for other in others)


def verify_waiting(battle: Battle, side: int, choice: Choice) -> None:
    if not isinstance(choice, Pass | Done):
        raise Refusal(Fault.NOT_ON_OFFER)
    if isinstance(choice, Pass) and not can_pass(battle, side):
        raise Refusal(Why.NO_PASSES)


class Alternation(Procedure[Battle]):
    turn: int

    def offer(self, battle: Battle) -> Decision[Battle] | Choice:
        """The question for the side whose turn it is, or its only answer if it has nothing to activate."""
        raise NotImplementedError

    def activate(self, play: Play[Battle], choice: Choice) -> None:
        raise NotImplementedError

    def advance(self, play: Play[Battle]) -> Decision[Battle] | None:
        battle = play.state
        if is_over(battle) or all(side.finished for side in battle.sides):
            play.finish(self)
        elif battle.sides[self.turn].finished:
            self.turn = battle.after(self.turn)
        elif isinstance(offer := self.offer(battle), Choice):
            self.answer(play, offer)
        else:
            return offer
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        battle, side = play.state, self.turn
        self.turn = battle.after(side)
        match choice:
            case Pass():
                battle.sides[side].passes -= 1
                play.emit(Passed(side))
            case Done():
                battle.sides[side].finished = True
                play.emit(Finished(side, battle.phase))
            case _:
                self.activate(play, choice)
