"""The replay screen, for any rule system."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Event, Rect

from art import theme
from art.camera import Camera
from art.dice import die
from art.tabletop import Tabletop
from game.players import HUMAN
from game.systems import KITS
from game.window.app import App, Screen
from game.window.battle import BattleScreen
from game.window.column import Column, Section
from game.window.dialogs import KeysDialog
from game.window.layout import Layout, lay_out
from game.window.log import LogView
from game.window.page import ROOMY
from game.window.replay import transport
from game.window.replay.playhead import Playhead
from game.window.replay.record import Record
from game.window.replay.timeline import Timeline, place_name
from game.window.status import draw_status
from game.window.table_view import TableView
from game.window.tool import Tool
from game.window.ui import Action, Ui, shortened
from geometry.plane import advance
from scenarios.saves import Sitting

_DECK_HEIGHT = 118
_IDLE_SECONDS = 0.3
_KEYS = (
    ("Tab", "See it as the next side did"),
    ("P", "Play on from the start of this Round"),
    ("Wheel, + and -", "Zoom"),
    ("Drag, Shift and arrows", "Pan"),
    ("F", "Fit the table"),
    ("T", "Tape measure"),
    ("Esc", "Back out, then leave"),
)


class ReplayScreen(Screen):
    """It never changes the sitting. `make_way` closes whatever should not lie beneath a battle played on from here."""

    least = 640, 360

    def __init__(self, app: App, sitting: Sitting, make_way: Callable[[], object] = lambda: None) -> None:
        super().__init__(app)
        game, kit = sitting.game, KITS[sitting.game.system.name]
        self.sitting, self.make_way = sitting, make_way
        self.presenter, self.names = kit.presenter(), kit.side_names(game.position.state)
        self.record = Record(game, self.presenter.historian)
        # A battle that is still being fought keeps its secrets until they are asked for.
        people = [side for side, player in enumerate(sitting.players) if player == HUMAN and not game.outcome]
        deciding = game.decision.side if game.decision else None
        side = deciding if deciding in people else next(iter(people), None)
        self.head = Playhead(self.record, self.presenter, side, app.speaker)
        self.head.speed = app.settings.animation_speed / 100
        self.timeline = Timeline(self.head, self.presenter.livery)
        self.table = TableView(self.presenter.table(), self.presenter.bases)
        self.lenses = self.presenter.overlays()
        self.log = LogView(self.presenter.livery)
        self.column = Column()
        self._tool, self._tool_version = Tool(), -1
        self._rehearsal = self._rehearse()
        self._rehearsed, self._idle = False, 0.0

    @property
    def tool(self) -> Tool:
        if self._tool_version != self.head.version:
            earlier, self._tool_version = self._tool, self.head.version
            self._tool = self.presenter.onlooker(self.head.view, earlier)
        return self._tool

    @property
    def settled(self) -> bool:
        return super().settled and self.table.tabletop.sharp

    @property
    def lively(self) -> bool:
        return self.head.busy or not (self.settled and self._rehearsed)

    def update(self, seconds: float) -> None:
        self.head.update(seconds)
        self._idle = 0.0 if self.head.busy else self._idle + seconds
        if self._idle > _IDLE_SECONDS and self.settled and not self._rehearsed:
            self._rehearsed = next(self._rehearsal, None) is None

    def _rehearse(self) -> Iterator[object]:
        """Art is made when first shown, which would make scrubbing stutter. So idle frames make it beforehand."""
        states, sheet = [moment.state for moment in self.record.moments], pygame.Surface((64, 64), depth=32)
        table, camera = self.record.game.system.scene(states[-1]).table, Camera(sheet.get_rect())
        camera.fit(table.size)
        for piece in table.terrain if table != self.table.table else ():
            Tabletop(replace(table, terrain=(piece,))).draw(sheet, camera)
            yield piece
        yield from self.presenter.rehearse(states, self.table.camera.scale)

    def closed(self) -> None:
        self.app.speaker.hush()

    # Input

    def preview(self, event: Event) -> bool:
        self._idle = 0.0
        return False

    def handle(self, event: Event) -> None:
        ui = self.app.ui
        if event.type == pygame.MOUSEWHEEL and self.column.shown(ui, self.log.rect).collidepoint(ui.mouse):
            self.log.scroll(event.y)
        elif event.type == pygame.KEYDOWN and not ui.shift and transport.press(self.head, event.key):
            return
        elif not self.timeline.handle(event, ui):
            self.table.handle(event, ui, self.tool)

    def back(self) -> None:
        if not self.table.back(self.tool):
            self.app.close(self)

    def _next_side(self) -> None:
        sides = [None, *range(len(self.names))]
        self.head.look_as(sides[(sides.index(self.head.reel.side) + 1) % len(sides)])

    def _players(self) -> tuple[str, ...]:
        """Someone who plays on takes the side that they are watching, or else the first if it was all computers."""
        players, side = self.sitting.players, self.head.reel.side
        taken = 0 if side is None and HUMAN not in players else side
        return tuple(HUMAN if n == taken else player for n, player in enumerate(players))

    def _play_on(self, round: int) -> None:
        sitting = Sitting(self.sitting.title, self._players(), self.record.resumed(round))
        self.app.close(self)
        self.make_way()
        self.app.open(BattleScreen(self.app, sitting, saved=True))

    def _play_on_action(self) -> Action:
        round, word = self.head.reel.round_at(self.head.step), self.record.round_word
        own = " and ".join(name for name, player in zip(self.names, self._players(), strict=True) if player == HUMAN)
        tip = f"Play {own} in a new battle, from the start of {word} {round}. This one stays as it is."
        refusal = "" if 0 < round <= len(self.record.game.round_starts) else f"No {word} has begun at this point."
        run = partial(self._play_on, round)
        return Action("play-on", f"Play on from this {word}", run, pygame.K_p, tip=tip, refusal=refusal)

    def _help(self) -> None:
        keys = [(key, use.replace("Round", self.record.round_word)) for key, use in (*transport.KEYS, *_KEYS)]
        self.app.open(KeysDialog(self.app, {"Replaying": keys, "Overlays": self.lenses.keys}))

    # Drawing

    def draw(self, ui: Ui) -> None:
        tool, layout = self.tool, lay_out(ui, _DECK_HEIGHT)
        self._draw_table(ui, layout.table, tool)
        for panel in (layout.left, layout.right, layout.prompt):
            ui.surface.fill(theme.PANEL, panel)
        if layout.snug:
            self._draw_snugly(ui, layout, tool)
        else:
            self.presenter.draw_panel(ui, ui.inset(layout.left, 10), tool, None)
            self._draw_right(ui, ui.inset(layout.right, 10))
        self._draw_deck(ui, layout.prompt)

    def _draw_snugly(self, ui: Ui, layout: Layout, tool: Tool) -> None:
        def view(ui: Ui, room: Rect) -> None:
            self._draw_eyes(ui, room)
            ui.button(ui.take(room, 28), self._play_on_action())

        side, tape = layout.right.copy(), self.table.tape_action()
        draw_status(ui, layout.left, self.presenter.status(), self.names, self.presenter.livery, None)
        self._draw_heading(ui, ui.inset(ui.take(side, 32), 4))
        sections = (
            Section("View", ui.px(57 + 29 * ((len(self.names) + 1) // 2)), view),
            Section(
                KITS[self.record.game.system.name].forces_word,
                ui.px(ROOMY[1] - 20),
                lambda ui, room: self.presenter.draw_panel(ui, room, tool, None),
            ),
            Section("Overlays", ui.px(130), lambda ui, room: self.lenses.draw_switches(ui, room, tape)),
            Section("Log", side.h - ui.px(35), self._draw_log),
        )
        self.column.draw(ui, side, sections, None)

    def _draw_table(self, ui: Ui, rect: Rect, tool: Tool) -> None:
        head = self.head
        self.table.show(self.presenter.table())
        self.table.follow(self.presenter.action())
        self.table.place(ui, rect, tool)
        focus = None if head.busy else self.presenter.focus(tool)
        with self.table.drawing(ui) as marker:
            if focus:
                self.lenses.draw_under(marker, focus)
            self.presenter.draw_models(marker, ui.seconds)
            if focus:
                self.lenses.draw_over(marker, focus)
            tool.draw_over(marker)
            for body, word in self.record.historian.secrets(head.view.state) if head.reel.side is None else ():
                marker.label(advance(body.at, 180, body.radius + 0.8), word, theme.MUTED, 10)
        self.table.annotate(ui, tool.note())

    def _draw_heading(self, ui: Ui, row: Rect) -> None:
        leave = Action("leave", "Close", partial(self.app.close, self), tip="Leave the replay (Esc)")
        title, buttons = ui.columns(row, (2, 3))
        ui.text("Replay", title, 19, theme.ACCENT, bold=True)
        ui.buttons(buttons, [Action("keys", "Keys", self._help, pygame.K_F1), leave], 12)

    def _draw_log(self, ui: Ui, room: Rect) -> None:
        ui.wheeled.append(room)
        self.log.draw(ui, room, self.head.reel.lines(self.head.step))

    def _draw_right(self, ui: Ui, room: Rect) -> None:
        self._draw_heading(ui, ui.take(room, 26, 8))
        self._draw_eyes(ui, room)
        ui.rule(room, 4)
        self.lenses.draw_switches(ui, room, self.table.tape_action())
        ui.rule(room)
        foot = Rect(room.x, room.bottom - ui.px(32), room.w, ui.px(32))
        self._draw_log(ui, room.move_to(h=foot.y - room.y - ui.px(8)))
        ui.button(foot, self._play_on_action())

    def _draw_eyes(self, ui: Ui, room: Rect) -> None:
        def eyes(side: int | None, label: str, tip: str) -> Action:
            look = partial(self.head.look_as, side)
            return Action(f"side-{side}", label, look, tip=f"{tip} (Tab)", selected=side == self.head.reel.side)

        ui.shortcut(Action("next-side", "", self._next_side, pygame.K_TAB))
        ui.row(room, [eyes(None, "Everything shown", "Every side's secrets are in view")])
        sides = [eyes(side, name, f"Only what {name} knew at the time") for side, name in enumerate(self.names)]
        for first in range(0, len(sides), 2):
            ui.row(room, sides[first : first + 2])

    def _draw_deck(self, ui: Ui, deck: Rect) -> None:
        head = self.head
        ui.surface.fill(theme.RULE, (deck.x, deck.y, deck.w, ui.px(2)))
        room = deck.inflate(-ui.px(20), -ui.px(12))
        self._draw_commentary(ui, ui.take(room, 24, 2))
        self.timeline.draw(ui, ui.take(room, 45, 3))
        place, middle, rest = ui.columns(ui.take(room, 30), (10, 16, 10), 10)
        ui.text(place_name(head.reel, head.reel.span_at(head.step)), place, 13, theme.MUTED, bold=True)
        transport.draw(ui, middle, head)
        speed, count = ui.columns(rest, (2, 3))
        ui.button(speed, Action("speed", f"{head.speed:g}×", head.next_speed, pygame.K_s, tip="Speed (S)"))
        ui.text(f"Event {head.step} of {head.reel.last}", count, 12, theme.MUTED, align="midright")

    def _draw_commentary(self, ui: Ui, strip: Rect) -> None:
        """The latest event with its dice, or else what to do."""
        head = self.head
        lines = head.reel.lines(head.step, max(head.step - 1, 0))
        said = lines[0].text if lines else "Press Space to play, or drag along the timeline."
        if self.table.tape:
            said, lines = ui.keys.in_sentences(self.table.tape.prompt()), []
        dice = [(*face, line.sides) for line in lines for face in line.dice]
        pitch = min(strip.h, strip.w // (3 * len(dice) or 1))
        for n, (face, success, sides) in enumerate(dice):
            picture = die(face, max(pitch - 2, 1), success, sides)
            ui.surface.blit(picture, (strip.right - pitch * (len(dice) - n), strip.y + 1))
        strip.w -= pitch * len(dice) + ui.px(6)
        size = next((size for size in (14, 13, 12) if ui.width_of(said, size, True) <= strip.w), 11)
        place = ui.text(said, strip, size, bold=True)
        self.presenter.status().explain(
            ui, shortened(said, ui.px(size), strip.w, True), place.move_to(w=strip.w), strip, size
        )
