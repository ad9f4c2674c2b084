"""The commands that draw. Each reads its files first, so that a bad one is reported without opening a window."""

import re
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path

from game.academy.course import Course, open_lesson
from game.academy.learner import Learner
from game.cli.output import warn
from game.mishaps import using_stored
from game.problems import BadCall
from game.sittings import deployed, open_save, seat, sit_down
from game.window.app import App, NoDisplay, Screen
from game.window.battle import BattleScreen
from game.window.guard import GuardedApp
from game.window.menu import MainMenu
from game.window.pictures import photograph, save_picture
from game.window.session import Session
from game.wolves.academy.board import Board
from game.wolves.academy.sandbox import Sandbox
from geometry.table import USUAL_SYSTEM, Table
from rules.wolves.legality import USUAL_ALLOWANCE, Allowance
from scenarios.changes import NO_CHANGES, Changes
from scenarios.document import open_document
from scenarios.knights.suits import is_suit, names_suit
from scenarios.library import locate
from scenarios.pictures import picture_warning
from scenarios.saves import Sitting, is_save
from scenarios.scenario import load_changed, load_scenario
from scenarios.surfaces import SURFACES
from scenarios.theatres import read_game_name
from scenarios.wolves.positions import load_position

_SIDES = range(320, 7681)


def _window() -> App:
    """Open at the main menu, to which every other screen leads back."""
    try:
        app = GuardedApp.in_window()
    except NoDisplay:
        raise BadCall(
            "there is no display to open a window on. These commands need none: "
            "warclock sim, warclock render, warclock sight and warclock list; "
            "also analyse, generate, import, check and odds."
        ) from None
    app.open(MainMenu(app))
    return app


def _check_picture(table: Table) -> None:
    if warning := picture_warning(table):
        warn(warning)


def _minding(path: Path) -> AbstractContextManager[None]:
    return using_stored(path) if is_save(path) else nullcontext()


def menu() -> None:
    _window().run()


def replay(sitting: Sitting) -> None:
    from game.window.replay.screen import ReplayScreen

    _check_picture(sitting.game.setup.table)
    app = _window()
    app.open(ReplayScreen(app, sitting))
    app.run()


def play(name: str, players: Sequence[str], changes: Changes, seed: int | None) -> None:
    path = locate(name, "scenarios")
    if is_save(path):
        if changes != NO_CHANGES or seed is not None:
            raise BadCall("a saved game has its own crews, table, options and dice; only --players can be changed")
        sitting = open_save(path)
        sitting.players = seat(sitting.game, players or sitting.players)
    else:
        sitting = sit_down(load_changed(path, changes._replace(seats=len(players))), players or None, seed)
    _check_picture(sitting.game.setup.table)
    app = _window()
    with _minding(path):
        app.open(BattleScreen(app, sitting, saved=True))
    app.run()


def learn(name: str | None, learner: str | None) -> None:
    from game.academy.home import Academy

    path = None if name is None else locate(name, "lessons", "tables")
    lesson = board = None
    if path and is_save(path):
        with using_stored(path):
            board = Board.copy_of(Session(open_save(path)).view.state)
    elif path and "steps" in open_document(path):
        lesson = open_lesson(path)
    elif path:
        board = Board(load_position(path))
    app = _window()
    app.open(academy := Academy(app, learner))
    if lesson:
        academy.study(lesson)
    elif board:
        app.open(Sandbox(app, board))
    app.run()


def edit(name: str | None) -> None:
    from game.workshop.editor.keeping import open_file
    from game.workshop.editor.screen import open_editor

    opened = None if name is None else open_file(name)
    app = _window()
    open_editor(app, opened)
    app.run()


def crew(name: str | None, allowance: Allowance) -> None:
    show = next(filter(None, (builder(name, allowance) for builder in _BUILDERS)))
    app = _window()
    show(app)
    app.run()


def _suit_designer(name: str | None, allowance: Allowance) -> Callable[[App], None] | None:
    from game.knights.designer.draft import Draft
    from game.knights.designer.screen import show_draft

    if name is None or not names_suit(name):
        return None
    if allowance != USUAL_ALLOWANCE:
        raise BadCall("--old-tech, --pilot-value and --materiel are for a crew, not a suit")
    return partial(show_draft, draft=Draft.open(name))


def _crew_builder(name: str | None, allowance: Allowance) -> Callable[[App], None]:
    from game.wolves.builder.draft import Draft
    from game.wolves.builder.screen import open_builder

    return partial(open_builder, draft=None if name is None else Draft.open(name), allowance=allowance)


_BUILDERS = _suit_designer, _crew_builder
"""Each reads the file and gives what shows it, or else passes it on."""


def campaign(path: Path | None) -> None:
    from game.wolves.campaign.window import open_campaigns

    app = _window()
    open_campaigns(app, path)
    app.run()


def screen_for(path: Path) -> Callable[[App], Screen]:
    """The screen that shows a file, whatever kind it is."""
    if is_save(path):
        sitting = open_save(path)
        _check_picture(sitting.game.setup.table)
        return lambda app: BattleScreen(app, sitting)
    document = open_document(path)
    if "frames" in document:
        document.fail("this is a crew; render draws a table, scenario, lesson or save")
    if is_suit(document):
        document.fail("this is a suit; render draws a table, scenario, lesson or save")
    if "steps" in document:
        lesson = open_lesson(path)
        return lambda app: Course(app, Learner(lambda _: None), lesson).screen(0)
    if "table" in document or "crews" in document:
        scenario = load_scenario(path)
        _check_picture(scenario.setup.table)
        return lambda app: BattleScreen(app, deployed(scenario))
    if read_game_name(document, SURFACES, USUAL_SYSTEM) != USUAL_SYSTEM:
        from game.workshop.editor.keeping import open_file
        from game.workshop.editor.screen import Editor

        opened = open_file(path)
        _check_picture(opened.layout.table)
        return lambda app: Editor(app, opened)
    position = load_position(path)
    _check_picture(position.table)
    board = Board(position)
    return lambda app: Sandbox(app, board)


def render(name: str, out: Path, size: str) -> None:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", size)
    if not found or not all(int(side) in _SIDES for side in found.groups()):
        raise BadCall(f"--size should be like 1920x1080, with each side from {_SIDES[0]} to {_SIDES[-1]}")
    if out.suffix.lower() != ".png":
        raise BadCall(f"{out}: the picture is a PNG or an SVG, so its name should end in .png or .svg")
    path = locate(name, "scenarios", "tables", "lessons")
    with _minding(path):
        save_picture(photograph(screen_for(path), (int(found[1]), int(found[2]))), out)
