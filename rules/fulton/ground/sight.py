"""Who sees whom, and the cover, obscurement and shelter between them (3.15). Only terrain blocks sight."""

from functools import lru_cache

import numpy as np
from msgspec import Struct

from geometry.body import Body
from geometry.ground import Ground
from geometry.plane import Point
from geometry.scene import scene_of
from geometry.screening import screening, veiling
from geometry.sight import can_see
from rules.fulton.ground.battle import CONTACT, Battle
from rules.fulton.ground.materials import MATERIALS, material_of
from rules.fulton.ground.units import Unit

SMALL_AMOUNT, LARGE_AMOUNT = 0.15, 0.5
"""The shares of a target that must be hidden."""
COVER = {(False, False): -1, (False, True): -2, (True, False): -3, (True, True): -4}
"""By whether it is solid, and whether there is a large amount."""
FORTIFIED, DARKNESS = -6, -2


class Cover(Struct, frozen=True, omit_defaults=True):
    """What the terrain offers a target, whether or not its movement lets it benefit."""

    share: float = 0.0
    by: str = ""
    value: int = 0
    shelter: int = 0
    obscured_by: str = ""
    obscurement: int = 0


def _bare(body: Body) -> tuple[Point, float, float, float]:
    return body.at, body.radius, body.height, body.elevation


def _body(id: str, at: Point, radius: float, height: float, elevation: float) -> Body:
    return Body(id, at, radius, height, 0.0, elevation)


@lru_cache(maxsize=20_000)
def _clear(ground: Ground, a: tuple[Point, float, float, float], b: tuple[Point, float, float, float]) -> bool:
    return can_see(scene_of(ground.table, ()), _body("a", *a), _body("b", *b))


def in_sight(battle: Battle, a: Body, b: Body) -> bool:
    return _clear(battle.ground, *sorted((_bare(a), _bare(b))))


def sees(battle: Battle, a: Unit, b: Unit) -> bool:
    return in_sight(battle, battle.body(a), battle.body(b))


def spot(battle: Battle, at: Point) -> Body:
    """A point on the ground, as something to look at."""
    return Body("", at, 0.05, 0.3, 0.0, battle.ground.elevation_at(at))


def touching(battle: Battle, a: Unit, b: Unit) -> bool:
    return not a.flying and not b.flying and battle.gap(a, b) <= CONTACT and sees(battle, a, b)


def cover_from(battle: Battle, viewer: Body, target: Body) -> Cover:
    return _cover(battle.ground, viewer, target)


@lru_cache(maxsize=4096)
def _cover(ground: Ground, viewer: Body, target: Body) -> Cover:
    veils = np.array([bool(piece.fact("obscures")) for piece in ground.pieces], dtype=bool)
    share, hiding = screening(ground, viewer, target, ~veils)
    on_ground = target.elevation <= ground.elevation_at(target.at)
    rubble = np.flatnonzero(ground.broken & ~veils & ground.holding(target.at) & on_ground)
    if share < SMALL_AMOUNT and len(rubble):
        share, hiding = SMALL_AMOUNT, (int(rubble[0]),)
    obscurement, veil = min(
        (
            (_obscurement(ground, viewer, target, int(n)), ground.pieces[n].name)
            for n in np.flatnonzero(veils & on_ground)
        ),
        default=(0, ""),
    )
    veil = veil if obscurement else ""
    if share < SMALL_AMOUNT:
        return Cover(share, obscured_by=veil, obscurement=obscurement)
    piece, large = ground.pieces[hiding[0]], share >= LARGE_AMOUNT
    material = material_of(piece)
    value = FORTIFIED if large and material.fortified else COVER[material.solid, large]
    return Cover(share, piece.name, value, material.shelter * large, veil, obscurement)


def _obscurement(ground: Ground, viewer: Body, target: Body, piece: int) -> int:
    """Whoever is inside it, or above it, sees out freely. With under half of the target veiled it is a degree less."""
    above = viewer.elevation > ground.elevation_at(viewer.at)
    if (above or ground.holding(viewer.at)[piece]) and not ground.holding(target.at)[piece]:
        return 0
    share, degree = veiling(ground, viewer, target, piece), int(ground.pieces[piece].fact("obscures"))
    return -degree if share >= LARGE_AMOUNT else 2 - degree if share >= SMALL_AMOUNT else 0


def roof_over(battle: Battle, at: Point) -> int:
    """The shelter that it gives against what falls from above."""
    over = (battle.table.terrain[n].fact("roof") for n in np.flatnonzero(battle.ground.holding(at)))
    return max((MATERIALS[roof].shelter for roof in over if roof), default=0)
