"""Where the computer takes its Crawler after a mission, and what it does there.

The Arcology mends Frames for nothing and turns Old-Tech into Survival Points, so it is the usual port. A Free Station
is worth a visit when the Parts left after repairs will buy Old-Tech to take home next time.
"""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.wolves.campaign.computer.forces import best_team, worth_of
from game.wolves.campaign.computer.mustering import enlist, fresh_name, names_in, propulsion_for
from rules.core.messages import Choice
from rules.wolves.campaign.advances import Done
from rules.wolves.campaign.arcology import (
    Candidate,
    Deposit,
    Disband,
    Exchange,
    Recruit,
    Requisition,
    Rotate,
    WhatToAsk,
    must_disband,
)
from rules.wolves.campaign.casualties import PARTS_A_BOX
from rules.wolves.campaign.crawler import BAYS, FEWEST_FRAMES, Career, Crawler, Find, Hull, value_of
from rules.wolves.campaign.events import Port
from rules.wolves.campaign.free_station import ADAPTING, PRICE, SALE_A_PIP, Adapt, Buy, Sell, WhatToTrade
from rules.wolves.campaign.inventory import ReadAs, WhatIsIt
from rules.wolves.campaign.refitting import Repair, SetCourse, WhatToRefit
from rules.wolves.campaign.state import Campaign
from rules.wolves.campaign.tables import old_tech_for
from rules.wolves.legality import PILOT_VALUE, WORSENING
from rules.wolves.stats import TRAINING, Level, Location, Size, Skill

_WORTH_KEEPING = 3
_MOST_KEPT = 3
_LEAST_SALE = 2 * SALE_A_PIP
_LONG_ENOUGH = 3
"""The games in which something that costs a Survival Point may earn it back."""


def read_find(decision: WhatIsIt) -> Choice:
    """Two pieces are two Survival Points."""
    found = {faces: old_tech_for(faces) for faces in decision.options}
    return ReadAs(max(found, key=lambda faces: (len(found[faces]), sum(map(worth_of, found[faces])))))


def _last_chance(campaign: Campaign, crew: int) -> bool:
    """Whether Old-Tech that is not deposited now never will be."""
    return not campaign.games_left(crew)


def _bill(hull: Hull) -> int:
    return PARTS_A_BOX * sum(hull.damage.values())


def _seats_wanted(crawler: Crawler, pilots: list[Career], frames: int) -> int:
    """How many of these Pilots would go, once rested, if the crew had so many sound Frames."""
    rested = [replace(career, resting=False) for career in pilots]
    return len(best_team(replace(crawler, pilots=rested, frames=[Hull("", Size.MEDIUM)] * frames)))


def _to_adapt(crawler: Crawler) -> list[str]:
    """One of each kind, since a second of some adds nothing."""
    kept = [find.item for find in crawler.old_tech if find.adapted]
    kinds = dict.fromkeys(find.item for find in crawler.old_tech if find.item not in kept)
    useful = [item for item in kinds if worth_of(item) >= _WORTH_KEEPING]
    return sorted(useful, key=worth_of, reverse=True)[: max(_MOST_KEPT - len(kept), 0)]


def _worth_shopping(campaign: Campaign, crew: int, spare: int) -> bool:
    crawler = campaign.crews[crew]
    short = value_of(crawler.fit) < PILOT_VALUE or len(crawler.frames) < FEWEST_FRAMES
    if crawler.ghosts or short or _last_chance(campaign, crew):
        return False
    if campaign.games_left(crew) == 1:
        return spare >= PRICE
    return spare >= (PRICE + ADAPTING if _to_adapt(crawler) else 2 * PRICE)


def _patch(hull: Hull, boxes: int) -> Repair:
    """Crippled locations come first, then the Body, then the worst."""
    order = sorted(hull.damage, key=lambda at: (at not in hull.crippled, at is not Location.BODY, -hull.damage[at]))
    mended: dict[Location, int] = {}
    for at in order:
        if some := min(hull.damage[at], boxes - sum(mended.values())):
            mended[at] = some
    return Repair(hull.name, mended)


