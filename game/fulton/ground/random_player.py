"""A player who does anything legal, with a leaning towards the fight so that games of chance reach most rules."""

from random import Random

from msgspec.structs import replace

from geometry.ground import footprint
from geometry.plane import Point, advance, bearing_to
from rules.core.game import View
from rules.core.messages import Choice, Refusal
from rules.fulton.ground import options
from rules.fulton.ground.battle import CONTACT, MINIATURE, Battle, Policy
from rules.fulton.ground.choices import (
    CallFire,
    Done,
    Mode,
    Move,
    Place,
    SetPolicy,
    SpendExperience,
    SpendTactics,
    TakeRole,
    UseDoor,
)  # fmt: skip
from rules.fulton.ground.machines import ESCAPE_COST, WhetherToEscape
from rules.fulton.ground.movement import paces, plan
from rules.fulton.ground.phases import WhoFires, WhoMoves, WhoStrikes, WhoWorks
from rules.fulton.ground.set_up import WhereToStand, WhichRole
from rules.fulton.ground.trials import WhetherToSpend
from rules.fulton.ground.units import Pace, Unit
from rules.fulton.ground.wounds import WhetherToSave


def choose(view: View[Battle], luck: Random) -> Choice:
    battle, decision = view.state, view.decision
    assert decision
    side, ideas = decision.side, list[Choice]()
    units = [unit for unit in battle.squad(side) if unit.ready]
    luck.shuffle(units)
    match decision:
        case WhichRole():
            return TakeRole(luck.random() < 0.5)
        case WhereToStand() if luck.random() < 0.7:
            (west, south), (east, north) = battle.sides[side].zone
            at = luck.uniform(west, east), luck.uniform(south, north)
            ideas = [Place(units[0].id, at), SetPolicy(luck.choice(list(Policy)))]
        case WhetherToSpend(costs=costs, reroll=reroll):
            return luck.choice([Done(), *map(SpendTactics, costs), *[SpendExperience()] * reroll])
        case WhetherToSave(most=most):
            return luck.choice([Done(), SpendExperience(luck.randint(1, most))])
        case WhetherToEscape():
            return luck.choice([Done(), SpendExperience(ESCAPE_COST)])
        case WhoMoves() if luck.random() < 0.88:
            ideas = next(filter(None, (_moves(battle, unit, luck) for unit in units)), [])
        case WhoFires() if luck.random() < 0.95:
            modes = (Mode.NORMAL,) if luck.random() < 0.7 else tuple(Mode)
            if shots := next(filter(None, (list(options.shots(battle, unit, modes)) for unit in units)), []):
                fire = options.filled_out(battle, luck.choice(shots))
                ideas = [replace(fire, tactics=int(luck.random() < 0.05)), fire]
        case WhoStrikes():
            ideas = [blow for unit in units for blow in options.blows(battle, unit, tuple(Mode))]
            luck.shuffle(ideas)
        case WhoWorks() if luck.random() < 0.8:
            aims = [foe.at for foe in battle.enemies(side)]
            ideas = [work for unit in units for work in options.jobs(battle, unit)]
            ideas += [
                CallFire(unit.id, n, at) for unit in units for n in options.batteries(battle, unit) for at in aims
            ]
            luck.shuffle(ideas)
    return next((idea for idea in ideas if not decision.check(battle, idea)), Done())


def _moves(battle: Battle, unit: Unit, luck: Random) -> list[Choice]:
    for errand in options.errands(battle, unit):
        door = battle.piece(errand.door) if isinstance(errand, UseDoor) else None
        if luck.random() < (0.8 if door and door.fact("door") == "closed" else 0.04):
            return [errand]
    if unit.pace is not Pace.STAND or not (open_ := paces(battle, unit)):
        return []
    for _ in range(3):
        try:
            return [plan(battle, unit.id, luck.choice(open_), _somewhere(battle, unit, luck), short=True)]
        except Refusal:
            continue
    return [Move(unit.id, Pace.EVADE)] if Pace.EVADE in open_ else []


def _somewhere(battle: Battle, unit: Unit, luck: Random) -> Point:
    """Beside an enemy, a door, a console or an objective, or else anywhere."""
    radius, objectives = unit.card.base * MINIATURE / 2, battle.sides[unit.side].objectives
    pieces = [
        p for p in battle.table.terrain if p.fact("door") == "closed" or p.fact("security") or p.name in objectives
    ]
    foes, whim = battle.enemies(unit.side), luck.random()
    if foes and whim < 0.3:
        foe = luck.choice(foes)
        return advance(foe.at, bearing_to(foe.at, unit.at), radius + foe.card.base * MINIATURE / 2 + CONTACT / 2)
    if pieces and whim < 0.7:
        middle = footprint(luck.choice(pieces)).centroid
        return advance((middle.x, middle.y), 90 * luck.randrange(4), radius + CONTACT)
    return luck.uniform(0, battle.table.size[0]), luck.uniform(0, battle.table.size[1])
