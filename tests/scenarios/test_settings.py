import random
import re
import shutil
from pathlib import Path

import platformdirs
import pytest

from game.folders import settings_file
from geometry.units import Unit
from scenarios.files import FileProblem
from scenarios.settings import Reading, Settings, Units, load_settings, save_settings

CHANGED = Settings(
    scale=150,
    full_screen=True,
    units=Units.METRIC,
    animation_speed=200,
    volume=0,
    mute=True,
    colour_blind=True,
    practice_undo=True,
    keys={"undo": "-", "lens:sight": "ж", "mute": "left shift"},
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def read(path, text):
    path.write_text(text, "utf-8")
    return load_settings(path)


def test_no_file_gives_the_defaults_and_everything_saved_comes_back(path):
    assert load_settings(path) == Reading(Settings())
    for settings in (CHANGED, Settings()):
        assert save_settings(path, settings) is None
        assert load_settings(path) == Reading(settings)


def test_the_manuals_example(path):
    manual = (Path(__file__).parents[2] / "docs/files.md").read_text("utf-8")
    example = re.search(r"## Settings.*?```toml\n(.*?)```", manual, re.DOTALL)[1]
    expected = Settings(scale=150, units=Units.METRIC, colour_blind=True, keys={"undo": "backspace"})
    assert read(path, example) == Reading(expected)


def test_spellings_are_forgiven(path):
    reading = read(path, 'Scale = "125 %"\ncolor-blind = "yes"\nunits = "cm"\n[Keys]\nEnd_Turn = "F2"\nfit = 0')
    expected = Settings(scale=125, colour_blind=True, units=Units.METRIC, keys={"end-turn": "f2", "fit": "0"})
    assert reading == Reading(expected)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("scale = 1.5", "scale: this should be a percentage from 100 to 200"),
        ("scale = nan", "scale: nan is not a finite number"),
        ("scael = 150", 'did you mean "scale"'),
        ('units = "cubits"', "choose from table, inches, metric"),
        ("units = metric", "line 2"),
        ("volume = 90", "give each key once"),
        ("format = 0", "there is no format 0"),
        ("keys = 3", "a line [keys]"),
        ("[keys]\nscale = 150", "move it above [keys]"),
        ('[keys]\nunits = "metric"', "move it above [keys]"),
        ('[keys]\nundo = ""', "keys, undo: this is blank"),
    ],
)
def test_one_bad_line_is_named_and_the_file_is_copied_before_it_is_replaced(path, line, said):
    text = f"volume = 30\n{line}\n"
    settings, (problem,), _ = read(path, text)
    assert settings == Settings(volume=30)
    assert said in str(problem)
    assert save_settings(path, CHANGED).read_text() == text
    assert load_settings(path) == Reading(CHANGED)


def test_lines_after_broken_toml_are_kept(path):
    reading = read(path, 'units = "metr\nmute = true\n[keys]\nfit = \nundo = "u"\n[other]\nscale = 200')
    assert reading.settings == Settings(mute=True, keys={"undo": "u"})


def test_an_earlier_copy_is_not_replaced(path):
    for data in (b"\0\1\2", b"oops"):
        path.write_bytes(data)
        save_settings(path, CHANGED)
    assert [copy.read_bytes() for copy in sorted(path.parent.glob("*damaged*"))] == [b"\0\1\2", b"oops"]


@pytest.mark.parametrize("text", ["format = 2\nscale = 150", "format = 2\n<new syntax>"])
def test_a_newer_file_is_left_alone(path, text):
    settings, (problem,), newer = read(path, text)
    assert (settings, newer) == (Settings(), True)
    assert "newer Warclock" in str(problem)
    with pytest.raises(FileProblem, match="newer Warclock"):
        save_settings(path, CHANGED)
    assert path.read_text() == text


def test_a_file_that_cannot_be_copied_is_left_alone(path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    path.write_text("oops")
    monkeypatch.setattr(shutil, "copyfile", full)
    with pytest.raises(FileProblem, match="cannot be copied"):
        save_settings(path, CHANGED)
    assert path.read_text() == "oops"


def test_a_folder_in_its_place_is_reported(path):
    path.mkdir()
    assert "folder" in str(load_settings(path).problems[0])
    with pytest.raises(FileProblem):
        save_settings(path, CHANGED)


def test_random_damage_never_gives_a_setting_out_of_range(path):
    save_settings(path, CHANGED)
    whole, scatter = path.read_bytes(), random.Random(1)
    for _ in range(300):
        data = bytearray(whole)
        for _ in range(scatter.randint(1, 4)):
            data[scatter.randrange(len(data))] = scatter.choice(b'\0\n"[]{}=.#9a\xff')
        path.write_bytes(data[: scatter.randrange(2 * len(data))])
        found = load_settings(path).settings
        assert 100 <= found.scale <= 200 and 25 <= found.animation_speed <= 800 and 0 <= found.volume <= 100


def test_rebinding_leaves_the_old_settings_as_they_were():
    usual = Settings()
    changed = usual.rebound("end_turn", "F2")
    assert (usual.keys, changed.keys) == ({}, {"end-turn": "f2"})
    assert changed.rebound("end_turn", None) == usual


def test_the_units_that_are_shown():
    assert [units.on(Unit.INCH) for units in Units] == ["in", "in", "cm"]
    assert [units.on(Unit.MILLIMETRE) for units in Units] == ["mm", "in", "mm"]


def test_the_file_is_in_the_configuration_folder_unless_a_home_is_set(home, monkeypatch):
    assert settings_file() == home / "settings.toml"
    monkeypatch.delenv("WARCLOCK_HOME")
    assert settings_file().parent == platformdirs.user_config_path("warclock", appauthor=False)
