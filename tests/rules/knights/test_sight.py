from itertools import combinations
from random import Random

import pytest

from geometry.hexes import Hex
from rules.knights.sight import Block, sees, sight
from rules.knights.terrain import field_of
from tests.rules.knights.rig import GRID, row, rows, table


@pytest.mark.parametrize(
    ("terrain", "block"),
    [
        ({"building": rows(3)}, Block.SOLID),
        ({"dense_forest": rows(3)}, Block.SOLID),
        ({"building": rows(0, 6), "ruins": rows(2), "brush": rows(3)}, None),
        ({"light_forest": rows(0, 1, 2, 3, 6)}, None),
        ({"light_forest": rows(1, 2, 3, 5)}, Block.LIGHT_FOREST),
        ({"gully": rows(6)}, Block.GULLY),
        ({"gully": rows(3)}, None),
        ({"gully": rows(6), "slope": rows(0)}, None),
        ({"slope": rows(3)}, Block.HILL),
        ({"slope": rows(0), "hilltop": rows(2, 3)}, None),
        ({"hilltop": rows(0, 1)}, None),
        ({"hilltop": rows(0, 1, 2)}, Block.CREST),
        ({"hilltop": rows(0, 1, 2, 6)}, None),
    ],
)
def test_the_five_rules_hold_from_either_end(terrain, block):
    field = field_of(table(**terrain))
    assert sight(field, row(0), row(6)).block == sight(field, row(6), row(0)).block == block
    assert sees(field, row(0), row(6)) == (block is None)


def test_a_gully_is_seen_into_from_the_next_hex():
    assert sees(field_of(table(gully=rows(6))), row(5), row(6))


def test_a_line_along_an_edge_is_blocked_only_from_both_sides():
    a, b, sides = Hex(2, 5), Hex(4, 5), (Hex(3, 4), Hex(3, 5))
    for hex in sides:
        assert sight(field_of(table(building=(hex,))), a, b).clear
    assert set(sight(field_of(table(building=sides)), a, b).blockers) == set(sides)


def test_sight_is_reciprocal_on_a_crowded_map():
    luck, hexes = Random(1), list(GRID)
    kinds = {"building": 10, "light_forest": 90, "slope": 15, "hilltop": 25, "gully": 8}
    field = field_of(table(**{kind: tuple(luck.sample(hexes, count)) for kind, count in kinds.items()}))
    for a, b in combinations(luck.sample(hexes, 35), 2):
        assert sight(field, a, b).clear == sight(field, b, a).clear == sees(field, a, b)
