from dataclasses import replace

import numpy as np
import pytest

from art import badges
from art.effects import draw_shot
from art.livery import DERELICT, LIVERIES, emblem, liveries
from art.mechs import Arm, Mech, draw_mech, portrait
from art.tokens import counters, draw_badge, draw_salvage
from geometry.body import Body
from tests.art.test_miniatures import BODY, MECH, RED, SIDE, assert_all_differ, probe, render, texels

SMALL = ("pilot", "remote-drone", "crawler-mines")
TOKENS = ("salvage", "relic", "military")
BADGES = ("fugitive", "relic", "braced", "shielded", "cloaked")
SPECK = Body("a", (0, 0), 0.5, 1)
ANCIENT = Mech("heavy", "buried", (Arm("primary-left", "rifle"), Arm("primary-right", "autocannon")), DERELICT)


def draw_stress(surface, camera, *rest):
    surface.blits(counters(camera, *rest))


def in_grey(picture):
    """As it would look without colour, on a mid-grey mat."""
    opacity = picture[..., 3:] / 255
    return (picture[..., :3] @ (0.3, 0.59, 0.11))[..., None] * opacity + 120 * (1 - opacity)


@pytest.mark.parametrize("size", SMALL)
def test_a_small_piece_ignores_propulsion_and_arms_but_shows_its_side_and_harm(size):
    plain = Mech(size, "", (), RED)
    assert (texels(portrait(plain, 64)) == texels(portrait(replace(MECH, size=size), 64))).all()
    others = (replace(plain, livery=LIVERIES[1]), replace(plain, damage=1), replace(plain, inert=True))
    assert_all_differ([texels(portrait(mech, 64)) for mech in (plain, *others)], 50)


@pytest.mark.parametrize(("size", "bearings"), [("pilot", (135, 225, 315)), ("remote-drone", (0, 90, 270))])
def test_a_small_base_has_no_ticks_or_arrow(size, bearings):
    picture = render(draw_mech, SPECK, Mech(size, "", (), RED), scale=160)
    for bearing in bearings:
        red, _, blue, _ = probe(picture, bearing, 75)
        assert red > blue + 100


def test_small_pieces_are_large_enough_to_find_and_differ_in_outline_on_the_whole_table():
    outlines = [render(draw_mech, SPECK, Mech(size, "", (), RED), scale=12)[..., 3:] for size in SMALL]
    assert all((outline > 128).sum() > 2 * np.pi * 6**2 for outline in outlines)
    assert_all_differ(outlines, 60)


@pytest.mark.parametrize("size", SMALL)
def test_close_up_nothing_is_drawn_round_a_small_piece(size):
    rows, columns = np.nonzero(render(draw_mech, SPECK, Mech(size, "", (), RED), scale=40, alpha=254)[..., 3] > 20)
    assert np.hypot(rows + 0.5 - SIDE / 2, columns + 0.5 - SIDE / 2).max() < 20 * 1.25


def test_no_crew_can_wear_the_derelict_livery():
    worn = (*LIVERIES, *liveries((f"#{bytes(DERELICT.colour).hex()}",)))
    for livery in worn:
        assert_all_differ([texels(emblem(one, 24)) for one in (DERELICT, replace(DERELICT, emblem=livery.emblem))], 20)


def test_the_ancient_drone_is_buried_but_keeps_its_arcs_and_guns():
    picture = render(draw_mech, BODY, ANCIENT, scale=80)
    front, flank, rear = (probe(picture, turn, 110)[0] for turn in (15, 250, 205))
    assert front > flank + 40 > rear + 50
    for boundary in (135, 225, 315):
        assert probe(picture, boundary, 110)[:3].min() > 140
    others = (replace(ANCIENT, propulsion="bipedal"), *(replace(ANCIENT, arms=(arm,)) for arm in ANCIENT.arms))
    assert_all_differ([render(draw_mech, BODY, mech, scale=19) for mech in (ANCIENT, *others)], 20)


@pytest.mark.parametrize(("scale", "pixels"), [(12, 30), (60, 900)])
def test_tokens_differ_without_their_colours(scale, pixels):
    assert_all_differ([in_grey(render(draw_salvage, (0, 0), 0.5, scale=scale, kind=kind)) for kind in TOKENS], pixels)


def test_badges_differ_on_the_whole_table():
    assert_all_differ([render(draw_badge, BODY, kind, scale=12) for kind in BADGES], 100)


@pytest.mark.parametrize("scale", [10, 12, 20, 48])
@pytest.mark.parametrize("radius", [1, 1.5, 2.5])
def test_badges_hide_neither_the_stress_counters_nor_each_other(radius, scale):
    body = Body("a", (0, 0), radius, 3, 140)
    stress = render(draw_stress, body, 1, 2, 3, scale=scale)[..., 3] > 128
    solid = {kind: render(draw_badge, body, kind, scale=scale)[..., 3] > 128 for kind in BADGES}
    for kind in BADGES:
        assert (solid[kind] & stress).sum() < 0.03 * stress.sum()
    for chip, other in (("fugitive", "relic"), ("fugitive", "braced"), ("relic", "braced")):
        assert (solid[chip] & solid[other]).sum() < 0.05 * solid[chip].sum()


@pytest.mark.parametrize("kind", BADGES)
def test_a_badge_is_made_once(kind, monkeypatch):
    first = render(draw_badge, BODY, kind)
    monkeypatch.setattr(badges, "Relief", None)
    monkeypatch.setattr("pygame.transform.smoothscale", None)
    assert (render(draw_badge, BODY, kind) == first).all()


def test_an_unknown_badge_is_named():
    with pytest.raises(ValueError, match="'lucky'"):
        render(draw_badge, BODY, "lucky")


@pytest.mark.parametrize("scale", [0.01, 1, 3, 160])
def test_any_zoom_can_be_drawn(scale):
    for size in SMALL:
        render(draw_mech, SPECK, Mech(size, "", (), RED), scale=scale)
    for kind in TOKENS:
        render(draw_salvage, (0, 0), 0.5, scale=scale, kind=kind)
    for kind in BADGES:
        render(draw_badge, BODY, kind, scale=scale)


def test_a_pulse_is_blue_and_mines_burn():
    pulse, mines = (render(draw_shot, name, (0, 0), (1, 0), 0.55, True, 1) for name in ("emp-grenade", "crawler-mines"))
    assert pulse[..., 2].sum() > 1.3 * pulse[..., 0].sum()
    assert mines[..., 0].sum() > 1.3 * mines[..., 2].sum()
