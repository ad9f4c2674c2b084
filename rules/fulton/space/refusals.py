"""The reasons for which a choice can be refused."""

from enum import StrEnum, auto

from rules.core.messages import Refusal
from rules.fulton.space.battle import Battle
from rules.fulton.space.ships import Ship


class Why(StrEnum):
    NOT_YOURS = auto()
    NOT_A_TARGET = auto()
    NOTHING_ORDERED = auto()
    PLACE_EVERY_SHIP = auto()
    NOT_OPEN_SPACE = auto()
    AMBUSH_TOO_NEAR = auto()
    AMBUSH_TOO_FAR = auto()

    ALREADY_STEERED = auto()
    TOO_LITTLE_THRUST = auto()

    NO_POWER = auto()
    NO_COMPUTER = auto()
    NO_SUCH_TURRET = auto()
    TURRET_DAMAGED = auto()
    TURRET_USED = auto()
    NO_GUNNER = auto()
    NO_GUNS = auto()
    OUT_OF_RANGE = auto()
    DID_NOT_FIRE = auto()
    NO_MISSILES_LOCKED = auto()
    OWN_MISSILES_ONLY = auto()

    TOO_FEW_MISSILES = auto()
    TOO_LITTLE_SAND = auto()
    CANNOT_LAUNCH_CRAFT = auto()
    ALREADY_REPAIRED = auto()
    CANNOT_REPAIR = auto()

    TOO_FEW_POINTS = auto()
    TOO_FEW_CHIPS = auto()
    ONE_CHIP_A_ROLL = auto()
    CHANGES_NOTHING = auto()


def own_ship(battle: Battle, side: int, id: str) -> Ship:
    ship = battle.ships.get(id)
    if not ship or ship.side != side or not ship.flying:
        raise Refusal(Why.NOT_YOURS)
    return ship


def enemy_ship(battle: Battle, side: int, id: str) -> Ship:
    ship = battle.ships.get(id)
    if not ship or ship.side == side or not ship.flying or not ship.detected:
        raise Refusal(Why.NOT_A_TARGET)
    return ship


def unready(ship: Ship, turret: int) -> Refusal | None:
    """What stops a turret from doing anything in this phase."""
    if not 0 <= turret < len(ship.mounts):
        return Refusal(Why.NO_SUCH_TURRET)
    if ship.mounts[turret].hits:
        return Refusal(Why.TURRET_DAMAGED)
    if turret in ship.used:
        return Refusal(Why.TURRET_USED)
    return Refusal(Why.NO_GUNNER) if ship.gunnery(turret) is None else None


def within(amount: int, limit: int, why: Why) -> None:
    if not 0 <= amount <= limit:
        raise Refusal(why, amount, limit)
