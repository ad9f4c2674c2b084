"""Choosing a piece's look, and painting it to its footprint."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pygame
import shapely

from art.mats import soil_of
from art.noise import Grid, blank, to_surface
from art.terrain.broken_ground import Crater, Rubble
from art.terrain.building import Building
from art.terrain.fittings import FITTINGS
from art.terrain.footprint import Footprint
from art.terrain.hill import Hill
from art.terrain.relief import NEARBY, Look, Skyline, lit
from art.terrain.rock import Rock
from art.terrain.ruin import Ruin
from art.terrain.shadow import shadow
from art.terrain.sheet import Sheet, Sprite
from art.terrain.tank import Tank
from art.terrain.wall import Wall
from art.terrain.wreck import Wreck
from geometry.table import Kind

LOOKS: dict[str, type[Look]] = {
    "ruin": Ruin,
    "wall": Wall,
    "rock": Rock,
    "tank": Tank,
    "rubble": Rubble,
    "crater": Crater,
    "hill": Hill,
    "wreck": Wreck,
}

_BY_KIND = {Kind.BUILDING: "building", Kind.RUINS: "ruin"}
_SCULPTORS: dict[str, type[Look]] = {**LOOKS, **FITTINGS, "building": Building}
_RAGGED = {"ruin": 0.4, "rock": 0.35, "rubble": 0.6}
_FINEST_OVERVIEW = 32.0
_FINEST_CLOSE_UP = 220.0
"""Pixels to a modelled inch. Beyond it the margin that lighting needs would dwarf each tile."""
_MOST_PIXELS = 260_000
_UPKEEP = 8000
"""What a piece holds besides its pictures, in pixels, so that even specks and unseen pieces fill the cache."""
_LARGEST_AREA = 220.0
"""Square inches beyond which a piece gets larger details instead of more of them."""


@dataclass(frozen=True)
class Design:
    """All that a piece's artwork depends on. Its place on the table is no part of it."""

    footprint: Footprint
    look: str
    kind: Kind
    height: float
    mat: str
    density: float
    detail: float = 1.0
    """The size of its bricks and tiles, against those of a table at the scale of its models."""


def detail_for(plot: float) -> float:
    """Where a house and its yard take up so many inches."""
    return plot / 5


def look_of(design: Design) -> str:
    """The piece's own look if it names one that exists, or else one that suits it."""
    footprint, mat = design.footprint, design.mat
    if design.look in LOOKS or design.look in FITTINGS:
        return design.look
    if design.kind in _BY_KIND:
        return _BY_KIND[design.kind]
    if design.kind is Kind.OPEN:
        return "hill"
    if design.kind is Kind.BROKEN and mat == "deck":
        return "crate"
    if design.kind is Kind.BROKEN:
        return "crater" if footprint.radius else "rubble"
    if mat == "deck":
        return "bulkhead"
    built = soil_of(mat).built
    if footprint.radius:
        return "tank" if built or mat == "ash" else "rock"
    if footprint.thickness < 0.9 and footprint.area > 4.5 * footprint.thickness**2:
        return "wall"
    return "ruin" if built or _is_square_cornered(footprint) else "rock"


def _is_square_cornered(footprint: Footprint) -> bool:
    sides = np.roll(footprint.outlines[0], -1) - footprint.outlines[0]
    return bool(np.all(np.abs(np.sin(2 * np.angle(sides / footprint.axis))) < 0.15))


class Artwork:
    """One piece and its shadow, each painted when it is first seen."""

    def __init__(self, design: Design) -> None:
        self.design = design
        self.footprint = design.footprint
        self._enlargement = max(math.sqrt(self.footprint.area / _LARGEST_AREA), design.detail)
        left, top, right, bottom = self.footprint.bounds
        self._finest = min(
            _FINEST_OVERVIEW / design.detail, math.sqrt(_MOST_PIXELS / max((right - left) * (bottom - top), 1.0))
        )
        self._skyline: Skyline | None = None
        overview = Grid.over(self.footprint.bounds, min(design.density, self._finest), 2)
        self.sheet = Sheet(
            overview, self._paint_whole, self._paint_part, oversampling=1.5, finest=_FINEST_CLOSE_UP / self._enlargement
        )

    @cached_property
    def shadow(self) -> Sprite:
        design = self.design
        return Sprite(
            *shadow(self.footprint, design.height, _RAGGED.get(look_of(design), 0.0), max(design.density / 2, 7))
        )

    @property
    def weight(self) -> int:
        """Roughly the pixels held, for the cache to go by."""
        shadow = self.shadow.weight if "shadow" in vars(self) else 0
        return _UPKEEP + self.sheet.weight + shadow + (2 * self._skyline.ceiling.size if self._skyline else 0)

    def painted(self, density: float) -> pygame.Surface:
        """The whole of it, without its shadow."""
        return self._paint_whole(Grid.over(self.footprint.bounds, density, 2))

    def release(self) -> None:
        """Forget what was kept for a view that no longer shows this piece."""
        self.sheet.release()
        if "shadow" in vars(self):
            self.shadow.release()

    @cached_property
    def _look(self) -> Look:
        design = self.design
        footprint = self.footprint.shrunk(self._enlargement) if self._enlargement != 1 else self.footprint
        return _SCULPTORS[look_of(design)](footprint, design.height, soil_of(design.mat))

    def _as_modelled(self, grid: Grid) -> Grid:
        return replace(grid, density=grid.density * self._enlargement)

    def _paint_whole(self, grid: Grid) -> pygame.Surface:
        relief = self._look.build(self._as_modelled(grid))
        skyline = Skyline.of(relief)
        if grid.density == self._finest:
            self._skyline = skyline
        return to_surface(lit(relief, skyline), np.clip(relief.depth * relief.grid.density + 0.5, 0, 1))

    def _paint_part(self, grid: Grid) -> pygame.Surface:
        if not shapely.intersects(self.footprint.shape, shapely.box(*grid.grown(2).bounds)):
            return blank((grid.width, grid.height), translucent=True)
        if self._skyline is None:
            whole = self._as_modelled(Grid.over(self.footprint.bounds, self._finest, 2))
            self._skyline = Skyline.of(self._look.build(whole))
        modelled = self._as_modelled(grid)
        margin = math.ceil(NEARBY * modelled.density) + 3
        relief = self._look.build(modelled.grown(margin))
        picture = to_surface(lit(relief, self._skyline), np.clip(relief.depth * modelled.density + 0.5, 0, 1))
        return picture.subsurface(margin, margin, grid.width, grid.height)
