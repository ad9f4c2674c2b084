"""Reading a TOML file that a person typed: forgiving about spelling, strict about meaning."""

import difflib
import math
import re
import reprlib
import tomllib
import unicodedata
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from geometry.plane import Point
from geometry.units import Unit, parse_length
from scenarios.files import FORMAT, MEGABYTE, FileProblem, check_format, read_text
from scenarios.kinds import KINDS, kind_by_keys, kind_by_opening, mistaken

T = TypeVar("T", bound=str)

LARGEST = 4 * MEGABYTE
LONGEST_NAME = 80
LONGEST_PATH = 1000
MOST_KEYS = 200
MOST_SLIPS = 100
FARTHEST = 2400.0
"""No length may exceed this many inches."""

_REQUIRED: Any = object()
_SPELLINGS = {
    "maneuver": "manoeuvre",
    "armor": "armour",
    "armored": "armoured",
    "color": "colour",
    "center": "centre",
    "kilometers": "kilometres",
    "theater": "theatre",
}
# Control characters would reach the terminal as commands, and direction overrides would reorder the rest of the line.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_INVISIBLE = re.compile("[\u00ad\u200b\u202a-\u202e\u2066-\u2069\ufeff]")
# The time that tomllib takes over a dotted key grows with the square of its parts.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.){0,80}+"|'[^'\n]{0,80}+')[ \t]*+){32}""")
_TOO_DEEP = "it is nested too deeply, or holds a number that is too long"


def plain(text: str) -> str:
    """Text as it is shown: on one line, with nothing invisible in it."""
    return unicodedata.normalize("NFC", " ".join(_CONTROLS.sub(" ", _INVISIBLE.sub("", text)).split()))


def slug(name: str) -> str:
    """An id as it is stored: any letter case, and spaces or underscores for hyphens, come to the same."""
    words = re.split(r"[\s_\-‐‑–]+", unicodedata.normalize("NFKC", plain(name)).casefold().removesuffix("."))
    return "-".join(_SPELLINGS.get(word, word) for word in words)


def nearest(wrong: str, known: Iterable[str]) -> str:
    """Empty if none is near."""
    return next(iter(difflib.get_close_matches(wrong[:LONGEST_NAME], list(known), n=1)), "")


def hint(wrong: str, known: Iterable[str]) -> str:
    known = list(known)
    if close := nearest(wrong, known):
        return f'did you mean "{close}"?'
    return f"choose from {', '.join(known[:24])}{', ...' * (len(known) > 24)}" if known else "there are none"


def open_document(path: Path) -> "Section":
    return _parse(path, read_text(path, LARGEST))


def refuse_other_kind(path: Path, text: str, wanted: str) -> None:
    """For a reader of something that is not TOML, once it has failed: says what the file is, if that can be told."""
    found = kind_by_opening(text)
    if not found and len(text) <= LARGEST:
        with suppress(FileProblem):
            found = kind_by_keys(_parse(path, text).entries)
    if found not in ("", wanted):
        raise FileProblem(path, mistaken(found, wanted)) from None


def _parse(path: Path, text: str) -> "Section":
    text = _unpasted(text)
    if found := kind_by_opening(text):
        raise FileProblem(path, mistaken(found))
    if text.lstrip().startswith("{"):
        raise FileProblem(path, "this is JSON, not TOML; if it is a saved game, open it with warclock play")
    if _DEEP_KEY.search(text):
        raise FileProblem(path, _TOO_DEEP)
    try:
        entries = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_problem(path, text, str(error)) from None
    except (RecursionError, ValueError):
        raise FileProblem(path, _TOO_DEEP) from None
    if not entries:
        raise FileProblem(path, "it is empty")
    document = Section(path, entries)
    check_format(path, document.whole("format", FORMAT))
    return document


def _unpasted(text: str) -> str:
    """Without the no-break spaces and the code fence that copying from a web page adds. Lines keep their numbers."""
    text = re.sub("[\u00a0\u202f]", " ", text)
    return re.sub(r"(?m)^```\w*+ *$", "", text) if text.lstrip().startswith("```") else text


