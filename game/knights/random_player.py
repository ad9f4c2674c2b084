"""A player that tries anything legal. It leans towards the enemy, so that its battles come to an end."""

from random import Random

from geometry.hexes import around, steps
from rules.core.game import View
from rules.core.messages import Choice
from rules.knights.battle import Battle, Phase
from rules.knights.choices import Done, DrawMarkers, Fight, Fire, LoseWeapon, Move, Place, Repair
from rules.knights.close_combat import WhoStrikes, contested, strikes
from rules.knights.fire_phases import WhoFires, actions, ready_launchers
from rules.knights.movement import movers, reach
from rules.knights.movement_phase import WhoMoves
from rules.knights.recovery import WhatToRepair
from rules.knights.set_up import WhereToSetUp
from rules.knights.system_markers import HowManyMarkers
from rules.knights.systems_hit import WhichWeapon
from rules.knights.units import Flight

GIVES_UP = {Phase.INITIAL_FIRE: 0.15, Phase.MOVEMENT: 0.04, Phase.TERMINAL_FIRE: 0.03}
"""The chance, at each asking, that it ends the phase."""
ODDITY = 0.1
"""The chance of each rare thing: firing at a hex, fighting early, or leaving an R.T.O."""
ADVANCES = 0.6


def choose(view: View[Battle], luck: Random) -> Choice:
    battle, decision = view.state, view.decision
    match decision:
        case WhereToSetUp():
            zone = luck.choice(decision.zones)
            return Place(tuple((id, luck.choice(zone.hexes)) for id in zone.units))
        case HowManyMarkers():
            return DrawMarkers(luck.randint(0, decision.most))
        case WhichWeapon():
            return LoseWeapon(luck.choice(decision.options))
        case WhatToRepair():
            return Repair(luck.choice(decision.options))
        case WhoStrikes():
            return luck.choice(strikes(battle, battle[luck.choice(decision.units)]))
    assert isinstance(decision, WhoFires | WhoMoves)
    if luck.random() < GIVES_UP[battle.phase]:
        return Done()
    return _fire(battle, decision, luck) if isinstance(decision, WhoFires) else _move(battle, decision.side, luck)


def _fire(battle: Battle, decision: WhoFires, luck: Random) -> Choice:
    units = battle.active(decision.side)
    luck.shuffle(units)
    for unit in units:
        if luck.random() < ODDITY and (launchers := ready_launchers(battle, unit)):
            weapon = luck.choice(launchers)
            warhead = luck.choice(unit.ammunition(weapon)).warhead
            shot = Fire(unit.id, weapon, warhead=warhead.id, at=luck.choice(around(unit.hex, 4)))
            if not decision.check(battle, shot):
                return shot
        if options := list(actions(battle, unit)):
            return luck.choice(options)
    return Done()


def _move(battle: Battle, side: int, luck: Random) -> Choice:
    if luck.random() < ODDITY and (due := contested(battle)):
        return Fight(luck.choice(due))
    unit = luck.choice(movers(battle, side))
    ways = [(flight, transfer) for transfer in (False, True) for flight in Flight]
    ways.sort(key=lambda way: luck.random() + way[1] * (luck.random() > ODDITY))
    for flight, transfer in ways:
        if routes := reach(battle, unit, flight, transfer):
            ends = list(routes)
            luck.shuffle(ends)
            quarry = min((enemy.hex for enemy in battle.enemies(unit)), key=lambda hex: steps(unit.hex, hex))
            end = min(ends, key=lambda hex: steps(hex, quarry)) if luck.random() < ADVANCES else ends[0]
            return Move(unit.id, routes[end].path, flight, transfer)
    return Done()
