"""Hexes, against the plane geometry of their outlines."""

import math
from random import Random

import pytest
import shapely

from geometry.hexes import Hex, HexGrid, around, crossed, crossed_on_each_side, steps
from geometry.plane import bearing_to

GRID = HexGrid(1.5, 14, 12)
EVERY = list(GRID)


def test_neighbours_are_a_width_away_and_go_clockwise_from_north():
    for hex in Hex(4, 4), Hex(5, 4):
        ends = [GRID.centre(other) for other in hex.neighbours()]
        assert [math.dist(GRID.centre(hex), end) for end in ends] == pytest.approx([1.5] * 6)
        assert [bearing_to(GRID.centre(hex), end) % 360 for end in ends] == pytest.approx([0, 60, 120, 180, 240, 300])


def test_steps_are_those_of_a_walk_from_neighbour_to_neighbour():
    for start in Hex(6, 5), Hex(7, 5):
        reached = {start}
        for count in range(1, 6):
            ring = {other for hex in reached for other in hex.neighbours()} - reached
            assert {steps(start, hex) for hex in ring} == {count}
            reached |= ring
            assert sorted(around(start, count)) == sorted(reached)


def test_a_point_is_in_the_hex_whose_outline_holds_it():
    luck = Random(1)
    for at in ((luck.uniform(-3, 20), luck.uniform(-3, 20)) for _ in range(500)):
        assert shapely.Polygon(GRID.corners(GRID.hex_at(at))).contains(shapely.Point(at))


def test_a_line_crosses_the_hexes_in_which_it_has_some_length():
    luck, outlines = Random(2), {hex: shapely.Polygon(GRID.corners(hex)) for hex in around(Hex(7, 6), 14)}
    for start, end in (luck.sample(EVERY, 2) for _ in range(200)):
        line = shapely.LineString([GRID.centre(start), GRID.centre(end)])
        lengths = shapely.length(shapely.intersection(list(outlines.values()), line.buffer(1e-9, cap_style="flat")))
        expected = {hex for hex, length in zip(outlines, lengths, strict=True) if length > 1e-4} - {start, end}
        found = crossed(start, end)
        assert {hex for stretch in found for hex in stretch} == expected
        assert crossed(end, start) == [stretch[::-1] for stretch in reversed(found)]
        gone = [line.project(shapely.Point(GRID.centre(stretch[0]))) for stretch in found]
        assert gone == sorted(gone)


def test_a_line_along_an_edge_has_a_hex_on_each_side():
    assert crossed(Hex(0, 3), Hex(4, 3)) == [(Hex(1, 3), Hex(1, 2)), (Hex(2, 3),), (Hex(3, 3), Hex(3, 2))]
    assert crossed_on_each_side(Hex(0, 3), Hex(2, 3)) == ([Hex(1, 3)], [Hex(1, 2)])
    assert crossed(Hex(2, 2), Hex(2, 2)) == crossed(Hex(2, 2), Hex(2, 3)) == []


def test_an_outline_covers_just_its_own_hexes():
    ring, apart = set(around(Hex(4, 4), 1)) - {Hex(4, 4)}, Hex(10, 10)
    outlines = sorted(GRID.outlines([*ring, apart]), key=lambda shape: shape.area)
    assert [set(GRID.under(shape)) for shape in outlines] == [{apart}, ring]
    assert outlines[1].area == pytest.approx(6 * math.sqrt(3) / 2 * 1.5**2)
    assert len(outlines[1].interiors) == 1


def test_a_grid_fills_its_own_size_and_names_its_hexes():
    assert HexGrid.filling(GRID.size, 1.5) == GRID
    assert shapely.union_all(GRID.outlines(GRID)).bounds == pytest.approx((0, 0, *GRID.size))
    assert (Hex(0, 0).name, Hex.named("1203")) == ("0101", Hex(11, 2))
