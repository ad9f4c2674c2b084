"""Sight in positions whose answers can be worked out on paper."""

import tracemalloc

import numpy as np
import pytest

from geometry.sight import can_see, sees, sight
from geometry.table import Kind, Piece
from tests.geometry.brute_force import any_line, is_clear
from tests.geometry.scenes import TALL, box, disc, model, rectangle, scene_of, transformed, wall

WEST, EAST = model("West", (5, 10), facing=90), model("East", (16, 10), facing=270)


def seen(scene):
    """The verdict between the first two models, which must be the same both ways and however it is asked for."""
    a, b = scene.bodies[:2]
    verdicts = {can_see(scene, a, b), can_see(scene, b, a), sight(scene, a, b).clear, sight(scene, b, a).clear}
    verdicts.update(sees(scene, [(a, b), (b, a)]).tolist(), sees(scene, [(a, b), (b, a)] * 10).tolist())
    (verdict,) = verdicts
    return verdict


@pytest.mark.parametrize("degrees", [0, 37, 90, 211.3])
@pytest.mark.parametrize("second", [box(10, 10, 11, 20), box(11, 10, 12, 20), box(9, 10, 10, 20)])
def test_boxes_that_abut_or_meet_at_a_corner_are_sealed(degrees, second):
    assert not seen(transformed(scene_of([box(10, 0, 11, 10), second], WEST, EAST), degrees))


def test_boxes_that_meet_at_a_corner_are_sealed_along_the_diagonal():
    assert not seen(scene_of([box(10, 0, 20, 10), box(0, 10, 10, 20)], model("A", (5, 5)), model("B", (15, 15))))


@pytest.mark.parametrize("degrees", [0, 37])
@pytest.mark.parametrize("y", np.linspace(9.2, 10.8, 17).round(1).tolist())
def test_a_slit_anywhere_lets_sight_through(y, degrees):
    walls = [box(10, 0, 11, y - 0.075), box(10, y + 0.075, 11, 20)]
    assert seen(transformed(scene_of(walls, WEST, EAST), degrees))


@pytest.mark.parametrize(("x", "expected"), [(7, False), (22, True)])
def test_a_low_wall_hides_only_a_low_model_close_behind_it(x, expected):
    low, high = model("Low", (5, 10), height=1), model("High", (25, 10), height=3)
    assert seen(scene_of([box(x, 0, x + 1, 20, height=2)], low, high)) is expected


@pytest.mark.parametrize("degrees", [0, 37])
@pytest.mark.parametrize(("height", "expected"), [(3.9, True), (4.2, False)])
def test_the_best_line_over_a_slanting_wall_is_neither_the_centre_line_nor_a_tangent(height, expected, degrees):
    light, heavy = model("Light", (10, 24)), model("Heavy", (20, 24), base=5, height=5)
    assert seen(transformed(scene_of([wall((8, 18), (20, 30), 0.05, height)], light, heavy), degrees)) is expected


@pytest.mark.parametrize(("height", "expected"), [(4.9, True), (5.1, False)])
def test_models_on_roofs_see_over_a_wall_below_their_tops(height, expected):
    ground = scene_of([box(3, 8, 7, 12, height=3), box(14, 8, 18, 12, height=3), box(10, 0, 11, 20, height)])
    assert seen(scene_of(ground.table.terrain, ground.settled(WEST), ground.settled(EAST))) is expected


@pytest.mark.parametrize(
    "outline",
    [
        rectangle(10, 2, 24, 18),
        rectangle(10, 2, 24, 18)[::-1],
        ((10, 2), (10, 2), (17, 2), (24, 2), (24, 18), (24, 18), (10, 18), (10, 10), (10, 9.5), (10, 2)),
    ],
)
def test_a_courtyard_hides_its_occupant_only_from_outside(outline):
    hole = ((11, 3), (23, 3), (23, 3), (23, 17), (11, 17), (11, 10))
    yard = Piece("Yard", Kind.IMPASSABLE, TALL, outline, (hole,))
    assert not seen(scene_of([yard], WEST, EAST))
    assert seen(scene_of([yard], model("Neighbour", (21, 15)), EAST))


@pytest.mark.parametrize("thickness", [0.05, 1e-4])
def test_a_wall_blocks_however_thin(thickness):
    assert not seen(scene_of([wall((10, 0), (11, 20), thickness)], WEST, EAST))


@pytest.mark.parametrize(("base", "height", "expected"), [(3, 2, False), (3, 1.9, True), (1.8, 9, True)])
def test_a_third_model_blocks_by_its_height_and_width(base, height, expected):
    assert seen(scene_of([], WEST, EAST, model("Third", (10, 10), base, height))) is expected


@pytest.mark.parametrize(("west", "expected"), [(5.9, True), (6.1, False)])
def test_a_hill_does_not_screen_a_base_that_overlaps_it(west, expected):
    assert seen(scene_of([box(west, 0, 12, 20, height=4, kind=Kind.OPEN)], WEST, EAST)) is expected


