"""What an attack is worth, from its exact odds. Putting an ordinary character out of the battle is worth 1."""

import math
from collections.abc import Iterable
from itertools import product

import numpy as np

from geometry.plane import Point
from rules.core.messages import Refusal
from rules.fulton.ground.battle import MINIATURE, Battle, Goal
from rules.fulton.ground.blasts import Warhead, blast_of, caught, metres_to
from rules.fulton.ground.choices import Fire, Strike
from rules.fulton.ground.events import Severity
from rules.fulton.ground.melee import solve_blow
from rules.fulton.ground.odds import odds, result_chances
from rules.fulton.ground.solutions import Solution, hit_on
from rules.fulton.ground.stats import Gear
from rules.fulton.ground.targeting import solve
from rules.fulton.ground.units import Unit, Wound
from rules.fulton.ground.victory import knocked_out
from rules.fulton.skills import Skill

_SHARE: dict[Wound | Severity, float] = {
    **dict.fromkeys(Wound, 1.0),
    Wound.NONE: 0.0,
    Wound.STUN: 0.1,
    Wound.LIGHT: 0.35,
    Wound.MODERATE: 0.5,
    Severity.NONE: 0.0,
    Severity.SURFACE: 0.15,
    Severity.MINOR: 0.4,
    Severity.MAJOR: 0.8,
}
"""Of a unit's worth. A light wound counts for much, since morale takes it for a loss."""
FRIEND = 3.0
"""What harm to a friend counts for, against the same to an enemy."""
_THROWS = {
    True: np.unique([sum(dice) for dice in product(range(1, 7), repeat=4)], return_counts=True),
    False: np.unique([10 * sum(dice) for dice in product(range(1, 7), repeat=2)], return_counts=True),
}
"""The metres of deviation and how often each comes up, for a grenade and for anything else."""


def hacker(unit: Unit) -> bool:
    keyed = Gear.ASSAULT_KEY in unit.gear or Gear.ADVANCED_ASSAULT_KEY in unit.gear
    return unit.card.trained(Skill.COMPUTER) and (keyed or unit.card.trained(Skill.INTRUSION))


def value(battle: Battle, unit: Unit) -> float:
    goal = battle.sides[unit.side].goal
    if not unit.vehicle:
        return 1 + 0.5 * unit.card.leader + 0.5 * (goal is Goal.HACK and hacker(unit)) if unit.able else 0.0
    crewed = bool(battle.crew(unit))
    if knocked_out(unit):
        return float(crewed)
    return 2.0 * crewed + 2 * (goal is Goal.REACH or battle.sides[1 - unit.side].goal is Goal.WRECK)


def _harm(battle: Battle, unit: Unit, chances: dict[Wound | Severity, float]) -> float:
    return value(battle, unit) * sum(_SHARE[result] * chance for result, chance in chances.items())


def blast_worth(
    battle: Battle,
    side: int,
    at: Point,
    bearing: float,
    warhead: Warhead,
    chance: float,
    *,
    grenade: bool,
    spared: str = "",
) -> float:
    """Of a burst that may land on its mark, or else deviate. No mark is worth a friend under it."""
    present = [unit for unit in battle.known(side) if not unit.flying]
    under = caught(battle, at, warhead, [unit for unit in present if unit.id != spared])
    if any(unit.side == side for unit, _ in under):
        return -math.inf
    worth = chance * sum(_harm(battle, unit, result_chances(unit, hit)) for unit, hit in under)
    metres, counts = _THROWS[grenade]
    clock = np.radians(bearing + 30 * np.arange(12))
    falls = complex(*at) + np.outer(np.sin(clock) + 1j * np.cos(clock), metres) * battle.table.inches(1.0)
    for unit in present:
        if metres_to(battle, unit, at) <= metres[-1] + warhead.metres:
            reach = battle.table.inches(warhead.metres) + unit.card.base * MINIATURE / 2
            risk = float(((np.abs(falls - complex(*unit.at)) <= reach) * counts).sum() / (12 * counts.sum()))
            harm = _harm(battle, unit, result_chances(unit, hit_on(unit, warhead.fragments)))
            worth += (1 - chance) * risk * harm * (-FRIEND if unit.side == side else 1)
    return worth


def worth_of(battle: Battle, solution: Solution) -> float:
    unit, found = battle[solution.unit], odds(battle, solution)
    worth = sum(_harm(battle, battle[aim.target], one.worst) for aim, one in zip(solution.aims, found, strict=True))
    if blast := blast_of(battle, unit.id, solution.gun, solution.aims[0]):
        target, chance = battle[solution.aims[0].target], found[0].to_hit
        worth += blast_worth(
            battle, unit.side, target.at, blast.bearing, blast.warhead, chance, grenade=blast.grenade, spared=target.id
        )
    return worth


def weigh(battle: Battle, attack: Fire | Strike) -> float:
    """0 for one that is not allowed."""
    side = battle[attack.unit].side
    try:
        return worth_of(
            battle, solve(battle, side, attack) if isinstance(attack, Fire) else solve_blow(battle, side, attack)
        )
    except Refusal:
        return 0.0


def firepower(battle: Battle, unit: Unit, targets: Iterable[Unit]) -> float:
    """Its best plain shot at any of them, or one for each weapon of a vehicle."""
    ids = [target.id for target in targets]
    guns = [max([0.0, *(weigh(battle, Fire(unit.id, id, n)) for id in ids)]) for n in range(len(unit.card.guns))]
    return sum(guns) if unit.vehicle else max(guns, default=0.0)


def blow(battle: Battle, unit: Unit, targets: Iterable[Unit]) -> float:
    return max((weigh(battle, Strike(unit.id, target.id)) for target in targets), default=0.0)
