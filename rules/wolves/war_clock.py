"""Spending time, leaving the table and disengaging ("Check War-Clock", "Leaving the Area of Operation")."""

from rules.core.procedure import Play
from rules.wolves.battle import Battle, Frame, Nature, Phase, Status, worth
from rules.wolves.contacts import spot
from rules.wolves.events import Cause, ClockFell, Disengaged, GripTested, Withdrew
from rules.wolves.fugitive import judge_fugitive
from rules.wolves.luck import offer_reroll, reroll
from rules.wolves.salvage import put_down, spots_beside
from rules.wolves.stats import Skill
from rules.wolves.testing import pilot_test

STALEMATE_ROUNDS = 3


def spend_time(play: Play[Battle], side: int, amount: int, cause: Cause) -> None:
    battle = play.state
    crew = battle.sides[side]
    if amount := min(amount, crew.clock):
        crew.clock -= amount
        battle.last_eventful_round = battle.round
        play.emit(ClockFell(side, amount, crew.clock, cause))


def withdraw(play: Play[Battle], frame: Frame) -> None:
    """Take a Frame home with whatever it carries."""
    play.emit(Withdrew(frame.id, worth(frame.tokens), as_contact=not frame.revealed))
    play.state.sides[frame.side].retrieved += frame.tokens
    frame.status, frame.tokens = Status.WITHDRAWN, ()
    recall_drone(play, frame)


def recall_drone(play: Play[Battle], frame: Frame) -> None:
    """A Remote Drone lasts only as long as its Frame."""
    for drone in play.state.run_by(frame, Nature.SPOTTER):
        withdraw(play, drone)


def stalemate(battle: Battle) -> bool:
    return battle.round - max(battle.last_eventful_round, battle.last_secret_round) >= STALEMATE_ROUNDS


def check_war_clocks(play: Play[Battle]) -> None:
    battle = play.state
    battle.phase = Phase.WAR_CLOCK
    stalled = stalemate(battle)
    leaving = [side for side in battle.in_order() if battle.crew(side) and (stalled or battle.sides[side].clock == 0)]
    if leaving:
        judge_fugitive(play, out_of_time=True)
    for side in leaving:
        play.emit(Disengaged(side, stalled))
        for frame in battle.crew(side):
            _disengage(play, frame)
    battle.contacts = [decoy for decoy in battle.contacts if decoy.side not in leaving]
    if leaving:
        spot(play)


def _disengage(play: Play[Battle], frame: Frame) -> None:
    if frame.tokens:
        roll = pilot_test(frame, Skill.MANOEUVRE).roll(play.dice)
        play.emit(GripTested(frame.id, roll, only=frame.privy))
        if roll.successes < len(frame.tokens) and offer_reroll(frame, roll):
            roll = reroll(play, frame, roll)
        while len(frame.tokens) > roll.successes:
            put_down(play, frame, next(iter(spots_beside(play.state, frame.body)), frame.body.at))
    withdraw(play, frame)
