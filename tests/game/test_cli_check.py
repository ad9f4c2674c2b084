"""`warclock check`."""

import json
from collections import Counter

import pytest

from rules.wolves.stats import ARCOLOGIES
from scenarios.kinds import KINDS
from scenarios.library import bundled
from scenarios.saves import Sitting, save_sitting
from scenarios.scenario import load_scenario
from scenarios.wolves.crews import load_crew
from tests.game.commands import python, warclock
from tests.scenarios.formats import EXAMPLES, kind_of
from tests.scenarios.typed import CREW, write


def problems(path):
    ran = warclock("check", path, "--json")
    report = json.loads(ran.out)
    assert (ran.status, report["ok"]) == (1, False)
    return report["problems"]


def test_each_arcology_has_two_legal_bundled_crews():
    assert Counter(load_crew(name).arcology for name in bundled("crews", "wolves")) == dict.fromkeys(ARCOLOGIES, 2)


def test_a_crew_has_its_totals():
    report = warclock("check", "ember-pact", "--json").json
    materiel = (30 + 50 + 35 + 30) + (25 + 45 + 20) + (20 + 25 + 10) + (25 + 15)
    assert (report["ok"], report["problems"], report["pilot_value"], report["materiel"]) == (True, [], 12, materiel)
    assert "12/12 PV" in warclock("check", "ember-pact").out


def test_every_slip_and_breach_is_listed_at_once(tmp_path):
    text = CREW.replace('"rifle"', '"riffle"').replace("bolschev", "bolshev").replace('"bipedal"', '"jet"')
    text = text.replace("technical", "tecnical").replace('"heat-sink"', '"heatsink", "decoy-beacon"')
    found = problems(write(tmp_path, text))
    said = ['"rifle"?', '"bolschev"?', '"technical"?', '"heat-sink"?', "jet propulsion", "only a Light or Medium"]
    assert [sum(part in problem for problem in found) for part in said] == [1] * len(found)


@pytest.mark.parametrize(
    ("old", "new"),
    [('"shot-cannon"', '"zzz"'), ('"shot-cannon"', '"howitzer"'), ('"heavy"', "7"), ('"bolschev"', '"zzz"')],
)
def test_what_cannot_be_read_brings_no_false_breaches(tmp_path, old, new):
    assert len(problems(write(tmp_path, CREW, old, new))) == 1


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("ablative armor", "body"),
        ("Ablative Armour (left primary)", "primary-left"),
        ("ablative-armour-sensors", "sensors"),
    ],
)
def test_ablative_armour_names_its_place(tmp_path, typed, place):
    assert load_crew(write(tmp_path, CREW, "heat-sink", typed)).cards[0].technical[0].location == place


def test_a_tables_set_up_is_a_note_and_its_misspellings_are_problems(tmp_path):
    table = 'size = [48, 48]\n[[terrain]]\nkind = "broken"\ncircle = { at = [9, 9], radius = 2 }\n'
    report = warclock("check", write(tmp_path, table), "--json").json
    assert (report["ok"], report["kind"]) == (True, "table")
    assert "centre" in report["notes"][0]
    assert len(problems(write(tmp_path, table.replace("broken", "brocken").replace("radius", "radias")))) == 2


def test_a_scenario_answers_for_its_crews(tmp_path):
    (tmp_path / "bad.toml").write_text(CREW.replace('"rifle"', '"riffle"').replace('"bipedal"', '"jet"'))
    (scenario := tmp_path / "war.toml").write_text(
        bundled("scenarios")["first-contact"].read_text().replace("ember-pact", "bad.toml")
    )
    assert ["bad.toml" in problem for problem in problems(scenario)] == [True, True]


def test_scenarios_lessons_and_saves_pass(tmp_path):
    save_sitting(save := tmp_path / "game.json", Sitting("", ("human",) * 2, load_scenario("first-contact").start(1)))
    kinds = [warclock("check", file, "--json").json["kind"] for file in ("first-contact", "arcs", save)]
    assert kinds == ["scenario", "lesson", "save"]


@pytest.mark.parametrize("text", ["", "name = [", "{}", 'fruit = "pear"', "format = 9\nframes = []"])
def test_an_unreadable_file_is_status_2(tmp_path, text):
    assert warclock("check", write(tmp_path, text), "--json").complaint


def test_neither_check_nor_odds_loads_pygame():
    script = (
        "import sys, game.cli.checking as c, game.cli.odds.wolves, game.wolves.builder.lottery;"
        "c.run('arcs', True); c.run('cinder-square', True); sys.exit('pygame' in sys.modules)"
    )
    assert python("-c", script).status == 0


def test_a_teachers_lesson_is_played_through(tmp_path):
    lesson = bundled("lessons")["arcs"].read_text(encoding="utf-8")
    assert warclock("check", write(tmp_path, lesson)).status == 0
    assert len(problems(write(tmp_path, lesson.replace("description", "descripton").replace("order", "ordre")))) == 2


def test_a_striker_table_has_the_workshops_remarks(tmp_path):
    text = 'system = "striker"\nsize = [24, 24]\n[[terrain]]\nname = "Dry Crossing"\nkind = "ford"\n'
    report = warclock("check", write(tmp_path, text + "circle = { at = [9, 9], radius = 1 }"), "--json").json
    assert ["Dry Crossing" in note for note in report["notes"]] == [True]


def test_the_settings_can_be_checked(tmp_path):
    assert [problem.split(":")[0] for problem in problems(write(tmp_path, "volume = 101\nmute = 7"))] == [
        "volume",
        "mute",
    ]


@pytest.mark.parametrize(
    ("command", "takes"),
    [
        ("play {}", "scenario"),
        ("sim {}", "scenario"),
        ("sim first-contact --crews {},ember-pact", "crew"),
        ("sim first-contact --table {}", "table"),
        ("replay {}", ""),
        ("campaign {} --text", ""),
        ("learn {}", "lesson table"),
        ("edit {}", "table"),
        ("crew {}", "crew suit"),
        ("sight {}", "table"),
        ("analyse {}", "table"),
        ("render {} -o {}.png", "table scenario lesson"),
        ("render {} -o {}.svg", "table"),
        ("import {} -o {}.out.toml", ""),
        ("generate --area open --around {} -o {}.out.toml", "table"),
    ],
)
@pytest.mark.slow
def test_every_command_says_what_a_file_of_the_wrong_kind_is(tmp_path, command, takes):
    for kind, text in {kind_of(example): text for example, text in EXAMPLES.items()}.items():
        if kind not in takes.split():
            words = [word.replace("{}", str(write(tmp_path, text))) for word in command.split()]
            assert f"this is {KINDS[kind].noun}" in warclock(*words).complaint
