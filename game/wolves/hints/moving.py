"""Reasons for moving, for standing still, and for what a model does instead."""

import math

from msgspec.structs import replace

from game.lengths import ruler_for
from game.story import counted
from game.window.hint import Explanation, Sketch
from game.wolves import words
from game.wolves.computer import HARD
from game.wolves.computer.errands import Purpose, errand_for
from game.wolves.computer.firepower import foes
from game.wolves.hints.outlook import lock_on, sentences, snap_fire_drawn, supposing, watched
from game.wolves.operating import wording
from geometry.body import Body, gap, overlap
from geometry.plane import Point
from rules.core.messages import Choice
from rules.wolves.alternation import Pass
from rules.wolves.ancient_drone import turned_on
from rules.wolves.battle import Battle, Contact, Frame, Nature, token_body, worth
from rules.wolves.emerging import WhereToEmerge
from rules.wolves.evading import FreeMove
from rules.wolves.manoeuvre_phase import Claim, Hold, Unload, WhoManoeuvres, spent
from rules.wolves.missions import exits, mission_of
from rules.wolves.movement import Move, Pace, drop_damage, judge_move
from rules.wolves.operations import Operate
from rules.wolves.salvage import IN_CONTACT, claim_reach


def activation(battle: Battle, decision: WhoManoeuvres, choice: Choice) -> Explanation:
    match choice:
        case Move():
            frame = battle.frame(choice.frame)
            return _move(battle, frame, choice, Pace.of(frame), provokes=True)
        case Claim():
            return _claim(battle, battle.frame(choice.frame), choice.token)
        case Unload():
            return _unload(battle, battle.frame(choice.frame), choice)
        case Hold():
            return _hold(battle, battle.frame(choice.frame))
        case Operate():
            frame, said = battle.frame(choice.frame), wording(battle, choice)
            actors = tuple(battle.frame(id).body for id in (choice.frame, choice.subject) if id)
            reason = f"{said.tip} {sentences(f'it costs {said.cost}, and {watched(battle, frame)}')}"
            return Explanation(f"{words.model_name(battle, frame.id)}: {said.label}", reason, Sketch(actors))
        case Pass():
            return passing(battle, decision.side)
    side = battle.sides[decision.side]
    owed = sum(frame.reactor_stress for frame in battle.active(decision.side))
    return Explanation(
        "End the phase",
        sentences(
            f"{counted(len(decision.ready), 'model')} could still act, but each move adds Stress",
            f"your War-Clock is at {side.clock}, with {owed} Reactor Stress still to come off it",
        ),
    )


def passing(battle: Battle, side: int) -> Explanation:
    left = counted(battle.sides[side].passes - 1, "Pass", "Passes")
    return Explanation("Pass", sentences(f"the enemy must go first, and you stay in the phase with {left} left"))


def free_move(battle: Battle, decision: FreeMove, choice: Choice) -> Explanation:
    model = battle.frame(decision.frame)
    if isinstance(choice, Move) and choice.legs:
        return _move(battle, model, choice, decision.pace, provokes=False)
    reason = sentences(_standing(battle, model), _nearest_enemy(battle, model.side, model.body))
    return Explanation(f"Leave {words.model_name(battle, model.id)} where it is", reason, Sketch((model.body,)))


def _standing(battle: Battle, model: Frame) -> str:
    if model.nature is Nature.MINES:
        over = [words.model_name(battle, e.id) for e in battle.enemies(model.side) if overlap(e.body, model.body)]
        return f"the mines lie under {over[0] if over else 'no enemy'}"
    sight = f"it {lock_on(battle, model)}, and " * model.active
    return f"from there {sight}{watched(battle, model)}"


def _nearest_enemy(battle: Battle, side: int, body: Body) -> str:
    enemy = min(battle.enemies(side), key=lambda enemy: gap(body, enemy.body), default=None)
    if not enemy:
        return "no enemy is on the table"
    return f"the nearest enemy, {words.model_name(battle, enemy.id)}, is {_apart(battle, body, enemy.body)}"


def _apart(battle: Battle, a: Body, b: Body) -> str:
    return "touching it" if gap(a, b) <= IN_CONTACT else f"{_length(battle, gap(a, b))} away"


def _length(battle: Battle, inches: float) -> str:
    return ruler_for(battle.table).rough(inches)


def _move(battle: Battle, model: Frame, move: Move, pace: Pace, *, provokes: bool) -> Explanation:
    course, name = judge_move(battle, model, move, pace), words.model_name(battle, model.id)
    length = sum(math.dist(a.at, b.at) for a, b in zip(course.poses, course.poses[1:], strict=False))
    sketch = Sketch((model.body,), tuple(pose.at for pose in course.poses), (course.end,))
    if course.leaves:
        return Explanation(f"Take {name} off the table", _leaving(battle, model), sketch)
    there = replace(model, body=course.end)
    after = supposing(battle, there)
    deed = (
        f"{'Jet' if move.burn else 'Move'} {name} {_length(battle, length)}" if length else f"Turn {name} on the spot"
    )
    costs = ["the burn costs 1 more Stress and 1 from your War-Clock"] * move.burn
    if fall := sum(drop_damage(model, height)[0] for height in course.drops):
        costs.append(f"the Drop does it {fall} Damage")
    if not provokes:
        errand = _nearest_enemy(after, model.side, course.end)
        return Explanation(deed, sentences(_standing(after, there), errand, *costs), sketch)
    if model.nature is Nature.FRAME and model.spare_reactor <= 0:
        costs.append("Overloading its Reactor does it 1 Damage")
    errand, token = _errand(battle, model, course.end)
    risk = snap_fire_drawn(after, there, course.poses, evades=True)
    if after.ancient and (woken := turned_on(after.ancient, there)):
        after = supposing(after, woken)
    reason = sentences(errand, f"from there it {lock_on(after, there)}, and {risk}", *costs)
    return Explanation(deed, reason, sketch._replace(spots=(token,) if token else ()))


