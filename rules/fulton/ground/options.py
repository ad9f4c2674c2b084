"""What a unit could do now. All of this works on a side's view."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from geometry.plane import Point
from rules.core.messages import Choice, Refusal, total
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.choices import Board, CallFire, Carry, Dismount, Fire, Job, Mode, Strike, UseDoor, Work
from rules.fulton.ground.fixtures import verify_door, within_reach
from rules.fulton.ground.indirect_fire import plan_mission
from rules.fulton.ground.jobs import DRUGS, assess
from rules.fulton.ground.melee import solve_blow
from rules.fulton.ground.movement import engaged, room_beside
from rules.fulton.ground.refusals import Why, actor, require
from rules.fulton.ground.sight import touching
from rules.fulton.ground.targeting import MOST_SINGLE_SHOTS, most_targets, solve, verify_gun
from rules.fulton.ground.units import Fate, Pace, Unit

C = TypeVar("C", bound=Choice)


def allowed(verify: Callable[[Battle, int, C], object], battle: Battle, side: int, choice: C) -> bool:
    try:
        verify(battle, side, choice)
    except Refusal:
        return False
    return True


def verify_boarding(battle: Battle, side: int, board: Board) -> None:
    unit, vehicle = actor(battle, side, board.unit), battle.units.get(board.vehicle)
    if vehicle is None or vehicle.side != side or not vehicle.card.chassis or not vehicle.on_table:
        raise Refusal(Why.NOT_YOURS)
    require(touching(battle, unit, vehicle), Why.OUT_OF_REACH)
    require(unit.pace is Pace.EVADE or not engaged(battle, unit), Why.ENGAGED)
    taken = sum(other.aboard == vehicle.id for other in battle.squad(side))
    require(unit.person and taken < vehicle.card.chassis.seats, Why.NO_SEAT)


def verify_dismounting(battle: Battle, side: int, dismount: Dismount) -> Point:
    """Where he will stand. Getting out counts as walking."""
    unit = actor(battle, side, dismount.unit, inside=True)
    vehicle = battle.outside(unit)
    grounded = unit.aboard and not vehicle.flying and unit.pace is Pace.STAND
    if at := room_beside(battle, unit, vehicle, battle.known(side)) if grounded else None:
        return at
    raise Refusal(Why.CANNOT_DISMOUNT)


def verify_carrying(battle: Battle, side: int, carry: Carry) -> None:
    """Only someone who could still be walking can take up the load."""
    unit = actor(battle, side, carry.unit)
    require(bool(unit.carrying) != bool(carry.casualty), Why.NOTHING_TO_DO)
    if carry.casualty:
        fallen = battle.units.get(carry.casualty)
        if fallen is None or fallen.side != side:
            raise Refusal(Why.NOT_YOURS)
        borne = any(friend.carrying == fallen.id for friend in battle.squad(side))
        down = fallen.person and fallen.fate in (Fate.UNCONSCIOUS, Fate.DEAD) and not fallen.aboard
        require(down and not borne and not unit.vehicle, Why.NOTHING_TO_DO)
        require(unit.pace in (Pace.STAND, Pace.WALK), Why.PACE_CHOSEN)
        require(touching(battle, unit, fallen), Why.OUT_OF_REACH)


def errands(battle: Battle, unit: Unit) -> list[UseDoor | Board | Dismount | Carry]:
    """What it could do in the movement phase besides moving."""
    side = unit.side
    doors = (UseDoor(unit.id, piece.name) for piece in within_reach(battle, unit) if piece.fact("door"))
    rides = (Board(unit.id, other.id) for other in battle.squad(side) if other.vehicle)
    loads = (Carry(unit.id, id) for id in ("", *(other.id for other in battle.squad(side) if not other.able)))
    return [
        *(load for load in loads if allowed(verify_carrying, battle, side, load)),
        *(door for door in doors if allowed(verify_door, battle, side, door)),
        *(ride for ride in rides if allowed(verify_boarding, battle, side, ride)),
        *(out for out in [Dismount(unit.id)] if allowed(verify_dismounting, battle, side, out)),
    ]


def shots(battle: Battle, unit: Unit, modes: tuple[Mode, ...] = (Mode.NORMAL,)) -> Iterator[Fire]:
    """Every legal gun, primary target and mode, with no secondary targets or spotter yet."""
    for gun in range(len(unit.card.guns)) if unit.on_table and unit.ready else ():
        try:
            automatic = verify_gun(battle, unit, gun).burst > MOST_SINGLE_SHOTS
        except Refusal:
            continue
        for target in battle.enemies(unit.side):
            for mode in modes:
                fire = Fire(
                    unit.id, target.id, gun, mode, rounds=MOST_SINGLE_SHOTS * (automatic and mode is Mode.WOUND)
                )
                if allowed(solve, battle, unit.side, fire):
                    yield fire


def secondaries(battle: Battle, fire: Fire) -> list[str]:
    """Every enemy that a legal shot could also take in, with the nearest to the primary target first."""
    side, primary = battle[fire.unit].side, battle[fire.target]
    others = sorted(battle.enemies(side), key=lambda other: battle.gap(primary, other))
    return [other.id for other in others if allowed(solve, battle, side, replace(fire, others=(other.id,)))]


def spotters(battle: Battle, fire: Fire) -> list[str]:
    """Every friend who could help with a legal shot, with the most helpful first."""
    side = battle[fire.unit].side
    helped = [replace(fire, spotter=friend.id) for friend in battle.squad(side)]
    helped = [one for one in helped if allowed(solve, battle, side, one)]
    return [one.spotter for one in sorted(helped, key=lambda one: -total(solve(battle, side, one).aims[0].modifiers))]


def filled_out(battle: Battle, fire: Fire) -> Fire:
    """A legal shot, with as many secondary targets as it allows and the best spotter."""
    room = most_targets(battle[fire.unit], fire) - 1
    fire = replace(fire, others=tuple(secondaries(battle, fire)[:room]) if room else ())
    return replace(fire, spotter=next(iter(spotters(battle, fire)), ""))


def blows(battle: Battle, unit: Unit, modes: tuple[Mode, ...] = (Mode.NORMAL,)) -> list[Strike]:
    strikes = (Strike(unit.id, target.id, mode) for target in battle.enemies(unit.side) for mode in modes)
    return [strike for strike in strikes if allowed(solve_blow, battle, unit.side, strike)]


def jobs(battle: Battle, unit: Unit) -> list[Work]:
    """The jobs worth offering. A magazine is not changed while it is over half full, nor a guard renewed."""
    if not unit.ready or unit.worked:
        return []
    id, friends = unit.id, battle.squad(unit.side)
    on_pieces = Job.PICK_LOCK, Job.BLOW_OPEN, Job.BREACH, Job.HACK
    ideas = [
        *(Work(id, Job.RELOAD, item=n) for n, gun in enumerate(unit.card.guns) if 2 * unit.loaded[n] <= gun.magazine),
        *(Work(id, job) for job in (*DRUGS, Job.STAND_DOWN)),
        *(Work(id, Job.FIRST_AID, friend.id) for friend in friends if friend.wounds),
        *(Work(id, job, piece.name) for piece in within_reach(battle, unit) if piece.facts for job in on_pieces),
        *(Work(id, Job.REPAIR, friend.id, n) for friend in friends for n in range(len(friend.faults))),
        *(Work(id, Job.POINT_DEFENCE, friend.id) for friend in friends if friend.vehicle and not unit.guard),
    ]
    return [work for work in ideas if allowed(assess, battle, unit.side, work)]


def batteries(battle: Battle, unit: Unit) -> list[int]:
    """Those that it could call on, for some point that it sees."""
    calls = (CallFire(unit.id, n, battle.outside(unit).at) for n in range(len(battle.sides[unit.side].guns)))
    return [call.battery for call in calls if allowed(plan_mission, battle, unit.side, call)]
