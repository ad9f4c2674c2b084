"""Generated tables are judged here with shapely and the book's own numbers, not with `breaches`."""

import math
import pickle
from itertools import combinations

import pytest
import shapely
from msgspec.structs import replace

from game.problems import BadCall
from game.workshop import generator
from game.workshop.analysis import imbalance
from game.workshop.generator import AREAS, generate
from geometry.table import Circle, Kind, Piece, Table
from geometry.units import Unit
from scenarios.tables import Layout

TOKEN = 20 / 25.4


def shape(piece):
    if piece.circle:
        return shapely.Point(piece.circle.at).buffer(piece.circle.radius, quad_segs=64)
    return shapely.Polygon(piece.polygon)


def check_by_the_book(layout, area):
    pieces, (width, length) = layout.table.terrain, layout.table.size
    shapes, centre, count = list(map(shape, pieces)), shapely.Point(width / 2, length / 2), len(pieces)
    assert all(one.is_valid and shapely.box(0, 0, width, length).contains(one) for one in shapes)
    assert any(one.contains(centre) for one in shapes)
    assert all(one.distance(other) > 3 for one, other in combinations(shapes, 2))
    assert len({piece.name for piece in pieces}) == count
    solid = [piece for piece in pieces if piece.kind == "impassable"]
    rough = sum(piece.kind == "broken" for piece in pieces)
    is_open = 1 <= count <= 3 and not solid and all(piece.height <= 3 for piece in pieces)
    is_broken = 6 <= count <= 9 and 2 * sum(piece.height >= 5 for piece in solid) >= count
    is_urban = 6 <= count <= 9 and 2 * rough >= count and rough + len(solid) == count
    assert {"open": is_open, "broken": is_broken, "urban": is_urban, "industrial": is_broken or is_urban}[area]

    assert len(layout.tokens) == (6 if area == "industrial" else 0)
    reaches = sorted(centre.distance(shapely.Point(at)) for at in layout.tokens)
    assert all(reach - TOKEN <= limit for reach, limit in zip(reaches, (6, 6, 14, 14, 14, 14), strict=False))
    assert all(math.dist(*pair) > 6 + 2 * TOKEN for pair in combinations(layout.tokens, 2))
    assert all(shape(piece).distance(shapely.Point(at)) > TOKEN for piece in solid for at in layout.tokens)


def locked(kind, at, height=0, radius=3, name="Mine"):
    return Piece(name, Kind(kind), height, circle=Circle(at, radius), locked=True)


def around(*pieces, size=(48, 48)):
    return Layout(Table("Old", size, pieces))


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.slow
def test_tables_are_legal_even_roomy_and_all_different(area):
    layouts = [generate(area, seed) for seed in range(30)]
    for layout in layouts:
        check_by_the_book(layout, area)
        pieces = layout.table.terrain
        behind_the_heavies = shapely.box(5, 5, 43, 43)
        assert all(behind_the_heavies.contains(shape(piece)) for piece in pieces if piece.kind == "impassable")
        middles = shapely.MultiPoint([shape(piece).centroid for piece in pieces])
        assert middles.centroid.distance(shapely.Point(24, 24)) < 4
        if area != "open":
            assert sum(piece.height >= 5 for piece in pieces) >= 2
            terrain = shapely.union_all(list(map(shape, pieces)))
            assert all(terrain.intersects(shapely.box(x, y, x + 20, y + 20)) for x in (0, 28) for y in (0, 28))
    assert len({layout.table.terrain for layout in layouts}) == len(layouts)
    assert len({layout.table.mat for layout in layouts}) >= 3


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("size", [(24, 24), (36, 36), (72, 48), (30, 60), (240, 240)])
def test_other_sizes(area, size):
    layout = generate(area, 1, around=Layout(Table("Old", size, units=Unit.CENTIMETRE)))
    assert (layout.table.size, layout.table.units) == (size, Unit.CENTIMETRE)
    check_by_the_book(layout, area)


@pytest.mark.parametrize("area", ["broken", "urban", "industrial"])
@pytest.mark.parametrize("at", [(24, 24), (31, 24), (10, 38)])
@pytest.mark.slow
def test_locked_pieces_are_kept_and_counted(area, at):
    kept = locked("impassable", at, 6, name="Spire"), locked("broken", (38.123456, 9), name="Crater")
    loose = replace(locked("broken", (12, 12), name="Loose"), locked=False)
    for seed in range(3):
        layout = generate(area, seed, around=around(loose, *kept))
        assert layout.table.terrain[:2] == kept and loose not in layout.table.terrain
        check_by_the_book(layout, area)


def test_a_table_that_is_all_locked_comes_back_as_it_was():
    pieces = tuple(replace(piece, locked=True) for piece in generate("open", 1).table.terrain)
    assert generate("open", 2, around=around(*pieces)).table.terrain == pieces


@pytest.mark.parametrize(
    ("area", "start", "words"),
    [
        ("swamp", None, "there is no area"),
        ("urban", around(size=(10, 10)), "use a larger table"),
        ("open", around(locked("impassable", (10, 10), 2)), "Mine is impassable"),
        ("open", around(locked("open", (10, 10), 4)), "Mine stands 4.0 in high"),
        ("urban", around(locked("broken", (10, 10)), locked("broken", (17, 10))), "1.0 in apart"),
        ("urban", around(locked("broken", (28, 24))), "clear of the centre"),
        ("broken", around(*(locked("broken", (4 + 9 * n, 5), radius=2) for n in range(5))), "too few places"),
    ],
)
def test_when_nothing_fits_it_says_why(area, start, words):
    with pytest.raises(BadCall, match=words):
        generate(area, 1, around=start)


def test_it_can_be_sent_to_another_process():
    layout = pickle.loads(pickle.dumps(generate))("industrial", 3)
    assert pickle.loads(pickle.dumps(layout)) == layout == generate("industrial", 3)


@pytest.mark.slow
def test_the_fair_search_lessens_the_imbalance_and_keeps_the_rules(monkeypatch):
    monkeypatch.setattr(generator, "_FRESH_STARTS", 2)
    monkeypatch.setattr(generator, "_NUDGES", 8)
    start = around(locked("impassable", (12, 36), 7))
    fair = generate("industrial", 2, around=start, fair=True)
    assert imbalance(fair) < imbalance(generate("industrial", 2, around=start))
    assert fair.table.terrain[:1] == start.table.terrain
    check_by_the_book(fair, "industrial")
