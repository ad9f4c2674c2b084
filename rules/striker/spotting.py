"""Detection (rule 7): concealment, hiding and the table of visibility ranges."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rules.core.messages import Modifier, total
from rules.core.procedure import Play
from rules.striker.battle import Battle, Pace, Team
from rules.striker.events import Fate, Removed, ShownLive, Spotted
from rules.striker.sight import Station, in_sight, ranges, stations
from rules.striker.terrain import Cover, field_of
from rules.striker.view import face_up
from rules.traveller.weapons import Signature

VISIBILITY = {
    "moving-in-open": (3000, 2000),
    "moving-in-building": (1000, 500),
    "moving-in-dense-forest": (100, 100),
    "moving-in-light-forest": (250, 200),
    "stationary-in-open": (1500, 1000),
    "stationary-in-building": (100, 100),
    "stationary-in-dense-forest": (50, 50),
    "stationary-in-light-forest": (100, 100),
    "popping-up": (500, 500),
    "flying-high": (5000, 3000),
    "flying-over-forest": (3000, 2000),
    "flying-over-open": (4000, 2000),
    "flying-over-low-building": (2000, 2000),
    "flying-over-building": (3000, 2000),
    "flying-over-tall-building": (5000, 3000),
}
"""To a stationary watcher, and to one that moved."""
SIGNATURES = {Signature.LOW: (0, 0), Signature.MEDIUM: (1000, 500), Signature.HIGH: (2000, 1000)}


class Sighting(NamedTuple):
    watcher: str
    eye: Station
    seen_at: Station
    metres: float
    limit: tuple[Modifier, ...]


def visibility(battle: Battle, team: Team, where: Station, watcher_moved: bool) -> tuple[Modifier, ...]:
    """The parts of the range within which a team is spotted at one of its stations. None if it is hiding there."""
    if where.hiding:
        return ()
    status = _status(battle, team, where)
    parts = [Modifier(status, VISIBILITY[status][watcher_moved])]
    if team.fired and (added := SIGNATURES[team.fired][watcher_moved]):
        parts.append(Modifier(f"{team.fired}-signature", added))
    return tuple(parts)


def _status(battle: Battle, team: Team, where: Station) -> str:
    if team.pace is Pace.HIGH:
        return "flying-high"
    if team.pace is Pace.FOLLOWING:
        below = field_of(battle.table).place(where.at)
        if below.building:
            return f"flying-over-{'low-' if below.floors == 1 else 'tall-' * (below.floors > 3)}building"
        return "flying-over-open" if below.cover is Cover.OPEN else "flying-over-forest"
    if where.popped:
        return "moving-in-open" if battle.cover(team) is Cover.OPEN else "popping-up"
    return f"{'moving' if team.moved else 'stationary'}-in-{where.cover}"


def sightings(battle: Battle, watchers: Sequence[Team], targets: Sequence[Team]) -> dict[str, list[Sighting]]:
    """For each target that is seen, the nearest sighting by each watcher that has one, nearest first.

    The teams need not be the battle's own, so one can ask what would be seen of a team if it were somewhere else.
    """
    eyes = [(team, eye) for team in watchers for eye in stations(battle, team) if not eye.hiding]
    marks = [(team, at) for team in targets for at in stations(battle, team) if not at.hiding]
    if not eyes or not marks:
        return {}
    here, there = [eye for _, eye in eyes], [at for _, at in marks]
    limits = [[visibility(battle, team, at, moved) for team, at in marks] for moved in (False, True)]
    reach = np.array([[total(parts) for parts in row] for row in limits])[[int(team.moved) for team, _ in eyes]]
    # The canopy hides a team from whoever flies above it (7A1c).
    place = field_of(battle.table).place
    canopy = np.array([place(at.at).top if "forest" in at.cover else np.inf for at in there])
    flying = np.array([eye.height if team.pace.aloft or eye.popped else -np.inf for team, eye in eyes])
    metres = ranges(battle.table, here, there)
    rows, columns = in_sight(battle, here, there, (metres <= reach) & (flying[:, None] <= canopy)).nonzero()
    found: dict[str, dict[str, Sighting]] = {}
    order = np.argsort(metres[rows, columns], kind="stable")
    for a, b in zip(rows[order].tolist(), columns[order].tolist(), strict=True):
        watcher, known = eyes[a][0], found.setdefault(marks[b][0].id, {})
        if watcher.id not in known:
            known[watcher.id] = Sighting(watcher.id, here[a], there[b], float(metres[a, b]), limits[watcher.moved][b])
    return {id: list(known.values()) for id, known in found.items()}


def spot(play: Play[Battle]) -> None:
    """Both sides look. A marker that spots is shown to be live, so one that is already known does it if it can."""
    battle = play.state
    for side in battle.phasing, 1 - battle.phasing:
        watchers = [team for team in battle.troops(side) if not (team.suppressed or team.routed)]
        markers = [team for team in battle.counters(1 - side) if not team.located]
        for id, seen in sightings(battle, watchers, markers).items():
            best = min(seen, key=lambda sighting: not battle.teams[sighting.watcher].live)
            if not battle.teams[best.watcher].live:
                play.emit(ShownLive(best.watcher))
            if battle.teams[id].card:
                play.emit(Spotted(face_up(battle.teams[id]), best.watcher, best.metres, best.limit))
            else:
                play.emit(Removed(id, Fate.DUMMY, best.watcher))
