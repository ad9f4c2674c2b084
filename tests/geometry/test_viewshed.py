"""The region that a base sees agrees with the verdicts."""

import cmath
import math
import random

import numpy as np
import pytest
import shapely
from msgspec.structs import replace

from geometry.body import Body
from geometry.ground import footprint
from geometry.plane import as_point
from geometry.scene import Scene
from geometry.sight import sees
from geometry.steps import at_once
from geometry.table import PLAIN_KINDS, Circle, Kind, Piece, Table
from geometry.viewshed import viewshed, viewsheds

SIDE = 36.0
TOLERANCE = 0.05
FRAMES = ((1.0, 2.0), (1.5, 3.5), (2.5, 5.0))


def box(west, south, east, north):
    return (west, south), (east, south), (east, north), (west, north)


def wall(outline, height=9.0, kind=Kind.IMPASSABLE):
    return Piece("Wall", kind, height, outline)


def scene_of(*pieces, bodies=()):
    return Scene(Table("Test", (SIDE, SIDE), pieces), bodies)


def light(at, facing=0.0):
    return Body("viewer", at, 1.0, 2.0, facing)


def random_pieces(dice):
    at, turn = complex(dice.uniform(2, SIDE - 2), dice.uniform(2, SIDE - 2)), cmath.rect(1, dice.uniform(0, math.tau))
    x, y, slit = dice.uniform(2.5, 5), dice.uniform(2, 4), dice.choice([0, 0.15])
    kind = dice.choices(PLAIN_KINDS, weights=(2, 1, 7))[0]
    height = dice.choice([1.0, 2.0, 2.7, 3.0, 4.2, 7.0] if kind is Kind.IMPASSABLE else [0.0, 0.5, 1.5, 3.0])

    def piece(*rings):
        outline, *holes = (tuple(as_point(at + complex(*corner) * turn) for corner in ring) for ring in rings)
        return Piece("Piece", kind, height, outline, tuple(holes))

    return dice.choice(
        [
            [piece(box(-x, -y, x, y))],
            [piece([(-x, -y), (x, -y), (x, 0.8 - y), (0.8 - x, 0.8 - y), (0.8 - x, y), (-x, y)])],
            [piece(box(-x, -y, x, y), box(0.6 - x, 0.6 - y, x - 0.6, y - 0.6))],
            [piece(box(-x, 0, 0, 0.5)), piece(box(slit, 0, x, 0.5))],
            [Piece("Round", kind, height, circle=Circle(as_point(at), y - 1.4))],
        ]
    )


def random_scene(seed):
    dice = random.Random(seed)
    scene = scene_of(*(piece for _ in range(8) for piece in random_pieces(dice)))
    while len(scene.bodies) < 6:
        radius, height = dice.choice(FRAMES)
        at = dice.uniform(radius, SIDE - radius), dice.uniform(radius, SIDE - radius)
        body = scene.settled(Body(f"M{len(scene.bodies)}", at, radius, height, dice.uniform(0, 360)))
        if scene.in_the_way(body) is None:
            scene = Scene(scene.table, (*scene.bodies, body))
    return scene, scene.bodies[0], dice.choice(FRAMES)[1]


def resized(scene, by):
    pieces = []
    for piece in scene.table.terrain:
        piece = replace(piece, height=piece.height + by if piece.height else 0.0)
        if piece.circle:
            pieces.append(replace(piece, circle=Circle(piece.circle.at, piece.circle.radius + by)))
        else:
            shape = footprint(piece).buffer(by, join_style="mitre")
            holes = tuple(tuple(hole.coords) for hole in shape.interiors)
            pieces.append(replace(piece, polygon=tuple(shape.exterior.coords), holes=holes))
    bodies = [replace(body, radius=body.radius + by, height=body.height + by) for body in scene.bodies]
    return Scene(replace(scene.table, terrain=tuple(pieces)), bodies)


def disputed(scene, viewer, targets, shaded, ahead):
    """The targets that are shaded wrongly, and not because they are too close to call."""
    verdicts = sees(scene, [(viewer, target) for target in targets], ahead=ahead)
    wrong = np.flatnonzero(verdicts != shaded)
    for by in (TOLERANCE, -TOLERANCE):
        other = resized(scene, by)
        wrong = wrong[sees(other, [(viewer, targets[n]) for n in wrong], ahead=ahead) == verdicts[wrong]]
    return [targets[n].at for n in wrong]


