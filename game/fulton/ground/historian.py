"""Looking back over a battle: its moments, each unit's career, and the luck of the dice."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from game.fulton.ground.window.names import PHASES, condition
from game.window.replay.historian import Annals, Career, MarkingHistorian, Moment, gauge_line
from game.window.replay.luck import Luck
from geometry.body import Body
from geometry.plane import Point
from rules.core.messages import Event, total
from rules.fulton.ground import events as e
from rules.fulton.ground import turns
from rules.fulton.ground.battle import Battle, Setup
from rules.fulton.ground.units import Fate, Wound
from rules.fulton.ground.victory import fighting
from rules.fulton.tasks import chance_of

_OPENING = e.Placed, e.Moved, e.Fired, e.Struck, e.Worked, e.FireCalled, e.RoundArrived, e.Boarded, e.Dismounted


class GroundHistorian(MarkingHistorian[Battle]):
    phases = ("New turn", *(PHASES[phase] for phase in turns.PHASES))

    def opening(self, setup: Setup, events: Sequence[Event], end: Battle) -> Battle:
        return Battle.opening(setup)

    def secrets(self, state: Battle) -> list[tuple[Body, str]]:
        return [(state.body(unit), "Unspotted") for unit in state.units.values() if unit.on_table and not unit.spotted]

    def moment(self, before: Battle, event: Event, after: Battle) -> Moment[Battle]:
        phase = self.phases[0] if isinstance(event, e.TurnBegan) else PHASES[after.phase]
        loss = after[event.unit].side if isinstance(event, e.Fell) else None
        return Moment(after, isinstance(event, _OPENING), phase, loss)

    def annals(self, events: Sequence[Event], moments: Sequence[Moment[Battle]]) -> Annals:
        end, (dealt, taken) = moments[-1].state, _damage(events, moments[-1].state)
        paths = defaultdict[str, list[Point]](list)
        paths |= {id: [unit.at] for id, unit in moments[0].state.units.items() if not unit.aboard}
        for event in events:
            if isinstance(event, e.Placed | e.Dismounted):
                paths[event.unit] = [*paths[event.unit] * isinstance(event, e.Dismounted), event.at]
            elif isinstance(event, e.Moved):
                paths[event.unit] += event.path[1:]
        careers = [
            Career(id, u.side, u.card.name, condition(u), u.fate is not Fate.ACTIVE, paths[id], dealt[id], taken[id])
            for id, u in end.units.items()
        ]
        gauges = [gauge_line([(m.state.turn, len(fighting(m.state, side))) for m in moments]) for side in (0, 1)]
        return Annals(careers, "Still fighting", gauges, [_luck(events, side) for side in (0, 1)])


def _damage(events: Sequence[Event], end: Battle) -> tuple[Counter[str], Counter[str]]:
    """A point for each wound, and for each result on a machine's table of effects."""
    dealt, taken, attacker = Counter[str](), Counter[str](), ""
    for event in events:
        if isinstance(event, e.Scored):
            attacker = event.unit
        elif isinstance(event, e.PhaseBegan | e.RoundArrived | e.Moved | e.Worked):
            attacker = ""
        elif isinstance(event, e.Wounded | e.Damaged):
            harmed = event.wound >= Wound.LIGHT if isinstance(event, e.Wounded) else event.harm is not None
            taken[event.unit] += harmed
            if attacker and end[attacker].side != end[event.unit].side:
                dealt[attacker] += harmed
    return dealt, taken


def _luck(events: Sequence[Event], side: int) -> Luck:
    """A Success is a task roll that made its number as it was thrown."""
    rolls = [event.roll for event in events if isinstance(event, e.Rolled) and event.side == side]
    tests = [(r.passed, chance_of(r.needs, total(r.modifiers))) for r in rolls if r.needs and len(r.dice) == 2]
    return Luck.of((int(passed), (1 - chance, chance)) for passed, chance in tests)
