"""Exposure maps and open ground, against shapely, true sight and sums worked by hand."""

import math

import numpy as np
import pytest
import shapely

from geometry import openness
from geometry.body import Body
from geometry.exposure import Exposure
from geometry.ground import footprint
from geometry.lattice import Lattice
from geometry.openness import coverage, visible_share
from geometry.plane import as_point
from geometry.scene import Scene
from geometry.shadows import clear_pairs
from geometry.sight import sees
from geometry.table import Circle, Kind, Piece, Table
from tests.benchmarks import tables
from tests.geometry.every_pair import EveryPair


def ring(west, south, east, north):
    return (west, south), (east, south), (east, north), (west, north)


def block(*bounds, height=6.0, kind=Kind.IMPASSABLE, **more):
    return Piece("Block", kind, height, ring(*bounds), **more)


def table(*pieces, size=(20, 20)):
    return Table("Test", size, pieces)


AWKWARD = {
    "corners and sides on the spots' lines": table(
        block(4.5, 4.5, 8.5, 6.5), block(10, 10, 12, 12), block(12, 8, 14, 10)
    ),
    "a courtyard": table(block(3, 3, 17, 17, holes=(ring(5, 5, 15, 15),)), block(9, 9, 10, 10)),
    "stacked hills behind walls": table(
        block(2, 2, 10, 10, height=2, kind=Kind.OPEN),
        block(4, 4, 7, 7, height=2.5, kind=Kind.OPEN, elevation=2),
        Piece("Knoll", Kind.OPEN, 3, circle=Circle((15, 16), 3)),
        Piece("Tank", Kind.IMPASSABLE, 3.1, circle=Circle((14, 6), 2)),
        block(3, 12, 11, 12.2, height=2.9),
    ),
    "a gully": table(block(2, 2, 18, 6, height=0, kind=Kind.OPEN, elevation=-1), block(8, 9, 12, 10, height=1.7)),
    "over 64 columns, and over the edge": table(block(60, -2, 66, 3), block(20, 2, 21, 4), size=(70, 6)),
    "cells that are not square": table(block(4, 4, 9, 6), size=(17.4, 12.6)),
    **{f"seed {seed}": tables.scattered(seed, 12, 20, 0.45, 0).table for seed in range(4)},
}


@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.slow
def test_the_map_is_the_one_that_testing_every_pair_gives(name):
    lattice, reference = Lattice(AWKWARD[name], 1), EveryPair(AWKWARD[name])
    assert np.array_equal(clear_pairs(lattice, 2), reference.clear(2))
    seen = Exposure(lattice, 1.5, 3.5)
    np.testing.assert_array_equal(seen.as_map(seen.shares), reference.exposure(1.5, 3.5))


def test_a_wall_hides_only_those_no_taller_than_it():
    lattice = Lattice(table(block(0, 6, 20, 7, height=3)), 1)
    short, tall = Exposure(lattice, 1, 2), Exposure(lattice, 1, 3.5)
    # A base stands on 4 rows south of the wall, and on 11 north of it.
    assert short.as_map(short.shares)[[1, 4, 8, 18], 9] == pytest.approx([4 / 15, 4 / 15, 11 / 15, 11 / 15])
    assert np.isnan(short.as_map(short.shares)[[0, 5, 6, 7, 19]]).all()
    assert (tall.shares == 1).all()


@pytest.mark.parametrize(("radius", "height"), tables.FRAMES)
def test_the_map_claims_no_sight_that_the_game_denies_and_misses_little(radius, height):
    scene = Scene(tables.usual(3).table)
    seen = Exposure(Lattice(scene.table, 1), radius, height)
    a, b = np.random.default_rng(0).integers(len(seen.at), size=(2, 500))
    bodies = {n: scene.settled(Body(str(n), as_point(seen.at[n]), radius, height)) for n in {*a, *b}}
    truth = sees(scene, [(bodies[m], bodies[n]) for m, n in zip(a, b, strict=True)])
    assert not (seen.sees[a, b] > truth).any()
    assert (seen.sees[a, b] < truth).mean() < 0.04


def test_coverage_counts_ground_once_and_only_on_the_table(monkeypatch):
    pieces = table(
        block(0, 0, 4, 4),
        block(2, 2, 6, 6, height=0, kind=Kind.BROKEN),
        block(18, 18, 30, 30),
        block(10, 2, 16, 8, holes=(ring(11, 3, 15, 7),)),
        Piece("Tank", Kind.IMPASSABLE, 2, circle=Circle((0, 14), 3)),
    )
    expected = (16 + 16 - 4 + 4 + 36 - 16 + math.pi * 9 / 2) / 400
    assert coverage(pieces) == pytest.approx(expected, abs=1e-5)
    monkeypatch.setattr(openness, "_MOST_OVERLAPS", 0)
    assert coverage(pieces) == pytest.approx(expected, abs=5e-4)
    assert coverage(table()) == 0


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        ((), 1),
        ((block(5, 5, 15, 15, height=3.9),), 1),
        ((block(-1, -1, 21, 21),), 0),
        ((block(-5, 6, 25, 8, height=4),), (120**2 + 240**2) / 360 / 400),
        ((block(0, 6, 12, 8), block(9, 6, 15, 8), block(15, 6, 20, 8)), (120**2 + 240**2) / 360 / 400),
        ((block(0, 0, 20, 20, holes=(ring(1, 1, 9, 11), ring(10, 2, 19, 18))),), (80**2 + 144**2) / 224 / 400),
    ],
)
def test_visible_share_of_convex_rooms(pieces, expected):
    assert visible_share(table(*pieces), 4) == pytest.approx(expected, abs=5e-4)


@pytest.mark.parametrize("seed", [0, 1])
def test_visible_share_agrees_with_random_lines(seed):
    scattered = tables.usual(seed).table
    walls = shapely.union_all([footprint(piece) for piece in scattered.terrain if piece.top >= 4])
    shapely.prepare(walls)
    ends = np.random.default_rng(seed).uniform(0, 48, (120_000, 2, 2))
    ends = ends[~shapely.intersects_xy(walls, ends[:, 0])]
    expected = 1 - shapely.intersects(walls, shapely.linestrings(ends)).mean()
    assert visible_share(scattered, 4) == pytest.approx(expected, abs=0.005)
