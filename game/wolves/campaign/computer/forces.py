"""Whom the computer sends on a mission, in which Frames, and with what."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from rules.wolves.campaign.crawler import Assignment, Career, Crawler, Hull, value_of
from rules.wolves.campaign.forces import fielded, force_flaws, sizes_required, teams, value_allowed
from rules.wolves.stats import CHASSIS, OLD_TECH, WEAPONS, Location, Size

OLD_TECH_WORTH = {
    "energy-shield": 5, "optic-camouflage": 5, "magnetic-accelerator": 5, "survey-system": 4, "improved-powertrain": 4,
    "auto-repair-system": 4, "synaptic-control-system": 4, "fuzzy-dice": 3, "electronic-warfare-suite": 3,
    "explosive-round": 2, "particle-collider": 2, "pilot-emergency-environment-field": 2, "magnetic-grapple": 2,
}  # fmt: skip
"""A judgement of what each adds to a Frame. The rest count as 1."""

_CHEAP_GUN = "rotary-cannon"
_MAIN_GUNS = ("autocannon", "autocannon", "rifle", "rapid-fire-energy-weapon")
_EXTRAS = ("heat-sink", "electronic-countermeasures", "ablative-armour body")
_SIZE_WORTH = {Size.LIGHT: 0.8, Size.MEDIUM: 1.0, Size.HEAVY: 1.0}


def worth_of(item: str) -> int:
    """Civilian Old-Tech is no use in a fight."""
    return OLD_TECH_WORTH.get(item, int(item in OLD_TECH))


def _prowess(career: Career) -> float:
    """A Frame on the table is worth a good deal, whoever is in it."""
    pilot = career.pilot
    skill = sum(7 - needed for needed in pilot.skills.values()) / len(pilot.skills)
    return 1.5 + skill + 0.3 * len(pilot.talents) - 0.5 * len(pilot.afflictions) - 0.6 * career.injuries


def best_team(crawler: Crawler) -> list[Career]:
    """The strongest within the PV allowed, best first."""
    legal = (t for t in teams(crawler) if value_of(t) <= value_allowed(crawler, [career.pilot.value for career in t]))
    return sorted(max(legal, key=lambda team: sum(map(_prowess, team)), default=()), key=_prowess, reverse=True)


def _soundness(hull: Hull) -> float:
    """Its worst location counts as much as all the rest."""
    boxes = hull.boxes
    worst = max((marked / boxes[at] for at, marked in hull.damage.items()), default=0)
    return _SIZE_WORTH[Size(hull.size)] * (1 - (worst + sum(hull.damage.values()) / sum(boxes.values())) / 2)


def _best_frames(crawler: Crawler, count: int, luck: Random) -> list[Hull]:
    """Largest first."""
    ready = sorted(luck.sample(crawler.operational, len(crawler.operational)), key=_soundness, reverse=True)
    required = sizes_required(crawler).items()
    chosen = [hull for size, least in required for hull in [one for one in ready if one.size == size][:least]]
    chosen += [hull for hull in ready if hull not in chosen]
    return sorted(chosen[:count], key=lambda hull: list(Size).index(Size(hull.size)), reverse=True)


def _seated(team: Sequence[Career], frames: Sequence[Hull]) -> list[tuple[Career, Hull]]:
    """The best Pilot has the largest Frame, and an apprentice one of their Master's size if there is one."""
    free, seats = list(frames), dict[str, tuple[Career, Hull]]()
    for career in team:
        master = seats.get(career.pilot.master)
        hull = next((hull for hull in free if master and hull.size == master[1].size), free[0])
        free.remove(hull)
        seats[career.name] = career, hull
    return list(seats.values())


class _Armoury:
    """A force that is legal at every step, and grows by whatever still fits."""

    def __init__(self, crawler: Crawler, seats: Sequence[tuple[Career, Hull]]) -> None:
        self.crawler = crawler
        self.force = [Assignment(career.name, hull.name, (_CHEAP_GUN,)) for career, hull in seats]

    def change(self, index: int, changed: Assignment) -> bool:
        force = [*self.force[:index], changed, *self.force[index + 1 :]]
        (card,) = fielded(self.crawler, [changed]).cards
        if fits := card.weight <= card.tolerance and not any(force_flaws(self.crawler, force)):
            self.force = force
        return fits

    def fit(self, index: int, item: str) -> bool:
        return self.change(index, replace(self.force[index], technical=(*self.force[index].technical, item)))


def _main_guns(stores: Counter[str], frames: Sequence[Hull], luck: Random) -> Iterator[str]:
    """First those that the crew's attachments need."""
    hosts = [gun for item in stores.elements() for gun in OLD_TECH[item].attached[:1] if gun in _MAIN_GUNS]
    for hull in frames:
        yield hosts.pop(0) if hosts else luck.choice([gun for gun in _MAIN_GUNS if gun in WEAPONS[hull.size]])


def suggest_force(crawler: Crawler, luck: Random) -> tuple[Assignment, ...]:
    """Legal, with no Frame Encumbered. Each Frame takes its turn at the Materiel, guns first."""
    team = best_team(crawler)
    seats = _seated(team, _best_frames(crawler, len(team), luck))
    armoury, frames = _Armoury(crawler, seats), [hull for _, hull in seats]
    adapted = sorted((find.item for find in crawler.old_tech if find.adapted), key=worth_of, reverse=True)
    for n, gun in enumerate(_main_guns(Counter(adapted), frames, luck)):
        armoury.change(n, replace(armoury.force[n], primary=(gun,)))
    for n, hull in enumerate(frames):
        if len(CHASSIS[hull.size].hardpoints(Location.PRIMARIES)) > 1:
            armoury.change(n, replace(armoury.force[n], primary=armoury.force[n].primary * 2))
    for item in adapted:
        for n in sorted(range(len(frames)), key=lambda n: len(armoury.force[n].technical)):
            if armoury.fit(n, item):
                break
    for n in range(len(frames)):
        armoury.change(n, replace(armoury.force[n], secondary=(_CHEAP_GUN,)))
    for item in _EXTRAS:
        for n in range(len(frames)):
            armoury.fit(n, item)
    return tuple(armoury.force)
