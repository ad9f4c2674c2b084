"""The frame of a lesson file, for any system: a small table, and steps that each ask for something to be done on it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from geometry.plane import Point
from geometry.table import Table
from scenarios.document import Section, hint, slug
from scenarios.surfaces import read_hexes
from scenarios.tables import TABLE_KEYS, read_layout

P = TypeVar("P")

MOST_STEPS = 40
MOST_CAST = 24
MOST_OPTIONS = 8
MOST_PIECES, MOST_CORNERS = 200, 5000
"""Fewer than on a table, since every step reads them again."""
LONGEST_TEXT = 330
"""What fits above the table in the smallest window."""
LONGEST_REMARK = 220
ANY = "?"
PAIR = ("from", "to")
STEP_KEYS = ("do", "text", "hint", "done", "goals", "overlays", "side-view", "changes", "without", "terrain")
_TABLE_KEYS = ("system", "theatre", *TABLE_KEYS)


class Task(StrEnum):
    PLACE = auto()
    MEASURE = auto()
    PICK = auto()
    PLAY = auto()
    ANSWER = auto()


@dataclass(frozen=True)
class Goal:
    """`subject` and `other` are models' ids; in a step of picking, one of them is ANY."""

    check: str
    subject: str = ""
    other: str = ""
    wanted: bool = True
    which: str = ""
    """For a check whose answer is a word, such as an arc."""
    least: float | None = None
    most: float | None = None
    at: Point = (0.0, 0.0)
    label: str = ""


class Move(NamedTuple):
    """An answer to a step of placing."""

    model: str
    to: Point
    facing: float | None = None


@dataclass(frozen=True)
class Step(Generic[P]):
    place: str
    task: Task
    text: str
    hint: str
    done: str
    table: Table
    position: P
    names: Mapping[str, str]
    """Of the models, by their ids."""
    goals: tuple[Goal, ...]
    overlays: tuple[str, ...]
    side_view: bool
    move: Move | None
    options: tuple[float | str, ...]
    """To choose from, in a step of answering. The file does not say which is right."""


@dataclass(frozen=True)
class Lesson:
    path: Path
    system: str
    title: str
    description: str
    order: int
    steps: tuple[Step[Any], ...]


class Cast(NamedTuple, Generic[P]):
    table: Table
    position: P
    names: dict[str, str]


def read_spot(section: Section, key: str, table: Table) -> Point:
    """A point on the table or, where that has hexes, the centre of a hex that is named."""
    if not table.grid:
        if table.margin(at := section.point(key)) < 0:
            section.fail("it is off the table; move it, or check the units and the size", key)
        return at
    if len(hexes := read_hexes(section, key, table.grid)) > 1:
        section.fail('name just one hex, as in "0304"', key)
    return table.grid.centre(hexes[0])


def bare_table(document: Section) -> Table:
    """Without the models, which a system reads in its own way."""
    bare = Section(document.path, {k: v for k, v in document.entries.items() if k != "models"}, document.place)
    table = read_layout(bare).table
    document.unit = bare.unit
    return table


