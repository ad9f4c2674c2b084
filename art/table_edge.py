"""The wooden edge round the mat, and the ruler on it."""

import math

import numpy as np
import pygame

from art.camera import RIM, Camera
from art.fonts import lettering
from art.noise import Field, Grid, ramp, rgb
from geometry.hexes import Hex, HexGrid
from geometry.plane import Point
from geometry.table import Table
from geometry.units import Unit

SURROUND = (16, 17, 20)

_WOOD = rgb((70, 48, 35))
_BRASS = rgb((158, 130, 80))
_INK = (226, 208, 166)
_SHADE = 0.35
"""Inches of mat that the raised edge darkens."""

# Each pair is the step between ticks and the step between numbers, finest first.
_INCH_STEPS = ((0.125, 1), (0.25, 1), (0.5, 2), (1, 6), (2, 12), (6, 24), (12, 48), (60, 240))
_CENTIMETRE_STEPS = ((0.2, 1), (0.5, 5), (1, 5), (1, 10), (2, 10), (5, 20), (10, 50), (20, 100), (100, 500))
_METRE_STEPS = (
    (0.5, 1),
    (1, 5),
    (1, 10),
    (5, 10),
    (5, 25),
    (10, 50),
    (10, 100),
    (25, 100),
    (50, 200),
    (100, 500),
    (500, 2000),
)


def paint_edge(picture: Field, grid: Grid, size: Point) -> None:
    """Lay four mitred rails over whatever part of a picture lies outside the mat."""
    width, length = size
    far = RIM + 1
    rails = (
        ((-far, -far, width + far, _SHADE), False, 1.0),
        ((-far, length - _SHADE, width + far, length + far), False, -1.0),
        ((-far, -far, _SHADE, length + far), True, 1.0),
        ((width - _SHADE, -far, width + far, length + far), True, -1.0),
    )
    for number, (bounds, upright, lampward) in enumerate(rails):
        rows, columns = grid.window(bounds)
        if rows.start == rows.stop:
            continue
        strip = picture[:, rows, columns]
        part = Grid(grid.left + columns.start, grid.top + rows.start, strip.shape[2], strip.shape[1], grid.density)
        east, south = np.abs(part.x - width / 2) - width / 2, np.abs(part.y - length / 2) - length / 2
        out, sideways = (east, south) if upright else (south, east)
        grain = _grain(part, number) if upright else _grain(_transposed(part), number).T
        bevel = (ramp(out, RIM - 0.16, RIM) - ramp(out, 0.2, 0.08) * 0.5) * (0.45 * lampward)
        mitre = part.line(out - sideways, 0.04) * 0.5
        rail = _WOOD * (1 + grain + bevel - mitre)
        rail += (_BRASS * (1 + grain * 0.4) - rail) * part.line(out - 0.04, 0.08)
        mat = strip * (1 - ramp(out, -_SHADE, 0) ** 2 * (0.3 + 0.15 * lampward))
        np.copyto(strip, mat + (rail - mat) * np.clip(out * grid.density + 0.5, 0, 1), where=out >= sideways)


def _transposed(grid: Grid) -> Grid:
    return Grid(grid.top, grid.left, grid.height, grid.width, grid.density)


def _grain(grid: Grid, seed: int) -> Field:
    return grid.grit(seed + 30, 0.05, 2.5) * 0.07 + grid.grit(seed + 40, 0.3, 9) * 0.07


def ruler_steps(units: Unit, scale: float, ground: float = 1) -> tuple[float, float]:
    """Inches between ticks and between numbers, as close as they can be and still be read."""
    steps: tuple[tuple[float, float], ...]
    base, steps = (Unit.INCH, _INCH_STEPS) if units is Unit.INCH else (Unit.CENTIMETRE, _CENTIMETRE_STEPS)
    if ground != 1:
        base, steps = Unit.METRE, _METRE_STEPS
    choices = [(base.to_inches(tick) / ground, base.to_inches(number) / ground) for tick, number in steps]
    return next((pair for pair in choices if pair[0] * scale >= 7 and pair[1] * scale >= 56), choices[-1])