def test_a_model_asked_about_elsewhere_leaves_no_ghost():
    scene = scene_of([], model("West", (10, 10), base=5), EAST)
    assert can_see(scene, WEST, EAST)
    assert not can_see(scene, model("Stranger", (5, 10)), EAST)


@pytest.mark.parametrize("x", [7, 6.5, 5])
def test_bases_that_touch_or_overlap_see_each_other(x):
    assert seen(scene_of([box(20, 0, 21, 20)], WEST, model("Other", (x, 10), height=5)))


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize("lift", np.linspace(0.2, 1.6, 8).tolist())
def test_a_base_against_a_wall_sees_out_along_it(lift, mirror):
    """The only open lines leave the base just beside its point of contact."""
    hugging, far = model("Hugging", (5, 11)), model("Far", (25, 11 + lift))
    screen = box(14, 10.25 + lift / 2, 15, 20)
    assert seen(transformed(scene_of([box(0, 9, 12, 10), screen], hugging, far), mirror=mirror))


@pytest.mark.parametrize("mirror", [False, True])
def test_a_model_on_a_roof_sees_down_past_its_corner(mirror):
    """The edge that hides the target meets one that the best line passes over."""
    roof = Piece("Roof", Kind.IMPASSABLE, 9, ((14.18, 21.92), (3.18, 19.36), (4.67, 12.98), (15.66, 15.55)))
    high, low = model("High", (14.57, 17.42), base=1, height=5, elevation=9), model("Low", (12.75, 23.23), base=3)
    assert any_line([roof], high, low, 0.05, 0.1)
    assert seen(transformed(scene_of([roof], high, low), mirror=mirror))


def test_an_edge_that_runs_back_past_a_small_base_is_no_wall():
    slab = Piece("Slab", Kind.IMPASSABLE, TALL, ((16.03, 8.53), (6.34, 10.05), (5.7, 5.8), (15.37, 4.27)))
    assert seen(scene_of([slab], model("Small", (10, 10), base=1), model("Large", (22.57, 10), base=5)))


@pytest.mark.parametrize(("facing", "expected"), [(90, True), (0, True), (356, True), (353, False), (270, False)])
def test_lock_needs_part_of_the_target_ahead(facing, expected):
    viewer = WEST.moved(WEST.at, facing)
    scene = scene_of([], viewer, EAST)
    assert can_see(scene, viewer, EAST, ahead=True) is expected
    assert sees(scene, [(viewer, EAST)] * 10, ahead=True).tolist() == [expected] * 10
    assert sight(scene, viewer, EAST, ahead=True).clear is expected
    assert sight(scene, viewer, EAST, ahead=True).blockers == ()


def test_lock_cannot_use_the_rear_half_of_the_viewer():
    viewer, screen = WEST.moved(WEST.at, 0), box(10, 9.8, 11, 20)
    scene = scene_of([screen], viewer, EAST)
    assert seen(scene)
    assert sight(scene, viewer, EAST, ahead=True) == (None, (screen,))


def test_every_piece_that_blocks_alone_is_named_and_no_other():
    first, second, post = box(8, 0, 9, 20), box(12, 0, 13, 20), disc((10.5, 10), 0.3)
    assert sight(scene_of([first, post, second], WEST, EAST), WEST, EAST).blockers == (first, second)


def test_pieces_that_block_together_are_named_together():
    south, north, post = box(10, 0, 11, 10), box(10, 10, 11, 20), disc((13, 10.5), 0.2)
    assert sight(scene_of([south, post, north], WEST, EAST), WEST, EAST).blockers == (south, north)


def test_the_evidence_is_the_centre_line_if_that_is_clear():
    line = sight(scene_of([box(10, 10.1, 11, 20)], WEST, EAST), WEST, EAST).line
    assert np.array(line) == pytest.approx(np.array([(6, 10), (15, 10)]), abs=0.01)


def test_the_evidence_keeps_away_from_a_corner_if_it_can():
    screen = box(10, 0, 11, 10.2)
    line = sight(scene_of([screen], WEST, EAST), WEST, EAST).line
    assert is_clear([box(9.85, 0, 11.15, 10.35)], WEST, EAST, line)


def test_no_pairs_have_no_verdicts():
    assert sees(scene_of([]), []).tolist() == []


@pytest.mark.slow
def test_two_thousand_pieces_take_little_memory():
    spots = np.random.default_rng(0).uniform((8, 0), (40, 48), (2000, 2)).tolist()
    posts = [box(x, y, x + 0.1, y + 0.1) for x, y in spots] + [box(24, 0, 24.1, 24), box(24, 24, 24.1, 48)]
    pairs = [(model("A", (3, y), base=3), model("B", (45, 48 - y), base=3)) for y in range(4, 48, 4)]
    scene = scene_of(posts)
    assert len(scene.capsules.start) == 8008
    tracemalloc.start()
    try:
        assert not sees(scene, pairs).any()
        assert tracemalloc.get_traced_memory()[1] < 60e6
    finally:
        tracemalloc.stop()
