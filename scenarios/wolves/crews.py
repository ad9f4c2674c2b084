"""The crew file."""

import re
from collections.abc import Callable, Collection
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import tomli_w

from rules.wolves.crew import ABLATIVE, Card, Crew, Pilot, apprenticed, fitting, fitting_id
from rules.wolves.legality import USUAL_ALLOWANCE, Allowance, Breach, Violation, violations
from rules.wolves.stats import (
    ARCOLOGIES,
    CHASSIS,
    OLD_TECH,
    PROPULSION,
    TALENTS,
    TECHNICAL,
    TRAINING,
    WEAPONS,
    Affliction,
    Location,
    Skill,
    Technical,
)
from scenarios.colours import colour_name, read_colour
from scenarios.document import Section, hint, nearest, open_document, slug
from scenarios.files import FORMAT, FileProblem, write_bytes
from scenarios.library import locate

T = TypeVar("T")

MOST_FRAMES = 8
_MOST_ITEMS = 60
_LOADOUTS = TECHNICAL | OLD_TECH
_ALIASES = {
    "electronic-warfare-system": "electronic-warfare-suite",
    "pilot-eef": "pilot-emergency-environment-field",
    "pilot-e-e-f": "pilot-emergency-environment-field",
    "emp-grenades": "emp-grenade",
    "explosive-rounds": "explosive-round",
    "deployable-stabilizers": "deployable-stabilisers",
    "stabilisers": "deployable-stabilisers",
    "stabilizers": "deployable-stabilisers",
    "load-optimizer": "load-optimiser",
    "optimiser": "load-optimiser",
    "optimizer": "load-optimiser",
    "old-tech-archeologist": "old-tech-archaeologist",
}
_GROUPS = {"primary": Location.PRIMARIES, "secondary": Location.SECONDARIES}
_NEED_EVERY_FRAME = (Breach.TOO_FEW, Breach.FEW_ROOKIES, Breach.NO_MASTER, Breach.WRONG_MASTER, Breach.NO_APPRENTICE)
_NEED_THE_ARCOLOGY = (Breach.ACES, Breach.TOO_FEW, Breach.TOO_MANY, Breach.NOT_AN_APPRENTICE)


class Reading(NamedTuple):
    """As much of a crew as could be made out, with each misspelt name taken for the nearest."""

    crew: Crew
    slips: list[FileProblem]
    breaches: list[str]
    """Without any that may only follow from a part that could not be read."""


def load_crew(name: str | Path, beside: Path | None = None, allowance: Allowance = USUAL_ALLOWANCE) -> Crew:
    """Raises FileProblem for a crew that is illegal, as for one that is unreadable."""
    path = locate(name, "crews", beside=beside)
    crew, slips, breaches = read_crew(open_document(path), allowance)
    if slips:
        raise slips[0]
    if breaches:
        raise FileProblem(path, f"this crew is not legal: {'; '.join(breaches)}")
    return crew


def read_crew(document: Section, allowance: Allowance = USUAL_ALLOWANCE) -> Reading:
    document.expect("crew")
    slips: list[FileProblem] = []
    document.slips = slips
    document.allow("format", "system", "name", "arcology", "colour", "frames")
    _tried(document, lambda: document.one_of("system", ("wolves",), "wolves"), "")
    sections: list[Section] = _tried(document, lambda: document.sections("frames", "frame", MOST_FRAMES), [])
    if not document.items("frames"):
        document.slip("it has no Frames; add a [[frames]] section for each")
    cards = [card for section in sections if (card := _read_card(section))]
    arcology = _tried(document, lambda: document.one_of("arcology", ARCOLOGIES), "")
    name, colour = _tried(document, document.title, "Untitled"), _tried(document, partial(read_colour, document), "")
    crew = apprenticed(Crew(name, arcology or "ronin", tuple(cards), colour))

    doubtful = _NEED_EVERY_FRAME * (not cards or len(cards) < len(sections)) + _NEED_THE_ARCOLOGY * (not arcology)
    breaches = []
    for violation in violations(crew, allowance):
        misread = any(slip.place.endswith(f'("{violation.frame}"), {key}') for slip in slips for key in _GROUPS)
        if violation.breach not in doubtful and not (violation.breach is Breach.UNARMED and misread):
            meant = violation.breach is Breach.WRONG_MASTER and _misspelt_master(crew, violation.subject)
            breaches.append(describe(violation) + (meant or ""))
    return Reading(crew, slips, breaches)


def _misspelt_master(crew: Crew, master: str) -> str:
    names = [card.pilot.name for card in crew.cards]
    return f"; {hint(master, names)}" if master not in names and nearest(master, names) else ""


def _tried(section: Section, read: Callable[[], T], otherwise: T) -> T:
    try:
        return read()
    except FileProblem as problem:
        if section.slips is None:
            raise
        section.slips.append(problem)
        return otherwise


