"""Jobs, and changes to the table."""

from enum import StrEnum

from msgspec.structs import replace

from geometry.plane import Point
from geometry.table import Piece
from rules.core.messages import Event
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.choices import Job
from rules.fulton.ground.stats import Gear
from rules.fulton.ground.units import Dose, Fault, Guard, Harm, Wound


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
        if self.fault.harm is Harm.ELECTRONICS_DESTROYED:
            # Only half can be mended (3.13).
            lost = {fault.device for fault in faults if fault.harm is Harm.DEVICE_LOST}
            left = [gear for gear in state[self.unit].gear if gear not in lost]
            faults += [Fault(Harm.DEVICE_LOST, device=gear) for gear in left[1::2]]
        state.change(self.unit, faults=tuple(faults))


class GuardSet(Event, frozen=True):
    unit: str
    guard: Guard | None

    def mark(self, state: Battle) -> None:
        state.change(self.unit, guard=self.guard)
