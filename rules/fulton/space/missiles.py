"""Missiles that reach their targets (2.8), and the sand that may set them off early (2.10)."""

from rules.core.procedure import Play, Procedure
from rules.fulton.space import events as e
from rules.fulton.space.battle import Battle
from rules.fulton.space.damage import score_hits
from rules.fulton.space.designs import Weapon
from rules.fulton.space.tactics import Contest, Stake
from rules.fulton.space.targeting import MOST_SAND
from rules.fulton.tasks import Roll, labelled


class Impacts(Procedure[Battle], tag="impacts"):
    def advance(self, play: Play[Battle]) -> None:
        battle = play.state
        missile = next((one for one in battle.missiles if one.side == battle.acting and one.due <= battle.turn), None)
        if not missile:
            play.finish(self)
            return
        play.emit(e.MissileArrived(missile))
        first = ThroughSand if battle[missile.target].sand else Exploding
        play.start(first(ship=missile.launcher, against=missile.target))


class ThroughSand(Contest, tag="through-sand"):
    stake = Stake.SAND

    def throw(self, play: Play[Battle]) -> Roll:
        return Roll(play.dice.pool(1), (), min(play.state[self.against].sand, MOST_SAND) + 1)

    def settle(self, play: Play[Battle], roll: Roll) -> None:
        play.emit(e.SandMet(self.against, roll))
        if roll.passed:
            play.start(Exploding(ship=self.ship, against=self.against))


class Exploding(Contest, tag="exploding"):
    stake = Stake.HITS

    def throw(self, play: Play[Battle]) -> Roll:
        return Roll(play.dice.pool(1), labelled(("target-armour", -play.state[self.against].design.armour.level)))

    def settle(self, play: Play[Battle], roll: Roll) -> None:
        hits = max(roll.total, 0)
        play.emit(e.HitsCounted(self.ship, self.against, Weapon.MISSILE_RACK, roll, hits))
        score_hits(play, self.against, hits)
