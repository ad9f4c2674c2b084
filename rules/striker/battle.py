"""The state of a battle. Only the marks of events change it."""

from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from geometry.body import Body
from geometry.plane import EPSILON, Point, bearing_to
from geometry.scene import Scene
from geometry.table import Edge, Table
from rules.striker.forces import HEAVY_WEAPONS, TROOPERS, Card, Equipment, Force, Initiative, Rank
from rules.striker.terrain import BASE, STOREY, Cover, Field, apart, field_of
from rules.traveller.weapons import Signature

NOE_HEIGHT, FLYING_CLEARANCE = 4.0, 10.0
Zone = tuple[float, float, float, float]
"""West, south, east and north."""


class Pace(StrEnum):
    WALK = "walk"
    RUN = "run"
    NOE = "noe"
    FOLLOWING = "terrain-following"
    HIGH = "high"

    @property
    def on_foot(self) -> bool:
        return self in (Pace.WALK, Pace.RUN)

    @property
    def aloft(self) -> bool:
        return self in (Pace.FOLLOWING, Pace.HIGH)


class Phase(StrEnum):
    SET_UP = "set-up"
    COMMAND = "command"
    MOVEMENT = "movement"
    FIRE = "fire"


class Control(StrEnum):
    """What rule 5A2c lets a team do."""

    LED = "led"
    """Or it needs no leader. It moves and fires as its player likes."""
    STEADY = "steady"
    """It stays where it is, and fires as its player likes."""
    UNLED = "unled"
    """It stays where it is, and must fire at an enemy within 100 m, but at no other."""


class Arms(StrEnum):
    WEAPONS = "weapons"
    SMALL_ARMS = "small-arms"
    SUPPORT = "support"
    """These two are parts of `WEAPONS`: some of a team may hold their fire (8A1b)."""
    GRENADES = "grenades"
    SMOKE = "smoke"

    @property
    def kind(self) -> "Arms":
        """Orders of one kind at one target combine."""
        return Arms.WEAPONS if self in (Arms.SMALL_ARMS, Arms.SUPPORT) else self


class Team(Struct, frozen=True, omit_defaults=True):
    """Any counter. One with no `card` is a dummy or, in the enemy's view, a marker that may be either."""

    id: str
    side: int
    at: Point
    floor: int = 0
    pace: Pace = Pace.WALK
    path: tuple[Point, ...] = ()
    """Its move, from where it began. This and the next two last until its side's next movement phase."""
    travelled: float = 0.0
    rise: float = 0.0
    """How far it popped up."""
    live: bool = False
    """The enemy knows that it is no dummy."""
    spotted: bool = False
    slipped: bool = False
    """It moved out of hiding, and has not been seen since (7A3). The enemy still knows its card."""

    # The enemy learns the rest only by spotting it.
    card: Card | None = None
    troopers: tuple[int, ...] = ()
    """Those who are left, by their places on the card. Any leader is 0."""
    crew: tuple[int, ...] = ()
    """Those who serve the support weapon."""
    gunner: int | None = None
    new_gunner: bool = False
    morale: int = 0
    initiative: Initiative = Initiative.LOW
    hiding: bool = False
    emplaced: bool = False
    """Its support weapon is set up, or being set up."""
    work: int = 0
    """The movement phases that setting up or packing still needs."""
    busy: bool = False
    """It counts as moving, though it may have stayed where it was."""
    fired: Signature | None = None
    """In this fire phase or, between them, in the last."""
    suppressed_until: int = 0
    """A `Battle.tick`, or 0."""
    routed: bool = False
    winded: bool = False
    """It has already made the rout move of its next movement phase."""
    resting: bool = False
    """It has rallied, or rallied others, this turn."""

    # And these never.
    control: Control = Control.LED
    acted: bool = False
    """In this movement phase."""

    @classmethod
    def fresh(cls, id: str, side: int, at: Point, card: Card) -> "Team":
        troopers = tuple(range(TROOPERS))
        crew = troopers[-card.kit.support.crew :] if card.kit.support else ()
        team = cls(id, side, at, card=card, troopers=troopers, morale=card.morale, initiative=card.initiative)
        return replace(team, crew=crew, gunner=crew[-1] if crew else None)

    @property
    def kit(self) -> Equipment:
        assert self.card
        return self.card.kit

    @property
    def rank(self) -> Rank:
        """None once its leader has fallen."""
        return self.card.rank if self.card and 0 in self.troopers else Rank.NONE

    @property
    def moved(self) -> bool:
        return self.travelled > 0 or self.busy

    @property
    def located(self) -> bool:
        """The enemy knows just where it is, and so may aim at it."""
        return self.spotted and not self.slipped

    @property
    def suppressed(self) -> bool:
        return self.suppressed_until > 0

    @property
    def heavy(self) -> bool:
        """Only personnel and light weapons can be concealed (7A2)."""
        return bool(self.card and (weapon := self.card.kit.support) and weapon.id in HEAVY_WEAPONS)

    def height(self, field: Field, at: Point) -> float:
        """At a point of its move (6A2, 7A1d)."""
        place = field.place(at)
        if self.pace.aloft:
            return (field.highest if self.pace is Pace.HIGH else place.top) + FLYING_CLEARANCE
        if place.building:
            return place.level + STOREY * min(self.floor, place.floors - 1)
        return place.level + NOE_HEIGHT * (self.pace is Pace.NOE)

    def cover(self, field: Field, at: Point) -> Cover:
        return Cover.OPEN if self.pace.aloft or self.heavy else field.place(at).cover


