"""Gamma Wolves as the academy teaches it."""

from collections.abc import Callable

from pygame import Rect

from art.overlays import Marker
from game.academy.bench import Bench, Pair
from game.academy.findings import Evidence, Finding
from game.academy.learner import Learner
from game.academy.subject import Play, Subject
from game.lengths import ruler_for
from game.sittings import fresh_seed
from game.window.app import App
from game.window.lenses import Lens
from game.window.tool import Tool
from game.window.ui import Action, Ui
from game.wolves import words
from game.wolves.academy.arranging import Arranger, BoardView
from game.wolves.academy.board import Board
from game.wolves.academy.exercise import Exercise
from game.wolves.academy.facts import height_plates, name_plates
from game.wolves.academy.goals import draw_zone, judge, wording
from game.wolves.academy.playing import PlayingStep
from game.wolves.academy.quiz import Quiz
from game.wolves.academy.sandbox import Sandbox
from game.wolves.academy.situation import Situation
from geometry.body import Body
from rules.wolves.battle import Battle
from scenarios.lessons import Goal, Step
from scenarios.wolves.lessons import Check


class _Mover(Arranger):
    def prompt(self) -> str:
        name = words.model_name(self.board.battle, self.only or "")
        return f"Drag {name} to move it. Drag the dot in front of it, or press Q and E, to turn it."


class WolvesBench(BoardView, Bench):
    noun = "Frame"

    def __init__(self, step: Step[Battle]) -> None:
        super().__init__(Board(step.position, roofs=False), *(Lens[name.upper()] for name in step.overlays))
        self.step, self.overlays = step, self.lenses

    def bodies(self) -> list[Body]:
        return self.bases()

    def name(self, id: str) -> str:
        return words.model_name(self.board.battle, id)

    def judge(self, goal: Goal) -> Finding:
        return judge(goal, Situation(self.board.battle))

    def wording(self, goal: Goal) -> str:
        return wording(goal, self.name, ruler_for(self.board.table))

    def fits(self, body: Body) -> bool:
        return not self.board.battle.scene().in_the_way(body, roofs=False)

    def put(self, body: Body) -> None:
        self.board.set_body(body)

    def mover(self, id: str, let_go: Callable[[], None]) -> Tool:
        return _Mover(self.board, let_go, only=id)

    def telling_picks(self) -> list[str]:
        """Arcs and a Blast are one picture, however many are picked."""
        return sorted(self.right_picks())[: 1 if self.step.goals[0].check in (Check.ARC, Check.BLAST) else None]

    def draw(self, marker: Marker, pair: Pair | None, evidence: Evidence, seconds: float) -> None:
        def under(marker: Marker) -> None:
            evidence(marker)
            for goal in self.step.goals:
                if goal.check is Check.ZONE:
                    draw_zone(marker, goal)

        self.draw_board(marker, self.focus(*pair) if pair else None, under, seconds)
        name_plates(marker, self.board.battle, [model.body for model in self.board.models], heights=self.step.side_view)
        if self.step.side_view:
            height_plates(marker, self.board.table)

    def draw_from_the_side(self, ui: Ui, rect: Rect, viewer: str, target: str) -> None:
        self.draw_side_view(ui, rect, self.pairing(viewer, target))


def _extras(app: App, learner: Learner) -> list[Action]:
    return [
        Action("sandbox", "Sandbox", lambda: app.open(Sandbox.starter(app)), detail="Set up Frames, and see why"),
        Action("quiz", "Quiz", lambda: app.open(Quiz(app, learner, fresh_seed())), detail="Endless positions to judge"),
    ]


SUBJECT = Subject(
    "Gamma Wolves", WolvesBench, Play(PlayingStep, lambda step, deadline: Exercise(step).problem(deadline)), _extras
)
