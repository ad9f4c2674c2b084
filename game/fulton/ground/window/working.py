"""The command phase: a job is done by clicking the thing that it concerns, or from the list."""

import dataclasses
from functools import partial

import pygame
from msgspec.structs import replace

from art import theme
from art.overlays import Marker
from game.fulton.ground.window.desk import Commanding
from game.fulton.ground.window.forecast import SHELL_SCATTER, draw_blast, job_rows, mission_rows, shell_of
from game.fulton.ground.window.lenses import Focus
from game.fulton.ground.window.names import job_name
from game.fulton.ground.window.stage import draw_guarded
from game.fulton.hinting import sentences
from game.story import counted, percent
from game.window.desk import Desk
from game.window.tool import Choices
from game.window.ui import Action, Row
from geometry.plane import Point
from geometry.scene import scene_of
from geometry.sight import sight
from geometry.table import Piece
from rules.core.messages import total
from rules.fulton.ground import options
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.choices import CallFire, Job, Work
from rules.fulton.ground.indirect_fire import plan_mission
from rules.fulton.ground.jobs import assess
from rules.fulton.ground.phases import WhoWorks, can_act
from rules.fulton.ground.refusals import Why
from rules.fulton.ground.sight import spot
from rules.fulton.ground.units import Unit
from rules.fulton.tasks import chance_of

_GUARDING = -1
"""In place of a battery's number, while ground is being picked for point defence."""


def _likeliest(piece: Piece) -> Job | None:
    """The job that a click on a piece probably meant, so that its refusal can be given."""
    if piece.fact("security"):
        return Job.HACK
    return Job.PICK_LOCK if piece.fact("lock") else Job.BLOW_OPEN if piece.fact("door") == "jammed" else None


