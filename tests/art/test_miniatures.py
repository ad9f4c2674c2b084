import math
import subprocess
import sys
from collections.abc import Callable
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import numpy as np
import pygame
import pytest

from art.bases import draw_contact, draw_stand_in
from art.camera import Camera
from art.dice import die
from art.effects import SMOKE_LOOP, draw_explosion, draw_shot, draw_smoke
from art.livery import LIVERIES, emblem
from art.mechs import Arm, Mech, draw_mech, portrait
from art.sculpt.store import Store
from art.tokens import counters, draw_salvage, draw_scorch
from geometry.body import Body
from geometry.plane import advance
from rules.wolves.stats import ARCOLOGIES

WEAPONS = (
    "anti-tank-missile",
    "autocannon",
    "ballistic-shield",
    "howitzer",
    "laser",
    "rapid-fire-energy-weapon",
    "rifle",
    "rocket-pack",
    "rotary-cannon",
    "shot-cannon",
    "thermal-spear",
    "melee-weapon",
    "energy-melee-weapon",
    "unheard-of",
)
SHOTS = (*WEAPONS, "sidearm", "emp-grenade", "crawler-mines")
RED = LIVERIES[0]
MECH = Mech("medium", "bipedal", (Arm("primary-left", "rifle"), Arm("secondary", "rocket-pack")), RED)
BODY = Body("a", (0, 0), 1.5, 2.5)
SIDE = 320

Drawing = Callable[..., None]


def draw_stress(surface, camera, *rest):
    surface.blits(counters(camera, *rest))


def render(draw: Drawing, *what: object, scale: float = 30, clip: pygame.Rect | None = None, **how: int) -> np.ndarray:
    """Rows of red, green, blue and opacity, with the table's origin in the middle."""
    surface = pygame.Surface((SIDE, SIDE), pygame.SRCALPHA)
    surface.set_clip(clip)
    draw(surface, Camera(surface.get_rect(), (0, 0), scale), *what, **how)
    return texels(surface)


def texels(surface: pygame.Surface) -> np.ndarray:
    flat = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8)
    return flat.reshape(surface.height, surface.width, 4).astype(int)


def probe(picture: np.ndarray, bearing: float, pixels: float) -> np.ndarray:
    x, y = advance((0, 0), bearing, pixels)
    return picture[math.floor(SIDE / 2 - y), math.floor(SIDE / 2 + x)]


def assert_all_differ(pictures: list[np.ndarray], pixels: int) -> None:
    for a, b in combinations(pictures, 2):
        assert (np.abs(a - b).max(axis=2) > 40).sum() >= pixels


@pytest.mark.parametrize("facing", [0, 37, 90, 200])
@pytest.mark.parametrize(("radius", "scale"), [(1, 14), (1.5, 19), (2.5, 13.3), (2.5, 33), (1, 80), (0.8, 160)])
def test_a_base_has_its_exact_radius_and_place(radius: float, scale: float, facing: float) -> None:
    # A ghost casts no shadow, so its opacity is the base alone.
    cover = render(draw_contact, Body("a", (0, 0), radius, 2, facing), RED, scale=scale, alpha=254)[..., 3] / 254
    assert math.sqrt(cover.sum() / math.pi) == pytest.approx(radius * scale, abs=0.6)
    for axis in (0, 1):
        assert np.average(np.arange(SIDE) + 0.5, weights=cover.sum(axis)) == pytest.approx(SIDE / 2, abs=0.75)


@pytest.mark.parametrize("facing", [0, 70, 225])
def test_the_rim_marks_the_four_arcs(facing: float) -> None:
    picture = render(draw_contact, BODY.moved((0, 0), facing), RED, scale=80)
    front, flank, rear = (probe(picture, facing + turn, 110)[0] for turn in (30, 90, 160))
    assert front > flank + 40 > rear + 60
    for boundary in (45, 135, 225, 315):
        assert probe(picture, facing + boundary, 110)[:3].min() > 140


@pytest.mark.parametrize("facing", [0, 100, 180, 290])
def test_the_light_stays_in_the_north_west(facing: float) -> None:
    picture = render(draw_stand_in, BODY.moved((0, 0), facing), RED, scale=80)
    assert probe(picture, 315, 29)[:3].sum() > probe(picture, 135, 29)[:3].sum() + 100


