"""Everything that can happen in a battle, and the mark that each leaves on its state."""

from enum import StrEnum

from geometry.hexes import Hex
from rules.core.messages import Event, GameEnded, Modifier, RoundBegan
from rules.knights.attack_table import Result
from rules.knights.battle import Battle, Cloud, Phase
from rules.knights.choices import Job
from rules.knights.cups import HEAVY, LIGHT, Marker, SystemMarker
from rules.knights.rolls import Roll
from rules.knights.stats import Effect, Warhead
from rules.knights.targeting import FIRE_APS, ScanSolution, Solution
from rules.knights.units import Fate, Flight, Part, Program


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


def _unlock(battle: Battle, id: str, target: str) -> None:
    battle.change(id, locks=tuple(other for other in battle[id].locks if other != target))


class Placed(Event, frozen=True):
    unit: str
    at: Hex

    def mark(self, state: Battle) -> None:
        state.change(self.unit, at=self.at)


class SystemMarkersDrawn(Event, frozen=True):
    unit: str
    count: int

    def mark(self, state: Battle) -> None:
        state.change(self.unit, system_markers=(SystemMarker.FACE_DOWN,) * self.count)


class SystemMarkersSeen(Event, frozen=True):
    """Only by their owner."""

    unit: str
    markers: tuple[SystemMarker, ...]

    def mark(self, state: Battle) -> None:
        state.change(self.unit, system_markers=self.markers)


class SystemMarkerRevealed(Event, frozen=True):
    unit: str
    marker: SystemMarker

    def mark(self, state: Battle) -> None:
        held = list(state[self.unit].system_markers)
        held.remove(self.marker if self.marker in held else SystemMarker.FACE_DOWN)
        state.change(self.unit, system_markers=tuple(held))


class TurnBegan(RoundBegan, frozen=True):
    """A game turn, which is a turn for each player."""

    def mark(self, state: Battle) -> None:
        state.turn = self.number


class PhaseBegan(Event, frozen=True):
    side: int
    phase: Phase

    def mark(self, state: Battle) -> None:
        state.side, state.phase, state.fought = self.side, self.phase, ()
        if self.phase is Phase.INITIAL_FIRE:
            for id in state.units:
                state.change(id, attack_mode=False, spent=0, spent_close=0, moved=False, took_terminal_shot=False)
        elif self.phase is Phase.RECOVERY:
            for unit in state.active(self.side):
                state.change(unit.id, under_fire=False)


class Moved(Event, frozen=True):
    """A move through gas, or after landing from high altitude, is told in parts.

    `cost` is of this part, and `allowance` of the whole.
    """

    unit: str
    start: Hex
    path: tuple[Hex, ...]
    flight: Flight
    cost: int
    allowance: int

    def mark(self, state: Battle) -> None:
        end = self.path[-1] if self.path else self.start
        state.change(self.unit, at=end, flight=self.flight, moved=True)
        state.fought = tuple(hex for hex in state.fought if hex != end)


class Transferred(Event, frozen=True):
    """Out of an R.T.O., which is left `parked`, or back into it."""

    unit: str
    parked: Hex | None
    cost: int

    def mark(self, state: Battle) -> None:
        state.change(self.unit, parked=self.parked, moved=True)


class Grounded(Event, frozen=True):
    unit: str

    def mark(self, state: Battle) -> None:
        state.change(self.unit, flight=Flight.GROUND)


class CloseCombatBegan(Event, frozen=True):
    at: Hex
    attackers: tuple[str, ...]
    defenders: tuple[str, ...]

    def mark(self, state: Battle) -> None:
        state.close_combat = self.at
        for id in self.attackers:
            state.change(id, moved=True)


class CloseCombatRound(Event, frozen=True):
    side: int
    units: tuple[str, ...]

    def mark(self, state: Battle) -> None:
        for id in self.units:
            state.change(id, spent_close=state[id].spent_close + state[id].cost(FIRE_APS))


class CloseCombatEnded(Event, frozen=True):
    at: Hex

    def mark(self, state: Battle) -> None:
        state.close_combat, state.fought = None, (*state.fought, self.at)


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

    def mark(self, state: Battle) -> None:
        if self.warhead.harmless or self.warhead.effect is Effect.GAS:
            state.clouds += (Cloud(self.side, self.at, self.warhead),)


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
        _unlock(state, self.unit, self.target)


class LockTested(Event, frozen=True):
    unit: str
    target: str
    face: int
    kept: bool

    def mark(self, state: Battle) -> None:
        if not self.kept:
            _unlock(state, self.unit, self.target)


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


class Unaffected(Event, frozen=True):
    unit: str
    effect: Effect


class SpecialRolled(Event, frozen=True):
    """The die of a harmonic disruptor, or of a black ray whose result had so many force field `hits`."""

    unit: str
    effect: Effect
    face: int
    hits: int = 0


