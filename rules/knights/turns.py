"""The order of play ("Turn Sequence")."""

from rules.core.procedure import Play, Procedure
from rules.knights import events as e
from rules.knights.battle import Battle, Phase
from rules.knights.fire_phases import FirePhase
from rules.knights.movement_phase import MovementPhase
from rules.knights.recovery import recover
from rules.knights.victory import decided, out_of_time

PHASES = Phase.INITIAL_FIRE, Phase.MOVEMENT, Phase.TERMINAL_FIRE, Phase.RECOVERY
SEQUENCE = tuple((side, phase) for side in (0, 1) for phase in PHASES)


class Turns(Procedure[Battle], tag="turns"):
    """Plays turn after turn until the battle ends. `step` is the place in `SEQUENCE` that comes next."""

    step: int = len(SEQUENCE)

    def advance(self, play: Play[Battle]) -> None:
        if decided(play):
            return
        if self.step == len(SEQUENCE):
            if not out_of_time(play):
                self.step = 0
                play.emit(e.TurnBegan(play.state.turn + 1))
            return
        (side, phase), self.step = SEQUENCE[self.step], self.step + 1
        play.emit(e.PhaseBegan(side, phase))
        if phase is Phase.INITIAL_FIRE:
            for cloud in dict.fromkeys(cloud for cloud in play.state.clouds if cloud.side == side):
                play.emit(e.CloudCleared(cloud))
        if phase is Phase.RECOVERY:
            recover(play)
        else:
            play.start(MovementPhase() if phase is Phase.MOVEMENT else FirePhase())
