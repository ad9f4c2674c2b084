"""The rule systems, and how each reads its scenarios."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rules.core.game import System
from scenarios.changes import Changes
from scenarios.document import Section
from scenarios.registry import Registry


class Entry(NamedTuple):
    rules: System[Any]
    keys: tuple[str, ...]
    read_setup: Callable[[Section, Changes], Any]


SYSTEMS: Registry[Entry] = Registry(
    "ENTRY",
    {
        "wolves": "scenarios.wolves.entry",
        "knights": "scenarios.knights.entry",
        "striker": "scenarios.striker.entry",
        "fulton": "scenarios.fulton.ground_entry",
        "fulton-space": "scenarios.fulton.space_entry",
    },
)
