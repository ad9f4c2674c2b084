"""Everywhere that a base can see: `geometry.sight` asked of the whole table at once."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
import shapely
from numpy.typing import ArrayLike

from geometry.body import Body
from geometry.capsules import Capsules
from geometry.fans import Lookout, fans_from
from geometry.horizon import Targets, seen_stretches
from geometry.plane import Flags, Floats, gap_to_segment, heading
from geometry.relief import FACET, OFF_TABLE, UNKNOWN, Edges, around, relief_of
from geometry.scene import Scene
from geometry.sectors import sectors_of
from geometry.sightlines import TOUCH
from geometry.steps import Steps, T, at_once
from geometry.strips import on_table, strips


@dataclass(frozen=True, eq=False)
class Region:
    """The union of `polygons`, each an array of x, y rows. They may overlap."""

    polygons: list[Floats]

    def covers(self, points: ArrayLike) -> Flags:
        """Whether each x, y row is in the region."""
        x, y = np.asarray(points, dtype=float).reshape(-1, 2).T
        inside = np.zeros(len(x), dtype=bool)
        for polygon in self.polygons:
            inside |= shapely.intersects_xy(shapely.Polygon(polygon), x, y)
        return inside


def viewshed(
    scene: Scene, viewer: Body, height: float, *, ahead: bool = False, ignoring: Collection[str] = ()
) -> Region:
    """Where the top of a target `height` tall, on the ground, hill or roof there, is seen from any part of the base.

    So a model of that height is seen when any part of its base is on the region. The tops of walls are left out.
    With `ahead`, as in `sees`, only the viewer's front half looks, and only ahead. Models in `ignoring` do not block.
    """
    return at_once(_Survey(scene, viewer, height, ignoring).regions([heading(viewer.facing) if ahead else 0j]))[0]


def viewsheds(scene: Scene, viewer: Body, height: float, ignoring: Collection[str] = ()) -> Steps[list[Region]]:
    """`viewshed` all round and ahead, together, because the time goes on the number of calls and not on their size."""
    survey = _Survey(scene, viewer, height, ignoring)
    yield
    return (yield from survey.regions([0j, heading(viewer.facing)]))


def _quietly(steps: Steps[T]) -> Steps[T]:
    """Infinities are expected in each step, but not in whatever is done between them."""
    while True:
        with np.errstate(invalid="ignore", divide="ignore", over="ignore"):
            try:
                next(steps)
            except StopIteration as done:
                answer: T = done.value
                return answer
        yield


class _Survey:
    """The scene as it matters to one viewer and one height of target."""

    def __init__(self, scene: Scene, viewer: Body, height: float, ignoring: Collection[str]) -> None:
        self.size, self.height, self.relief = scene.table.size, height, relief_of(scene.ground)
        self.targets = Targets(self.relief.floor + height, self.relief.holds)
        lowest = min(viewer.top, height) - TOUCH
        # The last entry is for edges whose owner is `UNKNOWN`.
        self.harmless = np.array([thing.top < lowest for thing in scene.obstacles] + [True])
        self.harmless[:-1] |= scene.no_screen_to(viewer)
        pieces = len(scene.table.terrain)
        self.harmless[pieces:-1] |= np.array([body.id in ignoring for body in scene.bodies], dtype=bool)

        terrain, edges = self.relief.outlines, self.relief.edges
        models = _outlines(scene.bodies, pieces)
        models = models.pick(~self.harmless[models.owner])
        self.outlines = terrain.pick(~self.harmless[terrain.owner]).joined(models)
        at = complex(*viewer.at)
        room = gap_to_segment(np.array(at), self.outlines.start, self.outlines.end).min(initial=viewer.radius)
        # A base that touches something round is shrunk, or its lines would start inside that thing's polygon.
        self.base = Lookout(at, max(room - TOUCH, viewer.radius - FACET - 3 * TOUCH, viewer.radius / 2), viewer.top)

        edges = edges._replace(top=np.where(self.harmless[edges.owner], -np.inf, edges.top))
        edges = edges.joined(Edges.faceless(models.start, models.end, models.top, models.owner))
        self.edges = edges.pick(~self._out_of_sight(edges)) if room > self.base.radius else edges

    def _out_of_sight(self, edges: Edges) -> Flags:
        """The far sides of models and walls, where their near sides already hide all that they would."""
        run = edges.end - edges.start
        on_left = ((self.base.at - edges.start) * run.conj()).imag / np.abs(run)
        near, far = np.where(on_left > 0, edges.left, edges.right), np.where(on_left > 0, edges.right, edges.left)
        model = (edges.left == UNKNOWN) & (on_left > 0)
        on_wall = (near > OFF_TABLE) & (self.targets.top[near] == -np.inf)
        wall = on_wall & (self.relief.floor[far] == 0) & (self.targets.top[far] <= edges.top)
        hidden: Flags = (model | wall) & (np.abs(on_left) > self.base.radius) & (edges.top >= self.base.top)
        return hidden

    def regions(self, fronts: Sequence[complex]) -> Steps[list[Region]]:
        return _quietly(self._regions([self.base._replace(front=front) for front in fronts]))

    def _regions(self, lookouts: Sequence[Lookout]) -> Steps[list[Region]]:
        base, edges, doubtful = self.base, self.edges, self._doubtful()
        if front := lookouts[-1].front:
            edges = edges.joined(self._blinkers(front))
        fans = fans_from(lookouts, self.outlines, doubtful[self.outlines.owner], self.height)
        yield
        sectors = yield from sectors_of(base, fans, edges, doubtful[edges.owner])
        yield
        stretches = yield from seen_stretches(base, fans, edges, sectors, self.targets)
        polygons, fan = strips(fans, stretches, self.size)
        return [
            Region([on_table(lookout.outline(), self.size), *compress(polygons, fans.front[fan] == lookout.front)])
            for lookout in lookouts
        ]

    def _doubtful(self) -> Flags:
        """The obstacles with an outline just where lines from the base to some face pass their top."""
        base, outlines = self.base, self.outlines
        face = (self.targets.top > -np.inf).nonzero()[0]
        share = (outlines.top + TOUCH - base.top) / (self.targets.top[face, None] - base.top)
        meets = (share > 0) & (share < 1)
        slack = (1 - share) * base.radius
        west, south, east, north = self.relief.bounds[face].T[..., None]
        start, end = outlines.start - base.at, outlines.end - base.at
        for a, b, low, high in (
            (start.real, end.real, west - base.at.real, east - base.at.real),
            (start.imag, end.imag, south - base.at.imag, north - base.at.imag),
        ):
            meets &= (np.maximum(a, b) >= share * low - slack) & (np.minimum(a, b) <= share * high + slack)
        doubtful = np.zeros_like(self.harmless)
        doubtful[outlines.owner[meets.any(axis=0)]] = True
        return doubtful

    def _blinkers(self, front: complex) -> Edges:
        """An endlessly high wall along the left-right diameter, with a corner wherever it meets another edge."""
        behind = self.base.at - TOUCH * front
        start, end = ((z - behind) * front.conjugate() for z in (self.edges.start, self.edges.end))
        met = (start.real > 0) != (end.real > 0)
        start, end = start[met], end[met]
        across = np.sort(start.imag + (end.imag - start.imag) * start.real / (start.real - end.real))
        corners = behind + 1j * front * across
        sides = len(corners[1:])
        return Edges.faceless(corners[:-1], corners[1:], np.full(sides, np.inf), np.full(sides, UNKNOWN))


def _outlines(bodies: Sequence[Body], first_owner: int) -> Capsules:
    rings = [around(body.radius) for body in bodies]
    count = np.array([len(ring) for ring in rings], dtype=np.intp)
    discs = Capsules.of_bodies(bodies, first_owner).pick(np.arange(len(bodies)).repeat(count))
    spoke, step = np.concatenate([np.empty(0, dtype=complex), *rings]), np.exp(2j * np.pi / count).repeat(count)
    at = discs.start
    return Capsules(at + spoke / step, at + spoke, at + spoke * step, 0 * discs.radius, discs.top, discs.owner)
