"""Up to four figures on a square base, which stays true to the table while they turn."""

from functools import lru_cache, partial

import numpy as np
import pygame

from art.camera import Camera
from art.flight import lift
from art.guns import add_emblem, add_gun
from art.livery import Livery
from art.particles import wash
from art.people.troopers import add_trooper, weapon_look
from art.sculpt.fields import mottle
from art.sculpt.figurine import BASE_TOP, REACH, stand
from art.sculpt.lighting import photograph
from art.sculpt.paints import BLACK, BRASS, CYAN_LIGHT, IRON, OLIVE, Paint
from art.sculpt.pen import Pen
from art.sculpt.relief import HEIGHT, Relief, coat
from art.striker.spec import Team
from art.striker.symbols import blank_counter, rank_badge, symbol
from geometry.body import Body

FLIGHTS = {"noe": (0.25, 1), "pop-up": (0.45, 1), "terrain-following": (0.6, 2), "high": (1.0, 3)}
"""How high each looks, and its chevrons."""

_SMALLEST, _SCULPTED = 13, 30
"""Pixels across: the least that a symbol shrinks to, and the least at which figures are shown."""
_PLACES = (-0.26, 0.34, -6), (0.42, 0.3, 12), (-0.48, -0.3, -18), (0.22, -0.46, 6)
_LYING = (-0.19, 0.2, -2), (-0.56, -0.04, -8), (0.57, 0.04, 8), (0.2, -0.18, 3)
_CREWED = (0.5, 0.22, 14), (-0.52, 0.18, -14), (-0.36, -0.44, 30), (0.16, -0.38, 0)
_GUNS = {"laser": "laser-ir", "plasma": "plasma", "launcher": "grenade"}
_FLOCK, _EARTH = Paint((170, 176, 120), 0, 0.55), Paint((196, 182, 140), 0, 0.55)


def shown_radius(camera: Camera, body: Body) -> float:
    return max(body.radius, _SMALLEST / 2 / camera.scale)


