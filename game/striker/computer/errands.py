"""Where each counter is wanted. Squads are shared out among the objectives, and officers follow their troops."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.striker.computer.outlook import Outlook
from geometry.plane import Point, as_point
from rules.striker.battle import Control, Objective, Team
from rules.striker.command import commands
from rules.striker.going import ALLOWANCES
from rules.striker.movement import best_pace
from rules.striker.terrain import apart

GRENADE_THROW = 25.0
GUARDING = 90.0
"""How far beyond an objective that is already held its guards may stand."""


class Errand(NamedTuple):
    at: Point
    slack: float
    """How near is near enough."""
    urge: float
    """What a full move towards it is worth, in casualties."""
    name: str = ""
    fetching: bool = False


def middle(teams: Sequence[Team]) -> Point:
    return as_point(sum(complex(*team.at) for team in teams) / len(teams))


def squads(teams: Sequence[Team]) -> list[list[Team]]:
    found: dict[tuple[int, int], list[Team]] = {}
    for team in teams:
        if team.card and team.card.squad:
            found.setdefault((team.card.platoon, team.card.squad), []).append(team)
    return [found[key] for key in sorted(found)]


def errands(outlook: Outlook) -> dict[str, Errand]:
    battle = outlook.battle
    fit = [team for team in outlook.troops if not team.routed]
    units = squads(fit) or [[team] for team in fit]
    found = _share_out(outlook, units) if battle.objectives else _hunt(outlook, units)
    for team in fit:
        if team.id not in found:
            troops = [one for one in fit if one.card and team.card and team.card.platoon in (0, one.card.platoon)]
            found[team.id] = Errand(middle(troops), 45.0, 0.6)
    _fetch(outlook, found)
    real = [team for team in fit if team.id in found]
    for team in battle.counters(outlook.side):
        if not team.card and real:
            found[team.id] = found[min(real, key=lambda one: math.dist(one.at, team.at)).id]._replace(fetching=False)
    return found


def _hunt(outlook: Outlook, units: list[list[Team]]) -> dict[str, Errand]:
    found: dict[str, Errand] = {}
    for unit in units:
        for foe in outlook.nearest_foes(unit[0])[:1]:
            found |= {team.id: Errand(foe.team.at, 40.0, 0.3) for team in unit}
    return found


def _moves(outlook: Outlook, team: Team, objective: Objective) -> float:
    metres = max(apart(outlook.battle.table, team.at, objective.at) - objective.radius, 0.0)
    return metres / ALLOWANCES[best_pace(outlook.battle, team)]


def _share_out(outlook: Outlook, units: list[list[Team]]) -> dict[str, Errand]:
    battle, left = outlook.battle, outlook.turns_left
    enemies = [team for team in battle.counters(1 - outlook.side) if not team.routed]
    bids, appetite = {}, []
    for n, objective in enumerate(battle.objectives):
        held = objective.holder == outlook.side
        safe = held and all(_moves(outlook, enemy, objective) > left for enemy in enemies)
        near = [
            foe
            for foe in outlook.foes.values()
            if apart(battle.table, foe.team.at, objective.at) <= 2 * objective.radius
        ]
        # An attack on a defended place is made in strength, or not at all.
        appetite.append(1.0 if held else 1 + sum(foe.menace for foe in near) / 3)
        for u, unit in enumerate(units):
            moves = min(_moves(outlook, team, objective) for team in unit)
            stuck = all(team.control is not Control.LED or team.emplaced for team in unit)
            value = objective.points * (0.05 if safe or moves > left or (stuck and moves) else 1.0)
            bids[u, n] = value / (moves + 3) * (3 if held and moves < 1.5 and objective.name in _home(outlook) else 1)
    sent, found = [0] * len(battle.objectives), {}
    while bids:
        u, n = max(bids, key=lambda bid: bids[bid] / (1 + sent[bid[1]] / appetite[bid[1]]))
        bids = {bid: value for bid, value in bids.items() if bid[0] != u}
        sent[n] += 1
        for team in units[u]:
            found[team.id] = _errand(outlook, team, battle.objectives[n], keeper=sent[n] == 1)
    return found


def _home(outlook: Outlook) -> set[str]:
    """The objectives that are nearer to its own zone than to the enemy's, whose guards are slow to leave them."""

    def gap(at: Point, side: int) -> float:
        west, south, east, north = outlook.battle.sides[side].zone
        return math.hypot(max(west - at[0], at[0] - east, 0), max(south - at[1], at[1] - north, 0))

    return {
        one.name for one in outlook.battle.objectives if 2 * gap(one.at, outlook.side) < gap(one.at, 1 - outlook.side)
    }


def _errand(outlook: Outlook, team: Team, objective: Objective, keeper: bool) -> Errand:
    if objective.holder == outlook.side:
        return Errand(objective.at, objective.radius + (-1 if keeper else GUARDING), 0.25, objective.name)
    table = outlook.battle.table
    holders = [foe.team.at for foe in outlook.foes.values() if foe.real == 1 and not foe.team.routed]
    holders = [at for at in holders if apart(table, at, objective.at) <= objective.radius]
    if holders and not keeper and apart(table, team.at, objective.at) <= objective.radius:
        return Errand(min(holders, key=lambda at: math.dist(at, team.at)), GRENADE_THROW, 0.4)
    spare = outlook.turns_left - 1.3 * _moves(outlook, team, objective)
    return Errand(objective.at, objective.radius - 1, 1.5 if spare < 2 else 0.8 if spare < 4 else 0.4, objective.name)


def _fetch(outlook: Outlook, found: dict[str, Errand]) -> None:
    """The nearest leader goes back for a team that has no orders and is still wanted elsewhere."""
    battle = outlook.battle
    leaders = [team for team in outlook.troops if team.rank and team.control is Control.LED and team.id in found]
    for team in sorted(outlook.troops, key=lambda team: -team.rank):
        errand = found.get(team.id)
        if team.control is Control.LED or not errand or apart(battle.table, team.at, errand.at) <= errand.slack:
            continue
        if any(commands(one, team) and one.suppressed and battle.range(one, team) < 100 for one in outlook.troops):
            continue
        free = [one for one in leaders if commands(one, team) and not found[one.id].fetching]
        if free and outlook.turns_left > 2:
            leader = min(free, key=lambda one: battle.range(one, team))
            if battle.range(leader, team) < 3 * ALLOWANCES[best_pace(battle, leader)]:
                found[leader.id] = Errand(team.at, 15.0, 0.7, fetching=True)
