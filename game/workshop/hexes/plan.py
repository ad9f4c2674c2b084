"""A map of hexes in flat colours, for when it is too crowded to repaint at each stroke."""

from collections import Counter

import pygame

from art.camera import Camera
from art.shading import Layer, Shading
from game.workshop.hexes.painting import grid_of, hexes_of
from geometry.hexes import Hex
from geometry.plane import between
from geometry.table import Kind, Table
from scenarios.svg import FILLS

_SHRINKING = 0.72
"""Each kind in a hex is drawn this much smaller than the one beneath, so that all of them show."""


def colour_of(kind: Kind) -> tuple[int, int, int]:
    red, green, blue, _ = pygame.Color(FILLS[kind])
    return red, green, blue


class HexPlan:
    def __init__(self, table: Table) -> None:
        grid, depths = grid_of(table), Counter[Hex]()
        self._layers: list[Layer] = []
        for kind in Kind:
            hexes = {hex for piece in table.terrain if piece.kind is kind for hex in hexes_of(piece, grid)}
            rings = [[between(grid.centre(h), at, _SHRINKING ** depths[h]) for at in grid.corners(h)] for h in hexes]
            self._layers.append((rings, (*colour_of(kind), 255)))
            depths.update(hexes)

    def draw(self, frame: pygame.Surface, view: Camera) -> None:
        shading = Shading()
        shading.paint(view, self._layers)
        shading.blit(frame)
