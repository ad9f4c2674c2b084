"""How a battle ends."""

from rules.core.messages import Outcome
from rules.core.procedure import Play
from rules.fulton.ground.battle import Battle, Goal
from rules.fulton.ground.units import Fate, Harm, Unit


def fighting(battle: Battle, side: int) -> list[Unit]:
    return [u for u in battle.squad(side) if u.able and not u.vehicle and not u.suffers(Harm.SENSES_DESTROYED)]


def knocked_out(vehicle: Unit) -> bool:
    return vehicle.fate is not Fate.ACTIVE or vehicle.suffers(Harm.ENGINE_DESTROYED, Harm.LOCOMOTION_DESTROYED)


def achieved(battle: Battle, side: int) -> bool:
    """Ground must be reached by a vehicle, if the side brought any."""
    own = battle.sides[side]
    match own.goal:
        case Goal.HACK:
            return set(own.objectives) <= set(own.hacked)
        case Goal.WRECK:
            wrecks = sum(unit.vehicle and knocked_out(unit) for unit in battle.squad(1 - side))
            return 0 < battle.sides[1 - side].vehicles == wrecks
        case Goal.REACH:
            goals = [n for n, piece in enumerate(battle.table.terrain) if piece.name in own.objectives]
            runners = [u for u in battle.squad(side) if u.on_table and u.able and u.vehicle == bool(own.vehicles)]
            return any(battle.ground.holding(unit.at)[goals].any() for unit in runners)
    return False


def finish(play: Play[Battle], winner: int | None, reason: str) -> None:
    """A side's score is the number of enemies that it has put out of the fight."""
    battle = play.state
    scores = tuple(battle.sides[1 - side].strength - len(fighting(battle, 1 - side)) for side in (0, 1))
    play.end(Outcome(winner, reason, battle.turn, scores))


def decided(play: Play[Battle]) -> bool:
    battle = play.state
    standing = [side for side in (0, 1) if fighting(battle, side)]
    winner = next((side for side in (battle.active, 1 - battle.active) if achieved(battle, side)), None)
    if winner is not None:
        finish(play, winner, battle.sides[winner].goal.value)
    elif len(standing) < 2:
        finish(play, standing[0] if standing else None, "last-standing")
    return play.outcome is not None
