"""Exact odds, before any Tactics points that are spent after a roll."""

from collections import defaultdict
from collections.abc import Iterable

from rules.core.messages import total
from rules.fulton.space.designs import GUNS, Weapon
from rules.fulton.space.targeting import MOST_SAND, Profile, Shot, Solution
from rules.fulton.tasks import chance_of

Spread = dict[int, float]
"""The chance of each number of hits, or of missiles destroyed."""

_A_DIE = dict.fromkeys(range(1, 7), 1 / 6)


def hit_chance(shot: Shot, bonus: int = 0) -> float:
    """A natural 12 always hits, and a natural 2 never does."""
    return chance_of(min(max(shot.needs - total(shot.modifiers) - bonus, 3), 12))


def shot_odds(shot: Shot, bonus: int = 0, at_missiles: bool = False) -> Spread:
    chance, hits = hit_chance(shot, bonus), GUNS[shot.weapon].hits or 0
    scored = _A_DIE if shot.weapon is Weapon.LASER_BATTERY else {1 if at_missiles else hits: 1.0}
    return {0: 1 - chance} | {count: chance * share for count, share in scored.items()}


def turret_odds(solution: Solution, points: int = 0, chips: int = 0) -> Spread:
    """Against missiles, as if there were no end of them."""
    shots = enumerate(solution.shots)
    return together(shot_odds(shot, points * (n == 0) + (n < chips), solution.at_missiles) for n, shot in shots)


def missile_odds(target: Profile) -> Spread:
    """For one that is not shot down."""
    early = min(target.sand, MOST_SAND) / 6
    spread: Spread = defaultdict(float, {0: early})
    for face, share in _A_DIE.items():
        spread[max(face - target.armour.level, 0)] += (1 - early) * share
    return dict(spread)


def together(spreads: Iterable[Spread]) -> Spread:
    whole = {0: 1.0}
    for spread in spreads:
        before, whole = whole, defaultdict(float)
        for so_far, chance in before.items():
            for more, share in spread.items():
                whole[so_far + more] += chance * share
    return dict(sorted(whole.items()))


def mean(spread: Spread) -> float:
    return sum(count * chance for count, chance in spread.items())
