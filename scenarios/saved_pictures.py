"""The picture of a saved game's table. It is a copy in the save's folder, so that a save names nothing elsewhere."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw

from geometry import pixels
from geometry.table import Picture
from scenarios.files import FileProblem, write_bytes
from scenarios.pictures import folder_of, picture_bytes, within

MARK = b'"picture":{'
"""In JSON without spaces or needless escapes, wherever there is a table with a picture."""


def copy_beside(save: Path, picture: Picture | None) -> None:
    """All the saves in a folder share one copy. A game is worth saving even if its picture cannot be."""
    with suppress(FileProblem):
        if picture and not os.path.lexists(copy := folder_of(save) / _copy_name(picture.file)):
            write_bytes(copy, picture_bytes(picture.file))


def as_stored(part: Raw, picture: Picture | None) -> Raw:
    """A part of a save, with the name of the copy in place of the picture's path."""
    return _stored(bytes(part), _copy_name(picture.file)) if picture else part


@lru_cache(maxsize=32)
def _stored(part: bytes, name: str) -> Raw:
    return _renamed(part, lambda _: name)


def as_opened(part: Raw, save: Path) -> Raw:
    def found(name: str) -> str:
        if path := within(folder_of(save), name):
            return str(path)
        raise FileProblem(save, "this must be in the save's folder or below it", "picture")

    return _renamed(bytes(part), found)


def _copy_name(file: str) -> str:
    """It comes from the contents. A picture that cannot be read keeps its name, and so is shown again if it returns."""
    with suppress(OSError, ValueError, FileProblem):
        status = Path(file).stat()
        return _name_by_contents(file, status.st_mtime_ns, status.st_size)
    return Path(file).name


@lru_cache(maxsize=4)
def _name_by_contents(file: str, *_version: int) -> str:
    data = picture_bytes(file)
    return f"picture-{hashlib.sha256(data).hexdigest()[:16]}{pixels.suffix_of(data)}"


def _renamed(part: bytes, rename: Callable[[str], str]) -> Raw:
    whole = msgspec.json.decode(part)
    unvisited: list[Any] = [whole]
    while unvisited:
        value = unvisited.pop()
        if isinstance(value, dict):
            if isinstance(picture := value.get("picture"), dict) and isinstance(picture.get("file"), str):
                picture["file"] = rename(picture["file"])
            unvisited += value.values()
        elif isinstance(value, list):
            unvisited += value
    return Raw(msgspec.json.encode(whole))