def _leaving(battle: Battle, model: Frame) -> str:
    haul = worth(model.tokens) + mission_of(battle).prize(battle, model)
    gain = f"it secures {haul} salvage" if haul else "it takes no salvage, but can come to no more harm"
    if model.fugitive:
        gain = f"the Fugitive escapes{f', with {haul} salvage' * bool(haul)}"
    staying = sum(frame.id != model.id for frame in battle.active(model.side))
    return sentences(gain, f"you will have {counted(staying, 'active Frame')} left on the table")


def _errand(battle: Battle, model: Frame, end: Body) -> tuple[str, Point | None]:
    """What it is about, with how far off that is before and after a move, and the token if it is after one."""

    def closing(before: float, after: float) -> str:
        if _length(battle, before) == _length(battle, after):
            return f"{_length(battle, before)} away"
        return f"{_length(battle, before)} away now and {_length(battle, after)} after this move"

    def to_exit(body: Body) -> float:
        doors = (stretch.nearest(battle.table, body.at) for stretch in exits(battle, model))
        return min(math.dist(body.at, door) for door in doors) - body.radius

    enemies: list[Contact] = list(foes(battle, model.side))
    errand = errand_for(battle, model, HARD) if model.nature is Nature.FRAME and enemies else None
    if errand and errand.token:
        before, after = (gap(body, token_body(errand.token)) for body in (model.body, end))
        reached = ", near enough to claim" * (after <= claim_reach(model) + 1e-6)
        return f"its errand is the marked token, {closing(before, after)}{reached}", errand.token
    if exits(battle, model) and (not errand or errand.purpose is Purpose.HOME):
        way = closing(to_exit(model.body), to_exit(end))
        if not errand:
            return f"its nearest exit is {way}", None
        load = " with the Fugitive" if model.fugitive else f" with {worth(model.tokens)} salvage" * bool(model.tokens)
        return f"its errand is to leave{load}: the exit is {way}", None
    if not enemies:
        return "", None
    enemy = min(enemies, key=lambda enemy: gap(end, enemy.body))
    way = closing(gap(model.body, enemy.body), gap(end, enemy.body))
    return f"{'its errand is to fight: ' * bool(errand)}{words.model_name(battle, enemy.id)} is {way}", None


def _burdened(before: Frame, after: Frame) -> str:
    speed = f"stays at {after.speed}" if after.speed == before.speed else f"goes from {before.speed} to {after.speed}"
    return f"it will carry {worth(after.tokens)} salvage, and its Speed {speed}"


def _claim(battle: Battle, frame: Frame, token: int) -> Explanation:
    laden = replace(frame, tokens=(*frame.tokens, token))
    risk = snap_fire_drawn(battle, frame, [frame.body], evades=False)
    return Explanation(
        f"Claim {words.token_name(token)} with {words.model_name(battle, frame.id)}",
        sentences(_burdened(frame, laden), f"standing still to do so, it {risk}"),
        Sketch((frame.body,), spots=(battle.loose[token],)),
    )


def _unload(battle: Battle, frame: Frame, choice: Unload) -> Explanation:
    kept = sorted(frame.tokens, key=lambda token: (worth([token]) > 1) == choice.relic_first)[: -choice.count]
    risk = snap_fire_drawn(battle, frame, [frame.body], evades=False)
    return Explanation(
        f"Drop {counted(choice.count, 'token')} from {words.model_name(battle, frame.id)}",
        sentences(_burdened(frame, replace(frame, tokens=tuple(kept))), f"standing still to do so, it {risk}"),
        Sketch((frame.body,)),
    )


def _hold(battle: Battle, frame: Frame) -> Explanation:
    clock = battle.sides[frame.side].clock
    if spent(frame):
        saving = "it cannot move now, and holding lets the others go again"
    elif frame.nature is Nature.FRAME:
        saving = f"holding draws no Snap Fire and saves 1 Reactor Stress, and so 1 of the {clock} on your War-Clock"
    else:
        saving = "holding draws no Snap Fire and saves 1 Pilot Stress"
    return Explanation(
        f"Hold with {words.model_name(battle, frame.id)}",
        sentences(_standing(battle, frame), saving),
        Sketch((frame.body,)),
    )


def emerging(battle: Battle, decision: WhereToEmerge, at: Point) -> Explanation:
    model = decision.model(battle, at)
    reason = sentences(_standing(supposing(battle, model), model), _nearest_enemy(battle, model.side, model.body))
    if battle.table.margin(at) < model.body.radius:
        reason = sentences("that is over one of its exits, so it leaves the battle at once")
    return Explanation(f"Put {model.card.name} on the marked spot", reason, Sketch(spots=(at,)))


def dropping(battle: Battle, side: int, at: Point) -> Explanation:
    token = token_body(at)
    own = min(battle.active(side), key=lambda frame: gap(frame.body, token), default=None)
    ours = own and f"your nearest Frame, {words.model_name(battle, own.id)}, is {_apart(battle, own.body, token)}"
    reason = sentences(ours or "", _nearest_enemy(battle, side, token))
    return Explanation("Put the token on the marked spot", reason, Sketch(spots=(at,)))
