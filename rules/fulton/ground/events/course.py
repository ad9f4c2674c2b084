"""The course of the battle: set-up, turns, rolls, movement and morale."""

from enum import StrEnum

from msgspec.structs import replace

from geometry.plane import Point, bearing_to
from rules.core.messages import Event, RoundBegan
from rules.fulton.ground.battle import Battle, Phase, Policy
from rules.fulton.ground.units import Pace, Unit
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
