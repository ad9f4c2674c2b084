"""The Tactics pools (2.4), and the standing policy that spares a side a question at every die."""

from collections.abc import Callable
from enum import StrEnum
from typing import ClassVar

from rules.core.messages import Choice, Decision, Fault, Refusal, total
from rules.core.procedure import Play, Procedure
from rules.fulton.space import events as e
from rules.fulton.space.battle import Battle, Habit, Policy
from rules.fulton.space.choices import SetPolicy, Spend
from rules.fulton.space.refusals import Why, within
from rules.fulton.space.ships import Ship
from rules.fulton.tasks import Roll, chance_of

OWN_POINTS, ENEMY_POINTS, OWN_CHIP, ENEMY_CHIP = "ship-tactics", "enemy-ship-tactics", "fleet-chip", "enemy-fleet-chip"


FLEET_SIZE = 3
"""The ships that each side must have for the Fleet Pools to be used."""


class Mustering(Procedure[Battle], tag="mustering"):
    """Hands out the Fleet Pools, before detection since a chip may go on any roll."""

    chips: tuple[int, ...]

    def advance(self, play: Play[Battle]) -> None:
        play.finish(self)
        if all(len(play.state.fleet(side)) >= FLEET_SIZE for side in (0, 1)):
            for side, chips in enumerate(self.chips):
                play.emit(e.ChipsGiven(side, chips, only=side))


def _chipped(play: Play[Battle], roll: Roll, side: int, change: int, *, secret: bool = False) -> Roll:
    """With one of the side's chips, if it has any: 1 for its own roll, and -1 for the enemy's."""
    if not play.state.sides[side].chips:
        return roll
    play.emit(e.ChipSpent(side, only=side if secret else None))
    return roll.plus(OWN_CHIP if change > 0 else ENEMY_CHIP, change)


def _both_chip(
    play: Play[Battle], roll: Roll, roller: int, wanted: Callable[[Policy, int], bool], *, secret: bool = False
) -> Roll:
    """Each side whose policy wants its change. That must not depend on the dice, as chips go before they are seen."""
    for side, change in (roller, 1), (1 - roller, -1):
        if wanted(play.state.sides[side].policy, change):
            roll = _chipped(play, roll, side, change, secret=secret)
    return roll


def _sways(roll: Roll, change: int) -> bool:
    """Whether so much would alter the chance of two dice."""
    bonus = total(roll.modifiers)
    return chance_of(roll.needs, bonus + change) != chance_of(roll.needs, bonus)


def chip_search(play: Play[Battle], roll: Roll, roller: int) -> Roll:
    """In secret, since a ship that is still hidden would be given away by its side's spending."""
    return _both_chip(
        play, roll, roller, lambda policy, change: policy.chips_on_searches and _sways(roll, change), secret=True
    )


class Question(Decision[Battle], frozen=True):
    """Every decision of this game, since a policy may be set at any of them."""

    def verify(self, state: Battle, choice: Choice) -> None:
        if not isinstance(choice, SetPolicy):
            self.allow(state, choice)
        elif not 0 <= choice.policy.most <= 99:
            raise Refusal(Fault.NOT_ON_OFFER)

    def allow(self, state: Battle, choice: Choice) -> None:
        raise NotImplementedError


class Asking(Procedure[Battle]):
    """A procedure that asks a `Question`, and must ask it again after a policy is set."""

    def asked(self, battle: Battle) -> int:
        return battle.acting

    def answer(self, play: Play[Battle], choice: Choice) -> None:
        if isinstance(choice, SetPolicy):
            side = self.asked(play.state)
            play.emit(e.PolicySet(side, choice.policy, only=side))
        else:
            self.obey(play, choice)

    def obey(self, play: Play[Battle], choice: Choice) -> None:
        raise NotImplementedError


def affordable(battle: Battle, ship: Ship, points: list[int], chips: list[int]) -> None:
    """Refuses what is promised before some rolls unless the pools hold it."""
    for amount in *points, sum(points):
        within(amount, ship.points, Why.TOO_FEW_POINTS)
    for amount in *chips, sum(chips):
        within(amount, battle.sides[ship.side].chips, Why.TOO_FEW_CHIPS)


class Stake(StrEnum):
    """What a roll is for."""

    TO_HIT = "to-hit"
    HITS = "hits"
    SAND = "sand"
    REPAIR = "repair"


class WhetherToSpend(Question, frozen=True):
    """From `least` to `most` of a ship's points would raise the roll, or lower it, enough to matter."""

    ship: str
    other: str
    stake: Stake
    roll: Roll
    raising: bool
    least: int
    most: int

    def allow(self, state: Battle, choice: Choice) -> None:
        if not isinstance(choice, Spend):
            raise Refusal(Fault.NOT_ON_OFFER)
        within(choice.points, state[self.ship].points, Why.TOO_FEW_POINTS)
        if choice.points and not self.least <= choice.points <= self.most:
            raise Refusal(Why.CHANGES_NOTHING, self.least, self.most)


