"""The Initial Fire and Terminal Fire phases ("Turn Sequence")."""

from collections.abc import Iterator

from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.knights.attack import attack
from rules.knights.battle import Battle, Phase
from rules.knights.choices import Cancel, Done, Fire, Run, Scan
from rules.knights.programs import PROGRAM_APS, AutomaticFire, give_order, orders, verify_order
from rules.knights.refusals import own_unit
from rules.knights.targeting import FIRE_APS, SCAN_APS, readiness, scans, shots, solve, solve_scan, weapon_fault
from rules.knights.units import Unit
from rules.knights.victory import decided

Action = Fire | Scan | Run | Cancel
_APS = {Fire: FIRE_APS, Scan: SCAN_APS, Run: PROGRAM_APS, Cancel: PROGRAM_APS}


def actions(battle: Battle, unit: Unit) -> Iterator[Action]:
    """All that a unit may do now, apart from launching at a hex."""
    if readiness(battle, unit, SCAN_APS):
        return
    yield from scans(battle, unit)
    if not readiness(battle, unit, FIRE_APS):
        yield from shots(battle, unit)
        yield from orders(battle, unit)


def ready_launchers(battle: Battle, unit: Unit) -> list[int]:
    """Those that it may fire now, at a hex if at nothing else."""
    loaded = [n for n, weapon in enumerate(unit.card.weapons) if weapon.ammunition and unit.ammunition(n)]
    return [n for n in loaded if not weapon_fault(battle, unit, n) and not readiness(battle, unit, FIRE_APS)]


def can_act(battle: Battle, unit: Unit) -> bool:
    return bool(ready_launchers(battle, unit) or next(actions(battle, unit), None))


class WhoFires(Decision[Battle], frozen=True):
    """Asked again after each action, for as long as any unit `can_act`. `Done` ends the phase."""

    def verify(self, state: Battle, choice: Choice) -> None:
        if isinstance(choice, Done):
            return
        if not isinstance(choice, Action):
            raise Refusal(Fault.NOT_ON_OFFER)
        if refusal := readiness(state, own_unit(state, self.side, choice.unit), _APS[type(choice)]):
            raise refusal
        if isinstance(choice, Fire):
            solve(state, choice)
        elif isinstance(choice, Scan):
            solve_scan(state, choice)
        else:
            verify_order(state, choice)


class FirePhase(Procedure[Battle], tag="fire-phase"):
    def advance(self, play: Play[Battle]) -> WhoFires | None:
        battle = play.state
        if decided(play):
            return None
        if any(can_act(battle, unit) for unit in battle.active(battle.side)):
            return WhoFires(battle.side)
        self.answer(play, Done())
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        battle = play.state
        if isinstance(choice, Fire | Scan):
            attack(play, choice)
        elif isinstance(choice, Run | Cancel):
            give_order(play, choice)
        else:
            play.finish(self)
            if battle.phase is Phase.INITIAL_FIRE:
                play.start(*(AutomaticFire(unit.id) for unit in battle.active(battle.side) if unit.programs))
