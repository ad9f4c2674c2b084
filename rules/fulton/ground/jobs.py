"""The jobs of the command phase: reloading (3.5), first aid and drugs (4), intrusion (5) and repairs (3.13)."""

import math
from collections.abc import Callable
from typing import NamedTuple

from geometry.plane import within
from geometry.table import Kind
from rules.core.messages import Modifier, Refusal
from rules.fulton.ground.armoury import CHARGES
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.blasts import metres_to
from rules.fulton.ground.choices import Job, Work
from rules.fulton.ground.damage_tables import REPAIRS
from rules.fulton.ground.events import Purpose
from rules.fulton.ground.fixtures import reached
from rules.fulton.ground.materials import material_of
from rules.fulton.ground.refusals import Why, afford, require, worker
from rules.fulton.ground.sight import touching
from rules.fulton.ground.stats import Gear, Lift, grade
from rules.fulton.ground.targeting import defence_gun
from rules.fulton.ground.trials import with_tactics
from rules.fulton.ground.units import Harm, Unit, Wound
from rules.fulton.skills import Skill
from rules.fulton.tasks import labelled

TO_TREAT, TO_BREACH, TO_BLOW_OPEN = 8, 6, 8
DRUGS = {Job.COMBAT_DRUG: Gear.COMBAT_DRUG, Job.SLOW_DRUG: Gear.SLOW_DRUG}
_EASY = Job.RELOAD, Job.COMBAT_DRUG, Job.SLOW_DRUG, Job.POINT_DEFENCE, Job.STAND_DOWN
_RUNNING_GEAR = Harm.ENGINE_IMPEDED, Harm.ENGINE_JAMMED, Harm.LOCOMOTION_IMPEDED, Harm.LOCOMOTION_JAMMED


class Task(NamedTuple):
    """What a job takes. With no `purpose`, it needs no roll now."""

    purpose: Purpose | None = None
    needs: int = 0
    modifiers: tuple[Modifier, ...] = ()
    spends: Gear | None = None


def assess(battle: Battle, side: int, work: Work) -> Task:
    """Raises a Refusal if the job is not allowed."""
    unit = worker(battle, side, work.unit, busy=work.job not in _EASY)
    afford(battle, side, work.tactics)
    require(work.at is None or work.job is Job.POINT_DEFENCE, Why.NOTHING_TO_DO)
    task = _ASSESSORS[work.job](battle, unit, work)
    require(task.purpose or not work.tactics, Why.NOTHING_TO_DO)
    return task._replace(modifiers=with_tactics(task.modifiers, work.tactics))


def _friend_at_hand(battle: Battle, unit: Unit, id: str) -> Unit:
    friend = battle.units.get(id)
    if friend is None or friend.side != unit.side or not battle.outside(friend).on_table:
        raise Refusal(Why.NOT_YOURS)
    together = battle.outside(friend).id == battle.outside(unit).id
    require(together or (not unit.aboard and not friend.aboard and touching(battle, unit, friend)), Why.OUT_OF_REACH)
    return friend


def _reload(battle: Battle, unit: Unit, work: Work) -> Task:
    n = work.item
    require(0 <= n < len(unit.card.guns), Why.NO_SUCH_WEAPON)
    require(unit.loaded[n] < unit.card.guns[n].magazine and not work.target, Why.NOTHING_TO_DO)
    require(unit.spare[n], Why.NO_AMMUNITION, 0, 1)
    require(n not in unit.used, Why.TOO_BUSY)
    return Task()


def _first_aid(battle: Battle, unit: Unit, work: Work) -> Task:
    """It takes two command phases running, and is rolled in the second."""
    require(unit.person and unit.card.trained(Skill.MEDIC), Why.UNSKILLED)
    patient = _friend_at_hand(battle, unit, work.target)
    require(patient.able or patient.on_table, Why.NOTHING_TO_DO)
    require(patient.wounds.count(Wound.LIGHT) > patient.past_aid, Why.NOTHING_TO_DO)
    scanner = grade(unit.gear, Gear.MEDICAL_SCANNER, Gear.ADVANCED_MEDICAL_SCANNER)
    aids = labelled(
        ("no-medical-kit", -2 * (Gear.MEDICAL_KIT not in unit.gear)),
        ("medical-scanner", scanner),
        # An advanced scanner has one built in (4.2).
        ("medical-computer", int(Gear.MEDICAL_COMPUTER in unit.gear and scanner < 2)),
    )
    purpose = Purpose.FIRST_AID if unit.patient == patient.id else None
    return Task(purpose, TO_TREAT, unit.skilled(Skill.MEDIC, "intelligence") + aids)


def _drug(battle: Battle, unit: Unit, work: Work) -> Task:
    drug = DRUGS[work.job]
    require(unit.person and drug in unit.gear, Why.NO_GEAR)
    require(all(dose.drug is not drug for dose in unit.doses) and not work.target, Why.NOTHING_TO_DO)
    return Task(spends=drug)


