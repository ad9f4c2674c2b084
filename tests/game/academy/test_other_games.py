"""The lessons on the games after Gamma Wolves. Expected answers are worked out from the rulebooks."""

import json
import re

import pygame
import pytest

from game.academy.coach import Standing
from game.academy.course import open_lesson
from game.academy.home import Academy
from game.academy.proofing import proofread
from game.academy.subject import subject_of
from geometry.hexes import Hex
from geometry.units import Unit
from scenarios.files import FileProblem
from scenarios.library import bundled
from scenarios.syllabus import load_lesson, syllabus
from tests.game.academy.learner import at_the_academy, do_it_right, do_it_wrong
from tests.game.commands import ROOT, warclock

LESSONS = {lesson.path.stem: lesson for lesson in syllabus() if lesson.system != "wolves"}
each_lesson = pytest.mark.parametrize("name", LESSONS)


def bench_for(name, number):
    return subject_of(LESSONS[name].system).bench(LESSONS[name].steps[number - 1])


def opened(name, number=1):
    person = at_the_academy("Ada")
    person.press(f"lesson-{name}")
    for _ in range(number - 1):
        person.press("onward")
    return person


def altered(folder, name, old, new):
    text = bundled("lessons")[name].read_text(encoding="utf-8")
    assert old in text
    (path := folder / "mine.toml").write_text(text.replace(old, new, 1), encoding="utf-8")
    return path


def test_the_front_page_has_two_lessons_for_each_later_game():
    person = at_the_academy()
    counts = {title: len(group) for title, group in person.screen.groups.items()}
    assert counts == {"Gamma Wolves": 15, "Gamma Knights": 2, "Striker II": 2, "Fulton Galactic": 2}
    person.assert_controls_fit()


@each_lesson
@pytest.mark.slow
def test_each_step_is_failed_explained_and_then_passed_by_mouse(name, home):
    person, lesson = opened(name), proofread(LESSONS[name])
    for number in range(len(lesson.steps)):
        do_it_wrong(person)
        coach = person.screen.coach
        assert coach.standing is Standing.ASTRAY and coach.remark.endswith(".") and not coach.done[number]
        do_it_right(person)
        assert coach.standing is Standing.PASSED, (number, coach.remark)
        person.assert_controls_fit()
        person.press("onward")
    assert isinstance(person.screen, Academy) == (lesson.order == 2), "a game's last lesson leads to no other game"
    kept = json.loads((home / "learners.json").read_text())["learners"]["Ada"]["lessons"]
    assert kept == {name: list(range(1, len(lesson.steps) + 1))}


def test_carrying_on_stays_with_the_game_that_was_begun():
    person = opened("signature")
    do_it_right(person)
    person.press("lessons")
    assert person.app.control("continue").action.detail == "Hex sight"


@pytest.mark.parametrize(("name", "number"), [("signature", 1), ("signature", 2), ("spotting", 2), ("vectors", 1)])
@pytest.mark.slow
def test_show_me_is_not_counted_and_leaves_the_lesson_as_it_was(name, number):
    person, before = opened(name, number), bench_for(name, number).bodies()
    person.press("show-me")
    for _ in range(3):
        person.frame(30)
    assert person.screen.coach.standing is Standing.SHOWN and not any(person.screen.coach.done)
    person.press("retry")
    assert person.screen.bench.bodies() == before


@pytest.mark.parametrize(
    ("name", "number", "answer"),
    [
        ("hex-sight", 4, "crest"),
        ("signature", 2, 1 + 3 + 2 - 2),
        ("signature", 3, 10 + 6 - 6),
        ("spotting", 4, 100 + 1000),
        ("command-range", 4, 200),
        ("cover", 4, 8 - 2),
    ],
)
def test_the_rules_give_the_answer_that_the_book_does(name, number, answer):
    assert bench_for(name, number).findings()[0].value == answer


