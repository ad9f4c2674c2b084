"""What a model would risk at the end of a move, whom it would see from there, and what leaving would gain."""

from functools import cached_property

from msgspec.structs import replace

from art import theme
from game.story import listed
from game.window.ui import Row
from game.wolves import words
from game.wolves.window.arsenal import best_against
from game.wolves.window.briefing import outlook
from geometry.body import Body
from geometry.sight import sees
from geometry.steps import Steps
from rules.wolves.ancient_drone import turned_on, waking_shot
from rules.wolves.battle import RELIC, Battle, Contact, Frame, Nature, worth
from rules.wolves.evading import evade_test
from rules.wolves.mines import tripped
from rules.wolves.missions import mission_of
from rules.wolves.movement import Course
from rules.wolves.snap_fire import snap_shots
from rules.wolves.targeting import Solution


def gains(battle: Battle, frame: Frame) -> list[str]:
    """By leaving through one of its exits."""
    cargo = f"takes home {worth(frame.tokens)} salvage{' with the Relic' * (RELIC in frame.tokens)}"
    prize = mission_of(battle).prize(battle, frame)
    return [
        *[cargo] * bool(frame.tokens),
        *[f"secures {prize} salvage"] * bool(prize),
        *["the Fugitive escapes"] * frame.fugitive,
    ]


class Hazards:
    def __init__(self, battle: Battle, frame: Frame) -> None:
        self.battle, self.frame, self.scene = battle, frame, battle.scene()
        self.enemies = battle.enemies(frame.side)

    def _locks_on(self, body: Body) -> list[bool]:
        return list(map(bool, sees(self.scene, [(enemy.body, body) for enemy in self.enemies], ahead=True)))

    @cached_property
    def _locks_at_start(self) -> list[bool]:
        return self._locks_on(self.frame.body)

    def _row(self, text: str, shot: Solution) -> Row:
        evade = evade_test(self.frame, shot, self.battle) if self.frame.active else None
        return Row(text, outlook(shot, self.frame, evade), theme.BAD)

    def rows(self, course: Course, evading: bool) -> Steps[list[Row]]:
        rows = []
        if not evading:
            rows = self._mines(course) + (yield from self._snap_fire(course))
        return rows + self._targets(course)

    def _mines(self, course: Course) -> list[Row]:
        return [self._row("Enemy mines on the way", shot) for shot in tripped(self.battle, self.frame, course.poses)]

    def _snap_fire(self, course: Course) -> Steps[list[Row]]:
        there, locks, rows = replace(self.frame, body=course.end), self._locks_on(course.end), []
        yield
        for enemy, lock, had_lock in zip(self.enemies, locks, self._locks_at_start, strict=True):
            if threat := self._threat(enemy, there, lock, had_lock):
                rows += threat
                yield
        return rows or [Row("No Snap Fire here.", colour=theme.GOOD)]

    def _threat(self, enemy: Contact, there: Frame, lock: bool, had_lock: bool) -> list[Row]:
        name = words.model_name(self.battle, enemy.id)
        if not isinstance(enemy, Frame):
            return [Row(f"{name} may Snap Fire", "?", theme.BAD)] * lock
        if enemy.nature is Nature.ANCIENT:
            return self._waking(enemy, there)
        if not (lock or had_lock or enemy.all_round):
            return []
        shot = best_against(there, snap_shots(self.scene, enemy, self.frame.body, there, lock))
        return [self._row(f"{name} can Snap Fire", shot)] if shot else []

    def _waking(self, drone: Frame, there: Frame) -> list[Row]:
        if not (turned := turned_on(drone, there)):
            return []
        if shot := waking_shot(self.scene, turned, there):
            return [self._row("The Ancient Drone fires", shot)]
        return [Row("The Ancient Drone turns this way, but has no shot.", colour=theme.ACCENT)]

    def _targets(self, course: Course) -> list[Row]:
        if self.frame.nature is Nature.MINES or not self.frame.active:
            return []
        seen = sees(self.scene, [(course.end, enemy.body) for enemy in self.enemies], ahead=not self.frame.all_round)
        names = [words.model_name(self.battle, e.id) for e, clear in zip(self.enemies, seen, strict=True) if clear]
        return [Row(f"{'Sees' if self.frame.all_round else 'Lock on'} {listed(names)}.", colour=theme.LOCK)] * bool(
            names
        )
