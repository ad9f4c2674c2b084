"""How each unit looks, and where in its hex it stands."""

import math
from collections import defaultdict
from functools import lru_cache

from art.knights import KINDS, Figure, family_of
from art.livery import LIVERIES
from geometry.body import Body
from geometry.hexes import Hex
from geometry.plane import advance
from rules.knights.battle import Battle
from rules.knights.stats import Weapon, WeaponType
from rules.knights.units import Unit

_ALONE = 0.46
"""The radius of a base, in hex widths."""
_WORST_WEAR = 10


@lru_cache(maxsize=256)
def _family(id: str, name: str, close: bool) -> str:
    return "melee" if close else family_of(f"{id} {name}")


def family(weapon: Weapon) -> str:
    return _family(weapon.id, weapon.name, weapon.type is WeaponType.CLOSE)


def wear(unit: Unit) -> float:
    hits = sum(unit.damage.values()) + sum(unit.weapon_damage.values()) + len(unit.servo_hits)
    return max(min(hits / _WORST_WEAR, 1), 0.5 * unit.disrupted)


def health(unit: Unit) -> float:
    """Half of it is the force field, for a unit that has one."""
    most = unit.card.profile.field
    return (1 - wear(unit) + unit.field / most) / 2 if most else 1 - wear(unit)


def figure(unit: Unit) -> Figure:
    kind = unit.card.profile.id.removesuffix("-armour")
    weapons = tuple(map(family, unit.card.weapons))
    scorching = math.ceil(wear(unit) * 3) / 3
    return Figure(
        kind if kind in KINDS else "battle", LIVERIES[unit.side], weapons, scorching, bool(unit.fate), unit.riding
    )


def alone(battle: Battle, unit: Unit, hex: Hex) -> Body:
    """Units have no facing, so the sides just look towards each other's usual edges."""
    grid = battle.field.grid
    return Body(unit.id, grid.centre(hex), _ALONE * grid.width, grid.width, 270 if unit.side else 90)


def standing(battle: Battle) -> dict[str, Body]:
    """Those who share a hex stand round its centre, and are smaller so that none hides another."""
    stacks, width, bodies = defaultdict[Hex, list[Unit]](list), battle.field.grid.width, {}
    for unit in battle.active():
        stacks[unit.hex].append(unit)
    for hex, stack in stacks.items():
        for n, unit in enumerate(stack):
            body = alone(battle, unit, hex)
            if len(stack) > 1:
                gap = math.sin(math.pi / len(stack))
                out = 0.58 * width / (1 + gap)
                body = Body(unit.id, advance(body.at, 270 + 360 * n / len(stack), out), out * gap, width, body.facing)
            bodies[unit.id] = body
    return bodies


def chips(battle: Battle, unit: Unit) -> list[str]:
    worn = {
        "attack-mode": unit.attack_mode,
        "under-fire": unit.under_fire,
        "lock-on": any(unit.id in other.locks for other in battle.units.values()),
        "stunned": unit.stunned,
        "disrupted": unit.disrupted,
        "wounded": unit.wounded,
    }
    return [kind for kind, on in worn.items() if on]