def _read_card(section: Section) -> Card | None:
    """None if its size or its Pilot cannot be made out. The rest is still read, for its own slips."""
    section.allow("name", "size", "propulsion", "primary", "secondary", "technical", "pilot", "base", "height")
    name = _tried(section, section.name, section.place.capitalize())
    known_size = _tried(section, lambda: section.one_of("size", CHASSIS), "")
    size = known_size or "heavy"
    pilot = _tried(section, lambda: _read_pilot(section.section("pilot")), None)
    propulsion = _tried(section, lambda: section.one_of("propulsion", PROPULSION, "bipedal"), "bipedal")
    primary, secondary = (read_weapons(section, key, size) for key in _GROUPS)
    technical = _each(section, "technical", partial(_technical, section, size=size))
    base, height = (
        _tried(section, partial(section.length, key, positive=True), None) if key in section else None
        for key in ("base", "height")
    )
    if not (known_size and pilot):
        return None
    return Card.build(name, size, pilot, propulsion, primary, secondary, technical, base, height)


def _read_pilot(section: Section) -> Pilot | None:
    section.allow("name", "level", "ace", "master", "talents", "injuries")
    name = _tried(section, section.name, "Pilot")
    level = _tried(section, lambda: section.one_of("level", TRAINING), "")
    ace = _tried(section, lambda: section.one_of("ace", list(Skill)), None) if "ace" in section else None
    master = _tried(section, lambda: section.text("master", ""), "")
    talents = _each(section, "talents", partial(_named, section, key="talents", known=TALENTS))
    injuries = _each(section, "injuries", partial(_named, section, key="injuries", known=list(Affliction)))
    return Pilot.recruit(name, level, ace, master, talents, injuries) if level else None


def _each(section: Section, key: str, read: Callable[[object], str]) -> list[str]:
    """Those of a list's items that can be made out."""
    items = section.items(key)
    if len(items) > _MOST_ITEMS:
        section.slip(f"there are {len(items)}, and the limit is {_MOST_ITEMS}", key)
    return [id for item in items[:_MOST_ITEMS] if (id := _tried(section, partial(read, item), ""))]


def _unaliased(name: str) -> str:
    id = slug(name.replace(".", "").strip())
    return _ALIASES.get(id, id)


def _named(section: Section, item: object, key: str, known: Collection[str]) -> str:
    id = _unaliased(section.as_text(item, key))
    return id if id in known else section.as_option(item, key, known)


def _technical(section: Section, item: object, size: str) -> str:
    """Armour or an attachment may be followed by its place, as in "ablative armour (left primary)"."""
    name, place = _name_and_place(section.as_text(item, "technical"))
    id = _named(section, name, "technical", _LOADOUTS)
    if not place:
        return id
    if id != ABLATIVE and not _LOADOUTS[id].attached:
        section.slip(f'"{id}" is not fitted to one place; leave out "{place}"', "technical")
        return id
    chassis = CHASSIS[size]
    places = list(chassis.boxes) if id == ABLATIVE else [at for of in _GROUPS.values() for at in chassis.hardpoints(of)]
    place = re.sub(r"^(left|right)-(.*)", r"\2-\1", place)
    return f"{id} {section.as_option(place, 'technical', places)}"


def _name_and_place(text: str) -> tuple[str, str]:
    """It is cut where the first part is most like a Loadout's name, so that either part may be misspelt."""
    words = slug(re.sub(r"[():,]", " ", text)).split("-")

    def likeness(count: int) -> tuple[float, int]:
        name = "-".join(words[:count]).replace(".", "")
        match = nearest(name, [*_LOADOUTS, *_ALIASES])
        return SequenceMatcher(None, name, match).ratio() if match else 0, count

    cut = max(range(1, len(words) + 1), key=likeness)
    name, place = "-".join(words[:cut]), "-".join(word for word in words[cut:] if word not in ("on", "the"))
    return (name, place) if words[cut:] else (text, "")


def read_weapons(section: Section, key: str, size: str) -> list[str]:
    room, items = len(CHASSIS[size].hardpoints(_GROUPS[key])), section.items(key)
    if len(items) > room:
        section.slip(f"a {size} Frame has room for {room}, not {len(items)}", key)
    return [_tried(section, partial(_weapon, section, key, size, item), "") for item in items[: room + 4]][:room]


def _weapon(section: Section, key: str, size: str, item: object) -> str:
    name = section.as_text(item, key)
    weapon = "" if slug(name) in ("", "none") else section.as_option(name, key, WEAPONS["heavy"])
    if weapon and weapon not in WEAPONS[size]:
        section.fail(f'only a heavy Frame can mount "{weapon}"', key)
    return weapon


