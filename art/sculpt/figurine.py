"""Stands a sculpt on the table at any facing and zoom, with the light still in the north-west."""

import math
from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from art.camera import Camera
from art.sculpt.fields import as_surface, blurred
from art.sculpt.lighting import NORTH_WEST, Painted
from art.sculpt.orders import prepare
from art.sculpt.relief import Relief, saturate
from art.sculpt.store import Store, surface_bytes
from geometry.body import Body

REACH = 1.2
"""How far a sculpt may extend from its centre, in radii of its base."""

BASE_TOP = 0.1
"""The height of a base, in its radii."""

Sculptor = Callable[[int], Relief]
"""Models a figure on a base of radius 1, in a relief of so many pixels."""

_LAMPS = 8
_DETAIL = ((44.0, 40.0, 128), (96.0, 96.0, 224), (math.inf, 176.0, 384))
"""Up to each zoom, the pixels to the inch to sculpt at, and the fewest pixels that a small piece's detail needs.

There are few steps, as each is a fresh sculpt.
"""
_FINEST = 1152
_SHADOW_PIXELS = 48
_SHADOW_LENGTH = 0.24
"""Inches east, and as many south, for each inch of height: the same as terrain."""


class Figurine:
    """Lit from eight sides; a facing between two of them is a blend.

    Each lamp is lit when first needed, unless it is `finished` at once, which also takes less than half the memory.
    """

    def __init__(self, relief: Relief, finished: bool = False) -> None:
        painted = Painted(relief)
        self._under = cache(lambda lamp: painted.lit(lamp * 360 / _LAMPS))
        self.bytes = relief.pixels**2 * 4 * _LAMPS + (0 if finished else painted.bytes)
        if finished:
            self._under = cache([self._under(lamp) for lamp in range(_LAMPS)].__getitem__)
        picks = np.linspace(0, relief.pixels - 1, _SHADOW_PIXELS).round().astype(np.intp)
        standing = blurred(saturate((painted.height[picks][:, picks] - BASE_TOP * 1.5) * 8), 1)
        self._outline = as_surface(np.zeros((3, *standing.shape), np.float32), standing * 0.17)

    def lit(self, facing: float) -> pygame.Surface:
        """A new picture, facing up, with the light where it must be once that is turned to `facing`."""
        lamp, share = divmod((NORTH_WEST - facing) % 360 * _LAMPS / 360, 1)
        picture = self._under(int(lamp) % _LAMPS).copy()
        if share:
            following = self._under((int(lamp) + 1) % _LAMPS).copy()
            following.set_alpha(round(share * 255))
            picture.blit(following)
        return picture

    def shadow(self, facing: float, pixels: int, length: int, based: bool = True) -> pygame.Surface:
        """Lines up with the picture at its top left, and runs `length` pixels further east and south."""
        run = length * _SHADOW_PIXELS / pixels
        shadow = pygame.Surface((_SHADOW_PIXELS + round(run),) * 2, pygame.SRCALPHA)
        middle, radius = _SHADOW_PIXELS / 2 + 1, _SHADOW_PIXELS / 2 / REACH
        if based:
            pygame.draw.aacircle(shadow, (0, 0, 0, 100), (middle, middle), radius)
        outline = turned_roughly(self._outline, facing)
        for share in (0.3, 0.55, 0.8, 1):
            shadow.blit(outline, (round(run * share),) * 2)
        return pygame.transform.smoothscale(pygame.transform.box_blur(shadow, 1), (pixels + length,) * 2)


def turn(picture: pygame.Surface, facing: float, pixels: int) -> pygame.Surface:
    """A square picture, turned clockwise and brought to size."""
    if picture.width * 1.4 < pixels:
        # Turning costs far more for each pixel than enlarging does.
        return pygame.transform.smoothscale(_turned_smoothly(picture, facing, picture.width), (pixels, pixels))
    if picture.width < pixels * (1.5 if facing % 90 else 1):
        return _turned_smoothly(picture, facing, pixels)
    # With pixels to spare, a rough turn that is then reduced is both quicker and sharper.
    return pygame.transform.smoothscale(turned_roughly(picture, facing), (pixels, pixels))


def turned_roughly(picture: pygame.Surface, facing: float) -> pygame.Surface:
    return _middle(pygame.transform.rotate(picture, -facing), picture.width)


