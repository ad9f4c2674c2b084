"""What judging a goal finds, and what judging is alike in every system."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from art.overlays import Marker
from game.lengths import Ruler
from geometry.plane import EPSILON, within
from scenarios.lessons import ANY, Goal

Evidence = Callable[[Marker], None]
Working = tuple[tuple[str, str], ...]
"""Lines of a sum, each with its figure. The last is the result."""


def no_evidence(marker: Marker) -> None:
    pass


class Finding(NamedTuple):
    """What is so, and whether that is what the goal wants. `value` is the number or word that the rules give."""

    met: bool
    text: str
    draw: Evidence = no_evidence
    working: Working = ()
    value: float | str | None = None


def about(goal: Goal, id: str) -> Goal:
    """A goal of picking, asked of one model."""
    return replace(goal, subject=id) if goal.subject == ANY else replace(goal, other=id)


def in_bounds(goal: Goal, amount: float) -> bool:
    return (goal.least is None or amount >= goal.least - EPSILON) and (goal.most is None or within(amount, goal.most))


def bounds(goal: Goal, ruler: Ruler | None = None) -> str:
    """With a ruler they are lengths."""
    figure, amount = (ruler.figure, ruler.exact) if ruler else ("{:g}".format,) * 2
    if goal.least is not None and goal.most is not None:
        return amount(goal.most) if goal.least == goal.most else f"{figure(goal.least)} to {amount(goal.most)}"
    return f"at most {amount(goal.most or 0)}" if goal.least is None else f"at least {amount(goal.least)}"


def unmet(found: list[Finding]) -> str:
    return " ".join(f"Goal {n}: {finding.text}" for n, finding in enumerate(found, 1) if not finding.met)
