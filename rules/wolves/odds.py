"""The exact chances of a Test and of an attack."""

import math
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from geometry.plane import Floats
from rules.core.messages import total
from rules.wolves.targeting import Solution
from rules.wolves.testing import SkillTest


class Odds(NamedTuple):
    """`hit` is the chance of a Net Success. `damage` maps each amount, before aim and shields, to its chance."""

    hit: float
    mean_damage: float
    damage: dict[int, float]


@lru_cache(maxsize=1024)
def success_chances(test: SkillTest) -> tuple[float, ...]:
    """The chance of 0, 1, 2... Successes."""
    die = np.bincount([test.score(face) for face in range(1, 7)]) / 6
    if test.spoils or (test.rerolls and not test.reroll_failures):
        chances = _with_some_rerolled(test, die)
    else:
        again = np.concatenate([[0.0], die[1:]]) + die[0] * die
        chances = _pool(again if test.reroll_failures else die, test.dice)
    return (0.0,) * total(test.automatic) + tuple(chances.tolist())


def _pool(die: Floats, count: int) -> Floats:
    return reduce(np.convolve, [die] * count, np.ones(1))


def _with_some_rerolled(test: SkillTest, die: Floats) -> Floats:
    """Summed over how many dice first score one Success and how many two."""
    count, (miss, single, double) = test.dice, (*die, 0.0)[:3]
    chances = np.zeros(count * (len(die) - 1) + 1)
    for doubles in range(count + 1 if double else 1):
        for singles in range(count - doubles + 1):
            misses = count - doubles - singles
            ways = math.comb(count, doubles) * math.comb(count - doubles, singles)
            spoilt = min(total(test.spoils), singles + doubles)
            kept = singles + 2 * doubles - spoilt - max(spoilt - singles, 0)
            again = _pool(die, min(misses, test.second_chances) + spoilt)
            chances[kept : kept + len(again)] += ways * miss**misses * single**singles * double**doubles * again
    return chances


@lru_cache(maxsize=4096)
def net_chances(test: SkillTest, opposed_by: SkillTest | None = None) -> tuple[float, ...]:
    """The chance of 0, 1, 2... Net Successes."""
    scored, certain = success_chances(test), total(test.automatic)
    net = [0.0] * len(scored)
    for cancelled, against in enumerate(success_chances(opposed_by) if opposed_by else (1.0,)):
        for successes, chance in enumerate(scored):
            net[max(successes - cancelled, certain)] += chance * against
    return tuple(net)


def attack_odds(solution: Solution, evade: SkillTest | None = None) -> Odds:
    net = net_chances(solution.test, solution.jamming or evade)
    damage: dict[int, float] = {}
    for successes, chance in enumerate(net):
        amount = solution.damage(successes)
        damage[amount] = damage.get(amount, 0.0) + chance
    return Odds(1 - net[0], sum(amount * chance for amount, chance in damage.items()), damage)
