"""Painted pixels agree with the polygons."""

import numpy as np
import pygame
import pytest

from art.camera import CLOSEST, Camera
from art.shading import Shading
from geometry.body import Body
from geometry.scene import Scene
from geometry.steps import at_once
from geometry.table import Circle, Kind, Piece, Table
from geometry.viewshed import viewsheds

SIZE = (24.0, 24.0)
RED, GREEN, DIM, CLEAR = (255, 0, 0, 100), (0, 255, 0, 150), (0, 0, 0, 60), (0, 0, 0, 0)


def box(west, south, east, north):
    return np.array([(west, south), (east, south), (east, north), (west, north)], dtype=float)


def camera_on(centre=(12.0, 12.0), scale=10.0):
    return Camera(pygame.Rect(20, 10, 300, 260), centre, scale)


def painted(camera, *what, shading=None):
    """The alpha of each pixel of a window, by x and y. Every colour here has its own."""
    shading, window = shading or Shading(), pygame.Surface((340, 280), pygame.SRCALPHA)
    shading.paint(camera, *what)
    shading.blit(window)
    return pygame.surfarray.array_alpha(window).astype(int)


def alpha_at(alphas, camera, *points):
    return [alphas[int(x), int(y)] for x, y in camera.all_to_screen(points)]


def test_later_layers_replace_earlier_ones_and_overlaps_do_not_darken():
    camera = camera_on()
    layers = [([box(2, 2, 12, 12), box(6, 6, 20, 20)[::-1]], RED), ([box(10, 10, 14, 14)], GREEN)]
    alphas = painted(camera, [*layers, ([box(17, 17, 19, 19)], CLEAR)], DIM, SIZE)
    assert alpha_at(alphas, camera, (3, 3), (8, 8), (11, 11), (18, 18), (22, 3), (25, 3)) == [100, 100, 150, 0, 60, 0]


def test_without_a_table_the_backdrop_fills_just_the_viewport():
    alphas = painted(camera_on(), [], DIM)
    assert (alphas[20:320, 10:270] == 60).all()
    assert alphas.sum() == 60 * 300 * 260


def test_the_colour_is_blended_over_the_picture():
    shading, window = Shading(), pygame.Surface((340, 280), depth=32)
    window.fill((0, 0, 200))
    shading.paint(camera_on(), [([box(0, 0, 24, 24)], (200, 100, 0, 128))])
    shading.blit(window)
    assert tuple(window.get_at((170, 140)))[:3] == pytest.approx((100, 50, 100), abs=2)


@pytest.mark.parametrize("layers", [[], [([], RED)], [([box(500, 500, 501, 501)], RED)], [([box(1, 5, 9, 5)], RED)]])
def test_painting_nothing_wipes_the_last_picture(layers):
    shading = Shading()
    assert painted(camera_on(), [([box(2, 2, 9, 9)], RED)], shading=shading).any()
    assert not painted(camera_on(), layers, shading=shading).any()


@pytest.mark.parametrize("seed", range(5))
def test_polygons_that_abut_leave_no_crack(seed):
    dice = np.random.default_rng(seed)
    angles = np.sort(np.concatenate([dice.uniform(0, 2 * np.pi, 60), [0, 1e-3, np.pi, np.pi + 0.02]]))
    rim = np.column_stack([np.cos(angles), np.sin(angles)]) * 1000 + 12
    hub = dice.uniform(11, 13, 2)
    wedges = [np.array([hub, rim[n - 1], rim[n]]) for n in range(len(rim))]
    assert (painted(camera_on(), [(wedges, RED)])[20:320, 10:270] == 100).all()


@pytest.mark.parametrize("degrees", [2, 20, 45, 70, 88, 135, 177])
@pytest.mark.parametrize("pixels", [0.4, 3.0])
def test_a_thin_beam_is_smooth_and_has_its_true_weight(degrees, pixels):
    corners = (box(-10, 0, 10, pixels / 10) @ (1, 1j)) * np.exp(1j * np.radians(degrees)) + 12 + 12j
    alphas = painted(camera_on(), [([np.column_stack([corners.real, corners.imag])], (255, 255, 255, 255))])
    assert alphas.sum() / 255 == pytest.approx(200 * pixels, abs=20 * max(pixels, 1))
    assert ((alphas > 20) & (alphas < 235)).sum() > 60


@pytest.mark.parametrize(("centre", "scale"), [((12, 12), 10.0), ((2, 20), 23.7), ((9.3, 12), CLOSEST)])
def test_pixels_agree_with_the_viewsheds(centre, scale):
    terrain = (
        Piece("Low wall", Kind.IMPASSABLE, 3, ((9, 4), (10, 4), (10, 11.9), (9, 11.9))),
        Piece("High wall", Kind.IMPASSABLE, 8, ((9, 12.05), (10, 12.05), (10, 17), (9, 17))),
        Piece("Tower", Kind.IMPASSABLE, 3.5, circle=Circle((4, 18), 1.5)),
    )
    scene = Scene(Table("Test", SIZE, terrain), [Body("other", (16, 6), 1.5, 3.5)])
    all_round, ahead = at_once(viewsheds(scene, Body("viewer", (4, 11), 1.5, 5, facing=70), 2))
    camera = camera_on(centre, scale)
    alphas = painted(camera, [(all_round.polygons, RED), (ahead.polygons, GREEN)], DIM, SIZE)

    x, y = np.random.default_rng(0).integers((20, 10), (320, 270), (3000, 2)).T
    middles = np.column_stack(camera.to_table((x + 0.5, y + 0.5)))
    around = []
    for nudge in np.mgrid[-1:2, -1:2].reshape(2, -1).T:
        points = middles + nudge / scale
        on_table = ((points > 0) & (points < SIZE)).all(axis=1)
        around.append(np.select([ahead.covers(points), all_round.covers(points), on_table], [150, 100, 60]))
    plain = np.ptp(around, axis=0) == 0
    assert plain.mean() > 0.85
    assert (alphas[x, y] == around[0])[plain].all()
