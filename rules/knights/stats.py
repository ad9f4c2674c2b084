"""The stat tables, read from the TOML files beside this one ("Battle Game Tables")."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.core.tables import read_table, rows_of

GRENADES, MICROMISSILES, MINIMISSILES = "grenade-launcher", "micromissile-launcher", "minimissile-launcher"


class Nature(StrEnum):
    SUIT = "suit"
    ROBOT = "robot"
    EMPLACEMENT = "emplacement"
    FLAK_STOPPER = "flak-stopper"


class WeaponType(StrEnum):
    RANGED = "ranged"
    LAUNCHER = "launcher"
    CLOSE = "close"


class Effect(StrEnum):
    """ "Special Weapon Effects"."""

    PLAIN = "plain"
    BLACK_RAY = "black-ray"
    FISSION = "fission"
    GRAVITY = "gravity"
    HARMONIC = "harmonic"
    NEEDLER = "needler"
    STUN = "stun"
    VISIBLE_LIGHT = "visible-light"
    GAS = "gas"
    SMOKE = "smoke"
    EMP = "emp"
    FLARE = "flare"


class Stats(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    id: str
    name: str


class Warhead(Stats, frozen=True):
    code: str
    strength: int
    radius: int
    effect: Effect = Effect.PLAIN
    piercing: bool = False
    """It attacks nothing but its primary target."""

    @property
    def harmless(self) -> bool:
        """It lands without a roll."""
        return self.effect in (Effect.SMOKE, Effect.EMP, Effect.FLARE)


class Load(Struct, frozen=True, array_like=True):
    warhead: Warhead
    rounds: int


class Weapon(Stats, frozen=True):
    type: WeaponType = WeaponType.RANGED
    strength: int = 0
    ranges: tuple[int, int, int] = (0, 0, 0)
    effect: Effect = Effect.PLAIN
    heavy: bool = False
    """A suit can move it only with an R.T.O."""
    by_aps: bool = False
    thrown: int | None = None
    intercept: int = 0
    ammunition: tuple[Load, ...] = ()
    rolled: bool = False
    """`ammunition` is a full magazine, and dice say how much of it is brought to the battle."""
    on_limb: bool = False
    """A computer runs only the weapons on the helmet and the front and back plates."""

    def loaded(self, rounds: Mapping[str, int]) -> "Weapon":
        """A launcher with so many of each warhead, by id."""
        return replace(self, ammunition=tuple(Load(WARHEADS[self.id][id], count) for id, count in rounds.items()))


class Profile(Stats, frozen=True):
    """A row of the table of units, or a flak stopper's counter. A value of 0 means that there is no such thing."""

    nature: Nature
    aps: int
    field: int = 0
    field_signature: int = 0
    armour: int = 0
    armour_signature: int = 0
    primary: int = 0
    secondary: int = 0
    repair: int = 0
    medikit: int = 0
    locks: int = 1
    recovery: int = 0


class Standard(Struct, frozen=True):
    """What a profile carries unless it is given something else."""

    weapons: tuple[Weapon, ...]
    flight: bool
    medikit: bool
    programs: int
    rto: bool


def _standard(id: str, row: dict[str, Any]) -> Standard:
    """Takes the equipment out of a row, which leaves its profile."""
    ammunition = row.pop("ammunition", {})
    arms = rows_of({f"{id}-arms": row.pop("arms")} if "arms" in row else {}, Weapon).values()
    others = (WEAPONS[weapon].loaded(ammunition.get(weapon, {})) for weapon in row.pop("weapons", ()))
    flight, medikit = row.pop("flight", False), row.pop("has_medikit", False)
    return Standard((*arms, *others), flight, medikit, row.pop("programs", 0), row.pop("rto", False))


WEAPONS = rows_of(read_table("rules.knights", "weapons"), Weapon)
WARHEADS = {launcher: rows_of(rows, Warhead) for launcher, rows in read_table("rules.knights", "warheads").items()}
"""By launcher, and then by warhead."""

_FLAK_STOPPERS = read_table("rules.knights", "flak_stoppers")
_UNITS = read_table("rules.knights", "profiles") | {
    id: {"nature": "flak-stopper", **row} for id, row in _FLAK_STOPPERS.items()
}
STANDARD = {id: _standard(id, row) for id, row in _UNITS.items()}
PROFILES = rows_of(_UNITS, Profile)
