"""The houses that stand on hexes. Each is square to the map, so that neighbours make a block."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame

from art.landscape.chart import Chart
from art.terrain.artwork import Artwork, Design, detail_for
from art.terrain.footprint import Footprint
from art.terrain.shadow import THROW
from geometry.hexes import Hex
from geometry.table import Kind

_VARIANTS = 12
_LEVELS = 64, 144, 320
"""Pixels across a plot at which houses are painted, to be reduced from there."""


class House(NamedTuple):
    kind: Kind
    variant: int
    hexes: int
    """How many it covers, from north to south."""
    plot: float
    mat: str

    @property
    def radius(self) -> float:
        return self.plot * self.hexes / 2

    def picture(self, density: float) -> pygame.Surface:
        return _scaled(self, density, False)

    def shadow(self, density: float) -> tuple[pygame.Surface, float]:
        return _scaled(self, density, True), _artwork(self).design.height * THROW * 0.7


def build(chart: Chart) -> Iterator[tuple[complex, House]]:
    if not (grid := chart.table.grid):
        return
    whole = chart.hexes.get(Kind.BUILDING, set())
    for kind, hexes in (Kind.RUINS, chart.hexes.get(Kind.RUINS, set()) - whole), (Kind.BUILDING, whole):
        taken = set()
        for hex in sorted(hexes):
            if hex in taken:
                continue
            lot, north = Random(hex.name), Hex(hex.column, hex.row + 1)
            span = 2 if kind is Kind.BUILDING and north in hexes and lot.random() < 0.45 else 1
            taken.add(north if span == 2 else hex)
            variant = lot.randrange(_VARIANTS // span if kind is Kind.BUILDING else 8)
            at = complex(*grid.centre(hex)) + 0.5j * grid.width * (span - 1)
            yield chart.place(at), House(kind, variant, span, grid.width, chart.table.mat)


@lru_cache(maxsize=64)
def _artwork(house: House) -> Artwork:
    lot, ruined = Random(house.variant * 2 + house.hexes), house.kind is Kind.RUINS
    x = lot.uniform(0.3, 0.35) if ruined else lot.uniform(0.37, 0.395)
    y = lot.uniform(0.3, 0.38) if ruined else lot.uniform(0.42, 0.45) + (house.hexes - 1) / 2
    corners = [complex(-x, -y), complex(x, -y), complex(x, y), complex(-x, y)]
    if house.variant % 3 == 1:
        corners[2:3] = complex(x, y - 0.3), complex(x - 0.28, y - 0.3), complex(x - 0.28, y)
    east, south = lot.choice((-1, 1)), lot.choice((-1, 1))
    ring = tuple(complex(at.real * east, at.imag * south) * house.plot for at in corners)
    height = house.plot * (0.3 if ruined else lot.uniform(0.55, 0.95))
    return Artwork(Design(Footprint((ring,)), "", house.kind, height, house.mat, 32.0, detail_for(house.plot)))


@lru_cache(maxsize=96)
def _master(house: House, level: int) -> pygame.Surface:
    return _artwork(house).painted(level / house.plot)


@lru_cache(maxsize=160)
def _scaled(house: House, density: float, shadow: bool) -> pygame.Surface:
    if shadow:
        return _shadow(house, density)
    level = next((level for level in _LEVELS if level >= density * house.plot * 1.2), _LEVELS[-1])
    master = _master(house, level)
    return pygame.transform.smoothscale(master, [max(round(n * density * house.plot / level), 1) for n in master.size])


def _shadow(house: House, density: float) -> pygame.Surface:
    """The outline swept along the light, about its own middle."""
    art, fine = _artwork(house), 48 / house.plot
    throw = art.design.height * THROW * 0.7
    _, _, right, bottom = art.footprint.bounds
    half = complex(right + throw, bottom + throw) * fine + 5 + 5j
    sheet = pygame.Surface((round(half.real * 2), round(half.imag * 2)), pygame.SRCALPHA)
    for step in range(-6, 7):
        ring = (art.footprint.outlines[0] + throw * step / 6 * (1 + 1j)) * fine + half
        pygame.draw.polygon(sheet, (8, 10, 20, 128), [(at.real, at.imag) for at in ring])
    size = [max(round(side * density / fine), 1) for side in sheet.size]
    return pygame.transform.smoothscale(pygame.transform.box_blur(sheet, 1), size)
