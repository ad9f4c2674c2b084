"""Where a unit can go, and for how many APs ("Movement", "Flight", "Special Movement Cases", "R.T.O.")."""

import heapq
import math
from typing import NamedTuple

from geometry.hexes import Hex, around, steps
from rules.core.messages import Refusal
from rules.knights.battle import Battle
from rules.knights.choices import Move
from rules.knights.refusals import Why, inability
from rules.knights.stats import Effect
from rules.knights.units import Flight, Unit

RTO_APS = 10
TRANSFER_APS = 4
HIGH_ALTITUDE_BONUS = 1.5


class Route(NamedTuple):
    cost: int
    path: tuple[Hex, ...]


STANDING = Route(0, ())


class Going:
    """One unit's way of moving in this phase. Making one raises a Refusal if it cannot move so."""

    def __init__(self, battle: Battle, unit: Unit, flight: Flight = Flight.GROUND, transfer: bool = False) -> None:
        self.field, self.unit, self.flight, self.transfer = battle.field, unit, flight, transfer
        if refusal := hindrance(unit):
            raise refusal
        if transfer and (not unit.card.rto or unit.attack_mode or (unit.parked and flight is not Flight.GROUND)):
            raise Refusal(Why.NO_TRANSFER)
        if flight is Flight.GROUND and self.field[unit.hex].cost is None:
            raise Refusal(Why.RIVER)
        if flight is not Flight.GROUND and (not unit.can_fly or (unit.riding and not transfer)):
            raise Refusal(Why.CANNOT_FLY)
        self.transfer_cost = unit.cost(TRANSFER_APS) * transfer
        if self.transfer_cost > unit.aps:
            raise Refusal(Why.TOO_FEW_APS, self.transfer_cost, unit.aps)
        aps = RTO_APS if unit.riding and not transfer else unit.aps - self.transfer_cost
        self.allowance = (
            0 if unit.attack_mode else math.ceil(aps * HIGH_ALTITUDE_BONUS) if flight is Flight.HIGH else aps
        )
        """APs for entering hexes. In attack mode there are none, and one hex is free."""
        self.held = {enemy.hex for enemy in battle.enemies(unit) if not enemy.high and flight is not Flight.HIGH}
        """The hexes where it would have to stop and fight."""
        self.pinned = unit.high and flight is Flight.GROUND and unit.hex in self.held
        """Whether it lands on an enemy, which is to enter his hex."""
        clouds = (c for c in battle.clouds if c.effect is Effect.GAS and c.high == (flight is Flight.HIGH))
        self.gassy = {hex for cloud in clouds for hex in around(cloud.at, cloud.warhead.radius)}

    def step_cost(self, start: Hex, end: Hex) -> int | None:
        cost = self.field.walking_cost(start, end) if self.flight is Flight.GROUND else 1
        return cost and self.unit.cost(cost * 2 if end in self.held else cost)

    def affords(self, cost: int, hexes: int) -> bool:
        """One hex is always allowed, unless the APs went on the R.T.O."""
        return cost <= self.allowance or (hexes == 1 and not self.transfer)

    def reach(self, via: Route = STANDING) -> dict[Hex, Route]:
        """The cheapest way to each hex that it can end in, among those that begin with `via`.

        Its own is there only if staying would change something.
        """
        routes = self.routes(via)
        if self.flight is self.unit.flight and not self.transfer:
            routes.pop(self.unit.hex, None)
        if self.transfer and self.unit.parked:
            return {at: route for at, route in routes.items() if at == self.unit.parked}
        return routes

    def routes(self, via: Route = STANDING) -> dict[Hex, Route]:
        """To every hex that it could get to, whether or not it may end there."""
        start = via.path[-1] if via.path else self.unit.hex
        routes, frontier = {start: via}, [(via.cost, start)]
        while frontier:
            cost, at = heapq.heappop(frontier)
            if cost > routes[at].cost or (at in self.held and (routes[at].path or self.pinned)):
                continue
            path = routes[at].path
            for near in self.field.neighbours[at]:
                step = self.step_cost(at, near)
                if step and self.affords(cost + step, len(path) + 1):
                    known = routes.get(near)
                    if known and (known.cost, self._gas(known.path[:-1])) <= (cost + step, self._gas(path)):
                        continue
                    routes[near] = Route(cost + step, (*path, near))
                    heapq.heappush(frontier, (cost + step, near))
        return routes

    def _gas(self, path: tuple[Hex, ...]) -> int:
        """Of two ways that cost the same, it takes the one with less."""
        return len(self.gassy.intersection(path)) if self.gassy else 0

    def cost_of(self, path: tuple[Hex, ...]) -> int:
        """Raises a Refusal unless the path is legal."""
        unit, cost, at = self.unit, 0, self.unit.hex
        if not path and self.flight is unit.flight and not self.transfer:
            raise Refusal(Why.GOING_NOWHERE)
        if unit.attack_mode and len(path) > 1:
            raise Refusal(Why.ONE_HEX_ONLY)
        for entered, hex in enumerate(path):
            if hex not in self.field:
                raise Refusal(Why.OFF_MAP)
            if steps(at, hex) != 1:
                raise Refusal(Why.NOT_ADJACENT)
            if at in self.held and (entered or self.pinned):
                raise Refusal(Why.MUST_STOP)
            if (step := self.step_cost(at, hex)) is None:
                raise Refusal(Why.RIVER)
            cost, at = cost + step, hex
        if not self.affords(cost, len(path)):
            raise Refusal(Why.TOO_FEW_APS, cost, self.allowance)
        if self.transfer and unit.parked not in (None, at):
            raise Refusal(Why.NO_TRANSFER)
        return cost


def comes_down(unit: Unit, path: tuple[Hex, ...], flight: Flight) -> bool:
    """Whether a move begins by leaving high altitude for the hex below ("Landing")."""
    return unit.high and (flight is Flight.GROUND or (flight is Flight.NOE and not path))


def hindrance(unit: Unit) -> Refusal | None:
    """Why a unit cannot move at all in this Movement phase."""
    if refusal := inability(unit):
        return refusal
    return Refusal(Why.IMMOBILE) if unit.immobile else Refusal(Why.ALREADY_MOVED) if unit.moved else None


def movers(battle: Battle, side: int) -> list[Unit]:
    return [unit for unit in battle.active(side) if not unit.moved and not hindrance(unit)]


def reach(battle: Battle, unit: Unit, flight: Flight = Flight.GROUND, transfer: bool = False) -> dict[Hex, Route]:
    """Empty if it cannot move in that way."""
    try:
        return Going(battle, unit, flight, transfer).reach()
    except Refusal:
        return {}


def move_cost(battle: Battle, move: Move) -> int:
    """In APs, apart from any transfer. Raises a Refusal."""
    return Going(battle, battle[move.unit], move.flight, move.transfer).cost_of(move.path)
