"""The Hint button, and the adviser's other work, which must never hold up the window."""

import threading

import pygame
import pytest

from game.players import ADVISER, ask
from game.systems import KITS
from game.window.battle import BattleScreen
from scenarios.saves import Sitting
from scenarios.scenario import load_scenario
from tests.game.window.driver import Person
from tests.rules.wolves.rig import frame, gunnery, manoeuvre

PLAYERS = KITS["wolves"].players


def facing_off(phase):
    return Person.playing(phase(frame("A1", (24, 10)), frame("B1", (24, 20)), tokens=[(12, 10)]))


@pytest.fixture
def gate(monkeypatch):
    """The adviser answers only once this is set, and notes the views that it was given."""
    gate = threading.Event()
    gate.views = []

    def slow(view, luck, play=PLAYERS["normal"]):
        assert threading.current_thread() is not threading.main_thread()
        gate.views.append(view)
        assert gate.wait(30)
        return play(view, luck)

    monkeypatch.setitem(PLAYERS, ADVISER, slow)
    yield gate
    gate.set()


def setting_up():
    game = load_scenario("trial-by-combat").start(1)
    return Person(lambda app: BattleScreen(app, Sitting("Test", ("human", "human"), game))), game


def test_a_hint_does_nothing_until_it_is_accepted():
    person = facing_off(gunnery)
    session = person.screen.session
    advised, known = ask(session.game, PLAYERS[ADVISER]), len(session.game.events)
    person.press("hint")
    assert session.hint.choice == advised
    assert "from the front" in session.hint.explanation.reason
    assert len(session.game.events) == known
    person.assert_controls_fit()
    person.key(pygame.K_RETURN)
    assert session.game.decision.solution.shot == advised
    assert not session.hint


def test_escape_or_another_choice_dismisses_it_and_its_card_takes_no_click_for_the_table():
    person = facing_off(manoeuvre)
    screen, session = person.screen, person.screen.session
    person.click((24, 10))
    person.press("hint")
    version = session.version
    person.drag_pixels(person.app.control("do-it").rect.move(0, -30).center)
    assert session.hint and session.version == version
    person.key(pygame.K_ESCAPE)
    assert person.screen is screen and not person.sees_button("do-it")
    person.key(pygame.K_i)
    assert person.sees_button("do-it")
    person.press("end-phase")
    assert not session.hinting


def test_the_window_runs_while_a_hint_is_thought_of_and_a_late_one_is_dropped(gate):
    person = facing_off(manoeuvre)
    session = person.screen.session
    own = session.game.view(0)
    person.key(pygame.K_i)
    assert session.advising and not session.hint
    person.key(pygame.K_x)
    gate.set()
    person.wait()
    assert not session.hint and not person.sees_button("do-it")
    assert all(view == own for view in gate.views)


@pytest.mark.parametrize("button", ["for-me", "set-up"])
def test_the_window_runs_while_the_adviser_chooses(gate, button):
    person, game = setting_up()
    known = len(game.events)
    person.drag_pixels(person.app.control(button).rect.center)
    person.frame()
    assert person.screen.session.delegating and len(game.events) == known
    assert not person.sees_button("for-me")
    gate.set()
    person.await_adviser()
    assert len(game.events) > known
