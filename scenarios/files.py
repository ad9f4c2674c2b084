"""The one path by which every file is read and written."""

import codecs
import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path

FORMAT = 1
MEGABYTE = 1024 * 1024
_PREFIX, _SUFFIX = ".warclock-", ".tmp"
_ABANDONED_SECONDS = 600


class FileProblem(Exception):
    """Says which file, where in it, and what to do."""

    def __init__(self, file: Path | str, problem: str, place: str = "") -> None:
        super().__init__(file, problem, place)
        self.file, self.problem, self.place = file, problem, place

    def __str__(self) -> str:
        text = ": ".join(part for part in (str(self.file), self.place, self.problem) if part)
        return printable(text)


class NewerFormat(FileProblem):
    """The file may be perfectly sound."""


def printable(text: str) -> str:
    """A path, or a value that a message quotes, may hold characters that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.is_dir():
            raise FileProblem(path, "this is a folder; name a file inside it")
        if path.exists() and not path.is_file():
            raise FileProblem(path, "this is not an ordinary file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise FileProblem(path, "there is no such file") from None
    except (OSError, ValueError) as error:
        raise FileProblem(path, f"it cannot be read ({_reason(error)})") from None
    if len(data) > limit:
        raise FileProblem(path, f"it is larger than the limit of {limit // MEGABYTE} MB for this kind of file")
    return data


def read_text(path: Path, limit: int) -> str:
    """Text in whichever encoding and line ends an editor saved it with."""
    data = read_bytes(path, limit)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    raise FileProblem(path, "it is not a text file")


def write_bytes(path: Path, data: bytes) -> None:
    """Write all of it or, leaving any earlier file as it was, none."""
    temporary = None
    try:
        target = Path(os.path.realpath(path))  # A link stays a link.
        target.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(dir=target.parent, prefix=_PREFIX, suffix=_SUFFIX)
        temporary = Path(name)
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.chmod(path.stat().st_mode if path.is_file() else 0o644)
        temporary.replace(target)
    except (FileExistsError, NotADirectoryError):
        raise FileProblem(path, "it cannot be written, because a file has the name of its folder") from None
    except (OSError, ValueError) as error:
        raise FileProblem(path, f"it cannot be written ({_reason(error)})") from None
    finally:
        if temporary:
            with suppress(OSError):
                temporary.unlink()


def sweep(folder: Path) -> None:
    """Remove what was half written when a process was killed. A recent file may be another's work in hand."""
    with suppress(OSError):
        for path in folder.glob(f"{_PREFIX}*{_SUFFIX}"):
            if path.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                path.unlink()


def check_format(path: Path, version: int) -> None:
    if version > FORMAT:
        raise NewerFormat(path, f"it is in format {version}, from a newer Warclock; this one reads format {FORMAT}")
    if version < 1:
        raise FileProblem(path, f"there is no format {version}; write format = {FORMAT}")


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
