"""What happens in a battle, and how each thing is marked in the state.

Whatever would show what an unspotted marker is goes `only` to its own side.
"""

from enum import StrEnum

from msgspec.structs import replace

from geometry.plane import Point
from rules.core.messages import Event, GameEnded, Modifier, RoundBegan
from rules.striker.battle import Battle, Cloud, Control, Order, Pace, Phase, Team, side_of
from rules.traveller.weapons import Signature


def audience(team: Team) -> int | None:
    """For an event that tells what is on its card."""
    return None if team.spotted else team.side


class Verdict(StrEnum):
    PASSED = "passed"
    SUPPRESSED = "suppressed"
    ROUTED = "routed"


class Role(StrEnum):
    """Why a team is rolled against."""

    TARGET = "target"
    DANGER_SPACE = "danger-space"
    FLECHETTES = "flechettes"
    FRAGMENTS = "fragments"


class Fate(StrEnum):
    DUMMY = "dummy"
    DESTROYED = "destroyed"
    FLED = "fled"
    MERGED = "merged"


class PhaseBegan(Event, frozen=True):
    turn: int
    phase: Phase
    side: int

    def mark(self, state: Battle) -> None:
        state.turn, state.phase, state.phasing, state.step = self.turn, self.phase, self.side, 0
        state.just_found, state.orders = (), ()
        for id, team in state.teams.items():
            if self.phase is Phase.COMMAND and team.resting:
                state.change(id, resting=False)
            elif self.phase is Phase.FIRE and team.fired:
                state.change(id, fired=None)
            elif self.phase is Phase.MOVEMENT and team.side == self.side:
                state.change(id, path=(), travelled=0.0, rise=0.0, busy=False, acted=False, new_gunner=False)
            elif self.phase is Phase.MOVEMENT and team.new_gunner:
                state.change(id, new_gunner=False)


class StepBegan(Event, frozen=True):
    step: int
    side: int

    def mark(self, state: Battle) -> None:
        state.step, state.orders = self.step, ()


class Placed(Event, frozen=True):
    team: str
    at: Point
    floor: int
    was: Point

    def mark(self, state: Battle) -> None:
        state.change(self.team, at=self.at, floor=self.floor)


class Deployed(Event, frozen=True):
    """Several counters are placed at once."""

    placings: tuple[Placed, ...]

    def mark(self, state: Battle) -> None:
        for placed in self.placings:
            placed.mark(state)


class Commanded(Event, frozen=True):
    """The teams of one side that have no orders. All the rest have."""

    side: int
    steady: tuple[str, ...]
    unled: tuple[str, ...]

    def mark(self, state: Battle) -> None:
        controls = dict.fromkeys(self.steady, Control.STEADY) | dict.fromkeys(self.unled, Control.UNLED)
        for team in state.troops(self.side):
            state.change(team.id, control=controls.get(team.id, Control.LED))


class Moved(Event, frozen=True):
    team: str
    path: tuple[Point, ...]
    """From where it began."""
    pace: Pace
    metres: float
    floor: int = 0
    rise: float = 0.0
    routing: bool = False
    slips: bool = False
    """It was spotted and then hid, so that the enemy now loses track of it."""

    def mark(self, state: Battle) -> None:
        state.change(self.team, at=self.path[-1], path=self.path, pace=self.pace, travelled=self.metres)
        state.change(self.team, floor=self.floor, rise=self.rise, hiding=False, acted=True)
        if self.slips:
            state.change(self.team, slipped=True)
        if self.routing:
            state.change(self.team, live=True)


class Marched(Event, frozen=True):
    """Several counters move at once."""

    moves: tuple[Moved, ...]

    def mark(self, state: Battle) -> None:
        for moved in self.moves:
            moved.mark(state)


class Hid(Event, frozen=True):
    teams: tuple[str, ...]
    hiding: bool

    def mark(self, state: Battle) -> None:
        for id in self.teams:
            state.change(id, hiding=self.hiding)


class Worked(Event, frozen=True):
    """A movement phase spent in setting a weapon up, or in packing it."""

    team: str
    emplaced: bool
    left: int

    def mark(self, state: Battle) -> None:
        state.change(self.team, emplaced=self.emplaced, work=self.left, busy=True, acted=True)


class Manned(Event, frozen=True):
    team: str
    crew: tuple[int, ...]
    gunner: int
    new_gunner: bool

    def mark(self, state: Battle) -> None:
        state.change(self.team, crew=self.crew, gunner=self.gunner, new_gunner=self.new_gunner)


class Relieved(Event, frozen=True):
    """A team has joined a weapon's crew, or changed places with it. Both are spotted."""

    team: str
    crew: str
    after: tuple[Team, ...]

    def mark(self, state: Battle) -> None:
        for team in self.after:
            state.teams[team.id] = replace(team, control=state.teams[team.id].control)


class Spotted(Event, frozen=True):
    team: Team
    by: str = ""
    """Empty if it gave itself away."""
    metres: float = 0.0
    limit: tuple[Modifier, ...] = ()
    hit: bool = False

    def mark(self, state: Battle) -> None:
        id = self.team.id
        if not state.teams[id].card:
            state.teams[id] = self.team
        state.change(id, spotted=True, live=True, slipped=False)
        state.just_found += (id,) * self.hit


class ShownLive(Event, frozen=True):
    team: str

    def mark(self, state: Battle) -> None:
        state.change(self.team, live=True)


