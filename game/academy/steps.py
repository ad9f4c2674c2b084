"""The screens for the steps of a lesson that have no turns: placing, measuring, picking and answering."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Rect

from art import theme
from art.overlays import Marker
from game.academy import coach
from game.academy.bench import Bench, Pair
from game.academy.checklist import draw_checklist
from game.academy.coach import Coach, CoachedColumn, Standing
from game.academy.findings import Finding, no_evidence
from game.academy.prose import in_units
from game.academy.subject import Taught
from game.academy.tools import Measurer, Picker, draw_halo
from game.lengths import ruler_for
from game.story import listed
from game.window.app import App
from game.window.column import Section
from game.window.layout import lay_out
from game.window.table_view import TableView
from game.window.tool import Tool
from game.window.ui import Action, Row, Ui
from geometry.body import Body
from geometry.plane import between, swing
from scenarios.lessons import ANY, Task

_SIDE_VIEW, _LEGEND, _SNUG_PANEL = 128, 150, 420
_SHOWING_SECONDS = 1.3


class StepScreen(Taught):
    """`show_me` opens the step afresh and calls `demonstrate` on that."""

    least = 640, 360
    prompt = ""

    def __init__(self, app: App, bench: Bench, guide: Coach, show_me: Callable[[], None]) -> None:
        super().__init__(app)
        self.bench, self.step, self.coach, self.show_me = bench, bench.step, guide, show_me
        self.table, self.ruler = TableView(self.step.table, bench.bodies), ruler_for(self.step.table)
        self.column = CoachedColumn(guide, show_me)
        self.evidence: list[Finding] = []
        self.tool = Tool()
        self.begin()

    def begin(self) -> None:
        """Take up the step's own tool."""

    @property
    def settled(self) -> bool:
        return self.table.tabletop.sharp

    def checklist(self) -> list[tuple[str, bool | None]]:
        raise NotImplementedError

    def _one_task(self, text: str) -> list[tuple[str, bool | None]]:
        return [(text, None if self.coach.standing is Standing.TRYING else self.coach.finished)]

    def actions(self) -> list[Action]:
        return []

    def worked(self) -> Finding | None:
        """The finding whose sum is written out in the panel."""
        return next((finding for finding in self.evidence if finding.working), None)

    def pair(self) -> Pair | None:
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
            self.table.handle(event, self.app.ui, self.tool)

    def draw(self, ui: Ui) -> None:
        window, pair, layout = ui.window, self.pair(), lay_out(ui, 0)
        panel = layout.right
        strip = Rect(0, 0, panel.x, 0 if layout.snug else ui.px(coach.HEIGHT))
        side_view = Rect(0, 0, panel.x, ui.px(_SIDE_VIEW) * self.step.side_view).move_to(bottom=window.h)
        self.table.place(ui, Rect(0, strip.bottom, panel.x, side_view.y - strip.bottom), self.tool)
        with self.table.drawing(ui) as marker:
            self.bench.draw(marker, pair, self._draw_evidence, ui.seconds)
            self.tool.draw_over(marker)
        self.table.annotate(ui, self.note())
        ui.surface.fill(theme.PANEL, side_view)
        if self.step.side_view and pair and pair[1]:
            self.bench.draw_from_the_side(ui, side_view, pair[0], pair[1])
        elif self.step.side_view:
            invitation = f"Point at a {self.bench.noun} to see it from the side."
            ui.text(invitation, side_view, 13, theme.MUTED, align="center")
        ui.surface.fill(theme.PANEL, panel)
        if layout.snug:
            self.column.draw(ui, panel.copy(), [Section("Your task", ui.px(_SNUG_PANEL), self._draw_panel)], None)
        else:
            self.coach.draw(ui, strip, self.show_me)
            self._draw_panel(ui, ui.inset(panel, 12))

    def note(self) -> list[Row]:
        return self.tool.note()

    def _draw_evidence(self, marker: Marker) -> None:
        for finding in self.evidence:
            finding.draw(marker)

    def _draw_panel(self, ui: Ui, room: Rect) -> None:
        overlays = self.bench.overlays
        legend = room.move_to(h=ui.px(min(56 + 25 * -(-len(overlays.switches) // 2), _LEGEND)), bottom=room.bottom)
        ui.text("Your task", ui.take(room, 24, 8), 16, bold=True)
        draw_checklist(ui, room, self.checklist())
        ui.rule(room)
        advice = ui.keys.in_sentences(self.table.tape.prompt() if self.table.tape else self.prompt)
        ui.paragraph(advice, room, 13, theme.MUTED)
        actions = self.actions()
        across = 2 if len(actions) > 1 and all(len(action.label) < 13 for action in actions) else 1
        for first in range(0, len(actions), across):
            ui.skip(room, ui.px(8))
            row = ui.take(room, 40 if len(actions) == 1 else 30)
            for cell, action in zip(ui.columns(row, [1] * across), actions[first:], strict=False):
                ui.button(cell, action, 15 if len(actions) == 1 else 13)
        if finding := self.worked():
            self._draw_working(ui, room, finding)
        ui.text("Overlays" * bool(overlays.switches), ui.take(legend, 18, 4), 12, theme.MUTED, bold=True)
        overlays.draw_switches(ui, legend, self.table.tape_action())

    @staticmethod
    def _draw_working(ui: Ui, room: Rect, finding: Finding) -> None:
        ui.skip(room, ui.px(14))
        for n, (label, figure) in enumerate(finding.working, 1):
            if last := n == len(finding.working):
                ui.rule(room, 2)
            row, colour = ui.take(room, 20), theme.ACCENT if last else theme.TEXT
            ui.text(figure, row, 13, colour, bold=True, align="midright")
            ui.text(label, row.move_to(w=row.w - ui.width_of(figure, 13, True) - ui.px(6)), 13, colour, bold=last)


class PlacingStep(StepScreen):
    def begin(self) -> None:
        self.answer = self.bench.answer()
        self.start = self.bench.body(self.answer.id)
        self.tool = self.bench.mover(self.answer.id, self._judge)
        self.prompt = self.tool.prompt()
        self._shown = 0.0
        self._judged: tuple[Body, list[Finding]] | None = None
        self._follow()

    def _follow(self) -> None:
        self._judged, self.evidence = None, self.bench.findings() if self.bench.live else []

    def _judge(self) -> None:
        found = self.bench.findings()
        self._judged = self.bench.body(self.answer.id), found
        unmet = [finding for finding in found if not finding.met]
        self.report(not unmet, unmet[:1] or found)

    def checklist(self) -> list[tuple[str, bool | None]]:
        met = [finding.met for finding in self._judged[1]] if self._judged else [None] * len(self.step.goals)
        return list(zip(map(self.bench.wording, self.step.goals), met, strict=True))

    def demonstrate(self) -> None:
        self.coach.standing = Standing.SHOWING

    def update(self, seconds: float) -> None:
        if not self._judged or self._judged[0] != self.bench.body(self.answer.id):
            self._follow()
        if self.coach.standing is Standing.SHOWING:
            self._shown = min(self._shown + seconds / _SHOWING_SECONDS, 1)
            share = self._shown * self._shown * (3 - 2 * self._shown)
            facing = self.start.facing + swing(self.start.facing, self.answer.facing) * share
            self.bench.put(self.start.moved(between(self.start.at, self.answer.at, share), facing))
            if self._shown == 1:
                self.bench.put(self.answer)
                self._judge()


class MeasuringStep(StepScreen):
    tool: Measurer
    prompt = "Press on one base, drag to the other and let go. In a battle, T takes out this tape."

    def begin(self) -> None:
        self.ends = self.bench.body(self.step.goals[0].subject), self.bench.body(self.step.goals[0].other)
        self.tool = Measurer(self.bench.bodies, self.step.table, self.ruler.unit)
        self.tool.let_go = self._judge

    def checklist(self) -> list[tuple[str, bool | None]]:
        return self._one_task("Measure from {} to {}".format(*(self.bench.name(end.id) for end in self.ends)))

    def handle(self, event: Event) -> None:
        # The step is a tape already; a second would hide the attempt from it.
        self.table.tape = None
        super().handle(event)

    def _judge(self) -> None:
        missed = [body for body in self.ends if not any(body.covers(end.at) for end in self.tool.ends or ())]
        if not missed:
            (found,) = self.bench.findings()
            self.report(True, [found if self.bench.live else found._replace(draw=no_evidence)])
            return
        self.report(
            False,
            [Finding(False, "", partial(draw_halo, body=body, colour=theme.BAD, width=3)) for body in missed],
            "The tape must start and end on the two bases, and it missed "
            f"{listed([self.bench.name(body.id) for body in missed])}. Keep the button down all the way.",
        )

    def demonstrate(self) -> None:
        self.coach.standing, self.tool.ends = Standing.SHOWING, self.ends
        self._judge()


class PickingStep(StepScreen):
    tool: Picker

    def begin(self) -> None:
        self.tool = Picker(list(map(self.bench.body, self.bench.candidates())), self._start_over)
        self.prompt = f"Click a {self.bench.noun} to pick it, and again to let it go. Then check your answer."

    def _start_over(self) -> None:
        self.evidence, self.coach.standing = [], Standing.TRYING

    def pair(self) -> Pair | None:
        goal = self.step.goals[0]
        fixed = goal.other if goal.subject == ANY else goal.subject
        return (fixed, self.tool.last_hovered if self.step.side_view else None) if fixed else None

    def checklist(self) -> list[tuple[str, bool | None]]:
        label = in_units(self.step.goals[0].label, self.ruler)
        return self._one_task(label or f"Pick every {self.bench.noun} that fits, and no others")

    def actions(self) -> list[Action]:
        check = Action("check", "Check my answer", self._judge, pygame.K_RETURN, primary=True)
        return [] if self.coach.finished else [check]

    def _why(self, id: str) -> Finding:
        return min(self.bench.findings(id), key=lambda finding: finding.met)

    def note(self) -> list[Row]:
        """Once the answer is known, any model can be asked about."""
        return [Row(self._why(self.tool.hovered).text)] if self.coach.finished and self.tool.hovered else []

    def worked(self) -> Finding | None:
        if self.coach.finished:
            return self._why(self.tool.hovered) if self.tool.hovered else None
        return super().worked()

    def _judge(self) -> None:
        right = self.bench.right_picks()
        wrong = sorted(self.tool.picked - right) or sorted(right - self.tool.picked)
        if not wrong:
            self.report(True, list(map(self._why, self.bench.telling_picks())))
            return
        why = self._why(wrong[0])
        lead = f"{'You missed' if wrong[0] in right else 'Look again at'} {self.bench.name(wrong[0])}."
        self.report(False, [why], f"{lead} {why.text}")

    def demonstrate(self) -> None:
        self.coach.standing, self.tool.picked = Standing.SHOWING, self.bench.right_picks()
        self._judge()


class AnsweringStep(StepScreen):
    prompt = "Work it out from the table, then click your answer."

    def begin(self) -> None:
        self.chosen: float | str | None = None

    def checklist(self) -> list[tuple[str, bool | None]]:
        return self._one_task(self.step.goals[0].label or "Choose the right answer")

    def actions(self) -> list[Action]:
        label = partial(self.bench.option, self.step.goals[0])
        return [
            Action(f"option-{n}", label(option), partial(self._judge, option), selected=option == self.chosen)
            for n, option in enumerate(self.step.options)
        ]

    def _judge(self, option: float | str | None) -> None:
        """Once the answer has been shown, clicking it earns nothing."""
        if not self.coach.finished:
            (found,), self.chosen = self.bench.findings(), option
            self.report(option == found.value, [found], found.text)

    def demonstrate(self) -> None:
        self.coach.standing = Standing.SHOWING
        self._judge(self.bench.findings()[0].value)


SCREENS: dict[Task, type[StepScreen]] = {
    Task.PLACE: PlacingStep,
    Task.MEASURE: MeasuringStep,
    Task.PICK: PickingStep,
    Task.ANSWER: AnsweringStep,
}
