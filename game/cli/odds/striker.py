"""`warclock odds striker`, for one combined attack with one type of weapon."""

from dataclasses import dataclass

from game.cli.odds.flags import option
from game.cli.output import print_json, print_table
from game.problems import BadCall
from game.story import counted, percent
from game.striker import words
from rules.core.messages import total
from rules.striker import hit_table
from rules.striker.damage import COVER_ARMOUR
from rules.striker.forces import Initiative
from rules.striker.odds import Volley, volley_odds
from rules.striker.targeting import Status, against, bonuses, shifts
from rules.striker.terrain import Cover
from rules.traveller.armour import ARMOURS, combined
from rules.traveller.weapons import WEAPONS, Recoil

CONTACT = 12.5 * 2**0.5
"""Bases that touch at their corners, at the usual scale."""
_COVERS = {"open": Cover.OPEN, "forest": Cover.LIGHT_FOREST, "building": Cover.BUILDING}


@dataclass(frozen=True)
class Query:
    weapon: str
    metres: float
    firers: int
    moved: bool
    initiative: str
    cover: str
    hiding: bool
    unspotted: bool
    target_moved: float
    armour: str
    troopers: int


def run(query: Query, as_json: bool) -> None:
    typed = query.weapon.replace("(", " ").replace(")", " ")
    weapon = WEAPONS[option("--weapon", typed, [id for id, weapon in WEAPONS.items() if not weapon.cloud])]
    skill = Initiative[option("--initiative", query.initiative, [one.name.lower() for one in Initiative]).upper()]
    cover = _COVERS[option("--cover", query.cover, _COVERS)]
    worn = ARMOURS[option("--armour", query.armour, ARMOURS)].against(weapon)
    if query.hiding and cover is Cover.OPEN:
        raise BadCall("a team can hide only in cover; add --cover forest or --cover building")
    if query.moved and weapon.recoil is Recoil.HIGH:
        raise BadCall(f"{weapon.name} has high recoil, and cannot fire after a move; leave out --moved")
    reaches = [band.reach or CONTACT for band in weapon.bands]
    if query.metres > reaches[-1]:
        raise BadCall(f"{weapon.name} reaches {words.metres(reaches[-1])}, and no further; shorten --range")

    n = next(n for n, reach in enumerate(reaches) if query.metres <= reach)
    band, steps = weapon.bands[n], shifts(query.firers, query.moved)
    parts = bonuses(weapon, band, skill, query.moved)
    parts += against(Status(not query.unspotted, cover, query.hiding, query.target_moved))
    profile, armour = hit_table.DIFFICULT + n + total(steps), combined(worn, COVER_ARMOUR[cover][query.hiding])
    volley = Volley.of(weapon, query.firers, profile, total(parts), band.penetration, armour)
    odds, needs = volley_odds([volley], query.troopers), hit_table.needs(profile) - total(parts)
    if as_json:
        print_json(
            {
                "profile": hit_table.PROFILES[profile],
                "shifts": {one.label: one.value for one in steps},
                "modifiers": {one.label: one.value for one in parts},
                "needs": needs,
                "penetration": band.penetration,
                "protection": armour,
                "hit": odds.hit,
                "morale_check": odds.check,
                "mean_casualties": odds.mean_casualties,
                "hits": odds.hits,
                "casualties": odds.casualties,
            }
        )
        return
    shifted = f" ({words.profile(hit_table.DIFFICULT + n)}, {words.modifiers(steps)})" * bool(steps)
    print(f"{weapon.name}, {counted(query.firers, 'firer')}: {words.profile(profile)}{shifted}")
    print(f"Needs {needs}+ on two dice" + f" ({words.modifiers(parts)})" * bool(parts))
    effect = "makes a casualty" if volley.deadly else "does no harm"
    print(f"Penetration {band.penetration} against {armour}: a hit {effect}.")
    if volley.fragments is not None:
        print(f"Fragments, of penetration {weapon.fragments}, {'can make more' if volley.fragments else 'do no harm'}.")
    print(f"Hits {percent(odds.hit)} of the time ({odds.hit:.6f}). Mean casualties: {odds.mean_casualties:.3f}.")
    print(f"The target checks morale {percent(odds.check)} of the time.\n")
    counts = range(max(*odds.hits, *odds.casualties) + 1)
    rows = [(str(n), f"{odds.hits.get(n, 0):.2%}", f"{odds.casualties.get(n, 0):.2%}") for n in counts]
    print_table(("Exactly", "Hits", "Casualties"), rows)
