"""The ordnance phase: repairs, small craft, missiles and sand."""

from msgspec.structs import replace

from game.advice import Advice
from game.fulton.space.computer.appraisal import arrival, convoyed, guns, laser_hits, price, prize
from game.fulton.space.computer.temper import Reason, Temper
from geometry.hexes import steps
from rules.core.messages import total
from rules.fulton.space.battle import Battle
from rules.fulton.space.choices import Done, Job, Launch, Repair, Salvo
from rules.fulton.space.damage_control import REPAIR_NEEDS, jobs, repair_modifiers
from rules.fulton.space.designs import GUNS, hardpoints
from rules.fulton.space.odds import mean, missile_odds
from rules.fulton.space.ordnance import WhoLaunches, launchable, missile_targets, ready_craft
from rules.fulton.space.ships import Part, Ship
from rules.fulton.space.targeting import MOST_SAND, Profile, flight_time
from rules.fulton.tasks import chance_of

A_CANISTER = 0.1
"""The hits that one must save to be worth casting."""


def loss(battle: Battle, ship: Ship, job: Job) -> float:
    """What it costs to leave something unmended, in hits."""
    match job.part:
        case Part.POWER_PLANT | Part.DRIVE:
            return 10
        case Part.COMPUTER:
            return 3 if ship.computer else 8
        case Part.MANOEUVRE:
            return (5 if convoyed(battle, ship) else 1) * (1 if ship.level(Part.MANOEUVRE) else 3)
        case Part.TURRET:
            turret, mount = ship.design.turrets[job.turret], ship.mounts[job.turret]
            useful = any(weapon in GUNS for weapon in turret) or mount.missiles or mount.sand or ship.spare_missiles
            return 1.5 + hardpoints(turret) if useful else 0.1
        case Part.HULL:
            return 0.5 if ship.hull > 1 else 2
    return 0.01


def _repair(battle: Battle, ship: Ship) -> Advice:
    def chance(job: Job, bonus: int = 0) -> float:
        return chance_of(REPAIR_NEEDS, total(repair_modifiers(ship, job) or ()) + bonus)

    job = max(jobs(ship), key=lambda job: chance(job) * loss(battle, ship, job))
    chips = int(bool(battle.sides[ship.side].chips) and loss(battle, ship, job) >= 5 and chance(job) < 1)
    return Advice(Repair(ship.id, job, chips=chips), Reason.MOST_MISSED, figure=chance(job, chips))


def _last_chance(battle: Battle, enemy: Ship) -> int:
    """The last turn in which a missile could strike it."""
    if not convoyed(battle, enemy) or not enemy.thrust:
        return battle.objective.turns
    return min(arrival(battle, enemy) - (enemy.side == battle.intruder), battle.objective.turns)


def _missile_target(battle: Battle, ship: Ship, temper: Temper) -> tuple[Ship, int] | None:
    """With the turns that the missiles will take. Each of its guns will thin them, but not those of a large wave."""

    def value(enemy: Ship, turns: int) -> float:
        wave = len(battle.locked_on(enemy.id)) + 3
        through = wave / (wave + turns * len(guns(enemy)))
        return through * mean(missile_odds(Profile.of(enemy))) * prize(battle, enemy, temper)

    options = [(enemy, flight_time(steps(ship.at, enemy.at)) or 0) for enemy in missile_targets(battle, ship)]
    timely = [(enemy, turns) for enemy, turns in options if battle.turn + turns <= _last_chance(battle, enemy)]
    best = max(timely, key=lambda option: value(*option), default=None)
    # Launched from close by next turn, the same missiles would strike as soon, and be fired on half as often.
    if best and temper.thorough and best[1] > 1 and flight_time(steps(ship.future, best[0].future)) == 1:
        return best if ship.spare_missiles else None
    return best


def _sand_saves(battle: Battle, ship: Ship, canisters: int) -> float:
    """The hits saved in the enemy's turn, less those that its own return fire would lose."""

    def balance(sand: int) -> float:
        profile, taken, dealt = replace(Profile.of(ship), sand=sand), 0.0, 0.0
        for enemy in battle.enemies(ship.side):
            range = steps(ship.at, enemy.future)
            taken += laser_hits(enemy, profile, range, bool(enemy.sand))
            dealt = max(dealt, laser_hits(ship, Profile.of(enemy), range, bool(sand)) * price(battle, enemy))
        due = sum(missile.due <= battle.turn + (ship.side != battle.intruder) for missile in battle.locked_on(ship.id))
        return dealt / price(battle, ship) - taken - due * mean(missile_odds(profile)) / 2

    return balance(ship.sand + canisters) - balance(ship.sand)


def _launch(battle: Battle, ship: Ship, temper: Temper) -> Advice | None:
    ready = [launchable(ship, turret) for turret in range(len(ship.mounts))]
    aim = _missile_target(battle, ship, temper) if any(missiles for missiles, _ in ready) else None
    most = min(sum(sand for _, sand in ready), max(MOST_SAND - ship.sand, 0)) * temper.cunning
    wanted = max(range(most + 1), key=lambda count: _sand_saves(battle, ship, count) - A_CANISTER * count)
    salvos, left = [], wanted
    # Sand comes first from the turrets that are launching anyway, so that the other gunners are free to load.
    for turret in sorted(range(len(ready)), key=lambda turret: not (aim and ready[turret][0])):
        missiles, sand = ready[turret][0] if aim else 0, min(ready[turret][1], left)
        left -= sand
        if missiles or sand:
            salvos.append(Salvo(turret, missiles, aim[0].id if aim and missiles else "", sand))
    craft = tuple(one.id for one in ready_craft(battle, ship) if one.armed)
    choice = Launch(ship.id, tuple(salvos), craft)
    if aim:
        return Advice(choice, Reason.MISSILES, aim[0].id, aim[1])
    if wanted:
        return Advice(choice, Reason.SAND, figure=_sand_saves(battle, ship, wanted))
    return Advice(choice, Reason.LAUNCH_CRAFT, craft[0]) if craft else None


def launch(battle: Battle, decision: WhoLaunches, temper: Temper) -> Advice:
    """Repairs come first, since a mended turret can launch at once."""
    for ship in (battle[id] for id in decision.ships):
        if advice := _repair(battle, ship) if temper.cunning and jobs(ship) else _launch(battle, ship, temper):
            return advice
    return Advice(Done(), Reason.NOTHING_TO_GAIN)
