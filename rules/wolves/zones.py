"""The shapes in which a crew may deploy, and the stretches of edge by which it may leave."""

import math
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.body import Body
from geometry.plane import EPSILON, Point, within
from geometry.room import surround
from geometry.table import Circle, Edge, Table

ZONE_DEPTH = 8.0
POST_REACH = 12.0


def along(at: Point, edge: Edge) -> float:
    """The coordinate that changes along an edge."""
    return at[edge in (Edge.EAST, Edge.WEST)]


def flanks(edge: Edge) -> list[Edge]:
    return [other for other in Edge if other not in (edge, edge.opposite)]


class Stretch(NamedTuple):
    """An edge, or the part of it between two values of `along`."""

    edge: Edge
    start: float = -math.inf
    end: float = math.inf

    def covers(self, at: Point, inset: float = 0.0) -> bool:
        return self.start + inset - EPSILON <= along(at, self.edge) <= self.end - inset + EPSILON

    def band(self, table: Table, depth: float, inset: float = 0.0) -> BaseGeometry:
        west, south, east, north = table.strip(self.edge, depth)
        start, end = max(self.start + inset, 0), min(self.end - inset, along(table.size, self.edge))
        if start > end or depth < 0:
            return shapely.Polygon()
        upright = self.edge in (Edge.EAST, Edge.WEST)
        return shapely.box(west, start, east, end) if upright else shapely.box(start, south, end, north)

    def ends(self, table: Table) -> tuple[Point, Point]:
        west, south, east, north = map(float, table.strip(self.edge, 0))
        start, end = float(max(self.start, 0)), float(min(self.end, along(table.size, self.edge)))
        upright = self.edge in (Edge.EAST, Edge.WEST)
        return ((west, start), (east, end)) if upright else ((start, south), (end, north))

    def nearest(self, table: Table, at: Point, inset: float = 0.0) -> Point:
        """Its point nearest to another, and at least `inset` from its ends."""
        (west, south), (east, north) = self.ends(table)
        if self.edge in (Edge.EAST, Edge.WEST):
            return west, min(max(at[1], south + inset), north - inset)
        return min(max(at[0], west + inset), east - inset), south


EVERY_EDGE = tuple(map(Stretch, Edge))


def half_nearer(table: Table, edge: Edge, home: Edge) -> Stretch:
    middle = along(table.centre, edge)
    return Stretch(edge, end=middle) if home in (Edge.SOUTH, Edge.WEST) else Stretch(edge, start=middle)


def stretches_round(table: Table, post: Point) -> tuple[Stretch, ...]:
    edges = [edge for edge in Edge if table.depth(post, edge) <= EPSILON]
    return tuple(Stretch(edge, along(post, edge) - POST_REACH, along(post, edge) + POST_REACH) for edge in edges)


class Zone(NamedTuple):
    """A base must be wholly within `depth` of one of the `stretches`, or of the `post`, and wholly outside `banned`."""

    stretches: tuple[Stretch, ...] = ()
    depth: float = ZONE_DEPTH
    post: Point | None = None
    banned: Circle | None = None

    def reached(self, table: Table, body: Body) -> float:
        """How far the base reaches from the nearest thing that the zone is measured from; infinite if from none."""
        depths = [table.depth(body.at, s.edge) for s in self.stretches if s.covers(body.at, body.radius)]
        return min([*depths, math.dist(body.at, self.post) if self.post else math.inf]) + body.radius

    def bans(self, body: Body) -> bool:
        return bool(self.banned and within(math.dist(body.at, self.banned.at) - body.radius, self.banned.radius))

    def area(self, table: Table, radius: float = 0.0) -> BaseGeometry:
        """The zone itself or, given a base's radius, the places for its centre."""
        parts = [stretch.band(table, self.depth - radius, radius) for stretch in self.stretches]
        if self.post:
            disc = shapely.Point(self.post).buffer(self.depth - radius, quad_segs=32)
            parts.append(disc.intersection(shapely.box(0, 0, *table.size)))
        area = parts[0] if len(parts) == 1 else shapely.union_all(parts)
        if self.banned:
            return area.difference(surround(shapely.Point(self.banned.at), self.banned.radius + radius))
        return area
