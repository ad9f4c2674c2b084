"""The computer players for space combat. Each sees only a view, and keeps nothing between decisions."""

from random import Random

from game.advice import Advice, levels
from game.fulton.space.computer import gunnery, helm, opening, pools, stores
from game.fulton.space.computer.temper import EASY, HARD, NORMAL, Temper
from rules.core.game import View
from rules.fulton.space.battle import Battle
from rules.fulton.space.detection import HowToListen, WhereToAmbush, WhichRole
from rules.fulton.space.laser_fire import WhoFires
from rules.fulton.space.movement import WhoSteers
from rules.fulton.space.ordnance import WhoLaunches
from rules.fulton.space.tactics import WhetherToSpend


def advise(view: View[Battle], luck: Random, temper: Temper = HARD) -> Advice:
    """The choice, with the reason for it, as a hint needs."""
    battle, decision = view.state, view.decision
    match decision:
        case HowToListen(side):
            return opening.listen(battle, side)
        case WhereToAmbush():
            return opening.ambush(battle, decision, temper, luck)
        case WhichRole(side):
            return opening.take_role(battle, side)
        case WhoSteers(_, ships):
            return helm.steer(battle, battle[ships[0]], temper)
        case WhoFires():
            return gunnery.fire(battle, decision, temper)
        case WhoLaunches(side):
            return pools.standing_order(battle, side) or stores.launch(battle, decision, temper)
        case WhetherToSpend():
            return pools.spend(battle, decision, temper)
    raise TypeError(f"not a decision of space combat: {decision}")


LEVELS = levels(advise, EASY, NORMAL, HARD)
easy, normal, hard = LEVELS.values()
