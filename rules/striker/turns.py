"""The sequence of play (rule 3B)."""

from rules.core.messages import RoundBegan
from rules.core.procedure import Play, Procedure
from rules.striker.battle import Battle, Phase
from rules.striker.command_phase import Rallying
from rules.striker.events import PhaseBegan
from rules.striker.fire_phase import FirePhase
from rules.striker.movement_phase import MovementPhase
from rules.striker.victory import outcome, take_objectives


class Turns(Procedure[Battle], tag="turns"):
    halves: int = 0
    """The players' halves of a turn that have been begun."""

    def advance(self, play: Play[Battle]) -> None:
        battle, side = play.state, self.halves % 2
        if self.halves and side == 0:
            take_objectives(play)
        if ending := outcome(battle, turn_over=side == 0):
            play.end(ending)
            return
        self.halves += 1
        play.start(MovementPhase(side), FirePhase(side))
        if side == 0:
            play.emit(RoundBegan(battle.turn + 1))
            play.emit(PhaseBegan(battle.turn + 1, Phase.COMMAND, 0))
            play.start(Rallying(0), Rallying(1))
