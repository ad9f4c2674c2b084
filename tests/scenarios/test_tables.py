import time
from pathlib import Path

import pytest
from msgspec.structs import replace

from geometry.body import Body
from geometry.table import Circle, Kind, Piece
from geometry.units import Unit
from scenarios.library import bundled
from scenarios.tables import load_layout, restacked, save_layout
from tests.scenarios.typed import TABLE, complaint, write

SAMPLES = Path(__file__).parents[1] / "samples"
SQUARE = "[[20, 20], [28, 20], [28, 28], [20, 28]]"
HILLS = """
size = [48, 48]
terrain = [
    { kind = "impassable", height = 3, circle = { at = [20, 20], radius = 1 } },
    { kind = "open", height = 1, circle = { at = [20, 20], radius = 5 } },
    { kind = "open", height = 2, circle = { at = [20, 20], radius = 10 } },
    { kind = "impassable", height = 3, circle = { at = [30, 20], radius = 1 } },
    { kind = "impassable", height = 3, elevation = 0, circle = { at = [20, 28], radius = 1 } },
]
models = [
    { name = 'Say "hi" \\ 狼', at = [20, 20], base = 1, height = 2 },
    { at = [20, 13], base = 1, height = 2 },
    { at = [13, 20], base = 1, height = 2, elevation = 9 },
]
"""


def test_a_table_reads_as_typed(tmp_path):
    layout = load_layout(write(tmp_path, TABLE))
    assert (layout.table.name, layout.table.size, layout.tokens) == ("Café yard", (48, 48), ((24, 32),))
    assert layout.table.terrain == (
        Piece("Silo", Kind.IMPASSABLE, 7, ((20, 20), (28, 20), (28, 28), (20, 28))),
        Piece("terrain 2", Kind.BROKEN, 0, circle=Circle((10, 36), 4)),
    )
    assert layout.models == (Body("Picket", (10, 10), pytest.approx(25 / 25.4), 2, 45),)


@pytest.mark.parametrize(("unit", "inch"), [("in", 1), ("cm", 2.54), ("mm", 25.4), ("m", 0.0254)])
def test_lengths_that_are_on_a_limit_are_within_it_in_every_unit(tmp_path, unit, inch):
    text = f"""
        units = "{unit}"
        size = [{6 * inch:g}, {240 * inch:g}]
        models = [{{ at = ["6in", "20ft"], base = {0.1 * inch:g}, height = {9 * inch:g} }}]
    """
    layout = load_layout(write(tmp_path, text))
    assert (layout.table.size, layout.table.units) == ((6, 240), unit)
    assert layout.models == (Body("model 1", (6, 240), 0.05, 9),)


def test_pieces_and_models_stand_on_what_is_under_them(tmp_path):
    layout = load_layout(write(tmp_path, HILLS))
    assert [piece.elevation for piece in layout.table.terrain] == [3, 2, 0, 0, 0]
    assert [model.elevation for model in layout.models] == [6, 2, 9]


@pytest.mark.parametrize("unit", Unit)
@pytest.mark.parametrize(
    "source",
    [TABLE, HILLS, SAMPLES / "terraces.toml", SAMPLES / "sight/scatter-01.toml", *bundled("tables", "wolves").values()],
    ids=lambda source: getattr(source, "stem", "typed"),
)
def test_a_saved_table_loads_as_it_was(tmp_path, source, unit):
    layout = load_layout(write(tmp_path, source) if isinstance(source, str) else source)
    layout = replace(layout, table=replace(layout.table, units=unit))
    save_layout(tmp_path / "again.toml", layout)
    assert load_layout(tmp_path / "again.toml") == layout


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("size = [48, 48]", "", '"size" is missing'),
        ("[48, 48]", "[1200, 1200]", "size: this is 1200 by 1200 in"),
        ("[48, 48]", "[48]", "should be two lengths"),
        ('"in"', '"cubits"', "units: "),
        ('"impassable"', '"impassible"', 'did you mean "impassable"?'),
        ("height = 7", "", '("Silo"): "height" is missing'),
        ("height = 7", "height = -7", "cannot be negative"),
        (SQUARE, "[[20, 20], [28, 28], [28, 20], [20, 28]]", "crosses itself near (24, 24)"),
        (SQUARE, "[[20, 20], [24, 20], [28, 20]]", "all in a line"),
        (SQUARE, "[[20, 20], [28, 20]]", "three different corners"),
        (SQUARE, "[[60, 60], [68, 60], [68, 68]]", "off the table"),
        (SQUARE, SQUARE + "\nholes = [[[1, 1], [2, 1], [2, 2]]]", "keep each hole inside"),
        (SQUARE, SQUARE + "\nholes = [[21, 21], [22, 21], [22, 22]]", "a list of holes"),
        (SQUARE, SQUARE + "\ncircle = { at = [1, 1], radius = 1 }", "either a polygon or a circle"),
        ("radius = 4", "radius = 0", "terrain piece 2, circle, radius: this must be more than 0"),
        ("[10, 10]", "[10, 49]", 'model 1 ("Picket"), at: it is off the table'),
        ('"50mm"', '"2mm"', "under 0.1 in"),
        ('"50mm"', "50", "wider than the table"),
        ("[[tokens]]", '[[models]]\nname = "PICKET"', "another model has this name"),
        ("[24, 32]", "[24, -1]", "token 1, at"),
    ],
)
def test_a_table_that_makes_no_sense_is_refused(tmp_path, old, new, said):
    assert said in complaint(load_layout, write(tmp_path, TABLE, old, new))


@pytest.mark.parametrize(("key", "limit"), [("terrain", 2000), ("models", 200), ("tokens", 50)])
def test_too_many_things_are_refused_before_any_is_read(tmp_path, key, limit):
    path = write(tmp_path, "size = [48, 48]\n" + f"[[{key}]]\n" * (limit + 1))
    assert f"{key}: there are {limit + 1}, and the limit is {limit}" in complaint(load_layout, path)


def test_a_tall_stack_of_hills_is_read_quickly(tmp_path):
    hill = '[[terrain]]\nkind = "open"\nheight = 1\ncircle = {{ at = [24, 24], radius = {} }}\n'
    path = write(tmp_path, "size = [48, 48]\n" + "".join(hill.format(1 + n / 50) for n in range(1000)))
    start = time.process_time()
    assert load_layout(path).table.terrain[0].elevation == 999
    assert time.process_time() - start < 3


def test_too_many_corners_are_refused(tmp_path):
    path = write(tmp_path, TABLE, SQUARE, f"[{'[],' * 50_001}]")
    assert "the limit is 50000" in complaint(load_layout, path)


def test_an_elevation_that_a_file_rounded_is_not_taken_for_one_set_by_hand():
    hill = Piece("Hill", Kind.OPEN, 1 / 3, circle=Circle((10, 10), 8))
    rock = Piece("Rock", Kind.IMPASSABLE, 2, circle=Circle((10, 10), 1), elevation=0.333333333)
    mast = Piece("Mast", Kind.IMPASSABLE, 2, circle=Circle((13, 10), 1), elevation=0.34)
    assert [piece.elevation for piece in restacked((hill, rock, mast), (rock, mast))] == [0, 0.34]


def test_what_a_stand_in_stands_for_hides_no_keys(tmp_path):
    path = write(tmp_path, TABLE, "facing = 45", "pilot = { level = 3 }")
    assert "pilot: this should be a word" in complaint(load_layout, path)
