"""Repairs in battle (2.11): one attempt a turn for each ship."""

from rules.core.messages import Modifier, total
from rules.core.procedure import Play
from rules.fulton.skills import Skill
from rules.fulton.space import events as e
from rules.fulton.space.battle import Battle
from rules.fulton.space.choices import Job
from rules.fulton.space.designs import GUNS, Role
from rules.fulton.space.ships import Part, Ship
from rules.fulton.space.tactics import Contest, Stake
from rules.fulton.tasks import Difficulty, Roll, ability_modifier, labelled, task

REPAIR_NEEDS = Difficulty.AVERAGE


def skill_for(ship: Ship, job: Job) -> Skill:
    if job.part is Part.TURRET:
        return Skill.ELECTRONICS if any(one in GUNS for one in ship.design.turrets[job.turret]) else Skill.MECHANICAL
    return {Part.COMPUTER: Skill.ELECTRONICS, Part.HULL: Skill.MECHANICAL}.get(job.part, Skill.ENGINEERING)


def repair_modifiers(ship: Ship, job: Job) -> tuple[Modifier, ...] | None:
    """Those of the best hand for the job, who is an engineer or has the skill. None if there is nobody."""
    skills = [skill_for(ship, job)] + [Skill.GRAVITICS] * (job.part is Part.MANOEUVRE)  # By 1.4.1.
    able = [
        labelled(
            (skill.value, hand.skills.get(skill, 0)),
            ("intelligence", ability_modifier(hand.intelligence)),
            ("wounds", -wounds),
        )
        for skill in skills
        for hand, wounds in ship.hands()
        if hand.role is Role.ENGINEER or skill in hand.skills
    ]
    return max(able, key=total, default=None)


def jobs(ship: Ship) -> list[Job]:
    """What its crew could try to repair in this phase, the most urgent first."""

    def mendable(*parts: Part) -> list[Job]:
        return [Job(part) for part in parts if ship.hits(part) and not ship.destroyed(part)]

    found = mendable(Part.POWER_PLANT, Part.DRIVE, Part.COMPUTER, Part.MANOEUVRE)
    found += [Job(Part.TURRET, n) for n, mount in enumerate(ship.mounts) if mount.hits == 1]
    found += [Job(Part.HULL)] * bool(ship.hits(Part.HULL)) + mendable(Part.JUMP)
    return [] if ship.tried_repair else [job for job in found if repair_modifiers(ship, job) is not None]


class Repairing(Contest, tag="repairing"):
    stake = Stake.REPAIR

    job: Job

    def throw(self, play: Play[Battle]) -> Roll:
        return task(play.dice, REPAIR_NEEDS, repair_modifiers(play.state[self.ship], self.job) or ())

    def settle(self, play: Play[Battle], roll: Roll) -> None:
        play.emit(e.RepairTried(self.ship, self.job, roll))
