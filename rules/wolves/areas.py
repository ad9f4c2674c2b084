"""What a table must be like ("Area of Operations Table"), and where its salvage may lie ("Terrain Types")."""

import math
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import combinations

from msgspec import Struct

from geometry.plane import EPSILON, Point, between, within
from geometry.scene import Scene
from geometry.table import PLAIN_KINDS, Kind, Table
from geometry.transform import middle
from rules.wolves.battle import TOKEN_RADIUS, token_body
from rules.wolves.features import Feature, Survey
from rules.wolves.missions import Mission
from rules.wolves.set_up import CENTRAL_REACH, OUTER_REACH, TOKEN_SPACING, token_reaches

PIECE_SPACING = 3.0
USUAL_TOKENS = len(token_reaches(Mission(), 2, industrial=False))


class Wasteland(Struct, frozen=True):
    """What the terrain must be. The shares are the least part of the pieces that must be of that sort."""

    id: str
    fewest: int
    most: int
    kinds: tuple[Kind, ...]
    tallest: float | None = None
    blocking_share: float = 0.0
    broken_share: float = 0.0


class Area(Struct, frozen=True):
    name: str
    wastelands: tuple[Wasteland, ...]
    """Its terrain follows any one of these."""
    extra_tokens: int = 0


OPEN = Wasteland("open", 0, 3, (Kind.OPEN, Kind.BROKEN), tallest=3.0)
BROKEN = Wasteland("broken", 6, 9, PLAIN_KINDS, blocking_share=0.5)
URBAN = Wasteland("urban", 6, 9, (Kind.BROKEN, Kind.IMPASSABLE), broken_share=0.5)
AREAS = {
    "open": Area("Open Wasteland", (OPEN,)),
    "broken": Area("Broken Wasteland", (BROKEN,)),
    "urban": Area("Urban Wasteland", (URBAN,)),
    "industrial": Area("Industrial Complex", (BROKEN, URBAN), extra_tokens=1),
}
AREA_TABLE = ("open", "broken", "broken", "urban", "urban", "industrial")
"""The Area for each face of a die."""


class Rule(StrEnum):
    EMPTY_CENTRE = "empty-centre"
    TOO_CLOSE = "too-close"
    TOO_FEW = "too-few"
    TOO_MANY = "too-many"
    TOO_TALL = "too-tall"
    WRONG_KIND = "wrong-kind"
    FEW_BLOCKERS = "few-blockers"
    LITTLE_BROKEN_GROUND = "little-broken-ground"
    TOKEN_COUNT = "token-count"
    FEW_CENTRAL_TOKENS = "few-central-tokens"
    TOKEN_FAR = "token-far"
    TOKENS_CLOSE = "tokens-close"
    TOKEN_BLOCKED = "token-blocked"
    TOKEN_OFF_TABLE = "token-off-table"


class Breach(Struct, frozen=True):
    """`amount` is what the table has and `limit` what the book asks: both counts, or both inches."""

    kind: Rule
    pieces: tuple[int, ...] = ()
    at: Point | None = None
    """None for a count, which is about the whole table."""
    amount: float = 0.0
    limit: float = 0.0
    area: str = ""
    """The key in `AREAS` of the rule, unless it holds in them all."""
    tokens: tuple[int, ...] = ()


def breaches(table: Table, tokens: Sequence[Point] = (), area: str | None = None) -> list[Breach]:
    """With no `area`, by the one that the table comes nearest to. With no `tokens`, the players will place them."""
    survey = Survey(table.terrain, PIECE_SPACING)
    area = area or _nearest(table, survey.features, tokens)
    wasteland = _best_fit(table, survey.features, AREAS[area].wastelands)
    return [
        *_centre(table, survey),
        *(Breach(Rule.TOO_CLOSE, gap.pieces, gap.at, gap.width, PIECE_SPACING) for gap in survey.gaps()),
        *_selection(table, survey.features, wasteland),
        *(_salvage(table, tokens, area) if tokens else ()),
    ]


def nearest_area(table: Table, tokens: Sequence[Point] = ()) -> str:
    return _nearest(table, Survey(table.terrain, PIECE_SPACING).features, tokens)


