"""A computer player that can say why, and the three levels that are made from one."""

from collections.abc import Callable
from enum import StrEnum
from random import Random
from typing import Any, NamedTuple, TypeVar

from game.players import Player
from rules.core.game import View
from rules.core.messages import Choice

Temper = TypeVar("Temper")


class Advice(NamedTuple):
    """A choice, and the consideration that decided it. Each system has its own reasons, which say what `figure` is."""

    choice: Choice
    reason: StrEnum
    about: str = ""
    """The enemy, or whatever else is concerned."""
    figure: float | None = None
    actor: str = ""
    """If the choice is for several units, the one that the reason speaks of."""


def levels(
    advise: Callable[[View[Any], Random, Temper], Advice], easy: Temper, normal: Temper, hard: Temper
) -> dict[str, Player]:
    def player(temper: Temper) -> Player:
        return lambda view, luck: advise(view, luck, temper).choice

    return {"easy": player(easy), "normal": player(normal), "hard": player(hard)}
