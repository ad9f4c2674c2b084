"""Everything that can happen in a battle, as data for the log, the animation and the replay."""

from enum import StrEnum

from geometry.body import Body
from geometry.plane import Point
from geometry.table import Edge, Piece
from rules.core.messages import Event, GameEnded, Modifier, RoundBegan
from rules.wolves.battle import Phase
from rules.wolves.hooks import Action
from rules.wolves.stats import Location
from rules.wolves.targeting import Solution
from rules.wolves.testing import Roll


class Cause(StrEnum):
    """Of Damage, Reactor Stress or lost time."""

    ATTACK = "attack"
    OVERFLOW = "overflow"
    BLAST = "blast"
    ENERGY = "energy"
    STRESSFUL = "stressful"
    WEIGHT = "weight"
    DROP = "drop"
    AMMUNITION = "ammunition"
    TOXIC_AIR = "toxic-air"
    COOLING = "cooling"
    JET_BURN = "jet-burn"
    LEAVING = "leaving"
    DETONATION = "detonation"
    SHUTDOWN = "shutdown"
    OVERLOADING = "overloading"
    DISTRACTION = "distraction"
    SHOCK = "shock"
    FEEDBACK = "feedback"
    INTERFERENCE = "interference"


class Overt(Event, frozen=True, kw_only=True):
    """What everyone sees a model do, even while it is a Contact. A later reveal must not rewrite the account."""

    as_contact: bool = False


class RolledOff(Event, frozen=True):
    prize: str
    rolls: tuple[tuple[int, ...], ...]
    winner: int


class RoleChosen(Event, frozen=True):
    side: int
    attacks: bool


class TerrainPlaced(Event, frozen=True):
    """With no pieces, it was set aside."""

    side: int
    name: str
    pieces: tuple[Piece, ...] = ()


class SalvagePlaced(Event, frozen=True):
    side: int
    token: int
    at: Point


class EdgeChosen(Event, frozen=True):
    side: int
    edge: Edge


class PostChosen(Event, frozen=True):
    side: int
    at: Point


class Marked(Event, frozen=True):
    """As the Fugitive."""

    frame: str


class FugitiveJudged(Event, frozen=True):
    escaped: bool


class Loaded(Event, frozen=True):
    frame: str
    token: int


class Secured(Event, frozen=True):
    """Tokens taken from the Loading Zone."""

    side: int
    amount: int


class Emerged(Event, frozen=True):
    """A small model was put down."""

    side: int
    body: Body


class Operated(Event, frozen=True):
    frame: str
    action: Action
    subject: str = ""


class Boarded(Event, frozen=True):
    frame: str
    pilot: str


class Cloaked(Event, frozen=True):
    frame: str
    powered: bool


class Rerolled(Event, frozen=True):
    frame: str
    loadout: str
    face: int
    again: int


class DieChecked(Event, frozen=True):
    """A special rule that acts, or not, on one die."""

    frame: str
    rule: str
    face: int
    acts: bool


class RuleTested(Event, frozen=True):
    """A special rule's own Test."""

    frame: str
    rule: str
    roll: Roll


class Screened(Event, frozen=True):
    """A field took some Damage."""

    frame: str
    loadout: str
    amount: int
    collapses: bool


class Shocked(Event, frozen=True):
    frame: str
    face: int
    amount: int


class Wrecked(Event, frozen=True):
    """A small model was taken off the table."""

    frame: str


class Repaired(Event, frozen=True):
    frame: str
    location: Location


class Interfered(Overt, frozen=True):
    """So many Successes of its Reactor Management were negated."""

    frame: str
    amount: int


class Filtered(Event, frozen=True):
    """A Loadout kept the toxic air out."""

    frame: str
    loadout: str
    left: int


class Deployed(Event, frozen=True):
    side: int
    body: Body
    fugitive: bool = False


class NoRoom(Event, frozen=True):
    """For a side's next salvage token or its remaining Frames, by the phase."""

    side: int
    phase: Phase


class Revealed(Event, frozen=True):
    frame: str
    spotter: str | None = None


class InitiativeTaken(Event, frozen=True):
    side: int
    in_sight: tuple[int, ...]
    order: tuple[int, ...] = ()
    """Of the crews still in the battle, if it began with more than two."""


