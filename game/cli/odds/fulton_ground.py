"""`warclock odds fulton`, for one character's fire at another."""

from dataclasses import dataclass

from game.cli.odds.flags import option
from game.cli.output import print_json, print_table
from game.fulton.ground import words
from game.fulton.ground.story.rolls import BANDS
from game.problems import BadCall
from game.story import percent
from geometry.table import Table
from rules.core.messages import Refusal, total
from rules.fulton.ground.armoury import ARMOURS, GUNS
from rules.fulton.ground.battle import MINIATURE, Battle, Force, Phase, Setup
from rules.fulton.ground.choices import Fire
from rules.fulton.ground.odds import odds
from rules.fulton.ground.refusals import Why
from rules.fulton.ground.sight import Cover
from rules.fulton.ground.stats import Card, Form, Gun, Squad
from rules.fulton.ground.targeting import solve
from rules.fulton.ground.units import Pace, Wound

WEAPONS = [id for id, gun in GUNS.items() if gun.form not in (Form.BOMB, Form.STARSHIP)]
_PACES = [pace.value for pace in Pace if pace is not Pace.DRIVE]
_FORBIDDEN: dict[object, str] = {
    Why.EVADING: "whoever Evades cannot fire; change --movement",
    Why.HIGH_RECOIL: "a high-recoil weapon cannot be fired on the move; use --movement stand",
}


@dataclass(frozen=True)
class Query:
    weapon: str
    metres: float
    skill: int = 0
    dexterity: int = 7
    movement: str = "stand"
    target_movement: str = "stand"
    cover: int = 0
    obscurement: int = 0
    armour: str = "none"


def _firing_range(query: Query, gun: Gun) -> Battle:
    """Two characters on bare ground, so that the rules themselves work out the shot."""
    skills = ((gun.skill, query.skill),) if gun.skill else ()
    shooter = Card("Shooter", dexterity=query.dexterity, skills=skills, guns=(gun,))
    target = Card("Target", armour=ARMOURS[option("--armour", query.armour, ARMOURS)])
    far = 1 + (query.metres + target.base) * MINIATURE
    table = Table("Range", (far + 1, 2.0), system="fulton", scale=100)
    posts = (shooter, 1.0), (target, far)
    forces = tuple(Force(Squad("", (card,)), ((0, 0), table.size), ((x, 1.0),)) for card, x in posts)
    battle = Battle.opening(Setup(table, forces, 1))
    battle.phase = Phase.DIRECT_FIRE
    battle.change("A1", pace=Pace(option("--movement", query.movement, _PACES)))
    battle.change("B1", pace=Pace(option("--target-movement", query.target_movement, _PACES)), spotted=True)
    return battle


def run(query: Query, as_json: bool) -> None:
    gun = GUNS[option("--weapon", query.weapon, WEAPONS)]
    if not query.metres <= (reach := gun.bands[-1].metres):
        raise BadCall(f"the {gun.name} reaches {reach:g} m, and no further; shorten --range")
    if query.obscurement not in (0, 2, 4):
        raise BadCall("--obscurement is 2 or 4")
    battle = _firing_range(query, gun)
    cover = Cover(value=-query.cover, obscured_by="smoke", obscurement=-query.obscurement)
    try:
        solution = solve(battle, 0, Fire("A1", "B1"), cover)
    except Refusal as refusal:
        raise BadCall(_FORBIDDEN[refusal.reason]) from None
    aim, found = solution.aims[0], odds(battle, solution)[0]
    wounds = {wound.name.lower(): found.worst[wound] for wound in Wound}
    if as_json:
        rolls = {"band": BANDS[aim.band], "needs": aim.needs, "modifier": total(aim.modifiers)}
        named = {"modifiers": {one.label: one.value for one in aim.modifiers}, "damage": total(aim.hit.modifiers)}
        print_json(rolls | named | {"hit": found.to_hit, "out": found.to_fell, "hits": found.hits, "wounds": wounds})
        return
    why = f" ({words.modifiers(aim.modifiers)})" if aim.modifiers else ""
    print(f"{gun.name} at {BANDS[aim.band]} range: 2d6 {total(aim.modifiers):+d} for {aim.needs}+{why}")
    print(f"Each hit: 2d6 {total(aim.hit.modifiers):+d} on the wound table{', then one level worse' * aim.hit.shift}")
    print(f"Hits {percent(found.to_hit)} of the time, and puts the target out {percent(found.to_fell)}.\n")
    print_table(("Hits", "Exactly", "At least"), _rows({str(count): p for count, p in found.hits.items()}))
    print()
    print_table(("Worst wound", "Exactly", "At least"), _rows(wounds))


def _rows(chances: dict[str, float]) -> list[tuple[str, str, str]]:
    values = list(chances.values())
    return [(name, f"{values[n]:.2%}", f"{sum(values[n:]):.2%}") for n, name in enumerate(chances)]
