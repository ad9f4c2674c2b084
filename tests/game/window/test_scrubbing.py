"""The work that dragging along a replay's timeline leaves to the drawing thread."""

import threading

import pytest

from art.sculpt.figurine import Figurine
from game.players import play_out
from game.systems import KITS
from game.window.replay.screen import ReplayScreen
from scenarios.saves import Sitting
from scenarios.scenario import QUICK_BATTLE, load_scenario
from tests.game.window.driver import Person


@pytest.mark.slow
def test_once_a_replay_has_stood_idle_no_frame_waits_for_a_sculpt(monkeypatch):
    game = load_scenario(QUICK_BATTLE).start(2)
    play_out(game, [KITS["wolves"].players["easy"]] * 2)
    person = Person(lambda app: ReplayScreen(app, Sitting("Test", ("easy", "easy"), game)))
    while person.screen.lively:
        person.frame(0.1)
    threads, sculpt = [], Figurine.__init__

    def counted(*args, **kwargs):
        threads.append(threading.current_thread())
        sculpt(*args, **kwargs)

    monkeypatch.setattr(Figurine, "__init__", counted)
    for step in range(0, person.screen.head.reel.last, 15):
        person.screen.head.seek(step)
        person.frame()
    assert threading.main_thread() not in threads
