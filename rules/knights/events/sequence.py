"""Setting up, the turns and phases, and moving."""

from msgspec.structs import replace

from geometry.hexes import Hex
from rules.core.messages import Event, RoundBegan
from rules.knights.battle import Battle, Phase
from rules.knights.cups import SystemMarker
from rules.knights.rolls import Roll
from rules.knights.stats import Load
from rules.knights.targeting import FIRE_APS
from rules.knights.units import Flight


class AmmunitionRolled(Event, frozen=True):
    unit: str
    weapon: int
    roll: Roll
    ammunition: tuple[Load, ...]

    def mark(self, state: Battle) -> None:
        card = state[self.unit].card
        weapons = list(card.weapons)
        weapons[self.weapon] = replace(weapons[self.weapon], ammunition=self.ammunition, rolled=False)
        state.change(self.unit, card=replace(card, weapons=tuple(weapons)))


class Placed(Event, frozen=True):
    unit: str
    at: Hex

    def mark(self, state: Battle) -> None:
        state.change(self.unit, at=self.at)


class SystemMarkersDrawn(Event, frozen=True):
    unit: str
    count: int

    def mark(self, state: Battle) -> None:
        state.change(self.unit, system_markers=(SystemMarker.FACE_DOWN,) * self.count)


class SystemMarkersSeen(Event, frozen=True):
    """Only by their owner."""

    unit: str
    markers: tuple[SystemMarker, ...]

    def mark(self, state: Battle) -> None:
        state.change(self.unit, system_markers=self.markers)


class SystemMarkerRevealed(Event, frozen=True):
    unit: str
    marker: SystemMarker

    def mark(self, state: Battle) -> None:
        held = list(state[self.unit].system_markers)
        held.remove(self.marker if self.marker in held else SystemMarker.FACE_DOWN)
        state.change(self.unit, system_markers=tuple(held))


class TurnBegan(RoundBegan, frozen=True):
    """A game turn, which is a turn for each player."""

    def mark(self, state: Battle) -> None:
        state.turn, state.side, state.phase = self.number, 0, Phase.INITIAL_FIRE


class PhaseBegan(Event, frozen=True):
    side: int
    phase: Phase

    def mark(self, state: Battle) -> None:
        state.side, state.phase, state.fought = self.side, self.phase, ()
        if self.phase is Phase.INITIAL_FIRE:
            for id in state.units:
                state.change(id, attack_mode=False, spent=0, spent_close=0, moved=False, took_terminal_shot=False)
        elif self.phase is Phase.RECOVERY:
            for unit in state.active(self.side):
                state.change(unit.id, under_fire=False)


class Moved(Event, frozen=True):
    """A move through gas, or after landing from high altitude, is told in parts.

    `cost` is of this part, and `allowance` of the whole.
    """

    unit: str
    start: Hex
    path: tuple[Hex, ...]
    flight: Flight
    cost: int
    allowance: int

    def mark(self, state: Battle) -> None:
        end = self.path[-1] if self.path else self.start
        state.change(self.unit, at=end, flight=self.flight, moved=True)
        state.fought = tuple(hex for hex in state.fought if hex != end)


class Transferred(Event, frozen=True):
    """Out of an R.T.O., which is left `parked`, or back into it."""

    unit: str
    parked: Hex | None
    cost: int

    def mark(self, state: Battle) -> None:
        state.change(self.unit, parked=self.parked, moved=True)


class Grounded(Event, frozen=True):
    unit: str

    def mark(self, state: Battle) -> None:
        state.change(self.unit, flight=Flight.GROUND)


class CloseCombatBegan(Event, frozen=True):
    at: Hex
    attackers: tuple[str, ...]
    defenders: tuple[str, ...]

    def mark(self, state: Battle) -> None:
        state.close_combat = self.at
        for id in self.attackers:
            state.change(id, moved=True)


class CloseCombatRound(Event, frozen=True):
    side: int
    units: tuple[str, ...]

    def mark(self, state: Battle) -> None:
        for id in self.units:
            state.change(id, spent_close=state[id].spent_close + state[id].cost(FIRE_APS))


class CloseCombatEnded(Event, frozen=True):
    at: Hex

    def mark(self, state: Battle) -> None:
        state.close_combat, state.fought = None, (*state.fought, self.at)
