"""The ordnance phase (2.5): launching missiles, sand and small craft, damage control, and reloading (2.10)."""

from geometry.hexes import steps
from rules.core.messages import Choice, Fault, Refusal
from rules.core.procedure import Play
from rules.fulton.space import events as e
from rules.fulton.space.battle import OPENING_RANGE, Battle, Missile
from rules.fulton.space.choices import Done, Launch, Repair, Salvo
from rules.fulton.space.damage_control import Repairing, jobs
from rules.fulton.space.designs import LONG_RANGE, READY_ROUNDS, Role, Weapon
from rules.fulton.space.detection import reveal
from rules.fulton.space.endings import decided
from rules.fulton.space.refusals import Why, enemy_ship, own_ship, unready, within
from rules.fulton.space.ships import Ship
from rules.fulton.space.tactics import Asking, Question, affordable
from rules.fulton.space.targeting import MOST_SAND, flight_time


def launchable(ship: Ship, turret: int) -> tuple[int, int]:
    """The missiles and the canisters that a turret could launch now: one from each rack and each caster."""
    if unready(ship, turret):
        return 0, 0
    weapons, mount = ship.design.turrets[turret], ship.mounts[turret]
    return min(weapons.count(Weapon.MISSILE_RACK), mount.missiles), min(weapons.count(Weapon.SANDCASTER), mount.sand)


def missile_targets(battle: Battle, ship: Ship) -> list[Ship]:
    return [enemy for enemy in battle.enemies(ship.side) if flight_time(steps(ship.at, enemy.at))]


def ready_craft(battle: Battle, ship: Ship) -> list[Ship]:
    return [craft for craft in battle.carried(ship.id) if not craft.hold_damage]


def _threatened(battle: Battle, ship: Ship) -> bool:
    """Whether an attack is near enough to start on a cloud, which can take three turns to build."""
    near = any(steps(ship.at, enemy.future) <= OPENING_RANGE for enemy in battle.enemies(ship.side))
    return near or bool(battle.locked_on(ship.id))


def has_a_choice(battle: Battle, ship: Ship) -> bool:
    """Sand with no enemy about, or a single repair with no fleet chip to put on it, is not worth a question."""
    ready = [launchable(ship, turret) for turret in range(len(ship.mounts))]
    missiles = any(missiles for missiles, _ in ready) and missile_targets(battle, ship)
    sand = any(sand for _, sand in ready) and ship.sand < MOST_SAND and _threatened(battle, ship)
    repairs = len(jobs(ship)) > (0 if battle.sides[ship.side].chips else 1)
    return bool(missiles or sand or ready_craft(battle, ship) or repairs)


def _check_salvo(battle: Battle, ship: Ship, salvo: Salvo) -> None:
    if refusal := unready(ship, salvo.turret):
        raise refusal
    missiles, sand = launchable(ship, salvo.turret)
    within(salvo.missiles, missiles, Why.TOO_FEW_MISSILES)
    within(salvo.sand, sand, Why.TOO_LITTLE_SAND)
    if salvo.missiles:
        within(steps(ship.at, enemy_ship(battle, ship.side, salvo.target).at), LONG_RANGE, Why.OUT_OF_RANGE)
    elif not salvo.sand:
        raise Refusal(Why.NOTHING_ORDERED)


class WhoLaunches(Question, frozen=True):
    ships: tuple[str, ...]

    def allow(self, state: Battle, choice: Choice) -> None:
        if isinstance(choice, Launch):
            ship = own_ship(state, self.side, choice.ship)
            if not choice.salvos and not choice.craft:
                raise Refusal(Why.NOTHING_ORDERED)
            if len({salvo.turret for salvo in choice.salvos}) < len(choice.salvos):
                raise Refusal(Why.TURRET_USED)
            for salvo in choice.salvos:
                _check_salvo(state, ship, salvo)
            if sum(craft.id in choice.craft for craft in ready_craft(state, ship)) < len(choice.craft):
                raise Refusal(Why.CANNOT_LAUNCH_CRAFT)
        elif isinstance(choice, Repair):
            ship = own_ship(state, self.side, choice.ship)
            if choice.job not in jobs(ship):
                raise Refusal(Why.ALREADY_REPAIRED if ship.tried_repair else Why.CANNOT_REPAIR)
            within(choice.chips, 1, Why.ONE_CHIP_A_ROLL)
            affordable(state, ship, [choice.points], [choice.chips])
        elif not isinstance(choice, Done):
            raise Refusal(Fault.NOT_ON_OFFER)


class OrdnancePhase(Asking, tag="ordnance-phase"):
    done: bool = False

    def advance(self, play: Play[Battle]) -> WhoLaunches | None:
        battle, fleet = play.state, play.state.fleet(play.state.acting)
        if decided(play):
            return None
        if not self.done and (ships := tuple(ship.id for ship in fleet if has_a_choice(battle, ship))):
            return WhoLaunches(battle.acting, ships)
        play.finish(self)
        for ship in fleet:
            _reload(play, ship)
        play.start(*(Repairing(jobs(ship)[0], ship=ship.id) for ship in fleet if jobs(ship)))
        return None

    def obey(self, play: Play[Battle], choice: Choice) -> None:
        if isinstance(choice, Launch):
            _launch(play, choice)
        elif isinstance(choice, Repair):
            play.start(Repairing(choice.job, ship=choice.ship, points=choice.points, chip=bool(choice.chips)))
        else:
            self.done = True


def _launch(play: Play[Battle], order: Launch) -> None:
    battle, ship = play.state, play.state[order.ship]
    reveal(play, ship.id, e.Sign.ACTION)
    for salvo in order.salvos:
        if salvo.missiles:
            distance = steps(ship.at, battle[salvo.target].at)
            due, ids = (
                battle.turn + (flight_time(distance) or 0),
                range(battle.launches, battle.launches + salvo.missiles),
            )
            missiles = tuple(Missile(id, ship.side, ship.id, salvo.target, due) for id in ids)
            play.emit(e.MissilesLaunched(ship.id, salvo.turret, missiles, distance))
        if salvo.sand:
            play.emit(e.SandCast(ship.id, salvo.turret, salvo.sand))
    for craft in order.craft:
        play.emit(e.CraftLaunched(ship.id, craft))


def _reload(play: Play[Battle], ship: Ship) -> None:
    """Each gunner whose turret has been idle this turn loads one round, wherever there are fewest ready."""
    posts, loads = ship.posts(), dict[int, list[int]]()
    spare = [ship.spare_missiles, ship.spare_sand]
    gunners = {n for n, hand in enumerate(ship.design.crew) if hand.role is Role.GUNNER and ship.wounds[n] is not None}
    for _ in gunners.union(posts) - {None, *(posts[turret] for turret in ship.busy)}:
        wanting = [
            (ready + loads.get(n, [0, 0])[kind], READY_ROUNDS * turret.count(weapon), n, kind)
            for n, (turret, mount) in enumerate(zip(ship.design.turrets, ship.mounts, strict=True))
            for kind, (weapon, ready) in enumerate(
                ((Weapon.MISSILE_RACK, mount.missiles), (Weapon.SANDCASTER, mount.sand))
            )
            if spare[kind] and mount.hits < 2
        ]
        if wanting := [want for want in wanting if want[0] < want[1]]:
            n, kind = min(wanting)[2:]
            loads.setdefault(n, [0, 0])[kind] += 1
            spare[kind] -= 1
    for n, (missiles, sand) in loads.items():
        play.emit(e.Reloaded(ship.id, n, missiles, sand))
