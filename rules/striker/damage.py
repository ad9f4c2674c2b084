"""Damage effects (rule 8B)."""

from typing import NamedTuple

from rules.core.dice import Dice
from rules.striker.battle import Team
from rules.striker.sight import Station
from rules.striker.terrain import Cover
from rules.traveller.armour import combined
from rules.traveller.weapons import Weapon

COVER_ARMOUR = {Cover.OPEN: (0, 0), Cover.BUILDING: (4, 8), Cover.LIGHT_FOREST: (3, 7), Cover.DENSE_FOREST: (3, 7)}
"""For a concealed team, and for one that is hiding."""


class Protection(NamedTuple):
    armour: int
    cover: int

    @property
    def value(self) -> int:
        return combined(self.armour, self.cover)


def protection(team: Team, where: Station, weapon: Weapon) -> Protection:
    """A marker is taken to wear nothing."""
    return Protection(team.kit.armour.against(weapon) if team.card else 0, COVER_ARMOUR[where.cover][where.hiding])


def wounds(penetration: int, damage: int, armour: int) -> bool:
    """Whether a hit makes a casualty."""
    return penetration >= 2 * armour or (penetration >= armour and damage // 2 > 0)


def assign(dice: Dice, troopers: tuple[int, ...], hits: int) -> tuple[int, ...]:
    """Who is hit. Hits are spread evenly, and as all are alike a second on one trooper adds nothing."""
    left = list(troopers)
    if hits >= len(left):
        return troopers
    return tuple(sorted(left.pop(dice.roll(len(left)) - 1) for _ in range(hits)))
