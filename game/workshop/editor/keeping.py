"""A draft's file, and the copy of unsaved work that outlives a crash."""

import secrets
import shutil
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.folders import folder
from game.workshop.editor.view import crowded
from geometry.table import Table
from scenarios.files import MEGABYTE, FileProblem, read_text, write_bytes
from scenarios.library import BUNDLED
from scenarios.pictures import picture_bytes, stored_beside
from scenarios.tables import MINIATURE_KEYS, MOST_MODELS, Layout, open_table, read_layout, save_layout

BLANK = Layout(Table("Untitled", (48.0, 48.0)))
_COPY, _ORIGIN, _LOCK = "table.toml", "origin.txt", "lock"
_CROWDED_PAUSE = 5.0
"""Seconds between copies of a crowded table, each of which is felt."""
_in_use: dict[Path, sqlite3.Connection] = {}


class Opened(NamedTuple):
    """`miniatures` are the stand-ins' further keys, which the editor passes on untouched."""

    layout: Layout
    path: Path | None = None
    miniatures: dict[str, dict[str, Any]] | None = None


def open_file(name: str | Path) -> Opened:
    """A bundled table opens as a copy."""
    document = open_table(name, system=None)
    layout = read_layout(document)
    sections = document.sections("models", "model", MOST_MODELS)
    miniatures = {
        body.id: {key: section.entries[key] for key in MINIATURE_KEYS if key in section}
        for body, section in zip(layout.models, sections, strict=True)
    }
    bundled = BUNDLED.resolve() in document.path.resolve().parents
    return Opened(layout, None if bundled else document.path.absolute(), miniatures)


def _stamp(path: Path | None) -> str:
    """Changes whenever the file does. Empty if there is no file."""
    with suppress(OSError):
        if path:
            status = path.stat()
            return f"{status.st_mtime_ns} {status.st_size}"
    return ""


def _claim(place: Path) -> bool:
    """False if another program has the folder. SQLite's is the one standard lock that every platform frees on death."""
    if place not in _in_use:
        try:
            lock = sqlite3.connect(place / _LOCK, timeout=0)
        except sqlite3.Error:
            return True
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            return error.sqlite_errorcode != sqlite3.SQLITE_BUSY
        _in_use[place] = lock
    return True


def _release(place: Path) -> None:
    if lock := _in_use.pop(place, None):
        lock.close()


def left_behind() -> list[Path]:
    """Folders of unsaved work that no running editor has open, newest first."""
    found = []
    for copy in folder("recovery").glob(f"*/{_COPY}"):
        if (place := copy.parent) not in _in_use and _claim(place):
            _release(place)
            with suppress(OSError):
                found.append((copy.stat().st_mtime, place))
    return [place for _, place in sorted(found, reverse=True)]


def describe(place: Path) -> str:
    name, when = "A table", ""
    with suppress(FileProblem, OSError):
        when = time.strftime(" on %d %b at %H:%M", time.localtime((place / _COPY).stat().st_mtime))
        name = f"The table “{open_table(place / _COPY, system=None).title()}”"
    return f"{name} was being edited{when}, and those changes were never saved."


def discard(place: Path) -> None:
    _release(place)
    shutil.rmtree(place, ignore_errors=True)


def _with_picture(layout: Layout, file: Path) -> Layout:
    table = layout.table
    return replace(layout, table=replace(table, picture=table.picture and replace(table.picture, file=str(file))))


class Keeper:
    def __init__(self, opened: Opened, place: Path | None = None) -> None:
        self.path, self.miniatures = opened.path, opened.miniatures
        self.saved: Layout | None = opened.layout
        self.place = place or folder("recovery") / secrets.token_hex(6)
        """Its own folder, for the copy and for pictures that are not saved yet."""
        self._copied = opened.layout
        self._stamp = _stamp(self.path)
        self._next_copy = 0.0

    @classmethod
    def recovering(cls, place: Path) -> tuple["Keeper", Layout]:
        noted = read_text(place / _ORIGIN, MEGABYTE) if (place / _ORIGIN).is_file() else ""
        origin, _, stamp = noted.partition("\n")
        opened = open_file(place / _COPY)._replace(path=Path(origin) if origin else None)
        keeper = cls(opened, place)
        keeper.saved, keeper._stamp = None, stamp
        _claim(place)
        return keeper, opened.layout

    @property
    def overtaken(self) -> bool:
        """Whether something else has written the file since it was opened or saved here."""
        return _stamp(self.path) not in ("", self._stamp)

    def save(self, path: Path, layout: Layout) -> None:
        self._check(path, layout)
        picture = layout.table.picture
        if picture and self.place.resolve() in Path(picture.file).resolve().parents:
            # Even a table saved in a folder above this one needs its own copy, as this folder will go.
            with stored_beside(path, picture_bytes(picture.file)) as copy:
                save_layout(path, _with_picture(layout, copy), self.miniatures)
        else:
            save_layout(path, layout, self.miniatures)
        self.path, self.saved, self._copied, self._stamp = path, layout, layout, _stamp(path)
        self._forget()

    def _check(self, path: Path, layout: Layout) -> None:
        """A file that would not open again must not take the place of one that does."""
        with suppress(OSError), TemporaryDirectory() as scratch:
            trial = Path(scratch) / _COPY
            save_layout(trial, _with_picture(layout, trial.with_suffix(".png")), self.miniatures)
            try:
                open_file(trial)
            except FileProblem as fault:
                raise FileProblem(path, f"{fault.problem}. Mend that, or it would not open", fault.place) from None

    def hold(self, picture: Path) -> Path:
        """A copy of a picture, which is still there to be saved when the first has been moved or deleted."""
        data = picture_bytes(picture)
        with suppress(FileProblem), stored_beside(self.place / _COPY, data) as copy:
            return copy
        return picture.absolute()

    def keep(self, layout: Layout) -> None:
        """Bring the copy up to date. Raises FileProblem at most once for each change."""
        began = time.monotonic()
        if layout is self._copied or began < self._next_copy:
            return
        self._copied = layout
        if layout == self.saved:
            self._forget()
            return
        write_bytes(self.place / _ORIGIN, f"{self.path or ''}\n{self._stamp}".encode(errors="replace"))
        _claim(self.place)
        save_layout(self.place / _COPY, layout, self.miniatures)
        if crowded(layout.table):
            self._next_copy = time.monotonic() + _CROWDED_PAUSE

    def _forget(self) -> None:
        try:
            (self.place / _COPY).unlink(missing_ok=True)
        except NotADirectoryError:
            pass
        except OSError as error:
            raise FileProblem(self.place, f"the copy of unsaved work cannot be removed ({error.strerror})") from None

    def close(self) -> None:
        discard(self.place)
