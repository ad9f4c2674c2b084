"""The Movement phase, with the gas that is walked into and the close combats that follow ("Turn Sequence")."""

from geometry.hexes import Hex
from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.knights import events as e
from rules.knights.battle import Battle, Cloud
from rules.knights.blasts import blow
from rules.knights.choices import Done, Fight, Move
from rules.knights.close_combat import CloseCombat, contested
from rules.knights.damage import Blasting
from rules.knights.lock_ons import break_locks
from rules.knights.movement import Going, comes_down, move_cost, movers
from rules.knights.programs import drop_lost_targets
from rules.knights.refusals import Why, own_unit
from rules.knights.special_weapons import immune
from rules.knights.stats import Effect
from rules.knights.units import Flight, Unit
from rules.knights.victory import decided


class WhoMoves(Decision[Battle], frozen=True):
    """Asked again after each move. `Done` ends the phase, once every close combat that is due has been fought."""

    def verify(self, state: Battle, choice: Choice) -> None:
        if isinstance(choice, Move):
            own_unit(state, self.side, choice.unit)
            move_cost(state, choice)
        elif isinstance(choice, Fight):
            if choice.at not in contested(state):
                raise Refusal(Why.NO_CLOSE_COMBAT)
        elif not isinstance(choice, Done):
            raise Refusal(Fault.NOT_ON_OFFER)


def gas_entered(battle: Battle, unit: Unit, start: Hex, end: Hex, flight: Flight) -> list[Cloud]:
    """The clouds that one step takes a unit into, if they can harm it ("Poison Gas Warhead")."""
    clouds = [cloud for cloud in battle.clouds if cloud.effect is Effect.GAS and cloud.high == (flight is Flight.HIGH)]
    entered = [cloud for cloud in clouds if cloud.covers(end) and (unit.high != cloud.high or not cloud.covers(start))]
    return [cloud for cloud in entered if not immune(unit, Effect.GAS)]


class Moving(Procedure[Battle], tag="moving"):
    """`path` is what is left of the move, and `costs` the APs for each of its hexes. A landing is a part by itself."""

    unit: str
    path: tuple[Hex, ...]
    costs: tuple[int, ...]
    flight: Flight
    allowance: int
    boarding: int
    """APs for getting into the R.T.O. at the end."""

    @classmethod
    def begin(cls, play: Play[Battle], move: Move) -> None:
        unit = play.state[move.unit]
        going = Going(play.state, unit, move.flight, move.transfer)
        costs = tuple(going.step_cost(a, b) or 0 for a, b in zip((unit.hex, *move.path), move.path, strict=False))
        if move.transfer and unit.riding:
            play.emit(e.Transferred(unit.id, unit.hex, going.transfer_cost))
        boarding = 0 if unit.riding else going.transfer_cost
        play.start(cls(unit.id, move.path, costs, move.flight, going.allowance, boarding))

    def advance(self, play: Play[Battle]) -> None:
        battle, unit = play.state, play.state[self.unit]
        if not unit.able:
            play.finish(self)
            return
        landing = comes_down(unit, self.path, self.flight)
        on_the_spot = landing or not self.path
        count, gas = 0, gas_entered(battle, unit, unit.hex, unit.hex, self.flight) if on_the_spot else []
        while count < len(self.path) and not gas and not landing:
            gas = gas_entered(battle, unit, (unit.hex, *self.path)[count], self.path[count], self.flight)
            count += 1
        if count or self.flight is not unit.flight:
            leg = self.path[:count]
            play.emit(e.Moved(unit.id, unit.hex, leg, self.flight, sum(self.costs[:count]), self.allowance))
            break_locks(play, unit.id, leg)
            drop_lost_targets(play)
        self.path, self.costs = self.path[count:], self.costs[count:]
        if gas:
            play.start(*(Blasting("", blow(battle, c.at, c.warhead, battle[unit.id]), Effect.GAS) for c in gas))
        if gas or self.path:
            return
        if self.boarding:
            play.emit(e.Transferred(unit.id, None, self.boarding))
        play.finish(self)


class MovementPhase(Procedure[Battle], tag="movement-phase"):
    ending: bool = False

    def advance(self, play: Play[Battle]) -> WhoMoves | None:
        battle = play.state
        if decided(play):
            return None
        if not self.ending and movers(battle, battle.side):
            return WhoMoves(battle.side)
        if due := contested(battle):
            CloseCombat.begin(play, due[0])
        else:
            play.finish(self)
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        if isinstance(choice, Move):
            Moving.begin(play, choice)
        elif isinstance(choice, Fight):
            CloseCombat.begin(play, choice.at)
        else:
            self.ending = True
