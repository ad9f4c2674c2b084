"""A hint as it is shown: its sketch on the table, and a card that keeps out of the sketch's way."""

from collections.abc import Callable, Sequence

from pygame import Rect

from art import theme
from art.camera import Camera
from art.overlays import Marker
from game.window.hint import Explanation, Sketch
from game.window.tape import nearest_edges
from game.window.ui import Action, Ui
from geometry.body import Body
from geometry.plane import advance

_WIDTHS, _MARGIN, _BUTTONS = (460, 290), 11, 28
_SPOT = 1.1
_SKETCHED = 30
"""How many times worse it is to cover part of the sketch than some other model."""


def draw_sketch(marker: Marker, sketch: Sketch, draw_ghost: Callable[[Marker, Body], None]) -> None:
    for piece in sketch.pieces:
        marker.outline(piece, theme.ACCENT, 3)
    if len(sketch.path) > 1:
        marker.line(sketch.path, theme.ACCENT, 3)
    for attacker, target in sketch.shots:
        marker.arrow(*nearest_edges(attacker, target), theme.ACCENT)
        marker.halo(target, theme.BAD, 3)
    for ghost in sketch.ghosts:
        draw_ghost(marker, ghost)
    for body in (*sketch.actors, *sketch.ghosts):
        marker.halo(body, theme.ACCENT, 3)
    for at in sketch.spots:
        marker.ring(at, _SPOT, theme.ACCENT, 3)
        for bearing in range(0, 360, 90):
            marker.line([advance(at, bearing, _SPOT), advance(at, bearing, 1.6 * _SPOT)], theme.ACCENT, 3)


def draw_card(
    ui: Ui, camera: Camera, explanation: Explanation, actions: Sequence[Action], models: Sequence[Body]
) -> Rect:
    """Gives the room that it took."""
    sketch, within = explanation.sketch, ui.inset(camera.viewport, 8)
    bodies = (*sketch.actors, *sketch.ghosts, *(body for shot in sketch.shots for body in shot))
    marks = [(body.at, body.radius + 1, _SKETCHED) for body in bodies]
    marks += [(at, 2 * _SPOT, _SKETCHED) for at in (*sketch.path, *sketch.spots)]
    marks += [(body.at, body.radius, 1) for body in models]
    covered = [
        (Rect(0, 0, 2 * radius * camera.scale, 2 * radius * camera.scale).move_to(center=camera.to_screen(at)), weight)
        for at, radius, weight in marks
    ]
    places = [
        _plate(ui, explanation, min(ui.px(width), within.w)).move_to(**{point: getattr(within, point)})
        for width in _WIDTHS
        for point in ("midbottom", "bottomright", "bottomleft", "midtop", "topright", "topleft")
    ]
    plate = min(places, key=lambda place: sum(place.clip(r).w * place.clip(r).h * weight for r, weight in covered))
    ui.box(plate, theme.NIGHT, theme.ACCENT)
    room = ui.inset(plate, _MARGIN)
    ui.paragraph(explanation.deed, room, 14, theme.ACCENT, bold=True)
    ui.paragraph(explanation.reason, room, 13)
    ui.buttons(Rect(room.x, room.bottom - ui.px(_BUTTONS), room.w, ui.px(_BUTTONS)), actions, 12, stretch=False)
    return plate


def _plate(ui: Ui, explanation: Explanation, width: int) -> Rect:
    inner = width - 2 * ui.px(_MARGIN)
    words = ui.height_of(explanation.deed, inner, 14, True) + ui.height_of(explanation.reason, inner, 13)
    return Rect(0, 0, width, words + ui.px(2 * _MARGIN + _BUTTONS + 8))
