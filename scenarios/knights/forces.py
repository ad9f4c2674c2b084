"""A force in a Gamma Knights scenario: its units, and where they set up."""

from msgspec.structs import replace

from geometry.hexes import Hex
from rules.knights.battle import Entry, Force
from rules.knights.cards import Card
from rules.knights.design.fielding import card_of
from rules.knights.stats import PROFILES, WARHEADS, WEAPONS, Nature, Weapon
from rules.knights.terrain import Field
from scenarios.document import Section, slug
from scenarios.files import FileProblem
from scenarios.knights.suits import load_suit
from scenarios.knights.zones import read_landmarks, read_zone

MOST_UNITS = 60
MOST_WEAPONS = 20
MOST_ROUNDS = 99

_SUIT_KEYS = ("medikit", "flight", "repair", "computer", "rto")
_CARD_KEYS = ("profile", "weapons", "extra-weapons", "robotic", *_SUIT_KEYS)
_UNIT_KEYS = ("name", "count", "vital", "zone", "sees-through", "suit", *_CARD_KEYS)


def read_force(section: Section, field: Field) -> Force:
    section.allow("name", "zone", "units")
    name, entries, zones = section.name(), list[Entry](), list[tuple[Hex, ...]]()
    usual = read_zone(section.section("zone"), field) if "zone" in section else ()
    for unit in section.sections("units", "unit", MOST_UNITS):
        unit.allow(*_UNIT_KEYS)
        zone = usual if usual and "zone" not in unit else read_zone(unit.section("zone"), field)
        if zone not in zones:
            zones.append(zone)
        screens = tuple(sorted(read_landmarks(unit, "sees-through", field)))
        entry = Entry(read_card(unit), zones.index(zone), unit.flag("vital"), screens)
        entries += [entry] * unit.whole("count", 1, (1, MOST_UNITS))
    if not 1 <= len(entries) <= MOST_UNITS:
        section.fail(f"a force has from 1 to {MOST_UNITS} units, not {len(entries)}, each under [[forces.units]]")
    return Force(name, tuple(entries), tuple(zones))


def read_card(unit: Section) -> Card:
    if "suit" in unit:
        if clash := next((key for key in _CARD_KEYS if key in unit), None):
            unit.fail(f'a suit file says all that its suit has; remove "{clash}" or "suit"')
        card = read_suit_card(unit)
        return replace(card, name=unit.text("name", "") or card.name)
    card = Card.standard(unit.one_of("profile", PROFILES), unit.text("name", ""))
    profile = card.profile
    for key in _SUIT_KEYS if profile.nature is not Nature.SUIT else ():
        if key in unit:
            unit.fail("only a suit of armour can be given this; remove it", key)
    weapons = (_read_weapons(unit, "weapons") if "weapons" in unit else card.weapons) + _read_weapons(
        unit, "extra-weapons"
    )
    if len(weapons) > MOST_WEAPONS:
        unit.fail(f"this makes {len(weapons)} weapons, and the limit is {MOST_WEAPONS}", "weapons")
    if unit.flag("repair") and not profile.repair:
        unit.fail(f"{profile.name} has no repair value; remove it", "repair")
    return replace(
        card,
        weapons=weapons,
        medikit=unit.flag("medikit", card.medikit),
        flight=unit.flag("flight", card.flight),
        repair=unit.flag("repair", card.repair),
        programs=unit.whole("computer", card.programs, (0, 2)),
        rto=unit.flag("rto", card.rto),
        robotic=unit.flag("robotic") or card.robotic,
    )


def read_suit_card(unit: Section) -> Card:
    """The card of the designed suit whose file a unit names under `suit`."""
    name = unit.file("suit")
    try:
        return card_of(load_suit(name, beside=unit.path))
    except FileProblem as problem:
        unit.fail(str(problem), "suit")


def _read_weapons(unit: Section, key: str) -> tuple[Weapon, ...]:
    """Each is a name, or a table that gives a launcher its ammunition."""
    entries = unit.items(key)
    if len(entries) > MOST_WEAPONS:
        unit.fail(f"there are {len(entries)}, and the limit is {MOST_WEAPONS}", key)
    weapons = []
    for number, entry in enumerate(entries, 1):
        given = entry if isinstance(entry, dict) else {"weapon": entry}
        section = Section(unit.path, given, f"{unit.place}, {key}, number {number}")
        section.allow("weapon", "ammunition", "rolled", "on-limb")
        weapon = replace(WEAPONS[section.one_of("weapon", WEAPONS)], on_limb=section.flag("on-limb"))
        if section.flag("rolled"):
            if weapon.id not in WARHEADS:
                section.fail("only a launcher rolls for its ammunition; remove it", "rolled")
            weapon = replace(weapon, rolled=True)
        if (weapon.id in WARHEADS) != ("ammunition" in section):
            example = f'{{ weapon = "{weapon.id}", ammunition = {{ HE = 5 }} }}'
            section.fail(
                f"give it rounds, as in {example}" if weapon.id in WARHEADS else "only a launcher has ammunition"
            )
        weapons.append(read_ammunition(section.section("ammunition"), weapon) if weapon.id in WARHEADS else weapon)
    return tuple(weapons)


def read_ammunition(section: Section, launcher: Weapon) -> Weapon:
    """A warhead goes by its name or by the book's abbreviation."""
    made = {name: id for id, warhead in WARHEADS[launcher.id].items() for name in (id, slug(warhead.code))}
    known = {name for kinds in WARHEADS.values() for id, kind in kinds.items() for name in (id, slug(kind.code))}
    for key in section.entries:
        if key in known and key not in made:
            section.fail(f"no such round is made for a {launcher.name.lower()}; choose another", key)
    section.allow(*made)
    rounds: dict[str, int] = {}
    for key in section.entries:
        if made[key] in rounds:
            section.fail("this warhead is given twice; keep one", key)
        rounds[made[key]] = section.whole(key, between=(0, MOST_ROUNDS))
    return launcher.loaded(rounds)
