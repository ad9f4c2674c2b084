"""One team's move (rule 6): what it costs, and whether it is allowed."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from geometry.ground import ground_of
from geometry.plane import EPSILON, Point
from geometry.table import Piece, Table
from rules.core.messages import Refusal
from rules.striker.battle import Battle, Control, Pace, Team, bases_overlap
from rules.striker.choices import out_of_action
from rules.striker.events import Moved
from rules.striker.forces import Equipment
from rules.striker.going import ALLOWANCES, going_of
from rules.striker.refusals import Why
from rules.striker.terrain import BASE, STOREY, field_of

MOST_WAYPOINTS = 40
HIGHEST_POP_UP = 500.0
ADJACENT = 0.8 * BASE
"""From a base's centre to a building that it is beside."""
CLIMB_COST, CLIMBS = 10.0, 3
TURN_SHARE = 0.1


class Step(Struct, frozen=True, omit_defaults=True):
    """With no waypoints a team changes floor, changes its pace where it stands, or pops up by `rise`."""

    team: str
    waypoints: tuple[Point, ...] = ()
    pace: Pace = Pace.WALK
    floor: int | None = None
    rise: float = 0.0


class Judged(NamedTuple):
    length: float
    extras: tuple[tuple[str, float], ...]
    """What "forest", "ford", "contours" and "turns" add."""
    allowance: float
    floor: int
    refusal: Refusal | None

    @property
    def cost(self) -> float:
        return self.length + sum(metres for _, metres in self.extras)


def paces_of(kit: Equipment) -> tuple[Pace, ...]:
    return (Pace.WALK, *[Pace.RUN] * kit.armour.powered, *[Pace.NOE, Pace.FOLLOWING, Pace.HIGH] * kit.grav)


def paces(battle: Battle, team: Team) -> tuple[Pace, ...]:
    return paces_of(team.kit) if team.card else battle.sides[team.side].paces


def best_pace(battle: Battle, team: Team) -> Pace:
    """The fastest that keeps it near the ground."""
    return [pace for pace in paces(battle, team) if not pace.aloft][-1]


def why_idle(team: Team) -> Why | None:
    """Why it can neither move nor start work on its weapon."""
    if why := out_of_action(team):
        return why
    return Why.ALREADY_MOVED if team.acted else None if team.control is Control.LED else Why.NO_ORDERS


def why_immobile(team: Team) -> Why | None:
    return why_idle(team) or (Why.EMPLACED if team.emplaced else None)


def on_table(table: Table, at: Point) -> bool:
    return all(BASE / 2 - EPSILON <= n <= side - BASE / 2 + EPSILON for n, side in zip(at, table.size, strict=True))


def beside(table: Table, at: Point, building: Piece) -> bool:
    return bool(ground_of(table).gaps_at(at)[table.terrain.index(building)] <= ADJACENT)


def judge(battle: Battle, step: Step) -> Judged:
    """By the terrain and the team's paces alone. Whether it may move at all, and has room, is asked apart."""
    team, table, pace = battle.teams[step.team], battle.table, step.pace
    if len(step.waypoints) > MOST_WAYPOINTS or not all(on_table(table, at) for at in step.waypoints):
        return Judged(0.0, (), ALLOWANCES[pace], team.floor, Refusal(Why.OFF_TABLE))
    path = path_of(team, step)
    judged, barrier, met = _measure(table, path, pace)
    try:
        if pace not in paces(battle, team):
            raise Refusal(Why.NO_SUCH_PACE)
        if barrier:
            raise Refusal(barrier)
        judged = judged._replace(floor=_floor_after(table, team, step, met))
        if judged.cost > judged.allowance + 1e-4:
            raise Refusal(Why.TOO_FAR, judged.cost, judged.allowance)
        if step.rise and (
            not 0 < step.rise <= HIGHEST_POP_UP or pace is not Pace.NOE or len(path) > 1 or judged.floor != team.floor
        ):
            raise Refusal(Why.NO_POP_UP, limit=HIGHEST_POP_UP)
        if not (len(path) > 1 or step.rise) and (judged.floor, pace) == (team.floor, team.pace):
            raise Refusal(Why.GOES_NOWHERE)
    except Refusal as refusal:
        return judged._replace(refusal=refusal.with_traceback(None))
    return judged


