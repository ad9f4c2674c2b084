"""The ground that a team can see, spot on and reach, sampled for the overlays. The tools ask the rules exactly."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
import shapely

from art.camera import Camera
from geometry.ground import footprint
from geometry.plane import Flags, Floats, Point, Points, as_point
from geometry.steps import Steps
from geometry.table import Kind, Table
from rules.striker.battle import Battle, Pace
from rules.striker.going import ALLOWANCES, going_of
from rules.striker.sight import Station, skyline
from rules.striker.spotting import VISIBILITY
from rules.striker.terrain import FORESTS, Cover, field_of

CELLS, _BATCH = 15_000, 300
_RAYS, _STRIDES = 72, 20


class Cells(NamedTuple):
    """In rows from the north. `spotting` has the ranges for a watcher that stood still, and for one that moved."""

    shape: tuple[int, int]
    centres: Points
    heights: Floats
    spotting: Floats


class Seen(NamedTuple):
    in_sight: Flags
    spotted: Flags


@lru_cache(maxsize=4)
def cells_of(table: Table) -> Cells:
    (width, length), side = table.size, math.sqrt(table.size[0] * table.size[1] / CELLS)
    rows, columns = max(round(length / side), 2), max(round(width / side), 2)
    xs, ys = (np.arange(columns) + 0.5) * width / columns, (np.arange(rows)[::-1] + 0.5) * length / rows
    centres = (xs + 1j * ys[:, None]).ravel()
    heights, spotting = np.zeros(len(centres)), np.tile(VISIBILITY["stationary-in-open"], (len(centres), 1)) * 1.0
    for kind in Kind.OPEN, *FORESTS, Kind.BUILDING:
        for piece in (piece for piece in table.terrain if piece.kind is kind):
            inside = shapely.contains_xy(footprint(piece), centres.real, centres.imag)
            if kind is Kind.OPEN:
                heights = np.maximum(heights, inside * piece.top)
            else:
                spotting[inside] = VISIBILITY[f"stationary-in-{Cover(kind)}"]
    return Cells((rows, columns), centres, heights, spotting)


def survey(battle: Battle, eye: Station, moved: bool) -> Steps[Seen]:
    """Where a team standing on the ground would be in sight, and where it would also be spotted."""
    table, cells = battle.table, cells_of(battle.table)
    sky, clear = skyline(table, battle.smoke), np.zeros(len(cells.centres), dtype=bool)
    start, height = np.array(complex(*eye.at)), np.array(table.inches(eye.height))
    for first in range(0, len(clear), _BATCH):
        part = slice(first, first + _BATCH)
        clear[part] = sky.clear(start, height, cells.centres[part], cells.heights[part])
        yield
    near = np.abs(cells.centres - start) * table.metres(1) <= cells.spotting[:, int(moved)]
    return Seen(clear.reshape(cells.shape), (clear & near).reshape(cells.shape))


def stretched(
    picture: pygame.Surface, camera: Camera, size: Point, old: pygame.Surface | None = None
) -> tuple[pygame.Surface, Point] | None:
    """As much of a picture of the whole table as the camera shows, and where it goes.

    An `old` one of the right size is painted over, since so much fresh memory is slow to come by.
    """
    (left, top), view = camera.to_screen((0, size[1])), camera.viewport
    across, down = size[0] * camera.scale / picture.width, size[1] * camera.scale / picture.height
    part = pygame.Rect((view.x - left) // across, (view.y - top) // down, view.w / across + 3, view.h / down + 3)
    if not (part := part.clip(picture.get_rect())):
        return None
    pixels = round(part.w * across), round(part.h * down)
    # Smoothing is slow, and at a third of the size it hides the cells as well.
    smooth = pygame.transform.smoothscale(picture.subsurface(part), (pixels[0] // 3 + 1, pixels[1] // 3 + 1))
    whole = (
        pygame.transform.scale(smooth, pixels, old)
        if old and old.size == pixels
        else pygame.transform.scale(smooth, pixels)
    )
    return whole, (left + part.x * across, top + part.y * down)


@lru_cache(maxsize=64)
def reach(table: Table, at: Point, pace: Pace) -> list[Point]:
    """The outline of what can be reached in a straight line, short of entering a building."""
    going, home = going_of(table), field_of(table).place(at).building
    ways = np.exp(1j * np.linspace(0, math.tau, _RAYS + 1))[:, None]
    points = complex(*at) + ways * np.linspace(0, table.inches(ALLOWANCES[pace]), _STRIDES + 1)
    legs = going.legs(points[:, :-1].ravel(), points[:, 1:].ravel(), pace)
    shut = np.array([building != home for building in going.buildings], dtype=bool)
    cost = np.where(legs.water | legs.cliff | (legs.buildings & shut).any(axis=1), np.inf, legs.cost)
    strides = (cost.reshape(-1, _STRIDES).cumsum(axis=1) <= ALLOWANCES[pace] + 1e-4).sum(axis=1)
    ends = points[np.arange(len(points)), strides]
    return [as_point(end) for end in ends.real.clip(0, table.size[0]) + 1j * ends.imag.clip(0, table.size[1])]
