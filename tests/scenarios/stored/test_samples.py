"""Files that an earlier Warclock wrote, or that were typed for it, still open whole and can be played to the end.

If one fails, mend the program and leave the sample alone: people have files just like it.
"""

import gzip
import json
from random import Random

import msgspec
import pytest

from game.academy.course import open_lesson
from game.players import ask
from game.systems import KITS
from rules.wolves.campaign.debrief import debrief
from rules.wolves.campaign.system import CAMPAIGN
from scenarios.progress import load_roll
from scenarios.saves import encode_sitting, load_sitting
from scenarios.scenario import load_scenario
from scenarios.wolves.campaigns import load_campaign, snapshot_campaign
from tests.game.wolves.campaign.seasons import next_choice
from tests.rules.test_random_play import MOST_DECISIONS
from tests.scenarios.formats import EXAMPLES, READERS, STAGES, kind_of, load_sound_settings, staged
from tests.scenarios.stored.samples import (
    COMMAND,
    LEARNERS,
    SETTINGS,
    STORED,
    pause_of,
    pauses,
    save_path,
    typed_path,
)
from tests.scenarios.stored.shapes import GAMES

SAVES = [(name, pause) for name in GAMES for pause in pauses(name)]
TYPED = sorted({*EXAMPLES, *(path.stem.replace(".", " ") for path in (STORED / "typed").glob("*.toml"))})


def unpacked(name, pause, folder):
    kept = save_path(name, pause)
    assert kept.exists(), f"{name} has no save that is paused at {pause}: run `{COMMAND}`"
    data = kept.read_bytes()
    (folder / "sample.json").write_bytes(gzip.decompress(data) if kept.suffix == ".gz" else data)
    return folder / "sample.json"


def lost(was, now, place=""):
    """The places in a file whose values did not come back. More may have been added, at the end of a row too."""
    if isinstance(was, dict) and isinstance(now, dict):
        keys = [key for key in was if key != "checksum"]
        return [at for key in keys for at in lost(was[key], now.get(key, msgspec.UNSET), f"{place}/{key}")]
    if isinstance(was, list) and isinstance(now, list) and len(was) <= len(now):
        return [at for n, item in enumerate(was) for at in lost(item, now[n], f"{place}/{n}")]
    return [] if was == now else [place]


def finish(game, choose=None):
    for _ in range(MOST_DECISIONS):
        if not game.decision:
            break
        game.apply(choose(game) if choose else ask(game, KITS[game.system.name].players["random"]))
    assert game.outcome


@pytest.mark.parametrize(("name", "pause"), SAVES)
def test_a_save_at_each_kind_of_decision_opens_whole(name, pause, tmp_path):
    path = unpacked(name, pause, tmp_path)
    opened = load_campaign(path) if name == CAMPAIGN.name else load_sitting(path)
    written = snapshot_campaign(opened)() if name == CAMPAIGN.name else encode_sitting(opened)
    assert (opened.game.system.name, pause_of(opened.game)) == (name, pause)
    assert lost(json.loads(path.read_bytes()), json.loads(written)) == []
    for start in opened.game.round_starts:
        assert lost(json.loads(bytes(start)), json.loads(msgspec.json.encode(GAMES[name].read_position(start)))) == []


@pytest.mark.slow
@pytest.mark.parametrize(("name", "pause"), [save for save in SAVES if save[0] != CAMPAIGN.name])
def test_each_battle_can_be_finished_and_told(name, pause, tmp_path):
    game = load_sitting(unpacked(name, pause, tmp_path)).game
    finish(game)
    assert all(KITS[name].tell(game.position.state, event) for event in game.events)


@pytest.mark.slow
@pytest.mark.parametrize("pause", pauses(CAMPAIGN.name))
def test_each_campaign_can_be_finished(pause, tmp_path):
    """A battle in the file is fought out. The results of later ones are made up."""
    ledger, luck = load_campaign(unpacked(CAMPAIGN.name, pause, tmp_path)), Random(1)
    if ledger.battle:
        finish(ledger.battle.game)
        ledger.game.apply(debrief(ledger.battle.game))
    finish(ledger.game, lambda game: next_choice(game, luck))


@pytest.mark.parametrize("example", TYPED)
def test_each_typed_file_opens(example):
    """Unknown keys are refused, so one that opens has been read whole."""
    assert typed_path(example).exists(), f"run `{COMMAND}`"
    assert READERS[kind_of(example)](typed_path(example))


@pytest.mark.slow
@pytest.mark.parametrize("example", [one for one in TYPED if one in STAGES or kind_of(one) == "scenario"])
def test_each_typed_table_side_and_scenario_can_be_played(example):
    path = typed_path(example)
    finish((staged(example, path) if example in STAGES else load_scenario(path)).start(1))


@pytest.mark.slow
@pytest.mark.parametrize("example", [one for one in TYPED if kind_of(one) == "lesson"])
def test_each_typed_lesson_can_be_worked_through(example):
    assert open_lesson(typed_path(example)).steps


def test_the_settings_and_the_learners_progress_mean_what_they_did():
    assert load_sound_settings(STORED / "settings.toml") == SETTINGS
    roll = load_roll(STORED / "progress.json")
    assert (roll.current, roll.learners) == ("Zoë", LEARNERS)
