from random import Random

import numpy as np
import pytest
import shapely

from geometry.body import Body, gap, overlap
from geometry.cuts import Outlines
from geometry.skyline import Screening, Skyline
from geometry.table import Kind, Piece


def block(west, east, height, kind=Kind.BUILDING):
    return Piece("block", kind, height, ((west, -5), (east, -5), (east, 5), (west, 5)))


@pytest.mark.parametrize(
    ("piece", "why"),
    [
        (block(20, 30, 17), Screening.HIGHER_THAN_BOTH),
        (block(80, 100, 15), Screening.OVERLOOKED),
        (block(80, 101, 15), Screening.DEAD_GROUND),
        (block(350, 360, 7), Screening.DEAD_GROUND),
        (block(350, 360, 5), Screening.NONE),
    ],
)
def test_the_400_m_sight_line_of_striker_ii_from_15_m_up_to_6_m_up(piece, why):
    sky = Skyline([piece], {})
    for sight in sky.sight((0, 0), 15, (400, 0), 6), sky.sight((400, 0), 6, (0, 0), 15):
        assert [feature.why for feature in sight.features] == [why]
        assert sight.clear == (why in (Screening.NONE, Screening.OVERLOOKED))


def test_a_wood_is_seen_into_only_so_far_and_never_through():
    sky = Skyline([block(100, 200, 12, Kind.LIGHT_FOREST)], {Kind.LIGHT_FOREST: 30})
    starts, ends = np.array([0, 0, 0, 140, 140]) + 0j, np.array([130, 131, 250, 170, 171]) + 0j
    assert sky.clear(starts, np.zeros(1), ends, np.zeros(1)).tolist() == [True, False, False, True, False]


def test_cuts_agree_with_shapely():
    luck = Random(1)
    shapes = [
        shapely.Point(3, 3).buffer(3) - shapely.box(2, 2, 4, 4),
        shapely.box(4, 0, 9, 9) - shapely.box(6, 3, 10, 6),
    ]
    ends = np.array([[complex(luck.uniform(-1, 10), luck.uniform(-1, 10)) for _ in "ab"] for _ in range(300)])
    cuts = Outlines(shapes).cut(ends[:, 0], ends[:, 1])
    shares = np.zeros((300, 2))
    shares[cuts.line, cuts.shape] = cuts.share
    lines = [shapely.LineString([(z.real, z.imag) for z in pair]) for pair in ends]
    assert np.allclose(shares, [[(line & shape).length / line.length for shape in shapes] for line in lines])


def test_square_bases_agree_with_shapely():
    luck, square, plan = Random(2), Body("a", (0, 0), 1, 1, square=True), shapely.box(-1, -1, 1, 1)
    for n in range(200):
        other = Body("b", (luck.uniform(-3, 3), luck.uniform(-3, 3)), 0.5, 1, square=n % 2 == 0)
        shape = shapely.Point(other.at).buffer(0.5, 64, cap_style="square" if other.square else "round")
        assert gap(square, other) == pytest.approx(plan.distance(shape), abs=1e-3)
        assert overlap(other, square) == plan.intersects(shape)