@lru_cache(maxsize=1024)
def _measure(table: Table, path: tuple[Point, ...], pace: Pace) -> tuple[Judged, Why | None, tuple[Piece, ...]]:
    """A path's cost, what bars it, and the buildings that it meets. A move is judged many times before it is made."""
    points = np.array([complex(*at) for at in path])
    runs = np.diff(points)
    turns = int((np.abs(np.angle(runs[1:] * runs[:-1].conj())) > 1e-4).sum()) * pace.aloft
    allowance = ALLOWANCES[Pace.FOLLOWING if turns else pace]
    # The last metre is a leg of its own, since a team may always just get over a contour (6B2).
    last = runs[-1] * min(table.inches(1) / abs(runs[-1]), 1) if len(runs) else 0
    points = np.append(points[:-1], [points[-1] - last, points[-1]])
    legs = going_of(table).legs(points[:-1], points[1:], pace)
    extras = {
        "forest": float(legs.forest.sum()),
        "ford": float(legs.ford.sum()),
        "contours": CLIMB_COST * float(legs.climbs[:-1].sum() // CLIMBS),
        "turns": TURN_SHARE * allowance * turns,
    }
    return (
        Judged(float(legs.length.sum()), tuple(part for part in extras.items() if part[1]), allowance, 0, None),
        Why.WATER if legs.water.any() else Why.CLIFF if legs.cliff.any() else None,
        tuple(going_of(table).buildings[n] for n in np.flatnonzero(legs.buildings.any(axis=0))),
    )


def path_of(team: Team, step: Step) -> tuple[Point, ...]:
    path = [team.at]
    for at in step.waypoints:
        path += [at] * (abs(complex(*at) - complex(*path[-1])) > EPSILON)
    return tuple(path)


def _floor_after(table: Table, team: Team, step: Step, met: tuple[Piece, ...]) -> int:
    """Rule 6B4."""
    start, end = (field_of(table).place(at) for at in (team.at, path_of(team, step)[-1]))
    for building in met:
        if building != start.building and not (building == end.building and beside(table, team.at, building)):
            raise Refusal(Why.NOT_ADJACENT, causes=(building,))
    stays_in = start.building and start.building == end.building and not step.pace.aloft
    if team.floor and not stays_in and step.pace.on_foot:
        raise Refusal(Why.UPSTAIRS)
    floor = team.floor * bool(stays_in) if step.floor is None else step.floor
    if not (0 <= floor < end.floors and abs(floor - team.floor) <= 1 if stays_in else floor == 0):
        raise Refusal(Why.NO_SUCH_FLOOR)
    return floor


def verify_room(battle: Battle, ends: Mapping[str, Point]) -> None:
    """Teams pass through one another, but no two bases end up overlapping."""
    after = {id: team.at for id, team in battle.teams.items()} | dict(ends)
    for id, at in ends.items():
        for other, there in after.items():
            if other != id and bases_overlap(at, there):
                raise Refusal(Why.OCCUPIED, at=there)


def moved(battle: Battle, step: Step, routing: bool = False) -> Moved:
    """Stairs, and taking off or landing, count as moving. Popping up does not."""
    team, judged = battle.teams[step.team], judge(battle, step)
    metres = 0.0 if step.rise and not team.pace.aloft else round(judged.length, 5) or STOREY
    slips = team.located and team.hiding and metres > 0
    return Moved(team.id, path_of(team, step), step.pace, metres, judged.floor, step.rise, routing, slips)
