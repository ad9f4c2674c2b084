"""All that is written on a unit's record sheet before play. A game reads its cards, and never the stat tables."""

from collections.abc import Iterable

from msgspec import Struct

from rules.knights.stats import PROFILES, STANDARD, Nature, Profile, Weapon


class Card(Struct, frozen=True, omit_defaults=True):
    name: str
    profile: Profile
    weapons: tuple[Weapon, ...] = ()
    flight: bool = False
    medikit: bool = False
    repair: bool = False
    programs: int = 0
    """How many the computer can run at once: 1, or 2 with an upgrade."""
    rto: bool = False
    robotic: bool = False
    """Nothing lives in it."""

    @classmethod
    def standard(cls, profile: str, name: str = "", weapons: Iterable[Weapon] | None = None) -> "Card":
        """With its usual equipment, apart from any `weapons` that are given."""
        row, usual = PROFILES[profile], STANDARD[profile]
        return cls(
            name or row.name,
            row,
            usual.weapons if weapons is None else tuple(weapons),
            flight=usual.flight,
            medikit=usual.medikit,
            repair=row.repair > 0,
            programs=usual.programs,
            rto=usual.rto,
            robotic=row.nature in (Nature.ROBOT, Nature.EMPLACEMENT),
        )
