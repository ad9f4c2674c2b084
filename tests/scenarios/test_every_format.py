"""What is forgiven and refused is the same in every format that people type."""

import re
import tomllib

import pytest
import tomli_w

from scenarios.files import FileProblem, NewerFormat
from scenarios.importers import import_map
from scenarios.kinds import KINDS
from scenarios.saves import load_sitting
from scenarios.scenario import Scenario, load_scenario
from scenarios.wolves.campaigns import load_campaign
from tests.scenarios.formats import EXAMPLES, READERS, at, entries_of, kind_of, read, unlike_places, with_value
from tests.scenarios.importers.maps import svg, uvtt
from tests.scenarios.typed import complaint, write

PROSE = ("name", "description", "text", "hint", "done", "label", "objectives")
AMERICAN = {"manoeuvre": "maneuver", "armour": "armor", "colour": "color", "theatre": "theater", "metres": "meters"}

every_example = pytest.mark.parametrize("example", EXAMPLES)


def american(text):
    return re.sub("|".join(AMERICAN), lambda found: AMERICAN[found[0]], text)


def retyped(value, key=""):
    """In capitals and American spelling, with stray spaces, and with its numbers in quotes."""
    if isinstance(value, dict):
        return {f" {american(key).upper().replace('-', '_')}": retyped(item, key) for key, item in value.items()}
    if isinstance(value, list):
        return [retyped(item, key) for item in value]
    return f" {value if key in PROSE else american(str(value))}  ".upper()


def meaning(result):
    return repr(result.setup if isinstance(result, Scenario) else result)


@every_example
def test_it_means_the_same_however_it_was_typed_and_saved(tmp_path, example):
    (path := tmp_path / "Mes parties d’été" / "à moi.toml").parent.mkdir()
    entries, load = (
        tomllib.loads(EXAMPLES[example].encode("cp1252", "ignore").decode("cp1252")),
        READERS[kind_of(example)],
    )
    entries |= {"name": "Café – €5"} if "name" in entries else {}
    clean = meaning(read(example, path, entries))
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        path.write_bytes(tomli_w.dumps(entries).replace("\n", " \r\n").encode(encoding))
        assert meaning(load(path)) == clean, encoding
    assert meaning(read(example, path, retyped(entries))).casefold() == clean.casefold()


@every_example
def test_an_unknown_key_is_refused_at_any_depth(tmp_path, example):
    entries = entries_of(example)
    tables = [route for route in unlike_places(entries) if isinstance(at(entries, route), dict)]
    for route in [(), *tables]:
        if route != ("keys",):  # Only the window knows its actions.
            with pytest.raises(FileProblem, match="zzz"):
                read(example, tmp_path / "typed.toml", with_value(entries, (*route, "zzz"), 1))


@every_example
def test_a_newer_format_says_so_whatever_else_is_new_in_it(tmp_path, example):
    with pytest.raises(NewerFormat, match="newer Warclock"):
        read(example, tmp_path / "typed.toml", entries_of(example) | {"format": 2, "system": "chess", "zzz": 1})


OTHERS = {kind_of(example): text for example, text in EXAMPLES.items()} | {
    "save": '{"kind": "warclock-save", "format": 1}',
    "campaign": '{"kind": "warclock-campaign", "format": 1}',
    "progress": '{"format": 1, "current": "Guest", "learners": {}}',
    "map": uvtt(),
    "map drawn": svg(""),
}
EVERY_READER = READERS | {"save": load_sitting, "campaign": load_campaign, "map": import_map}


@pytest.mark.parametrize("wanted", [kind for kind in EVERY_READER if kind != "settings"])
def test_a_file_of_another_kind_is_named_for_what_it_is(tmp_path, wanted):
    for other, text in OTHERS.items():
        if kind_of(other) != wanted:
            assert f"this is {KINDS[kind_of(other)].noun}" in complaint(EVERY_READER[wanted], write(tmp_path, text))


def test_so_is_a_bundled_name():
    with pytest.raises(FileProblem, match="this is a squad, not a scenario"):
        load_scenario("payroll-escort")


def test_a_zone_that_every_unit_replaces_is_still_read(tmp_path):
    entries = entries_of("scenario knights-dawn")
    entries["forces"][0] |= {"zone": {"zzz": 1}, "units": [{"profile": "light-infantry", "zone": {"hexes": "0101"}}]}
    with pytest.raises(FileProblem, match='unknown key "zzz"'):
        read("scenario knights-dawn", tmp_path / "typed.toml", entries)
