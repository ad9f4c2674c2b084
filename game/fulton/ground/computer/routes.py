"""Where each unit is bound, and the way there through doors, locks and walls."""

import math
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from game.fulton.ground.computer.appraisal import hacker, value
from geometry.ground import footprint
from geometry.paths import Roadmap, path_length
from geometry.plane import Point, advance, bearing_to
from geometry.scene import scene_of
from geometry.sweep import first_bump
from geometry.table import Kind, Piece
from rules.fulton.ground.armoury import CHARGES
from rules.fulton.ground.battle import CONTACT, MINIATURE, Battle, Goal, body_of
from rules.fulton.ground.materials import material_of
from rules.fulton.ground.movement import allowance, in_the_way, on_table, roadmap_for
from rules.fulton.ground.stats import Gear
from rules.fulton.ground.units import Pace, Unit
from rules.fulton.skills import Skill


class Force(IntEnum):
    """What is gone through."""

    DOORS = 0
    LOCKS = 1
    WALLS = 2


class Way(NamedTuple):
    """`points` begin where the unit stands. `barrier` is the first thing across them, after `clear` inches."""

    points: tuple[Point, ...]
    about: str
    barrier: Piece | None = None
    clear: float = math.inf

    @property
    def inches(self) -> float:
        return path_length(self.points[0], self.points[1:])


def radius(unit: Unit) -> float:
    return unit.card.base * MINIATURE / 2


def stride(battle: Battle, unit: Unit) -> float:
    """The inches of an ordinary move."""
    return battle.table.inches(allowance(unit, Pace.DRIVE if unit.vehicle else Pace.WALK))


def unlocked(piece: Piece) -> bool:
    return piece.fact("door") == "closed" and not piece.fact("lock")


def can_force(unit: Unit, piece: Piece) -> bool:
    if not unit.able or unit.vehicle or piece.fact("security"):
        return False
    tool = Gear.ELECTRONIC_PICK if piece.fact("lock-type") == "electronic" else Gear.LOCK_PICKS
    if piece.fact("lock") and "jammed" not in (piece.fact("door"), piece.fact("lock-type")) and tool in unit.gear:
        return True
    material = material_of(piece)
    needed = (material.open if piece.fact("door") else 0) or material.breach
    return unit.card.trained(Skill.DEMOLITIONS) and any(0 < needed < CHARGES.get(gear, 0) for gear in unit.gear)


def _roadmap(battle: Battle, unit: Unit, force: Force) -> Roadmap:
    """Of the table without what can be gone through, which stays the same however its doors stand."""
    squad = battle.squad(unit.side)

    def yields(piece: Piece) -> bool:
        if unlocked(piece):
            return not unit.vehicle
        allowed = force >= (Force.LOCKS if piece.fact("door") else Force.WALLS)
        return allowed and any(can_force(friend, piece) for friend in squad)

    walls = tuple(piece for piece in battle.table.terrain if piece.kind is Kind.IMPASSABLE and not yields(piece))
    return roadmap_for(scene_of(replace(battle.table, terrain=walls), ()), radius(unit))


@lru_cache(maxsize=1024)
def _path(roadmap: Roadmap, start: Point, goal: Point) -> list[Point] | None:
    return roadmap.path(start, goal)


def _way(battle: Battle, unit: Unit, goals: list[Point], about: str, force: Force) -> Way | None:
    roadmap = _roadmap(battle, unit, force)
    path = next(filter(None, (_path(roadmap, unit.at, goal) for goal in goals)), None)
    if path is None:
        return None
    points, gone, walls = (unit.at, *path), 0.0, scene_of(battle.table, ())
    for start, end in pairwise(points):
        bump = first_bump(walls, body_of(unit.card, unit.id, start), end) if start != end else None
        if bump and isinstance(bump.obstacle, Piece):
            return Way(points, about, bump.obstacle, gone + math.dist(start, bump.at))
        gone += math.dist(start, end)
    return Way(points, about)


def _free(battle: Battle, unit: Unit, spots: list[Point]) -> list[Point]:
    """The nearest two where it could stand."""
    known, found = battle.known(unit.side), list[Point]()
    for at in sorted(spots, key=lambda at: math.dist(at, unit.at)):
        if len(found) < 2 and on_table(battle, unit, at) and not in_the_way(battle, unit, at, known):
            found.append(at)
    return found


def beside(battle: Battle, unit: Unit, other: Unit) -> list[Point]:
    reach, bearing = radius(unit) + radius(other) + CONTACT / 2, bearing_to(other.at, unit.at)
    return _free(battle, unit, [advance(other.at, bearing + 45 * n, reach) for n in range(8)])


