"""The body of the result screen: a map, a chart, and a card for each side."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect

from art import theme
from art.fonts import Colour
from art.livery import emblem
from game.window.presenter import Presenter
from game.window.replay.figures import PathMap, draw_gauges, draw_key, draw_luck_curve, luck_colour
from game.window.replay.historian import Career
from game.window.replay.luck import Luck
from game.window.replay.record import Record
from game.window.ui import Row, Ui
from rules.core.messages import Outcome

_GAP, _LUCK = 10, 50
_THINNEST_ROW, _THICKEST_ROW = 12, 52
_TWO_LINES = 27
_COLUMN_GAP, _NARROWEST_BAR = 4, 32
_VIVID = 90
_CARD, _CHART, _MAP = 370, 170, 400


class Standing(NamedTuple):
    """`rows` say how the score came about."""

    name: str
    rows: Sequence[Row]


class Summary:
    def __init__(
        self, presenter: Presenter[Any], record: Record, outcome: Outcome, standings: Sequence[Standing]
    ) -> None:
        self.outcome, self.standings, self.livery = outcome, standings, presenter.livery
        self.annals = annals = record.annals()
        self.portrait = partial(presenter.portrait, record.moments[-1].state)
        self.map = PathMap(presenter.table(), annals.careers, self._ink, cropped=bool(presenter.action()))
        self._most = max((max(career.dealt, career.taken) for career in annals.careers), default=0) or 1
        self._round_word = record.round_word
        self._lit: Career | None = None

    def _ink(self, side: int) -> Colour:
        """A grey or dark livery is paled, to show on a dark ground. A model of no side must not pass for one."""
        if side not in range(len(self.standings)):
            return theme.CORRIDOR
        colour = self.livery(side).colour
        return theme.mixed(colour, theme.TEXT, 0.25 if max(colour) - min(colour) > _VIVID else 0.75)

    def draw(self, ui: Ui, room: Rect) -> None:
        """The chart takes whichever corner the cards leave free."""
        count, gap = len(self.standings), ui.px(_GAP)
        left, right = ui.columns(room, (33, 67) if count == 4 else (43, 57), _GAP)
        if count % 2 == 0:
            beneath = right if count == 2 else left
            chart = beneath.move_to(h=round(room.h * (0.33 if count == 2 else 0.26)), bottom=beneath.bottom)
            beneath.h -= chart.h + gap
        rows = (count + 1) // 2
        height = (right.h - gap * (rows - 1)) // rows
        strips = (Rect(right.x, right.y + n * (height + gap), right.w, height) for n in range(rows))
        cells = [cell for strip in strips for cell in ui.columns(strip, (1, 1), _GAP)]
        self._lit = None
        for side in range(count):
            self._draw_card(ui, cells[side], side)
        draw_gauges(ui, cells[-1] if count % 2 else chart, self.annals, self._ink, self._round_word)
        self._draw_map(ui, left)

    def stacked_height(self, ui: Ui) -> int:
        gap = ui.px(_GAP)
        return (len(self.standings) + 1) // 2 * (ui.px(_CARD) + gap) + ui.px(_CHART) + gap + ui.px(_MAP)

    def draw_stacked(self, ui: Ui, room: Rect) -> None:
        """For a narrow window, with the scores first."""
        self._lit, sides = None, range(len(self.standings))
        cells = [cell for _ in sides[::2] for cell in ui.columns(ui.take(room, _CARD, _GAP), (1, 1), _GAP)]
        for side in sides:
            self._draw_card(ui, cells[side], side)
        draw_gauges(ui, ui.take(room, _CHART, _GAP), self.annals, self._ink, self._round_word)
        self._draw_map(ui, ui.take(room, _MAP))

    def _draw_map(self, ui: Ui, plate: Rect) -> None:
        ui.box(plate, theme.NIGHT, theme.RULE)
        inside = ui.inset(plate, 5)
        inside.h -= ui.px(20)
        self.map.draw(ui, inside, self._lit)
        draw_key(ui, Rect(inside.bottomleft, (inside.w, ui.px(22))))

    def _draw_card(self, ui: Ui, plate: Rect, side: int) -> None:
        ui.box(plate, theme.NIGHT, theme.ACCENT if side == self.outcome.winner else theme.RULE)
        room, (name, rows) = ui.inset(plate, 10), self.standings[side]
        roomy = len(self.standings) == 2
        head = ui.take(room, 36 if roomy else 26, 6 if roomy else 2)
        ui.surface.blit(emblem(self.livery(side), head.h), head)
        score = ui.text(str(self.outcome.scores[side]), head, 32 if roomy else 24, bold=True, align="midright")
        ui.text(
            name, Rect(head.x + head.h + ui.px(8), head.y, head.w - head.h - score.w - ui.px(16), head.h), 16, bold=True
        )
        if roomy:
            ui.rows(rows, room, 12)
        else:
            parts = " · ".join(f"{row.text}: {row.value}" if row.value else row.text for row in rows)
            ui.paragraph(parts, room, 11, theme.MUTED)
        ui.rule(room, 5 if roomy else 3)
        luck = self.annals.luck[side]
        foot = room.move_to(h=ui.px(_LUCK + 4 * roomy), bottom=room.bottom)
        room.h -= foot.h
        self._draw_careers(ui, room, [career for career in self.annals.careers if career.side == side])
        _draw_luck(ui, foot, luck)

    def _draw_careers(self, ui: Ui, room: Rect, careers: Sequence[Career]) -> None:
        head = ui.take(room, 14)
        fitting = max(room.h // max(ui.px(_THINNEST_ROW), 1), 2)
        if len(careers) > fitting:
            careers, rest = careers[: fitting - 1], careers[fitting - 1 :]
            dealt, taken = sum(career.dealt for career in rest), sum(career.taken for career in rest)
            careers = [*careers, Career("", rest[0].side, f"{len(rest)} more", "", False, (), dealt, taken)]
        height = min(room.h // max(len(careers), 1), ui.px(_THICKEST_ROW))
        size = min(height / ui.scale * 0.8, 12)
        weights = _weights(ui, room, careers, size) if height < ui.px(_TWO_LINES) else (26, 24, 25, 25)
        for cell, heading in zip(ui.columns(head, weights, _COLUMN_GAP), ("Damage", "", "Dealt", "Taken"), strict=True):
            ui.text(heading, cell, 10, theme.FAINT, bold=True)
        for n, career in enumerate(careers):
            strip = Rect(room.x, room.y + n * height, room.w, height)
            if ui.hovering(strip):
                self._lit = career if career.path else None
                ui.box(strip.inflate(ui.px(8), 0), theme.RAISED, radius=3)
            name, fate, dealt_cell, taken_cell = ui.columns(strip, weights, _COLUMN_GAP)
            if height >= ui.px(_TWO_LINES):
                both = name.union(fate)
                if career.id:
                    ui.surface.blit(self.portrait(career.id, height - 2), both.move(0, 1))
                both.x, both.w = both.x + height + ui.px(4), both.w - height - ui.px(4)
                name = both.move_to(h=ui.px(14), bottom=both.centery)
                fate = name.move(0, ui.px(13))
            ui.text(career.name, name, size, theme.MUTED if career.fell else theme.TEXT, bold=True)
            ui.text(career.fate, fate, size - 1, theme.BAD if career.fell else theme.MUTED)
            self._draw_bar(ui, dealt_cell, career.dealt, self._ink(career.side), size)
            self._draw_bar(ui, taken_cell, career.taken, theme.FAINT, size)

    def _draw_bar(self, ui: Ui, cell: Rect, amount: int, colour: Colour, size: float) -> None:
        figure = cell.move_to(w=max(ui.width_of("0" * len(str(self._most)), size), ui.width_of(str(amount), size)) + 2)
        ui.text(str(amount), figure, size, theme.TEXT if amount else theme.FAINT, align="midright")
        start = figure.right + ui.px(5)
        if (length := round((cell.right - start) * min(amount / self._most, 1))) > 0:
            ui.box(Rect(0, 0, length, ui.px(7)).move_to(midleft=(start, cell.centery)), colour, radius=2)


def _weights(ui: Ui, room: Rect, careers: Sequence[Career], size: float) -> tuple[int, ...]:
    """Of the columns. Names come first, then fates, and the bars have what is left."""
    width, least = room.w - 3 * ui.px(_COLUMN_GAP), ui.px(_NARROWEST_BAR)
    name = max([ui.width_of(career.name, size, True) + 2 for career in careers] + [ui.width_of("Damage", 10, True) + 2])
    name = min(name, width - 3 * least)
    fate = min(max((ui.width_of(career.fate, size - 1) + 2 for career in careers), default=0), width - name - 2 * least)
    bar = (width - name - fate) // 2
    return tuple(max(weight, 1) for weight in (name, fate, bar, bar))


def _draw_luck(ui: Ui, room: Rect, luck: Luck) -> None:
    ui.rule(room, 2)
    words, curve = ui.columns(room, (76, 24), 8)
    ui.text(luck.verdict, ui.take(words, 16), 12, luck_colour(luck), bold=True)
    ui.paragraph(luck.account, words, 11, theme.MUTED)
    if luck.account:
        draw_luck_curve(ui, curve.move_to(h=ui.px(34), centery=curve.centery + ui.px(2)), luck)
