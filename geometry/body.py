"""A model as geometry sees it: an upright cylinder with a front."""

import math
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from geometry.plane import EPSILON, Point, advance, bearing_to, within


class Body(Struct, frozen=True):
    id: str
    at: Point
    radius: float
    height: float
    facing: float = 0.0
    elevation: float = 0.0
    square: bool = False
    """A square base lies true to the table's edges whatever its facing, and `radius` is half its side."""

    @property
    def top(self) -> float:
        return self.elevation + self.height

    def moved(self, at: Point, facing: float | None = None, elevation: float | None = None) -> "Body":
        return replace(
            self,
            at=at,
            facing=self.facing if facing is None else facing % 360,
            elevation=self.elevation if elevation is None else elevation,
        )

    def covers(self, at: Point) -> bool:
        return _apart(self, Body("", at, 0, 0)) <= 0

    def nearest(self, to: Point) -> Point:
        """The point of the base's edge that is nearest to a point outside it."""
        if not self.square:
            return advance(self.at, bearing_to(self.at, to), self.radius)
        x, y = (min(max(far, own - self.radius), own + self.radius) for own, far in zip(self.at, to, strict=True))
        return x, y


def _apart(a: Body, b: Body) -> float:
    """Less than 0 if they overlap."""
    if not (a.square or b.square):
        return math.dist(a.at, b.at) - a.radius - b.radius
    half = a.radius * a.square + b.radius * b.square
    x, y = abs(a.at[0] - b.at[0]) - half, abs(a.at[1] - b.at[1]) - half
    return math.hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - (a.radius + b.radius - half)


def gap(a: Body, b: Body) -> float:
    """Edge to edge, in plan. Bases that touch or overlap are 0 apart."""
    distance = _apart(a, b)
    return distance if distance > EPSILON else 0.0


def overlap(a: Body, b: Body) -> bool:
    """Whether two bases share ground. Touching is not overlapping."""
    return _apart(a, b) < -EPSILON


def caught_in_blast(centre: Body, reach: float, bodies: Iterable[Body]) -> list[Body]:
    """The other bodies within reach of the edge of a base. A blast needs no sight."""
    return [body for body in bodies if body.id != centre.id and within(gap(centre, body), reach)]
