"""What the families of events share."""

from game.story import Line, Tone
from game.striker import words
from rules.striker.battle import Battle, side_of


def about(battle: Battle, id: str, text: str, tone: Tone = Tone.PLAIN, dice: tuple[int, ...] = ()) -> Line:
    return Line(f"{words.team_name(battle, id)}{text}", side_of(id), tone, tuple((face, None) for face in dice))
