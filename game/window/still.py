"""A panel that need not be drawn again while the pointer is busy elsewhere."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.window.ui import Control, Ui


def _snapshot(surface: pygame.Surface, place: Rect) -> pygame.Surface:
    """With rows of odd length. SDL copies aligned rows past the cache, which is four times slower for narrow ones."""
    sheet = pygame.Surface((place.w | 1, place.h), 0, surface)
    sheet.blit(surface, (0, 0), place)
    return sheet.subsurface((0, 0), place.size)


class Still:
    """Keeps the picture and the controls. With the pointer over it, it is drawn afresh for its highlights and tips."""

    def __init__(self) -> None:
        self._kept: tuple[object, pygame.Surface, list[Control]] | None = None

    def draw(self, ui: Ui, rect: Rect, key: object, paint: Callable[[Rect], None]) -> None:
        """`key` must change whenever what `paint` shows does. None keeps nothing."""
        place, look = rect.clip(ui.window), (key, rect.copy(), ui.scale, ui.settings)
        if key is None or rect.collidepoint(ui.mouse) or not place:
            self._kept = None
            paint(rect.copy())
        elif self._kept and self._kept[0] == look:
            ui.surface.blit(self._kept[1], place)
            ui.controls += self._kept[2]
        else:
            first = len(ui.controls)
            paint(rect.copy())
            self._kept = look, _snapshot(ui.surface, place), ui.controls[first:]