def _pick_lock(battle: Battle, unit: Unit, work: Work) -> Task:
    door = reached(battle, unit, work.target)
    require(door.fact("lock") and door.fact("door") != "open", Why.NOTHING_TO_DO)
    require("jammed" not in (door.fact("door"), door.fact("lock-type")), Why.JAMMED)
    tool = Gear.ELECTRONIC_PICK if door.fact("lock-type") == "electronic" else Gear.LOCK_PICKS
    require(tool in unit.gear, Why.NO_GEAR)
    return Task(Purpose.PICK_LOCK, int(door.fact("lock")), unit.skilled(Skill.INTRUSION, "dexterity"))


def _demolish(battle: Battle, unit: Unit, work: Work) -> Task:
    """With the smallest charge that will do."""
    require(unit.card.trained(Skill.DEMOLITIONS), Why.UNSKILLED)
    piece, opening = reached(battle, unit, work.target), work.job is Job.BLOW_OPEN
    require(piece.fact("door") or not opening, Why.NOT_A_DOOR)
    armour = material_of(piece).open if opening else material_of(piece).breach
    require(armour and piece.kind is Kind.IMPASSABLE and not piece.fact("security"), Why.NOTHING_TO_DO)
    charges = sorted((gear for gear in unit.gear if gear in CHARGES), key=CHARGES.__getitem__)
    require(charges, Why.NO_GEAR)
    require(CHARGES[charges[-1]] > armour, Why.CHARGE_TOO_SMALL, CHARGES[charges[-1]], armour)
    charge = next(charge for charge in charges if CHARGES[charge] > armour)
    return Task(Purpose.DEMOLITION, TO_BLOW_OPEN if opening else TO_BREACH, unit.skilled(Skill.DEMOLITIONS), charge)


def _hack(battle: Battle, unit: Unit, work: Work) -> Task:
    console, own = reached(battle, unit, work.target), battle.sides[unit.side]
    require(console.fact("security") and console.name not in own.hacked, Why.NOTHING_TO_DO)
    key, burglar = grade(unit.gear, Gear.ASSAULT_KEY, Gear.ADVANCED_ASSAULT_KEY), unit.card.trained(Skill.INTRUSION)
    require(unit.card.trained(Skill.COMPUTER) and (burglar or key), Why.UNSKILLED)
    skill = max(Skill.COMPUTER, Skill.INTRUSION, key=unit.card.skill)
    modifiers = unit.skilled(skill) + labelled(("assault-key", 2 * key * burglar))
    return Task(Purpose.HACK, int(console.fact("security")), modifiers)


def _repair(battle: Battle, unit: Unit, work: Work) -> Task:
    require(not unit.vehicle, Why.UNSKILLED)
    machine = _friend_at_hand(battle, unit, work.target)
    require(0 <= work.item < len(machine.faults) and machine.faults[work.item].harm in REPAIRS, Why.NOTHING_TO_DO)
    harm, chassis = machine.faults[work.item].harm, machine.card.chassis
    skill, needs = REPAIRS[harm]
    require((Gear.TOOL_KIT if skill is Skill.MECHANICAL else Gear.ELECTRONICS_KIT) in unit.gear, Why.NO_GEAR)
    must_stop = harm in _RUNNING_GEAR and chassis and chassis.lift is not Lift.GRAV
    require(not (must_stop and (machine.moved or machine.flying)), Why.VEHICLE_MOVING)
    skills: dict[Skill | None, int] = {skill: 0}
    if harm in _RUNNING_GEAR and chassis and chassis.lift is Lift.GRAV:  # By 1.4.1.
        skills |= {Skill.GRAVITICS: 0, Skill.ENGINEERING: 1}
    if harm in _RUNNING_GEAR and chassis and chassis.spacecraft:
        skills |= {Skill.ENGINEERING: 0}
    return Task(Purpose.REPAIR, needs, unit.best_of(skills))


def _point_defence(battle: Battle, unit: Unit, work: Work) -> Task:
    gun = defence_gun(unit)
    if gun is None:
        raise Refusal(Why.NO_GEAR)
    ward = battle.units.get(work.target)
    if ward and ward.side == unit.side and ward.vehicle and ward.on_table:
        at = ward.at
    elif work.at and not work.target:
        require(all(map(math.isfinite, at := work.at)) and battle.table.margin(at) >= 0, Why.OFF_TABLE)
    else:
        raise Refusal(Why.NOT_YOURS)
    metres, most = metres_to(battle, unit, at), unit.card.guns[gun].bands[0].metres
    require(within(metres, most), Why.OUT_OF_RANGE, metres, most)
    return Task()


def _stand_down(battle: Battle, unit: Unit, work: Work) -> Task:
    require(unit.guard and not work.target, Why.NOTHING_TO_DO)
    return Task()


_ASSESSORS: dict[Job, Callable[[Battle, Unit, Work], Task]] = {
    Job.RELOAD: _reload,
    Job.FIRST_AID: _first_aid,
    Job.COMBAT_DRUG: _drug,
    Job.SLOW_DRUG: _drug,
    Job.PICK_LOCK: _pick_lock,
    Job.BLOW_OPEN: _demolish,
    Job.BREACH: _demolish,
    Job.HACK: _hack,
    Job.REPAIR: _repair,
    Job.POINT_DEFENCE: _point_defence,
    Job.STAND_DOWN: _stand_down,
}
