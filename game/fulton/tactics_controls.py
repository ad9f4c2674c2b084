"""The buttons of a Tactics pool and of the choice of roles, which look and work alike in both games."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.story import counted
from game.window.desk import DeskTool
from game.window.marking.presenter import MarkingPresenter
from game.window.marking.state import Marked
from game.window.tool import Choices, Tool
from game.window.ui import Action
from rules.core.game import View
from rules.core.messages import Choice


class Setting(NamedTuple):
    """One way that a standing policy can be set."""

    id: str
    label: str
    tip: str
    chosen: bool
    choose: Callable[[], object]


class TacticsTool(DeskTool[Marked]):
    interrupted = False
    """By a change of policy, after which the same decision is asked again."""

    def set_policy(self, choice: Choice) -> None:
        self.interrupted = not self.check(choice)
        self.attempt(choice)

    def role_actions(self, taking: Callable[[bool], Choice], tip: str = "") -> list[Action]:
        """`taking` is given whether the side is to be the Intruder."""
        return [
            self.offer(
                "intruder", "Intruder", taking(True), pygame.K_RETURN, detail="plays first", tip=tip, primary=True
            ),
            self.offer("native", "Native", taking(False), pygame.K_n, detail="plays second", tip=tip),
        ]


class TacticsPresenter(MarkingPresenter[Marked]):
    def tool(
        self,
        view: View[Marked],
        commit: Callable[[Choice], None],
        delegate: Callable[[], None],
        say: Callable[[str], None],
    ) -> Tool:
        """A tool outlives a change of policy, so that what has been picked but not yet ordered is kept."""
        last = self.asked
        if isinstance(last, TacticsTool) and last.interrupted and view.decision == last.desk.view.decision:
            last.interrupted, last.desk.view, last.battle = False, view, view.state
            return last
        return super().tool(view, commit, delegate, say)


def stake_controls(
    title: str, staked: int, most: int, stake: Callable[[int], object], tip: str, noun: str = "point"
) -> list[Choices]:
    """For what is to be added before a roll. Points have the keys, and an empty pool has no buttons."""
    down, up = (pygame.K_q, pygame.K_e) if noun == "point" else (None, None)
    fewer = Action(f"{noun}s-less", "−", partial(stake, staked - 1), down, refusal="None is staked." * (not staked))
    more = Action(f"{noun}s-more", "+", partial(stake, staked + 1), up, refusal="There are no more." * (staked >= most))
    shown = Action(
        f"{noun}s-none", f"{staked} of {counted(most, noun)}", partial(stake, 0), tip=tip, selected=staked > 0
    )
    return [Choices(title, [fewer, shown, more])] * bool(most)


def policy_controls(title: str, settings: Sequence[Setting]) -> Choices:
    """Pressing the one that is already chosen does nothing."""
    return Choices(
        title,
        [
            Action(f"policy-{id}", label, (lambda: None) if chosen else choose, tip=tip, selected=chosen)
            for id, label, tip, chosen, choose in settings
        ],
    )
