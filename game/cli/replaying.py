"""`warclock replay`."""

from pathlib import Path

from game.mishaps import using_stored
from game.sittings import open_save
from game.story import idle
from game.systems import KITS
from scenarios.saves import Sitting


def run(path: Path, as_text: bool) -> None:
    with using_stored(path):
        (_print_story if as_text else _open_window)(open_save(path))


def _print_story(sitting: Sitting) -> None:
    game = sitting.game
    tell = KITS[game.system.name].tell
    lines = [line for event in game.events for line in tell(game.position.state, event)]
    for n, line in enumerate(lines):
        if not idle(lines, n):
            print(line.plain())
    if not game.outcome:
        print("\nThe battle was saved here, unfinished.")


def _open_window(sitting: Sitting) -> None:
    from game.cli import windows

    windows.replay(sitting)
