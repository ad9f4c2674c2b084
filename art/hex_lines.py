"""The hex grid, drawn afresh for each view so that it is always a fine line."""

import pygame

from art.camera import Camera
from art.fonts import lettering
from geometry.hexes import Hex, HexGrid

_DARK, _PALE = (10, 14, 10), (250, 248, 232)
_STARLIGHT = (120, 160, 220)
_NAMED = 72, 130
"""Pixels across a hex at which its name begins to show, and at which it is plain."""


def draw_hexes(surface: pygame.Surface, camera: Camera, grid: HexGrid, night: bool = False) -> None:
    view, across = surface.get_clip(), grid.width * camera.scale
    if across < 6 or not view:
        return
    first, last = grid.hex_at(camera.to_table(view.bottomleft)), grid.hex_at(camera.to_table(view.topright))
    columns = range(max(first.column - 1, 0), min(last.column + 2, grid.columns))
    rows = range(max(first.row - 1, 0), min(last.row + 2, grid.rows))
    hexes = [Hex(column, row) for column in columns for row in rows]
    if not hexes:
        return
    shape = (camera.all_to_screen(grid.corners(hexes[0])) - camera.to_screen(grid.centre(hexes[0])))[None]
    outlines = camera.all_to_screen([grid.centre(hex) for hex in hexes])[:, None] + shape - view.topleft - 0.5
    layer = pygame.Surface(view.size, pygame.SRCALPHA)
    # A pale line beside the dark one keeps it in sight over woods and water.
    for colour, nudge, alpha in ((_STARLIGHT, 0, 44),) if night else ((_PALE, 1, 46), (_DARK, 0, 104)):
        layer.fill((*colour, 0))
        for hex, outline in zip(hexes, (outlines + nudge).tolist(), strict=True):
            outermost = hex.row in (0, grid.rows - 1) or hex.column in (0, grid.columns - 1)
            pygame.draw.aalines(layer, colour, outermost, outline if outermost else outline[:4])
        layer.set_alpha(round(alpha * min(across / 24, 1)))
        surface.blit(layer, view)
    if across > _NAMED[0]:
        strength = min((across - _NAMED[0]) / (_NAMED[1] - _NAMED[0]), 1)
        _draw_names(surface, camera, grid, hexes, strength * (0.4 if night else 1))


def _draw_names(surface: pygame.Surface, camera: Camera, grid: HexGrid, hexes: list[Hex], strength: float) -> None:
    across = grid.width * camera.scale
    size = min(max(round(across / 9), 10), 16)
    for hex in hexes:
        x, y = camera.to_screen(grid.centre(hex))
        for colour, nudge in (_DARK, 1), (_PALE, 0):
            label = lettering(hex.name, size, colour).copy()
            label.set_alpha(round(170 * strength))
            surface.blit(label, label.get_rect(midtop=(round(x) + nudge, round(y - across / 2) + 2 + nudge)))
