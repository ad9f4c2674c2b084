"""Everything that can happen in a space battle, and the mark that each leaves on its state."""

from enum import StrEnum

from geometry.hexes import Hex, offset
from rules.core.messages import Event, GameEnded, Modifier, RoundBegan
from rules.fulton.space.battle import Battle, Missile, Phase, Policy
from rules.fulton.space.choices import Job
from rules.fulton.space.designs import Weapon
from rules.fulton.space.ships import Fate, Part, Ship, Vector
from rules.fulton.space.targeting import Solution
from rules.fulton.tasks import Roll


class Sign(StrEnum):
    """What gave a ship away."""

    SEARCH = "search"
    ACTIVE_SENSORS = "active-sensors"
    ACTION = "action"
    PLAIN_SIGHT = "plain-sight"
    CARRIED = "carried"


class Harm(StrEnum):
    """What a hit did."""

    DAMAGED = "damaged"
    DESTROYED = "destroyed"
    NOTHING = "nothing"
    CRITICAL = "critical"


class Injury(StrEnum):
    NONE = "none"
    LIGHT = "light"
    MODERATE = "moderate"
    OUT = "out"
    BLOWN_OUT = "blown-out"
    VACUUM = "vacuum"


def _use(battle: Battle, id: str, turret: int) -> None:
    battle.change(id, used=(*battle[id].used, turret), busy=(*battle[id].busy, turret))


def _drop(battle: Battle, missiles: tuple[int, ...]) -> None:
    battle.missiles = tuple(missile for missile in battle.missiles if missile.id not in missiles)


class TurnBegan(RoundBegan, frozen=True):
    def mark(self, state: Battle) -> None:
        state.turn = self.number


class PhaseBegan(Event, frozen=True):
    side: int
    phase: Phase

    def mark(self, state: Battle) -> None:
        state.acting, state.phase = self.side, self.phase
        for ship in list(state.ships.values()):
            state.change(ship.id, used=(), steered=False, tried_repair=False)
            if self.phase is Phase.MOVEMENT:
                state.change(ship.id, fired_on_by=(), busy=() if ship.side == self.side else ship.busy)


class PolicySet(Event, frozen=True):
    side: int
    policy: Policy

    def mark(self, state: Battle) -> None:
        state.change_side(self.side, policy=self.policy)


class SensorsSet(Event, frozen=True):
    ship: str
    active: bool

    def mark(self, state: Battle) -> None:
        state.change(self.ship, active_sensors=self.active)


class Searched(Event, frozen=True):
    """The throws that fail are never shown, since their number is that of the ships still to be found."""

    ship: str
    needs: int
    modifiers: tuple[Modifier, ...]


class SearchSucceeded(Event, frozen=True):
    ship: str
    roll: Roll


class Detected(Event, frozen=True):
    ship: Ship
    sign: Sign

    def mark(self, state: Battle) -> None:
        state.ships[self.ship.id] = self.ship
        state.change(self.ship.id, detected=True)


class NothingFound(Event, frozen=True):
    round: int


class Surprised(Event, frozen=True):
    by: int


class Placed(Event, frozen=True):
    ship: str
    at: Hex
    vector: Vector

    def mark(self, state: Battle) -> None:
        east, north = self.vector
        state.change(self.ship, past=self.at.shifted(-east, -north), at=self.at, future=self.at.shifted(east, north))


class InitiativeCounted(Event, frozen=True):
    side: int
    ships: int
    tactics: int


class InitiativeWon(Event, frozen=True):
    side: int
    die: int = 0
    """Thrown only for a tie."""


class RolesTaken(Event, frozen=True):
    intruder: int

    def mark(self, state: Battle) -> None:
        state.intruder = self.intruder


class ChipsGiven(Event, frozen=True):
    side: int
    chips: int

    def mark(self, state: Battle) -> None:
        state.change_side(self.side, chips=self.chips)


class ChipSpent(Event, frozen=True):
    side: int

    def mark(self, state: Battle) -> None:
        state.change_side(self.side, chips=max(state.sides[self.side].chips - 1, 0))


class PointsSpent(Event, frozen=True):
    ship: str
    points: int

    def mark(self, state: Battle) -> None:
        state.change(self.ship, points=state[self.ship].points - self.points)


class Moved(Event, frozen=True):
    ship: str
    start: Hex
    end: Hex
    pull: Vector = (0, 0)

    def mark(self, state: Battle) -> None:
        future = self.end.shifted(*offset(self.start, self.end)).shifted(*self.pull)
        state.change(self.ship, past=self.start, at=self.end, future=future)


class Steered(Event, frozen=True):
    ship: str
    future: Hex
    thrust: int
    speed: int

    def mark(self, state: Battle) -> None:
        state.change(self.ship, future=self.future, steered=True)


class SandLost(Event, frozen=True):
    ship: str

    def mark(self, state: Battle) -> None:
        state.change(self.ship, sand=0)


class Aimed(Event, frozen=True):
    solution: Solution

    def mark(self, state: Battle) -> None:
        aim = self.solution
        _use(state, aim.ship, aim.turret)
        if not aim.at_missiles and aim.ship not in state[aim.target].fired_on_by:
            state.change(aim.target, fired_on_by=(*state[aim.target].fired_on_by, aim.ship))


