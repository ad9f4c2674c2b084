import os
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pygame
import pytest
import shapely
from msgspec.structs import replace

from art import tabletop
from art.camera import RIM, Camera
from art.mats import Mat
from art.noise import Grid
from art.table_edge import SURROUND, draw_ruler, ruler_steps
from art.tabletop import LOOKS, MATS, Tabletop
from art.terrain.artwork import Artwork, Design, look_of
from art.terrain.footprint import Footprint, anchor
from geometry.table import Circle, Kind, Piece, Table
from geometry.units import Unit

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

SIZE = (12.0, 12.0)


def box(x, y, width, length):
    return (x, y), (x + width, y), (x + width, y + length), (x, y + length)


BLOCK = Piece("Block", Kind.IMPASSABLE, 2, box(3, 6, 3, 3))
COURTYARD = replace(BLOCK, polygon=((2, 2), (9, 3), (8.5, 6), (6, 6), (6, 9), (2, 9)), holes=(box(3, 4, 1.5, 2),))
DRUM = Piece("Drum", Kind.IMPASSABLE, 2, circle=Circle((6, 6), 2.3))


def table_with(*pieces, mat="ash", size=SIZE):
    return Table("Test", size, pieces, mat=mat)


def fitted(size=SIZE):
    camera = Camera(pygame.Rect(0, 0, 292, 292))
    camera.fit(size)
    return camera


def photograph(table, camera=None, sharp=False):
    """Pixels by x and y."""
    camera = camera or fitted(table.size)
    surface = pygame.Surface(camera.viewport.bottomright)
    top = Tabletop(table)
    top.draw(surface, camera)
    while sharp and not top.sharp:
        top.draw(surface, camera)
    return pygame.surfarray.array3d(surface).astype(int)


def design_of(piece, mat="ash"):
    return Design(Footprint.of(piece), piece.look, piece.kind, piece.height, mat, 32.0)


@pytest.mark.parametrize("piece", [COURTYARD, DRUM], ids=["concave with a hole", "circle"])
@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(("scale", "sharp"), [(20, False), (47.3, False), (47.3, True)])
@pytest.mark.slow
def test_artwork_covers_its_footprint_and_nothing_else(look, piece, scale, sharp):
    sheet = Artwork(design_of(replace(piece, look=look))).sheet
    camera = Camera(pygame.Rect(0, 0, 400, 400), (5.5, 5.5), scale)
    origin = camera.to_screen(anchor(piece))
    if sharp:
        assert list(sheet.sharpen(camera.viewport, origin, scale))[-1]
    surface = pygame.Surface((400, 400), pygame.SRCALPHA)
    sheet.draw(surface, origin, scale)

    circle = piece.circle
    shape = shapely.Point(circle.at).buffer(circle.radius) if circle else shapely.Polygon(piece.polygon, piece.holes)
    x, y = camera.to_table(np.mgrid[:400, :400] + 0.5)
    opacity = pygame.surfarray.array_alpha(surface)
    # A pixel of the screen for rounding, and one of the picture being shown for its soft edge.
    slack = 1 / scale + 1 / (scale if sharp else 32)
    assert opacity[shapely.contains_xy(shape.buffer(-slack), x, y)].min() > 220
    assert opacity[~shapely.contains_xy(shape.buffer(slack), x, y)].max() < 35
    assert opacity.sum() / 255 / scale**2 == pytest.approx(shape.area, rel=0.025)
    middle = np.average(x, weights=opacity), np.average(y, weights=opacity)
    assert middle == pytest.approx(shape.centroid.coords[0], abs=0.75 / scale)


def test_a_piece_is_drawn_where_the_camera_says():
    camera = Camera(pygame.Rect(40, 25, 300, 200), (4, 8), 30)
    changed = np.abs(photograph(table_with(BLOCK), camera) - photograph(table_with(), camera)).max(axis=2) > 45
    x, y = np.nonzero(changed)
    assert (x.min(), y.min()) == pytest.approx(camera.to_screen((3, 9)), abs=2)


