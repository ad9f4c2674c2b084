"""A battle summed up: where each Frame went, what it dealt and took, the War-Clocks and the dice."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby

from game.window.replay.historian import Annals, Career, gauge_line
from game.window.replay.luck import Luck
from game.wolves.history.folding import subject_of
from geometry.plane import Point
from rules.core.messages import Event, total
from rules.wolves import events as e
from rules.wolves.battle import Battle, Frame, Nature, Status
from rules.wolves.odds import success_chances

_TESTS = e.Fired | e.Evaded | e.Jammed | e.ReactorManaged | e.GripTested | e.RuleTested
_FATES = {
    Status.RESERVE: "Left out",
    Status.INERT: "Inert",
    Status.DESTROYED: "Destroyed",
    Status.WITHDRAWN: "Went home",
}


def annals(events: Sequence[Event], states: Sequence[Battle]) -> Annals:
    end, sides = states[-1], range(len(states[-1].sides))
    paths, (dealt, taken) = _paths(events), _damage(events, end)
    told = (f for f in end.frames if f.nature not in (Nature.SPOTTER, Nature.MINES) and f.status is not Status.ABOARD)
    careers = []
    for frame in sorted(told, key=lambda frame: (frame.side, frame.nature is Nature.PILOT, frame.id)):
        id, fell = frame.id, frame.status in (Status.INERT, Status.DESTROYED)
        path = paths[id] or [frame.body.at] * (frame.status is not Status.RESERVE)
        careers.append(Career(id, frame.side, frame.card.name, _fate(frame), fell, path, dealt[id], taken[id]))
    return Annals(careers, "War-Clocks", [_clock(states, s) for s in sides], [_luck(events, end, s) for s in sides])


def _fate(frame: Frame) -> str:
    if frame.nature is Nature.PILOT and frame.status is not Status.WITHDRAWN:
        return "On foot" if frame.active else "Fell on foot"
    return _FATES.get(frame.status) or ("Damaged" if any(frame.damage.values()) else "Unharmed")


def _paths(events: Sequence[Event]) -> dict[str, list[Point]]:
    paths = defaultdict(list)
    for event in events:
        if isinstance(event, e.Deployed | e.Emerged):
            paths[event.body.id].append(event.body.at)
        elif isinstance(event, e.Moved):
            paths[event.frame] += [pose.at for pose in event.poses]
    return defaultdict(list, {id: [at for at, _ in groupby(path)] for id, path in paths.items()})


def _damage(events: Sequence[Event], end: Battle) -> tuple[Counter[str], Counter[str]]:
    """Boxes filled. An attacker is credited with all that its hit does to enemies, and a Frame with its mines' work."""
    dealt, taken, attacker = Counter[str](), Counter[str](), None
    for event in events:
        match event:
            case e.Resolved():
                attacker = end.find(event.solution.shot.frame)
            case e.Fired() | e.Moved() | e.Claimed() | e.Operated() | e.PhaseBegan():
                attacker = None
            case e.Damaged(cause=e.Cause.OVERLOADING):
                taken[event.frame] += event.amount
                attacker = None
            case e.Damaged():
                taken[event.frame] += event.amount
                if attacker and (victim := end.find(event.frame)) and victim.side != attacker.side:
                    dealt[attacker.owner if attacker.nature is Nature.MINES else attacker.id] += event.amount
    return dealt, taken


def _clock(states: Sequence[Battle], side: int) -> list[Point]:
    return gauge_line([(state.round, state.sides[side].clock) for state in states])


def _luck(events: Sequence[Event], end: Battle, side: int) -> Luck:
    """Automatic Successes are no luck, so they are left out of both the count and the expectation."""
    own, tests = {frame.id for frame in end.frames if frame.side == side}, []
    for event in events:
        if isinstance(event, _TESTS) and subject_of(event) in own:
            given = total(event.roll.test.automatic)
            tests.append((event.roll.successes - given, success_chances(event.roll.test)[given:]))
    return Luck.of(tests)
