"""Gaining and losing lock-ons ("Sensor Attacks and Lock-ons")."""

from msgspec.structs import replace

from geometry.hexes import Hex
from rules.core.messages import total
from rules.core.procedure import Play
from rules.knights import events as e
from rules.knights.battle import Battle
from rules.knights.choices import Scan
from rules.knights.movement import comes_down
from rules.knights.rolls import attack_roll, d10
from rules.knights.signature import in_sight
from rules.knights.targeting import solve_scan
from rules.knights.units import Flight, Unit

KEEPS_LOCK = 6


def has_room(unit: Unit) -> bool:
    return len(unit.locks) < unit.card.profile.locks


def sensor_attack(play: Play[Battle], scan: Scan) -> None:
    """A unit at its limit gives up its oldest lock-on for the new one."""
    solution, unit = solve_scan(play.state, scan), play.state[scan.unit]
    roll = attack_roll(play.dice, solution.dice)
    success = sum(roll) + total(solution.bonus) >= solution.needed
    play.emit(e.Scanned(solution, roll, success))
    if success:
        if not has_room(unit):
            play.emit(e.LockLost(unit.id, unit.locks[0], e.Cause.REPLACED))
        play.emit(e.LockGained(unit.id, scan.target))


def offer_lock(play: Play[Battle], unit: Unit, target: str) -> None:
    """A T result, which never displaces a lock-on."""
    if unit.can_lock and has_room(unit):
        play.emit(e.LockGained(unit.id, target))
    else:
        play.emit(e.LockMissed(unit.id, target, unit.can_lock))


def shake_locks(play: Play[Battle], id: str) -> None:
    """After damage to a unit's sensors."""
    unit = play.state[id]
    for target in unit.locks:
        if unit.sensors:
            face = d10(play.dice)
            play.emit(e.LockTested(id, target, face, face >= KEEPS_LOCK))
        else:
            play.emit(e.LockLost(id, target, e.Cause.SENSORS_OUT))


def locks_broken(battle: Battle, unit: Unit, path: tuple[Hex, ...], flight: Flight) -> list[tuple[str, str]]:
    """The holder and the target of each lock-on, by or on a unit, that some hex of a move would put out of sight."""
    pairs = [(unit.id, target) for target in unit.locks]
    pairs += [(enemy.id, unit.id) for enemy in battle.enemies(unit) if unit.id in enemy.locks]
    hexes = (unit.hex, *path) if comes_down(unit, path, flight) or not path else path
    field, places = battle.field, [replace(unit, at=hex, flight=flight) for hex in hexes]
    return [
        (holder, target)
        for holder, target in pairs
        if not all(in_sight(field, place, battle[target if holder == unit.id else holder]) for place in places)
    ]


def break_locks(play: Play[Battle], id: str, path: tuple[Hex, ...] = ()) -> None:
    unit = play.state[id]
    for holder, target in locks_broken(play.state, unit, path, unit.flight):
        play.emit(e.LockLost(holder, target, e.Cause.OUT_OF_SIGHT))
