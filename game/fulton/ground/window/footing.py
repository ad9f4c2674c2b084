"""Where a unit can get to, and what a pointer that is not quite on such a place must mean."""

import math
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry.body import Body
from geometry.capsules import Capsules
from geometry.ground import footprint
from geometry.paths import path_length
from geometry.plane import Floats, Point
from geometry.rays import free_runs, runs_to_edge
from geometry.room import free_ground, nearest_in
from geometry.scene import scene_of
from geometry.table import Piece, Table
from rules.core.messages import Refusal
from rules.fulton.ground.battle import CONTACT, Battle
from rules.fulton.ground.movement import obstacles, roadmap
from rules.fulton.ground.refusals import Why
from rules.fulton.ground.units import Unit

_ALL_ROUND = np.exp(1j * np.radians(np.arange(0, 360, 0.5)))
_ROUND_A_BEND = np.exp(1j * np.radians(np.arange(-45, 46, 3)))
_SPARE, _FORGIVEN = 0.012, 0.3
"""Inches: left between a base and what it is put against, and by which a pointer may miss."""


class Footing:
    def __init__(self, battle: Battle, unit: Unit) -> None:
        self.battle, self.unit, self.body = battle, unit, battle.body(unit)

    @cached_property
    def free(self) -> BaseGeometry:
        """The centres at which it could stand."""
        table, body = self.battle.table, self.body
        if self.unit.flying:
            table = Table("", table.size)
        scene = scene_of(table, tuple(map(self.battle.body, self.battle.known(self.unit.side))))
        wider = Body(body.id, body.at, body.radius + _SPARE, body.height)
        return free_ground(scene, wider, shapely.box(0, 0, *table.size))

    def snapped(self, at: Point) -> Point:
        """A pointer on a wall's edge means the place that hugs the wall."""
        if self.free.is_empty:
            return at
        near = nearest_in(self.free, at)
        return near if math.dist(near, at) <= self.body.radius + _FORGIVEN else at

    def way_to(self, goal: Point) -> list[Point] | None:
        return [goal] if self.unit.flying else roadmap(self.battle, self.unit).path(self.unit.at, goal)

    def beside(self, thing: Piece | Unit, pointer: Point) -> Point:
        """The place within reach of it that is soonest come to. Raises a Refusal if there is none."""
        if isinstance(thing, Piece):
            shape, wanted = footprint(thing), pointer
        else:
            shape, wanted = shapely.Point(thing.at).buffer(self.battle.body(thing).radius), self.unit.at
        parts = shapely.get_parts(self.free & shape.buffer(self.body.radius + CONTACT / 2))
        spots = [nearest_in(part, wanted) for part in parts if not part.is_empty]
        ways = [(path_length(self.unit.at, way), at) for at in spots if (way := self.way_to(at))]
        if not ways:
            raise self.cut_off(pointer)
        return min(ways)[1]

    def cut_off(self, goal: Point) -> Refusal:
        """It points at the shut door, of those that the unit can get to, that lies most nearly on the way."""
        here = shapely.Point(self.unit.at)
        room = min(shapely.get_parts(self.free), key=here.distance, default=here)
        doors = [
            piece
            for piece in self.battle.table.terrain
            if piece.fact("door") in ("closed", "jammed")
            and room.distance(footprint(piece)) < self.body.radius + CONTACT
        ]
        doors.sort(key=lambda door: footprint(door).distance(shapely.Point(goal)))
        return Refusal(Why.NO_WAY, causes=tuple(doors[:1]), at=goal)

    def reach(self, limits: tuple[float, ...]) -> list[list[Floats]]:
        """For each length in inches, polygons whose union is where its centre can go."""
        battle, unit, radius, longest = self.battle, self.unit, self.body.radius, max(limits, default=0.0)
        scene = obstacles(battle, unit)
        outlines = scene.ground.capsules
        walls = outlines.pick(scene.ground.solid[outlines.owner]).joined(Capsules.of_bodies(scene.bodies))
        fans = [(0.0, complex(*unit.at), _ALL_ROUND)]
        for gone, way in () if unit.flying else roadmap(battle, unit).ways_from(unit.at, longest):
            before, bend = (complex(*at) for at in [unit.at, *way][-2:])
            if bend != before:
                fans.append((gone, bend, (bend - before) / abs(bend - before) * _ROUND_A_BEND))
        found: list[list[Floats]] = [[] for _ in limits]
        for gone, start, directions in fans:
            at = start.real, start.imag
            runs = runs_to_edge(battle.table.size, at, radius, directions)
            if not unit.flying and len(walls.start):
                runs = np.minimum(runs, free_runs(walls, at, radius, directions))
            for polygons, limit in zip(found, limits, strict=True):
                if gone < limit:
                    rim = start + directions * np.minimum(runs, limit - gone)
                    rim = rim if directions is _ALL_ROUND else np.append(rim, start)
                    polygons.append(np.column_stack([rim.real, rim.imag]))
        return found
