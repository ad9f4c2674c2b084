from dataclasses import replace
from itertools import combinations

import numpy as np
import pygame
import pytest

from art import knights
from art.camera import Camera
from art.dice import die, thrown
from art.knights import Figure
from art.livery import LIVERIES
from art.people import Outfit, add_person
from art.people.arms import ONE_HANDED, TWO_HANDED
from art.sculpt.lighting import photograph
from art.sculpt.paints import OLIVE
from art.sculpt.pen import Pen
from art.sculpt.relief import Relief
from geometry.body import Body
from geometry.hexes import Hex, HexGrid

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

BODY = Body("knight", (0, 0), 0.6, 0.7)
SUIT = Figure("assault", LIVERIES[0])
GREY = 120


def pixels(surface):
    ground = pygame.Surface(surface.size)
    ground.fill((GREY,) * 3)
    ground.blit(surface)
    return pygame.surfarray.array3d(ground).astype(int) - GREY


def drawn(draw, *arguments, centre=(0, 0), **options):
    """How each pixel has changed, at 40 to the inch."""
    surface = pygame.Surface((240, 240))
    surface.fill((GREY,) * 3)
    draw(surface, Camera(surface.get_rect(), centre, 40), *arguments, **options)
    return pixels(surface)


def assert_all_differ(pictures, least):
    for (one, a), (other, b) in combinations(pictures.items(), 2):
        assert (np.abs(a - b).max(axis=2) > 30).sum() >= least, (one, other)


def test_every_kind_can_be_told_apart_when_small():
    assert len(knights.KINDS) == 11 + 4 + 2 + 9
    assert_all_differ({kind: pixels(knights.portrait(replace(SUIT, kind=kind), 30)) for kind in knights.KINDS}, 30)


@pytest.mark.parametrize("kind", knights.KINDS)
def test_sides_of_one_colour_differ_by_emblem(kind):
    sides = {sign: Figure(kind, replace(LIVERIES[0], emblem=sign)) for sign in ("chevron", "diamond")}
    assert_all_differ({sign: pixels(knights.portrait(figure, 64)) for sign, figure in sides.items()}, 6)


def test_weapons_damage_and_the_rto_all_show():
    changes = [{"weapons": (family,)} for family in ("laser-ir", "blaster", "missile", "melee")]
    changes += [{}, {"damage": 0.5}, {"wrecked": True}, {"tracked": True}]
    assert_all_differ({str(change): pixels(knights.portrait(replace(SUIT, **change), 64)) for change in changes}, 15)


def test_a_flier_stays_over_its_hex_and_its_shadow_falls_further_the_higher_it_is():
    reaches = []
    for altitude in knights.ALTITUDES.values():
        picture = drawn(knights.draw_figure, BODY, SUIT, altitude=altitude, centre=(1, -1))
        x, y = np.nonzero(picture[..., 0] - picture[..., 2] > 90)
        assert [(x.min() + x.max()) / 2, (y.min() + y.max()) / 2] == pytest.approx([80, 80], abs=1.5)
        reaches.append(np.flatnonzero(picture[..., 0].diagonal() < -20).max())
    assert reaches[0] < reaches[1] < reaches[2]


def test_a_field_fades_with_its_strength():
    lights = [np.abs(drawn(knights.draw_field, BODY, strength)).sum() for strength in (0, 0.2, 0.5, 1)]
    assert 0 == lights[0] < lights[1] < lights[2] < lights[3]


def test_chips_differ_and_lie_side_by_side():
    assert_all_differ({kind: pixels(knights.chip(kind, 12)) for kind in knights.CHIPS}, 30)
    places = knights.draw_chips(pygame.Surface((100, 100)), Camera(scale=40), BODY, knights.CHIPS)
    assert not any(a.collidepoint(b.center) for a, b in combinations(places, 2))


@pytest.mark.parametrize("kind", knights.CLOUDS)
def test_a_cloud_covers_its_hex_and_not_the_next(kind):
    grid, hex = HexGrid(1.5, 9, 9), Hex(4, 4)
    picture = np.abs(drawn(knights.draw_cloud, grid, [hex], kind, centre=grid.centre(hex)))
    assert picture[105:135, 105:135].max(axis=2).min() > 10
    assert picture[105:135, 45:75].max() == 0


def test_each_attack_is_its_own_and_a_miss_differs_from_a_hit():
    def attack(family, progress, hit=True):
        return drawn(knights.draw_attack, family, (-2.5, 0), (1, 0), progress, hit, 3)

    assert_all_differ({family: attack(family, 0.35) for family in knights.FAMILIES}, 30)
    for family in knights.FAMILIES:
        assert not attack(family, 0).any()
        assert not attack(family, 1).any()
        assert (attack(family, 0.6) != attack(family, 0.6, hit=False)).any()


@pytest.mark.parametrize("family", knights.FAMILIES)
def test_an_attack_within_one_hex_can_be_drawn(family):
    assert sum(drawn(knights.draw_attack, family, (0, 0), (0, 0), n / 6, True, n).any() for n in range(1, 6)) >= 3


@pytest.mark.parametrize(
    ("weapon", "family"),
    [
        ("Laser Rifle, UV", "laser-uv"),
        ("laser-pistol-ir", "laser-ir"),
        ("Mk XII Masterblaster", "blaster"),
        ("Micromissile Launcher", "missile"),
        ("Axe-hand", "melee"),
        ("Assault Rifle", "slugs"),
    ],
)
def test_a_weapon_is_known_by_its_name(weapon, family):
    assert knights.family_of(weapon) == family


def test_each_weapon_of_a_person_shows():
    def person(weapon):
        pen = Pen(Relief(96, 2))
        add_person(pen, Outfit(OLIVE, OLIVE, weapon=weapon))
        return pixels(photograph(pen.relief, 96))

    assert_all_differ({weapon: person(weapon) for weapon in ("", *ONE_HANDED, *TWO_HANDED)}, 10)


def test_a_ten_sided_die_shows_each_face_and_comes_to_rest_on_the_one_thrown():
    assert_all_differ({face: pixels(die(face, 18, None, 10)) for face in range(1, 11)}, 6)
    assert die(4, 18, None, 10) is not die(4, 18, None)
    throw = object()
    assert thrown(9, 18, True, throw, 0, 0.0, 10) is not die(9, 18, True, 10)
    assert thrown(9, 18, True, throw, 0, 1.0, 10) is die(9, 18, True, 10)
