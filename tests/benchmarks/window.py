"""Whole frames while a move's ghost is dragged about, during animations and with a long log, and the launch:
`python -m tests.benchmarks.window`. With `--animations`, only the animations and the log, and with
`--striker`, only a company a side of Striker II.

Figures are wall-clock time unless they say otherwise, no frame is left out, and a frame includes
the work on slow previews that follows its picture.
Without a display, SDL's dummy driver stands in for one.
"""

import argparse
import cmath
import math
import os
import subprocess
import sys
import tempfile
import time

import numpy as np
import pygame
from msgspec.structs import replace

from game.window.app import start_display
from game.window.battle import BattleScreen
from geometry.plane import as_point
from rules.core.game import Game
from rules.striker.choices import Done
from rules.striker.forces import Platoon, organise
from rules.striker.movement_phase import WhoMoves
from scenarios.saves import Sitting
from scenarios.scenario import load_scenario
from tests.benchmarks import animations, tables
from tests.game.window.driver import Person
from tests.rules.wolves import rig

TABLES = 4
FRAMES = 120
LAUNCHES = 7
SIZE = 1920, 1080
SIZES = "light", "medium", "heavy"

_UNTIL_FIRST_FLIP = """
import os, pygame
def flip(show=pygame.display.flip):
    show()
    print(flush=True)
    os._exit(0)
pygame.display.flip = flip
"""
_BARE = f"pygame.display.init(); pygame.display.set_mode({SIZE}); pygame.display.flip()"
_WARCLOCK = (
    "pygame.display.get_desktop_sizes = lambda: [(2304, 1296)]  # Five sixths of this is 1920x1080.\n"
    "from game.cli import main; main()"
)


def at_the_table(scene):
    """Five Frames a side, of which A1, A2 and A3 are one of each size."""
    ids = [f"{side}{n}" for side in "AB" for n in range(1, 6)]
    frames = [
        rig.frame(id, body.at, body.facing, size=SIZES[n % 3])
        for n, (id, body) in enumerate(zip(ids, scene.bodies, strict=True))
    ]
    game = rig.manoeuvre(*frames)
    game.state.table = scene.table
    for frame in frames:
        frame.body = scene.settled(frame.body)
    return Person.playing(game, size=SIZE)


def sweep(frame, table):
    """Three turns of a spiral, out to half as far again as the Frame can go."""
    for n in range(1, FRAMES + 1):
        out = cmath.rect(1 + (1.5 * frame.speed - 1) * n / FRAMES, 3 * math.tau * n / FRAMES)
        yield tuple(np.clip(as_point(complex(*frame.body.at) + out), 0.5, np.subtract(table.size, 0.5)))


def dragged(person, id, hurried):
    """For each frame, its milliseconds, and how many frames ago the ghost stood where the shading is for."""
    person.press(f"model-{id}")
    person.settle()
    mover, survey = person.screen.tool.mover, person.screen.lenses._survey
    frames, last_at = [], {mover.frame.body: -1}
    for n, at in enumerate(sweep(mover.frame, mover.battle.table)):
        person.post(pygame.MOUSEMOTION, pos=person.pixel(at))
        shaded, began = survey.answered, time.perf_counter()
        if hurried:
            person.frame()
        else:
            person.app.step(1 / 60, pygame.event.get())
            pygame.display.flip()
        took = 1000 * (time.perf_counter() - began)
        last_at[person.screen.tool.focus().subject] = n
        frames.append((took, n - last_at[shaded[0]] if shaded and hurried else 0))
    person.key(pygame.K_ESCAPE)
    return frames


def drags(layout):
    """Every frame as the window runs it, with every overlay worked out in full before it is shown, and with none."""
    running, in_full, bare = [], [], []
    for seed in range(TABLES):
        for frames in (running, in_full, bare):
            person = at_the_table(layout(seed))
            if frames is bare:
                person.screen.lenses.on.clear()
            for id in ("A1", "A2", "A3"):
                frames += dragged(person, id, hurried=frames is not in_full)
    return running, in_full, bare


def report_drags():
    print(f"{TABLES * len(SIZES) * FRAMES} frames a row, on SDL's {pygame.display.get_driver()} driver")
    print(f"{'':21}{'as the window runs':>24}{'frames behind':>16}{'nothing put off':>24}{'overlays off':>16}")
    print("Milliseconds a frame   median     p99   worst  median     p99  median     p99  /usual  median     p99")
    usual = None
    for layout in (tables.usual, tables.wide, tables.crowded):
        (running, behind), (in_full, _), (bare, _) = (np.percentile(f, (50, 99, 100), axis=0).T for f in drags(layout))
        usual = usual or in_full[0]
        figures = *running, *behind[:2], *in_full[:2], in_full[0] / usual, *bare[:2]
        print(f"{layout.__name__:21}" + "".join(f"{figure:8.1f}" for figure in figures))


