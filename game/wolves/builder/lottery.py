"""A legal crew at random. Nothing here loads pygame."""

from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement, product
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from game.wolves import words
from game.wolves.builder.edits import FRAME_NAMES, PILOT_NAMES, armed, fittings, paired, rebuilt, toggled
from rules.core.dice import Dice
from rules.wolves.crew import ABLATIVE, Card, Crew, Pilot, hosts
from rules.wolves.legality import GHOSTS, PILOT_VALUE, USUAL_ALLOWANCE, Allowance, violations
from rules.wolves.stats import (
    ARCOLOGIES,
    OLD_TECH,
    PROPULSION,
    TALENTS,
    TECHNICAL,
    TRAINING,
    WEAPONS,
    Affliction,
    Location,
    Size,
    Skill,
    Trait,
)
from scenarios.colours import PAINTS
from scenarios.wolves.crews import MOST_FRAMES

T = TypeVar("T", bound=str)

_FIRST_WORDS = ("Ashen", "Brass", "Hollow", "Last", "Pale", "Rust", "Salt", "Sunken", "Tin", "Winter")
_SECOND_WORDS = ("Choir", "Company", "Gleaners", "Hounds", "Lanterns", "Magpies", "Parish", "Tide", "Vigil", "Wake")
_SIZES = (Size.LIGHT, Size.MEDIUM, Size.MEDIUM, Size.HEAVY)
_FULL_ENOUGH = PILOT_VALUE - 1
_GUNS = {size: [gun for gun in WEAPONS[size].values() if gun.range[1] >= 8 and not gun.limited] for size in Size}
_CHEAPEST = {size: min(gun.materiel for gun in guns) for size, guns in _GUNS.items()}


def random_crew(luck: Random | Dice, arcology: str | None = None, allowance: Allowance = USUAL_ALLOWANCE) -> Crew:
    """It is within 1 PV of the limit if it can be, and no Frame starts Encumbered. The same luck gives the same crew.

    Raises ValueError if the budgets are too small for the Arcology or, with none named, for every one.
    """
    if isinstance(luck, Dice):
        luck = Random(luck.roll(2**53))
    if allowance == USUAL_ALLOWANCE:
        crew = _recruits(luck, arcology or luck.choice(list(ARCOLOGIES)))
    else:
        crew = _muster(luck, [arcology] if arcology else luck.sample(list(ARCOLOGIES), len(ARCOLOGIES)), allowance)
    refits: list[Callable[[Random, Card], Card]] = [_another_weapon, _new_propulsion, _a_fitting]
    if allowance.old_tech:
        refits = [_old_tech, _old_tech, *refits, _old_tech]
        refits += [_a_talent, _a_talent, _a_talent, _an_injury, _an_injury] * (crew.arcology != GHOSTS)
    cards = list(crew.cards)
    # A turn each, so that the first Frame does not take the whole budget.
    for refit in (*refits, _another_weapon, _another_weapon, *[_a_fitting] * 3):
        for index in luck.sample(range(len(cards)), len(cards)):
            card = refit(luck, cards[index])
            tried = replace(crew, cards=(*cards[:index], card, *cards[index + 1 :]))
            if card.weight <= card.tolerance and not any(violations(tried, allowance)):
                cards[index] = card
    return Crew(crew_name(luck), crew.arcology, tuple(cards), luck.choice(list(PAINTS.values())))


def crew_name(luck: Random) -> str:
    return f"{luck.choice(_FIRST_WORDS)} {luck.choice(_SECOND_WORDS)}"


def _recruits(luck: Random, arcology: str) -> Crew:
    """Frames with one gun each, drawn again until the make-up is legal."""
    limits = ARCOLOGIES[arcology].limits
    levels = [level for level in TRAINING if limits.get(level, (0, 1))[1]]
    while True:
        cards: list[Card] = []
        frames, pilots = luck.sample(FRAME_NAMES, 6), luck.sample(PILOT_NAMES, 6)
        while sum(card.pilot.value for card in cards) < _FULL_ENOUGH:
            ace = luck.choice(list(Skill)) if ARCOLOGIES[arcology].aces and luck.random() < 0.25 else None
            size = luck.choice(_SIZES)
            pilot = Pilot.recruit(pilots.pop(), luck.choice(levels), ace)
            cards.append(Card.build(frames.pop(), size, pilot, primary=[luck.choice(_GUNS[size]).id]))
        if not any(violations(crew := Crew("", arcology, tuple(cards)))):
            return paired(crew)


