"""What is written on a record sheet before the battle. Lengths here are metres on the ground."""

from enum import StrEnum

from msgspec import Struct

from rules.fulton.skills import Skill


class Sheet(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, rename="kebab"):
    """The same fields serve the data files and a save."""


class Nature(StrEnum):
    PERSON = "person"
    ROBOT = "robot"
    VEHICLE = "vehicle"


class Form(StrEnum):
    """Of a gun."""

    PISTOL = "pistol"
    SMG = "smg"
    SHOTGUN = "shotgun"
    RIFLE = "rifle"
    SUPPORT = "support"
    GRENADE = "grenade"
    LAUNCHER = "launcher"
    CANNON = "cannon"
    BOMB = "bomb"
    STARSHIP = "starship"


class Recoil(StrEnum):
    LOW = "low"
    USUAL = "usual"
    HIGH = "high"


class Band(Sheet, frozen=True, array_like=True):
    """Effective, long or extreme range."""

    metres: float
    penetration: int
    autofire: int = 0


AMMUNITION = {1: 3, 2: 10, 4: 30, 8: 100, 16: 300}
"""The rounds that a turn's fire uses, by the weapon's number of targets (3.6)."""
MAJORS_BY_DIE = -1


class Gun(Sheet, frozen=True):
    id: str
    name: str
    form: Form
    bands: tuple[Band, ...]
    magazine: int
    skill: Skill | None = None
    targets: int = 1
    kilograms: float = 0.0
    recoil: Recoil = Recoil.USUAL
    explosive: bool = False
    energy: bool = False
    blast: float = 0.0
    """The radius of its fragments, whose penetration is `fragments`."""
    fragments: int = 0
    majors: int = 0
    """The Major Penetrations that a hit by a starship's weapon inflicts."""
    missile: bool = False

    @property
    def single_shot(self) -> bool:
        return self.form in (Form.GRENADE, Form.LAUNCHER, Form.CANNON, Form.BOMB, Form.STARSHIP) or self.magazine == 1

    @property
    def burst(self) -> int:
        """The rounds of a turn's fire."""
        if self.single_shot or self.form is Form.SHOTGUN:
            return 1
        return AMMUNITION[max(targets for targets in AMMUNITION if targets <= self.targets)]

    @property
    def heavy(self) -> bool:
        """Whether shelter counts against it (3.15)."""
        return self.form in (Form.LAUNCHER, Form.CANNON, Form.BOMB, Form.STARSHIP) or self.skill is Skill.HIGH_ENERGY

    @property
    def interceptable(self) -> bool:
        return self.missile or self.form in (Form.GRENADE, Form.LAUNCHER, Form.BOMB)


class Blade(Sheet, frozen=True):
    """Any melee weapon, fists included."""

    id: str
    name: str
    skill: Skill
    attack: int
    parry: int
    reach: int
    penetration: int
    hits: int
    kilograms: float = 0.0
    two_handed: bool = False
    unarmed: bool = False


class Armour(Sheet, frozen=True):
    id: str = "none"
    name: str = "No armour"
    value: int = 0
    face: int = 0
    """What is left of it against a Face Shot."""
    against_lasers: int = 0
    melee_only: bool = False
    reflec: bool = False
    bomb_suit: bool = False


class Gear(StrEnum):
    TELESCOPIC_SIGHT = "telescopic-sight"
    LASER_SIGHT = "laser-sight"
    ELECTRONIC_SIGHT = "electronic-sight"
    TARGETING_DISPLAY = "targeting-display"
    HELMET = "combat-helmet"
    STEALTH = "chameleon-suit"
    BINOCULARS = "binoculars"
    SCANNER = "battle-scanner"
    ADVANCED_SCANNER = "advanced-battle-scanner"
    COMPUTER = "battle-computer"
    ADVANCED_COMPUTER = "advanced-battle-computer"
    MAP_BOX = "map-box"
    DESIGNATOR = "laser-designator"
    MEDICAL_KIT = "medical-kit"
    MEDICAL_SCANNER = "medical-scanner"
    ADVANCED_MEDICAL_SCANNER = "advanced-medical-scanner"
    MEDICAL_COMPUTER = "medical-computer"
    COMBAT_DRUG = "combat-drug"
    SLOW_DRUG = "slow-drug"
    LOCK_PICKS = "lock-picks"
    ELECTRONIC_PICK = "electronic-lock-pick"
    ASSAULT_KEY = "network-assault-key"
    ADVANCED_ASSAULT_KEY = "advanced-network-assault-key"
    SMALL_CHARGE = "small-charge"
    BREACHING_CHARGE = "breaching-charge"
    HEAVY_CHARGE = "heavy-charge"
    TOOL_KIT = "tool-kit"
    ELECTRONICS_KIT = "electronics-kit"
    FIRE_CONTROL = "fire-control"
    ANTI_AIRCRAFT_POD = "anti-aircraft-pod"
    POINT_DEFENCE_POD = "point-defence-pod"


