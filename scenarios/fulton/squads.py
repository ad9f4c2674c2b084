"""The squad file: the characters, robots, vehicles and artillery of one side in personal combat."""

from collections import Counter
from pathlib import Path

from msgspec.structs import replace

from rules.fulton.ground.armoury import ARMOURS, BLADES, GUNS, ROBOTS, SHELLS, VEHICLES, weight_of
from rules.fulton.ground.stats import Battery, Card, Form, Gear, Squad
from rules.fulton.skills import Skill
from scenarios.document import Section, open_document

MOST_CHARACTERS, MOST_MACHINES, MOST_BATTERIES, MOST_GUNS, MOST_GEAR = 30, 8, 4, 4, 20
_ABILITIES = "strength", "dexterity", "endurance", "intelligence"
_CARRIED = [id for id, gun in GUNS.items() if gun.form not in (Form.CANNON, Form.BOMB, Form.STARSHIP)]


def load_squad(path: Path) -> Squad:
    return read_squad(open_document(path))


def read_squad(document: Section) -> Squad:
    document.expect("squad")
    if not (document.items("characters") or document.items("robots")):
        document.fail("this is not a squad for Fulton Galactic: a squad has at least one [[characters]] or [[robots]]")
    document.allow("format", "system", "name", "military", "characters", "robots", "vehicles", "batteries")
    document.one_of("system", ("fulton",), "fulton")
    people = [_read_character(one) for one in document.sections("characters", "character", MOST_CHARACTERS)]
    robots = [_read_robot(one) for one in document.sections("robots", "robot", MOST_MACHINES)]
    vehicles = [_read_vehicle(one, people) for one in document.sections("vehicles", "vehicle", MOST_MACHINES)]
    cards = *people, *robots, *vehicles
    for name in _repeated([card.name.casefold() for card in cards]):
        document.fail(f'more than one is called "{name}"; give each its own name')
    for name in _repeated([name for card in vehicles for name in card.crew]):
        document.fail(f"{name} has more than one seat; list each character once", "vehicles")
    if sum(card.leader for card in people) > 1:
        document.fail("there is more than one leader; keep leader = true for just one", "characters")
    batteries = tuple(_read_battery(one) for one in document.sections("batteries", "battery", MOST_BATTERIES))
    return Squad(document.title(), cards, document.flag("military"), batteries)


def _repeated(names: list[str]) -> list[str]:
    return [name for name, count in Counter(names).items() if count > 1]


def _listed(section: Section, key: str, most: int) -> list[object]:
    if len(items := section.items(key)) > most:
        section.fail(f"there are {len(items)}, and the limit is {most}", key)
    return items


def _read_gear(section: Section) -> tuple[Gear, ...]:
    return tuple(section.as_option(item, "gear", list(Gear)) for item in _listed(section, "gear", MOST_GEAR))


def _read_skills(section: Section) -> tuple[tuple[Skill, int], ...]:
    if "skills" not in section:
        return ()
    table = section.section("skills")
    skills = [
        (section.as_option(key, "skills", list(Skill)), table.whole(key, between=(0, 6))) for key in table.entries
    ]
    for name in _repeated([skill.value for skill, _ in skills]):
        section.fail(f"{name} is given twice", "skills")
    return tuple(skills)


def _read_character(section: Section) -> Card:
    section.allow("name", *_ABILITIES, "skills", "guns", "magazines", "blade", "armour", "gear", "experience", "leader")
    guns = tuple(GUNS[section.as_option(id, "guns", _CARRIED)] for id in _listed(section, "guns", MOST_GUNS))
    blade, gear = BLADES[section.one_of("blade", BLADES, "fists")], _read_gear(section)
    strength, dexterity, endurance, intelligence = (section.whole(key, 7, (2, 18)) for key in _ABILITIES)
    kilograms = weight_of(guns, blade, gear)
    if kilograms > 3 * strength:
        section.slip(f"this is {kilograms:g} kg to carry, and Strength {strength} allows {3 * strength} kg")
    return Card(
        section.name(),
        strength=strength,
        dexterity=dexterity,
        endurance=endurance,
        intelligence=intelligence,
        skills=_read_skills(section),
        guns=guns,
        magazines=section.whole("magazines", 2, (0, 12)),
        blade=blade,
        armour=ARMOURS[section.one_of("armour", ARMOURS, "none")],
        gear=gear,
        kilograms=kilograms,
        experience=section.whole("experience", 0, (0, 50)),
        leader=section.flag("leader"),
    )


def _read_robot(section: Section) -> Card:
    section.allow("name", "model")
    card = ROBOTS[section.one_of("model", ROBOTS)]
    return replace(card, name=section.text("name", "") or card.name)


def _read_vehicle(section: Section, people: list[Card]) -> Card:
    section.allow("name", "model", "crew", "gear")
    card, names = (
        VEHICLES[section.one_of("model", VEHICLES)],
        {person.name.casefold(): person.name for person in people},
    )
    assert card.chassis
    crew = [section.as_text(name, "crew") for name in _listed(section, "crew", card.chassis.seats)]
    for name in crew:
        if name.casefold() not in names:
            section.fail(f'no character in this squad is called "{name}"', "crew")
    if not crew:
        section.fail("name the characters who are aboard, with the driver first", "crew")
    aboard = tuple(names[name.casefold()] for name in crew)
    return replace(card, name=section.text("name", "") or card.name, crew=aboard, gear=card.gear + _read_gear(section))


def _read_battery(section: Section) -> Battery:
    section.allow("name", "shell", "kilometres", "rounds", "skill", "gear", "computer")
    shell, kilometres = SHELLS[section.one_of("shell", SHELLS)], section.number("kilometres")
    if kilometres < 0:
        section.fail("this cannot be negative", "kilometres")
    return Battery(
        section.text("name", "") or shell.name,
        shell,
        kilometres,
        section.whole("rounds", between=(1, 99)),
        section.whole("skill", 0, (0, 6)),
        _read_gear(section),
        section.whole("computer", 0, (0, 9)),
    )
