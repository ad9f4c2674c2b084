"""Runs every command of an installed Warclock, on the bundled files of every game, in the current directory.

It needs nothing from the checkout. Windows open under SDL's dummy driver, and are shut after a few frames.
"""

import io
import json
import os
import subprocess
import sys
import sysconfig
from contextlib import redirect_stdout
from pathlib import Path

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "WARCLOCK_HOME": str(Path("home").absolute())}

import warclock

GAMES = [
    ("first-contact", "proving-ground", "arcs"),
    ("knights-of-the-road", "knights-outdoors", "signature"),
    ("meeting-at-the-cross", "tanners-cross", "spotting"),
    ("repossession", "far-trader-deck", "cover"),
    ("disputed-claim", "deep-space", "vectors"),
]
OTHERS = """\
sight proving-ground
sight knights-outdoors 1014 1810
sight deep-space 0101 0303
sight striker.toml
sight fulton.toml
odds wolves --frame medium --weapon autocannon --pilot trained --range 12
odds knights --attacker battle-armour --weapon mk-v-blaster --target attack-armour --range 4
odds striker --weapon 9mm-acr-ds --firers 12 --range 600
odds fulton --weapon laser-carbine --range 30
odds fulton --weapon pulse-laser --range 3
analyse proving-ground -o wolves.html
analyse tanners-cross -o striker.html
generate --area urban --seed 1 -o made.toml
render made.toml -o made.svg
import made.svg -o imported.toml
campaign season.json --auto --seed 1 --games 1 --players random,random
campaign season.json --text"""
PAIR = """\
size = [24, 24]
models = [{ at = [4, 12], base = 1, height = 1 }, { at = [8, 12], base = 1, height = 1 }]
"""
BRIEFLY = """\
import itertools, os, sys, pygame, warclock
frames = itertools.count()
pygame.display.flip = lambda: next(frames) < 10 or os._exit(0)
warclock.main(sys.argv[1:])
"""


def run(command):
    print("warclock", command, flush=True)
    with redirect_stdout(io.StringIO()) as printed:
        try:
            warclock.main(command.split())
        except SystemExit as ending:
            assert not ending.code, printed.getvalue()
    return printed.getvalue()


def show(command):
    """A window outlives an error, but leaves a report of it."""
    print("warclock", command, flush=True)
    subprocess.run([sys.executable, "-c", BRIEFLY, *command.split()], check=True, timeout=300)
    assert not (reports := [path.read_text() for path in Path("home/reports").glob("*")]), reports


def main():
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    installed = Path(sysconfig.get_path("purelib")).resolve()
    assert Path(warclock.__file__).resolve().parent == installed, "this is not an installed copy"
    for shelf, entries in json.loads(run("list --json")).items():
        assert entries, f"no {shelf} are bundled"
        for entry in entries:
            run(f"check {entry['name']}")
    for system in "striker", "fulton":
        Path(f"{system}.toml").write_text(f'system = "{system}"\n{PAIR}')
    for command in OTHERS.splitlines():
        run(command)
    for scenario, table, lesson in GAMES:
        save = f"{scenario}/game-1.json"
        run(f"sim {scenario} --players normal,random --save {scenario}")
        run(f"replay {save} --text")
        run(f"render {save} -o {scenario}.png --size 1280x720")
        for command in f"play {scenario}", f"replay {save}", f"edit {table}", f"learn {lesson}":
            show(command)
    for command in "", "learn", "crew ember-pact", "crew battle", "campaign season.json":
        show(command)


if __name__ == "__main__":
    main()