def _nearest(table: Table, features: list[Feature], tokens: Sequence[Point]) -> str:
    wasteland = _best_fit(table, features, (OPEN, URBAN, BROKEN))
    industrial = AREAS["industrial"]
    return "industrial" if len(tokens) > USUAL_TOKENS and wasteland in industrial.wastelands else wasteland.id


def _best_fit(table: Table, features: list[Feature], wastelands: Sequence[Wasteland]) -> Wasteland:
    """The one that would take the fewest pieces to be added, taken away or changed."""

    def changes(wasteland: Wasteland) -> float:
        found = list(_selection(table, features, wasteland))
        unfit = {breach.pieces[0] for breach in found if breach.pieces}
        return max([len(unfit), *(abs(breach.amount - breach.limit) for breach in found if not breach.pieces)])

    return min(wastelands, key=changes)


def _centre(table: Table, survey: Survey) -> Iterator[Breach]:
    if survey.features:
        distance, pieces = min((survey.distance_outside(one, table.centre), one.pieces) for one in survey.features)
        if distance > EPSILON:
            yield Breach(Rule.EMPTY_CENTRE, pieces, table.centre, distance)


def _selection(table: Table, features: list[Feature], wasteland: Wasteland) -> Iterator[Breach]:
    count, area = len(features), wasteland.id
    if count < wasteland.fewest:
        yield Breach(Rule.TOO_FEW, amount=count, limit=wasteland.fewest, area=area)
    if count > wasteland.most:
        yield Breach(Rule.TOO_MANY, amount=count, limit=wasteland.most, area=area)
    for feature in features:
        if feature.kind not in wasteland.kinds:
            culprit = next(n for n in feature.pieces if table.terrain[n].kind is feature.kind)
            yield Breach(Rule.WRONG_KIND, (culprit,), middle(table.terrain[culprit]), area=area)
        elif wasteland.tallest is not None and not within(feature.top, wasteland.tallest):
            culprit = max(feature.pieces, key=lambda n: table.terrain[n].top)
            at = middle(table.terrain[culprit])
            yield Breach(Rule.TOO_TALL, (culprit,), at, feature.top, wasteland.tallest, area)
    for rule, found, share in (
        (Rule.FEW_BLOCKERS, sum(feature.hides_a_heavy for feature in features), wasteland.blocking_share),
        (Rule.LITTLE_BROKEN_GROUND, sum(feature.kind is Kind.BROKEN for feature in features), wasteland.broken_share),
    ):
        if found < (wanted := math.ceil(share * max(count, wasteland.fewest))):
            yield Breach(rule, amount=found, limit=wanted, area=area)


def _salvage(table: Table, tokens: Sequence[Point], area: str) -> Iterator[Breach]:
    extra, scene = AREAS[area].extra_tokens, Scene(table)
    if len(tokens) != USUAL_TOKENS + extra:
        yield Breach(Rule.TOKEN_COUNT, amount=len(tokens), limit=USUAL_TOKENS + extra, area=area)
    reaches = [math.dist(at, table.centre) - TOKEN_RADIUS for at in tokens]
    if (central := sum(within(reach, CENTRAL_REACH) for reach in reaches)) < 1 + extra:
        yield Breach(Rule.FEW_CENTRAL_TOKENS, at=table.centre, amount=central, limit=1 + extra, area=area)
    for n, (at, reach) in enumerate(zip(tokens, reaches, strict=True)):
        if not within(reach, OUTER_REACH):
            yield Breach(Rule.TOKEN_FAR, at=at, amount=reach, limit=OUTER_REACH, tokens=(n,))
        if table.margin(at) < TOKEN_RADIUS - EPSILON:
            yield Breach(Rule.TOKEN_OFF_TABLE, at=at, tokens=(n,))
        if obstacle := scene.in_the_way(token_body(at), roofs=False):
            pieces = tuple(number for number, piece in enumerate(table.terrain) if piece == obstacle)
            yield Breach(Rule.TOKEN_BLOCKED, pieces, at, tokens=(n,))
    for (m, one), (n, other) in combinations(enumerate(tokens), 2):
        if within(apart := math.dist(one, other) - 2 * TOKEN_RADIUS, TOKEN_SPACING):
            at = between(one, other, 0.5)
            yield Breach(Rule.TOKENS_CLOSE, at=at, amount=max(apart, 0.0), limit=TOKEN_SPACING, tokens=(m, n))