class Working(Commanding):
    def __init__(self, desk: Desk[Battle], decision: WhoWorks) -> None:
        super().__init__(desk)
        self.aiming: int | None = None
        """The battery for which a point is being picked."""
        self.deeds: list[Work | CallFire] = []
        """What a click and a right click would do."""
        able = [unit for unit in self.battle.squad(self.side) if can_act(self.battle, unit)]
        self._jobs = {unit.id: self._every_job(unit) for unit in self.battle.squad(self.side)}
        self.batteries: list[int] = []
        self.begin_with([unit.id for unit in able])

    def _every_job(self, unit: Unit) -> list[Work]:
        """With those that the rules allow but would not stop the game to ask about."""
        spare = [Work(unit.id, Job.RELOAD, item=n) for n in range(len(unit.card.guns))]
        spare += [Work(unit.id, Job.POINT_DEFENCE, other.id) for other in self.battle.squad(self.side) if other.vehicle]
        return list(
            dict.fromkeys([*options.jobs(self.battle, unit), *(work for work in spare if not self.check(work))])
        )

    def take_up(self, unit: Unit) -> None:
        self.batteries = options.batteries(self.battle, unit)
        self.aiming = next(iter(self.batteries), None)

    def _staked(self, work: Work) -> Work:
        staked = replace(work, tactics=self.tactics)
        return work if self.check(staked) else staked

    def consider(self) -> None:
        self.deeds, self.refusal = [], None
        unit, at, other, piece = self.unit, self.at, self.pointed, self.piece
        if not (unit and at) or self.table.margin(at) < 0:
            return
        if self.aiming is not None and not self.picking:
            self._aim(unit, self.aiming, other.at if other else at)
        elif other:
            self.deeds = [self._staked(work) for work in self._jobs[unit.id] if work.target == other.id != unit.id]
        elif piece:
            hands = sorted(self._jobs, key=lambda id: id != unit.id)
            offers = ([work for work in self._jobs[id] if work.target == piece.name] for id in hands)
            self.deeds = [self._staked(work) for work in next(filter(None, offers), [])]
            if (
                not self.deeds
                and (job := _likeliest(piece))
                and (refusal := self.check(Work(unit.id, job, piece.name)))
            ):
                self.refusal = dataclasses.replace(refusal, causes=(piece,))

    def _aim(self, unit: Unit, battery: int, at: Point) -> None:
        deed = Work(unit.id, Job.POINT_DEFENCE, at=at) if battery == _GUARDING else CallFire(unit.id, battery, at)
        self.refusal = self.check(deed)
        if not self.refusal:
            self.deeds = [deed]
        elif self.refusal.reason is Why.NO_SIGHT:
            eye = self.battle.body(self.battle.outside(unit))
            blockers = sight(scene_of(self.table, ()), eye, spot(self.battle, at)).blockers
            self.refusal = dataclasses.replace(self.refusal, causes=blockers, at=at)

    def click(self, at: Point) -> None:
        if self.deeds:
            self.attempt(self.deeds[0])
        elif self.picking and self.hovered:
            self.pick(self.hovered)
        else:
            self.desk.say(self.why(self.refusal))

    def alternative(self, at: Point) -> None:
        if self.picking and self.hovered:
            self.pick(self.hovered)
        elif len(self.deeds) > 1:
            self.attempt(self.deeds[1])

    def back(self) -> bool:
        had = self.aiming is not None
        self.change(aiming=None)
        return had

    def remarks(self) -> list[Row]:
        if not self.deeds:
            return super().remarks()
        first, *others = self.deeds
        if isinstance(first, CallFire):
            return mission_rows(self.battle, self.side, plan_mission(self.battle, self.side, first))
        rows = [*job_rows(self.battle, first, assess(self.battle, self.side, first)), Row("By", self.name(first.unit))]
        if self.picking:
            rows.append(Row("Right click to select instead.", colour=theme.FAINT))
        elif others and isinstance(others[0], Work):
            rows.append(Row(f"Right click: {job_name(self.battle, others[0])}.", colour=theme.FAINT))
        return rows

    def prompt(self) -> str:
        who = self.name(self.selected)
        if self.aiming is not None:
            return f"Command. Click the ground that {who} {'guards' if self.aiming == _GUARDING else 'calls fire on'}."
        if not self._jobs.get(self.selected or ""):
            return f"{who} has no job to do. Pick another, or end the phase."
        return f"Command. Give {who} a job: click the thing concerned, or choose from the list."

    def actions(self) -> list[Action]:
        return self.phase_actions()

    def _job(self, n: int, work: Work) -> Action:
        task = assess(self.battle, self.side, work)
        chance = percent(chance_of(task.needs, total(task.modifiers))) if task.purpose else ""
        tip = sentences(job_rows(self.battle, work, task))
        run, key = partial(self.attempt, work), pygame.K_1 + n if n < 9 else None
        return Action(f"job-{n}", job_name(self.battle, work), run, key, chance, tip)

    def _aimer(self, id: str, label: str, number: int, detail: str = "") -> Action:
        run = partial(self.change, aiming=None if number == self.aiming else number)
        return Action(id, label, run, detail=detail, selected=number == self.aiming)

    def tray(self) -> list[Choices]:
        if not (unit := self.unit):
            return super().tray()
        works, guns = self._jobs[unit.id], self.battle.sides[self.side].guns
        buttons = [self._job(n, self._staked(work)) for n, work in enumerate(works)]
        if any(work.job is Job.POINT_DEFENCE for work in works):
            buttons.append(self._aimer("guard-ground", "Point defence of ground", _GUARDING))
        buttons += [
            self._aimer(f"battery-{n}", guns[n].battery.name, n, counted(guns[n].rounds, "round"))
            for n in self.batteries
        ]
        rolled = any(assess(self.battle, self.side, work).purpose for work in works)
        return [Choices("Jobs", buttons, listed=True)] * bool(buttons) + self.staking() * rolled + super().tray()

    def focus(self) -> Focus:
        focus = super().focus()
        match self.deeds:
            case [CallFire(battery=battery, at=at)]:
                shell = shell_of(self.battle, self.side, battery)
                focus.target = (
                    self.round_blast(at, shell, SHELL_SCATTER) or self.round_blast(at, shell, None) or focus.target
                )
        return focus

    def draw_under(self, marker: Marker) -> None:
        match self.deeds:
            case [CallFire(battery=battery, at=at)]:
                draw_blast(marker, self.battle, self.side, at, shell_of(self.battle, self.side, battery), SHELL_SCATTER)
            case [Work(at=(x, y))]:
                draw_guarded(marker, self.battle, (x, y))

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        for name in dict.fromkeys(work.target for work in self._jobs.get(self.selected or "", ()) if work.target):
            if piece := self.battle.piece(name):
                marker.outline(piece, theme.ACCENT, 2.5 if piece == self.piece else 1)
