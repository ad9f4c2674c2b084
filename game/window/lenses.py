"""The live overlays of true sight. They ask the same geometry as the rules do."""

import math
from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import pygame

from art import theme
from art.camera import Camera
from art.fonts import Colour
from art.overlays import Marker, curve
from art.shading import Layer, Shading
from game.lengths import Ruler, ruler_for
from game.window.chores import Chore
from game.window.overlays import Overlays, Switch
from game.window.tape import nearest_edges
from game.window.ui import Action
from geometry.arcs import arc_of
from geometry.body import Body, caught_in_blast
from geometry.corridor import corridor, cover_between
from geometry.plane import Floats, Point, advance, as_point
from geometry.scene import Scene
from geometry.sight import Sight, clear_lines
from geometry.steps import Steps, at_once
from geometry.viewshed import Region, viewsheds


class Lens(Switch):
    SIGHT = "Sight", pygame.K_v, "SIGHT", "Dark ground is hidden from every part of the base."
    LOCK = "Lock", pygame.K_l, "LOCK", "Ground in this colour is in sight and ahead, so a target there can be attacked."
    ARCS = "Arcs", pygame.K_a, "FRONT", "The front, side and rear arcs, each named and in its own colour."
    RANGES = (
        "Ranges",
        pygame.K_r,
        "RANGE",
        "Each weapon's Effective Range, from the base's edge. Dashes mark a minimum.",
    )
    REACH = "Reach", pygame.K_m, "REACH", "Where its centre can go: bright without turning, pale by using Turns."
    BLAST = "Blast", pygame.K_b, "BLAST", "What a Blast on the target would catch."
    CORRIDOR = (
        "Corridor",
        pygame.K_c,
        "CORRIDOR",
        "The target is Vulnerable if nothing is in it. Cover is outlined.",
    )
    WATCHERS = "Seen by", pygame.K_w, "BAD", "Who sees this spot: a solid line is Lock, a dashed one only sight."


class Band(NamedTuple):
    label: str
    nearest: float
    farthest: float


@dataclass
class Focus:
    """What the overlays are about. `subject` may be a ghost, standing in for the scene's body of the same id."""

    scene: Scene
    subject: Body
    target: Body | None = None
    enemies: Sequence[Body] = ()
    bands: Sequence[Band] = ()
    blast: float = 0.0
    reach: Callable[[], tuple[list[Floats], list[Floats]]] | None = None
    all_round: Collection[str] = ()
    """The ids of the models that have no arcs, and so have Lock on whatever they see."""


_Paint = Callable[[Shading, Camera], Steps[None]]
_Watcher = tuple[tuple[Point, Point], bool]
"""The line from an enemy that sees the subject, and whether it is a Lock."""


@dataclass
class _Layer:
    """A shading that is painted again only when what it shows has changed."""

    shading: Shading = field(default_factory=Shading)
    look: Hashable = None

    def painting(self, camera: Camera, key: Hashable, paint: _Paint) -> Steps[None]:
        if (look := (key, camera.key, theme.SIGHT, theme.REACH, theme.LOCK_GROUND)) != self.look:
            self.look = None
            yield from paint(self.shading, camera)
            self.look = look

    def draw(self, marker: Marker, key: Hashable, paint: _Paint) -> None:
        at_once(self.painting(marker.camera, key, paint))
        self.shading.blit(marker.surface)


class _Survey(NamedTuple):
    all_round: Region
    ahead: Region
    size: Point


def rim_to_rim(line: tuple[Point, Point], viewer: Body, target: Body) -> tuple[Point, Point]:
    """A sight line without its parts over the two bases, which would hide the miniatures."""
    start, end = complex(*line[0]), complex(*line[1])
    way = (end - start) / (abs(end - start) or 1)

    def rim(body: Body, side: int) -> Point:
        centre = (complex(*body.at) - start) * way.conjugate()
        return as_point(start + way * (centre.real + side * math.sqrt(max(body.radius**2 - centre.imag**2, 0))))

    return rim(viewer, 1), rim(target, -1)