def _syntax_problem(path: Path, text: str, message: str) -> FileProblem:
    found = re.fullmatch(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", message, re.DOTALL)
    if not found or not found[2]:
        if found and "overwrite" in found[1]:
            return FileProblem(path, "its last key is given twice; keep one", "end")
        return FileProblem(path, "it stops short: a quote or bracket is never closed, or the file was cut off", "end")
    line = text.split("\n")[int(found[2]) - 1]
    advice = "check its quotes, commas and brackets"
    if re.search("overwrite|twice|Duplicate", found[1]):
        advice = "give each key once, and begin each entry of a list with double brackets, as in [[terrain]]"
    elif re.search("[“”‘’]", line):
        advice = 'use straight quotes ("), not curly ones'
    elif "\\" in line:
        advice = "write a path with / in place of \\"
    elif re.search(r"=\s*-?\d+,\d", line):
        advice = "use a point for decimals"
    elif re.search(r"[=\[,]\s*[\d.]+\s*[a-z\"']", line):
        advice = 'put a length with a unit in quotes, as in "50mm"'
    elif re.search(r"=\s*[^\W\d]", line):
        advice = "put text in quotes"
    return FileProblem(
        path, f"not valid TOML ({found[1][:LONGEST_NAME].lower()}); {advice}", f"line {found[2]}, column {found[3]}"
    )


class Section:
    """One table of a file. It knows where it is, so that every complaint can say so."""

    def __init__(self, path: Path, entries: dict[str, Any], place: str = "", unit: Unit = Unit.INCH) -> None:
        self.path, self.place, self.unit = path, place, unit
        self.slips: list[FileProblem] | None = None
        """Given a list, a misspelling is noted in it and taken for the nearest name, so that reading can go on."""
        self.entries: dict[str, Any] = {}
        if len(entries) > MOST_KEYS:
            self.fail(f"there are {len(entries)} keys here, and the limit is {MOST_KEYS}")
        for key, value in entries.items():
            if slug(key) in self.entries:
                self.fail(f'"{key[:LONGEST_NAME]}" is given twice; keep one')
            self.entries[slug(key)] = value

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def fail(self, problem: str, key: str = "") -> NoReturn:
        raise FileProblem(self.path, problem, ", ".join(part for part in (self.place, key) if part))

    def slip(self, problem: str, key: str = "") -> None:
        """`fail`, unless slips are being collected and there is room for more."""
        if self.slips is None or len(self.slips) >= MOST_SLIPS:
            self.fail(problem, key)
        self.slips.append(FileProblem(self.path, problem, ", ".join(part for part in (self.place, key) if part)))

    def expect(self, kind: str) -> None:
        """Refuse a file that is plainly of another kind. One stray key does not make it so."""
        found = kind_by_keys(self.entries)
        marked = any(mark in self for mark in KINDS[kind].marks) and (found, kind) != ("lesson", "table")
        if found and not marked:
            self.fail(mistaken(found, kind))

    def allow(self, *keys: str) -> None:
        """Refuse any other key, since it is probably a slip whose meaning would be lost."""
        for key in list(self.entries):
            if key not in keys:
                self.slip(f'unknown key "{key[:LONGEST_NAME]}"; {hint(key, keys)}')
                self.entries.setdefault(nearest(key, keys) or key, self.entries.pop(key))

    def _get(self, key: str) -> Any:
        if key not in self.entries:
            self.fail(f'"{key}" is missing; add it')
        return self.entries[key]

    def _defaulted(self, key: str, default: object) -> bool:
        return default is not _REQUIRED and key not in self.entries

    def text(self, key: str, default: str = _REQUIRED, longest: int = LONGEST_NAME) -> str:
        return default if self._defaulted(key, default) else self.as_text(self._get(key), key, longest)

    def as_text(self, value: object, key: str, longest: int = LONGEST_NAME) -> str:
        if not (isinstance(value, str) or (type(value) is int and abs(value) < 2**64)):
            self.fail("this should be text in quotes", key)
        text = plain(str(value))
        if len(text) > longest:
            self.fail(f"this is longer than {longest} characters; shorten it", key)
        return text

    def title(self) -> str:
        """Its `name` or, if that is missing or blank, the file's."""
        return self.text("name", "") or plain(self.path.stem)[:LONGEST_NAME] or "Untitled"

    def name(self) -> str:
        """A `name` that cannot be done without."""
        return self.text("name") or self.fail("this is blank; give it a name", "name")

    def file(self, key: str) -> str:
        return self.as_file(self._get(key), key)

    def as_file(self, value: object, key: str) -> str:
        """A path or a bundled name. Unlike other text it is kept as it was typed, but for Windows's backslashes."""
        if not self.as_text(value, key, LONGEST_PATH) or _CONTROLS.search(str(value)):
            self.fail("this should be a path, with / between its folders, or a bundled name", key)
        return str(value).strip().replace("\\", "/")

    def one_of(self, key: str, options: Collection[T], default: T = _REQUIRED) -> T:
        return default if self._defaulted(key, default) else self.as_option(self._get(key), key, options)

    def as_option(self, value: object, key: str, options: Collection[T]) -> T:
        given = self.as_text(value, key)
        if slug(given) not in list(options):
            meant = nearest(slug(given), options)
            (self.slip if meant else self.fail)(f'"{given}" is not known; {hint(slug(given), options)}', key)
            given = meant
        return next(option for option in options if option == slug(given))

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.entries.get(key, default)
        if not isinstance(value, bool):
            return self.as_option(value, key, ("true", "false", "yes", "no")) in ("true", "yes")
        return value

    def number(self, key: str, default: float = _REQUIRED) -> float:
        if self._defaulted(key, default):
            return default
        value = self._get(key)
        try:
            number = float(value.strip().removesuffix("°").replace("−", "-") if isinstance(value, str) else value)
        except (TypeError, ValueError, OverflowError):
            number = math.nan
        if isinstance(value, bool) or not math.isfinite(number):
            self.fail(f"{_shown(value)} is not a finite number", key)
        return number

    def whole(self, key: str, default: int = _REQUIRED, between: tuple[int, int] | None = None) -> int:
        number = self.number(key, default)
        if abs(number) > 2**53:
            self.fail("this is far too large", key)
        if number != int(number):
            self.fail("this should be a whole number", key)
        if between and not between[0] <= number <= between[1]:
            self.fail(f"this should be from {between[0]} to {between[1]}", key)
        return int(number)

    def length(self, key: str, default: float = _REQUIRED, *, positive: bool = False) -> float:
        """In inches, and never negative."""
        if self._defaulted(key, default):
            return default
        inches = self.as_length(self._get(key), key)
        if inches < 0 or (positive and inches == 0):
            self.fail("this must be more than 0" if positive else "this cannot be negative", key)
        return inches

    def as_length(self, value: object, key: str) -> float:
        try:
            text = plain(value) if isinstance(value, str) else _shown(value)
            inches = parse_length(text if len(text) <= LONGEST_NAME else "", self.unit)
        except ValueError:
            advice = 'write a number such as 2.5, or text such as "50mm"'
            if isinstance(value, str) and re.search(r"\d,\d", value):
                advice = "use a point for decimals, and no separator for thousands"
            self.fail(f"{_shown(value)} is not a length; {advice}", key)
        if not abs(inches) <= FARTHEST:
            self.fail(f"{_shown(value)} is beyond the limit of {FARTHEST:.0f} in; check the units", key)
        # Converting leaves an error in the last digit, which would carry a length that is on a limit past it.
        return round(inches, 10)

    def point(self, key: str) -> Point:
        return self.as_point(self._get(key), key)

    def as_point(self, value: object, key: str) -> Point:
        if not isinstance(value, list) or len(value) != 2:
            self.fail(f"{_shown(value)} should be two lengths, as in [10, 20]", key)
        return self.as_length(value[0], key), self.as_length(value[1], key)

    def items(self, key: str) -> list[Any]:
        """A list; one thing alone counts as a list of one, and nothing as an empty list."""
        value = self.entries.get(key, [])
        return value if isinstance(value, list) else [value]

    def section(self, key: str) -> "Section":
        value = self._get(key)
        if not isinstance(value, dict):
            self.fail("this should be a table, as in { key = value }", key)
        section = Section(self.path, value, f"{self.place}, {key}" if self.place else key, self.unit)
        section.slips = self.slips
        return section

    def sections(self, key: str, noun: str, most: int) -> list["Section"]:
        entries = self.items(key)
        if len(entries) > most:
            self.fail(f"there are {len(entries)}, and the limit is {most}", key)
        sections = []
        for number, value in enumerate(entries, 1):
            if not isinstance(value, dict):
                self.fail(f"each should begin with a line [[{key}]]", key)
            section = Section(self.path, value, ", ".join(filter(None, (self.place, f"{noun} {number}"))), self.unit)
            if name := section.text("name", ""):
                section.place += f' ("{name}")'
            section.slips = self.slips
            sections.append(section)
        return sections


def _shown(value: object) -> str:
    if type(value) is float:
        return repr(value)
    try:
        text = f'"{value}"' if isinstance(value, str) and value.isprintable() else reprlib.repr(value)
    except ValueError:
        text = "a very long number"
    return text if len(text) <= 40 else text[:37] + "..."