def refit(campaign: Campaign, decision: WhatToRefit) -> Choice:
    """Parts mend only the Frames that the next mission needs. Spare Materiel, which does not keep, goes on the rest."""
    crawler = campaign.crews[decision.side]
    frames = sorted(crawler.frames, key=_bill)
    needed = frames[: max(_seats_wanted(crawler, crawler.fit, len(frames)), FEWEST_FRAMES)]
    spare = crawler.parts - max(sum(map(_bill, needed)) - decision.materiel, 0)
    if not _worth_shopping(campaign, decision.side, spare):
        return SetCourse(Port.ARCOLOGY)
    for hull in frames:
        if hull.damage and hull in needed:
            return Repair(hull.name, dict(hull.damage))
        if hull.damage and decision.materiel >= PARTS_A_BOX:
            return _patch(hull, decision.materiel // PARTS_A_BOX)
    return SetCourse(Port.FREE_STATION)


def trade(campaign: Campaign, decision: WhatToTrade) -> Choice:
    """A piece fetches less than another costs, so it sells only to be sure of fitting one that is worth keeping."""
    crawler = campaign.crews[decision.side]
    if decision.offers and crawler.parts >= PRICE:
        return Buy(max(decision.offers, key=worth_of))
    if (items := _to_adapt(crawler)) and crawler.parts >= ADAPTING and campaign.games_left(decision.side):
        return Adapt(items[0])
    junk = [find for find in crawler.old_tech if worth_of(find.item) < _WORTH_KEEPING]
    if junk and campaign.games_left(decision.side) >= _LONG_ENOUGH:
        wanted = _to_adapt(replace(crawler, old_tech=[*crawler.old_tech, *map(Find, decision.offers)]))
        if items or (wanted and crawler.parts + _LEAST_SALE >= PRICE + ADAPTING):
            return Sell(min(junk, key=lambda find: worth_of(find.item)))
    return Done()


def ask_for(campaign: Campaign, decision: WhatToAsk, luck: Random) -> Choice:
    wishes = _wishes(campaign, decision.side, luck)
    return next((wish for wish in wishes if not decision.check(campaign, wish)), Done())


def _wishes(campaign: Campaign, crew: int, luck: Random) -> Iterator[Choice]:
    """In order of need, whether or not the Arcology would grant them."""
    crawler, closing = campaign.crews[crew], _last_chance(campaign, crew)
    known = names_in(campaign.crews)
    name, finds = fresh_name(known, luck), sorted(crawler.old_tech, key=lambda f: (f.adapted, worth_of(f.item)))
    if must_disband(crawler):
        yield Disband(enlist(crawler.arcology, luck, known))
    if value_of(crawler.pilots) < PILOT_VALUE:
        yield from _recruits(name, finds)
    early = not closing and campaign.games_left(crew) >= _LONG_ENOUGH
    if len(crawler.frames) < max(FEWEST_FRAMES, early * _seats_wanted(crawler, crawler.pilots, BAYS - 1)):
        frame, legs = fresh_name(known, luck, frame=True), propulsion_for(crawler.arcology, luck)
        for size in (Size.MEDIUM, Size.HEAVY, Size.LIGHT):
            yield Requisition(frame, size, legs, finds[0] if finds else None)
    yield from (Exchange(hull.name) for hull in crawler.frames if hull.damage)
    resting = sorted((career for career in crawler.pilots if career.resting), key=lambda career: career.earned)
    if resting and value_of(crawler.fit) < PILOT_VALUE:
        if early and (resting[0].improved or resting[0].pilot.talents):
            yield from _recruits(name, finds)
        yield Rotate(resting[0].name, name)
    yield from (Rotate(career.name, name) for career in crawler.pilots if early and _liability(career))
    kept = [find for find in finds if find.adapted and worth_of(find.item) >= _WORTH_KEEPING][-_MOST_KEPT:]
    for find in () if closing else kept:
        finds.remove(find)
    yield Deposit(tuple(finds))


def _recruits(name: str, finds: list[Find]) -> Iterator[Recruit]:
    """The best first, since each costs the same."""
    for find in finds[:1]:
        yield Recruit(Candidate(name, Level.VETERAN, Skill.GUNNERY), find)
        yield from (Recruit(Candidate(name, level), find) for level in reversed(Level))


def _liability(career: Career) -> bool:
    """Their lasting injuries outweigh what a newcomer of their level would lack."""
    pilot = career.pilot
    raw = TRAINING.get(pilot.level, TRAINING[Level.VETERAN]).skill
    better = sum(raw - needed for needed in pilot.skills.values()) + len(pilot.talents)
    return sum(affliction in WORSENING for affliction in pilot.afflictions) > better
