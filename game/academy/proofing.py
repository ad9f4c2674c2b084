"""Making sure that each step of a lesson can be done, and is not done already, before a learner meets it."""

import time

from game.academy.bench import Bench
from game.academy.findings import unmet
from game.academy.subject import subject_of
from scenarios.files import FileProblem
from scenarios.lessons import Lesson, Task

MOST_SECONDS = 30
"""For playing through all of a lesson's answers."""


def proofread(lesson: Lesson) -> Lesson:
    subject, deadline = subject_of(lesson.system), time.monotonic() + MOST_SECONDS
    for step in lesson.steps:
        play = subject.play if step.task is Task.PLAY else None
        if problem := play.problem(step, deadline) if play else _problem(subject.bench(step)):
            raise FileProblem(lesson.path, problem, step.place)
    return lesson


def _problem(bench: Bench) -> str:
    match bench.step.task:
        case Task.PLACE:
            answer = bench.answer()
            if not unmet(bench.findings()):
                return "its goals are met before anything is moved; change them, or where the model starts"
            if not bench.fits(answer) or bench.step.table.margin(answer.at) < answer.radius:
                return "the model cannot stand where show puts it; move that clear of terrain, models and the edge"
            bench.put(answer)
            if left := unmet(bench.findings()):
                return f"show does not meet the goals; change one or the other. {left}"
        case Task.MEASURE if left := unmet(bench.findings()):
            return f"the distance is not as the goal says; change one or the other. {left}"
        case Task.PICK if not bench.right_picks():
            return "no model meets its goals, so there is nothing to pick; move a model, or change the goals"
        case Task.ANSWER if (found := bench.findings()[0]).value not in bench.step.options:
            return f"none of the options is right; add the right one, or move a model. {found.text}"
    return ""
