"""The file of a person's preferences. Nothing in it can stop the program."""

import filecmp
import shutil
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w
from msgspec import Struct, field
from msgspec.structs import asdict, replace

from geometry.units import Unit, unit_named
from scenarios.document import LARGEST, LONGEST_NAME, Section, hint, open_document, plain, slug
from scenarios.files import FORMAT, FileProblem, check_format, read_text, write_bytes

SCALES = (100, 200)
SPEEDS = (25, 800)
VOLUMES = (0, 100)

_MOST_LINES = 1000
_MOST_PROBLEMS = 12


class Units(StrEnum):
    TABLE = "table"
    INCHES = "inches"
    METRIC = "metric"

    def on(self, table: Unit) -> Unit:
        """What lengths are shown in, on a table that was written in that unit."""
        if self is Units.INCHES:
            return Unit.INCH
        return Unit.CENTIMETRE if self is Units.METRIC and table is Unit.INCH else table


class Settings(Struct, frozen=True, kw_only=True):
    """The numbers are percentages."""

    scale: int = 100
    full_screen: bool = False
    units: Units = Units.TABLE
    animation_speed: int = 100
    volume: int = 70
    mute: bool = False
    colour_blind: bool = False
    practice_undo: bool = False
    no_flashes: bool = False
    prompt_below: bool = False
    keys: dict[str, str] = field(default_factory=dict)
    """Only the actions that were rebound. Whether an action or a key exists is for the window to judge."""

    def rebound(self, action: str, key: str | None) -> "Settings":
        """With None, the action has its usual key again."""
        others = {name: bound for name, bound in self.keys.items() if name != slug(action)}
        return replace(self, keys=others | ({slug(action): key.lower()} if key else {}))


class Reading(NamedTuple):
    settings: Settings
    problems: tuple[FileProblem, ...] = ()
    newer: bool = False


def load_settings(path: Path) -> Reading:
    """Whatever cannot be read keeps its default, and is among the problems. With no file there are none."""
    problems: list[FileProblem] = []
    try:
        document = open_document(path)
    except FileProblem as problem:
        if _absent(path):
            return Reading(Settings())
        problems.append(problem)
        document = _salvaged(path)
    if (version := _version(document)) > FORMAT:
        problems.clear()
        with _noting(problems):
            check_format(path, version)
        return Reading(Settings(), tuple(problems), newer=True)
    known, values = [slug(name) for name in _READERS], {}
    for key in document.entries:
        with _noting(problems):
            if key in known:
                values[key.replace("-", "_")] = _READERS[key.replace("-", "_")](document, key)
            elif key == "keys":
                values[key] = _keys(document, problems)
            elif key != "format":
                document.fail(f'unknown key "{key[:LONGEST_NAME]}"; {hint(key, [*known, "keys"])}')
    return Reading(Settings(**values), tuple(problems[:_MOST_PROBLEMS]))


def save_settings(path: Path, settings: Settings) -> Path | None:
    """Gives the copy that it kept, if the earlier file had problems. A newer Warclock's file is never replaced."""
    earlier = load_settings(path)
    if earlier.newer:
        raise FileProblem(path, "it is from a newer Warclock, so it is left alone; move it away to save these settings")
    copy = _copied(path) if earlier.problems else None
    write_bytes(path, tomli_w.dumps({"format": FORMAT} | asdict(settings) | {"units": settings.units.value}).encode())
    return copy


def _percentage(limits: tuple[int, int]) -> Callable[[Section, str], int]:
    def read(document: Section, key: str) -> int:
        value = document.entries[key]
        bare = Section(document.path, {key: value.strip().removesuffix("%") if isinstance(value, str) else value})
        if not limits[0] <= bare.number(key) <= limits[1]:
            bare.fail(f"this should be a percentage from {limits[0]} to {limits[1]}", key)
        return bare.whole(key)

    return read


def _units(document: Section, key: str) -> Units:
    if unit := unit_named(document.text(key)):
        return Units.INCHES if unit is Unit.INCH else Units.METRIC
    return document.one_of(key, list(Units))


_READERS: dict[str, Callable[[Section, str], Any]] = {
    "scale": _percentage(SCALES),
    "full_screen": Section.flag,
    "units": _units,
    "animation_speed": _percentage(SPEEDS),
    "volume": _percentage(VOLUMES),
    "mute": Section.flag,
    "colour_blind": Section.flag,
    "practice_undo": Section.flag,
    "no_flashes": Section.flag,
    "prompt_below": Section.flag,
}


def _keys(document: Section, problems: list[FileProblem]) -> dict[str, str]:
    given, keys = document.entries["keys"], dict[str, str]()
    if not isinstance(given, dict):
        document.fail('this should be a line [keys], followed by lines such as undo = "z"', "keys")
    section = Section(document.path, {}, "keys")
    for name, value in given.items():
        with _noting(problems):
            action, place = slug(name), plain(name)[:LONGEST_NAME]
            # A line added at the end of the file lands in this section.
            if action.replace("-", "_") in _READERS and (not isinstance(value, str) or value in list(Units)):
                section.fail("this is a setting; move it above [keys]", place)
            if action in keys:
                section.fail("this is given twice; keep one", place)
            keys[action] = section.as_text(value, place).lower() or section.fail("this is blank; name a key", place)
    return keys


def _salvaged(path: Path) -> Section:
    """Each line that makes sense by itself. Of two that give the same key, the first."""
    entries: dict[str, Any] = {}
    into = entries
    with suppress(FileProblem):
        for line in read_text(path, LARGEST).split("\n")[:_MOST_LINES]:
            line = line.strip()[: 4 * LONGEST_NAME]
            if line.startswith("["):
                into = {}
                if slug(line.partition("#")[0].strip("[] \t")) == "keys":
                    entries["keys"] = into
                continue
            with suppress(ValueError, RecursionError):
                for key, value in tomllib.loads(line).items():
                    into.setdefault(slug(key), value)
    document = Section(path, {})
    document.entries = entries
    return document


def _version(document: Section) -> int:
    with suppress(FileProblem):
        return document.whole("format", FORMAT)
    return FORMAT


def _absent(path: Path) -> bool:
    with suppress(OSError):
        return not path.exists()
    return False


def _copied(path: Path) -> Path:
    try:
        copies = (path.with_stem(f"{path.stem} damaged {number}") for number in count(1))
        copy = next(copy for copy in copies if not copy.exists() or filecmp.cmp(path, copy, shallow=False))
        return copy if copy.exists() else shutil.copyfile(path, copy)
    except OSError:
        raise FileProblem(path, "it has problems and cannot be copied, so it is left alone; move it away") from None


@contextmanager
def _noting(problems: list[FileProblem]) -> Iterator[None]:
    try:
        yield
    except FileProblem as problem:
        problems.append(problem)
