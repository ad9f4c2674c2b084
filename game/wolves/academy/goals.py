"""Judging a lesson's goals, by the real geometry and rules."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from art import theme
from art.overlays import Marker, curve
from game.academy.findings import Finding, bounds, in_bounds
from game.academy.prose import in_units
from game.lengths import Ruler, ruler_for
from game.wolves import words
from game.wolves.academy.deeds import DEEDS, judge_deed
from game.wolves.academy.facts import Fact, Pairing
from game.wolves.academy.situation import Situation
from geometry.plane import advance, within
from rules.wolves import events as e
from rules.wolves.movement import Pace
from rules.wolves.targeting import Solution
from scenarios.lessons import Goal
from scenarios.wolves.lessons import Check, Deed


def judge(goal: Goal, situation: Situation) -> Finding:
    if goal.other or goal.check is Check.ZONE:
        for id in filter(None, (goal.subject, goal.other)):
            if not situation.battle.frame(id).on_table:
                return Finding(False, f"{situation.name(id)} is no longer on the table.")
    return _JUDGES[Check(goal.check)](goal, situation)


def _by_fact(ask: Callable[[Pairing], Fact], goal: Goal, situation: Situation) -> Finding:
    fact = ask(situation.pairing(goal))
    return Finding(fact.truth == goal.wanted, fact.reason, fact.draw)


def _distance(goal: Goal, situation: Situation) -> Finding:
    pairing = situation.pairing(goal)
    fact = pairing.distance()
    return Finding(in_bounds(goal, pairing.verdict.distance), fact.reason, fact.draw)


def _arc(goal: Goal, situation: Situation) -> Finding:
    pairing = situation.pairing(goal)
    fact, wanted = pairing.arc(with_bonus=False), ("left", "right") if goal.which == "side" else (goal.which,)
    return Finding(pairing.verdict.arc in wanted, fact.reason, fact.draw)


def _blast(goal: Goal, situation: Situation) -> Finding:
    return _by_fact(lambda pairing: pairing.blast(goal.most or 0.0), goal, situation)


def _dice(goal: Goal, situation: Situation) -> Finding:
    pairing = situation.pairing(goal)
    shot, fact = pairing.attack(), pairing.can_attack()
    return Finding(isinstance(shot, Solution) and in_bounds(goal, shot.test.dice), fact.reason, fact.draw)


def draw_zone(marker: Marker, goal: Goal) -> None:
    radius = goal.most or 0.0
    marker.fill(curve(goal.at, radius), theme.ACCENT, 60)
    marker.ring(goal.at, radius, theme.ACCENT, 2, dashed=True)
    marker.label(advance(goal.at, 0, radius), "Goal", theme.ACCENT, 11)


def _zone(goal: Goal, situation: Situation) -> Finding:
    """With no model named, any of the learner's will do, and a failure is told of the one that moved last."""
    battle, radius = situation.battle, goal.most or 0.0
    frames = [battle.frame(goal.subject)] if goal.subject else battle.active(0)
    moves = {event.frame: event for event in situation.events if isinstance(event, e.Moved)}
    frame = max(frames, key=lambda f: (within(math.dist(f.body.at, goal.at), radius), f.id in moves), default=None)
    if not frame:
        return Finding(False, "None of your Frames is left on the table.")
    name, beyond = situation.name(frame.id), math.dist(frame.body.at, goal.at) - radius
    if within(beyond, 0):
        return Finding(True, f"{name}'s centre is in the marked circle.")
    ruler = ruler_for(battle.table)
    text = f"{name}'s centre is {ruler.rough(max(beyond, 0.1))} outside the marked circle."
    if frame.id in moves and (pace := Pace.of(frame)).inches(broken=True) < pace.inches():
        ground, poses = battle.scene().ground, moves[frame.id].poses
        if any((ground.along(a.at, b.at, a.radius) & ground.broken).any() for a, b in pairwise(poses)):
            text += f" Broken ground cut its Speed to {ruler.exact(pace.inches(broken=True))}."
    line = partial(Marker.line, points=[frame.body.at, goal.at], colour=theme.BAD, width=1.5, dashed=True)
    return Finding(False, text, line)


def _clock(goal: Goal, situation: Situation) -> Finding:
    clock = situation.battle.sides[0].clock
    return Finding(in_bounds(goal, clock), f"Your War-Clock is at {clock}.")


def _stress(goal: Goal, situation: Situation) -> Finding:
    stress = situation.battle.frame(goal.subject).reactor_stress
    return Finding(in_bounds(goal, stress), f"{situation.name(goal.subject)} has {stress} Reactor Stress.")


def _won(goal: Goal, situation: Situation) -> Finding:
    """The battle is as good as won once the enemy cannot equal the salvage that is home."""
    battle = situation.battle
    if not situation.outcome:
        ours, theirs = (len(side.retrieved) for side in battle.sides)
        in_play = len(battle.loose) + sum(len(frame.tokens) for frame in battle.frames)
        if ours > theirs + in_play:
            return Finding(True, "You have taken home more salvage than the enemy can equal.")
        return Finding(False, "The battle is not over.")
    return Finding(situation.outcome.winner == 0, ". ".join(words.verdict(situation.battle, situation.outcome)))


_JUDGES: dict[Check, Callable[[Goal, Situation], Finding]] = {
    Check.DISTANCE: _distance,
    Check.SIGHT: partial(_by_fact, Pairing.sight),
    Check.LOCK: partial(_by_fact, Pairing.lock),
    Check.ARC: _arc,
    Check.VULNERABLE: partial(_by_fact, Pairing.vulnerable),
    Check.BLAST: _blast,
    Check.ATTACK: partial(_by_fact, Pairing.can_attack),
    Check.DICE: _dice,
    Check.ZONE: _zone,
    Check.DID: judge_deed,
    Check.CLOCK: _clock,
    Check.STRESS: _stress,
    Check.WON: _won,
}


def wording(goal: Goal, name: Callable[[str], str], ruler: Ruler) -> str:
    """What a goal asks for, in a few words."""
    if goal.label:
        return in_units(goal.label, ruler)
    a, b, no = name(goal.subject) if goal.subject else "", name(goal.other) if goal.other else "", not goal.wanted
    match Check(goal.check):
        case Check.DISTANCE:
            return f"{a} is {bounds(goal, ruler)} from {b}"
        case Check.SIGHT:
            return f"{a} {'cannot see' if no else 'sees'} {b}"
        case Check.LOCK:
            return f"{a} has {'no ' * no}Lock on {b}"
        case Check.ARC:
            return f"{a} is in {b}'s {goal.which} arc"
        case Check.VULNERABLE:
            return f"{b} is {'not ' * no}Vulnerable to {a}"
        case Check.BLAST:
            return f"{b} is {'outside' if no else 'inside'} a {ruler.exact(goal.most or 0)} Blast on {a}"
        case Check.ATTACK:
            return f"{a} {'cannot' if no else 'can'} attack {b}"
        case Check.DICE:
            return f"{a} would roll {bounds(goal)} dice at {b}"
        case Check.ZONE:
            return f"{a}'s centre is in the circle" if a else "One of your Frames has its centre in the circle"
        case Check.DID:
            does = DEEDS[Deed(goal.which)][1]
            never = f"is never {does.removeprefix('is ')}" if does.startswith("is ") else f"never {does}"
            return f"{a} {never if no else does}{f' with {bounds(goal)} dice' if goal.least else ''}"
        case Check.CLOCK:
            return f"Your War-Clock is {bounds(goal)}"
        case Check.STRESS:
            return f"{a} has {bounds(goal)} Reactor Stress"
        case Check.WON:
            return "You win"
