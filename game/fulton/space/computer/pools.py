"""Spending the Tactics pools on rolls that have been made, and the standing order for fleet chips."""

from msgspec.structs import replace

from game.advice import Advice
from game.fulton.space.computer.appraisal import guns, loaded, sturdiness, turns_left
from game.fulton.space.computer.temper import Reason, Temper
from rules.fulton.space.battle import Battle
from rules.fulton.space.choices import SetPolicy, Spend
from rules.fulton.space.designs import GUNS, Weapon
from rules.fulton.space.ships import Ship
from rules.fulton.space.tactics import Stake, WhetherToSpend

A_DIE = 3.5
A_POINT = 2.0
"""The hits that a ship point must gain or save while the battle is young."""


def _hits(weapon: Weapon) -> float:
    return GUNS[weapon].hits or A_DIE


def _at_stake(ship: Ship, offer: WhetherToSpend) -> float:
    """In hits. A shot's weapon is known by its modifier, which only a beam laser lacks."""
    match offer.stake:
        case Stake.TO_HIT if offer.other:
            labels = {modifier.label for modifier in offer.roll.modifiers}
            return next((_hits(weapon) for weapon in GUNS if weapon.value in labels), 1)
        case Stake.TO_HIT:
            return A_DIE / 2
        case Stake.SAND:
            return A_DIE
        case Stake.REPAIR:
            return 1.5 if ship.thrust and ship.computer else 8
    return 1


def spend(battle: Battle, offer: WhetherToSpend, temper: Temper) -> Advice:
    ship = battle[offer.ship]
    each = _at_stake(ship, offer) / offer.least
    # Points are worth nothing once the battle is over, or the ship is lost.
    time_left = min(turns_left(battle, temper) / 4, sturdiness(ship) / 12, 1)
    if temper.cunning and each < A_POINT * time_left:
        return Advice(Spend(), Reason.SAVE_POINTS, offer.other, each)
    points = offer.most if offer.stake is Stake.HITS else offer.least
    return Advice(Spend(points), Reason.WORTH_POINTS, offer.other, each)


def dice_for_hits(battle: Battle) -> bool:
    """Whether any are to be expected. A chip on one is worth most of a hit, which is more than on any shot."""
    ships = [*battle.fleet(0), *battle.fleet(1)]
    batteries = any(weapon is Weapon.LASER_BATTERY for ship in ships for weapon, _ in guns(ship))
    return bool(batteries or battle.missiles) or any(loaded(ship, Weapon.MISSILE_RACK) for ship in ships)


def standing_order(battle: Battle, side: int) -> Advice | None:
    """Failing dice for hits, chips go to defence if the enemy's lightest gun is as heavy as the squadron's best."""
    own = battle.sides[side]
    if not own.chips:
        return None
    if dice_for_hits(battle):
        policy = replace(own.policy, chips_on_hits=True)
        return None if policy == own.policy else Advice(SetPolicy(policy), Reason.CHIPS_ON_HITS)
    ours = [_hits(weapon) for ship in battle.fleet(side) for weapon, _ in guns(ship)]
    theirs = [_hits(weapon) for ship in battle.enemies(side) for weapon, _ in guns(ship)]
    if not own.policy.chips_in_defence and theirs and max(ours, default=0) <= min(theirs):
        return Advice(SetPolicy(replace(own.policy, chips_in_defence=True)), Reason.CHIPS_IN_DEFENCE)
    return None
