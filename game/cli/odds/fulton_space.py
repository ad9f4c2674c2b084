"""`warclock odds fulton`, for a ship's fire."""

from dataclasses import dataclass

from game.cli.odds.flags import option
from game.cli.output import print_json, print_table
from game.fulton.space import words
from game.problems import BadCall
from game.story import percent, signed
from rules.core.messages import total
from rules.fulton.space.designs import GUNS, LONG_RANGE, Armour, Weapon
from rules.fulton.space.odds import mean, missile_odds, shot_odds
from rules.fulton.space.targeting import Profile, flight_time, shot

MISSILE = "missile"


@dataclass(frozen=True)
class Query:
    weapon: str
    distance: int
    gunnery: int = 0
    computer: int = 1
    tons: int = 100
    pilot: int = 0
    target_computer: int = 1
    armour: str = "none"
    sand: int = 0
    own_sand: bool = False


def run(query: Query, as_json: bool) -> None:
    id = option("--weapon", query.weapon, [*GUNS, MISSILE])
    armour = Armour(option("--armour", query.armour, list(Armour)))
    target = Profile(query.tons, query.pilot, query.target_computer, query.sand, armour)
    if query.distance > (reach := LONG_RANGE if id == MISSILE else GUNS[Weapon(id)].reach):
        raise BadCall(f"a {words.noun(id)} reaches {reach} hexes, and no further; shorten --range")
    rolls: dict[str, object]
    if id == MISSILE:
        spread, turns = missile_odds(target), flight_time(query.distance)
        rolls, text = {"turns": turns}, f"strikes after {turns} of the launcher's turns, unless it is shot down"
    else:
        found = shot(Weapon(id), query.distance, query.gunnery, query.computer, target, query.own_sand)
        spread, added = shot_odds(found), total(found.modifiers)
        rolls = {
            "needs": found.needs,
            "modifier": added,
            "modifiers": {one.label: one.value for one in found.modifiers},
        }
        text = f"2d6 {signed(added)} for {found.needs}+ ({words.modifiers(found.modifiers)})"
    hits, hit = dict(sorted(spread.items())), 1 - spread[0]
    if as_json:
        print_json(rolls | {"hit": hit, "mean_hits": mean(hits), "hits": hits})
        return
    print(f"{words.noun(id).capitalize()}: {text}")
    print(f"Does harm {percent(hit)} of the time ({hit:.6f}), for a mean of {mean(hits):.3f} hits.\n")
    rows = [
        (str(count), f"{chance:.2%}", f"{sum(p for more, p in hits.items() if more >= count):.2%}")
        for count, chance in hits.items()
    ]
    print_table(("Hits", "Exactly", "At least"), rows)
