from itertools import combinations

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from art import board
from art.camera import Camera
from art.landscape.courses import curves, links
from art.landscape.scenery import Scenery
from art.noise import Grid
from art.tabletop import Tabletop
from geometry.hexes import Hex, HexGrid, around
from geometry.table import PLAIN_KINDS, Circle, Kind, Picture, Piece, Table
from scenarios.surfaces import laid_on, on_hexes

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

GRID = HexGrid(1.5, 9, 7)
MEADOW = on_hexes(Table("Meadow", GRID.size, mat="grass"), "knights", GRID)
KINDS = [kind for kind in Kind if kind not in (*PLAIN_KINDS, Kind.WORLD)]
MIDDLE = Hex(4, 3)
SCALE = 24


def laid(kind, hexes):
    return tuple(laid_on(Piece("Piece", kind, 0.5), GRID, hexes))


def photograph(*pieces, table=MEADOW):
    surface = pygame.Surface((300, 300))
    camera = Camera(surface.get_rect(), table.centre, SCALE)
    Tabletop(replace(table, terrain=pieces)).draw(surface, camera)
    return pygame.surfarray.array3d(surface).astype(int)


def spot(picture, hex):
    x, y = map(round, Camera(pygame.Rect(0, 0, 300, 300), MEADOW.centre, SCALE).to_screen(GRID.centre(hex)))
    return picture[x - 7 : x + 7, y - 7 : y + 7]


@pytest.mark.parametrize("grid", [GRID, None])
@pytest.mark.parametrize("kind", KINDS)
def test_terrain_shows_in_its_own_hex_and_leaves_the_middle_of_the_next_clear(kind, grid):
    table = replace(MEADOW, grid=grid)
    change = np.abs(photograph(*laid(kind, [MIDDLE]), table=table) - photograph(table=table))
    assert spot(change, MIDDLE).mean() > 8
    assert max(spot(change, near).mean() for near in MIDDLE.neighbours()) < 2


def test_no_two_kinds_look_alike():
    looks = {kind: spot(photograph(*laid(kind, around(MIDDLE, 1))), MIDDLE) for kind in KINDS}
    for one, other in combinations(KINDS, 2):
        assert np.abs(looks[one] - looks[other]).mean() > 12, (one, other)


def test_a_road_is_carried_over_a_river():
    river = laid(Kind.RIVER, [Hex(4, row) for row in range(7)])
    picture = photograph(*laid(Kind.ROAD, [Hex(3, 2), MIDDLE, Hex(5, 3)]), *river)
    blueness = [np.subtract(*spot(picture, hex).mean((0, 1))[[2, 0]]) for hex in (MIDDLE, Hex(4, 5))]
    assert blueness[0] < 10 < 50 < blueness[1]


def test_a_taut_road_from_west_to_east_is_straight():
    stretches = curves(links({Hex(column, 3) for column in range(1, 8)}, GRID), GRID, 1.0)
    assert {round(at.imag, 6) for stretch in stretches for at in stretch if 4 < at.real < 8} == {5.625}


def test_a_fork_joins_every_hex_without_a_loop():
    hexes = {Hex(4, row) for row in range(1, 6)} | {Hex(5, 3), Hex(6, 4)}
    joined = links(hexes, GRID)
    assert all(joined.values())
    assert sum(map(len, joined.values())) == 2 * (len(hexes) - 1)
    assert Hex(4, 4) in joined[MIDDLE]


def test_a_river_runs_off_the_map():
    assert any(near not in GRID for near in links({Hex(4, 0), Hex(4, 1)}, GRID)[Hex(4, 0)])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_an_edited_map_looks_as_it_does_when_opened_afresh(kind):
    before, after = (laid(kind, [Hex(column, 1) for column in range(last)]) for last in (2, 3))
    photograph(*before)
    edited = photograph(*after)
    board.board_of.cache_clear()
    photograph(table=replace(MEADOW, mat="ash"))
    assert np.abs(edited - photograph(*after)).max() <= 2


@pytest.mark.parametrize("kind", KINDS)
def test_close_ups_join_without_seams(kind):
    scenery = Scenery(replace(MEADOW, terrain=laid(kind, around(MIDDLE, 1))))

    def paint(grid):
        picture = np.full((3, *grid.shape), 100, np.float32)
        scenery.paint(picture, grid)
        return picture

    whole, part = paint(Grid(200, 200, 200, 200, 60)), paint(Grid(260, 270, 100, 100, 60))
    assert np.abs(whole[:, 71:169, 61:159] - part[:, 1:-1, 1:-1]).mean() < 0.1


@pytest.mark.parametrize("grid", [GRID, None])
def test_specks_slivers_and_pieces_off_the_table_can_be_drawn(grid):
    shapes = [
        {"circle": Circle((3, 3), 0.01)},
        {"polygon": ((1, 1), (5, 5), (9, 9))},
        {"polygon": ((-9, -9), (-5, -9), (-5, -5))},
    ]
    table = replace(MEADOW, grid=grid)
    picture = photograph(*(Piece("Odd", kind, 1, **shape) for kind in KINDS for shape in shapes), table=table)
    assert np.abs(spot(picture - photograph(table=table), Hex(7, 1))).max() <= 2


def test_terrain_is_marked_on_a_picture_that_hides_the_mat(tmp_path):
    pygame.image.save(pygame.Surface((8, 8)), tmp_path / "map.png")
    table = replace(MEADOW, picture=Picture(str(tmp_path / "map.png"), (0, 0), GRID.size))
    bare = photograph(table=table)
    for kind in KINDS:
        assert np.abs(photograph(*laid(kind, [MIDDLE]), table=table) - bare).max() > 40


def test_the_grid_is_drawn_along_the_sides_of_hexes():
    change = np.abs(photograph() - photograph(table=replace(MEADOW, grid=None))).max(axis=2)
    camera = Camera(pygame.Rect(0, 0, 300, 300), MEADOW.centre, SCALE)
    for near in MIDDLE.neighbours():
        x, y = map(round, camera.to_screen(np.add(GRID.centre(MIDDLE), GRID.centre(near)) / 2))
        assert change[x - 1 : x + 2, y - 1 : y + 2].max() > 12
    assert spot(change, MIDDLE).max() == 0


def test_the_verge_of_a_road_is_not_cut_off_at_the_edge_of_a_tile():
    scenery = Scenery(replace(MEADOW, terrain=laid(Kind.ROAD, [Hex(column, 3) for column in range(9)])))
    whole, strips = np.full((2, 3, 400, 200), 100, np.float32)
    scenery.paint(whole, Grid(200, 100, 200, 400, 60))
    for top in range(0, 400, 8):
        scenery.paint(strips[:, top : top + 8], Grid(200, 100 + top, 200, 8, 60))
    assert np.abs(whole - strips).max() < 1
