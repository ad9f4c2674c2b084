"""Why a campaign refuses something, and how it ended."""

from game.story import counted, listed
from game.wolves.words import title as _title
from rules.core.messages import Decision, Fault, Outcome, Refusal
from rules.wolves.campaign.advances import WhatToLearn
from rules.wolves.campaign.arcology import WhatToAsk
from rules.wolves.campaign.crawler import BAYS, FEWEST_FRAMES, Crawler
from rules.wolves.campaign.forces import WhomToSend
from rules.wolves.campaign.free_station import WhatToTrade
from rules.wolves.campaign.inventory import WhatIsIt
from rules.wolves.campaign.refitting import WhatToRefit
from rules.wolves.campaign.snags import Flaw, Objection, Snag
from rules.wolves.campaign.standings import Ending, standings
from rules.wolves.campaign.state import Campaign
from rules.wolves.legality import PILOT_VALUE, Breach, Violation
from scenarios.wolves.crews import describe

_SNAGS: dict[Snag, tuple[str, str]] = {
    Snag.NAMELESS: ("Every crew, Pilot and Frame needs a name.", ""),
    Snag.NAME_TAKEN: ("{subject} is already taken; choose another.", "That name"),
    Snag.UNDER_STRENGTH: ("The Pilots fit for duty are worth {amount:g} PV, and a crew needs {limit:g}.", ""),
    Snag.TOO_MANY_PILOTS: ("That is {amount:g} Pilots, and a Crawler has berths for {limit:g}.", ""),
    Snag.BAYS: (f"A Crawler has {BAYS} bays, each for one Frame; that makes {{amount:g}}.", ""),
    Snag.NO_MASTER: ("{subject} needs a Master: a Trained or Veteran Pilot of this crew.", "Each Rookie"),
    Snag.NO_APPRENTICE: ("{subject} needs a Rookie as an apprentice.", "Each Trained or Veteran Pilot"),
    Snag.CARRIED_OVER: (
        "{subject} cannot join: only one Pilot carries over, into a crew of the same Arcology or of Ronin.",
        "That Pilot",
    ),
    Snag.NOT_ABOARD: ("{subject} is not with this crew.", "That Pilot or Frame"),
    Snag.TWICE: ("{subject} is in the force twice.", "A Pilot or Frame"),
    Snag.RESTING: ("{subject} is still recovering, and must sit out this mission.", "A Pilot"),
    Snag.CRIPPLED: ("{subject} has a crippled location, and cannot go out until it is repaired.", "A Frame"),
    Snag.NOT_ADAPTED: ("{item}: the force mounts {amount:g}, and the crew has {limit:g} adapted.", "Old-Tech"),
    Snag.REPORT: ("{subject}: the figures do not fit the force that was sent.", "The report"),
    Snag.TOO_MUCH_SALVAGE: ("{item} tokens: the report has {amount:g}, and this mission at most {limit:g}.", "Salvage"),
    Snag.BOTH_STRIPPED: ("Only the crew that held the table can strip Frames, so both cannot lose one that way.", ""),
    Snag.PARTS: ("That costs {amount:g} Parts, and there are {limit:g} to spend.", ""),
    Snag.MUST_GO_HOME: (
        f"With less than {PILOT_VALUE} PV of fit Pilots, or fewer than {FEWEST_FRAMES} operational Frames, "
        "a crew must return to its Arcology.",
        "",
    ),
    Snag.GHOSTS: ("Ghosts of Tiamat never visit a Free Station, and recruit only Trained Pilots.", ""),
    Snag.TRIBUTE: ("That needs Old-Tech from the Crawler's hold.", ""),
    Snag.NO_VACANCY: ("The crew has {amount:g} Pilots, and is given no more once it has {limit:g}.", ""),
    Snag.ROOKIES_ONLY: ("That would make {amount:g} PV; over {limit:g}, only a plain Rookie may be recruited.", ""),
    Snag.NO_ACES: ("Only Ronin can recruit an Ace during a campaign.", ""),
    Snag.FEW_FRAMES: ("The crew needs {limit:g} operational Frames first, and has {amount:g}.", ""),
    Snag.SIZE_WANTED: ("The Arcology requires a {item} Frame first.", "different"),
    Snag.MOTH_BALLED: ("{subject} came out of moth-balls on this visit, and cannot be exchanged yet.", "That Frame"),
    Snag.CAN_PAY: ("That is only for a crew that cannot pay its Tribute in Old-Tech.", ""),
}
"""Each with what stands for its subject where that is not known."""

