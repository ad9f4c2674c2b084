"""The state of a battle. A side's view has the same shape, with Contacts in place of the Frames it cannot identify."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from msgspec import Struct, field

from geometry.body import Body
from geometry.plane import Point
from geometry.scene import Scene, scene_of
from geometry.table import Edge, Piece, Table
from rules.wolves.crew import Card, Crew, fitting_id
from rules.wolves.stats import Location, Technical, Weapon

TOKEN_RADIUS = 20 / 25.4
TOKEN_WEIGHT = 10
SHOT_WEIGHT = 5
ENCUMBRANCE = 2
WAR_CLOCK = 40
ATTACKER_CLOCK = 30
USUAL_MISSION = "salvage-yard"
MOST_CREWS = 4
NEUTRAL = -1
"""The side of the Ancient Drone, which is in no list of sides."""

# Ordinary tokens are numbered from 1, and Military Salvage from MILITARY.
RELIC, MILITARY = 100, 101
RELIC_WEIGHT = 30
RELIC_WORTH = 3


class Setup(Struct, frozen=True):
    """`tokens` lie on the table already, if they suit the mission. Otherwise the players place the salvage."""

    table: Table
    crews: tuple[Crew, ...]
    tokens: tuple[Point, ...] = ()
    clock: int = WAR_CLOCK
    mission: str = USUAL_MISSION
    attacker_clock: int = ATTACKER_CLOCK
    industrial: bool = False
    """The table is an Industrial Complex, with its extra token."""
    place_terrain: bool = False
    """The terrain is lifted off the table, and the players put it back piece by piece."""
    ejection: bool = False
    """Pilots may leave their Frames."""
    campaign: bool = False
    """The crews will need their Frames again."""


class Phase(StrEnum):
    SET_UP = "set-up"
    DEPLOYMENT = "deployment"
    MANOEUVRE = "manoeuvre"
    GUNNERY = "gunnery"
    COOL_DOWN = "cool-down"
    WAR_CLOCK = "war-clock"


class Status(StrEnum):
    RESERVE = "reserve"
    ACTIVE = "active"
    INERT = "inert"
    DESTROYED = "destroyed"
    WITHDRAWN = "withdrawn"
    ABOARD = "aboard"
    """A Pilot on foot who has got into a Frame."""


class Nature(StrEnum):
    """Every model is kept as a `Frame`, so that one set of rules moves it, sees it and shoots at it."""

    FRAME = "frame"
    ANCIENT = "ancient-drone"
    PILOT = "pilot"
    SPOTTER = "remote-drone"
    MINES = "crawler-mines"


class Fate(StrEnum):
    """Of the Fugitive."""

    CAPTURED = "captured"
    ESCAPED = "escaped"


class Contact(Struct, kw_only=True):
    """What everyone knows of a model on the table."""

    side: int
    body: Body
    pilot_stress: int = 0
    reactor_stress: int = 0
    tokens: tuple[int, ...] = ()
    fugitive: bool = False

    @property
    def id(self) -> str:
        return self.body.id


class Frame(Contact, kw_only=True):
    card: Card
    status: Status = Status.RESERVE
    revealed: bool = False
    damage: dict[Location, int] = field(default_factory=dict)
    absorbed: int = 0
    injuries: int = 0
    shots_taken: tuple[Location, ...] = ()
    """A hardpoint appears once for each use of a Limited weapon."""
    quirk: str = ""
    """Its crew's Arcology."""
    used: tuple[str, ...] = ()
    """A Loadout appears once for each charge that it has used."""
    supported: bool = False
    nature: Nature = Nature.FRAME
    owner: str = ""
    """The Frame from which a small model came."""
    braced: bool = False
    """Its Stabilisers are deployed."""
    stowaway: bool = False
    """The Fugitive is aboard, but another Pilot has taken the controls."""
    exposed: bool = False
    """It is Inert, but open to Snap Fire for this one Manoeuvre."""
    # These last a Round.
    lapsed: tuple[str, ...] = ()
    """Loadouts that are off until the next."""
    tinkering: bool = False
    """Its Pilot is making repairs instead of managing the Reactor."""
    pushed: bool = False
    """It has Overloaded its Reactor."""
    manoeuvred: bool = False
    only_drove: bool = False
    """It has been activated, but only to Override another Frame, and so has not itself Manoeuvred."""
    holding: bool = False
    evaded: bool = False
    spare_evades_used: int = 0
    fired: tuple[Location, ...] = ()

    @classmethod
    def in_reserve(cls, side: int, id: str, card: Card, arcology: str) -> "Frame":
        body = Body(id, (0.0, 0.0), card.base / 2, card.height)
        return cls(side=side, body=body, card=card, quirk=arcology, damage=dict(card.damage), injuries=card.injuries)

    @property
    def active(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def on_table(self) -> bool:
        return self.status in (Status.ACTIVE, Status.INERT)

    @property
    def targetable(self) -> bool:
        return self.active or (self.exposed and self.on_table)

    @property
    def all_round(self) -> bool:
        return self.card.propulsion.all_round

    @property
    def working(self) -> Sequence[Technical]:
        """Its Technical and Old-Tech Loadouts that are neither used up nor off."""
        if not (self.used or self.lapsed):
            return self.card.technical
        items = (item for item in self.card.technical if item.id not in self.lapsed)
        return [item for item in items if self.used.count(charge_of(item)) < item.charges]

    def charges_left(self, loadout: str) -> int:
        items = (item for item in self.card.technical if item.id == loadout)
        return sum(item.charges - self.used.count(charge_of(item)) for item in items)

    @property
    def privy(self) -> int | None:
        """The `only` of an event that would give a Contact away."""
        return None if self.revealed else self.side

    @property
    def weight(self) -> int:
        weight = self.card.weight - SHOT_WEIGHT * len(self.shots_taken) + sum(map(self.burden, self.tokens))
        return weight - sum(item.sheds for item in self.card.technical if item.id in self.used) if self.used else weight

    def burden(self, token: int | None = None) -> int:
        """What a token weighs aboard this Frame."""
        return RELIC_WEIGHT if token == RELIC else TOKEN_WEIGHT - sum(t.lightens for t in self.card.pilot.talents)

    @property
    def encumbered(self) -> bool:
        return self.weight > self.card.tolerance

    @property
    def overloaded(self) -> bool:
        return self.weight >= 2 * self.card.tolerance

    @property
    def speed(self) -> int:
        speed = 0 if self.braced else max(self.card.speed - ENCUMBRANCE * self.encumbered, 0)
        return speed // 4 if self.crippled(Location.PROPULSION) else speed

    @property
    def jets_work(self) -> bool:
        return self.card.propulsion.flies and not self.crippled(Location.PROPULSION)

    @property
    def spare_reactor(self) -> int:
        return self.card.chassis.reactor - self.reactor_stress

    @property
    def spare_endurance(self) -> int:
        return self.card.pilot.endurance - self.pilot_stress

    @property
    def barrier_left(self) -> int:
        return self.card.barrier - self.absorbed

    def note_activation(self, *, driving: bool = False) -> None:
        self.only_drove, self.manoeuvred = driving and (self.only_drove or not self.manoeuvred), True

    def boxes_left(self, location: Location) -> int:
        return self.card.boxes(location) - self.damage.get(location, 0)

    def crippled(self, location: Location) -> bool:
        return self.boxes_left(location) <= 0

    def shots_left(self, hardpoint: Location) -> int | None:
        """None for a weapon that is not Limited."""
        limit = self.card.weapons[hardpoint].limited
        return limit - self.shots_taken.count(hardpoint) if limit else None

    def disabled(self, hardpoint: Location) -> bool:
        return self.crippled(hardpoint) or bool(self.card.weapons[hardpoint].barrier and not self.barrier_left)

    def weapon(self, hardpoint: Location) -> Weapon:
        """The profile with which a hardpoint attacks."""
        mounted = self.card.weapon(hardpoint)
        return self.card.bash if mounted.barrier else mounted


class Side(Struct):
    name: str
    arcology: str
    clock: int
    edge: Edge | None = None
    reserves: int = 0
    passes: int = 0
    finished: bool = False
    """It has ended its part in this phase."""
    retrieved: tuple[int, ...] = ()
    exposed: int = 0
    """How many of its decoys have been found out."""
    colour: str = ""
    post: Point | None = None
    """With three or four crews, the point on the table's edge round which this one starts."""


class Battle(Struct):
    table: Table
    sides: list[Side]
    frames: list[Frame]
    contacts: list[Contact] = field(default_factory=list)
    loose: dict[int, Point] = field(default_factory=dict)
    """The salvage tokens that lie on the table, by number."""
    round: int = 0
    phase: Phase = Phase.SET_UP
    initiative: int = 0
    last_eventful_round: int = 0
    last_secret_round: int = 0
    """The last in which a Contact was hurt. That puts off a stalemate too, but no view may show it."""
    mission: str = USUAL_MISSION
    ejection: bool = False
    order: tuple[int, ...] = ()
    """The Initiative Order of this Round."""
    attacker: int | None = None
    fate: Fate | None = None
    secured: int = 0
    """The tokens that the Attacker has taken from the Loading Zone."""
    aggressor: int = 0
    """The crew that made the latest attack, or that the Ancient Drone made it on."""
    stock: tuple[tuple[Piece, ...], ...] = ()
    """The terrain that has yet to be placed."""
    campaign: bool = False
    seen_by: int | None = None
    """In a view, whose it is."""

    def find(self, id: str) -> Frame | None:
        return next((frame for frame in self.frames if frame.body.id == id), None)

    def frame(self, id: str) -> Frame:
        frame = self.find(id)
        assert frame, id
        return frame

    def active(self, side: int) -> list[Frame]:
        """A crew's active Frames proper."""
        return [frame for frame in self.frames if frame.side == side and frame.active and frame.nature is Nature.FRAME]

    def crew(self, side: int) -> list[Frame]:
        """Those, and its Pilots on foot: all that can be activated."""
        natures = Nature.FRAME, Nature.PILOT
        return [frame for frame in self.frames if frame.side == side and frame.active and frame.nature in natures]

    def inert(self, side: int) -> list[Frame]:
        return [frame for frame in self.frames if frame.side == side and frame.status is Status.INERT]

    def run_by(self, frame: Frame, nature: Nature) -> list[Frame]:
        return [model for model in self.frames if model.owner == frame.id and model.nature is nature and model.active]

    @property
    def ancient(self) -> Frame | None:
        """The Ancient Drone, while it fights."""
        return next((frame for frame in self.frames if frame.side == NEUTRAL and frame.active), None)

    def lookouts(self) -> list[Frame]:
        """Every active model but mines, which neither see nor are seen."""
        return [frame for frame in self.frames if frame.active and frame.nature is not Nature.MINES]

    def fighters(self) -> list[Contact]:
        """Those, and the Contacts."""
        return [*self.lookouts(), *self.contacts]

    def enemies(self, side: int) -> list[Contact]:
        return [model for model in self.fighters() if model.side != side]

    def after(self, side: int) -> int:
        order = self.in_order()
        return order[(order.index(side) + 1) % len(order)]

    def in_order(self) -> list[int]:
        """The sides, starting with the one that has the Initiative."""
        return list(self.order) or [(self.initiative + n) % len(self.sides) for n in range(len(self.sides))]

    def scene(self) -> Scene:
        """Inert Frames are in it: they are terrain now. Mines are not: they lie under any base."""
        solid = (frame for frame in self.frames if frame.on_table and frame.nature is not Nature.MINES)
        bodies = sorted((model.body for model in (*solid, *self.contacts)), key=lambda body: body.id)
        return scene_of(self.table, tuple(bodies))

    def going(self, mover: Frame) -> Scene:
        """What is in a model's way."""
        return Scene(self.table) if mover.nature is Nature.MINES else self.scene()


def charge_of(item: Technical) -> str:
    """How a Loadout appears in `Frame.used`."""
    return fitting_id(item) if item.each else item.id


def worth(tokens: Iterable[int]) -> int:
    return sum(RELIC_WORTH if token == RELIC else 1 for token in tokens)


def token_body(at: Point) -> Body:
    return Body("salvage", at, TOKEN_RADIUS, 0.0)
