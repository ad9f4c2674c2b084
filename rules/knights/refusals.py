"""The reasons for which a choice can be refused."""

from enum import StrEnum, auto

from rules.core.messages import Refusal
from rules.knights.battle import Battle
from rules.knights.units import Unit


class Why(StrEnum):
    NOT_YOURS = auto()
    STUNNED = auto()
    DISRUPTED = auto()
    NO_POWER = auto()
    TOO_FEW_APS = auto()
    OFF_MAP = auto()
    OUTSIDE_ZONE = auto()
    ENEMY_THERE = auto()

    ALREADY_MOVED = auto()
    IMMOBILE = auto()
    GOING_NOWHERE = auto()
    NOT_ADJACENT = auto()
    RIVER = auto()
    CANNOT_FLY = auto()
    ONE_HEX_ONLY = auto()
    MUST_STOP = auto()
    NO_TRANSFER = auto()
    NO_CLOSE_COMBAT = auto()

    IN_ATTACK_MODE = auto()
    ALREADY_ATTACKED = auto()
    NOT_A_TARGET = auto()
    NO_SUCH_WEAPON = auto()
    WEAPON_DAMAGED = auto()
    WEAPON_LEFT_BEHIND = auto()
    WEAPON_ON_PROGRAM = auto()
    CLOSE_COMBAT_ONLY = auto()
    SAME_HEX_ONLY = auto()
    NOT_IN_THIS_ROUND = auto()
    NO_AMMUNITION = auto()
    NEEDS_A_UNIT = auto()
    HEX_NOT_EMPTY = auto()
    OUT_OF_RANGE = auto()
    NO_SIGHT = auto()
    NO_SENSORS = auto()
    ALREADY_LOCKED = auto()

    COMPUTER_BUSY = auto()
    CANNOT_PROGRAM = auto()
    NO_PROGRAM = auto()


def own_unit(battle: Battle, side: int, id: str) -> Unit:
    unit = battle.units.get(id)
    if not unit or unit.side != side or not unit.active:
        raise Refusal(Why.NOT_YOURS)
    return unit


def enemy_unit(battle: Battle, of: Unit, id: str) -> Unit:
    unit = battle.units.get(id)
    if not unit or unit.side == of.side or not unit.active:
        raise Refusal(Why.NOT_A_TARGET)
    return unit


def inability(unit: Unit) -> Refusal | None:
    if unit.able:
        return None
    return Refusal(Why.STUNNED if unit.stunned else Why.DISRUPTED if unit.disrupted else Why.NO_POWER)
