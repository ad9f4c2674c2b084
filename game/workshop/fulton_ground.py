"""A Fulton Galactic battlefield or deck plan, as the workshop and the commands judge it. Nothing here loads pygame."""

from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.story import listed
from game.workshop.ground.rules import GroundRules, Remark, Verdict
from geometry.body import Body, gap
from geometry.ground import ground_of
from geometry.plane import Flags, Point, Points, as_point
from geometry.scene import scene_of
from geometry.sight import sees, sight
from geometry.table import Kind, Piece, Table
from geometry.units import Unit
from rules.fulton.ground.battle import MINIATURE
from rules.fulton.ground.fixtures import DOOR_HEIGHT, with_facts
from scenarios.files import FileProblem
from scenarios.fulton.skirmishes import playable

_BASE, _HEIGHT = 1.0 * MINIATURE, 1.8 * MINIATURE
"""Of a person."""


def stand(table: Table, at: Point, raised: float = 0.0) -> Body:
    return Body("", at, _BASE / 2, _HEIGHT, elevation=ground_of(table).elevation_at(at) + raised * MINIATURE)


def judge(table: Table, a: Body, b: Body) -> Verdict:
    """Only terrain blocks sight."""
    found = sight(scene_of(table, ()), replace(a, id="a"), replace(b, id="b"))
    pieces = tuple(each for each in found.blockers if isinstance(each, Piece))
    reason = "" if found.clear else listed(list(dict.fromkeys(piece.name for piece in pieces))) or "the terrain"
    return Verdict(table.metres(max(gap(a, b), 0)), pieces, reason)


def seen(table: Table, viewer: Body, spots: Points) -> Flags:
    """Nobody stands inside solid terrain."""
    ground, eye = ground_of(table), replace(viewer, id="eye")
    free: Flags = np.array([not (ground.holding(as_point(at)) & ground.solid).any() for at in spots], dtype=bool)
    if pairs := [(eye, stand(table, as_point(at))) for at in spots[free]]:
        free[np.flatnonzero(free)] = sees(scene_of(table, ()), pairs)
    return free


def describe(table: Table, at: Point) -> list[tuple[str, str]]:
    here = (table.terrain[n] for n in np.flatnonzero(ground_of(table).holding(at)))
    return [(key.replace("-", " ").capitalize(), value) for piece in here for key, value in piece.facts]


def remarks(table: Table) -> list[Remark]:
    found = []
    for n, piece in enumerate(table.terrain):
        try:
            playable(replace(table, terrain=(piece,)), Path())
        except FileProblem as problem:
            found.append(Remark(f"{piece.name}: {problem.problem}.", (n,), grave=True))
    return found


def with_fact(piece: Piece, key: str, value: str) -> Piece:
    """An empty value removes it. A door's kind and lock follow whether it is open."""
    piece = with_facts(piece, {key: value})
    if key != "door":
        return piece
    if value in ("", "open"):
        piece = with_facts(piece, {"lock": "", "lock-type": ""})
    if value == "open":
        return replace(piece, kind=Kind.OPEN, height=0.0)
    return replace(piece, kind=Kind.IMPASSABLE, height=piece.height or DOOR_HEIGHT) if value else piece


RULES = GroundRules(lambda table: Unit.METRE.to_inches(1) / MINIATURE, stand, judge, seen, describe, remarks, 1800, 30)