def save_crew(path: Path, crew: Crew) -> None:
    """Legal or not."""
    heading = {"format": FORMAT, "system": "wolves", "name": crew.name, "arcology": crew.arcology}
    parts = [_lines(heading | {"colour": colour_name(crew.colour)})]
    for card in crew.cards:
        pilot, chassis = card.pilot, card.chassis
        entry: dict[str, object] = {"name": card.name, "size": chassis.id, "propulsion": card.propulsion.id}
        for key, group in _GROUPS.items():
            mounted = card.mounted(group)
            entry[key] = [weapon or "none" for n, weapon in enumerate(mounted) if any(mounted[n:])]
        entry["technical"] = [fitting_id(item) for item in card.technical]
        entry["base"] = card.base != chassis.base and card.base
        entry["height"] = card.height != chassis.height and card.height
        about = {"name": pilot.name, "level": pilot.level, "ace": pilot.ace, "master": pilot.master}
        entry["pilot"] = about | {"talents": [t.id for t in pilot.talents], "injuries": list(pilot.afflictions)}
        parts.append("[[frames]]\n" + _lines(entry))
    write_bytes(path, "\n".join(parts).encode())


def _lines(entries: dict[str, object]) -> str:
    return "".join(f"{key} = {_written(value)}\n" for key, value in entries.items() if value)


def _written(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_written(part)}' for key, part in value.items() if part)} }}"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").strip()


def describe(violation: Violation) -> str:
    breach, frame, name, amount, limit = violation
    subject = name.replace(" ", " on its ").replace("-", " ")
    if breach is Breach.NO_HOST:
        item = fitting(name)
        return f"{frame} has {subject}, but lacks {host_needed(item)} {'there' if item.location else 'for it'}"
    if breach is Breach.UNSKILLED:
        skill = TALENTS[name].skill.title()
        return f"{frame}'s Pilot has {skill} {amount:g}+, and the {subject} Talent needs {limit:g}+ or better"
    return {
        Breach.PILOT_VALUE: f"its Pilots are worth {amount:g} PV, over the limit of {limit:g}",
        Breach.MATERIEL: f"it costs {amount:g} Materiel, over the budget of {limit:g}",
        Breach.ACES: f"it has {amount:g} Ace{'s' * (amount != 1)}, and its Arcology allows {limit:g}",
        Breach.TOO_FEW: f"{subject}: it has {amount:g}, and needs at least {limit:g}",
        Breach.TOO_MANY: f"{subject}: it has {amount:g}, and its Arcology allows {limit:g}",
        Breach.PROPULSION: f"{frame} has {name} propulsion, which its Arcology lacks",
        Breach.UNARMED: f"{frame} needs at least one Offensive Loadout",
        Breach.NOT_SECONDARY: f"{frame} has its {subject} on a secondary hardpoint, where it does not fit",
        Breach.OVERWEIGHT: f"{frame} weighs {amount:g}, over triple its tolerance ({limit:g})",
        Breach.BASE: f"{frame} has a base of {amount:.3g} in, past the {limit:g} in limit for its size",
        Breach.HEIGHT: f"{frame} is {amount:.4g} in tall, past the {limit:g} in limit",
        Breach.REPEATED: f"{frame} has {subject} {amount:g} times, and may have it only once",
        Breach.NOT_FOR_HEAVIES: f"{frame} has a {subject}, which only a Light or Medium Frame can carry",
        Breach.FEW_ROOKIES: f"{name.title()} needs a Rookie for each Trained or Veteran Pilot: "
        f"it has {amount:g} for {limit:g}",
        Breach.NO_MASTER: f"{frame}'s Rookie needs a Master: a Trained or Veteran Pilot who also has a {name} Frame",
        Breach.WRONG_MASTER: f'{frame}\'s Rookie names "{name}" as Master, '
        "who is not a Trained or Veteran Pilot in a Frame of the same size",
        Breach.NO_APPRENTICE: f"{frame}'s Pilot needs an apprentice: a Rookie who also has a {name} Frame",
        Breach.NOT_AN_APPRENTICE: f"{frame}'s Pilot names a Master, which only a Hinode Rookie has",
        Breach.NAMESAKES: f'{amount:g} Pilots are called "{name}"; a Master needs a name of their own',
        Breach.OLD_TECH: f"{frame} needs the Old-Tech option (--old-tech) for {name.replace('-', ' ')}",
        Breach.PILOT_REPEATS: f"{frame}'s Pilot has {subject} {amount:g} times, and may have it only once",
        Breach.GHOST: f"{frame}'s Pilot has {subject}, but Ghosts of Tiamat gain no Talents or lasting injuries",
    }[breach]


def host_needed(attachment: Technical) -> str:
    kinds = " or ".join(kind.replace("-", " ") + " weapon" * (kind == Location.PRIMARY) for kind in attachment.attached)
    return f"{'an' if kinds[0] in 'aeiou' else 'a'} {kinds}"
