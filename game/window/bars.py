"""The prompt and the tray: where a tool's words and buttons go."""

from collections.abc import Callable, Sequence

from pygame import Rect

from art import theme
from art.dice import prepare_dice, thrown
from art.fonts import Colour
from art.livery import Livery
from game.story import Line
from game.window.explaining import explain, explanations, term_under
from game.window.status import Status
from game.window.tool import Choices
from game.window.ui import Action, Ui, wrapped

PROMPT_HEIGHT = 78
_TITLE, _BUTTON, _GAP, _ASIDE, _DIE = 18, 25, 3, 62, 32
_TALL_BUTTON = 34
_FEW = 3
"""So many buttons have room to stay in the middle."""


def draw_prompt(
    ui: Ui,
    rect: Rect,
    text: str,
    actions: Sequence[Action],
    colour: Colour = theme.TEXT,
    aside: Action | None = None,
    status: Status | None = None,
) -> None:
    """The `aside` keeps one place, at the right, whatever the other buttons are. `status` explains the rule names."""
    _draw_plate(ui, rect, bool(actions))
    room, text = ui.inset(rect, 6), ui.keys.in_sentences(text)
    if is_upright(rect):
        room.inflate_ip(-ui.px(8), -ui.px(4))
        rows = _in_rows(ui, actions, aside, room.w)
        height = min(ui.px(_TALL_BUTTON + _GAP), (room.h - ui.px(48)) // max(len(rows), 1))
        room.h -= height * len(rows)
        for n, buttons in enumerate(rows):
            _draw_row(
                ui, Rect(room.x, room.bottom + n * height + ui.px(_GAP), room.w, height - ui.px(_GAP)), buttons, aside
            )
        _draw_words(ui, room, rect, text, colour, status)
        return
    _draw_words(ui, ui.take(room, 28, 2), rect, text, colour, status)
    row = ui.take(room, 36)
    if aside:
        width = ui.px(_ASIDE)
        ui.button(Rect(row.right - width, row.y, width, row.h), aside)
        row.w -= width + ui.px(6)
        if len(actions) <= _FEW:
            row.update(row.x + width + ui.px(6), row.y, row.w - width - ui.px(6), row.h)
    if actions:
        size = next((n for n in (13, 12, 11) if sum(ui.button_width(a, n) for a in actions) <= row.w), 10)
        ui.buttons(row, actions, size, stretch=False)


def is_upright(rect: Rect) -> bool:
    """Whether a prompt is at the foot of a column, and not a strip below the table."""
    return rect.w < 3 * rect.h


def _draw_plate(ui: Ui, rect: Rect, asking: bool) -> None:
    upright = is_upright(rect)
    ui.surface.fill(theme.mixed(theme.PANEL, theme.ACCENT, 0.08 * (asking and upright)), rect)
    ui.surface.fill(theme.ACCENT if asking else theme.RULE, (rect.x, rect.y, rect.w, ui.px(2)))


def _in_rows(ui: Ui, actions: Sequence[Action], aside: Action | None, width: int) -> list[list[Action]]:
    rows: list[list[Action]] = []
    left = 0
    for action in [*actions, *filter(None, [aside])]:
        needed = ui.px(_ASIDE) if action is aside else ui.button_width(action, 12)
        if needed > left or not rows:
            rows.append([])
            left = width
        rows[-1].append(action)
        left -= needed + ui.px(6)
    return rows


def _draw_row(ui: Ui, row: Rect, actions: Sequence[Action], aside: Action | None) -> None:
    if actions[-1] is aside:
        ui.button(row.move_to(w=ui.px(_ASIDE), right=row.right), actions[-1], 12)
        row.w, actions = row.w - ui.px(_ASIDE + 6), actions[:-1]
    if actions:
        ui.buttons(row, actions, 12)


def _draw_words(ui: Ui, room: Rect, plate: Rect, text: str, colour: Colour, status: Status | None) -> None:
    """As large as will fit, in the middle of the room."""
    for size in range(15 if is_upright(plate) else 14, 10, -1):
        lines, pitch = wrapped(text, ui.px(size), room.w, True), max(ui.px(size * 1.25), 1)
        if len(lines) * pitch <= room.h:
            break
    if len(lines) > (most := max((room.h + 1) // pitch, 2)):
        lines = (*lines[: most - 1], " ".join(lines[most - 1 :]))
    top = room.centery - len(lines) * pitch // 2
    if is_upright(plate):
        blocks = [(lines, Rect(room.x, top, room.w, len(lines) * pitch))]
        for n, line in enumerate(lines):
            ui.text(line, Rect(room.x, top + n * pitch, room.w, pitch), size, colour, bold=True)
    else:
        strips = [Rect(room.x, top + n * pitch, room.w, pitch) for n in range(len(lines))]
        blocks = [
            ((line,), ui.text(line, strip, size, colour, bold=True, align="center"))
            for line, strip in zip(lines, strips, strict=True)
        ]
    for block, place in blocks:
        if status and (term := term_under(ui, status.glossary, block, place, size, bold=True)):
            rows = explanations([term], status.ruler)
            if is_upright(plate):
                explain(ui, place, rows, plate)
            else:
                ui.note(rows, plate.move_to(w=1, x=ui.mouse[0]), [plate])


def draw_commentary(
    ui: Ui, rect: Rect, text: str, rolls: Sequence[Line], livery: Callable[[int], Livery], status: Status | None = None
) -> None:
    """What is being acted out, with its dice, each roll underlined in its side's colour."""
    _draw_plate(ui, rect, False)
    room, upright = ui.inset(rect, 6), is_upright(rect)
    words = ui.take(room, 76 if upright else 28, 2).inflate(-ui.px(8) * upright, 0)
    _draw_words(ui, words, rect, text, theme.TEXT, status)
    if not rolls:
        prepare_dice(ui.px(_DIE) - 2)
        ui.text("Click or press Space to skip", room, 12, theme.FAINT, align="center")
        return
    rows = [[roll] for roll in rolls] if upright else [list(rolls)]
    height = room.h // len(rows)
    for n, together in enumerate(rows):
        _draw_rolls(ui, Rect(room.x, room.y + n * height, room.w, height - ui.px(4)), together, livery)


def _draw_rolls(ui: Ui, row: Rect, rolls: Sequence[Line], livery: Callable[[int], Livery]) -> None:
    slots = sum(len(roll.dice) + 0.7 for roll in rolls) - 0.7
    pitch = max(min(row.h, ui.px(_DIE), int((row.w - ui.px(8)) / slots)), 3)
    x = row.centerx - slots * pitch / 2
    for roll in rolls:
        colour = theme.RULE if roll.side is None else livery(roll.side).colour
        ui.surface.fill(colour, (x, row.y + pitch + 1, pitch * len(roll.dice) - 2, ui.px(3)))
        for face, success in roll.dice:
            ui.surface.blit(thrown(face, pitch - 2, success, roll, int(x / pitch), ui.seconds, roll.sides), (x, row.y))
            x += pitch
        x += 0.7 * pitch


def tray_height(ui: Ui, groups: Sequence[Choices]) -> int:
    lines = sum(len(group.actions) if group.listed else 1 for group in groups)
    return (
        ui.px(sum(bool(group.title) for group in groups) * (_TITLE + _GAP) + lines * (_BUTTON + _GAP) + 14)
        if groups
        else 0
    )


def draw_tray(ui: Ui, rect: Rect, groups: Sequence[Choices]) -> None:
    """A tray too small for its groups squeezes them, so that every button stays in reach."""
    if not groups:
        return
    ui.box(rect, theme.NIGHT, theme.mixed(theme.ACCENT, theme.NIGHT, 0.45))
    squeeze = min(rect.h / tray_height(ui, groups), 1)
    room, size = ui.inset(rect, 7 * squeeze), max(12 * squeeze, 8)
    for group in groups:
        if group.title:
            ui.text(group.title, ui.take(room, _TITLE * squeeze, _GAP * squeeze), size, theme.MUTED, bold=True)
        for line in [[action] for action in group.actions] if group.listed else [list(group.actions)]:
            ui.buttons(ui.take(room, _BUTTON * squeeze, _GAP * squeeze), line, size)