def draw_ruler(surface: pygame.Surface, camera: Camera, table: Table) -> None:
    """Ticks and numbers on all four rails, from the south-west corner. A table with a scale reads ground metres."""
    if table.grid:
        _number_hexes(surface, camera, table.grid, table.size)
        return
    width, length = table.size
    for start, way, outward, extent in (
        (0j, 1 + 0j, -1j, width),
        (length * 1j, 1 + 0j, 1j, width),
        (0j, 1j, -1 + 0j, length),
        (width + 0j, 1j, 1 + 0j, length),
    ):
        zero = complex(*camera.to_screen((start.real, start.imag)))
        _draw_scale(surface, camera.scale, table, zero, way.conjugate(), outward.conjugate(), extent)
    label = _unit_label(_units_of(table), RIM * camera.scale)
    for x in (-RIM / 2, width + RIM / 2):
        for y in (-RIM * 0.55, length + RIM * 0.55):
            if label:
                surface.blit(label, label.get_rect(center=camera.to_screen((x, y))))


def _number_hexes(surface: pygame.Surface, camera: Camera, grid: HexGrid, size: Point) -> None:
    """Columns along the north and south rails, and rows along the others, each level with the nearest hex."""
    points = min(max(round(min(RIM, grid.width) * camera.scale * 0.47), 10), 30)
    every = next((n for n in (1, 2, 5) if n * grid.side * 1.5 * camera.scale >= points * 1.6), 10)
    spots = [(n, (grid.centre(Hex(n, 0))[0], y)) for n in range(grid.columns) for y in (-RIM / 2, size[1] + RIM / 2)]
    for column, x in (0, -RIM / 2), (grid.columns - 1, size[0] + RIM / 2):
        spots += [(n, (x, grid.centre(Hex(column, n))[1])) for n in range(grid.rows)]
    for index, at in spots:
        if (index + 1) % every == 0:
            label = lettering(f"{index + 1:02}", points, _INK, bold=True)
            surface.blit(label, label.get_rect(center=camera.to_screen(at)))


def _units_of(table: Table) -> Unit:
    return table.units if table.scale == 1 else Unit.METRE


def _unit_label(units: Unit, rim: float) -> pygame.Surface | None:
    """As large as will fit in a corner, if that can be read."""
    sizes = range(min(max(round(rim * 0.47), 10), 30), 6, -1) if rim >= 12 else ()
    labels = (lettering(str(units), size, _INK, bold=True) for size in sizes)
    return next((label for label in labels if label.width <= rim - 1), None)


def _draw_scale(
    surface: pygame.Surface, scale: float, table: Table, zero: complex, way: complex, outward: complex, extent: float
) -> None:
    tick, number = ruler_steps(table.units, scale, table.scale)
    rim = RIM * scale
    view = surface.get_clip().inflate(2 * rim + 60, 2 * rim + 60)
    every = round(number / tick)
    thickness = max(round(scale / 60), 1)
    for count in range(math.floor(extent / tick + 1e-6) + 1):
        foot = zero + way * count * tick * scale
        if not view.collidepoint(foot.real, foot.imag):
            continue
        share = 0.3 if count % every == 0 else 0.26 if count * 2 % every == 0 else 0.19
        tip = foot + outward * max(rim * share, 2)
        pygame.draw.line(surface, _INK, (foot.real, foot.imag), (tip.real, tip.imag), thickness)
        # The corners are left to the name of the unit.
        if count % every == 0 and 0 < count * tick < extent - 14 / scale:
            text = f"{round(_units_of(table).from_inches(count * tick * table.scale), 4):g}"
            _draw_number(surface, text, foot, outward, rim)


def _draw_number(surface: pygame.Surface, text: str, foot: complex, outward: complex, rim: float) -> None:
    label = lettering(text, min(max(round(rim * 0.47), 10), 30), _INK, bold=True)
    if outward.real and label.width > rim * 0.66:
        label = pygame.transform.rotate(label, 90)
    # On a very large table the rail is too narrow for its numbers, so they stand on the mat.
    middle = foot + outward * (rim * 0.63 if rim >= 12 else -9)
    surface.blit(label, label.get_rect(center=(round(middle.real), round(middle.imag))))
