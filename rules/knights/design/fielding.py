"""From a design to a card that can be played. The book has no rule for this, so all of it is ours."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.knights.cards import Card
from rules.knights.design.suit import Suit
from rules.knights.design.tables import ARMS, LEGS, Chassis, Fitting, Group, Option, Place
from rules.knights.stats import PROFILES, WARHEADS, WEAPONS, Profile, Warhead, Weapon

WARHEAD_IDS = {
    name: id for made in WARHEADS.values() for id, warhead in made.items() for name in (id, warhead.code.lower())
}
"""By id, and by the book's abbreviation."""
_PLAYED = ("antigrav-flight", "medikit", "repair-system", "computer", "computer-upgrade", "rto")
_USUAL_WARHEAD = "high-explosive"


def warheads_for(option: str) -> Mapping[str, Warhead]:
    """Empty for anything but a launcher."""
    return WARHEADS.get(option, {})


def fresh(option: Option, place: Place) -> Fitting:
    """A launcher comes loaded."""
    return Fitting(option.id, place, rounds=((_USUAL_WARHEAD, option.capacity(0)),) if option.id in WARHEADS else ())


def changes_play(option: Option) -> bool:
    kept = option.group in (Group.SENSOR, Group.FIELD) and not option.blind
    return kept or option.id in WEAPONS or option.id in _PLAYED


def row_of(chassis: Chassis) -> Profile:
    """Its row of the Battle Game Tables."""
    return PROFILES.get(chassis.id) or PROFILES[f"{chassis.id}-armour"]


def card_of(suit: Suit) -> Card:
    profile = row_of(suit.chassis)
    if _stripped(suit, Group.FIELD):
        profile = replace(profile, field=0, field_signature=0)
    if _stripped(suit, Group.SENSOR):
        profile = replace(profile, primary=0, secondary=0)
    if suit.has("repair-system") and profile.repair:
        profile = replace(profile, repair=profile.repair - 1)
    armed = (fitting for place in Place for fitting in suit.fittings if fitting.place is place)
    return Card(
        suit.name,
        profile,
        tuple(_weapon(fitting) for fitting in armed if fitting.option in WEAPONS),
        flight=suit.has("antigrav-flight"),
        medikit=suit.has("medikit"),
        repair=profile.repair > 0,
        programs=suit.has("computer") * (1 + suit.has("computer-upgrade")),
        rto=suit.has("rto"),
    )


def _stripped(suit: Suit, group: Group) -> bool:
    """Plastic armour has a sensor value but no sensor to take away."""
    has, had = (any(map(changes_play, each.options(group))) for each in (suit, Suit.standard(suit.chassis_id)))
    return had and not has


def _weapon(fitting: Fitting) -> Weapon:
    rounds = {id: count for id, count in fitting.rounds if id in warheads_for(fitting.option)}
    return replace(WEAPONS[fitting.option].loaded(rounds), on_limb=fitting.place in (*ARMS, *LEGS))
