"""Arcs, gaps, blasts and the corridor."""

import math

import pytest

from geometry.arcs import Arc, arc_of, arcs_towards, reaches_ahead
from geometry.body import caught_in_blast, gap, overlap
from geometry.corridor import corridor, cover_between
from geometry.plane import advance, bearing_to, swing, within
from geometry.table import Kind
from geometry.units import Unit
from tests.geometry.scenes import box, disc, model, scene_of, transformed

A, B = model("A", (5, 10)), model("B", (25, 10))


@pytest.mark.parametrize(
    ("point", "arc"), [((9, 11), Arc.FRONT), ((5, 2), Arc.RIGHT), ((1, 9), Arc.REAR), ((6, 20), Arc.LEFT)]
)
def test_arcs_follow_the_facing(point, arc):
    assert arc_of(A.moved(A.at, 90), point) is arc


@pytest.mark.parametrize(
    ("point", "arc", "mirrored"),
    [
        ((8, 13), Arc.FRONT, Arc.FRONT),
        ((2, 13), Arc.FRONT, Arc.FRONT),
        ((8, 7), Arc.RIGHT, Arc.LEFT),
        ((2, 7), Arc.LEFT, Arc.RIGHT),
    ],
)
def test_a_boundary_gives_the_same_arc_mirrored_and_through_24_turns(point, arc, mirrored):
    scene = scene_of([], A, model("Attacker", point))
    for _ in range(24):
        scene = transformed(scene, 15)
        for (target, attacker), expected in ((scene.bodies, arc), (transformed(scene, mirror=True).bodies, mirrored)):
            assert arc_of(target, attacker.at) is expected


def test_a_bearing_on_a_boundary_is_in_both_arcs():
    assert arcs_towards(350, 35) == (Arc.FRONT, Arc.RIGHT)
    assert arcs_towards(350, 215) == (Arc.LEFT, Arc.REAR)
    assert arcs_towards(350, 170) == (Arc.REAR,)


@pytest.mark.parametrize(("y", "expected"), [(9.1, True), (9, True), (8.9, False)])
def test_any_part_of_a_base_may_reach_ahead(y, expected):
    assert reaches_ahead(A, model("Other", (15, y)), 180) is expected


def test_bearings_run_clockwise_from_north():
    assert advance((1, 1), 90, 2) == pytest.approx((3, 1))
    assert bearing_to((1, 1), (0, 1)) == 270
    assert (swing(350, 10), swing(10, 350)) == (20, -20)


@pytest.mark.parametrize("bearing", range(0, 360, 37))
def test_touching_bases_are_nothing_apart_and_do_not_overlap(bearing):
    other = model("Other", advance(A.at, bearing, 2.5), base=3)
    assert gap(A, other) == 0
    assert not overlap(A, other)
    assert overlap(A, other.moved(advance(A.at, bearing, 2.49)))


@pytest.mark.parametrize(("millimetres", "expected"), [(304.8, True), (304.9, False)])
def test_a_foot_in_millimetres_is_within_twelve_inches(millimetres, expected):
    inches = Unit.MILLIMETRE.to_inches
    a, b = (model("", (inches(x), 0), base=inches(50)) for x in (100.1, 150.1 + millimetres))
    assert within(gap(a, b), 12) is expected


def test_a_blast_is_measured_edge_to_edge_and_spares_its_centre():
    edge, beyond = model("Edge", (10.5, 10), base=5), model("Beyond", (5, 14.01))
    assert caught_in_blast(A, 2, [A, edge, beyond]) == [edge]


def test_the_corridor_is_bounded_by_the_outer_tangents():
    heavy = model("Heavy", (7.5, 10), base=5)
    sine, cosine = 0.6, 0.8
    expected = [(5 - sine, 10 + cosine), (6, 12), (6, 8), (5 - sine, 10 - cosine)]
    assert all(math.dist(*corners) < 1e-9 for corners in zip(corridor(A, heavy), expected, strict=True))


@pytest.mark.parametrize(
    ("piece", "covers"),
    [
        (box(14, 10.9, 15, 20, height=0.1), True),
        (box(14, 11, 15, 20), False),
        (disc((15, 13), 2.01), True),
        (disc((15, 13), 1.99), False),
        (box(0, 0, 4, 20), False),
        (box(14, 0, 15, 20, height=0, kind=Kind.OPEN), False),
        (box(14, 0, 15, 20, height=1, kind=Kind.OPEN), True),
        (box(0, 0, 15, 20, height=1, kind=Kind.OPEN), False),
        (box(0, 0, 15, 20, height=3), False),
        (box(0, 0, 15, 20, height=0, kind=Kind.BROKEN), True),
    ],
)
def test_cover_is_terrain_in_the_corridor_except_a_hill_or_roof_underfoot(piece, covers):
    scene = scene_of([piece], A, B)
    assert cover_between(scene, A, B) == cover_between(scene, B, A) == [piece] * covers


@pytest.mark.parametrize(("y", "covers"), [(11.99, True), (12, False)])
def test_a_third_model_in_the_corridor_is_cover(y, covers):
    third = model("Third", (15, y), height=1)
    assert cover_between(scene_of([], A, B, third), A, B) == [third] * covers
