"""A whole building, of which only the roof shows: tiles, a factory's sheds, or a flat roof with its machinery."""

import numpy as np

from art.noise import Field, fraction, lots, off_beat, ramp
from art.terrain.relief import Look, Relief

_TILES = ((170, 92, 66), (96, 108, 126), (150, 78, 62), (92, 136, 124))
_FELTS = ((120, 122, 126), (164, 156, 142), (98, 102, 110), (142, 132, 122))
_COPING = (208, 200, 184)
_METAL = (176, 184, 190)
_GLASS = (92, 150, 178)
_BAY = 1.25


class Building(Look):
    weathering = 0.3

    def plan(self, rng: np.random.Generator) -> None:
        self.centre, room = self.footprint.core
        self.reach = room + 0.2
        self.roof = (self._tiled, self._tiled, self._flat, self._flat, self._flat, self._sheds)[rng.integers(6)]
        self.shade = int(rng.integers(4))

    def sculpt(self, relief: Relief) -> None:
        tone = 1 + relief.grid.clouds(self.seed, 1.8) * 0.05
        self.roof(relief, *relief.turned(self.footprint.axis, self.centre), tone)
        relief.tint((52, 48, 44), ramp(relief.grid.clouds(self.seed + 2, 3.0), 0.4, 2.4) * 0.35)

    def _tiled(self, relief: Relief, u: Field, v: Field, tone: Field) -> None:
        course = relief.depth / 0.24
        tile = lots(self.seed, relief.around / 0.2 + np.floor(course) * 0.5, course)
        height = 1 + np.minimum(relief.depth, 2.2) * 0.55 - fraction(course) * 0.04
        relief.cover(height, _TILES[self.shade], tone * (1.02 + tile * 0.18 - fraction(course) * 0.2))
        relief.lay(relief.depth > 2.2, 2.15, _FELTS[0], tone)
        relief.lay(relief.depth < 0.09, 1.0, _COPING, tone * 0.8)
        stack = np.maximum(off_beat(u - 0.7, 2.6) - 0.1, np.abs(v - 0.55))
        standing = relief.depth > 0.6
        relief.lay((stack < 0.19) & standing, 2.35, _COPING, tone * np.where(stack < 0.09, 0.25, 0.9))
        skylight = (np.maximum(off_beat(u, 1.3), np.abs(v + 0.8) - 0.06) < 0.17) & standing
        relief.lay(skylight, height + 0.06, _GLASS, tone)

    def _sheds(self, relief: Relief, u: Field, v: Field, tone: Field) -> None:
        tooth = fraction(u / 1.1)
        rust = lots(self.seed, u / 1.1, v / 0.5)
        relief.cover(1 + tooth * 0.3, (150, 156, 156), tone * (0.9 + rust * 0.14 + np.sin(v * 36) * 0.05))
        relief.tint((140, 88, 58), ramp(rust, 0.7, 1) * 0.7)
        relief.lay(tooth > 0.72, 1.22 - (tooth - 0.72) * 0.6, _GLASS, tone - (off_beat(v, 0.4) < 0.035) * 0.4)
        self._parapet(relief, tone)

    def _flat(self, relief: Relief, u: Field, v: Field, tone: Field) -> None:
        grid = relief.grid
        seams = grid.line(off_beat(v, 0.6), 0.03) * 0.14
        relief.cover(np.ones_like(tone), _FELTS[self.shade], tone + lots(self.seed, v / 0.6) * 0.07 - seams)
        # Each bay of the roof draws lots for what stands in it.
        lot = lots(self.seed + 1, u / _BAY, v / _BAY)
        a, b = (fraction(u / _BAY) - 0.5) * _BAY, (fraction(v / _BAY) - 0.5) * _BAY
        square, out, clear = np.maximum(np.abs(a), np.abs(b)), np.hypot(a, b), relief.depth > 0.42
        cooler = clear & (lot < 0.22)
        relief.lay(cooler & (square < 0.34), 1.28, _METAL, tone)
        relief.lay(cooler & (out < 0.25), 1.22, (70, 74, 80), tone + np.sin(np.arctan2(a, b) * 5) * 0.35)
        panes = 1 - (np.minimum(off_beat(a, 0.25), off_beat(b, 0.4)) < 0.025) * 0.45
        relief.lay(clear & (abs(lot - 0.32) < 0.1) & (square < 0.45), 1.3 - np.abs(a) * 0.5, _GLASS, tone * panes)
        relief.lay(clear & (abs(lot - 0.49) < 0.07) & (square < 0.52), 1.15 + b * 0.15, (44, 60, 104), 2 - panes)
        relief.lay(clear & (abs(lot - 0.61) < 0.05) & (out < 0.4), 1.7 - out * 0.5, (156, 112, 76), tone)
        relief.lay(clear & (abs(lot - 0.72) < 0.06) & (square < 0.46), 1.5, _COPING, tone * 0.9)
        relief.lay(clear & (lot > 0.88) & (np.hypot(np.abs(a) - 0.2, b) < 0.1), 1.2, _METAL, tone)
        self._parapet(relief, tone)

    def _parapet(self, relief: Relief, tone: Field) -> None:
        relief.lay(relief.depth < 0.2, 1.34, _COPING, tone * (0.92 + lots(self.seed, relief.around / 0.5) * 0.1))
