"""Smoke, EMP and the suit's computer, priced as attacks are."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.advice import Advice
from game.knights.computer.appraisal import Arms, duel
from game.knights.computer.gunnery import Option
from game.knights.computer.outlook import Outlook
from game.knights.computer.temper import Reason
from rules.core.messages import Refusal, total
from rules.knights.battle import Battle, Cloud
from rules.knights.choices import Cancel, Fire
from rules.knights.fire_phases import ready_launchers
from rules.knights.programs import orders
from rules.knights.signature import SCREENS, range_between, screened, signature
from rules.knights.stats import Effect
from rules.knights.targeting import solve, targets
from rules.knights.units import Part, Program, Task, Unit

PROGRAM_TURNS = 3
"""How long a program is expected to be of use."""
SHOT_DOWN = 0.3


def _incoming(outlook: Outlook, battle: Battle, unit: Unit, enemy: Unit, launchers: bool = True) -> float:
    """The share of a unit that an enemy in sight can take in its next turn."""
    launchers = launchers and not screened(battle, Effect.EMP, enemy.hex, unit.hex, into=False)
    blast = outlook.exposure(unit, unit.hex, unit.flight)[1] if launchers else None
    seen = total(signature(battle, unit, enemy.hex, enemy.high))
    return outlook.duel(enemy, unit).turn(range_between(unit, enemy), seen, blast)[0] * enemy.able


def screens(outlook: Outlook, unit: Unit) -> Iterator[Option]:
    """On its own hex or on the worst enemy's. They blind both sides, so they are for a unit's last action."""
    battle = outlook.battle
    rounds = [
        (index, warhead)
        for index in ready_launchers(battle, unit)
        for warhead in (load.warhead for load in unit.ammunition(index))
        if warhead.effect in SCREENS
    ]
    threats = {enemy.id: _incoming(outlook, battle, unit, enemy) for enemy in targets(battle, unit)} if rounds else {}
    if not (danger := sum(threats.values())):
        return
    worst = battle[max(threats, key=threats.__getitem__)]
    for index, warhead in rounds:
        for at in unit.hex, worst.hex:
            shot = Fire(unit.id, index, warhead=warhead.id, at=at)
            try:
                if solve(battle, shot).astray:
                    continue
            except Refusal:
                continue
            after = replace(battle, clouds=(*battle.clouds, Cloud(unit.side, at, warhead)))
            saved = danger - sum(_incoming(outlook, after, unit, battle[id]) for id in threats)
            value = saved * outlook[unit].worth * outlook.caution / len(outlook.friends) ** 0.5
            yield Option(value, Advice(shot, Reason.SCREEN, worst.id, saved / danger))


def programs(outlook: Outlook, unit: Unit) -> Iterator[Option]:
    """A program takes a weapon and the secondary sensors from the knight, and must do more with them than he would."""
    seen = targets(outlook.battle, unit) if unit.card.programs else []
    if not seen:
        return
    now = _output(outlook, unit, unit.programs, seen)
    for order in orders(outlook.battle, unit):
        if isinstance(order, Cancel):
            running = tuple(program for program in unit.programs if program.weapon != order.weapon)
        else:
            running = (*unit.programs, order.program)
        yield Option(PROGRAM_TURNS * (_output(outlook, unit, running, seen) - now), Advice(order, Reason.PROGRAM))


def _output(outlook: Outlook, unit: Unit, running: tuple[Program, ...], seen: list[Unit]) -> float:
    """What a turn is worth with those programs running."""

    def volley(arms: Arms, enemy: Unit) -> float:
        cover = outlook.exposure(enemy, enemy.hex, enemy.flight)
        return outlook[enemy].worth * duel(arms, outlook[enemy].quarry).turn(range_between(unit, enemy), *cover)[0]

    value = max(volley(Arms.of(replace(unit, programs=running)), enemy) for enemy in seen)
    nearest, firing = min(seen, key=lambda enemy: range_between(unit, enemy)), []
    for program in running:
        if program.task is Task.CIWS:
            for enemy in seen:
                both, beams = (_incoming(outlook, outlook.battle, unit, enemy, rounds) for rounds in (True, False))
                value += SHOT_DOWN * (both - beams) * outlook[unit].worth * outlook.caution
        else:
            card = replace(unit.card, weapons=(unit.card.weapons[program.weapon],))
            computer = replace(unit, card=card, programs=(), weapon_damage={}, damage=unit.damage | {Part.PRIMARY: 1})
            target = outlook.battle[program.target] if program.target else nearest
            firing.append(volley(Arms.of(computer)._replace(sensors=0), target))
    return value + sum(firing) / max(len(firing), 1)
