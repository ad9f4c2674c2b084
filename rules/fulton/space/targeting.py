"""What a turret can shoot at, and what it adds to its roll (2.7, 2.9 and 2.10)."""

from msgspec import Struct

from geometry.hexes import steps
from rules.core.messages import Modifier, Refusal
from rules.fulton.skills import Skill
from rules.fulton.space.battle import Battle, Phase
from rules.fulton.space.designs import GUNS, LONG_RANGE, SHORT_RANGE, Armour, Weapon
from rules.fulton.space.refusals import Why, enemy_ship, unready
from rules.fulton.space.ships import Ship
from rules.fulton.tasks import Difficulty, labelled

MOST_SAND = 3
COVERING_RANGE = 6
"""Within which a ship may shoot at the missiles that are locked on to a friend."""


class Profile(Struct, frozen=True):
    """All that matters about a target. As it comes, it is a missile."""

    tons: int = 0
    pilot: int = 0
    computer: int = 0
    sand: int = 0
    armour: Armour = Armour.NONE

    @classmethod
    def of(cls, ship: Ship) -> "Profile":
        return cls(ship.design.tons, ship.skill(Skill.PILOT), ship.computer, ship.sand, ship.design.armour)


class Shot(Struct, frozen=True):
    """One roll to hit."""

    weapon: Weapon
    needs: int
    modifiers: tuple[Modifier, ...]


class Solution(Struct, frozen=True):
    """A turret's fire: a shot for each of its guns. With `at_missiles`, the target is the friend that they chase."""

    ship: str
    turret: int
    target: str
    range: int
    at_missiles: bool
    shots: tuple[Shot, ...]


def size_modifier(tons: int) -> int:
    return sum(tons >= step for step in (21, 100, 1000, 2000)) - 2


def shot(weapon: Weapon, range: int, gunnery: int, computer: int, target: Profile, own_sand: bool = False) -> Shot:
    through_sand = weapon is not Weapon.PARTICLE_ACCELERATOR
    modifiers = labelled(
        ("gunnery", gunnery),
        ("computer", computer),
        (weapon.value, GUNS[weapon].to_hit),
        ("target-size", size_modifier(target.tons)),
        ("target-pilot", -target.pilot),
        ("target-computer", -target.computer),
        ("target-armour", -target.armour.level),
        ("target-sand", -2 * min(target.sand, MOST_SAND) * through_sand),
        ("own-sand", -(own_sand and through_sand)),
    )
    return Shot(weapon, int(Difficulty.AVERAGE if range <= SHORT_RANGE else Difficulty.HARD), modifiers)


def solution(battle: Battle, ship: Ship, turret: int, target: str) -> Solution | Refusal:
    """In the present phase. Outside the two laser phases, it is what the ship could do in its own."""
    try:
        return solve(battle, ship, turret, target)
    except Refusal as refusal:
        return refusal.with_traceback(None)


def solve(battle: Battle, ship: Ship, turret: int, id: str) -> Solution:
    """`solution`, but raising its refusal."""
    if refusal := unready(ship, turret):
        raise refusal
    if not (guns := [weapon for weapon in ship.design.turrets[turret] if weapon in GUNS]):
        raise Refusal(Why.NO_GUNS)
    if not ship.powered or not ship.computer:
        raise Refusal(Why.NO_COMPUTER if ship.powered else Why.NO_POWER)
    returning, reach = battle.phase is Phase.RETURN_FIRE, GUNS[guns[0]].reach
    if at_missiles := id in battle.ships and battle[id].side == ship.side:
        target, profile, reach = battle[id], Profile(), min(reach, COVERING_RANGE)
        if not battle.locked_on(id):
            raise Refusal(Why.NO_MISSILES_LOCKED)
        if returning and id != ship.id:
            raise Refusal(Why.OWN_MISSILES_ONLY)
    else:
        target = enemy_ship(battle, ship.side, id)
        profile = Profile.of(target)
        if returning and id not in ship.fired_on_by:
            raise Refusal(Why.DID_NOT_FIRE)
    if (range := steps(ship.at, target.at)) > reach:
        raise Refusal(Why.OUT_OF_RANGE, range, reach)
    gunnery, band = ship.gunnery(turret) or 0, 0 if at_missiles else range
    shots = tuple(shot(gun, band, gunnery, ship.computer, profile, bool(ship.sand)) for gun in guns)
    return Solution(ship.id, turret, id, range, at_missiles, shots)


def solutions(battle: Battle, ship: Ship) -> list[Solution]:
    """Everything that each of its turrets could shoot at now."""
    targets = [other.id for other in battle.ships.values() if other.flying]
    found = (solution(battle, ship, turret, id) for turret in range(len(ship.mounts)) for id in targets)
    return [one for one in found if isinstance(one, Solution)]


def flight_time(range: int) -> int | None:
    """The turns that a missile takes (2.8), or None if the target is too far away."""
    return 1 if range <= SHORT_RANGE else 2 if range <= LONG_RANGE else None
