"""Steering: the best few courses are followed for some moves, past where the enemy is expected to be."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.advice import Advice
from game.fulton.space.computer.appraisal import convoyed, exchange_hits, loaded, price, prize, worth
from game.fulton.space.computer.reckoning import burns, length, moves_to, overshoot
from game.fulton.space.computer.temper import Reason, Temper
from geometry.hexes import Hex, offset, steps
from rules.fulton.space.battle import Battle, Mission
from rules.fulton.space.choices import Steer
from rules.fulton.space.courses import course, hazard, projected
from rules.fulton.space.designs import LONG_RANGE, SHORT_RANGE, Weapon
from rules.fulton.space.ships import Ship
from rules.fulton.space.targeting import MOST_SAND, Profile

LOST = 100.0
"""What it costs to crash or to leave the map. Every value here is in warships."""
A_TURN_AT_THE_GOAL = 0.3
A_TURN_LATE = 1.0
A_TURN_OF_PURSUIT = 0.12
MATCHED = 3
"""A difference in speed that is small enough to keep an enemy in range."""


@lru_cache(maxsize=4096)
def _next_move(at: Hex, coasting_to: Hex, thrust: int, goal: Hex, reach: int, slow: int) -> Hex:
    def lateness(hex: Hex) -> tuple[int, int]:
        return moves_to(offset(hex, goal), offset(at, hex), thrust, reach, slow), steps(hex, goal)

    return min((coasting_to.shifted(*burn) for burn in burns(thrust, False)), key=lateness)


def forecast(battle: Battle, ship: Ship, moves: int) -> list[Hex]:
    """Its next move is certain. After that it is taken to make for the goal, where every battle ends up."""
    objective, track = battle.objective, [ship.at, ship.future]
    for _ in range(moves - 1):
        then = course(battle, track[-2], track[-1]).then
        track.append(_next_move(track[-1], then, ship.thrust, objective.goal, objective.reach, objective.arrival_speed))
    return track[1:]


class Plot(NamedTuple):
    """Some moves ahead. `gained` is what they bring, and `promise` adds how well placed they leave the ship."""

    promise: float
    gained: float
    first: Hex
    at: Hex
    then: Hex
    sand: int
    over: bool = False


class Helm:
    """One ship's view of the next few turns."""

    def __init__(self, battle: Battle, ship: Ship, temper: Temper) -> None:
        self.battle, self.ship, self.temper, self.thrust = battle, ship, temper, ship.thrust
        self.enemies = battle.enemies(ship.side)
        self.tracks = {enemy.id: forecast(battle, enemy, temper.moves + 1) for enemy in self.enemies}
        self.prices = {ship.id: price(battle, ship)} | {one.id: prize(battle, one, temper) for one in self.enemies}
        self.casters = loaded(ship, Weapon.SANDCASTER) * temper.cunning
        self.moves_left = battle.objective.turns - battle.turn
        self.merchant = convoyed(battle, ship)
        lead = battle.sides[ship.side].score - battle.sides[1 - ship.side].score
        duel = battle.objective.mission is Mission.DUEL
        self.shy = duel and (not ship.armed or (temper.thorough and lead > self.moves_left + 1))
        self.holder = duel and not self.shy
        self.quarry = None if duel or self.merchant or not ship.armed else self._quarry()
        self.exposure = temper.caution / max(len(battle.fleet(ship.side)), 1)
        self._exchanges: dict[tuple[str, int, int], tuple[float, float]] = {}

    def _quarry(self) -> Ship | None:
        def appeal(enemy: Ship) -> float:
            return worth(self.battle, enemy) / (20 + steps(self.ship.future, enemy.future))

        return max(self.enemies, key=appeal, default=None)

    def exchange(self, enemy: Ship, range: int, sand: int) -> tuple[float, float]:
        """The harm dealt and the harm taken when the two fire on each other."""
        if range > LONG_RANGE:
            return 0.0, 0.0
        key = enemy.id, SHORT_RANGE if range <= SHORT_RANGE else LONG_RANGE, sand
        if key not in self._exchanges:
            dealt = exchange_hits(self.ship, Profile.of(enemy), range, bool(sand))
            taken = exchange_hits(enemy, replace(Profile.of(self.ship), sand=sand), range, bool(enemy.sand))
            self._exchanges[key] = dealt * self.prices[enemy.id], taken * self.prices[self.ship.id]
        return self._exchanges[key]

    def fighting(self, hex: Hex, move: int, sand: int) -> float:
        """In its own turn there, and in the enemy's that follows. The further ahead, the less sure."""
        value = 0.0
        for when in move, move + 1:
            both = [self.exchange(one, steps(hex, self.tracks[one.id][when]), sand) for one in self.enemies]
            dealt = 0 if self.shy else max((dealt for dealt, _ in both), default=0)
            value += (dealt - self.exposure * sum(taken for _, taken in both)) * 0.85**when
        return value

    def _prospect(self, hex: Hex, then: Hex, move: int) -> float:
        """What it costs to be still so far from where the ship is wanted."""
        objective, vector = self.battle.objective, offset(hex, then)
        if self.quarry:
            here, there = self.tracks[self.quarry.id][move : move + 2]
            gap, theirs = offset(hex, here), offset(here, there)
            closing = vector[0] - theirs[0], vector[1] - theirs[1]
            return -A_TURN_OF_PURSUIT * (moves_to(gap, closing, self.thrust, SHORT_RANGE, MATCHED) + length(gap) / 30)
        if self.shy:
            return 0.0
        gap, slow = offset(hex, objective.goal), objective.arrival_speed if self.merchant else self.thrust
        moves = moves_to(gap, vector, self.thrust, objective.reach, slow) + length(gap) / 100
        return -moves * (A_TURN_LATE if self.merchant else A_TURN_AT_THE_GOAL)

    def extended(self, plot: Plot, hex: Hex, move: int) -> Plot:
        battle, objective, first = self.battle, self.battle.objective, plot.first if move else hex
        leg = course(battle, plot.at, hex)
        if leg.hazard:
            value = plot.gained - LOST * (2 - move / self.temper.moves)
            return Plot(value, value, first, hex, hex, 0, over=True)
        there = steps(hex, objective.goal) <= objective.reach
        if self.merchant and there and steps(plot.at, hex) <= objective.arrival_speed:
            return Plot(plot.gained, plot.gained, first, hex, hex, 0, over=True)
        sand = min(self.casters + (plot.sand if hex == plot.then else 0), MOST_SAND)
        gained = plot.gained + self.fighting(hex, move, sand) - 0.0005 * steps(plot.then, hex)
        gained += -A_TURN_LATE if self.merchant else A_TURN_AT_THE_GOAL * (self.holder and there)
        if move + 1 >= self.moves_left and not self.merchant:
            return Plot(gained, gained, first, hex, hex, 0, over=True)
        # A hit on the drive would leave it coasting.
        gained -= 0.1 * bool(hazard(battle, leg.then))
        beyond = overshoot(battle.grid, hex, leg.then, self.thrust)
        promise = gained + self._prospect(hex, leg.then, move) - (LOST / 4 + beyond if beyond else 0)
        return Plot(promise, gained, first, hex, leg.then, 0 if any(leg.pull) else sand)

    def best(self, committed: bool = False) -> Plot:
        """`committed` if the ship must make its next move as it stands."""
        ship = self.ship
        plots = [Plot(0.0, 0.0, ship.future, ship.at, ship.future, ship.sand)]
        for move in range(self.temper.moves):
            options = burns(0 if committed and not move else self.thrust, not move)
            found = [plot for plot in plots if plot.over]
            found += [
                self.extended(plot, plot.then.shifted(*burn), move)
                for plot in plots
                if not plot.over
                for burn in options
            ]
            plots = sorted(found, key=lambda plot: -plot.promise)[: self.temper.breadth]
        return plots[0]


def steer(battle: Battle, ship: Ship, temper: Temper) -> Advice:
    helm = Helm(battle, ship, temper)
    future, objective = helm.best().first, battle.objective
    choice, speed = Steer(ship.id, future), steps(ship.at, future)
    if future != ship.future and projected(battle, ship, 2)[-1].hazard:
        return Advice(choice, Reason.AVOID_HAZARD)
    if future == ship.future and ship.sand:
        return Advice(choice, Reason.KEEP_SAND, figure=ship.sand)
    enemy = helm.quarry or min(helm.enemies, key=lambda one: steps(future, one.future), default=None)
    if enemy and (helm.quarry or helm.shy):
        range = steps(future, enemy.future)
        reason = Reason.KEEP_AWAY if helm.shy else Reason.INTERCEPT if range > LONG_RANGE else Reason.GOOD_RANGE
        return Advice(choice, reason, enemy.id, range)
    if helm.holder and max(steps(hex, objective.goal) for hex in (ship.at, future)) <= objective.reach:
        return Advice(choice, Reason.HOLD_GOAL)
    return Advice(choice, Reason.BRAKE, figure=speed) if speed < ship.speed else Advice(choice, Reason.MAKE_FOR_GOAL)
