"""Looking back over a battle: its moments, each team's career, and the luck of the rolls to hit."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.striker import words
from game.window.replay.historian import Annals, Career, MarkingHistorian, Moment, gauge_line
from game.window.replay.luck import HITS, Luck
from rules.core.messages import Event, RoundBegan, total
from rules.striker import events as e
from rules.striker.battle import Battle, Phase, Setup, side_of
from rules.striker.odds import Volley, volley_odds
from rules.striker.victory import scores

_PHASES = "Command", "First moves", "First fires", "Second moves", "Second fires"
_FATES = {e.Fate.DESTROYED: "Wiped out", e.Fate.FLED: "Fled", e.Fate.MERGED: "Joined a crew"}


class StrikerHistorian(MarkingHistorian[Battle]):
    phases = _PHASES

    def opening(self, setup: Setup, events: Sequence[Event], end: Battle) -> Battle:
        """The forces as they were laid out, on the ground floor, before their players rearranged them."""
        state = end.copy()
        state.turn, state.phase = 0, Phase.SET_UP
        for event in (one for whole in reversed(events) for one in e.singly(whole)):
            if isinstance(event, e.Placed):
                state.change(event.team, at=event.was, floor=0)
            elif isinstance(event, e.Hid):
                e.Hid(event.teams, not event.hiding).mark(state)
        return state

    def moment(self, before: Battle, event: Event, after: Battle) -> Moment[Battle]:
        half = 2 * after.phasing + (after.phase is Phase.FIRE)
        opening = after.phase in (Phase.SET_UP, Phase.COMMAND) or isinstance(event, RoundBegan)
        phase = (
            ""
            if after.phase is Phase.SET_UP and not isinstance(event, RoundBegan)
            else _PHASES[0 if opening else 1 + half]
        )
        lost = isinstance(event, e.Removed) and event.fate in (e.Fate.DESTROYED, e.Fate.FLED)
        loss = side_of(event.team) if isinstance(event, e.Removed) and lost else None
        return Moment(after, isinstance(event, e.PhaseBegan | e.Fired), phase, loss)

    def annals(self, events: Sequence[Event], moments: Sequence[Moment[Battle]]) -> Annals:
        readings = [(moment.state.turn, scores(moment.state)) for moment in moments]
        gauges = [gauge_line([(turn, points[side]) for turn, points in readings]) for side in (0, 1)]
        luck = [Luck.of(_rolls(events, side), HITS) for side in (0, 1)]
        deployed = next((moment for moment in moments if moment.state.turn), moments[-1]).state
        return Annals(_careers(events, deployed, moments[-1].state), "Score", gauges, luck)


def _rolls(events: Sequence[Event], side: int) -> Iterator[tuple[int, list[float]]]:
    firing = None
    for event in events:
        if isinstance(event, e.Fired):
            firing = side_of(event.teams[0])
        elif isinstance(event, e.Rolled) and firing == side:
            hits = volley_odds([Volley(event.band + total(event.shifts), total(event.modifiers))]).hits
            yield event.hits, [hits.get(n, 0.0) for n in range(max(hits) + 1)]


def _careers(events: Sequence[Event], start: Battle, end: Battle) -> list[Career]:
    """Casualties are shared out among the teams that fired together."""
    teams = sorted(
        (team for team in start.teams.values() if team.card), key=lambda t: words.team_name(start, t.id).split()[1]
    )
    paths, dealt, taken, fates = {team.id: [team.at] for team in teams}, Counter[str](), Counter[str](), {}
    firers: tuple[str, ...] = ()
    for event in (one for whole in events for one in e.singly(whole)):
        match event:
            case e.Moved(team, path) if team in paths:
                paths[team] += path[1:]
            case e.Fired():
                firers = event.teams
            case e.Struck(team, casualties=fallen):
                taken[team] += len(fallen)
                for _ in fallen if side_of(team) != side_of(firers[0]) else ():
                    dealt[min(firers, key=dealt.__getitem__)] += 1
            case e.Removed(team, fate) if fate in _FATES:
                fates[team] = fate
    careers = []
    for id in paths:
        gone = fates.get(id)
        ending = _FATES[gone] if gone else "Routed" if end.teams[id].routed else f"{len(end.teams[id].troopers)} left"
        fell = gone in (e.Fate.DESTROYED, e.Fate.FLED)
        careers.append(
            Career(id, side_of(id), words.team_name(start, id), ending, fell, paths[id], dealt[id], taken[id])
        )
    return careers
