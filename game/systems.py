"""What the program needs from each rule system beyond its rules. Nothing here loads pygame."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from game.players import Player
from game.story import Line
from rules.core.messages import Event, Refusal
from scenarios.registry import Registry

if TYPE_CHECKING:
    from game.window.presenter import Presenter


class Kit(NamedTuple):
    players: Mapping[str, Player]
    tell: Callable[[Any, Event], list[Line]]
    refusal: Callable[[Any, Refusal], str]
    side_names: Callable[[Any], list[str]]
    presenter_module: str
    cues: Callable[[Any, Event, float, int | None], Sequence[tuple[str, float]]]
    """The sounds of an event that lasts so many seconds, for a listener, each with how far through it comes."""
    round_word: str = "Round"
    forces_word: str = "Crews"

    def presenter(self) -> "Presenter[Any]":
        presenter: Presenter[Any] = import_module(self.presenter_module).PRESENTER()
        return presenter


KITS: Registry[Kit] = Registry(
    "KIT",
    {
        "wolves": "game.wolves.kit",
        "knights": "game.knights.kit",
        "striker": "game.striker.kit",
        "fulton": "game.fulton.ground.kit",
        "fulton-space": "game.fulton.space.kit",
    },
)
