import pytest

from geometry.hexes import Hex
from scenarios.files import FileProblem
from scenarios.library import bundled
from scenarios.scenario import load_scenario


@pytest.mark.parametrize(
    ("name", "units", "vital", "terms"),
    [
        ("knights-dawn", [1, 14], [0, 0], (1, 20, 0)),
        ("knights-of-the-road", [1, 1], [0, 0], (0, 20, 1)),
        ("robot-rampage", [12, 1], [2, 0], (0, 20, None)),
        ("slave-gun", [11, 3], [3, 1], (1, 0, None)),
        ("showdown-of-empires", [18, 16], [1, 1], (0, 20, None)),
        ("road-to-ruin", [21, 17], [0, 0], (0, 0, None)),
    ],
)
def test_the_books_forces_and_terms(name, units, vital, terms):
    setup = load_scenario(name).setup
    assert [len(force.entries) for force in setup.forces] == units
    assert [sum(entry.vital for entry in force.entries) for force in setup.forces] == vital
    assert (setup.sets_up_first, setup.turns, setup.wins_on_time) == terms


def test_zones_follow_the_edges_and_landmarks():
    west, east = (force.zones[0] for force in load_scenario("road-to-ruin").setup.forces)
    assert (max(west).column, min(east).column) == (Hex.named("1401").column, Hex.named("2601").column)
    inside, near = (force.zones[0] for force in load_scenario("knights-dawn").setup.forces)
    assert not set(inside) & set(near)


def edited(tmp_path, old, new):
    text = bundled("scenarios")["knights-of-the-road"].read_text(encoding="utf-8")
    assert old in text
    (path := tmp_path / "edited.toml").write_text(text.replace(old, new), encoding="utf-8")
    return load_scenario(path)


def test_names_may_be_typed_as_the_book_has_them(tmp_path):
    usual = load_scenario("knights-of-the-road").setup
    assert edited(tmp_path, '"battle-armour"', '"Battle Armor"').setup == usual
    assert edited(tmp_path, "TRC", "torc").setup == usual


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("mk-v-blaster", "mk-v-blastr", 'did you mean "mk-v-blaster"'),
        ("TRC = 1", "AP = 1", "no such round is made for a grenade launcher"),
        ("TRC = 1", "TRC = 1, torc = 2", "given twice"),
        ('"flame-thrower"', '"grenade-launcher"', "give it rounds"),
        ('hexes = "1014"', 'inside = "Building Z"', "nothing named"),
        ('hexes = "1014"', 'edge = "west"', '"within" goes with'),
        ("turns = 20", "", "this needs a limit"),
        ("knights-outdoors", "cinder-square", "this table is for wolves"),
        ('name = "Guardian"', "count = 1000", "from 1 to 60"),
    ],
)
def test_a_mistake_is_named(tmp_path, old, new, complaint):
    with pytest.raises(FileProblem, match=complaint):
        edited(tmp_path, old, new)