def draw_sight(marker: Marker, viewer: Body, target: Body, verdict: Sight, colour: Colour | None = None) -> None:
    """The evidence: the clear line, or a dashed one with an outline round each blocker."""
    colour = colour or theme.LOCK
    if not verdict.line:
        marker.line(nearest_edges(viewer, target), theme.BAD, 1.5, dashed=True)
    else:
        marker.line(line := rim_to_rim(verdict.line, viewer, target), colour)
        for end in line:
            marker.dot(end, colour, 3)
    for blocker in verdict.blockers:
        marker.outline(blocker, theme.BAD, 3)


class Lenses(Overlays[Focus]):
    """`heights` are the kinds of target for which sight can be shaded."""

    switches = tuple(Lens)

    def __init__(self, heights: Sequence[tuple[str, float]], *on: Lens) -> None:
        super().__init__(*on)
        self.heights = list(heights)
        self.height = 0
        self.follows_target = True
        """Until a height is chosen, that of the focus's target is used whenever it has one."""
        self._seen, self._next_seen, self._reach = _Layer(), _Layer(), _Layer()
        self._survey: Chore[_Survey] = Chore(turn=4)
        self._watchers: Chore[list[_Watcher]] = Chore()

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        return [*super().keys, ("H", "The height of target for which Sight and Lock are shaded")]

    def next_height(self) -> None:
        self.height = (self.height + 1) % len(self.heights)
        self.follows_target = False

    def options(self) -> list[Action]:
        name, height = self.heights[self.height]
        tip = "Sight and Lock are shaded for a target of this height. Click for the next."
        label = f"Target: {name}, {ruler_for().exact(height)}"
        return [Action("lens-height", label, self.next_height, pygame.K_h, tip=tip)]

    @property
    def _shaded(self) -> frozenset[Switch]:
        return frozenset(self.on & {Lens.SIGHT, Lens.LOCK})

    def _surveying(self, camera: Camera, focus: Focus, height: float) -> Steps[_Survey]:
        """It is painted out of sight, while the last one is still being shown."""
        ignored = [focus.target.id] if focus.target else []
        all_round, ahead = yield from viewsheds(focus.scene, focus.subject, height, ignored)
        survey = _Survey(all_round, all_round if focus.subject.id in focus.all_round else ahead, focus.scene.table.size)
        yield
        yield from self._next_seen.painting(camera, (survey, self._shaded), partial(_paint_sight, survey, self._shaded))
        self._seen, self._next_seen = self._next_seen, self._seen
        return survey

    def draw_under(self, marker: Marker, focus: Focus) -> None:
        scene, subject, target = focus.scene, focus.subject, focus.target
        if self._shaded:
            if target and self.follows_target and target.height in (heights := [height for _, height in self.heights]):
                self.height = heights.index(target.height)
            height = target.height if target and self.follows_target else self.heights[self.height][1]
            steps = partial(self._surveying, marker.camera, focus, height)
            survey = self._survey.follow(_setting(focus), (subject, height, target), steps)
            self._seen.draw(marker, (survey, self._shaded), partial(_paint_sight, survey, self._shaded))
        if Lens.REACH in self.on and (reach := focus.reach):
            self._reach.draw(marker, reach, partial(_paint_reach, reach))
        if Lens.RANGES in self.on:
            _draw_bands(marker, subject, focus.bands, scene.table.centre, ruler_for(scene.table))
        if Lens.ARCS in self.on and subject.id not in focus.all_round:
            marker.arcs(subject, 4.0, lit=arc_of(subject, target.at) if target else None)
        if Lens.CORRIDOR in self.on and target:
            draw_corridor(marker, scene, subject, target)
        if Lens.BLAST in self.on and target and focus.blast:
            draw_blast(marker, scene, target, focus.blast)

    def draw_over(self, marker: Marker, focus: Focus) -> None:
        if Lens.WATCHERS not in self.on or focus.target:
            self._watchers.drop()
            return
        setting = _setting(focus), tuple(focus.enemies)
        for line, lock in self._watchers.follow(setting, focus.subject, partial(_watchers, focus)):
            marker.line(line, theme.BAD if lock else theme.RANGE, 1.5, dashed=not lock)


