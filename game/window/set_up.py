"""The parts from which each system builds its set-up screen."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from art import theme
from art.fonts import Colour
from game.folders import folder
from game.players import HUMAN
from game.window.app import Screen
from game.window.files import AskText, OpenFrom
from game.window.ui import Action, Ui, wrapped
from scenarios.files import FileProblem
from scenarios.library import bundled


def file_pickers(
    screen: Screen, id: str, system: str, shelf: str, current: Path | None, use: Callable[[Path], None]
) -> list[Action]:
    """`use` raises FileProblem for a file that it cannot take."""
    noun = shelf.removesuffix("s")
    return [
        Action(
            f"next-{id}",
            f"Next {noun}",
            partial(_next, system, shelf, current, use),
            tip=f"The next bundled or saved {noun}.",
        ),
        Action(f"open-{id}", "Choose…", partial(ask_for_file, screen, system, shelf, use), tip=f"Any {noun}, by name."),
    ]


def _next(system: str, shelf: str, current: Path | None, use: Callable[[Path], None]) -> None:
    """The person's own come after the bundled ones. Any that cannot be read is passed over."""
    paths = [*bundled(shelf, system).values(), *sorted(folder(shelf).glob("*.toml"))]
    start = paths.index(current) + 1 if current in paths else 0
    for path in paths[start:] + paths[:start]:
        with suppress(FileProblem):
            use(path)
            return


def ask_for_file(screen: Screen, system: str, shelf: str, use: Callable[[Path], None]) -> None:
    def take(path: Path) -> None:
        use(path)
        screen.app.close_above(screen)

    title = f"Choose a {shelf.removesuffix('s')}"
    screen.app.open(OpenFrom(screen.app, title, folder(shelf), ".toml", take, bundled(shelf, system).values()))


def ask_for_number(
    screen: Screen, title: str, value: int, between: tuple[int, int], use: Callable[[int], None]
) -> None:
    least, most = between

    def accept(text: str) -> str:
        if not (text.strip().isdecimal() and least <= int(text) <= most):
            return f"Type a whole number from {least} to {most}."
        use(int(text))
        return ""

    screen.app.open(AskText(screen.app, title, f"From {least} to {most}.", str(value), accept, 8))


def draw_players(ui: Ui, rect: Rect, side: int, computers: Iterable[str], now: str, use: Callable[[str], None]) -> None:
    seats = [
        Action(
            f"player-{side}-{player}",
            "Person" if player == HUMAN else player.title(),
            partial(use, player),
            tip="Played at this screen." if player == HUMAN else "Played by the computer.",
            selected=player == now,
        )
        for player in (HUMAN, *computers)
    ]
    widths = [ui.width_of(seat.label, 11, True) + ui.px(11) for seat in seats]
    for cell, seat in zip(ui.columns(rect, widths, 3), seats, strict=True):
        ui.button(cell, seat, 11)


def draw_switch(ui: Ui, rect: Rect, action: Action) -> None:
    lit = ui.area(rect, action)
    track = Rect(0, 0, ui.px(28), ui.px(15)).move_to(midright=rect.midright)
    ui.text(action.label, rect, 13, theme.TEXT if action.selected or lit else theme.MUTED)
    ui.box(track, theme.ACCENT if action.selected else theme.HOVERED, radius=8)
    x = track.right - track.h / 2 - 1 if action.selected else track.x + track.h / 2
    knob = theme.INK if action.selected else theme.MUTED
    pygame.draw.aacircle(ui.surface, knob, (x, track.y + (track.h - 1) / 2), track.h / 2 - ui.px(2))


def draw_remark(ui: Ui, rect: Rect, text: str, size: float = 12, colour: Colour = theme.MUTED) -> None:
    """As much as fits. Pointing at one that is cut short shows the whole."""
    room, lines = rect.copy(), wrapped(text, ui.px(size), rect.w)
    most = max((rect.h + ui.px(3)) // ui.px(size * 1.36), 1)
    if len(lines) > most:
        lines = (*lines[: most - 1], " ".join(lines[most - 1 :]))
        ui.tip(rect, text)
    for line in lines:
        ui.text(line, ui.take(room, size * 1.36), size, colour)
