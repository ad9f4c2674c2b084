"""The campaign's log: a line or two for each event, with every roll and sum."""

from collections import Counter
from collections.abc import Iterable

from game.story import Line, Tone, counted, listed
from game.wolves.campaign.words import title, verdict
from rules.core.messages import Event, GameEnded
from rules.wolves.campaign import events as e
from rules.wolves.campaign.casualties import PARTS_A_BOX
from rules.wolves.campaign.free_station import PRICE, SALE_A_PIP
from rules.wolves.campaign.inventory import PARTS_A_PIP
from rules.wolves.campaign.report import Cargo
from rules.wolves.campaign.state import Campaign
from rules.wolves.campaign.tables import EXPERIENCE, Deed, Injury
from rules.wolves.stats import TALENTS

DEEDS = {
    Deed.DAMAGE: "damaging an enemy",
    Deed.SNAP_DAMAGE: "damaging with Snap Fire",
    Deed.CRIPPLE: "crippling a location",
    Deed.KILL: "putting a Frame out of action",
    Deed.EVASION: "evading an attack",
    Deed.OBJECTIVE: "the mission's objective",
    Deed.SALVAGE: "salvage",
}
_INJURIES = {
    Injury.DEAD: "dies of their wounds",
    Injury.BLURRED_VISION: "is left with Blurred Vision",
    Injury.TREMORS: "is left with Tremors",
    Injury.NONE: "takes no lasting harm",
    Injury.SLOWED_REACTION_TIME: "has Slowed Reaction Time for their next mission",
    Injury.SLOW_RECOVERY: "must sit out the next mission, with a Slow Recovery",
    Injury.VALUABLE_LESSON: "learns a Valuable Lesson",
}
_CARGOES = {Cargo.ORDINARY: "A salvage token", Cargo.RELIC: "Part of the Relic", Cargo.MILITARY: "Military Salvage"}


def _dice(faces: Iterable[int]) -> tuple[tuple[int, bool | None], ...]:
    return tuple((face, None) for face in faces)


def _items(items: Iterable[str]) -> str:
    return listed([title(item) + f" ×{count}" * (count > 1) for item, count in Counter(items).items()])


def tell(campaign: Campaign, event: Event) -> list[Line]:
    """A line's `side` is a crew's number. Only names are read from the campaign, so an old event is told as it was."""
    names = [crew.name for crew in campaign.crews]
    match event:
        case e.Paired():
            pairs = [Line(f"{names[one]} will meet {names[other]}.") for one, other in event.pairs]
            return [Line(f"Round {event.round}", tone=Tone.HEADING), *pairs]
        case e.MissionRolled(crews=(one, other)):
            text = f"{names[one]} against {names[other]}: {title(event.mission)}"
            return [Line(text, tone=Tone.PHASE, dice=_dice([event.face]))]
        case e.Fought():
            (most, winner), (least, loser) = sorted(zip(event.scores, event.crews, strict=True), reverse=True)
            if most == least:
                return [Line(f"{listed([names[crew] for crew in event.crews])} draw, with {most} salvage each.")]
            return [Line(f"{names[winner]} beats {names[loser]}, {most} salvage to {least}.", winner)]
        case GameEnded():
            headline, ending = verdict(campaign, event.outcome)
            return [Line(headline, event.outcome.winner, Tone.HEADING), Line(ending)]
        case e.CrewEvent():
            name = names[event.crew]
            lines = _of_pilots(event) or _of_salvage(name, event) or _in_port(name, event)
            return [line._replace(side=event.crew) for line in lines]
    return []


def _of_pilots(event: e.CrewEvent) -> list[Line]:
    match event:
        case e.InjuryRolled():
            bonus = f" + {event.bonus} for the detonation = {sum(event.faces) + event.bonus}" * bool(event.bonus)
            text = f"{event.pilot} rolls {sum(event.faces)}{bonus} on the Injury Table, and {_INJURIES[event.result]}."
            harmless = event.result in (Injury.NONE, Injury.VALUABLE_LESSON)
            return [Line(text, tone=Tone.PLAIN if harmless else Tone.ALARM, dice=_dice(event.faces))]
        case e.Recovered(roll=None):
            return [Line(f"{event.pilot} stayed aboard, and is fully recovered.")]
        case e.Recovered():
            left = counted(event.left, "Injury", "Injuries") if event.left else "no Injuries"
            return [Line(f"{event.pilot} rolls {event.roll} on a D3 to heal, and has {left} left.")]
        case e.Earned():
            return _earnings(event)
        case e.Advanced():
            gain = f"learns {title(event.gain)}" if event.gain in TALENTS else f"improves {title(event.gain)} by 1"
            risen = f"That is three Advances: {event.pilot} is now {title(event.level)}, with +1 Endurance and +1 PV."
            return [Line(f"{event.pilot} {gain}, for {event.cost} Experience."), *[Line(risen)] * bool(event.level)]
        case e.Graduated():
            return [Line(f"{event.pilot} is no longer {event.master}'s apprentice.")]
    return []


