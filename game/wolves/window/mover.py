"""The ghost: a move as it is being chosen, with its cost and its risks."""

import math
from functools import cache, cached_property, partial

import shapely
from shapely.geometry.base import BaseGeometry

from art import theme
from art.overlays import Marker
from game.lengths import ruler_for
from game.story import listed
from game.window.chores import Chore
from game.window.ui import Row
from game.wolves import words
from game.wolves.operating import last_frame_warning
from game.wolves.window.hazards import Hazards, gains
from game.wolves.window.placing import snapped
from game.wolves.window.stage import draw_model, livery_of
from geometry.plane import Point, advance, bearing_to, between, swing
from geometry.room import free_ground
from rules.wolves.ancient_drone import WAKING_RANGE
from rules.wolves.battle import Battle, Frame, Nature
from rules.wolves.missions import exits
from rules.wolves.movement import TURN, Pace, drop_damage
from rules.wolves.plotting import Plan, Plotter
from rules.wolves.reach import reach
from rules.wolves.refusals import Why

_ON_THE_SPOT = 0.4


def draw_exits(marker: Marker, battle: Battle, model: Frame) -> None:
    """The nearest says what there is to gain."""
    table, at = battle.table, model.body.at
    gained = "; ".join(gains(battle, model))
    for n, stretch in enumerate(sorted(exits(battle, model), key=lambda s: math.dist(at, s.nearest(table, at)))):
        ends = stretch.ends(table)
        marker.line(ends, livery_of(battle, model.side).colour, 4)
        inside = advance(between(*ends, 0.5), stretch.edge.opposite.outward, 1.6)
        if gained and not n:
            marker.label(inside, f"Click past this edge to leave: {gained}", size=11)
        elif model.all_round and not n:
            marker.label(inside, "On foot, any edge is an exit", size=11)


