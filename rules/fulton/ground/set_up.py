"""Before the first turn: taking up positions, the Tactics pools and the choice of roles (3.3)."""

import math
from collections.abc import Sequence

import numpy as np

from geometry.body import Body
from geometry.plane import Point
from geometry.scene import Scene
from geometry.table import Table
from rules.core.messages import Choice, Fault, Refusal
from rules.core.procedure import Play, Procedure
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Battle, Zone, body_of
from rules.fulton.ground.choices import Done, Place, TakeRole
from rules.fulton.ground.movement import in_the_way
from rules.fulton.ground.refusals import Why, actor, require
from rules.fulton.ground.stats import Gear, Lift, Squad, grade
from rules.fulton.ground.trials import Question, set_policy
from rules.fulton.skills import Skill

_STEP, _MOST_STEPS = 0.25, 60


def inside(zone: Zone, body: Body) -> bool:
    return all(zone[0][n] + body.radius <= body.at[n] <= zone[1][n] - body.radius for n in (0, 1))


def take_posts(table: Table, squad: Squad, zone: Zone, wishes: Sequence[Point]) -> tuple[Point, ...] | None:
    """For each card, the free spot nearest to the next wish; or None if they do not fit. Crews take no wish."""
    (west, south), (east, north) = zone
    step = max(_STEP, (east - west) / _MOST_STEPS, (north - south) / _MOST_STEPS)
    spots = [(float(x), float(y)) for x in np.arange(west, east, step) for y in np.arange(south, north, step)]
    wishes, riders = wishes or [((west + east) / 2, (south + north) / 2)], {n for c in squad.cards for n in c.crew}
    taken: dict[str, Body] = {}
    # Vehicles go first, since they need most room.
    for n, card in enumerate(sorted((c for c in squad.cards if c.name not in riders), key=lambda c: not c.chassis)):
        wish, scene = wishes[n % len(wishes)], Scene(table, taken.values())
        if card.chassis and card.chassis.lift is not Lift.NONE:
            scene = Scene(Table("", table.size), taken.values())
        bodies = (body_of(card, card.name, at) for at in sorted([wish, *spots], key=lambda at: math.dist(at, wish)))
        body = next((body for body in bodies if inside(zone, body) and not scene.in_the_way(body, roofs=False)), None)
        if body is None:
            return None
        taken |= {card.name: body}
    seats = {name: taken[card.name].at for card in squad.cards for name in card.crew}
    return tuple(seats.get(card.name) or taken[card.name].at for card in squad.cards)


class WhereToStand(Question, frozen=True):
    """Everyone already has a post, which the side may change until it is Done."""

    def judge(self, battle: Battle, choice: Choice) -> None:
        if not isinstance(choice, Place):
            require(isinstance(choice, Done), Fault.NOT_ON_OFFER)
            return
        unit = actor(battle, self.side, choice.unit)
        require(inside(battle.sides[self.side].zone, body_of(unit.card, unit.id, choice.at)), Why.OUTSIDE_ZONE)
        if obstacle := in_the_way(battle, unit, choice.at, battle.known(self.side)):
            raise Refusal(Why.OCCUPIED, causes=(obstacle,), at=choice.at)


class Deploying(Procedure[Battle], tag="deploying"):
    side: int

    def advance(self, play: Play[Battle]) -> WhereToStand:
        return WhereToStand(self.side)

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        if isinstance(choice, Place):
            play.emit(e.Placed(choice.unit, choice.at, only=self.side))
        elif not set_policy(play, self.side, choice):
            play.finish(self)


def tactics_pool(battle: Battle, side: int) -> int:
    """A vehicle's battle computer serves its commander, who is its best tactician."""
    pool = 0
    for unit in battle.squad(side):
        gear = unit.gear
        if unit.aboard and unit == max(battle.crew(battle[unit.aboard]), key=lambda u: u.card.skill(Skill.TACTICS)):
            gear += battle[unit.aboard].gear
        if not unit.vehicle:
            pool += unit.card.skill(Skill.TACTICS) + grade(gear, Gear.COMPUTER, Gear.ADVANCED_COMPUTER)
    return pool


class WhichRole(Question, frozen=True):
    def judge(self, battle: Battle, choice: Choice) -> None:
        require(isinstance(choice, TakeRole), Fault.NOT_ON_OFFER)


class TakingRoles(Procedure[Battle], tag="taking-roles"):
    """The side with the larger pool chooses. With equal pools the first side is the Intruder."""

    chooser: int | None = None

    def advance(self, play: Play[Battle]) -> WhichRole | None:
        if self.chooser is None:
            pools = tactics_pool(play.state, 0), tactics_pool(play.state, 1)
            play.emit(e.PoolsCounted(pools))
            if pools[0] == pools[1]:
                play.emit(e.RolesTaken(0, None))
                play.finish(self)
                return None
            self.chooser = pools.index(max(pools))
        return WhichRole(self.chooser)

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        assert self.chooser is not None
        if isinstance(choice, TakeRole):
            play.emit(e.RolesTaken(self.chooser if choice.intruder else 1 - self.chooser, self.chooser))
            play.finish(self)
        else:
            set_policy(play, self.chooser, choice)
