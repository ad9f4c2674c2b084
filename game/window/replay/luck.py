"""How a side's dice fell, against all the ways in which the same Tests could have fallen."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from game.story import counted

_ORDINARY, _RARE = 0.25, 0.05
_LONGEST_ODDS = 10_000
_SUCCESSES = "Success", "Successes"
HITS = "hit", "hits"


class Luck(NamedTuple):
    rolled: int
    chances: tuple[float, ...]
    """Of 0, 1, 2... in all."""
    words: tuple[str, str]
    """What the system calls one of the things counted, and several."""

    @classmethod
    def of(cls, tests: Iterable[tuple[int, Sequence[float]]], words: tuple[str, str] = _SUCCESSES) -> "Luck":
        """From each Test's Successes, and the chance that it had of 0, 1, 2..."""
        rolled, chances = 0, np.ones(1)
        for successes, own in tests:
            rolled, chances = rolled + successes, np.convolve(chances, own)
        return cls(rolled, tuple(chances.tolist()), words)

    @property
    def expected(self) -> float:
        return sum(successes * chance for successes, chance in enumerate(self.chances))

    @property
    def good(self) -> bool:
        return self.rolled > self.expected

    @property
    def rarity(self) -> float:
        """The chance of doing at least this well or, below the expectation, at least this badly."""
        return sum(self.chances[self.rolled :] if self.good else self.chances[: self.rolled + 1])

    @property
    def ordinary(self) -> bool:
        return self.rarity > _ORDINARY

    @property
    def verdict(self) -> str:
        if len(self.chances) == 1:
            return "No dice rolled"
        if self.ordinary:
            return "Ordinary luck"
        word = "lucky" if self.good else "unlucky"
        return f"Very {word}" if self.rarity < _RARE else word.title()

    @property
    def account(self) -> str:
        if len(self.chances) == 1:
            return ""
        tally = f"{counted(self.rolled, *self.words)} against {self.expected:.1f} expected."
        if self.ordinary:
            often = f"{round(10 * self.rarity)} times in 10"
        elif self.rarity * _LONGEST_ODDS < 1:
            often = f"less than 1 time in {_LONGEST_ODDS:,}"
        else:
            often = f"1 time in {round(1 / self.rarity):,}"
        return f"{tally} Luck this {'good' if self.good else 'bad'} comes {often}."
