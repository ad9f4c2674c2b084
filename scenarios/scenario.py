"""The scenario file: a system, a table, the forces and a mission."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rules.core.game import Game, System
from scenarios.changes import NO_CHANGES, Changes
from scenarios.document import Section, open_document
from scenarios.library import locate
from scenarios.systems import SYSTEMS
from scenarios.theatres import read_game_name, spoken

QUICK_BATTLE = "first-contact"


@dataclass(frozen=True)
class Scenario:
    title: str
    description: str
    system: System[Any]
    setup: Any

    def start(self, seed: int) -> Game[Any]:
        return Game.new(self.system, self.setup, seed)


def load_scenario(name: str | Path, table: str | None = None, crews: Sequence[str] = ()) -> Scenario:
    return load_changed(name, Changes(table, crews))


def load_changed(name: str | Path, changes: Changes) -> Scenario:
    return read_scenario(open_document(locate(name, "scenarios")), changes)


def read_scenario(document: Section, changes: Changes = NO_CHANGES) -> Scenario:
    document.expect("scenario")
    system = SYSTEMS[read_game_name(document, SYSTEMS)]
    document.allow("format", "system", "theatre", "name", "description", *system.keys)
    for key in changes.keys:
        if key not in system.keys:
            document.fail(f"--{key} has no meaning in a game of {spoken(system.rules.name)}; leave it out")
    document.entries.update(changes.keys)
    title, description = document.title(), document.text("description", "", longest=600)
    return Scenario(title, description, system.rules, system.read_setup(document, changes))
