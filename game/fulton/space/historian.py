"""Looking back over a battle: its moments, each ship's career, and the luck of the rolls to hit."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from game.fulton.space import words
from game.fulton.space.window.figures import LOSSES, condition, health, standing
from game.window.replay.historian import Annals, Career, MarkingHistorian, Moment, gauge_line
from game.window.replay.luck import HITS, Luck
from geometry.body import Body
from geometry.hexes import Hex
from rules.core.messages import Event
from rules.fulton.space import events as e
from rules.fulton.space.battle import Battle, Setup
from rules.fulton.space.odds import hit_chance
from rules.fulton.space.tactics import ENEMY_POINTS, OWN_POINTS
from rules.fulton.space.targeting import Shot
from rules.fulton.space.turns import PHASES

_OPENING = e.Moved, e.Aimed, e.MissilesLaunched, e.MissileArrived, e.SandCast, e.CraftLaunched, e.RepairTried


class SpaceHistorian(MarkingHistorian[Battle]):
    phases = tuple(words.PHASES[phase] for phase in PHASES)

    def opening(self, setup: Setup, events: Sequence[Event], end: Battle) -> Battle:
        return Battle.opening(setup)

    def secrets(self, state: Battle) -> list[tuple[Body, str]]:
        return [(body, "Undetected") for id, body in standing(state).items() if not state[id].detected]

    def moment(self, before: Battle, event: Event, after: Battle) -> Moment[Battle]:
        phase = self.phases[0] if isinstance(event, e.TurnBegan) else words.PHASES[after.phase]
        loss = after[event.ship].side if isinstance(event, e.ShipOut) and event.fate in LOSSES else None
        return Moment(after, isinstance(event, _OPENING), phase, loss)

    def annals(self, events: Sequence[Event], moments: Sequence[Moment[Battle]]) -> Annals:
        end, paths = moments[-1].state, defaultdict[str, list[Hex]](list)
        dealt, taken, attacker = Counter[str](), Counter[str](), ""
        for event in events:
            match event:
                case e.Moved(id, start, stop):
                    paths[id] += [stop] if paths[id] else [start, stop]
                case e.Fired():
                    attacker = event.ship
                case e.MissileArrived(missile):
                    attacker = missile.launcher
                case e.Struck(id, dice) if len(dice) == 2:
                    dealt[attacker] += 1
                    taken[id] += 1
        careers = [
            Career(
                id,
                ship.side,
                words.ship_name(id),
                condition(ship),
                ship.fate in LOSSES,
                [end.grid.centre(hex) for hex in paths[id] or [ship.at] * (not ship.aboard) if hex in end.grid],
                dealt[id],
                taken[id],
            )
            for id, ship in end.ships.items()
        ]
        gauges = [gauge_line([(m.state.turn, _strength(m.state, side)) for m in moments]) for side in (0, 1)]
        return Annals(careers, "Per cent of the squadron still sound", gauges, [_luck(events, s) for s in (0, 1)])


def _strength(battle: Battle, side: int) -> int:
    ships = [ship for ship in battle.ships.values() if ship.side == side]
    return round(100 * sum(health(ship) for ship in ships if ship.fate not in LOSSES) / len(ships))


def _luck(events: Sequence[Event], side: int) -> Luck:
    """A hit is a roll that would have hit without ship points, since those may be chosen after seeing it."""
    tests = []
    for event in events:
        if isinstance(event, e.Fired) and words.side_of(event.ship) == side:
            roll = event.roll
            known = tuple(one for one in roll.modifiers if one.label not in (OWN_POINTS, ENEMY_POINTS))
            needed = min(max(roll.needs - sum(one.value for one in known), 3), 12)
            chance = hit_chance(Shot(event.weapon, roll.needs, known))
            tests.append((int(roll.natural >= needed), (1 - chance, chance)))
    return Luck.of(tests, HITS)
