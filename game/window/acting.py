"""Acting out events one after another, each with its sounds, for a battle and for a replay alike."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from art.sound.speaker import Speaker


class Part(NamedTuple):
    """An event that has been begun. Each cue is a sound, and how far through the event it comes."""

    seconds: float
    cues: Sequence[tuple[str, float]]


class Actor:
    """`begin_next` gives None when no event is left. `act` is told how far the event has got, and lastly 1."""

    def __init__(self, begin_next: Callable[[], Part | None], act: Callable[[float], None]) -> None:
        self._begin_next, self._act = begin_next, act
        self._duration: float | None = None
        self._elapsed = 0.0
        self._cues: deque[tuple[str, float]] = deque()

    @property
    def busy(self) -> bool:
        return self._duration is not None

    def stop(self) -> None:
        """Drop the event where it has got to."""
        self._duration = None

    def advance(self, seconds: float, speaker: Speaker | None) -> None:
        """Time left over from one event goes to the next. With no speaker it is silent."""
        while True:
            if self._duration is None:
                if (part := self._begin_next()) is None:
                    return
                self._elapsed, self._duration, self._cues = 0.0, part.seconds, deque(part.cues)
            self._elapsed += seconds
            while speaker is not None and self._cues and self._cues[0][1] * self._duration <= self._elapsed:
                speaker.play(self._cues.popleft()[0])
            if self._elapsed < self._duration:
                self._act(self._elapsed / self._duration)
                return
            seconds, self._duration = self._elapsed - self._duration, None
            self._act(1.0)
