"""Deviation and blast (3.11), and the point defence that may stop them (3.7)."""

import math

from msgspec import Struct

from geometry.plane import Point, advance, within
from rules.core.messages import total
from rules.core.procedure import Play
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import MINIATURE, Battle
from rules.fulton.ground.machines import inflict, severity_on
from rules.fulton.ground.sight import cover_from, roof_over, spot
from rules.fulton.ground.solutions import hit_on
from rules.fulton.ground.spotting import report_roll, reveal
from rules.fulton.ground.targeting import defence_gun
from rules.fulton.ground.units import Hit, Unit
from rules.fulton.tasks import labelled, task
from rules.fulton.wounds import wound_for

TO_INTERCEPT, GUARDED_SIDE = 10, 50.0


class Warhead(Struct, frozen=True):
    penetration: int
    fragments: int
    metres: float
    from_above: bool = False


def deviate(play: Play[Battle], aim: Point, bearing: float, *, grenade: bool) -> Point:
    """Twelve o'clock is straight on."""
    clock, dice = play.dice.roll(12), play.dice.pool(4 if grenade else 2)
    metres = sum(dice) * (1 if grenade else 10)
    play.emit(e.Deviated(clock, dice, metres))
    return advance(aim, bearing + 30 * clock, play.state.table.inches(metres))


def metres_to(battle: Battle, unit: Unit, at: Point) -> float:
    return battle.table.metres(max(math.dist(unit.at, at) - unit.card.base * MINIATURE / 2, 0.0))


def caught(battle: Battle, at: Point, warhead: Warhead, among: list[Unit]) -> list[tuple[Unit, Hit]]:
    """A base under the burst takes a contact hit, and any other within its radius one hit by fragments."""
    found = []
    for unit in among:
        metres = metres_to(battle, unit, at)
        if unit.flying or not within(metres, warhead.metres):
            continue
        shelter = cover_from(battle, spot(battle, at), battle.body(unit)).shelter if metres else 0
        shelter = max(shelter, roof_over(battle, unit.at) * warhead.from_above)
        hit = hit_on(unit, warhead.fragments if metres else warhead.penetration, shelter=shelter, shift=int(not metres))
        best = total(hit.modifiers) + (12 if unit.person else 6)
        if wound_for(best) if unit.person else severity_on(unit, best) is not e.Severity.NONE:
            found.append((unit, hit))
    return found


def burst(play: Play[Battle], at: Point, warhead: Warhead, spared: str = "") -> None:
    """`spared` is a target whose direct hit is resolved apart."""
    play.emit(e.Burst(at, warhead.metres))
    present = [unit for unit in play.state.units.values() if unit.on_table and unit.id != spared]
    for unit, hit in reversed(caught(play.state, at, warhead, present)):
        inflict(play, unit.id, hit)


def _guards(battle: Battle, unit: Unit, gun: int, at: Point) -> bool:
    assert unit.guard
    if ward := battle.units.get(unit.guard.ward):
        covered = metres_to(battle, ward, at) <= GUARDED_SIDE / 10
    else:
        centre = unit.guard.at or unit.at
        covered = battle.table.metres(max(abs(at[0] - centre[0]), abs(at[1] - centre[1]))) <= GUARDED_SIDE / 2
    return covered and within(metres_to(battle, unit, at), unit.card.guns[gun].bands[0].metres)


def intercepted(play: Play[Battle], side: int, at: Point) -> bool:
    """Whether a side's point defence shoots down something that is aimed at a point."""
    battle = play.state
    for unit in battle.squad(side):
        number = defence_gun(unit) if unit.guard and unit.on_table and battle.ready(unit) else None
        if number is None or unit.broken(number) or not _guards(battle, unit, number, at):
            continue
        gun = unit.card.guns[number]
        rounds = 0 if unit.intercepts else 2 * gun.burst
        if unit.intercepts < gun.targets and unit.loaded[number] >= rounds:
            reveal(play, unit.id)
            roll = task(play.dice, TO_INTERCEPT, labelled(("auto-fire", gun.bands[0].autofire)))
            report_roll(play, unit.id, e.Purpose.POINT_DEFENCE, roll)
            play.emit(e.Intercepted(unit.id, number, rounds, roll.passed))
            if roll.passed:
                return True
    return False
