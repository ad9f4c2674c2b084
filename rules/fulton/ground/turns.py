"""The order of play: any free turn that surprise gives (3.2), then the turn sequence (3.4)."""

from rules.core.procedure import Play, Procedure
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Battle, Phase
from rules.fulton.ground.indirect_fire import Arriving
from rules.fulton.ground.morale import check_morale, rally
from rules.fulton.ground.phases import Acting, reload_empty
from rules.fulton.ground.spotting import look_around
from rules.fulton.ground.surprise import search
from rules.fulton.ground.victory import decided, finish
from rules.fulton.ground.working import run_drugs
from rules.fulton.ground.zero_g import check_control

PHASES = Phase.MOVEMENT, Phase.DIRECT_FIRE, Phase.RETURN_FIRE, Phase.MELEE, Phase.MORALE, Phase.COMMAND
SURPRISE = Phase.MOVEMENT, Phase.DIRECT_FIRE, Phase.MELEE


class Playing(Procedure[Battle], tag="playing"):
    """One phase of a side's turn."""

    side: int
    phase: Phase
    begun: bool = False

    def advance(self, play: Play[Battle]) -> None:
        if decided(play):
            return
        if not self.begun:
            self.begun = True
            play.emit(e.PhaseBegan(self.side, self.phase))
            self._open(play)
            return
        play.finish(self)
        if self.phase is Phase.MORALE:
            check_morale(play)
            return
        if self.phase is Phase.COMMAND:
            reload_empty(play, self.side)
        play.start(Acting())

    def _open(self, play: Play[Battle]) -> None:
        battle = play.state
        if self.phase is Phase.MOVEMENT:
            run_drugs(play, self.side)
        elif self.phase is Phase.MORALE:
            check_control(play, self.side)
        elif self.phase is Phase.COMMAND:
            own = battle.sides[self.side]
            play.start(*(Arriving(self.side, mission) for mission in own.missions if mission.due <= battle.turn))
            if own.broken:
                rally(play, self.side)


class Encounter(Procedure[Battle], tag="encounter"):
    """A side that is still undetected after the search has surprise."""

    searched: bool = False

    def advance(self, play: Play[Battle]) -> None:
        if not self.searched:
            self.searched = True
            search(play)
            return
        play.finish(self)
        unseen = [side for side, own in enumerate(play.state.sides) if not own.detected]
        play.start(*(Playing(side, phase) for side in unseen for phase in SURPRISE))


class Turns(Procedure[Battle], tag="turns"):
    """Plays turn after turn until the battle ends."""

    def advance(self, play: Play[Battle]) -> None:
        battle = play.state
        if decided(play):
            return
        if battle.turn == battle.turns:
            finish(play, battle.holder, "time")
            return
        for side, own in enumerate(battle.sides):
            if not own.detected:
                play.emit(e.Detected(side))
                look_around(play)
        play.start(*(Playing(side, phase) for side in (battle.intruder, 1 - battle.intruder) for phase in PHASES))
        play.emit(e.TurnBegan(battle.turn + 1))
