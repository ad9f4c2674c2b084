"""Spending Tactics and experience. Both go after a roll, when it is known what they will buy."""

from game.advice import Advice
from game.fulton.ground.computer.temper import Reason, Temper
from rules.core.messages import total
from rules.fulton.ground.battle import Battle
from rules.fulton.ground.choices import Done, SpendExperience, SpendTactics
from rules.fulton.ground.events import Purpose
from rules.fulton.ground.machines import ESCAPE_COST, WhetherToEscape
from rules.fulton.ground.trials import WhetherToSpend
from rules.fulton.ground.units import Wound
from rules.fulton.ground.wounds import BEST_SAVE, WhetherToSave
from rules.fulton.tasks import chance_of

_VITAL = Purpose.MORALE, Purpose.RALLY, Purpose.HACK
"""Rolls on which the battle may turn, and for which nothing is held back."""
_PRICES = {
    Purpose.WOUND: 2,
    Purpose.PENETRATION: 2,
    Purpose.EFFECT: 2,
    Purpose.SPOTTING: 2,
    Purpose.INDIRECT_FIRE: 2,
    Purpose.DEMOLITION: 2,
    Purpose.POINT_DEFENCE: 1,
    Purpose.ESCAPE: 1,
    Purpose.FORCED_LANDING: 1,
    Purpose.PICK_LOCK: 1,
    Purpose.DEVIATION: 1,
}
"""The most points that turning each is worth. A miss is not among them, as the hit might still do nothing."""
RESERVE = 2
"""Points kept for morale, until the last turn."""


def change_roll(battle: Battle, asked: WhetherToSpend, temper: Temper) -> Advice:
    if not temper.cunning:
        return Advice(Done(), Reason.NOT_WORTH_IT)
    pool, vital = battle.sides[asked.side].tactics, asked.purpose in _VITAL
    spare = pool if battle.turn == battle.turns else min(_PRICES.get(asked.purpose, 0), pool - RESERVE)
    chance = chance_of(asked.roll.needs, total(asked.roll.modifiers))
    chance = chance if asked.own else 1 - chance
    if asked.reroll and asked.roll.passed != asked.own:
        to_spare = battle[asked.unit].experience > BEST_SAVE
        if chance >= (0.15 if vital else 0.4 if to_spare or asked.purpose is Purpose.ESCAPE else 0.7):
            return Advice(SpendExperience(), Reason.ROLL_AGAIN, asked.unit, chance)
    if 0 < asked.turning <= (pool if vital else spare):
        return Advice(SpendTactics(asked.turning), Reason.TURN_THE_ROLL, asked.target, asked.turning)
    return Advice(Done(), Reason.NOT_WORTH_IT)


def survive(asked: WhetherToSave | WhetherToEscape, temper: Temper) -> Advice:
    if not temper.cunning or (isinstance(asked, WhetherToSave) and asked.wound < Wound.SERIOUS):
        return Advice(Done(), Reason.NOT_WORTH_IT)
    points = asked.most if isinstance(asked, WhetherToSave) else ESCAPE_COST
    return Advice(SpendExperience(points), Reason.STAY_ALIVE, asked.unit)
