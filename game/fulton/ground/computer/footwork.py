"""The movement phase. Each unit weighs the fire that it would give and take at a few places against its errand."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.advice import Advice
from game.fulton.ground.computer import duties, routes
from game.fulton.ground.computer.appraisal import blow, firepower, value
from game.fulton.ground.computer.routes import Way
from game.fulton.ground.computer.temper import Reason, Temper
from geometry.paths import path_length
from geometry.plane import Point, advance, bearing_to
from geometry.table import Kind
from rules.core.messages import Refusal
from rules.fulton.ground import options
from rules.fulton.ground.battle import Battle, Goal, Phase
from rules.fulton.ground.blasts import metres_to
from rules.fulton.ground.choices import Board, Carry, Dismount, Done, Move, UseDoor
from rules.fulton.ground.events import Moved
from rules.fulton.ground.fixtures import verify_door, within_reach
from rules.fulton.ground.movement import backed_off, judge, metres_left, paces, plan
from rules.fulton.ground.units import STOPPED, Pace, Unit

WORTH_MOVING = 0.02
LEAST_STEP = 0.1
ROOM_TO_WORK = 0.7
"""The inches short of a barrier at which those stop who cannot force it."""
TO_THE_WHEEL = 1.5
"""What a turn's progress towards a vehicle with no crew is worth."""


class Prospect(NamedTuple):
    dealt: float
    taken: float
    melee: bool = False


def move(battle: Battle, side: int, temper: Temper) -> Advice:
    """Vehicles go first. Whoever comes before the last to have moved has already chosen to Stand."""
    units = sorted(battle.squad(side), key=lambda unit: not unit.vehicle)
    last = max((n for n, unit in enumerate(units) if unit.pace is not Pace.STAND), default=0)
    for unit in units[last:]:
        if battle.ready(unit) and (advice := _get_out(battle, unit) if unit.aboard else _go(battle, unit, temper)):
            return advice
    return Advice(Done(), Reason.NOTHING_TO_GAIN)


def _get_out(battle: Battle, unit: Unit) -> Advice | None:
    """To open the vehicle's way, or to fight on foot once it has stopped. Its driver and its gunner stay."""
    vehicle, out = battle[unit.aboard], Dismount(unit.id)
    if not options.allowed(options.verify_dismounting, battle, unit.side, out):
        return None
    if vehicle.suffers(*STOPPED):
        passenger = unit not in battle.crew(vehicle)[:2]
        return Advice(out, Reason.GET_OUT, vehicle.id) if passenger else None
    way = routes.way_to_objective(battle, vehicle)
    if way and way.barrier and way.clear < ROOM_TO_WORK + LEAST_STEP and routes.can_force(unit, way.barrier):
        return Advice(out, Reason.OPEN_THE_WAY, way.barrier.name)
    return None


def _urgency(battle: Battle, unit: Unit, way: Way, bound: bool) -> float:
    """What a turn's progress is worth. It grows as the turns run out."""
    if battle.holder == unit.side and not bound:
        return 0.05 if _should_sally(battle, unit, way) else 0.0
    turns = way.inches / max(routes.stride(battle, unit), LEAST_STEP) + 2
    pressure = min(turns / max(battle.turns - battle.turn, 1), 1.5)
    if bound and routes.runner(battle, unit):
        return 3.0 if battle.sides[unit.side].goal is Goal.REACH else 0.05 + 1.5 * pressure**2
    return 0.15 + 0.4 * pressure


def _should_sally(battle: Battle, unit: Unit, way: Way) -> bool:
    """A defender keeps his post, unless he has a goal of his own or an enemy has got past him."""
    prize, foe = routes.objective(battle, 1 - unit.side), battle.units.get(way.about)
    if not prize or not foe:
        return battle.sides[unit.side].goal is not Goal.NONE
    gaps = [battle.ground.gaps_at(one.at)[battle.table.terrain.index(prize)] for one in (foe, unit)]
    return bool(gaps[0] < gaps[1])


