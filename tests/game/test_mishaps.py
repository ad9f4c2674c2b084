"""Whatever goes wrong, the command line ends with a line for a person, and never a traceback."""

import gzip
import json
from random import Random

import pytest

from game.cli import listing
from tests.game.commands import warclock
from tests.scenarios.formats import at
from tests.scenarios.spoiling import resealed, spoilt_and_resealed, spoilt_json
from tests.scenarios.stored.samples import pauses, save_path
from tests.scenarios.stored.shapes import GAMES


def sample(game, pause="finished"):
    return gzip.decompress(save_path(game, pause).read_bytes()).decode()


def altered(tmp_path, route, value, game="wolves"):
    stored = json.loads(sample(game))
    at(stored, route[:-1])[route[-1]] = value
    (tmp_path / "altered.json").write_text(resealed(stored))
    return tmp_path / "altered.json"


def test_an_unexpected_error_is_one_line_and_a_report(home, monkeypatch):
    monkeypatch.setattr(listing, "run", lambda *_: 1 / 0)
    ran = warclock("list")
    (report,) = (home / "reports").iterdir()
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (3, "", 1)
    assert "ZeroDivisionError" in ran.err and str(report) in ran.err
    assert "Traceback" in report.read_text()


@pytest.mark.parametrize("command", [["check"], ["replay", "--text"], ["render", "-o", "out.png"]])
def test_a_save_that_makes_no_sense_is_named(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    path = altered(tmp_path, ("events", -1, "outcome", "winner"), 9)
    assert f"{path}: its game makes no sense" in warclock(*command, path).complaint


@pytest.mark.parametrize(
    ("game", "route", "value"),
    [
        ("wolves", ("setup", "table", "size"), [99_999, 48]),
        ("wolves", ("position", "state", "table", "terrain", 0, "height"), 1e300),
        ("knights", ("position", "state", "table", "grid", "rows"), 99_999),
    ],
)
def test_a_stored_table_keeps_the_limits(tmp_path, game, route, value):
    assert "past the limits" in warclock("check", altered(tmp_path, route, value, game)).complaint


@pytest.mark.slow
@pytest.mark.parametrize("spoil", [spoilt_json, spoilt_and_resealed])
@pytest.mark.parametrize("game", GAMES)
def test_a_spoilt_game_is_told_or_refused(tmp_path, game, spoil):
    text, path = sample(game, pauses(game)[1]), tmp_path / "spoilt.json"
    for seed in range(15):
        path.write_text(spoil(text, Random(seed)))
        ran = warclock("campaign" if "battle" in json.loads(text) else "replay", path, "--text")
        assert ran.status == 0 or (ran.status == 2 and path.name in ran.err), (seed, ran.err)
