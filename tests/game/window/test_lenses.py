"""The overlays, judged by the pixels that they paint."""

import math

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from art import theme
from art.camera import Camera
from art.overlays import Marker
from game.window.lenses import Focus, Lens, Lenses
from game.window.pictures import settle
from game.wolves.window.desk import HEIGHTS
from geometry.body import Body
from geometry.scene import Scene
from geometry.sight import can_see, clear_lines, sees
from geometry.table import Table
from tests.benchmarks import tables
from tests.game.window.driver import Person, hurry
from tests.rules.wolves.rig import frame, manoeuvre, rubble, wall

GREY = 128
NUDGES = [(0, 0), *((0.2 * math.cos(n * math.pi / 4), 0.2 * math.sin(n * math.pi / 4)) for n in range(8))]


def overlaid(focus, lenses):
    """The overlays alone, on plain grey."""
    surface = pygame.Surface((1000, 1000), depth=32)
    surface.fill((GREY,) * 3)
    camera = Camera(surface.get_rect())
    camera.fit(focus.scene.table.size)
    marker = Marker(surface, camera, 1)
    lenses.draw_under(marker, focus)
    lenses.draw_over(marker, focus)
    return surface, camera


def shaded(scene, viewer, kind, points):
    """Whether each point is painted as in sight (not dark), and as in Lock (blue)."""
    lenses = Lenses(HEIGHTS, Lens.SIGHT, Lens.LOCK)
    lenses.height = kind
    surface, camera = overlaid(Focus(scene, viewer), lenses)
    red, _, blue, _ = np.array([surface.get_at(tuple(map(int, camera.to_screen(at)))) for at in points]).T
    return (red > 0.8 * GREY).tolist(), ((red > 0.8 * GREY) & (blue > red + 8)).tolist()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def table_picture(person):
    person.catch_up()
    return pixels(person.app.surface.subsurface(person.screen.table.camera.viewport))


def yard():
    return Person.playing(
        manoeuvre(
            frame("A1", (24, 14), secondary=("rocket-pack",)),
            frame("A2", (10, 8)),
            frame("B1", (26, 30)),
            frame("B2", (38, 24), 0, size="heavy"),
            frame("B3", (8, 30), size="light"),
            terrain=[wall(14, 20, 21, 21), wall(30, 18, 34, 19, 2.5), rubble(25, 22, 28, 24)],
        )
    )


@pytest.mark.parametrize("lens", Lens, ids=lambda lens: lens.label)
@pytest.mark.slow
def test_the_key_and_the_switch_each_change_the_picture(lens):
    person = yard()
    person.click((24, 14))
    spot = (26, 30) if lens in (Lens.BLAST, Lens.CORRIDOR) else (25, 18)
    person.point(spot)
    settle(person.app)
    before = table_picture(person)
    person.key(lens.key)
    assert table_picture(person) != before
    person.press(f"lens-{lens.name.lower()}")
    person.point(spot)
    settle(person.app)
    assert table_picture(person) == before


def test_the_legend_follows_a_key_pressed_with_the_pointer_on_the_table():
    person = yard()
    person.point((40, 5))
    switch = person.app.surface.subsurface(person.app.control("lens-arcs").rect)
    before = pixels(switch)
    person.key(Lens.ARCS.key)
    assert pixels(switch) != before


def test_the_height_key_goes_round_the_three_sizes():
    person, pictures = yard(), []
    person.click((24, 14))
    settle(person.app)
    for _ in range(4):
        person.key(pygame.K_h)
        pictures.append(table_picture(person))
    assert len(set(pictures)) == 3
    assert pictures[3] == pictures[0]


def test_a_low_wall_hides_a_light_and_not_a_heavy():
    scene, viewer = Scene(Table("Test", (48, 48), (wall(0, 20, 48, 21, 3),))), Body("A", (24, 10), 1, 2)
    points = [(24, 25), (24, 15), (24, 5)]
    assert shaded(scene, viewer, 0, points) == ([False, True, True], [False, True, False])
    assert shaded(scene, viewer, 2, points) == ([True, True, True], [True, True, False])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", range(3), ids=[name for name, _ in HEIGHTS])
