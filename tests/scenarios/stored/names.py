"""The names that scripts and typed files rely on: commands, flags, JSON keys and bundled files."""

import contextlib
import tempfile
from pathlib import Path

import typer

from game.cli import app
from scenarios.library import SHELVES, bundled
from tests.game.commands import warclock

PAIR = "size = [24, 24]\nmodels = [{ at = [4, 12], base = 1, height = 1 }, { at = [8, 12], base = 1, height = 1 }]"
FILES = {
    "wolves.toml": PAIR,
    "striker.toml": f'system = "striker"\n{PAIR}',
    "fulton.toml": f'system = "fulton"\n{PAIR}',
    "suit.toml": 'chassis = "battle"',
    "map.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9in" height="9in"><rect width="99" height="99"/></svg>',
}
CALLS = """\
list
check ember-pact
check suit.toml
check marsh-rifles
check payroll-escort
check ore-convoy
sim first-contact --players random,random
sight wolves.toml
sight striker.toml
sight fulton.toml
sight knights-outdoors 1014 1810
odds wolves --frame medium --weapon autocannon --pilot trained --range 12
odds knights --attacker battle-armour --weapon mk-v-blaster --target attack-armour --range 4
odds knights --attacker battle-armour --sensors --target attack-armour --range 4
odds striker --weapon 9mm-acr-ds --range 600
odds fulton --weapon laser-carbine --range 30
odds fulton --weapon pulse-laser --range 3
odds fulton --weapon missile --range 3
generate --area open --seed 1 -o made.toml
import map.svg -o imported.toml
analyse proving-ground --games 2 --jobs 1
analyse tanners-cross
campaign season.json --auto --seed 1 --games 1 --players random,random""".splitlines()


def flags(command=None, name="warclock"):
    """Of each command. An argument is known by its place."""
    command = command or typer.main.get_command(app)
    options = [spelling for each in command.params for spelling in each.opts if spelling.startswith("-")]
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    found = {name: sorted([*options, *(f"argument {n}" for n, _ in enumerate(arguments, 1))])}
    for word, inner in getattr(command, "commands", {}).items():
        found |= flags(inner, f"{name} {word}")
    return found


def shelves():
    return {shelf: list(bundled(shelf)) for shelf in SHELVES}


def json_keys(call):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, text in FILES.items():
            Path(name).write_text(text)
        return sorted(set(_routes(warclock(*call.split(), "--json").json)))


def _routes(value, above=""):
    """Two deep. A key that is a number, as in a distribution, is data and not a name."""
    if isinstance(value, dict) and above.count(".") < 2:
        for key in filter(str.isidentifier, value):
            yield above + key
            yield from _routes(value[key], f"{above}{key}.")
    elif isinstance(value, list):
        for item in value:
            yield from _routes(item, above)


def every_name():
    return {"flags": flags(), "bundled": shelves(), "json": {call: json_keys(call) for call in CALLS}}


def lost(kept, now):
    return [f"{owner}: {name}" for owner, names in kept.items() for name in names if name not in now.get(owner, ())]