def _go(battle: Battle, unit: Unit, temper: Temper) -> Advice | None:
    if unit.carrying:
        return Advice(Carry(unit.id), Reason.DROP_THE_LOAD, unit.carrying)
    wheel = routes.way_to_wheel(battle, unit)
    if wheel and options.allowed(options.verify_boarding, battle, unit.side, board := Board(unit.id, wheel.about)):
        return Advice(board, Reason.TAKE_THE_WHEEL, wheel.about)
    open_ = paces(battle, unit)
    if not open_ or (unit.moved and not any(piece.fact("door") for piece in within_reach(battle, unit))):
        return None
    errand = wheel or routes.way_to_objective(battle, unit)
    way = errand or routes.way_to_enemy(battle, unit)
    urgency = TO_THE_WHEEL if wheel else _urgency(battle, unit, way, bool(errand)) if way else 0.0
    if way and urgency and way.barrier and routes.unlocked(way.barrier):
        door = UseDoor(unit.id, way.barrier.name)
        if options.allowed(verify_door, battle, unit.side, door):
            return Advice(door, Reason.OPEN_THE_WAY, door.door)
    foes = sorted(
        (foe for foe in battle.enemies(unit.side) if value(battle, foe)),
        key=lambda foe: battle.gap(unit, foe) / value(battle, foe),
    )[: temper.enemies]
    job = duties.forgone(battle, unit, temper)
    here = _prospect(battle, unit, None, foes)
    best, advice = max(here.dealt, job) - temper.caution * here.taken + WORTH_MOVING, None
    for step, progress in _steps(battle, unit, open_, way if urgency else None, foes, temper):
        there = _prospect(battle, unit, step, foes)
        gains = {
            Reason.OBJECTIVE if errand else Reason.CLOSE_IN: urgency * progress,
            Reason.CHARGE if there.melee else Reason.FIRING_POSITION: there.dealt if step.path else job,
            Reason.TAKE_COVER: -temper.caution * there.taken,
        }
        if (worth := sum(gains.values())) > best:
            before = 0.0, here.dealt, -temper.caution * here.taken
            reason = max(zip(gains, before, strict=True), key=lambda pair: gains[pair[0]] - pair[1])[0]
            about = way.about if way and reason in (Reason.OBJECTIVE, Reason.CLOSE_IN) else foes[0].id if foes else ""
            best, advice = worth, Advice(step, reason, about)
    return advice


def _prospect(battle: Battle, unit: Unit, step: Move | None, foes: list[Unit]) -> Prospect:
    """Until its next move. Whoever Stands fires twice, and each enemy is taken to have one other target."""
    then = battle.copy()
    then.phase = Phase.DIRECT_FIRE
    then.change(unit.id, spotted=True)
    if step:
        metres = battle.table.metres(path_length(unit.at, step.path))
        Moved(unit.id, step.pace, (unit.at, *step.path), metres).mark(then)
    moved = then[unit.id]
    struck, fired = blow(then, moved, foes), firepower(then, moved, foes)
    dealt = min(fired * (1.7 if moved.pace is Pace.STAND else 1) + struck, 1.5 * fired + 1)
    taken = 0.0
    for foe in foes:
        then.change(foe.id, pace=Pace.STAND, attacks=())
        taken += (firepower(then, then[foe.id], [moved]) + blow(then, then[foe.id], [moved])) / 2
    own = battle.sides[unit.side]
    for mission in own.missions if not unit.flying else ():
        taken += metres_to(battle, moved, mission.at) <= own.guns[mission.battery].battery.shell.blast
    return Prospect(dealt, min(taken, 1.5 * value(battle, unit)), struck > 0)


