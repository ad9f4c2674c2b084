"""A system's figures, read from the TOML files that are installed beside its rules."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files
from typing import Any, TypeVar

import msgspec

Row = TypeVar("Row")


def read_table(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads(files(package).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


def rows_of(table: Mapping[str, Any], kind: type[Row]) -> dict[str, Row]:
    """Each row is given its key as its `id`."""
    return {id: msgspec.convert({"id": id, **row}, kind) for id, row in table.items()}
