"""Assembles a mech from its parts and shows it."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

import pygame

from art.bases import fresh_base, plain_base
from art.camera import Camera
from art.livery import DERELICT, emblem_outline
from art.mechs.arcologies import STYLES
from art.mechs.decay import breach, bury, rust
from art.mechs.gait import GAITS
from art.mechs.locator import draw_locator
from art.mechs.propulsion import add_propulsion
from art.mechs.rig import Rig, footing, poses, rig_for
from art.mechs.scheme import Scheme
from art.mechs.small import SMALL
from art.mechs.spec import Arm, Mech
from art.mechs.torsos import BUILDS, Mount, add_styled
from art.mechs.weapons import add_weapon
from art.sculpt.damage import blacken, deaden, scorch
from art.sculpt.figurine import BASE_TOP, REACH, Figurine, sculpt_ahead, stand
from art.sculpt.lighting import photograph
from art.sculpt.orders import prepare
from art.sculpt.pen import Pen
from art.sculpt.relief import Relief
from art.sculpt.store import Store, surface_bytes
from geometry.body import Body

_DAMAGE_STEPS = 12
_LIKENESSES = ((64, 128), (180, 256), (math.inf, 640))
"""Up to each size of portrait, the pixels to sculpt it at. The last is for print."""

_likenesses: Store[pygame.Surface] = Store(16, surface_bytes)


def draw_mech(
    surface: pygame.Surface, camera: Camera, body: Body, mech: Mech, *, alpha: int = 255, strides: float | None = None
) -> None:
    """The miniature on its base, with its shadow. Below full `alpha` it is a ghost, and casts none.

    While it travels, `strides` is how many it has taken. At each whole number it is in its pose at rest.
    """
    shown = _as_shown(mech)
    if small := SMALL.get(mech.size):
        draw_locator(surface, camera, body, small.locator, mech.livery, alpha)
    elif alpha >= 255 and mech.propulsion in GAITS and not mech.inert:
        rig = rig_for(surface, camera, body, shown, lambda pixels: _rig(shown, pixels), needed=strides is not None)
        if rig and strides is not None:
            rig.draw(surface, camera, body, GAITS[mech.propulsion], strides)
            return
    stand(surface, camera, body, shown, lambda pixels: _assemble(shown, pixels), alpha, kin=_unharmed(mech))


@lru_cache(maxsize=64)
def portrait(mech: Mech, pixels: int) -> pygame.Surface:
    """A square picture, facing up. The surface is shared: do not draw on it."""
    pixels = max(pixels, 1)
    detail = next(detail for largest, detail in _LIKENESSES if pixels <= largest)
    return pygame.transform.smoothscale(_likeness(_as_shown(mech), detail), (pixels, pixels))


def prepare_mech(mech: Mech, radius: float) -> None:
    """Begin on a miniature that is about to appear, and on its portraits, so that no frame has to make them."""
    shown = _as_shown(mech)
    sculpt_ahead(radius, shown, partial(_assemble, shown))
    for _, detail in _LIKENESSES[:-1]:
        prepare(partial(_likeness, shown, detail))


def _likeness(mech: Mech, pixels: int) -> pygame.Surface:
    return _likenesses.get((mech, pixels), lambda: photograph(_assemble(mech, pixels), pixels))


@lru_cache(maxsize=256)
def _as_shown(mech: Mech) -> Mech:
    """Damage goes up in steps, so that animating it does not sculpt the mech on every frame."""
    return replace(mech, damage=math.ceil(min(max(mech.damage, 0), 1) * _DAMAGE_STEPS) / _DAMAGE_STEPS)


@lru_cache(maxsize=256)
def _unharmed(mech: Mech) -> Mech:
    return replace(mech, arms=tuple(replace(arm, wrecked=False) for arm in mech.arms), damage=0, inert=False)


def _assemble(mech: Mech, pixels: int) -> Relief:
    relief = _small_piece(mech, pixels) if mech.size in SMALL else _frame(mech, pixels)
    if mech.inert:
        deaden(relief)
    return relief


def _small_piece(mech: Mech, pixels: int) -> Relief:
    pen = plain_base(pixels, mech.livery)._replace(powered=not mech.inert)
    SMALL[mech.size].sculpt(pen, mech.livery)
    if mech.damage:
        blacken(pen.relief, mech.damage)
    return pen.relief


def _frame(mech: Mech, pixels: int) -> Relief:
    pen = fresh_base(pixels, mech.livery)._replace(powered=not mech.inert)
    _add_legs(pen, mech, 0)
    _add_body(pen, mech)
    return pen.relief


def _rig(mech: Mech, pixels: int) -> Rig:
    def apart(add: Callable[[Pen], None]) -> Relief:
        pen = Pen(Relief(pixels, REACH), level=BASE_TOP)
        add(pen)
        return pen.relief

    def legs(phase: float) -> Relief:
        return apart(lambda pen: _add_legs(pen, mech, phase))

    return Rig(
        footing(mech.livery, pixels),
        poses(replace(mech, arms=(), damage=0), pixels, legs),
        Figurine(apart(lambda pen: _add_body(pen, mech)), finished=True),
    )


def _guns(mech: Mech) -> Scheme:
    scheme, style = Scheme.of(mech.livery), STYLES.get(mech.arcology)
    return scheme.over(style.plating) if style else scheme


def _add_legs(pen: Pen, mech: Mech, phase: float) -> None:
    scheme = Scheme.of(mech.livery)._replace(lower=_guns(mech).lower)
    add_propulsion(pen, mech.propulsion, scheme, BUILDS.get(mech.size, BUILDS["medium"]).bulk, phase)


def _add_body(pen: Pen, mech: Mech) -> None:
    build, scheme = BUILDS.get(mech.size, BUILDS["medium"]), Scheme.of(mech.livery)
    torso = pen.at(0.05, 0.03, turn=17, scale=0.94, up=0.24) if mech.inert else pen.up(0.34)
    for arm in mech.arms:
        if not _on_shoulder(arm):
            add_weapon(_mounted(torso.up(-0.04), build.arm, arm, mech), arm.weapon, _guns(mech), arm.wrecked)
    if style := STYLES.get(mech.arcology):
        add_styled(torso, build, style, scheme)
    else:
        build.torso(torso, scheme)
    badge = torso.at(*build.badge.at, scale=build.badge.scale)
    badge.decal(emblem_outline(mech.livery), scheme.trim)
    for arm in filter(_on_shoulder, mech.arms):
        mount = _mounted(torso.up(0.3), build.shoulder, arm, mech)
        add_weapon(mount, arm.weapon, scheme.inverted(), arm.wrecked)
    if mech.livery == DERELICT:
        rust(pen.relief)
        badge.decal(emblem_outline(mech.livery), scheme.trim)
    if mech.propulsion == "buried":
        breach(torso)
        bury(pen)
    if mech.damage:
        scorch(torso, mech.damage)


def _on_shoulder(arm: Arm) -> bool:
    return arm.hardpoint.startswith("secondary")


def _mounted(torso: Pen, mount: Mount, arm: Arm, mech: Mech) -> Pen:
    # A lone secondary goes on the left, to balance a lone primary on the right.
    left = arm.hardpoint.endswith("left") or arm.hardpoint == "secondary"
    droop, foreshortening = (14, 0.85) if mech.inert else (0, 1)
    return torso.side(-1 if left else 1).at(*mount.at, turn=droop - mount.toe_in, scale=mount.scale * foreshortening)
