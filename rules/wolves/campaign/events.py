"""Everything that can happen between battles. Pilots and Frames are given by name, and crews by number."""

from enum import StrEnum

from rules.core.messages import Event, GameEnded
from rules.wolves.campaign.report import Cargo
from rules.wolves.campaign.tables import Deed, Injury


class Port(StrEnum):
    FREE_STATION = "free-station"
    ARCOLOGY = "arcology"
    NONE = "none"


class Paired(Event, frozen=True):
    round: int
    pairs: tuple[tuple[int, int], ...]


class MissionRolled(Event, frozen=True):
    crews: tuple[int, int]
    face: int
    mission: str


class Fought(Event, frozen=True):
    crews: tuple[int, int]
    mission: str
    scores: tuple[int, ...]


class CrewEvent(Event, frozen=True):
    crew: int


class FrameLost(CrewEvent, frozen=True):
    frame: str
    stripped: bool
    old_tech: tuple[str, ...]


class Stripped(CrewEvent, frozen=True):
    """The crew took an enemy's Frame apart."""

    frame: str
    parts: int
    old_tech: tuple[str, ...]


class InjuryRolled(CrewEvent, frozen=True):
    pilot: str
    faces: tuple[int, ...]
    bonus: int
    result: Injury


class Recovered(CrewEvent, frozen=True):
    """With no `roll`, by staying aboard."""

    pilot: str
    roll: int | None
    left: int


class Earned(CrewEvent, frozen=True):
    """`survival` and `lesson` are D3s, or 0 where they do not apply."""

    pilot: str
    deeds: dict[Deed, int]
    survival: int
    lesson: int
    total: int


class Advanced(CrewEvent, frozen=True):
    """`gain` is a Skill or a Talent. `level` is given if the Pilot has now reached it."""

    pilot: str
    gain: str
    cost: int
    level: str = ""


class Graduated(CrewEvent, frozen=True):
    """A Hinode Pilot has caught up with their Master, or lost them."""

    pilot: str
    master: str


class Inventoried(CrewEvent, frozen=True):
    """`adjusted` if an Old-Tech Archaeologist changed one of the `faces`. `part_rolls` are D3s."""

    cargo: Cargo
    pilot: str
    faces: tuple[int, ...]
    adjusted: bool
    old_tech: tuple[str, ...]
    part_rolls: tuple[int, ...]
    parts: int


class Refitted(CrewEvent, frozen=True):
    frame: str
    boxes: int
    materiel: int
    parts: int


class Docked(CrewEvent, frozen=True):
    """A Free Station's market has these `offers`."""

    port: Port
    offers: tuple[str, ...] = ()


class Bought(CrewEvent, frozen=True):
    item: str
    parts: int


class Sold(CrewEvent, frozen=True):
    item: str
    parts: int


class Adapted(CrewEvent, frozen=True):
    item: str
    parts: int


class Recruited(CrewEvent, frozen=True):
    """In the place of the Pilot who is `leaving`, or else for a `tribute` of Old-Tech."""

    pilot: str
    level: str
    ace: bool
    leaving: str = ""
    tribute: str = ""


class Disbanded(CrewEvent, frozen=True):
    pilots: tuple[str, ...]
    """The new ones."""


class Exchanged(CrewEvent, frozen=True):
    frame: str


class Requisitioned(CrewEvent, frozen=True):
    """With no `tribute`, it is moth-balled."""

    frame: str
    size: str
    tribute: str


class Deposited(CrewEvent, frozen=True):
    old_tech: tuple[str, ...]
    survival_points: int
    """In all."""


AnyEvent = (
    Paired | MissionRolled | Fought | FrameLost | Stripped | InjuryRolled | Recovered | Earned | Advanced | Graduated
    | Inventoried | Refitted | Docked | Bought | Sold | Adapted | Recruited | Disbanded | Exchanged | Requisitioned
    | Deposited | GameEnded
)  # fmt: skip
