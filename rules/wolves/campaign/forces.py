"""Choosing who goes on a mission, and with what ("Playing a Campaign Game")."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec.structs import replace

from rules.core.messages import Choice, Decision, Fault, Refusal
from rules.wolves.campaign.crawler import Assignment, Career, Crawler, value_of
from rules.wolves.campaign.snags import Flaw, Objection, Snag, refuse
from rules.wolves.campaign.state import Campaign
from rules.wolves.crew import Card, Crew
from rules.wolves.legality import MATERIEL, PILOT_VALUE, Breach, Violation, card_violations
from rules.wolves.stats import ARCOLOGIES, OLD_TECH, Size

SMALL_FORCE = 3


class Send(Choice, frozen=True):
    force: tuple[Assignment, ...]


def teams(crawler: Crawler) -> Iterator[tuple[Career, ...]]:
    """Every choice of fit Pilots for which there are the Frames, whatever its PV."""
    fewest = max(sum(sizes_required(crawler).values()), 1)
    return (team for size in range(fewest, len(crawler.operational) + 1) for team in combinations(crawler.fit, size))


def exact_team(crawler: Crawler) -> tuple[Career, ...]:
    """One that is worth just 12 PV, or nobody."""
    return next((team for team in teams(crawler) if value_of(team) == PILOT_VALUE), ())


def value_allowed(crawler: Crawler, values: Sequence[int]) -> int:
    """For Pilots of these PVs. If the crew cannot make exactly 12, three or fewer may go over by their lowest."""
    return PILOT_VALUE + (min(values) if 0 < len(values) <= SMALL_FORCE and not exact_team(crawler) else 0)


def fielded(crawler: Crawler, force: Sequence[Assignment]) -> Crew:
    """The crew as a battle takes it. A Hinode Master helps only from the same size of Frame."""
    seats = [
        (a, career, hull) for a in force if (career := crawler.career(a.pilot)) and (hull := crawler.hull(a.frame))
    ]
    sizes, cards = {career.name: hull.size for _, career, hull in seats}, []
    for a, career, hull in seats:
        pilot = career.pilot if sizes.get(career.pilot.master) == hull.size else replace(career.pilot, master="")
        card = Card.build(hull.name, hull.size, pilot, hull.propulsion, a.primary, a.secondary, a.technical)
        cards.append(replace(card, damage=dict(hull.damage), injuries=career.injuries))
    return Crew(crawler.name, crawler.arcology, tuple(cards), crawler.colour)


def old_tech_on(card: Card) -> list[str]:
    return [item.id for item in card.technical if item.id in OLD_TECH]


def force_flaws(crawler: Crawler, force: Sequence[Assignment]) -> Iterator[Flaw]:
    """The limits on Pilots' levels are for mustering only. Raises KeyError or ValueError for an unknown Loadout."""
    for n, a in enumerate(force):
        career, hull = crawler.career(a.pilot), crawler.hull(a.frame)
        if not (career and hull):
            yield Objection(Snag.NOT_ABOARD, a.frame if career else a.pilot)
        if career and career.resting:
            yield Objection(Snag.RESTING, a.pilot)
        if hull and not hull.operational:
            yield Objection(Snag.CRIPPLED, a.frame)
        yield from [Objection(Snag.TWICE, a.pilot)] * any(other.pilot == a.pilot for other in force[:n])
        yield from [Objection(Snag.TWICE, a.frame)] * any(other.frame == a.frame for other in force[:n])
    crew = fielded(crawler, force)
    if not crew.cards:
        yield Violation(Breach.TOO_FEW, "", "frames", 0, 1)
    if crew.pilot_value > (allowed := value_allowed(crawler, [card.pilot.value for card in crew.cards])):
        yield Violation(Breach.PILOT_VALUE, amount=crew.pilot_value, limit=allowed)
    if crew.materiel > MATERIEL:
        yield Violation(Breach.MATERIEL, amount=crew.materiel, limit=MATERIEL)
    sizes = Counter(card.chassis.id for card in crew.cards)
    for size, least in sizes_required(crawler).items():
        if sizes[size] < least:
            yield Violation(Breach.TOO_FEW, "", f"{size}-frames", sizes[size], least)
    owned = Counter(find.item for find in crawler.old_tech if find.adapted)
    for item, count in Counter(item for card in crew.cards for item in old_tech_on(card)).items():
        if count > owned[item]:
            yield Objection(Snag.NOT_ADAPTED, item, count, owned[item])
    for card in crew.cards:
        yield from card_violations(card)


def sizes_required(crawler: Crawler) -> dict[str, int]:
    """The Arcology's least numbers, as far as the operational Frames can meet them. The bays keep to its most."""
    limits, ready = ARCOLOGIES[crawler.arcology].limits, Counter(hull.size for hull in crawler.operational)
    return {size: min(limits.get(size, (0, 0))[0], ready[size]) for size in Size}


class WhomToSend(Decision[Campaign], frozen=True):
    """`fixture` indexes the campaign's. The mission is not known yet."""

    fixture: int

    def verify(self, state: Campaign, choice: Choice) -> None:
        if not isinstance(choice, Send):
            raise Refusal(Fault.NOT_ON_OFFER)
        try:
            refuse(force_flaws(state.crews[self.side], choice.force))
        except (KeyError, ValueError):
            raise Refusal(Fault.NOT_ON_OFFER) from None
