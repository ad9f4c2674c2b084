"""Choosing moves. Leaders go first, so that each team can keep in touch with where its leader will be."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.advice import Advice
from game.striker.computer.errands import Errand
from game.striker.computer.outlook import Outlook, in_touch
from game.striker.computer.temper import Reason
from geometry.ground import footprint
from geometry.plane import Point, Points, advance, as_point, bearing_to, between
from geometry.table import Kind, Piece, Table
from rules.striker.battle import Battle, Control, Pace, Team, bases_overlap
from rules.striker.going import ALLOWANCES, going_of
from rules.striker.movement import ADJACENT, Step, best_pace, judge, on_table, paces, why_immobile
from rules.striker.movement_phase import Move
from rules.striker.routes import towards, way_to
from rules.striker.sight import Station, station
from rules.striker.terrain import BASE, FORESTS, Cover, apart, field_of

STRANDED, SHELTER, FIDGET = 0.7, 0.08, 0.04
"""In casualties: the cost of losing touch, the worth of cover with no enemy in sight, and what a move must gain."""
POP_UP = 30.0


class Merits(NamedTuple):
    """In the order of `_REASONS`."""

    progress: float
    command: float
    fire: float
    safety: float


_REASONS = Reason.ADVANCE, Reason.KEEP_COMMAND, Reason.FIRING_POSITION, Reason.TAKE_COVER


@lru_cache(maxsize=16)
def posts(table: Table) -> Points:
    """Places just inside the edge of each building and forest, from which a team can see out."""
    found = []
    for piece in table.terrain:
        if piece.kind in (Kind.BUILDING, *FORESTS):
            rim = footprint(piece).buffer(-table.inches(4 if piece.kind is Kind.BUILDING else 8)).boundary
            count = 0 if rim.is_empty else min(max(int(rim.length / (1.15 * BASE)), 1), 200)
            found += [rim.interpolate(n / count, normalized=True).coords[0] for n in range(count)]
    return np.array([complex(*at) for at in found if on_table(table, (at[0], at[1]))], dtype=complex)


def move(outlook: Outlook, errands: dict[str, Errand]) -> Advice | None:
    trial = outlook.battle.copy()
    steps, gains = [], []
    for team in sorted(trial.counters(outlook.side), key=lambda team: (not team.card, -team.rank)):
        if team.id in errands and not why_immobile(team) and (best := _best(outlook, trial, team, errands[team.id])):
            step, gain, reason = best
            trial.teams[team.id] = _after(team, step)
            steps.append(step)
            gains.append((gain, team.id, reason))
    if not steps:
        return None
    _, id, reason = max(gains)
    return Advice(Move(tuple(steps)), reason, errands[id].name * (reason is Reason.ADVANCE), actor=id)


def _after(team: Team, step: Step) -> Team:
    floor = step.floor or 0 if step.floor is not None or step.waypoints else team.floor
    return replace(
        team, at=step.waypoints[-1] if step.waypoints else team.at, pace=step.pace, floor=floor, hiding=False
    )


def _best(outlook: Outlook, trial: Battle, team: Team, errand: Errand) -> tuple[Step, float, Reason] | None:
    """The legal step that most betters staying put, with its gain and the greatest part of that."""
    table, pace = trial.table, best_pace(trial, team)
    arrived = apart(table, team.at, errand.at) <= errand.slack
    if not team.card and trial.cover(team) is not Cover.OPEN and (arrived or errand.urge < 0.3):
        return None
    way = [] if arrived else way_to(table, team.at, errand.at, pace)[1]
    steps = [Step(team.id, (), team.pace), *_options(outlook, trial, team, errand, bool(way))]
    merits = _weigh(outlook, trial, team, errand, way, steps)
    others = [other.at for other in trial.teams.values() if other.id != team.id]
    for n in sorted(range(1, len(steps)), key=lambda n: -sum(merits[n]))[:6]:
        step, gains = steps[n], [new - old for new, old in zip(merits[n], merits[0], strict=True)]
        if sum(gains) <= FIDGET:
            break
        if any(bases_overlap(_after(team, step).at, at) for at in others) or judge(trial, step).refusal:
            continue
        reason = _REASONS[gains.index(max(gains))]
        if reason is Reason.ADVANCE and errand.fetching:
            reason = Reason.KEEP_COMMAND
        return (
            step,
            sum(gains) * bool(team.card),
            Reason.FEINT if not team.card else Reason.POP_UP if step.rise else reason,
        )
    return None


def _options(outlook: Outlook, trial: Battle, team: Team, errand: Errand, travelling: bool) -> Iterator[Step]:
    table, temper, pace = trial.table, outlook.temper, best_pace(trial, team)
    place, full = field_of(table).place(team.at), table.inches(ALLOWANCES[pace])
    if travelling and (step := towards(trial, team, errand.at, pace)):
        yield step
    if team.pace.aloft:
        yield Step(team.id, (), pace)
    if temper.cunning and team.card:
        yield from (Step(team.id, (), team.pace, n) for n in (team.floor - 1, team.floor + 1) if 0 <= n < place.floors)
        if Pace.NOE in paces(trial, team):
            yield Step(team.id, (), Pace.NOE, rise=POP_UP)
            if (far := math.dist(team.at, errand.at)) > 2 * full and outlook.turns_left > 1:
                yield from _flights(table, team, errand.at, 1 - full / 2 / far)
    if not temper.bearings or (team.floor and pace.on_foot):
        return
    here, ahead = complex(*team.at), bearing_to(team.at, errand.at)
    spots = posts(table)[np.abs(posts(table) - here) <= full]
    ring = [advance(team.at, ahead + 360 * n / temper.bearings, full * 0.95) for n in range(temper.bearings)]
    ring += [advance(team.at, ahead + turn, full * 0.45) for turn in (-50, 0, 50)]
    ring += [advance(errand.at, ahead + turn, table.inches(errand.slack * 0.8)) for turn in (120, 180, 240)]
    ends = np.append(spots, [complex(*at) for at in ring if on_table(table, at)])
    taken = np.array([complex(*other.at) for other in trial.teams.values()])
    gaps = ends[:, None] - taken
    free = (np.maximum(np.abs(gaps.real), np.abs(gaps.imag)) >= BASE).all(axis=1) & (np.abs(ends - here) <= full)
    ends, sheltered = ends[free], (np.arange(len(ends)) < len(spots))[free]
    if not len(ends):
        return
    going = going_of(table)
    legs = going.legs(np.full(len(ends), here), ends, pace)
    shut = [one != place.building and not _near(team.at, one) for one in going.buildings]
    walled = (legs.buildings & np.array(shut, dtype=bool)).any(axis=1)
    open_to = (legs.cost <= ALLOWANCES[pace]) & ~(legs.water | legs.cliff | walled)
    cover = ends[open_to & sheltered]
    cover = cover[np.argsort(np.abs(cover - complex(*errand.at)), kind="stable")]
    cover = cover[:: max(len(cover) // temper.bearings, 1)]
    for end in (*cover, *ends[open_to & ~sheltered]):
        yield Step(team.id, (as_point(end),), pace, 0)
    # A building takes two moves to enter, so one that is wanted is first approached.
    doors = [at for at in map(as_point, spots) if apart(table, at, errand.at) <= errand.slack]
    doors = [at for at in doors if field_of(table).place(at).building]
    if (
        doors
        and place.cover is Cover.OPEN
        and (step := towards(trial, team, min(doors, key=lambda at: math.dist(at, team.at))))
    ):
        yield step


def _flights(table: Table, team: Team, goal: Point, share: float) -> Iterator[Step]:
    """Over that share of the way. High flight is in everyone's sight, so it is tried only for its greater reach."""
    for pace in Pace.FOLLOWING, Pace.HIGH:
        most = 0.9 * table.inches(ALLOWANCES[pace]) / math.dist(team.at, goal)
        yield Step(team.id, (between(team.at, goal, min(share, most)),), pace)
        if share <= most:
            return


