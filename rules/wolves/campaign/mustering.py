"""What a crew may start with ("Mustering Your Campaign Crew", and the carrying over in "Ending the Campaign")."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.wolves.campaign.crawler import BAYS, LEGENDARY, MOST_PILOTS, MUSTER_VALUE, RONIN, Career, Crawler, Hull
from rules.wolves.campaign.snags import Flaw, Objection, Snag, naming
from rules.wolves.campaign.state import Campaign
from rules.wolves.crew import HINODE, NORTH_STAR
from rules.wolves.legality import PILOT_VALUE, Breach, Violation
from rules.wolves.stats import ARCOLOGIES, PROPULSION, Level, Size


def recruited_as(career: Career) -> tuple[str, int]:
    """The level and PV that count against the limits. A Legendary Pilot counts as a Veteran."""
    pilot = career.pilot
    return (Level.VETERAN, pilot.value - 1) if pilot.level == LEGENDARY else (pilot.level, pilot.value)


def _outside_limits(arcology: str, kinds: Sequence[str], counts: Counter[str], noun: str) -> Iterator[Violation]:
    for kind in kinds:
        least, most = ARCOLOGIES[arcology].limits.get(kind, (0, counts[kind]))
        if counts[kind] < least:
            yield Violation(Breach.TOO_FEW, "", f"{kind}-{noun}", counts[kind], least)
        if counts[kind] > most:
            yield Violation(Breach.TOO_MANY, "", f"{kind}-{noun}", counts[kind], most)


def pilot_flaws(arcology: str, pilots: Sequence[Career]) -> Iterator[Flaw]:
    recruits = [recruited_as(career) for career in pilots]
    value, levels = sum(value for _, value in recruits), Counter(level for level, _ in recruits)
    aces = sum(career.pilot.ace is not None for career in pilots)
    if value > MUSTER_VALUE:
        yield Violation(Breach.PILOT_VALUE, amount=value, limit=MUSTER_VALUE)
    if value < PILOT_VALUE:
        yield Objection(Snag.UNDER_STRENGTH, amount=value, limit=PILOT_VALUE)
    if len(pilots) > MOST_PILOTS:
        yield Objection(Snag.TOO_MANY_PILOTS, amount=len(pilots), limit=MOST_PILOTS)
    if aces > ARCOLOGIES[arcology].aces:
        yield Violation(Breach.ACES, amount=aces, limit=ARCOLOGIES[arcology].aces)
    yield from _outside_limits(arcology, list(Level), levels, "pilots")
    seniors = len(pilots) - levels[Level.ROOKIE]
    if arcology in (HINODE, NORTH_STAR) and levels[Level.ROOKIE] < seniors:
        yield Violation(Breach.FEW_ROOKIES, "", arcology, levels[Level.ROOKIE], seniors)
    for n, career in enumerate(pilots):
        yield from naming(career.name, (other.name for other in pilots[:n]))
    for n, career in enumerate(career for career in pilots if career.came_from):
        if n or arcology not in (career.came_from, RONIN):
            yield Objection(Snag.CARRIED_OVER, career.name)
    yield from _master_flaws(arcology, pilots)


def _master_flaws(arcology: str, pilots: Sequence[Career]) -> Iterator[Flaw]:
    seniors = [career.name for career in pilots if career.pilot.level != Level.ROOKIE]
    for career in pilots:
        if arcology == HINODE and career.name not in seniors:
            if career.pilot.master not in seniors:
                yield Objection(Snag.NO_MASTER, career.name)
        elif career.pilot.master:
            yield Violation(Breach.NOT_AN_APPRENTICE, "", career.name)
        elif arcology == HINODE and all(other.pilot.master != career.name for other in pilots):
            yield Objection(Snag.NO_APPRENTICE, career.name)


def frame_flaws(arcology: str, frames: Sequence[Hull]) -> Iterator[Flaw]:
    if len(frames) != BAYS:
        yield Objection(Snag.BAYS, amount=len(frames), limit=BAYS)
    yield from _outside_limits(arcology, list(Size), Counter(hull.size for hull in frames), "frames")
    for n, hull in enumerate(frames):
        yield from naming(hull.name, (other.name for other in frames[:n]))
        if hull.propulsion not in (ARCOLOGIES[arcology].propulsion or PROPULSION):
            yield Violation(Breach.PROPULSION, hull.name, hull.propulsion)


def muster_flaws(crew: Crawler) -> list[Flaw]:
    return [*naming(crew.name, ()), *pilot_flaws(crew.arcology, crew.pilots), *frame_flaws(crew.arcology, crew.frames)]


def with_masters(arcology: str, pilots: Sequence[Career], only: str | None = None) -> list[Career]:
    """Each Hinode Rookie who has no Master aboard, or `only` the one so named, is given the least busy."""
    seniors = [career.name for career in pilots if career.pilot.level != Level.ROOKIE]
    pupils, taught = Counter(career.pilot.master for career in pilots), list(pilots)
    for n, career in enumerate(pilots if arcology == HINODE and seniors else ()):
        if career.name not in seniors and career.pilot.master not in seniors and only in (None, career.name):
            master = min(seniors, key=pupils.__getitem__)
            pupils[master] += 1
            taught[n] = replace(career, pilot=replace(career.pilot, master=master))
    return taught


def may_carry_over(campaign: Campaign, crew: int) -> list[Career]:
    """The Pilots of whom one may join a crew of the next campaign, each as they would arrive."""
    crawler = campaign.crews[crew]
    return [
        replace(career, pilot=replace(career.pilot, master=""), resting=False, came_from=crawler.arcology)
        for career in (crawler.pilots if crawler.survival_points >= campaign.goal else ())
    ]
