"""Why a choice may be refused."""

from enum import StrEnum, auto

from rules.core.messages import Refusal
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.units import Pace, Unit


class Why(StrEnum):
    NOT_YOURS = auto()
    CANNOT_ACT = auto()
    ABOARD = auto()
    BROKEN = auto()
    NO_SUCH_TARGET = auto()
    TOO_FEW_TACTICS = auto()
    OUTSIDE_ZONE = auto()
    OFF_TABLE = auto()
    BLOCKED = auto()
    OCCUPIED = auto()
    NO_WAY = auto()
    TOO_FAR = auto()
    TOO_MANY_LEGS = auto()
    GOES_NOWHERE = auto()
    WRONG_PACE = auto()
    PACE_CHOSEN = auto()
    ENCUMBERED = auto()
    ENGAGED = auto()
    IMMOBILE = auto()
    OUT_OF_REACH = auto()
    NOT_A_DOOR = auto()
    LOCKED = auto()
    JAMMED = auto()
    NO_SEAT = auto()
    CANNOT_DISMOUNT = auto()
    NO_SUCH_WEAPON = auto()
    WEAPON_OUT = auto()
    NO_AMMUNITION = auto()
    BAD_ROUNDS = auto()
    ALREADY_ATTACKED = auto()
    EVADING = auto()
    DID_NOT_STAND = auto()
    HIGH_RECOIL = auto()
    ON_POINT_DEFENCE = auto()
    NO_SIGHT = auto()
    OUT_OF_RANGE = auto()
    TOO_MANY_TARGETS = auto()
    OFF_THE_LINE = auto()
    NEEDS_AIMED_RIFLE = auto()
    WRONG_WEAPON = auto()
    WRONG_TARGET = auto()
    FACE_RANGE = auto()
    NO_SPOTTER = auto()
    NOT_IN_CONTACT = auto()
    ALREADY_WORKED = auto()
    TOO_BUSY = auto()
    UNSKILLED = auto()
    NO_GEAR = auto()
    CHARGE_TOO_SMALL = auto()
    NOTHING_TO_DO = auto()
    VEHICLE_MOVING = auto()
    NO_BATTERY = auto()


def require(condition: object, why: StrEnum, amount: float = 0.0, limit: float = 0.0) -> None:
    if not condition:
        raise Refusal(why, amount, limit)


def actor(battle: Battle, side: int, id: str, *, inside: bool = False) -> Unit:
    """One of the side's units that can act. With `inside`, it may be aboard a vehicle."""
    unit = battle.units.get(id)
    if unit is None or unit.side != side:
        raise Refusal(Why.NOT_YOURS)
    require(battle.ready(unit), Why.CANNOT_ACT)
    require(inside or not unit.aboard, Why.ABOARD)
    return unit


def enemy(battle: Battle, side: int, id: str) -> Unit:
    """One that has not been spotted is refused just as one that does not exist."""
    unit = battle.units.get(id)
    if unit is None or unit.side == side or not unit.spotted or not unit.on_table:
        raise Refusal(Why.NO_SUCH_TARGET)
    return unit


def afford(battle: Battle, side: int, tactics: int) -> None:
    pool = battle.sides[side].tactics
    require(0 <= tactics <= pool, Why.TOO_FEW_TACTICS, tactics, pool)


def worker(battle: Battle, side: int, id: str, *, busy: bool) -> Unit:
    """A unit with its one job of the command phase still to do. A `busy` job is not for one who ran or attacked."""
    unit = actor(battle, side, id, inside=True)
    require(not unit.worked, Why.ALREADY_WORKED)
    if busy:
        require(not battle.sides[side].broken, Why.BROKEN)
        require(not unit.used and unit.pace is not Pace.RUN, Why.TOO_BUSY)
    return unit
