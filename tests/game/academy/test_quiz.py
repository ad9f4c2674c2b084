import math
from random import Random

import pygame
import pytest

from game.academy.learner import Learner
from game.wolves.academy.questions import TOPICS, ask
from game.wolves.academy.quiz import Quiz
from geometry.corridor import cover_between
from geometry.plane import advance
from geometry.sight import can_see
from tests.game.window.driver import Person


def truth(question, a, b, scene):
    """The answer worked out afresh, with `a` and `b` perhaps a little out of place."""
    apart = math.dist(a.at, b.at) - a.radius - b.radius
    match question.topic:
        case "range":
            return "Yes" if apart <= int(question.text.split("within ")[1].split()[0]) else "No"
        case "arc":
            bearing = math.degrees(math.atan2(a.at[0] - b.at[0], a.at[1] - b.at[1])) - b.facing
            return ("Front", "Right", "Rear", "Left")[round(bearing / 90) % 4]
        case "vulnerable":
            return "No" if cover_between(scene, a, b) else "Yes"
    return "Yes" if can_see(scene, a, b, ahead=question.topic == "lock") else "No"


@pytest.mark.parametrize("topic", [topic for topic in TOPICS if topic != "blast"])
def test_no_answer_changes_when_the_models_are_nudged_and_every_answer_comes_up(topic):
    luck, answers = Random(1), set()
    for _ in range(16):
        question = ask(topic, luck)
        answers |= question.answer
        scene = question.battle.scene()
        for _ in range(6):
            a, b = (
                f.body.moved(advance(f.body.at, luck.uniform(0, 360), 0.12), f.body.facing + luck.uniform(-4, 4))
                for f in question.battle.frames
            )
            assert {truth(question, a, b, scene)} == question.answer
    assert answers == set(question.options)


def test_nobody_is_near_the_edge_of_a_blast():
    luck = Random(2)
    for _ in range(10):
        question = ask("blast", luck)
        reach, (centre, *others) = int(question.text.split()[1]), [frame.body for frame in question.battle.frames]
        beyond = {o.id: math.dist(centre.at, o.at) - centre.radius - o.radius - reach for o in others}
        assert question.answer == {id for id, amount in beyond.items() if amount < 0}
        assert min(map(abs, beyond.values())) > 1


@pytest.mark.slow
def test_answers_are_explained_and_scored_by_topic():
    person = Person(lambda app: Quiz(app, Learner(app.say, "Ada"), seed=5))
    quiz = person.screen
    for round_ in range(2 * len(TOPICS)):
        question, be_right = quiz.question, round_ < len(TOPICS)
        person.assert_controls_fit()
        if question.options:
            person.press(f"answer-{next(o for o in question.options if (o in question.answer) == be_right).lower()}")
        else:
            for id in question.answer if be_right else ():
                person.click(question.battle.frame(id).body.at)
            person.press("check")
        assert quiz.right is be_right and all(fact.reason for fact in quiz.reasons)
        person.key(pygame.K_RETURN)
    kept = Learner(print).record.quiz
    assert {topic: (score.right, score.asked) for topic, score in kept.items()} == dict.fromkeys(TOPICS, (1, 2))
    person.press("topic-lock")
    assert quiz.question.topic == "lock"
