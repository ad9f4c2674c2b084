"""Loading a table, and asking for sight on it."""

import os
from dataclasses import dataclass

from game.offered.problems import as_problem


@dataclass(frozen=True, kw_only=True)
class Sight:
    """One pair of `warclock sight --json`. What has no meaning in the table's system is None."""

    clear: bool
    distance: float
    """In the table's units."""
    blockers: tuple[str, ...]
    lock: bool | None
    vulnerable: bool | None
    arc: str | None


class Table:
    """Made by `load_table`."""

    def __init__(self, name: str | os.PathLike[str]) -> None:
        from scenarios.tables import load_layout
        from scenarios.theatres import naming

        self._file = os.fspath(name)
        with as_problem():
            self._layout = load_layout(self._file, system=None)
        table = self._layout.table
        self.name: str = table.name
        self.system: str = naming(table.system)["system"]
        self.units: str = table.units.value
        width, length = (round(table.units.from_inches(side), 6) for side in table.size)
        self.size: tuple[float, float] = width, length
        self.models: tuple[str, ...] = tuple(model.id for model in self._layout.models)

    def sight(self, viewer: str, target: str) -> Sight:
        """Each end is named as for `warclock sight`: a model or, where the system has them, a hex or a place."""
        from game.cli.sighting import sighted

        with as_problem():
            (pair,) = sighted(self._layout, self._file, str(viewer), str(target)).entries
        return Sight(
            clear=pair["sight"],
            distance=pair["distance"],
            blockers=tuple(pair["blockers"]),
            lock=pair["lock"],
            vulnerable=pair["vulnerable"],
            arc=pair["arc"],
        )


def load_table(name: str | os.PathLike[str]) -> Table:
    """From a path, or the name of a bundled table."""
    return Table(name)
