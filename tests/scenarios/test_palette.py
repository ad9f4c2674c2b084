import pytest

from geometry.ground import footprint
from geometry.table import Kind, Table
from geometry.transform import placed
from scenarios.palette import palette, scaled_palette
from scenarios.tables import FITTINGS, LOOKS, Layout, load_layout, save_layout

PIECES = [piece for group in palette().values() for piece in group]


def test_there_are_pieces_of_every_look_with_short_names_of_their_own():
    assert len({piece.name for piece in PIECES}) == len(PIECES) >= 24
    assert max(len(piece.name) for piece in PIECES) <= 14
    assert {piece.look for piece in PIECES} == set(LOOKS) - set(FITTINGS)


def test_each_is_a_sound_shape_about_the_origin():
    for piece in PIECES:
        assert footprint(piece).is_valid
        assert footprint(piece).centroid.coords[0] == pytest.approx((0, 0), abs=1e-9)
        assert piece.height > 0 or piece.kind is Kind.BROKEN


def test_each_can_be_saved_on_a_table(tmp_path):
    table = Table("All", (48, 48), tuple(placed(piece, (24, 24)) for piece in PIECES))
    save_layout(tmp_path / "all.toml", Layout(table))
    assert [piece.name for piece in load_layout(tmp_path / "all.toml").table.terrain] == [p.name for p in PIECES]


@pytest.mark.parametrize(
    ("system", "scale", "name", "metres"), [("striker", 500, "House", 6), ("fulton", 100, "Door", 3)]
)
def test_pieces_in_metres_are_brought_to_scale_and_can_be_saved(tmp_path, system, scale, name, metres):
    pieces = tuple(placed(piece, (24, 24)) for piece in scaled_palette(system, scale))
    save_layout(tmp_path / "all.toml", Layout(Table("All", (48, 48), pieces, system=system, scale=scale)))
    read = load_layout(tmp_path / "all.toml", system=system).table.terrain
    assert [(p.name, dict(p.facts)) for p in read] == [(p.name, dict(p.facts)) for p in pieces]
    assert next(p.height for p in read if p.name == name) == pytest.approx(metres * 1000 / 25.4 / scale)
