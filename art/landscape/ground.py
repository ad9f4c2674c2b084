"""Hills, water, roads and the ground under trees and houses. Lengths are in plots."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from art.landscape.chart import Chart
from art.mats import Soil
from art.noise import Field, Grid, ease, facing_light, fraction, lots, off_beat, ramp, rgb, tint
from geometry.table import Kind

_TERRACES = 3
_NEAR = -0.65
"""Nothing is painted further than this outside its terrain."""
_DRY = (214, 196, 134)
_STONE = (176, 170, 156)


class Patch:
    """The part of a picture that one kind of terrain touches."""

    def __init__(self, picture: Field, inches: Grid, chart: Chart, soil: Soil) -> None:
        self.picture, self.chart, self.soil, self._inches = picture, chart, soil, inches
        self.grid = replace(inches, density=inches.density * chart.plot)

    def sample(self, field: Field) -> Field:
        return self._inches.resample(field, self.chart.grid)

    def depth(self, kind: Kind) -> Field:
        field = self.chart.depths.get(kind)
        return np.full(self.grid.shape, -1, np.float32) if field is None else self.sample(field)

    def within(self, depth: Field) -> Field:
        return np.clip(depth * self.grid.density + 0.5, 0, 1)

    def ragged(self, depth: Field, amount: float) -> Field:
        """Off a grid the edge decides the rules, so it strays much less."""
        return depth + self.grid.clouds(50, 0.5) * (amount if self.chart.table.grid else amount / 4)

    def lay(self, colour: tuple[int, int, int], tone: Field, amount: Field) -> None:
        for channel, value in zip(self.picture, colour, strict=True):
            channel += (tone * value - channel) * amount

    def light(self, height: Field) -> None:
        self.picture *= 1 + np.clip(facing_light(height, self.grid.density), -0.5, 0.36)


def paint_ground(picture: Field, grid: Grid, chart: Chart, soil: Soil) -> None:
    """The outermost pixels are not lit, so paint one more all round than is wanted."""
    rows, columns = chart.grid.window(grid.grown(2).bounds)
    for kind, painter in _PAINTERS.items():
        if kind not in chart.depths or not (near := chart.depths[kind][rows, columns] > _NEAR).any():
            continue
        x, y = chart.grid.x[0, columns][near.any(0)], chart.grid.y[rows, 0][near.any(1)]
        step = 1 / chart.grid.density
        down, across = grid.window((x[0] - step, y[0] - step, x[-1] + step, y[-1] + step))
        part = picture[:, down, across]
        if part.size:
            inches = Grid(grid.left + across.start, grid.top + down.start, part.shape[2], part.shape[1], grid.density)
            patch = Patch(part, inches, chart, soil)
            painter(patch, patch.depth(kind))


def _hills(patch: Patch, depth: Field) -> None:
    """Slopes climb in terraces to a rocky rim, inside which the top is pale and dry."""
    grid = patch.grid
    foot, top = patch.ragged(depth, 0.012), patch.ragged(patch.depth(Kind.HILLTOP), 0.014)
    risen = np.maximum(foot, 0)
    level = risen / (risen + np.clip(-top, 0, 0.6) + 1e-4) * _TERRACES
    slope, summit, grit = patch.within(foot), patch.within(top), grid.grit(51, 0.05)
    flank, climb = slope * (1 - summit), fraction(level)
    tint(patch.picture, (158, 140, 82), slope * (0.3 + np.floor(level) * 0.07))
    tint(patch.picture, (112, 84, 52), flank * ramp(climb + grit * 0.05, 0.36, 0.05) * 0.62)
    patch.lay((196, 186, 122), 1 + grit * 0.04 + grid.clouds(52, 0.9) * 0.04, summit * 0.72)
    rim = summit * ramp(top + grit * 0.012, 0.11, 0.07)
    patch.lay((150, 138, 120), 1 + grit * 0.11, rim * 0.9)
    patch.picture *= 1 - grid.line(top, 0.022) * 0.4 - grid.line(foot, 0.018) * 0.25
    terraces = np.minimum(np.floor(level) + ease(climb, 0, 0.5), _TERRACES) * 0.035 + ease(foot, -0.12, 0.7) * 0.1
    patch.light(terraces + ease(top, -0.02, 0.12) * 0.07 + ease(top, 0.1, 0.9) * 0.06 + rim * grit * 0.005)


def _contours(patch: Patch, depth: Field) -> None:
    """Layers of a model hill, each paler and drier than the one below, with an earthen bank."""
    grit, height = patch.grid.grit(68, 0.04), np.zeros_like(depth)
    for level in patch.chart.levels:
        inside = patch.sample(level)
        layer = patch.within(inside)
        patch.picture += (rgb(_DRY) * (1 + grit * 0.06) - patch.picture) * (layer * 0.17)
        tint(patch.picture, patch.soil.earth, layer * ramp(inside + grit * 0.015, 0.11, 0.02) * 0.34)
        height += ease(inside, -0.05, 0.13) * 0.062 + ease(inside, -0.2, 0.6) * 0.05
    patch.light(height)


def _ford(patch: Patch, depth: Field) -> None:
    """Gravel shows through the shallows, and the water breaks on stones."""
    grid, river = patch.grid, patch.depth(Kind.RIVER)
    grit, inside = grid.grit(69, 0.04), ramp(patch.ragged(depth, 0.03), -0.02, 0.05)
    patch.lay((176, 160, 120), 1 + grit * 0.08, inside * 0.85)
    wet = inside * (patch.within(river) if Kind.RIVER in patch.chart.depths else 1)
    tint(patch.picture, (104, 168, 172), wet * (0.5 + grid.grit(70, 0.16) * 0.1))
    stones = grid.grit(71, 0.09)
    tint(patch.picture, (232, 242, 244), wet * ramp(stones, 0.7, 1.2) * 0.55)
    tint(patch.picture, (132, 124, 112), wet * ramp(stones, 1.25, 1.45))
    patch.light(wet * ramp(stones, 1.2, 1.9) * 0.016)


def _gully(patch: Patch, depth: Field) -> None:
    grid = patch.grid
    depth, grit = patch.ragged(depth, 0.03) + grid.grit(53, 0.13) * 0.012, grid.grit(54, 0.04)
    beds = lots(3, depth * 26)
    patch.lay((130, 104, 76), 0.84 + beds * 0.24 + grit * 0.06, patch.within(depth))
    bed = ramp(depth, 0.17, 0.24)
    patch.lay((88, 74, 58), 1 + grit * 0.13, bed)
    pebbles = ramp(grid.grit(55, 0.07), 1.2, 1.7) * bed
    tint(patch.picture, _STONE, pebbles * 0.7)
    patch.picture *= 1 - grid.line(depth, 0.025) * 0.35
    patch.light(pebbles * 0.012 - ease(depth, -0.02, 0.24) * 0.16)


def _river(patch: Patch, depth: Field) -> None:
    grid = patch.grid
    depth, grit = patch.ragged(depth, 0.014), grid.grit(56, 0.04)
    patch.lay((164, 148, 110), 1 + grit * 0.09, ramp(depth + grit * 0.012, -0.075, -0.04))
    tint(patch.picture, (84, 76, 56), ramp(depth, -0.03, 0.01) * 0.7)
    patch.light(ease(depth, -0.14, 0.03) * -0.05)
    water, swell = patch.within(depth - 0.01), grid.clouds(57, 0.8)
    tint(patch.picture, (84, 142, 142), water * 0.85)
    tint(patch.picture, (36, 88, 124), ease(depth + swell * 0.02, 0.02, 0.3) * water)
    # Ripples that follow the banks show which way it flows.
    current = np.sin(np.minimum(depth, 0.9) * 70 + swell * 2.4) * ramp(grid.grit(58, 0.3), -0.4, 1.2)
    tint(patch.picture, (190, 222, 232), water * (ramp(current, 0.45, 1) * 0.3 + grid.line(depth - 0.025, 0.014) * 0.4))
    patch.picture *= 1 + water * (swell * 0.025 + grid.grit(59, 0.06) * 0.02)


def _paving(patch: Patch, depth: Field, colour: tuple[int, int, int]) -> None:
    grid = patch.grid
    joints = np.maximum(grid.line(off_beat(grid.x, 0.125), 0.007), grid.line(off_beat(grid.y, 0.125), 0.007))
    tone = 0.95 + lots(4, grid.x * 8, grid.y * 8) * 0.09 + grid.clouds(60, 0.9) * 0.035 - joints * 0.25
    patch.lay(colour, tone, patch.within(depth))


def _road(patch: Patch, depth: Field) -> None:
    grid, grit = patch.grid, patch.grid.grit(61, 0.025)
    gap = np.maximum(patch.depth(Kind.RIVER), patch.depth(Kind.GULLY))
    bridge = patch.within(gap + 0.13)
    if patch.chart.streets is not None:
        verge = np.minimum(patch.sample(patch.chart.streets), -0.09 - gap)
        patch.lay((150, 140, 116), 1 + grit * 0.07, ramp(verge + grit * 0.01, -0.01, 0.05) * 0.45)
    patch.picture *= 1 - bridge * ramp(depth, -0.2, -0.03) * 0.55
    patch.lay((158, 150, 132), 1 + grit * 0.08, patch.within(depth + 0.035))
    wear = grid.clouds(62, 0.8)
    patch.lay((78, 79, 84), 1 + grit * 0.045 + wear * 0.05, patch.within(depth))
    tint(patch.picture, patch.soil.dust, patch.within(depth) * ramp(wear - depth * 7, 0, 2) * 0.4)
    tint(patch.picture, (134, 130, 124), bridge * patch.within(depth) * 0.6)
    tint(patch.picture, (214, 208, 186), grid.line(depth - 0.035, 0.012) * ramp(wear, 1.4, 0) * 0.6)
    parapet = patch.within(0.04 - np.abs(depth + 0.02)) * bridge
    patch.lay((206, 198, 180), 0.92 + lots(5, grid.x * 9, grid.y * 9) * 0.14, parapet)
    patch.light(ramp(np.abs(depth + 0.02), 0.055, 0.025) * bridge * 0.03)


def _floor(colour: tuple[int, int, int], strength: float) -> Callable[[Patch, Field], None]:
    def paint(patch: Patch, depth: Field) -> None:
        grit = patch.grid.grit(63, 0.035)
        patch.lay(colour, 1 + grit * 0.12, ramp(patch.ragged(depth, 0.012) + grit * 0.012, -0.01, 0.04) * strength)

    return paint


def _plots(patch: Patch, depth: Field) -> None:
    _paving(patch, depth, (166, 162, 152))
    patch.picture *= 1 - patch.grid.line(depth, 0.02) * 0.35 + patch.grid.line(depth - 0.025, 0.025) * 0.12


def _wasteland(patch: Patch, depth: Field) -> None:
    grid = patch.grid
    inside, grit = patch.within(patch.ragged(depth, 0.012)), grid.grit(64, 0.03)
    patch.lay((116, 102, 90), 1 + grit * 0.1 + grid.clouds(65, 0.5) * 0.1, inside)
    rubble = ramp(grid.grit(66, 0.065), 0.7, 1.2) * inside
    tint(patch.picture, _STONE, rubble * 0.8)
    tint(patch.picture, (150, 88, 66), ramp(grid.grit(67, 0.05), 1.2, 1.5) * inside)
    patch.light(rubble * 0.012)


_PAINTERS: dict[Kind, Callable[[Patch, Field], None]] = {
    Kind.OPEN: _contours,
    Kind.SLOPE: _hills,
    Kind.BRUSH: _floor((132, 116, 62), 0.62),
    Kind.LIGHT_FOREST: _floor((72, 98, 44), 0.7),
    Kind.DENSE_FOREST: _floor((26, 44, 30), 0.92),
    Kind.RUINS: _wasteland,
    Kind.BUILDING: _plots,
    Kind.GULLY: _gully,
    Kind.RIVER: _river,
    Kind.FORD: _ford,
    Kind.ROAD: _road,
}
