"""Damage and wounds (3.12), and the saves that experience buys (1.5.3)."""

from rules.core.messages import Choice, Fault, Modifier
from rules.core.procedure import Play, Procedure
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Battle, Policy
from rules.fulton.ground.choices import Done, SpendExperience
from rules.fulton.ground.refusals import require
from rules.fulton.ground.spotting import report_roll, reveal
from rules.fulton.ground.stats import Gear
from rules.fulton.ground.trials import Question, Trial, set_policy
from rules.fulton.ground.units import Fate, Unit, Wound
from rules.fulton.tasks import Roll
from rules.fulton.wounds import wound_for

BEST_SAVE = 3
"""Each point of experience buys one chance in four."""


class Wounding(Trial, tag="wounding"):
    shift: int = 0

    @classmethod
    def of(cls, target: Unit, modifiers: tuple[Modifier, ...] = (), shift: int = 0) -> "Wounding":
        return cls(shift, side=1 - target.side, purpose=e.Purpose.WOUND, target=target.id, modifiers=modifiers)

    def still_needed(self, battle: Battle) -> bool:
        return battle[self.target].fate is Fate.ACTIVE

    def result(self, battle: Battle, total: int) -> int:
        return min(self.reading(battle, total), Wound.SERIOUS)

    def reading(self, battle: Battle, total: int) -> int:
        return wound_for(total, self.shift)

    def decisive(self, result: int) -> bool:
        return result >= Wound.SERIOUS

    def conclude(self, play: Play[Battle]) -> None:
        play.start(Suffering(self.target, wound_for(self.roll.total, self.shift), wound_for(self.roll.total)))


class WhetherToSave(Question, frozen=True):
    """Against a wound, for up to `most` points of experience."""

    unit: str
    wound: Wound
    most: int

    def judge(self, battle: Battle, choice: Choice) -> None:
        bought = isinstance(choice, SpendExperience) and 1 <= choice.points <= self.most
        require(bought or isinstance(choice, Done), Fault.NOT_ON_OFFER)


class Suffering(Procedure[Battle], tag="suffering"):
    unit: str
    wound: Wound
    rolled: Wound
    drained: int = 0

    def advance(self, play: Play[Battle]) -> WhetherToSave | None:
        unit = play.state[self.unit]
        policy = play.state.sides[unit.side].policy
        least = Wound.STUN if policy is Policy.ALWAYS else Wound.SERIOUS
        if unit.experience and policy is not Policy.NEVER and self.wound >= least:
            return WhetherToSave(unit.side, unit.id, self.wound, min(unit.experience, BEST_SAVE))
        self._suffer(play)
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        if set_policy(play, play.state[self.unit].side, choice):
            return
        if isinstance(choice, SpendExperience):
            play.emit(e.ExperienceSpent(self.unit, choice.points, e.Purpose.WOUND_SAVE))
            save = Roll((play.dice.roll(4),), needs=5 - choice.points)
            if report_roll(play, self.unit, e.Purpose.WOUND_SAVE, save).passed:
                self.wound, self.drained = Wound.MODERATE if self.wound >= Wound.SERIOUS else Wound.NONE, 0
        self._suffer(play)

    def _suffer(self, play: Play[Battle]) -> None:
        play.finish(self)
        unit, wound = play.state[self.unit], self.wound
        points = {Wound.LIGHT: 1, Wound.MODERATE: 2}.get(wound, 0)
        numbed = points if unit.drugged(Gear.COMBAT_DRUG) and unit.numbed + points <= 2 else 0
        play.emit(e.Wounded(unit.id, wound, self.rolled, numbed, self.drained))
        if wound is Wound.STUN:
            purpose, needs = e.Purpose.STUN, unit.endurance + 1
            play.start(Stunning(side=1 - unit.side, purpose=purpose, target=unit.id, hand=unit.id, needs=needs))
        elif wound >= Wound.SERIOUS:
            play.emit(e.Fell(unit.id, Fate.DEAD if wound >= Wound.DEAD else Fate.UNCONSCIOUS))


class Stunning(Trial, tag="stunning"):
    """He must roll his Endurance or less, so it is the enemy who wants the roll high."""

    def conclude(self, play: Play[Battle]) -> None:
        if self.roll.passed:
            play.emit(e.Stunned(self.target, 1))


def wound_unarmoured(play: Play[Battle], *ids: str) -> None:
    """A straight roll on the table for each."""
    for id in ids:
        reveal(play, id)
    play.start(*(Wounding.of(play.state[id]) for id in ids))
