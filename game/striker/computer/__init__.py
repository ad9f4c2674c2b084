"""The computer players for Striker II. Each sees only a view, and keeps nothing between decisions."""

from random import Random

from game.advice import Advice, levels
from game.striker.computer import footwork, gunnery, upkeep
from game.striker.computer.errands import errands
from game.striker.computer.outlook import Outlook
from game.striker.computer.temper import EASY, HARD, NORMAL, Reason, Temper
from rules.core.game import View
from rules.striker.battle import Battle
from rules.striker.choices import Done
from rules.striker.command_phase import WhoRallies
from rules.striker.deployment import WhereToDeploy
from rules.striker.fire_phase import WhoFires
from rules.striker.movement_phase import WhoMoves


def advise(view: View[Battle], luck: Random, temper: Temper = HARD) -> Advice:
    """The choice, with the reason for it, as a hint needs."""
    decision = view.decision
    assert decision
    outlook = Outlook(view.state, decision.side, temper)
    if not outlook.troops:
        return Advice(Done(), Reason.NOTHING_TO_GAIN)
    match decision:
        case WhereToDeploy():
            return upkeep.deploy(outlook)
        case WhoRallies():
            return upkeep.rally(outlook, decision)
        case WhoMoves():
            return _manoeuvre(outlook, decision)
        case WhoFires():
            return gunnery.fire(outlook, decision)
    raise TypeError(f"not a decision of Striker II: {decision}")


def _manoeuvre(outlook: Outlook, decision: WhoMoves) -> Advice:
    """The moves are weighed last, since they cost most to weigh."""
    wanted = errands(outlook)
    ideas = (idea for idea in upkeep.serve_weapons(outlook, wanted) if not decision.check(outlook.battle, idea.choice))
    advice = next(ideas, None) or upkeep.take_posture(outlook) or footwork.move(outlook, wanted)
    return advice or Advice(Done(), Reason.NOTHING_TO_GAIN)


LEVELS = levels(advise, EASY, NORMAL, HARD)
easy, normal, hard = LEVELS.values()