def test_a_taller_mech_throws_a_longer_shadow_to_the_south_east() -> None:
    short, tall = (render(draw_mech, Body("a", (0, 0), 1.5, height), MECH) for height in (0.5, 5))
    assert probe(tall, 135, 58)[3] > probe(short, 135, 58)[3] + 20
    assert probe(tall, 315, 58)[3] == 0


def test_every_weapon_can_be_told_apart_at_ordinary_zoom() -> None:
    mechs = [replace(MECH, arms=(Arm("primary-right", weapon),)) for weapon in WEAPONS]
    assert_all_differ([render(draw_mech, BODY, mech, scale=19) for mech in mechs], 20)


def test_builds_propulsion_and_liveries_differ() -> None:
    mechs = [
        MECH,
        *(replace(MECH, size=size) for size in ("light", "heavy")),
        *(replace(MECH, propulsion=kind) for kind in ("multi-limbed", "tracked", "jet")),
        *(replace(MECH, livery=livery) for livery in LIVERIES[1:]),
    ]
    assert_all_differ([render(draw_mech, BODY, mech, scale=19) for mech in mechs], 150)


@pytest.mark.parametrize("size", ["light", "medium", "heavy"])
def test_arcologies_differ_in_shape_at_ordinary_zoom(size: str) -> None:
    mechs = [replace(MECH, size=size, arcology=arcology) for arcology in ("", *ARCOLOGIES)]
    assert_all_differ([render(draw_mech, BODY, mech, scale=19) for mech in mechs], 150)
    # The shadow is cast by the silhouette alone, whatever the paint.
    shadows = [render(draw_mech, Body("a", (-1, 1), 1.5, 12), mech, scale=40)[..., 3] for mech in mechs]
    assert all((np.abs(a - b) > 10).sum() > 100 for a, b in combinations(shadows, 2))


def test_an_unknown_arcology_has_the_common_pattern() -> None:
    assert (render(draw_mech, BODY, replace(MECH, arcology="atlantis")) == render(draw_mech, BODY, MECH)).all()


@pytest.mark.parametrize("kind", ["primary", "secondary"])
def test_a_left_hardpoint_is_on_the_left(kind: str) -> None:
    bare, armed = (texels(portrait(replace(MECH, arms=arms), 96)) for arms in ((), (Arm(f"{kind}-left", "laser"),)))
    _, columns = np.nonzero(np.abs(bare - armed).max(axis=2) > 40)
    assert columns.max() < 48


def test_harm_darkens_a_mech() -> None:
    wrecked = replace(MECH, arms=tuple(replace(arm, wrecked=True) for arm in MECH.arms))
    fresh, worn, ruined, inert, disarmed = (
        texels(portrait(mech, 96))[..., 0].sum()
        for mech in (MECH, replace(MECH, damage=0.4), replace(MECH, damage=1), replace(MECH, inert=True), wrecked)
    )
    assert fresh > worn > ruined
    assert fresh > max(inert, disarmed)


def test_a_ghost_is_translucent_and_leaves_the_solid_model_solid() -> None:
    assert probe(render(draw_mech, BODY, MECH, alpha=100), 0, 0)[3] == pytest.approx(100, abs=3)
    assert probe(render(draw_mech, BODY, MECH), 0, 0)[3] >= 252


def test_another_process_draws_the_same_mech() -> None:
    script = (
        "import sys, pygame; from art.livery import Livery; from art.mechs import *;"
        f"sys.stdout.buffer.write(pygame.image.tobytes(portrait({replace(MECH, damage=0.5)!r}, 40), 'RGBA'))"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, cwd=Path(__file__).parents[2])
    assert run.stdout.endswith(pygame.image.tobytes(portrait(replace(MECH, damage=0.5), 40), "RGBA"))