def _muster(luck: Random, arcologies: Sequence[str], allowance: Allowance) -> Crew:
    """Other budgets may leave few legal make-ups or none, so they are listed and tried, the fullest first."""
    for arcology in arcologies:
        make_ups = [
            (levels, sizes)
            for count in range(1, MOST_FRAMES + 1)
            for levels, sizes in product(_mixes(arcology, list(TRAINING), count), _mixes(arcology, list(Size), count))
            if _value(levels) <= allowance.pilot_value and _outlay(sizes) <= allowance.materiel
        ]
        luck.shuffle(make_ups)
        make_ups.sort(key=lambda make_up: max(allowance.pilot_value - 1 - _value(make_up[0]), 0))
        for levels, sizes in make_ups:
            crew = Crew("", arcology, _seated(luck, levels, sizes, ARCOLOGIES[arcology].aces, allowance))
            if not any(violations(crew, allowance)):
                return paired(crew)
    whose = f" of {words.title(arcologies[0])}" * (len(arcologies) == 1)
    budgets = f"{allowance.pilot_value} PV and {allowance.materiel} Materiel"
    raise ValueError(f"no legal crew{whose} can be rolled for {budgets}; raise the budgets")


def _mixes(arcology: str, kinds: Sequence[T], count: int) -> list[tuple[T, ...]]:
    """The ways to have so many levels, or sizes, within an Arcology's limits."""
    limits = [(kind, *ARCOLOGIES[arcology].limits.get(kind, (0, count))) for kind in kinds]
    mixes = combinations_with_replacement(kinds, count)
    return [mix for mix in mixes if all(least <= mix.count(kind) <= most for kind, least, most in limits)]


def _value(levels: Sequence[str]) -> int:
    return sum(TRAINING[level].value for level in levels)


def _outlay(sizes: Sequence[Size]) -> int:
    return sum(_CHEAPEST[size] for size in sizes)


def _seated(
    luck: Random, levels: Sequence[str], sizes: Sequence[Size], aces: int, allowance: Allowance
) -> tuple[Card, ...]:
    """Spare PV makes Aces, and each Frame's gun may take its share of the spare Materiel."""
    aces = min(aces, allowance.pilot_value - _value(levels))
    share = (allowance.materiel - _outlay(sizes)) / len(sizes)
    drawn = (luck.sample(pool, len(sizes)) for pool in (FRAME_NAMES, PILOT_NAMES, levels))
    cards: list[Card] = []
    for size, frame, name, level in zip(luck.sample(sizes, len(sizes)), *drawn, strict=True):
        pilot = Pilot.recruit(name, level, luck.choice(list(Skill)) if len(cards) < aces else None)
        gun = luck.choice([gun for gun in _GUNS[size] if gun.materiel <= _CHEAPEST[size] + share])
        cards.append(Card.build(frame, size, pilot, primary=[gun.id]))
    return tuple(cards)


def _old_tech(luck: Random, card: Card) -> Card:
    """An attachment with no gun to go on brings one with it, if there is a bare primary hardpoint."""
    item = luck.choice(list(OLD_TECH.values()))
    if not item.attached:
        return rebuilt(card, technical=[*fittings(card), item.id])
    guns = {at: weapon for at, weapon in card.weapons.items() if not (weapon.barrier or Trait.MELEE in weapon.traits)}
    places = hosts(item, guns)
    if not places and Location.PRIMARY not in item.attached:
        places = [at for at in card.chassis.hardpoints(Location.PRIMARIES) if at not in card.weapons][:1]
        for at in places:
            card = armed(card, at, WEAPONS[card.chassis.id][luck.choice(item.attached)])
    return rebuilt(card, technical=[*fittings(card), f"{item.id} {luck.choice(places)}"]) if places else card


def _a_talent(luck: Random, card: Card) -> Card:
    """Those that need more Skill count for more, since fewer Pilots can have them."""
    talents = list(TALENTS.values())
    (talent,) = luck.choices(talents, [6 - talent.needs for talent in talents])
    return replace(card, pilot=replace(card.pilot, talents=(*card.pilot.talents, talent)))


def _an_injury(luck: Random, card: Card) -> Card:
    suffered = (*card.pilot.afflictions, luck.choice(list(Affliction)))
    return replace(card, pilot=replace(card.pilot, afflictions=suffered)) if luck.random() < 0.25 else card


def _another_weapon(luck: Random, card: Card) -> Card:
    primaries, secondaries = map(card.chassis.hardpoints, (Location.PRIMARIES, Location.SECONDARIES))
    for hardpoint in primaries + secondaries:
        if hardpoint not in card.weapons:
            armoury = WEAPONS[card.chassis.id].values()
            fit = [weapon for weapon in armoury if hardpoint in primaries or Trait.SECONDARY_SYSTEM in weapon.traits]
            return armed(card, hardpoint, luck.choice(fit))
    return card


def _new_propulsion(luck: Random, card: Card) -> Card:
    return rebuilt(card, propulsion=luck.choice(list(PROPULSION)))


def _a_fitting(luck: Random, card: Card) -> Card:
    item = luck.choice(list(TECHNICAL))
    fitted = toggled(card, f"{item} {luck.choice(list(card.chassis.boxes))}" if item == ABLATIVE else item)
    return fitted if len(fitted.technical) > len(card.technical) else card
