"""A player that makes any legal choice. It leans towards the goal and away from hazards, so that there is a battle."""

from random import Random

from game.fulton.space.words import CHIP_ORDERS
from geometry.hexes import around, steps
from rules.core.game import View
from rules.core.messages import Choice
from rules.fulton.space import choices as c
from rules.fulton.space.battle import Battle, Habit, Policy
from rules.fulton.space.courses import courses
from rules.fulton.space.damage_control import jobs
from rules.fulton.space.detection import AMBUSH_RANGE, HowToListen, WhereToAmbush, WhichRole, ambush_refusal
from rules.fulton.space.laser_fire import WhoFires
from rules.fulton.space.movement import WhoSteers
from rules.fulton.space.ordnance import WhoLaunches, launchable, missile_targets, ready_craft
from rules.fulton.space.ships import Ship
from rules.fulton.space.tactics import WhetherToSpend
from rules.fulton.space.targeting import solutions


def choose(view: View[Battle], luck: Random) -> Choice:
    battle, decision = view.state, view.decision
    assert decision
    if luck.random() < 0.03:
        chips = (luck.random() < 0.5 for _ in CHIP_ORDERS)
        return c.SetPolicy(Policy(luck.choice(list(Habit)), luck.randint(1, 9), *chips))
    match decision:
        case HowToListen(side):
            return c.Listen(tuple(ship.id for ship in battle.fleet(side) if luck.random() < 0.6))
        case WhereToAmbush(side, ships):
            near = around(luck.choice(battle.enemies(side)).at, AMBUSH_RANGE[1] // 2)
            if not (free := [hex for hex in near if not ambush_refusal(battle, side, hex)]):
                return c.Escape()
            return c.Ambush(tuple(luck.choice(free) for _ in ships), luck.random() < 0.5)
        case WhichRole():
            return c.TakeRole(luck.random() < 0.5)
        case WhetherToSpend():
            return c.Spend(luck.choice((0, luck.randint(decision.least, decision.most))))
        case WhoSteers(_, ships) if luck.random() < 0.95:
            return _steer(battle, battle[luck.choice(ships)], luck)
        case WhoFires(_, ships) if luck.random() < 0.9:
            return _fire(battle, battle[luck.choice(ships)], luck)
        case WhoLaunches(_, ships) if luck.random() < 0.85:
            return _launch(battle, battle[luck.choice(ships)], luck)
    return c.Done()


def _steer(battle: Battle, ship: Ship, luck: Random) -> Choice:
    options = courses(battle, ship)
    few = luck.sample(options, min(3, len(options)))
    best = min(few, key=lambda course: (bool(course.hazard), steps(course.then, battle.objective.goal)))
    return c.Steer(ship.id, best.future)


def _boost(battle: Battle, ship: Ship, luck: Random) -> tuple[int, int]:
    """Now and then a ship point, or a fleet chip."""
    return min(ship.points, int(luck.random() < 0.1)), min(battle.sides[ship.side].chips, int(luck.random() < 0.2))


def _fire(battle: Battle, ship: Ship, luck: Random) -> Choice:
    found = solutions(battle, ship)
    (turret, target), *others = {one.turret: one.target for one in luck.sample(found, len(found))}.items()
    return c.Fire(ship.id, (c.Aim(turret, target, *_boost(battle, ship, luck)), *(c.Aim(*other) for other in others)))


def _launch(battle: Battle, ship: Ship, luck: Random) -> Choice:
    if (work := jobs(ship)) and luck.random() < 0.5:
        return c.Repair(ship.id, luck.choice(work), *_boost(battle, ship, luck))
    targets, salvos = missile_targets(battle, ship), []
    for turret in range(len(ship.mounts)):
        missiles, sand = (luck.randint(0, most) for most in launchable(ship, turret))
        if missiles and targets:
            salvos.append(c.Salvo(turret, missiles, luck.choice(targets).id, sand))
        elif sand:
            salvos.append(c.Salvo(turret, sand=sand))
    craft = tuple(one.id for one in ready_craft(battle, ship) if luck.random() < 0.5)
    return c.Launch(ship.id, tuple(salvos), craft) if salvos or craft else c.Done()
