import pytest
import shapely

from geometry.ground import footprint
from scenarios.importers import Choices
from tests.scenarios.importers.maps import encoded, line, picture, pieces, read, refusal, spans, uvtt


def test_a_cropped_map_keeps_only_its_own_walls_with_north_up(tmp_path):
    walls = [(22, 31), (40, 31), (40, 31)], [(1, 1), (5, 1)], [(18, 33), (20, 33)]
    imported = read(tmp_path, uvtt(*walls, origin=(20, 30)), cell=2, height=3)
    table = imported.layout.table
    assert table.size == (20, 16)
    assert spans(table.terrain) == [(3.9, 13.9, 20, 14.1)]
    assert table.terrain[0].height == 3
    assert "wall 2, wall 3" in imported.skipped[0]


def test_walls_that_nearly_meet_are_sealed(tmp_path):
    terrain = pieces(tmp_path, uvtt([(1, 4), (5, 4)], [(5.04, 4), (9, 4)]))
    assert shapely.union_all([footprint(piece) for piece in terrain]).geom_type == "Polygon"


def test_a_room_is_hollow_and_an_object_is_solid(tmp_path):
    ring = (2, 2), (6, 2), (6, 6), (2, 6), (2, 2)
    room, pillar = pieces(tmp_path, uvtt(ring, objects_line_of_sight=[line(*ring)]))
    assert (footprint(room).area, footprint(pillar).area) == pytest.approx((1.6, 16))


def test_closed_doors_block_by_their_bounds_and_windows_do_not(tmp_path):
    portals = [
        {"position": {"x": 0, "y": 0}, "bounds": line((x, 2), (x, 3)), "closed": closed}
        for x, closed in ((4, True), (7, False))
    ]
    assert spans(pieces(tmp_path, uvtt(portals=portals))) == [(3.95, 4.95, 4.05, 6.05)]
    assert not pieces(tmp_path, uvtt(portals=portals), choices=Choices(skip=("doors",)))


def test_the_picture_covers_the_table(tmp_path):
    imported = read(tmp_path, uvtt(origin=(3, 3), image=encoded(picture())))
    assert (imported.layout.table.picture.at, imported.layout.table.picture.size) == ((0, 0), (10, 8))
    assert (tmp_path / "out.png").read_bytes() == imported.picture == picture()


@pytest.mark.parametrize("image", ["beside.png", encoded(b"no picture at all"), encoded(picture()[:30])])
def test_a_linked_or_damaged_picture_is_skipped(tmp_path, image):
    (tmp_path / "beside.png").write_bytes(picture())
    imported = read(tmp_path, uvtt(image=image))
    assert imported.picture is None
    assert "Skipped the picture" in imported.skipped[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (uvtt([(1, 1), (2, 2)], [(1, float("nan")), (2, 2)]), "wall 2: a corner's y is nan"),
        (uvtt(size=(-4, 8)), "must be more than 0"),
        (uvtt(size=(480, 8)), "--cell under 0.5in"),
        (uvtt(portals=[{"bounds": []}]), "door 1"),
        (uvtt([(1, 1), (2, 2)])[:-20], "cut off"),
        ('{"resolution": ' + "[" * 50_000 + "]" * 50_000 + "}", "nested too deeply"),
        (uvtt([(n % 2 * 9 + n / 3000, n * 37 % 800 / 100) for n in range(2000)]), "wall 1: its outline is too tangled"),
        ('{"kind": "shopping"}', "not a Universal VTT, Tiled or SVG map"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(tmp_path, text, said):
    assert said in refusal(tmp_path, text)
