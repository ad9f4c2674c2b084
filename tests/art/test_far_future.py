from dataclasses import replace
from itertools import combinations

import numpy as np
import pygame
import pytest
from msgspec import structs

from art import striker, tabletop
from art.camera import Camera
from art.fulton import ground, space
from art.livery import LIVERIES
from art.people.troopers import ARMOURS, WEAPONS, armour_look, weapon_look
from art.table_edge import ruler_steps
from art.terrain.facts import as_shown
from geometry.body import Body
from geometry.hexes import Hex, HexGrid
from geometry.table import Circle, Kind, Piece, Table
from geometry.units import Unit
from scenarios import tables

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

RED = LIVERIES[0]
BASE = Body("team", (0, 0), 0.25, 0.1, square=True)
TEAM = striker.Team(RED)
MAP = Table("", (10, 10), mat="grass", scale=1000)
GREY = 120


def drawn(draw, *arguments, scale=160, **options):
    surface = pygame.Surface((160, 160))
    surface.fill((GREY,) * 3)
    draw(surface, Camera(surface.get_rect(), (0, 0), scale), *arguments, **options)
    return pygame.surfarray.array3d(surface).astype(int) - GREY


def assert_all_differ(pictures):
    for (one, a), (other, b) in combinations(enumerate(pictures), 2):
        assert (np.abs(a - b).max(axis=2) > 30).sum() >= 4, (one, other)


def photograph(table, *pieces):
    surface = pygame.Surface((200, 200), depth=32)
    camera = Camera(surface.get_rect(), (5, 5), 20)
    tabletop.Tabletop(structs.replace(table, terrain=pieces)).draw(surface, camera)
    return pygame.surfarray.array3d(surface).astype(int)


def disc(kind, radius, height=0.0, **more):
    return Piece("", kind, height, circle=Circle((5, 5), radius), **more)


def test_files_may_name_exactly_what_can_be_drawn():
    assert (tables.MATS, tables.LOOKS) == (tabletop.MATS, tabletop.LOOKS)


@pytest.mark.parametrize("scale", [10, 160])
def test_strength_rank_and_side_show_at_any_zoom(scale):
    teams = [replace(TEAM, troopers=count) for count in (1, 3, 4)]
    teams += [replace(TEAM, leader=leader) for leader in striker.LEADERS]
    teams += [replace(TEAM, support="7mm-light-mg"), replace(TEAM, livery=replace(RED, emblem="diamond"))]
    pictures = [drawn(striker.draw_team, BASE, team, scale=scale) for team in teams]
    assert_all_differ([*pictures, drawn(striker.draw_unspotted, BASE, RED, scale=scale)])


def test_armour_pose_and_flight_show_close_up():
    teams = [replace(TEAM, armour=armour) for armour in ARMOURS] + [replace(TEAM, prone=True), replace(TEAM, grav=True)]
    flying = [drawn(striker.draw_team, BASE, TEAM, flight=flight) for flight in striker.FLIGHTS]
    assert_all_differ([*flying, *(drawn(striker.draw_team, BASE, team) for team in teams)])


@pytest.mark.parametrize(("scale", "side"), [(160, 80), (40, 20), (5, 13)])
@pytest.mark.parametrize("facing", [0, 45])
def test_a_base_is_square_to_the_table_and_true_to_size_down_to_a_limit(scale, side, facing):
    picture = drawn(striker.draw_team, BASE.moved((0, 0), facing), TEAM, 254, scale=scale)
    covered = np.abs(picture).max(axis=2) > 12
    assert covered.any(axis=0).sum() == pytest.approx(side, abs=2)
    assert covered.any(axis=1).sum() == pytest.approx(side, abs=2)
    assert covered.sum() > 0.85 * side**2


@pytest.mark.parametrize(
    ("name", "look"),
    [
        ("7mm-light-mg", "heavy"),
        ("9mm-smg", "rifle"),
        ("Laser pistol-9", "pistol"),
        ("4cm-gl-he", "launcher"),
        ("", "none"),
    ],
)
def test_weapons_find_their_look(name, look):
    assert weapon_look(name) == look


def test_a_vehicle_looks_like_its_name_or_else_its_hull():
    assert [ground.machine_look(name, "atv") for name in ("Gun truck", "flak-carrier")] == ["truck", "atv"]


