"""What is agreed before a battle, and the state of one."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from geometry.body import Body
from geometry.hexes import Hex, steps
from geometry.scene import Scene, scene_of
from geometry.table import Table
from rules.knights.cards import Card
from rules.knights.cups import LIGHT
from rules.knights.stats import Effect, Warhead
from rules.knights.terrain import Field, field_of
from rules.knights.units import Unit

BASE = 0.4
"""The radius of a playing piece, as a share of the width of a hex."""


class Entry(Struct, frozen=True, omit_defaults=True):
    """One unit of a force. `zone` is a place in the force's `zones`."""

    card: Card
    zone: int = 0
    vital: bool = False
    sees_through: tuple[Hex, ...] = ()
    """Hexes that do not block sight to or from it."""


class Force(Struct, frozen=True):
    """If no unit is vital, they all are."""

    name: str
    entries: tuple[Entry, ...]
    zones: tuple[tuple[Hex, ...], ...]


class Setup(Struct, frozen=True):
    """The first force has the first turn."""

    table: Table
    forces: tuple[Force, Force]
    sets_up_first: int = 0
    turns: int = 0
    """0 for no limit."""
    wins_on_time: int | None = None


class Phase(StrEnum):
    SET_UP = "set-up"
    INITIAL_FIRE = "initial-fire"
    MOVEMENT = "movement"
    TERMINAL_FIRE = "terminal-fire"
    RECOVERY = "recovery"


class Cloud(Struct, frozen=True):
    """Smoke, gas, an EMP or a flare. It lasts until the next turn of its `side` begins."""

    side: int
    at: Hex
    warhead: Warhead
    high: bool = False
    """It burst on a unit at high altitude, and hangs up there."""

    @property
    def effect(self) -> Effect:
        return self.warhead.effect

    def covers(self, hex: Hex) -> bool:
        return steps(self.at, hex) <= self.warhead.radius


class Battle(Struct):
    """Only the `mark` of an event changes it."""

    table: Table
    names: tuple[str, str]
    units: dict[str, Unit]
    turns: int = 0
    wins_on_time: int | None = None
    turn: int = 0
    side: int = 0
    """Whose turn it is."""
    phase: Phase = Phase.SET_UP
    clouds: tuple[Cloud, ...] = ()
    close_combat: Hex | None = None
    """Where one is being fought just now."""
    fought: tuple[Hex, ...] = ()
    """Where one has been fought in this phase, with nobody arriving since."""
    last_damage: int = 0
    """The turn in which it was done."""

    @classmethod
    def opening(cls, setup: Setup) -> "Battle":
        units = [
            Unit(
                f"{'AB'[side]}{number}",
                side,
                entry.card,
                vital=entry.vital or not any(other.vital for other in force.entries),
                sees_through=entry.sees_through,
                field=entry.card.profile.field,
                lowest_field=entry.card.profile.field,
            )
            for side, force in enumerate(setup.forces)
            for number, entry in enumerate(force.entries, 1)
        ]
        names = setup.forces[0].name, setup.forces[1].name
        return cls(setup.table, names, {unit.id: unit for unit in units}, setup.turns, setup.wins_on_time)

    def __getitem__(self, id: str) -> Unit:
        return self.units[id]

    def copy(self) -> "Battle":
        return replace(self, units=dict(self.units))

    def change(self, id: str, **fields: object) -> None:
        """For marks alone."""
        self.units[id] = replace(self.units[id], **fields)

    @property
    def field(self) -> Field:
        return field_of(self.table)

    def active(self, side: int | None = None) -> list[Unit]:
        """The units on the map: of one side, or of both."""
        return [unit for unit in self.units.values() if (side is None or unit.side == side) and unit.active]

    def enemies(self, unit: Unit) -> list[Unit]:
        return self.active(1 - unit.side)

    def standing_in(self, hex: Hex) -> list[Unit]:
        """Those at high altitude are above it, not in it."""
        return [unit for unit in self.units.values() if unit.at == hex and unit.active and not unit.high]

    def cup(self) -> list[int]:
        """The damage markers that are on no record sheet."""
        held = {marker for unit in self.active() for marker in unit.markers}
        return [marker for marker in range(len(LIGHT)) if marker not in held]

    def body(self, unit: Unit) -> Body:
        """At the centre of its hex, which it may share."""
        grid = self.field.grid
        return Body(unit.id, grid.centre(unit.hex), BASE * grid.width, grid.width)

    def scene(self) -> Scene:
        return scene_of(self.table, tuple(map(self.body, self.active())))
