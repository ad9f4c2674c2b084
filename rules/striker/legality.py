"""What a team may carry, from the notes to the weapon tables."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from rules.striker.forces import Equipment
from rules.traveller.weapons import Family

GRAV_TECH_LEVEL = 12
"""The book gives none for grav belts, so this is ours."""


class Flaw(StrEnum):
    TOO_ADVANCED = auto()
    NEEDS_BATTLE_DRESS = auto()
    NEEDS_RIFLE = auto()


class Breach(NamedTuple):
    flaw: Flaw
    item: str
    level: int = 0


def breaches(kit: Equipment, tech_level: int) -> Iterator[Breach]:
    weapons = [weapon for weapon in (kit.weapon, kit.support, kit.grenade, kit.smoke) if weapon]
    levels = {kit.armour.name: kit.armour.tech_level, "A grav belt": GRAV_TECH_LEVEL * kit.grav}
    for name, level in (levels | {weapon.name: weapon.tech_level for weapon in weapons}).items():
        if level > tech_level:
            yield Breach(Flaw.TOO_ADVANCED, name, level)
    for weapon in weapons:
        if weapon.needs_battle_dress and not kit.armour.powered:
            yield Breach(Flaw.NEEDS_BATTLE_DRESS, weapon.name)
        if weapon.family is Family.RIFLE_GRENADE and not kit.weapon.launches:
            yield Breach(Flaw.NEEDS_RIFLE, weapon.name)
