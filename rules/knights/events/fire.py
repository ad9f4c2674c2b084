"""Attacks, warheads, lock-ons and programs."""

from enum import StrEnum

from geometry.hexes import Hex
from rules.core.messages import Event, Modifier
from rules.knights.attack_table import Result
from rules.knights.battle import Battle, Cloud, Phase
from rules.knights.rolls import Roll
from rules.knights.stats import Effect, Warhead
from rules.knights.targeting import ScanSolution, Solution
from rules.knights.units import Program


class Cause(StrEnum):
    """Of losing a lock-on or a program."""

    OUT_OF_SIGHT = "out-of-sight"
    ROLLED_A_ONE = "rolled-a-one"
    SENSORS_OUT = "sensors-out"
    REPLACED = "replaced"
    CANCELLED = "cancelled"
    TARGET_LOST = "target-lost"
    WEAPON_OUT = "weapon-out"


def _act(battle: Battle, id: str, cost: int) -> None:
    if battle.phase is Phase.INITIAL_FIRE:
        battle.change(id, attack_mode=True, spent=battle[id].spent + cost)
    elif battle.phase is Phase.TERMINAL_FIRE:
        battle.change(id, took_terminal_shot=True)


def unlock(battle: Battle, id: str, target: str) -> None:
    battle.change(id, locks=tuple(other for other in battle[id].locks if other != target))


class Fired(Event, frozen=True):
    solution: Solution

    def mark(self, state: Battle) -> None:
        shot = self.solution.shot
        if not self.solution.automatic:
            _act(state, shot.unit, self.solution.cost)
        if shot.warhead:
            state.change(shot.unit, launched=(*state[shot.unit].launched, (shot.weapon, shot.warhead)))
        if shot.target and not (self.solution.warhead and self.solution.warhead.harmless):
            state.change(shot.target, under_fire=True)


class WentAstray(Event, frozen=True):
    unit: str
    cause: Effect


class InterceptRolled(Event, frozen=True):
    unit: str
    face: int
    needed: int


class FuseRolled(Event, frozen=True):
    """The roll of a round that was a dud, or that had no unit for its primary target."""

    unit: str
    roll: Roll
    dud: bool


class Jettisoned(Event, frozen=True):
    unit: str
    weapon: int
    warhead: Warhead

    def mark(self, state: Battle) -> None:
        state.change(self.unit, launched=(*state[self.unit].launched, (self.weapon, self.warhead.id)))


class Detonated(Event, frozen=True):
    side: int
    at: Hex
    warhead: Warhead
    high: bool = False

    def mark(self, state: Battle) -> None:
        if self.warhead.harmless or self.warhead.effect is Effect.GAS:
            state.clouds += (Cloud(self.side, self.at, self.warhead, self.high),)


class CloudCleared(Event, frozen=True):
    cloud: Cloud

    def mark(self, state: Battle) -> None:
        state.clouds = tuple(cloud for cloud in state.clouds if cloud != self.cloud)


class Attacked(Event, frozen=True):
    """One roll on the Attack Table. `attacker` is empty for gas that was walked into."""

    attacker: str
    target: str
    roll: Roll
    strength: tuple[Modifier, ...]
    signature: tuple[Modifier, ...]
    pinpoint: bool
    result: Result
    secondary: bool = False

    def mark(self, state: Battle) -> None:
        if self.attacker:
            state.change(self.target, under_fire=True)


class Scanned(Event, frozen=True):
    solution: ScanSolution
    roll: Roll
    success: bool

    def mark(self, state: Battle) -> None:
        _act(state, self.solution.scan.unit, self.solution.cost)


class LockGained(Event, frozen=True):
    unit: str
    target: str

    def mark(self, state: Battle) -> None:
        state.change(self.unit, locks=(*state[self.unit].locks, self.target))


class LockMissed(Event, frozen=True):
    """A T result that the attacker had no sensors for, or no room for."""

    unit: str
    target: str
    full: bool


class LockLost(Event, frozen=True):
    unit: str
    target: str
    cause: Cause

    def mark(self, state: Battle) -> None:
        unlock(state, self.unit, self.target)


class LockTested(Event, frozen=True):
    unit: str
    target: str
    face: int
    kept: bool

    def mark(self, state: Battle) -> None:
        if not self.kept:
            unlock(state, self.unit, self.target)


class ProgramStarted(Event, frozen=True):
    unit: str
    program: Program
    cost: int

    def mark(self, state: Battle) -> None:
        _act(state, self.unit, self.cost)
        state.change(self.unit, programs=(*state[self.unit].programs, self.program))


class ProgramEnded(Event, frozen=True):
    unit: str
    program: Program
    cause: Cause
    cost: int = 0

    def mark(self, state: Battle) -> None:
        if self.cost:
            _act(state, self.unit, self.cost)
        state.change(self.unit, programs=tuple(each for each in state[self.unit].programs if each != self.program))