SIGHTS = Gear.TELESCOPIC_SIGHT, Gear.LASER_SIGHT, Gear.ELECTRONIC_SIGHT


class Hull(StrEnum):
    """The classes of the vehicle movement chart (3.7)."""

    CAR = "car"
    ATV = "atv"
    AIR_RAFT = "air-raft"
    G_CARRIER = "g-carrier"
    SPEEDER = "speeder"
    CARGO_JET = "cargo-jet"
    INTERCEPTOR = "interceptor"
    SMALL_WATERCRAFT = "small-watercraft"
    LARGE_WATERCRAFT = "large-watercraft"
    SPACECRAFT = "spacecraft"
    STARSHIP = "starship"


class Lift(StrEnum):
    """What keeps a vehicle in the air."""

    NONE = "none"
    GRAV = "grav"
    WINGS = "wings"
    ROTOR = "rotor"


class Chassis(Sheet, frozen=True):
    hull: Hull
    speed: float
    seats: int
    lift: Lift = Lift.NONE
    exposed: bool = False
    """Whether a crewman is open to the outside."""
    computer: int = 0
    tons: int = 0

    @property
    def spacecraft(self) -> bool:
        return self.hull in (Hull.SPACECRAFT, Hull.STARSHIP)


class Card(Sheet, frozen=True):
    """A character, a robot or a vehicle. A machine's first gun is its main weapon."""

    name: str
    nature: Nature = Nature.PERSON
    model: str = ""
    """The id of a robot's or vehicle's design."""
    strength: int = 7
    dexterity: int = 7
    endurance: int = 7
    intelligence: int = 7
    skills: tuple[tuple[Skill, int], ...] = ()
    guns: tuple[Gun, ...] = ()
    magazines: int = 2
    """Spare ones, for each gun that can be reloaded."""
    blade: Blade | None = None
    armour: Armour = Armour()
    gear: tuple[Gear, ...] = ()
    kilograms: float = 0.0
    """All that it carries, without its armour."""
    experience: int = 0
    leader: bool = False
    chassis: Chassis | None = None
    crew: tuple[str, ...] = ()
    """The names of the characters who start aboard, with the driver first."""
    base: float = 1.0
    height: float = 1.8

    def skill(self, skill: Skill | None) -> int:
        return next((level for known, level in self.skills if known is skill), 0)

    def trained(self, skill: Skill) -> bool:
        """Level 0 counts."""
        return any(known is skill for known, _ in self.skills)


class Guidance(StrEnum):
    NONE = "none"
    HOMING = "homing"
    LASER = "laser"


class Shell(Sheet, frozen=True):
    id: str
    name: str
    penetration: int
    fragments: int
    blast: float
    guidance: Guidance = Guidance.NONE
    beam: bool = False
    """Point defence cannot stop it."""


class Battery(Sheet, frozen=True):
    """Artillery off the table."""

    name: str
    shell: Shell
    kilometres: float
    rounds: int
    skill: int = 0
    gear: tuple[Gear, ...] = ()
    computer: int = 0


class Squad(Sheet, frozen=True):
    name: str
    cards: tuple[Card, ...]
    military: bool = False
    batteries: tuple[Battery, ...] = ()


def grade(gear: tuple[Gear, ...], usual: Gear, advanced: Gear) -> int:
    """2 for the advanced model, 1 for the usual one, and 0 for neither."""
    return 2 if advanced in gear else int(usual in gear)
