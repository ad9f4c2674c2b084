"""The place that a replay has reached, and the acting out of events as it moves on."""

from typing import Any

from art.sound.speaker import Speaker
from game.systems import KITS
from game.window.acting import Actor, Part
from game.window.presenter import Presenter
from game.window.replay.record import Record, Reel

SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
_SHORTEST_SECONDS = 0.25
"""Even an event with nothing to act out stays long enough for its line to be noticed."""


class Playhead:
    """While an event is being acted out, `step` is already the one to which it leads."""

    def __init__(self, record: Record, presenter: Presenter[Any], side: int | None, speaker: Speaker) -> None:
        self.record, self.presenter, self.speaker = record, presenter, speaker
        self._actor = Actor(self._begin_next, self._act)
        self.reel = Reel(record, side)
        self._reels = {side: self.reel}
        self.speed = 1.0
        self.playing = False
        self.version = 0
        """Counts the changes to what is shown."""
        self.step = self._goal = 0
        presenter.recall(event for event in record.events if event.only is None)
        self.seek(0)

    @property
    def busy(self) -> bool:
        return self._actor.busy

    def look_as(self, side: int | None) -> None:
        if side not in self._reels:
            self._reels[side] = Reel(self.record, side)
        moment, playing = self.reel.moment_of(self.step), self.playing
        self.reel = self._reels[side]
        self.seek(self.reel.step_of(moment))
        if playing and self.step < self.reel.last:
            self.play_or_pause()

    def seek(self, step: int) -> None:
        """Go there at once, and stop."""
        self.step = self._goal = min(max(step, 0), self.reel.last)
        if self.busy:
            self.speaker.hush()
        self._actor.stop()
        self.playing = False
        self._show()

    def _show(self) -> None:
        self.view = self.reel.view(self.step)
        self.presenter.show(self.view)
        self.version += 1

    def finish(self) -> None:
        """Cut short whatever is being acted out."""
        self.seek(self.step if self.playing else self._goal)

    def run_to(self, step: int) -> None:
        self._goal = min(step, self.reel.last)
        self.update(0.0)

    def play_or_pause(self) -> None:
        if self.playing:
            self.finish()
            return
        if self.step == self.reel.last:
            self.seek(0)
        self.playing = True
        self.run_to(self.reel.last)

    def next_speed(self) -> None:
        self.speed = next((speed for speed in SPEEDS if speed > self.speed), SPEEDS[0])

    def _begin_next(self) -> Part | None:
        if self.step >= self._goal:
            return None
        self.step += 1
        event, afterwards = self.reel.event(self.step), self.reel.view(self.step).state
        seconds = max(self.presenter.begin(event, afterwards), _SHORTEST_SECONDS)
        cues = KITS[self.record.game.system.name].cues
        return Part(seconds, cues(afterwards, event, seconds / self.speed, self.reel.side))

    def _act(self, progress: float) -> None:
        self.presenter.act(progress)
        if not self.busy:
            self._show()

    def update(self, seconds: float) -> None:
        self._actor.advance(seconds * self.speed, self.speaker)
        self.playing &= self.busy
