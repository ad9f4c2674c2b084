"""The weapon tables. A weapon with several kinds of ammunition has an entry for each. Lengths are in metres."""

import re
from enum import StrEnum

import msgspec
from msgspec import Struct

from rules.core.tables import read_table


class Family(StrEnum):
    INDIVIDUAL = "individual"
    CREW_SERVED = "crew-served"
    HAND_GRENADE = "hand-grenade"
    RIFLE_GRENADE = "rifle-grenade"
    LAUNCHER = "launcher"


class Signature(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class Recoil(StrEnum):
    LOW = "low"
    USUAL = "usual"
    HIGH = "high"


class Band(Struct, frozen=True, array_like=True):
    reach: int
    """0 is contact."""
    penetration: int
    autofire: int


class Weapon(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    id: str
    name: str
    family: Family
    tech_level: int
    bands: tuple[Band, ...]
    """Difficult, formidable and impossible, or as many of them as it has."""
    damage: int
    signature: Signature
    targets: int = 1
    recoil: Recoil = Recoil.USUAL
    gyrostabilised: bool = False
    doubled: bool = False
    """Its autofire bonus counts twice."""
    energy: bool = False
    needs_battle_dress: bool = False
    launches: bool = False
    """It can fire rifle grenades."""
    crew: int = 1
    set_up: int = 0
    disposable: bool = False
    burst: int = 0
    fragments: int = 0
    """Their penetration."""
    swathe: int = 0
    """The length of the ground that flechettes sweep."""
    bonus: int = 0
    """What flechettes add to the roll."""
    cloud: int = 0
    """The side of its square of smoke."""
    burns: int = 0
    """For so many turns."""


def _bands(text: str) -> list[Band]:
    found = re.findall(r"(\d+|C)\((\d+)\)(?:\+(\d+))?", text)
    return [Band(0 if reach == "C" else int(reach), int(pierces), int(bonus or 0)) for reach, pierces, bonus in found]


WEAPONS = {
    id: msgspec.convert(row | {"id": id, "family": family, "bands": msgspec.to_builtins(_bands(row["bands"]))}, Weapon)
    for family, rows in read_table("rules.traveller", "weapons").items()
    for id, row in rows.items()
}
