"""Laser fire and return fire (2.7), at ships and at missiles (2.9)."""

from rules.core.messages import Choice, Fault, Refusal
from rules.core.procedure import Play
from rules.fulton.space import events as e
from rules.fulton.space.battle import Battle
from rules.fulton.space.choices import Done, Fire
from rules.fulton.space.damage import score_hits
from rules.fulton.space.designs import GUNS, Weapon
from rules.fulton.space.detection import reveal
from rules.fulton.space.endings import decided
from rules.fulton.space.refusals import Why, own_ship, within
from rules.fulton.space.tactics import Asking, Contest, Question, Stake, affordable
from rules.fulton.space.targeting import Shot, solutions, solve
from rules.fulton.tasks import Roll, task


class WhoFires(Question, frozen=True):
    ships: tuple[str, ...]

    def allow(self, state: Battle, choice: Choice) -> None:
        if isinstance(choice, Done):
            return
        if not isinstance(choice, Fire):
            raise Refusal(Fault.NOT_ON_OFFER)
        ship, aims = own_ship(state, self.side, choice.ship), choice.aims
        if not aims:
            raise Refusal(Why.NOTHING_ORDERED)
        if len({aim.turret for aim in aims}) < len(aims):
            raise Refusal(Why.TURRET_USED)
        for aim in aims:
            within(aim.chips, len(solve(state, ship, aim.turret, aim.target).shots), Why.ONE_CHIP_A_ROLL)
        affordable(state, ship, [aim.points for aim in aims], [aim.chips for aim in aims])


class FirePhase(Asking, tag="fire-phase"):
    def advance(self, play: Play[Battle]) -> WhoFires | None:
        battle = play.state
        ships = tuple(ship.id for ship in battle.fleet(battle.acting) if solutions(battle, ship))
        if not decided(play) and ships:
            return WhoFires(battle.acting, ships)
        play.finish(self)
        return None

    def obey(self, play: Play[Battle], choice: Choice) -> None:
        if not isinstance(choice, Fire):
            play.finish(self)
            return
        reveal(play, choice.ship, e.Sign.ACTION)
        shots = []
        for aim in choice.aims:
            found = solve(play.state, play.state[choice.ship], aim.turret, aim.target)
            play.emit(e.Aimed(found))
            against = "" if found.at_missiles else aim.target
            shots += [
                Shooting(
                    shot,
                    aim.target,
                    ship=choice.ship,
                    against=against,
                    points=aim.points * (n == 0),
                    chip=n < aim.chips,
                )
                for n, shot in enumerate(found.shots)
            ]
        play.start(*shots)


def _deal(play: Play[Battle], target: str, count: int, at_missiles: bool) -> None:
    if at_missiles:
        play.emit(e.MissilesDestroyed(target, tuple(missile.id for missile in play.state.locked_on(target)[:count])))
    else:
        score_hits(play, target, count)


class Shooting(Contest, tag="shooting"):
    """One gun. Against missiles, no ship opposes the roll."""

    stake = Stake.TO_HIT

    shot: Shot
    target: str

    def throw(self, play: Play[Battle]) -> Roll | None:
        still_there = play.state[self.target].flying if self.against else play.state.locked_on(self.target)
        return task(play.dice, self.shot.needs, self.shot.modifiers) if still_there else None

    def settle(self, play: Play[Battle], roll: Roll) -> None:
        hit = roll.natural == 12 or (roll.natural != 2 and roll.passed)
        play.emit(e.Fired(self.ship, self.target, self.shot.weapon, roll, hit, not self.against))
        hits = GUNS[self.shot.weapon].hits
        if hit and hits:
            _deal(play, self.target, hits if self.against else 1, not self.against)
        elif hit:
            play.start(Raking(self.target, ship=self.ship, against=self.against))


class Raking(Contest, tag="raking"):
    """A battery's die."""

    stake = Stake.HITS

    target: str

    def throw(self, play: Play[Battle]) -> Roll:
        roll = Roll(play.dice.pool(1))
        if not self.against and roll.total >= len(play.state.locked_on(self.target)):
            self.finished = (self.ship,)
        return roll

    def settle(self, play: Play[Battle], roll: Roll) -> None:
        play.emit(e.HitsCounted(self.ship, self.target, Weapon.LASER_BATTERY, roll, roll.total, not self.against))
        _deal(play, self.target, roll.total, not self.against)
