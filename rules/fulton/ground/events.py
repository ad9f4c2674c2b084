"""Everything that can happen in a battle, and the mark that each leaves on its state.

Whatever a unit does before it is spotted reaches only its own side.
"""

from enum import StrEnum

from msgspec.structs import replace

from geometry.plane import Point, bearing_to
from geometry.table import Piece
from rules.core.messages import Event, GameEnded, RoundBegan
from rules.fulton.ground.battle import Battle, Mission, Phase, Policy
from rules.fulton.ground.choices import Job, Mode
from rules.fulton.ground.solutions import Solution
from rules.fulton.ground.stats import Gear
from rules.fulton.ground.units import LIMB, Dose, Fate, Fault, Guard, Harm, Pace, Suppression, Unit, Wound
from rules.fulton.tasks import Roll


class Purpose(StrEnum):
    """Of a roll."""

    SPOTTING = "spotting"
    TO_HIT = "to-hit"
    SUPPRESSION = "suppression"
    MELEE = "melee"
    DOGFIGHT = "dogfight"
    POINT_DEFENCE = "point-defence"
    INDIRECT_FIRE = "indirect-fire"
    FLIGHT_TIME = "flight-time"
    CROSSING_FIRE = "crossing-fire"
    WOUND = "wound"
    STUN = "stun"
    WOUND_SAVE = "wound-save"
    PENETRATION = "penetration"
    MAJORS = "majors"
    TURNS_LOST = "turns-lost"
    ESCAPE = "escape"
    FORCED_LANDING = "forced-landing"
    MORALE = "morale"
    RALLY = "rally"
    CONTROL = "control"
    FIRST_AID = "first-aid"
    PICK_LOCK = "pick-lock"
    DEMOLITION = "demolition"
    HACK = "hack"
    REPAIR = "repair"
    COMEDOWN = "comedown"
    EFFECT = "effect"
    DEVIATION = "deviation"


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


class Placed(Event, frozen=True):
    unit: str
    at: Point

    def mark(self, state: Battle) -> None:
        state.change(self.unit, at=self.at)


class Detected(Event, frozen=True):
    """From now on, each of the side's units is spotted as soon as an enemy sees it."""

    side: int

    def mark(self, state: Battle) -> None:
        state.change_side(self.side, detected=True)


class Spotted(Event, frozen=True):
    """A unit, followed by everyone aboard it."""

    units: tuple[Unit, ...]

    def mark(self, state: Battle) -> None:
        units = state.units | {unit.id: replace(unit, spotted=True) for unit in self.units}
        state.units = dict(sorted(units.items(), key=lambda item: (item[1].side, len(item[0]), item[0])))


class SurpriseGained(Event, frozen=True):
    side: int


class PoolsCounted(Event, frozen=True):
    pools: tuple[int, ...]

    def mark(self, state: Battle) -> None:
        for side, pool in enumerate(self.pools):
            state.change_side(side, tactics=pool)


class RolesTaken(Event, frozen=True):
    intruder: int
    chooser: int | None

    def mark(self, state: Battle) -> None:
        state.intruder = self.intruder


class PolicySet(Event, frozen=True):
    side: int
    policy: Policy

    def mark(self, state: Battle) -> None:
        state.change_side(self.side, policy=self.policy)


class TurnBegan(RoundBegan, frozen=True):
    def mark(self, state: Battle) -> None:
        state.turn = self.number


class PhaseBegan(Event, frozen=True):
    """`side` is the one whose turn it is. What lasted until its movement phase ends here."""

    side: int
    phase: Phase

    def mark(self, state: Battle) -> None:
        state.active, state.phase = self.side, self.phase
        for unit in list(state.units.values()):
            if unit.attacks or unit.matched:
                state.change(unit.id, attacks=(), matched="")
            if self.phase is Phase.COMMAND and unit.side == self.side and unit.recoil:
                state.change(unit.id, recoil=())
            if self.phase is not Phase.MOVEMENT:
                continue
            if unit.suppressed and unit.suppressed.side == self.side:
                state.change(unit.id, suppressed=None)
            if unit.side == self.side:
                lost = {"idle": unit.lost_turns > 0, "lost_turns": max(unit.lost_turns - 1, 0)}
                patient = unit.patient if unit.worked else ""
                fresh = {"pace": Pace.STAND, "moved": 0.0, "used": (), "worked": False, "intercepts": 0, "outflown": ""}
                state.change(unit.id, patient=patient, **fresh, **lost)


class Rolled(Event, frozen=True):
    side: int
    purpose: Purpose
    roll: Roll
    unit: str = ""
    target: str = ""


class TacticsSpent(Event, frozen=True):
    """`change` is what they add to the roll."""

    side: int
    change: int
    before: bool = False

    def mark(self, state: Battle) -> None:
        state.change_side(self.side, tactics=state.sides[self.side].tactics - abs(self.change))


class ExperienceSpent(Event, frozen=True):
    unit: str
    points: int
    purpose: Purpose

    def mark(self, state: Battle) -> None:
        state.change(self.unit, experience=state[self.unit].experience - self.points)


class Moved(Event, frozen=True):
    """The path begins where the unit stood."""

    unit: str
    pace: Pace
    path: tuple[Point, ...]
    metres: float

    def mark(self, state: Battle) -> None:
        unit = state[self.unit]
        state.change(unit.id, at=self.path[-1], pace=self.pace, moved=unit.moved + self.metres)
        if unit.carrying:
            state.change(unit.carrying, at=self.path[-1])
        if self.metres:
            state.change(unit.id, facing=bearing_to(*self.path[-2:]), foes=())
            for other in [other for other in state.units.values() if unit.id in other.foes]:
                state.change(other.id, foes=tuple(foe for foe in other.foes if foe != unit.id))


