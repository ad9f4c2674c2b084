"""What every family of events needs in order to be told."""

from game.knights import words
from game.story import Line, Tone
from rules.knights.battle import Battle
from rules.knights.rolls import SIDES, Roll


class Voice:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle

    def name(self, id: str) -> str:
        return words.unit_name(self.battle, id)

    def says(self, id: str, text: str, tone: Tone = Tone.PLAIN) -> list[Line]:
        """A line that begins with a unit's name."""
        return [Line(f"{self.name(id)} {text}", self.battle[id].side, tone)]

    def detail(self, id: str, text: str, roll: Roll = (), success: bool | None = None) -> list[Line]:
        return [Line(text, self.battle[id].side, Tone.DETAIL, tuple((face, success) for face in roll), SIDES)]