def _turned_smoothly(picture: pygame.Surface, facing: float, pixels: int) -> pygame.Surface:
    # rotozoom pivots half a pixel off centre, and at an angle of exactly 0 it enlarges by a pixel too much.
    padded = pygame.Surface((picture.width + 1, picture.height + 1), pygame.SRCALPHA)
    padded.blit(picture, (1, 1))
    return _middle(pygame.transform.rotozoom(padded, -facing or 0.01, pixels / picture.width), pixels)


def _middle(picture: pygame.Surface, pixels: int) -> pygame.Surface:
    middle = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    middle.blit(picture, ((pixels - picture.width) // 2, (pixels - picture.height) // 2))
    return middle


_figurines: Store[Figurine] = Store(256, lambda figurine: figurine.bytes)
_sprites: Store[pygame.Surface] = Store(64, surface_bytes)


class Spot(NamedTuple):
    """Where a figure falls in the window."""

    place: pygame.Rect
    facing: int
    pixels: int
    shadow: int

    @classmethod
    def of(cls, surface: pygame.Surface, camera: Camera, body: Body) -> "Spot | None":
        """None if it cannot be seen."""
        half = round(body.radius * camera.scale * REACH)
        length = round(min(max(body.height, 0) * _SHADOW_LENGTH, body.radius * 2) * camera.scale)
        x, y = camera.to_screen(body.at)
        place = pygame.Rect(round(x) - half, round(y) - half, 2 * half + length, 2 * half + length)
        seen = half >= 1 and place.colliderect(surface.get_clip())
        return cls(place, round(body.facing) % 360, 2 * half, length) if seen else None


def stand(
    surface: pygame.Surface,
    camera: Camera,
    body: Body,
    name: Hashable,
    sculptor: Sculptor,
    alpha: int,
    kin: Hashable = None,
    based: bool = True,
) -> None:
    """Draw a figure where a body is. Figures of the same `name` must look the same.

    Where the camera takes orders, a sculpt made for another zoom stands in until the right one is ready. So does
    the body's last look, if that was of the same `kin`. A figure that is not `based` casts no round shadow.
    """
    orders = camera.orders if camera.orders and camera.orders.may_wait() else None
    if alpha <= 0 or not (spot := Spot.of(surface, camera, body)):
        return
    (detail, *others), solid = details(body.radius, camera.scale), alpha >= 255
    pose = spot.facing, spot.pixels, spot.shadow, solid
    shown: Hashable = (name, detail)
    ready = None
    if orders and not (_sprites.find((shown, pose)) or _figurines.find(shown)):
        wanted, coarsest = detail, min(detail, *others)
        for shown in (*((name, other) for other in others), orders.last_seen.get((body.id, kin))):
            if ready := _figurines.find(shown):
                break
        else:
            shown, detail = (name, coarsest), coarsest
        if shown != (name, wanted):
            orders.place(_figurines, (name, wanted), lambda: Figurine(sculptor(wanted), finished=True))
    if camera.orders and kin:
        camera.orders.last_seen[body.id, kin] = shown

    def compose() -> pygame.Surface:
        figurine = ready or _figurines.get(shown, lambda: Figurine(sculptor(detail)))
        picture = turn(figurine.lit(spot.facing), spot.facing, spot.pixels)
        if not solid:
            return picture
        sprite = figurine.shadow(spot.facing, spot.pixels, spot.shadow, based)
        sprite.blit(picture)
        return sprite

    sprite = _sprites.get((shown, pose), compose)
    sprite.set_alpha(min(alpha, 255))
    surface.blit(sprite, spot.place)


def sculpt_ahead(radius: float, name: Hashable, sculptor: Sculptor) -> None:
    """Have the coarsest sculpt ready for a figure that will soon `stand`, at whatever zoom."""
    pixels = min(details(radius, 0))
    prepare(lambda: _figurines.get((name, pixels), lambda: Figurine(sculptor(pixels), finished=True)))


@lru_cache(maxsize=64)
def details(radius: float, scale: float) -> tuple[int, ...]:
    """The pixels across each sculpt of a figure: first the one that suits this zoom, then the nearest to it."""
    sizes = [min(max(round(radius * REACH * density / 8) * 16, fewest), _FINEST) for _, density, fewest in _DETAIL]
    suited = next(size for size, (closest, _, _) in zip(sizes, _DETAIL, strict=True) if scale <= closest)
    return tuple(sorted(sizes, key=lambda size: abs(size - suited)))
