"""Doors, locks and breaches: how the table changes during a battle (5.1 and 5.2)."""

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.ops import nearest_points

from geometry.ground import footprint
from geometry.plane import Point, advance, bearing_to
from geometry.table import Kind, Piece
from rules.core.messages import Refusal
from rules.core.procedure import Play
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import CONTACT, MINIATURE, Battle
from rules.fulton.ground.choices import UseDoor
from rules.fulton.ground.refusals import Why, actor, require
from rules.fulton.ground.spotting import look_around
from rules.fulton.ground.units import Unit

DOOR_HEIGHT = 3 * MINIATURE
"""Of a door that the table file has open, once it is closed."""
BREACH = 2 * MINIATURE
"""The width of the hole, and the thickest wall that it goes through."""


def within_reach(battle: Battle, unit: Unit) -> list[Piece]:
    if unit.vehicle or unit.aboard:
        return []
    near = battle.ground.gaps_at(unit.at) <= unit.card.base * MINIATURE / 2 + CONTACT
    return [battle.table.terrain[n] for n in np.flatnonzero(near)]


def reached(battle: Battle, unit: Unit, name: str) -> Piece:
    if piece := next((piece for piece in within_reach(battle, unit) if piece.name == name), None):
        return piece
    raise Refusal(Why.OUT_OF_REACH)


def in_doorway(battle: Battle, door: Piece, among: list[Unit]) -> list[Unit]:
    n = battle.table.terrain.index(door)
    return [u for u in among if not u.flying and battle.ground.under(u.at, u.card.base * MINIATURE / 2)[n]]


def verify_door(battle: Battle, side: int, choice: UseDoor) -> Piece:
    door = reached(battle, actor(battle, side, choice.unit), choice.door)
    require(door.fact("door"), Why.NOT_A_DOOR)
    require(door.fact("door") != "jammed", Why.JAMMED)
    if door.fact("door") == "closed":
        require(not door.fact("lock"), Why.LOCKED)
    elif blocking := in_doorway(battle, door, battle.known(side)):
        raise Refusal(Why.OCCUPIED, causes=(battle.body(blocking[0]),), at=blocking[0].at)
    return door


def with_facts(piece: Piece, facts: dict[str, str]) -> Piece:
    """An empty value removes a fact."""
    return replace(piece, facts=tuple((key, value) for key, value in (dict(piece.facts) | facts).items() if value))


def opened(door: Piece) -> Piece:
    """Level ground, which remembers how tall it stood."""
    facts = {"door": "open", "lock": "", "lock-type": "", "closed-height": repr(door.height or DOOR_HEIGHT)}
    return replace(with_facts(door, facts), kind=Kind.OPEN, height=0.0, look="open-door")


def closed(door: Piece) -> Piece:
    height = float(door.fact("closed-height") or DOOR_HEIGHT)
    return replace(
        with_facts(door, {"door": "closed", "closed-height": ""}), kind=Kind.IMPASSABLE, height=height, look="door"
    )


def _point_of(piece: Piece, near: Point) -> Point:
    point = nearest_points(footprint(piece), shapely.Point(near))[0]
    return point.x, point.y


def breached(battle: Battle, piece: Piece, near: Point) -> tuple[Piece, ...]:
    """What is left of it: a door goes altogether, and a wall is holed straight in from its nearest point."""
    shape, face = footprint(piece), _point_of(piece, near)
    way = [advance(face, bearing_to(near, face), depth) for depth in (-BREACH / 4, BREACH * 1.001)]
    hole = shape if piece.fact("door") else shapely.LineString(way).buffer(BREACH / 2, cap_style="flat")
    rubble = Piece("", Kind.BROKEN, elevation=piece.elevation, look="breach", facts=(("material", "flimsy"),))
    parts, taken = [], {other.name for other in battle.table.terrain} - {piece.name}
    for like, name, area in ((piece, piece.name, shape - hole), (rubble, f"{piece.name} breach", shape & hole)):
        for part in shapely.get_parts(area):
            if isinstance(part, shapely.Polygon) and part.area > 1e-4:
                free = next(n for n in (name, *(f"{name} {k}" for k in range(2, len(taken) + 3))) if n not in taken)
                outer, *holes = (
                    tuple((x, y) for x, y in ring.coords[:-1]) for ring in (part.exterior, *part.interiors)
                )
                parts.append(replace(like, name=free, circle=None, polygon=outer, holes=tuple(holes)))
                taken.add(free)
    return tuple(parts)


def alter(play: Play[Battle], piece: Piece, change: e.Change, near: Point, *parts: Piece) -> None:
    middle = footprint(piece).centroid
    at = (middle.x, middle.y) if piece.fact("door") else _point_of(piece, near)
    play.emit(e.TerrainChanged(piece.name, change, at, parts))
    look_around(play)


def unlock(play: Play[Battle], door: Piece, near: Point) -> None:
    look = "door" if door.look == "locked-door" else door.look
    alter(play, door, e.Change.UNLOCKED, near, replace(with_facts(door, {"lock": "", "lock-type": ""}), look=look))
