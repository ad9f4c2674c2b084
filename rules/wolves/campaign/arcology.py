"""New Pilots, new Frames and Survival Points ("Returning to the Arcology"). For Ronin it is their home station."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.wolves.campaign.advances import Done
from rules.wolves.campaign.casualties import end_apprenticeships
from rules.wolves.campaign.crawler import (
    BAYS,
    FEWEST_FRAMES,
    LEGENDARY,
    MOST_PILOTS,
    MUSTER_VALUE,
    RONIN,
    Career,
    Crawler,
    Find,
    Hull,
    value_of,
)
from rules.wolves.campaign.events import Deposited, Disbanded, Exchanged, Recruited, Requisitioned
from rules.wolves.campaign.mustering import pilot_flaws, with_masters
from rules.wolves.campaign.snags import Flaw, Objection, Snag, naming, refuse
from rules.wolves.campaign.state import Campaign
from rules.wolves.crew import Pilot
from rules.wolves.legality import PILOT_VALUE, Breach, Violation
from rules.wolves.stats import ARCOLOGIES, PROPULSION, TRAINING, Level, Size, Skill

FULL_CREW = 6
"""With so many Pilots a crew is given no more, unless it is under strength."""


class Candidate(Struct, frozen=True, omit_defaults=True):
    name: str
    level: Level
    ace: Skill | None = None
    master: str = ""

    def career(self) -> Career:
        return Career(Pilot.recruit(self.name, self.level, self.ace, self.master))


class Rotate(Choice, frozen=True):
    """Free. The newcomer is called `name`."""

    pilot: str
    name: str


class Recruit(Choice, frozen=True):
    candidate: Candidate
    tribute: Find


class Disband(Choice, frozen=True):
    pilots: tuple[Candidate, ...]


class Exchange(Choice, frozen=True):
    """A damaged Frame for a fresh one like it, free."""

    frame: str


class Requisition(Choice, frozen=True):
    """With no `tribute`, a moth-balled Frame."""

    name: str
    size: Size
    propulsion: str
    tribute: Find | None = None


class Deposit(Choice, frozen=True):
    old_tech: tuple[Find, ...]


def shortfalls(crawler: Crawler) -> list[Objection]:
    """What sends a crew home, and keeps it there."""
    fit, ready = value_of(crawler.fit), len(crawler.operational)
    return [
        *[Objection(Snag.UNDER_STRENGTH, amount=fit, limit=PILOT_VALUE)] * (fit < PILOT_VALUE),
        *[Objection(Snag.FEW_FRAMES, amount=ready, limit=FEWEST_FRAMES)] * (ready < FEWEST_FRAMES),
    ]


def must_disband(crawler: Crawler) -> bool:
    """Not even the best recruits, one for each piece of Old-Tech, would bring it to 12 PV."""
    best = TRAINING[Level.TRAINED if crawler.ghosts else Level.VETERAN].value + (crawler.arcology == RONIN)
    return value_of(crawler.pilots) + best * min(len(crawler.old_tech), MOST_PILOTS - len(crawler.pilots)) < PILOT_VALUE


def _ruinous(crawler: Crawler, pilots: list[Career], tribute: int = 0) -> list[Objection]:
    """Disbanding is for a crew that cannot pay, so one that can may not bring it about."""
    after = replace(crawler, pilots=pilots, old_tech=crawler.old_tech[tribute:])
    ruined = must_disband(after) and not must_disband(crawler)
    return [Objection(Snag.UNDER_STRENGTH, amount=value_of(pilots), limit=PILOT_VALUE)] * ruined


def successor(crawler: Crawler, leaving: Career, name: str) -> Candidate:
    """The Arcology has no Legendary Pilots to give, and only Ronin can find another Ace."""
    level = Level.VETERAN if leaving.pilot.level == LEGENDARY else Level(leaving.pilot.level)
    return Candidate(name, level, leaving.pilot.ace if crawler.arcology == RONIN else None)


def recruit_flaws(crawler: Crawler, candidate: Candidate) -> Iterator[Flaw]:
    value, short = value_of(crawler.pilots) + candidate.career().pilot.value, value_of(crawler.fit) < PILOT_VALUE
    if len(crawler.pilots) >= (most := MOST_PILOTS if short else FULL_CREW):
        yield Objection(Snag.NO_VACANCY, amount=len(crawler.pilots), limit=most)
    if candidate.ace and crawler.arcology != RONIN:
        yield Objection(Snag.NO_ACES)
    if crawler.ghosts and candidate.level is not Level.TRAINED:
        yield Objection(Snag.GHOSTS)
    if not short and value > MUSTER_VALUE and (candidate.level is not Level.ROOKIE or candidate.ace):
        yield Objection(Snag.ROOKIES_ONLY, amount=value, limit=MUSTER_VALUE)
    yield from _ruinous(crawler, [*crawler.pilots, candidate.career()], tribute=1)
    yield from naming(candidate.name, (career.name for career in crawler.pilots))


def requisition_flaws(crawler: Crawler, choice: Requisition) -> Iterator[Flaw]:
    arcology, sizes = ARCOLOGIES[crawler.arcology], Counter(hull.size for hull in crawler.frames)
    limits = {size: arcology.limits.get(size, (0, BAYS)) for size in Size}
    if len(crawler.frames) >= BAYS:
        yield Objection(Snag.BAYS, amount=len(crawler.frames) + 1, limit=BAYS)
    if not choice.tribute and (crawler.old_tech or len(crawler.frames) >= FEWEST_FRAMES):
        yield Objection(Snag.CAN_PAY if crawler.old_tech else Snag.TRIBUTE)
    if sizes[choice.size] >= limits[choice.size][1]:
        yield Violation(Breach.TOO_MANY, "", f"{choice.size}-frames", sizes[choice.size] + 1, limits[choice.size][1])
    if (wanted := [size for size in Size if sizes[size] < limits[size][0]]) and choice.size not in wanted:
        yield Objection(Snag.SIZE_WANTED, wanted[0])
    if choice.propulsion not in (arcology.propulsion or PROPULSION):
        yield Violation(Breach.PROPULSION, choice.name, choice.propulsion)
    yield from naming(choice.name, (hull.name for hull in crawler.frames))


def _unpaid(crawler: Crawler, finds: Sequence[Find]) -> list[Objection]:
    return [Objection(Snag.TRIBUTE)] * bool(Counter(finds) - Counter(crawler.old_tech))


class WhatToAsk(Decision[Campaign], frozen=True):
    """Old-Tech goes first on the Pilots that the crew must have, then on the Frames, and only then into the vaults.

    `moth_balled` names the Frames that were given for nothing on this visit, and so cannot be exchanged.
    """

    moth_balled: tuple[str, ...] = ()

    def flaws(self, state: Campaign, choice: Choice) -> list[Flaw]:
        crawler = state.crews[self.side]
        value, frames = value_of(crawler.pilots), len(crawler.frames)
        few_pilots = [Objection(Snag.UNDER_STRENGTH, amount=value, limit=PILOT_VALUE)] * (value < PILOT_VALUE)
        few_frames = [Objection(Snag.FEW_FRAMES, amount=frames, limit=FEWEST_FRAMES)] * (frames < FEWEST_FRAMES)
        match choice:
            case Rotate() if leaving := crawler.career(choice.pilot):
                new = successor(crawler, leaving, choice.name).career()
                # Replacing a resting Pilot may be the only way on.
                ruin = (
                    [] if leaving.resting else _ruinous(crawler, [new if c is leaving else c for c in crawler.pilots])
                )
                return [*naming(choice.name, (career.name for career in crawler.pilots)), *ruin]
            case Recruit() if not choice.candidate.master:
                needed = few_frames if value_of(crawler.fit) >= PILOT_VALUE else []
                return [*_unpaid(crawler, [choice.tribute]), *recruit_flaws(crawler, choice.candidate), *needed]
            case Disband() if must_disband(crawler):
                return [*pilot_flaws(crawler.arcology, _enlisted(crawler, choice))]
            case Disband():
                return [Objection(Snag.CAN_PAY)]
            case Exchange() if (hull := crawler.hull(choice.frame)) and hull.damage:
                return [*[Objection(Snag.MOTH_BALLED, hull.name)] * (hull.name in self.moth_balled)]
            case Requisition():
                paid = [choice.tribute] if choice.tribute else []
                return [*few_pilots, *_unpaid(crawler, paid), *requisition_flaws(crawler, choice)]
            case Deposit() if choice.old_tech:
                return [*few_pilots, *few_frames, *_unpaid(crawler, choice.old_tech)]
            case Done():
                return [*shortfalls(crawler)]
        raise Refusal(Fault.NOT_ON_OFFER)

    def verify(self, state: Campaign, choice: Choice) -> None:
        refuse(self.flaws(state, choice))


def _enlisted(crawler: Crawler, choice: Disband) -> list[Career]:
    return with_masters(crawler.arcology, [candidate.career() for candidate in choice.pilots])


class Homecoming(Procedure[Campaign], tag="homecoming"):
    crew: int
    moth_balled: tuple[str, ...] = ()

    def advance(self, play: Play[Campaign]) -> Decision[Campaign]:
        return WhatToAsk(self.crew, self.moth_balled)

    def answer(self, play: Play[Campaign], choice: Choice) -> None:
        crawler = play.state.crews[self.crew]
        match choice:
            case Rotate() if leaving := crawler.career(choice.pilot):
                crawler.pilots.remove(leaving)
                crawler.former.append(leaving)
                self._take_on(play, successor(crawler, leaving, choice.name), leaving=leaving.name)
            case Recruit():
                crawler.old_tech.remove(choice.tribute)
                self._take_on(play, choice.candidate, tribute=choice.tribute.item)
            case Disband():
                crawler.former += crawler.pilots
                crawler.pilots = _enlisted(crawler, choice)
                play.emit(Disbanded(self.crew, tuple(career.name for career in crawler.pilots)))
            case Exchange() if hull := crawler.hull(choice.frame):
                hull.damage = {}
                play.emit(Exchanged(self.crew, hull.name))
            case Requisition():
                self._requisition(play, choice)
            case Deposit():
                for find in choice.old_tech:
                    crawler.old_tech.remove(find)
                crawler.survival_points += len(choice.old_tech)
                play.emit(Deposited(self.crew, tuple(find.item for find in choice.old_tech), crawler.survival_points))
            case _:
                play.finish(self)

    def _take_on(self, play: Play[Campaign], candidate: Candidate, leaving: str = "", tribute: str = "") -> None:
        crawler = play.state.crews[self.crew]
        crawler.pilots = with_masters(crawler.arcology, [*crawler.pilots, candidate.career()], only=candidate.name)
        play.emit(Recruited(self.crew, candidate.name, candidate.level.value, bool(candidate.ace), leaving, tribute))
        end_apprenticeships(play, self.crew)

    def _requisition(self, play: Play[Campaign], choice: Requisition) -> None:
        crawler, hull = play.state.crews[self.crew], Hull(choice.name, choice.size.value, choice.propulsion)
        if choice.tribute:
            crawler.old_tech.remove(choice.tribute)
        else:
            hull.damage = {at: boxes // 2 for at, boxes in hull.boxes.items()}
            self.moth_balled += (hull.name,)
        crawler.frames.append(hull)
        play.emit(Requisitioned(self.crew, hull.name, hull.size, choice.tribute.item if choice.tribute else ""))
