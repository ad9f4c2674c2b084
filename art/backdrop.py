"""A table's own picture, and the marks that show what blocks when that picture is the mat."""

import io
import math
import stat
from functools import lru_cache
from pathlib import Path

import numpy as np
import pygame
import shapely

from art.camera import Camera
from art.noise import blank
from geometry import pixels
from geometry.ground import footprint
from geometry.table import Kind, Picture, Piece

_MOST_KEPT = 24_000_000
"""Pixels. A larger picture is halved until it has no more."""
_COARSE = 64
"""Screen pixels to a picture's pixel, beyond which scaling whole pixels would overshoot the screen by too much."""
_MARKS = {
    Kind.OPEN: ((150, 226, 130), 34),
    Kind.BROKEN: ((255, 206, 96), 44),
    Kind.IMPASSABLE: ((255, 110, 92), 84),
    Kind.SLOPE: ((200, 170, 100), 40),
    Kind.HILLTOP: ((240, 224, 150), 56),
    Kind.GULLY: ((170, 112, 64), 60),
    Kind.RIVER: ((70, 160, 240), 60),
    Kind.FORD: ((170, 226, 226), 60),
    Kind.ROAD: ((210, 210, 214), 48),
    Kind.BRUSH: ((190, 196, 80), 44),
    Kind.LIGHT_FOREST: ((120, 220, 90), 48),
    Kind.DENSE_FOREST: ((30, 160, 100), 72),
    Kind.RUINS: ((226, 130, 100), 56),
    Kind.BUILDING: ((190, 150, 240), 64),
    Kind.WORLD: ((90, 150, 220), 64),
}
_RIM = (14, 14, 18, 190)


class Backdrop:
    """The picture at a series of halved sizes, so that no draw scales much more than a screenful."""

    def __init__(self, picture: Picture, levels: list[pygame.Surface]) -> None:
        self.picture, self._levels = picture, levels

    @classmethod
    def of(cls, picture: Picture) -> "Backdrop | None":
        """None if the file is missing, damaged or too large."""
        try:
            found = Path(picture.file).stat()
        except (OSError, ValueError):
            return None
        if not stat.S_ISREG(found.st_mode) or found.st_size > pixels.LARGEST_FILE or min(picture.size) <= 0:
            return None
        levels = _levels(picture.file, found.st_mtime_ns, found.st_size)
        return cls(picture, levels) if levels else None

    def draw(self, frame: pygame.Surface, view: Camera, smooth: bool) -> None:
        """Within the frame's clip."""
        (west, south), (width, length) = self.picture.at, self.picture.size
        left, top = view.to_screen((west, south + length))
        across, down = width * view.scale, length * view.scale
        seen = pygame.Rect(round(left), round(top), round(across), round(down)).clip(frame.get_clip())
        if not seen:
            return
        level = next((s for s in reversed(self._levels) if s.width >= across or s.height >= down), self._levels[0])
        step_x, step_y = across / level.width, down / level.height
        if max(step_x, step_y) > _COARSE:
            columns = np.clip((np.arange(seen.left, seen.right) + 0.5 - left) / step_x, 0, level.width - 1)
            rows = np.clip((np.arange(seen.top, seen.bottom) + 0.5 - top) / step_y, 0, level.height - 1)
            part = pygame.Surface(seen.size, level.get_flags() & pygame.SRCALPHA, level)
            pygame.surfarray.blit_array(
                part, pygame.surfarray.pixels2d(level)[np.ix_(columns.astype(int), rows.astype(int))]
            )
            frame.blit(part, seen)
            return
        x, y = math.floor((seen.left - left) / step_x) - 1, math.floor((seen.top - top) / step_y) - 1
        crop = pygame.Rect(x, y, math.ceil(seen.w / step_x) + 3, math.ceil(seen.h / step_y) + 3).clip(level.get_rect())
        if not crop:
            return
        place = pygame.FRect(left + crop.x * step_x, top + crop.y * step_y, crop.w * step_x, crop.h * step_y)
        source = level.subsurface(crop)
        if not smooth or min(crop.size) < 2 or max(step_x, step_y) > 2:
            _blit_scaled(frame, source, place, smooth=False)
        if smooth and min(crop.size) >= 2:
            if max(step_x, step_y) > 2:
                # When it enlarges, smoothscale runs from the middle of the first pixel to the middle of the last.
                place = place.inflate(-step_x, -step_y)
            _blit_scaled(frame, source, place, smooth=True)


def _blit_scaled(frame: pygame.Surface, source: pygame.Surface, place: pygame.FRect, smooth: bool) -> None:
    left, top = round(place.left), round(place.top)
    size = max(round(place.right) - left, 1), max(round(place.bottom) - top, 1)
    frame.blit((pygame.transform.smoothscale if smooth else pygame.transform.scale)(source, size), (left, top))


@lru_cache(maxsize=2)
def _levels(file: str, *_version: int) -> list[pygame.Surface]:
    try:
        data = Path(file).read_bytes()
        pixels.measure(data)
        decoded = pygame.image.load(io.BytesIO(data), pixels.suffix_of(data))
        translucent = bool(decoded.get_flags() & pygame.SRCALPHA) or decoded.get_colorkey() is not None
        while decoded.width * decoded.height > _MOST_KEPT:
            decoded = _halved(decoded)
        levels = [blank(decoded.size, translucent)]
        levels[0].blit(decoded, (0, 0))
    except (OSError, ValueError, MemoryError, pygame.error):
        return []
    while max(levels[-1].size) > 256:
        levels.append(_halved(levels[-1]))
    return levels


def _halved(surface: pygame.Surface) -> pygame.Surface:
    scale = pygame.transform.smoothscale if surface.get_bitsize() >= 24 else pygame.transform.scale
    return scale(surface, ((surface.width + 1) // 2, (surface.height + 1) // 2))


class Marks:
    """Each piece as an outline and a light tint, so that the picture shows through."""

    def __init__(self, pieces: list[Piece]) -> None:
        self._pieces = sorted(pieces, key=lambda piece: (list(Kind).index(piece.kind), piece.top))
        shapes = [footprint(piece) for piece in self._pieces]
        self._rings = [[shapely.get_coordinates(ring) for ring in shapely.get_rings(shape)] for shape in shapes]
        self._tree = shapely.STRtree(shapes)
        self._glass = blank((0, 0), translucent=True)

    def draw(self, frame: pygame.Surface, view: Camera) -> None:
        if self._glass.size != frame.size:
            self._glass = blank(frame.size, translucent=True)
        self._glass.fill(0)
        window = shapely.box(*view.to_table(view.viewport.bottomleft), *view.to_table(view.viewport.topright))
        seen = [
            (_MARKS[self._pieces[n].kind], [(view.all_to_screen(ring) - 0.5).tolist() for ring in self._rings[n]])
            for n in sorted(self._tree.query(window))
        ]
        for (colour, strength), rings in seen:
            # Going out to each hole and back by the same line leaves it unfilled.
            corners = [corner for ring in rings for corner in (*ring, rings[0][0])]
            pygame.draw.polygon(self._glass, (*colour, strength), corners)
        for _, rings in seen:
            for ring in rings:
                pygame.draw.lines(self._glass, _RIM, False, ring, 3)
        frame.blit(self._glass, (0, 0))
        for (colour, _), rings in seen:
            for ring in rings:
                pygame.draw.aalines(frame, colour, False, ring)
