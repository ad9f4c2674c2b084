"""Finding a way to a point. This is no rule: what it proposes is judged like any other move."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely

from geometry.plane import Floats, Point, Points, as_point, between
from geometry.table import Table
from rules.striker.battle import Battle, Pace, Team, bases_overlap
from rules.striker.going import ALLOWANCES, Ground, going_of
from rules.striker.movement import Step, best_pace, judge, on_table, why_immobile
from rules.striker.terrain import BASE, apart, field_of

_MOST_CORNERS = 240
_BERTH = 3.0
_STRIDE = 2.5


class Routes:
    """The cheapest ways between the corners of whatever is in the way at one pace."""

    def __init__(self, table: Table, pace: Pace) -> None:
        self.table, self.pace, self.going = table, pace, going_of(table)
        grounds = {Ground.BUILDING, Ground.FOREST, *[Ground.WATER, Ground.CLIFF] * pace.on_foot}
        corners, berth = list[Point](), table.inches(_BERTH)
        for ground, shape in sorted(self.going.regions, key=lambda region: region[0] is Ground.FOREST):
            if ground in grounds:
                rim = shape.buffer(berth, join_style="mitre", mitre_limit=2).simplify(berth / 2)
                corners += [(x, y) for x, y in shapely.get_coordinates(rim).tolist() if on_table(table, (x, y))]
        self.corners: Points = np.array([complex(*at) for at in dict.fromkeys(corners)][:_MOST_CORNERS], dtype=complex)
        count = len(self.corners)
        self._costs = np.array([self._links(np.full(count, corner), self.corners) for corner in self.corners])
        self._next = np.tile(np.arange(count), (count, 1))
        for via in range(count):
            through = self._costs[:, via, None] + self._costs[via]
            self._next = np.where(through < self._costs - 1e-6, self._next[:, via, None], self._next)
            self._costs = np.minimum(self._costs, through)
        self._from = lru_cache(maxsize=1024)(self._to_corners)

    def _links(self, starts: Points, ends: Points, doors: Iterable[Point] = ()) -> Floats:
        """Only the buildings that hold `doors` may be crossed."""
        legs = self.going.legs(starts, ends, self.pace)
        homes = [field_of(self.table).place(at).building for at in doors]
        shut = np.array([building not in homes for building in self.going.buildings], dtype=bool)
        return np.where(legs.water | legs.cliff | (legs.buildings & shut).any(axis=1), np.inf, legs.cost)

    def _to_corners(self, at: Point) -> Floats:
        return self._links(np.full(len(self.corners), complex(*at)), self.corners, [at])

    def way(self, start: Point, goal: Point) -> tuple[float, list[Point]]:
        """The cost, and the points after the start. With no way there, an infinite cost and the straight line."""
        direct = float(self._links(np.array([complex(*start)]), np.array([complex(*goal)]), [start, goal])[0])
        if direct <= apart(self.table, start, goal) + 1e-3 or not len(self.corners):
            return direct, [goal]
        costs = self._from(start)[:, None] + self._costs + self._from(goal)
        first, last = divmod(int(costs.argmin()), len(self.corners))
        if costs[first, last] >= direct - 1e-3:
            return direct, [goal]
        way = [first]
        while way[-1] != last:
            way.append(int(self._next[way[-1], last]))
        return float(costs[first, last]), [*(as_point(self.corners[n]) for n in way), goal]


routes_of = lru_cache(maxsize=16)(Routes)


def way_to(table: Table, start: Point, goal: Point, pace: Pace) -> tuple[float, list[Point]]:
    """However many turns it takes."""
    x, y = (min(max(n, BASE / 2), side - BASE / 2) for n, side in zip(goal, table.size, strict=True))
    return (apart(table, start, (x, y)), [(x, y)]) if pace.aloft else routes_of(table, pace).way(start, (x, y))


def towards(battle: Battle, team: Team, goal: Point, pace: Pace | None = None) -> Step | None:
    """The legal move that gets furthest along the way to a point, if any. From upstairs, that is down a floor."""
    table, pace = battle.table, pace or best_pace(battle, team)
    place = field_of(table).place
    if team.floor and pace.on_foot and place(goal).building != place(team.at).building:
        return Step(team.id, (), pace, team.floor - 1)
    way = way_to(table, team.at, goal, pace)[1]
    stops = _stops(table, [team.at, *way], pace)
    if not stops:
        return None
    points = np.array([complex(*team.at), *(complex(*at) for _, at in stops)])
    legs = going_of(table).legs(points[:-1], points[1:], pace)
    within = (legs.cost.cumsum() <= ALLOWANCES[pace] + 1e-5) & ((legs.water | legs.cliff).cumsum() == 0)
    others = [other.at for other in battle.teams.values() if other.id != team.id]
    barred = None
    for leg, at in reversed(stops[: int(within.sum())]):
        if (barred and place(at).building == barred) or any(bases_overlap(at, there) for there in others):
            continue
        step = Step(team.id, (*way[:leg], at), pace)
        if not (refusal := judge(battle, step).refusal):
            return step
        barred = refusal.causes[0] if refusal.causes else None
    return None


def _stops(table: Table, path: list[Point], pace: Pace) -> list[tuple[int, Point]]:
    """Points close together along as much of a path as one move could cover, each with the number of its leg."""
    stops, left = list[tuple[int, Point]](), ALLOWANCES[pace]
    for leg, (start, end) in enumerate(pairwise(path)):
        if (length := apart(table, start, end)) and left > 0:
            share = min(left / length, 1.0)
            count = math.ceil(share * length / (_STRIDE if pace.on_foot else 2 * _STRIDE))
            stops += [(leg, between(start, end, share * n / count)) for n in range(1, count + 1)]
        left -= length
    return stops


def together(battle: Battle, teams: Sequence[Team], goal: Point, pace: Pace | None = None) -> tuple[Step, ...]:
    """Steps for one `Move` that take a group's middle towards a point, each team keeping its place as best it can."""
    if not teams:
        return ()
    shift = complex(*goal) - sum(complex(*team.at) for team in teams) / len(teams)
    trial, steps = battle.copy(), []
    for team in sorted(teams, key=lambda team: -(complex(*team.at) * shift.conjugate()).real):
        if not why_immobile(team) and (step := towards(trial, team, as_point(complex(*team.at) + shift), pace)):
            trial.change(team.id, at=step.waypoints[-1] if step.waypoints else team.at)
            steps.append(step)
    return tuple(steps)