class Boarded(Event, frozen=True):
    unit: str
    vehicle: str

    def mark(self, state: Battle) -> None:
        state.change(self.unit, aboard=self.vehicle, flailing=False, suppressed=None, carrying="")


class Dismounted(Event, frozen=True):
    unit: str
    at: Point

    def mark(self, state: Battle) -> None:
        state.change(self.unit, aboard="", at=self.at, pace=Pace.WALK)


class Carried(Event, frozen=True):
    """A casualty is lifted, or put down."""

    unit: str
    casualty: str
    lifted: bool

    def mark(self, state: Battle) -> None:
        state.change(self.unit, carrying=self.casualty if self.lifted else "")
        state.change(self.casualty, at=state[self.unit].at)


class Change(StrEnum):
    OPENED = "opened"
    CLOSED = "closed"
    UNLOCKED = "unlocked"
    LOCK_JAMMED = "lock-jammed"
    DOOR_JAMMED = "door-jammed"
    BLOWN_OPEN = "blown-open"
    BREACHED = "breached"


class TerrainChanged(Event, frozen=True):
    """The named piece gives way to `parts`. Everyone learns of it, but not who did it."""

    piece: str
    change: Change
    at: Point
    parts: tuple[Piece, ...]

    def mark(self, state: Battle) -> None:
        terrain = (new for old in state.table.terrain for new in (self.parts if old.name == self.piece else (old,)))
        state.table = replace(state.table, terrain=tuple(terrain))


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
        state.change_side(self.side, missions=tuple(m for m in state.sides[self.side].missions if m != self.mission))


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


class MoraleChecked(Event, frozen=True):
    side: int
    losses: int
    holds: bool

    def mark(self, state: Battle) -> None:
        state.change_side(self.side, losses_checked=self.losses, broken=not self.holds)


class ControlChecked(Event, frozen=True):
    unit: str
    kept: bool

    def mark(self, state: Battle) -> None:
        state.change(self.unit, flailing=not self.kept)


class Worked(Event, frozen=True):
    """A job is begun. `spent` is the drug or the charge that it uses up."""

    unit: str
    job: Job
    target: str = ""
    spent: Gear | None = None

    def mark(self, state: Battle) -> None:
        unit = state[self.unit]
        gear = list(unit.gear)
        if self.spent:
            gear.remove(self.spent)
        patient = self.target if self.job is Job.FIRST_AID and unit.patient != self.target else ""
        state.change(unit.id, worked=True, gear=tuple(gear), patient=patient)
        if self.spent and self.job in (Job.COMBAT_DRUG, Job.SLOW_DRUG):
            state.change(unit.id, doses=(*unit.doses, Dose(self.spent, state.turn)))


class Reloaded(Event, frozen=True):
    unit: str
    gun: int

    def mark(self, state: Battle) -> None:
        unit, n = state[self.unit], self.gun
        loaded, spare = _with(unit.loaded, n, unit.card.guns[n].magazine), _with(unit.spare, n, unit.spare[n] - 1)
        state.change(unit.id, loaded=loaded, spare=spare)


class Treated(Event, frozen=True):
    unit: str
    healed: bool

    def mark(self, state: Battle) -> None:
        unit = state[self.unit]
        wounds = list(unit.wounds)
        if self.healed:
            wounds.remove(Wound.LIGHT)
        state.change(unit.id, wounds=tuple(wounds), past_aid=unit.past_aid + (not self.healed))


class DrugTurned(Event, frozen=True):
    """It takes effect, or wears off."""

    unit: str
    drug: Gear
    working: bool

    def mark(self, state: Battle) -> None:
        unit = state[self.unit]
        doses = [replace(dose, working=True) if dose.drug is self.drug else dose for dose in unit.doses]
        state.change(unit.id, doses=tuple(dose for dose in doses if self.working or dose.drug is not self.drug))
        if self.drug is Gear.COMBAT_DRUG and not self.working:
            state.change(unit.id, numbed=0)


class Hacked(Event, frozen=True):
    side: int
    console: str

    def mark(self, state: Battle) -> None:
        state.change_side(self.side, hacked=(*state.sides[self.side].hacked, self.console))


class Discovered(Event, frozen=True):
    """A hacker."""

    unit: str


class Repaired(Event, frozen=True):
    unit: str
    fault: Fault

    def mark(self, state: Battle) -> None:
        faults = list(state[self.unit].faults)
        faults.remove(self.fault)
        state.change(self.unit, faults=tuple(faults))


class GuardSet(Event, frozen=True):
    unit: str
    guard: Guard | None

    def mark(self, state: Battle) -> None:
        state.change(self.unit, guard=self.guard)


AnyEvent = (
    Placed | Detected | Spotted | SurpriseGained | PoolsCounted | RolesTaken | PolicySet | TurnBegan | PhaseBegan
    | Rolled | TacticsSpent | ExperienceSpent | Moved | Boarded | Dismounted | TerrainChanged | Fired | Struck | Scored
    | Suppressed | Dogfought | Intercepted | FireCalled | RoundArrived | Deviated | Burst | Wounded | Stunned | Fell
    | Damaged | MoraleChecked | ControlChecked | Worked | Reloaded | Treated | DrugTurned | Hacked | Discovered
    | Repaired | GuardSet | Carried | GameEnded
)  # fmt: skip
