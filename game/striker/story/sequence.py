"""Turns, phases, orders, spotting and objectives."""

from collections.abc import Iterator

from game.story import Line, Tone
from game.striker import words
from game.striker.story.voice import about
from rules.core.messages import Event, GameEnded, RoundBegan, total
from rules.striker import events
from rules.striker.battle import Battle, Phase
from rules.striker.events import Fate

_STEPS = "teams that did not move may fire", "may fire in reply", "the remaining teams may fire"
_FATES = {
    Fate.DUMMY: " is a dummy, and is removed.",
    Fate.DESTROYED: " is wiped out.",
    Fate.FLED: " flees from the field.",
    Fate.MERGED: " is no longer a team of its own.",
}


def tell(battle: Battle, event: Event) -> Iterator[Line]:
    names = words.side_names(battle)
    match event:
        case RoundBegan(number):
            yield Line(f"Turn {number} of {battle.turns}", tone=Tone.HEADING)
        case events.PhaseBegan(phase=Phase.COMMAND):
            yield Line("Command Phase", tone=Tone.PHASE)
        case events.PhaseBegan(_, phase, side):
            yield Line(f"{phase.title()} Phase: {names[side]}", side, Tone.PHASE)
        case events.StepBegan(step, side):
            yield Line(f"{names[side]}{':' * (step != 1)} {_STEPS[step]}.", side, Tone.DETAIL)
        case events.Commanded(side, (), ()):
            yield Line("Every team has orders again.", side, Tone.DETAIL)
        case events.Commanded(side, steady, unled):
            if steady:
                yield Line(f"Without orders, so unable to move: {words.team_names(battle, steady)}.", side, Tone.DETAIL)
            if unled:
                text = f"Unled, so unable to move or to fire beyond 100 m: {words.team_names(battle, unled)}."
                yield Line(text, side, Tone.DETAIL)
        case events.Spotted():
            yield from _spotted(battle, event)
        case events.ShownLive(team):
            yield about(battle, team, " shows that it is no dummy.", Tone.DETAIL)
        case events.Removed(team, fate, by):
            seen = f", seen by {words.team_name(battle, by)}," if by else ""
            yield about(battle, team, seen + _FATES[fate], Tone.PLAIN if fate is Fate.DUMMY else Tone.ALARM)
        case events.Taken(objective, side):
            yield Line(f"{battle.objectives[objective].name} falls to {names[side]}.", side, Tone.ALARM)
        case GameEnded(outcome):
            yield Line(words.verdict(battle, outcome), outcome.winner, Tone.HEADING)


def _spotted(battle: Battle, event: events.Spotted) -> Iterator[Line]:
    team = event.team
    how = f"is spotted by {words.team_name(battle, event.by)}" if event.by else "shows itself"
    kit = [team.kit.weapon.name, team.kit.support.name if team.kit.support else "", team.kit.armour.name.lower()]
    what = ", ".join(filter(None, [words.RANKS[team.rank], *kit]))
    yield about(battle, team.id, f" {'is found by the fire' if event.hit else how}: {what}.")
    if event.limit:
        parts = " + ".join(f"{part.value:,} m ({words.label(part.label)})" for part in event.limit)
        away = words.metres(event.metres, total(event.limit))
        yield Line(f"It is {away} away, and can be spotted within {parts}.", team.side, Tone.DETAIL)
