"""What the program needs from each rule system beyond its rules. Nothing here loads pygame."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from game.fulton.ground import computer as fulton_computer
from game.fulton.ground import cues as fulton_cues
from game.fulton.ground import random_player as fulton_random
from game.fulton.ground import story as fulton_story
from game.fulton.ground import words as fulton_words
from game.fulton.space import computer as space_computer
from game.fulton.space import cues as space_cues
from game.fulton.space import random_player as space_random
from game.fulton.space import story as space_story
from game.fulton.space import words as space_words
from game.knights import computer as knights_computer
from game.knights import cues as knights_cues
from game.knights import random_player as knights_random
from game.knights import story as knights_story
from game.knights import words as knights_words
from game.players import Player
from game.story import Line
from game.striker import computer as striker_computer
from game.striker import cues as striker_cues
from game.striker import random_player as striker_random
from game.striker import story as striker_story
from game.striker import words as striker_words
from game.wolves import computer, cues, random_player, story, words
from rules.core.messages import Event

if TYPE_CHECKING:
    from game.window.presenter import Presenter


class Kit(NamedTuple):
    players: Mapping[str, Player]
    tell: Callable[[Any, Event], list[Line]]
    side_names: Callable[[Any], list[str]]
    presenter_module: str
    cues: Callable[[Any, Event, float, int | None], Sequence[tuple[str, float]]]
    """The sounds of an event that lasts so many seconds, for a listener, each with how far through it comes."""
    round_word: str = "Round"
    forces_word: str = "Crews"

    def presenter(self) -> "Presenter[Any]":
        presenter: Presenter[Any] = import_module(self.presenter_module).PRESENTER()
        return presenter


KITS = {
    "wolves": Kit(
        {"easy": computer.easy, "normal": computer.choose, "hard": computer.hard, "random": random_player.choose},
        story.tell,
        words.crew_names,
        "game.wolves.window.presenter",
        cues.cues,
    ),
    "knights": Kit(
        {**knights_computer.LEVELS, "random": knights_random.choose},
        knights_story.tell,
        knights_words.side_names,
        "game.knights.window.presenter",
        knights_cues.cues,
        "Turn",
        "Forces",
    ),
    "striker": Kit(
        {**striker_computer.LEVELS, "random": striker_random.choose},
        striker_story.tell,
        striker_words.side_names,
        "game.striker.window.presenter",
        striker_cues.cues,
        "Turn",
        "Forces",
    ),
    "fulton": Kit(
        {**fulton_computer.LEVELS, "random": fulton_random.choose},
        fulton_story.tell,
        fulton_words.side_names,
        "game.fulton.ground.window.presenter",
        fulton_cues.cues,
        "Turn",
        "Squads",
    ),
    "fulton-space": Kit(
        {**space_computer.LEVELS, "random": space_random.choose},
        space_story.tell,
        space_words.side_names,
        "game.fulton.space.window.presenter",
        space_cues.cues,
        "Turn",
        "Squadrons",
    ),
}
