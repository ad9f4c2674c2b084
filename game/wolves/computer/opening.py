"""Before the first Round: placing terrain and salvage, picking an edge and deploying."""

import math
from random import Random

import numpy as np
import shapely
from msgspec.structs import replace

from game.wolves.computer.errands import NO_WAY, route_to_token, stride, way_home
from game.wolves.computer.routes import Going, route_home
from game.wolves.computer.standing import objective
from game.wolves.random_player import any_placing, somewhere_in
from geometry.ground import ground_of
from geometry.plane import Point, bearing_to, swing
from geometry.room import nearest_in
from geometry.sight import sees
from geometry.table import Edge
from rules.core.messages import Choice
from rules.wolves.battle import Battle, Frame
from rules.wolves.deployment import ChooseEdge, ChoosePost, Deploy, WhereToDeploy, WhichPost, room_to_deploy
from rules.wolves.missions import HuntingGrounds, LoadingZone, exits, mission_of
from rules.wolves.movement import TURN
from rules.wolves.picks import Take
from rules.wolves.roles import ATTACKER, DEFENDER, WhichRole, WhoCarries
from rules.wolves.salvage import PlaceToken
from rules.wolves.set_up import WhereToPlaceSalvage
from rules.wolves.terrain import PlaceTerrain, SetAside, WhereToPlaceTerrain, outline
from rules.wolves.zones import ZONE_DEPTH, Stretch

# Everything here is priced in inches of walking.
_SAMPLES = 5
_TERRAIN_SAMPLES = 150
_WHIM = 3.0
"""The most that luck adds, so that no two games open alike."""
_USUAL_RADIUS = 1.5
_SPOKEN_FOR = 9.0
"""For heading to a token that a friend is already nearest to."""
_ELBOW_ROOM = 3.0
_WATCHED = 1.0
_SPACING = 2.0


def better_role(battle: Battle, side: int) -> str | None:
    """Attackers win most Hunting Grounds, and most Loading Zones if they have the holds. Trial by Combat is even."""
    if isinstance(mission := mission_of(battle), LoadingZone):
        holds = sum(frame.card.chassis.holds for frame in battle.frames if frame.side == side)
        return ATTACKER if 2 * holds > mission.stockpile else DEFENDER
    return ATTACKER if isinstance(mission, HuntingGrounds) else None


def pick_role(battle: Battle, decision: WhichRole, luck: Random) -> Take:
    return Take(better_role(battle, decision.side) or luck.choice(decision.options))


def place_terrain(battle: Battle, decision: WhereToPlaceTerrain, luck: Random) -> Choice:
    """The largest piece first, in the widest space that it fits."""
    feature = max(range(len(battle.stock)), key=lambda n: outline(battle.stock[n]).area)
    ground = ground_of(battle.table)

    def elbow_room(choice: PlaceTerrain) -> float:
        nearest = float(ground.gaps_at(choice.at).min(initial=math.inf))
        return min(nearest, battle.table.margin(choice.at), math.dist(choice.at, battle.table.centre))

    tries = [replace(any_placing(battle, decision, luck), feature=feature) for _ in range(_TERRAIN_SAMPLES)]
    ranked = sorted(tries, key=elbow_room, reverse=True)
    return next((choice for choice in ranked if not decision.check(battle, choice)), SetAside(feature))


def load_cargo(battle: Battle, decision: WhoCarries) -> Take:
    """Onto the slowest, where a full hold also makes its grip the harder to keep."""
    return Take(min(map(battle.frame, decision.options), key=lambda frame: (stride(frame), -len(frame.tokens))).id)


def place_salvage(battle: Battle, decision: WhereToPlaceSalvage, luck: Random) -> PlaceToken:
    """Edges are not chosen yet, so anywhere that a Frame of any size can get at it."""
    room, ground = decision.room(battle), ground_of(battle.table)

    def awkwardness(at: Point) -> float:
        wall = float(ground.gaps_at(at)[ground.solid].min(initial=math.inf))
        walk = min((math.dist(at, surveyor.at) for surveyor in decision.surveyors), default=0.0)
        return max(_ELBOW_ROOM - wall, 0) + walk

    return PlaceToken(min((somewhere_in(room, luck) for _ in range(_SAMPLES)), key=awkwardness))


