"""Taking a learner through lessons, a step at a time."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.academy.coach import Coach
from game.academy.learner import Learner
from game.academy.proofing import proofread
from game.academy.prose import in_units
from game.academy.steps import SCREENS
from game.academy.subject import Taught, subject_of
from game.lengths import ruler_for
from game.window.app import App, Screen
from scenarios.lessons import Lesson, Task
from scenarios.syllabus import is_bundled, load_lesson


def open_lesson(name: str | Path) -> Lesson:
    """A teacher's own lesson is proofread first; the tests do that for the bundled ones."""
    lesson = load_lesson(name)
    return lesson if is_bundled(lesson) else proofread(lesson)


def key_of(lesson: Lesson) -> str:
    """Its name in the progress file. A teacher's lesson keeps its progress when the file is moved."""
    return lesson.path.stem if is_bundled(lesson) else f"own/{lesson.title}"


def steps_done(learner: Learner, lesson: Lesson) -> list[bool]:
    return [n in learner.steps_done(key_of(lesson)) for n in range(1, len(lesson.steps) + 1)]


class Course:
    """`following` are the lessons that come after this one."""

    def __init__(self, app: App, learner: Learner, lesson: Lesson, following: Sequence[Lesson] = ()) -> None:
        self.app, self.learner, self.lesson, self.following = app, learner, lesson, following
        self._screen: Screen | None = None

    def resume(self) -> None:
        """At the first step that is not done, or at the start if all are."""
        done = steps_done(self.learner, self.lesson)
        self.go_to(0 if all(done) else done.index(False))

    def go_to(self, index: int, *, showing: bool = False) -> None:
        self.leave()
        if index < len(self.lesson.steps):
            self._screen = screen = self.screen(index)
            self.app.open(screen)
            if showing:
                screen.demonstrate()
        elif self.following:
            Course(self.app, self.learner, self.following[0], self.following[1:]).resume()

    def leave(self) -> None:
        if self._screen:
            self.app.close(self._screen)

    def screen(self, index: int) -> Taught:
        lesson, step = self.lesson, self.lesson.steps[index]
        ruler = ruler_for(step.table)
        coach = Coach(
            lesson.title,
            index,
            steps_done(self.learner, lesson),
            in_units(step.text, ruler),
            in_units(step.hint, ruler),
            ending="Next lesson" if self.following else "Finish",
            go_to=self.go_to,
            passed=lambda: self.learner.finish_step(key_of(lesson), index + 1),
            leave=self.leave,
        )
        subject, show_me = subject_of(lesson.system), partial(self.go_to, index, showing=True)
        if subject.play and step.task is Task.PLAY:
            return subject.play.screen(self.app, step, coach, show_me)
        return SCREENS[step.task](self.app, subject.bench(step), coach, show_me)
