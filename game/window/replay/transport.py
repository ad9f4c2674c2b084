"""The buttons and keys that move a replay along."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import Rect

from art import theme
from art.fonts import Colour
from game.window.replay.playhead import Playhead
from game.window.replay.record import after, before
from game.window.ui import Action, Ui

KEYS = (
    ("Space", "Play or pause"),
    ("Left and Right", "Back or on by one event"),
    ("Up and Down", "Back or on by one activation"),
    ("Page Up, Page Down", "Back or on to the start of a Round"),
    ("Home and End", "The first or the last moment"),
    ("S", "Speed"),
)
_SUPERSAMPLING = 4


class Move(NamedTuple):
    """A `glyph` is spelt in < and > for arrowheads and | for a bar."""

    id: str
    glyph: str
    key: int
    tip: str
    run: Callable[[], None]


def moves(head: Playhead) -> list[Move]:
    reel = head.reel
    # A Round is met at its first phase: until then, the table still shows the last phase of the one before.
    rounds = [0, *(span.first for span in reel.spans if span.phase == reel.record.historian.phases[0]), reel.last]

    def back(stops: Sequence[int]) -> None:
        head.seek(before(stops, head.step))

    def on(stops: Sequence[int]) -> None:
        head.finish()
        head.run_to(after(stops, head.step))

    def next_round() -> None:
        head.seek(after(rounds, head.step))

    events = range(reel.last + 1)
    return [
        Move(
            "round-back",
            "|<<",
            pygame.K_PAGEUP,
            f"Back a {head.reel.record.round_word} (Page Up)",
            partial(back, rounds),
        ),
        Move("activation-back", "<<", pygame.K_UP, "Back an activation (Up)", partial(back, reel.stops)),
        Move("event-back", "<|", pygame.K_LEFT, "Back an event (Left)", partial(back, events)),
        Move("play", "||" if head.playing else ">", pygame.K_SPACE, "Play or pause (Space)", head.play_or_pause),
        Move("event-on", "|>", pygame.K_RIGHT, "The next event (Right)", partial(on, events)),
        Move("activation-on", ">>", pygame.K_DOWN, "The next activation (Down)", partial(on, reel.stops)),
        Move("round-on", ">>|", pygame.K_PAGEDOWN, f"The next {head.reel.record.round_word} (Page Down)", next_round),
    ]


def press(head: Playhead, key: int) -> bool:
    """Whether the key means anything here."""
    ends = {pygame.K_HOME: partial(head.seek, 0), pygame.K_END: partial(head.seek, head.reel.last)}
    if run := ({move.key: move.run for move in moves(head)} | ends).get(key):
        run()
    return run is not None


def draw(ui: Ui, rect: Rect, head: Playhead) -> None:
    row = moves(head)
    for cell, move in zip(ui.columns(rect, [1.6 if move.id == "play" else 1 for move in row], 4), row, strict=True):
        main = move.id == "play"
        ui.button(cell, Action(move.id, "", move.run, tip=move.tip, primary=main))
        glyph = _glyph(move.glyph, max(ui.px(14 if main else 11), 1), theme.INK if main else theme.TEXT)
        ui.surface.blit(glyph, glyph.get_rect(center=cell.center))


@lru_cache(maxsize=32)
def _glyph(shapes: str, height: int, colour: Colour) -> pygame.Surface:
    tall = height * _SUPERSAMPLING
    widths = [tall * (0.5 if shape == "|" else 0.8) for shape in shapes]
    large, x = pygame.Surface((sum(widths), tall), pygame.SRCALPHA), 0.0
    large.fill((*colour, 0))
    for shape, width in zip(shapes, widths, strict=True):
        if shape == "|":
            large.fill(colour, (x + 0.22 * width, 0, 0.56 * width, tall))
        else:
            base, tip = (x, x + width) if shape == ">" else (x + width, x)
            pygame.draw.polygon(large, colour, [(base, 0), (tip, tall / 2), (base, tall)])
        x += width
    return pygame.transform.smoothscale(large, (max(large.width // _SUPERSAMPLING, 1), height))