def _steps(
    battle: Battle, unit: Unit, open_: list[Pace], way: Way | None, foes: list[Unit], temper: Temper
) -> Iterator[tuple[Move, float]]:
    """Legal moves, the slowest first, each with the turns of progress that it makes."""
    stride = max(routes.stride(battle, unit), LEAST_STEP)
    if foes and Pace.EVADE in open_ and unit.pace is Pace.STAND:
        yield Move(unit.id, Pace.EVADE), 0.0
    for pace in open_ if way else ():
        assert way
        if onward := _onward(battle, unit, pace, way):
            step, inches = onward
            # Running saves a turn only when there is far to go, and forbids a job on arrival.
            yield step, min(inches / min(stride, max(way.inches, LEAST_STEP)), 1.25) - 0.05 * (pace is Pace.RUN)
    if unit.moved or not foes or not temper.posts:
        return
    for at in _dashes(battle, unit, foes, stride) if unit.vehicle else _posts(battle, unit, foes[0], temper.posts):
        for pace in open_[:2]:
            if math.dist(unit.at, at) <= battle.table.inches(metres_left(unit, pace)):
                with suppress(Refusal):
                    yield _straight(battle, unit, pace, at), _nearer(unit, at, way) / stride


def _straight(battle: Battle, unit: Unit, pace: Pace, at: Point) -> Move:
    """Searching for a way round each place would cost more than it gains."""
    step = Move(unit.id, pace, (at,))
    judge(battle, unit.side, step)
    return step


def _nearer(unit: Unit, at: Point, way: Way | None) -> float:
    if not way:
        return 0.0
    ahead = next((point for point in way.points[1:] if math.dist(point, unit.at) > 1), way.points[-1])
    return (math.dist(unit.at, ahead) - math.dist(at, ahead)) / 2


def _onward(battle: Battle, unit: Unit, pace: Pace, way: Way) -> tuple[Move, float] | None:
    """Along the way, with the inches that the pace would cover. An unlocked door ends the move but not the turn."""
    inches = battle.table.inches(metres_left(unit, pace)) - 1e-6
    passing = not way.barrier or routes.unlocked(way.barrier)
    short = 0.01 if passing or (way.barrier and routes.can_force(unit, way.barrier)) else ROOM_TO_WORK
    points = backed_off(battle, unit, way.points, min(inches, way.clear - short), battle.known(unit.side))
    step = Move(unit.id, pace, points[1:])
    try:
        judge(battle, unit.side, step)
    except Refusal:
        try:
            step = plan(battle, unit.id, pace, points[-1], short=True)
        except Refusal:
            return None
    gone = path_length(unit.at, step.path)
    if gone < LEAST_STEP:
        return None
    at_barrier = way.clear - short - gone < LEAST_STEP
    return step, (min(inches, way.inches) if passing else routes.stride(battle, unit)) if at_barrier else gone


def _posts(battle: Battle, unit: Unit, foe: Unit, count: int) -> list[Point]:
    """Behind the nearest low obstacles from an enemy, in broken ground, and in contact with him."""
    posts, gaps = routes.beside(battle, unit, foe)[:1] if not foe.vehicle else [], battle.ground.gaps_at(unit.at)
    pieces = [
        (gap, piece)
        for gap, piece in zip(gaps, battle.table.terrain, strict=True)
        if piece.kind is Kind.BROKEN or (piece.kind is Kind.IMPASSABLE and piece.height < 3 * routes.radius(unit))
    ]
    for _, piece in sorted(pieces, key=lambda pair: pair[0])[:count]:
        spots = routes.round_about(piece, routes.radius(unit) + 0.03)
        posts.append(spots[-1] if piece.kind is Kind.BROKEN else max(spots[:-1], key=lambda at: math.dist(at, foe.at)))
    return [at for at in posts if math.dist(at, unit.at) >= LEAST_STEP]


def _dashes(battle: Battle, unit: Unit, foes: list[Unit], stride: float) -> list[Point]:
    """Across the enemy's front and away from him, since a moving vehicle is harder to hit; and over him, to bomb."""
    bearing = bearing_to(unit.at, foes[0].at)
    dashes = [advance(unit.at, bearing + turn, min(stride * 0.99, 2.0)) for turn in (60, -60, 180)]
    return dashes + [at for foe in foes if unit.flying for at in routes.beside(battle, unit, foe)[:1]]