class PhaseBegan(Event, frozen=True):
    phase: Phase
    passes: tuple[int, ...] = ()


class Passed(Event, frozen=True):
    side: int


class Finished(Event, frozen=True):
    side: int
    phase: Phase


class Held(Overt, frozen=True):
    frame: str


class Moved(Overt, frozen=True):
    """`poses` begins where it stood and has an entry after each turn and each straight run."""

    frame: str
    poses: tuple[Body, ...]
    evading: bool = False
    burn: bool = False


class Fell(Overt, frozen=True):
    frame: str
    height: float


class Withdrew(Overt, frozen=True):
    frame: str
    tokens: int


class Claimed(Overt, frozen=True):
    frame: str
    token: int


class SalvageDropped(Overt, frozen=True):
    frame: str
    token: int
    at: Point


class Fired(Event, frozen=True):
    solution: Solution
    roll: Roll


class Evaded(Event, frozen=True):
    frame: str
    roll: Roll


class Countered(Event, frozen=True):
    frame: str
    loadout: str


class Jammed(Event, frozen=True):
    frame: str
    roll: Roll


class Distracted(Event, frozen=True):
    """A Frame drew the fire that was meant for a friend."""

    frame: str
    friend: str


class Insulated(Event, frozen=True):
    """A Loadout was used up against an Energy attack."""

    frame: str
    loadout: str


class DecoyExposed(Event, frozen=True):
    body: Body


class Resolved(Event, frozen=True):
    """An attack's Net Successes, and the Damage that they are worth before any aiming."""

    solution: Solution
    net: int
    damage: int


class Absorbed(Event, frozen=True):
    frame: str
    amount: int
    left: int


class Located(Event, frozen=True):
    """One Hit Location roll. There is no `face` when the attacker chose freely."""

    frame: str
    face: int | None
    shift: int
    location: Location
    free: int = 0
    """The part of the shift that cost nothing."""


class Damaged(Event, frozen=True):
    frame: str
    location: Location
    amount: int
    left: int
    cause: Cause


class AmmunitionChecked(Event, frozen=True):
    frame: str
    face: int
    explodes: bool


class ReactorChecked(Event, frozen=True):
    frame: str
    face: int
    modifiers: tuple[Modifier, ...]
    explodes: bool


class Blasted(Event, frozen=True):
    centre: Body
    reach: float
    caught: tuple[str, ...]
    contacts: tuple[str, ...] = ()
    """Those of them that were Contacts."""


class Injured(Event, frozen=True):
    frame: str
    injuries: int
    cause: Cause


class WentInert(Event, frozen=True):
    frame: str
    abandoned: bool = False


class Detonated(Event, frozen=True):
    body: Body


class ReactorStressed(Event, frozen=True):
    frame: str
    cause: Cause


class ReactorManaged(Event, frozen=True):
    frame: str
    roll: Roll
    bonuses: tuple[Modifier, ...]


class Vented(Overt, frozen=True):
    frame: str
    amount: int
    left: int


class Strained(Event, frozen=True):
    """A Pilot took Stress for automatic Successes."""

    frame: str
    amount: int


class ClockFell(Event, frozen=True):
    side: int
    amount: int
    left: int
    cause: Cause


class Disengaged(Event, frozen=True):
    side: int
    stalemate: bool


class GripTested(Event, frozen=True):
    frame: str
    roll: Roll


AnyEvent = (
    RolledOff | SalvagePlaced | EdgeChosen | Deployed | NoRoom | Revealed | RoundBegan | InitiativeTaken | PhaseBegan
    | Passed | Finished | Held | Moved | Fell | Withdrew | Claimed | SalvageDropped | Fired | Evaded | Resolved
    | Absorbed | Located | Damaged | AmmunitionChecked | ReactorChecked | Blasted | Injured | WentInert | Detonated
    | ReactorStressed | ReactorManaged | Vented | Strained | ClockFell | Disengaged | GripTested | GameEnded
    | Countered | Jammed | Distracted | Insulated | DecoyExposed | RoleChosen | TerrainPlaced | PostChosen | Marked
    | FugitiveJudged | Loaded | Secured | Emerged | Operated | Boarded | Cloaked | Rerolled | DieChecked | RuleTested
    | Screened | Shocked | Wrecked | Repaired | Interfered | Filtered
)  # fmt: skip