class StepReader(ABC, Generic[P]):
    """A system says what its lessons may ask, and reads their models."""

    checks: ClassVar[Mapping[Any, tuple[str, ...]]]
    """The keys of each kind of goal: `model`, or `from` and `to`; then `is`, or `min` and `max`."""
    words: ClassVar[Mapping[Any, Collection[str]]] = {}
    """For a check whose `is` is a word, the words that it may be."""
    overlays: ClassVar[Collection[str]] = ()
    has_side_view = False
    tasks: ClassVar[Mapping[Task, tuple[str, ...]]] = {
        Task.PLACE: ("model", "show"),
        Task.MEASURE: (),
        Task.PICK: (),
        Task.ANSWER: ("options",),
    }

    def __init__(self, document: Section, section: Section) -> None:
        self.section, self.task = section, section.one_of("do", list(self.tasks))
        for task, keys in self.tasks.items():
            for key in keys:
                if key in section and key not in self.tasks[self.task]:
                    section.fail(f'this belongs in a step with do = "{task}"; remove it, or change do', key)
        section.allow(*STEP_KEYS, *self.tasks[self.task])
        self.table, self.position, self.names = self.cast(document, section)

    @classmethod
    @abstractmethod
    def read_cast(cls, table: Section, models: list[Section]) -> Cast[P]:
        """`table` has the keys of a table file, and its unit is set by reading it. Models that clash are refused."""

    @classmethod
    def cast(cls, document: Section, step: Section) -> Cast[P]:
        """The lesson's table with one step's changes."""
        models = {slug(section.name()): section for section in document.sections("models", "model", MOST_CAST)}
        if len(models) < len(document.items("models")):
            document.fail("two models have the same name; give each its own", "models")
        for change in step.sections("changes", "change", MOST_CAST):
            model = models[change.as_option(change.name(), "name", models)]
            model.entries |= {key: value for key, value in change.entries.items() if key != "name"}
        for name in step.items("without"):
            models.pop(step.as_option(name, "without", models))
        entries: dict[str, Any] = {key: document.entries[key] for key in _TABLE_KEYS if key in document}
        entries |= {"terrain": step.items("terrain")} if "terrain" in step else {}
        merged = Section(document.path, entries, step.place)
        terrain = bare_table(merged).terrain
        corners = sum(len(ring) for piece in terrain for ring in (piece.polygon, *piece.holes))
        if len(terrain) > MOST_PIECES or corners > MOST_CORNERS:
            merged.fail(f"a lesson may have {MOST_PIECES} pieces, with {MOST_CORNERS} corners in all", "terrain")
        step.unit = document.unit = merged.unit
        for model in models.values():
            model.place, model.unit = ", ".join(filter(None, (step.place, model.place))), merged.unit
        return cls.read_cast(merged, list(models.values()))

    def read(self) -> Step[P]:
        section = self.section
        goals = tuple(
            replace(self.goal(goal), label=goal.text("label", "")) for goal in section.sections("goals", "goal", 6)
        )
        if not goals:
            section.fail("it has no goals; add at least one")
        if self.task is Task.MEASURE and [goal.check for goal in goals] != ["distance"]:
            section.fail('a step of measuring has one goal, with check = "distance"', "goals")
        if section.flag("side-view") and not self.has_side_view:
            section.fail("this system has no view from the side; remove this", "side-view")
        return Step(
            section.place,
            self.task,
            section.text("text", longest=LONGEST_TEXT),
            section.text("hint", longest=LONGEST_REMARK),
            section.text("done", "", LONGEST_REMARK),
            self.table,
            self.position,
            self.names,
            goals,
            tuple(section.as_option(name, "overlays", self.overlays) for name in section.items("overlays")),
            section.flag("side-view"),
            self._move() if self.task is Task.PLACE else None,
            self._options(goals) if self.task is Task.ANSWER else (),
        )

    def model(self, section: Section, key: str) -> str:
        if (name := section.text(key)) == ANY:
            section.fail(f'"{ANY}" is only for the goals of a step with do = "pick"; name a model', key)
        found = next((id for id, known in self.names.items() if slug(known) == slug(name)), None)
        return found or section.fail(
            f'there is no model called "{name}" in this step; {hint(name, self.names.values())}', key
        )

    def goal(self, section: Section) -> Goal:
        check = section.one_of("check", list(self.checks))
        keys = self.checks[check]
        section.allow("check", "label", *keys)
        goal = Goal(check, *self.models_of(section, keys))
        if self.task is Task.ANSWER:
            for key in {"is", "min", "max"} & set(section.entries):
                section.fail("the rules work out the answer; remove this", key)
            return goal
        if check in self.words:
            return replace(goal, which=section.one_of("is", self.words[check]))
        least, most = self.bounds(section, check)
        return replace(goal, wanted=section.flag("is", True), least=least, most=most)

    def models_of(self, section: Section, keys: Collection[str]) -> tuple[str, str]:
        picking = self.task is Task.PICK
        subject, other = (
            "" if key not in keys else ANY if picking and section.text(key) == ANY else self.model(section, key)
            for key in ("from" if "from" in keys else "model", "to")
        )
        if picking and ANY not in (subject, other):
            section.fail(f'in a step of picking, write "{ANY}" for the model that the learner picks')
        if subject and subject == other:
            section.fail("from and to should be two different models")
        return subject, other

    def amount(self, section: Section, key: str, check: str) -> float:
        return section.number(key)

    def bounds(self, section: Section, check: str) -> tuple[float | None, float | None]:
        keys = self.checks[check]
        least, most = (self.amount(section, key, check) if key in section else None for key in ("min", "max"))
        if least is not None and most is not None and least > most:
            section.fail("min is more than max; swap them")
        if "max" in keys and least is None and most is None and self.task is not Task.MEASURE:
            section.fail(f"give it a {'min or a ' * ('min' in keys)}max")
        return least, most

    def _move(self) -> Move:
        answer = self.section.section("show")
        answer.allow("at", "facing")
        facing = answer.number("facing") if "facing" in answer else None
        return Move(self.model(self.section, "model"), read_spot(answer, "at", self.table), facing)

    def _options(self, goals: tuple[Goal, ...]) -> tuple[float | str, ...]:
        section, check = self.section, goals[0].check
        if len(goals) > 1 or not (check in self.words or "max" in self.checks[check]):
            section.fail("a step of answering has one goal, whose check gives a number or a word", "goals")
        if not 2 <= len(given := section.items("options")) <= MOST_OPTIONS:
            section.fail(f"list from 2 to {MOST_OPTIONS} answers to choose from", "options")
        options = tuple(
            section.as_option(option, "options", self.words[check])
            if check in self.words
            else Section(section.path, {"options": option}, section.place).number("options")
            for option in given
        )
        if len(set(options)) < len(options):
            section.fail("an answer is listed twice; keep one", "options")
        return options