def test_armours_find_their_look():
    names = "battle-dress-14", "Hard vacc suit-9", "flak-jacket", "none"
    assert [armour_look(name) for name in names] == ["battle-dress", "vacc-suit", "flak", "none"]


def test_characters_machines_and_ships_can_be_told_apart():
    who, ship = ground.Character(RED), space.Ship("cruiser", RED)
    figures = [replace(who, weapon=weapon) for weapon in WEAPONS]
    figures += [replace(who, pose="prone"), replace(who, pose="down"), replace(who, wounded=True)]
    figures += [ground.Machine(kind, RED) for kind in ground.MACHINES if kind != "large-watercraft"]
    figures.append(ground.Machine("tracked", RED, wrecked=True))
    assert_all_differ([drawn(ground.draw_figure, Body("", (0, 0), 1, 1), one, scale=40) for one in figures])
    ships = [replace(ship, hull=hull) for hull in space.HULLS]
    ships += [replace(ship, damage=0.5), replace(ship, hulk=True), replace(ship, turrets=("beam-laser",))]
    assert_all_differ([drawn(space.draw_ship, Body("", (0, 0), 1, 0), one, scale=40) for one in ships])


def test_a_ship_stands_where_its_body_is_with_its_flame_behind():
    body, ship = Body("", (2, 1), 0.5, 0, 90), space.Ship("scout", RED)
    coasting, burning = (drawn(space.draw_ship, body, ship, thrust=thrust, scale=10) for thrust in (0, 1))
    assert np.argwhere(np.abs(coasting).max(axis=2) > 30).mean(axis=0) == pytest.approx((97, 70), abs=4)
    assert np.argwhere((burning != coasting).any(axis=2))[:, 0].mean() < 90


def test_each_weapon_has_its_own_fire_and_leaves_nothing():
    assert_all_differ([drawn(space.draw_fire, w, (-2, 0), (2, 0), 0.3, True, 1, scale=30) for w in space.WEAPONS])
    assert not drawn(space.draw_fire, "laser", (-2, 0), (2, 0), 1, True, 1).any()


def test_water_and_woods_on_a_hill_are_not_hidden_by_it():
    hill = disc(Kind.OPEN, 4, MAP.inches(3))
    red, _, blue = photograph(MAP, hill, disc(Kind.RIVER, 1))[95:105, 95:105].mean(axis=(0, 1))
    assert blue > red + 40
    assert photograph(MAP, hill, disc(Kind.DENSE_FOREST, 1))[90:110, 90:110].mean() < 80


def test_each_contour_is_paler_than_the_one_below():
    step = MAP.inches(3)
    hill = [disc(Kind.OPEN, 4 - n, step, elevation=n * step) for n in range(3)]
    tones = [photograph(MAP, *hill[:count])[90:110, 90:110].mean() for count in range(4)]
    assert (np.diff(tones) > 4).all()


def test_fords_and_floors_show():
    river = disc(Kind.RIVER, 3)
    assert_all_differ([photograph(MAP, river), photograph(MAP, river, disc(Kind.FORD, 1))])
    assert_all_differ([photograph(MAP, disc(Kind.BUILDING, 1, MAP.inches(3 * floors))) for floors in (1, 2, 5)])


def test_the_edge_of_a_scaled_table_counts_ground_metres():
    assert [MAP.metres(step) for step in ruler_steps(Unit.INCH, 20, 1000)] == pytest.approx([10, 100])


@pytest.mark.parametrize(
    ("facts", "look"),
    [({"door": "closed"}, "door"), ({"door": "closed", "lock": "8"}, "locked-door"), ({"door": "open"}, "open-door")],
)
def test_a_door_shows_its_state_whatever_its_look(facts, look):
    assert as_shown(disc(Kind.IMPASSABLE, 1, look="door", facts=tuple(facts.items())), MAP).look == look


def test_a_world_marks_its_own_hex_and_the_six_around_it():
    grid = HexGrid(1, 11, 9)
    void, home = Table("", (10, 10), mat="space", grid=grid), Hex(5, 4)
    change = photograph(void, Piece("Tamber", Kind.WORLD, circle=Circle(grid.centre(home), 0.45))) - photograph(void)
    hexes = [Hex(column, row) for column in range(11) for row in range(9)]
    marked = {hex for hex in hexes if change[int(grid.centre(hex)[0] * 20), int(200 - grid.centre(hex)[1] * 20)].any()}
    assert marked == {home, *home.neighbours()}