def test_shadows_fall_south_east_and_grow_with_height():
    bare = photograph(table_with()).sum(axis=2)
    camera = fitted()

    def shaded(height, corner, way):
        light = photograph(table_with(replace(BLOCK, height=height))).sum(axis=2) / bare
        x, y = map(round, camera.to_screen(corner))
        return sum(light[x + way * step, y + way * step] < 0.88 for step in range(2, 55))

    low, middling, tall = (shaded(height, (6, 6), 1) for height in (1, 3, 7))
    assert 0 < low < middling < tall
    assert shaded(7, (3, 9), -1) <= 2


@pytest.mark.parametrize("side", [12.0, 240.0])
def test_the_thinnest_wall_is_visible_all_along(side):
    size = side, side
    wall = Piece("Fence", Kind.IMPASSABLE, 0, box(side / 4, side / 2, side / 2, 0.05))
    change = np.abs(photograph(table_with(wall, size=size)) - photograph(table_with(size=size))).max(axis=2)
    assert change[95:195].max(axis=1).min() > 20


def test_it_fills_the_viewport_and_no_more():
    surface = pygame.Surface((300, 260), pygame.SRCALPHA)
    camera = Camera(pygame.Rect(20, 30, 260, 146))
    camera.fit(SIZE)
    Tabletop(table_with(BLOCK)).draw(surface, camera)
    opacity = pygame.surfarray.array_alpha(surface)
    assert opacity[20:280, 30:176].min() == 255
    assert np.count_nonzero(opacity) == 260 * 146
    assert surface.get_at(camera.to_screen((-RIM - 0.2, 5)))[:3] == SURROUND
    assert surface.get_at(camera.to_screen((-RIM + 0.2, 5)))[:3] != SURROUND


@pytest.mark.parametrize("mat", [mat for mat in MATS if mat != "space"])
def test_mats_are_textured_mid_tones_of_low_contrast(mat):
    tone = Mat(mat, (48, 48)).paint(Grid(0, 0, 480, 480, 10)).mean(axis=0)
    assert 85 < tone.mean() < 195
    assert 3 < tone.std() < 20


@pytest.mark.parametrize("mat", MATS)
def test_parts_of_a_mat_join_without_seams(mat):
    whole = Mat(mat, SIZE).paint(Grid(0, 0, 200, 200, 40))
    part = Mat(mat, SIZE).paint(Grid(70, 90, 100, 100, 40))
    assert np.abs(whole[:, 90:190, 70:170] - part).mean() < 0.2


def test_sharpening_adds_detail_to_the_same_picture():
    table = table_with(replace(BLOCK, look="ruin"), mat="city", size=(13.0, 13.0))
    camera = Camera(pygame.Rect(0, 0, 240, 240), (3.4, 8.6), 160)
    draft, sharp = photograph(table, camera), photograph(table, camera, sharp=True)
    assert np.abs(sharp - draft).mean() < 10
    assert np.abs(np.diff(sharp, axis=0)).mean() > 1.3 * np.abs(np.diff(draft, axis=0)).mean()


def test_a_vast_piece_is_sharpened_in_a_few_steps():
    sheet = Artwork(design_of(replace(BLOCK, polygon=box(0, 0, 200, 200), look="hill"))).sheet
    assert 0 < len(list(sheet.sharpen(pygame.Rect(0, 0, 1000, 1000), (-9000, 9000), 160))) <= 5


def test_a_dragged_piece_keeps_its_artwork():
    photograph(table_with(COURTYARD))
    known = set(tabletop._artworks)
    for east, north in np.random.default_rng(0).uniform(-2, 2, (20, 2)).tolist():
        shell, hole = (tuple((x + east, y + north) for x, y in ring) for ring in (COURTYARD.polygon, *COURTYARD.holes))
        Tabletop(table_with(replace(COURTYARD, name="Moved", polygon=shell, holes=(hole,))))
    assert set(tabletop._artworks) <= known


def specks(count, first=0):
    return table_with(*(replace(BLOCK, polygon=box(1, 1, 0.2 + n / 2000, 0.2)) for n in range(first, first + count)))


