"""Saving the work on every open screen, after an unexpected error."""

from contextlib import suppress
from functools import partial

from game.folders import file_name
from game.mishaps import Rescued, store
from game.window.app import Screen
from game.window.battle import BattleScreen
from game.window.filing import FilingScreen
from scenarios.saves import SUFFIX, save_sitting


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
            return store("The battle", "saves", _rescued(session.sitting.title, SUFFIX), write)
        case Editor() if screen.unsaved:
            layout = screen.draft.committed
            write = partial(screen.keeper.save, layout=layout)
            return store("The table", "tables", _rescued(layout.table.name), write)
        case FilingScreen() if screen.work.unsaved:
            return store(f"The {screen.noun}", screen.shelf, _rescued(screen.work.name), screen.work.save)
        case Sandbox():
            write = partial(save_position, battle=screen.board.battle)
            return store("The sandbox", "tables", _rescued(screen.board.table.name), write)
    return None


def _rescued(name: str, suffix: str = ".toml") -> str:
    return f"{file_name(name)[:40]} (rescued){suffix}".strip()
