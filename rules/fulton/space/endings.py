"""How a battle ends. The book leaves this to a referee, so the missions are our own."""

from enum import StrEnum

from geometry.hexes import steps
from rules.core.messages import Outcome
from rules.core.procedure import Play
from rules.fulton.space import events as e
from rules.fulton.space.battle import Battle, Mission
from rules.fulton.space.ships import Ship


class Ending(StrEnum):
    LAST_IN_THE_FIGHT = "last-in-the-fight"
    NOBODY_LEFT = "nobody-left"
    ESCAPE = "escape"
    HELD = "held"
    HITS = "hits"
    EVEN = "even"
    DELIVERED = "delivered"
    STOPPED = "stopped"
    LATE = "late"


def end(play: Play[Battle], winner: int | None, ending: Ending) -> None:
    battle = play.state
    play.end(Outcome(winner, ending.value, battle.turn, tuple(side.score for side in battle.sides)))


def at_goal(battle: Battle, ship: Ship) -> bool:
    return steps(ship.at, battle.objective.goal) <= battle.objective.reach


def arrives(battle: Battle, ship: Ship) -> bool:
    """Of a ship that has just moved."""
    objective = battle.objective
    convoyed = objective.mission is Mission.CONVOY and ship.side == 0 and ship.design.merchant
    return convoyed and at_goal(battle, ship) and steps(ship.past, ship.at) <= objective.arrival_speed


def decided(play: Play[Battle]) -> bool:
    """Ends the game if it is settled. A side is still in the fight while it has missiles that will strike in time."""
    battle, objective = play.state, play.state.objective
    striking = {missile.side for missile in battle.missiles if missile.due <= objective.turns}
    fighting = [side for side in (0, 1) if battle.fleet(side) or side in striking]
    if objective.mission is Mission.CONVOY:
        arrived, coming = battle.sides[0].score, sum(ship.design.merchant for ship in battle.fleet(0))
        if arrived >= objective.needed:
            end(play, 0, Ending.DELIVERED)
        elif arrived + coming < objective.needed:
            end(play, 1, Ending.STOPPED)
        elif 1 not in fighting:
            end(play, 0, Ending.LAST_IN_THE_FIGHT)
    elif len(fighting) < 2:
        left = [side for side in fighting if battle.fleet(side)]
        end(play, left[0] if left else None, Ending.LAST_IN_THE_FIGHT if left else Ending.NOBODY_LEFT)
    return play.outcome is not None


def end_turn(play: Play[Battle]) -> None:
    """In a duel, each side with a known and armed ship at the goal scores."""
    battle = play.state
    duel = battle.objective.mission is Mission.DUEL
    for side in (0, 1) if duel else ():
        if any(ship.detected and ship.armed and at_goal(battle, ship) for ship in battle.fleet(side)):
            play.emit(e.Scored(side, battle.sides[side].score + 1))
    if battle.turn < battle.objective.turns:
        return
    first, second = battle.sides
    if not duel:
        end(play, 1, Ending.LATE)
    elif first.score != second.score:
        end(play, int(second.score > first.score), Ending.HELD)
    elif first.hits != second.hits:
        end(play, int(second.hits > first.hits), Ending.HITS)
    else:
        end(play, None, Ending.EVEN)