class Fired(Event, frozen=True):
    ship: str
    target: str
    weapon: Weapon
    roll: Roll
    hit: bool
    at_missiles: bool = False


class HitsCounted(Event, frozen=True):
    """A die for a battery's hits, for the missiles that it destroys, or for a missile's hits."""

    ship: str
    target: str
    weapon: Weapon
    roll: Roll
    count: int
    at_missiles: bool = False


class MissilesDestroyed(Event, frozen=True):
    target: str
    missiles: tuple[int, ...]

    def mark(self, state: Battle) -> None:
        _drop(state, self.missiles)


class MissilesLaunched(Event, frozen=True):
    ship: str
    turret: int
    missiles: tuple[Missile, ...]
    range: int

    def mark(self, state: Battle) -> None:
        _use(state, self.ship, self.turret)
        ready = state[self.ship].mounts[self.turret].missiles
        state.change_mount(self.ship, self.turret, missiles=ready - len(self.missiles))
        state.missiles += self.missiles
        state.launches += len(self.missiles)


class MissileArrived(Event, frozen=True):
    missile: Missile

    def mark(self, state: Battle) -> None:
        _drop(state, (self.missile.id,))


class SandMet(Event, frozen=True):
    """The missile gets through if the roll passes."""

    target: str
    roll: Roll


class SandCast(Event, frozen=True):
    ship: str
    turret: int
    canisters: int

    def mark(self, state: Battle) -> None:
        _use(state, self.ship, self.turret)
        ship = state[self.ship]
        state.change_mount(self.ship, self.turret, sand=ship.mounts[self.turret].sand - self.canisters)
        state.change(self.ship, sand=ship.sand + self.canisters)


class CraftLaunched(Event, frozen=True):
    ship: str
    craft: str

    def mark(self, state: Battle) -> None:
        ship = state[self.ship]
        state.change(self.craft, aboard="", past=ship.past, at=ship.at, future=ship.future)


class Reloaded(Event, frozen=True):
    ship: str
    turret: int
    missiles: int
    sand: int

    def mark(self, state: Battle) -> None:
        ship = state[self.ship]
        mount = ship.mounts[self.turret]
        state.change_mount(ship.id, self.turret, missiles=mount.missiles + self.missiles, sand=mount.sand + self.sand)
        spare_missiles, spare_sand = ship.spare_missiles - self.missiles, ship.spare_sand - self.sand
        state.change(ship.id, spare_missiles=spare_missiles, spare_sand=spare_sand)


class Struck(Event, frozen=True):
    """A roll on the hit table, or with one die on the critical table. The part, or the turret, now has `hits`."""

    ship: str
    dice: tuple[int, ...]
    part: Part
    harm: Harm
    hits: int = 0
    turret: int | None = None

    def mark(self, state: Battle) -> None:
        ship = state[self.ship]
        if len(self.dice) == 2:
            state.change_side(1 - ship.side, hits=state.sides[1 - ship.side].hits + 1)
        if self.turret is not None:
            state.change_mount(ship.id, self.turret, hits=self.hits)
        elif self.hits:
            state.change(ship.id, damage=ship.damage | {self.part: self.hits})


class CraftDamaged(Event, frozen=True):
    craft: str

    def mark(self, state: Battle) -> None:
        state.change(self.craft, hold_damage=True)


class CrewHurt(Event, frozen=True):
    ship: str
    hand: int
    injury: Injury
    roll: Roll | None = None
    breach_die: int = 0

    def mark(self, state: Battle) -> None:
        wounds = list(state[self.ship].wounds)
        more = {Injury.NONE: 0, Injury.LIGHT: 1, Injury.MODERATE: 2}.get(self.injury)
        wounds[self.hand] = None if more is None else (wounds[self.hand] or 0) + more
        state.change(self.ship, wounds=tuple(wounds))


class RepairTried(Event, frozen=True):
    ship: str
    job: Job
    roll: Roll

    def mark(self, state: Battle) -> None:
        ship, part, turret = state[self.ship], self.job.part, self.job.turret
        state.change(ship.id, tried_repair=True)
        if self.roll.passed and part is Part.TURRET:
            state.change_mount(ship.id, turret, hits=0)
        elif self.roll.passed:
            state.change(ship.id, damage=ship.damage | {part: ship.hits(part) - 1})


class ShipOut(Event, frozen=True):
    """The missiles that were locked on to it are lost."""

    ship: str
    fate: Fate

    def mark(self, state: Battle) -> None:
        state.change(self.ship, fate=self.fate)
        _drop(state, tuple(missile.id for missile in state.locked_on(self.ship)))


class Scored(Event, frozen=True):
    side: int
    score: int

    def mark(self, state: Battle) -> None:
        state.change_side(self.side, score=self.score)


AnyEvent = (
    TurnBegan | PhaseBegan | PolicySet | SensorsSet | Searched | SearchSucceeded | Detected | NothingFound | Surprised
    | Placed | InitiativeCounted | InitiativeWon | RolesTaken | ChipsGiven | ChipSpent | PointsSpent | Moved | Steered
    | SandLost | Aimed | Fired | HitsCounted | MissilesDestroyed | MissilesLaunched | MissileArrived | SandMet
    | SandCast | CraftLaunched | Reloaded | Struck | CraftDamaged | CrewHurt | RepairTried | ShipOut | Scored
    | GameEnded
)  # fmt: skip
