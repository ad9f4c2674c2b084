"""What a Striker II lesson can ask of the rules, each answer with its reason and its evidence on the table."""

import math

from art import theme
from art.overlays import Marker
from game.academy.plain_bench import Fact, PlainBench, Question
from game.striker import words
from geometry.plane import between
from geometry.skyline import NEAR_SHARE, Feature, Screening, Sight
from rules.core.messages import total
from rules.striker.battle import Battle
from rules.striker.command import VOICE, Lack, Means, chain_of_command, command_range, commands
from rules.striker.sight import FOREST_EDGE, line_of_sight, station
from rules.striker.spotting import sightings, visibility
from rules.striker.terrain import Cover

Bench = PlainBench[Battle]

_MEANS = {
    Means.TOUCH: "by touch",
    Means.CHAIN: "along a chain of touching teams",
    Means.VOICE: "by voice",
    Means.RADIO: "by radio",
}


def metres(length: float) -> str:
    """Every limit is a whole fifty."""
    return words.metres(length, round(length / 50) * 50)


def line_between(battle: Battle, a: str, b: str) -> Sight:
    return line_of_sight(battle, station(battle, battle.teams[a]), station(battle, battle.teams[b]))


def by_height(battle: Battle, a: str, b: str) -> list[str]:
    """The higher first."""
    return sorted((a, b), key=lambda id: -battle.height(battle.teams[id]))


def _distance(bench: Bench, a: str, b: str) -> Fact:
    far = bench.position.range(bench.position.teams[a], bench.position.teams[b])
    return Fact(far, f"{bench.name(b)} is {metres(far)} from {bench.name(a)}, centre to centre.")


def _because(bench: Bench, feature: Feature, a: str, b: str) -> str:
    battle, (high, low) = bench.position, by_height(bench.position, a, b)
    what = f"{feature.piece.name} ({metres(bench.table.metres(feature.piece.top))} high)"
    quarter = f"a quarter of the way ({metres(battle.range(battle.teams[a], battle.teams[b]) * NEAR_SHARE)})"
    match feature.why:
        case Screening.HIGHER_THAN_BOTH:
            return f"{what} is higher than both."
        case Screening.DEAD_GROUND:
            return f"{what} is above {bench.name(low)}, and reaches more than {quarter} from {bench.name(high)}."
        case Screening.TOO_DEEP:
            return f"The line runs through more than {metres(FOREST_EDGE)} of {feature.piece.name}."
    return f"{what} is within {quarter} from {bench.name(high)}, who looks over it."


def _sight(bench: Bench, a: str, b: str) -> Fact:
    battle, line = bench.position, line_between(bench.position, a, b)
    high, low = (battle.teams[id] for id in by_height(battle, a, b))

    def draw(marker: Marker) -> None:
        marker.line([high.at, low.at], theme.GOOD if line.clear else theme.BAD, 2, dashed=not line.clear)
        if line.blocker:
            marker.outline(line.blocker.piece, theme.BAD, 2)
        if battle.height(high) > battle.height(low):
            marker.dot(between(high.at, low.at, NEAR_SHARE), theme.RANGE, 4)

    overlooked = [found for found in line.features if found.why is Screening.OVERLOOKED]
    telling = line.blocker or max(overlooked, key=lambda found: math.dist(high.at, found.leaves), default=None)
    verdict = f"{bench.name(a)} has {'a' if line.clear else 'no'} line of sight to {bench.name(b)}."
    return Fact(
        line.clear,
        f"{verdict} {_because(bench, telling, a, b) if telling else 'Nothing higher is between them.'}",
        draw,
    )


def _spotting_range(bench: Bench, a: str, b: str) -> Fact:
    battle = bench.position
    watcher, target = battle.teams[a], battle.teams[b]
    if not (parts := visibility(battle, target, station(battle, target), watcher.moved)):
        return Fact(None, f"{bench.name(b)} is hiding, and cannot be spotted at any range.")
    reach, named = total(parts), [(part.label.replace("-", " "), metres(part.value)) for part in parts]

    def draw(marker: Marker) -> None:
        marker.ring(target.at, bench.table.inches(reach), theme.RANGE, 1.5, dashed=True)
        marker.tag(battle.body(target), f"Spotted within {metres(reach)}", theme.RANGE)

    why = " + ".join(f"{label} {value}" if len(parts) > 1 else label for label, value in named)
    working = (
        *((label.capitalize(), value) for label, value in named),
        (f"{bench.name(b)} is spotted within", metres(reach)),
    )
    return Fact(reach, f"{bench.name(b)} is spotted within {metres(reach)} ({why}).", draw, working)


