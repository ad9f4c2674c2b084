"""Sight on seeded awkward tables, against the brute-force check and against itself."""

import itertools
import math
import random
from functools import cache

import pytest
from msgspec.structs import replace

from geometry.glance import glance
from geometry.plane import heading
from geometry.sight import can_see, sees, sight
from geometry.table import Circle
from geometry.units import Unit
from tests.geometry.brute_force import any_line, is_clear, screens, verdict
from tests.geometry.scenes import awkward, scene_of, transformed

HARD_SEEDS = [868, 1571, 1882, 2445, 2782, 3151, 3651, 4537, 5761]
"""Tables with a pair that few others have: see the roof corner and the slab in test_sight.py."""

scene_for = cache(awkward)
either_way = pytest.mark.parametrize("ahead", [False, True], ids=["sight", "lock"])


def pairs_of(scene):
    return list(itertools.permutations(scene.bodies, 2))


def things_between(scene, a, b):
    return screens(scene.table.terrain, scene.bodies, a, b)


@either_way
@pytest.mark.slow
def test_sight_agrees_with_brute_force(ahead):
    verdicts = []
    for seed in [*range(30), *HARD_SEEDS]:
        scene = scene_for(seed)
        pairs = pairs_of(scene)
        for (a, b), found in zip(pairs, sees(scene, pairs, ahead=ahead), strict=True):
            if ahead or a.id < b.id:
                verdicts.append(verdict(things_between(scene, a, b), a, b, ahead))
                assert verdicts[-1] in (None, found), (seed, a.id, b.id)
    assert min(verdicts.count(True), verdicts.count(False)) > 3 * verdicts.count(None)


@either_way
def test_a_glance_and_a_single_query_agree_with_a_batch(ahead):
    for seed in [*range(60), *HARD_SEEDS]:
        scene = scene_for(seed)
        pairs = pairs_of(scene)
        for (a, b), found in zip(pairs, sees(scene, pairs, ahead=ahead), strict=True):
            assert glance(scene, a, b, ahead) in (None, found), (seed, a.id, b.id)
            assert can_see(scene, a, b, ahead=ahead) == found, (seed, a.id, b.id)


def test_sight_is_symmetric_and_lock_implies_it():
    for seed in range(60):
        scene = scene_for(seed)
        pairs = pairs_of(scene)
        found = sees(scene, pairs)
        assert found.tolist() == sees(scene, [pair[::-1] for pair in pairs]).tolist(), seed
        assert found[sees(scene, pairs, ahead=True)].all(), seed


@either_way
@pytest.mark.parametrize("mirror", [False, True])
def test_moving_turning_or_mirroring_the_table_changes_nothing(ahead, mirror):
    for seed in range(60):
        scene, dice = scene_for(seed), random.Random(seed)
        other = transformed(scene, dice.uniform(0, 360), complex(dice.uniform(-99, 99), dice.uniform(-99, 99)), mirror)
        assert (sees(scene, pairs_of(scene), ahead=ahead) == sees(other, pairs_of(other), ahead=ahead)).all(), seed


@pytest.mark.parametrize("unit", [Unit.MILLIMETRE, Unit.METRE])
def test_writing_the_table_in_other_units_changes_nothing(unit):
    def through(value):
        return (
            tuple(map(through, value))
            if isinstance(value, tuple)
            else unit.to_inches(round(unit.from_inches(value), 9))
        )

    for seed in range(20):
        scene = scene_for(seed)
        terrain = [
            replace(
                piece,
                height=through(piece.height),
                polygon=through(piece.polygon),
                holes=through(piece.holes),
                circle=piece.circle and Circle(*through((piece.circle.at, piece.circle.radius))),
            )
            for piece in scene.table.terrain
        ]
        lengths = ("at", "radius", "height", "elevation")
        other = scene_of(terrain, *(replace(b, **{n: through(getattr(b, n)) for n in lengths}) for b in scene.bodies))
        assert (sees(scene, pairs_of(scene)) == sees(other, pairs_of(other))).all(), seed


@either_way
def test_evidence_is_true(ahead):
    for seed in range(100, 115):
        scene = scene_for(seed)
        for a, b in pairs_of(scene):
            line, blockers = sight(scene, a, b, ahead=ahead)
            things, case = things_between(scene, a, b), (seed, a.id, b.id)
            assert (line is not None) == can_see(scene, a, b, ahead=ahead), case
            if line:
                assert math.dist(line[0], a.at) <= a.radius and math.dist(line[1], b.at) <= b.radius, case
                assert is_clear(things, a, b, line), case
                depths = [((complex(*end) - complex(*a.at)) / heading(a.facing)).real for end in line]
                assert not ahead or min(depths) >= -1e-9, case
            else:
                assert all(blocker in things for blocker in blockers), case
                assert not any_line(blockers, a, b, 0.01, 0.2, ahead), case
