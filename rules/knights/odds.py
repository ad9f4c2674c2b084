"""The chances of an attack, worked out and not sampled. Face-down system markers are left out of them."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rules.core.messages import total
from rules.knights.attack_table import SATURATION, Result, results, row_reached
from rules.knights.battle import Battle
from rules.knights.blasts import Blow, interceptors
from rules.knights.lock_ons import has_room
from rules.knights.recovery import repair_penalty
from rules.knights.rolls import SIDES, Roll, is_dud
from rules.knights.special_weapons import HARMONIC_ROLL, harm, immune, openings
from rules.knights.stats import Effect
from rules.knights.targeting import ScanSolution, Solution
from rules.knights.units import ARMOUR, Unit

LONGEST_RUN = 18
"""Of matching dice. The chance of a longer one is lost in the last digit of a float."""
FACES = range(1, SIDES + 1)


class Toll(NamedTuple):
    """What one target can expect. Markers include the overflow from its force field."""

    field_hits: float = 0.0
    heavy: float = 0.0
    light: float = 0.0
    destroyed: float = 0.0
    """The chance that a flak stopper is, or that a black ray kills. Markers are not followed into the cup."""
    disrupted: float = 0.0
    """The chance that a flak stopper is, that a black ray wounds, or that a stun ray stuns without a marker."""


class Odds(NamedTuple):
    rows: tuple[float, ...]
    """Of each row of the Attack Table. With `fails` they add up to 1, unless there is no unit to attack."""
    toll: Toll
    fails: float = 0.0
    """That a launched round is a dud, goes astray or is shot down."""
    dud: float = 0.0
    lock_gained: float = 0.0
    lock_lost: float = 0.0

    @property
    def hit(self) -> float:
        """Of any row but the first."""
        return sum(self.rows[1:])


def at_least(face: int) -> float:
    """On one die."""
    return min(max(SIDES + 1 - face, 0), SIDES) / SIDES


@cache
def rolls(dice: int) -> tuple[tuple[Roll, float], ...]:
    """Every attack roll, with its chance."""

    def pairs() -> Iterator[Roll]:
        for first in FACES:
            for run in range(1, LONGEST_RUN + 1):
                yield from ((first,) * run + (last,) for last in FACES if last != first)

    return tuple((roll, SIDES ** -len(roll)) for roll in (pairs() if dice == 2 else ((face,) for face in FACES)))


@cache
def row_chances(dice: int, strength: int, column: int, launched: bool = False) -> tuple[float, ...]:
    """For a `launched` round, the duds are left out."""
    chances = [0.0] * len(SATURATION)
    for roll, chance in rolls(dice):
        if not (launched and is_dud(roll)):
            chances[row_reached(strength + sum(roll), column)] += chance
    return tuple(chances)


@cache
def _any_one(dice: int) -> float:
    return sum(chance for roll, chance in rolls(dice) if 1 in roll)


@cache
def reaching(dice: int, needed: int) -> float:
    return sum(chance for roll, chance in rolls(dice) if sum(roll) >= needed)


DUD = sum(is_dud((a, b)) for a in FACES for b in FACES) / SIDES**2


def _toll_of(target: Unit, effect: Effect, result: Result) -> Toll:
    if immune(target, effect):
        return Toll()
    if effect is Effect.BLACK_RAY:
        kills = 1 - at_least(result.hits + 1)
        wounds = 1 - at_least(2 * result.hits + 1) - kills
        return Toll(destroyed=kills + wounds) if target.wounded else Toll(destroyed=kills, disrupted=wounds)
    if effect is Effect.STUN and len(openings(target, effect)) == len(ARMOUR):
        return Toll(disrupted=1.0)
    hits, heavy, light = harm(target, effect, result)
    hits, light, share = min(hits, target.field), light + max(hits - target.field, 0), 1.0
    if effect is Effect.HARMONIC:
        heavy, light, share = 2 * heavy, 2 * light, at_least(HARMONIC_ROLL)
    destroyed = disrupted = 0.0
    if target.flak_stopper:
        armour = target.card.profile.armour
        holds = at_least(armour) if armour and effect not in (Effect.FISSION, Effect.GAS) else 0.0
        destroyed, disrupted = 1 - holds**heavy, holds**heavy * (1 - holds**light) * (not target.disrupted)
    return Toll(hits, share * heavy, share * light, share * destroyed, share * disrupted)


def toll(target: Unit, effect: Effect, rows: tuple[float, ...], pinpoint: bool) -> Toll:
    sums = [0.0] * len(Toll._fields)
    for chance, result in zip(rows, results(pinpoint), strict=True):
        if chance and result.hits:
            for n, value in enumerate(_toll_of(target, effect, result)):
                sums[n] += chance * value
    return Toll(*sums)


def shot_odds(battle: Battle, solution: Solution) -> Odds:
    """Against the primary target. `blow_odds` gives those against the others."""
    shot, warhead, unit = solution.shot, solution.warhead, battle[solution.shot.unit]
    arrives, dud = 1.0, 0.0
    if warhead:
        slips_past = 1 - at_least(unit.card.weapons[shot.weapon].intercept)
        arrives = 0.0 if solution.astray else math.pow(slips_past, len(interceptors(battle, unit, solution.at)))
        dud = 0.0 if warhead.harmless else arrives * DUD
    if not shot.target or (warhead and warhead.harmless):
        return Odds((0.0,) * len(SATURATION), Toll(), 1 - arrives + dud, dud)
    chances = row_chances(solution.dice, total(solution.strength), solution.column, warhead is not None)
    rows = tuple(arrives * chance for chance in chances)
    locks = sum(chance for chance, result in zip(rows, results(solution.pinpoint), strict=True) if result.lock)
    return Odds(
        rows,
        toll(battle[shot.target], solution.effect, rows, solution.pinpoint),
        1 - arrives + dud,
        dud,
        locks if unit.can_lock and has_room(unit) else 0.0,
        arrives * _any_one(solution.dice) if solution.pinpoint else 0.0,
    )


def blow_odds(battle: Battle, blow: Blow, effect: Effect) -> Odds:
    """Of a secondary attack, given that the warhead has gone off."""
    rows = row_chances(2, total(blow.strength), blow.shelter.value)
    return Odds(rows, toll(battle[blow.target], effect, rows, pinpoint=False))


def scan_odds(solution: ScanSolution) -> float:
    """Of a lock-on."""
    return reaching(solution.dice, solution.needed - total(solution.bonus))


def repair_chance(unit: Unit) -> float:
    return at_least(unit.card.profile.repair + repair_penalty(unit))
