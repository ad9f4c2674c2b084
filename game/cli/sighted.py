"""What `warclock sight` finds, in every system."""

from typing import Any, NamedTuple


class Sighted(NamedTuple):
    """Each pair has an entry, for JSON, and a row, for reading."""

    entries: list[dict[str, Any]]
    headings: tuple[str, ...]
    rows: list[list[str]]
    warnings: list[str]
