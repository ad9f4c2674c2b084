"""What may be taken back, and that taking it back leaves no trace."""

from random import Random

import msgspec
import pytest

from game.wolves import random_player
from rules.core.game import Game, System
from rules.core.history import Barrier, History
from rules.core.messages import Choice, Decision, Event, Refusal, RoundBegan
from rules.core.procedure import Procedure
from rules.wolves import events
from rules.wolves.alternation import Done
from rules.wolves.evading import StandFast
from rules.wolves.manoeuvre_phase import Hold
from scenarios.scenario import load_scenario
from tests.rules.wolves import rig
from tests.rules.wolves.rig import frame, wall

SCREEN = [wall(0, 23, 40, 25)]


def record(game):
    return msgspec.json.decode(msgspec.json.encode([game.position, game.events, game.round_starts]))


def apart(**b):
    return rig.manoeuvre(frame("A1", (24, 10)), frame("A2", (10, 10)), frame("B1", (24, 40), **b), terrain=SCREEN)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.slow
def test_act_undo_act_undo_restores_every_position_of_a_battle(seed):
    game, luck = load_scenario("first-contact").start(seed), Random(seed)
    history, rounds_undone = History(game), 0
    while game.decision and len(game.round_starts) < 3:
        before, side, rounds = record(game), game.decision.side, len(game.round_starts)
        position = game.system.read_position(msgspec.json.encode(game.position))
        for _ in range(2):
            choice = random_player.choose(game.view(side), luck)
            history.apply(choice)
            after = record(game)
            rounds_undone += len(game.round_starts) > rounds
            history.undo(side)
            assert record(game) == before and game.position == position
        history.apply(choice)
        assert record(game) == after
    assert rounds_undone


def test_an_opponents_choice_is_a_barrier_except_in_practice():
    history = History(game := apart())
    start = record(game)
    assert history.barrier(0) is history.barrier(0, practice=True) is Barrier.START
    history.apply(rig.move((24, 13)))
    assert history.barrier(0) is None
    history.apply(Done())
    assert history.barrier(0) is Barrier.OPPONENT and history.barrier(0, practice=True) is None
    history.undo(0)
    assert record(game) == start


def test_an_opponents_forced_pass_is_no_choice():
    history = History(game := apart(holding=True))
    history.apply(rig.move((24, 13)))
    assert game.last(events.Finished).side == 1 and history.barrier(0) is None


def test_a_roll_is_a_barrier():
    history = History(game := rig.gunnery(frame("A1", (24, 10)), frame("B1", (24, 20))))
    history.apply(rig.shot())
    assert history.barrier(0) is None
    history.apply(StandFast())
    assert game.all(events.Fired) and history.barrier(1) is Barrier.ROLL


def test_a_reveal_is_a_barrier():
    game = rig.manoeuvre(frame("A1", (37, 20), 90), frame("B1", (45, 35), revealed=False), terrain=SCREEN)
    history = History(game)
    history.apply(rig.move((42, 20), -90))
    assert game.all(events.Revealed) and history.barrier(0) is Barrier.REVEAL


def test_undoing_goes_past_a_choice_that_was_not_deliberate():
    history = History(game := apart())
    start = record(game)
    history.apply(Hold("A1"))
    history.apply(Hold("A2"), deliberate=False)
    history.undo(0)
    assert record(game) == start and not len(history)


def test_a_refused_choice_is_not_remembered():
    history = History(apart())
    with pytest.raises(Refusal):
        history.apply(rig.move((24, 47)))
    assert not len(history)


class Go(Decision, frozen=True):
    def verify(self, state, choice):
        pass


class Roller(Procedure, tag="roller"):
    """Asks side 0, then rolls and tells `told`, or breaks down."""

    told: tuple[int | None, ...]
    breaks: bool = False

    def advance(self, play):
        return Go(0)

    def answer(self, play, choice):
        play.state.append(play.dice.roll())
        for side in self.told:
            play.emit(Event(only=side))
        if self.breaks:
            play.start(Breakdown())


class Breakdown(Procedure, tag="breakdown"):
    begun: bool = False

    def advance(self, play):
        play.emit(RoundBegan(1 // (not self.begun)))
        self.begun = True


def toy(roller):
    return Game.new(System("toy", None, list[int], Roller, Go, Event, lambda *_: ([], [roller]), None, None), None, 1)


@pytest.mark.parametrize(
    ("told", "barrier"), [((1,), None), ((0,), Barrier.ROLL), ((1, None), Barrier.ROLL), ((), Barrier.ROLL)]
)
def test_a_refusal_does_not_give_away_the_opponents_secret_roll(told, barrier):
    history = History(toy(Roller(told)))
    history.apply(Choice())
    assert history.barrier(0) is barrier


def test_a_rule_that_fails_halfway_leaves_the_last_good_position():
    game = toy(Roller((), breaks=True))
    before = record(game)
    with pytest.raises(ZeroDivisionError):
        History(game).apply(Choice())
    assert record(game) == before
