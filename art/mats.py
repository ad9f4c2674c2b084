"""The mats. Positions are inches from the table's north-west corner, with y running south."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import pygame

from art import far_mats
from art.fonts import Colour
from art.noise import Field, Grid, blank, facing_light, flat, fraction, lots, off_beat, ramp, red_of, tint
from geometry.plane import Point, Points
from geometry.units import Unit


@dataclass(frozen=True)
class Soil:
    """The colours that terrain borrows, so that it belongs on its mat."""

    ground: Colour
    dust: Colour
    earth: Colour
    stone: Colour
    scrub: Colour
    cover: float
    """How thickly the dust lies on terrain."""
    built: bool = False


_STEEL = Soil((112, 120, 128), (128, 132, 136), (62, 66, 74), (140, 144, 150), (96, 104, 108), 0.15)
SOILS = {
    "ash": Soil((110, 107, 104), (142, 138, 131), (72, 66, 63), (128, 126, 127), (116, 112, 84), 0.4),
    "desert": Soil((144, 111, 87), (174, 146, 114), (100, 72, 56), (152, 118, 96), (124, 116, 76), 0.45),
    "snow": Soil((172, 180, 190), (200, 207, 216), (92, 88, 88), (114, 118, 127), (136, 136, 128), 1.0),
    "city": Soil((120, 114, 102), (152, 137, 113), (86, 77, 69), (140, 136, 128), (98, 106, 68), 0.4, built=True),
    "grass": Soil((108, 130, 74), (146, 144, 104), (88, 72, 52), (140, 138, 130), (78, 106, 54), 0.25),
    "deck": _STEEL,
    "space": _STEEL,
}

_DECK_SQUARE = Unit.CENTIMETRE.to_inches(1.5)
_BLOCK = 48.0
_HALF_ROAD = 3.3
_CIRCUS = 7.9
_ISLAND = 4.5


def soil_of(mat: str) -> Soil:
    return SOILS.get(mat, SOILS["ash"])


class Mat:
    """Paints any part of a mat at any resolution. An unknown name gives ash."""

    def __init__(self, name: str, size: Point, streets: bool = True, squares: float = 0.0) -> None:
        """A table that brings its own roads, or is at a smaller scale, wants no `streets` printed on it."""
        self.size, self._squares = size, squares
        self.soil = soil_of(name)
        painters: dict[str, Callable[[Grid], Field]] = {
            "desert": self._desert,
            "snow": self._snow,
            "city": self._city,
            "grass": self._grass,
            "deck": partial(far_mats.deck, length=size[1], square=squares or _DECK_SQUARE, ruled=bool(squares)),
            "space": far_mats.space,
        }
        self._painter = painters.get(name, self._ash) if streets or not self.soil.built else self._ash

    def paint(self, grid: Grid) -> Field:
        picture = self._painter(grid.grown(1))
        picture = picture[:, 1:-1, 1:-1]
        if self._squares:
            edge = np.minimum(off_beat(grid.x, self._squares), off_beat(self.size[1] - grid.y, self._squares))
            strength = min(self._squares * grid.density / 16, 1) * 0.45
            tint(picture, (40, 48, 60), grid.line(edge, max(0.016, 1 / grid.density)) * strength)
        return picture

    @cached_property
    def _cracks(self) -> Points:
        """Random walks, each with two branches."""
        rng = np.random.default_rng(5)
        count = min(int(self.size[0] * self.size[1] / 20) + 1, 3000)

        def wander(starts: Points, stride: float) -> Points:
            shape = len(starts), 22
            bearing = rng.uniform(0, 7, (shape[0], 1)) + rng.normal(0, 0.2, shape).cumsum(1) + rng.normal(0, 0.5, shape)
            steps = np.exp(1j * bearing) * stride * rng.uniform(0.4, 1.3, (shape[0], 1))
            return np.column_stack((starts, starts[:, None] + steps.cumsum(1)))

        trunks = wander(rng.uniform(0, self.size[0], count) + 1j * rng.uniform(0, self.size[1], count), 0.2)
        return np.concatenate((trunks, wander(trunks[:, 7], 0.09), wander(trunks[:, 15], 0.06)))

    def _cracked(self, grid: Grid) -> Field:
        """A tone: dark along each crack, and light on the lip that faces the lamp."""
        if grid.density < 7:
            return np.zeros(grid.shape, dtype=np.float32)
        marks = blank((grid.width, grid.height))
        width = 0.028 * grid.density
        for crack in grid.pixels(self._cracks[grid.near(self._cracks)]).tolist():
            pygame.draw.aalines(marks, (255, 0, 0), False, crack)
            if width > 1.5:
                pygame.draw.lines(marks, (255, 0, 0), False, crack[:17], round(width * 0.8))
        cracks = red_of(marks) * min(width * 1.2, 1)
        cracks[1:, 1:] -= cracks[:-1, :-1] * (1 - cracks[1:, 1:]) * 0.35
        return -cracks

    def _ash(self, grid: Grid) -> Field:
        broad, patches = grid.clouds(1, 15), grid.clouds(2, 4.3)
        picture = flat(grid, self.soil.ground)
        drift = ramp(broad + patches * 0.3, -0.1, 1.6)
        tint(picture, self.soil.dust, drift * 0.6)
        tint(picture, (82, 78, 80), ramp(broad - patches * 0.4, -0.3, -2.0) * 0.7)
        tint(picture, (122, 98, 82), ramp(grid.clouds(3, 11), 0.5, 2.2) * 0.45)
        bare = 1 - drift
        tone = _grain(grid, bare) + _emboss(patches, grid) * 0.014 + self._cracked(grid) * bare * 0.3
        picture *= tone + _ripples(grid, broad, 0.55) * drift * 0.035
        return picture

    def _desert(self, grid: Grid) -> Field:
        broad, patches = grid.clouds(4, 17), grid.clouds(5, 4.7)
        picture = flat(grid, self.soil.ground)
        sand = ramp(broad + patches * 0.2, -0.4, 0.9)
        tint(picture, self.soil.dust, sand * 0.5)
        tint(picture, (124, 86, 68), ramp(grid.clouds(6, 10) + patches * 0.3, 0.0, 2.0) * 0.6)
        bare = 1 - sand
        tone = _grain(grid, bare) + _emboss(patches, grid) * 0.015 * bare
        picture *= tone + self._cracked(grid) * bare * 0.3 + _ripples(grid, broad, 0.6) * sand * 0.05
        return picture

    def _snow(self, grid: Grid) -> Field:
        broad, patches = grid.clouds(7, 16), grid.clouds(8, 4.9)
        picture = flat(grid, self.soil.ground)
        tint(picture, (194, 200, 207), ramp(broad, -0.3, 1.6) * 0.8)
        ice = ramp(broad + patches * 0.25, -0.6, -1.7)
        tint(picture, (146, 158, 174), ice * 0.7)
        scoured = ramp(grid.clouds(9, 8) + patches * 0.4 + grid.grit(10, 0.11) * 0.6, 1.4, 4.0)
        tint(picture, (124, 122, 122), scoured * 0.6)
        tone = 1 + grid.grit(11, 0.04) * 0.016 + _emboss(patches, grid) * 0.011
        picture *= tone + self._cracked(grid) * ice * 0.22 + _ripples(grid, broad, 1.1) * ramp(broad, -0.5, 1) * 0.022
        return picture

    def _grass(self, grid: Grid) -> Field:
        """Flock in three greens, worn through to the earth here and there."""
        broad, patches, flock = grid.clouds(15, 12), grid.clouds(16, 2.9), grid.grit(17, 0.05)
        picture = flat(grid, self.soil.ground)
        tint(picture, (136, 146, 84), ramp(broad + patches * 0.4, -0.2, 2.0) * 0.7)
        tint(picture, (88, 116, 68), ramp(broad - patches * 0.5, -0.2, -2.0) * 0.7)
        tint(picture, (134, 122, 88), ramp(grid.clouds(18, 5) + flock * 0.3, 1.4, 2.8) * 0.55)
        tufts = ramp(grid.grit(19, 0.16) + patches * 0.3, 1.3, 2.4)
        tone = 1 + flock * 0.04 + _emboss(patches, grid) * 0.007 - tufts * 0.07
        if grid.density > 55:
            tone += grid.grit(23, 0.016, 0.03) * (0.055 * min(grid.density / 55 - 1, 1))
        picture *= tone + np.clip(facing_light(tufts, grid.density) * 0.012, -0.12, 0.12)
        return picture

    def _city(self, grid: Grid) -> Field:
        """Paved blocks between streets that meet at a circus in the middle of the table."""
        broad, patches = grid.clouds(12, 13), grid.clouds(13, 3.7)
        x, y = grid.x - self.size[0] / 2, grid.y - self.size[1] / 2
        east, south = off_beat(x, _BLOCK), off_beat(y, _BLOCK)
        across, along = np.minimum(east, south), np.maximum(east, south)
        out = np.sqrt(east**2 + south**2)
        kerb = np.maximum(np.minimum(across - _HALF_ROAD, out - _CIRCUS), _ISLAND - out)
        paved = ramp(kerb, -0.5 / grid.density, 0.5 / grid.density)

        sand = grid.grit(14, 0.085)

        picture = flat(grid, (80, 83, 89))
        tint(picture, (130, 123, 111), paved)
        wear = ramp(patches + sand * 0.45, -1.7, 0.6)
        tint(picture, (206, 196, 160), _road_paint(grid, across, along, out, kerb) * wear * 0.62)
        pattern = _paving(grid, x, y, sand) * (kerb > 0.3) + self._cracked(grid) * 0.46
        pattern += grid.line(kerb - 0.14, 0.26) * 0.13 - grid.line(kerb + 0.03, 0.09) * 0.36
        # Wheels have polished two tracks in each street.
        pattern -= ramp(np.abs(across - 1.5), 0.9, 0) * (1 - paved) * ramp(out, _CIRCUS - 1, _CIRCUS + 3) * 0.06
        self._add_manholes(pattern, grid)

        gutter = ramp(np.abs(kerb + 0.1), 0.8, 0) * 0.7
        drift = ramp(broad * 0.8 + patches * 0.45 + gutter + sand * 0.16 + paved * 0.3, 0.3, 2.1)
        tint(picture, self.soil.dust, drift * 0.8)
        stains = ramp(broad - patches * 0.45 + sand * 0.1, -0.4, -2.4) * 0.2
        tone = _grain(grid, drift) + _emboss(patches, grid) * (0.004 + drift * 0.012)
        picture *= tone + pattern * (1 - drift * 0.85) + patches * 0.018 - stains
        return picture

    def _add_manholes(self, tone: Field, grid: Grid) -> None:
        for east, south in ((1.6, -20.5), (-1.5, 21), (-12.2, 1.7), (12.6, -1.6), (4.3, 4.6)):
            x, y = self.size[0] / 2 + east, self.size[1] / 2 + south
            rows, columns = grid.window((x - 0.6, y - 0.6, x + 0.6, y + 0.6))
            u, v = grid.x[:, columns] - x, grid.y[rows] - y
            out = np.sqrt(u**2 + v**2)
            tread = np.maximum(grid.line(off_beat(u + v, 0.17), 0.05), grid.line(off_beat(u - v, 0.17), 0.05))
            tone[rows, columns] += grid.line(out - 0.46, 0.08) * 0.2 - grid.line(out - 0.39, 0.05) * 0.35
            tone[rows, columns] -= (out < 0.33) * tread * 0.22


def _paving(grid: Grid, x: Field, y: Field, sand: Field) -> Field:
    """A tone of flagstones. Their courses are staggered so that nobody takes them for a grid to play on."""
    course = y / 0.95
    run = (x + lots(2, course) * 9) / (1.2 + lots(3, course) * 0.6)
    slab = lots(1, run, course)
    down, along = fraction(course) * 0.95, fraction(run) * 1.5
    joints = np.maximum(grid.line(off_beat(y, 0.95), 0.032), grid.line(off_beat(run, 1) * 1.5, 0.032))
    lip = grid.line(np.minimum(down, along) - 0.045, 0.035)
    whole = (slab - 0.5) * 0.09 - joints * 0.24 + lip * 0.07
    return np.where(slab < 0.014, sand * 0.06 - 0.08 - ramp(np.minimum(down, along), 0.14, 0.04) * 0.2, whole)


def _road_paint(grid: Grid, across: Field, along: Field, out: Field, kerb: Field) -> Field:
    dashes = grid.line(across, 0.14) * ((off_beat(along, 2.2) < 0.6) & (along > _CIRCUS + 3.4))
    crossing = grid.line(off_beat(across, 0.8), 0.42) * ((np.abs(along - _CIRCUS - 1.5) < 0.8) & (across < 2.7))
    verge = grid.line(kerb + 0.42, 0.07) * ((along > _CIRCUS + 2.8) | (out < _ISLAND + 1))
    return dashes + crossing + verge * 0.7


def _grain(grid: Grid, stony: Field) -> Field:
    """A tone of fine sand, with pebbles where the ground is stony."""
    pebbles = ramp(grid.grit(20, 0.15) + stony * 0.75, 2.45, 3.5)
    relief = np.clip(facing_light(pebbles, grid.density) * 0.04, -0.3, 0.24)
    tone = 1 + grid.grit(21, 0.043) * 0.032 + relief + pebbles * 0.08
    if grid.density > 55:
        tone += grid.grit(23, 0.017) * (0.03 * min(grid.density / 55 - 1, 1))
    return np.asarray(tone)


def _emboss(height: Field, grid: Grid) -> Field:
    """Light on uneven ground, weakened close up, where the noise's own texels would show."""
    return facing_light(height, grid.density) * min((30 / grid.density) ** 0.3, 1)


def _ripples(grid: Grid, swell: Field, wavelength: float) -> Field:
    """Ridges that the wind has left, bent by the lie of the land."""
    phase = (grid.x * 0.8 + grid.y * 0.6 + grid.grit(22, 2.6) * 0.3 + swell * 0.12) * (2 * np.pi / wavelength)
    return np.asarray(np.sin(phase + np.sin(phase) * 0.6) * min(wavelength * grid.density / 6, 1))
