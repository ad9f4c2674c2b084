"""The academy's front page: the lessons, the sandbox and the quiz."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from pathlib import Path

import pygame
from pygame import Event, Rect

from art import theme
from game.academy.course import Course, open_lesson, steps_done
from game.academy.learner import LONGEST_NAME, Learner
from game.academy.subject import subject_of
from game.window.app import App, Screen
from game.window.dialogs import Dialog
from game.window.files import browse
from game.window.ui import Action, Ui
from scenarios.lessons import Lesson
from scenarios.syllabus import syllabus

_WIDE = 5
"""A system with so many lessons has the page's width to itself, with this many to a row. The rest share a band."""
_SHELVES, _HEADING, _GAP = 538, 24, 8
_ACROSS = 3
_NAMES_SHOWN = 12


class WhoIsLearning(Dialog):
    def __init__(self, app: App, learner: Learner) -> None:
        from game.window.forms import TextField

        super().__init__(app)
        self.learner, self.field = learner, TextField("", LONGEST_NAME)

    def handle(self, event: Event) -> None:
        self.field.handle(event)

    def draw(self, ui: Ui) -> None:
        typed = self.field.text.strip()
        names = [name for name in self.learner.names if typed.casefold() in name.casefold()][:_NAMES_SHOWN]
        rows = -(-min(len(self.learner.names), _NAMES_SHOWN) // _ACROSS)
        room = self.frame(ui, "Who is learning?", 560, ui.px(126 + 38 * rows))
        ui.text("Type a name, or click one. Each keeps its own progress.", ui.take(room, 20, 4), 13, theme.MUTED)
        self.field.draw(ui, ui.take(room, 38, 10))
        cells = [cell for _ in range(rows) for cell in ui.columns(ui.take(room, 32, 6), [1] * _ACROSS)]
        for n, (cell, name) in enumerate(zip(cells, names, strict=False)):
            ui.button(
                cell,
                self.closing(
                    Action(f"learner-{n}", name, partial(self.learner.become, name), selected=name == self.learner.name)
                ),
            )
        use = Action(
            "confirm",
            "Use this name",
            partial(self.learner.become, typed),
            pygame.K_RETURN,
            refusal="Type a name first." * (not typed),
            primary=True,
        )
        self.footer(ui, room, [self.closing(use), self.cancel()])


def _title(lesson: Lesson) -> str:
    """Of its game, which is the same for all of a system's theatres."""
    return subject_of(lesson.system).title


class Academy(Screen):
    def __init__(self, app: App, learner: str | None = None) -> None:
        super().__init__(app)
        self.learner, self.lessons = Learner(app.say, learner), syllabus()
        self.groups = {title: list(group) for title, group in groupby(self.lessons, _title)}

    def study(self, lesson: Lesson) -> None:
        paths = [known.path for known in self.lessons]
        later = self.lessons[paths.index(lesson.path) + 1 :] if lesson.path in paths else []
        following = [known for known in later if _title(known) == _title(lesson)]
        Course(self.app, self.learner, lesson, following).resume()

    def _open_file(self, path: Path) -> None:
        self.study(open_lesson(path))

    def _opening(self, screen: Callable[[], Screen]) -> Callable[[], None]:
        return lambda: self.app.open(screen())

    def draw(self, ui: Ui) -> None:
        app, learner = self.app, self.learner
        ui.surface.fill(theme.NIGHT)
        room = ui.inset(Rect(0, 0, ui.px(1280), ui.px(720)).move_to(center=ui.window.center), 24)
        title, who, back = ui.columns(ui.take(room, 40, 2), (9, 3, 1), 10)
        ui.text("The academy", title, 28, theme.ACCENT, bold=True)
        ui.button(
            who,
            Action(
                "learner",
                learner.name,
                self._opening(partial(WhoIsLearning, app, learner)),
                detail="Click to change who is learning",
            ),
        )
        ui.button(back, Action("back", "Back", self.back))
        left = [lesson for lesson in self.lessons if not all(steps_done(learner, lesson))]
        begun = {_title(lesson) for lesson in self.lessons if any(steps_done(learner, lesson))}
        left.sort(key=lambda lesson: _title(lesson) not in begun)
        done = len(self.lessons) - len(left)
        summary = (
            f"{done} of {len(self.lessons)} lessons done. Each takes a few minutes at most, and no rulebook is needed."
        )
        ui.text(
            summary if left else "Every lesson is done. You are ready for a Quick Battle.",
            ui.take(room, 22, 4),
            14,
            theme.MUTED if left else theme.GOOD,
        )
        self._draw_groups(ui, ui.take(room, _SHELVES, 6), left[:1])
        systems = dict.fromkeys(lesson.system for lesson in self.lessons)
        actions = [
            *(action for system in systems for action in subject_of(system).extras(app, learner)),
            Action(
                "open-lesson",
                "Open a lesson…",
                partial(browse, app, "Open a lesson", ".toml", self._open_file),
                detail="From a teacher's file",
            ),
        ]
        if left:
            label = "Carry on" if learner.record.lessons else "Start here"
            actions.insert(
                0, Action("continue", label, partial(self.study, left[0]), pygame.K_RETURN, left[0].title, primary=True)
            )
        for cell, action in zip(ui.columns(ui.take(room, 58), [1] * len(actions), 10), actions, strict=True):
            ui.button(cell, action, 16)

    def _draw_groups(self, ui: Ui, room: Rect, next_up: list[Lesson]) -> None:
        wide = [[group] for group in self.groups.values() if len(group) >= _WIDE]
        narrow = [group for group in self.groups.values() if len(group) < _WIDE]
        bands = [*((band, _WIDE) for band in wide), *[(narrow, 1)] * bool(narrow)]
        depths = [-(-max(map(len, band)) // across) for band, across in bands]
        # A narrower card needs more lines for its description.
        shares = [depth * (5 if across > 1 else 4) for depth, (_, across) in zip(depths, bands, strict=True)]
        for (band, across), depth, share in zip(bands, depths, shares, strict=True):
            height = (_SHELVES - _HEADING * len(bands)) * share / sum(shares)
            strip = ui.take(room, _HEADING + height)
            for part, group in zip(ui.columns(strip, [1] * len(band), _GAP), band, strict=True):
                ui.text(_title(group[0]), ui.take(part, _HEADING), 15, theme.TEXT, bold=True)
                rows = (ui.take(part, height / depth - _GAP, _GAP) for _ in range(depth))
                cells = [cell for row in rows for cell in ui.columns(row, [1] * across, _GAP)]
                for number, (cell, lesson) in enumerate(zip(cells, group, strict=False), 1):
                    self._draw_lesson(ui, cell, number, lesson, lesson in next_up)

    def _draw_lesson(self, ui: Ui, cell: Rect, number: int, lesson: Lesson, next_up: bool) -> None:
        lit = ui.area(cell, Action(f"lesson-{lesson.path.stem}", lesson.title, partial(self.study, lesson)))
        ui.box(cell, theme.HOVERED if lit else theme.PANEL, theme.ACCENT if next_up else theme.RULE)
        done, inside = steps_done(self.learner, lesson), ui.inset(cell, 9)
        row = ui.take(inside, 24, 3)
        badge = row.move_to(w=row.h)
        pygame.draw.aacircle(ui.surface, theme.GOOD if all(done) else theme.RAISED, badge.center, badge.w / 2)
        ui.text(str(number), badge, 13, theme.INK if all(done) else theme.TEXT, bold=True, align="center")
        title = Rect(badge.right + ui.px(7), row.y, row.w - badge.w - ui.px(7), row.h)
        ui.text(lesson.title, title, 14, bold=True)
        for n, passed in enumerate(reversed(done)):
            centre = row.right - ui.px(4 + 11 * n), inside.bottom - ui.px(3)
            pygame.draw.aacircle(ui.surface, theme.GOOD if passed else theme.FAINT, centre, ui.px(3.5))
        ui.paragraph(lesson.description, inside, 12, theme.MUTED)
