"""Carrying out a job that has been assessed, and the course of a drug (4.3)."""

from geometry.table import Piece
from rules.core.procedure import Play
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.choices import Job, Work
from rules.fulton.ground.fixtures import alter, breached, opened, unlock, with_facts
from rules.fulton.ground.jobs import assess
from rules.fulton.ground.spotting import report, report_roll, reveal
from rules.fulton.ground.stats import Gear
from rules.fulton.ground.trials import Trial, spend_before
from rules.fulton.ground.units import Guard, Unit, Wound
from rules.fulton.ground.wounds import Suffering, wound_unarmoured
from rules.fulton.tasks import Roll

COURSES = {Gear.COMBAT_DRUG: (2, 30), Gear.SLOW_DRUG: (3, 40)}
"""The turns until each takes effect, and those for which it lasts."""
DISCOVERED = -3


def do_work(play: Play[Battle], side: int, work: Work) -> None:
    battle, id = play.state, work.unit
    task = assess(battle, side, work)
    friend = battle.units.get(work.target) if work.job in (Job.FIRST_AID, Job.REPAIR, Job.POINT_DEFENCE) else None
    if friend and (friend.spotted or battle[id].spotted):
        # What is done to a known unit, or by one, is seen.
        reveal(play, id)
        reveal(play, friend.id)
    report(play, id, e.Worked(id, work.job, work.target, task.spends))
    if task.purpose:
        spend_before(play, side, work.tactics)
        target = friend.id if friend else ""
        play.start(
            Working(
                work,
                side=side,
                purpose=task.purpose,
                unit=id,
                target=target,
                modifiers=task.modifiers,
                needs=task.needs,
            )
        )
    elif work.job is Job.RELOAD:
        report(play, id, e.Reloaded(id, work.item))
    elif work.job in (Job.POINT_DEFENCE, Job.STAND_DOWN):
        guard = Guard(work.target, None if work.target else work.at) if work.job is Job.POINT_DEFENCE else None
        report(play, id, e.GuardSet(id, guard))


class Working(Trial, tag="working"):
    work: Work

    def conclude(self, play: Play[Battle]) -> None:
        battle, work = play.state, self.work
        unit = battle[self.unit]
        if work.job is Job.FIRST_AID:
            report(play, work.target, e.Treated(work.target, self.roll.passed))
        elif work.job is Job.REPAIR:
            if self.roll.passed:
                report(play, work.target, e.Repaired(work.target, battle[work.target].faults[work.item]))
        elif piece := battle.piece(work.target):
            {Job.PICK_LOCK: self._pick, Job.HACK: self._hack}.get(work.job, self._blow)(play, unit, piece)

    def _pick(self, play: Play[Battle], unit: Unit, door: Piece) -> None:
        if self.roll.natural == 2:
            alter(play, door, e.Change.LOCK_JAMMED, unit.at, with_facts(door, {"lock-type": "jammed"}))
        elif self.roll.passed:
            unlock(play, door, unit.at)

    def _hack(self, play: Play[Battle], unit: Unit, console: Piece) -> None:
        """Whoever is into the network can release its electronic locks."""
        if self.roll.passed:
            play.emit(e.Hacked(self.side, console.name))
            for door in play.state.table.terrain:
                if door.fact("lock-type") == "electronic":
                    unlock(play, door, unit.at)
        elif self.roll.margin < DISCOVERED:
            reveal(play, unit.id)
            play.emit(e.Discovered(unit.id))

    def _blow(self, play: Play[Battle], unit: Unit, piece: Piece) -> None:
        if self.roll.passed and self.work.job is Job.BREACH:
            alter(play, piece, e.Change.BREACHED, unit.at, *breached(play.state, piece, unit.at))
        elif self.roll.passed:
            alter(
                play, piece, e.Change.BLOWN_OPEN, unit.at, with_facts(opened(piece), {"door": "", "closed-height": ""})
            )
        elif piece.fact("door"):
            alter(play, piece, e.Change.DOOR_JAMMED, unit.at, with_facts(piece, {"door": "jammed"}))
        if self.roll.natural == 2 and unit.person:
            wound_unarmoured(play, unit.id)


def run_drugs(play: Play[Battle], side: int) -> None:
    """At the start of a side's turn."""
    for unit in play.state.squad(side):
        for dose in unit.doses if unit.able else ():
            onset, lasts = COURSES[dose.drug]
            age = play.state.turn - dose.turn
            if age >= onset + lasts:
                _come_down(play, unit.id, dose.drug)
            elif age >= onset and not dose.working:
                report(play, unit.id, e.DrugTurned(unit.id, dose.drug, True))


def _come_down(play: Play[Battle], id: str, drug: Gear) -> None:
    reveal(play, id)
    play.emit(e.DrugTurned(id, drug, False))
    loss = report_roll(play, id, e.Purpose.COMEDOWN, Roll(play.dice.pool(1))).total
    wound = Wound.SERIOUS if loss >= play.state[id].endurance else Wound.MODERATE
    # A Moderate Wound already takes 2 Endurance, so only the difference is drained.
    play.start(Suffering(id, wound, wound, loss - 2))
