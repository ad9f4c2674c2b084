"""Morale (rule 8C): checks, suppression and rout."""

import math
from collections.abc import Collection, Sequence

from msgspec import Struct

from geometry.plane import Point, advance
from rules.core.messages import Modifier, total
from rules.core.procedure import Play
from rules.striker.battle import Battle, Team
from rules.striker.command import commands
from rules.striker.events import CaughtBreath, Fate, Hid, MoraleChecked, Removed, Verdict, audience
from rules.striker.forces import Rank
from rules.striker.movement import best_pace, moved
from rules.striker.routes import towards, way_to
from rules.striker.sight import Station, in_sight, seen_within, station
from rules.striker.terrain import BASE, Cover, apart

PASS, HOLD = 14, 9
LEADER_REACH, CASUALTY_REACH, PANIC_REACH = 100.0, 50.0, 200.0


class Loss(Struct, frozen=True):
    """Casualties in this fire phase."""

    team: str
    side: int
    at: Point
    height: float
    count: int


def verdict(roll: int) -> Verdict:
    return Verdict.PASSED if roll >= PASS else Verdict.SUPPRESSED if roll >= HOLD else Verdict.ROUTED


def modifiers(
    battle: Battle, team: Team, losses: Sequence[Loss] = (), failed: Collection[str] = ()
) -> tuple[Modifier, ...]:
    """A leader who has `failed` in this phase, or is routing, counts against the team. One who hides is not seen."""
    parts = [Modifier("morale", team.morale)]
    leaders = [leader for leader in battle.troops(team.side) if commands(leader, team)]
    leaders = [leader for leader in leaders if not leader.hiding or leader.id in failed]
    for leader in seen_within(battle, team, leaders, LEADER_REACH):
        label, value = {Rank.COMMANDER: ("commander", 3), Rank.OFFICER: ("officer", 2)}.get(leader.rank, ("nco", 1))
        shaken = leader.id in failed or leader.routed
        parts.append(Modifier(f"shaken-{label}", -value) if shaken else Modifier(label, value))
    if battle.cover(team) is not Cover.OPEN:
        parts.append(Modifier("hiding", 3) if team.hiding else Modifier("concealed", 2))
    if fallen := sum(loss.count for loss in _losses_near(battle, team, losses)):
        parts.append(Modifier("casualties-nearby", -fallen))
    return tuple(parts)


def _losses_near(battle: Battle, team: Team, losses: Sequence[Loss]) -> list[Loss]:
    others = (loss for loss in losses if loss.side == team.side and loss.team != team.id)
    return [loss for loss in others if apart(battle.table, loss.at, team.at) <= CASUALTY_REACH]


def _saw_losses(battle: Battle, team: Team, losses: Sequence[Loss]) -> bool:
    places = [Station(loss.at, loss.height) for loss in _losses_near(battle, team, losses)]
    return bool(places) and bool(in_sight(battle, [station(battle, team)], places).any())


def check_morale(play: Play[Battle], shaken: Collection[str], losses: Sequence[Loss], checked: dict[str, bool]) -> None:
    """After a fire step. `checked` says who has passed or failed in this phase, since nobody checks twice."""
    battle = play.state
    due = {id for id, team in battle.teams.items() if team.card and (id in shaken or _saw_losses(battle, team, losses))}
    while waiting := [t for id, t in battle.teams.items() if id in due and id not in checked and not t.routed]:
        team = max(waiting, key=lambda team: team.rank)
        parts = modifiers(battle, team, losses, [id for id, passed in checked.items() if not passed])
        dice = play.dice.pool(2)
        result = verdict(sum(dice) + total(parts))
        checked[team.id] = result is Verdict.PASSED
        play.emit(MoraleChecked(team.id, parts, dice, result, only=audience(team)))
        if result is Verdict.SUPPRESSED and battle.cover(team) is not Cover.OPEN and not team.hiding:
            play.emit(Hid((team.id,), True, only=audience(team)))
        if result is Verdict.ROUTED:
            if team.rank:
                due |= {other.id for other in seen_within(battle, team, battle.troops(team.side), PANIC_REACH)}
            flee(play, battle.teams[team.id])


def flee(play: Play[Battle], team: Team) -> None:
    """A full move towards its own edge, and off the table if it gets there."""
    battle = play.state
    table, edge, pace = battle.table, battle.sides[team.side].edge, best_pace(battle, team)
    exits = [advance(team.at, edge.outward, table.depth(team.at, edge) - BASE / 2)]
    exits += [advance(exits[0], edge.outward + 90, aside * BASE) for aside in (-2, 2)]
    steps = (towards(battle, team, at, pace) for at in exits if way_to(table, team.at, at, pace)[0] < math.inf)
    if table.depth(team.at, edge) > BASE and (step := next(filter(None, steps), None)):
        play.emit(moved(battle, step, routing=True))
    if table.depth(battle.teams[team.id].at, edge) <= BASE:
        play.emit(Removed(team.id, Fate.FLED))


def keep_running(play: Play[Battle]) -> None:
    """As a side's movement phase begins."""
    battle = play.state
    for team in battle.troops(battle.phasing):
        if team.winded:
            play.emit(CaughtBreath(team.id, only=audience(team)))
        elif team.routed:
            flee(play, team)
