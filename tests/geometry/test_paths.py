"""Ways round terrain and models, and the gaps that a base can pass."""

import cmath
import itertools
import math
import random

import numpy as np
import pytest

from geometry import paths
from geometry.body import Body
from geometry.paths import Roadmap, path_length
from geometry.plane import advance, as_point
from geometry.sweep import first_bump
from geometry.table import Kind, Piece
from geometry.thicket import Thicket
from tests.benchmarks import tables
from tests.benchmarks.sight import as_goal
from tests.geometry.free_space import connected, room_along, shortest
from tests.geometry.scenes import TALL, awkward, box, disc, model, pushed, rectangle, scene_of, transformed

MOVER = model("Mover", (10, 24))


def walk(scene, start, goal, mover=MOVER):
    """The length of the path, if there is one, which must be legal by shapely and by the sweep."""
    path = Roadmap(scene, mover).path(start, goal)
    if path is None:
        return None
    assert path[-1] == goal
    assert room_along(scene, mover, [start, *path]) >= -2e-6
    assert min(map(scene.table.margin, path)) >= mover.radius - 1e-6
    assert not any(first_bump(scene, mover.moved(a), b) for a, b in itertools.pairwise([start, *path]))
    return path_length(start, path)


def jamb(kind, y, side):
    """One side of a doorway at x = 24, with a wall that runs from it off the table."""
    south, north = sorted((y + side * 1.5, y + side * 60))
    rest = box(23.9, south, 24.1, north)
    match kind:
        case "wall":
            return [box(22, min(y, y + side * 2), 26, max(y, y + side * 2)), rest]
        case "corner":
            return [Piece("Spike", Kind.IMPASSABLE, TALL, ((24, y), (23, y + side * 2), (25, y + side * 2))), rest]
        case "disc":
            return [disc((24, y + side * 5), 5), rest]
        case "model":
            return [model(f"Jamb {side}", (24, y + side)), rest]


JAMBS = ["wall", "corner", "disc", "model"]
widths = pytest.mark.parametrize(("width", "passes"), [(2.01, True), (1.99, False)])


def doorway(things, *spots):
    ends = [model("Mover", at) for at in spots]
    bodies = [thing for thing in things if isinstance(thing, Body)]
    return scene_of([thing for thing in things if thing not in bodies], *ends, *bodies)


@widths
@pytest.mark.parametrize("degrees", [0, 37])
@pytest.mark.parametrize(("south", "north"), list(itertools.combinations_with_replacement(JAMBS, 2)))
def test_a_base_passes_a_gap_just_wider_than_itself(south, north, degrees, width, passes):
    things = jamb(south, 24 - width / 2, -1) + jamb(north, 24 + width / 2, 1)
    scene = transformed(doorway(things, (14, 24), (34, 24), (17, 14), (31, 35)), degrees, about=24 + 24j)
    west, east, south_west, north_east = scene.bodies[:4]
    for a, b in ((west, east), (east, west)):
        assert (first_bump(scene, a, b.at) is None) is passes
    for a, b in ((west, east), (east, west), (south_west, north_east), (north_east, south_west)):
        assert (walk(scene, a.at, b.at) is not None) is passes


@widths
@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
@pytest.mark.parametrize("kind", JAMBS)
def test_a_base_passes_a_gap_at_the_edge_of_the_table(kind, degrees, width, passes):
    scene = transformed(doorway(jamb(kind, width, 1), (15, 20), (33, 20)), degrees, about=24 + 24j)
    west, east = scene.bodies[:2]
    assert (walk(scene, west.at, east.at) is not None) is passes
    assert (walk(scene, east.at, west.at) is not None) is passes


def test_a_gap_at_one_edge_is_found_beside_a_closed_gap_at_another():
    scene = scene_of([disc((3.5, 4.01), 2), box(3.4, 5, 3.6, 48)])
    assert walk(scene, (1.2, 1.2), (20, 20)) is not None


def test_a_thin_wall_is_not_crossed():
    assert walk(scene_of([box(20, 0, 20.05, 48)]), (19, 24), (21.05, 24)) is None


def test_a_courtyard_has_no_way_in_and_a_piece_no_inside():
    yard = Piece("Yard", Kind.IMPASSABLE, TALL, rectangle(20, 20, 30, 30), (rectangle(21, 21, 29, 29),))
    scene = scene_of([yard, box(20, 2, 30, 12)])
    assert [walk(scene, MOVER.at, goal) for goal in ((25, 25), (25, 7), (0.5, 24))] == [None] * 3
    assert walk(scene, (22, 22), (25, 26)) == 5


def test_open_and_broken_ground_and_low_tops_are_crossed_straight():
    scene = scene_of([box(15, 0, 16, 48, kind=Kind.OPEN), box(20, 0, 21, 48, kind=Kind.BROKEN), box(25, 0, 26, 48, 2)])
    assert Roadmap(scene, MOVER).path(MOVER.at, (23, 24)) == [(23, 24)]
    assert Roadmap(scene, MOVER).path(MOVER.at, (30, 24)) is None
    assert Roadmap(scene, MOVER, clears=2).path(MOVER.at, (30, 24)) == [(30, 24)]
    assert Roadmap(scene_of([]), MOVER).ways_from(MOVER.at) == []


def test_the_way_round_a_disc_is_two_tangents_and_an_arc():
    exact = 2 * math.sqrt(10**2 - 5**2) + 5 * math.pi / 3
    assert exact <= walk(scene_of([disc((20, 24), 4)]), (10, 24), (30, 24)) <= exact * 1.01