def _setting(focus: Focus) -> Hashable:
    """While this stays the same, what was true a moment ago may be shown for a moment more."""
    return focus.scene.table, tuple(focus.scene.others(focus.subject)), focus.subject.id, frozenset(focus.all_round)


def _watchers(focus: Focus) -> Steps[list[_Watcher]]:
    found, pairs = [], [(enemy, focus.subject) for enemy in focus.enemies]
    for lock in (True, False):
        lines = list(zip(pairs, clear_lines(focus.scene, pairs, ahead=lock), strict=True))
        found += [(rim_to_rim(line, *pair), lock or pair[0].id in focus.all_round) for pair, line in lines if line]
        pairs = [pair for pair, line in lines if not line]
        yield
    return found


def _paint_sight(survey: _Survey, shown: frozenset[Switch], shading: Shading, camera: Camera) -> Steps[None]:
    layers: list[Layer] = []
    if Lens.SIGHT in shown:
        layers.append((survey.all_round.polygons, (*theme.SIGHT, 6)))
    if Lens.LOCK in shown:
        layers.append((survey.ahead.polygons, (*theme.LOCK_GROUND, 38)))
    return shading.painting(camera, layers, (4, 6, 16, 104 * (Lens.SIGHT in shown)), survey.size)


def _paint_reach(
    reach: Callable[[], tuple[list[Floats], list[Floats]]], shading: Shading, camera: Camera
) -> Steps[None]:
    steady, turning = reach()
    return shading.painting(camera, [(turning, (*theme.REACH, 52)), (steady, (*theme.REACH, 104))])


def _draw_bands(marker: Marker, body: Body, bands: Sequence[Band], towards: Point, ruler: Ruler) -> None:
    limits: dict[tuple[float, bool], list[str]] = {}
    for band in dict.fromkeys(bands):
        limits.setdefault((band.farthest, False), []).append(band.label)
        if band.nearest:
            limits.setdefault((band.nearest, True), []).append(band.label)
    for n, ((limit, least), labels) in enumerate(sorted(limits.items())):
        marker.ring(body.at, body.radius + limit, theme.RANGE, 1.5, dashed=least)
        spots = [
            advance(body.at, body.facing + turn + 9 * n, body.radius + limit)
            for turn in (35, 12, -18, -60, 100, -130, 180)
        ]
        spot = next((at for at in spots if all(1 < at[axis] < 2 * towards[axis] - 1 for axis in (0, 1))), spots[0])
        marker.label(spot, f"{', '.join(labels)} {'from' if least else 'to'} {ruler.exact(limit)}", theme.RANGE, 10)


def draw_corridor(marker: Marker, scene: Scene, a: Body, b: Body) -> None:
    corners, cover = corridor(a, b), cover_between(scene, a, b)
    marker.fill(corners, theme.CORRIDOR, 26 if cover else 70)
    for side in (corners[:2], corners[2:]):
        marker.line(side, theme.CORRIDOR, 1, dashed=bool(cover))
    for obstacle in cover:
        marker.outline(obstacle, theme.CORRIDOR, 1.5)


def draw_blast(marker: Marker, scene: Scene, centre: Body, reach: float) -> None:
    marker.fill(curve(centre.at, centre.radius + reach), theme.BLAST, 52)
    marker.ring(centre.at, centre.radius + reach, theme.BLAST, 1.5)
    marker.label(
        advance(centre.at, 0, centre.radius + reach), f"Blast {ruler_for(scene.table).exact(reach)}", theme.BLAST, 11
    )
    for body in caught_in_blast(centre, reach, scene.bodies):
        marker.halo(body, theme.BLAST, 3)
