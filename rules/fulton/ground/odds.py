"""Exact odds of an attack, before any Tactics or experience is spent after a roll."""

from collections import defaultdict
from typing import NamedTuple

from rules.core.messages import total
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.choices import Mode
from rules.fulton.ground.events import Severity
from rules.fulton.ground.machines import severity_on
from rules.fulton.ground.solutions import Aim, Solution
from rules.fulton.ground.targeting import TO_DOGFIGHT
from rules.fulton.ground.units import Hit, Unit, Wound
from rules.fulton.tasks import TWO_DICE, chance_of
from rules.fulton.wounds import wound_for

SEVERITIES = Severity.NONE, Severity.SURFACE, Severity.MINOR, Severity.MAJOR


class Odds(NamedTuple):
    """For one target. Point defence, fragments from a miss and the tables of effects are left out."""

    hits: dict[int, float]
    """The chance of each number of hits, 0 included."""
    worst: dict[Wound | Severity, float]
    """The chance of each worst result: a Wound for a character, and a Severity for a machine."""

    @property
    def to_hit(self) -> float:
        return 1 - self.hits.get(0, 0.0)

    @property
    def to_harm(self) -> float:
        return sum(p for result, p in self.worst.items() if result not in (Wound.NONE, Severity.NONE))

    @property
    def to_fell(self) -> float:
        """A Serious Wound or worse, or a Major Penetration."""
        grave = (*(wound for wound in Wound if wound >= Wound.SERIOUS), Severity.MAJOR)
        return sum(p for result, p in self.worst.items() if result in grave)


def hit_chances(aim: Aim) -> dict[int, float]:
    chances: dict[int, float] = defaultdict(float)
    for score, chance in TWO_DICE.items():
        chances[aim.hits(score + total(aim.modifiers))] += chance
    return dict(chances)


def result_chances(target: Unit, hit: Hit) -> dict[Wound | Severity, float]:
    """Of one hit, in order from the least to the worst."""
    bonus = total(hit.modifiers)
    chances: dict[Wound | Severity, float] = dict.fromkeys(Wound if target.person else SEVERITIES, 0.0)
    if target.person:
        for score, chance in TWO_DICE.items():
            chances[wound_for(score + bonus, hit.shift)] += chance
    else:
        for face in range(1, 7):
            chances[Severity.MAJOR if hit.majors else severity_on(target, face + bonus)] += 1 / 6
    return chances


def aim_odds(target: Unit, aim: Aim, *, gets_shot: float = 1.0, harmless: bool = False) -> Odds:
    """Every hit is counted, although play stops rolling once the target is down."""
    hits = {count: chance * gets_shot for count, chance in hit_chances(aim).items()}
    hits[0] = hits.get(0, 0.0) + 1 - gets_shot
    worst, at_most, below = {}, 0.0, 0.0
    for result, chance in result_chances(target, aim.hit).items():
        at_most = 1.0 if harmless else at_most + chance
        no_worse = sum(p * at_most**count for count, p in hits.items())
        worst[result], below = max(no_worse - below, 0.0), no_worse
    return Odds(dict(sorted(hits.items())), worst)


def odds(battle: Battle, solution: Solution) -> list[Odds]:
    """For each of its targets. With suppressing fire, a hit suppresses and does no harm."""
    gets_shot = 1.0 if solution.dogfight is None else chance_of(TO_DOGFIGHT, total(solution.dogfight))
    harmless = solution.mode is Mode.SUPPRESS
    return [aim_odds(battle[aim.target], aim, gets_shot=gets_shot, harmless=harmless) for aim in solution.aims]
