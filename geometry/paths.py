"""Shortest ways round terrain and models, for a round base of any size.

A taut path bends only round convex corners and discs, so those are ringed with waypoints, each just
far enough out for the base to pass. Links are tested by exact distance, and only when a search needs them.
"""

import heapq
import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from geometry.body import Body
from geometry.capsules import Capsules, spans
from geometry.clearance import Clearance
from geometry.plane import EPSILON, Flags, Floats, Indices, Point, Points, as_point
from geometry.scene import Scene
from geometry.thicket import Thicket

_CLEARANCE = 2e-4
_USUAL_BEND = math.radians(30)
_LEAST_BULGE = 6e-4
"""A ring bulges further out the more it bends at each waypoint, so a corner with little room gets many small bends."""
_BLOCK = 8
"""A search that needs one waypoint's links soon needs its neighbours', and several cost little more than one."""
_MANY_WALLS = 100
"""Among more, nearly every link is blocked, and a `Thicket` pays for itself."""

Link = tuple[int, float]


class _Exit(NamedTuple):
    """The way between a waypoint and one end of a path: straight, or by one stepping stone."""

    distance: float
    stones: list[Point]


class Roadmap:
    """The ways open to one base among a scene's impassable terrain and other bases.

    Like `first_bump`, it passes over tops no higher than `clears`.
    """

    def __init__(self, scene: Scene, body: Body, clears: float = -math.inf) -> None:
        self.scene, self.radius = scene, body.radius
        terrain = scene.ground.capsules
        walls = terrain.pick(scene.ground.solid[terrain.owner]).joined(Capsules.of_bodies(scene.others(body)))
        walls = walls.pick(walls.top > clears + EPSILON)
        self._clearance = Clearance(walls, scene.table.size, body.radius)

        coming, going = walls.start - walls.before, walls.end - walls.start
        sweep = np.where(walls.radius > 0, math.tau, np.angle(going * coming.conj()))
        convex = sweep > 0
        first, sweep = np.angle(coming[convex]) - math.pi / 2, sweep[convex]
        self._centres, reach = walls.start[convex], walls.radius[convex] + self.radius + _CLEARANCE
        steps = np.ceil(sweep / self._sharpest_bends(reach) - EPSILON).astype(np.intp).clip(1)
        half = sweep / steps / 2
        self._reach, self._outer, self._stride = reach, reach / np.cos(half), reach * np.tan(half)

        ring, step = spans(np.zeros_like(steps), steps)
        outward = np.exp(1j * (first[ring] + (2 * step + 1) * half[ring]))
        at = self._centres[ring] + outward * self._outer[ring]
        free = self.fits(at)
        self.waypoints: Points = at[free]
        # A taut link leaves a waypoint along its ring: `lean` bounds the cosine between the link and the way out.
        self._inward, self._lean = outward[free].conj(), np.sin(half[ring[free]]) + 1e-3
        self._rows = np.array([self.waypoints.real, self.waypoints.imag, np.ones(len(self.waypoints))])
        self._crowded = len(walls.start) > _MANY_WALLS
        self._links: dict[int, list[Link]] = {}

    def _sharpest_bends(self, reach: Floats) -> Floats:
        """How far each ring may bend at a waypoint and still leave open every gap that the base can pass."""
        bulge = reach * (1 / math.cos(_USUAL_BEND / 2) - 1)
        for ring, spare in self._clearance.spare(self._centres, reach + 3 * bulge):
            room = spare - reach[ring]
            passable = room > -2 * _CLEARANCE
            np.minimum.at(bulge, ring[passable], np.maximum(room[passable] / 3, _LEAST_BULGE))
        bends: Floats = 2 * np.arccos(reach / (reach + bulge))
        return bends

    def fits(self, points: Points) -> Flags:
        """Whether the base is on the table and clear of every outline at each point."""
        return self._clearance.fits(points)

    def clear(self, start: complex, ends: Points) -> Flags:
        """Whether the base can go straight from one point to each of many."""
        return self._clearance.clear(np.full(len(ends), start, dtype=complex), ends)

    @cached_property
    def _thicket(self) -> Thicket:
        return Thicket(self._clearance.walls, self.scene.table.size, self.radius)

    def _open(self, points: Points, point: Indices, waypoint: Indices, fitting: bool) -> list[list[Link]]:
        """For each point, which of the waypoints paired with it the base can go straight to, with their distances."""
        if self._crowded and (fitting or self.fits(points).all()):
            doubtful = ~self._thicket.stops(points[point], self.waypoints[waypoint])
            point, waypoint = point[doubtful], waypoint[doubtful]
        starts, ends = points[point], self.waypoints[waypoint]
        clear = self._clearance.clear(starts, ends)
        links: list[list[Link]] = [[] for _ in points]
        for n, onward, far in zip(*(c[clear].tolist() for c in (point, waypoint, np.abs(ends - starts))), strict=True):
            links[n].append((onward, far))
        return links

    def _taut(self, run: Points, waypoint: Indices | slice) -> Flags:
        taut: Flags = np.abs((run * self._inward[waypoint]).real) <= self._lean[waypoint] * np.abs(run)
        return taut

    def _in_view(self, points: Points) -> list[list[Link]]:
        """For each point, the waypoints that a taut path could join straight to it."""
        run = self.waypoints - points[:, None]
        # A base resting against a wall is nearer to it than the waypoints at its ends are.
        point, waypoint = (self._taut(run, slice(None)) | (np.abs(run) < self.radius)).nonzero()
        return self._open(points, point, waypoint, fitting=False)

    def links(self, waypoint: int) -> list[Link]:
        if waypoint not in self._links:
            first = waypoint - waypoint % _BLOCK
            block = slice(first, first + _BLOCK)
            points, inward, lean = self.waypoints[block], self._inward[block], self._lean[block]
            # `_taut` for the block's own end of every link, as a matrix product because there are so many.
            axes = np.concatenate([inward, 1j * inward * np.tan(np.arcsin(lean))])
            frames = np.array([axes.real, -axes.imag, -(np.tile(points, 2) * axes).real]).T
            out, along = np.abs(frames @ self._rows).reshape(2, -1)
            point, onward = np.divmod((out <= along).nonzero()[0], len(self.waypoints))
            taut = self._taut(self.waypoints[onward] - points[point], onward)
            self._links.update(enumerate(self._open(points, point[taut], onward[taut], fitting=True), first))
        return self._links[waypoint]

    def _stones(self, point: complex) -> Points:
        """The point, then steps from it along each ring that it stands inside, as a base does that touches something.

        From inside a ring most of its waypoints are over the horizon.
        """
        away = point - self._centres
        inside = ((np.abs(away) < self._outer) & (away != 0)).nonzero()[0]
        if not len(inside):
            return np.array([point])
        step = 1j * away[inside] / np.abs(away[inside]) * self._stride[inside]
        return np.append(point, self._reachable(point, np.concatenate([point + step, point - step])))

    def _elbows(self, start: complex, goal: complex) -> Points:
        """For each ring that has both points close together on it, where one bend would join them."""
        away = start - self._centres
        half = np.angle((goal - self._centres) * away.conj()) / 2
        near = (np.abs(half) < _USUAL_BEND) & (np.abs(away) < 2 * self._outer)
        outward = np.exp(1j * (np.angle(away[near]) + half[near]))
        elbows: Points = self._centres[near] + outward * self._reach[near] / np.cos(half[near])
        return elbows

    def _reachable(self, point: complex, stones: Points) -> Points:
        return stones[self.fits(stones) & self.clear(point, stones)]

    def _exits(self, stones: Points) -> dict[int, _Exit]:
        exits: dict[int, _Exit] = {}
        for n, links in enumerate(self._in_view(stones)):
            stride, via = float(abs(stones[n] - stones[0])), [as_point(stones[n])] if n else []
            for waypoint, length in links:
                if waypoint not in exits or stride + length < exits[waypoint].distance - EPSILON:
                    exits[waypoint] = _Exit(stride + length, via)
        return exits

    def _explore(self, stones: Points, guess: list[float], limit: float) -> Iterator[tuple[int, float, list[Point]]]:
        """Waypoints in order of distance plus `guess`, each with its distance and the way to it."""
        queue = [(length + guess[n], length, n, via) for n, (length, via) in self._exits(stones).items()]
        heapq.heapify(queue)
        done = set()
        while queue and queue[0][0] <= limit:
            _, distance, n, way = heapq.heappop(queue)
            if n not in done:
                done.add(n)
                way = [*way, as_point(self.waypoints[n])]
                yield n, distance, way
                for onward, length in self.links(n):
                    if onward not in done:
                        heapq.heappush(queue, (distance + length + guess[onward], distance + length, onward, way))

    def path(self, start: Point, goal: Point, limit: float = math.inf) -> list[Point] | None:
        """The points to pass after `start`, ending with `goal`; None if there is no way within `limit`."""
        source, target, limit = complex(*start), complex(*goal), limit + EPSILON
        if abs(target - source) > limit or not self.fits(np.array([target]))[0]:
            return None
        if self.clear(source, np.array([target]))[0]:
            return [goal]
        first, last = self._stones(source), self._stones(target)
        shortest, best = self._by_stones(first, last)
        exits, guess = self._exits(last), np.abs(self.waypoints - target).tolist()
        for n, distance, way in self._explore(first, guess, limit) if exits else ():
            if distance + guess[n] >= shortest:
                break
            if n in exits and distance + exits[n].distance < shortest:
                shortest, best = distance + exits[n].distance, [*way, *exits[n].stones]
        return [*best, goal] if best and shortest <= limit else None

    def _by_stones(self, first: Points, last: Points) -> tuple[float, list[Point]]:
        """The length and the bends of the shortest way that needs no waypoint, but is not straight."""
        if len(first) == len(last) == 1:
            return math.inf, []
        first = np.append(first, self._reachable(first[0], self._elbows(first[0], last[0])))
        a, b = first.repeat(len(last)), np.tile(last, len(first))
        length = np.where(
            self._clearance.clear(a, b), np.abs(a - first[0]) + np.abs(b - a) + np.abs(last[0] - b), np.inf
        )
        n = length.argmin()
        bends = [as_point(stone) for stone, end in ((a[n], first[0]), (b[n], last[0])) if stone != end]
        return (float(length[n]), bends) if length[n] < math.inf else (math.inf, [])

    def ways_from(self, start: Point, limit: float = math.inf) -> list[tuple[float, list[Point]]]:
        """The distance and the way to every waypoint within `limit`, nearest first."""
        return [found[1:] for found in self._explore(self._stones(complex(*start)), [0.0] * len(self.waypoints), limit)]


def path_length(start: Point, path: Sequence[Point]) -> float:
    return sum(map(math.dist, [start, *path], path))
