"""The rows of `tests.benchmarks.window` for events being acted out, and for a long log."""

import time
from collections import defaultdict
from itertools import cycle, islice

import numpy as np
import pygame

from game import sittings
from game.players import ask, play_out
from game.systems import KITS
from game.window.battle import BattleScreen
from rules.wolves import events
from scenarios.scenario import QUICK_BATTLE, load_scenario
from tests.game.window.driver import Person

FRAMES = 600
LOG_LINES = 2000
STILL = "nothing moving"
_ROWS = {
    events.Moved: "moves",
    events.Fired: "shots",
    events.Resolved: "hits",
    events.Damaged: "hits",
    events.Blasted: "hits",
    events.Detonated: "a detonation",
}
_PLAYER = KITS["wolves"].players["normal"]


def timed_frame(person):
    """Milliseconds on the clock, and of the drawing thread's processor time."""
    clock, processor = time.perf_counter(), time.thread_time()
    person.frame()
    return 1000 * (time.perf_counter() - clock), 1000 * (time.thread_time() - processor)


def seed_with_a_detonation():
    for seed in range(100):
        game = load_scenario(QUICK_BATTLE).start(seed)
        play_out(game, [_PLAYER] * 2)
        if any(isinstance(event, events.Detonated) for event in game.events):
            return seed
    raise AssertionError("no Reactor ever detonated")


def pass_over(person):
    """One frame of the event is drawn, so that the pictures that it needs are not charged to a later one."""
    session, stage = person.screen.session, person.screen.presenter.stage
    event = stage.event
    person.app.draw()
    session.update(1 / 60)
    while session.busy and stage.event is event:
        session.update(1 / 60)


def acted_out(size):
    """One Quick Battle. Animations are skipped once their row has enough frames, but never a detonation."""
    sitting = sittings.sit_down(load_scenario(QUICK_BATTLE), seed=seed_with_a_detonation())
    person, times = Person(lambda app: BattleScreen(app, sitting), size), defaultdict(list)
    session, stage = person.screen.session, person.screen.presenter.stage
    person.settle()
    while not (times["a detonation"] and len(times["moves"]) >= FRAMES) and not session.game.outcome:
        if session.view.decision:
            session.commit(ask(session.game, _PLAYER))
        elif not session.busy:
            session.opponent = _PLAYER
            session.skip()
            session.update(0)
            time.sleep(0.001)
        while session.busy:
            row = _ROWS.get(type(stage.event))
            if row and (len(times[row]) < FRAMES or row == "a detonation"):
                times[row].append(timed_frame(person))
            else:
                pass_over(person)
    person.wait()
    return person, times


def with_log(person, length, *, scrolling=False):
    """The battle's own lines, over and over."""
    screen, times = person.screen, []
    screen.session.lines = list(islice(cycle(screen.session.lines), length))
    person.post(pygame.MOUSEMOTION, pos=screen.log.rect.center if scrolling else (0, 0))
    for _ in range(FRAMES):
        if scrolling:
            person.post(pygame.MOUSEWHEEL, x=0, y=1)
        times.append(timed_frame(person))
    return times


def _print(name, times, baseline):
    clock, processor = (np.percentile(column, (50, 99, 100)) for column in np.transpose(times))
    ratio = clock[0] / np.median(np.transpose(baseline)[0])
    figures = "".join(f"{figure:8.1f}" for figure in clock) + f"{ratio:10.1f}{processor[0]:22.1f}"
    print(f"{name:26}{len(times):7}{figures}{processor[1]:8.1f}{processor[2]:8.1f}")


def report(size):
    person, times = acted_out(size)
    person.app.close_above(person.app.screens[0])
    person.settle()
    still = [timed_frame(person) for _ in range(FRAMES)]
    print("Milliseconds a frame       frames  median     p99   worst  /baseline | processor: median     p99   worst")
    for name in (STILL, *dict.fromkeys(_ROWS.values())):
        _print(name, times.get(name, still), still)
    lines = person.screen.session.lines
    short = with_log(person, 20)
    person.screen.session.lines = lines
    _print("a 20-line log", short, short)
    _print(f"a {LOG_LINES}-line log", with_log(person, LOG_LINES), short)
    _print("the same, being scrolled", with_log(person, LOG_LINES, scrolling=True), short)
    print(f'Baselines: "{STILL}" for the animations, and the 20-line log. Target: p99 at most 16.7.')
