"""The command phase: the job that is worth most to each unit."""

from collections.abc import Iterator
from contextlib import suppress

from game.advice import Advice
from game.fulton.ground.computer import routes
from game.fulton.ground.computer.appraisal import blast_worth, firepower
from game.fulton.ground.computer.temper import Reason, Temper
from rules.core.messages import Refusal, total
from rules.fulton.ground import options
from rules.fulton.ground.battle import Battle, Phase
from rules.fulton.ground.blasts import Warhead
from rules.fulton.ground.choices import CallFire, Done, Job, Work
from rules.fulton.ground.indirect_fire import plan_mission
from rules.fulton.ground.jobs import DRUGS, assess
from rules.fulton.ground.targeting import defence_gun
from rules.fulton.ground.units import STOPPED, Pace, Unit
from rules.fulton.ground.working import COURSES
from rules.fulton.tasks import chance_of

Idea = tuple[float, Advice]
_IN_THE_WAY = Job.PICK_LOCK, Job.BLOW_OPEN, Job.BREACH
_FREE = Reason.RELOAD, Reason.DRUG, Reason.GUARD, Reason.BACK_TO_THE_FIGHT
"""The reasons for jobs that can be done after attacking, or that attacking is always better than."""


def work(battle: Battle, side: int, temper: Temper) -> Advice:
    for unit in battle.squad(side):
        if ideas := [idea for idea in _ideas(battle, unit, temper) if idea[0] > 0]:
            return max(ideas, key=lambda idea: idea[0])[1]
    return Advice(Done(), Reason.NOTHING_TO_GAIN)


def forgone(battle: Battle, unit: Unit, temper: Temper) -> float:
    """What it would give up in this turn's command phase by attacking, or by leaving its place."""
    if not battle.turn:
        return 0.0
    return max([0.0, *(worth for worth, advice in _ideas(battle, unit, temper) if advice.reason not in _FREE)])


def _ideas(battle: Battle, unit: Unit, temper: Temper) -> Iterator[Idea]:
    for job in options.jobs(battle, unit):
        task = assess(battle, unit.side, job)
        if idea := _weigh(battle, unit, job, chance_of(task.needs, total(task.modifiers)), temper):
            yield idea
    for battery in options.batteries(battle, unit) if not unit.worked else ():
        yield from _calls(battle, unit, battery)


def _weigh(battle: Battle, unit: Unit, job: Work, chance: float, temper: Temper) -> Idea | None:
    if job.job is Job.RELOAD:
        left, gun = unit.loaded[job.item], unit.card.guns[job.item]
        # What is left in a magazine is lost with it.
        return (0.6 if not left else 0.3 * (left < gun.burst)), Advice(job, Reason.RELOAD)
    if job.job is Job.HACK:
        wanted = job.target in battle.sides[unit.side].objectives
        locks = battle.holder != unit.side and any(p.fact("lock-type") == "electronic" for p in battle.table.terrain)
        return chance * (10 if wanted else 0.4 * locks), Advice(job, Reason.HACK, job.target, chance)
    if job.job in _IN_THE_WAY:
        way = routes.way_of(battle, unit)
        barred = way and way.barrier and way.barrier.name == job.target and not routes.unlocked(way.barrier)
        thrift = 1.0 if job.job is Job.PICK_LOCK else 0.9
        return (chance * thrift, Advice(job, Reason.OPEN_THE_WAY, job.target, chance)) if barred else None
    if job.job is Job.FIRST_AID:
        return chance * (0.3 if unit.patient == job.target else 0.15), Advice(job, Reason.MEND, job.target, chance)
    if job.job is Job.REPAIR:
        stopped = battle[job.target].faults[job.item].harm in STOPPED
        return chance * (1.0 if stopped else 0.4), Advice(job, Reason.MEND, job.target, chance)
    if not temper.cunning:
        return None
    if job.job in DRUGS:
        onset, lasts = COURSES[DRUGS[job.job]]
        return 0.2 * (onset < battle.turns - battle.turn < onset + lasts), Advice(job, Reason.DRUG)
    guarding = _should_guard(battle, unit)
    if job.job is Job.STAND_DOWN:
        return 0.2 * (not guarding), Advice(job, Reason.BACK_TO_THE_FIGHT)
    return guarding * (0.2 if job.target == unit.id else 0.1), Advice(job, Reason.GUARD, job.target)


def _should_guard(battle: Battle, unit: Unit) -> bool:
    """If the enemy has something to shoot down, and the weapon has no better use."""
    foes, gun = battle.enemies(unit.side), defence_gun(unit)
    if not any(g.interceptable and foe.loaded[n] + foe.spare[n] for foe in foes for n, g in enumerate(foe.card.guns)):
        return False
    free = battle.copy()
    free.phase = Phase.DIRECT_FIRE
    loaded = tuple(rounds * (n == gun) for n, rounds in enumerate(unit.loaded))
    free.change(unit.id, guard=None, attacks=(), loaded=loaded)
    return firepower(free, free[unit.id], foes) < 0.3


def _calls(battle: Battle, unit: Unit, battery: int) -> Iterator[Idea]:
    """An unguided round is worth less against whoever has been on the move, as he will be gone when it lands."""
    warhead = Warhead.of_shell(battle.sides[unit.side].guns[battery].battery.shell)
    for foe in battle.enemies(unit.side):
        call = CallFire(unit.id, battery, foe.at)
        with suppress(Refusal):
            mission = plan_mission(battle, unit.side, call)
            if mission.due <= battle.turns and not foe.flying:
                chance = chance_of(mission.needs, total(mission.modifiers))
                worth = blast_worth(battle, unit.side, foe.at, mission.bearing, warhead, chance, grenade=False)
                stays = mission.quarry or foe.pace is Pace.STAND
                yield worth * (1.0 if stays else 0.5), Advice(call, Reason.BOMBARD, foe.id, chance)