def specks(scene, viewer, height, points):
    """Tiny targets at those points that are clear of every outline and of the viewer's diameter, and not on a wall."""
    shapes = scene.ground.footprints
    solids = [shape for shape, solid in zip(shapes, scene.ground.solid, strict=True) if solid]
    across = cmath.rect(2 * SIDE, -math.radians(viewer.facing))
    lines = [shapely.LineString([as_point(complex(*viewer.at) + way) for way in (across, -across)])]
    lines += [shape.boundary for shape in shapes] + [shapely.Point(viewer.at).buffer(viewer.radius)]
    lines += [shape for shape in solids if shape.buffer(-0.75).is_empty]
    points = points[~shapely.dwithin(shapely.GeometryCollection(lines), shapely.points(points), TOLERANCE + 0.01)]
    return [scene.settled(Body("speck", (x, y), 0.01, height)) for x, y in points.tolist()]


def near_the_edge(region, dice, count):
    """Mistakes gather at the edges of the shading."""
    shapes = shapely.make_valid([shapely.Polygon(polygon) for polygon in region.polygons], method="structure")
    edge = shapely.union_all(shapes, grid_size=1e-6).boundary
    points = shapely.get_coordinates(shapely.line_interpolate_point(edge, dice.random(count), normalized=True))
    points += dice.normal(0, 0.2, points.shape)
    return points[((points > 0) & (points < SIDE)).all(axis=1)]


@pytest.mark.parametrize("seed", range(48))
def test_points_are_shaded_as_they_are_seen(seed):
    scene, viewer, height = random_scene(seed)
    dice = np.random.default_rng(seed)
    for ahead, region in zip((False, True), at_once(viewsheds(scene, viewer, height)), strict=True):
        points = np.concatenate([dice.uniform(0, SIDE, (100, 2)), near_the_edge(region, dice, 150)])
        targets = specks(scene, viewer, height, points)
        assert disputed(scene, viewer, targets, region.covers([target.at for target in targets]), ahead) == []


@pytest.mark.parametrize("seed", range(100, 112))
def test_a_model_is_seen_when_any_part_of_its_base_is_on_the_region(seed):
    scene, viewer, height = random_scene(seed)
    places = np.random.default_rng(seed).uniform(1, SIDE - 1, (120, 2)).tolist()
    targets = [Body("target", tuple(at), 1.0, height) for at in places]
    targets = [body for body in targets if not scene.in_the_way(body) and not scene.ground.under(body.at, 1.0).any()]
    centres = shapely.points([body.at for body in targets])
    for ahead, region in zip((False, True), at_once(viewsheds(scene, viewer, height)), strict=True):
        shaded = shapely.GeometryCollection([shapely.Polygon(polygon) for polygon in region.polygons])
        assert disputed(scene, viewer, targets, shapely.dwithin(shaded, centres, 1.0), ahead) == []


def test_an_empty_table_is_all_seen_and_half_ahead():
    around, ahead = at_once(viewsheds(scene_of(), light((10, 10), facing=90), 2))
    points = [(0.1, 0.1), (9.9, 30), (9.5, 10), (10.5, 10), (10.1, 30), (35.9, 35.9), (36.1, 10)]
    assert around.covers(points).tolist() == [True] * 6 + [False]
    assert ahead.covers(points).tolist() == [False] * 3 + [True] * 3 + [False]


@pytest.mark.parametrize("degrees", [0, 37])
@pytest.mark.parametrize("upper", [box(10, 10, 11, 20), box(11, 10, 12, 20)], ids=["abutting", "corner to corner"])
def test_nothing_leaks_between_walls_that_touch(upper, degrees):
    def turned(points):
        return tuple(
            as_point(18 + 18j + (complex(*p) - 10 - 10j) * cmath.rect(1, math.radians(degrees))) for p in points
        )

    scene = scene_of(wall(turned(box(10, 0, 11, 10))), wall(turned(upper)))
    behind = shapely.Polygon(turned(box(12.1, 5, 20, 15)))
    for polygon in viewshed(scene, light(*turned([(5, 10)])), 2).polygons:
        assert not behind.intersects(shapely.Polygon(polygon))


@pytest.mark.parametrize("y", [9.2, 10.0, 10.8])
def test_a_beam_passes_through_a_slit(y):
    scene = scene_of(wall(box(10, 0, 11, y - 0.075)), wall(box(10, y + 0.075, 11, 36)))
    region = viewshed(scene, light((5, 10)), 2)
    assert region.covers([(12, y), (35, y), (12, y + 0.5), (35, y + 6)]).tolist() == [True, True, False, False]


