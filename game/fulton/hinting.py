"""What the hints of both games share."""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from game.advice import Advice
from game.window.hint import Explanation
from game.window.ui import Row
from rules.core.messages import Choice


def sentences(rows: Iterable[Row]) -> str:
    """A note as running text."""
    texts = (f"{row.text}: {row.value}" if row.value else row.text for row in rows)
    return " ".join(text if text.endswith((".", ":")) else f"{text}." for text in texts)


def motivated(
    told: Explanation, choice: Choice, advised: Advice, motives: Mapping[StrEnum, str], other: str
) -> Explanation:
    """With the computer's reason first, if the choice is its own. A motive may name `other` and the `figure`."""
    if advised.choice != choice or advised.reason not in motives:
        return told
    motive = motives[advised.reason].format(other=other, figure=advised.figure)
    return told._replace(reason=f"{motive} {told.reason}".strip())


def role_taken(intruder: bool) -> Explanation:
    name, order = ("Intruder", "first") if intruder else ("Native", "second")
    return Explanation(f"Be the {name}.", f"You then play {order} in every turn.")
