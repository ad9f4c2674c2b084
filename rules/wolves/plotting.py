"""Turning "go there" into legs: the route, and where to spend Turns on it. An aid to people and the computer alike.

It decides nothing: `judge_move` has the last word on every plan.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, partial
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from geometry.arcs import Arc, arcs_towards
from geometry.paths import Roadmap, path_length
from geometry.plane import EPSILON, Floats, Point, Points, advance, bearing_to, between, swing, within
from geometry.scene import Scene
from geometry.table import Kind
from rules.wolves.battle import Battle, Frame
from rules.wolves.missions import exits
from rules.wolves.movement import ARC_PAIRS, TURN, Course, Leg, Move, Pace, judge_move
from rules.wolves.zones import Stretch

Way = tuple[Point, ...]

_KEPT = 4
"""How many ways of having steered are kept for each number of Turns spent."""
_OVER_THE_EDGE = 0.002
_INSIDE_THE_ARC = 0.001


class Plan(NamedTuple):
    move: Move
    course: Course

    @property
    def legal(self) -> bool:
        return self.course.refusal is None


class Steering(NamedTuple):
    """One way of having followed a route so far."""

    cost: float
    turns: int
    facing: float
    arcs: frozenset[Arc]
    legs: tuple[Leg, ...]

    def may_use(self, arc: Arc) -> bool:
        return arc in _open_after(self.arcs)


@cache
def _open_after(used: frozenset[Arc]) -> tuple[Arc, ...]:
    return tuple(arc for pair in ARC_PAIRS if used.issubset(pair) for arc in pair)


class Plotter:
    """Plans moves for one Frame in one position. Keep it while the position lasts: it remembers its searches."""

    def __init__(self, battle: Battle, frame: Frame, pace: Pace | None = None, burn: bool = False) -> None:
        self.battle, self.frame, self.burn = battle, frame, burn
        self.pace = pace or Pace.of(frame)
        self.scene = battle.going(frame)
        self.start = frame.body.at
        self.exits = exits(battle, frame)
        self.aloft = burn or self.scene.ground.roof_under(self.start, frame.body.radius) is not None
        self.on_roof = self.aloft and not burn
        self._steerings = {Way(): [Steering(0.0, 0, frame.body.facing, frozenset(), ())]}
        self._broken = {Way(): False}

    @cached_property
    def longest(self) -> float:
        """No bent move is longer. Crossing the brink of each roof on the way down is free."""
        ground, body, longest = self.scene.ground, self.frame.body, float(self.pace.inches())
        if self.on_roof:
            gaps = ground.gaps_at(self.start) - body.radius
            for top in np.unique(ground.tops[ground.solid & (ground.tops <= body.elevation + EPSILON)])[::-1]:
                if gaps[ground.solid & (ground.tops == top)].min() < longest + self.pace.straight_bonus:
                    longest += 2 * body.radius
        return longest

    @cached_property
    def roadmap(self) -> Roadmap:
        return Roadmap(self.scene, self.frame.body)

    @cached_property
    def _high_roadmap(self) -> Roadmap:
        """Round only what stands above the Frame's roof, or above the top of its burn."""
        return Roadmap(self.scene, self.frame.body, self.frame.body.elevation + self.pace.speed * self.burn)

    @cached_property
    def _smooth_roadmap(self) -> Roadmap:
        """Round broken ground as well."""
        table = self.battle.table
        terrain = tuple(replace(p, kind=Kind.IMPASSABLE) if p.kind is Kind.BROKEN else p for p in table.terrain)
        return Roadmap(Scene(replace(table, terrain=terrain), self.scene.bodies), self.frame.body)

    @cached_property
    def bends(self) -> list[Way]:
        """The ways to every waypoint within one move, nearest first."""
        ground, radius = self.scene.ground, self.frame.body.radius
        found = (self._high_roadmap if self.aloft else self.roadmap).ways_from(self.start, self.longest)
        nearest_rubble = ground.gaps_at(self.start)[ground.broken].min(initial=math.inf) - radius
        if not (self.aloft or self.pace.ignores_broken) and -EPSILON <= nearest_rubble < self.longest:
            found = sorted(found + self._smooth_roadmap.ways_from(self.start, self.longest))
        return list(dict.fromkeys(tuple(way) for _, way in found))

    @cached_property
    def _bend_ends(self) -> tuple[Points, Floats]:
        """Where each of `bends` ends, and its length."""
        ends = np.array([complex(*way[-1]) for way in self.bends], dtype=complex)
        return ends, np.array([path_length(self.start, way) for way in self.bends])

    @property
    def furthest_swings(self) -> list[float]:
        """Degrees from straight ahead to the edge of the front arc when every Turn is spent, in rubble and out."""
        turns = dict.fromkeys((self.pace.turns(), self.pace.turns(broken=True)))
        return [TURN + self.pace.turn * count - _INSIDE_THE_ARC for count in turns]

    @property
    def dog_leg(self) -> float:
        """The bend, in radians, at which going on along the edge of the front arc gains no more than going sideways."""
        return math.acos(1 / self.pace.side)

    def plot(self, goal: Point, facing: float | None = None, via: Sequence[Point] = ()) -> Plan:
        """The cheapest move to a point that ends as near to `facing` as the Turns allow.

        With `via` it goes straight from one waypoint to the next. If no legal move gets there, the plan says why.
        A goal beyond one of the Frame's exits takes it off the table.
        """
        if via:
            return self.follow((*via, goal), facing)
        plan = self.follow(self.route(goal, 3 * self.pace.speed), facing)
        if plan.legal or math.dist(self.start, goal) > self.longest or not self._has_room(goal):
            return plan
        detours = self._detours(goal, plan.course.broken and not self.pace.ignores_broken)
        others = (self.follow(way, facing) for way in detours if self._affords(way, facing))
        return next((other for other in others if other.legal), plan)

    def _has_room(self, goal: Point) -> bool:
        return not self.scene.in_the_way(self.frame.body.moved(goal), roofs=self.aloft)

    def _affords(self, way: Way, facing: float | None) -> bool:
        """A quick test that spares judging most detours. Only `judge_move` knows what a Drop saves."""
        if self.on_roof:
            return True
        broken, length = self.crosses_broken(way), math.dist(*way[-2:])
        inches, turns = self.pace.inches(broken), self.pace.turns(broken)
        sofar = [s for s in self.steerings(way[:-1]) if s.turns <= turns and within(s.cost + length, inches)]
        return any(s.turns <= turns and within(s.cost, inches) for s in self._steer(sofar, way[-2], way[-1], facing))

    def _detours(self, goal: Point, broken: bool) -> list[Way]:
        """Longer ways that may be open where the shortest crosses broken ground or needs another Turn."""
        ends, lengths = self._bend_ends
        lengths = lengths + np.abs(ends - complex(*goal))
        near = np.flatnonzero(lengths <= self.longest + EPSILON)
        near = near[(self._high_roadmap if self.aloft else self.roadmap).clear(complex(*goal), ends[near])]
        ways = [*self._dog_legs(goal), *((*self.bends[n], goal) for n in near)]
        if broken and not self.aloft and (smooth := self._smooth_roadmap.path(self.start, goal, self.longest)):
            ways += [tuple(smooth)] * (len(smooth) > 1)
        return sorted(ways, key=partial(path_length, self.start))

    def _dog_legs(self, goal: Point) -> Iterator[Way]:
        """A point just outside the furthest swing of the front arc is cheapest along its edge and then sideways."""
        off = swing(self.frame.body.facing, bearing_to(self.start, goal))
        corner = self.dog_leg
        for edge in self.furthest_swings:
            if 0 < (beyond := math.radians(abs(off) - edge)) < corner:
                length = math.dist(self.start, goal) * math.sin(corner - beyond) / math.sin(corner)
                yield advance(self.start, self.frame.body.facing + math.copysign(edge, off), length), goal

    def approach(self, goal: Point, facing: float | None = None, way: Way | None = None) -> Plan | None:
        """The legal move that gets furthest along the route to a point, if any does."""
        way = way or self.route(goal)
        whole = path_length(self.start, way)
        if whole <= self.pace.inches() + self.pace.straight_bonus + 2 * self.frame.body.radius * self.aloft and (
            (plan := self.follow(way, facing)).legal
        ):
            return plan
        best, low, high = None, 0.0, min(whole, self.pace.inches() + self.pace.straight_bonus)
        length = high
        for _ in range(7):
            plan = self.follow(self._first(way, length), facing)
            if plan.legal:
                best, low = plan, length
            else:
                high = length
            course = plan.course
            over = course.cost - course.allowance
            if high - low < 0.1 or (plan.legal and over > -0.01):
                break
            # Where the price is what stops it, the last run can be cut by just the excess.
            cut = length - over / min(map(self.pace.cost, course.runs[-1][1])) if course.runs else low
            length = cut if over > 0 and low + 0.05 < cut else (low + high) / 2
        return best

    def route(self, goal: Point, limit: float = math.inf) -> Way:
        """The shortest way round everything that the Frame cannot pass over, or a straight line when there is none."""
        radius, table = self.frame.body.radius, self.battle.table
        roadmap = self._high_roadmap if self.aloft else self.roadmap
        if not (crossed := self.exit_under(goal, radius)):
            return tuple(roadmap.path(self.start, goal, limit) or (goal,))
        brink = advance(goal, crossed.edge.opposite.outward, radius - table.depth(goal, crossed.edge))
        way = roadmap.path(self.start, brink, limit) or [brink]
        return (*way[:-1], advance(brink, crossed.edge.outward, _OVER_THE_EDGE))

    def exit_under(self, at: Point, radius: float = 0.0) -> Stretch | None:
        """The exit that a base there would be over."""
        table = self.battle.table
        return next((s for s in self.exits if table.depth(at, s.edge) < radius - EPSILON and s.covers(at)), None)

    def exit_points(self) -> list[Point]:
        """The nearest point of each exit, nearest first."""
        inset = self.frame.body.radius + _INSIDE_THE_ARC
        points = (stretch.nearest(self.battle.table, self.start, inset) for stretch in self.exits)
        return sorted(points, key=partial(math.dist, self.start))

    def follow(self, way: Way, facing: float | None = None) -> Plan:
        """Go straight from point to point, spending the Turns as well as they can be spent."""
        broken = self.crosses_broken(way)
        inches, turns = self.pace.inches(broken), self.pace.turns(broken)
        last = self._last(way[:-1])
        steerings = list(self._steer(self.steerings(way[:-1]), last, way[-1], facing))

        def finished(steering: Steering) -> Steering:
            wanted = 0.0 if facing is None else swing(steering.facing, facing)
            spare = self.pace.turn * max(turns - steering.turns, 0)
            turn = min(max(wanted, -spare), spare)
            if abs(turn) < 0.5:
                return steering
            return steering._replace(facing=steering.facing + turn, legs=(*steering.legs, Leg(turn)))

        def merit(steering: Steering) -> tuple[float, ...]:
            straight = len(way) == 1 and not steering.arcs & {Arc.LEFT, Arc.RIGHT}
            over = max(steering.cost - inches - self.pace.straight_bonus * straight - EPSILON, 0)
            astray = 0 if facing is None else round(abs(swing(steering.facing, facing)))
            return steering.turns > turns, round(over, 4), astray, len(steering.legs), steering.cost

        best = min(map(finished, steerings), key=merit, default=None)
        move = Move(self.frame.id, best.legs if best else tuple(Leg(0, point) for point in way), self.burn)
        return Plan(move, judge_move(self.battle, self.frame, move, self.pace, self.scene))

    def steerings(self, way: Way) -> list[Steering]:
        """The few best states in which the Frame can come to the end of a way."""
        if way not in self._steerings:
            found = sorted(self._steer(self.steerings(way[:-1]), self._last(way[:-1]), way[-1]), key=lambda s: s.cost)
            kept: dict[int, dict[tuple[int, frozenset[Arc]], Steering]] = {}
            for steering in found:
                group = kept.setdefault(steering.turns, {})
                if len(group) < _KEPT:
                    group.setdefault((round(steering.facing % 360), steering.arcs), steering)
            self._steerings[way] = [steering for group in kept.values() for steering in group.values()]
        return self._steerings[way]

    def crosses_broken(self, way: Way) -> bool:
        if self.pace.ignores_broken or self.burn:
            return False
        if way not in self._broken:
            ground = self.scene.ground
            here = (ground.along(self._last(way[:-1]), way[-1], self.frame.body.radius) & ground.broken).any()
            self._broken[way] = bool(here) or self.crosses_broken(way[:-1])
        return self._broken[way]

    def _last(self, way: Way) -> Point:
        return way[-1] if way else self.start

    def _steer(
        self, sofar: list[Steering], start: Point, end: Point, facing: float | None = None
    ) -> Iterator[Steering]:
        length, bearing = math.dist(start, end), bearing_to(start, end)
        if length <= EPSILON:
            yield from sofar
            return
        # Turning until the line is just inside the front arc leaves the Frame best placed for a further bend.
        aims = [bearing, bearing + 44.9, bearing - 44.9, bearing + 180, *([] if facing is None else [facing])]
        pace, allowed = self.pace, self.pace.turns()
        for steering in sofar:
            turns, spare = [0.0], allowed - steering.turns
            if spare > 0 and (not steering.legs or arcs_towards(steering.facing, bearing)[0] is not Arc.FRONT):
                for aim in aims:
                    wanted = swing(steering.facing, aim)
                    most = min(pace.turns_for(wanted), spare)
                    turns += [math.copysign(min(abs(wanted), pace.turn * n), wanted) for n in range(1, most + 1)]
            for turn in dict.fromkeys(turns):
                for arc in arcs_towards(steering.facing + turn, bearing):
                    if steering.may_use(arc):
                        yield Steering(
                            steering.cost + length * pace.cost(arc),
                            steering.turns + pace.turns_for(turn),
                            steering.facing + turn,
                            steering.arcs | {arc},
                            (*steering.legs, Leg(turn, end)),
                        )

    def _first(self, way: Way, length: float) -> Way:
        """So many inches from the start of a way."""
        for n, point in enumerate(way):
            start = self._last(way[:n])
            if length < (run := math.dist(start, point)):
                return (*way[:n], between(start, point, length / run))
            length -= run
        return way
