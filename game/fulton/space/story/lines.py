"""The two usual shapes of a line."""

from game.fulton.space import words
from game.story import Line, Tone
from rules.fulton.tasks import Roll


def about(ship: str, text: str, tone: Tone = Tone.PLAIN) -> Line:
    return Line(f"{words.ship_name(ship)} {text}.", words.side_of(ship), tone)


def rolled(ship: str, text: str, roll: Roll, success: bool | None = None) -> Line:
    dice = tuple((face, success) for face in roll.dice)
    return Line(f"{text} ({words.sum_of(roll)}).", words.side_of(ship), Tone.DETAIL, dice)
