import pytest

from rules.wolves.areas import AREAS, breaches, nearest_area
from scenarios.library import bundled
from scenarios.tables import load_layout
from tests.game.commands import python, warclock

BATTLE_TABLES = [name for name in bundled("tables", "wolves") if name != "proving-ground"]
LOCKED = """size = [120, 120]
units = "cm"
[[terrain]]
name = "Mast"
kind = "impassable"
height = 20
locked = true
circle = { at = [95, 95], radius = 5 }
"""


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.toml"


def test_the_seed_that_it_reports_gives_the_same_file_in_another_process(out, tmp_path):
    made = warclock("generate", "--area", "Urban", "-o", out, "--json").json
    assert [piece["name"] for piece in made["pieces"]] == [piece.name for piece in load_layout(out).table.terrain]
    again = "-m", "warclock", "generate", "--area", "urban", "--seed", made["seed"], "-o", tmp_path / "again.toml"
    assert f"seed {made['seed']}" in python(*again, PYTHONHASHSEED="7").out
    assert (tmp_path / "again.toml").read_bytes() == out.read_bytes()


@pytest.mark.slow
def test_an_industrial_table_is_played_for_six_tokens(out):
    warclock("generate", "--area", "industrial", "--seed", 1, "-o", out)
    layout = load_layout(out)
    assert len(layout.tokens) == 6 and not breaches(layout.table, layout.tokens, "industrial")
    assert warclock("sim", "first-contact", "--table", out, "--json").json["games"][0]["rounds"] > 0


@pytest.mark.parametrize(
    ("typed", "size", "units"),
    [("36x44", [36, 44], "in"), ("6 X 4 ft", [72, 48], "in"), ("120cm×90cm", [120, 90], "cm")],
)
def test_size(out, typed, size, units):
    made = warclock("generate", "--area", "open", "--size", typed, "-o", out, "--json").json
    assert (made["size"], made["units"]) == (size, units)


def test_a_table_can_be_made_again_round_its_locked_pieces(out):
    out.write_text(LOCKED)
    mast = load_layout(out).table.terrain[0]
    call = "generate", "--area", "broken", "--around", out, "-o", out
    assert "would cut off Mast" in warclock(*call, "--size", "90x120").complaint
    assert warclock(*call, "--json").json["size"] == [120, 120]
    assert load_layout(out).table.terrain[0] == mast


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--area urbn", 'did you mean "urban"'),
        ("--area urban --size 8x8", "use a larger table"),
        ("--area urban --size 1200x1200", "check the units"),
        ("--area urban --size big", "should be like"),
        ("--area urban --size 4x4furlongs", "should be like"),
        ("--area urban --around nowhere.toml", "no such file"),
    ],
)
def test_a_failure_leaves_the_output_alone(out, arguments, words):
    out.write_text("mine")
    assert words in warclock("generate", *arguments.split(), "-o", out).complaint
    assert out.read_text() == "mine"


def test_the_bundled_tables_are_legal_and_cover_every_area_and_mat():
    layouts = [load_layout(name) for name in BATTLE_TABLES]
    assert len(layouts) >= 8
    assert [breach for layout in layouts for breach in breaches(layout.table, layout.tokens)] == []
    assert {nearest_area(layout.table, layout.tokens) for layout in layouts} == set(AREAS)
    assert {layout.table.mat for layout in layouts} == {"ash", "desert", "snow", "city"}
