"""`list`, `render`, and what every command does with a bad call."""

import struct
import sys
import tomllib

import pytest

from game.sittings import deployed
from scenarios.saves import save_sitting
from scenarios.scenario import load_scenario
from tests.game.commands import ROOT, python, warclock
from tests.scenarios.typed import TABLE, write


def test_the_version_is_the_project_s():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert warclock("--version") == (0, f"Warclock {project['version']}\n", "")


def test_list_names_what_is_bundled():
    shelves = warclock("list", "--json").json
    assert set(shelves) == {"scenarios", "tables", "crews", "forces", "squads", "squadrons", "lessons"}
    assert ("first-contact", "wolves") in [(entry["name"], entry["system"]) for entry in shelves["scenarios"]]
    names = [entry["name"] for entries in shelves.values() for entry in entries]
    assert [line.split()[1] for line in warclock("list").out.splitlines()] == ["Name", *names]


@pytest.mark.parametrize("saved", [False, True], ids=["scenario", "save"])
@pytest.mark.slow
def test_render_draws_a_picture_of_the_size_asked_for(tmp_path, saved):
    file, out = "first-contact", tmp_path / "new" / "picture.png"
    if saved:
        save_sitting(file := tmp_path / "game.json", deployed(load_scenario("first-contact")))
    assert warclock("render", file, "-o", out, "--size", "640x360").status == 0
    picture = out.read_bytes()
    assert (picture[1:4], struct.unpack(">II", picture[16:24])) == (b"PNG", (640, 360))
    assert len(picture) > 50_000, "a blank picture would be far smaller"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_names_the_commands_that_need_none(tmp_path):
    unset = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_VIDEO_DRIVER"))
    ran = python("-m", "warclock", XDG_RUNTIME_DIR=str(tmp_path), WARCLOCK_HOME=str(tmp_path), **unset)
    assert all(words in ran.complaint for words in ("no display", "warclock sim", "warclock render"))


def test_the_commands_that_draw_nothing_do_not_load_pygame():
    script = """
import contextlib, sys
from game.cli import main
for call in "list", "sight tests/samples/sight/scatter-01.toml M1 M2", "sim first-contact --players random,random":
    try:
        main(call.split())
    except SystemExit as end:
        assert not end.code, call
print(sorted({"art", "pygame", "pygame_gui"} & set(sys.modules)))
"""
    ran = python("-c", script)
    assert (ran.status, ran.out.splitlines()[-1]) == (0, "[]")


READERS = ["sim {}", "sim first-contact --table {}", "sim first-contact --crews {},ember-pact", "sight {} --json"]


@pytest.mark.parametrize("call", [*READERS, "play {}", "render {} -o out.png"])
@pytest.mark.parametrize(
    ("file", "said"),
    [("gone.toml", "no such file"), ("gone", "no such file"), ("folder", "folder"), ("bad.toml", "line 4, column")],
)
def test_a_missing_or_malformed_file_is_named(tmp_path, monkeypatch, call, file, said):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder").mkdir()
    write(tmp_path, TABLE, "[48, 48]", "[48 48]", "bad.toml")
    complaint = warclock(*call.format(file).split()).complaint
    assert complaint.startswith(f"warclock: {file}: ")
    assert said in complaint


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("dance", "No such command"),
        ("list --jsno", "--json"),
        ("sim", "SCENARIO"),
        ("sim frist-contact", 'did you mean "first-contact"?'),
        ("sim first-contact --games 0", "--games"),
        ("sim first-contact --seed x", "--seed"),
        ("sim first-contact --jobs 0", "--jobs"),
        ("sim first-contact --players normal", "needs 2 players"),
        ("sim first-contact --players human,normal", "warclock play"),
        ("sim first-contact --players normal,randm", 'did you mean "random"?'),
        ("sim first-contact --crews ember-pact", "--crews A,B"),
        ("sim first-contact --crews ember-pact,", "blank"),
        ("sim first-contact --table=", "blank"),
        ("sight cinder-square A", "name both models"),
        ("render first-contact -o out.png --size 10x10", "--size"),
        ("render first-contact -o out.jpg", ".png"),
    ],
)
def test_a_bad_call_says_what_is_wrong(call, said):
    assert said in warclock(*call.split()).complaint
