"""Striker II as the battle screen sees it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from typing import Any, ClassVar

from pygame import Rect, Surface

from art import striker as art
from art import theme
from art.livery import Livery, emblem
from art.overlays import Marker
from game.lengths import ruler_for
from game.striker import words
from game.striker.glossary import GLOSSARY
from game.striker.historian import StrikerHistorian
from game.striker.window import hints
from game.striker.window.deploying import Deploying
from game.striker.window.desk import Looking, Memory
from game.striker.window.figures import draw_counter, livery_of, look
from game.striker.window.firing import Firing
from game.striker.window.lenses import Lenses
from game.striker.window.moving import Moving
from game.striker.window.panel import Panel
from game.striker.window.rallying import Rallying
from game.striker.window.stage import Stage
from game.window.desk import DeskTool
from game.window.hint import Explanation
from game.window.marking.parts import Parts, Reading
from game.window.marking.presenter import MarkingPresenter
from game.window.presenter import Box
from game.window.status import Status
from game.window.still import Still
from game.window.tool import Tool
from game.window.ui import Row, Ui
from geometry.body import Body
from rules.core.game import View
from rules.core.messages import Choice, Outcome
from rules.striker.battle import Battle, Phase, Team, side_of
from rules.striker.choices import Done
from rules.striker.command_phase import WhoRallies
from rules.striker.deployment import WhereToDeploy
from rules.striker.fire_phase import WhoFires, ready
from rules.striker.movement_phase import WhoMoves
from rules.striker.victory import scores


class StrikerPresenter(MarkingPresenter[Battle]):
    box = Box(
        "Striker II",
        "Platoons and companies of the far future, in fire teams of four. See first, and keep your people in hand.",
        "Striker II is by Stephen Madjanovich, after Striker by Game Designers' Workshop.",
        forces="forces",
        first="meeting-at-the-cross",
    )
    keys = (
        ("Click, and again", "Select a team, then its squad, section and platoon"),
        ("Left drag", "Select all in a box"),
        ("1 to 5", "Select the team, squad, section, platoon or all"),
        ("Right click", "Add a team or a waypoint; take back an attack; fire from that point of a move"),
        ("Tab", "Next squad to move, or team to fire"),
        ("O and G", "Hide, and come out"),
        ("P", "Pop-up; Q and E set its height"),
        ("G", "Declare the suggested attacks"),
        ("Enter", "Open fire"),
        ("X", "End the phase, or hold fire"),
        ("F2 and F3", "The briefing; explain a note"),
    )
    historian = StrikerHistorian()
    looking = Looking
    tools: ClassVar[Mapping[type, Callable[[Any, Any], DeskTool[Any]]]] = {
        WhereToDeploy: Deploying,
        WhoRallies: Rallying,
        WhoMoves: Moving,
        WhoFires: Firing,
    }

    def __init__(self) -> None:
        super().__init__(Stage())
        self._memories: dict[int | None, Memory] = defaultdict(Memory)
        self._in_hand: Looking
        self._shared = False
        """Two people are at the screen."""
        self._bluff: tuple[View[Battle] | None, bool] = None, False
        self._group: list[str] = []
        self._known: dict[str, Team] = {}
        """Each team as it was last shown, for its portrait once it has gone."""

    def show(self, view: View[Battle]) -> None:
        super().show(view)
        self._known |= {id: team for id, team in view.state.teams.items() if team.spotted}

    def tool(
        self,
        view: View[Battle],
        commit: Callable[[Choice], None],
        delegate: Callable[[], None],
        say: Callable[[str], None],
    ) -> Tool:
        return self._reminded(super().tool(view, commit, delegate, say))

    def onlooker(self, view: View[Battle], earlier: Tool) -> Tool:
        return self._reminded(super().onlooker(view, earlier))

    def _reminded(self, tool: Tool) -> Tool:
        assert isinstance(tool, Looking)
        tool.remember(self._memories[tool.side])
        return tool

    def draw_panel(self, ui: Ui, rect: Rect, tool: Tool, deciding: int | None) -> None:
        assert isinstance(tool, Looking)
        if tool.memory.group != self._group:
            self._group, self._panel = tool.memory.group, Still()
        self._in_hand = tool
        super().draw_panel(ui, rect, tool, deciding)

    def paint_panel(self, ui: Ui, room: Rect, reading: Reading) -> None:
        Panel(Parts(ui, room, self.status(), reading), self.stage.battle, self._in_hand, not self.stage.event).draw()

    def standing_answer(self, view: View[Battle]) -> Choice | None:
        """The computer reads nothing into a step that is passed at once, so nobody need bluff against it."""
        if self._shared or not isinstance(view.decision, WhoFires):
            return None
        if self._bluff[0] is not view:
            self._bluff = view, not (view.state.orders or ready(view.state))
        return Done() if self._bluff[1] else None

    def explain(self, view: View[Battle], choice: Choice) -> Explanation:
        return hints.explain(view, choice)

    def draw_ghost(self, marker: Marker, body: Body) -> None:
        if team := self.stage.battle.teams.get(body.id):
            draw_counter(marker, team, body, self.livery(team.side), 170)

    def portrait(self, state: Battle, id: str, pixels: int) -> Surface:
        team, livery = state.teams.get(id) or self._known.get(id), livery_of(state, side_of(id))
        return art.portrait(look(team, livery), pixels) if team and team.card else emblem(livery, pixels)

    def livery(self, side: int) -> Livery:
        return livery_of(self.stage.battle, side)

    def overlays(self) -> Lenses:
        return Lenses()

    def has_secrets(self, state: Battle, people: Collection[int]) -> bool:
        self._shared = len(people) > 1
        return not all(team.spotted for team in state.teams.values())

    def status(self) -> Status:
        battle = self.stage.battle
        turn = f"Turn {battle.turn}/{battle.turns}" if battle.turn else "Set-up"
        phase = "" if battle.phase is Phase.SET_UP else f"{battle.phase.title()} Phase"
        return Status(turn, phase, "Score", list(map(str, scores(battle))), GLOSSARY, ruler_for(battle.table))

    def result(self, outcome: Outcome) -> tuple[str, str, list[list[Row]]]:
        battle, sides = self.stage.battle, []
        for side in 0, 1:
            rows = [Row(aim.name, str(aim.points)) for aim in battle.objectives if aim.holder == side]
            rows.append(Row("Enemy teams destroyed or fled", str(battle.sides[1 - side].lost)))
            sides.append([*rows, Row("Score", str(outcome.scores[side]), theme.ACCENT, True)])
        return (
            words.verdict(battle, outcome).rstrip("."),
            f"The battle ended in turn {battle.turn} of {battle.turns}.",
            sides,
        )


PRESENTER = StrikerPresenter
