"""The crew's plan: who fetches which token, who runs for home and who fights."""

import math
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from game.wolves.computer.clock import time_in_hand
from game.wolves.computer.firepower import bounty, foes, health, working_mounts
from game.wolves.computer.routes import Going, Route, route_home, route_to
from game.wolves.computer.standing import (
    decided,
    faces_a_siege,
    has_won,
    held,
    is_ahead,
    is_behind,
    majority,
    objective,
)
from game.wolves.computer.temper import Temper
from geometry.plane import Floats, Point, Points
from geometry.sight import sees
from rules.wolves.battle import NEUTRAL, TOKEN_RADIUS, Battle, Frame, Nature, worth
from rules.wolves.missions import exits
from rules.wolves.salvage import claim_reach, load_refusal
from rules.wolves.stats import Trait

_BADLY_HURT = 0.45
_TIME_TO_GO = 18
"""With so little time in hand, a crew that has enough salvage takes it home."""
_DETOUR = 5.0
"""What a walk is assumed to add to the straight line where the lattice cannot tell, as from a roof."""
NO_WAY = 200.0
_OUTGUNNED = 0.8
_BEATEN = 0.7
"""A crew in a campaign gives up the field below this share of both its own full strength and the enemy's."""
_SHARE_OF_TIME = 0.35
"""Of the crew's time in hand, what one Frame may spend on getting home."""
_RUNNERS_SHARE = 0.9
_RICH = 1.5
"""The moves that it is worth going further for each extra token that the Relic counts as."""
_CLOSE_ENOUGH = 2.0
_LADEN = 1.5
"""The moves' head start that a Frame with salvage aboard gives to one without."""


class Purpose(StrEnum):
    SALVAGE = "salvage"
    HOME = "home"
    HUNT = "hunt"


class Errand(NamedTuple):
    purpose: Purpose
    route: Route
    pull: float
    """What a full move along the route is worth."""
    token: Point | None = None
    stand_off: float = 0.0
    """The distance at which the route stops pulling."""


def distances(frame: Frame, route: Route, points: Points) -> Floats:
    """From each point to the end of a route, or `NO_WAY`. The first point is where the Frame stands."""
    walks = route.on_foot(points)
    if not (frame.jets_work or frame.body.elevation > 0):
        return np.minimum(walks, NO_WAY)
    flights = route.by_air(points) + _DETOUR
    return flights if math.isinf(walks[0]) else np.where(np.isinf(walks), flights, walks)


def stride(frame: Frame) -> int:
    """The inches of a full move."""
    return frame.speed + frame.card.propulsion.straight_bonus if frame.speed else 0


def claim_radius(frame: Frame) -> float:
    return frame.body.radius + TOKEN_RADIUS + claim_reach(frame)


def route_to_token(battle: Battle, frame: Frame, token: Point) -> Route:
    return route_to(Going.of(battle, frame.body.radius), token, claim_radius(frame))


def errand_for(battle: Battle, frame: Frame, temper: Temper) -> Errand:
    if is_homeward(battle, frame, temper):
        return Errand(Purpose.HOME, way_home(battle, frame), temper.home_pull)
    if (token := _share_out_salvage(battle, frame.side, temper).get(frame.id)) is not None:
        return Errand(Purpose.SALVAGE, route_to_token(battle, frame, token), temper.salvage_pull, token)
    return _hunt(battle, frame, temper)


def is_homeward(battle: Battle, frame: Frame, temper: Temper) -> bool:
    side = frame.side
    if not exits(battle, frame):
        return False
    if has_won(battle, side) or (battle.campaign and _saves_itself(battle, frame)):
        return True
    if objective(battle).runs(battle, frame):
        # The last Frame to leave gives up the field, so it goes only with enough.
        wins = held(battle, side) - worth(frame.tokens) + objective(battle).in_play(battle, frame) >= majority(
            battle, side
        )
        return (wins or len(battle.active(side)) > 1) and _can_get_home(battle, frame, _RUNNERS_SHARE)
    if not frame.tokens or not _can_get_home(battle, frame):
        return False
    spent = health(frame) < _BADLY_HURT or not working_mounts(frame)
    spent |= temper.looks_ahead and faces_a_siege(battle, side)
    if held(battle, side) < majority(battle, side):
        return spent and len(battle.active(side)) > 1
    outgunned = _strength(battle.active(side)) < _OUTGUNNED * _strength(foes(battle, side))
    return spent or outgunned or time_in_hand(battle, side) <= _TIME_TO_GO