def test_painted_pixels_agree_with_the_verdicts(seed, kind):
    scene = tables.usual(seed)
    viewer, points = scene.bodies[seed], np.random.default_rng(seed).uniform(1, 47, (200, 2)).tolist()
    points = [
        (x, y)
        for x, y in points
        if not scene.in_the_way(Body("probe", (x, y), 0.3, 1))
        and np.abs(scene.ground.gaps_at((x, y)) - 0.15).min() > 0.1
    ]
    specks = [
        scene.settled(Body("speck", (x + east, y + north), 0.01, HEIGHTS[kind][1]))
        for x, y in points
        for east, north in NUDGES
    ]
    # The tops of walls are not shaded, so only roofs that would carry a base count.
    stands = [not scene.in_the_way(Body("probe", at, 0.75, 1)) for at in points]
    for ahead, painted in zip((False, True), shaded(scene, viewer, kind, points), strict=True):
        verdicts = sees(scene, [(viewer, speck) for speck in specks], ahead=ahead).reshape(len(points), -1)
        sure = (verdicts.all(axis=1) == verdicts.any(axis=1)) & stands
        assert sure.sum() > 80
        assert np.array(painted)[sure].tolist() == verdicts[sure, 0].tolist()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ahead", [False, True])
def test_the_watchers_lines_are_those_of_the_verdicts(seed, ahead):
    scene = tables.usual(seed)
    pairs = [(viewer, target) for viewer in scene.bodies[:5] for target in scene.bodies[5:]]
    lines = clear_lines(scene, pairs, ahead=ahead)
    assert [line is not None for line in lines] == sees(scene, pairs, ahead=ahead).tolist()
    for line, pair in zip(lines, pairs, strict=True):
        if line:
            ends = [replace(body, at=at, radius=0.005) for body, at in zip(pair, line, strict=True)]
            assert all(math.dist(end.at, body.at) <= body.radius for end, body in zip(ends, pair, strict=True))
            assert can_see(scene, *ends) or any(scene.no_screen_to(body)[scene.ground.mounds].any() for body in pair)


@pytest.mark.parametrize("goal", [(25, 18), (20, 16), (28.5, 15), (23, 11.5)])
def test_a_ghost_shows_what_moving_there_gives(goal):
    person = yard()
    person.click((24, 14))
    person.point(goal)
    ghost, note = person.screen.tool.focus(), person.note()
    person.click(goal)
    person.wait()
    game = person.screen.session.game
    moved, scene = game["A1"].body, game.state.scene()
    assert moved == ghost.subject

    real = Focus(scene, moved, None, ghost.enemies, ghost.bands)
    ghost.reach = None
    assert pixels(overlaid(ghost, Lenses(HEIGHTS, *Lens))[0]) == pixels(overlaid(real, Lenses(HEIGHTS, *Lens))[0])
    for ahead in (False, True):
        pairs = [pair for enemy in ghost.enemies for pair in ((enemy, moved), (moved, enemy))]
        assert sees(ghost.scene, pairs, ahead=ahead).tolist() == sees(scene, pairs, ahead=ahead).tolist()
    assert note.count("can Snap Fire") == len({found.shot.frame for found in getattr(game.decision, "solutions", ())})


@pytest.mark.parametrize("frames", [1, 2, 5, 14, 23, 40])
def test_with_one_step_a_frame_the_overlays_and_the_note_end_up_exact(frames, monkeypatch):
    """The view is zoomed on the way, whatever is half painted by then."""

    def rested(hurried):
        person = yard()
        person.click((24, 14))
        person.point((21, 14))
        settle(person.app)
        if hurried:
            hurry(monkeypatch)
        for n in range(frames, -1, -1):
            person.point((25 + 0.05 * n, 17))
        person.wheel(person.pixel((25, 17)), 1)
        return person

    exact = rested(False)
    settle(exact.app)
    expected, person = table_picture(exact), rested(True)
    assert person.app.rota.waiting
    person.settle()
    assert table_picture(person) == expected


def test_a_model_with_no_arcs_has_lock_behind_it():
    pilot, other = Body("pilot", (24, 24), 0.5, 1), Body("other", (24, 10), 1, 3)
    scene = Scene(Table("Bare", (48, 48), ()), [pilot, other])
    for all_round in ((), ("pilot",)):
        surface, camera = overlaid(Focus(scene, pilot, all_round=all_round), Lenses(HEIGHTS, Lens.LOCK))
        red, _, blue, _ = surface.get_at(tuple(map(int, camera.to_screen((12, 14)))))
        assert (blue > red + 8) == bool(all_round)
        surface, camera = overlaid(
            Focus(scene, other, enemies=[pilot], all_round=all_round), Lenses(HEIGHTS, Lens.WATCHERS)
        )
        row = round(camera.to_screen((24, 17))[1])
        assert any(surface.get_at((x, row))[:3] == theme.BAD for x in range(1000)) == bool(all_round)