def _earnings(event: e.Earned) -> list[Line]:
    rolled = (event.survival, "surviving"), (event.lesson, "the Valuable Lesson")
    parts = [f"{roll} for {reason} (D3)" for roll, reason in rolled if roll]
    for deed, times in event.deeds.items():
        parts.append(f"{EXPERIENCE[deed] * times} for {DEEDS[deed]}" + f" ({times} × {EXPERIENCE[deed]})" * (times > 1))
    if not parts:
        return [Line(f"{event.pilot} earns no Experience.")]
    return [Line(f"{event.pilot} earns {event.total} Experience."), Line(" + ".join(parts), tone=Tone.DETAIL)]


def _of_salvage(crew: str, event: e.CrewEvent) -> list[Line]:
    match event:
        case e.FrameLost():
            fate = "was left to the enemy" if event.stripped else "was destroyed"
            aboard = f", with its {_items(event.old_tech)}" * bool(event.old_tech)
            return [Line(f"{crew} loses {event.frame}, which {fate}{aboard}.", tone=Tone.ALARM)]
        case e.Stripped():
            boxes = f"{counted(event.parts // PARTS_A_BOX, 'unmarked box', 'unmarked boxes')} × {PARTS_A_BOX}"
            taken = f", and takes its {_items(event.old_tech)}" * bool(event.old_tech)
            return [Line(f"{crew} strips {event.frame} for {event.parts} Parts ({boxes}){taken}.")]
        case e.Inventoried():
            return _inventory(crew, event)
        case e.Refitted():
            costs = [f"{n} {kind}" for n, kind in ((event.materiel, "spare Materiel"), (event.parts, "Parts")) if n]
            return [
                Line(f"{crew} repairs {counted(event.boxes, 'box', 'boxes')} on {event.frame}, for {listed(costs)}.")
            ]
    return []


def _inventory(crew: str, event: e.Inventoried) -> list[Line]:
    if event.cargo is Cargo.MILITARY:
        read = f"{sum(event.faces)} on the Military table"
    else:
        read = f"Column {sum(event.faces[:2])}, row {sum(event.faces[2:])} of the Old-Tech Table"
    read += f", after {event.pilot} changed a die as an Old-Tech Archaeologist" * event.adjusted
    kept = sorted(event.part_rolls)[-2:]
    rolls = f"the best two of {listed([*map(str, event.part_rolls)])} on a Scavenger's D3s"
    rolls = rolls if len(event.part_rolls) > len(kept) else "2D3"
    source = _CARGOES[event.cargo] + f", brought in by {event.pilot}," * bool(event.pilot)
    return [
        Line(f"{source} gives {crew} {event.parts} Parts, with {_items(event.old_tech)}."),
        Line(f"{read}.", tone=Tone.DETAIL, dice=_dice(event.faces)),
        Line(f"Parts: ({' + '.join(map(str, kept))} + 1) × {PARTS_A_PIP}, by {rolls}.", tone=Tone.DETAIL),
    ]


def _in_port(crew: str, event: e.CrewEvent) -> list[Line]:
    match event:
        case e.Docked(port=e.Port.FREE_STATION):
            market = Line(f"The market offers {_items(event.offers)}, at {PRICE} Parts each.", tone=Tone.DETAIL)
            return [Line(f"{crew} docks at a Free Station."), market]
        case e.Docked():
            text = (
                f"{crew} {'returns to its Arcology' if event.port is e.Port.ARCOLOGY else 'stays out in the wastes'}."
            )
        case e.Bought():
            text = f"{crew} buys {title(event.item)} for {event.parts} Parts."
        case e.Sold():
            sum_ = f"({event.parts // SALE_A_PIP - 1} on a D3 + 1) × {SALE_A_PIP}"
            text = f"{crew} sells {title(event.item)} for {event.parts} Parts: {sum_}."
        case e.Adapted():
            text = f"{crew} has {title(event.item)} adapted, for {event.parts} Parts."
        case e.Recruited():
            terms = f"in place of {event.leaving}" if event.leaving else f"for a Tribute of {title(event.tribute)}"
            text = f"{event.pilot}, a {title(event.level)} {'Ace' if event.ace else 'Pilot'}, joins {crew} {terms}."
        case e.Disbanded():
            text = f"{crew} cannot pay its Tribute, and is disbanded. Its new Pilots are {listed([*event.pilots])}."
            return [Line(text, tone=Tone.ALARM)]
        case e.Exchanged():
            text = f"{event.frame} is exchanged for a fresh Frame, free."
        case e.Requisitioned():
            terms = (
                f"for a Tribute of {title(event.tribute)}" if event.tribute else "moth-balled, half its boxes marked"
            )
            text = f"{crew} is given {event.frame}, a {title(event.size)} Frame, {terms}."
        case e.Deposited():
            points = counted(len(event.old_tech), "Survival Point")
            text = f"{crew} deposits {_items(event.old_tech)}: {points}, making {event.survival_points}."
        case _:
            return []
    return [Line(text)]
