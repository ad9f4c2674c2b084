"""Makes the samples of every stored format: `python -m tests.scenarios.stored.samples`.

They stand for the files that people already have, so it makes only those that are missing, and adds to the lists of
shapes and names only if nothing would be lost. --remake replaces them all, which is right only before a release.
"""

import argparse
import gzip
import json
import shutil
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import get_args

from msgspec.structs import replace

from game.players import HUMAN, ask
from game.systems import KITS
from rules.core.game import Game
from rules.wolves.campaign.inventory import ARCHAEOLOGIST
from rules.wolves.campaign.report import HowDidItGo, battle_setup
from rules.wolves.campaign.system import CAMPAIGN
from rules.wolves.stats import TALENTS
from rules.wolves.system import WOLVES
from scenarios.files import FORMAT
from scenarios.library import bundled
from scenarios.progress import Record, Score, changing_roll
from scenarios.saves import Sitting, encode_sitting
from scenarios.scenario import load_scenario
from scenarios.settings import Settings, Units, save_settings
from scenarios.wolves.campaigns import Ledger, snapshot_campaign
from tests.game.wolves.campaign.seasons import next_choice, terms
from tests.rules.test_random_play import MISSION_GAMES, anything_goes
from tests.scenarios.formats import EXAMPLES
from tests.scenarios.stored.names import every_name, lost
from tests.scenarios.stored.shapes import GAMES, as_text, breaches, shapes_of

COMMAND = "python -m tests.scenarios.stored.samples"
SAMPLES = Path(__file__).parents[2] / "samples"
STORED = SAMPLES / "stored" / f"format-{FORMAT}"
NAMES = STORED / "names.json"
FINISHED = "finished"
MOST_GAMES = 200

SETTINGS = Settings(scale=125, units=Units.METRIC, volume=40, mute=True, keys={"undo": "backspace"})
LEARNERS = {"Zoë": Record({"arcs": [1, 2]}, {"lock": Score(right=3, asked=4)}), "Guest": Record()}
_ALREADY_KEPT = {(CAMPAIGN.name, "what-to-trade"): SAMPLES / "campaign.json"}
_SMALLEST = {"wolves": "first-contact", "knights": "knights-of-the-road", "fulton": "repossession"}


def pauses(name):
    return [*(kind.__struct_config__.tag for kind in get_args(GAMES[name].decisions)), FINISHED]


def pause_of(game):
    return game.decision.__struct_config__.tag if game.decision else FINISHED


def save_path(name, pause):
    return _ALREADY_KEPT.get((name, pause), STORED / "saves" / name / f"{pause}.json.gz")


def typed_path(example):
    return STORED / "typed" / f"{example.replace(' ', '.')}.toml"


def shapes_path(name):
    return STORED / "shapes" / f"{name}.json"


def _battles(name):
    """The small scenario first. What it never asks is looked for in the rest, or among random crews with Old-Tech."""
    scenarios = sorted(bundled("scenarios", name), key=lambda scenario: scenario != _SMALLEST.get(name))
    yield load_scenario(scenarios[0]).start(0)
    for seed in count(1):
        if name == WOLVES.name:
            missions = [game for game in MISSION_GAMES if game[1] <= 3]
            yield anything_goes(*missions[seed % len(missions)], seed)
        else:
            yield load_scenario(scenarios[seed % len(scenarios)]).start(seed)


def _campaigns():
    """Short ones, in which a crew already has the one Talent that brings a decision of its own."""
    for seed in count(1):
        game = Game.new(CAMPAIGN, terms(seed=seed, games=3), seed)
        for career in game.position.state.crews[0].pilots:
            career.pilot = replace(career.pilot, talents=(TALENTS[ARCHAEOLOGIST],))
        yield game


def _battle_file(game):
    sides = len(KITS[game.system.name].side_names(game.position.state))
    return encode_sitting(Sitting("Sample", (HUMAN, *["normal"] * (sides - 1)), game))


def _campaign_file(game):
    """When a battle is due, the file holds its beginning too."""
    ledger = Ledger("Sample", (HUMAN, "normal"), game)
    if isinstance(game.decision, HowDidItGo):
        setup = battle_setup(game.position.state, ledger.fixture, load_scenario("first-contact").setup.table, False)
        ledger.battle = Sitting("Sample", ledger.players, Game.new(WOLVES, setup, ledger.fixture.seed))
    return snapshot_campaign(ledger)()


def _make_saves(name):
    is_campaign = name == CAMPAIGN.name
    wanted = {pause for pause in pauses(name) if not save_path(name, pause).exists()}
    for game in islice(_campaigns() if is_campaign else _battles(name), MOST_GAMES):
        luck = Random(game.seed)
        while wanted:
            if (pause := pause_of(game)) in wanted:
                wanted.remove(pause)
                file = _campaign_file(game) if is_campaign else _battle_file(game)
                _write(save_path(name, pause), gzip.compress(file, mtime=0))
            if not game.decision:
                break
            game.apply(next_choice(game, luck) if is_campaign else ask(game, KITS[name].players["random"]))
        if not wanted:
            return
    yield f"{name}: {MOST_GAMES} games never came to {', '.join(sorted(wanted))}; stage a game that does"


def _make_shapes(name):
    path, shapes = shapes_path(name), shapes_of(GAMES[name])
    kept = json.loads(path.read_text()) if path.exists() else None
    if kept and (found := breaches(kept, shapes)):
        yield from (f"{name}: {breach}" for breach in found)
    elif kept != shapes:
        _write(path, as_text(shapes).encode())


def _make_names():
    names, kept = every_name(), json.loads(NAMES.read_text()) if NAMES.exists() else {}
    if found := [name for group in kept for name in lost(kept[group], names[group])]:
        yield from (f"{name} is lost" for name in found)
    elif kept != names:
        _write(NAMES, f"{json.dumps(names, indent=1)}\n".encode())


def _make_small_files():
    for example, text in EXAMPLES.items():
        if not typed_path(example).exists():
            _write(typed_path(example), text.encode())
    if not (STORED / "settings.toml").exists():
        save_settings(STORED / "settings.toml", SETTINGS)
    if not (STORED / "progress.json").exists():
        with changing_roll(STORED / "progress.json") as roll:
            roll.current, roll.learners = "Zoë", LEARNERS


def _write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    print(path.relative_to(SAMPLES), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--remake", action="store_true", help="throw away this format's samples first")
    if parser.parse_args().remake and STORED.exists():
        shutil.rmtree(STORED)
    _make_small_files()
    faults = [fault for name in GAMES for make in (_make_shapes, _make_saves) for fault in make(name)]
    raise SystemExit("\n".join([*faults, *_make_names()]) or None)


if __name__ == "__main__":
    main()
