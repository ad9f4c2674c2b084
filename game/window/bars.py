"""The prompt under the table and the tray beside it: where a tool's words and buttons go."""

from collections.abc import Callable, Sequence

from pygame import Rect

from art import theme
from art.dice import prepare_dice, thrown
from art.fonts import Colour
from art.livery import Livery
from game.story import Line
from game.window.tool import Choices
from game.window.ui import Action, Ui, wrapped

PROMPT_HEIGHT = 78
_TITLE, _BUTTON, _GAP, _ASIDE, _DIE = 18, 25, 3, 62, 32
_FEW = 3
"""So many buttons have room to stay in the middle."""


def draw_prompt(
    ui: Ui, rect: Rect, text: str, actions: Sequence[Action], colour: Colour = theme.TEXT, aside: Action | None = None
) -> None:
    """The `aside` keeps one place, at the right, whatever the other buttons are."""
    ui.surface.fill(theme.PANEL, rect)
    ui.surface.fill(theme.ACCENT if actions else theme.RULE, (rect.x, rect.y, rect.w, ui.px(2)))
    room = ui.inset(rect, 6)
    size = next((size for size in (14, 13, 12) if ui.width_of(text, size, True) <= room.w), 11)
    words = ui.take(room, 28, 2)
    if ui.width_of(text, size, True) <= room.w:
        ui.text(text, words, size, colour, bold=True, align="center")
    else:
        first, *rest = wrapped(text, ui.px(size), room.w, True)
        for line in (first, " ".join(rest)):
            ui.text(line, ui.take(words, 14), size, colour, bold=True, align="center")
    row = ui.take(room, 36)
    if aside:
        width = ui.px(_ASIDE)
        ui.button(Rect(row.right - width, row.y, width, row.h), aside)
        row.w -= width + ui.px(6)
        if len(actions) <= _FEW:
            row.update(row.x + width + ui.px(6), row.y, row.w - width - ui.px(6), row.h)
    if actions:
        ui.buttons(row, actions, stretch=False)


def draw_commentary(ui: Ui, rect: Rect, text: str, rolls: Sequence[Line], livery: Callable[[int], Livery]) -> None:
    """What is being acted out, with its dice, each roll underlined in its side's colour."""
    draw_prompt(ui, rect, text, [])
    row = Rect(rect.x, rect.bottom - ui.px(42), rect.w, ui.px(_DIE))
    if not rolls:
        prepare_dice(row.h - 2)
        ui.text("Click or press Space to skip", row, 12, theme.FAINT, align="center")
        return
    slots = sum(len(roll.dice) + 0.7 for roll in rolls) - 0.7
    pitch = min(row.h, int((row.w - ui.px(20)) / slots))
    x = row.centerx - slots * pitch / 2
    for roll in rolls:
        colour = theme.RULE if roll.side is None else livery(roll.side).colour
        ui.surface.fill(colour, (x, row.y + pitch + 1, pitch * len(roll.dice) - 2, ui.px(3)))
        for face, success in roll.dice:
            ui.surface.blit(thrown(face, pitch - 2, success, roll, int(x / max(pitch, 1)), ui.seconds), (x, row.y))
            x += pitch
        x += 0.7 * pitch


def tray_height(ui: Ui, groups: Sequence[Choices]) -> int:
    lines = sum(len(group.actions) if group.listed else 1 for group in groups)
    return ui.px(len(groups) * (_TITLE + _GAP) + lines * (_BUTTON + _GAP) + 14) if groups else 0


def draw_tray(ui: Ui, rect: Rect, groups: Sequence[Choices]) -> None:
    """A tray too small for its groups squeezes them, so that every button stays in reach."""
    if not groups:
        return
    ui.box(rect, theme.NIGHT, theme.mixed(theme.ACCENT, theme.NIGHT, 0.45))
    squeeze = min(rect.h / tray_height(ui, groups), 1)
    room, size = ui.inset(rect, 7 * squeeze), max(12 * squeeze, 8)
    for group in groups:
        ui.text(group.title, ui.take(room, _TITLE * squeeze, _GAP * squeeze), size, theme.MUTED, bold=True)
        for line in [[action] for action in group.actions] if group.listed else [list(group.actions)]:
            ui.buttons(ui.take(room, _BUTTON * squeeze, _GAP * squeeze), line, size)
