"""What is in each hex, and what that costs and hides ("Movement", "Terrain Effects Table")."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from geometry.ground import footprint
from geometry.hexes import Hex
from geometry.table import Kind, Table

HEX_METRES = 25
LEAVING_A_GULLY = 1
BRIDGED = frozenset({Kind.RIVER, Kind.GULLY})
"""A road passes above these."""


class Effects(NamedTuple):
    cost: int
    signature: int
    blast: int
    """The column of the Attack Table that a blast uses."""


EFFECTS = {
    Kind.OPEN: Effects(1, 0, 0),
    Kind.ROAD: Effects(1, 0, 0),
    Kind.RIVER: Effects(1, 0, 0),
    Kind.SLOPE: Effects(1, 1, 2),
    Kind.HILLTOP: Effects(1, 1, 2),
    Kind.BRUSH: Effects(2, 2, 4),
    Kind.LIGHT_FOREST: Effects(1, 2, 4),
    Kind.GULLY: Effects(1, 3, 6),
    Kind.DENSE_FOREST: Effects(2, 3, 6),
    Kind.BUILDING: Effects(2, 4, 8),
    Kind.RUINS: Effects(2, 5, 10),
}
"""From the least cover to the most."""


class Terrain(NamedTuple):
    """Of one hex. `cover` is the kind that gives it its signature and blast column."""

    kinds: frozenset[Kind]
    cover: Kind
    cost: int | None
    """APs to walk in. Nobody walks into the river."""
    signature: int
    blast: int

    @property
    def bridge(self) -> bool:
        return Kind.ROAD in self.kinds and not self.kinds.isdisjoint(BRIDGED)

    @property
    def sunken(self) -> bool:
        """Whether a unit here is down in a gully."""
        return Kind.GULLY in self.kinds and not self.bridge


@lru_cache(maxsize=256)
def terrain_of(kinds: frozenset[Kind]) -> Terrain:
    """A road costs 1 AP whatever it runs through, but leaves the cover of any terrain that it does not bridge."""
    underfoot = kinds - BRIDGED if Kind.ROAD in kinds else kinds
    present = [kind for kind in EFFECTS if kind in underfoot] or [Kind.OPEN]
    cover = present[-1]
    cost = 1 if Kind.ROAD in kinds else None if Kind.RIVER in kinds else max(EFFECTS[kind].cost for kind in present)
    return Terrain(kinds, cover, cost, EFFECTS[cover].signature, EFFECTS[cover].blast)


OPEN_GROUND = terrain_of(frozenset())


class Field:
    """A table as the rules see it. Get one from `field_of`, so that what is worked out about it is kept."""

    def __init__(self, table: Table) -> None:
        if not table.grid:
            raise ValueError("Gamma Knights is played on hexes")
        self.table, self.grid = table, table.grid
        kinds: dict[Hex, set[Kind]] = {hex: set() for hex in self.grid}
        named: dict[str, set[Hex]] = {}
        for piece in table.terrain:
            for hex in self.grid.under(footprint(piece)):
                kinds[hex].add(piece.kind)
                named.setdefault(piece.name, set()).add(hex)
        self.terrain = {hex: terrain_of(frozenset(found)) for hex, found in kinds.items()}
        self.landmarks = {name: frozenset(hexes) for name, hexes in named.items() if name}
        """Pieces with the same name are one landmark."""
        self.neighbours = {hex: [near for near in hex.neighbours() if near in kinds] for hex in kinds}

    def __contains__(self, hex: Hex) -> bool:
        return hex in self.terrain

    def __getitem__(self, hex: Hex) -> Terrain:
        """Beyond the edge of the map, where a line of sight may graze, is open ground."""
        return self.terrain.get(hex, OPEN_GROUND)

    def having(self, *kinds: Kind) -> frozenset[Hex]:
        return frozenset(hex for hex, terrain in self.terrain.items() if not terrain.kinds.isdisjoint(kinds))

    def landmarks_at(self, hex: Hex) -> list[str]:
        return [name for name, hexes in self.landmarks.items() if hex in hexes]

    def walking_cost(self, start: Hex, end: Hex) -> int | None:
        """To a neighbouring hex."""
        entered = self[end]
        if entered.cost is None:
            return None
        return entered.cost + LEAVING_A_GULLY * (self[start].sunken and not entered.sunken)

    def best_shelter(self, hexes: Iterable[Hex]) -> Terrain:
        return max((self[hex] for hex in hexes), key=lambda terrain: terrain.blast)


@lru_cache(maxsize=16)
def field_of(table: Table) -> Field:
    return Field(table)
