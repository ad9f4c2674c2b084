"""A translucent layer over the table, painted with unions of polygons.

Drawing polygons one at a time would fill their overlaps many times and smooth the seams between them.
So the rows of pixels are read as one long line, on which only the places where the colour changes are found.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from art.camera import Camera
from geometry.capsules import spans
from geometry.plane import Floats, Indices, Point
from geometry.steps import Steps, at_once

RGBA = tuple[int, int, int, int]
Layer = tuple[Sequence[ArrayLike], RGBA]
Pixels = NDArray[np.uint32]

_FINE = 16
"""Steps to a pixel, both of position and of coverage."""
_SEAL = 0.02
"""Pixels by which every polygon is widened, so that rounding leaves no crack between two that abut."""
_BAND = 2**15
"""Pixels filled at a time. Fresh memory for a whole picture can cost more than painting it."""

# A crossing of a row by a side is one integer, so that sorting is quick. From the top, its fields
# are the layer, the place along the line, whether the polygon ends there, and the side's number.
_LAYER, _PLACE, _ENDS = 57, 25, 24


class Shading:
    """Paint when something changes, and blit every frame."""

    def __init__(self) -> None:
        self._image: pygame.Surface | None = None
        self._at = (0, 0)
        self._memory: Pixels = np.empty(0, np.uint32)

    def paint(
        self, camera: Camera, layers: Sequence[Layer], backdrop: RGBA = (0, 0, 0, 0), table_size: Point | None = None
    ) -> None:
        """Each layer is a union of simple polygons, in table inches, and replaces the layers before it.

        `backdrop` tints the rest of the table or, without `table_size`, the rest of the viewport.
        """
        at_once(self.painting(camera, layers, backdrop, table_size))

    def painting(
        self, camera: Camera, layers: Sequence[Layer], backdrop: RGBA = (0, 0, 0, 0), table_size: Point | None = None
    ) -> Steps[None]:
        """`paint` by steps. Only the first looks at the camera, and nothing shows until the last."""
        self._image = None
        if backdrop[3]:
            layers = [([_ground(camera, table_size)], backdrop), *layers]
        polygons = [(np.asarray(ring), n) for n, (rings, _) in enumerate(layers) for ring in rings]
        polygons = [(ring, n) for ring, n in polygons if len(ring) > 2]
        if not polygons:
            return
        corners = camera.all_to_screen(np.concatenate([ring for ring, _ in polygons]))
        area = _bounds(corners, camera.viewport)
        if not area:
            return
        count, layer = np.array([(len(ring), n) for ring, n in polygons]).T
        sides = _sides(corners - area.topleft, count, layer)
        yield
        crossings = _crossings(sides, area.size)
        yield
        changes, tints = _changes(sides, crossings), _tints([colour for _, colour in layers])
        yield
        if len(self._memory) < area.w * area.h:
            self._memory = np.empty(area.w * area.h, np.uint32)
        pixels = self._memory[: area.w * area.h]
        _fill(pixels, changes, tints)
        yield
        _soften(pixels, changes, tints, area.w)
        self._image, self._at = pygame.image.frombuffer(pixels.data, area.size, "BGRA"), area.topleft

    def blit(self, surface: pygame.Surface) -> None:
        if self._image is not None:
            surface.blit(self._image, self._at, special_flags=pygame.BLEND_PREMULTIPLIED)


class _Sides(NamedTuple):
    """In pixels. Going along a row, a polygon either `ends` at a side or begins."""

    start: Floats
    run: Floats
    ends: Indices
    layer: Indices


class _Changes(NamedTuple):
    """From each `place` on, `colour` shows: 0 for none, or 1 more than a layer. The change is `blur` pixels wide."""

    place: Floats
    colour: Indices
    blur: Floats


def _ground(camera: Camera, table_size: Point | None) -> list[Point]:
    if table_size is None:
        view = camera.viewport
        return [camera.to_table(at) for at in (view.topleft, view.topright, view.bottomright, view.bottomleft)]
    width, length = table_size
    return [(0, 0), (width, 0), (width, length), (0, length)]


def _bounds(corners: Floats, viewport: pygame.Rect) -> pygame.Rect:
    x, y = corners.T
    extent = np.array([(x.min() - 1, y.min() - 1), (x.max() + 2, y.max() + 2)])
    low, high = extent.clip(viewport.topleft, viewport.bottomright).astype(int)
    return pygame.Rect(low.tolist(), (high - low).tolist())


def _sides(corners: Floats, count: Indices, layer: Indices) -> _Sides:
    first = count.cumsum() - count
    following = np.arange(1, len(corners) + 1)
    following[first + count - 1] = first
    run = corners.take(following, axis=0) - corners
    clockwise = np.add.reduceat((corners[:, 0] + run[:, 0] / 2) * run[:, 1], first) > 0
    ends = (run[:, 1] > 0) == clockwise.repeat(count)
    return _Sides(corners.T, run.T, ends.astype(np.intp), layer.repeat(count))


def _crossings(sides: _Sides, size: tuple[int, int]) -> Indices:
    """Wherever a side crosses the middle of a row, in order. What is beside the picture is moved to its edge."""
    width, height = size
    (x, y), (across, down) = sides.start, sides.run
    # Rounded, so that two sides that share a corner agree on its row.
    one, other = (np.ceil(np.round(end, 6) - 0.5).clip(0, height).astype(np.intp) for end in (y, y + down))
    slope = across / np.where(one == other, 1, down)
    at_top = x + (0.5 - y) * slope + (2 * sides.ends - 1) * _SEAL * (1 + np.minimum(np.abs(slope), 50))
    side, row = spans(np.minimum(one, other), np.abs(one - other))
    along = (at_top[side] + row * slope[side]).clip(0, width) + row * width
    labels = sides.layer << _LAYER | sides.ends << _ENDS | np.arange(len(x))
    crossings: Indices = (along * _FINE + 0.5).astype(np.intp) << _PLACE | labels[side]
    crossings.sort()
    return crossings


def _changes(sides: _Sides, crossings: Indices) -> _Changes:
    ends = crossings >> _ENDS & 1
    depth = (1 - 2 * ends).cumsum()
    outer = crossings[depth + ends == 1]
    outer = outer[(outer & (1 << _LAYER) - 1).argsort(kind="stable")]
    present = np.bitwise_xor.accumulate(1 << (outer >> _LAYER))
    colour = np.frexp(present)[1].astype(np.intp)
    shows = np.diff(colour, prepend=0).nonzero()[0]
    outer = outer[shows]
    across, down = np.abs(sides.run)
    blur = (across / np.maximum(down, 1))[outer & (1 << _ENDS) - 1]
    return _Changes(((outer & (1 << _LAYER) - 1) >> _PLACE) / _FINE, colour[shows], blur)


def _tints(colours: Sequence[RGBA]) -> Pixels:
    """Premultiplied pixels, by colour and coverage."""
    bgra = np.array([(0, 0, 0, 0), *colours])[:, [2, 1, 0, 3]]
    bgra[:, :3] = (bgra[:, :3] * bgra[:, 3:] + 127) // 255
    covered = bgra[:, None] * np.arange(_FINE + 1)[:, None] // _FINE
    return np.ascontiguousarray(covered, dtype=np.uint8).view(np.uint32)[..., 0]


def _runs(pixels: Pixels, changes: _Changes) -> tuple[Indices, Floats, Indices]:
    """The colour of each run, where they begin and end, and the same in whole pixels."""
    limits = np.concatenate([[0], changes.place, [len(pixels)]])
    return np.concatenate([[0], changes.colour]), limits, np.ceil(limits - 0.5).astype(np.intp)


def _fill(pixels: Pixels, changes: _Changes, tints: Pixels) -> None:
    colours, _, step = _runs(pixels, changes)
    flats, lengths = tints[colours, _FINE], np.diff(step)
    for a, b in pairwise([*step.searchsorted(np.arange(0, len(pixels), _BAND)).tolist(), len(flats)]):
        pixels[step[a] : step[b]] = flats[a:b].repeat(lengths[a:b])


def _soften(pixels: Pixels, changes: _Changes, tints: Pixels, width: int) -> None:
    """A ramp across each change between flat runs."""
    place, (colours, limits, step) = changes.place, _runs(pixels, changes)
    # Ramps that overlapped unevenly could add up to more than a channel holds.
    runs, x = np.diff(limits), place - width * np.floor(place / width)
    room = np.minimum(np.minimum(runs[:-1], runs[1:]), 2 * np.minimum(x, width - x))
    blur = np.maximum(np.minimum(changes.blur, room), 1)
    first, last = (np.ceil(place + half * blur - 0.5).astype(np.intp) for half in (-0.5, 0.5))
    change, pixel = spans(first, (last - first) * (x > 0))
    share = ((pixel + 0.5 - place[change]) / blur[change] * _FINE + (_FINE + 1) / 2).astype(np.intp)
    flat = _FINE * (pixel >= step[1:][change])
    before, after = colours[change] * (_FINE + 1), colours[1:][change] * (_FINE + 1)
    ramp = tints.take(after + share) - tints.take(before + share) - tints.take(after + flat) + tints.take(before + flat)
    np.add.at(pixels, pixel, ramp)
