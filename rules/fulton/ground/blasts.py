"""Deviation and blast (3.11), and the point defence that may stop them (3.7)."""

import math
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from geometry.plane import Point, advance, bearing_to, within
from rules.core.messages import total
from rules.core.procedure import Play
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import MINIATURE, Battle
from rules.fulton.ground.machines import inflict, severity_on
from rules.fulton.ground.sight import cover_from, roof_over, spot
from rules.fulton.ground.solutions import Aim, hit_on
from rules.fulton.ground.spotting import reveal
from rules.fulton.ground.stats import Form, Shell
from rules.fulton.ground.targeting import defence_gun
from rules.fulton.ground.trials import Stage, Trial
from rules.fulton.ground.units import LIMB, Hit, Unit
from rules.fulton.tasks import labelled
from rules.fulton.wounds import wound_for

TO_INTERCEPT, GUARDED_SIDE = 10, 50.0


class Warhead(Struct, frozen=True):
    penetration: int
    fragments: int
    metres: float
    from_above: bool = False

    @classmethod
    def of_shell(cls, shell: Shell) -> "Warhead":
        return cls(shell.penetration, shell.fragments, shell.blast, True)


class Blast(NamedTuple):
    """What comes of a shot besides its hit. It `strays` if a miss deviates, with twelve o'clock on the `bearing`."""

    warhead: Warhead
    bearing: float
    strays: bool

    @property
    def grenade(self) -> bool:
        """Whatever is not dropped deviates as one."""
        return not self.warhead.from_above


def blast_of(battle: Battle, id: str, weapon: int, aim: Aim) -> Blast | None:
    unit, target = battle[id], battle[aim.target]
    if weapon == LIMB or not (gun := unit.card.guns[weapon]).blast or target.flying:
        return None
    bomb = gun.form is Form.BOMB
    warhead = Warhead(aim.hit.penetration, gun.fragments, gun.blast, bomb)
    return Blast(warhead, unit.facing if bomb else bearing_to(unit.at, target.at), gun.interceptable)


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


def deviate(play: Play[Battle], side: int, aim: Point, bearing: float, warhead: Warhead, *, grenade: bool) -> None:
    """A miss by one side. Twelve o'clock is straight on."""
    clock = play.dice.roll(12)
    play.start(Deviating(aim, bearing, clock, warhead, grenade, side=1 - side, purpose=e.Purpose.DEVIATION))


class Deviating(Trial, tag="deviating"):
    """The roll for distance, which the side that was aimed at wants high."""

    aim: Point
    bearing: float
    clock: int
    warhead: Warhead
    grenade: bool

    def dice(self) -> int:
        return 4 if self.grenade else 2

    def _metres(self, total: int) -> int:
        return max(total, 0) * (1 if self.grenade else 10)

    def _falls(self, battle: Battle, total: int) -> Point:
        return advance(self.aim, self.bearing + 30 * self.clock, battle.table.inches(self._metres(total)))

    def result(self, battle: Battle, total: int) -> int:
        """Less 1 for each of the side's units that is caught. Counting the unspotted would give them away."""
        exposed = battle.enemies(1 - self.side)
        return 1 - len(caught(battle, self._falls(battle, total), self.warhead, exposed))

    def conclude(self, play: Play[Battle]) -> None:
        play.emit(e.Deviated(self.clock, self.roll.dice, self._metres(self.roll.total)))
        burst(play, self._falls(play.state, self.roll.total), self.warhead)


def _guards(battle: Battle, unit: Unit, gun: int, at: Point) -> bool:
    assert unit.guard
    if ward := battle.units.get(unit.guard.ward):
        covered = metres_to(battle, ward, at) <= GUARDED_SIDE / 10
    else:
        centre = unit.guard.at or unit.at
        covered = battle.table.metres(max(abs(at[0] - centre[0]), abs(at[1] - centre[1]))) <= GUARDED_SIDE / 2
    return covered and within(metres_to(battle, unit, at), unit.card.guns[gun].bands[0].metres)


class Incoming(Trial, kw_only=True):
    """Something aimed at a point, at which each of `side`'s guards may shoot in turn."""

    at: Point
    tried: tuple[str, ...] = ()

    def arrive(self, play: Play[Battle]) -> None:
        raise NotImplementedError

    def approach(self, play: Play[Battle]) -> None:
        battle = play.state
        for unit in battle.squad(self.side):
            number = defence_gun(unit) if unit.guard and unit.on_table and battle.ready(unit) else None
            if number is None or unit.id in self.tried or unit.broken(number):
                continue
            gun = unit.card.guns[number]
            able = unit.intercepts < gun.targets and unit.loaded[number] >= _rounds(unit, number)
            if able and _guards(battle, unit, number, self.at):
                reveal(play, unit.id)
                bonus, tried = labelled(("auto-fire", gun.bands[0].autofire)), (*self.tried, unit.id)
                play.start(
                    replace(self, unit=unit.id, modifiers=bonus, needs=TO_INTERCEPT, tried=tried, stage=Stage.THROW)
                )
                return
        self.arrive(play)

    def conclude(self, play: Play[Battle]) -> None:
        unit = play.state[self.unit]
        number = defence_gun(unit)
        assert number is not None
        play.emit(e.Intercepted(unit.id, number, _rounds(unit, number), self.roll.passed))
        if not self.roll.passed:
            self.approach(play)


def _rounds(unit: Unit, gun: int) -> int:
    """Twice the usual, however many things it shoots at in a turn."""
    return 0 if unit.intercepts else 2 * unit.card.guns[gun].burst
