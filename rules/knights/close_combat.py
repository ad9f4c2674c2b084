"""Fighting within one hex ("Close Combat")."""

from geometry.hexes import Hex
from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.knights import events as e
from rules.knights.attack import attack
from rules.knights.battle import Battle
from rules.knights.choices import Done, Fire, Scan
from rules.knights.refusals import Why, own_unit
from rules.knights.targeting import FIRE_APS, scans, shots, solve, solve_scan
from rules.knights.units import Unit
from rules.knights.victory import decided


def contested(battle: Battle) -> list[Hex]:
    """The hexes where a close combat is still to be fought in this phase."""
    first, second = ({unit.hex for unit in battle.active(side) if not unit.high} for side in (0, 1))
    return sorted(hex for hex in first & second if hex not in battle.fought)


def strikes(battle: Battle, unit: Unit) -> list[Fire | Scan]:
    """The attacks open to a unit in the close combat that is being fought."""
    return [*shots(battle, unit), *scans(battle, unit)] if unit.able else []


class WhoStrikes(Decision[Battle], frozen=True):
    """Each of `units` may still make one attack in this round. `Done` gives those attacks up."""

    at: Hex
    units: tuple[str, ...]

    def verify(self, state: Battle, choice: Choice) -> None:
        if isinstance(choice, Done):
            return
        if not isinstance(choice, Fire | Scan):
            raise Refusal(Fault.NOT_ON_OFFER)
        if own_unit(state, self.side, choice.unit).id not in self.units:
            raise Refusal(Why.NOT_IN_THIS_ROUND)
        if isinstance(choice, Fire):
            solve(state, choice)
        else:
            solve_scan(state, choice)


class CloseCombat(Procedure[Battle], tag="close-combat"):
    """`side` has the round, in which `waiting` have yet to attack. The defenders have the first."""

    at: Hex
    side: int
    waiting: tuple[str, ...] = ()

    @classmethod
    def begin(cls, play: Play[Battle], at: Hex) -> None:
        battle = play.state
        attackers, defenders = (
            tuple(unit.id for unit in battle.standing_in(at) if unit.side == side)
            for side in (battle.side, 1 - battle.side)
        )
        play.emit(e.CloseCombatBegan(at, attackers, defenders))
        play.start(cls(at, battle.side))

    def advance(self, play: Play[Battle]) -> WhoStrikes | None:
        if decided(play):
            return None
        options = {id: found for id in self.waiting if (found := strikes(play.state, play.state[id]))}
        self.waiting = tuple(options)
        if not options:
            self._next_round(play)
            return None
        first = options[self.waiting[0]][0]
        # A lone weapon against a lone enemy needs no asking, unless its blast would catch the firer.
        if all(len(found) == 1 for found in options.values()) and not (isinstance(first, Fire) and first.warhead):
            self.answer(play, first)
            return None
        return WhoStrikes(self.side, self.at, self.waiting)

    def _next_round(self, play: Play[Battle]) -> None:
        battle = play.state
        fresh = [
            unit
            for unit in battle.standing_in(self.at)
            if unit.spent_close + unit.cost(FIRE_APS) <= unit.aps and strikes(battle, unit)
        ]
        for side in 1 - self.side, self.side:
            if units := tuple(unit.id for unit in fresh if unit.side == side):
                self.side, self.waiting = side, units
                play.emit(e.CloseCombatRound(side, units))
                return
        play.emit(e.CloseCombatEnded(self.at))
        play.finish(self)

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        if isinstance(choice, Fire | Scan):
            self.waiting = tuple(id for id in self.waiting if id != choice.unit)
            attack(play, choice)
        else:
            self.waiting = ()
