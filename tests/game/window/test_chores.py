"""Sharing out a frame's spare time, on a clock that only the work itself moves."""

from types import SimpleNamespace

import pytest

from game.window import app, chores
from game.window.chores import Chore, Rota
from tests.game.window.driver import Person


class Bench:
    """Times are in 1024ths of a second, which add up exactly. The budget is 13 of them."""

    def __init__(self):
        self.now, self.taken, self.rota = 0, [], Rota()

    def work(self, name, count):
        def steps():
            for n in range(count):
                if n:
                    yield
                self.now += 1
                self.taken.append(name)
            return name

        return name, steps

    def asking(self, chore, name, count):
        return lambda: chore.latest(*self.work(name, count))

    def frame(self, duties, *asks):
        """What each `ask` gave, and how long the frame took."""
        began = self.now
        with self.rota.frame():
            self.rota.waiting.clear()
            shown = [ask() for ask in asks]
            self.now += duties
        return *shown, self.now - began


@pytest.fixture
def bench(monkeypatch):
    bench = Bench()
    monkeypatch.setattr(chores, "time", SimpleNamespace(perf_counter=lambda: bench.now / 1024))
    monkeypatch.setattr(chores, "BUDGET", 13 / 1024)
    return bench


def test_outside_a_frame_it_is_answered_at_once_and_only_once(bench):
    chore = Chore()
    assert [chore.latest(*bench.work("a", 40)) for _ in range(2)] == ["a", "a"]
    assert bench.now == 40 and not chore.behind


def test_it_has_only_what_the_frame_leaves(bench):
    chore = Chore()
    frames = [bench.frame(duties, bench.asking(chore, "a", 12)) for duties in (8, 15, 11, 4, 4)]
    assert frames == [(None, 13), (None, 15), (None, 13), (None, 9), ("a", 4)]
    assert not bench.rota.waiting


def test_a_picture_is_provisional_until_it_has_shown_the_answer(bench):
    chore = Chore()
    bench.frame(1, bench.asking(chore, "a", 2))
    assert bench.rota.waiting and not chore.behind


def test_answers_keep_coming_while_the_question_changes_and_the_last_is_exact(bench):
    chore = Chore()
    shown = [bench.frame(8, bench.asking(chore, name, 10))[0] for name in "abcdefggggg"]
    assert shown == [None, None, "a", "a", "c", "c", "e", "e", "g", "g", "g"]


def test_chores_share_the_time_by_their_turns(bench):
    long, short = Chore(turn=4), Chore()
    for _ in range(10):
        bench.frame(12, bench.asking(long, "long", 99), bench.asking(short, "short", 99))
        bench.frame(9, bench.asking(long, "long", 99), bench.asking(short, "short", 99))
    assert (bench.taken.count("long"), bench.taken.count("short")) == (40, 10)


def test_a_machine_with_nothing_to_spare_still_gets_its_answers(bench):
    chore = Chore()
    frames = [bench.frame(20, bench.asking(chore, "a", 10)) for _ in range(10)]
    assert frames == [(None, 20)] * 7 + [(None, 25)] * 2 + [("a", 20)]


def test_a_click_finishes_what_was_begun_and_never_takes_an_older_answer(bench):
    chore = Chore()
    bench.frame(10, bench.asking(chore, "a", 5))
    assert bench.frame(0, lambda: chore.finish(*bench.work("a", 5))) == ("a", 2)
    bench.frame(10, bench.asking(chore, "b", 5))
    assert bench.frame(0, lambda: chore.finish(*bench.work("c", 5))) == ("c", 5)


def test_nothing_from_another_setting_is_ever_shown(bench):
    chore = Chore()

    def shown(setting, name):
        return bench.frame(13, lambda: chore.follow(setting, *bench.work(name, 5)))[0]

    assert [shown("here", "a"), shown("here", "b"), shown("there", "c"), shown("there", "d")] == ["a", "a", "c", "c"]


def test_going_back_to_the_answered_question_forgets_the_newer_one(bench):
    chore = Chore()
    chore.latest(*bench.work("a", 5))
    frames = [bench.frame(11, bench.asking(chore, name, 5)) for name in "baaa"]
    assert frames == [("a", 13), ("a", 11), ("a", 11), ("a", 11)]


def test_an_error_in_a_step_is_raised_and_leaves_no_false_answer(bench):
    def broken():
        yield
        raise ValueError("broken")

    chore = Chore()
    for _ in range(2):
        with pytest.raises(ValueError, match="broken"):
            bench.frame(0, lambda: chore.latest("a", broken))
    assert chore.answered is None


def test_the_loop_rests_between_frames_however_late_they_are(monkeypatch):
    """Or the threads that sculpt and think would starve."""
    window, done = Person().app, []

    def late_frame(seconds, events):
        done.append("frame")
        if done.count("frame") == 3:
            window.quit()

    monkeypatch.setattr(window, "frame", late_frame)
    monkeypatch.setattr(app, "time", SimpleNamespace(sleep=lambda seconds: done.append(seconds > 0 and "rest")))
    window.run()
    assert done == ["rest", "frame"] * 3
