"""The Striker II part of a scenario file. Its lengths are numbers of ground metres, whatever the table's scale."""

from itertools import combinations

from geometry.plane import EPSILON, Point
from geometry.table import Edge, Table
from rules.striker.battle import Deployment, Objective, Setup, Zone, bases_overlap
from rules.striker.deployment import in_zone, slots
from rules.striker.forces import Force
from rules.striker.movement import on_table
from rules.striker.terrain import BASE, field_of
from scenarios.changes import Changes
from scenarios.document import Section
from scenarios.library import locate, mentioned
from scenarios.striker.forces import load_force
from scenarios.tables import load_layout

SIDES = "first", "second"
KEYS = ("table", "crews", "turns", "objectives", *SIDES)
MOST_TURNS, MOST_OBJECTIVES, MOST_DUMMIES, MOST_PLACES = 99, 12, 100, 200


def read_setup(document: Section, changes: Changes) -> Setup:
    if changes.table is None:
        path = mentioned(document, "table", document.file("table"), "tables")
    else:
        path = locate(changes.table, "tables")
    table = load_layout(path, system="striker").table
    forces = zip(SIDES, _read_forces(document, changes), strict=True)
    sides = tuple(_read_side(document.section(key), table, force) for key, force in forces)
    a, b = (side.zone for side in sides)
    if max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) < BASE:
        document.fail("the two zones must be at least a base apart", "second")
    objectives = document.sections("objectives", "objective", MOST_OBJECTIVES)
    turns = document.whole("turns", between=(1, MOST_TURNS))
    return Setup(table, sides, tuple(_read_objective(section, table) for section in objectives), turns)


def _read_forces(document: Section, changes: Changes) -> list[Force]:
    names = changes.crews or [document.as_file(name, "crews") for name in document.items("crews")]
    if len(names) != len(SIDES):
        example = "--crews A,B" if changes.crews else 'crews = ["A", "B"]'
        document.fail(f"this is for two forces, not {len(names)}; write them as in {example}")
    return [load_force(name if changes.crews else mentioned(document, "crews", name, "forces")) for name in names]


def _point(section: Section, value: object, key: str, table: Table) -> Point:
    if not isinstance(value, list) or len(value) != 2:
        section.fail("this should be two numbers of metres, as in [300, 250]", key)
    x, y = (table.inches(Section(section.path, {key: n}, section.place).number(key)) for n in value)
    if table.margin((x, y)) < -EPSILON:
        size = "{:,.0f} by {:,.0f} m".format(*map(table.metres, table.size))
        section.fail(f"this is off the table, which is {size}; move it, or use a larger table", key)
    return x, y


def _read_zone(section: Section, table: Table) -> Zone:
    if len(corners := section.items("zone")) != 2:
        section.fail("this should be two opposite corners, as in [[0, 0], [600, 80]]", "zone")
    (west, east), (south, north) = map(
        sorted, zip(*(_point(section, at, "zone", table) for at in corners), strict=True)
    )
    return west, south, east, north


def _read_side(section: Section, table: Table, force: Force) -> Deployment:
    section.allow("edge", "zone", "dummies", "places", "fixed", "hidden", "emplaced")
    zone, teams = _read_zone(section, table), len(force.cards)
    if len(given := section.items("places")) > MOST_PLACES:
        section.fail(f"there are {len(given)}, and the limit is {MOST_PLACES}", "places")
    places = tuple(_point(section, at, "places", table) for at in given)[:teams]
    if not all(in_zone(zone, at) and on_table(table, at) and not field_of(table).place(at).water for at in places):
        section.fail("each must be in the zone, out of the water, and with room for a base on the table", "places")
    if any(bases_overlap(*pair) for pair in combinations(places, 2)):
        section.fail(f"two bases overlap; each is {table.metres(BASE):g} m square", "places")
    dummies = section.whole("dummies", teams, (0, MOST_DUMMIES))
    flags = (section.flag(key) for key in ("fixed", "hidden", "emplaced"))
    plan = Deployment(force, section.one_of("edge", list(Edge)), zone, dummies, places, *flags)
    if (room := len(slots(table, plan)) + len(places)) < teams + dummies:
        needs = f"{force.name} has {teams} teams and {dummies} dummies"
        section.fail(f"this has room for {room} counters, but {needs}; enlarge it, or use a smaller force", "zone")
    return plan


def _read_objective(section: Section, table: Table) -> Objective:
    section.allow("name", "at", "radius", "points", "held-by")
    at, holder = _point(section, section.items("at"), "at", table), section.one_of("held-by", SIDES, "")
    radius, points = section.whole("radius", 40, (1, 1000)), section.whole("points", 5, (1, 999))
    return Objective(section.name(), at, float(radius), points, SIDES.index(holder) if holder else None)
