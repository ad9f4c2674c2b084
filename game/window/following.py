"""Keeping the action in view on a large table, while moving the camera as seldom as possible."""

from collections.abc import Sequence

from art.camera import RIM, Camera
from geometry.plane import Point

_MARGIN, _LEAST_SPAN = 3.0, 20.0
"""In inches."""
_SLACK = 1.4
"""How much closer the view could be before it is worth moving in."""


def keep_in_view(camera: Camera, points: Sequence[Point], size: Point, afresh: bool) -> None:
    xs, ys = ([min(max(point[axis], -RIM), size[axis] + RIM) for point in points] for axis in (0, 1))
    low, high = (min(xs), min(ys)), (max(xs), max(ys))
    across, up = (max(high[axis] - low[axis] + 2 * _MARGIN, _LEAST_SPAN) for axis in (0, 1))
    view = camera.viewport
    scale = max(min(view.w / across, view.h / up), camera.fitting_scale(size))
    shown = all(view.collidepoint(camera.to_screen(corner)) for corner in (low, high))
    if afresh or not shown or scale > camera.scale * _SLACK:
        camera.centre, camera.scale = ((low[0] + high[0]) / 2, (low[1] + high[1]) / 2), scale