@pytest.mark.parametrize(("count", "most_pixels"), [(450, tabletop._MOST_PIXELS), (6, 1)], ids=["many", "heavy"])
@pytest.mark.slow
def test_the_table_on_show_is_never_painted_twice(monkeypatch, count, most_pixels):
    monkeypatch.setattr(tabletop, "_MOST_PIXELS", most_pixels)
    photograph(specks(count))
    monkeypatch.setattr(Artwork, "_paint_whole", lambda *_: pytest.fail("painted again"))
    photograph(specks(count), Camera(pygame.Rect(0, 0, 292, 292), (5, 5), 20))


def test_the_artwork_of_other_tables_is_bounded_even_if_never_seen(monkeypatch):
    monkeypatch.setattr(tabletop, "_MOST_PIXELS", 100_000)
    Tabletop(specks(50, first=500))
    photograph(table_with())
    assert 0 < len(tabletop._artworks) < 50
    assert sum(art.weight for art in tabletop._artworks.values()) <= 100_000


def checksum():
    pieces = (replace(BLOCK, look=look, polygon=box(n % 3 * 4, n // 3 * 4, 3, 3)) for n, look in enumerate(LOOKS))
    return zlib.crc32(photograph(table_with(*pieces, mat="city", size=(11.5, 11.5))).tobytes())


@pytest.mark.slow
def test_another_process_paints_the_same_picture():
    script = f"import runpy; print(runpy.run_path({__file__!r})['checksum']())"
    environment = {**os.environ, "PYTHONHASHSEED": "7", "SDL_VIDEODRIVER": "dummy"}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2], env=environment)
    assert int(output.split()[-1]) == checksum()


@pytest.mark.parametrize(
    ("piece", "mat", "look"),
    [
        (BLOCK, "desert", "ruin"),
        (COURTYARD, "city", "ruin"),
        (replace(BLOCK, polygon=((0, 0), (4, 1), (5, 4), (1, 3))), "desert", "rock"),
        (replace(BLOCK, polygon=box(0, 0, 6, 0.4)), "city", "wall"),
        (DRUM, "city", "tank"),
        (DRUM, "snow", "rock"),
        (replace(DRUM, kind=Kind.BROKEN), "ash", "crater"),
        (replace(BLOCK, kind=Kind.BROKEN, look="no such look"), "ash", "rubble"),
        (replace(BLOCK, kind=Kind.OPEN), "ash", "hill"),
        (replace(BLOCK, look="tank"), "ash", "tank"),
    ],
)
def test_a_look_is_chosen_from_kind_shape_and_mat(piece, mat, look):
    assert look_of(design_of(piece, mat)) == look


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(
    "polygon",
    [
        box(5, 5, 0.05, 0.05),
        box(1, 5, 9, 0.05),
        ((1, 1), (5, 5), (5, 1), (1, 5)),
        ((1, 1), (2, 2), (3, 3)),
        ((1, 1), (1, 1), (1, 1)),
        ((1, 1), (2, 2)),
    ],
    ids=["speck", "sliver", "crossed", "in line", "a point", "unfinished"],
)
@pytest.mark.slow
def test_shapes_met_while_editing_do_not_spoil_the_table(look, polygon):
    picture = photograph(table_with(replace(BLOCK, polygon=polygon, look=look)))
    assert (picture[200:, :60] == photograph(table_with())[200:, :60]).all()


@pytest.mark.parametrize(
    ("units", "scale", "steps"),
    [(Unit.INCH, 20, (1, 6)), (Unit.INCH, 160, (0.125, 1)), (Unit.MILLIMETRE, 20, (1 / 2.54, 10 / 2.54))],
)
def test_the_ruler_steps_in_round_numbers_of_the_tables_units(units, scale, steps):
    assert ruler_steps(units, scale) == pytest.approx(steps)


@pytest.mark.parametrize("units", list(Unit))
@pytest.mark.parametrize("scale", [11, 12.4, 19, 40])
def test_the_name_of_the_unit_stays_on_the_rail(units, scale):
    surface = pygame.Surface((600, 600), pygame.SRCALPHA)
    draw_ruler(surface, Camera(surface.get_rect(), (0, 0), scale), Table("", (48, 48), units=units))
    corner = surface.subsurface(0, 302, 299, 298).get_bounding_rect()
    assert corner
    assert corner.left >= 300 - RIM * scale
    assert corner.bottom + 2 <= RIM * scale + 1
