"""The stat tables, read from the TOML files beside this one."""

from enum import StrEnum

from msgspec import Struct

from rules.core.tables import read_table, rows_of


class Size(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


class Level(StrEnum):
    ROOKIE = "rookie"
    TRAINED = "trained"
    VETERAN = "veteran"


class Skill(StrEnum):
    MANOEUVRE = "manoeuvre"
    GUNNERY = "gunnery"
    TECHNICAL = "technical"


class Location(StrEnum):
    """A row of damage boxes, or one of the four groups that a Hit Location roll narrows down."""

    SENSORS = "sensors"
    PRIMARY = "primary"
    PRIMARY_LEFT = "primary-left"
    PRIMARY_RIGHT = "primary-right"
    SECONDARY = "secondary"
    SECONDARY_LEFT = "secondary-left"
    SECONDARY_RIGHT = "secondary-right"
    BODY = "body"
    PROPULSION = "propulsion"
    ANYWHERE = "anywhere"
    LOADOUTS = "loadouts"
    PRIMARIES = "primaries"
    SECONDARIES = "secondaries"


class Trait(StrEnum):
    """The traits without a number. Barrier, Blast and Limited are fields of the weapon."""

    ACCURATE = "accurate"
    ARTILLERY = "artillery"
    ASSAULT = "assault"
    BEAM = "beam"
    ENERGY = "energy"
    FRAG = "frag"
    INDIRECT = "indirect"
    MELEE = "melee"
    SECONDARY_SYSTEM = "secondary-system"
    SLOW = "slow"
    STRESSFUL = "stressful"


class Stats(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    id: str


class Training(Stats, frozen=True):
    endurance: int
    skill: int
    value: int


class Chassis(Stats, frozen=True):
    speed: int
    reactor: int
    tolerance: int
    evade: int
    spare_evades: int
    cooling: int
    holds: int
    ammunition_blast: float
    base: float
    base_range: tuple[float, float]
    height: float
    boxes: dict[Location, int]

    def hardpoints(self, group: Location) -> list[Location]:
        """The primary or secondary hardpoints, left then right."""
        prefix = Location.PRIMARY if group is Location.PRIMARIES else Location.SECONDARY
        return [location for location in self.boxes if location.startswith(prefix)]


class Propulsion(Stats, frozen=True):
    side: int
    rear: int
    materiel: dict[str, int]
    ignores_broken: bool = False
    flies: bool = False
    stable: bool = False
    boxes: int = 0
    straight_bonus: int = 0
    tolerance: int = 0
    all_round: bool = False
    """It has no arcs: every way is its front."""


class Weapon(Stats, frozen=True):
    weight: int
    materiel: int
    dice: int = 0
    damage: float = 0.0
    range: tuple[float, float] = (0.0, 0.0)
    traits: tuple[Trait, ...] = ()
    barrier: int = 0
    blast: float = 0.0
    limited: int = 0
    shock: int = 0
    """In place of Damage, a hit gives Reactor Stress by a die of so many sides."""
    strikes: Location | None = None
    """Where it always hits."""


class Technical(Stats, frozen=True):
    weight: int
    materiel: int
    location: Location | None = None
    """Where Ablative Armour is fitted, or the hardpoint of the weapon to which this is attached."""
    attached: tuple[str, ...] = ()
    """The weapons that can take it. "primary" stands for anything on a primary hardpoint."""
    each: bool = False
    charges: int = 1
    sheds: int = 0
    """The weight that goes once it is used."""
    speed: int = 0
    # What it adds to its weapon.
    dice: int = 0
    blast: float = 0.0
    traits: tuple[Trait, ...] = ()


class Talent(Stats, frozen=True):
    skill: Skill
    needs: int
    range: int = 0
    turn: int = 0
    """Degrees added to each Turn."""
    ignores_broken: bool = False
    lightens: int = 0
    """The weight taken off each salvage token."""


class Affliction(StrEnum):
    """The lasting results of the "Pilot Injury Table" that act in a battle. The first two worsen if repeated."""

    BLURRED_VISION = "blurred-vision"
    TREMORS = "tremors"
    SLOWED_REACTION_TIME = "slowed-reaction-time"


class Arcology(Stats, frozen=True):
    limits: dict[str, tuple[int, int]]
    propulsion: tuple[str, ...] = ()
    aces: int = 1


def _small(id: str, speed: int, base: float, height: float) -> Chassis:
    boxes = dict.fromkeys((Location.SENSORS, Location.PRIMARY, Location.BODY, Location.PROPULSION), 1)
    return Chassis(
        id, speed, reactor=0, tolerance=1, evade=0, spare_evades=0, cooling=0, holds=0, ammunition_blast=0.0,
        base=float(base), base_range=(float(base), float(base)), height=float(height), boxes=boxes,
    )  # fmt: skip


_FRAMES = read_table("rules.wolves", "frames")
TRAINING = rows_of(_FRAMES["pilots"], Training)
CHASSIS = rows_of(_FRAMES["chassis"], Chassis)
PROPULSION = rows_of(_FRAMES["propulsion"], Propulsion)
TECHNICAL = rows_of(_FRAMES["technical"], Technical)
SPECIAL_WEAPONS = rows_of(_FRAMES["special-weapons"], Weapon)
SMALL = {id: _small(id, **row) for id, row in _FRAMES["small"].items()}
OLD_TECH = rows_of(read_table("rules.wolves", "old_tech"), Technical)
TALENTS = rows_of(read_table("rules.wolves", "talents"), Talent)
WEAPONS = {size: rows_of(table, Weapon) for size, table in read_table("rules.wolves", "weapons").items()}
ARCOLOGIES = rows_of(read_table("rules.wolves", "arcologies"), Arcology)
