"""Moves, hiding and the work of crews."""

from collections.abc import Iterator

from game.story import Line, Tone, counted
from game.striker import words
from game.striker.story.voice import about
from rules.core.messages import Event
from rules.striker import events
from rules.striker.battle import Battle, Pace, side_of
from rules.striker.forces import SQUAD_TEAMS
from rules.striker.terrain import STOREY

_VERBS = {
    Pace.WALK: "walks {}",
    Pace.RUN: "runs {}",
    Pace.NOE: "flies {} close to the ground",
    Pace.FOLLOWING: "flies {}, following the terrain",
    Pace.HIGH: "flies {}, high up",
}


def tell(battle: Battle, event: Event) -> Iterator[Line]:
    match event:
        case events.Placed(team, _, floor):
            yield about(battle, team, f" takes its place{_upstairs(floor)}.", Tone.DETAIL)
        case events.Deployed(placings):
            yield _of_many(battle, placings[0].team, f"{len(placings)} counters take their places.")
        case events.Marched(moves):
            if folded := len(moves) > SQUAD_TEAMS:
                yield _of_many(battle, moves[0].team, f"{len(moves)} counters move.")
            for move in moves:
                # The trails on the table say the rest.
                yield from tell(battle, move) if not folded or move.slips or len(move.path) < 2 else ()
        case events.Moved():
            yield about(battle, event.team, f" {_moved(event)}.")
            if event.slips:
                yield about(battle, event.team, " was hiding, and so must be spotted afresh.", Tone.DETAIL)
        case events.Hid(teams, hiding):
            text = f"{'Hiding' if hiding else 'Out of hiding'}: {words.team_names(battle, teams)}."
            yield Line(text, side_of(teams[0]) if teams else None)
        case events.Worked(team, emplaced, left):
            doing, done = ("setting up", "set up") if emplaced else ("packing", "packed")
            more = f" is {doing} its weapon, for {counted(left, 'more movement phase')}."
            yield about(battle, team, more if left else f" has {done} its weapon.")
        case events.Manned(team, _, _, new_gunner):
            text = " has a new gunner, at -2 in the coming fire phase." if new_gunner else " fills the gap in its crew."
            yield about(battle, team, text)
        case events.Relieved(team, crew, after):
            deed = "joins" if len(after) == 1 else "changes places with"
            yield about(battle, team, f" {deed} {words.team_name(battle, crew)} to serve its weapon.")
        case events.CaughtBreath(team):
            yield about(battle, team, " has already made this turn's rout move.", Tone.DETAIL)


def _of_many(battle: Battle, id: str, text: str) -> Line:
    return Line(f"{words.side_names(battle)[side_of(id)]}: {text}", side_of(id))


def _upstairs(floor: int) -> str:
    return f" {floor * STOREY:g} m up" * bool(floor)


def _moved(event: events.Moved) -> str:
    if event.rise:
        return f"pops up {words.metres(event.rise)}"
    if len(event.path) > 1:
        return ("flees {}" if event.routing else _VERBS[event.pace]).format(words.metres(event.metres))
    if event.floor or event.pace.on_foot:
        return f"goes to the floor{_upstairs(event.floor)}" if event.floor else "goes down to the ground"
    return f"changes its flight mode to {words.PACES[event.pace]}"
