"""Reading a lesson, whichever system it teaches."""

from pathlib import Path
from typing import Any

from geometry.table import USUAL_SYSTEM
from scenarios.document import Section, open_document
from scenarios.fulton.ground_lessons import GroundReader
from scenarios.fulton.space_lessons import SpaceReader
from scenarios.knights.lessons import KnightsReader
from scenarios.lessons import LONGEST_REMARK, MOST_STEPS, Lesson, StepReader
from scenarios.library import BUNDLED, bundled, locate
from scenarios.striker.lessons import StrikerReader
from scenarios.tables import TABLE_KEYS
from scenarios.theatres import read_game_name
from scenarios.wolves.lessons import WolvesReader

READERS: dict[str, type[StepReader[Any]]] = {
    "wolves": WolvesReader,
    "knights": KnightsReader,
    "striker": StrikerReader,
    "fulton": GroundReader,
    "fulton-space": SpaceReader,
}


def syllabus(system: str | None = None) -> list[Lesson]:
    """The bundled lessons: of one system, or of each in turn."""
    lessons = map(load_lesson, bundled("lessons", system).values())
    return sorted(lessons, key=lambda lesson: (list(READERS).index(lesson.system), lesson.order))


def is_bundled(lesson: Lesson) -> bool:
    return lesson.path.parent == BUNDLED / "lessons"


def load_lesson(name: str | Path) -> Lesson:
    return read_lesson(open_document(locate(name, "lessons")))


def read_lesson(document: Section) -> Lesson:
    document.expect("lesson")
    if "steps" not in document:
        document.fail("this is not a lesson: a lesson has at least one [[steps]] section")
    document.allow("format", "system", "theatre", "description", "order", "steps", *TABLE_KEYS)
    reader = READERS[system := read_game_name(document, READERS, USUAL_SYSTEM)]
    reader.cast(document, document)
    steps = tuple(reader(document, section).read() for section in document.sections("steps", "step", MOST_STEPS))
    if not steps:
        document.fail("it has no steps; add a [[steps]] section for each")
    description = document.text("description", "", LONGEST_REMARK)
    return Lesson(document.path, system, document.title(), description, document.whole("order", 0), steps)
