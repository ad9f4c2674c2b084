"""The task roll and ability modifiers (1.1 and 1.2), which both games use."""

from enum import IntEnum

from msgspec import Struct

from rules.core.dice import Dice
from rules.core.messages import Modifier, total

TWO_DICE = {score: (6 - abs(score - 7)) / 36 for score in range(2, 13)}
"""The chance of each score."""


class Difficulty(IntEnum):
    EASY = 6
    AVERAGE = 8
    ABOVE_AVERAGE = 10
    HARD = 12
    VERY_HARD = 14
    DAUNTING = 16
    NEAR_IMPOSSIBLE = 18


def ability_modifier(score: int) -> int:
    return sum(score >= step for step in (3, 6, 9, 12, 16)) - 2


def labelled(*pairs: tuple[str, int]) -> tuple[Modifier, ...]:
    """Modifiers from labels and values, without those that are 0."""
    return tuple(Modifier(label, value) for label, value in pairs if value)


def chance_of(needs: int, modifier: int = 0) -> float:
    """That two dice and a modifier come to at least `needs`."""
    return sum(6 - abs(score - 7) for score in TWO_DICE if score + modifier >= needs) / 36


class Roll(Struct, frozen=True):
    """Dice that have been thrown, what is added to them, and the total that they need."""

    dice: tuple[int, ...]
    modifiers: tuple[Modifier, ...] = ()
    needs: int = 0

    @property
    def natural(self) -> int:
        return sum(self.dice)

    @property
    def total(self) -> int:
        return self.natural + total(self.modifiers)

    @property
    def margin(self) -> int:
        return self.total - self.needs

    @property
    def passed(self) -> bool:
        return self.margin >= 0

    def plus(self, label: str, value: int) -> "Roll":
        return Roll(self.dice, self.modifiers + labelled((label, value)), self.needs)


def task(dice: Dice, needs: int, modifiers: tuple[Modifier, ...] = ()) -> Roll:
    return Roll(dice.pool(2), modifiers, int(needs))
