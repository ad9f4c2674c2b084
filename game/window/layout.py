"""Where the parts of a battle or a replay go."""

from typing import NamedTuple

from pygame import Rect

from game.window.page import ROOMY
from game.window.ui import Ui
from geometry.plane import Point

LEFT_PANEL, RIGHT_PANEL = 256, 272
_STATUS, _CORNER = 100, 176


class Layout(NamedTuple):
    """When it is `snug`, the left holds only the status, and everything else shares a column at the right."""

    table: Rect
    left: Rect
    right: Rect
    prompt: Rect
    snug: bool


def lay_out(ui: Ui, prompt_height: float, table_size: Point | None = None) -> Layout:
    """Given the table's size, the prompt moves to the foot of the right column if the table can use its height."""
    window = ui.window
    foot = Rect(0, 0, window.w, ui.px(prompt_height)).move_to(bottom=window.h)
    snug = any(room < int(needed * ui.scale) for room, needed in zip(window.size, ROOMY, strict=True))
    height = foot.y if snug else window.h
    left = Rect(0, 0, ui.px(_STATUS if snug else LEFT_PANEL), height)
    right = Rect(0, 0, ui.px(LEFT_PANEL if snug else RIGHT_PANEL), height).move_to(right=window.w)
    table = Rect(left.right, 0, right.x - left.right, foot.y)
    if snug:
        return Layout(table, left, right, foot, snug)
    if table_size and table.w * table_size[1] > table.h * table_size[0]:
        corner = right.move_to(h=ui.px(_CORNER), bottom=window.h)
        return Layout(table.move_to(h=window.h), left, right.move_to(h=corner.y), corner, snug)
    return Layout(table, left, right, foot.move_to(x=table.x, w=table.w), snug)
