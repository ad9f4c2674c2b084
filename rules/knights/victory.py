"""How a battle ends ("Game Length and Victory")."""

from enum import StrEnum

from rules.core.messages import Outcome
from rules.core.procedure import Play
from rules.knights.battle import Battle

QUIET_TURNS = 20


class Ending(StrEnum):
    DESTRUCTION = "destruction"
    MUTUAL_DESTRUCTION = "mutual-destruction"
    TIME = "time"
    STALEMATE = "stalemate"


def _outcome(battle: Battle, winner: int | None, ending: Ending) -> Outcome:
    """A side's score is the number of enemy units lost. It decides nothing."""
    lost = [unit.side for unit in battle.units.values() if unit.fate]
    return Outcome(winner, ending.value, battle.turn, (lost.count(1), lost.count(0)))


def decided(play: Play[Battle]) -> bool:
    """Ends the game if a side is beaten. Asked only between attacks, so that one blast can finish both."""
    standing = {unit.side for unit in play.state.units.values() if unit.vital and not unit.fate}
    if len(standing) == 1:
        play.end(_outcome(play.state, standing.pop(), Ending.DESTRUCTION))
    elif not standing:
        play.end(_outcome(play.state, None, Ending.MUTUAL_DESTRUCTION))
    return play.outcome is not None


def out_of_time(play: Play[Battle]) -> bool:
    """Ends the game if the turn just played was its last."""
    battle = play.state
    if battle.turns and battle.turn >= battle.turns:
        play.end(_outcome(battle, battle.wins_on_time, Ending.TIME))
    elif not battle.turns and battle.turn - battle.last_damage >= QUIET_TURNS:
        play.end(_outcome(battle, None, Ending.STALEMATE))
    return play.outcome is not None
