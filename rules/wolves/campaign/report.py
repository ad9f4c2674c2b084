"""All that a campaign needs to know of a battle, whether it was played here or on a real table."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct, field

from geometry.table import Table
from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.wolves.battle import RELIC_WORTH, Setup
from rules.wolves.campaign.forces import fielded
from rules.wolves.campaign.snags import Objection, Snag, refuse
from rules.wolves.campaign.state import Campaign, Fixture
from rules.wolves.campaign.tables import Deed
from rules.wolves.crew import Crew
from rules.wolves.damage import SURVIVABLE_INJURIES
from rules.wolves.stats import Location

MOST_DEEDS = 99
MOST_TOKENS = 12
"""More than any mission can yield, with both Survey Systems and an Industrial Complex."""


class Plight(StrEnum):
    SURVIVED = "survived"
    OUT_OF_ACTION = "out-of-action"
    DETONATED = "detonated"


class Ruin(StrEnum):
    RECOVERED = "recovered"
    STRIPPED = "stripped"
    """Inert, on a table that the enemy held."""
    DESTROYED = "destroyed"


class Cargo(StrEnum):
    ORDINARY = "ordinary"
    RELIC = "relic"
    MILITARY = "military"


MOST_OF = {Cargo.RELIC: {"relic-of-the-past": 1}, Cargo.MILITARY: {"ghost-and-the-darkness": 3}}
"""The missions that have the rarer tokens, and how many."""


class PilotReport(Struct, frozen=True, omit_defaults=True):
    deeds: dict[Deed, int] = field(default_factory=dict)
    injuries: int = 0
    """In all, with any that the Pilot began with."""
    plight: Plight = Plight.SURVIVED


class FrameReport(Struct, frozen=True, omit_defaults=True):
    damage: dict[Location, int] = field(default_factory=dict)
    """Every box marked on its card, old ones and Ablative Armour's too."""
    ruin: Ruin = Ruin.RECOVERED


class Token(Struct, frozen=True, omit_defaults=True):
    cargo: Cargo = Cargo.ORDINARY
    pilot: str = ""
    """Who brought it in, and so whose Talents apply. A mission's reward has nobody."""

    @property
    def worth(self) -> int:
        return RELIC_WORTH if self.cargo is Cargo.RELIC else 1


class CrewReport(Struct, frozen=True):
    """By name, with an entry for each Pilot and each Frame of the force."""

    pilots: dict[str, PilotReport]
    frames: dict[str, FrameReport]
    tokens: tuple[Token, ...] = ()

    @classmethod
    def unscathed(cls, crew: Crew) -> "CrewReport":
        """As the crew set out: the form to fill in."""
        return cls(
            {card.pilot.name: PilotReport(injuries=card.injuries) for card in crew.cards},
            {card.name: FrameReport(dict(card.damage)) for card in crew.cards},
        )

    @property
    def score(self) -> int:
        return sum(token.worth for token in self.tokens)


class Report(Choice, frozen=True):
    """In the order of the fixture's crews."""

    crews: tuple[CrewReport, CrewReport]


def crews_of(campaign: Campaign, fixture: Fixture) -> tuple[Crew, ...]:
    """Good only until the game's report is in."""
    return tuple(fielded(campaign.crews[n], force) for n, force in zip(fixture.crews, fixture.forces, strict=True))


def battle_setup(campaign: Campaign, fixture: Fixture, table: Table, industrial: bool = False) -> Setup:
    crews = crews_of(campaign, fixture)
    return Setup(
        table, crews, mission=fixture.mission, industrial=industrial, ejection=campaign.ejection, campaign=True
    )


def report_flaws(campaign: Campaign, fixture: Fixture, report: Report) -> Iterator[Objection]:
    for crew, told in zip(crews_of(campaign, fixture), report.crews, strict=True):
        blank = CrewReport.unscathed(crew)
        if (set(told.pilots), set(told.frames)) != (set(blank.pilots), set(blank.frames)):
            yield Objection(Snag.REPORT, crew.name)
            continue
        for card in crew.cards:
            pilot, damage = told.pilots[card.pilot.name], told.frames[card.name].damage
            if not (
                0 <= pilot.injuries <= SURVIVABLE_INJURIES and all(0 <= n <= MOST_DEEDS for n in pilot.deeds.values())
            ):
                yield Objection(Snag.REPORT, card.pilot.name)
            if not all(at in card.chassis.boxes and 0 <= n <= card.boxes(at) for at, n in damage.items()):
                yield Objection(Snag.REPORT, card.name)
        yield from (Objection(Snag.NOT_ABOARD, t.pilot) for t in told.tokens if t.pilot not in ("", *told.pilots))
    if all(any(frame.ruin is Ruin.STRIPPED for frame in told.frames.values()) for told in report.crews):
        yield Objection(Snag.BOTH_STRIPPED)
    cargoes = [token.cargo for told in report.crews for token in told.tokens]
    for cargo in Cargo:
        most = MOST_OF[cargo].get(fixture.mission, 0) if cargo in MOST_OF else MOST_TOKENS
        if cargoes.count(cargo) > most:
            yield Objection(Snag.TOO_MUCH_SALVAGE, cargo, cargoes.count(cargo), most)


class HowDidItGo(Decision[Campaign], frozen=True):
    """It is put to the fixture's first crew, but is answered by playing the battle."""

    fixture: int

    def verify(self, state: Campaign, choice: Choice) -> None:
        if not isinstance(choice, Report):
            raise Refusal(Fault.NOT_ON_OFFER)
        refuse(report_flaws(state, state.fixtures[self.fixture], choice))
