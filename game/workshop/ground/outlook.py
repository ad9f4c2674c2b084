"""The analysis of a Striker II table: what is in sight of what, by that system's rule. See docs/analysis.md."""

import math
from typing import Any, NamedTuple

import numpy as np

from game.workshop import striker
from game.workshop.ground.rules import Remark, metres, spots_on
from geometry.openness import coverage
from geometry.plane import Flags, Floats, Point, Points, as_point
from geometry.table import Edge, Table
from rules.striker.sight import skyline
from rules.striker.spotting import VISIBILITY
from rules.striker.terrain import Cover, field_of

LEFT_OUT = (
    "Fire lanes, gaps, pockets, salvage, the favoured edge and trial games are for Gamma Wolves, and are left out."
)
_SPOTS = 100, 1200
_MOST_WORK = 2e8
"""Pairs of spots times corners."""


class Outlook(NamedTuple):
    table: Table
    spots: Points
    sight: Floats
    """For each spot, the share of all the spots that are in its line of sight. NaN in water."""
    spotted: Floats
    """For each, the share of the dry spots from which a still team there is spotted by a still watcher."""
    hidden: dict[Edge, float | None]
    """The share of each edge's dry strip that no dry spot of the opposite strip sees."""
    coverage: float
    cover: dict[Cover, float]
    """The share of the dry spots that have each."""
    findings: list[Remark]

    @property
    def visible_share(self) -> float:
        return _mean(self.sight) or 0.0

    @property
    def spotted_share(self) -> float:
        return _mean(self.spotted) or 0.0

    @property
    def step(self) -> float:
        """The longer side of a cell, in table inches."""
        return float(max(self.table.size[0] / self.spots.shape[1], self.table.size[1] / self.spots.shape[0]))

    @property
    def vantage(self) -> tuple[Point, float] | None:
        """The spot that sees most, and how much."""
        if np.isnan(self.sight).all():
            return None
        return as_point(self.spots.flat[np.nanargmax(self.sight)]), float(np.nanmax(self.sight))

    def verdict(self) -> str:
        if not self.vantage:
            return "There is no dry ground on which a team could stand."
        (x, y), best = map(self.table.metres, self.vantage[0]), self.vantage[1]
        return (
            f"A team on the ground has {self.visible_share:.0%} of the table in sight on average, "
            f"and at best {best:.0%}, from {metres(round(x))} east and {metres(round(y))} north."
        )

    def edge_rows(self) -> list[list[str]]:
        return [[edge.title(), "all water" if part is None else f"{part:.0%}"] for edge, part in self.hidden.items()]

    def as_json(self) -> dict[str, Any]:
        """Lengths are in the table's units. The maps are left out."""
        table = self.table

        def point(at: Point) -> list[float]:
            return [round(table.units.from_inches(n), 6) for n in at]

        return {
            "name": table.name,
            "system": table.system,
            "verdict": self.verdict(),
            "units": table.units.value,
            "scale": table.scale,
            "step": round(table.units.from_inches(self.step), 6),
            "coverage": round(self.coverage, 6),
            "visible_share": round(self.visible_share, 6),
            "spotted_share": round(self.spotted_share, 6),
            "cover": {cover.value: round(share, 6) for cover, share in self.cover.items()},
            "vantage": self.vantage and {"at": point(self.vantage[0]), "visible_share": round(self.vantage[1], 6)},
            "edges": {edge.value: {"hidden": part and round(part, 6)} for edge, part in self.hidden.items()},
            "findings": [
                {"text": each.text, "at": each.at and point(each.at), "pieces": list(each.pieces)}
                for each in self.findings
            ],
        }


def _mean(values: Floats) -> float | None:
    known = values[~np.isnan(values)]
    return float(known.mean()) if known.size else None


def survey(table: Table, most_spots: int | None = None) -> Outlook:
    """Every pair of spots is put to the game's own rule. There are fewer on a table with many corners."""
    corners = sum(sum(map(len, (piece.polygon, *piece.holes))) or 32 for piece in table.terrain if piece.height)
    grid = spots_on(table, most_spots or int(np.clip(math.sqrt(2 * _MOST_WORK / max(corners, 1)), *_SPOTS)))
    spots = grid.ravel()
    places = [field_of(table).place(as_point(at)) for at in spots]
    dry, heights = np.array([not place.water for place in places]), striker.levels(table, spots)
    clear, (a, b) = np.eye(len(spots), dtype=bool), np.triu_indices(len(spots), 1)
    clear[a, b] = clear[b, a] = skyline(table).clear(spots[a], heights[a], spots[b], heights[b])
    reach = np.array([table.inches(VISIBILITY[f"stationary-in-{place.cover}"][0]) for place in places])
    spotters = (clear & dry & (np.abs(spots[:, None] - spots) <= reach[:, None] + 1e-9)).sum(axis=1)
    count = max(int(dry.sum()), 1)

    def strip(edge: Edge) -> Flags:
        """Never less than one row of spots."""
        depths = np.array([table.depth(as_point(at), edge) for at in spots])
        within: Flags = dry & (depths <= max(table.inches(striker.STRIP), depths.min()) + 1e-9)
        return within

    return Outlook(
        table,
        grid,
        np.where(dry, clear.mean(axis=1), np.nan).reshape(grid.shape),
        np.where(dry, spotters / count, np.nan).reshape(grid.shape),
        {edge: _mean(np.where(clear[strip(edge)][:, strip(edge.opposite)].any(axis=1), 0.0, 1.0)) for edge in Edge},
        coverage(table),
        {cover: sum(place.cover is cover and not place.water for place in places) / count for cover in Cover},
        striker.remarks(table),
    )
