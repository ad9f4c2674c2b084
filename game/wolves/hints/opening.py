"""Reasons for the choices before the first Round."""

import math

import shapely
from msgspec.structs import replace

from game.lengths import ruler_for
from game.story import counted, listed
from game.window.hint import Explanation, Sketch
from game.wolves import words
from game.wolves.computer.opening import better_role
from game.wolves.hints.outlook import sentences, supposing, watched
from geometry.body import gap
from geometry.ground import footprint
from geometry.plane import Point, advance
from geometry.table import Edge, Kind
from rules.core.messages import Choice
from rules.wolves.battle import Battle, Frame, Status, token_body
from rules.wolves.deployment import Deploy, deployed
from rules.wolves.missions import exits
from rules.wolves.roles import ATTACKER, WhichRole
from rules.wolves.salvage import PlaceToken, fresh_token
from rules.wolves.set_up import WhereToPlaceSalvage
from rules.wolves.terrain import PlaceTerrain, SetAside, outline, put_down
from rules.wolves.zones import Stretch


def role(battle: Battle, decision: WhichRole, option: str) -> Explanation:
    clock = battle.sides[decision.side].clock
    own, other = (clock - decision.handicap, clock)[:: 1 if option == ATTACKER else -1]
    why = "either can win, so take the task that you like"
    if option == better_role(battle, decision.side):
        why = "the Attacker wins this mission more often" if option == ATTACKER else "your Frames hold too little"
    return Explanation(
        "Attack" if option == ATTACKER else "Defend",
        sentences(why, f"your War-Clock will start at {own}, where the other role has {other}"),
    )


def _length(battle: Battle, inches: float) -> str:
    return ruler_for(battle.table).measured(inches)


def terrain(battle: Battle, choice: PlaceTerrain | SetAside) -> Explanation:
    feature = battle.stock[choice.feature]
    size = f"it covers {ruler_for(battle.table).area(outline(feature).area)}"
    if isinstance(choice, SetAside):
        reason = sentences(f"{size}, and {counted(len(battle.table.terrain), 'piece')} already share the table")
        return Explanation(f"Set {feature[0].name} aside", reason)
    pieces = put_down(battle, choice)
    shape = outline(pieces)
    nearest = min(((shape.distance(footprint(piece)), piece.name) for piece in battle.table.terrain), default=None)
    room = (
        f"leaves a lane of {_length(battle, nearest[0])} to {nearest[1]}, the nearest piece"
        if nearest
        else "is the first"
    )
    return Explanation(
        f"Place {feature[0].name} as outlined",
        sentences(f"{size}, and {room}"),
        Sketch(spots=(choice.at,), pieces=pieces),
    )


def salvage(battle: Battle, decision: WhereToPlaceSalvage, choice: Choice) -> Explanation:
    if not isinstance(choice, PlaceToken):
        return Explanation("Place no token", sentences(f"the table already has {counted(len(battle.loose), 'token')}"))
    token, solid = token_body(choice.at), (p for p in battle.table.terrain if p.kind is Kind.IMPASSABLE)
    wall = min((footprint(piece).distance(shapely.Point(token.at)) for piece in solid), default=None)
    room = "" if wall is None else f"it has {_length(battle, max(wall - token.radius, 0))} clear of Impassable terrain"
    if decision.surveyors:
        own = min(decision.surveyors, key=lambda body: gap(body, token))
        place = f"it is {_length(battle, max(gap(own, token), 0))} from {words.model_name(battle, own.id)}"
    else:
        place = f"it is {_length(battle, math.dist(token.at, battle.table.centre))} from the centre"
        place += ", and nobody has an edge yet" * (not any(side.edge or side.post for side in battle.sides))
    return Explanation("Put the token on the marked spot", sentences(place, room), Sketch(spots=(token.at,)))


def edge(battle: Battle, edge: Edge) -> Explanation:
    table = battle.table
    depths = [(table.depth(at, edge), table.depth(at, edge.opposite)) for at in battle.loose.values()]
    reason = (
        f"the enemy will enter from the {edge.opposite}, {_length(battle, table.depth(table.centre, edge) * 2)} away"
    )
    if depths:
        nearer = sum(own < other for own, other in depths)
        reason = (
            f"of the {counted(len(depths), 'token')}, {nearer} {'is' if nearer == 1 else 'are'} nearer to it than to "
            f"the enemy's edge, and the nearest is {_length(battle, min(depths)[0])} from it"
        )
    middle = advance(table.centre, edge.outward, table.depth(table.centre, edge) - 2)
    return Explanation(
        f"Enter from the {edge}", sentences(reason), Sketch(path=Stretch(edge).ends(table), spots=(middle,))
    )


def post(battle: Battle, at: Point) -> Explanation:
    nearest = [
        _length(battle, length) for length in sorted(math.dist(at, token) for token in battle.loose.values())[:2]
    ]
    reason = f"the centre of the table is {_length(battle, math.dist(at, battle.table.centre))} away"
    if nearest:
        reason = f"the nearest salvage lies {listed(nearest)} from there"
    return Explanation(f"Start from the {words.post_name(battle.table, at)}", sentences(reason), Sketch(spots=(at,)))


def deployment(battle: Battle, choice: Deploy) -> Explanation:
    frame = replace(battle.frame(choice.frame), body=deployed(battle, choice), status=Status.ACTIVE)
    body, table = frame.body, battle.table
    goal, length = "the centre of the table", math.dist(body.at, table.centre) - body.radius
    if frame.fugitive and (doors := exits(battle, frame)):
        goal, length = "the Fugitive's exit", min(math.dist(body.at, d.nearest(table, body.at)) for d in doors)
        length -= body.radius
    elif battle.loose:
        goal, length = "the nearest token", min(gap(body, token_body(at)) for at in battle.loose.values())
    return Explanation(
        f"Deploy {words.model_name(battle, frame.id)} as shown{', with a decoy on the mark' * bool(choice.decoy)}",
        sentences(
            f"{goal} is {_length(battle, max(length, 0))} away, "
            f"and its Speed is {ruler_for(battle.table).exact(frame.speed)}",
            f"so far, {watched(supposing(battle, frame), frame)} there",
        ),
        Sketch(ghosts=(body,), spots=(choice.decoy,) if choice.decoy else ()),
    )


def cargo(battle: Battle, frame: Frame) -> Explanation:
    laden = replace(frame, tokens=(*frame.tokens, fresh_token(battle)))
    return Explanation(
        f"Load the token onto {words.model_name(battle, frame.id)}",
        sentences(
            f"it will have {counted(len(laden.tokens), 'token')} to get away with, at Speed {laden.speed}",
            f"it will weigh {laden.weight}, against a tolerance of {frame.card.tolerance}",
        ),
        Sketch((frame.body,)),
    )
