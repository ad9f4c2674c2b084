"""The buttons of a Tactics pool, which look and work alike in both games."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.story import counted
from game.window.tool import Choices
from game.window.ui import Action


class Setting(NamedTuple):
    """One way that a standing policy can be set."""

    id: str
    label: str
    tip: str
    chosen: bool
    choose: Callable[[], object]


def stake_controls(title: str, points: int, most: int, stake: Callable[[int], object]) -> Choices:
    """For the points to be added before a roll."""
    tip = "Each point adds 1 to the next roll, and is gone for good. Points can also be spent once the dice are seen."
    fewer = Action(
        "tactics-less", "−", partial(stake, points - 1), pygame.K_q, refusal="None is staked." * (not points)
    )
    spent = "The pool has no more." * (points >= most)
    more = Action("tactics-more", "+", partial(stake, points + 1), pygame.K_e, refusal=spent)
    shown = Action(
        "tactics-none", f"{points} of {counted(most, 'point')}", partial(stake, 0), tip=tip, selected=points > 0
    )
    return Choices(title, [fewer, shown, more])


def policy_controls(title: str, settings: Sequence[Setting]) -> Choices:
    """Pressing the one that is already chosen does nothing."""
    return Choices(
        title,
        [
            Action(f"policy-{id}", label, (lambda: None) if chosen else choose, tip=tip, selected=chosen)
            for id, label, tip, chosen, choose in settings
        ],
    )
