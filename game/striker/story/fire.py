"""Attacks, what they do, and morale."""

from collections.abc import Iterator

from game.story import Line, Tone, counted
from game.striker import words
from game.striker.story.voice import about
from rules.core.messages import Event, total
from rules.striker import events, hit_table, morale
from rules.striker.battle import Battle, side_of
from rules.striker.events import Role, Verdict

_ROLES = {
    Role.TARGET: "",
    Role.DANGER_SPACE: ", in the danger space",
    Role.FLECHETTES: ", in the path of the flechettes",
    Role.FRAGMENTS: ", within the burst",
}
_VERDICTS = {
    Verdict.PASSED: "passes its morale check",
    Verdict.SUPPRESSED: "is suppressed for a turn",
    Verdict.ROUTED: "routs",
}


def tell(battle: Battle, event: Event) -> Iterator[Line]:
    match event:
        case events.Declared(orders, compelled):
            teams, target = words.team_names(battle, (order.team for order in orders)), orders[0].target
            deed = f"{words.DEEDS[orders[0].arms]} {words.team_name(battle, target)}" if target else "lay smoke"
            text = f"{teams}{', having no leader, must' if compelled else ' will'} {deed}."
            yield Line(text, side_of(orders[0].team), Tone.DETAIL)
        case events.Withdrawn(ids):
            yield Line(f"{words.team_names(battle, ids)} will not fire after all.", side_of(ids[0]), Tone.DETAIL)
        case events.Fired(teams, target, weapon, troops, metres):
            at = f" at {words.team_name(battle, target)}" if target else ""
            verb = "fires" if len(teams) == 1 else "fire"
            text = f"{words.team_names(battle, teams)} {verb}{at}: {troops} × {weapon} at {words.metres(metres)}."
            yield Line(text, side_of(teams[0]))
        case events.Rolled():
            yield from _rolled(battle, event)
        case events.Struck():
            yield from _struck(battle, event)
        case events.SmokeLaid(cloud):
            yield Line(f"Smoke covers a square of {words.metres(cloud.size)}.")
        case events.SmokeCleared():
            yield Line("A cloud of smoke clears.", tone=Tone.DETAIL)
        case events.MoraleChecked(team, parts, dice, verdict, to_rally):
            passed = verdict is Verdict.PASSED
            result = ("pulls itself together" if passed else "fails to rally") if to_rally else _VERDICTS[verdict]
            yield about(battle, team, f" {result}.", Tone.PLAIN if passed else Tone.ALARM, dice)
            limits = f"{morale.PASS} passes" + f", and under {morale.HOLD} routs" * (not to_rally)
            text = f"Rolled {sum(dice)}, {words.modifiers(parts)}: {sum(dice) + total(parts)}; {limits}."
            yield Line(text, side_of(team), Tone.DETAIL)
        case events.Recovered(team):
            yield about(battle, team, " is no longer suppressed.", Tone.DETAIL)
        case events.Exhorted(team):
            yield about(battle, team, " spends the turn rallying its troops.")
        case events.Rallied(team):
            yield about(battle, team, " rallies, and can act again next turn.")


def _rolled(battle: Battle, event: events.Rolled) -> Iterator[Line]:
    profile, roll = event.band + total(event.shifts), sum(event.dice)
    result = (
        counted(event.hits, "hit") if event.hits else "a near miss, which tests morale" if event.shaken else "a miss"
    )
    yield about(battle, event.target, f"{_ROLES[event.role]}: {result}.", dice=event.dice)
    steps = ", ".join(f"{words.label(part.label)}: {words.steps(part.value)}" for part in event.shifts)
    shifted = f" ({steps})" if steps else ""
    modified = f", {words.modifiers(event.modifiers)}: {roll + total(event.modifiers)}" if event.modifiers else ""
    needs = f"{words.profile(event.band).capitalize()}{shifted}, so a hit needs {hit_table.needs(profile)}"
    yield Line(f"{needs}. Rolled {roll}{modified}.", side_of(event.target), Tone.DETAIL)


def _struck(battle: Battle, event: events.Struck) -> Iterator[Line]:
    layers = f" ({event.armour} worn, with cover of {event.cover})" if event.cover else ""
    figures = f"penetration {event.penetration} against armour {event.protection}{layers}"
    if event.casualties:
        yield about(battle, event.team, f" loses {counted(len(event.casualties), 'trooper')}: {figures}.", Tone.ALARM)
        if 0 in event.casualties and (team := battle.teams.get(event.team)) and team.card and team.card.rank:
            text = f" has lost the {words.RANKS[team.card.rank]}, and can no longer lead or rally."
            yield about(battle, event.team, text, Tone.ALARM)
    else:
        halved = f", which halves damage {event.damage} to nothing" * (event.penetration >= event.protection)
        yield about(battle, event.team, f" is unhurt: {figures}{halved}.")