def draw_team(
    surface: pygame.Surface, camera: Camera, body: Body, team: Team, alpha: int = 255, flight: str = ""
) -> None:
    """Below full `alpha` it is a ghost."""
    if alpha <= 0:
        return
    flat = Body(body.id, body.at, shown_radius(camera, body), 0)
    sculpted = body.radius * 2 * camera.scale >= _SCULPTED
    if flight in FLIGHTS:
        camera, flat = lift(surface, camera, flat, *FLIGHTS[flight], alpha)
    place = _place(surface, camera, flat, shaded=alpha >= 255 and flight not in FLIGHTS)
    if sculpted:
        bearing = round(body.facing / 45) % 8 * 45
        # Short of solid, it casts no round shadow.
        stand(surface, camera, flat, (team, bearing), partial(_assemble, team, bearing), min(alpha, 254), team.livery)
    else:
        _lay(surface, symbol(team, place.width), place.topleft, alpha)
    if team.leader:
        badge = rank_badge(team.leader, min(max(round(place.width * 0.32), 9), 24))
        spot = (
            (place.right - place.width // 9, place.top + place.width // 9)
            if sculpted
            else (place.centerx, place.top - 3)
        )
        _lay(surface, badge, badge.get_rect(center=spot).topleft, alpha)


def draw_unspotted(surface: pygame.Surface, camera: Camera, body: Body, livery: Livery, alpha: int = 255) -> None:
    """A counter that may be a team or a dummy."""
    place = _place(surface, camera, body, shaded=alpha >= 255)
    _lay(surface, blank_counter(livery, place.width), place.topleft, alpha)


@lru_cache(maxsize=96)
def portrait(team: Team, pixels: int) -> pygame.Surface:
    """A square picture, facing up. The surface is shared: do not draw on it."""
    picture = photograph(_assemble(team, 0, min(max(pixels * 2, 128), 512)), max(pixels, 1))
    if team.leader:
        badge = rank_badge(team.leader, max(pixels // 4, 7))
        picture.blit(badge, badge.get_rect(topright=(pixels, 0)))
    return picture


def _place(surface: pygame.Surface, camera: Camera, body: Body, shaded: bool) -> pygame.Rect:
    pixels, (x, y) = round(shown_radius(camera, body) * 2 * camera.scale), camera.to_screen(body.at)
    place = pygame.Rect(round(x - pixels / 2), round(y - pixels / 2), pixels, pixels)
    if shaded:
        fall = max(pixels * 0.05, 1.5) * (1 + 1j)
        corners = place.topleft, place.topright, place.bottomright, place.bottomleft
        wash(surface, [complex(*corner) + fall - 0.5 - 0.5j for corner in corners], (6, 8, 14), 0.4)
    return place


def _lay(surface: pygame.Surface, picture: pygame.Surface, at: tuple[int, int], alpha: int) -> None:
    picture.set_alpha(min(max(alpha, 0), 255))
    surface.blit(picture, at)


def _base(pixels: int, livery: Livery) -> Pen:
    relief = Relief(pixels, REACH)
    inside = 1 - np.maximum(np.abs(relief.x), np.abs(relief.y))
    flock, grit = relief.cover(inside - 0.12), mottle(pixels, 48, 3, 2)
    coat(relief.layers, relief.cover(inside), BLACK)
    coat(relief.layers, relief.cover(inside - 0.03), Paint(livery.colour, 0.35, 0.55))
    coat(relief.layers, flock, _FLOCK)
    coat(relief.layers, flock * (mottle(pixels, 5, 8) * 2 + grit + 0.4).clip(0, 1), _EARTH)
    relief.layers[:3] *= 1 + flock * grit * 0.06
    relief.layers[HEIGHT] = BASE_TOP * (inside / 0.12).clip(0, 1) + flock * grit * 0.001
    return Pen(relief, level=BASE_TOP)


def _assemble(team: Team, bearing: int, pixels: int) -> Relief:
    base = _base(pixels, team.livery)
    pen, left = base.at(turn=bearing), min(max(team.troopers, 0), 4)
    places = _LYING if team.prone and not team.support else _CREWED if team.support else _PLACES
    # The crew have the last places, and are the last to go.
    order = (3, 0, 1, 2) if team.support else (0, 1, 2, 3)
    for index in order[left : left + team.fallen]:
        x, y, turn = places[index]
        add_trooper(pen.at(x, y, turn=turn + 70 + index * 50, scale=0.3), team.livery, team.armour, "", "fallen", index)
    pen.relief.layers[:3] *= 1 - 0.2 * (pen.relief.layers[HEIGHT] > BASE_TOP * 1.12)
    if team.support and left:
        _add_support(pen.at(0.06, 0.1), team)
    for index in sorted(order[:left], key=lambda index: -places[index][1]):
        x, y, turn = places[index]
        figure = pen.at(x, y, turn=turn, scale=0.37 if team.prone else 0.46)
        if team.grav and not team.prone:
            figure.spray(0, -0.1, 1.1, CYAN_LIGHT.darker(0.15), 1.6)
        weapon = "" if team.support and index >= 2 else team.weapon
        add_trooper(figure, team.livery, team.armour, weapon, "prone" if team.prone else "standing", index)
    # Lower figures throw shorter shadows, which keeps them apart.
    base.relief.layers[HEIGHT] -= np.maximum(base.relief.layers[HEIGHT] - BASE_TOP, 0) * 0.35
    corner = -0.72 if bearing == 225 else 0.72
    base.up(0.1).block(-corner, -0.72, 0.5, 0.5, Paint(team.livery.colour, 0.3, 0.55))
    add_emblem(base, team.livery, -corner, -0.72, 0.19)
    return base.relief


def _add_support(pen: Pen, team: Team) -> None:
    """On its tripod, or else carried across the base."""
    family = _GUNS.get(weapon_look(team.support), "cannon")
    if not team.emplaced:
        add_gun(pen.at(0, -0.1, scale=0.95, up=0.1), family)
        return
    for turn in 55, 180, 305:
        pen.at(turn=turn).tube((0, 0), (0, 0.38), 0.035, IRON)
    pen.block(-0.2, -0.06, 0.17, 0.2, OLIVE.darker(0.3))
    pen.up(0.1).grille(-0.12, 0, 0.2, 0.08, BRASS, 2)
    add_gun(pen.at(0, -0.2, scale=1.3, up=0.18), family)
    for side in pen.pair:
        side.up(0.24).plate([(0.07, 0.3), (0.3, 0.22), (0.3, 0.13), (0.07, 0.2)], Paint(team.livery.colour, 0.4))
