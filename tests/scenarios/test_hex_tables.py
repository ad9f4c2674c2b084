from functools import partial
from pathlib import Path

import pytest

from geometry.hexes import Hex
from geometry.table import Kind
from rules.knights.terrain import field_of
from scenarios.document import open_document
from scenarios.files import FileProblem
from scenarios.library import SHELVES, bundled
from scenarios.tables import load_layout, save_layout
from scenarios.theatres import game_of
from tests.scenarios.typed import complaint, write

FORD = (Path(__file__).parents[1] / "samples" / "hexes.toml").read_text()
MILL = 'hexes = "0304 0305"'
load = partial(load_layout, system="knights")


def landmark(table, name):
    return " ".join(sorted(hex.name for hex in field_of(table).landmarks[name]))


def test_the_grid_fills_the_table_and_sets_its_scale(tmp_path):
    table = load(write(tmp_path, FORD)).table
    assert (table.grid.columns, table.grid.rows) == (8, 7)
    assert table.metres(1.5) == pytest.approx(25)


@pytest.mark.parametrize(
    "typed",
    [
        'hexes = "0305,0304"',
        'hexes = " 304,  305 "',
        "hexes = [304, 305]",
        'hexes = ["0304 0305", "0304"]',
        'hexes = """\n0304\n0305\n"""',
        "polygon = [[3, 5], [4, 5], [4, 7], [3, 7]]",
        "circle = { at = [3.46, 6], radius = 1 }",
    ],
)
def test_hexes_however_they_are_given(tmp_path, typed):
    assert landmark(load(write(tmp_path, FORD, MILL, typed)).table, "Mill") == "0304 0305"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (MILL, MILL),
        (MILL, 'hexes = "0101 0807"'),
        (MILL, 'hexes = "0403 0404 0503 0505 0603 0604"'),
        (MILL, "circle = { at = [3.46, 6], radius = 1 }"),
        (MILL, "polygon = [[3, 5], [4, 5], [4, 7], [3, 7]]"),
        ('"in"\nsize = [11, 12]\ngrid = 1.5', '"cm"\nsize = [30, 30]\ngrid = "38mm"'),
    ],
)
def test_saving_changes_nothing(tmp_path, old, new):
    layout = load(write(tmp_path, FORD, old, new))
    save_layout(saved := tmp_path / "saved.toml", layout)
    assert load(saved).table == layout.table
    assert ("polygon" in saved.read_text()) == ("polygon" in new)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("grid = 1.5", "", "grid"),
        ("grid = 1.5", "grid = 38", "from 0.4 to 6 in; check the units"),
        ("grid = 1.5", "grid = 6", "each way needs 2 to 99"),
        ("[11, 12]", "[140, 12]", "107 by 7 hexes"),
        ("grid = 1.5", "grid = 1.5\nscale = 100", "has no scale of its own"),
        ('"knights"', '"knight"', "knights"),
        ('system = "knights"', "", "for wolves"),
        ('"building"', '"impassable"', "kind"),
        (MILL, 'hexes = "C4"', '"C4" is not a hex'),
        (MILL, 'hexes = "0901"', "hex 0901 is off the map, which runs from 0101 to 0807"),
        (MILL, 'hexes = "0000"', "off the map"),
        (MILL, 'hexes = " "', "hex"),
        (MILL, "hexes = []", "name at least one hex"),
        (MILL, "", "either hexes, a polygon or a circle"),
        (MILL, MILL + "\ncircle = { at = [3, 3], radius = 1 }", "not both"),
        pytest.param(MILL, f'hexes = "{"0101 " * 9802}"', "more hexes here than on any map", id="too many"),
    ],
)
def test_a_fault_is_named(tmp_path, old, new, said):
    assert said in complaint(load, write(tmp_path, FORD, old, new))


def test_hexes_that_make_too_many_pieces_are_refused(tmp_path):
    apart = " ".join(Hex(column, row).name for column in range(0, 99, 2) for row in range(0, 99, 2))
    large = FORD.replace("[11, 12]", "[129.1, 149.3]")
    assert "over 2000 pieces" in complaint(load, write(tmp_path, large, MILL, f'hexes = "{apart}"'))


def test_a_table_without_hexes_takes_no_grid(tmp_path):
    assert "has no grid of its own" in complaint(load_layout, write(tmp_path, "size = [48, 48]\ngrid = 1.5"))


@pytest.mark.parametrize("shelf", SHELVES)
def test_the_library_knows_each_files_system_without_parsing_it(shelf):
    for name, path in bundled(shelf).items():
        system = open_document(path).text("system", "wolves")
        assert name in bundled(shelf, game_of(system, open_document(path).text("theatre", "")))
        assert (name in bundled(shelf, "wolves")) == (system == "wolves")


def test_the_city_has_what_the_scenarios_name():
    field = field_of(load("knights-city").table)
    road = field.landmarks["Damaged road"]
    assert road == {Hex(14, row) for row in range(22)}
    beside = {near for hex in road for near in hex.neighbours()}
    assert all(beside & field.landmarks[f"Building {letter}"] for letter in "BD")
    assert {f"Building {letter}" for letter in "ABCDEFG"} <= set(field.landmarks)


def reached(field, start, allowed):
    found = [start]
    for hex in found:
        found += [near for near in field.neighbours[hex] if near in allowed and near not in found]
    return set(found)


def test_the_outdoor_map_has_what_the_scenarios_name():
    field = field_of(load("knights-outdoors").table)
    marks, north_west = field.landmarks, (-1, 1)
    road, (centre,) = marks["Highway"], marks["Building F"]
    assert reached(field, min(road), road) == road
    assert all(any(near in road for hex in marks[f"Building {c}"] for near in hex.neighbours()) for c in "CG")
    assert marks["Building F complex"] == set(centre.neighbours())
    assert centre.shifted(-3, 3) in road
    (ford,) = road & marks["Gully"]
    assert ford.shifted(*north_west) in road
    assert centre not in reached(field, Hex(0, 0), set(field.terrain) - marks["Gully"])
    assert road & field.having(Kind.RIVER)


def test_only_a_gamma_wolves_model_may_say_what_it_is_armed_with(tmp_path):
    model = '{ at = [3, 3], base = 1, height = 1, primary = "rifle" }'
    (tmp_path / "map.toml").write_text(f'system = "knights"\nsize = [11, 12]\ngrid = 1.5\nmodels = [{model}]')
    with pytest.raises(FileProblem, match='unknown key "primary"'):
        load_layout(tmp_path / "map.toml", system=None)
