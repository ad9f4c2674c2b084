"""An example of every format that people type, and ways to take one apart."""

import copy
import tomllib

import tomli_w

from scenarios.fulton.ships import load_squadron
from scenarios.fulton.squads import load_squad
from scenarios.knights.suits import load_suit
from scenarios.library import bundled
from scenarios.scenario import load_scenario
from scenarios.settings import load_settings
from scenarios.striker.forces import load_force
from scenarios.syllabus import load_lesson
from scenarios.tables import load_layout
from scenarios.wolves.crews import load_crew
from scenarios.wolves.positions import load_position
from tests.scenarios.typed import TABLE

SUIT = """\
system = "knights"
name = "Heron"
chassis = "battle"
helmet = [
  "kinetic-field-75",
  "infrared-sensor",
  { option = "micromissile-launcher", rounds = { photon = 3, armour-piercing = 5 } },
]
right-arm = ["maser-rifle", "vibro-blade"]
"""

SETTINGS = """\
scale = 150
units = "metric"
colour_blind = true
keys = { undo = "backspace" }
"""


def load_any_table(path):
    layout = load_layout(path, system=None)
    return load_position(path) if layout.table.system == "wolves" else layout


def load_sound_settings(path):
    settings, problems, _ = load_settings(path)
    if problems:
        raise problems[0]
    return settings


def _bundled(shelf, name):
    return bundled(shelf)[name].read_text(encoding="utf-8")


READERS = {
    "table": load_any_table,
    "crew": load_crew,
    "suit": load_suit,
    "force": load_force,
    "squad": load_squad,
    "squadron": load_squadron,
    "scenario": load_scenario,
    "lesson": load_lesson,
    "settings": load_sound_settings,
}
_TABLES = "knights-outdoors", "tanners-cross", "far-trader-deck", "tamber-approaches"
_SCENARIOS = "first-contact", "knights-dawn", "raid-on-the-relay", "repossession", "tamber-convoy"
EXAMPLES = {
    "table typed": TABLE,
    **{f"table {name}": _bundled("tables", name) for name in _TABLES},
    "crew ember-pact": _bundled("crews", "ember-pact"),
    "suit typed": SUIT,
    "force ninth-colonial": _bundled("forces", "ninth-colonial"),
    "squad payroll-escort": _bundled("squads", "payroll-escort"),
    "squad hill-partisans": _bundled("squads", "hill-partisans"),
    "squadron ore-convoy": _bundled("squadrons", "ore-convoy"),
    **{f"scenario {name}": _bundled("scenarios", name) for name in _SCENARIOS},
    **{f"lesson {name}": _bundled("lessons", name) for name in ("arcs", "signature", "spotting", "cover", "vectors")},
    "settings typed": SETTINGS,
}
"""Each is named for its kind. There is a table, a scenario and a lesson of each of the five games."""

STAGES = {
    "table typed": ("first-contact", None),
    "table knights-outdoors": ("knights-of-the-road", None),
    "table tanners-cross": ("meeting-at-the-cross", None),
    "table far-trader-deck": ("repossession", None),
    "table tamber-approaches": ("tamber-convoy", None),
    "crew ember-pact": ("first-contact", "blue-meridian"),
    "suit typed": ("knights-of-the-road", ""),
    "force ninth-colonial": ("meeting-at-the-cross", "marsh-rifles"),
    "squad payroll-escort": ("payroll-run", "hill-partisans"),
    "squad hill-partisans": ("payroll-run", "payroll-escort"),
    "squadron ore-convoy": ("tamber-convoy", "belt-raiders"),
}
"""A scenario in which each can be played and, for a side's file, an opponent."""


def staged(example, path):
    scenario, opponent = STAGES[example]
    return (
        load_scenario(scenario, str(path)) if opponent is None else load_scenario(scenario, crews=[str(path), opponent])
    )


def kind_of(example):
    return example.split()[0]


def entries_of(example):
    return tomllib.loads(EXAMPLES[example])


def read(example, path, entries):
    path.write_text(tomli_w.dumps(entries), encoding="utf-8")
    return READERS[kind_of(example)](path)


def places(value, route=()):
    """The route to every value inside this one."""
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in inner:
        yield (*route, key)
        yield from places(item, (*route, key))


def unlike_places(value):
    """One route for all that differ only in their place in a list."""
    return list({tuple(key if isinstance(key, str) else 0 for key in route): route for route in places(value)}.values())


def at(value, route):
    for key in route:
        value = value[key]
    return value


def with_value(entries, route, value):
    entries = copy.deepcopy(entries)
    at(entries, route[:-1])[route[-1]] = value
    return entries