def _near(at: Point, building: Piece) -> bool:
    west, south, east, north = _bounds(building)
    return west <= at[0] <= east and south <= at[1] <= north


@lru_cache(maxsize=1024)
def _bounds(building: Piece) -> tuple[float, float, float, float]:
    west, south, east, north = footprint(building).bounds
    return west - ADJACENT, south - ADJACENT, east + ADJACENT, north + ADJACENT


def _weigh(
    outlook: Outlook, trial: Battle, team: Team, errand: Errand, way: list[Point], steps: list[Step]
) -> list[Merits]:
    """The first step is to stay. A move is fired from and at halfway in its own phase, and at its end in the next."""
    table, full = trial.table, ALLOWANCES[best_pace(trial, team)]
    afters = [_after(team, step) for step in steps]
    ends, passing = [station(trial, after) for after in afters], list[Station]()
    for step, after, end in zip(steps, afters, ends, strict=True):
        halfway = replace(after, at=between(team.at, after.at, 0.5))
        passing.append(Station(end.at, end.height + step.rise) if step.rise else station(trial, halfway))
    moved = [n > 0 and not step.rise for n, step in enumerate(steps)]
    posing = team if team.card else replace(outlook.troops[0], at=team.at, spotted=False)
    dealt, risked = outlook.prospects(posing, ends + passing, moved * 2)
    leaders = [one for one in trial.troops(team.side) if one.rank and one.control is Control.LED and not one.routed]
    led = in_touch(trial, team, ends, leaders) if team.card else [True] * len(ends)
    caution = outlook.temper.caution * (1.5 if team.rank else 1.0) * (outlook.turns_left > 1 or 0.3)
    merits, count = [], len(steps)
    for n, after in enumerate(afters):
        left = _left(table, after.at, errand, way) + 0.6 * full * (after.floor * bool(way) * after.pace.on_foot)
        left += full * after.pace.aloft + 0.5 * full * (apart(table, after.at, errand.at) > errand.slack)
        sheltered = ends[n].cover is not Cover.OPEN
        doorstep = not sheltered and any(_near(after.at, one) for one in going_of(table).buildings)
        merits.append(
            Merits(
                -errand.urge * left / full,
                -STRANDED * (not led[n] and outlook.turns_left > 1),
                (dealt[n] + max(dealt[n], dealt[count + n])) / 2 * bool(team.card),
                SHELTER * (sheltered + 0.6 * doorstep) - caution * (risked[n] + max(risked[n], risked[count + n])) / 2,
            )
        )
    return merits


def _left(table: Table, at: Point, errand: Errand, way: list[Point]) -> float:
    """Metres still to go. A point that is no nearer to a corner than the next one is may cut it."""
    points = way or [errand.at]
    n = 0
    while n + 1 < len(points) and math.dist(at, points[n + 1]) <= math.dist(points[n], points[n + 1]) + 1e-6:
        n += 1
    inches = math.dist(at, points[n]) + sum(map(math.dist, points[n:-1], points[n + 1 :]))
    return max(table.metres(inches) - errand.slack, 0.0)