DRAWINGS = [
    (draw_mech, BODY, MECH),
    (draw_contact, BODY, RED),
    (draw_stand_in, BODY, RED),
    (draw_salvage, (0, 0), 0.8),
    (draw_stress, BODY, 1, 12, 3),
    (draw_scorch, (0, 0), 3),
    (draw_explosion, (0, 0), 3, 0.3, 1),
    (draw_smoke, (0, 0), 1.5, 1.0, 1),
    *((draw_shot, weapon, (-3, -1), (1, 0), 0.6, True, 1) for weapon in SHOTS),
]


@pytest.mark.parametrize("drawing", DRAWINGS)
def test_drawing_repeats_exactly_and_respects_the_clip(drawing: tuple) -> None:
    whole = render(*drawing)
    assert whole[..., 3].any()
    assert (whole == render(*drawing)).all()
    assert not render(*drawing, clip=pygame.Rect(0, 0, SIDE // 2, SIDE))[:, SIDE // 2 :].any()


@pytest.mark.parametrize("scale", [0.01, 1, 160])
@pytest.mark.parametrize("drawing", DRAWINGS)
def test_any_zoom_can_be_drawn(drawing: tuple, scale: float) -> None:
    render(*drawing, scale=scale)


@pytest.mark.parametrize("weapon", SHOTS)
def test_a_shot_begins_and_ends_unseen_and_a_miss_looks_different(weapon: str) -> None:
    def frame(t: float, hit: bool) -> np.ndarray:
        return render(draw_shot, weapon, (-3, 0), (1, 0), t, hit, 4)

    assert not frame(0, True).any()
    assert not frame(1, True).any()
    assert_all_differ([frame(0.62, True), frame(0.62, False)], 30)


@pytest.mark.parametrize("weapon", SHOTS)
def test_a_shot_of_no_length_can_be_drawn(weapon: str) -> None:
    for step in range(20):
        render(draw_shot, weapon, (0, 0), (0, 0), step / 20, step % 2 == 0, -7)


def test_weapons_fire_differently() -> None:
    shots = [render(draw_shot, weapon, (-4, 0), (3, 0), 0.4, True, 2) for weapon in SHOTS]
    assert_all_differ(shots, 30)


def test_an_explosion_is_round() -> None:
    opacity = render(draw_explosion, (0, 0), 3, 0.7, 5)[..., 3]
    rows, columns = np.nonzero(opacity)
    assert np.hypot(rows - SIDE / 2, columns - SIDE / 2).max() < 3 * 30 * 1.35


def test_smoke_moves_and_loops() -> None:
    first, later, again = (render(draw_smoke, (0, 0), 1.5, seconds, 3) for seconds in (0.5, 1.25, 0.5 + SMOKE_LOOP))
    assert (first == again).all()
    assert (first != later).any()


def test_stress_counters_show_amounts_beside_the_base() -> None:
    assert not render(draw_stress, BODY, 0, 0, 0).any()
    pictures = [render(draw_stress, BODY, *amounts) for amounts in ((1, 0, 0), (2, 0, 0), (0, 1, 0), (0, 0, 1))]
    assert_all_differ(pictures, 20)
    rows, columns = np.nonzero(sum(pictures)[..., 3] > 128)
    assert np.hypot(rows - SIDE / 2, columns - SIDE / 2).min() > 1.5 * 30 * 0.9


@pytest.mark.parametrize("pixels", [16, 56])
def test_dice_faces_and_verdicts_differ(pixels: int) -> None:
    faces = [die(value, pixels, success) for value in range(1, 8) for success in (True, False, None)]
    assert {face.size for face in faces} == {(pixels, pixels)}
    assert_all_differ([texels(face) for face in faces], 3)
    assert texels(die(5, pixels, True))[..., 1].sum() > 1.5 * texels(die(5, pixels, False))[..., 1].sum()


def test_emblems_differ_in_shape_alone() -> None:
    assert_all_differ([texels(emblem(replace(RED, emblem=livery.emblem), 24)) for livery in LIVERIES], 20)


def test_a_store_forgets_the_least_recently_used() -> None:
    store: Store[str] = Store(2, lambda _: 2**20)
    for key in "abac":
        store.get(key, lambda: "first")
    assert store.get("a", lambda: "again") == "first"
    assert store.get("b", lambda: "again") == "again"
    assert store.bytes == 2 * 2**20
