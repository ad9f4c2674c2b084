"""The Reach overlay shades a point just when the plotter has a legal move to it."""

import cmath
import math
import random

import numpy as np
import pytest
import shapely
from msgspec.structs import replace

from geometry.plane import as_point
from geometry.table import Kind, Piece
from geometry.viewshed import Region
from rules.wolves.movement import SHORTEST_MANOEUVRE, Pace
from rules.wolves.plotting import Plotter
from rules.wolves.reach import reach
from tests.rules.wolves.rig import battle, frame, rubble, wall

MARGIN = 0.15
"""Inches from the edge of the shading within which a point is too close to call: the runs are a degree apart.

So is an unshaded point where the base is this near to touching something, as the plotter may sidle along it.
"""

MIDDLE = 24 + 24j
SIZES = "light", "medium", "heavy"
PROPULSIONS = "bipedal", "jet", "multi-limbed", "tracked"


def block(dice, at, kind, height, x, y):
    turn = cmath.rect(1, dice.uniform(0, math.tau))
    corners = (-x - y * 1j, x - y * 1j, x + y * 1j, -x + y * 1j)
    return Piece("Piece", kind, height, tuple(as_point(at + corner * turn) for corner in corners))


def scattered(seed, propulsion, roof=False):
    """A Frame in the middle, among walls, roofs, rubble and other models."""
    dice = random.Random(seed)

    def nearby():
        return MIDDLE + cmath.rect(dice.uniform(3, 10), dice.uniform(0, math.tau))

    while True:
        mover = frame("A1", as_point(MIDDLE), dice.uniform(0, 360), size=SIZES[seed % 3], propulsion=propulsion)
        radius = mover.body.radius
        terrain = [block(dice, nearby(), Kind.BROKEN, 0, dice.uniform(0.5, 2), dice.uniform(0.5, 2)) for _ in range(3)]
        for width in (0.2, 0.5, 3):
            terrain.append(
                block(dice, nearby(), Kind.IMPASSABLE, dice.choice([1, 2, 5, 12]), dice.uniform(1, 4), width)
            )
        if roof:
            terrain.append(block(dice, MIDDLE, Kind.IMPASSABLE, 3, radius + 0.3, radius + dice.uniform(0.3, 3)))
        others = [frame(f"B{n}", as_point(nearby()), size=size) for n, size in enumerate(SIZES[:2], 1)]
        state = battle(mover, *others, terrain=terrain)
        placed = not any(state.scene().in_the_way(model.body) for model in state.frames)
        if placed and mover.body.elevation == 3 * roof:
            return state, mover


def disputed(plotter, seed, count=150):
    """Points all about, and more near the edge of the shading, on which it and the plotter differ."""
    shapes = [shapely.make_valid(shapely.Polygon(ring), method="structure") for ring in reach(plotter).turning]
    shaded = shapely.union_all([shape.buffer(1e-4) for shape in shapes])
    body = plotter.frame.body
    dice, span = np.random.default_rng(seed), plotter.longest + plotter.pace.straight_bonus + 1
    points = plotter.start + dice.uniform(-span, span, (count, 2))
    if not shaded.is_empty:
        edge = shapely.line_interpolate_point(shaded.boundary, dice.random(count), normalized=True)
        points = np.concatenate([points, shapely.get_coordinates(edge) + dice.normal(0, 2 * MARGIN, (count, 2))])
        points = points[~shapely.dwithin(shaded.boundary, shapely.points(points), MARGIN)]
    return [
        (at, covered)
        for at, covered in zip(map(tuple, points.tolist()), shapely.intersects_xy(shaded, *points.T), strict=True)
        if (plotter.pace.evading or math.dist(at, plotter.start) > SHORTEST_MANOEUVRE)
        and plotter.plot(at).legal != covered
        and (covered or not plotter.scene.in_the_way(replace(body, at=at, radius=body.radius + MARGIN)))
    ]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("propulsion", PROPULSIONS)
@pytest.mark.parametrize("evading", [False, True], ids=["manoeuvre", "evade"])
@pytest.mark.parametrize("roof", [False, True], ids=["ground", "roof"])
@pytest.mark.slow
def test_a_point_is_shaded_just_when_a_legal_move_gets_there(seed, propulsion, evading, roof):
    state, mover = scattered(seed, propulsion, roof)
    assert disputed(Plotter(state, mover, Pace.of(mover, evading)), seed) == []


@pytest.mark.parametrize("seed", range(9))
@pytest.mark.parametrize("roof", [False, True], ids=["ground", "roof"])
@pytest.mark.slow
def test_so_is_a_jet_burn(seed, roof):
    state, mover = scattered(seed, "jet", roof)
    assert disputed(Plotter(state, mover, burn=True), seed) == []


def covered(mover, *points, terrain=(), burn=False, turning=True):
    found = reach(Plotter(battle(mover, terrain=terrain), mover, burn=burn))
    return Region(found.turning if turning else found.steady).covers(points).tolist()


def test_without_turning_the_side_and_rear_cost_double():
    points = (24, 29.9), (24, 30.1), (26.9, 24), (27.1, 24), (24, 21.1), (24, 20.9)
    assert covered(frame("A1", (24, 24)), *points, turning=False) == [True, False] * 3


def test_a_dog_leg_is_shaded():
    # Two Turns bring the front arc to 135 degrees: 3 in along that, then 0.45 in sideways for 0.9.
    goal = MIDDLE + cmath.rect(3, math.radians(-45)) + cmath.rect(0.45, math.radians(-105))
    assert covered(frame("A1", (24, 24), size="heavy"), as_point(goal)) == [True]


def test_the_way_round_rubble_is_shaded():
    # Straight on brushes the rubble, which leaves 7 in. Passing beside it is barely longer than 7.7.
    points = (24, 31.7), (24, 32.1)
    assert covered(frame("A1", (24, 24), size="light"), *points, terrain=[rubble(24.7, 27, 30, 28)]) == [True, False]


def test_a_burn_is_shaded_round_a_tower_too_high_to_clear():
    mover, tower = frame("A1", (24, 24), size="light", propulsion="jet"), wall(23.8, 27, 24.2, 27.4, 20)
    assert covered(mover, (24, 31), (24, 27.2), terrain=[tower], burn=True) == [True, False]


def test_a_wall_below_a_roof_stops_the_move_after_the_drop():
    terrain = wall(22, 22, 26, 26, 3), wall(0, 29, 48, 29.2, 1)
    assert covered(frame("A1", (24, 24), size="light"), (24, 27.5), (24, 31), terrain=terrain) == [True, False]
