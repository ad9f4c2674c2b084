"""Tags, field names and enum values are promised, to old saves and to other programs' players."""

import json
from enum import StrEnum

import pytest
from msgspec import defstruct

from rules.core.messages import Choice
from tests.scenarios.stored.samples import COMMAND, shapes_path
from tests.scenarios.stored.shapes import GAMES, Survey, breaches, choices_of, descendants, shapes_of

ADVICE = f"""
Saves that people have made, and their programs, rely on these. Keep the old spelling with tag="old" on the class, with
msgspec.field(name="old"), or as the enum's value. Give a new field a default that means what older files meant,
and put it last in a row. Do not edit the stored list: `{COMMAND}` adds what is new to it."""


@pytest.mark.parametrize("name", GAMES)
def test_nothing_that_is_stored_is_lost_or_renamed_and_what_is_new_has_a_default(name):
    found = breaches(json.loads(shapes_path(name).read_text()), shapes_of(GAMES[name]))
    assert not found, "\n".join([*found, ADVICE])


def test_every_choice_belongs_to_one_game_and_has_a_tag_of_its_own_there():
    tags = {(name, kind.__struct_config__.tag) for name, system in GAMES.items() for kind in choices_of(system)}
    assert len(tags) == len([kind for kind in descendants(Choice) if kind.__module__.startswith("rules.")])


def toy(name="Shot", tag="shot", arcs=("front", "rear"), row=("x", "y"), dice=("dice", int), more=(), aimed=False):
    arc, place = StrEnum("Arc", arcs), defstruct("Place", [(axis, float) for axis in row], array_like=True)
    fields = [dice, ("arcs", dict[str, list[arc]]), ("at", place | None), ("aimed", bool, aimed), *more]
    survey = Survey()
    shot = defstruct(name, fields, tag_field="event", tag=tag, kw_only=True, omit_defaults=True)
    return {"parts": {"events": survey.of(shot)}, "types": survey.types}


@pytest.mark.parametrize(
    ("change", "found"),
    [
        ({"name": "Volley", "arcs": ("side", "rear", "front"), "more": [("range", float, 0.0)]}, []),
        ({"tag": "volley"}, ["events has lost its event shot"]),
        ({"arcs": ("front", "back")}, ["Arc has lost the value 'rear'"]),
        ({"dice": ("pool", int, 0)}, ["Shot.dice is lost"]),
        ({"dice": ("dice", str)}, ["Shot.dice has lost its int"]),
        ({"more": [("range", float)]}, ["Shot.range needs a default"]),
        ({"row": ("y", "x")}, ["Place is stored as a row, and its order has changed"]),
        ({"aimed": True}, ["Shot.aimed is left out of a file when it is False, so that must stay its default"]),
    ],
)
def test_each_kind_of_breach_is_found_and_harmless_changes_pass(change, found):
    assert breaches(toy(), toy(**change)) == found
