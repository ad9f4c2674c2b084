"""Who else an attack catches: the danger space (rule 8A1a2), flechettes, and bursts (8A1b5)."""

import math
from typing import NamedTuple

import numpy as np

from geometry.plane import gap_to_segment
from rules.core.messages import Modifier
from rules.striker import hit_table
from rules.striker.battle import Battle, Team
from rules.striker.events import Role
from rules.striker.forces import TROOPERS
from rules.striker.sight import Station, in_sight, stations
from rules.striker.targeting import Solution, defence
from rules.striker.terrain import apart

DANGER_WIDTH, FLECHETTE_WIDTH = 20.0, 10.0


class Exposure(NamedTuple):
    """One roll of an attack."""

    team: str
    where: Station
    role: Role
    band: int
    shifts: tuple[Modifier, ...]
    modifiers: tuple[Modifier, ...]
    penetration: int
    most: int = hit_table.MOST_HITS


def exposures(battle: Battle, shot: Solution) -> list[Exposure]:
    """The target first. Friends, markers and teams that only passed through are caught like any other."""

    def direct(team: Team, where: Station, role: Role) -> Exposure:
        modifiers = shot.offence + defence(battle, team, where)
        most = hit_table.most_hits(shot.weapon, shot.troops)
        return Exposure(team.id, where, role, shot.band, shot.shifts, modifiers, shot.penetration, most)

    weapon, target = shot.weapon, battle.teams[shot.target]
    rolls = [direct(target, shot.aim._replace(hiding=target.hiding and shot.aim.at == target.at), Role.TARGET)]
    origin = shot.farthest
    start, end = complex(*origin.at), complex(*shot.aim.at)
    if weapon.swathe and start != end:
        half = (end - start) / abs(end - start) * battle.table.inches(weapon.swathe / 2)
        near = end - half if abs(half) < abs(end - start) else start
        caught = _in_strip(battle, shot, origin, near, near + 2 * half, FLECHETTE_WIDTH)
        rolls += [direct(team, where, Role.FLECHETTES) for team, where in caught]
    elif weapon.targets > 1:
        caught = _in_strip(battle, shot, origin, start, end, DANGER_WIDTH)[: weapon.targets - 1]
        rolls += [direct(team, where, Role.DANGER_SPACE) for team, where in caught]
    if weapon.burst:
        # A burst of 1 m reaches only the target, even where it passed through another team.
        for team in battle.teams.values() if weapon.burst > 1 else [target]:
            if team is not target and apart(battle.table, team.at, shot.aim.at) > weapon.burst:
                continue
            where = rolls[0].where if team is target else stations(battle, team)[0]
            if math.hypot(apart(battle.table, where.at, shot.aim.at), where.height - shot.aim.height) <= weapon.burst:
                # A marker has lost nobody, or it would have been spotted.
                crowd = Modifier("troopers", len(team.troopers) if team.spotted else TROOPERS)
                rolls.append(
                    Exposure(team.id, where, Role.FRAGMENTS, hit_table.DIFFICULT, (), (crowd,), weapon.fragments)
                )
    return rolls


def _in_strip(
    battle: Battle, shot: Solution, origin: Station, start: complex, end: complex, width: float
) -> list[tuple[Team, Station]]:
    """Those whose centres are in it and in the firer's sight, nearest to the target first."""
    others = [team for team in battle.teams.values() if team.id not in (shot.target, *shot.teams)]
    half = battle.table.inches(width / 2)
    gaps = gap_to_segment(np.array([complex(*team.at) for team in others]), np.array(start), np.array(end))
    inside = []
    for team, gap in zip(others, gaps.tolist(), strict=True):
        if gap <= half + battle.table.inches(team.travelled) + 1e-6 and start != end:
            for where in stations(battle, team):
                along = (complex(*where.at) - start) / (end - start)
                if 0 < along.real <= 1 + 1e-9 and abs(along.imag * (end - start)) <= half + 1e-6:
                    inside.append((team, where))
    seen = in_sight(battle, [origin], [where for _, where in inside])[0]
    nearest: dict[str, tuple[Team, Station]] = {}
    for (team, where), clear in sorted(zip(inside, seen, strict=True), key=lambda found: _off(found[0][1], shot)):
        if clear:
            nearest.setdefault(team.id, (team, where))
    return list(nearest.values())


def _off(where: Station, shot: Solution) -> float:
    return math.dist(where.at, shot.aim.at)
