"""What passes between a game and its players: decisions out, choices in, events and refusals back."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from geometry.plane import Point
from geometry.scene import Obstacle

State = TypeVar("State")


def _tag(class_name: str) -> str:
    """Saves hold these tags: a class that is renamed must keep its old one."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "-", class_name).lower()


class Choice(Struct, frozen=True, tag_field="choice", tag=_tag):
    """A player's answer to a decision."""


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="event", tag=_tag):
    """Something that happened. Everyone learns of it unless `only` names the one side that does."""

    only: int | None = None

    def mark(self, state: Any) -> None:
        """Write it into a state, as a player marks a record sheet. Nothing is decided here, and no die is rolled.

        A system whose state changes only in this way needs no second account of those changes for the animation and
        the replay. The state may be a view of it, from which secrets are missing.
        """


class Modifier(Struct, frozen=True, array_like=True):
    """A number that travels with its explanation."""

    label: str
    value: int


def total(modifiers: tuple[Modifier, ...]) -> int:
    return sum(modifier.value for modifier in modifiers)


class Fault(StrEnum):
    """Reasons for refusal that no system owns."""

    GAME_OVER = "game-over"
    NOT_ON_OFFER = "not-on-offer"


@dataclass
class Refusal(Exception):
    """Why a choice is not allowed, with the figures and the place that explain it."""

    reason: StrEnum
    amount: float = 0.0
    limit: float = 0.0
    causes: tuple[Obstacle, ...] = ()
    at: Point | None = None


def well_formed(choice: Choice) -> Choice:
    """The choice with its fields as their types say. Any other value could reach the state and spoil a save."""
    try:
        if isinstance(choice, Choice):
            return msgspec.convert(msgspec.to_builtins(choice), type(choice))
    except (msgspec.ValidationError, TypeError):
        pass
    raise Refusal(Fault.NOT_ON_OFFER)


class Decision(Struct, Generic[State], frozen=True, tag_field="decision", tag=_tag):
    """A question for one side."""

    side: int

    def verify(self, state: State, choice: Choice) -> None:
        """Raise a Refusal unless the choice is legal. The deciding side's view serves as well as the true state."""
        raise NotImplementedError

    def check(self, state: State, choice: Choice) -> Refusal | None:
        try:
            self.verify(state, well_formed(choice))
        except Refusal as refusal:
            return refusal.with_traceback(None)
        return None


class Outcome(Struct, frozen=True):
    winner: int | None
    reason: str
    rounds: int
    scores: tuple[int, ...]


class GameEnded(Event, frozen=True):
    outcome: Outcome


class RoundBegan(Event, frozen=True):
    number: int
