"""The Tactics pools (2.4), and the standing policy that spares a side a question at every die."""

from enum import StrEnum
from typing import ClassVar

from rules.core.messages import Choice, Decision, Fault, Refusal, total
from rules.core.procedure import Play, Procedure
from rules.fulton.space import events as e
from rules.fulton.space.battle import Battle, Habit
from rules.fulton.space.choices import SetPolicy, Spend
from rules.fulton.space.refusals import Why, within
from rules.fulton.space.ships import Ship
from rules.fulton.tasks import Roll

OWN_POINTS, ENEMY_POINTS, OWN_CHIP, ENEMY_CHIP = "ship-tactics", "enemy-ship-tactics", "fleet-chip", "enemy-fleet-chip"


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
            self._chip_the_die(play, ship.side)
        if self.chip and play.state.sides[ship.side].chips:
            play.emit(e.ChipSpent(ship.side))
            self.roll = self.roll.plus(OWN_CHIP, 1)
        self._spend(play, ship.id, min(self.points, ship.points))
        # This chip is decided by the modifiers alone, as it must be spent before the dice are seen.
        enemy, natural_needed = play.state.sides[1 - ship.side], self.roll.needs - total(self.roll.modifiers)
        worthwhile = self.stake is Stake.TO_HIT and self.against and 3 <= natural_needed < 12
        if worthwhile and enemy.chips and enemy.policy.chips_in_defence:
            play.emit(e.ChipSpent(1 - ship.side))
            self.roll = self.roll.plus(ENEMY_CHIP, -1)

    def _chip_the_die(self, play: Play[Battle], roller: int) -> None:
        """They are spent before it is thrown, and so one is wasted if it would take the die outside 1 to 6."""
        assert self.roll
        chips = []
        for side, label, value in (roller, OWN_CHIP, 1), (1 - roller, ENEMY_CHIP, -1):
            if play.state.sides[side].chips and play.state.sides[side].policy.chips_on_hits:
                play.emit(e.ChipSpent(side))
                chips.append((label, value))
        if 1 <= self.roll.natural + sum(value for _, value in chips) <= 6:
            for label, value in chips:
                self.roll = self.roll.plus(label, value)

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
