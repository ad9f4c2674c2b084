"""A miniature in three layers, so that it can move with no more sculpting: base, legs in each pose, and body."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from art.bases import fresh_base
from art.camera import Camera
from art.livery import Livery
from art.mechs.gait import Gait
from art.sculpt.fields import as_surface, blurred
from art.sculpt.figurine import REACH, Figurine, Spot, details, turn, turned_roughly
from art.sculpt.lighting import Painted
from art.sculpt.relief import COVER, Relief
from art.sculpt.store import Store, surface_bytes
from geometry.body import Body

_POSES = 8
_FINEST = 480
"""Pixels. A larger picture could not be put together and turned within a frame."""


class Rig(NamedTuple):
    base: Figurine
    legs: tuple[pygame.Surface, ...]
    body: Figurine

    def draw(self, surface: pygame.Surface, camera: Camera, body: Body, gait: Gait, strides: float) -> None:
        if not (spot := Spot.of(surface, camera, body)):
            return
        base, above, shadow = _lit(self, spot.facing, spot.pixels, spot.shadow)
        picture = base.copy()
        swing, unit = math.sin(strides * math.tau), picture.width / 2 / REACH
        picture.blit(self.legs[round(strides * _POSES) % _POSES])
        if gait.twist:
            above = pygame.transform.rotate(above, swing * gait.twist)
        middle = picture.width / 2
        picture.blit(above, above.get_rect(center=(middle + swing * gait.sway * unit, middle)))
        sprite = shadow.copy()
        if spot.pixels <= _FINEST:
            sprite.blit(turn(picture, spot.facing, spot.pixels))
        else:
            # Close up, it is put together small and enlarged once. A rough turn does not show while it moves.
            sprite.blit(turned_roughly(picture, spot.facing))
            sprite = pygame.transform.smoothscale(sprite, spot.place.size)
        surface.blit(sprite, spot.place)


@lru_cache(maxsize=1)
def _lit(rig: Rig, facing: int, pixels: int, shadow: int) -> tuple[pygame.Surface, pygame.Surface, pygame.Surface]:
    """The base, the body and the shadow, which stay the same along each straight leg of a walk."""
    base = rig.base.lit(facing)
    across = pixels if pixels <= _FINEST else base.width
    return base, rig.body.lit(facing), rig.body.shadow(facing, across, round(shadow * across / pixels))


_footings: Store[Figurine] = Store(32, lambda base: base.bytes)
_poses: Store[tuple[pygame.Surface, ...]] = Store(32, lambda poses: sum(map(surface_bytes, poses)))
_rigs: Store[Rig] = Store(256, lambda rig: rig.body.bytes * 2)


def footing(livery: Livery, pixels: int) -> Figurine:
    return _footings.get((livery, pixels), lambda: Figurine(fresh_base(pixels, livery).relief, finished=True))


def poses(name: Hashable, pixels: int, legs: Callable[[float], Relief]) -> tuple[pygame.Surface, ...]:
    return _poses.get((name, pixels), lambda: tuple(_grounded(legs(pose / _POSES)) for pose in range(_POSES)))


def _grounded(legs: Relief) -> pygame.Surface:
    """Over a soft shadow. One lamp does for every facing: legs move too fast for that to show."""
    shade = blurred(legs.layers[COVER], legs.density * 0.08)
    picture = as_surface(np.zeros((3, *shade.shape), np.float32), shade * 0.6)
    picture.blit(Painted(legs).lit())
    return picture


def rig_for(
    surface: pygame.Surface, camera: Camera, body: Body, name: Hashable, make: Callable[[int], Rig], *, needed: bool
) -> Rig | None:
    """Where the camera takes orders, a rig is ordered before it is `needed`, and is never waited for."""
    suited, *others = (min(pixels, _FINEST) for pixels in details(body.radius, camera.scale))
    if not (camera.orders and camera.orders.may_wait()):
        return _rigs.get((name, suited), lambda: make(suited)) if needed else None
    if rig := _rigs.find((name, suited)):
        return rig
    rig = next(filter(None, (_rigs.find((name, other)) for other in others)), None)
    # One that stands still needs just some rig, or a crowd seen close up would never all fit in the store.
    if needed and Spot.of(surface, camera, body):
        camera.orders.place(_rigs, (name, suited), lambda: make(suited))
    elif not rig:
        coarsest = min(suited, *others)
        camera.orders.place(_rigs, (name, coarsest), lambda: make(coarsest), urgent=False)
    return rig
