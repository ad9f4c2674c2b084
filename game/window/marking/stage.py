"""The state as it is shown, which lags behind the game: each event is acted out, and then makes its mark."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from art.fonts import Colour
from art.overlays import Marker
from game.window.marking.state import Marked
from geometry.body import Body
from geometry.plane import Point, advance, between
from rules.core.messages import Event

CAPTION_SECONDS = 0.55


class Caption(NamedTuple):
    """A word or two that float up from a model."""

    model: str
    text: str
    colour: Colour


def along(points: Sequence[Point], share: float) -> Point:
    """With the same time for each leg."""
    if len(points) == 1:
        return points[0]
    leg = min(int(share * (len(points) - 1)), len(points) - 2)
    return between(points[leg], points[leg + 1], share * (len(points) - 1) - leg)


class MarkingStage(ABC, Generic[Marked]):
    def __init__(self) -> None:
        self.battle: Marked
        self.event: Event | None = None
        self.said: Caption | None = None
        self.progress = 0.0
        self.changes = 0
        """Counts the changes to `battle`, for whatever keeps a picture of it."""
        self.count = 0
        """Of the events begun: a seed for effects."""
        self._marked = True

    @abstractmethod
    def bodies(self) -> list[Body]:
        """Of the models on the table."""

    @abstractmethod
    def draw_models(self, marker: Marker, seconds: float) -> None: ...

    def draw_event(self, marker: Marker) -> None:
        """Shots, blasts and the like, for `event` at `progress`."""

    def caption(self, event: Event) -> Caption | None:
        """Asked before the event has made its mark."""
        return None

    def seconds_for(self, event: Event) -> float:
        return CAPTION_SECONDS if self.said else 0.0

    def lands(self, event: Event) -> float:
        """How far through an event its mark is made."""
        return 0.0 if self.said else 1.0

    @property
    def subject(self) -> str | None:
        """The model to which something is happening."""
        return self.said.model if self.said else None

    def show(self, state: Marked) -> None:
        self.battle, self.event, self.said, self._marked = state.copy(), None, None, True
        self.changes += 1

    def begin(self, event: Event, afterwards: Marked) -> float:
        self.event, self.progress, self._marked = event, 0.0, False
        self.said = self.caption(event)
        self.count += 1
        return self.seconds_for(event)

    def act(self, progress: float) -> None:
        self.progress = progress
        if self.event and not self._marked and progress >= self.lands(self.event):
            self.event.mark(self.battle)
            self._marked = True
            self.changes += 1

    def draw(self, marker: Marker, seconds: float) -> None:
        self.draw_models(marker, seconds)
        self.draw_event(marker)
        said = self.said
        if said and (body := next((body for body in self.bodies() if body.id == said.model), None)):
            rise = (16 + 14 * self.progress) * marker.scale / marker.camera.scale
            marker.label(advance(body.at, 0, body.radius + rise), said.text, said.colour, 14)
