"""A unit and its record sheet, and what the damage on that sheet leaves it able to do."""

from enum import StrEnum

from msgspec import Struct

from geometry.hexes import Hex
from rules.knights.cards import Card
from rules.knights.cups import SystemMarker
from rules.knights.stats import Load, Nature

DAMAGED, DESTROYED = 1, 2


class Part(StrEnum):
    """Something that can be damaged."""

    HELMET = "helmet"
    TORSO = "torso"
    LEFT_ARM = "left-arm"
    RIGHT_ARM = "right-arm"
    LEFT_LEG = "left-leg"
    RIGHT_LEG = "right-leg"
    BODY = "body"
    MASKING = "masking"
    MEDIKIT = "medikit"
    REPAIR = "repair"
    PRIMARY = "primary"
    SECONDARY = "secondary"
    FLIGHT = "flight"
    MASKING_SCRAMBLED = "masking-scrambled"
    SENSORS_SCRAMBLED = "sensors-scrambled"
    SERVOS = "servos"
    WEAPON = "weapon"
    """These last two are kept in fields of their own, and not in `Unit.damage`."""


ARMOUR = Part.HELMET, Part.TORSO, Part.LEFT_ARM, Part.RIGHT_ARM, Part.LEFT_LEG, Part.RIGHT_LEG


class Flight(StrEnum):
    GROUND = "ground"
    NOE = "noe"
    HIGH = "high"


class Fate(StrEnum):
    KILLED = "killed"
    INCAPACITATED = "incapacitated"
    DESTROYED = "destroyed"
    DROWNED = "drowned"


class Task(StrEnum):
    TARGET = "target"
    PROXIMITY = "proximity"
    CIWS = "ciws"


class Program(Struct, frozen=True, omit_defaults=True):
    task: Task
    weapon: int
    target: str = ""


class Unit(Struct, frozen=True, omit_defaults=True):
    """A weapon is known by its place on the card. The dictionaries are never changed in place."""

    id: str
    side: int
    card: Card
    at: Hex | None = None
    """None until it is set up. A unit that is lost keeps the hex where it fell."""
    vital: bool = False
    """A side loses when all its vital units are lost."""
    sees_through: tuple[Hex, ...] = ()
    fate: Fate | None = None
    flight: Flight = Flight.GROUND
    parked: Hex | None = None
    """Where it left its R.T.O."""

    field: int = 0
    lowest_field: int = 0
    damage: dict[Part, int] = {}
    weapon_damage: dict[int, int] = {}
    servo_hits: tuple[int, ...] = ()
    launched: tuple[tuple[int, str], ...] = ()
    """The launcher and the warhead of each round that is gone."""
    markers: tuple[int, ...] = ()
    system_markers: tuple[SystemMarker, ...] = ()
    locks: tuple[str, ...] = ()
    """The oldest first."""
    programs: tuple[Program, ...] = ()
    stunned: bool = False
    disrupted: bool = False
    under_fire: bool = False

    attack_mode: bool = False
    spent: int = 0
    """APs, in this Initial Fire phase."""
    spent_close: int = 0
    """APs, in close combat during this player's turn."""
    moved: bool = False
    took_terminal_shot: bool = False

    @property
    def hex(self) -> Hex:
        assert self.at is not None
        return self.at

    @property
    def active(self) -> bool:
        return self.at is not None and self.fate is None

    @property
    def flak_stopper(self) -> bool:
        return self.card.profile.nature is Nature.FLAK_STOPPER

    @property
    def high(self) -> bool:
        return self.flight is Flight.HIGH

    def hits(self, part: Part) -> int:
        return self.damage.get(part, 0)

    @property
    def aps(self) -> int:
        """Its allotment, which servo hits can take below 0."""
        return self.card.profile.aps - sum(self.servo_hits)

    @property
    def able(self) -> bool:
        """Whether it can move or attack at all."""
        return self.active and not self.stunned and not self.disrupted and self.aps >= 1

    @property
    def wounded(self) -> bool:
        return self.hits(Part.BODY) > 0

    def cost(self, aps: int) -> int:
        """Of one action ("Wound Effects")."""
        return aps + self.wounded

    @property
    def breaches(self) -> list[Part]:
        return [section for section in ARMOUR if self.hits(section) == DESTROYED]

    @property
    def primary(self) -> int:
        return 0 if self.hits(Part.PRIMARY) else self.card.profile.primary

    @property
    def secondary(self) -> int:
        return 0 if self.hits(Part.SECONDARY) else self.card.profile.secondary

    @property
    def sensors(self) -> int:
        return self.primary + self.secondary

    @property
    def free_sensors(self) -> int:
        """Those that a running program leaves to the knight ("Computer")."""
        return self.primary if self.programs else self.sensors

    @property
    def can_lock(self) -> bool:
        """A flak stopper's sensors are part of its attack strength."""
        return self.card.profile.locks > 0 and (self.flak_stopper or self.sensors > 0)

    @property
    def riding(self) -> bool:
        return self.card.rto and self.parked is None

    @property
    def can_fly(self) -> bool:
        return self.card.flight and not self.hits(Part.FLIGHT)

    @property
    def immobile(self) -> bool:
        """A heavy weapon pins a suit that has no R.T.O. to draw it."""
        nature = self.card.profile.nature
        if nature is Nature.SUIT and not self.card.rto:
            return any(weapon.heavy for weapon in self.card.weapons)
        return nature is Nature.EMPLACEMENT

    def towed(self, weapon: int) -> bool:
        return self.card.rto and self.card.weapons[weapon].heavy

    def weapon_hits(self, weapon: int) -> int:
        return self.weapon_damage.get(weapon, 0)

    def ammunition(self, weapon: int) -> list[Load]:
        """What is left, without the kinds that have run out."""
        left = (
            Load(load.warhead, load.rounds - self.launched.count((weapon, load.warhead.id)))
            for load in self.card.weapons[weapon].ammunition
        )
        return [load for load in left if load.rounds > 0]
