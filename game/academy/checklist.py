"""The list of what a step asks for."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from art import theme
from game.window.ui import Ui


def draw_checklist(ui: Ui, room: Rect, items: Sequence[tuple[str, bool | None]], size: float = 13) -> None:
    """Each thing asked for, with a tick, a cross, or an empty ring while it has not been judged."""
    for text, met in items:
        x, y, unit = room.x + ui.px(8), room.y + ui.px(size * 0.72), ui.px(4)
        pygame.draw.aacircle(
            ui.surface,
            theme.FAINT if met is None else theme.GOOD if met else theme.BAD,
            (x, y),
            2 * unit,
            ui.px(1.5) * (met is None),
        )
        tick = [((-1, 0), (-0.25, 0.8)), ((-0.25, 0.8), (1, -0.8))]
        cross = [((-0.8, -0.8), (0.8, 0.8)), ((-0.8, 0.8), (0.8, -0.8))]
        for (ax, ay), (bx, by) in [] if met is None else tick if met else cross:
            pygame.draw.aaline(
                ui.surface, theme.INK, (x + ax * unit, y + ay * unit), (x + bx * unit, y + by * unit), ui.px(2)
            )
        words_room = Rect(room.x + ui.px(24), room.y, room.w - ui.px(24), room.h)
        ui.paragraph(text, words_room, size)
        ui.skip(room, words_room.y - room.y + ui.px(5))
