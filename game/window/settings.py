"""The settings screen, and the one for choosing keys."""

from collections.abc import Sequence
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Event, Rect

from art import theme
from game.window import keys
from game.window.app import App
from game.window.dialogs import Dialog, Question
from game.window.keys import Command, key_name
from game.window.set_up import draw_switch
from game.window.ui import Action, Ui
from scenarios.settings import Units

SPEEDS = (50, 100, 200, 400)
_SCALES = (100, 125, 150, 175, 200)
_UNITS = {Units.TABLE: "As the table", Units.INCHES: "Inches", Units.METRIC: "Metric"}
_VOLUME_STEP = 10
_ROW, _GAP = 24, 3


class SettingsScreen(Dialog):
    """It fits the smallest window at the largest scale, so that the scale can always be put back."""

    def _set(self, name: str, value: object) -> None:
        self.app.change(replace(self.app.settings, **{name: value}))

    def _choice(self, name: str, value: object, label: str) -> Action:
        chosen = getattr(self.app.settings, name) == value
        return Action(f"{name.replace('_', '-')}-{value}", label, partial(self._set, name, value), selected=chosen)

    def _switch(self, name: str, label: str, tip: str) -> Action:
        on = getattr(self.app.settings, name)
        return Action(name.replace("_", "-"), label, partial(self._set, name, not on), tip=tip, selected=on)

    def _louder(self, step: int) -> None:
        self._set("volume", min(max(self.app.settings.volume + step, 0), 100))
        self.app.speaker.play("click")

    def _labelled(self, ui: Ui, room: Rect, label: str) -> Rect:
        words, rest = ui.columns(ui.take(room, _ROW + 2, _GAP + 1), (1, 3))
        ui.text(label, words)
        return rest

    def _draw_choices(self, ui: Ui, room: Rect, label: str, actions: Sequence[Action]) -> None:
        for cell, action in zip(
            ui.columns(self._labelled(ui, room, label), [1] * len(actions), 4), actions, strict=True
        ):
            ui.button(cell, action, 12)

    def draw(self, ui: Ui) -> None:
        room, settings = self.frame(ui, "Settings", 560, ui.px(266)), self.app.settings
        self._draw_choices(ui, room, "Interface scale", [self._choice("scale", n, f"{n}%") for n in _SCALES])
        self._draw_choices(ui, room, "Lengths", [self._choice("units", *pair) for pair in _UNITS.items()])
        speeds = [self._choice("animation_speed", n, f"{n / 100:g}×") for n in SPEEDS]
        self._draw_choices(ui, room, "Animation speed", speeds)
        less, meter, figure, more = ui.columns(self._labelled(ui, room, "Volume"), (2, 8, 2, 2), 10)
        ui.button(less, Action("quieter", "−", partial(self._louder, -_VOLUME_STEP)))
        bar = meter.inflate(0, ui.px(8) - meter.h)
        ui.meter(bar, settings.volume / 100, theme.FAINT if settings.mute else theme.ACCENT)
        ui.text(f"{settings.volume}%", figure, 12, bold=True, align="center")
        ui.button(more, Action("louder", "+", partial(self._louder, _VOLUME_STEP)))
        ui.rule(room, 4)
        switches = (
            self._switch("full_screen", "Full screen", "Fill the whole display (F11)"),
            self._switch("mute", "Mute", "No sound at all."),
            self._switch("colour_blind", "Colour-blind palette", "Overlays and verdicts in colours that stay apart."),
            self._switch("practice_undo", "Practice undo", "Undo may go back past dice, reveals and others' choices."),
            self._switch("no_flashes", "No flashes or shaking", "A detonation does not light up or jolt the table."),
            self._switch("prompt_below", "Prompt below the table", "One wide line; the table is a little smaller."),
        )
        cells = [cell for _ in range(len(switches) // 2) for cell in ui.columns(ui.take(room, _ROW, _GAP), (1, 1), 36)]
        for cell, switch in zip(cells, switches, strict=True):
            draw_switch(ui, cell, switch)
        done = Action("done", "Done", partial(self.app.close, self), pygame.K_RETURN, primary=True)
        self.footer(ui, room, [Action("choose-keys", "Keys…", lambda: self.app.open(KeysScreen(self.app))), done])


class KeysScreen(Dialog):
    def _reset(self) -> None:
        self.app.change(replace(self.app.settings, keys={}))

    def draw(self, ui: Ui) -> None:
        rows = max(map(len, keys.GROUPS.values()))
        room = self.frame(ui, "Choose the keys", 620, ui.px(116 + rows * (_ROW + _GAP)))
        advice = (
            "Click an action, then press its new key. The two keys change places on every screen: "
            "if Pass goes from P to K, whatever P did in the workshop is on K too, and the other way about."
        )
        ui.paragraph(advice, ui.take(room, 34, 6), 12, theme.MUTED)
        for column, (title, commands) in zip(ui.columns(room, (9, 7, 7), 10), keys.GROUPS.items(), strict=True):
            ui.text(title, ui.take(column, 20, 4), 14, bold=True)
            for command in commands:
                action = Action(
                    f"bind-{command.name}",
                    command.label,
                    partial(self.app.open, _AwaitKey(self.app, command)),
                    detail=ui.keys.name(command.usual),
                )
                ui.field(ui.take(column, _ROW, _GAP), action)
        usual = "Every action has its usual key." * (not self.app.settings.keys)
        done = Action("done", "Done", partial(self.app.close, self), pygame.K_RETURN, primary=True)
        self.footer(ui, room, [Action("reset-keys", "Reset them all", self._reset, refusal=usual), done])


class _AwaitKey(Dialog):
    raw_keys = True

    def __init__(self, app: App, command: Command) -> None:
        super().__init__(app)
        self.command, self.complaint = command, ""

    def _bind(self, changes: dict[Command, int]) -> None:
        # Starting from what is in force drops any line of the file that could not be followed.
        now = {command: self.app.ui.keys.pressed_for(command.usual) for command in keys.COMMANDS.values()}
        self.app.change(keys.rebound(replace(self.app.settings, keys={}), now | changes))

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        command, bound = self.command, self.app.ui.keys
        if event.key == pygame.K_ESCAPE:
            self.back()
        elif not keys.can_be_bound(event.key):
            self.complaint = "That key keeps its own job. Use a letter, a function key, the number pad or punctuation."
        elif (other := bound.holder(event.key)) and other != command:
            old = bound.pressed_for(command.usual)
            text = f"It is the key for “{other.label}”. If they swap, that will be {key_name(old)}."
            swap = partial(self._bind, {command: event.key, other: old})
            answers = [Action("swap", "Swap them", swap, pygame.K_RETURN, primary=True), self.cancel()]
            self.app.replace(self, Question(self.app, f"{key_name(event.key)} is taken", text, answers))
        else:
            self.back()
            self._bind({command: event.key})

    def draw(self, ui: Ui) -> None:
        room = self.frame(ui, self.command.label, 460, ui.px(92))
        advice = f"Press its new key, or Esc to keep {ui.keys.name(self.command.usual)}."
        ui.paragraph(self.complaint or advice, room, 14, theme.BAD if self.complaint else theme.TEXT)
        self.footer(ui, room, [self.cancel()])
