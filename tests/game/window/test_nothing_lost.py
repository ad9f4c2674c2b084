"""Autosave, Continue, and what is kept after a kill, a full disk or an unexpected error."""

import errno
import os
import subprocess
import sys
import threading
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.autosaves import FINISHED, UNFINISHED, Autosave, saves_in
from game.players import ask, play_out
from game.sittings import open_save, sit_down
from game.window.battle import BattleScreen
from game.window.dialogs import Question
from game.window.guard import Apology, GuardedApp
from game.window.menu import MainMenu
from game.window.replay.screen import ReplayScreen
from game.window.settings import SettingsScreen
from game.wolves import random_player
from game.wolves.academy.sandbox import Sandbox
from game.wolves.builder.draft import Draft
from game.wolves.builder.screen import Builder
from game.workshop.editor.keeping import open_file
from game.workshop.editor.screen import Editor
from rules.wolves.manoeuvre_phase import Hold, ManoeuvrePhase, WhoManoeuvres
from scenarios.library import bundled
from scenarios.saves import save_sitting
from scenarios.scenario import load_scenario
from scenarios.wolves.positions import load_position
from tests.game.window.driver import Person
from tests.rules.core.test_history import record


@pytest.fixture(scope="module")
def opening(tmp_path_factory):
    path = tmp_path_factory.mktemp("opening") / "opening.json"
    sitting = sit_down(load_scenario("first-contact"), seed=1)
    game = sitting.game
    while not (isinstance(game.decision, WhoManoeuvres) and game.decision.side == 0):
        game.apply(ask(game, random_player.choose))
    save_sitting(path, sitting)
    return path


def at_battle(opening):
    person = Person()
    person.app.open(BattleScreen(person.app, open_save(opening)))
    person.frame()
    return person


def decide(person):
    session = person.screen.session
    session.commit(Hold(session.game.decision.ready[0]))
    session.autosave.finish()
    person.frame()
    return record(session.game)


def kept(name=UNFINISHED):
    return [record(open_save(path).game) for path in saves_in(name)]


def leave(person):
    person.press("menu")
    person.press("leave")


def test_leaving_asks_nothing_and_continue_carries_on(opening):
    person = at_battle(opening)
    title, position = person.screen.session.sitting.title, decide(person)
    leave(person)
    assert person.app.control("continue").action.detail == f"{title} · Round 1"
    person.assert_controls_fit()
    person.key(pygame.K_RETURN)
    assert record(person.screen.session.game) == position
    assert [decide(person)] == kept() and opening.exists()
    person.post(pygame.QUIT)
    person.frame()
    assert not person.app.screens


def test_an_undo_is_autosaved(opening):
    person = at_battle(opening)
    start = record(person.screen.session.game)
    decide(person)
    person.press("undo")
    leave(person)
    assert kept() == [start]


def test_a_slow_disk_holds_up_neither_play_nor_drawing(opening, monkeypatch):
    done, threads = threading.Event(), []
    monkeypatch.setattr(os, "fsync", lambda _: (threads.append(threading.current_thread()), done.wait(30)))
    person = at_battle(opening)
    session = person.screen.session
    for _ in range(2):
        session.commit(Hold(session.game.decision.ready[0]))
        person.frame()
    assert not kept()
    done.set()
    session.autosave.finish()
    assert kept() == [record(session.game)] and threading.main_thread() not in threads


def test_a_new_battle_keeps_the_unfinished_one_until_it_is_deleted(opening):
    person = at_battle(opening)
    first = decide(person)
    leave(person)
    person.app.open(BattleScreen(person.app, open_save(opening)))
    decide(person)
    second = decide(person)
    leave(person)
    assert kept() == [second, first]
    person.press("load")
    person.press("delete-0")
    person.press("delete")
    person.press("file-0")
    assert [record(person.screen.session.game)] == kept() == [first]


def test_two_copies_that_continue_one_battle_each_keep_their_own(opening):
    person = at_battle(opening)
    decide(person)
    sittings = [open_save(saves_in(UNFINISHED)[0]) for _ in range(2)]
    copies = [Autosave(sitting) for sitting in sittings]
    own = decide(person)
    for steps, copy in enumerate(copies, 2):
        for _ in range(steps):
            copy.sitting.game.apply(ask(copy.sitting.game, random_player.choose))
        copy.keep()
        copy.finish()
    assert sorted(kept(), key=str) == sorted([own, *(record(sitting.game) for sitting in sittings)], key=str)


def test_a_finished_battle_is_kept_for_replay_and_not_for_continue():
    sitting = sit_down(load_scenario("first-contact"), seed=2)
    autosave = Autosave(sitting)
    autosave.keep()
    autosave.finish()
    play_out(sitting.game, [random_player.choose] * 2)
    autosave.keep()
    autosave.finish()
    assert kept(FINISHED) == [record(sitting.game)] and not kept()
    person = Person()
    assert not person.sees_button("continue")
    person.press("replay")
    person.press("file-0")
    assert isinstance(person.screen, ReplayScreen)


def test_continue_passes_over_a_damaged_file(opening, home):
    position = decide(at_battle(opening))
    (home / UNFINISHED / "cut.json").write_bytes(opening.read_bytes()[:500])
    person = Person()
    person.press("continue")
    assert record(person.screen.session.game) == position


