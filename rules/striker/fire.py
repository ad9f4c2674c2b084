"""Declaring attacks, and rolling them (rules 8A1b and 8B)."""

from collections.abc import Sequence

from geometry.plane import Point
from rules.core.messages import Choice, Refusal, total
from rules.core.procedure import Play
from rules.striker import hit_table
from rules.striker.battle import Arms, Battle, Cloud, Control, Order, Team
from rules.striker.choices import own
from rules.striker.damage import assign, protection, wounds
from rules.striker.danger_space import Exposure, exposures
from rules.striker.events import Declared, Fate, Fired, Removed, Rolled, SmokeLaid, Spotted, Struck
from rules.striker.morale import Loss
from rules.striker.refusals import Why
from rules.striker.targeting import MOST_TEAMS, Solution, smoke_origin, solve, targets, why_silent
from rules.striker.terrain import apart
from rules.striker.view import face_up
from rules.traveller.weapons import Weapon


class Fire(Choice, frozen=True):
    """These teams join any that have already been told to fire at the target in this step."""

    teams: tuple[str, ...]
    target: str
    arms: Arms = Arms.WEAPONS
    aim: Point | None = None
    """The whole attack is made at the point of the target's move that is nearest to this, rather than at the best."""
    origin: Point | None = None
    """Likewise for the point of its own move from which each of these teams fires."""

    @property
    def orders(self) -> tuple[Order, ...]:
        return tuple(Order(id, self.target, self.arms, None, self.aim, self.origin) for id in self.teams)


class LaySmoke(Choice, frozen=True):
    team: str
    at: Point

    @property
    def orders(self) -> tuple[Order, ...]:
        return (Order(self.team, "", Arms.SMOKE, self.at),)


def _able(battle: Battle, side: int, ids: Sequence[str]) -> list[Team]:
    teams = own(battle, side, ids)
    for team in teams:
        if why := why_silent(battle, team):
            raise Refusal(why, at=team.at)
    return teams


def solutions(battle: Battle, side: int, choice: Fire) -> list[Solution]:
    """What the whole attack on that target would then be, or a Refusal."""
    _able(battle, side, choice.teams)
    teams, target = choice.teams, battle.teams.get(choice.target)
    if not target or target.side == side:
        raise Refusal(Why.NOT_A_TARGET)
    if choice.arms is Arms.SMOKE:
        raise Refusal(Why.NO_SUCH_ARMS)
    for at in filter(None, (choice.aim, choice.origin)):
        if not all(0 <= n <= length for n, length in zip(at, battle.table.size, strict=True)):
            raise Refusal(Why.OFF_TABLE)
    earlier = [order for order in battle.orders if order.target == target.id]
    if len(earlier) + len(teams) > MOST_TEAMS:
        raise Refusal(Why.TOO_MANY_TEAMS, len(earlier) + len(teams), MOST_TEAMS)
    return solve(battle, [*joined(battle, choice), *choice.orders])


def joined(battle: Battle, choice: Fire) -> list[Order]:
    """The orders already given with which it would combine."""
    return [order for order in battle.orders if (order.target, order.arms.kind) == (choice.target, choice.arms.kind)]


def verify_smoke(battle: Battle, side: int, choice: LaySmoke) -> None:
    (team,) = _able(battle, side, [choice.team])
    if team.control is Control.UNLED:
        raise Refusal(Why.NO_ORDERS)
    smoke_origin(battle, team, choice.at)


def declared(battle: Battle) -> list[Solution]:
    """The attacks that the orders so far add up to."""
    groups: dict[tuple[str, Arms], list[Order]] = {}
    for order in battle.orders:
        if order.target:
            groups.setdefault((order.target, order.arms.kind), []).append(order)
    return [shot for orders in groups.values() for shot in solve(battle, orders)]


def compel(play: Play[Battle]) -> None:
    """Unled teams that have not fired by their last chance do so at the nearest enemy (5A2c)."""
    battle, side = play.state, play.state.firing
    unled = [team for team in battle.troops(side) if team.control is Control.UNLED and not why_silent(battle, team)]
    for id, found in targets(battle, unled).items():
        for target in sorted((enemy for enemy in found if battle.teams[enemy].located), key=found.__getitem__):
            try:
                solutions(battle, side, Fire((id,), target))
            except Refusal:
                continue
            play.emit(Declared((Order(id, target),), compelled=True, only=side))
            break


def resolve(play: Play[Battle]) -> tuple[set[str], list[Loss]]:
    """Gives who is shaken, and who fell. All is worked out before any roll, so the attacks are simultaneous."""
    battle, shaken, losses = play.state, set[str](), list[Loss]()
    attacks = [(shot, exposures(battle, shot)) for shot in declared(battle)]
    clouds = [_lay_smoke(play, battle.teams[order.team], order.at) for order in battle.orders if order.at]
    for shot, rolls in attacks:
        weapon, origins = shot.weapon, tuple(origin.at for origin in shot.origins)
        figures = weapon.name, shot.troops, shot.metres, origins, shot.aim.at, weapon.signature, weapon.disposable
        play.emit(Fired(shot.teams, shot.target, *figures))
        struck: dict[str, tuple[int, ...]] = {}
        for roll in rolls:
            if (team := battle.teams.get(roll.team)) and (team.troopers or not team.card):
                losses += _roll(play, roll, weapon, shaken, struck)
    for team in list(battle.teams.values()):
        if team.card and not team.troopers:
            play.emit(Removed(team.id, Fate.DESTROYED))
    for cloud in clouds:
        play.emit(SmokeLaid(cloud))
    return shaken, losses


def _lay_smoke(play: Play[Battle], team: Team, at: Point) -> Cloud:
    battle, weapon = play.state, team.kit.smoke
    assert weapon
    origin = smoke_origin(battle, team, at).at
    play.emit(Fired((team.id,), "", weapon.name, 1, apart(battle.table, origin, at), (origin,), at, weapon.signature))
    return Cloud(at, float(weapon.cloud), battle.tick + 6 * weapon.burns)


def _roll(
    play: Play[Battle], roll: Exposure, weapon: Weapon, shaken: set[str], struck: dict[str, tuple[int, ...]]
) -> list[Loss]:
    """`struck` holds those whom this attack has hit directly, and whom its fragments spare."""
    battle, dice = play.state, play.dice.pool(2)
    profile, result = roll.band + total(roll.shifts), sum(dice) + total(roll.modifiers)
    hits, shakes = min(hit_table.hits(profile, result), roll.most), hit_table.shakes(profile, result)
    play.emit(Rolled(roll.team, roll.role, roll.band, roll.shifts, roll.modifiers, dice, hits, shakes))
    shaken.update([roll.team] * shakes)
    team = battle.teams[roll.team]
    if not hits:
        return []
    if not team.card:
        play.emit(Removed(team.id, Fate.DUMMY))
        return []
    if not team.located:
        play.emit(Spotted(face_up(team), hit=True))
    exposed = tuple(n for n in team.troopers if n not in struck.get(team.id, ()))
    struck[team.id], cover = assign(play.dice, exposed, hits), protection(team, roll.where, weapon)
    fallen = struck[team.id] if wounds(roll.penetration, weapon.damage, cover.value) else ()
    play.emit(Struck(team.id, roll.penetration, weapon.damage, *cover, cover.value, fallen))
    return [Loss(team.id, team.side, roll.where.at, roll.where.height, len(fallen))] * bool(fallen)
