"""Whatever a file holds, reading it gives a result or a FileProblem."""

import json
import tracemalloc
from random import Random

import pytest

from game.sittings import open_save, sit_down
from scenarios.files import FileProblem
from scenarios.progress import load_roll
from scenarios.saves import encode_sitting, load_sitting, summarise
from scenarios.scenario import load_scenario
from tests.scenarios.formats import EXAMPLES, STAGES, entries_of, kind_of, read, staged, with_value
from tests.scenarios.spoiling import MAPS, play_a_little, resealed, spoilt_json, try_map, try_typed
from tests.scenarios.typed import complaint, write

SCENARIOS = [example.split()[1] for example in EXAMPLES if kind_of(example) == "scenario"]
PROGRESS = (
    '{"format": 1, "current": "Ada", "learners": {"Ada": {"lessons": {"arcs": [1]}, "quiz": {"arc": {"asked": 2}}}}}'
)


@pytest.mark.parametrize("example", EXAMPLES)
@pytest.mark.slow
def test_a_spoilt_file_is_refused_or_can_be_played(tmp_path, example):
    assert False in {try_typed(example, tmp_path, seed) for seed in range(4)}


@pytest.mark.parametrize("example", STAGES)
def test_unspoilt_it_would_be_played(tmp_path, example):
    assert staged(example, write(tmp_path, EXAMPLES[example])).start(1).decision


@pytest.mark.parametrize("example", MAPS)
@pytest.mark.slow
def test_a_spoilt_map_is_refused_or_makes_a_table_that_loads(tmp_path, example):
    assert {try_map(example, tmp_path, seed) for seed in range(40)} == {True, False}


def outcomes(load, text, folder, tries):
    for seed in range(tries):
        try:
            yield load(write(folder, spoilt_json(text, Random(seed)), name="spoilt.json"))
        except FileProblem:
            yield None


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.slow
def test_a_spoilt_save_is_refused_or_is_the_same_game(tmp_path, scenario):
    sitting = sit_down(load_scenario(scenario), ["random", "random"], seed=1)
    play_a_little(sitting.game)
    text = encode_sitting(sitting).decode()
    assert all(one.game.events == sitting.game.events for one in outcomes(open_save, text, tmp_path, 4) if one)
    assert all(one.title.isprintable() for one in outcomes(summarise, text, tmp_path, 2) if one)


def test_spoilt_progress_is_refused_or_makes_sense(tmp_path):
    rolls = [roll for roll in outcomes(load_roll, PROGRESS, tmp_path, 300) if roll]
    assert 0 < len(rolls) < 300
    assert all(roll.current.isprintable() and len(roll.current) <= 80 for roll in rolls)
    assert all(score.asked >= 0 for roll in rolls for one in roll.learners.values() for score in one.quiz.values())


@pytest.mark.parametrize(("name", "opens"), [("\x1b[2J", False), ("\x9b2J", False), ("\r", False), (r"C:\base", True)])
def test_a_save_with_a_true_checksum_still_cannot_command_the_terminal(tmp_path, name, opens):
    stored = json.loads(encode_sitting(sit_down(load_scenario("first-contact"), seed=1)))
    stored["setup"]["table"]["name"] = name
    path = write(tmp_path, resealed(stored))
    if opens:
        assert load_sitting(path).game.setup.table.name == name
    else:
        assert "control character" in complaint(load_sitting, path)


@pytest.mark.parametrize(
    ("example", "route", "value", "said"),
    [
        ("scenario knights-dawn", ("forces", 0, "units", 0, "count"), 99_999, "from 1 to 60"),
        ("scenario knights-dawn", ("forces", 0, "units", 0, "sees-through"), ["Mill"] * 51, "limit is 50"),
        ("scenario raid-on-the-relay", ("first", "dummies"), 99_999, "from 0 to 100"),
        ("scenario raid-on-the-relay", ("first", "places"), [[1, 1]] * 201, "limit is 200"),
        ("force ninth-colonial", ("platoons", 0, "squads"), 99_999, "from 1 to"),
        ("squadron ore-convoy", ("ships", 0, "turrets"), ["beam-laser"] * 51, "limit is 50"),
        ("table knights-outdoors", ("size",), [240, 240], "each way needs 2 to 99"),
        ("lesson arcs", ("terrain",), [{"kind": "broken", "circle": {"at": [1, 1], "radius": 1}}] * 201, "200 pieces"),
        ("crew ember-pact", ("frames", 0), {f"k{n}": 1 for n in range(201)}, "limit is 200"),
    ],
)
def test_a_count_past_its_limit_is_refused_before_it_multiplies(tmp_path, example, route, value, said):
    entries = with_value(entries_of(example), route, value)
    tracemalloc.start()
    try:
        with pytest.raises(FileProblem, match=said):
            read(example, tmp_path / "typed.toml", entries)
        assert tracemalloc.get_traced_memory()[1] < 30e6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_scenario_that_names_itself_is_told_so(tmp_path, scenario):
    example = f"scenario {scenario}"
    with pytest.raises(FileProblem, match="this is a scenario, not a table"):
        read(example, tmp_path / "itself.toml", entries_of(example) | {"table": "itself.toml"})
