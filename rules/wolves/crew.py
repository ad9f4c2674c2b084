"""Pilot Cards, Frame Cards and crews ("Assembling a Crew")."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from rules.wolves.stats import (
    CHASSIS,
    OLD_TECH,
    PROPULSION,
    TALENTS,
    TECHNICAL,
    TRAINING,
    WEAPONS,
    Affliction,
    Chassis,
    Level,
    Location,
    Propulsion,
    Skill,
    Talent,
    Technical,
    Trait,
    Weapon,
)

BEST_SKILL = 2
HEIGHTS = 1.0, 9.0
ABLATIVE = "ablative-armour"
DECOY = "decoy-beacon"
HINODE = "hinode"
NORTH_STAR = "north-star"


class Pilot(Struct, frozen=True):
    name: str
    level: str
    endurance: int
    skills: dict[Skill, int]
    value: int
    ace: Skill | None = None
    master: str = ""
    """For a Hinode Rookie, the name of the Pilot who is their Master."""
    talents: tuple[Talent, ...] = ()
    afflictions: tuple[Affliction, ...] = ()

    @classmethod
    def recruit(
        cls,
        name: str,
        level: str,
        ace: Skill | None = None,
        master: str = "",
        talents: Sequence[str] = (),
        afflictions: Sequence[str] = (),
    ) -> "Pilot":
        training, bonus = TRAINING[level], int(ace is not None)
        skills = {skill: max(training.skill - (skill == ace), BEST_SKILL) for skill in Skill}
        past = tuple(TALENTS[talent] for talent in talents), tuple(map(Affliction, afflictions))
        return cls(name, training.id, training.endurance + bonus, skills, training.value + bonus, ace, master, *past)


def fitting(item: str) -> Technical:
    """A Technical or Old-Tech Loadout by its id. Its place may follow a space, and for armour is else the Body."""
    name, _, location = item.partition(" ")
    technical = TECHNICAL.get(name) or OLD_TECH[name]
    location = location or Location.BODY * (name == ABLATIVE)
    return replace(technical, location=Location(location)) if location else technical


def hosts(item: Technical, weapons: dict[Location, Weapon]) -> list[Location]:
    """The hardpoints whose weapons could take an attachment."""
    return [at for at, weapon in weapons.items() if weapon.id in item.attached or at.split("-")[0] in item.attached]


def _attached(items: Sequence[Technical], weapons: dict[Location, Weapon]) -> tuple[Technical, ...]:
    """An attachment that names no hardpoint goes on the first weapon that can take it and has none of its kind."""
    fitted = list(items)
    for index, item in enumerate(items):
        if item.attached and not item.location:
            places = [replace(item, location=at) for at in hosts(item, weapons)]
            fitted[index] = next((place for place in places if place not in fitted), places[0] if places else item)
    return tuple(fitted)


def fitting_id(item: Technical) -> str:
    return f"{item.id} {item.location}" if item.location else item.id


class Card(Struct, frozen=True):
    """A Frame as built, with its stats copied in so that a saved game never depends on the tables."""

    name: str
    pilot: Pilot
    chassis: Chassis
    propulsion: Propulsion
    weapons: dict[Location, Weapon]
    technical: tuple[Technical, ...]
    base: float
    height: float
    bash: Weapon
    """What a shield counts as when it strikes."""
    # What a campaign carries over from earlier missions.
    damage: dict[Location, int] = field(default_factory=dict)
    injuries: int = 0

    @classmethod
    def build(
        cls,
        name: str,
        size: str,
        pilot: Pilot,
        propulsion: str = "bipedal",
        primary: Sequence[str] = (),
        secondary: Sequence[str] = (),
        technical: Sequence[str] = (),
        base: float | None = None,
        height: float | None = None,
    ) -> "Card":
        """Hardpoints fill left, then right; an empty id leaves one bare."""
        chassis, armoury = CHASSIS[size], WEAPONS[size]
        weapons = {
            hardpoint: armoury[weapon]
            for group, ids in ((Location.PRIMARIES, primary), (Location.SECONDARIES, secondary))
            for hardpoint, weapon in zip(chassis.hardpoints(group)[: len(ids)], ids, strict=True)
            if weapon
        }
        fitted = _attached([fitting(item) for item in technical], weapons)
        return cls(
            name,
            pilot,
            chassis,
            PROPULSION[propulsion],
            weapons,
            fitted,
            chassis.base if base is None else base,
            chassis.height if height is None else height,
            armoury["melee-weapon"],
        )

    def mounted(self, group: Location) -> list[str]:
        """The primary or secondary weapons, as `build` takes them."""
        return [self.weapons[at].id if at in self.weapons else "" for at in self.chassis.hardpoints(group)]

    def weapon(self, hardpoint: Location) -> Weapon:
        """As its attachments and the Pilot's Talents make it."""
        weapon = self.weapons[hardpoint]
        for item in self.technical:
            if item.attached and item.location is hardpoint:
                traits = weapon.traits + item.traits
                weapon = replace(weapon, dice=weapon.dice + item.dice, blast=item.blast or weapon.blast, traits=traits)
        for talent in self.pilot.talents:
            if talent.range and not (weapon.barrier or Trait.MELEE in weapon.traits):
                weapon = replace(weapon, range=(weapon.range[0], weapon.range[1] + talent.range))
        return weapon

    @property
    def speed(self) -> int:
        return self.chassis.speed + sum(item.speed for item in self.technical)

    @property
    def weight(self) -> int:
        return sum(weapon.weight for weapon in self.weapons.values()) + sum(item.weight for item in self.technical)

    @property
    def tolerance(self) -> int:
        return self.chassis.tolerance + self.propulsion.tolerance

    @property
    def materiel(self) -> int:
        arms = sum(weapon.materiel for weapon in self.weapons.values())
        return arms + sum(item.materiel for item in self.technical) + self.propulsion.materiel[self.chassis.id]

    @property
    def shields(self) -> dict[Location, Weapon]:
        return {hardpoint: weapon for hardpoint, weapon in self.weapons.items() if weapon.barrier}

    @property
    def barrier(self) -> int:
        """The Damage that its shields absorb in all. A second shield adds only half."""
        values = [shield.barrier for shield in self.shields.values()]
        return 0 if not values else values[0] if len(values) == 1 else values[0] * 3 // 2

    def boxes(self, location: Location) -> int:
        boxes = self.chassis.boxes[location] + (self.propulsion.boxes if location is Location.PROPULSION else 0)
        for item in self.technical:
            boxes += item.location is location and not item.attached
        return boxes


