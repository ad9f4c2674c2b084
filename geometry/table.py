"""A table and its terrain, as plain data."""

from enum import StrEnum

from msgspec import Struct

from geometry.hexes import HexGrid
from geometry.plane import Point
from geometry.units import Unit

Ring = tuple[Point, ...]


USUAL_SYSTEM = "wolves"


class Kind(StrEnum):
    """Where pieces overlap, a later kind lies on top. True sight and sweeps know only the first three."""

    OPEN = "open"
    BROKEN = "broken"
    IMPASSABLE = "impassable"
    SLOPE = "slope"
    HILLTOP = "hilltop"
    GULLY = "gully"
    RIVER = "river"
    FORD = "ford"
    ROAD = "road"
    BRUSH = "brush"
    LIGHT_FOREST = "light-forest"
    DENSE_FOREST = "dense-forest"
    RUINS = "ruins"
    BUILDING = "building"
    WORLD = "world"


PLAIN_KINDS = Kind.OPEN, Kind.BROKEN, Kind.IMPASSABLE


class Circle(Struct, frozen=True):
    at: Point
    radius: float


class Piece(Struct, frozen=True, omit_defaults=True):
    """A solid prism on a polygon or a circle. Open ground with a height is a hill.

    `look` only chooses the artwork; when it is empty the artwork follows the kind and shape.
    A `locked` piece is one that the editor and the generator leave where it is.
    """

    name: str
    kind: Kind
    height: float = 0.0
    polygon: Ring = ()
    holes: tuple[Ring, ...] = ()
    circle: Circle | None = None
    elevation: float = 0.0
    look: str = ""
    locked: bool = False
    facts: tuple[tuple[str, str], ...] = ()
    """What else a rule system knows of it, such as what it is made of. Geometry reads none of them."""

    def fact(self, key: str) -> str:
        return next((value for name, value in self.facts if name == key), "")

    @property
    def top(self) -> float:
        return self.elevation + self.height


class Edge(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def outward(self) -> float:
        """The bearing that leads off the table by this edge."""
        return 90.0 * list(Edge).index(self)

    @property
    def opposite(self) -> "Edge":
        return list(Edge)[(list(Edge).index(self) + 2) % 4]


class Picture(Struct, frozen=True):
    """A picture file, by its absolute path, stretched over a rectangle whose south-west corner is `at`.

    It is the mat unless it is for `tracing`, when only the editor shows it.
    """

    file: str
    at: Point
    size: Point
    tracing: bool = False


class Table(Struct, frozen=True, cache_hash=True):
    """Lengths are in inches whatever `units` says; `units` is how they are shown and written."""

    name: str
    size: Point
    terrain: tuple[Piece, ...] = ()
    units: Unit = Unit.INCH
    mat: str = "ash"
    picture: Picture | None = None
    system: str = USUAL_SYSTEM
    scale: float = 1.0
    """Lengths on the ground are so many times those on the table."""
    grid: HexGrid | None = None
    """A hex has the terrain of every piece that covers its centre."""
    squares: float = 0.0
    """The side of the squares of a deck plan. They are only drawn: bases stand anywhere."""

    def metres(self, inches: float) -> float:
        """On the ground."""
        return Unit.METRE.from_inches(inches * self.scale)

    def inches(self, metres: float) -> float:
        """On the table."""
        return Unit.METRE.to_inches(metres) / self.scale

    @property
    def centre(self) -> Point:
        return self.size[0] / 2, self.size[1] / 2

    def depth(self, at: Point, edge: Edge) -> float:
        """How far a point is from one edge; negative once it is beyond it."""
        match edge:
            case Edge.NORTH:
                return self.size[1] - at[1]
            case Edge.EAST:
                return self.size[0] - at[0]
            case Edge.SOUTH:
                return at[1]
            case Edge.WEST:
                return at[0]

    def margin(self, at: Point) -> float:
        """How far a point is from the nearest edge."""
        return min(at[0], at[1], self.size[0] - at[0], self.size[1] - at[1])

    def strip(self, edge: Edge, depth: float) -> tuple[float, float, float, float]:
        """The west, south, east and north bounds of the band along an edge."""
        width, length = self.size
        return (
            max(width - depth, 0.0) if edge is Edge.EAST else 0.0,
            max(length - depth, 0.0) if edge is Edge.NORTH else 0.0,
            min(depth, width) if edge is Edge.WEST else width,
            min(depth, length) if edge is Edge.SOUTH else length,
        )
