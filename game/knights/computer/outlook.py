"""One side's reading of the battle, made afresh for each decision."""

from functools import cached_property
from typing import NamedTuple

from game.knights.computer.appraisal import Arms, Duel, Quarry, duel, own_signature, worth
from game.knights.computer.temper import Temper
from geometry.hexes import Hex
from rules.knights.battle import Battle
from rules.knights.signature import FLYING
from rules.knights.units import Flight, Unit

PATIENCE = 5
"""Turns without damage, after which a side that must kill has no caution left."""
LAST_TURNS = 8
LONG_BATTLE = 24
"""The turns that it allows itself where there is no limit."""
SIEGE = 0.1
"""The most caution against an emplacement, whose force field outgrows any attack that is made piecemeal."""
OUTWORKS = 0.2
"""How much an emplacement's escort counts for, since every turn spent on it is one more of the gun's fire."""


class Measure(NamedTuple):
    arms: Arms
    quarry: Quarry
    signature: int
    worth: float


class Outlook:
    def __init__(self, battle: Battle, side: int, temper: Temper) -> None:
        self.battle, self.side, self.temper, self.field = battle, side, temper, battle.field
        self.friends, self.enemies = battle.active(side), battle.active(1 - side)
        self._measures: dict[str, Measure] = {}

    def __getitem__(self, unit: Unit) -> Measure:
        if unit.id not in self._measures:
            points = worth(self.battle, unit)
            if self.temper.thorough and unit.side != self.side and not unit.flak_stopper and not unit.field:
                points *= 1 + len(unit.breaches) / 4 + unit.wounded / 2
            if self.siege and unit.side != self.side and not unit.vital:
                points *= OUTWORKS
            self._measures[unit.id] = Measure(Arms.of(unit), Quarry.of(unit), own_signature(unit), points)
        return self._measures[unit.id]

    def duel(self, attacker: Unit, target: Unit) -> Duel:
        return duel(self[attacker].arms, self[target].quarry)

    def exposure(self, unit: Unit, at: Hex, flight: Flight) -> tuple[int, int]:
        """The signature and the blast column that a unit would have there."""
        own, terrain = self[unit].signature, self.field[at]
        if flight is Flight.HIGH:
            return own + FLYING, 0
        return own + terrain.signature + (0 if flight is Flight.GROUND else FLYING), terrain.blast

    @property
    def can_wait(self) -> bool:
        return bool(self.battle.turns) and self.battle.wins_on_time == self.side

    @cached_property
    def haste(self) -> float:
        """From 0 to 1. It grows while nothing happens, and as time runs out."""
        battle = self.battle
        if self.can_wait:
            return 0.0
        late = 1 - ((battle.turns or LONG_BATTLE) - battle.turn) / LAST_TURNS
        return min(max((battle.turn - battle.last_damage - 1) / PATIENCE, late, 0.0), 1.0)

    @cached_property
    def caution(self) -> float:
        if self.can_wait:
            return 2 * self.temper.caution
        return (min(self.temper.caution, SIEGE) if self.siege else self.temper.caution) * (1 - self.haste)

    @cached_property
    def siege(self) -> bool:
        return all(enemy.immobile for enemy in self.enemies if enemy.vital)
