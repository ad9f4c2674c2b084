"""The quiz: one position after another, with the reason after each answer and a score for each topic."""

from functools import partial
from random import Random

import pygame
from pygame import Rect

from art import theme
from game.academy.findings import no_evidence
from game.academy.learner import Learner
from game.academy.tools import Picker
from game.story import listed
from game.window.app import App
from game.window.tool import Tool
from game.window.ui import Action, Ui
from game.wolves import words
from game.wolves.academy.arranging import BoardScreen
from game.wolves.academy.board import Board
from game.wolves.academy.facts import Fact, height_plates, name_plates
from game.wolves.academy.questions import TOPICS, Question, ask
from scenarios.progress import Score

_PANEL, _HEAD, _FOOT, _SIDE_VIEW = 272, 64, 104, 128
_KEYS = {
    "Yes": pygame.K_y,
    "No": pygame.K_n,
    "Front": pygame.K_1,
    "Left": pygame.K_2,
    "Right": pygame.K_3,
    "Rear": pygame.K_4,
}


class Quiz(BoardScreen):
    def __init__(self, app: App, learner: Learner, seed: int) -> None:
        self.learner, self.luck = learner, Random(seed)
        self.only: str | None = None
        self.streak = 0
        self._deck: list[str] = []
        self.question = self._draw_question()
        super().__init__(app, Board(self.question.battle))
        self._pose(self.question)

    def _draw_question(self) -> Question:
        """Every topic comes up once before any comes again."""
        self._deck = self._deck or self.luck.sample(list(TOPICS), len(TOPICS))
        return ask(self.only or self._deck.pop(), self.luck)

    def _pose(self, question: Question) -> None:
        self.question, self.board = question, Board(question.battle)
        self.right: bool | None = None
        self.reasons: list[Fact] = []
        self.table.tape = None
        self.picker = Picker([] if question.options else [frame.body for frame in question.battle.frames[1:]])
        self.tool: Tool = self.picker

    def next_question(self) -> None:
        self._pose(self._draw_question())

    def _practise(self, topic: str) -> None:
        self.only = None if self.only == topic else topic
        self.next_question()

    def _answer(self, given: set[str]) -> None:
        self.right, self.reasons, self.tool = given == self.question.answer, self.question.explain(), Tool()
        self.streak = (self.streak + 1) * self.right
        self.learner.answer(self.question.topic, self.right)

    def back(self) -> None:
        if not self.table.back(self.tool):
            self.app.close(self)

    def draw(self, ui: Ui) -> None:
        question, window, battle = self.question, ui.window, self.board.battle
        panel = Rect(0, 0, ui.px(_PANEL), window.h).move_to(right=window.w)
        head = Rect(0, 0, panel.x, ui.px(_HEAD))
        foot = Rect(0, 0, panel.x, ui.px(_FOOT)).move_to(bottom=window.h)
        by_height = question.topic == "height"
        side_view = Rect(0, 0, panel.x, ui.px(_SIDE_VIEW) * (by_height and self.right is not None)).move_to(
            bottom=foot.y
        )
        with self.drawing(
            ui,
            Rect(0, head.bottom, panel.x, side_view.y - head.bottom),
            None,
            self.reasons[0].draw if self.reasons else no_evidence,
        ) as marker:
            name_plates(marker, battle, [frame.body for frame in battle.frames], heights=by_height)
            if question.topic in ("sight", "height", "lock"):
                height_plates(marker, battle.table)
        if side_view:
            self.draw_side_view(ui, side_view, self.pairing(battle.frames[0].id, battle.frames[1].id))
        for bar in (head, foot, panel):
            ui.surface.fill(theme.PANEL if bar is panel else theme.NIGHT, bar)
        ui.text(question.text, head, 24, bold=True, align="center")
        self._draw_foot(ui, ui.inset(foot, 10))
        self._draw_scores(ui, ui.inset(panel, 12))

    def _draw_foot(self, ui: Ui, room: Rect) -> None:
        question = self.question
        if self.right is None:
            answers = [
                Action(f"answer-{option.lower()}", f"  {option}  ", partial(self._answer, {option}), _KEYS[option])
                for option in question.options
            ]
            check = Action(
                "check", "Check my answer", lambda: self._answer(self.picker.picked), pygame.K_RETURN, primary=True
            )
            how = "Judge it by eye." if question.options else "Click every Frame that is caught."
            ui.text(how, ui.take(room, 24, 8), 14, theme.MUTED, align="center")
            ui.buttons(ui.take(room, 46), answers or [check], 17, stretch=False)
            return
        words_room, button = ui.columns(room, (4, 1), 16)
        names = [
            name if question.options else words.model_name(question.battle, name) for name in sorted(question.answer)
        ]
        answer = f"its {names[0].lower()} arc" if question.topic == "arc" else listed(names)
        heading = f"{'Correct' if self.right else 'Not quite'}. The answer is {answer}."
        ui.text(heading, ui.take(words_room, 24, 2), 17, theme.GOOD if self.right else theme.BAD, bold=True)
        ui.paragraph(" ".join(fact.reason for fact in self.reasons), words_room, 15 if question.options else 13)
        ui.button(
            button.inflate(0, -ui.px(34)), Action("next", "Next", self.next_question, pygame.K_RETURN, primary=True), 16
        )

    def _draw_scores(self, ui: Ui, room: Rect) -> None:
        title, back = ui.columns(ui.take(room, 28, 4), (2, 1))
        ui.text("Quiz", title, 19, bold=True)
        ui.button(back, Action("back", "Back", partial(self.app.close, self)), 12)
        ui.text(f"{self.learner.name}: {self.streak} right in a row", ui.take(room, 20, 10), 13, theme.MUTED)
        for topic, label in TOPICS.items():
            score, row = self.learner.record.quiz.get(topic, Score()), ui.take(room, 46, 5)
            lit = ui.area(row, Action(f"topic-{topic}", label, partial(self._practise, topic)))
            ui.box(row, theme.HOVERED if lit else theme.RAISED, theme.ACCENT if topic == self.only else None)
            inside = row.inflate(-ui.px(20), -ui.px(12))
            line = ui.take(inside, 20, 5)
            ui.text(label, line, 14, theme.ACCENT if topic == self.question.topic else theme.TEXT, bold=True)
            ui.text(f"{score.right} of {score.asked}", line, 13, theme.MUTED, align="midright")
            ui.meter(ui.take(inside, 6), score.right / max(score.asked, 1), theme.GOOD)
        ui.skip(room, ui.px(4))
        ui.paragraph("Click a topic to practise only that, and again to go back to all.", room, 12, theme.MUTED)
        ui.skip(room, ui.px(10))
        ui.button(ui.take(room, 28), self.table.tape_action(), 12)
