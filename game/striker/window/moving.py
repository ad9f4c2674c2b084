"""The tool for moving."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import pygame
from msgspec.structs import replace

from art import theme
from art.overlays import Marker
from game.story import counted
from game.striker import words
from game.striker.window import marching
from game.striker.window.arranging import Arranging, bounding
from game.striker.window.desk import Echelon, Focus
from game.striker.window.marching import March, offsets, pace_for, shifted
from game.window.chores import Chore
from game.window.desk import Desk
from game.window.tool import Choices
from game.window.ui import Action, Row
from geometry.plane import Point
from geometry.steps import Steps
from rules.core.messages import Choice, Refusal
from rules.striker.battle import Battle, Pace, Team
from rules.striker.choices import Done
from rules.striker.crews import Emplace, Relieve, short_handed
from rules.striker.going import ALLOWANCES
from rules.striker.movement import HIGHEST_POP_UP, Step, paces, path_of, why_immobile
from rules.striker.movement_phase import Move, WhoMoves

_RISES = (*range(1, 31), *range(35, 101, 5), *range(125, int(HIGHEST_POP_UP) + 1, 25))


class Moving(Arranging):
    def __init__(self, desk: Desk[Battle], decision: WhoMoves) -> None:
        super().__init__(desk)
        self.waypoints: list[Point] = []
        self.rise = 0
        """Of the pop-up that is being weighed, if any."""
        self.march: March | None = None
        self._chore: Chore[March] = Chore(turn=6)
        self._left = sum(not why_immobile(team) for team in self.battle.counters(decision.side))

    @property
    def movers(self) -> list[Team]:
        return [team for team in self.group if not why_immobile(team)]

    def select(self, ids: Iterable[str]) -> None:
        super().select(ids)
        self.waypoints, self.rise = [], 0
        self._chore.drop()

    def next(self) -> None:
        self.step_through(lambda team: not why_immobile(team), Echelon.SQUAD)

    def prompt(self) -> str:
        if self.rise:
            return "Set the height of the pop-up: the table shows what would be in sight from the top."
        if self.movers:
            return "Click where they should go. A right click adds a waypoint."
        if hidden := sum(team.hiding for team in self.battle.troops(self.battle.phasing)):
            return (
                f"{counted(hidden, 'team')} in hiding cannot spot or fire. Select teams to move them or bring them out."
            )
        return f"{counted(self._left, 'counter')} may move. Click a team, again for its squad, or drag a box."

    def actions(self) -> list[Action]:
        if not self.rise:
            done = self.offer("done", "End movement", Done(), pygame.K_x, primary=not self._left)
            return [Action("next", "Next squad", self.next, pygame.K_TAB), done]
        steps = [Step(team.id, (), Pace.NOE, rise=float(self.rise)) for team in self.movers]
        return [
            Action("lower", "Lower", partial(self._lift, -1), pygame.K_q),
            Action("higher", "Higher", partial(self._lift, 1), pygame.K_e),
            self.offer("pop", f"Pop up {self.rise} m", self._move(steps), pygame.K_RETURN, primary=True),
        ]

    def _lift(self, by: int) -> None:
        self.rise = _RISES[min(max(_RISES.index(self.rise) + by, 0), len(_RISES) - 1)] if self.rise else 12

    def _move(self, steps: Sequence[Step]) -> Choice:
        """By those who can or, if nobody can, by all, so that the refusal says why."""
        return Move(tuple([step for step in steps if not self.check(Move((step,)))] or steps))

    def _set_pace(self, pace: Pace) -> None:
        self.memory.pace = pace

    def setting(self) -> object:
        return tuple(self.memory.group), self.memory.pace, tuple(self.waypoints)

    def orders(self) -> list[Choices]:
        movers, battle = self.movers, self.battle
        used = {team.id: pace_for(battle, team, self.memory.pace) for team in movers}
        modes = [
            Action(
                f"pace-{pace}",
                words.PACES[pace],
                partial(self._set_pace, pace),
                tip=f"Up to {words.metres(ALLOWANCES[pace])}",
                selected=pace in used.values(),
            )
            for pace in Pace
            if any(pace in paces(battle, team) for team in movers)
        ]
        flight = []
        if any(not action.id.endswith(("walk", "run")) for action in modes):
            stay = self._move([Step(id, (), pace) for id, pace in used.items()])
            flight = [
                Action("pop-up", "Pop-up", partial(self._lift, 0), pygame.K_p),
                self.offer("stay", "Change here", stay, tip="Take off, land or change mode without going anywhere."),
            ]
        floors = []
        if inside := self.indoors(movers):
            places, tip = offsets(movers), "With waypoints set, they also move along them."
            for id, label, by in ("up", "Up a floor", 1), ("down", "Down a floor", -1):
                steps = [Step(t.id, shifted(self.waypoints, places[t.id]), used[t.id], t.floor + by) for t in inside]
                floors.append(self.offer(id, label, self._move(steps), tip=tip))
        return [
            Choices("Pace", modes[:3] * (len(modes) > 1)),
            Choices("", modes[3:]),
            Choices("Grav belts", flight),
            Choices("Floors", floors),
            Choices("Cover", self.hiding()),
            Choices("Crew-served weapons", list(self._crews()), listed=True),
        ]

    def _crews(self) -> Iterator[Action]:
        for team in self.group:
            if team.card and team.kit.support and team.kit.support.set_up:
                label = f"{team.card.code}: {'pack' if team.emplaced else 'set up'}"
                detail = counted(team.kit.support.set_up, "phase")
                yield self.offer(f"emplace-{team.id}", label, Emplace(team.id), detail=detail)
        first = self.group[0]
        for crew in filter(short_handed, self.battle.troops(first.side)) if first.card else ():
            if crew.id != first.id:
                yield self.offer(f"relieve-{crew.id}", f"Relieve {self.name(crew.id)}", Relieve(first.id, crew.id))

    def _plan(self, at: Point) -> Steps[March]:
        return marching.plan(self.battle, self.movers, [*self.waypoints, at], self.memory.pace)

    def hover(self, at: Point | None) -> None:
        super().hover(at)
        if at and self.movers and not self.hovered and not self.rise:
            self.march = self._chore.latest((at, self.setting()), partial(self._plan, at))
            self.refusal = self.march.refusal if self.march else None
            return
        self.march = None
        self._chore.drop()
        if self.hovered and self.mine(self.hovered) and (why := why_immobile(self.battle.teams[self.hovered])):
            self.refusal = Refusal(why)

    def press(self, at: Point) -> None:
        if self.hovered or not self.movers or self.rise:
            if not self.hovered and self.group and not any(team.acted for team in self.group) and not self.rise:
                self.desk.say(self.why(self.check(Move((Step(self.group[0].id, (at,)),)))))
            super().press(at)
        elif (march := self._chore.finish((at, self.setting()), partial(self._plan, at))).refusal:
            self.desk.say(self.why(march.refusal))
        else:
            self.attempt(Move(march.steps))

    def alternative(self, at: Point) -> None:
        if self.mine(self.model_at(at)) or not self.movers:
            super().alternative(at)
        else:
            self.waypoints.append(at)

    def back(self) -> bool:
        if not (self.waypoints or self.rise):
            return super().back()
        self.waypoints, self.rise = self.waypoints[:-1], 0
        return True

    def remarks(self) -> list[Row]:
        if not self.march or self.boxing:
            return super().remarks()
        return marching.rows(self.march, len(self.group) - len(self.march.steps)) + super().remarks()

    def focus(self) -> Focus:
        focus, movers, march = super().focus(), self.movers, self.march
        if not movers:
            return focus
        first = movers[0]
        if self.rise:
            return focus._replace(team=replace(first, rise=self.rise, pace=Pace.NOE))
        reaching = first, pace_for(self.battle, first, self.memory.pace)
        focus = focus._replace(team=first, reaching=reaching)
        if not march or not march.steps or self.boxing:
            return focus
        ends = [march.after.teams[step.team].at for step in march.steps]
        near = bounding(ends)
        subject = (
            near
            if self.pointer and abs(complex(*near.at) - complex(*self.pointer)) < 3 * near.radius + 2
            else focus.subject
        )
        return focus._replace(subject=subject, battle=march.after, team=march.after.teams[first.id], links=march.links)

    def draw_under(self, marker: Marker) -> None:
        for team in self.battle.counters(self.battle.phasing):
            if len(team.path) > 1:
                marker.line(team.path, theme.MUTED, 1)

    def draw_over(self, marker: Marker) -> None:
        if (march := self.march) and not self.boxing:
            for step, judged in zip(march.steps, march.judged, strict=True):
                path = path_of(self.battle.teams[step.team], step)
                marker.line(path, theme.BAD if judged.refusal else theme.REACH, 1 + (len(march.steps) < 4))
            ghosts = [march.after.teams[step.team] for step in march.steps]
            self.draw_ghosts(marker, ((team, team.at) for team in ghosts))
            for cause in march.check.causes if march.check else ():
                marker.outline(cause, theme.RANGE, 2)
        for at in self.waypoints:
            marker.square(at, theme.ACCENT)
        super().draw_over(marker)
