"""Which unit acts next in a phase, and whether it takes attack mode."""

from collections.abc import Callable

from game.advice import Advice
from game.knights.computer import gadgets
from game.knights.computer.footwork import Footwork
from game.knights.computer.gunnery import Option, best_attack
from game.knights.computer.outlook import Outlook
from game.knights.computer.temper import Reason
from rules.knights.battle import Phase
from rules.knights.choices import Done
from rules.knights.close_combat import WhoStrikes
from rules.knights.movement import hindrance
from rules.knights.targeting import FIRE_APS, SCAN_APS, readiness
from rules.knights.units import Unit

NOW = 1.25
"""How much more harm counts when it is done now than when it is hoped for."""


def _in_turn(outlook: Outlook, acted: Callable[[Unit], bool]) -> list[Unit]:
    """From the last unit that acted. Those before it were passed over, which spares weighing them at every step."""
    units = outlook.friends
    start = max((n for n, unit in enumerate(units) if acted(unit)), default=0)
    return units[start:] + units[:start] * outlook.temper.thorough


def fire(outlook: Outlook) -> Advice:
    battle, held = outlook.battle, False
    initial = battle.phase is Phase.INITIAL_FIRE
    for unit in _in_turn(outlook, lambda unit: unit.attack_mode if initial else unit.took_terminal_shot):
        if readiness(battle, unit, SCAN_APS) or not (option := _best_action(outlook, unit)):
            continue
        if initial and not unit.attack_mode and _better_to_move(outlook, unit, option):
            held = True
            continue
        return option.advice
    return Advice(Done(), Reason.BETTER_TO_MOVE if held else Reason.NOTHING_TO_GAIN)


def _best_action(outlook: Outlook, unit: Unit) -> Option | None:
    may_fire = not readiness(outlook.battle, unit, FIRE_APS)
    options = [attack] if (attack := best_attack(outlook, unit, may_fire)) else []
    if may_fire and outlook.temper.cunning:
        options += gadgets.programs(outlook, unit)
        last_shot = unit.attack_mode and unit.aps - unit.spent < 2 * unit.cost(FIRE_APS)
        if last_shot or outlook.battle.phase is Phase.TERMINAL_FIRE:
            options += gadgets.screens(outlook, unit)
    return max((option for option in options if option.value > 0), key=lambda option: option.value, default=None)


def _better_to_move(outlook: Outlook, unit: Unit, option: Option) -> bool:
    """Attack mode gives a full volley and one hex; movement mode, a full move and one weak shot."""
    if not outlook.temper.cunning or hindrance(unit):
        return False
    footwork, volley = Footwork(outlook, unit), NOW * option.value * max(outlook[unit].arms.shots, 1)
    return footwork.best(attack_mode=False)[0].score > volley + footwork.best(attack_mode=True)[0].score


def move(outlook: Outlook) -> Advice:
    """Close combats are left to the end of the phase, when everyone who is coming has arrived."""
    for unit in _in_turn(outlook, lambda unit: unit.moved):
        if not hindrance(unit) and (advice := Footwork(outlook, unit).advice()):
            return advice
    return Advice(Done(), Reason.NOTHING_TO_GAIN)


def strike(outlook: Outlook, decision: WhoStrikes) -> Advice:
    for id in decision.units:
        if option := best_attack(outlook, outlook.battle[id]):
            return option.advice
    return Advice(Done(), Reason.NOTHING_TO_GAIN)
