"""The computer players for personal combat. Each sees only a view, and keeps nothing between decisions."""

from random import Random

from game.advice import Advice, levels
from game.fulton.ground.computer import duties, footwork, gunnery, spending
from game.fulton.ground.computer.temper import EASY, HARD, NORMAL, Reason, Temper
from rules.core.game import View
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.choices import Done, TakeRole
from rules.fulton.ground.machines import WhetherToEscape
from rules.fulton.ground.phases import WhoFires, WhoMoves, WhoStrikes, WhoWorks
from rules.fulton.ground.set_up import WhereToStand, WhichRole
from rules.fulton.ground.trials import WhetherToSpend
from rules.fulton.ground.wounds import WhetherToSave


def advise(view: View[Battle], luck: Random, temper: Temper = HARD) -> Advice:
    """The choice, with the reason for it, as a hint needs."""
    battle, decision = view.state, view.decision
    assert decision
    side = decision.side
    match decision:
        case WhereToStand():
            return Advice(Done(), Reason.KEEP_POSTS)
        case WhichRole():
            waits = battle.holder == side
            return Advice(TakeRole(not waits), Reason.LET_THEM_COME if waits else Reason.MOVE_FIRST)
        case WhoMoves():
            return footwork.move(battle, side, temper)
        case WhoFires():
            return gunnery.fire(battle, side, temper)
        case WhoStrikes():
            return gunnery.strike(battle, side, temper)
        case WhoWorks():
            return duties.work(battle, side, temper)
        case WhetherToSpend():
            return spending.change_roll(battle, decision, temper)
        case WhetherToSave() | WhetherToEscape():
            return spending.survive(decision, temper)
    raise TypeError(f"not a decision of personal combat: {decision}")


LEVELS = levels(advise, EASY, NORMAL, HARD)
easy, normal, hard = LEVELS.values()
