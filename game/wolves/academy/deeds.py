"""Goals about what a model did, judged from the events of play."""

from collections.abc import Sequence
from functools import partial

from art import theme
from art.overlays import Marker
from game.academy.findings import Evidence, Finding, no_evidence
from game.lengths import ruler_for
from game.story import counted, listed
from game.window.lenses import draw_sight
from game.window.tape import nearest_edges
from game.wolves import words
from game.wolves.academy.situation import Situation
from geometry.body import gap
from geometry.sight import sight
from rules.core.messages import Event
from rules.wolves import events as e
from rules.wolves.battle import token_body
from rules.wolves.contacts import glimpses
from rules.wolves.salvage import claimable
from scenarios.lessons import Goal
from scenarios.wolves.lessons import Check, Deed


def _instances(deed: str, id: str, events: Sequence[Event]) -> list[Event]:
    def counts(event: Event) -> bool:
        match event:
            case e.Fired(solution=solution):
                if deed == Deed.SHOT_AT:
                    return solution.shot.target == id
                return solution.shot.frame == id and deed == (Deed.SNAP_FIRED if solution.snap else Deed.FIRED)
            case e.Moved() | e.Evaded() | e.Claimed() | e.Revealed() | e.Fell() | e.Damaged() | e.Withdrew():
                return event.frame == id and DEEDS[Deed(deed)][0] is type(event)
        return False

    return list(filter(counts, events))


DEEDS: dict[Deed, tuple[type[Event], str, str, str]] = {
    Deed.MOVED: (e.Moved, "moves", "moved", "did not move"),
    Deed.FIRED: (e.Fired, "attacks", "attacked", "did not attack"),
    Deed.SNAP_FIRED: (e.Fired, "Snap Fires", "Snap Fired", "did not Snap Fire"),
    Deed.SHOT_AT: (e.Fired, "is shot at", "was shot at", "was not shot at"),
    Deed.EVADED: (e.Evaded, "Evades", "Evaded", "did not Evade"),
    Deed.CLAIMED: (e.Claimed, "claims salvage", "claimed salvage", "claimed no salvage"),
    Deed.REVEALED: (e.Revealed, "is revealed", "was revealed", "has not been seen"),
    Deed.DROPPED: (e.Fell, "Drops", "Dropped", "did not Drop"),
    Deed.DAMAGED: (e.Damaged, "takes Damage", "took Damage", "took no Damage"),
    Deed.LEFT: (e.Withdrew, "leaves the table", "left the table", "is still on the table"),
}


def judge_deed(goal: Goal, situation: Situation) -> Finding:
    found, (_, _, did, did_not) = _instances(goal.which, goal.subject, situation.events), DEEDS[Deed(goal.which)]
    name = situation.name(goal.subject)
    draw: Evidence = no_evidence
    if not found:
        why, draw = _shortfall(goal, situation) if goal.wanted else ("", no_evidence)
        return Finding(not goal.wanted, f"{name} {did_not}{why}.", draw)
    detail, enough = "", True
    match found[-1]:
        case e.Fired(solution=solution):
            by = (
                f" by {situation.name(solution.shot.frame)}, which had Lock on it" if goal.which == Deed.SHOT_AT else ""
            )
            detail = by or f" with {words.shot_name(solution)}: {counted(solution.test.dice, 'die', 'dice')}"
            enough = goal.least is None or any(
                isinstance(s, e.Fired) and s.solution.test.dice >= goal.least for s in found
            )
            draw = situation.pairing(Goal(Check.LOCK, solution.shot.frame, solution.shot.target)).lock().draw
        case e.Revealed(spotter=str(spotter)):
            detail = f": {situation.name(spotter)} had a line to it, if only for a moment"
            draw = _glimpse(situation, goal.subject, spotter)
        case e.Damaged() as hurt:
            falls = [
                event.height for event in situation.events if isinstance(event, e.Fell) and event.frame == hurt.frame
            ]
            drop = ruler_for(situation.battle.table).rough(falls[-1]).replace(".0 ", " ") if falls else ""
            detail = f" from a Drop of {drop}, which is more than half its height" * bool(falls)
    return Finding(goal.wanted and enough, f"{name} {did}{detail}.", draw)


def _shortfall(goal: Goal, situation: Situation) -> tuple[str, Evidence]:
    """Why something has not happened, where the table can show that."""
    battle = situation.battle
    frame = battle.frame(goal.subject)
    body, enemies = frame.body, [enemy.body for enemy in battle.enemies(frame.side)]
    if not frame.on_table:
        return ": it is no longer on the table", no_evidence
    if goal.which == Deed.REVEALED and enemies:
        looker = min(enemies, key=partial(gap, body))
        seen = sight(battle.scene(), looker, body)
        blockers = listed([words.obstacle_name(battle, blocker) for blocker in seen.blockers])
        return f": {blockers} is in the way" * bool(blockers), lambda marker: draw_sight(marker, looker, body, seen)
    if goal.which == Deed.CLAIMED and battle.loose:
        token = min(map(token_body, battle.loose.values()), key=partial(gap, body))
        tape = partial(Marker.line, points=nearest_edges(body, token), colour=theme.BAD, dashed=True)
        if claimable(battle, frame):
            return ": it is near enough now, but a claim is made instead of a move, not as part of one", tape
        return f": the token is {ruler_for(battle.table).measured(gap(body, token))} away", tape
    return "", partial(Marker.halo, body=body, colour=theme.BAD, width=3)


def _glimpse(situation: Situation, id: str, spotter: str) -> Evidence:
    """The first place on either model's last move from which the two saw each other."""
    battle = situation.battle
    moves = [event for event in situation.events if isinstance(event, e.Moved) and event.frame in (id, spotter)]
    if not moves:
        return no_evidence
    scene, other = battle.scene(), battle.frame(spotter if moves[-1].frame == id else id).body
    seen = next(
        ((at, found) for at in glimpses(scene, moves[-1].poses) if (found := sight(scene, other, at)).clear), None
    )

    def draw(marker: Marker) -> None:
        marker.line([pose.at for pose in moves[-1].poses], theme.TEXT, 1.5, dashed=True)
        if seen:
            marker.ring(seen[0].at, seen[0].radius, theme.BAD)
            draw_sight(marker, other, *seen, theme.BAD)

    return draw
