"""Movement options and encumbrance (3.5), and a vehicle's Turn Speed (3.7).

Friends can be passed through. An enemy that has not been spotted is no obstacle until it is met.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from geometry.body import Body, overlap
from geometry.paths import Roadmap, path_length
from geometry.plane import EPSILON, Point, advance, between, within
from geometry.scene import Obstacle, Scene, scene_of
from geometry.sweep import first_bump
from rules.core.messages import Refusal
from rules.fulton.ground.battle import Battle, body_of
from rules.fulton.ground.choices import Move
from rules.fulton.ground.refusals import Why, actor, require
from rules.fulton.ground.sight import touching
from rules.fulton.ground.stats import Gear
from rules.fulton.ground.units import STOPPED, Harm, Pace, Unit

METRES = {Pace.STAND: 0.0, Pace.EVADE: 9.0, Pace.WALK: 18.0, Pace.RUN: 45.0}
SQUARE = 1.5
"""What each point of wound penalty takes off a move."""
MOST_LEGS = 100


class Route(NamedTuple):
    """A judged move. `points` begin where the unit stands."""

    points: tuple[Point, ...]
    metres: float
    left: float


def allowance(unit: Unit, pace: Pace) -> float:
    """The metres of a whole turn."""
    if unit.suffers(*STOPPED):
        return 0.0
    halved = 2 ** (unit.suffers(Harm.ENGINE_IMPEDED) + unit.suffers(Harm.LOCOMOTION_IMPEDED))
    if unit.card.chassis:
        return float(unit.card.chassis.speed / halved)
    metres = METRES[Pace.EVADE if unit.very_encumbered else pace]
    return float(max(metres - SQUARE * unit.pain, 0.0) * (1 + unit.drugged(Gear.SLOW_DRUG)) / halved)


def metres_left(unit: Unit, pace: Pace) -> float:
    return max(allowance(unit, pace) - unit.moved, 0.0)


def engaged(battle: Battle, unit: Unit) -> bool:
    foes = (foe for foe in battle.enemies(unit.side) if foe.able and foe.card.blade)
    return not unit.vehicle and any(touching(battle, unit, foe) for foe in foes)


def verify_pace(battle: Battle, unit: Unit, pace: Pace) -> None:
    require(pace is not Pace.STAND and (pace is Pace.DRIVE) == unit.vehicle, Why.WRONG_PACE)
    require(unit.pace in (Pace.STAND, pace), Why.PACE_CHOSEN)
    require(not unit.suffers(*STOPPED), Why.IMMOBILE)
    laden = (unit.very_encumbered and pace is not Pace.WALK) or (unit.encumbered and pace is Pace.RUN)
    require(not laden, Why.ENCUMBERED)
    require(pace is Pace.EVADE or not engaged(battle, unit), Why.ENGAGED)


def paces(battle: Battle, unit: Unit) -> list[Pace]:
    """Those at which it could still move in this phase."""
    found = []
    for pace in Pace if unit.on_table and battle.ready(unit) else ():
        try:
            verify_pace(battle, unit, pace)
        except Refusal:
            continue
        if metres_left(unit, pace) > 0.01 or (pace is Pace.EVADE and unit.pace is Pace.STAND):
            found.append(pace)
    return found


def _base(unit: Unit, at: Point | None = None) -> Body:
    return body_of(unit.card, unit.id, at or unit.at)


def obstacles(battle: Battle, unit: Unit) -> Scene:
    """The terrain, and the known enemies on the ground."""
    return scene_of(battle.table, tuple(_base(foe) for foe in battle.enemies(unit.side) if not foe.flying))


def in_the_way(battle: Battle, unit: Unit, at: Point, among: Sequence[Unit]) -> Obstacle | None:
    """What keeps it from ending a move at a point on the table."""
    base = _base(unit, at)
    if other := next((other for other in among if other.id != unit.id and overlap(base, _base(other))), None):
        return _base(other)
    return None if unit.flying else scene_of(battle.table, ()).in_the_way(base, roofs=False)


def on_table(battle: Battle, unit: Unit, at: Point) -> bool:
    return all(map(math.isfinite, at)) and battle.table.margin(at) >= _base(unit).radius - EPSILON


def judge(battle: Battle, side: int, move: Move) -> Route:
    """Raises a Refusal that says what is wrong, and where."""
    unit = actor(battle, side, move.unit)
    verify_pace(battle, unit, move.pace)
    require(len(move.path) <= MOST_LEGS, Why.TOO_MANY_LEGS, len(move.path), MOST_LEGS)
    require(all(on_table(battle, unit, at) for at in move.path), Why.OFF_TABLE)
    points = (unit.at, *(end for start, end in pairwise((unit.at, *move.path)) if start != end))
    metres, left = battle.table.metres(path_length(unit.at, points[1:])), metres_left(unit, move.pace)
    require(metres > EPSILON or (move.pace is Pace.EVADE and unit.pace is Pace.STAND), Why.GOES_NOWHERE)
    require(within(metres, left), Why.TOO_FAR, metres, left)
    scene = obstacles(battle, unit)
    for start, end in () if unit.flying else pairwise(points):
        if bump := first_bump(scene, _base(unit, start), end):
            raise Refusal(Why.BLOCKED, causes=(bump.obstacle,), at=bump.at)
    if obstacle := in_the_way(battle, unit, points[-1], battle.known(side)):
        raise Refusal(Why.OCCUPIED, causes=(obstacle,), at=points[-1])
    return Route(points, metres, max(left - metres, 0.0))


@lru_cache(maxsize=32)
def roadmap_for(scene: Scene, radius: float) -> Roadmap:
    return Roadmap(scene, Body("", (0.0, 0.0), radius, 1.0))


def roadmap(battle: Battle, unit: Unit) -> Roadmap:
    return roadmap_for(obstacles(battle, unit), _base(unit).radius)


def cut(points: Sequence[Point], inches: float) -> tuple[Point, ...]:
    """The first so many inches of a path."""
    kept = [points[0]]
    for start, end in pairwise(points):
        length = math.dist(start, end)
        if inches > EPSILON and length:
            kept.append(end if length <= inches else between(start, end, inches / length))
        inches -= length
    return tuple(kept)


def backed_off(
    battle: Battle, unit: Unit, points: Sequence[Point], inches: float, among: Sequence[Unit]
) -> tuple[Point, ...]:
    """As much of a path, up to so many inches, as ends where the unit can stand."""
    inches = min(inches, path_length(points[0], points[1:]) + EPSILON)
    while len(kept := cut(points, inches)) > 1 and in_the_way(battle, unit, kept[-1], among):
        inches -= 0.05
    return kept


def plan(battle: Battle, id: str, pace: Pace, goal: Point, *, short: bool = False) -> Move:
    """The shortest legal move to a point, or with `short` as far along the way as it can go. Raises a Refusal."""
    unit = actor(battle, battle[id].side, id)
    verify_pace(battle, unit, pace)
    require(on_table(battle, unit, goal), Why.OFF_TABLE)
    known = battle.known(unit.side)
    if obstacle := in_the_way(battle, unit, goal, () if short else known):
        raise Refusal(Why.OCCUPIED, causes=(obstacle,), at=goal)
    path = [goal] if unit.flying else roadmap(battle, unit).path(unit.at, goal)
    if path is None:
        raise Refusal(Why.NO_WAY, at=goal)
    if short:
        path = list(backed_off(battle, unit, (unit.at, *path), battle.table.inches(metres_left(unit, pace)), known)[1:])
    move = Move(id, pace, tuple(path))
    judge(battle, unit.side, move)
    return move


def room_beside(battle: Battle, unit: Unit, vehicle: Unit, among: Sequence[Unit]) -> Point | None:
    """Where someone who gets out can stand, trying the rear first."""
    reach, walls = _base(unit).radius + _base(vehicle).radius + 0.02, scene_of(battle.table, ())
    for step in sorted(range(-8, 8), key=abs):
        at = advance(vehicle.at, vehicle.facing + 180 + 22.5 * step, reach)
        free = on_table(battle, unit, at) and not in_the_way(battle, unit, at, among)
        if free and (vehicle.flying or not first_bump(walls, _base(unit, vehicle.at), at)):
            return at
    return None


def until_met(battle: Battle, unit: Unit, points: tuple[Point, ...]) -> tuple[tuple[Point, ...], list[str]]:
    """How much of a judged move is made once hidden enemies count, and the ids of those that cut it short."""
    present = [other for other in battle.units.values() if other.on_table]
    hidden = [other for other in present if other.side != unit.side and not other.spotted]
    scene, gone, met = scene_of(battle.table, tuple(_base(foe) for foe in hidden if not foe.flying)), 0.0, []
    for start, end in pairwise(points):
        bump = first_bump(scene, _base(unit, start), end) if hidden and not unit.flying else None
        gone += math.dist(start, bump.at if bump else end)
        if bump:
            met = [bump.obstacle.id] if isinstance(bump.obstacle, Body) else []
            break
    else:
        met = [foe.id for foe in hidden if overlap(_base(unit, points[-1]), _base(foe))]
    return (backed_off(battle, unit, points, gone, present) if met else points), met
