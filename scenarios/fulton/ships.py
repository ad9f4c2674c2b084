"""The squadron file: one ship or more, with their crews."""

from pathlib import Path

from msgspec.structs import replace

from rules.fulton.skills import Skill
from rules.fulton.space.designs import GUNS, Armour, Class, Design, Hand, Role, Squadron, Turret, Weapon, hardpoints
from rules.fulton.space.system import SPACE
from scenarios.document import Section, open_document, slug
from scenarios.library import locate
from scenarios.theatres import read_game_name

MOST_SHIPS, MOST_CREW, MOST_TURRETS, TURRET_ROOM = 12, 100, 50, 3
TONS = {Class.STARSHIP: (100, 5000), Class.SPACESHIP: (100, 20_000), Class.SMALL_CRAFT: (5, 99)}
TONS_A_TURRET = 100
_SHIP_KEYS = (
    *("name", "class", "tons", "manoeuvre", "jump", "computer", "armour", "fuel", "cargo", "turrets"),
    *("spare-missiles", "spare-sand", "merchant", "carried-by", "crew"),
)


def load_squadron(name: str | Path) -> Squadron:
    return read_squadron(open_document(locate(name, "squadrons")))


def read_squadron(document: Section) -> Squadron:
    document.expect("squadron")
    document.allow("format", "system", "theatre", "name", "description", "ships")
    read_game_name(document, (SPACE.name,), "fulton")
    document.text("description", "", longest=600)
    sections = document.sections("ships", "ship", MOST_SHIPS)
    if not sections:
        document.fail("there are no ships; begin each with a line [[ships]]")
    ships: dict[str, Design] = {}
    for section in sections:
        ship = _read_ship(section)
        if slug(ship.name) in ships:
            section.fail("another ship has this name; give each its own", "name")
        ships[slug(ship.name)] = ship
    stowed = [_stowed(section, ship, ships) for section, ship in zip(sections, ships.values(), strict=True)]
    return Squadron(document.title(), tuple(stowed))


def _read_ship(section: Section) -> Design:
    section.allow(*_SHIP_KEYS)
    name, kind = section.name(), section.one_of("class", list(Class))
    tons = section.whole("tons", between=TONS[kind])
    if kind is not Class.STARSHIP and section.whole("jump", 0):
        section.fail("only a starship has a jump drive; remove it, or change the class", "jump")
    ship = Design(
        name,
        kind,
        tons,
        section.whole("manoeuvre", between=(0, 6)),
        section.whole("computer", between=(1, 9)),
        tuple(map(_read_hand, section.sections("crew", "crew member", MOST_CREW))),
        _read_turrets(section),
        section.whole("jump", between=(1, 6)) if kind is Class.STARSHIP else 0,
        section.one_of("armour", list(Armour), Armour.NONE),
        section.whole("fuel", max(tons // 5, 1), (1, tons)),
        section.whole("cargo", 0, (0, tons)),
        section.whole("spare-missiles", 0, (0, 999)),
        section.whole("spare-sand", 0, (0, 999)),
        section.flag("merchant"),
        section.text("carried-by", ""),
    )
    if ship.fuel + ship.cargo > tons:
        section.fail(f"its fuel and cargo come to {ship.fuel + ship.cargo} tons, and its hull is {tons}")
    if (needed := sum(map(hardpoints, ship.turrets))) > (room := max(tons // TONS_A_TURRET, 1)):
        section.fail(f"it has room for {room}, and these need {needed}; a laser battery counts as 3", "turrets")
    if not any(hand.role is Role.PILOT for hand in ship.crew):
        section.fail('it needs a pilot, as in { role = "pilot", skills = { pilot = 1 } }', "crew")
    gunners = sum(hand.role is Role.GUNNER for hand in ship.crew)
    if gunners < len(ship.turrets) and kind is not Class.SMALL_CRAFT:
        section.fail(f"each turret needs a gunner, and it has {gunners} for {len(ship.turrets)}", "crew")
    return ship


def _read_turrets(section: Section) -> tuple[Turret, ...]:
    """Each is a list of weapons, or one weapon alone."""
    if len(entries := section.items("turrets")) > MOST_TURRETS:
        section.fail(f"there are {len(entries)}, and the limit is {MOST_TURRETS}", "turrets")
    turrets = []
    for number, entry in enumerate(entries, 1):
        key, names = f"turret {number}", entry if isinstance(entry, list) else [entry]
        if not 1 <= len(names) <= TURRET_ROOM:
            section.fail(f"a turret holds from 1 to {TURRET_ROOM} weapons", key)
        turret = tuple(section.as_option(name, key, list(Weapon)) for name in names)
        for weapon in turret:
            if weapon in GUNS and GUNS[weapon].alone and len(turret) > 1:
                section.fail(f"a {weapon.replace('-', ' ')} must be alone in its turret", key)
        turrets.append(turret)
    return tuple(turrets)


def _read_hand(section: Section) -> Hand:
    section.allow("name", "role", "skills", "intelligence", "vacc-suit")
    role, skills = section.one_of("role", list(Role)), {}
    if "skills" in section:
        given = section.section("skills")
        given.allow(*Skill)
        skills = {skill: given.whole(skill, between=(0, 9)) for skill in Skill if skill in given}
    name = section.text("name", "") or role.title()
    return Hand(name, role, skills, section.whole("intelligence", 7, (1, 18)), section.flag("vacc-suit", True))


def _stowed(section: Section, craft: Design, ships: dict[str, Design]) -> Design:
    """With its carrier's name as that is spelt."""
    if not craft.carried_by:
        return craft
    if craft.kind is not Class.SMALL_CRAFT or craft.merchant:
        section.fail("only a small craft that is not a merchant can be carried", "carried-by")
    carriers = {name: ship for name, ship in ships.items() if ship.kind is not Class.SMALL_CRAFT}
    carrier = carriers[section.one_of("carried-by", carriers)]
    load = sum(ship.tons for ship in ships.values() if slug(ship.carried_by) == slug(carrier.name))
    if load > (room := carrier.tons - carrier.fuel - carrier.cargo):
        section.fail(f"{carrier.name} has {room} tons to spare, and its craft come to {load}", "carried-by")
    return replace(craft, carried_by=carrier.name)
