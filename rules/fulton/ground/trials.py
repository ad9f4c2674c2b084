"""Rolls that can be changed after they are seen, by Tactics (3.3) or by experience (1.5.3).

A side is asked only if what it has left could change the result, and only as its `Policy` wishes.
"""

from enum import StrEnum

from rules.core.messages import Choice, Decision, Fault, Modifier, Refusal
from rules.core.procedure import Play, Procedure
from rules.fulton.ground import events as e
from rules.fulton.ground.battle import Battle, Policy
from rules.fulton.ground.choices import Done, SetPolicy, SpendExperience, SpendTactics
from rules.fulton.ground.refusals import require
from rules.fulton.ground.spotting import report
from rules.fulton.tasks import Roll, labelled


class Question(Decision[Battle], frozen=True):
    """Any decision of this game: each lets its side set a policy."""

    def verify(self, state: Battle, choice: Choice) -> None:
        if isinstance(choice, SetPolicy):
            require(choice.policy is not state.sides[self.side].policy, Fault.NOT_ON_OFFER)
        else:
            self.judge(state, choice)

    def judge(self, battle: Battle, choice: Choice) -> None:
        raise NotImplementedError


def set_policy(play: Play[Battle], side: int, choice: Choice) -> bool:
    """Whether that is what the choice did."""
    if isinstance(choice, SetPolicy):
        play.emit(e.PolicySet(side, choice.policy, only=side))
    return isinstance(choice, SetPolicy)


def spend_before(play: Play[Battle], side: int, points: int) -> None:
    if points:
        play.emit(e.TacticsSpent(side, points, before=True))


def with_tactics(modifiers: tuple[Modifier, ...], points: int) -> tuple[Modifier, ...]:
    return modifiers + labelled(("tactics", points))


class WhetherToSpend(Question, frozen=True):
    """`costs` are the numbers of Tactics points that would each give a new result, upwards if the roll is `own`."""

    purpose: e.Purpose
    roll: Roll
    own: bool
    costs: tuple[int, ...]
    reroll: bool
    unit: str
    target: str
    turning: int = 0
    """The fewest of them that would turn the step that matters most, or 0 if none would."""
    results: tuple[int, ...] = ()
    """What the roll gives as it stands and then for each of the costs, as its trial's `reading`."""

    def result(self, points: int) -> int:
        return self.results[(0, *self.costs).index(points)]

    def judge(self, battle: Battle, choice: Choice) -> None:
        match choice:
            case Done():
                pass
            case SpendTactics(points):
                require(points in self.costs, Fault.NOT_ON_OFFER)
            case SpendExperience(points):
                require(self.reroll and points == 1, Fault.NOT_ON_OFFER)
            case _:
                raise Refusal(Fault.NOT_ON_OFFER)


class Stage(StrEnum):
    THROW = "throw"
    OWN = "own"
    ENEMY = "enemy"
    SETTLED = "settled"


class Trial(Procedure[Battle], kw_only=True):
    """One roll, made for `side`, who wants it high. Each side in turn may change it, until one lets it stand."""

    side: int
    purpose: e.Purpose
    unit: str = ""
    target: str = ""
    hand: str = ""
    """The character whose experience can buy a reroll, if not the unit."""
    modifiers: tuple[Modifier, ...] = ()
    needs: int = 0
    roll: Roll = Roll(())
    stage: Stage = Stage.THROW
    rerolled: bool = False
    enemy_heard: bool = False

    def still_needed(self, battle: Battle) -> bool:
        return True

    def dice(self) -> int:
        return 2

    def result(self, battle: Battle, total: int) -> int:
        """A number that rises with each better result."""
        return total >= self.needs

    def reading(self, battle: Battle, total: int) -> int:
        """The result in full, where `result` counts several as one."""
        return self.result(battle, total)

    def decisive(self, result: int) -> bool:
        """Whether a result is on the far side of the step that matters most."""
        return result > 0

    def conclude(self, play: Play[Battle]) -> None:
        raise NotImplementedError

    def advance(self, play: Play[Battle]) -> WhetherToSpend | None:
        if self.stage is Stage.THROW:
            if self.still_needed(play.state):
                self._throw(play, self.modifiers)
            else:
                play.finish(self)
        elif self.stage is Stage.SETTLED:
            play.finish(self)
            self.conclude(play)
        elif question := self._question(play.state):
            return question
        else:
            self._pass_on(spent=False)
        return None

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        own = self.stage is Stage.OWN
        side = self.side if own else 1 - self.side
        if set_policy(play, side, choice):
            return
        if isinstance(choice, SpendExperience):
            self.rerolled = True
            hand = self.hand or self.unit
            report(play, hand, e.ExperienceSpent(hand, 1, self.purpose))
            self._throw(play, self.roll.modifiers)
            return
        if isinstance(choice, SpendTactics):
            change = choice.points if own else -choice.points
            play.emit(e.TacticsSpent(side, change))
            self.roll = self.roll.plus("tactics" if own else "enemy-tactics", change)
        self._pass_on(isinstance(choice, SpendTactics))

    def _pass_on(self, spent: bool) -> None:
        if self.stage is Stage.OWN:
            self.stage = Stage.ENEMY if spent or not self.enemy_heard else Stage.SETTLED
        else:
            self.stage, self.enemy_heard = Stage.OWN if spent else Stage.SETTLED, True

    def _secret(self, battle: Battle) -> bool:
        return bool(self.unit) and not battle[self.unit].spotted

    def _throw(self, play: Play[Battle], modifiers: tuple[Modifier, ...]) -> None:
        self.roll, self.stage = Roll(play.dice.pool(self.dice()), modifiers, self.needs), Stage.OWN
        self.enemy_heard = False
        only = self.side if self._secret(play.state) else None
        play.emit(e.Rolled(self.side, self.purpose, self.roll, self.unit, self.target, only=only))

    def _question(self, battle: Battle) -> WhetherToSpend | None:
        own = self.stage is Stage.OWN
        side, way, total = (self.side, 1, self.roll.total) if own else (1 - self.side, -1, self.roll.total)
        policy = battle.sides[side].policy
        if policy is Policy.NEVER or (not own and self._secret(battle)):
            return None

        def matters(new: int) -> bool:
            now, then = self.result(battle, total), self.result(battle, new)
            return now != then if policy is Policy.ALWAYS else self.decisive(now) != self.decisive(then)

        steps = range(1, battle.sides[side].tactics + 1)
        costs = tuple(
            n for n in steps if self.result(battle, total + way * n) != self.result(battle, total + way * (n - 1))
        )
        hand = battle.units.get(self.hand or self.unit)
        lucky = hand is not None and hand.side == side and hand.experience > 0 and not self.rerolled
        reroll = lucky and matters(total - self.roll.natural + (6 if own else 1) * self.dice())
        unit = hand.id if hand and reroll else self.unit
        if not reroll and not any(matters(total + way * n) for n in costs):
            return None
        turning = next((n for n in costs if self.decisive(self.result(battle, total + way * n)) == own), 0)
        turning *= self.decisive(self.result(battle, total)) != own
        results = tuple(int(self.reading(battle, total + way * n)) for n in (0, *costs))
        return WhetherToSpend(side, self.purpose, self.roll, own, costs, reroll, unit, self.target, turning, results)
