"""Personal armour, and how two layers add up."""

from functools import cache

from msgspec import Struct

from rules.core.tables import read_table, rows_of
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


ARMOURS = rows_of(read_table("rules.traveller", "armour"), Armour)
