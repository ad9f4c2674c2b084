"""Laser fire and return fire. Turrets fire one at a time, so that none is wasted on what another has dealt with."""

from game.advice import Advice
from game.fulton.space.computer.appraisal import laser_hits, price, prize, turns_left
from game.fulton.space.computer.pools import dice_for_hits
from game.fulton.space.computer.temper import Reason, Temper
from geometry.hexes import steps
from rules.fulton.space.battle import Battle, Missile, Phase
from rules.fulton.space.choices import Aim, Done, Fire
from rules.fulton.space.laser_fire import WhoFires
from rules.fulton.space.odds import mean, missile_odds, shot_odds, turret_odds
from rules.fulton.space.ships import Ship
from rules.fulton.space.targeting import Profile, Solution, solutions

A_CHIP, A_CHIP_ON_A_DIE = 0.28, 0.5
"""The hits that a fleet chip must add to be spent before the last turns, and if it could be kept for a die."""


def urgency(battle: Battle, missile: Missile, temper: Temper) -> float:
    """Less than 1 if there will be other chances to shoot it down."""
    if missile.due > battle.objective.turns:
        return 0.0
    later = 2 * (missile.due - battle.turn)
    if battle.phase is Phase.LASER_FIRE:
        later += -1 if missile.side == battle.intruder else 1
    return (0.5 if temper.thorough else 0.8) ** max(later, 0)


def _value(battle: Battle, solution: Solution, temper: Temper) -> float:
    target, spread = battle[solution.target], turret_odds(solution)
    if not solution.at_missiles:
        return mean(spread) * (prize(battle, target, temper) if temper.cunning else 0.1)
    if not temper.cunning and target.id != solution.ship:
        return 0.0
    threats = [urgency(battle, missile, temper) for missile in battle.locked_on(target.id)]
    stopped = sum(chance * sum(threats[:count]) for count, chance in spread.items())
    return stopped * mean(missile_odds(Profile.of(target))) * price(battle, target)


def _provokes(battle: Battle, ship: Ship, enemy: Ship) -> float:
    """The harm that firing would add to the enemy's return fire."""

    def harm(victim: Ship) -> float:
        hits = laser_hits(enemy, Profile.of(victim), steps(victim.at, enemy.at), bool(enemy.sand))
        return hits * price(battle, victim)

    return max(harm(ship) - max((harm(battle[id]) for id in enemy.fired_on_by), default=0), 0)


def _chips(battle: Battle, solution: Solution, temper: Temper) -> int:
    side = battle.sides[battle[solution.ship].side]
    shot = solution.shots[0]
    gain = mean(shot_odds(shot, 1)) - mean(shot_odds(shot))
    dear = A_CHIP_ON_A_DIE if dice_for_hits(battle) else A_CHIP
    wanted = gain >= (0.01 if turns_left(battle, temper) <= 1 else dear)
    return min(side.chips, solution.shots.count(shot) if len(set(solution.shots)) == 1 else 1) * wanted


def fire(battle: Battle, decision: WhoFires, temper: Temper) -> Advice:
    values = {one: _value(battle, one, temper) for id in decision.ships for one in solutions(battle, battle[id])}
    feared = ""
    if temper.cunning and battle.phase is Phase.LASER_FIRE:
        for id, target in dict.fromkeys((one.ship, one.target) for one in values if not one.at_missiles):
            volley = [one for one in values if (one.ship, one.target) == (id, target)]
            # Friends who join in will draw no more than the first does, so they share the cost.
            dealt = sum(value for one, value in values.items() if one.target == target)
            if dealt < 0.6 * temper.caution * _provokes(battle, battle[id], battle[target]):
                values, feared = {one: value for one, value in values.items() if one not in volley}, target
    if not (useful := [one for one, value in values.items() if value > 0]):
        return Advice(Done(), Reason.HOLD_FIRE if feared else Reason.NOTHING_TO_GAIN, feared)

    def lead(solution: Solution) -> float:
        """Over the turret's best use of the other kind, so that missiles fall to the guns that are least missed."""
        same = (one for one in useful if (one.ship, one.turret) == (solution.ship, solution.turret))
        return values[solution] - max(
            (values[one] for one in same if one.at_missiles != solution.at_missiles), default=0
        )

    best = max(useful, key=lead)
    chips = 0 if best.at_missiles else _chips(battle, best, temper)
    choice, spread = Fire(best.ship, (Aim(best.turret, best.target, chips=chips),)), turret_odds(best, chips=chips)
    if best.at_missiles:
        return Advice(choice, Reason.STOP_MISSILES, best.target, 1 - spread[0])
    return Advice(choice, Reason.BEST_SHOT, best.target, mean(spread))