class Mover:
    """One Frame's move as it is being chosen: the waypoints, the facing, and the plan for the pointer's spot."""

    def __init__(self, battle: Battle, frame: Frame, pace: Pace, burn: bool = False) -> None:
        self.battle, self.frame, self.pace, self.burn = battle, frame, pace, burn
        self.plotter = Plotter(battle, frame, pace, burn)
        self.reach = cache(partial(reach, self.plotter))
        self.via: list[Point] = []
        self.facing: float | None = None
        self.goal: Point | None = None
        self.plan: Plan | None = None
        self.part_way: Plan | None = None
        """As much of a plan that is too long as can be done."""
        self.parked: Plan | None = None
        """To the last waypoint, while the pointer is on some model or off the table."""
        self._asked: object = None
        self._hazards = Hazards(battle, frame)
        self._risks: Chore[list[Row]] = Chore()

    @cached_property
    def _free(self) -> BaseGeometry:
        body = self.frame.body
        return free_ground(
            self.plotter.scene, body, shapely.Point(body.at).buffer(self.pace.speed + 2 * body.radius + 4)
        )

    @property
    def shown(self) -> Plan | None:
        return self.part_way or self.plan

    def point_at(self, at: Point | None) -> None:
        self.goal = self._meant(at) if at else None
        self.replan()

    def _meant(self, at: Point) -> Point:
        """Only a pointer that is itself beyond an exit means leaving; elsewhere the base is nudged clear."""
        body, plotter = self.frame.body, self.plotter
        if self.pace.evading and math.dist(at, body.at) < _ON_THE_SPOT:
            return body.at
        if plotter.aloft or plotter.exit_under(at):
            return at
        return snapped(self._free, at, body.radius * 1.05)

    def replan(self) -> None:
        if (asked := (self.goal, self.facing, tuple(self.via))) == self._asked:
            return
        self._asked, self.plan, self.part_way, self.parked = asked, None, None, None
        if self.goal is None:
            if self.via:
                self.parked = self.plotter.plot(self.via[-1], self._facing(self.via[-1]), self.via[:-1])
            return
        self.plan = self.plotter.plot(self.goal, self._facing(self.goal), self.via)
        refusal = self.plan.course.refusal
        if refusal and refusal.reason is Why.TOO_FAR and not (self.via or self.pace.evading):
            way = tuple(leg.to for leg in self.plan.move.legs if leg.to)
            self.part_way = self.plotter.approach(self.goal, self._facing(self.goal), way)

    @property
    def rows(self) -> list[Row]:
        """The cost, and then the risks, which are slow to find and so may trail by a frame or two."""
        plan = self.shown
        if plan and plan.legal and not plan.course.leaves:
            risks = self._risks.latest(plan.move, partial(self._hazards.rows, plan.course, self.pace.evading))
            return self._costs(plan) + (risks or [])
        self._risks.drop()
        return self._costs(plan) + self._leaving() if plan and plan.legal else self._slowed()

    def _slowed(self) -> list[Row]:
        """Also told of a refused move, whose allowance would otherwise seem an inch short."""
        if not (self.shown and self.shown.course.broken) or self.pace.ignores_broken:
            return []
        return [Row("Broken ground", f"Speed -{ruler_for(self.battle.table).exact(1)}", theme.ACCENT)]

    def _facing(self, goal: Point) -> float | None:
        """Unless told otherwise, it ends up facing the nearest enemy Frame as far as its Turns allow."""
        if self.pace.all_round:
            return None
        enemies = [e.body.at for e in self._hazards.enemies if not (isinstance(e, Frame) and e.all_round)]
        if self.facing is not None or not enemies:
            return self.facing
        return bearing_to(goal, min(enemies, key=partial(math.dist, goal)))

    @property
    def _stress(self) -> int:
        """The Reactor Stress that the move takes. An Inert Frame's is paid by the one that drives it."""
        pays = self.frame.nature is Nature.FRAME and self.frame.active and not self.pace.evading
        return pays + self.burn

    def _costs(self, plan: Plan) -> list[Row]:
        course, frame, pace = plan.course, self.frame, self.pace
        ruler = ruler_for(self.battle.table)
        rows = [Row("Movement", ruler.spent(course.cost, course.allowance), bold=True)]
        if not pace.all_round:
            wide = f" of {pace.turn:g}°" * (pace.turn != TURN)
            rows.append(Row(f"Turns{wide}", f"{course.turns} of {course.turn_allowance}"))
        rows += self._slowed()
        if self.facing is not None and abs(swing(course.end.facing, self.facing)) > 1:
            rows.append(Row("It has too few Turns to face that way.", colour=theme.ACCENT))
        if self._stress and frame.spare_reactor < self._stress:
            rows.append(Row("Overloading its Reactor", "1 Damage", theme.BAD))
        if self.burn:
            rows.append(Row("Jet burn", "+1 Stress, -1 War-Clock", theme.ACCENT))
        for height in course.drops:
            boxes, injuries = drop_damage(frame, height)
            harm = listed([f"{boxes} Damage"] * bool(boxes) + ["an Injury"] * injuries) or "no harm"
            rows.append(Row(f"A Drop of {words.drop(ruler, frame, height)}", harm, theme.BAD if boxes else theme.TEXT))
        return rows

    def _leaving(self) -> list[Row]:
        frame = self.frame
        stress = frame.reactor_stress + min(self._stress, frame.spare_reactor)
        empty = "with no salvage" if frame.active else "with any salvage that it drags"
        gained = "; ".join(gains(self.battle, frame))
        text = f"Leaves for good: {gained}." if gained else f"Leaves for good{f' {empty}' * (not frame.all_round)}."
        rows = [Row(text, colour=theme.ACCENT, bold=True), *[Row("The War-Clock falls", str(stress))] * bool(stress)]
        last = last_frame_warning(self.battle, frame)
        return rows + [Row(last, colour=theme.BAD)] * bool(last)

    def draw(self, marker: Marker) -> None:
        if (drone := self.battle.ancient) and self.frame.nature is Nature.FRAME and not self.pace.evading:
            marker.ring(drone.body.at, drone.body.radius + WAKING_RANGE, theme.BAD, 1, dashed=True)
        if self.part_way and self.plan:
            marker.line([pose.at for pose in self.plan.course.poses], theme.BAD, 1.5, dashed=True)
        if plan := self.shown or self.parked:
            end, colour = plan.course.end, theme.GOOD if plan.legal else theme.BAD
            marker.line([pose.at for pose in plan.course.poses], colour, 2.5)
            draw_model(marker, self.battle, self.frame, end, 200 if plan.legal else 100)
            marker.halo(end, colour)
            if not self.pace.all_round:
                tail, head = (advance(end.at, end.facing, end.radius + out) for out in (0.2, 1.4))
                marker.arrow(tail, head, colour)
        for point in self.via:
            marker.dot(point, theme.GOOD)