def pick_edge(battle: Battle, luck: Random) -> ChooseEdge:
    """The one with the best head start to a majority of the tokens."""
    tokens = np.array([complex(*at) for at in battle.loose.values()], dtype=complex)

    def walk(edge: Edge) -> float:
        route = route_home(Going.of(battle, _USUAL_RADIUS), (Stretch(edge),))
        lengths = np.minimum(route.on_foot(tokens), route.by_air(tokens) + ZONE_DEPTH)
        return float(np.sort(lengths)[: len(tokens) // 2 + 1].sum())

    return ChooseEdge(min(Edge, key=lambda edge: walk(edge) - walk(edge.opposite) + luck.uniform(0, _WHIM)))


def pick_post(battle: Battle, decision: WhichPost, luck: Random) -> ChoosePost:
    """The nearest to two tokens."""

    def walk(post: Point) -> float:
        return sum(sorted(math.dist(post, at) for at in battle.loose.values())[:2]) + luck.uniform(0, _WHIM)

    return ChoosePost(min(decision.posts, key=walk))


def _goals(battle: Battle, frame: Frame) -> list[Point]:
    """A runner heads for its exit, and whoever must stop runners for the middle."""
    table, goal = battle.table, objective(battle)
    if goal.runs(battle, frame):
        return [stretch.nearest(table, table.centre) for stretch in exits(battle, frame)]
    return list(battle.loose.values()) or [table.centre]


def deploy(battle: Battle, decision: WhereToDeploy, luck: Random) -> Deploy:
    """The biggest first, while there is room: well forward, spread among its goals, and facing its way."""
    frame = max(map(battle.frame, decision.waiting), key=lambda frame: frame.body.radius)
    scene, spots, goals = battle.scene(), _front_line(battle, frame), _goals(battle, frame)
    points = np.array([complex(*spot) for spot in spots])
    friends = [friend.body for friend in battle.active(frame.side)]
    taken = [min(goals, key=lambda goal: math.dist(goal, friend.at)) for friend in friends]
    runs = objective(battle).runs(battle, frame)
    routes = [way_home(battle, frame) if runs else route_to_token(battle, frame, goal) for goal in goals]
    walks = np.array([np.minimum(route.on_foot(points), route.by_air(points) + NO_WAY) for route in routes])
    walks += _SPOKEN_FOR * np.array([taken.count(goal) for goal in goals])[:, None]

    costs = walks.min(0) + [luck.uniform(0, _WHIM) for _ in spots]
    for friend in friends:
        costs += np.maximum(_ELBOW_ROOM + friend.radius + frame.body.radius - np.abs(points - complex(*friend.at)), 0)
    ghosts = [scene.settled(frame.body.moved(spot)) for spot in spots]
    for enemy in battle.enemies(frame.side):
        costs += _WATCHED * sees(scene, [(ghost, enemy.body) for ghost in ghosts])

    best = int(costs.argmin())
    inward = bearing_to(spots[best], battle.table.centre)
    turn = swing(inward, bearing_to(spots[best], goals[int(walks[:, best].argmin())]))
    return Deploy(frame.id, spots[best], (inward + min(max(turn, -TURN), TURN)) % 360)


def _front_line(battle: Battle, frame: Frame) -> list[Point]:
    """Legal spots all round the rim of the zone, but not along the table's edge if there are others."""
    room = room_to_deploy(battle, frame)
    # A point on the very boundary of the room could round to the wrong side of it.
    inner = room.buffer(-0.01)
    if shapely.is_empty(inner):
        return [nearest_in(room, battle.table.centre)]
    rim = inner.boundary
    marks = shapely.line_interpolate_point(rim, np.arange(0, rim.length, _SPACING))
    spots = [(x, y) for x, y in shapely.get_coordinates(marks).tolist()]
    return [at for at in spots if battle.table.margin(at) > frame.body.radius + _SPACING] or spots