class Contest(Asking, kw_only=True):
    """A roll that `ship` wants high and `against` wants low. Either may spend on it while that would change it."""

    stake: ClassVar[Stake]

    ship: str
    against: str = ""
    points: int = 0
    chip: bool = False
    """These two were promised before the roll."""
    roll: Roll | None = None
    finished: tuple[str, ...] = ()
    """The ships that will spend no more on it."""

    def throw(self, play: Play[Battle]) -> Roll | None:
        """None if there is no longer anything to roll for."""
        raise NotImplementedError

    def settle(self, play: Play[Battle], roll: Roll) -> None:
        raise NotImplementedError

    def advance(self, play: Play[Battle]) -> WhetherToSpend | None:
        if not self.roll:
            self.roll = self.throw(play)
            if not self.roll:
                play.finish(self)
                return None
            self._keep_promises(play)
        while offer := self._offer(play.state):
            if play.state.sides[offer.side].policy.points is Habit.ASK:
                return offer
            self._spend(play, offer.ship, offer.least)
        play.finish(self)
        self.settle(play, self.roll)
        return None

    def asked(self, battle: Battle) -> int:
        offer = self._offer(battle)
        assert offer
        return offer.side

    def obey(self, play: Play[Battle], choice: Choice) -> None:
        offer = self._offer(play.state)
        assert offer and isinstance(choice, Spend)
        if not choice.points or self.stake is Stake.HITS:
            self.finished += (offer.ship,)
        self._spend(play, offer.ship, choice.points)

    def _keep_promises(self, play: Play[Battle]) -> None:
        assert self.roll
        ship = play.state[self.ship]
        if self.stake is Stake.HITS and self.against:
            # A chip is wasted if it would take the die outside 1 to 6.
            chipped = _both_chip(play, self.roll, ship.side, lambda policy, _: policy.chips_on_hits)
            if 1 <= self.roll.natural + chipped.total - self.roll.total <= 6:
                self.roll = chipped
        elif self.stake is Stake.SAND:
            self.roll = _both_chip(play, self.roll, ship.side, lambda policy, _: policy.chips_on_sand)
        elif self.chip:
            self.roll = _chipped(play, self.roll, ship.side, 1)
        self._spend(play, ship.id, min(self.points, ship.points))
        if self._opposed(self.roll, play.state.sides[1 - ship.side].policy):
            self.roll = _chipped(play, self.roll, 1 - ship.side, -1)

    def _opposed(self, roll: Roll, enemy: Policy) -> bool:
        """By a chip, which is decided by the modifiers alone. Nothing changes a natural 2 or 12 to hit."""
        if self.stake is Stake.TO_HIT:
            return enemy.chips_in_defence and 3 <= roll.needs - total(roll.modifiers) < 12
        return self.stake is Stake.REPAIR and enemy.chips_against_repairs and _sways(roll, -1)

    def _spend(self, play: Play[Battle], id: str, points: int) -> None:
        assert self.roll
        if points:
            play.emit(e.PointsSpent(id, points))
            self.roll = self.roll.plus(*((OWN_POINTS, points) if id == self.ship else (ENEMY_POINTS, -points)))

    def _useful(self, roll: Roll, raising: bool, points: int) -> tuple[int, int]:
        """The fewest and the most points that are worth spending. If none are, the second is the smaller."""
        if self.stake is Stake.HITS:
            tactics = OWN_POINTS, ENEMY_POINTS, OWN_CHIP, ENEMY_CHIP
            spent = total(tuple(one for one in roll.modifiers if one.label in tactics))
            face = roll.natural + spent
            return 1, min(points, 6 - face if raising else min(face - 1, roll.total))
        if roll.passed == raising or (self.stake is Stake.TO_HIT and roll.natural in (2, 12)):
            return 1, 0
        return -roll.margin if raising else roll.margin + 1, points

    def _offer(self, battle: Battle) -> WhetherToSpend | None:
        assert self.roll
        for id, other in (self.ship, self.against), (self.against, self.ship):
            if not id or id in self.finished or not battle[id].flying:
                continue
            ship, raising = battle[id], id == self.ship
            policy, (least, most) = battle.sides[ship.side].policy, self._useful(self.roll, raising, ship.points)
            # A count of hits can always be changed, so spending on it unasked would only empty the pool.
            willing = policy.points is Habit.ASK or (policy.points is Habit.ALWAYS and self.stake is not Stake.HITS)
            if willing and least <= min(most, policy.most):
                return WhetherToSpend(ship.side, id, other, self.stake, self.roll, raising, least, most)
        return None
