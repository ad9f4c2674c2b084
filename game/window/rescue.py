"""What is written down after an unexpected error: the work on every open screen, and a report."""

import platform
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

import pygame

from game.folders import file_name, folder, unused
from game.window.app import Screen
from game.window.battle import BattleScreen
from game.window.filing import FilingScreen
from scenarios.files import write_bytes
from scenarios.saves import SUFFIX, save_sitting


class Rescued(NamedTuple):
    what: str
    path: Path | None
    """None if it could not be written anywhere."""

    def __str__(self) -> str:
        return f"{self.what} is in {self.path}" if self.path else f"{self.what} could not be saved."


def rescue(screen: Screen) -> Rescued | None:
    """None if the screen has nothing to lose. Work goes where that screen's Open looks, and never over a file."""
    from game.wolves.academy.sandbox import Sandbox
    from game.workshop.editor.screen import Editor
    from scenarios.wolves.positions import save_position

    match screen:
        case BattleScreen(session=session) if autosave := session.autosave:
            with suppress(Exception):
                autosave.keep()
                if not autosave.finish():
                    return Rescued("The battle", autosave.path)
            write = partial(save_sitting, sitting=session.sitting)
            return _store("The battle", "saves", _rescued(session.sitting.title, SUFFIX), write)
        case Editor() if screen.unsaved:
            layout = screen.draft.committed
            write = partial(screen.keeper.save, layout=layout)
            return _store("The table", "tables", _rescued(layout.table.name), write)
        case FilingScreen() if screen.work.unsaved:
            return _store(f"The {screen.noun}", screen.shelf, _rescued(screen.work.name), screen.work.save)
        case Sandbox():
            write = partial(save_position, battle=screen.board.battle)
            return _store("The sandbox", "tables", _rescued(screen.board.table.name), write)
    return None


def describe(error: BaseException, screens: list[Screen]) -> str:
    version = "of unknown version"
    with suppress(metadata.PackageNotFoundError):
        version = metadata.version("warclock")
    lines = [
        f"Warclock {version}, Python {platform.python_version()}, pygame-ce {pygame.__version__}",
        platform.platform(),
        f"Screens: {', '.join(type(screen).__name__ for screen in screens)}",
        "",
        "".join(traceback.format_exception(error)),
    ]
    return "\n".join(lines)


def file_report(text: str) -> Rescued:
    name = f"error {time.strftime('%Y-%m-%d %H.%M.%S')}.txt"
    return _store("The report", "reports", name, partial(write_bytes, data=text.encode(errors="replace")))


def _rescued(name: str, suffix: str = ".toml") -> str:
    return f"{file_name(name)[:40]} (rescued){suffix}".strip()


def _store(what: str, usual: str, name: str, write: Callable[[Path], object]) -> Rescued:
    """In its usual folder or, failing that, a temporary one. After one unexpected error, any other may follow."""
    for temporary in (False, True):
        with suppress(Exception):
            place = Path(tempfile.mkdtemp(prefix="warclock-")) if temporary else folder(usual)
            write(path := unused(place / name))
            return Rescued(what, path)
    return Rescued(what, None)
