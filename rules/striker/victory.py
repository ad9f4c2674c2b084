"""Objectives and the score. The book's scenarios are missing, so all of this is ours."""

from enum import StrEnum

from rules.core.messages import Outcome
from rules.core.procedure import Play
from rules.striker.battle import Battle, Objective, Team
from rules.striker.events import ShownLive, Taken
from rules.striker.terrain import apart


class Ending(StrEnum):
    TURN_LIMIT = "turn-limit"
    SWEPT = "swept-from-the-field"


def claimants(battle: Battle, objective: Objective, side: int) -> list[Team]:
    teams = (team for team in battle.troops(side) if not (team.routed or team.pace.aloft))
    return [team for team in teams if apart(battle.table, team.at, objective.at) <= objective.radius]


def scores(battle: Battle) -> tuple[int, ...]:
    """The objectives that a side holds, and a point for each enemy team destroyed or fled."""
    held = [sum(objective.points for objective in battle.objectives if objective.holder == side) for side in (0, 1)]
    return tuple(held[side] + battle.sides[1 - side].lost for side in (0, 1))


def take_objectives(play: Play[Battle]) -> None:
    """As a turn ends. A marker that takes one, or denies it, has to show that it is live."""
    battle = play.state
    for n, objective in enumerate(battle.objectives):
        present = {side: teams for side in (0, 1) if (teams := claimants(battle, objective, side))}
        if set(present) <= {objective.holder}:
            continue
        for teams in present.values():
            if not any(team.live for team in teams):
                play.emit(ShownLive(teams[0].id))
        if len(present) == 1:
            play.emit(Taken(n, *present))


def outcome(battle: Battle, turn_over: bool) -> Outcome | None:
    standing, points = [side for side in (0, 1) if battle.troops(side)], scores(battle)
    if len(standing) < 2:
        return Outcome(standing[0] if standing else None, Ending.SWEPT.value, battle.turn, points)
    if turn_over and battle.turn >= battle.turns:
        winner = None if points[0] == points[1] else points.index(max(points))
        return Outcome(winner, Ending.TURN_LIMIT.value, battle.turn, points)
    return None