@lru_cache(maxsize=256)
def round_about(piece: Piece, margin: float) -> list[Point]:
    """Points so far outside its outline, or inside for a negative margin."""
    shape = footprint(piece)
    outline = shape.buffer(margin).boundary
    points = [outline.interpolate(n / 16, normalized=True) for n in range(16) if not outline.is_empty]
    return [(point.x, point.y) for point in (*points, shape.representative_point())]


def objective(battle: Battle, side: int) -> Piece | None:
    own = battle.sides[side]
    return next(filter(None, (battle.piece(name) for name in own.objectives if name not in own.hacked)), None)


def runner(battle: Battle, unit: Unit) -> bool:
    """Whether it could win the battle by getting to the objective."""
    own = battle.sides[unit.side]
    return hacker(unit) if own.goal is Goal.HACK else own.goal is Goal.REACH and unit.vehicle == bool(own.vehicles)


def _to_objective(battle: Battle, unit: Unit, piece: Piece) -> Way | None:
    """A lock is reckoned to cost a turn. A wall is breached only if there is no other way."""
    margin = radius(unit) + CONTACT / 2 if piece.kind is Kind.IMPASSABLE else -CONTACT
    if not runner(battle, unit) and margin > 0:
        margin += 4 * radius(unit)  # An escort leaves room to work.
    goals = _free(battle, unit, round_about(piece, margin))
    if unit.flying:
        return Way((unit.at, goals[0]), piece.name) if goals else None
    ways = [(_way(battle, unit, goals, piece.name, force), force) for force in (Force.DOORS, Force.LOCKS)]
    costs = [(_cost(battle, unit, way) + force * stride(battle, unit), way) for way, force in ways if way]
    return min(costs, key=lambda pair: pair[0])[1] if costs else _way(battle, unit, goals, piece.name, Force.WALLS)


def _cost(battle: Battle, unit: Unit, way: Way) -> float:
    """Weightlessness costs a turn too, for anyone not trained for it."""
    line = shapely.LineString(way.points)
    adrift = any(piece.fact("gravity") and footprint(piece).intersects(line) for piece in battle.table.terrain)
    return way.inches + 1.5 * stride(battle, unit) * (adrift and unit.person and not unit.card.trained(Skill.ZERO_G))


def way_to_objective(battle: Battle, unit: Unit) -> Way | None:
    """None once nobody is left who could win there."""
    piece = objective(battle, unit.side)
    hopeful = any(one.able and runner(battle, one) and allowance(one, Pace.WALK) for one in battle.squad(unit.side))
    return _to_objective(battle, unit, piece) if piece and hopeful else None


def way_to_wheel(battle: Battle, unit: Unit) -> Way | None:
    """To a sound vehicle with no crew, for the nearest character on foot, unless he has first to clear its way."""
    squad = battle.squad(unit.side)
    walkers = [one for one in squad if one.person and one.on_table and one.able]
    for vehicle in squad:
        chassis = vehicle.card.chassis
        if not (chassis and vehicle.on_table and allowance(vehicle, Pace.DRIVE)) or battle.crew(vehicle):
            continue
        full = sum(one.aboard == vehicle.id for one in squad) >= chassis.seats
        if full or unit != min(walkers, key=lambda one: battle.gap(one, vehicle), default=None):
            continue
        ahead = way_to_objective(battle, vehicle)
        if not (ahead and ahead.barrier and can_force(unit, ahead.barrier)):
            return _way(battle, unit, beside(battle, unit, vehicle), vehicle.id, Force.DOORS)
    return None


def way_to_enemy(battle: Battle, unit: Unit) -> Way | None:
    """To the nearest for its worth. With none known, a side that must attack searches the enemy's zone."""
    foes = [foe for foe in battle.enemies(unit.side) if value(battle, foe)]
    if foes:
        foe = min(foes, key=lambda foe: (battle.gap(unit, foe) + 1) / value(battle, foe))
        goals, about = beside(battle, unit, foe), foe.id
    elif battle.holder == unit.side:
        return None
    else:
        (west, south), (east, north) = battle.sides[1 - unit.side].zone
        grid = [(west + (east - west) * x / 6, south + (north - south) * y / 6) for x in (3, 5, 1) for y in (3, 1, 5)]
        first = (battle.turn // 3 + list(battle.units).index(unit.id)) % len(grid)
        goals, about = _free(battle, unit, (grid + grid)[first : first + 3]), ""
    if unit.flying:
        return Way((unit.at, goals[0]), about) if goals else None
    forces = [Force.DOORS] if battle.holder == unit.side else list(Force)
    return next(filter(None, (_way(battle, unit, goals, about, force) for force in forces)), None)


def way_of(battle: Battle, unit: Unit) -> Way | None:
    return way_to_objective(battle, unit) or way_to_enemy(battle, unit)
