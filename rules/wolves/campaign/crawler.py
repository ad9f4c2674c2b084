"""A crew between missions: its Pilots, its Frames and its stores ("The Crawler")."""

from collections.abc import Iterable

from msgspec import Struct, field

from rules.wolves.campaign.tables import CIVILIAN, Deed
from rules.wolves.crew import Pilot
from rules.wolves.legality import GHOSTS
from rules.wolves.stats import CHASSIS, PROPULSION, Location, Skill

MOST_PILOTS, MUSTER_VALUE, BAYS, FEWEST_FRAMES = 8, 18, 6, 4
LEGENDARY = "legendary"
RONIN = "ronin"


class Career(Struct, omit_defaults=True):
    """A Pilot Card, and all that a campaign writes on it."""

    pilot: Pilot
    experience: int = 0
    """Not yet spent."""
    advances: int = 0
    """At this level."""
    improved: tuple[Skill, ...] = ()
    """At this level."""
    injuries: int = 0
    resting: bool = False
    """Must sit out the next mission."""
    came_from: str = ""
    """For one who is carried over from an earlier campaign, their Arcology there."""
    # The record.
    missions: int = 0
    earned: int = 0
    deeds: dict[Deed, int] = field(default_factory=dict)
    dead: bool = False

    @property
    def name(self) -> str:
        return self.pilot.name


class Hull(Struct, omit_defaults=True):
    """A Frame in its bay, where it has no Loadouts."""

    name: str
    size: str
    propulsion: str = "bipedal"
    damage: dict[Location, int] = field(default_factory=dict)

    @property
    def boxes(self) -> dict[Location, int]:
        boxes = CHASSIS[self.size].boxes
        return boxes | {Location.PROPULSION: boxes[Location.PROPULSION] + PROPULSION[self.propulsion].boxes}

    @property
    def crippled(self) -> list[Location]:
        return [location for location, boxes in self.boxes.items() if self.damage.get(location, 0) >= boxes]

    @property
    def operational(self) -> bool:
        return not self.crippled


class Find(Struct, frozen=True):
    """A piece of Old-Tech. Until it is `adapted`, the book marks it (S)."""

    item: str
    adapted: bool = False

    @property
    def adaptable(self) -> bool:
        return not self.adapted and self.item != CIVILIAN


class Assignment(Struct, frozen=True, omit_defaults=True):
    """A Pilot and a Frame, by their names, with Loadouts as `Card.build` takes them."""

    pilot: str
    frame: str
    primary: tuple[str, ...] = ()
    secondary: tuple[str, ...] = ()
    technical: tuple[str, ...] = ()


class Crawler(Struct, omit_defaults=True):
    name: str
    arcology: str
    pilots: list[Career]
    frames: list[Hull]
    colour: str = ""
    chief: str = ""
    """The Crew Chief's name."""
    old_tech: list[Find] = field(default_factory=list)
    parts: int = 0
    survival_points: int = 0
    former: list[Career] = field(default_factory=list)
    """The Pilots who died or were sent away."""
    last_force: tuple[Assignment, ...] = ()

    @property
    def ghosts(self) -> bool:
        return self.arcology == GHOSTS

    @property
    def fit(self) -> list[Career]:
        return [career for career in self.pilots if not career.resting]

    @property
    def operational(self) -> list[Hull]:
        return [hull for hull in self.frames if hull.operational]

    def career(self, name: str) -> Career | None:
        return next((career for career in self.pilots if career.name == name), None)

    def hull(self, name: str) -> Hull | None:
        return next((hull for hull in self.frames if hull.name == name), None)

    def stow(self, items: Iterable[str]) -> None:
        """Ghosts need no workshop."""
        self.old_tech += [Find(item, self.ghosts and item != CIVILIAN) for item in items]


def value_of(careers: Iterable[Career]) -> int:
    return sum(career.pilot.value for career in careers)
