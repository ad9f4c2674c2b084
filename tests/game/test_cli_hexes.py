from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.game.commands import warclock
from tests.scenarios.typed import write

FORD = Path(__file__).parents[1] / "samples" / "hexes.toml"
BARE = 'system = "knights"\nsize = [11, 12]\ngrid = 1.5\n'


def painted(folder, **kinds):
    pieces = (f'[[terrain]]\nkind = "{kind.replace("_", "-")}"\nhexes = "{hexes}"\n' for kind, hexes in kinds.items())
    return write(folder, BARE + "".join(pieces))


def test_sight_stands_models_in_hexes():
    there, back = warclock("sight", FORD, "--json").json["pairs"]
    assert there == {
        "from": "Scout",
        "to": "Guard",
        "from_hex": "0301",
        "to_hex": "0307",
        "distance": 9,
        "hexes": 6,
        "metres": 150,
        "sight": False,
        "lock": False,
        "vulnerable": None,
        "arc": None,
        "blockers": ["Mill"],
        "blocking_hexes": ["0304", "0305"],
        "reason": "a building at 0304 and 0305",
    }
    assert (back["from"], back["sight"]) == ("Guard", False)
    assert "Scout (0301)  0303  2 hexes (50 m)  yes" in warclock("sight", FORD, "scout", "303").out


@pytest.mark.parametrize(
    ("kinds", "said"),
    [
        ({"dense_forest": "0103"}, "blocked by dense forest at 0103"),
        ({"light_forest": "0102 0103 0104"}, "clear"),
        ({"light_forest": "0102 0103 0104 0105"}, "more than 3 hexes of light forest, at 0102, 0103, 0104 and 0105"),
        ({"gully": "0107"}, "the gully at 0107"),
        ({"slope": "0104"}, "high ground at 0104"),
        ({"hilltop": "0101 0102 0103"}, "more than one hilltop hex, at 0102 and 0103"),
    ],
)
def test_each_rule_of_sight_has_its_words(tmp_path, kinds, said):
    assert said in warclock("sight", painted(tmp_path, **kinds), "0101", "0107").out


@pytest.mark.parametrize(
    ("ends", "said"),
    [(["0101"], "name two"), (["0101", "0908"], "off the map"), (["scot", "0101"], "Scout")],
)
def test_sight_refuses_what_is_neither_a_hex_nor_a_model(ends, said):
    assert said in warclock("sight", FORD, *ends).complaint


def test_check_notes_what_is_odd_about_a_map(tmp_path):
    for name in ("knights-city", "knights-outdoors"):
        assert warclock("check", name, "--json").json == {"ok": True, "kind": "table", "problems": [], "notes": []}
    odd = painted(tmp_path, brush="0505", ruins="0505", river="0102 0201")
    mixed, cut_off = warclock("check", odd, "--json").json["notes"]
    assert "0505" in mixed
    assert "cuts off 1 hex, from 0101" in cut_off
    assert warclock("check", painted(tmp_path, brush="0909")).status == 1


def test_render_draws_a_hex_map(tmp_path):
    assert warclock("render", FORD, "-o", tmp_path / "map.png", "--size", "640x360").status == 0
    assert (tmp_path / "map.png").stat().st_size > 30_000
    assert warclock("render", FORD, "-o", tmp_path / "map.svg").status == 0
    numbers = ElementTree.parse(tmp_path / "map.svg").findall("*[@id='hexes']/{*}text")
    assert (len(numbers), numbers[0].text, numbers[-1].text) == (56, "0101", "0807")


def test_list_gives_each_tables_system():
    systems = {entry["name"]: entry["system"] for entry in warclock("list", "--json").json["tables"]}
    assert (systems["knights-city"], systems["tank-farm"]) == ("knights", "wolves")


@pytest.mark.parametrize(
    "command", ["analyse", "learn", "sim first-contact --table", "generate --area open --fair -o OUT --around"]
)
def test_what_belongs_to_gamma_wolves_refuses_a_hex_map(tmp_path, command):
    words = [tmp_path / "out.toml" if word == "OUT" else word for word in command.split()]
    assert "this table is for knights" in warclock(*words, "knights-city").complaint
