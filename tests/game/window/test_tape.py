import pytest

from game.window.tape import Tape, nearest_edges
from geometry.body import Body
from geometry.table import Table
from geometry.units import Unit

MM = 1 / 25.4


def taped(start, end, *bases, scale=1.0):
    tape = Tape(lambda: bases, Table("Field", (48, 48), scale=scale), Unit.INCH)
    tape.grab(start)
    tape.drag(end)
    return tape


def test_square_bases_are_measured_from_corner_to_corner_or_side_to_side():
    first, aslant, abreast = (Body(str(at), at, 1, 1, 30, square=True) for at in ((10, 10), (15, 16), (20, 10.5)))
    tape = taped((10.9, 10.9), (15, 16), first, aslant)
    assert tape.length == pytest.approx(5)
    assert nearest_edges(*tape.ends) == ((11, 11), (14, 15))
    assert taped((10, 10), (20, 10), first, abreast).length == pytest.approx(8)


@pytest.mark.parametrize(
    ("millimetres", "scale", "reading"),
    [(254, 1000, "254 m (10.0 in)"), (254, 500, "127 m (10.0 in)"), (100.02, 1000, "100.02 m (3.9 in)")],
)
def test_a_table_with_a_scale_reads_ground_metres_and_then_inches(millimetres, scale, reading):
    assert taped((1, 1), (1 + millimetres * MM, 1), scale=scale).reading == reading
