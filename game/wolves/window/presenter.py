"""Gamma Wolves, as the battle screen asks for it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator

import pygame
from pygame import Rect, Surface

from art import theme
from art.camera import Camera
from art.livery import Livery
from art.mechs import portrait
from art.mechs.miniature import prepare_mech
from art.overlays import Marker
from game.lengths import ruler_for
from game.window.app import App, Screen
from game.window.hint import Explanation
from game.window.lenses import Focus, Lens, Lenses
from game.window.presenter import Presenter
from game.window.status import Status
from game.window.still import Still
from game.window.tool import Tool
from game.window.ui import Row, Ui
from game.wolves import hints, words
from game.wolves.academy.board import Board
from game.wolves.academy.sandbox import Sandbox
from game.wolves.glossary import GLOSSARY
from game.wolves.history.historian import WolvesHistorian
from game.wolves.window import aims
from game.wolves.window.desk import HEIGHTS, Desk, Looking, Order
from game.wolves.window.marks import draw_exits
from game.wolves.window.panel import Panel
from game.wolves.window.shooting import Shooting
from game.wolves.window.stage import Stage, draw_model, livery_of, miniature, on_table
from game.wolves.window.tools import TOOLS, standing_answer
from geometry.body import Body
from geometry.plane import advance
from geometry.table import Table
from rules.core.game import View
from rules.core.messages import Choice, Event, Outcome
from rules.wolves.battle import Battle, Phase, token_body
from rules.wolves.events import ClockFell


class WolvesPresenter(Presenter[Battle]):
    historian = WolvesHistorian()
    has_sandbox = True
    keys = (
        ("Click", "Select, move, or attack"),
        ("Drag, Q and E", "Set the facing at the end of a move"),
        ("Right or Shift click", "Add a waypoint"),
        ("Tab", "Next Frame"),
        ("1 to 9", "Choose a weapon"),
        ("G, J, O", "Claim salvage, jet burn, hold"),
        ("P, X", "Pass, end the phase"),
        ("F2", "The mission, and how to win it"),
        ("F3", "Explain the note by the pointer"),
        ("Enter, N", "Yes and no, when asked"),
    )
    decision_keys = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_n, pygame.K_TAB, pygame.K_p, pygame.K_x)

    def __init__(self) -> None:
        self.stage = Stage()
        self._orders: dict[int | None, set[Order]] = defaultdict(set)
        self._shooting: Shooting | None = None
        self._last_card: str | None = None
        self._viewer: int | None = None
        self._panel = Still()
        self._starting_clocks: dict[int, int] = {}
        self._reading: tuple[Tool, str | None] | None = None
        """The tool and its selection when the mission was asked for: it stays up until either changes."""

    def recall(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, ClockFell):
                self._starting_clocks.setdefault(event.side, event.left + event.amount)

    def show(self, view: View[Battle]) -> None:
        if view.side != self._viewer:
            # The card that the last person left up would tell a Frame from its decoy.
            self._viewer, self._last_card = view.side, None
        self.stage.show(view.state)

    def begin(self, event: Event, afterwards: Battle) -> float:
        self.recall([event])
        return self.stage.begin(event, afterwards)

    def act(self, progress: float) -> None:
        self.stage.act(progress)

    def standing_answer(self, view: View[Battle]) -> Choice | None:
        return standing_answer(view, self._orders[view.side])

    def delegates(self, view: View[Battle]) -> bool:
        return not view.state.round and Order.SET_UP in self._orders[view.deciding]

    def explain(self, view: View[Battle], choice: Choice) -> Explanation:
        return hints.explain(view, choice)

    def draw_ghost(self, marker: Marker, body: Body) -> None:
        model = self.stage.battle.frame(body.id)
        draw_model(marker, self.stage.battle, model, body, 200)
        if not model.all_round:
            tail, head = (advance(body.at, body.facing, body.radius + out) for out in (0.2, 1.4))
            marker.arrow(tail, head, theme.ACCENT)

    def tool(
        self,
        view: View[Battle],
        commit: Callable[[Choice], None],
        delegate: Callable[[], None],
        say: Callable[[str], None],
    ) -> Tool:
        desk = Desk(
            view, commit, delegate, say, self._orders[view.side], self._shooting.selected if self._shooting else None
        )
        tool = TOOLS[type(view.decision)](desk, view.decision) if view.decision else Looking(desk)
        if isinstance(tool, Shooting):
            self._shooting = tool
        elif not view.decision:
            tool.battle = self.stage.battle
        return tool

    def onlooker(self, view: View[Battle], earlier: Tool) -> Tool:
        tool = Looking(Desk(view, lambda _: None, lambda: None, lambda _: None, set(), None))
        tool.selected = earlier.selected if isinstance(earlier, Looking) else None
        return tool

    def rehearse(self, states: Iterable[Battle], scale: float) -> Iterator[object]:
        sheet = Surface((1, 1), depth=32)
        looks = {
            miniature(state, frame): (state, frame) for state in states for frame in state.frames if frame.on_table
        }
        for look, (_, frame) in looks.items():
            prepare_mech(look, frame.body.radius)
        for look, (battle, frame) in looks.items():
            draw_model(Marker(sheet, Camera(sheet.get_rect(), frame.body.at, scale), 1), battle, frame)
            yield look

    def portrait(self, state: Battle, id: str, pixels: int) -> Surface:
        return portrait(miniature(state, state.frame(id)), pixels)

    def table(self) -> Table:
        return self.stage.battle.table

    def livery(self, side: int) -> Livery:
        return livery_of(self.stage.battle, side)

    def bases(self) -> list[Body]:
        battle = self.stage.battle
        return [model.body for model in on_table(battle)] + [token_body(at) for at in battle.loose.values()]

    def overlays(self) -> Lenses:
        return Lenses(HEIGHTS, Lens.SIGHT, Lens.LOCK, Lens.REACH, Lens.BLAST, Lens.CORRIDOR, Lens.WATCHERS)

    def focus(self, tool: Tool) -> Focus | None:
        assert isinstance(tool, Looking)
        return tool.focus()

    def has_secrets(self, state: Battle, people: Collection[int]) -> bool:
        hidden = [*(frame for frame in state.frames if frame.active and not frame.revealed), *state.contacts]
        deploying = state.phase is Phase.DEPLOYMENT and any(state.sides[side].reserves for side in people)
        return deploying or any(model.side in people for model in hidden)

    def draw_models(self, marker: Marker, seconds: float) -> None:
        draw_exits(marker, self.stage.battle, self._viewer)
        self.stage.draw(marker, seconds)
        for body in (contact.body for contact in self.stage.battle.contacts if contact.side == self._viewer):
            marker.tag(body, "Your decoy", theme.MUTED)

    def draw_panel(self, ui: Ui, rect: Rect, tool: Tool, deciding: int | None) -> None:
        assert isinstance(tool, Looking)
        self._last_card = tool.shown or self.stage.subject or self._last_card
        reading = self._reading == (tool, tool.selected)
        card = tool.hovered if reading else self._last_card

        def read_mission() -> None:
            self._reading = None if reading else (tool, tool.selected)

        def pick(id: str) -> None:
            self._reading = None
            tool.pick(id)

        panel = Panel(
            self.stage.battle,
            self._viewer,
            deciding,
            card,
            tool.selected,
            self._starting_clocks,
            pick,
            read_mission,
            self.stage.before_phases,
        )
        key = tool, self.stage.changes, deciding, card, tool.selected, reading
        self._panel.draw(ui, rect, key, lambda room: panel.draw(ui, room))

    def status(self) -> Status:
        battle = self.stage.battle
        round = f"Round {battle.round}" if battle.round else "Opening"
        phase = "Initiative" if self.stage.before_phases else words.title(battle.phase)
        clocks = [str(side.clock) for side in battle.sides]
        return Status(round, phase, "War-Clock", clocks, GLOSSARY, ruler_for(battle.table))

    def result(self, outcome: Outcome) -> tuple[str, str, list[list[Row]]]:
        battle, sides = self.stage.battle, []
        for number in range(len(battle.sides)):
            role = aims.role_of(battle, number).title()
            rows = [Row(role, colour=theme.ACCENT, bold=True)] if role else []
            sides.append(rows + aims.reckoning(battle, number, outcome.scores[number]))
        headline, ending = words.verdict(battle, outcome)
        return headline, f"{ending} {aims.summing_up(battle)}", sides

    def sandbox(self, app: App, state: Battle) -> Screen:
        return Sandbox(app, Board.copy_of(state))


PRESENTER = WolvesPresenter