def _spots(bench: Bench, a: str, b: str) -> Fact:
    battle, sight, reach = bench.position, _sight(bench, a, b), _spotting_range(bench, a, b)
    watcher, target = battle.teams[a], battle.teams[b]
    spotted = bool(sightings(battle, [watcher], [target]))

    def draw(marker: Marker) -> None:
        sight.draw(marker)
        reach.draw(marker)

    if watcher.hiding:
        why = "A team that hides spots nothing."
    elif blocker := line_between(battle, a, b).blocker:
        why = _because(bench, blocker, a, b)
    else:
        why = f"{reach.reason} They are {metres(battle.range(watcher, target))} apart."
    return Fact(
        spotted,
        f"{bench.name(a)} {'spots' if spotted else 'does not spot'} {bench.name(b)}. {why}",
        draw,
        reach.working,
    )


def _concealed(bench: Bench, id: str) -> Fact:
    if (cover := bench.position.cover(bench.position.teams[id])) is Cover.OPEN:
        return Fact(False, f"{bench.name(id)} is in the open. Only a forest or a building conceals a team.")
    return Fact(True, f"{bench.name(id)} is concealed in {'a ' * (cover is Cover.BUILDING)}{cover.replace('-', ' ')}.")


def _led(bench: Bench, id: str) -> Fact:
    battle, name = bench.position, bench.name(id)
    link = chain_of_command(battle, battle.teams[id].side)[id]
    if not link.leader:
        return Fact(not link.lack, f"{name} has nobody to lead it." if link.lack else f"{name} needs no orders.")
    leader, ends = bench.name(link.leader), [battle.teams[link.leader].at, battle.teams[id].at]
    far, seen = metres(link.metres), line_between(battle, link.leader, id).clear

    def draw(marker: Marker) -> None:
        colour = theme.BAD if link.lack else theme.GOOD
        marker.line(ends, colour, 2, dashed=bool(link.lack))
        marker.label(between(ends[0], ends[1], 0.6), far, colour, 11)
        if link.means is Means.RADIO or (seen and link.means in (None, Means.VOICE)):
            reach = link.reach if link.means is Means.RADIO else VOICE
            marker.ring(ends[0], bench.table.inches(reach), theme.RANGE, 1.5, dashed=True)

    match link.lack:
        case Lack.LEADER_UNLED:
            why = f"{leader} has no orders to pass on."
        case Lack.NO_COMMUNICATION if seen:
            why = f"{leader} is {far} away. A voice carries {metres(VOICE)}, and no radio links them."
        case Lack.NO_COMMUNICATION:
            why = f"{leader} is out of sight, and no radio or chain of touching teams links them."
        case Lack.OUT_OF_RANGE:
            why = f"{leader} is out of sight and {far} away, beyond a command range of {metres(link.reach)}."
        case _:
            assert link.means
            within = "in sight" if seen else f"within a command range of {metres(link.reach)}"
            return Fact(True, f"{name} is led by {leader} {_MEANS[link.means]}, {far} away and {within}.", draw)
    return Fact(False, f"{name} is not led. {why}", draw)


def _command_range(bench: Bench, a: str, b: str) -> Fact:
    leader, team = bench.position.teams[a], bench.position.teams[b]
    if leader.side != team.side or not commands(leader, team):
        return Fact(None, f"{bench.name(b)} is not under {bench.name(a)}'s command.")
    reach = command_range(leader, team)

    def draw(marker: Marker) -> None:
        marker.ring(leader.at, bench.table.inches(reach), theme.RANGE, 2, dashed=True)

    whom = f"{bench.name(b)}, a {words.RANKS[team.rank] or 'plain team'}"
    return Fact(reach, f"{bench.name(a)}'s command range to {whom}, is {metres(reach)}.", draw)


QUESTIONS = {
    "distance": Question(_distance, "{a} is {bounds} m from {b}"),
    "sight": Question(_sight, "{a} has a line of sight to {b}", "{a} has no line of sight to {b}"),
    "concealed": Question(_concealed, "{a} is concealed", "{a} is in the open"),
    "spots": Question(_spots, "{a} spots {b}", "{a} does not spot {b}"),
    "spotting-range": Question(_spotting_range, "{a} could spot {b} at {bounds} m"),
    "led": Question(_led, "{a} is led", "{a} is not led"),
    "command-range": Question(_command_range, "{a}'s command range to {b} is {bounds} m"),
}
