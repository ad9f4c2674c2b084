"""Ships as they are built (2.12), and their crews. Nothing here changes in a battle."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from rules.fulton.skills import Skill

SHORT_RANGE, LONG_RANGE = 5, 15
READY_ROUNDS = 3
"""In each missile rack and sandcaster."""
TONS_A_HULL_POINT = 50


class Class(StrEnum):
    STARSHIP = "starship"
    SPACESHIP = "spaceship"
    SMALL_CRAFT = "small-craft"


class Armour(StrEnum):
    NONE = "none"
    ARMOURED = "armoured"
    HEAVY = "heavy"

    @property
    def level(self) -> int:
        """What it takes from a laser's roll and from a missile's hits."""
        return list(Armour).index(self)


class Weapon(StrEnum):
    BEAM_LASER = "beam-laser"
    PULSE_LASER = "pulse-laser"
    LASER_BATTERY = "laser-battery"
    PLASMA_GUN = "plasma-gun"
    FUSION_GUN = "fusion-gun"
    PARTICLE_ACCELERATOR = "particle-accelerator"
    MISSILE_RACK = "missile-rack"
    SANDCASTER = "sandcaster"


class Gun(NamedTuple):
    to_hit: int
    hits: int | None
    """None for a die's worth."""
    reach: int = LONG_RANGE
    alone: bool = True
    """Whether it fills its turret."""
    turrets: int = 1


GUNS = {
    Weapon.BEAM_LASER: Gun(0, 1, alone=False),
    Weapon.PULSE_LASER: Gun(-1, 2, alone=False),
    Weapon.LASER_BATTERY: Gun(6, None, turrets=3),
    Weapon.PLASMA_GUN: Gun(1, 2, SHORT_RANGE),
    Weapon.FUSION_GUN: Gun(2, 3, SHORT_RANGE),
    Weapon.PARTICLE_ACCELERATOR: Gun(2, 3),
}
"""Everything that shoots in the laser phases (2.7)."""

Turret = tuple[Weapon, ...]


def hardpoints(turret: Turret) -> int:
    return GUNS[turret[0]].turrets if turret[0] in GUNS else 1


class Role(StrEnum):
    CAPTAIN = "captain"
    PILOT = "pilot"
    NAVIGATOR = "navigator"
    GUNNER = "gunner"
    ENGINEER = "engineer"


class Hand(Struct, frozen=True, omit_defaults=True):
    """One of a crew."""

    name: str
    role: Role
    skills: dict[Skill, int] = {}
    intelligence: int = 7
    vacc_suit: bool = True


class Design(Struct, frozen=True, omit_defaults=True):
    name: str
    kind: Class
    tons: int
    manoeuvre: int
    computer: int
    crew: tuple[Hand, ...]
    turrets: tuple[Turret, ...] = ()
    jump: int = 0
    armour: Armour = Armour.NONE
    fuel: int = 10
    cargo: int = 0
    spare_missiles: int = 0
    spare_sand: int = 0
    merchant: bool = False
    """In a convoy action, one of the ships that must get through."""
    carried_by: str = ""
    """The name of the ship in whose hold it begins."""

    @property
    def hull_points(self) -> int:
        return self.tons // TONS_A_HULL_POINT * (1 + self.armour.level)

    @property
    def tactics(self) -> int:
        """The Ship Pool (2.4). The first of each role is its chief."""
        chiefs = {hand.role: hand for hand in reversed(self.crew)}
        return sum(hand.skills.get(Skill.SPACE_TACTICS, 0) for hand in chiefs.values())


class Squadron(Struct, frozen=True):
    name: str
    ships: tuple[Design, ...]

    @property
    def commander(self) -> Hand:
        """The captain of the first ship or, if it has none, the first of its crew."""
        crew = self.ships[0].crew
        return next((hand for hand in crew if hand.role is Role.CAPTAIN), crew[0])
