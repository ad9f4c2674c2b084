"""A line of the log, as every system writes them."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple


class Tone(Enum):
    HEADING = auto()
    PHASE = auto()
    PLAIN = auto()
    DETAIL = auto()
    ALARM = auto()


class Line(NamedTuple):
    text: str
    side: int | None = None
    tone: Tone = Tone.PLAIN
    dice: tuple[tuple[int, bool | None], ...] = ()
    """Each face, and whether it succeeded where that has a meaning."""
    sides: int = 6
    """Of those dice."""

    def plain(self) -> str:
        """For a terminal. A star marks a success."""
        dice = " ".join(f"{face}{'*' if success else ''}" for face, success in self.dice)
        lead = {Tone.HEADING: "\n== ", Tone.PHASE: "-- ", Tone.DETAIL: "     "}.get(self.tone, "   ")
        return f"{lead}{self.text}{f'  [{dice}]' if dice else ''}"


def idle(lines: Sequence[Line], n: int) -> bool:
    """Whether a line is the heading of a phase that went by with nothing to tell."""
    headings = Tone.PHASE, Tone.HEADING
    return lines[n].tone is Tone.PHASE and n + 1 < len(lines) and lines[n + 1].tone in headings


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def percent(chance: float) -> str:
    """Never rounds a doubt away."""
    shown = round(100 * chance)
    return ">99%" if shown == 100 and chance < 1 - 1e-12 else "<1%" if shown == 0 and chance > 1e-12 else f"{shown}%"
