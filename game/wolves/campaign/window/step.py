"""What the main screen shows and asks for one kind of decision."""

from pygame import Rect

from art.livery import Livery
from game.window.ui import Action, Ui
from game.wolves.campaign.window.desk import Desk
from rules.wolves.campaign.crawler import Crawler


class Step:
    """It lasts while the same crew is asked the same kind of thing, and so keeps what is selected."""

    label = "Next"
    """Of its tab."""
    wide = False
    """It needs the room of the log too."""

    def __init__(self, desk: Desk, crew: int = 0) -> None:
        self.desk, self.app, self.crew = desk, desk.app, crew

    @property
    def crawler(self) -> Crawler:
        return self.desk.campaign.crews[self.crew]

    @property
    def livery(self) -> Livery:
        return self.desk.livery(self.crew)

    @property
    def unsent(self) -> bool:
        """It holds work that the campaign's file does not."""
        return False

    def prompt(self) -> str:
        raise NotImplementedError

    def actions(self) -> list[Action]:
        raise NotImplementedError

    def draw(self, ui: Ui, room: Rect) -> None:
        raise NotImplementedError
