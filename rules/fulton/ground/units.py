"""A character, robot or vehicle during the battle."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct

from geometry.plane import Point
from rules.core.messages import Modifier
from rules.fulton.ground.stats import Card, Form, Gear, Lift, Nature
from rules.fulton.skills import Skill
from rules.fulton.tasks import ability_modifier, labelled
from rules.fulton.wounds import Wound as Wound


class Pace(StrEnum):
    """The four movement options (3.5), and a vehicle's only one."""

    STAND = "stand"
    EVADE = "evade"
    WALK = "walk"
    RUN = "run"
    DRIVE = "drive"


class Fate(StrEnum):
    ACTIVE = "active"
    UNCONSCIOUS = "unconscious"
    DEAD = "dead"
    WRECKED = "wrecked"
    LEFT = "left"
    """Alive, but out of the battle."""


class Harm(StrEnum):
    """The entries of the damage tables for vehicles, robots and spacecraft."""

    ENGINE_IMPEDED = "engine-impeded"
    ENGINE_JAMMED = "engine-jammed"
    ENGINE_DESTROYED = "engine-destroyed"
    LOCOMOTION_IMPEDED = "locomotion-impeded"
    LOCOMOTION_JAMMED = "locomotion-jammed"
    LOCOMOTION_DESTROYED = "locomotion-destroyed"
    ANTENNA_DESTROYED = "antenna-destroyed"
    DEVICE_DAMAGED = "electronic-device-damaged"
    DEVICE_LOST = "device-beyond-repair"
    ELECTRONICS_DESTROYED = "electronics-destroyed"
    MINOR_WEAPON_JAMMED = "minor-weapon-jammed"
    MINOR_WEAPON_DESTROYED = "minor-weapon-destroyed"
    MAIN_WEAPON_JAMMED = "main-weapon-jammed"
    MAIN_WEAPON_DESTROYED = "main-weapon-destroyed"
    EXPOSED_CREW = "exposed-crew-attacked"
    ONE_CREW = "one-crew-attacked"
    ALL_CREW = "all-crew-attacked"
    MINOR_PENETRATION = "minor-penetration"
    MAJOR_PENETRATION = "major-penetration"
    EXPLODE = "explode"
    LOSE_TURN = "lose-one-turn"
    LOSE_TURNS = "lose-turns"
    SKILLS_1 = "skills-minus-one"
    SKILLS_2 = "skills-minus-two"
    ATTACKS_1 = "attacks-minus-one"
    WEAPON_JAMMED = "weapon-jammed"
    WEAPON_DESTROYED = "weapon-destroyed"
    ELECTRONICS_IMPEDED = "electronics-impeded"
    ELECTRONICS_JAMMED = "electronics-jammed"
    SENSES_DESTROYED = "senses-destroyed"
    POWER_PLANT_DESTROYED = "power-plant-destroyed"
    BRAIN_DESTROYED = "brain-destroyed"
    HULL_HOLED = "hull-holed"
    COMPUTER_HIT = "computer-hit"
    COMPUTER_DESTROYED = "computer-destroyed"
    JUMP_DRIVE_HIT = "jump-drive-hit"
    FUEL_LOST = "fuel-lost"
    HOLD_HIT = "hold-hit"
    CABIN_HOLED = "cabin-holed"
    CREW_BLASTED = "crew-blasted"
    CRITICAL = "critical"


STOPPED = Harm.ENGINE_JAMMED, Harm.ENGINE_DESTROYED, Harm.LOCOMOTION_JAMMED, Harm.LOCOMOTION_DESTROYED
LIMB = -1
"""Stands for a robot's melee weapon where a gun's number is expected."""


class Fault(Struct, frozen=True, omit_defaults=True):
    """Lasting damage, with the gun or the device that it put out of action."""

    harm: Harm
    gun: int | None = None
    device: Gear | None = None


class Hit(Struct, frozen=True, omit_defaults=True):
    """What a hit will do: `modifiers` go on the damage roll, and `shift` moves a wound up or down the table."""

    penetration: int
    modifiers: tuple[Modifier, ...] = ()
    shift: int = 0
    majors: int = 0


class Suppression(Struct, frozen=True):
    side: int
    hit: Hit


class Dose(Struct, frozen=True):
    drug: Gear
    turn: int
    working: bool = False


class Guard(Struct, frozen=True):
    """What point defence protects: a vehicle, or else the ground round a point."""

    ward: str = ""
    at: Point | None = None


