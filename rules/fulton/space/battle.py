"""What is agreed before a space battle, and its state."""

from enum import StrEnum
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from geometry.body import Body
from geometry.ground import footprint
from geometry.hexes import DIRECTIONS, Hex, HexGrid, around, steps
from geometry.scene import Scene
from geometry.table import Kind, Table
from rules.fulton.space.designs import Squadron
from rules.fulton.space.ships import Mount, Ship, Vector

OPENING_RANGE, OPENING_SPEED = 30, 4


class Phase(StrEnum):
    DETECTION = "detection"
    MOVEMENT = "movement"
    LASER_FIRE = "laser-fire"
    RETURN_FIRE = "return-fire"
    ORDNANCE = "ordnance"


class Mission(StrEnum):
    DUEL = "duel"
    CONVOY = "convoy"


class Objective(Struct, frozen=True):
    """The hexes within `reach` of `goal`: to be held in a duel, and reached by the first side's convoy."""

    mission: Mission
    goal: Hex
    reach: int
    turns: int
    needed: int = 0
    """How many merchants must arrive."""
    arrival_speed: int = 2


class Approach(Struct, frozen=True):
    """Where a squadron's first ship begins. `heading` is a place in `DIRECTIONS`."""

    at: Hex
    heading: int
    speed: int = OPENING_SPEED

    @property
    def vector(self) -> Vector:
        east, north = DIRECTIONS[self.heading]
        return east * self.speed, north * self.speed

    def stations(self, table: Table) -> list[Hex]:
        """The hexes that its ships take, in order: the nearest, and of those the most nearly abreast."""
        assert table.grid
        ahead = self.at.shifted(*(9 * step for step in DIRECTIONS[self.heading]))
        free = [hex for hex in around(self.at, 3) if hex in table.grid and hex not in worlds(table)]
        return sorted(free, key=lambda hex: (steps(self.at, hex), -steps(hex, ahead), hex))


class Setup(Struct, frozen=True):
    table: Table
    squadrons: tuple[Squadron, Squadron]
    approaches: tuple[Approach, Approach]
    objective: Objective
    detection: bool = True
    """Without it every ship is known from the start."""


class Habit(StrEnum):
    ASK = "ask"
    ALWAYS = "always"
    NEVER = "never"


class Policy(Struct, frozen=True):
    """A side's standing orders for its Tactics pools."""

    points: Habit = Habit.ASK
    """What to do when ship points could turn a roll that has been made."""
    most: int = 9
    """A roll that would cost more than this to turn is let be."""
    chips_in_defence: bool = False
    """Whether a fleet chip goes against each enemy shot, at a ship or a missile, whose chance it would lower."""
    chips_on_hits: bool = False
    """Whether one goes on each die for a missile's or a battery's hits on a ship, of either side."""
    chips_on_sand: bool = False
    """Whether one goes on each die for a missile in sand, of either side."""
    chips_on_searches: bool = False
    """Whether one goes on each throw for detection, of either side, whose chance it would change."""
    chips_against_repairs: bool = False
    """Whether one goes against each enemy repair whose chance it would lower."""


class Side(Struct, frozen=True):
    name: str
    score: int = 0
    hits: int = 0
    """Scored on the enemy."""
    chips: int = 0
    policy: Policy = Policy()


class Missile(Struct, frozen=True):
    """It has no place on the map (2.8). It strikes in its side's ordnance phase of the turn `due`."""

    id: int
    side: int
    launcher: str
    target: str
    due: int


@lru_cache(maxsize=16)
def worlds(table: Table) -> frozenset[Hex]:
    assert table.grid
    pieces = (piece for piece in table.terrain if piece.kind is Kind.WORLD)
    return frozenset(hex for piece in pieces for hex in table.grid.under(footprint(piece)))


class Battle(Struct):
    table: Table
    objective: Objective
    sides: tuple[Side, ...]
    ships: dict[str, Ship]
    """A view lacks the enemy ships that have not been detected."""
    missiles: tuple[Missile, ...] = ()
    launches: int = 0
    turn: int = 0
    phase: Phase = Phase.DETECTION
    acting: int = 0
    """Whose phase it is. In return fire, that is the side that shoots."""
    intruder: int = 0

    @classmethod
    def opening(cls, setup: Setup) -> "Battle":
        ships = [
            replace(Ship.launched(side, design, at, approach.vector), detected=not setup.detection)
            for side, (squadron, approach) in enumerate(zip(setup.squadrons, setup.approaches, strict=True))
            for design, at in zip(squadron.ships, approach.stations(setup.table), strict=False)
        ]
        sides = tuple(Side(squadron.name) for squadron in setup.squadrons)
        return cls(setup.table, setup.objective, sides, {ship.id: ship for ship in ships})

    def __getitem__(self, id: str) -> Ship:
        return self.ships[id]

    def copy(self) -> "Battle":
        return replace(self, ships=dict(self.ships))

    def change(self, id: str, **changes: Any) -> None:
        if id in self.ships:
            self.ships[id] = replace(self.ships[id], **changes)

    def change_mount(self, id: str, turret: int, **changes: int) -> None:
        mounts: list[Mount] = list(self[id].mounts)
        mounts[turret] = replace(mounts[turret], **changes)
        self.change(id, mounts=tuple(mounts))

    def change_side(self, side: int, **changes: Any) -> None:
        self.sides = tuple(replace(one, **changes) if n == side else one for n, one in enumerate(self.sides))

    @property
    def grid(self) -> HexGrid:
        assert self.table.grid
        return self.table.grid

    @property
    def worlds(self) -> frozenset[Hex]:
        return worlds(self.table)

    def fleet(self, side: int) -> list[Ship]:
        return [ship for ship in self.ships.values() if ship.side == side and ship.flying]

    def enemies(self, side: int) -> list[Ship]:
        """Those that the side knows of."""
        return [ship for ship in self.fleet(1 - side) if ship.detected]

    def carried(self, id: str) -> list[Ship]:
        return [ship for ship in self.ships.values() if ship.aboard == id and not ship.fate]

    def locked_on(self, id: str) -> list[Missile]:
        """The soonest first."""
        return sorted((missile for missile in self.missiles if missile.target == id), key=lambda one: one.due)

    def scene(self) -> Scene:
        width = self.grid.width
        flying = (ship for ship in self.ships.values() if ship.flying)
        return Scene(self.table, (Body(ship.id, self.grid.centre(ship.at), 0.4 * width, width / 4) for ship in flying))
