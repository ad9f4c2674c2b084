"""Exact odds of fire."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.core.messages import total
from rules.striker import hit_table
from rules.striker.battle import Battle
from rules.striker.damage import protection, wounds
from rules.striker.forces import TROOPERS
from rules.striker.targeting import Solution
from rules.traveller.weapons import Weapon

WAYS = {roll: 6 - abs(roll - 7) for roll in range(2, 13)}
"""Of the 36 that two dice can fall."""


class Odds(NamedTuple):
    hits: dict[int, float]
    """Direct ones, without those of fragments."""
    check: float
    """That the target must check morale."""
    casualties: dict[int, float]

    @property
    def hit(self) -> float:
        return 1 - self.hits.get(0, 0.0)

    @property
    def mean_casualties(self) -> float:
        return sum(count * chance for count, chance in self.casualties.items())


class Volley(NamedTuple):
    """An attack, reduced to what its odds depend on."""

    profile: int
    modifier: int
    deadly: bool = True
    fragments: bool | None = None
    """Whether they are deadly, if it bursts."""
    most: int = hit_table.MOST_HITS

    @classmethod
    def of(cls, weapon: Weapon, troops: int, profile: int, modifier: int, penetration: int, armour: int) -> "Volley":
        fragments = wounds(weapon.fragments, weapon.damage, armour) if weapon.burst else None
        deadly = wounds(penetration, weapon.damage, armour)
        return cls(profile, modifier, deadly, fragments, hit_table.most_hits(weapon, troops))


def volley_odds(volleys: Sequence[Volley], troopers: int = TROOPERS) -> Odds:
    """Of simultaneous attacks on one team."""
    return _volley_odds(tuple(volleys), troopers)


@lru_cache(maxsize=4096)
def _volley_odds(volleys: tuple[Volley, ...], troopers: int) -> Odds:
    ways: Counter[tuple[int, int, bool]] = Counter({(0, troopers, False): 1})
    for volley in volleys:
        before, ways = ways, Counter()
        bursts = {None: 36} if volley.fragments is None else WAYS
        for (hits, left, shaken), count in before.items():
            for roll, direct in WAYS.items():
                scored = min(hit_table.hits(volley.profile, roll + volley.modifier), volley.most)
                shakes, struck = shaken or hit_table.shakes(volley.profile, roll + volley.modifier), min(scored, left)
                for burst, also in bursts.items():
                    fallen, jolted = struck * volley.deadly, shakes
                    if burst is not None:
                        splinters = hit_table.hits(hit_table.DIFFICULT, burst + troopers)
                        fallen += min(splinters, left - struck) * bool(volley.fragments)
                        jolted = shakes or hit_table.shakes(hit_table.DIFFICULT, burst + troopers)
                    ways[hits + scored, left - fallen, jolted] += count * direct * also
    whole, by_hits, by_fallen = ways.total(), Counter[int](), Counter[int]()
    for (hits, left, _), count in ways.items():
        by_hits[hits] += count
        by_fallen[troopers - left] += count
    return Odds(
        {hits: count / whole for hits, count in sorted(by_hits.items())},
        sum(count for (_, _, shaken), count in ways.items() if shaken) / whole,
        {fallen: count / whole for fallen, count in sorted(by_fallen.items())},
    )


def attack_odds(battle: Battle, shots: Sequence[Solution]) -> Odds:
    """Of the solutions against one target. A marker is taken for four troopers with no armour."""
    target, volleys = battle.teams[shots[0].target], []
    for shot in shots:
        armour, modifier = protection(target, shot.aim, shot.weapon).value, total(shot.modifiers)
        volleys.append(Volley.of(shot.weapon, shot.troops, shot.profile, modifier, shot.penetration, armour))
    return volley_odds(volleys, len(target.troopers) or TROOPERS)
