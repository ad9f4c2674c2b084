"""A Striker II table as the workshop and the commands judge it. Nothing here loads pygame."""

from collections.abc import Iterator

import numpy as np
import shapely
from msgspec.structs import replace

from game.workshop.ground.rules import GroundRules, Remark, Verdict, metres
from geometry.body import Body
from geometry.ground import ground_of
from geometry.plane import Flags, Floats, Point, Points
from geometry.skyline import Screening
from geometry.table import Edge, Kind, Table
from rules.striker.battle import Objective, Setup
from rules.striker.deployment import slots
from rules.striker.going import STEEP, Ground, going_of
from rules.striker.sight import skyline
from rules.striker.terrain import BASE, CONTOUR, apart, field_of
from scenarios.scenario import Scenario, load_scenario

STRIP = 100.0
"""The metres from an edge within which a side is taken to set up."""
_MEETING = "meeting-at-the-cross"
_MOST_REMARKS = 5
"""Of one sort."""
_REASONS = {
    Screening.HIGHER_THAN_BOTH: "is higher than both ends",
    Screening.DEAD_GROUND: "is higher than the lower end, and over a quarter of the way from the higher",
    Screening.TOO_DEEP: "is too thick to see through",
}


def stand(table: Table, at: Point, raised: float = 0.0) -> Body:
    return Body("", at, 0.0, 0.0, elevation=table.inches(field_of(table).place(at).level + raised))


def levels(table: Table, spots: Points) -> Floats:
    """The height of the ground at each, in table inches."""
    found = np.zeros(spots.shape)
    for piece, shape in zip(table.terrain, ground_of(table).footprints, strict=True):
        if piece.kind is Kind.OPEN:
            found = np.maximum(found, piece.top * shapely.intersects_xy(shape, spots.real, spots.imag))
    return found


def judge(table: Table, a: Body, b: Body) -> Verdict:
    found, away = skyline(table).sight(a.at, a.elevation, b.at, b.elevation).blocker, apart(table, a.at, b.at)
    if not found:
        return Verdict(away)
    return Verdict(away, (found.piece,), f"{found.piece.name}, which {_REASONS[found.why]}")


def seen(table: Table, viewer: Body, spots: Points) -> Flags:
    eye = np.array([complex(*viewer.at)])
    return skyline(table).clear(eye, np.array([viewer.elevation]), spots, levels(table, spots))


def describe(table: Table, at: Point) -> list[tuple[str, str]]:
    place = field_of(table).place(at)
    figures = [("Ground level", metres(place.level))]
    figures += [("Floors", str(place.floors))] * bool(place.building)
    figures += [("Roof" if place.building else "Treetops", metres(place.top))] * (place.top > place.level)
    return figures + [("On foot", "no way across")] * place.water


def _inside(shape: shapely.Geometry) -> Point:
    spot = shapely.point_on_surface(shape)
    return spot.x, spot.y


def _odd_contours(table: Table) -> Iterator[Remark]:
    for n, piece in enumerate(table.terrain):
        height = table.metres(piece.height)
        if piece.kind is Kind.OPEN and abs(height - CONTOUR * round(height / CONTOUR)) > 0.01:
            yield Remark(f"{piece.name} is {metres(height)} high, but contours are {metres(CONTOUR)} apart.", (n,))


def _sunken(table: Table) -> Iterator[Remark]:
    """A piece is raised only by a contour that holds all of it."""
    terrain, shapes = table.terrain, ground_of(table).footprints
    tree = shapely.STRtree(shapes)
    for n, piece in enumerate(terrain):
        for hill in tree.query(shapes[n], "overlaps").tolist() if piece.kind is Kind.BUILDING else ():
            if terrain[hill].kind is Kind.OPEN and terrain[hill].top > piece.elevation + 1e-6:
                yield Remark(f"{piece.name} is partly on {terrain[hill].name}, so it stands at its foot.", (n, hill))
                break


def _dry_fords(table: Table) -> Iterator[Remark]:
    shapes = ground_of(table).footprints
    water = shapely.STRtree([shapes[n] for n, piece in enumerate(table.terrain) if piece.kind is Kind.RIVER])
    for n, piece in enumerate(table.terrain):
        if piece.kind is Kind.FORD and not len(water.query(shapes[n], "intersects")):
            yield Remark(f"{piece.name} crosses no water, but still slows those who walk through it.", (n,))


def _barriers(table: Table) -> Iterator[Remark]:
    regions = going_of(table).regions
    water = shapely.union_all([part for ground, part in regions if ground is Ground.WATER])
    banks = sorted(shapely.get_parts(shapely.box(0, 0, *table.size).difference(water)), key=lambda bank: -bank.area)
    for bank in banks[1:]:
        if bank.area > 4 * BASE**2:
            share = max(bank.area / (table.size[0] * table.size[1]), 0.01)
            text = f"Water cuts off {share:.0%} of the table. Lay a ford across it, or a road to make a bridge."
            yield Remark(text, at=_inside(bank))
    for ground, part in regions:
        if ground is Ground.CLIFF:
            text = f"Contours under {metres(STEEP)} apart make a cliff, which cannot be crossed on foot."
            yield Remark(text, at=_inside(part))


def remarks(table: Table) -> list[Remark]:
    sorts = _barriers, _dry_fords, _sunken, _odd_contours
    return [remark for sort in sorts for _, remark in zip(range(_MOST_REMARKS), sort(table), strict=False)]


def meeting_on(table: Table) -> Scenario | None:
    """Two platoons from the south and the north, for the table's centre. None if they have no room to set up."""
    scenario, depth = load_scenario(_MEETING), min(max(table.inches(STRIP), 4 * BASE), table.size[1] / 3)
    sides = tuple(
        replace(side, edge=edge, zone=table.strip(edge, depth), places=())
        for side, edge in zip(scenario.setup.sides, (Edge.SOUTH, Edge.NORTH), strict=True)
    )
    if any(len(slots(table, side)) < len(side.force.cards) + side.dummies for side in sides):
        return None
    setup = Setup(table, sides, (Objective("The centre", table.centre, 50.0, 6, None),), scenario.setup.turns)
    return Scenario(table.name, "", scenario.system, setup)


RULES = GroundRules(lambda table: table.scale, stand, judge, seen, describe, remarks, 12_000, 1000)
