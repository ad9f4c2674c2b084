"""Finding a file by its path or, if it is bundled, by its name."""

import os
import re
from functools import cache
from pathlib import Path

from geometry.table import USUAL_SYSTEM
from scenarios.document import Section, hint, slug
from scenarios.files import FileProblem
from scenarios.theatres import game_of

BUNDLED = Path(__file__).parent / "bundled"
SHELVES = ("scenarios", "tables", "crews", "forces", "squads", "squadrons", "lessons")


def bundled(shelf: str, system: str | None = None) -> dict[str, Path]:
    """Those of one rule system, or else of all."""
    paths = sorted((BUNDLED / shelf).glob("*.toml"))
    return {path.stem: path for path in paths if system is None or system_of(path) == system}


@cache
def system_of(path: Path) -> str:
    """The engine's name for a bundled file's game. These are all written alike, so there is no need to parse it."""
    named = dict(re.findall(r'^(system|theatre) = "(.+)"', path.read_text(encoding="utf-8"), re.MULTILINE))
    return game_of(named.get("system", USUAL_SYSTEM), named.get("theatre", ""))


def locate(name: str | Path, *shelves: str, beside: Path | None = None) -> Path:
    """A file that exists wins over a bundled name. `beside` is the file that mentions it."""
    if not str(name).strip():
        raise FileProblem('""', "a file's name is blank; give a path or a bundled name")
    path = (beside.parent if beside else Path()) / os.path.expanduser(name)  # noqa: PTH111 (this one never raises)
    known = {stem: file for shelf in reversed(shelves) for stem, file in bundled(shelf).items()}
    if os.path.isfile(path):  # noqa: PTH113 (nor does this)
        return path
    if slug(str(name)) in known:
        return known[slug(str(name))]
    if path.suffix or len(Path(name).parts) > 1 or os.path.isdir(path):  # noqa: PTH112
        return path
    for shelf in SHELVES:
        if other := bundled(shelf).get(slug(str(name))):
            return other  # Its reader will say what it is.
    raise FileProblem(name, f"there is no such file, and nothing bundled has that name; {hint(slug(str(name)), known)}")


def mentioned(document: Section, key: str, name: str, shelf: str) -> Path:
    """The file that a document names under a key. If there is none, the fault is the document's."""
    try:
        path = locate(name, shelf, beside=document.path)
    except FileProblem as missing:
        document.fail(str(missing), key)
    if not os.path.isfile(path):  # noqa: PTH113
        document.fail(f"there is no file {path}; a path starts from this file's folder", key)
    return path
