"""The four quadrants of a base, and its front half."""

import math
from enum import StrEnum

from geometry.body import Body
from geometry.plane import EPSILON, Point, bearing_to, swing


class Arc(StrEnum):
    FRONT = "front"
    RIGHT = "right"
    REAR = "rear"
    LEFT = "left"

    @property
    def middle(self) -> float:
        """Degrees clockwise from straight ahead."""
        return _MIDDLES[self]


_MIDDLES = {Arc.FRONT: 0.0, Arc.RIGHT: 90.0, Arc.REAR: 180.0, Arc.LEFT: -90.0}


def arcs_towards(facing: float, bearing: float) -> tuple[Arc, ...]:
    """The arc that holds a bearing, or on a boundary both of them, the more frontal first."""
    off = swing(facing, bearing)
    side = Arc.RIGHT if off > 0 else Arc.LEFT
    off = abs(off)
    if off <= 45 + EPSILON:
        return (Arc.FRONT,) if off < 45 - EPSILON else (Arc.FRONT, side)
    if off <= 135 + EPSILON:
        return (side,) if off < 135 - EPSILON else (side, Arc.REAR)
    return (Arc.REAR,)


def arc_of(body: Body, point: Point) -> Arc:
    """The arc of a body in which a point stands. A boundary belongs to the more frontal arc."""
    return arcs_towards(body.facing, bearing_to(body.at, point))[0]


def reaches_ahead(viewer: Body, other: Body, width: float) -> bool:
    """Whether any part of the other base lies in the wedge, `width` degrees wide, ahead of the viewer."""
    distance = math.dist(viewer.at, other.at)
    if distance <= other.radius:
        return True
    spread = math.degrees(math.asin(other.radius / distance))
    return abs(swing(viewer.facing, bearing_to(viewer.at, other.at))) - spread <= width / 2 + EPSILON
