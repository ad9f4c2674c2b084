"""What ships are worth, and the harm that they can do one another, from the exact odds."""

from functools import lru_cache

from game.fulton.space.computer.reckoning import moves_to
from game.fulton.space.computer.temper import Temper
from geometry.hexes import offset
from rules.fulton.space.battle import Battle, Mission, Phase
from rules.fulton.space.designs import GUNS, LONG_RANGE, SHORT_RANGE, Class, Weapon
from rules.fulton.space.odds import mean, missile_odds, shot_odds
from rules.fulton.space.ships import Part, Ship
from rules.fulton.space.targeting import Profile, shot

MERCHANT = 3.0
"""What one that could still arrive is worth, in warships."""
SOUND_MERCHANT, LAMED_MERCHANT = 3.0, 0.9
"""What a thorough raider multiplies that by, for one that has all its thrust and one that has not."""
A_HIT = 0.05
"""What any hit is worth in a duel, where hits break a tie."""
MISSILE_SHARE = 0.25
"""Of a salvo's harm that falls to one exchange of fire: there are two to a turn, and about half are shot down."""


def convoyed(battle: Battle, ship: Ship) -> bool:
    return battle.objective.mission is Mission.CONVOY and ship.side == 0 and ship.design.merchant


def arrival(battle: Battle, ship: Ship) -> int:
    """The first turn in which a merchant could arrive, if its repairs went well."""
    objective, thrust = battle.objective, 0 if ship.destroyed(Part.MANOEUVRE) else ship.design.manoeuvre
    gap = offset(ship.future, objective.goal)
    moves = moves_to(gap, ship.vector, thrust, objective.reach, objective.arrival_speed)
    natives_turn = battle.acting ^ (battle.phase is Phase.RETURN_FIRE) != battle.intruder
    return battle.turn + moves + (natives_turn or ship.side == battle.intruder)


def sturdiness(ship: Ship) -> float:
    """Roughly the hits that would put it out of the fight."""
    if ship.design.kind is Class.SMALL_CRAFT:
        return 3.0 if ship.powered else 2.0
    return 4 + 1.2 * ship.hull + 2 * ship.computer + 2 * ship.powered


def worth(battle: Battle, ship: Ship) -> float:
    if convoyed(battle, ship):
        return MERCHANT if arrival(battle, ship) <= battle.objective.turns else 0.2
    turrets = sum(mount.hits < 2 for mount in ship.mounts) if ship.armed else 0
    return 0.2 + 0.25 * turrets * (0.5 if ship.design.kind is Class.SMALL_CRAFT else 1)


def price(battle: Battle, ship: Ship) -> float:
    """Of one hit on it."""
    return worth(battle, ship) / sturdiness(ship) + A_HIT * (battle.objective.mission is Mission.DUEL)


def prize(battle: Battle, enemy: Ship, temper: Temper) -> float:
    """`price`, to the side that scores the hit. A merchant that is short of thrust may well overshoot anyway."""
    if not (temper.thorough and convoyed(battle, enemy)):
        return price(battle, enemy)
    return price(battle, enemy) * (SOUND_MERCHANT if enemy.thrust == enemy.design.manoeuvre else LAMED_MERCHANT)


def turns_left(battle: Battle, temper: Temper) -> int:
    """A convoy action is over when enough merchants have arrived."""
    objective, last = battle.objective, battle.objective.turns
    if temper.thorough and objective.mission is Mission.CONVOY:
        arrivals = sorted(arrival(battle, ship) for ship in battle.fleet(0) if convoyed(battle, ship))
        last = min([last, *arrivals[max(objective.needed - battle.sides[0].score - 1, 0) :]])
    return last - battle.turn


def manned(ship: Ship) -> list[tuple[int, int]]:
    """The turrets that work, each with its gunner's skill."""
    skills = ((n, ship.gunnery(n)) for n, mount in enumerate(ship.mounts) if not mount.hits)
    return [(n, skill) for n, skill in skills if skill is not None]


def guns(ship: Ship) -> list[tuple[Weapon, int]]:
    """Those that could fire, each with its gunner's skill."""
    turrets = manned(ship) if ship.powered and ship.computer else []
    return [(weapon, skill) for n, skill in turrets for weapon in ship.design.turrets[n] if weapon in GUNS]


def loaded(ship: Ship, weapon: Weapon) -> int:
    """The missiles, or the canisters, that it could launch in one phase."""
    ready = [mount.sand if weapon is Weapon.SANDCASTER else mount.missiles for mount in ship.mounts]
    return sum(min(ship.design.turrets[n].count(weapon), ready[n]) for n, _ in manned(ship))


@lru_cache(maxsize=8192)
def _hits(weapon: Weapon, range: int, gunnery: int, computer: int, target: Profile, own_sand: bool) -> float:
    return mean(shot_odds(shot(weapon, range, gunnery, computer, target, own_sand)))


def laser_hits(ship: Ship, target: Profile, range: int, own_sand: bool) -> float:
    """To be expected of all its guns in one phase."""
    band = SHORT_RANGE if range <= SHORT_RANGE else LONG_RANGE
    reaching = ((weapon, skill) for weapon, skill in guns(ship) if range <= GUNS[weapon].reach)
    return sum(_hits(weapon, band, skill, ship.computer, target, own_sand) for weapon, skill in reaching)


def exchange_hits(ship: Ship, target: Profile, range: int, own_sand: bool) -> float:
    """With its missiles too. Those from afar must run the defences twice."""
    share = MISSILE_SHARE if range <= SHORT_RANGE else MISSILE_SHARE / 2 if range <= LONG_RANGE else 0
    missiles = loaded(ship, Weapon.MISSILE_RACK) * mean(missile_odds(target))
    return laser_hits(ship, target, range, own_sand) + share * missiles
