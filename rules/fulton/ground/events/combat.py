"""Attacks, and the harm that they do."""

from enum import StrEnum

from msgspec.structs import replace

from geometry.plane import Point, bearing_to
from rules.core.messages import Event
from rules.fulton.ground.battle import Battle, Mission
from rules.fulton.ground.choices import Mode
from rules.fulton.ground.solutions import Solution
from rules.fulton.ground.units import LIMB, Fate, Fault, Harm, Suppression, Wound


class Severity(StrEnum):
    NONE = "no-effect"
    SURFACE = "surface-hit"
    MINOR = "minor-penetration"
    MAJOR = "major-penetration"
    SHIP = "ship-hit"
    CRITICAL = "critical-hit"


def _with(numbers: tuple[int, ...], n: int, value: int) -> tuple[int, ...]:
    return (*numbers[:n], value, *numbers[n + 1 :])


def _attacked(state: Battle, id: str, weapon: int, target: str) -> None:
    unit = state[id]
    facing = unit.facing if unit.vehicle else bearing_to(unit.at, state[target].at)
    lists = {name: (*getattr(unit, name), weapon) for name in ("attacks", "used", "recoil")}
    state.change(id, facing=facing, **lists)


class Fired(Event, frozen=True):
    solution: Solution

    def mark(self, state: Battle) -> None:
        unit, gun = state[self.solution.unit], self.solution.gun
        state.change(unit.id, loaded=_with(unit.loaded, gun, unit.loaded[gun] - self.solution.rounds))
        _attacked(state, unit.id, gun, self.solution.aims[0].target)


class Struck(Event, frozen=True):
    unit: str
    target: str
    mode: Mode

    def mark(self, state: Battle) -> None:
        _attacked(state, self.unit, LIMB, self.target)
        state.change(self.unit, foes=tuple(dict.fromkeys((*state[self.unit].foes, self.target))))


class Scored(Event, frozen=True):
    """`hits` is 0 for a miss."""

    unit: str
    target: str
    hits: int


class Suppressed(Event, frozen=True):
    unit: str
    suppression: Suppression

    def mark(self, state: Battle) -> None:
        state.change(self.unit, suppressed=self.suppression)


class Dogfought(Event, frozen=True):
    unit: str
    target: str
    won: bool

    def mark(self, state: Battle) -> None:
        if self.won:
            state.change(self.unit, matched=self.target)
        else:
            state.change(self.unit, attacks=tuple(range(len(state[self.unit].card.guns))))
            state.change(self.target, outflown=self.unit)


class Intercepted(Event, frozen=True):
    unit: str
    gun: int
    rounds: int
    stopped: bool

    def mark(self, state: Battle) -> None:
        unit = state[self.unit]
        loaded = _with(unit.loaded, self.gun, unit.loaded[self.gun] - self.rounds)
        state.change(unit.id, loaded=loaded, intercepts=unit.intercepts + 1)


class FireCalled(Event, frozen=True):
    """`shots` have already landed at about this aim."""

    side: int
    unit: str
    mission: Mission
    shots: int

    def mark(self, state: Battle) -> None:
        side, mission = state.sides[self.side], self.mission
        guns = list(side.guns)
        old = guns[mission.battery]
        guns[mission.battery] = replace(old, rounds=old.rounds - 1, last_aim=mission.at, shots=self.shots + 1)
        state.change_side(self.side, guns=tuple(guns), missions=(*side.missions, mission))
        state.change(self.unit, worked=True, patient="")


class RoundArrived(Event, frozen=True):
    side: int
    mission: Mission
    name: str

    def mark(self, state: Battle) -> None:
        others = (mission for mission in state.sides[self.side].missions if mission.battery != self.mission.battery)
        state.change_side(self.side, missions=tuple(others))


class Deviated(Event, frozen=True):
    clock: int
    dice: tuple[int, ...]
    metres: int


class Burst(Event, frozen=True):
    at: Point
    metres: float


class Wounded(Event, frozen=True):
    """`rolled` is what the table gave, before any shift or save. `numbed` is how much of it a drug hides."""

    unit: str
    wound: Wound
    rolled: Wound
    numbed: int = 0
    drained: int = 0

    def mark(self, state: Battle) -> None:
        unit = state[self.unit]
        if self.wound >= Wound.LIGHT:
            totals = {"numbed": unit.numbed + self.numbed, "drained": unit.drained + self.drained}
            state.change(unit.id, wounds=(*unit.wounds, self.wound), **totals)


class Stunned(Event, frozen=True):
    unit: str
    turns: int

    def mark(self, state: Battle) -> None:
        state.change(self.unit, lost_turns=max(self.turns, state[self.unit].lost_turns))


class Fell(Event, frozen=True):
    unit: str
    fate: Fate

    def mark(self, state: Battle) -> None:
        state.change(self.unit, fate=self.fate, carrying="")
        if state[self.unit].card.leader and state.sides[side := state[self.unit].side].leader_fell is None:
            state.change_side(side, leader_fell=state.turn)


class Damaged(Event, frozen=True):
    """A roll on a table of damage effects. `fault` is what lasts of it."""

    unit: str
    severity: Severity
    dice: tuple[int, ...] = ()
    harm: Harm | None = None
    fault: Fault | None = None

    def mark(self, state: Battle) -> None:
        if self.fault:
            state.change(self.unit, faults=(*state[self.unit].faults, self.fault))


class Reloaded(Event, frozen=True):
    unit: str
    gun: int

    def mark(self, state: Battle) -> None:
        unit, n = state[self.unit], self.gun
        loaded, spare = _with(unit.loaded, n, unit.card.guns[n].magazine), _with(unit.spare, n, unit.spare[n] - 1)
        state.change(unit.id, loaded=loaded, spare=spare)
