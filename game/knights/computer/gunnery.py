"""Which attack a unit should make. Each is priced in the enemy's worth that it can be expected to take away."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.advice import Advice
from game.knights.computer.appraisal import share
from game.knights.computer.outlook import Outlook
from game.knights.computer.temper import Reason
from geometry.hexes import Hex, steps
from rules.core.messages import Refusal, total
from rules.knights.battle import Phase
from rules.knights.blasts import interceptors, secondary_blows
from rules.knights.choices import Fire, Scan
from rules.knights.fire_phases import ready_launchers
from rules.knights.lock_ons import has_room
from rules.knights.odds import DUD, scan_odds, shot_odds
from rules.knights.signature import in_sight, range_between
from rules.knights.special_weapons import immune
from rules.knights.stats import Warhead
from rules.knights.targeting import FIRE_APS, Solution, scans, shots, solve, solve_scan
from rules.knights.units import Unit

ROUND = 0.004
"""The price of a round of ammunition, for each point of its strength."""
HARASSING = 0.001
"""The share of an enemy that putting it Under Fire is worth."""
LOCK_LASTS = 0.25
"""The chance that a lock-on is still of use in the next turn."""


class Option(NamedTuple):
    value: float
    """For the APs of one shot."""
    advice: Advice


def best_attack(outlook: Outlook, unit: Unit, may_fire: bool = True) -> Option | None:
    """None if nothing is worth doing."""
    battle, options = outlook.battle, list[Option]()
    if may_fire:
        options += _priced(outlook, _distinct(unit, shots(battle, unit)), Reason.BEST_SHOT)
    if outlook.temper.cunning:
        options += (_scan(outlook, unit, scan) for scan in scans(battle, unit))
        if may_fire and not options and not battle.close_combat:
            options += _priced(outlook, _at_the_hidden(outlook, unit), Reason.BLAST_THE_HIDDEN)
    best = max(options, key=lambda option: option.value, default=None)
    if not best or best.value <= 0:
        return None
    if isinstance(shot := best.advice.choice, Fire) and shot.target:
        return Option(best.value, best.advice._replace(figure=shot_odds(battle, solve(battle, shot)).hit))
    return best


def _distinct(unit: Unit, fires: Iterable[Fire]) -> Iterable[Fire]:
    """A pair of the same weapon need be priced only once."""
    return {(unit.card.weapons[shot.weapon].id, shot.warhead, shot.target): shot for shot in fires}.values()


def _priced(outlook: Outlook, fires: Iterable[Fire], reason: Reason) -> Iterator[Option]:
    for shot in fires:
        try:
            solution = solve(outlook.battle, shot)
        except Refusal:
            continue
        if (value := _value(outlook, solution)) > 0:
            yield Option(value, Advice(shot, reason, shot.target))


def _value(outlook: Outlook, solution: Solution) -> float:
    battle, shot, warhead = outlook.battle, solution.shot, solution.warhead
    if solution.astray or (warhead and warhead.harmless):
        return 0.0
    value = 0.0
    if shot.target:
        target = battle[shot.target]
        measure, figures = outlook[target], (solution.dice, total(solution.strength), solution.column)
        taken = share(measure.quarry, solution.effect, *figures, solution.pinpoint, warhead is not None)
        value = measure.worth * (taken + HARASSING * (taken > 0 and not target.under_fire))
    if not warhead:
        return value
    if (splash := _splash(outlook, solution.at, warhead, shot.target)) is None:
        return 0.0
    value += (1 - DUD) * splash
    if interceptors(battle, battle[shot.unit], solution.at):
        value *= 1 - shot_odds(battle, solution).fails
    return value - ROUND * warhead.strength * (1 - outlook.haste)


def _splash(outlook: Outlook, at: Hex, warhead: Warhead, primary: str) -> float | None:
    """What the secondary attacks are worth, or None if one could harm a friend."""
    value = 0.0
    for blow in secondary_blows(outlook.battle, at, warhead, primary):
        unit = outlook.battle[blow.target]
        if unit.side != outlook.side:
            quarry, strength = outlook[unit].quarry, total(blow.strength)
            value += outlook[unit].worth * share(quarry, warhead.effect, 2, strength, blow.shelter.value, False, False)
        elif not immune(unit, warhead.effect):
            return None
    return value


def _at_the_hidden(outlook: Outlook, unit: Unit) -> Iterator[Fire]:
    """Rounds aimed beside the nearest enemy that is out of sight. A force field would regenerate what they do."""
    launchers = ready_launchers(outlook.battle, unit)
    soft = [enemy for enemy in outlook.enemies if launchers and not enemy.field]
    hidden = [enemy for enemy in soft if not in_sight(outlook.field, unit, enemy)]
    if hidden:
        nearest = min(hidden, key=lambda enemy: steps(unit.hex, enemy.hex))
        for index in launchers:
            for warhead in (load.warhead for load in unit.ammunition(index)):
                if warhead.radius and not warhead.harmless:
                    beside = outlook.field.neighbours[nearest.hex]
                    yield from (Fire(unit.id, index, warhead=warhead.id, at=hex) for hex in beside)


def _scan(outlook: Outlook, unit: Unit, scan: Scan) -> Option:
    """A lock-on is worth what pinpoint fire adds to the shots still to come."""
    battle, target = outlook.battle, outlook.battle[scan.target]
    solution, duel = solve_scan(battle, scan), outlook.duel(unit, target)
    seen = (
        range_between(unit, target),
        total(solution.signature),
        outlook.exposure(target, target.hex, target.flight)[1],
    )
    pinpoint = duel.shot(*seen, pinpoint=True)
    gain = max(pinpoint - duel.shot(*seen), 0.0)
    left = 0 if battle.phase is Phase.TERMINAL_FIRE else unit.aps - (unit.spent_close or unit.spent) - solution.cost
    to_come = left // unit.cost(FIRE_APS) + LOCK_LASTS * duel.arms.shots / (1 + len(unit.locks))
    to_come = min(to_come, 1 / pinpoint) if pinpoint else 0.0
    chance, cheapness = scan_odds(solution), unit.cost(FIRE_APS) / solution.cost if solution.cost else 1
    value = outlook[target].worth * chance * gain * to_come * cheapness * (1 if has_room(unit) else 0.25)
    return Option(value, Advice(scan, Reason.LOCK_ON, target.id, chance))
