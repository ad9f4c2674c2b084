"""The space combat part of a scenario file."""

from geometry.hexes import DIRECTIONS, Hex, steps
from geometry.table import Table
from rules.fulton.space.battle import OPENING_RANGE, OPENING_SPEED, Approach, Mission, Objective, Setup, worlds
from rules.fulton.space.designs import Squadron
from rules.fulton.space.detection import SENSOR_RANGE
from rules.fulton.space.system import SPACE
from scenarios.changes import Changes
from scenarios.document import Section
from scenarios.files import FileProblem
from scenarios.fulton.ships import load_squadron
from scenarios.library import locate, mentioned
from scenarios.surfaces import read_hexes
from scenarios.tables import load_layout

KEYS = ("mission", "table", "crews", "turns", "goal", "reach", "needed", "arrival-speed", "detection", "approaches")
HEADINGS = ("north", "north-east", "south-east", "south", "south-west", "north-west")
FEWEST_LINES = 16
"""Of hexes each way: room for an ambush."""


def read_setup(document: Section, changes: Changes) -> Setup:
    named = document.file("table") if changes.table is None else ""
    path = mentioned(document, "table", named, "tables") if named else locate(changes.table or "", "tables")
    table = load_layout(path, system=SPACE.name).table
    assert table.grid
    if min(table.grid.columns, table.grid.rows) < FEWEST_LINES:
        raise FileProblem(path, f"a space battle needs at least {FEWEST_LINES} hexes each way", "size")
    squadrons, middle = _read_squadrons(document, changes), Hex(table.grid.columns // 2, table.grid.rows // 2)
    mission, goal = document.one_of("mission", list(Mission), Mission.DUEL), _read_hex(document, "goal", table, middle)
    merchants = sum(ship.merchant for ship in squadrons[0].ships)
    for key in ("needed", "arrival-speed") if mission is Mission.DUEL else ():
        if key in document:
            document.fail("this is only for a convoy; remove it", key)
    if mission is Mission.CONVOY and not merchants:
        document.fail(f'a convoy needs a ship with "merchant = true", and {squadrons[0].name} has none', "crews")
    objective = Objective(
        mission,
        goal,
        document.whole("reach", 3, (1, 30)),
        document.whole("turns", between=(1, 200)),
        document.whole("needed", (merchants + 1) // 2, (1, merchants)) if mission is Mission.CONVOY else 0,
        document.whole("arrival-speed", 2, (0, 30)),
    )
    approaches = _read_approaches(document, table, middle)
    for approach, squadron in zip(approaches, squadrons, strict=True):
        if len(approach.stations(table)) < len(squadron.ships):
            document.fail(f"there is no room for {squadron.name} around hex {approach.at.name}", "approaches")
    return Setup(table, squadrons, approaches, objective, document.flag("detection", True))


def _read_squadrons(document: Section, changes: Changes) -> tuple[Squadron, Squadron]:
    names = changes.crews or document.items("crews")
    if len(names) != 2:
        document.fail(f"a space battle is between two squadrons, not {len(names)}", "" if changes.crews else "crews")
    first, second = (
        load_squadron(
            name if changes.crews else mentioned(document, "crews", document.as_file(name, "crews"), "squadrons")
        )
        for name in names
    )
    return first, Squadron(f"{second.name} (2)", second.ships) if second.name == first.name else second


def _read_hex(section: Section, key: str, table: Table, usual: Hex | None = None) -> Hex:
    assert table.grid
    if usual and key not in section:
        return usual
    first, *others = read_hexes(section, key, table.grid)
    return section.fail("name just one hex", key) if others else first


def _read_approaches(document: Section, table: Table, middle: Hex) -> tuple[Approach, Approach]:
    """If none are given, the squadrons close on the middle of the map as in 2.3."""
    assert table.grid
    approaches = []
    for section in document.sections("approaches", "approach", 2):
        section.allow("at", "heading", "speed")
        at, heading = _read_hex(section, "at", table), HEADINGS.index(section.one_of("heading", HEADINGS))
        if at in worlds(table):
            section.fail(f"there is a world in hex {at.name}; choose open space", "at")
        approaches.append(Approach(at, heading, section.whole("speed", OPENING_SPEED, (0, 30))))
    if not approaches:
        for heading in HEADINGS.index("north-east"), HEADINGS.index("south-west"):
            at = middle.shifted(*(-OPENING_RANGE // 2 * step for step in DIRECTIONS[heading]))
            if at not in table.grid:
                document.fail(f"the map is too small to begin {OPENING_RANGE} hexes apart; give [[approaches]]")
            approaches.append(Approach(at, heading))
    if len(approaches) != 2:
        document.fail("give one for each side, or none", "approaches")
    if (apart := steps(approaches[0].at, approaches[1].at)) > SENSOR_RANGE:
        document.fail(f"these are {apart} hexes apart, and ships disengage beyond {SENSOR_RANGE}", "approaches")
    return approaches[0], approaches[1]