class Crew(Struct, frozen=True):
    name: str
    arcology: str
    cards: tuple[Card, ...]
    colour: str = ""
    """As "#rrggbb". Without one, it wears its side's."""

    @property
    def pilot_value(self) -> int:
        return sum(card.pilot.value for card in self.cards)

    @property
    def materiel(self) -> int:
        return sum(card.materiel for card in self.cards)


def apprenticed(crew: Crew) -> Crew:
    """With a Master for each Hinode Rookie who names none: of those in the same size of Frame, the least busy."""
    if crew.arcology != HINODE:
        return crew
    pupils = Counter(card.pilot.master for card in crew.cards)
    cards = list(crew.cards)
    for index, card in enumerate(cards):
        if card.pilot.level == Level.ROOKIE and not card.pilot.master and (masters := masters_for(card, crew)):
            master = min(masters, key=pupils.__getitem__)
            pupils[master] += 1
            cards[index] = replace(card, pilot=replace(card.pilot, master=master))
    return replace(crew, cards=tuple(cards))


def masters_for(rookie: Card, crew: Crew) -> list[str]:
    """The names of the Pilots who could be a Rookie's Master."""
    seniors = (card for card in crew.cards if card.pilot.level != Level.ROOKIE)
    return [card.pilot.name for card in seniors if card.chassis.id == rookie.chassis.id]