def test_looking_down_leaves_a_dead_zone():
    # From x = 6 at 5 in, over x = 11 at 3 in, a line is down to 2 in at x = 13.5.
    region = viewshed(scene_of(wall(box(10, 0, 11, 36), 3)), Body("viewer", (5, 18), 1, 5), 2)
    assert region.covers([(9, 18), (13.4, 18), (13.6, 18), (35, 3)]).tolist() == [True, False, True, True]


def test_looking_up_sees_only_a_way_beyond():
    # From x = 4 at 2 in, over x = 10 at 3 in, a line is up to 5 in at x = 22.
    scene = scene_of(wall(box(10, 0, 11, 36), 3))
    points = [(12, 18), (21.9, 18), (22.1, 18), (21.9, 30), (22.1, 30)]
    assert viewshed(scene, light((5, 18)), 5).covers(points).tolist() == [True, True, False, True, False]
    assert not viewshed(scene, light((5, 18)), 2).covers(points).any()


@pytest.mark.parametrize(("viewer_height", "height"), [(5, 2), (2, 5)], ids=["down", "up"])
def test_the_best_line_over_two_walls_may_be_the_best_for_neither(viewer_height, height):
    scene = scene_of(wall(box(4, 12, 20, 12.3), 3.5), wall(box(12, 4, 12.3, 20), 3.5))
    viewer = Body("viewer", (7, 7), 2.5, viewer_height)
    targets = specks(scene, viewer, height, np.random.default_rng(0).uniform(14, 21, (600, 2)))
    shaded = viewshed(scene, viewer, height).covers([target.at for target in targets])
    assert disputed(scene, viewer, targets, shaded, ahead=False) == []


def test_a_broad_roof_is_shaded_and_the_top_of_a_wall_is_not():
    scene = scene_of(wall(box(10, 0, 11, 10), 1), wall(box(10, 20, 14, 30), 1))
    assert viewshed(scene, light((5, 15)), 2).covers([(10.5, 5), (12, 25)]).tolist() == [False, True]


def test_a_hill_hides_neither_those_on_it_nor_from_them():
    scene = scene_of(wall(box(10, 0, 20, 36), 6, Kind.OPEN))
    points = [(19, 18), (25, 18)]
    assert viewshed(scene, light((5, 18)), 2).covers(points).tolist() == [True, False]
    assert viewshed(scene, light((9.5, 18)), 2).covers(points).tolist() == [True, True]


def test_models_block_unless_ignored_or_the_viewer_itself():
    scene = scene_of(bodies=[Body("heavy", (15, 10), 2.5, 5), Body("viewer", (5, 20), 2.5, 5)])
    points = [(25, 10), (5, 30)]
    assert viewshed(scene, light((5, 10)), 2).covers(points).tolist() == [False, True]
    assert viewshed(scene, light((5, 10)), 2, ignoring={"heavy"}).covers(points).all()


@pytest.mark.parametrize("degrees", range(0, 30, 5))
def test_a_base_does_not_see_through_what_it_touches(degrees):
    way = cmath.rect(1, math.radians(degrees))
    scene = scene_of(Piece("Tower", Kind.IMPASSABLE, 3, circle=Circle((18, 18), 3)))
    viewer = light(as_point(18 + 18j + 4 * way))
    targets = specks(scene, viewer, 5, np.random.default_rng(degrees).uniform(10, 26, (150, 2)))
    shaded = viewshed(scene, viewer, 5).covers([target.at for target in targets])
    assert disputed(scene, viewer, targets, shaded, ahead=False) == []


@pytest.mark.parametrize("at", [(0, 0), (-3, 18), (-3, -3), (10, 10), (10.5, 15), (11, 20), (20, 20), (36, 36)])
@pytest.mark.parametrize("facing", [0, 90, 225])
def test_a_base_dragged_where_it_cannot_stand_still_shades_only_the_table(at, facing):
    scene = scene_of(wall(box(10, 10, 11, 20), 3), wall(box(30, 30, 40, 40), 1), bodies=[Body("other", (20, 20), 1, 3)])
    for region in at_once(viewsheds(scene, light(at, facing), 5)):
        for polygon in region.polygons:
            assert ((polygon > -0.01) & (polygon < SIDE + 0.01)).all()
