"""The inside of a ship or a base, at 1 cm to the metre."""

import numpy as np
from numpy.typing import NDArray

from art.noise import Field, fraction, lots, off_beat, ramp
from art.terrain.relief import Look, Relief

_STEEL, _DARK, _PALE = (150, 160, 174), (44, 48, 56), (226, 228, 224)
_AMBER = (250, 196, 40)
_LAMP = 1.5
"""A tone bright enough to pass for a light."""


class Fitting(Look):
    """Sculpted about its middle: `u` runs along it and `v` across, and `x` and `y` are the same from -1 to 1."""

    weathering = 0.1

    def plan(self, rng: np.random.Generator) -> None:
        ring = self.footprint.outlines[0] / self.footprint.axis
        low, high = complex(ring.real.min(), ring.imag.min()), complex(ring.real.max(), ring.imag.max())
        self.centre, self.half = (low + high) / 2 * self.footprint.axis, (high - low) / 2 + 1e-4 + 1e-4j
        self.lot = int(rng.integers(12))

    def sculpt(self, relief: Relief) -> None:
        u, v = relief.turned(self.footprint.axis, self.centre)
        self.shape(relief, u, v, 1.08 + relief.grid.clouds(self.seed, 0.9) * 0.03)

    def shape(self, relief: Relief, u: Field, v: Field, tone: Field) -> None:
        raise NotImplementedError

    def unit(self, u: Field, v: Field) -> tuple[Field, Field]:
        return u / self.half.real, v / self.half.imag


def _hazard(relief: Relief, where: NDArray[np.bool_], height: float, slant: Field, tone: Field) -> None:
    relief.lay(where, height, _AMBER, tone * np.where(fraction(slant / 0.09) < 0.5, 1.1, 0.2))


class Bulkhead(Fitting):
    def shape(self, relief: Relief, u: Field, v: Field, tone: Field) -> None:
        depth, rib = relief.depth, off_beat(relief.around, 0.295) < 0.022
        relief.cover(0.2 + np.minimum(depth, 0.02), (176, 188, 204), tone)
        relief.lay(depth > 0.024, 0.22, (40, 46, 60), tone + rib * 0.4)
        plates = (
            0.9
            + lots(self.seed, u / 0.59, v / 0.3) * 0.2
            - (np.minimum(off_beat(u, 0.59), off_beat(v, 0.3)) < 0.008) * 0.3
        )
        relief.lay(depth > 0.14, 0.22, (52, 60, 74), tone * plates)


class Partition(Fitting):
    def shape(self, relief: Relief, u: Field, v: Field, tone: Field) -> None:
        relief.cover(np.full_like(tone, 0.1), (232, 220, 192), tone * 1.2)
        relief.lay(off_beat(u, 0.295) < 0.012, 0.11, _STEEL, tone)


class Door(Fitting):
    """Two leaves between posts. Its colour says whether it will open."""

    colour, gap = (240, 176, 44), 0.0

    def shape(self, relief: Relief, u: Field, v: Field, tone: Field) -> None:
        x, y = self.unit(u, v)
        relief.cover(np.zeros_like(tone), (120, 128, 136), tone * (1.15 - (np.abs(y) < 0.2) * 0.6))
        leaf = np.abs(x) > self.gap + 0.025
        relief.lay(leaf, 0.04, self.colour, tone * 1.3)
        if not self.gap:
            _hazard(relief, leaf & (np.abs(x) < 0.3), 0.04, np.abs(u) + v, tone * 1.2)
        relief.lay(np.abs(x) > 0.88, 0.06, _PALE, tone)


class LockedDoor(Door):
    colour = (236, 44, 40)

    def shape(self, relief: Relief, u: Field, v: Field, tone: Field) -> None:
        super().shape(relief, u, v, tone)
        x, y = self.unit(u, v)
        relief.lay(np.abs(x) < 0.32, 0.05, self.colour, tone * 1.3)
        relief.lay((np.abs(x) < 0.5) & (np.abs(y) < 0.3), 0.06, _PALE, tone * 1.2)


class OpenDoor(Door):
    colour, gap = (70, 226, 120), 0.68


class Hatch(Fitting):
    """An iris valve."""

    def shape(self, relief: Relief, u: Field, v: Field, tone: Field) -> None:
        x, y = self.unit(u, v)
        out = np.hypot(x, y)
        blade = fraction(np.arctan2(y, x) * 3 / np.pi + out * 1.2)
        relief.cover(np.full_like(tone, 0.03), _STEEL, tone * 0.7)
        _hazard(relief, out < 0.95, 0.04, u + v, tone)
        relief.lay(out < 0.72, blade * 0.02, _STEEL, tone * (0.75 + blade * 0.5) * (out > 0.06))


class Breach(Fitting):
    def shape(self, relief: Relief, u: Field, v: Field, tone: Field) -> None:
        grit = relief.grid.grit(self.seed, 0.035)
        torn = np.abs(self.unit(u, v)[0]) + grit * 0.09
        relief.cover(np.zeros_like(tone), (62, 56, 54), tone + grit * 0.2)
        relief.lay((grit > 1.1) | (torn > 0.82), 0.03, _STEEL, tone * 0.8)
        relief.tint((400, 150, 30), ramp(np.abs(torn - 0.8), 0.08, 0.01))