@pytest.mark.parametrize(
    ("name", "number", "picks"),
    [
        ("hex-sight", 1, {"Raider", "Sentry"}),
        ("hex-sight", 6, {"Raider"}),
        ("signature", 4, {"Raider", "Sentry"}),
        ("spotting", 1, {"Alpha"}),
        ("command-range", 2, {"Alpha", "Bravo"}),
        ("cover", 2, {"Raider", "Smuggler"}),
        ("vectors", 2, {"A", "B"}),
    ],
)
def test_the_right_picks_are_those_that_the_lesson_s_words_describe(name, number, picks):
    bench = bench_for(name, number)
    assert set(map(bench.name, bench.right_picks())) == picks


@pytest.mark.parametrize(("hex", "passes"), [("0803", True), ("1101", True), ("0306", False)])
def test_a_click_places_a_unit_and_any_right_hex_passes(hex, passes):
    person = opened("signature")
    person.click(person.screen.step.table.grid.centre(Hex.named(hex)))
    assert person.screen.coach.standing is (Standing.PASSED if passes else Standing.ASTRAY)


def test_a_model_stops_short_of_a_place_where_it_cannot_stand():
    person = opened("cover")
    start, clear, wall = (tuple(map(Unit.CENTIMETRE.to_inches, at)) for at in ((4, 8), (7, 12), (10.3, 12)))
    person.drag(start, clear, wall)
    assert person.screen.bench.body("A1").at == pytest.approx(clear, abs=0.05)
    person.key(pygame.K_ESCAPE)
    assert isinstance(person.screen, Academy)


def test_the_example_in_the_docs_is_checked_and_drawn(tmp_path):
    text = re.findall(r"```toml\n(.*?)```", (ROOT / "docs" / "lessons.md").read_text(), re.DOTALL)[1]
    (path := tmp_path / "ruins.toml").write_text(text)
    assert subject_of("knights").bench(load_lesson(path).steps[0]).findings()[0].value == 1 + 3 + 5
    assert warclock("check", path).status == 0
    assert warclock("render", path, "-o", tmp_path / "out.png", "--size", "640x360").status == 0


@pytest.mark.parametrize(
    ("name", "old", "new", "place", "remedy"),
    [
        ("signature", "[2, 4, 6, 8]", "[2, 6]", "step 2", "none of the options is right"),
        ("signature", "[2, 4, 6, 8]", "[4]", "step 2, options", "from 2 to 8"),
        ("signature", "[2, 4, 6, 8]", "[4, 4]", "step 2, options", "listed twice"),
        ("signature", 'model = "Raider" }', 'model = "Raider", min = 4 }', "step 2, goal 1, min", "remove this"),
        ("signature", '"signature", model = "Raider"', '"sight", from = "Knight", to = "Raider"', "step 2", "a number"),
        ("signature", 'at = "0404"', 'at = "0607"', "step 1", "met before anything is moved"),
        ("signature", 'at = "0404"', 'at = "1206"', "model 2", "another model is in this hex"),
        ("signature", 'at = "0404"', 'at = "4004"', "model 1", "off the map"),
        ("signature", 'do = "place"', 'do = "play"', "step 1, do", "is not known"),
        ("signature", 'do = "place"', 'do = "place"\nside-view = true', "step 1, side-view", "remove this"),
        ("spotting", 'fired = "medium"', "floor = 5", "step 4, model 3", "from 0 to 1"),
        ("cover", "show = { at = [9.2, 12] }", "show = { at = [10.3, 12] }", "step 1", "cannot stand"),
        ("vectors", 'model = "Future"\n', 'model = "Courier"\n', "step 1, model", "has marker-of"),
        ("vectors", '"coasts", model = "Future"', '"coasts", model = "Courier"', "step 1, goal 1", "of a marker"),
    ],
)
def test_a_teacher_s_mistake_is_named_with_its_place_and_remedy(tmp_path, name, old, new, place, remedy):
    with pytest.raises(FileProblem) as caught:
        open_lesson(altered(tmp_path, name, old, new))
    assert caught.value.place.startswith(place) and remedy in caught.value.problem
