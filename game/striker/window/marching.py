"""A group's move as it is pointed at: each team's step, what it costs, and who would have orders afterwards."""

from collections.abc import Sequence
from typing import NamedTuple

from art import theme
from game.story import counted
from game.striker import words
from game.window.ui import Row
from geometry.plane import Point, as_point
from geometry.steps import Steps
from rules.core.messages import Refusal
from rules.striker.battle import Battle, Control, Pace, Team
from rules.striker.command import Link, trace_orders
from rules.striker.movement import Judged, Step, best_pace, judge, moved, paces, path_of, verify_room
from rules.striker.refusals import Why
from rules.striker.routes import towards, way_to
from rules.striker.terrain import Cover, apart

_NEAR_ENOUGH = 3.0


class March(NamedTuple):
    steps: tuple[Step, ...]
    judged: tuple[Judged, ...]
    after: Battle
    links: dict[str, Link]
    refusal: Refusal | None
    check: Refusal | None = None
    """What stops the first team short of where it was sent."""


def offsets(teams: Sequence[Team]) -> dict[str, complex]:
    """Of each from the middle of the group."""
    middle = sum(complex(*team.at) for team in teams) / len(teams)
    return {team.id: complex(*team.at) - middle for team in teams}


def shifted(points: Sequence[Point], by: complex) -> tuple[Point, ...]:
    return tuple(as_point(complex(*at) + by) for at in points)


def pace_for(battle: Battle, team: Team, wanted: Pace | None) -> Pace:
    return wanted if wanted and wanted in paces(battle, team) else best_pace(battle, team)


def plan(battle: Battle, teams: Sequence[Team], points: Sequence[Point], wanted: Pace | None) -> Steps[March]:
    """Given one point, each team finds its own way as far as it can. Waypoints are followed exactly."""
    places, after, steps, judged = offsets(teams), battle.copy(), list[Step](), list[Judged]()
    heading = (complex(*points[-1]) - complex(*teams[0].at) + places[teams[0].id]).conjugate()
    refusal = check = None
    # Those in front go first, and so leave room for the rest.
    for team in sorted(teams, key=lambda team: -(places[team.id] * heading).real):
        way, pace = shifted(points, places[team.id]), pace_for(battle, team, wanted)
        step = Step(team.id, way, pace) if len(way) > 1 else towards(after, team, way[0], pace)
        yield
        short = not step or apart(battle.table, path_of(team, step)[-1], way[-1]) > _NEAR_ENOUGH
        if short and not check:
            check = _obstacle(after, team, way[-1], pace)
            yield
        if step:
            steps.append(step)
            judged.append(judge(battle, step))
            refusal = refusal or judged[-1].refusal
            moved(after, step).mark(after)
        yield
    try:
        verify_room(battle, {step.team: after.teams[step.team].at for step in steps})
    except Refusal as crowded:
        refusal = refusal or crowded
    if not steps:
        refusal = check or Refusal(Why.GOES_NOWHERE)
    yield
    links: dict[str, Link] = {}
    for traced in trace_orders(after, teams[0].side) if after.troops(teams[0].side) else ():
        links = traced or links
        yield
    return March(tuple(steps), tuple(judged), after, links, refusal, check)


def _obstacle(battle: Battle, team: Team, goal: Point, pace: Pace) -> Refusal | None:
    try:
        verify_room(battle, {team.id: goal})
    except Refusal as crowded:
        return crowded
    return judge(battle, Step(team.id, tuple(way_to(battle.table, team.at, goal, pace)[1]), pace)).refusal


def cut_off(march: March) -> list[str]:
    return [
        id for id, link in march.links.items() if link.control is not Control.LED and not march.after.teams[id].routed
    ]


def rows(march: March, idle: int) -> list[Row]:
    """The costs are those of the team that spends most."""
    battle, told = march.after, list[Row]()
    if march.steps:
        step, dearest = max(zip(march.steps, march.judged, strict=True), key=lambda pair: pair[1].cost)
        who = counted(len(march.steps), "team") if len(march.steps) > 1 else "Move"
        limit = dearest.allowance if dearest.refusal else None
        spent = f"{words.metres(dearest.cost, limit)} of {words.metres(dearest.allowance)}"
        told = [Row(f"{who}: {words.PACES[step.pace]}", spent, bold=True)]
        if dearest.extras:
            told.append(Row("Distance", words.metres(dearest.length)))
        told += [Row(name.title(), f"+{words.metres(metres)}") for name, metres in dearest.extras]
        if covered := sum(battle.cover(battle.teams[step.team]) is not Cover.OPEN for step in march.steps):
            told.append(Row("Concealed there", f"{covered} of {len(march.steps)}", theme.GOOD))
    if idle:
        told.append(Row("Staying behind", counted(idle, "team"), theme.MUTED))
    if march.check and not march.refusal:
        told.append(Row(f"It stops short. {words.refusal(battle, march.check)}", colour=theme.MUTED))
    if lost := cut_off(march):
        told.append(Row("Without orders afterwards", counted(len(lost), "team"), theme.CORRIDOR))
        reason = words.command(battle, march.links[lost[0]])
        told.append(Row(f"{words.team_name(battle, lost[0])}: {reason}", colour=theme.CORRIDOR))
    return told
