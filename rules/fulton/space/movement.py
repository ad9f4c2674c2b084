"""The movement phase (2.6): every ship goes to its future marker, and then its side may move the new one."""

from geometry.hexes import steps
from rules.core.messages import Choice, Fault, Refusal
from rules.core.procedure import Play
from rules.fulton.space import events as e
from rules.fulton.space.battle import Battle
from rules.fulton.space.choices import Done, Steer
from rules.fulton.space.courses import gravity, hazard
from rules.fulton.space.damage import take_out
from rules.fulton.space.detection import SENSOR_RANGE, reveal
from rules.fulton.space.endings import arrives, decided
from rules.fulton.space.refusals import Why, own_ship, within
from rules.fulton.space.ships import Fate
from rules.fulton.space.tactics import Asking, Question


def drift(play: Play[Battle]) -> None:
    battle, side = play.state, play.state.acting
    for ship in battle.fleet(side):
        pull = gravity(battle.worlds, ship.at, ship.future)
        play.emit(e.Moved(ship.id, ship.at, ship.future, pull, only=ship.secret))
        ship = battle[ship.id]
        ranges = [steps(ship.at, enemy.at) for enemy in battle.fleet(1 - side)]
        if fate := hazard(battle, ship.at):
            take_out(play, ship, fate)
        elif arrives(battle, ship):
            reveal(play, ship.id, e.Sign.ACTION)
            take_out(play, battle[ship.id], Fate.ARRIVED)
            play.emit(e.Scored(side, battle.sides[side].score + 1))
        elif ranges and min(ranges) > SENSOR_RANGE and _running(battle, ship.id):
            take_out(play, ship, Fate.DISENGAGED)
        elif ship.sand and any(pull):
            play.emit(e.SandLost(ship.id))


def _running(battle: Battle, id: str) -> bool:
    """Whether it is further from the goal than some enemy. Otherwise it is they who have broken off."""
    ship, goal = battle[id], battle.objective.goal
    return any(steps(enemy.at, goal) <= steps(ship.at, goal) for enemy in battle.fleet(1 - ship.side))


class WhoSteers(Question, frozen=True):
    ships: tuple[str, ...]

    def allow(self, state: Battle, choice: Choice) -> None:
        if isinstance(choice, Steer):
            ship = own_ship(state, self.side, choice.ship)
            if ship.steered:
                raise Refusal(Why.ALREADY_STEERED)
            within(steps(ship.future, choice.future), ship.thrust, Why.TOO_LITTLE_THRUST)
        elif not isinstance(choice, Done):
            raise Refusal(Fault.NOT_ON_OFFER)


class Steering(Asking, tag="steering"):
    def advance(self, play: Play[Battle]) -> WhoSteers | None:
        side = play.state.acting
        ships = tuple(ship.id for ship in play.state.fleet(side) if ship.thrust and not ship.steered)
        if not decided(play) and ships:
            return WhoSteers(side, ships)
        play.finish(self)
        return None

    def obey(self, play: Play[Battle], choice: Choice) -> None:
        if not isinstance(choice, Steer):
            play.finish(self)
            return
        ship = play.state[choice.ship]
        thrust = steps(ship.future, choice.future)
        play.emit(e.Steered(ship.id, choice.future, thrust, steps(ship.at, choice.future), only=ship.secret))
        if thrust and ship.sand:
            play.emit(e.SandLost(ship.id))
