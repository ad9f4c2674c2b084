"""Parts of a table's edges."""

import pytest

from geometry.table import Edge, Table
from rules.wolves.zones import Stretch


@pytest.mark.parametrize("edge", Edge)
@pytest.mark.parametrize("limits", [(), (6, 20), (-3, 9), (30, 99)])
def test_the_ends_are_those_of_the_band_and_are_saved_alike_before_and_after_loading(edge, limits):
    """A whole number would be written without its point, and read back with one."""
    table, stretch = Table("Bare", (48, 36), ()), Stretch(edge, *limits)
    west, south, east, north = stretch.band(table, 0).bounds
    assert repr(stretch.ends(table)) == repr(((west, south), (east, north)))