_UNNAMED = {
    Breach.TOO_FEW: "The Arcology requires at least {limit:g} of a kind of Frame or Pilot, and that has {amount:g}.",
    Breach.TOO_MANY: "The Arcology allows at most {limit:g} of that kind of Frame or Pilot, and that makes {amount:g}.",
    Breach.PROPULSION: "The Arcology does not build that propulsion.",
    Breach.NOT_SECONDARY: "Only a Secondary System fits a secondary hardpoint.",
    Breach.REPEATED: "A Frame may have each Technical Loadout only once.",
    Breach.NOT_FOR_HEAVIES: "Only a Light or Medium Frame can carry a Decoy Beacon.",
    Breach.NO_HOST: "An attachment lacks the weapon that it goes on.",
    Breach.FEW_ROOKIES: "The Arcology needs a Rookie for each Trained or Veteran Pilot: {amount:g} for {limit:g}.",
    Breach.NO_MASTER: "Each Rookie needs a Master.",
    Breach.WRONG_MASTER: "A Master must be a Trained or Veteran Pilot.",
    Breach.NO_APPRENTICE: "Each Trained or Veteran Pilot needs an apprentice.",
    Breach.NOT_AN_APPRENTICE: "Only a Hinode Rookie has a Master.",
    Breach.NAMESAKES: "Each Pilot needs a name of their own.",
    Breach.OLD_TECH: "That Old-Tech is not allowed here.",
    Breach.UNSKILLED: "That Talent needs a Skill of {limit:g}+ or better.",
    Breach.PILOT_REPEATS: "A Pilot may have that only once.",
    Breach.GHOST: "Ghosts of Tiamat gain no Talents or lasting injuries.",
}
"""For a refusal, which does not say what it was about."""

_DOING: dict[type[Decision[Campaign]], str] = {
    WhomToSend: "chooses a force",
    WhatToLearn: "trains its Pilots",
    WhatIsIt: "opens its salvage",
    WhatToRefit: "refits",
    WhatToTrade: "trades at a Free Station",
    WhatToAsk: "is back at its Arcology",
}


def title(id: str) -> str:
    return "Civilian Old-Tech" if id == "civilian-old-tech" else _title(id)


def _objection(objection: Objection) -> str:
    snag, subject, amount, limit = objection
    text, unknown = _SNAGS[snag]
    return text.format(subject=subject or unknown, item=title(subject) or unknown, amount=amount, limit=limit)


def _violation(violation: Violation) -> str:
    breach, frame, subject, amount, limit = violation
    kind = title(subject).replace("Pilots", "Pilot").replace("Frames", "Frame")
    match breach:
        case Breach.PILOT_VALUE:
            return f"These Pilots are worth {amount:g} PV, over the limit of {limit:g}."
        case Breach.MATERIEL:
            return f"The force costs {amount:g} Materiel, over the budget of {limit:g}."
        case Breach.ACES:
            return f"That is {counted(int(amount), 'Ace')}, and the Arcology allows {limit:g}."
        case Breach.TOO_FEW if subject:
            return f"It needs at least {counted(int(limit), kind)}, and has {amount:g}."
        case Breach.TOO_MANY if subject:
            return f"The Arcology allows {counted(int(limit), kind)}, and that makes {amount:g}."
        case Breach.NOT_AN_APPRENTICE if subject:
            return f"{subject} names a Master, which only a Hinode Rookie has."
    if not subject and breach in _UNNAMED:
        return _UNNAMED[breach].format(amount=amount, limit=limit)
    return f"{describe(violation._replace(frame=frame or 'A Frame'))}."


def flaw(crawler: Crawler, flaw: Flaw) -> str:
    """A whole sentence."""
    if isinstance(flaw, Violation):
        return _violation(flaw).replace("The Arcology", title(crawler.arcology), flaw.breach is Breach.TOO_MANY)
    return _objection(flaw)


def refusal(campaign: Campaign, refusal: Refusal) -> str:
    match refusal.reason:
        case Snag() as snag:
            return _objection(Objection(snag, "", refusal.amount, refusal.limit))
        case Breach() as breach:
            return _violation(Violation(breach, "", "", refusal.amount, refusal.limit))
    return "The campaign is over." if refusal.reason is Fault.GAME_OVER else "That is not possible just now."


def doing(campaign: Campaign, decision: Decision[Campaign]) -> str:
    return f"{campaign.crews[decision.side].name} {_DOING.get(type(decision), 'is in battle')}"


def verdict(campaign: Campaign, outcome: Outcome) -> tuple[str, str]:
    """Who won, and how it came to an end."""
    first, second, *_ = table = standings(campaign)
    leaders = listed([campaign.crews[row.crew].name for row in table if row.place == 1])
    points = counted(first.survival_points, "Survival Point")
    headline = f"{leaders} {'share the campaign' if outcome.winner is None else 'wins the campaign'}, with {points}"
    if outcome.reason == Ending.GOAL:
        reached = listed([crew.name for crew in campaign.crews if crew.survival_points >= campaign.goal])
        ending = f"{reached} reached the goal of {campaign.goal}, and may carry a Pilot into the next campaign."
    else:
        ending = f"After {counted(campaign.games, 'game')} each, no crew had reached the goal of {campaign.goal}."
    if outcome.winner is not None and first.survival_points == second.survival_points:
        rival = campaign.crews[second.crew].name
        ending += f" The tie with {rival} was broken by Pilot Value, {first.pilot_value} to {second.pilot_value}."
    return headline, ending