class Unit(Struct, frozen=True, omit_defaults=True):
    id: str
    side: int
    card: Card
    at: Point
    """For someone aboard a vehicle, where he last stood."""
    loaded: tuple[int, ...]
    spare: tuple[int, ...]
    gear: tuple[Gear, ...]
    experience: int = 0
    facing: float = 0.0
    """Only for the look of it, and for which way a vehicle is going."""
    aboard: str = ""
    spotted: bool = False
    fate: Fate = Fate.ACTIVE
    pace: Pace = Pace.STAND
    moved: float = 0.0
    """Metres, since its movement phase began."""
    attacks: tuple[int, ...] = ()
    """The guns used in this phase; a blow counts as LIMB."""
    used: tuple[int, ...] = ()
    """The same, since its side's turn began."""
    recoil: tuple[int, ...] = ()
    """The same, since its last command phase, which is what a control check asks."""
    worked: bool = False
    foes: tuple[str, ...] = ()
    """Those it has struck at since they came into contact."""
    wounds: tuple[Wound, ...] = ()
    past_aid: int = 0
    """Light wounds on which first aid has failed."""
    numbed: int = 0
    """The points of wounds that a combat drug hides."""
    drained: int = 0
    doses: tuple[Dose, ...] = ()
    lost_turns: int = 0
    idle: bool = False
    """It is losing this turn."""
    flailing: bool = False
    suppressed: Suppression | None = None
    patient: str = ""
    carrying: str = ""
    faults: tuple[Fault, ...] = ()
    guard: Guard | None = None
    intercepts: int = 0
    matched: str = ""
    """The flyer that it has a clear shot at in this phase."""
    outflown: str = ""
    """The flyer that failed to get on its tail in this turn."""

    @classmethod
    def of(cls, id: str, side: int, card: Card, at: Point) -> "Unit":
        spare = tuple(card.magazines * (gun.form not in (Form.GRENADE, Form.BOMB)) for gun in card.guns)
        return cls(id, side, card, at, tuple(gun.magazine for gun in card.guns), spare, card.gear, card.experience)

    @property
    def person(self) -> bool:
        return self.card.nature is Nature.PERSON

    @property
    def vehicle(self) -> bool:
        return self.card.nature is Nature.VEHICLE

    @property
    def flying(self) -> bool:
        return self.card.chassis is not None and self.card.chassis.lift is not Lift.NONE

    @property
    def on_table(self) -> bool:
        return self.fate is Fate.ACTIVE and not self.aboard

    @property
    def able(self) -> bool:
        """Neither out of the battle nor exhausted."""
        return self.fate is Fate.ACTIVE and self.endurance > 0

    @property
    def ready(self) -> bool:
        return self.able and not self.idle and not self.flailing and not self.suffers(Harm.SENSES_DESTROYED)

    @property
    def encumbered(self) -> bool:
        return self.person and self.card.kilograms >= self.card.strength + 1

    @property
    def very_encumbered(self) -> bool:
        return self.card.armour.bomb_suit or bool(self.carrying)

    def drugged(self, drug: Gear) -> bool:
        return any(dose.drug is drug and dose.working for dose in self.doses)

    @property
    def _boost(self) -> int:
        return 2 * self.drugged(Gear.COMBAT_DRUG) - self.encumbered

    @property
    def strength(self) -> int:
        return self.card.strength + self._boost

    @property
    def dexterity(self) -> int:
        return self.card.dexterity + self._boost

    @property
    def endurance(self) -> int:
        return max(self.card.endurance + self._boost - self.pain - self.drained, 0)

    @property
    def pain(self) -> int:
        """The wound penalty."""
        return max(self.wounds.count(Wound.LIGHT) + 2 * self.wounds.count(Wound.MODERATE) - self.numbed, 0)

    @property
    def attacks_allowed(self) -> int:
        return 1 + self.drugged(Gear.SLOW_DRUG)

    def suffers(self, *harms: Harm) -> bool:
        return any(fault.harm in harms for fault in self.faults)

    def broken(self, gun: int) -> bool:
        return any(fault.gun == gun for fault in self.faults)

    @property
    def devices(self) -> tuple[Gear, ...]:
        """The gear that still works."""
        if self.suffers(Harm.ELECTRONICS_DESTROYED):
            return ()
        out = {fault.device for fault in self.faults}
        if self.suffers(Harm.ANTENNA_DESTROYED):
            out |= {Gear.SCANNER, Gear.ADVANCED_SCANNER}
        return tuple(gear for gear in self.gear if gear not in out)

    @property
    def computer(self) -> int:
        """The working model number of a spacecraft's."""
        if not self.card.chassis or self.suffers(Harm.COMPUTER_DESTROYED):
            return 0
        return max(self.card.chassis.computer - sum(fault.harm is Harm.COMPUTER_HIT for fault in self.faults), 0)

    def skilled(self, skill: Skill | None, ability: str = "") -> tuple[Modifier, ...]:
        """A skill, with "dexterity" or "intelligence" if that counts, and all that hinders the use of any skill."""
        score = {"dexterity": self.dexterity, "intelligence": self.card.intelligence}.get(ability, 7)
        return labelled(
            (skill.value if skill else "", self.card.skill(skill)),
            (ability, ability_modifier(score)),
            ("wounds", -self.pain),
            ("very-encumbered", -2 * self.very_encumbered),
            ("damaged", -self.suffers(Harm.SKILLS_1) - 2 * self.suffers(Harm.SKILLS_2)),
            ("blinded", -5 * self.suffers(Harm.ELECTRONICS_JAMMED)),
        )

    def best_of(self, skills: Mapping[Skill | None, int], ability: str = "") -> tuple[Modifier, ...]:
        """`skilled` in whichever serves best, when each is taken at so many levels less."""
        skill = max(skills, key=lambda skill: self.card.skill(skill) - skills[skill])
        return self.skilled(skill, ability) + labelled(("related-skill", -skills[skill]))

    @property
    def hindrances(self) -> tuple[Modifier, ...]:
        """To any attack."""
        return labelled(("suppressed", -4 * bool(self.suppressed)), ("damaged-aim", -self.suffers(Harm.ATTACKS_1)))
