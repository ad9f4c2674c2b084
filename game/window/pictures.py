"""Drawing a screen into a picture, with no window."""

import io
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.window.app import BREATH, App, Screen
from scenarios.files import write_bytes

_MOST_FRAMES = 2000


def settle(app: App) -> pygame.Surface:
    """Draw until the picture stops improving. No time passes, so the game does not move on."""
    for _ in range(_MOST_FRAMES):
        app.draw()
        if app.top.settled:
            break
        time.sleep(BREATH)
    app.draw()
    return app.surface


def photograph(screen: Callable[[App], Screen], size: tuple[int, int]) -> pygame.Surface:
    app = App(pygame.Surface(size, depth=32))
    app.open(screen(app))
    return settle(app)


def save_picture(surface: pygame.Surface, path: Path) -> None:
    encoded = io.BytesIO()
    pygame.image.save(surface, encoded, "picture.png")
    write_bytes(path, encoded.getvalue())
