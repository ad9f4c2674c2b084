"""Damage, and recovering from it."""

from rules.core.messages import Event
from rules.knights.battle import Battle
from rules.knights.choices import Job
from rules.knights.cups import HEAVY, LIGHT, Marker
from rules.knights.events.fire import unlock
from rules.knights.stats import Effect
from rules.knights.units import Fate, Part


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
                unlock(state, other.id, self.unit)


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
