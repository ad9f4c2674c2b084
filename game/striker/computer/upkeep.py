"""The decisions that are neither moves nor fire: deploying, rallying, hiding and serving weapons."""

import math
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.advice import Advice
from game.striker.computer.errands import Errand, squads
from game.striker.computer.footwork import posts
from game.striker.computer.outlook import Outlook, in_touch
from game.striker.computer.temper import Reason
from geometry.plane import Point, advance, as_point
from rules.striker.battle import Battle, Team, bases_overlap
from rules.striker.choices import Done
from rules.striker.command_phase import Rally, WhoRallies, would_rally
from rules.striker.crews import Emplace, Relieve, manned, short_handed
from rules.striker.deployment import Deploy, Placing, in_zone
from rules.striker.going import ALLOWANCES
from rules.striker.movement import best_pace, on_table, why_idle
from rules.striker.movement_phase import Hide, why_not_hide
from rules.striker.sight import station
from rules.striker.terrain import BASE, Cover, apart, field_of

_SHORTLIST = 24


def deploy(outlook: Outlook) -> Advice:
    battle = outlook.battle
    placings = _layout(outlook) if outlook.temper.cunning else ()
    if any((battle.teams[one.team].at, battle.teams[one.team].floor) != (one.at, one.floor) for one in placings):
        return Advice(Deploy(placings), Reason.DEPLOY)
    # Standing still in cover is concealment enough, and leaves them able to lead and to answer fire.
    if hiding := tuple(team.id for team in outlook.troops if team.hiding):
        return Advice(Hide(hiding, False), Reason.LOOK_OUT, actor=hiding[0])
    return Advice(Done(), Reason.DEPLOY)


def _layout(outlook: Outlook) -> tuple[Placing, ...]:
    """It does not depend on where they stand, so asking again gives the same. The secret deal of ids varies it."""
    battle, side = outlook.battle, outlook.side
    table, zone, trial = battle.table, battle.sides[side].zone, battle.copy()
    luck, place = Random(str([(team.id, team.rank) for team in outlook.troops])), field_of(table).place
    pitch = max(1.5 * BASE, math.sqrt((zone[2] - zone[0]) * (zone[3] - zone[1]) / 600))
    across, deep = (int((zone[n + 2] - zone[n]) / pitch) + 1 for n in (0, 1))
    grid = [(zone[0] + x * pitch, zone[1] + y * pitch) for x in range(across) for y in range(deep)]
    spots = [at for at in (*map(as_point, posts(table)), *grid) if in_zone(zone, at) and on_table(table, at)]
    free = {at: table.inches(70) * (place(at).cover is Cover.OPEN) for at in spots if not place(at).water}
    wanted = _anchors(outlook, luck)
    placed: list[Team] = []
    for team in sorted(battle.counters(side), key=lambda team: (not team.card, -team.rank, team.id)):
        anchor, guarding = wanted[team.id]
        near = sorted(free, key=lambda at: math.dist(at, anchor) + free[at])[:_SHORTLIST]
        if not near:
            return ()
        poses = [replace(team, at=at, floor=min(place(at).floors - 1, 2) * guarding) for at in near]
        led = in_touch(trial, team, [station(trial, pose) for pose in poses], placed)
        placed.append(poses[led.index(max(led))])
        free = {at: cost for at, cost in free.items() if not bases_overlap(at, placed[-1].at)}
    return tuple(Placing(team.id, team.at, team.floor) for team in placed)


