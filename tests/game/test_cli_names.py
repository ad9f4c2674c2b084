"""A name from a file comes out as it was typed, and does nothing, in every system."""

import csv
from xml.etree import ElementTree

import pytest
import tomli_w

from game.sittings import sit_down
from scenarios.saves import save_sitting
from tests.game.commands import warclock
from tests.scenarios.formats import STAGES, at, entries_of, kind_of, places, staged
from tests.scenarios.spoiling import play_a_little

SHOWN = "=1+1 [/b]<i>&{0}%s"
TYPED = f"{SHOWN}\x1b\x9b"
SIDES = [example for example in STAGES if kind_of(example) != "table"]


def renamed(example, folder):
    """Each name is changed wherever the file repeats it."""
    entries = entries_of(example)
    names = {at(entries, route) for route in places(entries) if route[-1] == "name"}
    for route in list(places(entries)):
        if isinstance(value := at(entries, route), str) and value in names:
            at(entries, route[:-1])[route[-1]] = TYPED + value
    (path := folder / "named.toml").write_text(tomli_w.dumps(entries), encoding="utf-8")
    return path


def is_inert(text):
    return text.replace("\n", "").isprintable()


@pytest.mark.parametrize("example", SIDES)
@pytest.mark.slow
def test_in_the_story_and_the_window(tmp_path, example):
    sitting = sit_down(staged(example, renamed(example, tmp_path)), ["random", "random"], seed=1)
    for _ in range(4):
        play_a_little(sitting.game)
    save_sitting(save := tmp_path / "save.json", sitting)
    story = warclock("replay", save, "--text").out
    assert SHOWN in story
    assert is_inert(story)
    assert warclock("render", save, "-o", tmp_path / "out.png", "--size", "1280x720").status == 0


@pytest.mark.parametrize("example", [example for example in STAGES if example not in SIDES])
def test_in_an_svg(tmp_path, example):
    assert warclock("render", renamed(example, tmp_path), "-o", tmp_path / "out.svg").status == 0
    drawing = ElementTree.parse(tmp_path / "out.svg").getroot()
    assert SHOWN in "".join(drawing.itertext())
    assert not [element for element in drawing.iter() if element.tag.endswith("}i")]


def test_in_a_csv(tmp_path):
    crews, out = f"{renamed('squadron ore-convoy', tmp_path)},belt-raiders", tmp_path / "games.csv"
    ran = warclock("sim", "tamber-convoy", "--crews", crews, "--players", "random,random", "--csv", out, "--jobs", 1)
    assert (ran.status, is_inert(ran.out)) == (0, True)
    cells = [cell for row in csv.reader(out.read_text(encoding="utf-8-sig").splitlines()) for cell in row]
    assert [cell for cell in cells if cell.startswith(f"'{SHOWN}")]
    assert not [cell for cell in cells if cell.startswith("=")]


def test_in_what_check_quotes(tmp_path):
    (path := tmp_path / "typed.toml").write_text('size = [48, 48]\n"\\u009b2J" = 1\n"\\u009b2j" = 1', encoding="utf-8")
    assert is_inert(warclock("check", path).complaint)
