"""The screens for the steps of a lesson that have no turns: placing, measuring and picking."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event, Rect

from art import theme
from art.overlays import Marker
from game.academy import coach
from game.academy.coach import Coach, Standing
from game.academy.prose import in_units
from game.lengths import ruler_for
from game.story import listed
from game.window.app import App
from game.window.lenses import Focus, Lens
from game.window.tape import Tape, body_at
from game.window.tool import Tool
from game.window.ui import Action, Ui
from game.wolves import words
from game.wolves.academy.arranging import Arranger, BoardScreen
from game.wolves.academy.board import Board
from game.wolves.academy.facts import height_plates, name_plates, no_evidence
from game.wolves.academy.goals import about, candidates, draw_zone, judge, right_picks, wording
from game.wolves.academy.proofing import answer_of, findings
from game.wolves.academy.situation import Finding, Situation
from geometry.plane import Point, advance, between, swing
from scenarios.wolves.lessons import ANY, Check, Step

_PANEL, _SIDE_VIEW = 272, 128
_SHOWING_SECONDS = 1.3


def lenses_of(step: Step) -> list[Lens]:
    return [Lens[name.upper()] for name in step.overlays]


def draw_checklist(ui: Ui, room: Rect, items: Sequence[tuple[str, bool | None]], size: float = 13) -> None:
    """Each thing asked for, with a tick, a cross, or an empty ring while it has not been judged."""
    for text, met in items:
        x, y, unit = room.x + ui.px(8), room.y + ui.px(size * 0.72), ui.px(4)
        pygame.draw.aacircle(
            ui.surface,
            theme.FAINT if met is None else theme.GOOD if met else theme.BAD,
            (x, y),
            2 * unit,
            ui.px(1.5) * (met is None),
        )
        tick = [((-1, 0), (-0.25, 0.8)), ((-0.25, 0.8), (1, -0.8))]
        cross = [((-0.8, -0.8), (0.8, 0.8)), ((-0.8, 0.8), (0.8, -0.8))]
        for (ax, ay), (bx, by) in [] if met is None else tick if met else cross:
            pygame.draw.aaline(
                ui.surface, theme.INK, (x + ax * unit, y + ay * unit), (x + bx * unit, y + by * unit), ui.px(2)
            )
        words_room = Rect(room.x + ui.px(24), room.y, room.w - ui.px(24), room.h)
        ui.paragraph(text, words_room, size)
        ui.skip(room, words_room.y - room.y + ui.px(5))


class StepScreen(BoardScreen):
    """`show_me` opens the step afresh and calls `demonstrate` on that."""

    prompt = ""

    def __init__(self, app: App, step: Step, guide: Coach, show_me: Callable[[], None]) -> None:
        super().__init__(app, Board(step.position, roofs=False), *lenses_of(step))
        self.step, self.coach, self.show_me = step, guide, show_me
        self.ruler = ruler_for(self.board.table)
        self.evidence: list[Finding] = []
        self.tool = Tool()

    def name(self, id: str) -> str:
        return words.model_name(self.board.battle, id)

    def demonstrate(self) -> None:
        raise NotImplementedError

    def checklist(self) -> list[tuple[str, bool | None]]:
        raise NotImplementedError

    def actions(self) -> list[Action]:
        return []

    def pair(self) -> tuple[str, str | None] | None:
        """Whom the overlays and the side view are about."""
        goal = next((goal for goal in self.step.goals if goal.other), self.step.goals[0])
        return (goal.subject, goal.other or None) if goal.subject else None

    def report(self, right: bool, evidence: list[Finding], remark: str = "") -> None:
        self.evidence = evidence
        said = in_units(self.step.done, self.ruler) if right else remark
        self.coach.report(right, said or " ".join(found.text for found in evidence[:2]))

    def back(self) -> None:
        if not (self.table.tape and self.table.back(self.tool)):
            self.coach.leave()

    def handle(self, event: Event) -> None:
        if self.coach.standing is not Standing.SHOWING:
            super().handle(event)

    def draw(self, ui: Ui) -> None:
        window, pair = ui.window, self.pair()
        panel = Rect(0, 0, ui.px(_PANEL), window.h).move_to(right=window.w)
        strip = Rect(0, 0, panel.x, ui.px(coach.HEIGHT))
        side_view = Rect(0, 0, panel.x, ui.px(_SIDE_VIEW) * self.step.side_view).move_to(bottom=window.h)
        focus: Focus | None = self.focus(*pair) if pair else None
        with self.drawing(
            ui, Rect(0, strip.bottom, panel.x, side_view.y - strip.bottom), focus, self._draw_marks
        ) as marker:
            name_plates(
                marker, self.board.battle, [model.body for model in self.board.models], heights=self.step.side_view
            )
            if self.step.side_view:
                height_plates(marker, self.board.table)
        ui.surface.fill(theme.PANEL, side_view)
        if self.step.side_view and pair and pair[1]:
            self.draw_side_view(ui, side_view, self.pairing(pair[0], pair[1]))
        elif self.step.side_view:
            ui.text("Point at a Frame to see it from the side.", side_view, 13, theme.MUTED, align="center")
        self.coach.draw(ui, strip, self.show_me)
        self._draw_panel(ui, panel)

    def _draw_marks(self, marker: Marker) -> None:
        for finding in self.evidence:
            finding.draw(marker)
        for goal in self.step.goals:
            if goal.check is Check.ZONE:
                draw_zone(marker, goal)

    def _draw_panel(self, ui: Ui, panel: Rect) -> None:
        ui.surface.fill(theme.PANEL, panel)
        room = ui.inset(panel, 12)
        legend = Rect(room.x, room.bottom - ui.px(150), room.w, ui.px(150))
        ui.text("Your task", ui.take(room, 24, 8), 16, bold=True)
        draw_checklist(ui, room, self.checklist())
        ui.rule(room)
        advice = ui.keys.in_sentences(self.table.tape.prompt() if self.table.tape else self.prompt)
        ui.paragraph(advice, room, 13, theme.MUTED)
        for action in self.actions():
            ui.skip(room, ui.px(10))
            ui.button(ui.take(room, 40), action, 15)
        ui.text("Overlays", ui.take(legend, 18, 4), 12, theme.MUTED, bold=True)
        self.lenses.draw_switches(ui, legend, self.table.tape_action())


class PlacingStep(StepScreen):
    def __init__(self, app: App, step: Step, guide: Coach, show_me: Callable[[], None]) -> None:
        super().__init__(app, step, guide, show_me)
        self.answer = answer_of(step)
        self.start = self.board.model(self.answer.id).body
        self.tool = Arranger(self.board, self._judge, only=self.answer.id)
        self.prompt = (
            f"Drag {self.name(self.answer.id)} to move it. Drag the dot in front of it, or press Q and E, to turn it."
        )
        self._shown = 0.0
        self._judged: tuple[int, list[Finding]] | None = None

    def _judge(self) -> None:
        found = findings(self.step, self.board.battle)
        self._judged = self.board.version, found
        unmet = [finding for finding in found if not finding.met]
        self.report(not unmet, unmet[:1] or found)

    def checklist(self) -> list[tuple[str, bool | None]]:
        met = [finding.met for finding in self._judged[1]] if self._judged else [None] * len(self.step.goals)
        return [(wording(goal, self.name, self.ruler), done) for goal, done in zip(self.step.goals, met, strict=True)]

    def demonstrate(self) -> None:
        self.coach.standing = Standing.SHOWING

    def update(self, seconds: float) -> None:
        if self._judged and self._judged[0] != self.board.version:
            self._judged, self.evidence = None, []
        if self.coach.standing is Standing.SHOWING:
            self._shown = min(self._shown + seconds / _SHOWING_SECONDS, 1)
            share = self._shown * self._shown * (3 - 2 * self._shown)
            facing = self.start.facing + swing(self.start.facing, self.answer.facing) * share
            self.board.set_body(self.start.moved(between(self.start.at, self.answer.at, share), facing))
            if self._shown == 1:
                self.board.set_body(self.answer)
                self._judge()


class _Measurer(Tape):
    let_go: Callable[[], None]

    def click(self, at: Point) -> None:
        self.let_go()


class MeasuringStep(StepScreen):
    tool: _Measurer
    prompt = "Press on one base, drag to the other and let go. In a battle, T takes out this tape."

    def __init__(self, app: App, step: Step, guide: Coach, show_me: Callable[[], None]) -> None:
        super().__init__(app, step, guide, show_me)
        self.goal = step.goals[0]
        self.tool = _Measurer(lambda: [model.body for model in self.board.models], self.board.table, self.ruler.unit)
        self.tool.let_go = self._judge

    def checklist(self) -> list[tuple[str, bool | None]]:
        met = None if self.coach.standing is Standing.TRYING else self.coach.finished
        return [(f"Measure from {self.name(self.goal.subject)} to {self.name(self.goal.other)}", met)]

    def handle(self, event: Event) -> None:
        # The step is a tape already; a second would hide the attempt from it.
        self.table.tape = None
        super().handle(event)

    def _judge(self) -> None:
        held = [end.id for end in self.tool.ends or ()]
        missed = [id for id in (self.goal.subject, self.goal.other) if id not in held]
        if not missed:
            self.report(True, [judge(self.goal, Situation(self.board.battle))._replace(draw=no_evidence)])
            return
        rings = [
            Finding(False, "", partial(Marker.halo, body=self.board.model(id).body, colour=theme.BAD, width=3))
            for id in missed
        ]
        self.report(
            False,
            rings,
            f"The tape must start and end on the two bases, and it missed {listed(list(map(self.name, missed)))}. "
            "Keep the button down all the way.",
        )

    def demonstrate(self) -> None:
        self.coach.standing = Standing.SHOWING
        self.tool.ends = self.board.model(self.goal.subject).body, self.board.model(self.goal.other).body
        self._judge()


class Picker(Tool):
    def __init__(self, board: Board, choices: Sequence[str], changed: Callable[[], None] = lambda: None) -> None:
        self.board, self.choices, self.changed = board, choices, changed
        self.picked: set[str] = set()
        self.hovered: str | None = None
        self.last_hovered: str | None = None

    def hover(self, at: Point | None) -> None:
        body = body_at([self.board.model(id).body for id in self.choices], at)
        self.hovered = body.id if body else None
        self.last_hovered = self.hovered or self.last_hovered

    def click(self, at: Point) -> None:
        if self.hovered:
            self.picked ^= {self.hovered}
            self.changed()

    def draw_over(self, marker: Marker) -> None:
        for id in self.choices:
            body = self.board.model(id).body
            if id in self.picked:
                marker.halo(body, theme.ACCENT, 4)
                marker.label(advance(body.at, 0, body.radius + 0.7), "Picked", theme.ACCENT, 11)
            elif id == self.hovered:
                marker.halo(body, theme.TEXT, 1.5)


class PickingStep(StepScreen):
    tool: Picker
    prompt = "Click a Frame to pick it, and again to let it go. Then check your answer."

    def __init__(self, app: App, step: Step, guide: Coach, show_me: Callable[[], None]) -> None:
        super().__init__(app, step, guide, show_me)
        self.tool = Picker(self.board, candidates(step.position, step.goals), self._start_over)

    def _start_over(self) -> None:
        self.evidence, self.coach.standing = [], Standing.TRYING

    def pair(self) -> tuple[str, str | None] | None:
        goal = self.step.goals[0]
        fixed = goal.other if goal.subject == ANY else goal.subject
        return (fixed, self.tool.last_hovered if self.step.side_view else None) if fixed else None

    def checklist(self) -> list[tuple[str, bool | None]]:
        met = None if self.coach.standing is Standing.TRYING else self.coach.finished
        return [(in_units(self.step.goals[0].label, self.ruler) or "Pick every Frame that fits, and no others", met)]

    def actions(self) -> list[Action]:
        return (
            []
            if self.coach.finished
            else [Action("check", "Check my answer", self._judge, pygame.K_RETURN, primary=True)]
        )

    def _findings(self, id: str) -> list[Finding]:
        return [judge(about(goal, id), Situation(self.board.battle)) for goal in self.step.goals]

    def _judge(self) -> None:
        right = right_picks(self.board.battle, self.step.goals)
        wrong = sorted(self.tool.picked - right) or sorted(right - self.tool.picked)
        if not wrong:
            # Arcs and a Blast are one picture, however many are picked.
            shared = self.step.goals[0].check in (Check.ARC, Check.BLAST)
            self.report(True, [self._findings(id)[0] for id in sorted(right)[: 1 if shared else None]])
            return
        why = min(self._findings(wrong[0]), key=lambda finding: finding.met)
        lead = f"{'You missed' if wrong[0] in right else 'Look again at'} {self.name(wrong[0])}."
        self.report(False, [why], f"{lead} {why.text}")

    def demonstrate(self) -> None:
        self.coach.standing, self.tool.picked = Standing.SHOWING, right_picks(self.board.battle, self.step.goals)
        self._judge()