def _anchors(outlook: Outlook, luck: Random) -> dict[str, tuple[Point, bool]]:
    """For each counter, the point to be near, and whether it is to stay there."""
    battle, units = outlook.battle, squads(outlook.troops)
    west, south, east, north = battle.sides[1 - outlook.side].zone
    aims = [(one.at, one.points, one.holder == outlook.side) for one in sorted(battle.objectives, key=lambda o: o.at)]
    aims = aims or [(((west + east) / 2, (south + north) / 2), 1, False)]
    shares = [(at, held) for at, points, held in aims for _ in range(points)]
    west, south, east, north = battle.sides[outlook.side].zone

    def about(share: float, spread: float) -> tuple[Point, bool]:
        at, held = shares[int(share * len(shares))]
        at = min(max(at[0], west), east), min(max(at[1], south), north)
        return advance(at, luck.uniform(0, 360), battle.table.inches(luck.uniform(0, spread))), held

    wanted: dict[str, tuple[Point, bool]] = {}
    for n, unit in enumerate(units):
        wanted |= dict.fromkeys((team.id for team in unit), about((n + 0.5) / len(units), 40))
    for team in battle.counters(outlook.side):
        if team.card and team.id not in wanted:
            troops = [unit[0] for unit in units if unit[0].card and team.card.platoon in (0, unit[0].card.platoon)]
            wanted[team.id] = wanted[troops[len(troops) // 2].id] if troops else about(0.5, 40)
        elif not team.card:
            wanted[team.id] = about(luck.random(), 150)
    return wanted


def rally(outlook: Outlook, decision: WhoRallies) -> Advice:
    """The leader who brings back most, and then the most junior."""
    battle = outlook.battle
    counts = {id: len(would_rally(battle, battle.teams[id])) for id in decision.leaders}
    leader = max(counts, key=lambda id: (counts[id], -battle.teams[id].rank))
    return Advice(Rally(leader), Reason.RALLY, actor=leader, figure=counts[leader])


def take_posture(outlook: Outlook) -> Advice | None:
    """A team hides from fire that it cannot return. Leaders stay up, since they must see to lead."""
    battle, changes = outlook.battle, dict[bool, list[str]]()
    for team in outlook.troops:
        if why_not_hide(battle, team, not team.hiding):
            continue
        hide = False
        if outlook.temper.cunning and team.spotted and not team.rank:
            up = station(battle, team)._replace(hiding=False)
            dealt, risked = outlook.prospects(team, [up, up._replace(hiding=True)], [team.moved] * 2)
            hide = risked[0] - risked[1] > 2 * dealt[0] + 0.05
        if hide != team.hiding:
            changes.setdefault(hide, []).append(team.id)
    for hide, ids in changes.items():
        return Advice(Hide(tuple(ids), hide), Reason.HEADS_DOWN if hide else Reason.LOOK_OUT, actor=ids[0])
    return None


def serve_weapons(outlook: Outlook, errands: dict[str, Errand]) -> Iterator[Advice]:
    """Ideas, of which the rules may refuse some."""
    battle = outlook.battle
    for team in outlook.troops:
        weapon, errand = team.kit.support, errands.get(team.id)
        if short_handed(team) and weapon:
            for other in _reliefs(battle, team, weapon.crew):
                yield Advice(Relieve(other.id, team.id), Reason.RELIEVE, actor=other.id)
        if not (weapon and weapon.set_up and errand) or why_idle(team) or outlook.turns_left <= weapon.set_up + 1:
            continue
        here = [station(battle, team)._replace(hiding=False)]
        ready, packed = (outlook.prospects(replace(team, emplaced=up), here, [False])[0][0] for up in (True, False))
        arrived = apart(battle.table, team.at, errand.at) <= errand.slack
        if not team.emplaced and manned(team) and (arrived or ready > packed + 0.2):
            yield Advice(Emplace(team.id), Reason.SET_UP, actor=team.id)
        elif team.emplaced and not arrived and not ready and errand.urge > 0.3 and battle.turn > 2:
            yield Advice(Emplace(team.id), Reason.PACK, actor=team.id)


def _reliefs(battle: Battle, crew: Team, needed: int) -> list[Team]:
    """Leaders have better things to do."""
    teams = (one for one in battle.troops(crew.side) if not (one.rank or one.kit.support or why_idle(one)))
    near = (one for one in teams if battle.range(one, crew) <= ALLOWANCES[best_pace(battle, one)])
    return [one for one in near if len(one.troopers) >= needed]
