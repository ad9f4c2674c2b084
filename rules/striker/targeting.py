"""Who may fire at whom, and what they need to hit (rule 8A1)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from geometry.plane import Point
from rules.core.messages import Modifier, Refusal, total
from rules.striker import hit_table
from rules.striker.battle import Arms, Battle, Control, Order, Pace, Team
from rules.striker.choices import out_of_action
from rules.striker.crews import manned
from rules.striker.going import ALLOWANCES
from rules.striker.refusals import Why
from rules.striker.sight import Station, in_sight, line_of_sight, ranges, standing, station_at, stations
from rules.striker.terrain import BASE, Cover, apart
from rules.traveller.weapons import Band, Recoil, Weapon

MOST_TEAMS = 6
CLOSE_FIRE = 100.0


class Solution(NamedTuple):
    """One roll on the Hit Table: all the troopers who fire one type of weapon at one target."""

    teams: tuple[str, ...]
    origins: tuple[Station, ...]
    target: str
    aim: Station
    weapon: Weapon
    troops: int
    metres: float
    band: int
    """The profile for that range, as an index of `hit_table.PROFILES`."""
    penetration: int
    shifts: tuple[Modifier, ...]
    offence: tuple[Modifier, ...]
    defence: tuple[Modifier, ...]

    @property
    def farthest(self) -> Station:
        """The range and the danger space run from this origin."""
        return max(self.origins, key=lambda origin: math.dist(origin.at, self.aim.at))

    @property
    def profile(self) -> int:
        return self.band + total(self.shifts)

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return self.offence + self.defence

    @property
    def needs(self) -> int:
        """On the dice, for one hit."""
        return hit_table.needs(self.profile) - total(self.modifiers)


def why_silent(battle: Battle, team: Team) -> Why | None:
    """Why a team may not be given an order in this fire step."""
    if not team.card:
        return Why.ONLY_A_DUMMY
    if team.fired or any(order.team == team.id for order in battle.orders):
        return Why.ALREADY_FIRED
    if battle.step == 0 and team.moved:
        return out_of_action(team) or Why.MOVED
    return out_of_action(team) or (Why.HIDING if team.hiding else None)


def armament(team: Team, arms: Arms = Arms.WEAPONS) -> dict[Weapon, int]:
    """How many troopers would fire each weapon. A crew whose weapon does not fire uses its small arms."""
    if not team.card:
        return {}
    kit, troops = team.kit, len(team.troopers)

    def usable(weapon: Weapon) -> bool:
        return not (team.moved and weapon.recoil is Recoil.HIGH)

    if arms.kind is not Arms.WEAPONS:
        thrown = kit.grenade if arms is Arms.GRENADES else kit.smoke
        return {thrown: troops} if thrown and usable(thrown) else {}
    weapons = {}
    served = arms is not Arms.SMALL_ARMS and manned(team)
    if kit.support and served and usable(kit.support) and (team.emplaced or not kit.support.set_up):
        weapons[kit.support], troops = 1, troops - len(team.crew)
    if troops and usable(kit.weapon) and arms is not Arms.SUPPORT:
        weapons[kit.weapon] = weapons.get(kit.weapon, 0) + troops
    return weapons


def band_reach(battle: Battle, band: Band) -> float:
    """Contact is as far as bases that touch at their corners."""
    return band.reach or battle.table.metres(BASE) * 2**0.5


def reach(battle: Battle, team: Team, arms: Arms = Arms.WEAPONS) -> float:
    """How far it may fire. Less than 0 if it has nothing to fire."""
    farthest = max((band_reach(battle, weapon.bands[-1]) for weapon in armament(team, arms)), default=-1.0)
    return min(farthest, CLOSE_FIRE) if team.control is Control.UNLED else farthest


def shifts(troops: int, moved: bool) -> tuple[Modifier, ...]:
    """Of the difficulty profile."""
    return _counting(hit_table.weight_of_fire(troops), Modifier("firer-moved", int(moved)))


def bonuses(weapon: Weapon, band: Band, skill: int, moved: bool, new_gunner: bool = False) -> tuple[Modifier, ...]:
    return _counting(
        Modifier("gyrostabilised", 2 * (moved and weapon.gyrostabilised)),
        Modifier("initiative", int(skill)),
        Modifier("autofire", band.autofire * (1 + weapon.doubled)),
        Modifier("flechettes", weapon.bonus),
        Modifier("new-gunner", -2 * new_gunner),
    )


def _counting(*parts: Modifier) -> tuple[Modifier, ...]:
    return tuple(part for part in parts if part.value)


class Status(NamedTuple):
    """All that makes a target harder to hit."""

    spotted: bool
    cover: Cover
    hiding: bool
    travelled: float


def against(target: Status) -> tuple[Modifier, ...]:
    parts = []
    if not target.spotted:
        parts.append(Modifier("recon-by-fire", -4))
    elif target.cover is not Cover.OPEN:
        parts.append(Modifier("target-hiding", -2) if target.hiding else Modifier("target-concealed", -1))
    if target.travelled:
        fast = target.travelled > ALLOWANCES[Pace.NOE]
        parts.append(Modifier("target-fast", -2) if fast else Modifier("target-moved", -1))
    return tuple(parts)


def defence(battle: Battle, target: Team, where: Station) -> tuple[Modifier, ...]:
    """Against a marker these depend on nothing secret."""
    spotted = target.located and target.id not in battle.just_found
    return against(Status(spotted, where.cover, where.hiding, target.travelled or (target.spotted and target.busy)))


def exposed_at(battle: Battle, target: Team, aim: Point | None = None) -> list[Station]:
    """Whether a marker is hiding is not known to those who aim at it."""
    places = [station_at(battle, target, aim)] if aim else stations(battle, target)
    return [at if target.spotted else at._replace(hiding=False) for at in places]


def lines_of_fire(battle: Battle, orders: Sequence[Order], marks: Sequence[Station]) -> tuple[list[Station], Station]:
    """Where each team fires from, and the one mark that they all fire at: the least protected, and then the nearest."""
    metres, origins = np.zeros((len(orders), len(marks))), []
    firers = [(battle.teams[order.team], order.arms, order.origin) for order in orders]
    eyes = [[station_at(battle, team, at)] if at else stations(battle, team) for team, _, at in firers]
    every = [eye for own in eyes for eye in own]
    lengths = np.where(in_sight(battle, every, marks), ranges(battle.table, every, marks), np.inf)
    first = 0
    for n, ((team, arms, _), own) in enumerate(zip(firers, eyes, strict=True)):
        mine, first = lengths[first : first + len(own)], first + len(own)
        if (farthest := reach(battle, team, arms)) < 0:
            carried = armament(replace(team, travelled=0.0, busy=False), arms)
            raise Refusal(Why.RECOIL if carried else Why.NO_SUCH_ARMS, at=team.at)
        if (nearest := float(mine.min())) == np.inf:
            blocker = line_of_sight(battle, own[0], marks[0]).blocker
            raise Refusal(Why.NO_SIGHT, causes=(blocker.piece,) if blocker else (), at=team.at)
        if nearest > farthest:
            unled = team.control is Control.UNLED and farthest == CLOSE_FIRE
            raise Refusal(Why.ONLY_CLOSE_FIRE if unled else Why.OUT_OF_RANGE, nearest, farthest, at=team.at)
        metres[n] = np.where(mine.min(axis=0) <= farthest, mine.min(axis=0), np.inf)
        origins.append([own[eye] for eye in mine.argmin(axis=0)])
    worst = metres.max(axis=0)
    if worst.min() == np.inf:
        raise Refusal(Why.NO_SIGHT)
    best = min(np.isfinite(worst).nonzero()[0], key=lambda m: (marks[m].hiding, marks[m].cover != Cover.OPEN, worst[m]))
    return [own[best] for own in origins], marks[best]


def solve(battle: Battle, orders: Sequence[Order]) -> list[Solution]:
    """An attack for each type of weapon that reaches, or a Refusal. Whose step it is, is not asked here.

    The orders have one target and one kind of arms. The last to name a point to aim at decides it.
    """
    target, at = battle.teams[orders[0].target], next((order.aim for order in reversed(orders) if order.aim), None)
    origins, aim = lines_of_fire(battle, orders, exposed_at(battle, target, at))
    groups: dict[Weapon, list[tuple[Team, Station, int]]] = {}
    for order, origin in zip(orders, origins, strict=True):
        team = battle.teams[order.team]
        for weapon, troops in armament(team, order.arms).items():
            if apart(battle.table, origin.at, aim.at) <= band_reach(battle, weapon.bands[-1]):
                groups.setdefault(weapon, []).append((team, origin, troops))
    skill = max(battle.teams[one.team].initiative for one in (*orders, *battle.orders) if one.target == target.id)
    return [_solution(battle, weapon, group, skill, target, aim) for weapon, group in groups.items()]


def _solution(
    battle: Battle, weapon: Weapon, group: list[tuple[Team, Station, int]], skill: int, target: Team, aim: Station
) -> Solution:
    teams, origins, counts = zip(*group, strict=True)
    metres = max(apart(battle.table, origin.at, aim.at) for origin in origins)
    n, band = next((n, band) for n, band in enumerate(weapon.bands) if metres <= band_reach(battle, band))
    moved = any(team.moved for team in teams)
    new_gunner = any(team.new_gunner and team.kit.support == weapon for team in teams)
    return Solution(
        tuple(team.id for team in teams),
        origins,
        target.id,
        aim,
        weapon,
        sum(counts),
        metres,
        hit_table.DIFFICULT + n,
        band.penetration,
        shifts(sum(counts), moved),
        bonuses(weapon, band, skill, moved, new_gunner),
        defence(battle, target, aim),
    )


def smoke_origin(battle: Battle, team: Team, at: Point) -> Station:
    """Where it lays smoke on a point from, or a Refusal."""
    if not all(0 <= n <= side for n, side in zip(at, battle.table.size, strict=True)):
        raise Refusal(Why.OFF_TABLE)
    return lines_of_fire(battle, [Order(team.id, arms=Arms.SMOKE)], [standing(battle.table, at)])[0][0]


def targets(battle: Battle, teams: Sequence[Team], arms: Arms = Arms.WEAPONS) -> dict[str, dict[str, float]]:
    """For each of one side's teams that has any, the enemy counters that it could fire at, with their ranges."""
    if not teams:
        return {}
    eyes = [(team, eye) for team in teams for eye in stations(battle, team)]
    marks = [(enemy.id, at) for enemy in battle.counters(1 - teams[0].side) for at in stations(battle, enemy)]
    here, there = [eye for _, eye in eyes], [at for _, at in marks]
    metres, reaches = ranges(battle.table, here, there), {team.id: reach(battle, team, arms) for team in teams}
    near = metres <= np.array([reaches[team.id] for team, _ in eyes])[:, None]
    found: dict[str, dict[str, float]] = {}
    for a, b in np.argwhere(in_sight(battle, here, there, near)).tolist():
        known = found.setdefault(eyes[a][0].id, {})
        known[marks[b][0]] = min(known.get(marks[b][0], np.inf), float(metres[a, b]))
    return found
