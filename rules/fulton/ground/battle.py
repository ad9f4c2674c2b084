"""The state of a battle, and the set-up from which it starts. Points are inches on the table."""

from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from geometry.body import Body, gap
from geometry.ground import Ground, ground_of
from geometry.plane import Point
from geometry.scene import Scene, scene_of
from geometry.table import Piece, Table
from rules.core.messages import Modifier
from rules.fulton.ground.stats import Battery, Card, Squad
from rules.fulton.ground.units import Unit

MINIATURE = 1 / 2.54
"""Inches of a miniature to the metre. Models stay this size whatever the ground scale."""
CONTACT = 0.2
"""Bases this many inches apart count as touching, and a hand reaches as far."""
ALTITUDE = 12.0
"""Inches above the table at which a vehicle flies."""

Zone = tuple[Point, Point]
"""The south-west and north-east corners."""


class Phase(StrEnum):
    SET_UP = "set-up"
    MOVEMENT = "movement"
    DIRECT_FIRE = "direct-fire"
    RETURN_FIRE = "return-fire"
    MELEE = "melee"
    MORALE = "morale"
    COMMAND = "command"


class Disposition(StrEnum):
    STEALTHY = "stealthy"
    TOTALLY_CONCEALED = "totally-concealed"
    CAUTIOUS = "cautious"
    CONCEALED = "concealed"
    NOISY = "noisy"


class Policy(StrEnum):
    """When a side wants to be offered Tactics or experience after a roll."""

    ALWAYS = "always"
    """Whenever they could change the result at all."""
    DECISIVE = "decisive"
    """Only to turn failure into success or the reverse, or to settle whether someone stays in the battle."""
    NEVER = "never"


class Goal(StrEnum):
    """What wins at once, besides breaking the enemy."""

    NONE = "none"
    HACK = "hack"
    REACH = "reach"
    WRECK = "wreck"


class Force(Struct, frozen=True):
    squad: Squad
    zone: Zone
    posts: tuple[Point, ...]
    """Where each of its cards starts, until its side moves it."""
    disposition: Disposition = Disposition.NOISY
    goal: Goal = Goal.NONE
    objectives: tuple[str, ...] = ()
    """The names of the consoles to hack, or of the ground to reach."""


class Setup(Struct, frozen=True):
    table: Table
    forces: tuple[Force, ...]
    turns: int
    holder: int | None = None
    """The side that wins if the turns run out."""
    dark: bool = False


class Guns(Struct, frozen=True):
    """A battery, and what it has done so far."""

    battery: Battery
    rounds: int
    last_aim: Point | None = None
    shots: int = 0
    """That have landed at about `last_aim`."""


class Mission(Struct, frozen=True):
    """A round of indirect fire on its way."""

    battery: int
    at: Point
    due: int
    needs: int
    modifiers: tuple[Modifier, ...]
    bearing: float
    """From the observer: twelve o'clock for deviation."""
    quarry: str = ""
    """The unit that a guided round follows."""
    observer: str = ""


class Side(Struct, frozen=True):
    name: str
    zone: Zone
    disposition: Disposition
    goal: Goal
    objectives: tuple[str, ...]
    military: bool
    strength: int
    """The characters and robots with which it began."""
    vehicles: int
    tactics: int = 0
    policy: Policy = Policy.DECISIVE
    detected: bool = False
    losses_checked: int = 0
    leader_fell: int | None = None
    broken: bool = False
    hacked: tuple[str, ...] = ()
    guns: tuple[Guns, ...] = ()
    missions: tuple[Mission, ...] = ()


def body_of(card: Card, id: str, at: Point, facing: float = 0.0) -> Body:
    return Body(id, at, card.base * MINIATURE / 2, card.height * MINIATURE, facing)


class Battle(Struct):
    table: Table
    """As it is now: an open door is level ground, and a breached wall has a gap."""
    sides: tuple[Side, ...]
    units: dict[str, Unit]
    turns: int
    holder: int | None = None
    dark: bool = False
    turn: int = 0
    """0 until regular combat begins."""
    intruder: int = 0
    active: int = 0
    """The side whose turn it is."""
    phase: Phase = Phase.SET_UP

    @classmethod
    def opening(cls, setup: Setup) -> "Battle":
        units, sides = {}, []
        for side, force in enumerate(setup.forces):
            squad = force.squad
            ids = [f"{'AB'[side]}{n}" for n in range(1, len(squad.cards) + 1)]
            seats = {name: id for id, card in zip(ids, squad.cards, strict=True) for name in card.crew}
            for id, card, at in zip(ids, squad.cards, force.posts, strict=True):
                facing = 90.0 if at[0] < setup.table.centre[0] else 270.0
                units[id] = replace(Unit.of(id, side, card, at), aboard=seats.get(card.name, ""), facing=facing)
            vehicles = sum(card.chassis is not None for card in squad.cards)
            terms = force.zone, force.disposition, force.goal, force.objectives
            guns = tuple(Guns(battery, battery.rounds) for battery in squad.batteries)
            sides.append(Side(squad.name, *terms, squad.military, len(ids) - vehicles, vehicles, guns=guns))
        return cls(setup.table, tuple(sides), units, setup.turns, setup.holder, setup.dark)

    def copy(self) -> "Battle":
        return replace(self, units=dict(self.units))

    def __getitem__(self, id: str) -> Unit:
        return self.units[id]

    def change(self, id: str, **changes: Any) -> None:
        self.units[id] = replace(self.units[id], **changes)

    def change_side(self, side: int, **changes: Any) -> None:
        self.sides = tuple(replace(old, **changes) if n == side else old for n, old in enumerate(self.sides))

    @property
    def acting(self) -> int:
        """The side that acts in this phase."""
        return 1 - self.active if self.phase is Phase.RETURN_FIRE else self.active

    def squad(self, side: int) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side == side]

    def enemies(self, side: int) -> list[Unit]:
        """Those on the table that the side knows of."""
        return [unit for unit in self.units.values() if unit.side != side and unit.spotted and unit.on_table]

    def known(self, side: int) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.on_table and (unit.side == side or unit.spotted)]

    def crew(self, vehicle: Unit) -> list[Unit]:
        """Those aboard who are able, with the driver first."""
        order = vehicle.card.crew
        aboard = [unit for unit in self.units.values() if unit.aboard == vehicle.id and unit.able]
        return sorted(aboard, key=lambda unit: order.index(unit.card.name) if unit.card.name in order else len(order))

    def ready(self, unit: Unit) -> bool:
        return unit.ready and (not unit.vehicle or any(hand.ready for hand in self.crew(unit)))

    def outside(self, unit: Unit) -> Unit:
        """The unit itself, or the vehicle that it is in."""
        return self[unit.aboard] if unit.aboard else unit

    @property
    def ground(self) -> Ground:
        return ground_of(self.table)

    def piece(self, name: str) -> Piece | None:
        return next((piece for piece in self.table.terrain if piece.name == name), None)

    def body(self, unit: Unit, at: Point | None = None) -> Body:
        at = at or unit.at
        body = body_of(unit.card, unit.id, at, unit.facing)
        return replace(body, elevation=ALTITUDE if unit.flying else self.ground.elevation_at(at))

    def scene(self) -> Scene:
        return scene_of(self.table, tuple(self.body(unit) for unit in self.units.values() if unit.on_table))

    def gap(self, a: Unit, b: Unit) -> float:
        """Inches, edge to edge."""
        return gap(body_of(a.card, a.id, a.at), body_of(b.card, b.id, b.at))

    def metres(self, a: Unit, b: Unit) -> float:
        return self.table.metres(self.gap(a, b))
