"""New crews, Pilots and Frames, at random but legal."""

from collections.abc import Iterable, Sequence
from itertools import count
from random import Random

from msgspec.structs import replace

from game.wolves.builder.edits import FRAME_NAMES, PILOT_NAMES
from game.wolves.builder.lottery import crew_name
from rules.wolves.campaign.arcology import Candidate
from rules.wolves.campaign.crawler import BAYS, MOST_PILOTS, MUSTER_VALUE, Crawler, Hull, value_of
from rules.wolves.campaign.mustering import frame_flaws, pilot_flaws, with_masters
from rules.wolves.stats import ARCOLOGIES, PROPULSION, Level, Size, Skill
from scenarios.colours import PAINTS

_SIZES = (Size.LIGHT, Size.MEDIUM, Size.MEDIUM, Size.MEDIUM, Size.HEAVY)
_FEWEST_PILOTS = 5
_FREE_LEGS = "bipedal"
_NAME_DRAWS = 500
# Enough for eight full Crawlers.
_FRAME_NAMES = (
    *FRAME_NAMES,
    "Adze", "Bellows", "Bollard", "Capstan", "Cinder", "Curlew", "Davit", "Dunlin", "Ember", "Ferrule", "Gannet",
    "Gimbal", "Hasp", "Heron", "Kiln", "Lintel", "Mallet", "Marl", "Pawl", "Pinion", "Ratchet", "Shale", "Shrike",
    "Sprocket", "Tarn", "Teasel", "Trivet", "Wherry",
)  # fmt: skip
_PILOT_NAMES = (
    *PILOT_NAMES,
    "Aiko", "Anouk", "Arjun", "Bashir", "Bodil", "Calla", "Cato", "Dagny", "Dayo", "Edda", "Emeka", "Fen", "Fumiko",
    "Gaspar", "Gwen", "Hana", "Hakon", "Idris", "Ines", "Jarek", "Juno", "Kenji", "Kofi", "Leila", "Lorcan", "Maren",
    "Mateo", "Nadia", "Nils", "Oren", "Oksana", "Piet", "Priya", "Rafi", "Rosa", "Sanna", "Soren", "Tariq", "Thandi",
    "Ugo", "Una", "Vera", "Viggo", "Wei", "Ximena", "Yara", "Zofia", "Zoran",
)  # fmt: skip


def names_in(crews: Iterable[Crawler]) -> list[str]:
    """Of every Crew Chief, Pilot and Frame. A log is hard to follow if rivals share one."""
    names: list[str] = []
    for crew in crews:
        names += [crew.chief, *(one.name for one in crew.pilots + crew.former), *(hull.name for hull in crew.frames)]
    return names


def fresh_name(taken: Iterable[str], luck: Random, frame: bool = False) -> str:
    """For a Pilot or a Frame. Once the names run out they come round again, numbered."""
    used, names = {name.casefold() for name in taken}, _FRAME_NAMES if frame else _PILOT_NAMES
    rounds = ([name if n == 1 else f"{name} {n}" for name in names] for n in count(1))
    return luck.choice(next(filter(None, ([name for name in some if name.casefold() not in used] for some in rounds))))


def enlist(arcology: str, luck: Random, taken: Iterable[str] = ()) -> tuple[Candidate, ...]:
    """Within 1 PV of the limit, with Hinode's Masters named. None has a name that is `taken`."""
    rules, names = ARCOLOGIES[arcology], list(taken)
    levels = [level for level in Level if rules.limits.get(level, (0, 1))[1]]
    for _ in range(MOST_PILOTS):
        names.append(fresh_name(names, luck))
    while True:
        drawn = [
            Candidate(name, luck.choice(levels), Skill.GUNNERY if rules.aces and luck.random() < 0.15 else None)
            for name in names[-luck.randint(_FEWEST_PILOTS, MOST_PILOTS) :]
        ]
        drawn.sort(key=lambda candidate: -list(Level).index(candidate.level))
        careers = with_masters(arcology, [candidate.career() for candidate in drawn])
        if value_of(careers) >= MUSTER_VALUE - 1 and not any(pilot_flaws(arcology, careers)):
            pairs = zip(drawn, careers, strict=True)
            return tuple(Candidate(one.name, one.level, one.ace, career.pilot.master) for one, career in pairs)


def propulsion_for(arcology: str, luck: Random) -> str:
    """Mostly legs, which leave the Materiel for guns."""
    return luck.choice(ARCOLOGIES[arcology].propulsion or list(PROPULSION)) if luck.random() < 0.5 else _FREE_LEGS


def _frames(arcology: str, luck: Random, taken: Sequence[str]) -> list[Hull]:
    names: list[str] = []
    for _ in range(BAYS):
        names.append(fresh_name([*taken, *names], luck, frame=True))
    while True:
        sizes = sorted(luck.choices(_SIZES, k=BAYS), key=list(Size).index, reverse=True)
        named = zip(names, sizes, strict=True)
        frames = [Hull(name, size.value, propulsion_for(arcology, luck)) for name, size in named]
        if not any(frame_flaws(arcology, frames)):
            return frames


def muster(luck: Random, arcology: str, name: str | None = None, taken: Sequence[str] = ()) -> Crawler:
    pilots = [candidate.career() for candidate in enlist(arcology, luck, taken)]
    chief = fresh_name([*taken, *(career.name for career in pilots)], luck)
    colour = luck.choice(list(PAINTS.values()))
    return Crawler(name or crew_name(luck), arcology, pilots, _frames(arcology, luck, taken), colour, chief)


def rival(luck: Random, arcology: str, colour: str, crews: Sequence[Crawler]) -> Crawler:
    """It shares no member's name with these crews nor, unless they have used them all up, a word of its own."""
    taken = {word for crew in crews for word in crew.name.split()}
    names = (crew_name(luck) for _ in range(_NAME_DRAWS))
    name = next((name for name in names if taken.isdisjoint(name.split())), None)
    return replace(muster(luck, arcology, name, names_in(crews)), colour=colour)


def muster_rivals(luck: Random, arcologies: Sequence[str]) -> tuple[Crawler, ...]:
    """Up to a campaign's worth, of which no two share a colour, a word of their names, or a member's name."""
    crews: list[Crawler] = []
    for arcology, colour in zip(arcologies, luck.sample(list(PAINTS.values()), len(arcologies)), strict=True):
        crews.append(rival(luck, arcology, colour, crews))
    return tuple(crews)
