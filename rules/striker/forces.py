"""Forces (rule 4): how teams are organised, and what each one's card says."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from msgspec import Struct

from rules.traveller.armour import Armour
from rules.traveller.weapons import Weapon

TROOPERS = 4
SQUAD_TEAMS, PLATOON_SQUADS, MOST_PLATOONS = 3, 4, 5
RADIO_RANGES = {5: 1000, 6: 2000, 7: 3000, 9: 5000}
"""From each tech level up. The book gives none, so these are ours."""
HEAVY_WEAPONS = "13mm-gatling", "vrf-gauss-gun"
"""Note 6 of the crew-served table. All the rest are light."""


class Initiative(IntEnum):
    """The value is the modifier to hit."""

    LOW = 0
    AVERAGE = 1
    HIGH = 2


class Rank(IntEnum):
    NONE = 0
    SQUAD_NCO = 1
    SECTION_NCO = 2
    PLATOON_NCO = 3
    COMPANY_NCO = 4
    OFFICER = 5
    COMMANDER = 6


_QUALITY = {
    Rank.NONE: (5, Initiative.LOW),
    Rank.SQUAD_NCO: (7, Initiative.AVERAGE),
    Rank.SECTION_NCO: (7, Initiative.AVERAGE),
    Rank.PLATOON_NCO: (7, Initiative.AVERAGE),
    Rank.COMPANY_NCO: (11, Initiative.AVERAGE),
    Rank.OFFICER: (9, Initiative.HIGH),
    Rank.COMMANDER: (11, Initiative.HIGH),
}


class Equipment(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """Each trooper has the `weapon`, but for those who serve the `support` weapon."""

    weapon: Weapon
    armour: Armour
    support: Weapon | None = None
    grenade: Weapon | None = None
    smoke: Weapon | None = None
    grav: bool = False


class Card(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """Units are numbered from 1 within the one above, but squads within their platoon. A headquarters has 0."""

    kit: Equipment
    rank: Rank
    platoon: int
    squad: int
    number: int
    morale: int
    initiative: Initiative
    radio: int = 0
    """Its range, if there is one."""

    @property
    def section(self) -> int:
        return (self.squad + 1) // 2

    @property
    def code(self) -> str:
        """Such as 2B3 for the third team of the second platoon's second squad."""
        if not self.platoon:
            return "CO" if self.rank is Rank.COMMANDER else "CSM"
        return f"{self.platoon}{'ABCD'[self.squad - 1]}{self.number}" if self.squad else f"{self.platoon}HQ"


class Force(Struct, frozen=True):
    name: str
    tech_level: int
    cards: tuple[Card, ...]
    colour: str = ""


class Platoon(NamedTuple):
    officer: Equipment
    squads: Sequence[Sequence[Equipment]]
    """The NCO's team comes first in each."""


def organise(tech_level: int, platoons: Sequence[Platoon], headquarters: Equipment) -> tuple[Card, ...]:
    """Rule 4A1. Two platoons have a company commander, and three a company senior NCO too."""

    def card(kit: Equipment, rank: Rank, platoon: int = 0, squad: int = 0, number: int = 0) -> Card:
        return Card(kit, rank, platoon, squad, number, *_QUALITY[rank], radio(tech_level, rank))

    cards = [card(headquarters, rank) for rank in (Rank.COMMANDER, Rank.COMPANY_NCO)[: len(platoons) - 1]]
    leaders = Rank.PLATOON_NCO, Rank.SQUAD_NCO, Rank.SECTION_NCO, Rank.SQUAD_NCO
    for p, platoon in enumerate(platoons, 1):
        cards.append(card(platoon.officer, Rank.OFFICER, p))
        for s, squad in enumerate(platoon.squads, 1):
            cards += [card(kit, leaders[s - 1] if n == 1 else Rank.NONE, p, s, n) for n, kit in enumerate(squad, 1)]
    return tuple(cards)


def radio(tech_level: int, rank: Rank) -> int:
    """Rule 5B2."""
    if tech_level < min(RADIO_RANGES):
        return 0
    lowest = {5: Rank.COMMANDER, 6: Rank.OFFICER, 7: Rank.SECTION_NCO, 8: Rank.SECTION_NCO}.get(tech_level, Rank.NONE)
    return RADIO_RANGES[max(level for level in RADIO_RANGES if level <= tech_level)] * (rank >= lowest)
