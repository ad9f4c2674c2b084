import json

import pygame
import pytest

from game.academy.coach import Standing
from game.academy.home import Academy
from game.academy.proofing import proofread
from game.wolves.academy.exercise import Exercise
from scenarios.lessons import Task
from scenarios.syllabus import syllabus
from tests.game.academy.learner import at_the_academy, do_it_right, do_it_wrong, place, play_on

LESSONS = syllabus("wolves")
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path.stem)


def opened(name, step=0, learner=None):
    person = at_the_academy(learner)
    person.press(f"lesson-{name}")
    for _ in range(step):
        person.press("onward")
    return person


def test_the_syllabus_is_in_order_and_ends_with_a_battle():
    assert [lesson.order for lesson in LESSONS] == list(range(1, 16))
    assert LESSONS[-1].steps[-1].playing.phase == "battle"


@each_lesson
def test_each_bundled_lesson_passes_the_proofreading_that_a_teacher_s_would_get(lesson):
    assert proofread(lesson) is lesson


@pytest.mark.slow
def test_every_lesson_is_completed_in_one_sitting_by_mouse(home):
    person = at_the_academy("Ada")
    person.press("continue")
    for lesson in LESSONS:
        for number in range(len(lesson.steps)):
            coach = person.screen.coach
            assert (coach.title, coach.step) == (lesson.title, number)
            person.assert_controls_fit()
            do_it_right(person)
            assert coach.standing is Standing.PASSED, (lesson.title, number, coach.remark)
            person.press("onward")
    assert isinstance(person.screen, Academy) and person.app.control("continue").action.detail == "Hex sight"
    kept = json.loads((home / "learners.json").read_text())["learners"]["Ada"]["lessons"]
    assert kept == {lesson.path.stem: list(range(1, len(lesson.steps) + 1)) for lesson in LESSONS}


@each_lesson
@pytest.mark.slow
def test_each_step_is_failed_explained_and_recovered_from(lesson):
    person = opened(lesson.path.stem)
    for number, step in enumerate(lesson.steps):
        do_it_wrong(person)
        coach = person.screen.coach
        assert coach.standing is Standing.ASTRAY and coach.remark.endswith(".")
        assert not coach.done[number]
        if step.task is Task.PLAY:
            person.press("try-again")
        else:
            assert person.screen.evidence, "the mistake is marked on the table"
        do_it_right(person)
        assert person.screen.coach.standing is Standing.PASSED, (number, person.screen.coach.remark)
        person.press("onward")


@each_lesson
@pytest.mark.slow
def test_show_me_works_after_a_hint_and_is_not_counted_as_done(lesson):
    person = opened(lesson.path.stem)
    for number in range(len(lesson.steps)):
        person.press("hint")
        assert person.screen.coach.hinting
        person.press("show-me")
        for _ in range(5000):
            if person.screen.coach.standing is not Standing.SHOWING:
                break
            person.frame(30)
        assert person.screen.coach.standing is Standing.SHOWN and not person.screen.coach.done[number]
        person.key(pygame.K_RETURN)


@pytest.mark.parametrize(
    ("at", "passes"), [((3, 5.2), True), ((1.5, 4.2), True), ((8, 11), False), ((6.5, 1.5), False)]
)
@pytest.mark.slow
def test_any_hidden_spot_in_the_rear_arc_passes_and_no_other(at, passes):
    person = opened("attack-vector", step=1)
    place(person, "A1", at)
    assert (person.screen.coach.standing is Standing.PASSED) == passes


def test_drawing_snap_fire_names_who_fired():
    person = opened("snap-fire")
    play_on(person, lambda _: (person.click((9, 4)), person.click((10, 8))))
    assert "shot at by Raider" in person.screen.coach.remark


def test_the_short_way_off_the_roof_is_explained():
    person = opened("rough-ground", step=1)
    play_on(person, lambda _: (person.click((9, 8)), person.click((14.6, 10.4))))
    assert "Drop of 3 in" in person.screen.coach.remark


def test_retry_puts_everything_back():
    person = opened("arcs")
    start = person.screen.bench.board.model("A1").body
    place(person, "A1", (26, 4), 10)
    person.press("retry")
    assert person.screen.bench.board.model("A1").body == start and person.screen.coach.standing is Standing.TRYING


@pytest.mark.slow
def test_each_named_learner_has_their_own_progress():
    person = opened("measuring", learner="Zoë")
    do_it_right(person)
    person.key(pygame.K_ESCAPE)
    person.press("learner")
    person.type("Ben")
    person.key(pygame.K_RETURN)
    person.press("continue")
    assert person.screen.coach.step == 0
    assert at_the_academy().screen.learner.name == "Ben"
    assert opened("measuring", learner="ZOË").screen.coach.step == 1


@pytest.mark.parametrize("content", ['{"format": 1, "learn', '{"format": 2, "pupils": []}'])
def test_a_progress_file_that_cannot_be_read_is_left_alone(home, content):
    home.mkdir()
    (home / "learners.json").write_text(content)
    person = opened("measuring")
    do_it_right(person)
    assert person.screen.coach.standing is Standing.PASSED and "learners.json" in person.app.toast
    assert (home / "learners.json").read_text() == content


@pytest.mark.parametrize(
    ("name", "step", "clicks", "reason"),
    [
        ("moving", 1, [(12, 9), (13, 4)], "wholly behind"),
        ("rough-ground", 0, [(9, 11), (15.2, 9)], "Broken ground cut its Speed to 5 in"),
        ("contacts", 0, [(4, 8.5), (9.4, 14.3)], "had a line to it"),
        ("war-clock", 0, [(6, 9), (11, 9), (11, 9), (14.6, 9)], "a claim is made instead of a move"),
    ],
)
@pytest.mark.slow
def test_the_obvious_move_fails_and_is_explained(name, step, clicks, reason):
    person = opened(name, step)
    for at in clicks:
        person.wait()
        person.click(at)
    play_on(person, lambda _: None)
    assert person.screen.coach.standing is Standing.ASTRAY and reason in person.screen.coach.remark


def test_the_guided_battle_ends_as_soon_as_the_token_is_home():
    exercise = Exercise(LESSONS[-1].steps[0])
    battle = exercise.game.position.state
    assert not exercise.findings()[0].met
    battle.sides[0].retrieved += (battle.loose.popitem()[0],)
    assert exercise.findings()[0].met
