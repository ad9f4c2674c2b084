"""`warclock odds wolves`."""

import math
from dataclasses import dataclass

from game.cli.odds.flags import option
from game.cli.output import print_json, print_table
from game.problems import BadCall
from game.story import percent
from game.wolves import words
from geometry.arcs import Arc
from geometry.body import Body
from rules.wolves.battle import Frame, Status
from rules.wolves.crew import Card, Pilot
from rules.wolves.evading import evade_test
from rules.wolves.odds import attack_odds
from rules.wolves.refusals import Why
from rules.wolves.stats import CHASSIS, TRAINING, WEAPONS, Location, Trait
from rules.wolves.targeting import Aspect, Shoot, Solution, solution, unreachable, unready
from rules.wolves.testing import SkillTest
from scenarios.document import slug

_ARCS = {"front": Arc.FRONT, "side": Arc.LEFT, "rear": Arc.REAR, "left": Arc.LEFT, "right": Arc.RIGHT}


@dataclass(frozen=True)
class Query:
    """An attack with Lock, between unharmed Frames that have no Quirks or Technical Loadouts."""

    frame: str
    weapon: str
    pilot: str
    distance: float
    arc: str = "front"
    vulnerable: bool = False
    linked: bool = False
    snap: bool = False
    stationary: bool = False
    target: str = "medium"
    evade: str | None = None


def run(query: Query, as_json: bool) -> None:
    shot, evade = work_out(query)
    odds = attack_odds(shot, evade)
    damage = {amount: chance for amount, chance in sorted(odds.damage.items()) if chance}
    if as_json:
        rolls = {"dice": shot.test.dice, "needs": shot.test.lowest_success, "effective": shot.effective}
        print_json(rolls | {"hit": odds.hit, "mean_damage": odds.mean_damage, "damage": damage})
        return
    print(f"{words.shot_name(shot)}: {_described(shot.test)}")
    if evade:
        print(f"Evade: {_described(evade)}")
    print(f"Hits {percent(odds.hit)} of the time ({odds.hit:.6f}), for a mean Damage of {odds.mean_damage:.3f}.\n")
    rows = [
        (str(amount), f"{chance:.2%}", f"{sum(p for more, p in damage.items() if more >= amount):.2%}")
        for amount, chance in damage.items()
    ]
    print_table(("Damage", "Exactly", "At least"), rows)


def work_out(query: Query) -> tuple[Solution, SkillTest | None]:
    """The attack, and the Test that opposes it."""
    if not (math.isfinite(query.distance) and query.distance >= 0):
        raise BadCall("--range is the inches between the two bases, and cannot be negative")
    attacker = _frame(0, _attacker(query))
    attacker.manoeuvred = not query.stationary
    mounts = tuple(attacker.card.weapons)
    seen = Aspect(query.distance, True, True, _ARCS[option("--arc", query.arc, _ARCS)], query.vulnerable)
    weapon = attacker.weapon(mounts[0])
    if why := unready(attacker, mounts, query.snap) or unreachable(attacker, weapon, seen, query.snap):
        reasons = {
            Why.TOO_SLOW: "is Slow, so it cannot Snap Fire; leave out --snap",
            Why.NOT_STATIONARY: "is Artillery, so it fires only if its Frame has not moved; add --stationary",
            Why.OUT_OF_REACH: f"reaches {weapon.range[1]:g} in as a Melee weapon, and no further; shorten --range",
        }
        raise BadCall(f"the {words.title(slug(query.weapon))} {reasons[why]}")
    shot = solution(attacker, Shoot("A1", "B1", mounts), seen, query.snap)
    size = option("--target", query.target, CHASSIS)
    if query.evade is None:
        return shot, None
    target = Card.build("", size, Pilot.recruit("", option("--evade", query.evade, TRAINING)))
    return shot, evade_test(_frame(1, target), shot)


def _attacker(query: Query) -> Card:
    size, id = option("--frame", query.frame, CHASSIS), option("--weapon", query.weapon, WEAPONS["heavy"])
    pilot = Pilot.recruit("", option("--pilot", query.pilot, TRAINING))
    if id not in WEAPONS[size]:
        raise BadCall(f"only a Heavy Frame can mount a {words.title(id)}; use --frame heavy")
    if not query.linked or len(CHASSIS[size].hardpoints(Location.PRIMARIES)) > 1:
        return Card.build("", size, pilot, primary=[id] * (1 + query.linked))
    if Trait.SECONDARY_SYSTEM not in WEAPONS[size][id].traits:
        raise BadCall(f"a {words.title(size)} Frame has room for only one {words.title(id)}; leave out --linked")
    return Card.build("", size, pilot, primary=[id], secondary=[id])


def _frame(side: int, card: Card) -> Frame:
    body = Body(f"{'AB'[side]}1", (0.0, 0.0), card.base / 2, card.height)
    return Frame(side=side, body=body, card=card, status=Status.ACTIVE, revealed=True)


def _described(test: SkillTest) -> str:
    parts = [words.modifiers(test.pool[1:] + test.modifiers)]
    parts += ["failures are rerolled"] * test.reroll_failures + ["sixes count twice"] * test.sixes_count_twice
    return words.pool(test) + (f" ({details})" if (details := "; ".join(filter(None, parts))) else "")
