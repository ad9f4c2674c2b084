"""A finished view of a table, for the contact sheet."""

import pygame

from art.camera import Camera
from art.tabletop import Tabletop
from geometry.plane import Point
from geometry.table import Table

Cell = tuple[str, pygame.Surface]


def view(table: Table, pixels: tuple[int, int], centre: Point, scale: float) -> tuple[pygame.Surface, Camera]:
    surface, tabletop = pygame.Surface(pixels, depth=32), Tabletop(table)
    camera = Camera(surface.get_rect(), centre, scale)
    while not tabletop.sharp:
        tabletop.draw(surface, camera)
    return surface, camera