class Order(Struct, frozen=True, omit_defaults=True):
    """One team's declared fire: at a counter or, with smoke, at a point."""

    team: str
    target: str = ""
    arms: Arms = Arms.WEAPONS
    at: Point | None = None
    aim: Point | None = None
    origin: Point | None = None
    """These two are as in `Fire`."""


class Cloud(Struct, frozen=True):
    at: Point
    size: float
    until: int
    """A `Battle.tick`."""


class Objective(Struct, frozen=True):
    name: str
    at: Point
    radius: float
    points: int
    holder: int | None = None


class Side(Struct, frozen=True):
    name: str
    tech_level: int
    edge: Edge
    """Its routed teams make for this."""
    zone: Zone
    paces: tuple[Pace, ...]
    """Those that any of its teams has, and so those that its dummies may feign."""
    colour: str = ""
    lost: int = 0
    """Teams destroyed or fled."""


class Deployment(Struct, frozen=True):
    force: Force
    edge: Edge
    zone: Zone
    dummies: int
    places: tuple[Point, ...] = ()
    """For the first teams, in the order of their cards."""
    fixed: bool = False
    """Its player may not rearrange it."""
    hidden: bool = False
    """It begins in what cover the zone has, hiding."""
    emplaced: bool = False


class Setup(Struct, frozen=True):
    """Side 0 is the first player."""

    table: Table
    sides: tuple[Deployment, ...]
    objectives: tuple[Objective, ...]
    turns: int


class Battle(Struct):
    table: Table
    sides: list[Side]
    teams: dict[str, Team]
    """Those on the table, with the dummies."""
    objectives: list[Objective]
    turns: int
    turn: int = 0
    phase: Phase = Phase.SET_UP
    phasing: int = 0
    """The side whose movement or fire phase it is."""
    step: int = 0
    """Of a fire phase: 0 for stationary teams, 1 for the enemy's reply, 2 for the rest."""
    orders: tuple[Order, ...] = ()
    smoke: tuple[Cloud, ...] = ()
    just_found: tuple[str, ...] = ()
    """Those that hits revealed in this fire phase. Until it ends, fire at them is still recon by fire."""
    names: dict[str, str] = {}
    """The code on the card of each team that has left the table, if it had been spotted."""

    @property
    def tick(self) -> int:
        """Counts fire steps, of which a turn has six."""
        return 6 * self.turn + 3 * self.phasing + self.step

    @property
    def firing(self) -> int:
        return 1 - self.phasing if self.step == 1 else self.phasing

    def counters(self, side: int) -> list[Team]:
        return [team for team in self.teams.values() if team.side == side]

    def troops(self, side: int) -> list[Team]:
        """Without dummies or, in a view, the enemy's markers."""
        return [team for team in self.teams.values() if team.side == side and team.card]

    def change(self, id: str, **changes: Any) -> None:
        self.teams[id] = replace(self.teams[id], **changes)

    def copy(self) -> "Battle":
        return replace(
            self,
            sides=list(self.sides),
            teams=dict(self.teams),
            objectives=list(self.objectives),
            names=dict(self.names),
        )

    def range(self, a: Team, b: Team) -> float:
        return apart(self.table, a.at, b.at)

    def height(self, team: Team, at: Point | None = None) -> float:
        return team.height(field_of(self.table), at or team.at)

    def cover(self, team: Team, at: Point | None = None) -> Cover:
        return team.cover(field_of(self.table), at or team.at)

    def body(self, team: Team) -> Body:
        """It faces the way it last went, which matters only to the eye."""
        facing = bearing_to(*team.path[-2:]) if len(team.path) > 1 else self.sides[team.side].edge.opposite.outward
        inches = self.table.inches
        return Body(team.id, team.at, BASE / 2, inches(2), facing, inches(self.height(team)), square=True)

    def scene(self) -> Scene:
        return Scene(self.table, map(self.body, self.teams.values()))


def side_of(id: str) -> int:
    return ord(id[0]) - ord("A")


def bases_overlap(a: Point, b: Point) -> bool:
    return abs(a[0] - b[0]) < BASE - EPSILON and abs(a[1] - b[1]) < BASE - EPSILON