@pytest.mark.parametrize("radius", [0.5, 3, 15])
@pytest.mark.parametrize("turn", [1, 5, 40, 70, 170])
def test_a_base_in_contact_goes_round_to_another_point_of_contact(radius, turn):
    scene = scene_of([disc((24, 24), radius)])
    for bearing in (0, 11, 23):
        start, goal = (advance((24, 24), bearing + swing, radius + 1) for swing in (0, turn))
        arc = (radius + 1) * math.radians(turn)
        assert arc <= walk(scene, start, goal) <= arc * 1.03


@pytest.mark.parametrize("degrees", range(0, 30, 4))
def test_a_base_wedged_between_two_models_gets_out(degrees):
    scene = scene_of([], model("South", (24, 22.01)), model("North", (24, 25.99)), MOVER)
    scene = transformed(scene, degrees, about=24 + 24j)
    mover, (south, north) = scene.bodies[2], scene.bodies[:2]
    wedged = first_bump(scene, mover, (24, 24)).at
    beyond = as_point(complex(*south.at) + complex(*north.at) - complex(*mover.at))
    assert walk(scene, wedged, beyond) is not None
    assert walk(scene, beyond, wedged) is not None


def test_a_limit_is_inclusive():
    roadmap, goal = Roadmap(scene_of([disc((20, 24), 4)]), MOVER), (30, 24)
    length = path_length(MOVER.at, roadmap.path(MOVER.at, goal))
    assert roadmap.path(MOVER.at, goal, length) is not None
    assert roadmap.path(MOVER.at, goal, length - 0.01) is None
    assert roadmap.path(MOVER.at, advance(MOVER.at, 7, 6), 6) is not None


def test_ways_come_nearest_first_and_within_the_limit():
    scene = scene_of([disc((20, 24), 4), box(8, 28, 12, 30)])
    ways = Roadmap(scene, MOVER).ways_from(MOVER.at, 15)
    distances = [distance for distance, _ in ways]
    assert len(ways) > 5 and distances == sorted(distances) and distances[-1] <= 15
    assert distances == pytest.approx([path_length(MOVER.at, way) for _, way in ways])
    assert all(room_along(scene, MOVER, [MOVER.at, *way]) >= 0 for _, way in ways)


@pytest.mark.parametrize("moves", [30, 200])
def test_a_crowd_of_walls_stops_the_same_moves_as_shapely(moves):
    dice = np.random.default_rng(0)
    scene = scene_of([box(x, y, x + 0.2, y + 0.2) for x, y in dice.uniform(14, 46, (60, 2)).tolist()])
    ends = dice.uniform(1, 47, moves) + 1j * dice.uniform(1, 47, moves)
    expected = [room_along(scene, MOVER, [MOVER.at, as_point(end)]) >= 0 for end in ends]
    assert Roadmap(scene, MOVER).clear(complex(*MOVER.at), ends).tolist() == expected


@pytest.mark.parametrize("radius", [0.01, 0.4, 1.0, 2.5])
def test_the_coarse_picture_stops_no_move_that_is_open(radius):
    dice, mover = np.random.default_rng(1), Body("Mover", (0, 0), radius, 2)
    scene = tables.scattered(3, pieces=30, scale=0.3)
    clearance = Roadmap(scene, mover)._clearance
    # Waypoints all but touch the walls, and so do the moves between them.
    places = Roadmap(scene, mover).waypoints
    first = dice.integers(len(places) - 1, size=4000)
    starts, ends = places[first], places[np.where(np.arange(4000) % 2, first + 1, first[::-1])]
    stopped, open_ = (
        Thicket(clearance.walls, scene.table.size, radius).stops(starts, ends),
        clearance.clear(starts, ends),
    )
    assert open_.sum() > 1000 and not (stopped & open_).any()
    assert radius < 1 or stopped.sum() > 0.8 * (~open_).sum()


@pytest.mark.parametrize("layout", [tables.crowded, tables.wide])
def test_a_crowded_table_has_the_paths_that_exact_tests_alone_find(layout, monkeypatch):
    def lengths():
        return [walk(scene, scene.bodies[0].at, goal, scene.bodies[0]) for goal in goals]

    scene = layout(1)
    goals = [as_goal(other, scene) for other in scene.bodies[1:5]]
    quickly = lengths()
    monkeypatch.setattr(paths, "_MANY_WALLS", math.inf)
    assert quickly == lengths() and sum(map(bool, quickly)) >= 3


def spots(scene, mover, dice, contact):
    while True:
        body = mover.moved((dice.uniform(3, 27), dice.uniform(3, 27)))
        if scene.in_the_way(body, roofs=False) is None:
            body = pushed(scene, body, cmath.rect(4, dice.uniform(0, math.tau))) if contact else body
            if scene.table.margin(body.at) >= body.radius:
                yield body.at


def test_a_legal_path_is_found_wherever_there_is_room():
    found = 0
    for seed in range(40):
        scene = awkward(seed, models=7)
        mover = scene.bodies[0]
        for start, goal in itertools.pairwise(itertools.islice(spots(scene, mover, random.Random(seed), True), 4)):
            length = walk(scene, start, goal, mover)
            assert length is not None or not connected(scene, mover, start, goal), seed
            found += length is not None
    assert found > 80


def test_paths_are_nearly_the_shortest():
    for seed in range(12):
        scene = awkward(seed)
        mover = scene.bodies[0]
        start, goal = itertools.islice(spots(scene, mover, random.Random(seed), False), 2)
        assert walk(scene, start, goal, mover) == pytest.approx(shortest(scene, mover, start, goal), rel=0.02), seed
