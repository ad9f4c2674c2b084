"""Puts a character or a robot on a round base. A vehicle has none, and is as long as its body is wide."""

from functools import lru_cache, partial

import numpy as np
import pygame
from msgspec.structs import replace

from art.bases import plain_base
from art.camera import Camera
from art.flight import lift
from art.fulton.ground.robots import ROBOTS
from art.fulton.ground.spec import Character, Machine
from art.fulton.ground.vehicles import VEHICLES
from art.guns import add_emblem
from art.people.troopers import add_trooper
from art.sculpt.damage import deaden, scorch
from art.sculpt.figurine import BASE_TOP, REACH, stand
from art.sculpt.lighting import photograph
from art.sculpt.paints import BLACK, RED, WHITE, Paint
from art.sculpt.pen import Pen
from art.sculpt.relief import Relief, coat
from geometry.body import Body

MACHINES = (*ROBOTS, *VEHICLES)

_SMALLEST = 8
"""The least radius that is drawn, in pixels."""
_GROUNDWORK = Paint((206, 200, 186), 0, 0.45)
_BLOOD = Paint((132, 14, 16), 0.8)


def machine_look(name: str, otherwise: str) -> str:
    """The one of `MACHINES` that a name or an id mentions, or else `otherwise`, such as its class of hull."""
    named = f"-{name.lower().replace(' ', '-')}-"
    return max((kind for kind in MACHINES if f"-{kind}-" in named), key=len, default=otherwise)


def shown_radius(camera: Camera, body: Body) -> float:
    return max(body.radius, _SMALLEST / camera.scale)


def draw_figure(
    surface: pygame.Surface,
    camera: Camera,
    body: Body,
    figure: Character | Machine,
    alpha: int = 255,
    altitude: float = 0.0,
) -> None:
    """Below full `alpha` it is a ghost. `altitude` runs from 0 to 1."""
    if alpha <= 0:
        return
    # A small figure is the same sculpt, seen from closer.
    zoom = shown_radius(camera, body) / body.radius
    x, y = (middle + (at - middle) / zoom for at, middle in zip(body.at, camera.centre, strict=True))
    camera = Camera(camera.viewport, camera.centre, camera.scale * zoom, camera.orders)
    standing = isinstance(figure, Machine) or figure.pose == "standing"
    body = replace(body, at=(x, y), height=body.height * standing)
    if altitude > 0:
        camera, body = lift(surface, camera, body, altitude, 1 + (altitude > 0.5), alpha)
        alpha = min(alpha, 254)
    based = isinstance(figure, Character) or figure.kind in ROBOTS
    stand(surface, camera, body, figure, partial(_assemble, figure), alpha, figure.livery, based)


@lru_cache(maxsize=96)
def portrait(figure: Character | Machine, pixels: int) -> pygame.Surface:
    """A square picture, facing up. The surface is shared: do not draw on it."""
    return photograph(_assemble(figure, min(max(pixels * 2, 128), 512)), max(pixels, 1))


def _assemble(figure: Character | Machine, pixels: int) -> Relief:
    if isinstance(figure, Machine) and figure.kind not in ROBOTS:
        pen = Pen(Relief(pixels, REACH), level=BASE_TOP * 1.5)
        _add_machine(pen, figure)
        return pen.relief
    base = plain_base(pixels, figure.livery)
    relief = base.relief
    # Pale, quiet groundwork, or a dark figure would be lost on it.
    coat(relief.layers, relief.cover(0.83 - np.hypot(relief.x, relief.y)) * 0.8, _GROUNDWORK)
    if isinstance(figure, Machine):
        _add_machine(base, figure)
    else:
        _add_character(base, figure)
    base.at(turn=-140, up=0.1).disc(0, 0.78, 0.29, BLACK)
    base.at(turn=-140, up=0.12).disc(0, 0.78, 0.26, Paint(figure.livery.colour, 0.3, 0.4))
    add_emblem(base, figure.livery, -0.5, -0.6, 0.19)
    if isinstance(figure, Character) and figure.pose == "down":
        relief.layers[:3] = relief.layers[:3] * 0.5 + relief.layers[:3].mean(0) * 0.22
    return relief


def _add_machine(pen: Pen, machine: Machine) -> None:
    if machine.wrecked:
        pen = pen.at(turn=9)._replace(powered=False)
    (ROBOTS.get(machine.kind) or VEHICLES.get(machine.kind, VEHICLES["atv"]))(pen, machine.livery)
    if machine.damaged or machine.wrecked:
        scorch(pen.at(scale=0.75), 1 if machine.wrecked else 0.35)
    if machine.wrecked:
        deaden(pen.relief)


def _add_character(pen: Pen, who: Character) -> None:
    if who.wounded or who.pose == "down":
        for x, y, radius in (0.4, -0.42, 0.2), (0.56, -0.26, 0.11), (0.2, -0.62, 0.08), (0.66, -0.08, 0.05):
            pen.dome(x, y, radius, _BLOOD, 0.1)
    if who.pose == "down":
        add_trooper(pen.at(turn=-35, scale=0.68), who.livery, who.armour, who.weapon, "fallen", who.face)
    elif who.pose == "prone":
        add_trooper(pen.at(0, 0.06, scale=0.62), who.livery, who.armour, who.weapon, "prone", who.face)
    else:
        figure = pen.at(0, -0.18, scale=0.98 if who.weapon != "blade" else 0.9)
        add_trooper(figure, who.livery, who.armour, who.weapon, face=who.face)
        if who.wounded:
            figure.at(-0.4, 0.04, turn=20).stripe(0, 0, 0.3, 0.2, WHITE)
            figure.spray(-0.4, 0.04, 0.13, RED, 1.4)
