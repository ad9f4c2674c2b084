"""Line of sight (rule 7A1), from where a team is or from any point of its move."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from geometry.plane import Flags, Floats, Point, Points, as_point, between
from geometry.skyline import Sight, Skyline
from geometry.table import Kind, Piece, Table
from rules.striker.battle import Battle, Cloud, Phase, Team
from rules.striker.terrain import FORESTS, Cover, Field, apart, field_of

FOREST_EDGE = 30.0
SMOKE_HEIGHT = 12.0
STRIDE, MOST_STRIDES = 10.0, 24
"""A move is looked at so often, but a long one at no more than so many points and its bends."""
_MANY_LINES, _SAMPLES, _SCREENS = 1000, 6, 3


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
    return Skyline([*table.terrain, *(cloud_piece(table, cloud) for cloud in smoke)], _depths(table))


@lru_cache(maxsize=256)
def _screen(table: Table, piece: Piece) -> Skyline:
    return Skyline([piece], _depths(table))


def _depths(table: Table) -> dict[Kind, float]:
    return dict.fromkeys(FORESTS, table.inches(FOREST_EDGE)) | {Kind.BUILDING: math.inf}


def standing(table: Table, at: Point) -> Station:
    """For a team on foot, on the ground."""
    place = field_of(table).place(at)
    return Station(at, place.level, place.cover)


def station(battle: Battle, team: Team) -> Station:
    return _station(field_of(battle.table), team, team.at, team.hiding)


def _station(field: Field, team: Team, at: Point, hiding: bool = False) -> Station:
    return Station(at, team.height(field, at), team.cover(field, at), hiding)


def stations(battle: Battle, team: Team) -> list[Station]:
    """Where it is and, in its own side's phases, where it has been (8A1a1). A pop-up is only at its top."""
    here = station(battle, team)
    if team.side != battle.phasing or battle.phase not in (Phase.MOVEMENT, Phase.FIRE):
        return [here]
    if team.rise:
        return [Station(team.at, here.height + team.rise, popped=True)]
    return [here, *_passed(field_of(battle.table), team)] if len(team.path) > 1 else [here]


@lru_cache(maxsize=1024)
def _passed(field: Field, team: Team) -> tuple[Station, ...]:
    """From the end of its move back to the start. Every look and every shot of a phase asks for them again."""
    stride, passed = max(STRIDE, team.travelled / MOST_STRIDES), list[Point]()
    for start, end in pairwise(team.path):
        count = math.ceil(apart(field.table, start, end) / stride)
        passed += [between(start, end, n / count) for n in range(count)]
    return tuple(_station(field, team, at) for at in reversed(passed))


def station_at(battle: Battle, team: Team, at: Point) -> Station:
    """Of all the points of its move, the one that is nearest to a point that a player has chosen."""
    places = stations(battle, team)
    if len(places) > 1:
        nearest = (_nearest(start, end, at) for start, end in pairwise(team.path))
        places += [_station(field_of(battle.table), team, on) for on in nearest if on != team.at]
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
        lines = a[rows], a_heights[rows] * inch, b[columns], b_heights[columns] * inch
        clear[rows, columns] = _clear(battle.table, skyline(battle.table, battle.smoke), *lines)
    return clear


def _clear(table: Table, sky: Skyline, a: Points, a_heights: Floats, b: Points, b_heights: Floats) -> Flags:
    """What blocks a few lines between two forces mostly blocks the rest, and one piece is quicker to try than all."""
    left, clear = np.arange(len(a)), np.zeros(len(a), dtype=bool)
    if len(a) > _MANY_LINES:
        samples = left[:: len(a) // _SAMPLES]
        sights = (sky.sight(as_point(a[n]), a_heights[n], as_point(b[n]), b_heights[n]) for n in samples)
        blockers = Counter(found.piece for sight in sights for found in sight.features if found.why.blocks)
        for piece, _ in blockers.most_common(_SCREENS):
            left = left[_screen(table, piece).clear(a[left], a_heights[left], b[left], b_heights[left])]
    clear[left] = sky.clear(a[left], a_heights[left], b[left], b_heights[left])
    return clear


def seen_within(battle: Battle, team: Team, others: Sequence[Team], reach: float) -> list[Team]:
    """Those of the others that are so near to it, and in its line of sight, as they all stand now."""
    near = [other for other in others if other.id != team.id and battle.range(team, other) <= reach]
    clear = in_sight(battle, [station(battle, team)], [station(battle, other) for other in near])[0]
    return [other for other, seen in zip(near, clear, strict=True) if seen]
