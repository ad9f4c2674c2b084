"""The battles that are kept without being asked for: one file for each, unfinished or finished.

Each sitting writes to a name of its own, so no battle and no other running copy can write over it.
"""

import secrets
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from game.folders import file_name, folder
from scenarios.files import FileProblem, sweep
from scenarios.saves import SUFFIX, Sitting, Summary, snapshot, summarise, write_save

UNFINISHED, FINISHED = "unfinished", "finished"
_WRITER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")


def saves_in(*names: str) -> list[Path]:
    """Of these folders, newest first."""
    found = []
    for name in names:
        with suppress(OSError):
            found += [(stamp, path) for path in folder(name).glob(f"*{SUFFIX}") if (stamp := stamp_of(path))]
    return [path for _, path in sorted(found, reverse=True)]


def summary_of(path: Path) -> Summary | None:
    """None if it cannot be read. Cheap enough to ask at every frame."""
    return _summary(path, stamp_of(path))


@lru_cache(maxsize=64)
def _summary(path: Path, stamp: object) -> Summary | None:
    with suppress(FileProblem):
        return summarise(path)
    return None


def latest_unfinished() -> Summary | None:
    return next(filter(None, map(summary_of, saves_in(UNFINISHED))), None)


def stamp_of(path: Path | None) -> tuple[int, int] | None:
    with suppress(OSError):
        if path:
            status = path.stat()
            return status.st_mtime_ns, status.st_size
    return None


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


class Keeper(Protocol):
    """Whatever has a battle on disk after each choice: an `Autosave`, or the campaign that the battle belongs to."""

    problem: FileProblem | None

    @property
    def path(self) -> Path: ...

    def keep(self) -> None: ...

    def finish(self) -> FileProblem | None: ...


class Autosave:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        name = f"{file_name(sitting.title)[:40] or 'Battle'} {time.strftime('%Y-%m-%d')} {secrets.token_hex(4)}{SUFFIX}"
        self._unfinished, self._finished = folder(UNFINISHED) / name, folder(FINISHED) / name
        self.problem: FileProblem | None = None
        """Why the latest write failed, if it did."""
        self._writing: Future[None] | None = None
        source = sitting.source
        self._continued = source if source and source.parent == folder(UNFINISHED).absolute() else None
        self._continued_stamp = stamp_of(self._continued)

    @property
    def path(self) -> Path:
        return self._finished if self.sitting.game.outcome else self._unfinished

    def keep(self) -> None:
        """Start to write the position as it now is, in place of any that is still waiting to be written."""
        if self._writing and not self._writing.cancel() and self._writing.done():
            self._writing.result()
        self._writing = _WRITER.submit(self._write, self.path, snapshot(self.sitting))

    def finish(self) -> FileProblem | None:
        """Wait for the disk. If the file is not up to date, or another copy has continued from it, write it again."""
        if self._writing:
            self._writing.result()
            if self.problem or not stamp_of(self.path):
                self.keep()
                self._writing.result()
        return self.problem

    def _write(self, path: Path, encode: Callable[[], bytes]) -> None:
        try:
            write_save(path, encode(), self.sitting.picture)
        except FileProblem as problem:
            self.problem = problem
            return
        self.problem = None
        _remove(self._unfinished if path == self._finished else self._finished)
        if self._continued:
            # If it has changed since it was opened, another copy is playing on from it.
            if stamp_of(self._continued) == self._continued_stamp:
                _remove(self._continued)
            sweep(self._continued.parent)
            self._continued = None
