"""What a base sees, kept up with it as it is dragged, without holding up the frames that show it."""

import math
import time
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from geometry.body import Body
from geometry.scene import Scene
from geometry.viewshed import Region, begin_viewsheds

PATIENCE = 0.004
"""Seconds into a frame by which the steps should be over, with the note, models and panels still to come."""

STEPS = 4
"""Two to find a survey, one for the caller's own work on the same spot, and one to paint it."""

Errand = Callable[[Body], object]


class Survey(NamedTuple):
    viewer: Body
    all_round: Region
    ahead: Region


def _steps(scene: Scene, viewer: Body, height: float, target: Body | None, also: Errand) -> Iterator[Survey | None]:
    finish = begin_viewsheds(scene, viewer, height, [target.id] if target else [])
    yield None
    found = Survey(viewer, *finish())
    yield None
    also(viewer)
    yield None
    yield found


class Surveyor:
    """Unless hurried, it takes every step at once. When time is short it takes one a frame, and then leaves
    a frame to other slow work.

    Only a change in the viewer's place or facing is ever put off, and it is shown within six frames at rest.
    """

    def __init__(self) -> None:
        self.behind = False
        self.laboured = False
        """Whether this frame's step has left no time for other slow work."""
        self._deadline = math.inf
        self._setting: Hashable = None
        self._viewer: Body | None = None
        self._shown: Survey | None = None
        self._begun: tuple[Body, Iterator[Survey | None]] | None = None
        self._in_a_row = 0

    def hurry(self) -> None:
        """A frame begins."""
        self._in_a_row = (self._in_a_row + 1) * self.laboured
        self._deadline, self.behind, self.laboured = time.perf_counter() + PATIENCE, False, False

    def _work(self, steps: Iterator[Survey | None]) -> Survey | None:
        """One step, and more while another as long would fit."""
        while True:
            began = time.perf_counter()
            found, now = next(steps), time.perf_counter()
            if found or 2 * now - began > self._deadline:
                return found

    def survey(self, scene: Scene, viewer: Body, height: float, target: Body | None, also: Errand) -> Survey:
        """The survey to show in this frame. `also` is called with each viewer before its survey is shown."""
        setting = scene.table, tuple(scene.others(viewer)), viewer.id, height, target
        steps = _steps(scene, viewer, height, target, also)
        moving, self._viewer = viewer != self._viewer, viewer
        if self._shown is None or setting != self._setting:
            self._setting, self._shown, self._begun = setting, next(filter(None, steps)), None
        elif self._shown.viewer == viewer:
            self._begun = None
        elif self._in_a_row < STEPS:
            if afresh := not self._begun or not (moving or self._begun[0] == viewer):
                self._begun = viewer, steps
            assert self._begun
            if found := self._work(self._begun[1]):
                self._shown, self._begun = found, None
            self.laboured = not (afresh and found)
        self.behind = self._shown.viewer != viewer
        return self._shown
