"""Keeping the action in view on a large table, while moving the camera as seldom as possible."""

from collections.abc import Sequence

from art.camera import RIM, Camera
from geometry.plane import Point

_MARGIN, _LEAST_SPAN = 3.0, 20.0
"""In inches. Both are less on a small table, where they would take in all of it."""
_SLACK = 1.4
"""How much closer the view could be before it is worth moving in."""


def keep_in_view(camera: Camera, points: Sequence[Point], size: Point, afresh: bool) -> None:
    xs, ys = ([min(max(point[axis], -RIM), size[axis] + RIM) for point in points] for axis in (0, 1))
    low, high = (min(xs), min(ys)), (max(xs), max(ys))
    margin, least = min(_MARGIN, min(size) / 8), min(_LEAST_SPAN, min(size) * 0.7)
    across, up = (max(high[axis] - low[axis] + 2 * margin, least) for axis in (0, 1))
    view = camera.viewport
    scale = max(min(view.w / across, view.h / up), camera.fitting_scale(size))
    shown = all(view.collidepoint(camera.to_screen(corner)) for corner in (low, high))
    if afresh or not shown or scale > camera.scale * _SLACK:
        x, y = (_inside((low[axis] + high[axis]) / 2, view.size[axis] / scale / 2, size[axis]) for axis in (0, 1))
        camera.centre, camera.scale = (x, y), scale


def _inside(middle: float, half: float, length: float) -> float:
    """The nearest centre that wastes none of the view on what lies beyond the table's edge."""
    return length / 2 if half >= length / 2 + RIM else min(max(middle, half - RIM), length + RIM - half)
