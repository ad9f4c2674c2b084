"""The file that remembers how far each learner has come."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from scenarios.document import LONGEST_NAME
from scenarios.files import FORMAT, MEGABYTE, FileProblem, check_format, read_text, write_bytes

LARGEST = 8 * MEGABYTE
FIRST_LEARNER = "Guest"

_Count = Annotated[int, Meta(ge=0, le=2**53)]
_Name = Annotated[str, Meta(max_length=LONGEST_NAME, pattern=r"^[^\x00-\x1f\x7f-\x9f]*\Z")]


class Score(Struct, forbid_unknown_fields=True):
    right: _Count = 0
    asked: _Count = 0


class Record(Struct, forbid_unknown_fields=True):
    """`lessons` holds the numbers of the steps done in each lesson, counted from 1."""

    lessons: dict[str, list[_Count]] = field(default_factory=dict)
    quiz: dict[str, Score] = field(default_factory=dict)


class Roll(Struct, forbid_unknown_fields=True):
    format: int = FORMAT
    current: _Name = FIRST_LEARNER
    learners: dict[_Name, Record] = field(default_factory=dict)


class _Heading(Struct):
    format: int = FORMAT


def load_roll(path: Path) -> Roll:
    if not path.exists():
        return Roll()
    text = read_text(path, LARGEST)
    try:
        check_format(path, msgspec.json.decode(text, type=_Heading).format)
        return msgspec.json.decode(text, type=Roll)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise FileProblem(path, f"it is damaged ({error}); mend it, or move it away to start afresh") from None


@contextmanager
def changing_roll(path: Path) -> Iterator[Roll]:
    """Read the file afresh and write it back, so that two windows keep each other's progress."""
    roll = load_roll(path)
    yield roll
    write_bytes(path, msgspec.json.format(msgspec.json.encode(roll)))