STALLS_HALFWAY = """
import os, sys, time
from pathlib import Path
from game.sittings import open_save
from game.window.session import Session
from rules.wolves.manoeuvre_phase import Hold

def halfway(handle):
    os.ftruncate(handle, os.fstat(handle).st_size // 2)
    print("writing", flush=True)
    time.sleep(120)

session = Session(open_save(Path(sys.argv[1])))
for _ in range(2):
    session.commit(Hold(session.game.decision.ready[0]))
    session.autosave.finish()
    os.fsync = halfway
"""


def test_continue_works_after_a_kill_in_the_middle_of_a_write(opening, home):
    root, command = Path(__file__).parents[3], [sys.executable, "-c", STALLS_HALFWAY, opening]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as child:
        said = child.stdout.readline()
        child.kill()
    [half] = (home / UNFINISHED).glob("*.tmp")
    expected = open_save(opening).game
    expected.apply(Hold(expected.decision.ready[0]))
    person = Person()
    person.press("continue")
    assert said == "writing\n" and record(person.screen.session.game) == record(expected)
    os.utime(half, (0, 0))
    decide(person)
    assert not half.exists()


def failing(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.parametrize(("call", "code"), [("os.fsync", errno.ENOSPC), ("tempfile.mkstemp", errno.EROFS)])
def test_a_failing_disk_is_reported_once_and_keeps_the_game_and_the_earlier_save(opening, home, call, code):
    person = at_battle(opening)
    earlier = decide(person)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(call, failing(code))
        latest = decide(person)
        assert os.strerror(code).lower() in person.screen.text
        person.press("ok")
        person.press("undo")
        assert decide(person) == latest and isinstance(person.screen, BattleScreen)
        assert kept() == [earlier] and len(list((home / UNFINISHED).iterdir())) == 1
        person.post(pygame.QUIT)
        person.frame()
        assert isinstance(person.screen, Question)
        person.press("cancel")
    leave(person)
    assert isinstance(person.screen, MainMenu) and kept() == [latest]


def crash(screen, monkeypatch, act=lambda screen: 1 / 0):
    """Run the real loop until the apology has been drawn, and give what it lists."""
    pygame.display.init()
    app, shown = GuardedApp(pygame.display.set_mode((1280, 720))), {}
    app.open(MainMenu(app))
    app.open(broken := screen(app))
    broken.update = lambda _: act(broken)
    draw = Apology.draw

    def read_and_quit(apology, ui):
        draw(apology, ui)
        shown.update(apology.kept)
        pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(Apology, "draw", read_and_quit)
    pygame.event.clear()
    app.run()
    return shown


def test_an_error_in_a_rule_saves_the_last_good_position_and_a_report(opening, monkeypatch, capsys):
    activate, sitting = ManoeuvrePhase.activate, open_save(opening)
    monkeypatch.setattr(ManoeuvrePhase, "activate", lambda *given: (activate(*given), 1 / 0))
    good, choice = record(sitting.game), Hold(sitting.game.decision.ready[0])
    shown = crash(lambda app: BattleScreen(app, sitting), monkeypatch, lambda screen: screen.session.commit(choice))
    assert kept() == [good] and saves_in(UNFINISHED) == [shown["The battle"]]
    report, said = shown["The report"].read_text(), capsys.readouterr().err
    assert "Traceback" in report and "ZeroDivisionError" in report
    assert all(str(path) in said for path in shown.values())


def test_an_error_saves_the_work_of_each_editor(monkeypatch):
    def editors(app):
        app.open(editor := Editor(app, open_file("cinder-square")))
        layout = editor.draft.committed
        editor.draft.commit(replace(layout, table=replace(layout.table, name="My yard")))
        app.open(builder := Builder(app, Draft.open(next(iter(bundled("crews", "wolves").values())))))
        builder.draft.commit(replace(builder.draft.crew, name="My crew"))
        return Sandbox.starter(app)

    shown = crash(editors, monkeypatch)
    assert open_file(shown["The table"]).layout.table.name == "My yard"
    assert Draft.open(shown["The crew"]).crew.name == "My crew"
    assert load_position(shown["The sandbox"]).frames


def test_with_no_data_folder_an_error_saves_to_a_temporary_one(opening, home, tmp_path, monkeypatch):
    home.write_text("a file where the folder should be")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    shown = crash(lambda app: BattleScreen(app, open_save(opening)), monkeypatch)
    assert record(open_save(shown["The battle"]).game) == record(open_save(opening).game)
    assert "Traceback" in shown["The report"].read_text()


def test_a_broken_menu_still_shows_the_report(monkeypatch):
    monkeypatch.setattr(MainMenu, "draw", lambda *_: 1 / 0)
    assert crash(MainMenu, monkeypatch)["The report"].exists()


def test_a_window_that_can_draw_nothing_exits_with_the_report_on_standard_error(monkeypatch, home, capsys):
    monkeypatch.setattr(GuardedApp, "draw", lambda *_: 1 / 0)
    with pytest.raises(SystemExit, match="3"):
        crash(MainMenu, monkeypatch)
    [report] = (home / "reports").iterdir()
    assert str(report) in capsys.readouterr().err


def test_the_menu_opens_the_settings():
    person = Person()
    person.press("settings")
    assert isinstance(person.screen, SettingsScreen)
