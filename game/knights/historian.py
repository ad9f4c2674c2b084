"""Looking back over a battle: its moments, each unit's career, and the luck of the attack dice."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from game.knights import words
from game.window.replay.historian import Annals, Career, MarkingHistorian, Moment, gauge_line
from game.window.replay.luck import Luck
from geometry.hexes import Hex
from rules.core.messages import Event, total
from rules.knights import events as e
from rules.knights.attack_table import column_for, results
from rules.knights.battle import Battle, Setup
from rules.knights.odds import row_chances, scan_odds
from rules.knights.turns import PHASES
from rules.knights.units import Unit

_OPENING = e.Placed, e.Moved, e.Fired, e.Scanned, e.CloseCombatBegan, e.ProgramStarted, e.RepairRolled


class KnightsHistorian(MarkingHistorian[Battle]):
    phases = ("Turn Advance", *(words.PHASES[phase] for phase in PHASES))

    def opening(self, setup: Setup, events: Sequence[Event], end: Battle) -> Battle:
        return Battle.opening(setup)

    def moment(self, before: Battle, event: Event, after: Battle) -> Moment[Battle]:
        phase = self.phases[0] if isinstance(event, e.TurnBegan) else words.PHASES[after.phase]
        loss = after[event.unit].side if isinstance(event, e.Lost) else None
        return Moment(after, isinstance(event, _OPENING), phase, loss)

    def annals(self, events: Sequence[Event], moments: Sequence[Moment[Battle]]) -> Annals:
        end, (dealt, taken) = moments[-1].state, _damage(events, moments[-1].state)
        paths = defaultdict[str, list[Hex]](list)
        for event in events:
            if isinstance(event, e.Placed | e.Moved):
                paths[event.unit] += event.path if isinstance(event, e.Moved) else [event.at]
        careers = [
            Career(
                id,
                unit.side,
                words.unit_name(end, id),
                _fate(unit),
                unit.fate is not None,
                [end.field.grid.centre(hex) for hex in paths[id]],
                dealt[id],
                taken[id],
            )
            for id, unit in end.units.items()
        ]
        gauges = [gauge_line([(m.state.turn, _strength(m.state, side)) for m in moments]) for side in (0, 1)]
        return Annals(careers, "Force field points and APs in play", gauges, [_luck(events, end, s) for s in (0, 1)])


def _fate(unit: Unit) -> str:
    hurt = unit.damage or unit.weapon_damage or unit.servo_hits or unit.disrupted
    return unit.fate.title() if unit.fate else "Damaged" if hurt else "Unharmed"


def _strength(battle: Battle, side: int) -> int:
    return sum(unit.field + max(unit.aps, 0) for unit in battle.units.values() if unit.side == side and not unit.fate)


def _damage(events: Sequence[Event], end: Battle) -> tuple[Counter[str], Counter[str]]:
    """A point for each hit on a force field or on anything behind it, and for each flak stopper stopped."""
    dealt, taken, attacker = Counter[str](), Counter[str](), ""
    for event in events:
        if isinstance(event, e.Attacked):
            attacker = event.attacker
        elif isinstance(event, e.FieldHit | e.PartHit | e.WeaponHit | e.ServosHit | e.Disrupted | e.Lost):
            points = event.hits - event.excess if isinstance(event, e.FieldHit) else 1
            points *= end[event.unit].flak_stopper or not isinstance(event, e.Lost)
            taken[event.unit] += points
            if attacker and end[attacker].side != end[event.unit].side:
                dealt[attacker] += points
    return dealt, taken


def _luck(events: Sequence[Event], end: Battle, side: int) -> Luck:
    """A Success is an attack that had any result on the table, or a sensor attack that gained a lock-on."""
    tests, launched = list[tuple[bool, float]](), False
    for event in events:
        if isinstance(event, e.Fired):
            launched = event.solution.warhead is not None
        elif isinstance(event, e.Scanned) and end[event.solution.scan.unit].side == side:
            tests.append((event.success, scan_odds(event.solution)))
        elif isinstance(event, e.Attacked) and event.attacker and end[event.attacker].side == side:
            column, dice = column_for(total(event.signature)), min(len(event.roll), 2)
            rows = row_chances(dice, total(event.strength), column, launched and not event.secondary)
            tests.append((event.result != results(event.pinpoint)[0], 1 - rows[0] / sum(rows)))
    return Luck.of((int(success), (1 - chance, chance)) for success, chance in tests)