class Console(Fitting):
    def shape(self, relief: Relief, u: Field, v: Field, tone: Field) -> None:
        x, y = self.unit(u, v)
        relief.cover(0.1 + np.minimum(relief.depth, 0.025), (118, 128, 144), tone)
        bays = max(round(self.half.real / 0.13), 1)
        bay, inside = fraction((x + 1) / 2 * bays), relief.depth > 0.03
        screen = inside & (y < 0.1) & (np.abs(bay - 0.5) < 0.42)
        trace = np.abs(y + 0.35 + np.sin(u * 60) * 0.14) < 0.06
        relief.lay(screen, 0.12, (30, 130, 170), tone * (0.9 + trace * 1.3))
        keys = inside & (y > 0.22) & (off_beat(u, 0.045) < 0.015) & (off_beat(v, 0.045) < 0.015)
        lot = lots(self.seed, u / 0.045 + 0.5, v / 0.045 + 0.5)
        for least, colour in (0, _DARK), (0.45, (90, 230, 120)), (0.7, _AMBER), (0.9, (240, 60, 50)):
            relief.lay(keys & (lot >= least), 0.13, colour, tone * _LAMP)


class Crate(Fitting):
    """A large one is a stack of them."""

    def shape(self, relief: Relief, u: Field, v: Field, tone: Field) -> None:
        x, y = self.unit(u, v)
        along, across = (max(round(half / 0.27), 1) for half in (self.half.real, self.half.imag))
        x, y = (x + 1) / 2 * along, (y + 1) / 2 * across
        lot, a, b = lots(self.seed, x, y), np.abs(fraction(x) * 2 - 1), fraction(y) * 2 - 1
        edge = np.maximum(a, np.abs(b))
        height = 0.1 + lot * 0.08 + (edge > 0.78) * 0.015 + (off_beat(a, 0.3) < 0.06) * 0.008 - (edge > 0.96) * 0.06
        for index, colour in enumerate(((196, 124, 52), (92, 126, 104), (84, 118, 160), (176, 160, 122))):
            relief.lay(lot >= index / 4, height, colour, tone * (1 - (edge > 0.78) * 0.2))
        relief.lay((a < 0.36) & (np.abs(b - 0.3) < 0.17), height, _PALE, tone - (lots(3, u * 70) > 0.6) * 0.6)
        relief.lay(np.minimum(a, np.abs(b)) > 0.7, height + 0.01, _STEEL, tone * 0.8)


class Machinery(Fitting):
    """A ribbed drum with a glowing core, between pipes."""

    def shape(self, relief: Relief, u: Field, v: Field, tone: Field) -> None:
        x, y = self.unit(u, v)
        girth = min(self.half.imag, 0.6)
        relief.cover(np.full_like(tone, 0.03), (72, 78, 88), tone - (off_beat(u, 0.05) < 0.01) * 0.3)
        _hazard(relief, relief.depth < 0.055, 0.04, u + v, tone)
        pipe = 1 - ((np.abs(y) - 0.7) / 0.09) ** 2
        relief.lay(
            (pipe > 0) & (relief.depth > 0.055) & (np.abs(x) < 0.85),
            0.06 + np.sqrt(pipe.clip(0)) * girth * 0.09,
            (200, 116, 66),
            tone + (off_beat(u, 0.25) < 0.015) * 0.4,
        )
        drum = 1 - (y / 0.56) ** 2 - ramp(np.abs(x), 0.68, 0.86) ** 2
        height, body = 0.08 + np.sqrt(drum.clip(0)) * girth * 0.4, (drum > 0) & (relief.depth > 0.055)
        relief.lay(body, height, ((150, 160, 174), (110, 146, 140), (184, 176, 156))[self.lot % 3], tone)
        relief.lay(body & (off_beat(x, 0.3) < 0.035), height + 0.015, _STEEL, tone * 0.62)
        relief.lay(
            body & (np.abs(x) < 0.6) & (np.abs(y) < 0.13) & (off_beat(x, 0.3) > 0.06),
            height,
            (70, 200, 250),
            tone * _LAMP,
        )


class Bunk(Fitting):
    def shape(self, relief: Relief, u: Field, v: Field, tone: Field) -> None:
        x, y = self.unit(u, v)
        inside, folds = relief.depth > 0.03, relief.grid.grit(self.seed, 0.14) * 0.005
        relief.cover(np.full_like(tone, 0.05), _STEEL, tone)
        relief.lay(inside, 0.06, _PALE, tone * 0.85)
        relief.lay(
            inside & (x > -0.42), 0.075 + folds, ((70, 104, 156), (150, 72, 62), (92, 122, 88))[self.lot % 3], tone
        )
        relief.lay(inside & (np.abs(x + 0.36) < 0.08), 0.085 + folds, _PALE, tone)
        pillow = 1 - ((x + 0.7) / 0.17) ** 4 - (y / 0.6) ** 4
        relief.lay(pillow > 0, 0.07 + np.sqrt(pillow.clip(0)) * 0.03, _PALE, tone)


FITTINGS: dict[str, type[Look]] = {
    "bulkhead": Bulkhead,
    "partition": Partition,
    "door": Door,
    "locked-door": LockedDoor,
    "open-door": OpenDoor,
    "hatch": Hatch,
    "breach": Breach,
    "console": Console,
    "crate": Crate,
    "machinery": Machinery,
    "bunk": Bunk,
}