class FieldHit(Event, frozen=True):
    """`excess` hits become light damage markers."""

    unit: str
    hits: int
    left: int
    excess: int = 0
    halved: bool = False

    def mark(self, state: Battle) -> None:
        state.change(self.unit, field=self.left)
        if self.left < state[self.unit].lowest_field:
            state.change(self.unit, lowest_field=self.left)
            state.last_damage = state.turn


class CupRefilled(Event, frozen=True):
    def mark(self, state: Battle) -> None:
        for id in state.units:
            state.change(id, markers=())


class MarkerDrawn(Event, frozen=True):
    unit: str
    number: int
    heavy: bool

    @property
    def marker(self) -> Marker:
        return (HEAVY if self.heavy else LIGHT)[self.number]

    def mark(self, state: Battle) -> None:
        state.change(self.unit, markers=(*state[self.unit].markers, self.number))


class MarkerWasted(Event, frozen=True):
    """There was nothing for it to damage."""

    unit: str


class MarkerPassedOn(Event, frozen=True):
    """What it names is missing or destroyed, so it hits a section of armour instead."""

    unit: str
    section: Part


class ArmourChecked(Event, frozen=True):
    """A flak stopper's armour has no `section`. With no `face` the check failed unrolled, as it does under fission."""

    unit: str
    section: Part | None
    face: int | None
    needed: int

    @property
    def held(self) -> bool:
        return self.face is not None and self.face >= self.needed


class PartHit(Event, frozen=True):
    """`hits` is how many the part now has."""

    unit: str
    part: Part
    hits: int

    def mark(self, state: Battle) -> None:
        state.change(self.unit, damage=state[self.unit].damage | {self.part: self.hits})
        state.last_damage = state.turn


class WeaponHit(Event, frozen=True):
    unit: str
    weapon: int
    hits: int

    def mark(self, state: Battle) -> None:
        state.change(self.unit, weapon_damage=state[self.unit].weapon_damage | {self.weapon: self.hits})
        state.last_damage = state.turn


class ServosHit(Event, frozen=True):
    unit: str
    lost: int
    left: int

    def mark(self, state: Battle) -> None:
        state.change(self.unit, servo_hits=(*state[self.unit].servo_hits, self.lost))
        state.last_damage = state.turn


class Stunned(Event, frozen=True):
    unit: str

    def mark(self, state: Battle) -> None:
        state.change(self.unit, stunned=True)


class Disrupted(Event, frozen=True):
    unit: str

    def mark(self, state: Battle) -> None:
        state.change(self.unit, disrupted=True)
        state.last_damage = state.turn


class Lost(Event, frozen=True):
    unit: str
    fate: Fate

    def mark(self, state: Battle) -> None:
        state.change(self.unit, fate=self.fate, locks=(), programs=())
        state.last_damage = state.turn
        for other in state.active():
            if self.unit in other.locks:
                _unlock(state, other.id, self.unit)


class Woke(Event, frozen=True):
    unit: str

    def mark(self, state: Battle) -> None:
        state.change(self.unit, stunned=False)


class RecoveryRolled(Event, frozen=True):
    unit: str
    face: int
    needed: int

    def mark(self, state: Battle) -> None:
        state.change(self.unit, disrupted=self.face < self.needed)


class FieldRegenerated(Event, frozen=True):
    unit: str
    left: int

    def mark(self, state: Battle) -> None:
        state.change(self.unit, field=self.left)


class RepairRolled(Event, frozen=True):
    unit: str
    job: Job
    face: int
    needed: int
    penalty: int = 0
    medikit: bool = False

    @property
    def success(self) -> bool:
        return self.face - self.penalty >= self.needed

    def mark(self, state: Battle) -> None:
        unit, job = state[self.unit], self.job
        if not self.success:
            return
        if job.part is Part.SERVOS:
            state.change(unit.id, servo_hits=unit.servo_hits[:-1])
        elif job.part is Part.WEAPON:
            state.change(unit.id, weapon_damage={n: hits for n, hits in unit.weapon_damage.items() if n != job.weapon})
        else:
            state.change(unit.id, damage={part: hits for part, hits in unit.damage.items() if part is not job.part})


AnyEvent = (
    Placed | SystemMarkersDrawn | SystemMarkersSeen | SystemMarkerRevealed | TurnBegan | PhaseBegan | Moved
    | Transferred | Grounded | CloseCombatBegan | CloseCombatRound | CloseCombatEnded | Fired | WentAstray
    | InterceptRolled | FuseRolled | Jettisoned | Detonated | CloudCleared | Attacked | Scanned | LockGained
    | LockMissed | LockLost | LockTested | ProgramStarted | ProgramEnded | Unaffected | SpecialRolled | FieldHit
    | CupRefilled | MarkerDrawn | MarkerWasted | MarkerPassedOn | ArmourChecked | PartHit | WeaponHit | ServosHit
    | Stunned | Disrupted | Lost | Woke | RecoveryRolled | FieldRegenerated | RepairRolled | GameEnded
)  # fmt: skip
