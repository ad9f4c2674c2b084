"""The order of play (2.5)."""

from rules.core.procedure import Play, Procedure
from rules.fulton.space import events as e
from rules.fulton.space.battle import Battle, Phase
from rules.fulton.space.detection import search
from rules.fulton.space.endings import decided, end_turn
from rules.fulton.space.laser_fire import FirePhase
from rules.fulton.space.missiles import Impacts
from rules.fulton.space.movement import Steering, drift
from rules.fulton.space.ordnance import OrdnancePhase

PHASES = Phase.MOVEMENT, Phase.LASER_FIRE, Phase.RETURN_FIRE, Phase.ORDNANCE
SEQUENCE = tuple((native != (phase is Phase.RETURN_FIRE), phase) for native in (False, True) for phase in PHASES)
"""Each phase of a turn, and whether it is the Native who acts in it."""


class Turns(Procedure[Battle], tag="turns"):
    """`step` is the place in `SEQUENCE` that comes next."""

    step: int = len(SEQUENCE)

    def advance(self, play: Play[Battle]) -> None:
        battle = play.state
        if decided(play):
            return
        if self.step == len(SEQUENCE):
            self._next_turn(play)
            return
        if self.step == 0 and battle.turn > 1:
            search(play, in_battle=True)
        (native, phase), self.step = SEQUENCE[self.step], self.step + 1
        play.emit(e.PhaseBegan(battle.intruder ^ native, phase))
        if phase is Phase.MOVEMENT:
            drift(play)
            play.start(Steering())
        elif phase is Phase.ORDNANCE:
            play.start(Impacts(), OrdnancePhase())
        else:
            play.start(FirePhase())

    def _next_turn(self, play: Play[Battle]) -> None:
        battle = play.state
        if battle.turn:
            end_turn(play)
        if not play.outcome:
            self.step = 0
            play.emit(e.TurnBegan(battle.turn + 1))
