"""Lessons, the sandbox and the quiz all follow the units in Settings."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from game import lengths
from game.academy.prose import in_units
from game.lengths import Ruler
from game.wolves.academy.goals import wording
from game.wolves.academy.questions import TOPICS, ask
from game.wolves.academy.sandbox import Sandbox
from geometry.units import Unit
from scenarios.settings import Units
from scenarios.syllabus import syllabus
from tests.game.academy.learner import at_the_academy, do_it_right
from tests.game.window.driver import Person

INCHES = re.compile(r"\d in\b(?! a Round| the box)|inches")
METRIC = Ruler(Unit.CENTIMETRE)


@pytest.fixture(autouse=True)
def usual_units_afterwards():
    yield
    lengths.use(Units.TABLE)


def in_metric(person):
    person.app.change(replace(person.app.settings, units=Units.METRIC))
    person.frame()
    return person


def test_a_count_is_not_taken_for_a_length():
    said = "Take 3 in a Round, click 2 in the box, and dodge 3 in, or 1.5 in back."
    assert in_units(said, METRIC) == "Take 3 in a Round, click 2 in the box, and dodge 7.62 cm, or 3.81 cm back."


def test_no_goal_is_left_in_inches():
    goals = [
        wording(goal, str, METRIC) for lesson in syllabus("wolves") for step in lesson.steps for goal in step.goals
    ]
    assert " cm" in str(goals) and not INCHES.search(str(goals))


def test_the_lesson_on_measuring_is_taught_in_centimetres():
    person, said = in_metric(at_the_academy("Ada")), []
    person.screen.study(lesson := next(lesson for lesson in syllabus("wolves") if lesson.path.stem == "measuring"))
    for _ in lesson.steps:
        person.frame()
        do_it_right(person)
        coach = person.screen.coach
        said += [coach.text, coach.hint, coach.remark]
        person.press("onward")
    assert "within 30.48 cm of Scout" in str(said) and not INCHES.search(str(said))


def test_the_sandbox_and_the_quiz_give_centimetres():
    facts = in_metric(Person(Sandbox.starter)).screen.facts
    assert facts[0].value.endswith(" cm")
    questions = [ask(topic, Random(1)) for topic in TOPICS]
    facts = [*facts, *(fact for question in questions for fact in question.explain())]
    assert not INCHES.search(str([question.text for question in questions] + [fact.reason for fact in facts]))
