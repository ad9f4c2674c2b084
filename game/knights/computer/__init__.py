"""The computer players for Gamma Knights. Each sees only a view, and keeps nothing between decisions."""

from random import Random

from game.advice import Advice, levels
from game.knights.computer import tactics, upkeep
from game.knights.computer.outlook import Outlook
from game.knights.computer.temper import EASY, HARD, NORMAL, Temper
from rules.core.game import View
from rules.knights.battle import Battle
from rules.knights.close_combat import WhoStrikes
from rules.knights.fire_phases import WhoFires
from rules.knights.movement_phase import WhoMoves
from rules.knights.recovery import WhatToRepair
from rules.knights.set_up import WhereToSetUp
from rules.knights.system_markers import HowManyMarkers
from rules.knights.systems_hit import WhichWeapon


def advise(view: View[Battle], luck: Random, temper: Temper = HARD) -> Advice:
    """The choice, with the reason for it, as a hint needs."""
    decision = view.decision
    assert decision
    outlook = Outlook(view.state, decision.side, temper)
    match decision:
        case WhereToSetUp():
            return upkeep.set_up(outlook, decision, luck)
        case HowManyMarkers():
            return upkeep.draw_markers(decision)
        case WhoFires():
            return tactics.fire(outlook)
        case WhoMoves():
            return tactics.move(outlook)
        case WhoStrikes():
            return tactics.strike(outlook, decision)
        case WhichWeapon():
            return upkeep.lose_weapon(outlook, decision)
        case WhatToRepair():
            return upkeep.repair(outlook, decision)
    raise TypeError(f"not a decision of Gamma Knights: {decision}")


LEVELS = levels(advise, EASY, NORMAL, HARD)
easy, normal, hard = LEVELS.values()
