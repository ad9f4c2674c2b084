"""The `random` player: any legal choice, with no thought behind it."""

from random import Random

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from geometry.plane import Point, advance
from geometry.room import nearest_in
from geometry.table import Edge
from rules.core.game import View
from rules.core.messages import Choice
from rules.wolves.alternation import Done, Pass, can_pass
from rules.wolves.attack import Counter, WhetherToCounter
from rules.wolves.battle import Battle, Frame
from rules.wolves.cool_down import HowMuchToVent, Vent
from rules.wolves.decoys import decoy_range
from rules.wolves.deployment import ChooseEdge, ChoosePost, Deploy, WhereToDeploy, WhichEdge, WhichPost, room_to_deploy
from rules.wolves.emerging import WhereToEmerge
from rules.wolves.evading import Evade, FreeMove, StandFast, WhetherToEvade
from rules.wolves.gunnery_phase import WhoShoots
from rules.wolves.hits import Strike, WhereToHit
from rules.wolves.manoeuvre_phase import Claim, Hold, Unload, WhoManoeuvres, spent
from rules.wolves.movement import TURN, Leg, Move, Pace, judge_move
from rules.wolves.operations import BAILING_OUT, operations
from rules.wolves.picks import USE, Pick, Take
from rules.wolves.salvage import PlaceToken, WhereToDrop, claimable
from rules.wolves.set_up import WhereToPlaceSalvage
from rules.wolves.snap_fire import Volley, WhoSnapFires
from rules.wolves.terrain import PlaceTerrain, SetAside, WhereToPlaceTerrain


def choose(view: View[Battle], luck: Random) -> Choice:
    battle = view.state
    match decision := view.decision:
        case Pick():
            return Take(luck.choice(decision.options))
        case WhereToPlaceTerrain():
            tries = (any_placing(battle, decision, luck) for _ in range(60))
            return next((tried for tried in tries if not decision.check(battle, tried)), SetAside(0))
        case WhichPost():
            return ChoosePost(luck.choice(decision.posts))
        case WhereToPlaceSalvage():
            return PlaceToken(somewhere_in(decision.room(battle), luck))
        case WhichEdge():
            return ChooseEdge(luck.choice(list(Edge)))
        case WhereToDeploy():
            frame = battle.frame(luck.choice(decision.waiting))
            openly = decision.may_be_open and luck.random() < 0.1
            choice = Deploy(frame.id, somewhere_in(room_to_deploy(battle, frame), luck), luck.uniform(0, 360), openly)
            return with_decoy(battle, decision, choice, luck)
        case WhoManoeuvres():
            return _wait(battle, decision.side, luck) or _activate(
                battle, battle.frame(luck.choice(decision.ready)), luck
            )
        case WhoSnapFires():
            shots = {found.shot.frame: found.shot for found in luck.sample(decision.solutions, len(decision.solutions))}
            return Volley(tuple(shot for shot in shots.values() if luck.random() < 0.5))
        case WhereToDrop() | WhereToEmerge():
            return PlaceToken(luck.choice(list(decision.spots(battle))))
        case WhoShoots():
            return _wait(battle, decision.side, luck) or luck.choice(decision.solutions).shot
        case WhetherToCounter():
            return Counter(luck.random() < 0.5)
        case WhetherToEvade():
            return luck.choice([Evade(), StandFast()])
        case WhereToHit():
            return (
                Take(USE)
                if decision.may_reroll and luck.random() < 0.2
                else Strike(luck.choice(decision.aims).location)
            )
        case FreeMove():
            return _any_move(battle, battle.frame(decision.frame), decision.pace, luck) or StandFast()
        case HowMuchToVent():
            return Vent(tuple(luck.randint(0, cooling.most) for cooling in decision.coolings))
    raise AssertionError(decision)


def somewhere_in(area: BaseGeometry, luck: Random) -> Point:
    west, south, east, north = area.bounds
    for _ in range(50):
        point = luck.uniform(west, east), luck.uniform(south, north)
        if shapely.contains_xy(area, *point):
            return point
    return nearest_in(area, point)


def any_placing(battle: Battle, decision: WhereToPlaceTerrain, luck: Random) -> PlaceTerrain:
    """Legal or not."""
    width, length = battle.table.size
    at = battle.table.centre if decision.in_centre else (luck.uniform(0, width), luck.uniform(0, length))
    return PlaceTerrain(luck.randrange(len(battle.stock)), at, 15.0 * luck.randrange(24))


def with_decoy(battle: Battle, decision: WhereToDeploy, choice: Deploy, luck: Random) -> Deploy:
    """The same deployment with a decoy, if the Frame has one and a few tries find it a place."""
    frame = battle.frame(choice.frame)
    if not decoy_range(frame):
        return choice
    room = room_to_deploy(battle, frame)
    tries = (replace(choice, decoy=somewhere_in(room, luck)) for _ in range(12))
    return next((tried for tried in tries if not decision.check(battle, tried)), choice)


def _wait(battle: Battle, side: int, luck: Random) -> Choice | None:
    if luck.random() > 0.12:
        return None
    return Pass() if can_pass(battle, side) and luck.random() < 0.7 else Done()


def _activate(battle: Battle, frame: Frame, luck: Random) -> Choice:
    offered = operations(battle, frame)
    # A crew that bailed out at every other turn would never get far.
    options: list[Choice] = [one for one in offered if luck.random() < (0.06 if one.action in BAILING_OUT else 0.5)]
    if spent(frame):
        return luck.choice(options or [Hold(frame.id)])
    options += [Claim(frame.id, token) for token in claimable(battle, frame)]
    if frame.tokens and luck.random() < 0.3:
        options.append(Unload(frame.id, luck.randint(1, len(frame.tokens)), luck.random() < 0.5))
    if luck.random() < 0.9 and (move := _any_move(battle, frame, Pace.of(frame), luck)):
        options.append(move)
    return luck.choice(options or [Hold(frame.id)])


def _any_move(battle: Battle, frame: Frame, pace: Pace, luck: Random) -> Move | None:
    scene = battle.going(frame)
    for _ in range(20):
        at, legs = frame.body.at, []
        for _ in range(luck.randint(1, 2)):
            at = advance(at, luck.uniform(0, 360), luck.uniform(0.5, pace.inches()))
            legs.append(Leg(luck.choice([0, luck.uniform(-2 * TURN, 2 * TURN)]), at))
        move = Move(frame.id, tuple(legs), burn=frame.jets_work and luck.random() < 0.3)
        if not judge_move(battle, frame, move, pace, scene).refusal:
            return move
    return None
