"""Line of sight (rule 7A1), from where a team is or from any point of its move."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from geometry.plane import Flags, Floats, Point, Points, between
from geometry.skyline import Sight, Skyline
from geometry.table import Kind, Piece, Table
from rules.striker.battle import Battle, Cloud, Phase, Team
from rules.striker.terrain import FORESTS, Cover, apart, field_of

FOREST_EDGE = 30.0
SMOKE_HEIGHT = 12.0
STRIDE, MOST_STRIDES = 10.0, 24
"""A move is looked at so often, but a long one at no more than so many points and its bends."""


class Station(NamedTuple):
    """A place from which a team looks or fires, and at which it is seen or fired at."""

    at: Point
    height: float
    cover: Cover = Cover.OPEN
    hiding: bool = False
    popped: bool = False


def cloud_piece(table: Table, cloud: Cloud) -> Piece:
    (x, y), half = cloud.at, table.inches(cloud.size / 2)
    corners = (x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)
    level = table.inches(field_of(table).place(cloud.at).level)
    return Piece("smoke", Kind.BROKEN, table.inches(SMOKE_HEIGHT), corners, elevation=level)


@lru_cache(maxsize=16)
def skyline(table: Table, smoke: tuple[Cloud, ...] = ()) -> Skyline:
    """It works in table inches."""
    depths = dict.fromkeys(FORESTS, table.inches(FOREST_EDGE)) | {Kind.BUILDING: math.inf}
    return Skyline([*table.terrain, *(cloud_piece(table, cloud) for cloud in smoke)], depths)


def standing(table: Table, at: Point) -> Station:
    """For a team on foot, on the ground."""
    place = field_of(table).place(at)
    return Station(at, place.level, place.cover)


def station(battle: Battle, team: Team) -> Station:
    return Station(team.at, battle.height(team), battle.cover(team), team.hiding)


def stations(battle: Battle, team: Team) -> list[Station]:
    """Where it is and, in its own side's phases, where it has been (8A1a1). A pop-up is only at its top."""
    here = station(battle, team)
    if team.side != battle.phasing or battle.phase not in (Phase.MOVEMENT, Phase.FIRE):
        return [here]
    if team.rise:
        return [Station(team.at, here.height + team.rise, popped=True)]
    stride, passed = max(STRIDE, team.travelled / MOST_STRIDES), list[Point]()
    for start, end in pairwise(team.path):
        count = math.ceil(apart(battle.table, start, end) / stride)
        passed += [between(start, end, n / count) for n in range(count)]
    return [here, *(Station(at, battle.height(team, at), battle.cover(team, at)) for at in reversed(passed))]


def station_at(battle: Battle, team: Team, at: Point) -> Station:
    """Of all the points of its move, the one that is nearest to a point that a player has chosen."""
    places = stations(battle, team)
    if len(places) > 1:
        nearest = (_nearest(start, end, at) for start, end in pairwise(team.path))
        places += [Station(on, battle.height(team, on), battle.cover(team, on)) for on in nearest if on != team.at]
    return min(places, key=lambda place: math.dist(place.at, at))


def _nearest(start: Point, end: Point, at: Point) -> Point:
    share = ((complex(*at) - complex(*start)) / (complex(*end) - complex(*start))).real
    return end if share >= 1 else between(start, end, max(share, 0.0))


def line_of_sight(battle: Battle, a: Station, b: Station) -> Sight:
    """With its evidence."""
    inches = battle.table.inches
    return skyline(battle.table, battle.smoke).sight(a.at, inches(a.height), b.at, inches(b.height))


def arrays(places: Sequence[Station]) -> tuple[Points, Floats]:
    return (
        np.array([complex(*place.at) for place in places], dtype=complex),
        np.array([place.height for place in places], dtype=float),
    )


def ranges(table: Table, these: Sequence[Station], those: Sequence[Station]) -> Floats:
    """A row for each of these."""
    found: Floats = np.round(np.abs(arrays(these)[0][:, None] - arrays(those)[0]) * table.metres(1), 5)
    return found


def in_sight(battle: Battle, these: Sequence[Station], those: Sequence[Station], asked: Flags | None = None) -> Flags:
    """A row for each of these. Pairs that are not `asked` about cost nothing, and are false."""
    clear = np.ones((len(these), len(those)), dtype=bool) if asked is None else asked.copy()
    rows, columns = clear.nonzero()
    if len(rows):
        (a, a_heights), (b, b_heights), inch = arrays(these), arrays(those), battle.table.inches(1)
        sky = skyline(battle.table, battle.smoke)
        clear[rows, columns] = sky.clear(a[rows], a_heights[rows] * inch, b[columns], b_heights[columns] * inch)
    return clear


def seen_within(battle: Battle, team: Team, others: Sequence[Team], reach: float) -> list[Team]:
    """Those of the others that are so near to it, and in its line of sight, as they all stand now."""
    near = [other for other in others if other.id != team.id and battle.range(team, other) <= reach]
    clear = in_sight(battle, [station(battle, team)], [station(battle, other) for other in near])[0]
    return [other for other, seen in zip(near, clear, strict=True) if seen]
