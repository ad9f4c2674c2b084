"""Making up quiz questions, each with an answer that is plain to the eye."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TypeVar

import shapely
from msgspec.structs import replace

from game.lengths import ruler_for
from game.wolves.academy.board import PIECES
from game.wolves.academy.facts import Fact, Pairing
from geometry.arcs import Arc, arc_of
from geometry.body import Body, gap
from geometry.corridor import cover_between
from geometry.ground import footprint
from geometry.plane import advance, bearing_to, between, within
from geometry.scene import Scene
from geometry.sight import can_see
from geometry.table import Circle, Piece, Table
from geometry.transform import placed
from rules.wolves.battle import Battle, Frame, Status
from rules.wolves.crew import Card, Pilot
from rules.wolves.stats import CHASSIS, PROPULSION
from scenarios.wolves.positions import empty_position

T = TypeVar("T")

TOPICS = {
    "range": "Range",
    "arc": "Arcs",
    "sight": "Sight",
    "height": "Height",
    "lock": "Lock",
    "vulnerable": "Vulnerable",
    "blast": "Blast",
}
SIZE = 32.0, 20.0

# An answer must survive each of these changes, either way, or it is too close to call.
PLAN_MARGIN = 0.25
HEIGHT_MARGIN = 0.45
ANGLE_MARGIN = 10.0
RANGE_MARGIN = 1.2

_ELBOW_ROOM = 0.7
_TABLE = shapely.box(0.5, 0.5, SIZE[0] - 0.5, SIZE[1] - 0.5)
_LONG_WALL = ((-0.4, -5), (0.4, -5), (0.4, 5), (-0.4, 5))
_WALL_HEIGHTS = (1.5, 2.5, 3, 3.5, 4, 4.5, 6)
_NAMES = ("Ash", "Birch", "Cedar", "Elm", "Fir")
_GUNS = ("autocannon", "rifle", "laser", "shot-cannon", "rotary-cannon")


@dataclass(frozen=True)
class Question:
    """With `options` the answer is one of them; without, it is the set of models to pick."""

    topic: str
    text: str
    battle: Battle
    options: tuple[str, ...]
    answer: frozenset[str]
    explain: Callable[[], list[Fact]]


def _frame(luck: Random, number: int, size: str) -> Frame:
    pilot = Pilot.recruit("Pilot", "trained")
    card = Card.build(_NAMES[number], size, pilot, luck.choice(list(PROPULSION)), [luck.choice(_GUNS)])
    x, y = (luck.uniform(card.base / 2 + 1.2, side - card.base / 2 - 1.2) for side in SIZE)
    body = Body(f"{'AB'[number > 0]}{number + 1}", (x, y), card.base / 2, card.height, luck.uniform(0, 360))
    return Frame(side=int(number > 0), body=body, card=card, status=Status.ACTIVE, revealed=True)


def _piece(luck: Random, kind: str, a: Body, b: Body) -> Piece:
    """Near the line between the two, where it matters. Only the wall has a height that must be weighed."""
    if kind == "Wall":
        wall = replace(PIECES[kind], height=luck.choice(_WALL_HEIGHTS), polygon=_LONG_WALL)
        return placed(wall, between(a.at, b.at, luck.uniform(0.2, 0.8)), bearing_to(a.at, b.at) + 90)
    at = advance(between(a.at, b.at, luck.uniform(0.3, 0.7)), luck.uniform(0, 360), luck.uniform(0, 8))
    piece = PIECES[kind] if kind == "Rubble" else replace(PIECES[kind], height=7)
    return placed(piece, at, luck.uniform(0, 180), luck.uniform(0.75, 1.15))


class _Crowded(Exception):
    pass


def _position(luck: Random, topic: str) -> Battle:
    taken: list[shapely.Polygon] = []

    def fitted(make: Callable[[], T], outline: Callable[[T], shapely.Polygon]) -> T:
        for _ in range(12):
            shape = outline(thing := make())
            if _TABLE.contains(shape) and not shapely.dwithin(taken, shape, _ELBOW_ROOM).any():
                taken.append(shape)
                return thing
        raise _Crowded

    count = 5 if topic == "blast" else 2
    sizes = luck.sample(list(CHASSIS), 2) if topic == "height" else luck.choices(list(CHASSIS), k=count)
    frames = [fitted(partial(_frame, luck, n, size), _base) for n, size in enumerate(sizes)]
    a, b = frames[0].body, frames[1].body
    if topic != "blast" and gap(a, b) < (9 if topic == "height" else 5):
        raise _Crowded
    solids = ["Ruin", "Rock", "Tank", *["Rubble"] * (topic == "vulnerable")]
    kinds = ["Wall"] if topic == "height" else luck.sample(solids, 2 if topic in ("sight", "lock", "vulnerable") else 1)
    terrain = tuple(fitted(partial(_piece, luck, kind, a, b), footprint) for kind in kinds)
    battle = empty_position(Table("Quiz", SIZE, terrain, mat="desert"))
    battle.frames = frames
    return battle


def _base(frame: Frame) -> shapely.Polygon:
    return shapely.Point(frame.body.at).buffer(frame.body.radius, quad_segs=6)


def _positions(luck: Random, topic: str) -> Iterator[Battle]:
    """Endless legal positions in which nothing is crowded."""
    while True:
        with suppress(_Crowded):
            yield _position(luck, topic)


def _grown(piece: Piece, sign: int) -> Piece:
    height = max(piece.height + sign * HEIGHT_MARGIN, 0) if piece.height else 0
    if piece.circle:
        return replace(piece, height=height, circle=Circle(piece.circle.at, piece.circle.radius + sign * PLAN_MARGIN))
    outline = footprint(piece).buffer(sign * PLAN_MARGIN, join_style="mitre").exterior.coords[:-1]
    return replace(piece, height=height, polygon=tuple((x, y) for x, y in outline))


def _doubts(battle: Battle) -> Iterator[tuple[Scene, Body, Body]]:
    """The position as it is, and as a careless eye might see it."""
    a, b = battle.frames[0].body, battle.frames[1].body
    yield battle.scene(), a, b
    for sign in (-1, 1):
        scene = Scene(replace(battle.table, terrain=tuple(_grown(piece, sign) for piece in battle.table.terrain)))
        for turn in (-ANGLE_MARGIN, ANGLE_MARGIN):
            yield scene, a.moved(a.at, a.facing + turn), b.moved(b.at, b.facing + turn)


def _sure(battle: Battle, ask: Callable[[Scene, Body, Body], object], wanted: object) -> bool:
    return all(ask(*doubt) == wanted for doubt in _doubts(battle))


def ask(topic: str, luck: Random) -> Question:
    """The answer is drawn first and a position found for it, so that every answer is as likely."""
    yes, arc, limit, reach = luck.random() < 0.5, luck.choice(list(Arc)), luck.choice((8, 12, 18)), luck.choice((3, 6))
    # Most noes about Lock, and all about Vulnerable, should be ones that sight alone does not settle.
    seen = yes or topic == "vulnerable" or (topic == "lock" and luck.random() < 0.75)
    tests: dict[str, Callable[[Battle], bool]] = {
        "range": lambda p: RANGE_MARGIN < (limit - gap(p.frames[0].body, p.frames[1].body)) * (1 if yes else -1) < 4,
        "arc": lambda p: _sure(p, lambda _, a, b: arc_of(b, a.at), arc),
        "sight": lambda p: _sure(p, can_see, yes) and (not yes or _sure(p, _covered, True)),
        "height": lambda p: _sure(p, can_see, yes) and _sure(p, _screened, True),
        "lock": lambda p: _sure(p, partial(can_see, ahead=True), yes) and _sure(p, can_see, seen),
        "vulnerable": lambda p: _sure(p, _covered, not yes) and _sure(p, can_see, True),
        "blast": lambda p: _plain_blast(p, reach),
    }
    battle = next(filter(tests[topic], _positions(luck, topic)))
    ruler = ruler_for(battle.table)
    first, *others = battle.frames
    a, b = first.card.name, others[0].card.name

    def facts(*asked: Callable[[Pairing], Fact]) -> Callable[[], list[Fact]]:
        return lambda: [
            fact(Pairing(battle, first, other)) for other in others[: None if topic == "blast" else 1] for fact in asked
        ]

    if topic == "blast":
        caught = frozenset(other.id for other in others if within(gap(first.body, other.body), reach))
        text = f"A {ruler.exact(reach)} Blast hits {a}. Who else is caught in it?"
        return Question(topic, text, battle, (), caught, facts(lambda pairing: pairing.blast(reach)))
    if topic == "arc":
        options = tuple(arc.title() for arc in (Arc.FRONT, Arc.LEFT, Arc.RIGHT, Arc.REAR))
        return Question(
            topic, f"Which of {b}'s arcs is {a} in?", battle, options, frozenset({arc.title()}), facts(Pairing.arc)
        )
    text, fact = {
        "range": (f"Is {b} within {ruler.exact(limit)} of {a}?", Pairing.distance),
        "sight": (f"Can {a} see {b}?", Pairing.sight),
        "height": (f"Can {a} see {b} over the wall?", Pairing.sight),
        "lock": (f"Does {a} have Lock on {b}?", Pairing.lock),
        "vulnerable": (f"Is {b} Vulnerable to {a}?", Pairing.vulnerable),
    }[topic]
    return Question(topic, text, battle, ("Yes", "No"), frozenset({"Yes" if yes else "No"}), facts(fact))


def _covered(scene: Scene, a: Body, b: Body) -> bool:
    return bool(cover_between(scene, a, b))


def _screened(scene: Scene, a: Body, b: Body) -> bool:
    """Whether the wall is long enough that the only way to see is over it."""
    return not can_see(scene, replace(a, height=0.1), replace(b, height=0.1))


def _plain_blast(battle: Battle, reach: float) -> bool:
    centre, *others = (frame.body for frame in battle.frames)
    beyond = [gap(centre, other) - reach for other in others]
    return min(beyond) < 0 < max(beyond) and all(abs(amount) > RANGE_MARGIN for amount in beyond)
