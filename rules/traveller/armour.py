"""Personal armour, and how two layers add up."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from rules.traveller.weapons import Weapon

THICKNESS = (*range(0, 326, 25), 354, 386, 420, 459, 500, 545, 595, 648, 707)
"""Of hard steel, in hundredths of a centimetre, for each armour value from 0."""


class Armour(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    name: str
    tech_level: int
    value: int
    melee: int = 0
    energy: int = 0
    powered: bool = False
    """It is battle dress."""

    def against(self, weapon: Weapon) -> int:
        return max(self.value, self.energy * weapon.energy)


@cache
def combined(*values: int) -> int:
    """The greatest value that is no thicker than all these together (Striker II, 8B3)."""
    steel = sum(THICKNESS[value] for value in values)
    return max(value for value, thickness in enumerate(THICKNESS) if thickness <= steel)


ARMOURS = {
    id: msgspec.convert(row | {"id": id}, Armour)
    for id, row in tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")).items()
}
