"""Before the first turn: sensors, an ambush, and who is to be the Intruder."""

from random import Random

from msgspec.structs import replace

from game.advice import Advice
from game.fulton.space.computer.helm import Helm
from game.fulton.space.computer.temper import Reason, Temper
from geometry.hexes import Hex, around, steps
from rules.core.messages import total
from rules.fulton.space.battle import Battle, Mission
from rules.fulton.space.choices import Ambush, Escape, Listen, TakeRole
from rules.fulton.space.courses import projected
from rules.fulton.space.designs import LONG_RANGE
from rules.fulton.space.detection import (
    ACTIVE_NEEDS,
    AMBUSH_RANGE,
    QUIET_NEEDS,
    WhereToAmbush,
    ambush_refusal,
    ambush_vector,
    search_modifiers,
)
from rules.fulton.space.ships import Ship
from rules.fulton.tasks import chance_of


def listen(battle: Battle, side: int) -> Advice:
    """Quiet ships can win surprise, but only if they are likelier to find than to be found."""
    scout = max(battle.fleet(side), key=lambda ship: total(search_modifiers(ship)))
    bonus = total(search_modifiers(scout))
    if (chance := chance_of(QUIET_NEEDS, bonus)) > 0.5:
        return Advice(Listen(), Reason.STAY_QUIET, figure=chance)
    return Advice(Listen((scout.id,)), Reason.SEARCH, figure=chance_of(ACTIVE_NEEDS, bonus))


def ambush(battle: Battle, decision: WhereToAmbush, temper: Temper, luck: Random) -> Advice:
    """Each ship takes the hex from which its best course is best, of some near the enemy and some near the goal."""
    side, objective = decision.side, battle.objective
    enemy = battle.enemies(side)[0].at

    def free(centre: Hex, radius: int) -> list[Hex]:
        found = [hex for hex in around(centre, radius) if not ambush_refusal(battle, side, hex)]
        return luck.sample(found, min(len(found), 8 + 2 * temper.breadth))

    def promise(ship: Ship, hex: Hex) -> float:
        placed = replace(ship, at=hex, future=hex.shifted(*ambush_vector(battle, ship, hex)))
        return Helm(battle, placed, temper._replace(moves=3, breadth=1)).best(committed=True).promise

    places = free(enemy, 9) + free(objective.goal, objective.reach + 4) or free(enemy, AMBUSH_RANGE[1])
    helpless = not any(ship.armed for ship in battle.ships.values() if ship.side == side)
    if not places or (helpless and (objective.mission is Mission.DUEL or side == 1)):
        return Advice(Escape(), Reason.ESCAPE)
    chosen = tuple(max(places, key=lambda hex: promise(battle[id], hex)) for id in decision.ships)
    return Advice(Ambush(chosen), Reason.AMBUSH)


def take_role(battle: Battle, side: int) -> Advice:
    """In a duel, whichever fires first. A convoy action is a race."""
    if battle.objective.mission is Mission.DUEL and (enemies := battle.enemies(side)):
        ours, theirs = (
            [ship.at, *(leg.future for leg in projected(battle, ship, 6))]
            for ship in (battle.fleet(side)[0], enemies[0])
        )
        for move in range(1, min(len(ours), len(theirs))):
            for intruder, enemy in (True, theirs[move - 1]), (False, theirs[move]):
                if steps(ours[move], enemy) <= LONG_RANGE:
                    return Advice(TakeRole(intruder), Reason.FIRST_SHOT)
    return Advice(TakeRole(True), Reason.MOVE_FIRST)
