"""What makes a crew legal ("Assembling a Crew")."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from rules.wolves.crew import (
    ABLATIVE,
    DECOY,
    HEIGHTS,
    HINODE,
    NORTH_STAR,
    Card,
    Crew,
    apprenticed,
    fitting_id,
    hosts,
    masters_for,
)
from rules.wolves.stats import ARCOLOGIES, OLD_TECH, Affliction, Level, Location, Size, Trait

PILOT_VALUE = 12
MATERIEL = 500
GHOSTS = "ghosts-of-tiamat"
WORSENING = (Affliction.BLURRED_VISION, Affliction.TREMORS)
_BASE_LEEWAY = 0.08
"""The book gives each base size in inches and, roughly, in millimetres; either is legal."""


class Allowance(NamedTuple):
    """What the players have agreed that a crew may have. `old_tech` also admits Talents and lasting injuries."""

    pilot_value: int = PILOT_VALUE
    materiel: int = MATERIEL
    old_tech: bool = False


USUAL_ALLOWANCE = Allowance()


class Breach(StrEnum):
    PILOT_VALUE = "pilot-value"
    MATERIEL = "materiel"
    ACES = "aces"
    TOO_FEW = "too-few"
    TOO_MANY = "too-many"
    PROPULSION = "propulsion"
    UNARMED = "unarmed"
    NOT_SECONDARY = "not-secondary"
    OVERWEIGHT = "overweight"
    BASE = "base"
    HEIGHT = "height"
    REPEATED = "repeated"
    NOT_FOR_HEAVIES = "not-for-heavies"
    FEW_ROOKIES = "few-rookies"
    NO_MASTER = "no-master"
    WRONG_MASTER = "wrong-master"
    NO_APPRENTICE = "no-apprentice"
    NOT_AN_APPRENTICE = "not-an-apprentice"
    NAMESAKES = "namesakes"
    OLD_TECH = "old-tech"
    NO_HOST = "no-host"
    UNSKILLED = "unskilled"
    PILOT_REPEATS = "pilot-repeats"
    GHOST = "ghost"


class Violation(NamedTuple):
    breach: Breach
    frame: str = ""
    subject: str = ""
    amount: float = 0
    limit: float = 0


def violations(crew: Crew, allowance: Allowance = USUAL_ALLOWANCE) -> Iterator[Violation]:
    arcology = ARCOLOGIES[crew.arcology]
    aces = sum(card.pilot.ace is not None for card in crew.cards)
    for breach, amount, limit in (
        (Breach.PILOT_VALUE, crew.pilot_value, allowance.pilot_value),
        (Breach.MATERIEL, crew.materiel, allowance.materiel),
        (Breach.ACES, aces, arcology.aces),
    ):
        if amount > limit:
            yield Violation(breach, amount=amount, limit=limit)
    if not crew.cards:
        yield Violation(Breach.TOO_FEW, "", "frames", 0, 1)
    counts = Counter(kind for card in crew.cards for kind in (card.pilot.level, card.chassis.id))
    for kind, (least, most) in arcology.limits.items():
        subject = f"{kind}-{'pilots' if kind in list(Level) else 'frames'}"
        if counts[kind] < least:
            yield Violation(Breach.TOO_FEW, "", subject, counts[kind], least)
        if counts[kind] > most:
            yield Violation(Breach.TOO_MANY, "", subject, counts[kind], most)
    seniors = len(crew.cards) - counts[Level.ROOKIE]
    if crew.arcology in (HINODE, NORTH_STAR) and counts[Level.ROOKIE] < seniors:
        yield Violation(Breach.FEW_ROOKIES, "", crew.arcology, counts[Level.ROOKIE], seniors)
    yield from _master_violations(apprenticed(crew))
    for card in crew.cards:
        if arcology.propulsion and card.propulsion.id not in arcology.propulsion:
            yield Violation(Breach.PROPULSION, card.name, card.propulsion.id)
        if not allowance.old_tech and (found := rarities(card)):
            yield Violation(Breach.OLD_TECH, card.name, ", ".join(found))
        yield from card_violations(card)
        yield from _pilot_violations(card, crew.arcology)


def rarities(card: Card) -> list[str]:
    """The ids of whatever it has that only a campaign or the Old-Tech option gives, once each."""
    return list(dict.fromkeys([*(item.id for item in card.technical if item.id in OLD_TECH), *_past(card)]))


def _past(card: Card) -> list[str]:
    return [*(talent.id for talent in card.pilot.talents), *card.pilot.afflictions]


def _pilot_violations(card: Card, arcology: str) -> Iterator[Violation]:
    """Pilot Talents and Pilot Injuries. Ghosts earn no Experience, and never roll for Injuries."""
    for id, count in Counter(_past(card)).items():
        if arcology == GHOSTS:
            yield Violation(Breach.GHOST, card.name, id)
        if count > 1 and id not in WORSENING:
            yield Violation(Breach.PILOT_REPEATS, card.name, id, count, 1)
    for talent in dict.fromkeys(card.pilot.talents):
        if (skill := card.pilot.skills[talent.skill]) > talent.needs:
            yield Violation(Breach.UNSKILLED, card.name, talent.id, skill, talent.needs)


def _master_violations(crew: Crew) -> Iterator[Violation]:
    """Masters and Apprentices. Every Master needs a Rookie, and may have several."""
    rookies = [card for card in crew.cards if crew.arcology == HINODE and card.pilot.level == Level.ROOKIE]
    taught = {card.pilot.master for card in rookies if card.pilot.master in masters_for(card, crew)}
    names = Counter(card.pilot.name for card in crew.cards)
    for card in crew.cards:
        pilot = card.pilot
        if card not in rookies:
            if pilot.master:
                yield Violation(Breach.NOT_AN_APPRENTICE, card.name, pilot.name)
            if crew.arcology == HINODE and pilot.name not in taught:
                yield Violation(Breach.NO_APPRENTICE, card.name, card.chassis.id)
        elif not pilot.master:
            yield Violation(Breach.NO_MASTER, card.name, card.chassis.id)
        elif pilot.master not in masters_for(card, crew):
            yield Violation(Breach.WRONG_MASTER, card.name, pilot.master)
    yield from (Violation(Breach.NAMESAKES, "", name, names[name]) for name in sorted(taught) if names[name] > 1)


def card_violations(card: Card) -> Iterator[Violation]:
    for item in dict.fromkeys(card.technical):
        # Anything else that named a location would count there as armour.
        unattached = card.chassis.boxes if item.id == ABLATIVE else [None]
        if item.location not in (hosts(item, card.weapons) if item.attached else unattached):
            yield Violation(Breach.NO_HOST, card.name, fitting_id(item))
    bought = (replace(item, location=None) if item.attached and not item.each else item for item in card.technical)
    for item, count in Counter(bought).items():
        if count > 1:
            yield Violation(Breach.REPEATED, card.name, fitting_id(item), count, 1)
        if item.id == DECOY and card.chassis.id == Size.HEAVY:
            yield Violation(Breach.NOT_FOR_HEAVIES, card.name, item.id)
    if not card.weapons:
        yield Violation(Breach.UNARMED, card.name)
    for hardpoint in card.chassis.hardpoints(Location.SECONDARIES):
        weapon = card.weapons.get(hardpoint)
        if weapon and Trait.SECONDARY_SYSTEM not in weapon.traits:
            yield Violation(Breach.NOT_SECONDARY, card.name, weapon.id)
    if card.weight > 3 * card.tolerance:
        yield Violation(Breach.OVERWEIGHT, card.name, amount=card.weight, limit=3 * card.tolerance)
    for breach, amount, (least, most), leeway in (
        (Breach.BASE, card.base, card.chassis.base_range, _BASE_LEEWAY),
        (Breach.HEIGHT, card.height, HEIGHTS, 0),
    ):
        if not least - leeway <= amount <= most + leeway:
            yield Violation(breach, card.name, amount=amount, limit=least if amount < least else most)
