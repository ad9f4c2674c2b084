"""The commands on tables that measure the ground in metres."""

from xml.etree import ElementTree

import pygame
import pytest

from tests.game.commands import warclock

FIELD = """
system = "striker"
name = "Field <b>"
units = "mm"
size = [500, 200]
terrain = [
  { name = "Barn", kind = "building", height = 3, polygon = [[90, 0], [100, 0], [100, 200], [90, 200]] },
  { name = "Wood", kind = "light-forest", polygon = [[450, 0], [500, 0], [500, 200], [450, 200]] },
]
models = [
  { name = "Scout", at = [50, 100], base = 12.5, height = 6 },
  { name = "Lurker", at = [460, 100], base = 12.5, height = 6 },
]
"""
DECK = """
system = "fulton"
units = "cm"
size = [20, 20]
terrain = [
  { name = "Wall", kind = "impassable", height = 3, polygon = [[9, 0], [10, 0], [10, 10], [9, 10]] },
  { name = "Crates", kind = "impassable", height = 1, polygon = [[9, 10], [10, 10], [10, 20], [9, 20]] },
]
"""


@pytest.fixture
def field(tmp_path):
    (tmp_path / "field.toml").write_text(FIELD)
    return tmp_path / "field.toml"


@pytest.mark.parametrize(
    ("start", "end", "metres", "blockers"),
    [
        ("0,100,6", "400,100", 400, []),
        ("0,100,6", "390,100", 390, ["Barn"]),
        ("200,100", "479,100", 279, []),
        ("200, 100", "481m,100m", 281, ["Wood"]),
        ("lurker", "scout", 410, ["Barn"]),
    ],
)
def test_sight_goes_by_the_quarter_distance_and_the_edge_of_a_forest(field, start, end, metres, blockers):
    (pair,) = warclock("sight", field, start, end, "--json").json["pairs"]
    assert (pair["metres"], pair["sight"], pair["blockers"]) == (pytest.approx(metres), not blockers, blockers)


def test_a_person_on_a_deck_sees_over_crates_but_not_through_a_wall(tmp_path):
    (deck := tmp_path / "deck.toml").write_text(DECK)
    (over,), (through,) = (warclock("sight", deck, f"4,{y}", f"15,{y}", "--json").json["pairs"] for y in (15, 5))
    assert (over["sight"], over["metres"], through["blockers"]) == (True, pytest.approx(10), ["Wall"])


@pytest.mark.parametrize(
    ("place", "words"), [("600,10", "500 m by 200 m"), ("nan,1", "neither"), ("Scuot", "Scout"), ("1,1,-2", "height")]
)
def test_a_bad_place_is_explained(field, place, words):
    assert words in warclock("sight", field, "10,10", place).complaint


def test_analyse_gives_figures_and_a_report(field, tmp_path):
    found = warclock("analyse", field, "--json", "-o", tmp_path / "report.html").json
    assert found["coverage"] == pytest.approx(0.12)
    assert found["edges"]["west"]["hidden"] > 0.8
    page = (tmp_path / "report.html").read_text()
    assert page.count("<img") == 2 and "Field &lt;b&gt;" in page and "deployment zones" not in page


def test_analyse_says_what_it_cannot_do(field):
    assert "--games" in warclock("analyse", field, "--games", 4).complaint
    for table in "far-trader-deck", "deep-space", "knights-city":
        assert "only Gamma Wolves and Striker II" in warclock("analyse", table).complaint


@pytest.mark.parametrize("text", [FIELD, DECK], ids=["striker", "fulton"])
def test_render_draws_a_picture_and_a_plan_with_its_scale(text, tmp_path):
    (table := tmp_path / "table.toml").write_text(text)
    assert warclock("render", table, "-o", tmp_path / "a.png", "--size", "640x360").status == 0
    assert pygame.image.load(tmp_path / "a.png").size == (640, 360)
    assert warclock("render", table, "-o", tmp_path / "a.svg").status == 0
    scale = ElementTree.parse(tmp_path / "a.svg").find("*[@id='scale']").text
    assert scale == ("1:1000. A square is 100 m." if text is FIELD else "1:100. A square is 1 m.")
