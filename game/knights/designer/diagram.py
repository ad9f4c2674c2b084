"""The middle of the designer: the suit from the front, its back plate beside it, and a square for every slot."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect

from art import theme
from art.fonts import Colour
from game.knights.designer import words
from game.knights.designer.draft import Draft
from game.window.ui import Action, Ui
from geometry.plane import Point
from rules.knights.design.tables import OPTIONS, Group, Place

_WIDTH, _HEIGHT = 540, 480
_STEEL, _EDGE, _JOINT = (44, 53, 64), (96, 110, 128), (30, 36, 44)
_KINDS: dict[str, tuple[Colour, tuple[Group, ...]]] = {
    "Weapons": ((255, 140, 60), (Group.RANGED, Group.CLOSE)),
    "Sensors": ((84, 214, 255), (Group.SENSOR, Group.COMPUTER)),
    "Protection": ((176, 140, 255), (Group.DEFENCE, Group.FIELD)),
    "Drive": ((96, 200, 150), (Group.LOCOMOTION, Group.STRENGTH)),
    "Power": ((244, 220, 96), (Group.COUPLING,)),
    "Other": ((176, 186, 198), (Group.PLATE, Group.OTHER)),
}
COLOURS = {group: colour for colour, groups in _KINDS.values() for group in groups}

Shape = Sequence[Point]


def _mirrored(shape: Shape, about: float = 185) -> Shape:
    return [(2 * about - x, y) for x, y in reversed(shape)]


def _whole(half: Shape, about: float = 185) -> Shape:
    return [*half, *_mirrored(half, about)]


_ARM = [(104, 116), (50, 108), (22, 126), (14, 168), (22, 180), (18, 284), (30, 300), (90, 300), (100, 284), (104, 170)]
_LEG = [(180, 304), (108, 304), (100, 330), (102, 440), (90, 462), (90, 474), (176, 474), (180, 440)]
_BACK = _whole([(426, 116), (420, 104), (398, 104), (392, 116), (380, 132), (380, 330), (402, 356)], 455)
_PARTS: dict[Place, tuple[Shape, Rect]] = {
    Place.HELMET: (_whole([(162, 2), (138, 20), (134, 84), (152, 106)]), Rect(144, 34, 82, 66)),
    Place.RIGHT_ARM: (_ARM, Rect(27, 132, 70, 158)),
    Place.LEFT_ARM: (_mirrored(_ARM), Rect(273, 132, 70, 158)),
    Place.FRONT_PLATE: (_whole([(126, 112), (109, 124), (109, 226), (124, 280), (138, 298)]), Rect(128, 132, 114, 146)),
    Place.RIGHT_LEG: (_LEG, Rect(108, 316, 68, 140)),
    Place.LEFT_LEG: (_mirrored(_LEG), Rect(194, 316, 68, 140)),
    Place.BACK_PLATE: (_BACK, Rect(392, 132, 126, 200)),
}
"""The outline of each location, and the room inside it for its name and its slots."""
_JOINTS = Rect(160, 96, 50, 24), Rect(90, 130, 190, 34), Rect(128, 284, 114, 30)
_HAND = Rect(38, 296, 44, 36)
_JET = Rect(408, 350, 34, 26)


def draw_diagram(ui: Ui, room: Rect, draft: Draft) -> None:
    _draw_key(ui, room.move_to(h=ui.px(18)).move_to(bottom=room.bottom))
    room = room.move_to(h=room.h - ui.px(26))
    zoom = min(room.w / _WIDTH, room.h / _HEIGHT)
    left, top = room.centerx - _WIDTH * zoom / 2, room.centery - _HEIGHT * zoom / 2

    def placed(rect: Rect) -> Rect:
        return Rect(left + rect.x * zoom, top + rect.y * zoom, rect.w * zoom, rect.h * zoom)

    for joint in (*_JOINTS, _HAND, _HAND.move(250, 0), _JET, _JET.move(60, 0)):
        ui.box(placed(joint), _JOINT, theme.RULE, 7)
    suit, used = draft.suit, draft.suit.used()
    for place, (shape, inside) in _PARTS.items():
        outline = [(left + x * zoom, top + y * zoom) for x, y in shape]
        here = [(OPTIONS[f.option], slots) for f in suit.fittings if (slots := suit.footprint(f).get(place))]
        tip = ", ".join(f"{option.name} ({slots})" for option, slots in here)
        choose = Action(f"place-{place}", words.title(place), partial(draft.select, place), tip=tip)
        lit, chosen = ui.area(placed(inside), choose), place is draft.place
        fill = theme.mixed(_STEEL, theme.ACCENT if chosen else theme.TEXT, 0.14 * (chosen or lit))
        pygame.draw.polygon(ui.surface, fill, outline)
        if chosen:
            pygame.draw.lines(ui.surface, theme.ACCENT, True, outline, max(ui.px(2), 1))
        pygame.draw.aalines(ui.surface, theme.ACCENT if chosen else _EDGE, True, outline)
        plate, capacity = placed(inside), suit.capacity(place)
        ui.text(words.title(place), ui.take(plate, 15), 12, bold=True, align="center")
        free = capacity - used[place]
        count = f"{used[place]}/{capacity}" + (f", {free} free" if free > 0 else "") if used[place] else f"{free} free"
        ink = theme.BAD if free < 0 else theme.GOOD if free else theme.MUTED
        ui.text(count if capacity or used[place] else "no slots", ui.take(plate, 14, 4), 10.5, ink, align="center")
        _draw_slots(ui, plate, [COLOURS[option.group] for option, slots in here for _ in range(slots)], capacity)
    ui.box(placed(Rect(154, 19, 62, 9)), theme.LOCK, radius=4)


def _draw_slots(ui: Ui, room: Rect, filled: Sequence[Colour], capacity: int) -> None:
    if not (count := max(len(filled), capacity)):
        return
    fitting = (n for n in range(ui.px(21), 2, -1) if max(room.w // n, 1) * (room.h // n) >= count)
    step = next(fitting, 2)
    across = max(min(room.w // step, count), 1)
    across = math.ceil(count / math.ceil(count / across))
    left, gap = room.centerx - across * step // 2, max(step // 7, 1)
    for n in range(min(count, across * max(room.h // step, 1))):
        cell = Rect(left + n % across * step + gap // 2, room.y + n // across * step, step - gap, step - gap)
        if n < len(filled):
            ui.box(cell, filled[n] if n < capacity else theme.BAD, None if n < capacity else theme.TEXT, 2)
        else:
            ui.box(cell, theme.NIGHT, _EDGE, 2)


def _draw_key(ui: Ui, strip: Rect) -> None:
    entries = [*((name, colour) for name, (colour, _) in _KINDS.items()), ("Free", theme.NIGHT)]
    widths = [ui.width_of(name, 11) + ui.px(26) for name, _ in entries]
    for cell, (name, colour) in zip(ui.columns(strip, widths, 0), entries, strict=True):
        ui.box(Rect(0, 0, ui.px(10), ui.px(10)).move_to(midleft=cell.midleft), colour, _EDGE, 2)
        ui.text(name, cell.move(ui.px(15), 0), 11, theme.MUTED)
