"""Writing a campaign's file, in order and off the window's thread."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from game.autosaves import saves_in, stamp_of
from game.folders import unused
from scenarios.files import FileProblem, read_bytes, sweep, write_bytes
from scenarios.saves import LARGEST, Summary
from scenarios.wolves.campaigns import Ledger, read_campaign, snapshot_campaign, summarise_campaign, write_campaign

CAMPAIGNS = "campaigns"
_WRITER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="campaign")


class Keeper:
    """It stands in for a battle's Autosave, so that the battle is kept inside its campaign."""

    def __init__(self, path: Path, ledger: Ledger) -> None:
        self.path, self.ledger = path, ledger
        self.problem: FileProblem | None = None
        """Why the latest write failed, if it did."""
        self._writing: Future[None] | None = None
        self._on_disk = _contents(path)
        sweep(path.parent)

    def keep(self) -> None:
        """Start to write the campaign as it now is, in place of any write that is still waiting."""
        if self._writing and not self._writing.cancel() and self._writing.done():
            self._writing.result()
        self._writing = _WRITER.submit(self._write, snapshot_campaign(self.ledger))

    def finish(self) -> FileProblem | None:
        """Wait for the disk. If the file is not up to date, try once more."""
        if self._writing:
            self._writing.result()
            if self.problem or not stamp_of(self.path):
                self.save()
        return self.problem

    def save(self) -> None:
        self.keep()
        assert self._writing
        self._writing.result()

    def _write(self, encode: Callable[[], bytes]) -> None:
        data = encode()
        try:
            if _contents(self.path) not in (self._on_disk, None):
                self._give_way()
            write_campaign(self.path, data)
        except FileProblem as problem:
            self.problem = problem
        else:
            self.problem, self._on_disk = None, data

    def _give_way(self) -> None:
        """If another running copy has played on in this file, both are kept: this one goes on under a new name."""
        with suppress(FileProblem):
            read_campaign(self.path)
            self.path = unused(self.path)


def _contents(path: Path) -> bytes | None:
    with suppress(FileProblem):
        return read_bytes(path, LARGEST)
    return None


def set_aside(path: Path, name: Path) -> None:
    """Copy a file, if it is there, before something takes its place."""
    if os.path.isfile(path):  # noqa: PTH113 (this one never raises)
        write_bytes(unused(name), read_bytes(path, LARGEST))


@lru_cache(maxsize=64)
def _summary(path: Path, stamp: object) -> Summary | None:
    with suppress(FileProblem):
        return summarise_campaign(path)
    return None


def summary_of(path: Path) -> Summary | None:
    """None if it cannot be read. Cheap enough to ask at every frame."""
    return _summary(path, stamp_of(path))


def latest() -> Summary | None:
    """The newest unfinished campaign in the window's folder. Its `path` says where."""
    summaries = filter(None, map(summary_of, saves_in(CAMPAIGNS)))
    return next((summary for summary in summaries if not summary.finished), None)