def companies():
    """Three full platoons a side, with the scenario's dummies, at the first move."""
    raid = load_scenario("raid-on-the-relay").start(1)
    garrison = raid.setup.sides[1].force
    kit = garrison.cards[0].kit
    company = replace(garrison, cards=organise(garrison.tech_level, [Platoon(kit, [[kit] * 3] * 4)] * 3, kit))
    sides = tuple(replace(side, force=company, places=()) for side in raid.setup.sides)
    game = Game.new(raid.system, replace(raid.setup, sides=sides), 1)
    while not isinstance(game.decision, WhoMoves):
        game.apply(Done())
    return Person(lambda app: BattleScreen(app, Sitting("Benchmark", ("human", "random"), game)), SIZE)


def striker_frames(person, moving):
    """With the first platoon selected, while the pointer circles ahead of it or lies still."""
    tool, times = person.screen.tool, []
    middle = sum(complex(*team.at) for team in tool.group) / len(tool.group)
    for n in range(-1, 3 * FRAMES):
        at = as_point(middle + 8 + cmath.rect(4, math.tau * n * moving / FRAMES))
        person.post(pygame.MOUSEMOTION, pos=person.pixel(at))
        began = time.perf_counter()
        person.frame()
        times.append(1000 * (time.perf_counter() - began))
        if n < 0:
            person.settle()
    return times[1:]


def march_frames(person):
    """From the click that sends the selection to the pointer, with all that the rules then do, until all is still."""
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        person.post(kind, pos=person.app.ui.mouse, button=pygame.BUTTON_LEFT)
    times = []
    while not times or person.screen.session.busy:
        began = time.perf_counter()
        person.frame()
        times.append(1000 * (time.perf_counter() - began))
    assert len(times) > 1, "the move was refused"
    return times


def report_striker():
    person = companies()
    person.press("platoon-1")
    lenses, teams = person.screen.lenses, person.screen.tool.battle.teams
    print(f"Striker II, {len(teams)} counters, every overlay on")
    print("Milliseconds a frame   median     p99   worst")
    lenses.on = set(lenses.switches)
    for name, moving in ("pointer idle", False), ("pointer moving", True):
        median, p99, worst = np.percentile(striker_frames(person, moving), (50, 99, 100))
        print(f"{name:21}{median:8.1f}{p99:8.1f}{worst:8.1f}")
    person.press("select-all")
    for name, times in ("company's ghosts", striker_frames(person, True)), ("company marching", march_frames(person)):
        median, p99, worst = np.percentile(times, (50, 99, 100))
        print(f"{name:21}{median:8.1f}{p99:8.1f}{worst:8.1f}")


def seconds_to_first_frame(bytecode, code, *arguments):
    """Python keeps what it compiles in the folder `bytecode`, as it does beside an installed program."""
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-c", _UNTIL_FIRST_FLIP + code, *arguments]
        env = os.environ | {"WARCLOCK_HOME": home, "PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        began = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=env) as child:
            assert child.stdout.readline(), "it ended without showing a frame"
            return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--animations", action="store_true", help="only the animations and the long log")
    parser.add_argument("--striker", action="store_true", help="only a company a side of Striker II")
    asked = parser.parse_args()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    start_display()
    if asked.striker:
        report_striker()
        return
    animations.report(SIZE)
    if asked.animations:
        return
    report_striker()
    report_drags()
    print("Seconds to first frame median   worst  | with nothing yet compiled")
    launches = {"bare pygame window": [_BARE], "warclock": [_WARCLOCK], "warclock play": [_WARCLOCK, "play"]}
    for name, command in launches.items():
        with tempfile.TemporaryDirectory() as bytecode:
            first, *times = (seconds_to_first_frame(bytecode, *command) for _ in range(1 + LAUNCHES))
        print(f"{name:21}{np.median(times):8.2f}{max(times):8.2f}{first:29.2f}")
    print(
        "Targets: p99 at most 16.7 on the usual table; median at most 33 and 10 times on the others; launch in 1.5 s."
    )


if __name__ == "__main__":
    main()
