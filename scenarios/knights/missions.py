"""The Gamma Knights part of a scenario file."""

from collections import Counter
from itertools import count

from msgspec.structs import replace

from rules.knights.battle import Entry, Force, Setup
from rules.knights.terrain import field_of
from scenarios.changes import Changes
from scenarios.document import Section
from scenarios.knights.forces import read_force
from scenarios.library import locate, mentioned
from scenarios.tables import load_layout

KEYS = ("table", "forces", "turns", "wins-on-time", "sets-up-first")
MOST_TURNS = 200

_PLAYERS = ("first", "second")


def read_setup(document: Section, changes: Changes) -> Setup:
    if changes.seats > len(_PLAYERS):
        document.fail(f"Gamma Knights is for two players, not {changes.seats}; write them as in --players A,B")
    for key in changes.keys:
        if key not in KEYS:
            document.fail(f'Gamma Knights has no "{key}"; leave it out')
    if changes.table is None:
        path = mentioned(document, "table", document.file("table"), "tables")
    else:
        path = locate(changes.table, "tables")
    table = load_layout(path, system="knights").table
    sections = document.sections("forces", "force", len(_PLAYERS))
    if len(sections) != len(_PLAYERS):
        document.fail("there must be two, each beginning with a line [[forces]]", "forces")
    first, second = (_numbered(read_force(section, field_of(table))) for section in sections)
    turns = document.whole("turns", 0, (0, MOST_TURNS))
    winner = document.one_of("wins-on-time", (*_PLAYERS, "nobody"), "nobody")
    if winner in _PLAYERS and not turns:
        document.fail('this needs a limit, as in "turns = 20"', "wins-on-time")
    sets_up_first = _PLAYERS.index(document.one_of("sets-up-first", _PLAYERS, "first"))
    return Setup(table, (first, second), sets_up_first, turns, _PLAYERS.index(winner) if winner in _PLAYERS else None)


def _numbered(force: Force) -> Force:
    """Units of one name become Cavalry 1, Cavalry 2 and so on."""
    names = Counter(entry.card.name for entry in force.entries)
    numbers = {name: count(1) for name, units in names.items() if units > 1}

    def named(entry: Entry) -> Entry:
        name = entry.card.name
        return (
            replace(entry, card=replace(entry.card, name=f"{name} {next(numbers[name])}")) if name in numbers else entry
        )

    return replace(force, entries=tuple(map(named, force.entries)))