def _saves_itself(battle: Battle, frame: Frame) -> bool:
    """A Frame that falls in a lost battle is lost for good, so a beaten crew leaves while it can."""
    side = frame.side
    whole = sum(own.card.base for own in battle.frames if own.side == side and own.nature is Nature.FRAME)
    outgunned = _strength(battle.active(side)) < _BEATEN * min(whole, _strength(foes(battle, side)))
    beaten = decided(battle) or (outgunned and not objective(battle).runs(battle, frame))
    return beaten and _can_get_home(battle, frame, _RUNNERS_SHARE)


def way_home(battle: Battle, frame: Frame) -> Route:
    return route_home(Going.of(battle, frame.body.radius), exits(battle, frame))


def _can_get_home(battle: Battle, frame: Frame, share: float = _SHARE_OF_TIME) -> bool:
    """One that cannot does better to fight, and trust to its grip when the crew disengages."""
    length = distances(frame, way_home(battle, frame), np.array([complex(*frame.body.at)]))[0]
    moves = share * max(time_in_hand(battle, frame.side), 0) + frame.spare_reactor
    return bool(length <= moves * stride(frame))


def _strength(frames: list[Frame]) -> float:
    return sum(health(frame) * frame.card.base for frame in frames if frame.side != NEUTRAL)


def _share_out_salvage(battle: Battle, side: int, temper: Temper) -> dict[str, Point]:
    """A token each, to whoever can be there in the fewest moves."""
    trips, tokens = [], battle.loose
    if temper.looks_ahead and faces_a_siege(battle, side):
        tokens = _unwatched(battle, side)
    for frame in battle.active(side):
        if stride(frame) and not is_homeward(battle, frame, temper):
            here = np.array([complex(*frame.body.at)])
            for number, token in tokens.items():
                length = distances(frame, route_to_token(battle, frame, token), here)[0]
                if length < NO_WAY and not load_refusal(frame, number):
                    moves = length / stride(frame) + _LADEN * len(frame.tokens) - _RICH * (worth([number]) - 1)
                    trips.append((moves, frame.id, token))
    shares: dict[str, Point] = {}
    for _, frame_id, token in sorted(trips):
        if frame_id not in shares and token not in shares.values():
            shares[frame_id] = token
    return shares


def _unwatched(battle: Battle, side: int) -> dict[int, Point]:
    """The tokens that no enemy can see or, for a crew that has yet to get ahead, those that the fewest can."""
    enemies, stand_in = foes(battle, side), min(battle.active(side), key=lambda frame: frame.body.radius).body
    pairs = [(enemy.body, stand_in.moved(at)) for at in battle.loose.values() for enemy in enemies]
    watchers = sees(battle.scene(), pairs, ahead=True).reshape(len(battle.loose), len(enemies)).sum(1)
    fewest = 0 if is_ahead(battle, side) else watchers.min(initial=len(enemies))
    return {token: at for (token, at), count in zip(battle.loose.items(), watchers, strict=True) if count <= fewest}


def _hunt(battle: Battle, frame: Frame, temper: Temper) -> Errand:
    """Close on the best quarry. A crew that is behind must stop the enemy's carriers, and presses harder."""
    enemies, goal = foes(battle, frame.side), objective(battle)
    behind = is_behind(battle, frame.side)
    carriers = [enemy for enemy in enemies if goal.runs(battle, enemy) or (enemy.tokens and behind)]
    quarry = min(carriers or enemies, key=lambda e: math.dist(e.body.at, frame.body.at) / bounty(battle, e, temper))
    # Rounding lets the route be reused while the quarry only shuffles.
    place = round(quarry.body.at[0]), round(quarry.body.at[1])
    reach = _CLOSE_ENOUGH + frame.body.radius + quarry.body.radius
    route = route_to(Going.of(battle, frame.body.radius), place, reach, in_view=True)
    pull = temper.salvage_pull if behind else temper.hunt_pull
    can_wait = not behind and bool(battle.loose or is_ahead(battle, frame.side))
    if can_wait and temper.looks_ahead and faces_a_siege(battle, frame.side):
        pull = 0.0
    return Errand(Purpose.HUNT, route, pull, stand_off=_fighting_distance(frame))


def _fighting_distance(frame: Frame) -> float:
    """Well inside the range of its shortest weapon. A shield is no reason to charge."""
    weapons = [frame.card.weapons[mounts[0]] for mounts in working_mounts(frame)]
    reaches = [0.0 if Trait.MELEE in weapon.traits else weapon.range[1] / 2 for weapon in weapons if not weapon.barrier]
    return min(reaches, default=0.0)