class Removed(Event, frozen=True):
    team: str
    fate: Fate
    by: str = ""
    """The team that spotted a dummy."""

    def mark(self, state: Battle) -> None:
        team, side = state.teams.pop(self.team), side_of(self.team)
        if team.spotted and team.card:
            state.names[team.id] = team.card.code
        if self.fate in (Fate.DESTROYED, Fate.FLED):
            state.sides[side] = replace(state.sides[side], lost=state.sides[side].lost + 1)


class Declared(Event, frozen=True):
    orders: tuple[Order, ...]
    compelled: bool = False

    def mark(self, state: Battle) -> None:
        state.orders += self.orders


class Withdrawn(Event, frozen=True):
    """These teams' orders to fire were taken back before any dice were rolled."""

    teams: tuple[str, ...]

    def mark(self, state: Battle) -> None:
        state.orders = tuple(order for order in state.orders if order.team not in self.teams)


class Fired(Event, frozen=True):
    """One weapon type's part in an attack. The rolls follow."""

    teams: tuple[str, ...]
    target: str
    weapon: str
    """Its name."""
    troops: int
    metres: float
    origins: tuple[Point, ...]
    at: Point
    signature: Signature
    used_up: bool = False

    def mark(self, state: Battle) -> None:
        order = list(Signature)
        for id in self.teams:
            state.change(id, live=True)
            if (team := state.teams[id]).card:
                state.change(id, fired=max(self.signature, team.fired or self.signature, key=order.index))
                if self.used_up:
                    card = replace(team.card, kit=replace(team.kit, support=None))
                    state.change(id, card=card, crew=(), gunner=None)


class Rolled(Event, frozen=True):
    """On the Hit Table."""

    target: str
    role: Role
    band: int
    """The profile before its shifts."""
    shifts: tuple[Modifier, ...]
    modifiers: tuple[Modifier, ...]
    dice: tuple[int, ...]
    hits: int
    shaken: bool


class Struck(Event, frozen=True):
    """What the hits did."""

    team: str
    penetration: int
    damage: int
    armour: int
    cover: int
    protection: int
    """The armour and the cover together."""
    casualties: tuple[int, ...]

    def mark(self, state: Battle) -> None:
        team = state.teams[self.team]
        leader_fell = 0 in self.casualties and team.rank > 0
        state.change(
            self.team,
            troopers=tuple(n for n in team.troopers if n not in self.casualties),
            crew=tuple(n for n in team.crew if n not in self.casualties),
            gunner=None if team.gunner in self.casualties else team.gunner,
            morale=team.morale - len(self.casualties),
            initiative=type(team.initiative)(max(team.initiative - leader_fell, 0)),
        )


class SmokeLaid(Event, frozen=True):
    cloud: Cloud

    def mark(self, state: Battle) -> None:
        state.smoke += (self.cloud,)


class SmokeCleared(Event, frozen=True):
    cloud: Cloud

    def mark(self, state: Battle) -> None:
        state.smoke = tuple(cloud for cloud in state.smoke if cloud != self.cloud)


class MoraleChecked(Event, frozen=True):
    team: str
    modifiers: tuple[Modifier, ...]
    dice: tuple[int, ...]
    verdict: Verdict
    to_rally: bool = False
    """Then failing changes nothing."""

    def mark(self, state: Battle) -> None:
        team = state.teams[self.team]
        if self.to_rally or self.verdict is Verdict.PASSED:
            return
        if self.verdict is Verdict.SUPPRESSED:
            state.change(self.team, suppressed_until=state.tick + 6)
        else:
            state.change(self.team, routed=True, winded=True, morale=team.morale - 1, suppressed_until=0)
            state.change(self.team, emplaced=False, work=0, hiding=False)


class Recovered(Event, frozen=True):
    team: str

    def mark(self, state: Battle) -> None:
        state.change(self.team, suppressed_until=0)


class CaughtBreath(Event, frozen=True):
    """A team that has just routed stays put for one movement phase."""

    team: str

    def mark(self, state: Battle) -> None:
        state.change(self.team, winded=False, busy=True)


class Rallied(Event, frozen=True):
    team: str

    def mark(self, state: Battle) -> None:
        state.change(self.team, routed=False, winded=False, resting=True)


class Exhorted(Event, frozen=True):
    """A leader gives up its turn to rally others."""

    team: str

    def mark(self, state: Battle) -> None:
        state.change(self.team, resting=True)


class Taken(Event, frozen=True):
    objective: int
    side: int

    def mark(self, state: Battle) -> None:
        state.objectives[self.objective] = replace(state.objectives[self.objective], holder=self.side)


AnyEvent = (
    RoundBegan | GameEnded | PhaseBegan | StepBegan | Placed | Commanded | Moved | Hid | Worked | Manned | Relieved
    | Spotted | ShownLive | Removed | Declared | Fired | Rolled | Struck | SmokeLaid | SmokeCleared | MoraleChecked
    | Recovered | CaughtBreath | Rallied | Exhorted | Taken | Withdrawn | Deployed | Marched
)  # fmt: skip


def singly(event: Event) -> tuple[Event, ...]:
    """A group's event as one for each of its counters, and any other as it is."""
    return event.moves if isinstance(event, Marched) else event.placings if isinstance(event, Deployed) else (event,)
