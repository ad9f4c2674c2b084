"""The suit file."""

import os
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import tomli_w

from rules.knights.design.fielding import WARHEAD_IDS
from rules.knights.design.legality import Breach, Violation, violations
from rules.knights.design.suit import MOST_FITTINGS, Suit
from rules.knights.design.tables import CHASSIS, OPTIONS, Fitting, Place
from scenarios.document import Section, hint, nearest, open_document, slug
from scenarios.files import FORMAT, FileProblem, write_bytes
from scenarios.kinds import KINDS
from scenarios.library import locate

MOST_EXTRA, MOST_ROUNDS = 40, 999


class Reading(NamedTuple):
    """As much of a suit as could be made out, with each misspelt name taken for the nearest."""

    suit: Suit
    slips: list[FileProblem]


def standard_named(name: str | Path) -> Suit | None:
    """As in "battle" or "Battle Armor"."""
    chassis = _chassis_id(str(name))
    return Suit.standard(chassis) if chassis in CHASSIS else None


def find_suit(name: str | Path, beside: Path | None = None) -> Path | Suit:
    """A file that exists wins over a standard suit. `beside` is the file that mentions it."""
    path = (beside.parent if beside else Path()) / os.path.expanduser(name)  # noqa: PTH111 (this one never raises)
    if os.path.isfile(path):  # noqa: PTH113 (nor does this)
        return path
    if standard := standard_named(name):
        return standard
    if str(name).strip() and not path.suffix and len(Path(name).parts) == 1:
        advice = hint(_chassis_id(str(name)), CHASSIS)
        raise FileProblem(name, f"there is no such file, and no standard suit has that name; {advice}")
    return locate(name, beside=beside)


def load_suit(name: str | Path, beside: Path | None = None) -> Suit:
    """Raises FileProblem for a suit that is illegal, as for one that is unreadable."""
    found = find_suit(name, beside)
    if isinstance(found, Suit):
        return found
    suit, slips = read_suit(open_document(found))
    if slips:
        raise slips[0]
    if faults := violations(suit):
        raise FileProblem(found, f"this suit is not legal: {'; '.join(map(describe, faults[:8]))}")
    return suit


def is_suit(document: Section) -> bool:
    return any(mark in document for mark in KINDS["suit"].marks)


def names_suit(name: str) -> bool:
    """Whether it is a suit file or a standard suit, and not some other kind of force."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111
    return is_suit(open_document(path)) if os.path.isfile(path) else standard_named(name) is not None  # noqa: PTH113


def read_suit(document: Section) -> Reading:
    """A location that the file leaves out is fitted as on the standard suit."""
    document.expect("suit")
    if not is_suit(document):
        document.fail('this is not a suit file: a suit has a chassis, as in chassis = "battle"')
    slips = document.slips = [] if document.slips is None else document.slips
    document.allow("format", "system", "name", "chassis", *Place)
    document.one_of("system", ("knights",), "knights")
    chassis = CHASSIS[document.as_option(_chassis_id(document.text("chassis")), "chassis", CHASSIS)]
    if (count := sum(len(document.items(place)) for place in Place)) > MOST_FITTINGS:
        document.fail(f"it has {count} options, and the limit is {MOST_FITTINGS}")
    fittings = []
    for place in Place:
        if place not in document:
            fittings += [fitting for fitting in chassis.standard if fitting.place is place]
        for entry in document.items(place):
            try:
                fittings.append(_read_fitting(document, place, entry))
            except FileProblem as problem:
                slips.append(problem)
    return Reading(Suit(document.title(), chassis.id, tuple(fittings)), slips)


def _chassis_id(name: str) -> str:
    short = slug(name).removesuffix("-armour")
    return next((id for id in CHASSIS if short in (id, f"powered-{id}", id.replace("ized", "ised"))), short)


def _read_option(section: Section, value: object, key: str) -> str:
    """By its id, or by the name that the designer shows."""
    typed = section.as_text(value, key)
    named = (option.id for option in OPTIONS.values() if slug(option.name) == slug(typed))
    return next(named, "") or section.as_option(typed, key, OPTIONS)


def _read_fitting(document: Section, place: Place, entry: object) -> Fitting:
    if not isinstance(entry, dict):
        return Fitting(_read_option(document, entry, place), place)
    section = Section(document.path, entry, place)
    section.slips = document.slips
    section.allow("option", "extra-slots", "rounds")
    option = _read_option(section, section.text("option"), "option")
    rounds: Counter[str] = Counter()
    if "rounds" in section:
        load = section.section("rounds")
        for key in load.entries:
            warhead = key if key in WARHEAD_IDS else nearest(key, WARHEAD_IDS)
            if warhead != key:
                load.slip(f'"{key[:40]}" is not a warhead; {hint(key, WARHEAD_IDS)}')
            if warhead:
                rounds[WARHEAD_IDS[warhead]] += load.whole(key, between=(0, MOST_ROUNDS))
    return Fitting(option, place, section.whole("extra-slots", 0, (0, MOST_EXTRA)), tuple((+rounds).items()))


def save_suit(path: Path, suit: Suit) -> None:
    """Legal or not."""
    text = tomli_w.dumps({"format": FORMAT, "system": "knights", "name": suit.name, "chassis": suit.chassis_id}) + "\n"
    for place in Place:
        lines = "".join(f"  {_written(fitting)},\n" for fitting in suit.fittings if fitting.place is place)
        text += f"{place} = [\n{lines}]\n" if lines else f"{place} = []\n"
    write_bytes(path, text.encode())


def _written(fitting: Fitting) -> str:
    rounds = ", ".join(f"{warhead} = {count}" for warhead, count in fitting.rounds)
    more = f", extra-slots = {fitting.extra}" * bool(fitting.extra) + f", rounds = {{ {rounds} }}" * bool(rounds)
    return f'{{ option = "{fitting.option}"{more} }}' if more else f'"{fitting.option}"'


def spoken(id: str) -> str:
    return id.replace("-", " ")


def describe(violation: Violation) -> str:
    breach, id, place, other, amount, limit = violation
    name, where = OPTIONS[id].name if id else "", spoken(place or "")
    match breach:
        case Breach.OVERFULL:
            return f"the {where} would need {amount} slot{'s' * (amount != 1)}, and has {limit}"
        case Breach.PLATE_TOO_BIG:
            return f"{name} must stand on {amount} slot{'s' * (amount != 1)}, and the {where} has {limit}"
        case Breach.WRONG_PLACE:
            return f"{name} cannot go on the {where}, only on the {' or '.join(map(spoken, OPTIONS[id].places))}"
        case Breach.UNAVAILABLE:
            return f"{name} is not made for this kind of suit"
        case Breach.NEEDS:
            return f"{name} does not work without the {OPTIONS[other].name}"
        case Breach.REPEATED:
            return f"{name} can be fitted only once"
        case Breach.RIVALS:
            return f"{name} cannot be fitted as well as {OPTIONS[other].name}"
        case Breach.UNDERPOWERED:
            return f"{name} draws {amount} power, and the suit's couplings give {limit}"
        case Breach.NO_MAGAZINE:
            return f"{name} takes {f'at most {limit}' if limit else 'no'} extra slots for ammunition"
        case Breach.OVERLOADED:
            return f"{name} on the {where} holds {limit} rounds, not {amount}"
        case Breach.WRONG_WARHEAD:
            return f"{name} cannot fire {spoken(other)} rounds"
        case Breach.TOO_MANY:
            return f"a suit may have {limit} options, not {amount}"
