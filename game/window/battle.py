"""The battle screen, for any rule system."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from msgspec import structs
from pygame import Event, Rect

from art import theme
from art.overlays import Marker
from game.players import Player
from game.window import bars, hint_card, table_view
from game.window.app import App, Screen
from game.window.column import Column, Section
from game.window.dialogs import KeysDialog, Question, ask_before_leaving, complain
from game.window.layout import Layout, lay_out
from game.window.log import LogView
from game.window.page import ROOMY
from game.window.result import HandOver, ResultDialog
from game.window.saving import ask_to_load, ask_to_save
from game.window.session import SPEEDS, Session
from game.window.settings import SettingsScreen
from game.window.status import draw_status
from game.window.still import Still
from game.window.table_view import TableView
from game.window.tool import Tool
from game.window.ui import Action, Ui
from rules.core.game import Game
from scenarios.saves import Sitting

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_PAGES = {pygame.K_PAGEUP: 3, pygame.K_PAGEDOWN: -3}
_HINT_KEY = ("I", "A hint: what the computer would do, and why")
_KEYS = (
    ("Space or a click", "Skip an animation"),
    ("U or Ctrl+Z", "Undo"),
    ("S", "Animation speed"),
    ("Page Up, Down", "Scroll the log"),
    ("F5 and F9", "Save and load"),
    ("Esc", "Back out, then the menu"),
)


def _on_cache_lines(rect: Rect) -> Rect:
    """Widened to multiples of 16 pixels, which SDL fills several times faster."""
    left, right = rect.left // 16 * 16, -(-rect.right // 16) * 16
    return Rect(left, rect.y, right - left, rect.h)


class BattleScreen(Screen):
    offers_hints = True
    least = 640, 360

    def __init__(self, app: App, sitting: Sitting, saved: bool = False, opponent: Player | None = None) -> None:
        super().__init__(app)
        self.session = Session(sitting, opponent, app.speaker)
        self.presenter = self.session.presenter
        self.table = TableView(self.presenter.table(), self.presenter.bases)
        self.lenses = self.presenter.overlays()
        self.log = LogView(self.presenter.livery)
        self.column, self._toolbar = Column(), Still()
        self._tool, self._tool_version = Tool(), -1
        self._saved_at = self.session.changes
        self._warned = False
        """That autosave has failed."""
        self._result_shown = False
        self._card = Rect()
        """Where a hint covers the table."""
        self._private = not saved and self._has_secrets()
        """The others have been told to look away. Any of them may have loaded a save."""

    @property
    def tool(self) -> Tool:
        session = self.session
        if self._tool_version != session.version:
            asked = self.in_play and not (session.busy or session.delegating)
            view = session.view if asked else replace(session.view, decision=None)
            self._tool = self.presenter.tool(view, session.commit, session.delegate, self.app.say)
            self._tool_version = session.version
        return self._tool

    @property
    def in_play(self) -> bool:
        """Whether the person may answer decisions."""
        return True

    @property
    def settled(self) -> bool:
        return super().settled and self.table.tabletop.sharp and not self.session.advising

    @property
    def lively(self) -> bool:
        return self.session.busy or self.session.holding or not self.settled

    def _has_secrets(self) -> bool:
        session = self.session
        return len(session.people) > 1 and self.presenter.has_secrets(session.view.state, session.people)

    def _overlooked(self) -> bool:
        """Whether secrets have come up while everyone is still watching."""
        return not (self._private or self.session.busy or self.session.view.outcome) and self._has_secrets()

    def update(self, seconds: float) -> None:
        session = self.session
        session.speed = self.app.settings.animation_speed / 100
        if not self._overlooked():
            session.update(seconds)
        side = session.view.side if session.awaited is None and self._overlooked() else session.awaited
        if side is not None:
            self._private = self._has_secrets()
            if self._private:
                self.app.say("")
                self.app.open(HandOver(self.app, session, side))
            else:
                session.look_as(side)
        elif session.view.outcome and not session.busy and not self._result_shown:
            self.show_result()
        elif session.autosave and (problem := session.autosave.problem) and not self._warned:
            self._warned = True
            advice = "You can play on, and any earlier save is unharmed. To keep this position, save it elsewhere."
            complain(self.app, "Autosave has failed", f"{problem}. {advice}")

    def closed(self) -> None:
        self.app.speaker.hush()
        if self.session.autosave:
            self.session.autosave.finish()

    def show_result(self) -> None:
        self._result_shown = True
        self.app.open(ResultDialog(self.app, self.session, self._again, partial(self.app.close, self)))

    def _again(self) -> None:
        old, game = self.session.sitting, self.session.game
        self._switch_to(Sitting(old.title, old.players, Game.new(game.system, game.setup, game.seed + 1)))

    def _switch_to(self, sitting: Sitting) -> None:
        self.app.replace(self, BattleScreen(self.app, sitting, saved=True))

    # Input

    def preview(self, event: Event) -> bool:
        """A key that the next decision needs is not lost to an animation: it ends the animation and then acts."""
        needed = *self.presenter.decision_keys, *[pygame.K_i] * self.offers_hints
        if event.type == pygame.KEYDOWN and self.session.busy and event.key in needed:
            self.session.skip()
            self.app.draw()
        return False

    def handle(self, event: Event) -> None:
        ui = self.app.ui
        if event.type == pygame.MOUSEWHEEL and self.column.shown(ui, self.log.rect).collidepoint(ui.mouse):
            self.log.scroll(event.y)
        elif event.type == pygame.KEYDOWN and event.key in _PAGES:
            self.log.scroll(_PAGES[event.key])
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            self.session.skip()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_z and event.mod & _COMMAND:
            self._undo()
        elif not (event.type == pygame.MOUSEBUTTONDOWN and self._card.collidepoint(event.pos)):
            clicked = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
            skipping = clicked and self.session.busy and not self.table.tape
            self.table.handle(event, ui, self.tool)
            if skipping:
                self.session.skip()

    def back(self) -> None:
        if self.session.hinting and not self.table.tape:
            self.session.toggle_hint()
        elif not self.table.back(self.tool):
            self._menu()

    def _menu(self) -> None:
        options = [
            Action("resume", "Resume", lambda: None, primary=True),
            Action("save", "Save", self._save),
            Action("load", "Load", self._load),
            Action("study", "Sandbox", self._study, tip="Try things on a copy of this position, as you know it."),
            Action("settings", "Settings", lambda: self.app.open(SettingsScreen(self.app))),
            Action("leave", "Main menu", partial(self._leaving, partial(self.app.close, self))),
        ]
        options = [option for option in options if option.id != "study" or self.presenter.has_sandbox]
        self.app.open(Question(self.app, self.session.sitting.title, "The battle waits while this is open.", options))

    def _study(self) -> None:
        self.session.skip()
        if sandbox := self.presenter.sandbox(self.app, self.session.view.state):
            self.app.open(sandbox)

    def _undo_action(self) -> Action:
        refusal = self.session.undo_refusal(self.app.settings.practice_undo)
        tip = refusal or "Take back your last choice (U or Ctrl+Z)"
        return Action("undo", "Undo", self._undo, pygame.K_u, tip=tip, refusal=refusal)

    def _undo(self) -> None:
        refusal = self._undo_action().refusal
        self.app.say(refusal)
        if not refusal:
            self.session.undo(self.app.settings.practice_undo)
            self._result_shown = False

    def _save(self, then: Callable[[], object] = lambda: None) -> None:
        def done() -> None:
            self._saved_at = self.session.changes
            then()

        ask_to_save(self.app, self.session.sitting, done)

    def _load(self) -> None:
        self._leaving(partial(ask_to_load, self.app, self._switch_to))

    def _at_risk(self) -> bool:
        session = self.session
        unsaved = session.people and not session.game.outcome and self._saved_at != session.changes
        return bool(unsaved and session.autosave and session.autosave.finish())

    def _leaving(self, leave: Callable[[], object]) -> None:
        if self._at_risk():
            ask_before_leaving(self.app, "this battle", self._save, leave)
        else:
            leave()

    def may_quit(self) -> bool:
        if self._at_risk():
            self._leaving(partial(self.app.quit_past, self))
        return not self._at_risk()

    def _next_speed(self) -> None:
        speed = next((speed for speed in SPEEDS if speed > self.session.speed), SPEEDS[0])
        self.app.change(structs.replace(self.app.settings, animation_speed=round(100 * speed)))
        self.session.speed = speed

    def _help(self) -> None:
        hint = [_HINT_KEY] * self.offers_hints
        groups = {"Playing": (*self.presenter.keys, *hint, *table_view.KEYS, *_KEYS), "Overlays": self.lenses.keys}
        self.app.open(KeysDialog(self.app, groups))

    # Drawing

    def draw(self, ui: Ui) -> None:
        tool = self.tool
        layout = lay_out(ui, bars.PROMPT_HEIGHT, None if ui.settings.prompt_below else self.presenter.table().size)
        for panel in (layout.left, layout.right):
            ui.surface.fill(theme.PANEL, _on_cache_lines(panel).clip(ui.window))
        self._draw_table(ui, layout.table, tool)
        if layout.snug:
            self._draw_snugly(ui, layout, tool)
        else:
            self.presenter.draw_panel(ui, ui.inset(layout.left, 10), tool, self.session.view.deciding)
            self._draw_right(ui, ui.inset(layout.right, 10), tool)
        self._draw_prompt(ui, layout.prompt, tool)
        self._draw_hint(ui)

    def _draw_snugly(self, ui: Ui, layout: Layout, tool: Tool) -> None:
        view, groups, side = self.session.view, tool.tray(), layout.right.copy()
        names = self.session.kit.side_names(view.state)
        draw_status(ui, layout.left, self.presenter.status(), names, self.presenter.livery, view.deciding)
        self._draw_main_actions(ui, ui.inset(ui.take(side, 32), 4))
        sections = (
            Section("Choices", bars.tray_height(ui, groups), partial(bars.draw_tray, groups=groups)),
            Section(
                self.session.kit.forces_word,
                ui.px(ROOMY[1] - 20),
                lambda ui, room: self.presenter.draw_panel(ui, room, tool, view.deciding),
            ),
            Section(
                "Overlays", ui.px(130), lambda ui, room: self.lenses.draw_switches(ui, room, self.table.tape_action())
            ),
            Section("Log", side.h - ui.px(35), self._draw_log),
        )
        self.column.draw(ui, side, sections, (self.session.version, [group.title for group in groups]))

    def _draw_table(self, ui: Ui, rect: Rect, tool: Tool) -> None:
        self.table.show(self.presenter.table())
        self.table.follow(self.presenter.action())
        self.table.place(ui, rect, tool, self._card)
        focus = None if self.session.busy else self.presenter.focus(tool)
        with self.table.drawing(ui) as marker:
            if focus:
                self.lenses.draw_under(marker, focus)
            tool.draw_under(marker)
            self._draw_marks(marker)
            self.presenter.draw_models(marker, ui.seconds)
            if focus:
                self.lenses.draw_over(marker, focus)
            tool.draw_over(marker)
            if hint := self.session.hint:
                hint_card.draw_sketch(marker, hint.explanation.sketch, self.presenter.draw_ghost)
        note = tool.note()
        self.table.annotate(ui, note, (focus.target or focus.subject) if focus and note else None)

    def _draw_hint(self, ui: Ui) -> None:
        session, self._card = self.session, Rect()
        if (hint := session.hint) and not self.table.tape:
            actions = [
                Action("do-it", "Do it", partial(session.commit, hint.choice), pygame.K_RETURN, primary=True),
                Action("no-hint", "Dismiss", session.toggle_hint),
            ]
            self._card = hint_card.draw_card(ui, self.table.camera, hint.explanation, actions, self.presenter.bases())

    def _draw_question(self, ui: Ui, rect: Rect, tool: Tool) -> None:
        session, actions = self.session, tool.actions()
        if session.hint:
            # Enter belongs to the hint while it is up.
            actions = [replace(a, key=None, primary=False) if a.key == pygame.K_RETURN else a for a in actions]
        tip = "Show what the computer would do here, and why (I)" * (not session.hinting)
        hint = Action("hint", "Hint", session.toggle_hint, pygame.K_i, tip=tip, selected=session.hinting)
        prompt = "Thinking of a hint…" if session.advising else self._addressed(ui, rect, tool.prompt())
        bars.draw_prompt(
            ui, rect, prompt, actions, aside=hint if self.offers_hints else None, status=self.presenter.status()
        )

    def _draw_marks(self, marker: Marker) -> None:
        """Anything more to be drawn on the table, beneath the models."""

    def _main_actions(self) -> list[Action]:
        speed = f"{self.app.settings.animation_speed / 100:g}×"
        return [
            Action("menu", "Menu", self._menu),
            self._undo_action(),
            Action("save", "Save", self._save, pygame.K_F5, tip="Save the battle (F5)"),
            Action("load", "", self._load, pygame.K_F9),
            Action("speed", speed, self._next_speed, pygame.K_s, tip="Animation speed (S)"),
            Action("keys", "Keys", self._help, pygame.K_F1, tip="All the keys, and what the overlays mean (F1)"),
        ]

    def _draw_main_actions(self, ui: Ui, row: Rect) -> None:
        actions = self._main_actions()
        for action in actions:
            ui.shortcut(replace(action, id=f"key-{action.id}"))
        buttons = [replace(action, key=None) for action in actions if action.label]
        look = [(action.label, action.refusal, action.selected) for action in buttons]
        self._toolbar.draw(ui, row, look, lambda room: ui.buttons(room, buttons, 12))

    def _draw_right(self, ui: Ui, room: Rect, tool: Tool) -> None:
        self._draw_main_actions(ui, ui.take(room, 26, 8))
        self.lenses.draw_switches(ui, room, self.table.tape_action())
        ui.rule(room)
        groups = tool.tray()
        tray = Rect(room.x, 0, room.w, min(bars.tray_height(ui, groups), room.h - ui.px(100))).move_to(
            bottom=room.bottom
        )
        self._draw_log(ui, Rect(room.x, room.y, room.w, tray.y - room.y - ui.px(6)))
        bars.draw_tray(ui, tray, groups)

    def _draw_log(self, ui: Ui, room: Rect) -> None:
        ui.wheeled.append(room)
        self.log.draw(ui, room, self.session.lines)

    def _addressed(self, ui: Ui, rect: Rect, prompt: str) -> str:
        """People who share the screen are told whose turn it is, where there is room."""
        session = self.session
        if len(session.people) < 2 or session.view.side is None:
            return prompt
        named = f"{session.kit.side_names(session.view.state)[session.view.side]}: {prompt}"
        return named if bars.is_upright(rect) or ui.width_of(named, 11, True) <= ui.inset(rect, 6).w else prompt

    def _draw_prompt(self, ui: Ui, rect: Rect, tool: Tool) -> None:
        session, view = self.session, self.session.view
        if self.table.tape:
            done = Action("tape-away", "Put the tape away", self.table.toggle_tape)
            bars.draw_prompt(ui, rect, self.table.tape.prompt(), [done])
        elif session.busy:
            said = next((line.text for line in reversed(session.lines) if not line.dice), "")
            bars.draw_commentary(ui, rect, said, session.rolls, self.presenter.livery, self.presenter.status())
        elif view.outcome:
            result = Action("result", "Show the result", self.show_result, primary=True)
            bars.draw_prompt(ui, rect, self.presenter.result(view.outcome)[0], [result])
        elif session.delegating:
            bars.draw_prompt(ui, rect, "The computer is choosing…", [], theme.MUTED)
        elif view.decision:
            self._draw_question(ui, rect, tool)
        elif view.deciding is not None:
            bars.draw_prompt(
                ui, rect, f"{session.kit.side_names(view.state)[view.deciding]} is thinking…", [], theme.MUTED
            )
