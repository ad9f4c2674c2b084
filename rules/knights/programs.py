"""Weapons that a suit's computer fires by itself ("Computer", "Computer Upgrade")."""

from collections.abc import Iterator

from rules.core.messages import Refusal
from rules.core.procedure import Play, Procedure
from rules.knights import events as e
from rules.knights.attack import fire
from rules.knights.battle import Battle, Phase
from rules.knights.choices import Cancel, Fire, Run
from rules.knights.refusals import Why, enemy_unit
from rules.knights.signature import in_sight, range_between
from rules.knights.stats import WeaponType
from rules.knights.targeting import FIRE_APS, solve, targets, weapon_fault
from rules.knights.units import Program, Task, Unit
from rules.knights.victory import decided

PROGRAM_APS = 2


def _programmable(unit: Unit, index: int) -> bool:
    weapon = unit.card.weapons[index]
    return weapon.type is WeaponType.RANGED and not weapon.on_limb


def orders(battle: Battle, unit: Unit) -> Iterator[Run | Cancel]:
    """All that `verify_order` accepts."""
    if battle.phase is not Phase.INITIAL_FIRE:
        return
    yield from (Cancel(unit.id, program.weapon) for program in unit.programs)
    for index in range(len(unit.card.weapons) if len(unit.programs) < unit.card.programs else 0):
        if _programmable(unit, index) and not weapon_fault(battle, unit, index):
            yield from (Run(unit.id, Program(task, index)) for task in (Task.PROXIMITY, Task.CIWS))
            yield from (Run(unit.id, Program(Task.TARGET, index, target.id)) for target in targets(battle, unit))


def verify_order(battle: Battle, order: Run | Cancel) -> None:
    unit = battle[order.unit]
    if battle.phase is not Phase.INITIAL_FIRE or not unit.card.programs:
        raise Refusal(Why.CANNOT_PROGRAM)
    if isinstance(order, Cancel):
        if all(program.weapon != order.weapon for program in unit.programs):
            raise Refusal(Why.NO_PROGRAM)
        return
    program = order.program
    if len(unit.programs) >= unit.card.programs:
        raise Refusal(Why.COMPUTER_BUSY)
    if fault := weapon_fault(battle, unit, program.weapon):
        raise Refusal(fault)
    if not _programmable(unit, program.weapon) or (program.target and program.task is not Task.TARGET):
        raise Refusal(Why.CANNOT_PROGRAM)
    if program.task is Task.TARGET and not in_sight(battle.field, unit, enemy_unit(battle, unit, program.target)):
        raise Refusal(Why.NO_SIGHT)


def give_order(play: Play[Battle], order: Run | Cancel) -> None:
    unit = play.state[order.unit]
    if isinstance(order, Run):
        play.emit(e.ProgramStarted(unit.id, order.program, unit.cost(PROGRAM_APS)))
    else:
        program = next(program for program in unit.programs if program.weapon == order.weapon)
        play.emit(e.ProgramEnded(unit.id, program, e.Cause.CANCELLED, unit.cost(PROGRAM_APS)))


def drop_lost_targets(play: Play[Battle]) -> None:
    battle = play.state
    for unit in battle.active():
        for program in unit.programs:
            if program.target and battle[program.target] not in targets(battle, unit):
                play.emit(e.ProgramEnded(unit.id, program, e.Cause.TARGET_LOST))


def _aim(battle: Battle, unit: Unit, program: Program) -> Fire | None:
    if program.task is Task.CIWS or weapon_fault(battle, unit, program.weapon, automatic=True):
        return None
    reach = unit.card.weapons[program.weapon].ranges[2]
    near = [
        (range_between(unit, other), other.id) for other in targets(battle, unit) if program.target in ("", other.id)
    ]
    return Fire(unit.id, program.weapon, min(near)[1]) if near and min(near)[0] <= reach else None


class AutomaticFire(Procedure[Battle], tag="automatic-fire"):
    """At the end of the Initial Fire phase. Two programs take turns, and share the computer's APs."""

    unit: str
    taken: int = 0

    def advance(self, play: Play[Battle]) -> None:
        if decided(play):
            return
        drop_lost_targets(play)
        battle, unit = play.state, play.state[self.unit]
        aims = [shot for program in unit.programs if (shot := _aim(battle, unit, program))]
        if not aims or (self.taken + 1) * FIRE_APS > unit.aps:
            play.finish(self)
            return
        shot, self.taken = aims[self.taken % len(aims)], self.taken + 1
        fire(play, solve(battle, shot, automatic=True))
