"""What follows an unexpected error, with or without a window: a report in a file, and a line that says where it is."""

import platform
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.folders import folder, unused
from game.problems import BadCall
from game.version import version
from scenarios.files import FileProblem, write_bytes

EXIT_STATUS = 3


class Rescued(NamedTuple):
    what: str
    path: Path | None
    """None if it could not be written anywhere."""

    def __str__(self) -> str:
        return f"{self.what} is in {self.path}" if self.path else f"{self.what} could not be saved."


def describe(error: BaseException, *notes: str) -> str:
    versions = f"Warclock {version()}, Python {platform.python_version()}, pygame-ce {version('pygame-ce')}"
    return "\n".join([versions, platform.platform(), *notes, "", "".join(traceback.format_exception(error))])


def file_report(text: str) -> Rescued:
    name = f"error {time.strftime('%Y-%m-%d %H.%M.%S')}.txt"
    return store("The report", "reports", name, partial(write_bytes, data=text.encode(errors="replace")))


def store(what: str, usual: str, name: str, write: Callable[[Path], object]) -> Rescued:
    """In its usual folder or, failing that, a temporary one. After one unexpected error, any other may follow."""
    for temporary in (False, True):
        with suppress(Exception):
            place = Path(tempfile.mkdtemp(prefix="warclock-")) if temporary else folder(usual)
            write(path := unused(place / name))
            return Rescued(what, path)
    return Rescued(what, None)


@contextmanager
def using_stored(path: Path) -> Iterator[None]:
    """A save or campaign that was altered and given a new checksum may hold what no game could, and fail anywhere."""
    try:
        yield
    except (BadCall, FileProblem, BrokenPipeError):
        raise
    except Exception as error:
        cause = "if it was changed by hand, open an earlier copy; if not, the fault is Warclock's"
        raise FileProblem(path, f"its game makes no sense: {cause}. {file_report(describe(error))}") from None
