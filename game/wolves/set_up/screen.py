"""Choosing, or rolling for, the mission, the table, the crews and the options."""

from collections.abc import Callable
from functools import partial
from random import Random

import pygame
from pygame import Rect

from art import theme
from art.camera import RIM, Camera
from art.dice import die
from art.fonts import Colour
from art.livery import Livery, emblem, liveries
from art.tabletop import Tabletop
from game.problems import BadCall
from game.sittings import fresh_seed, sit_down
from game.story import counted
from game.systems import KITS
from game.window.app import App, Screen
from game.window.battle import BattleScreen
from game.window.set_up import ask_for_file, ask_for_number, draw_players, draw_remark, draw_switch, file_pickers
from game.window.ui import Action, Ui
from game.wolves import words
from game.wolves.set_up.agreement import Agreement
from game.wolves.set_up.forces import draw_force
from rules.wolves.battle import MOST_CREWS
from rules.wolves.missions import MISSIONS
from rules.wolves.system import WOLVES
from scenarios.wolves.missions import FEWEST_CREWS, RANGES, most_crews

_FOR_TWO = "This mission has an Attacker and a Defender, so it is for two crews."
_GAP = 12


class SetUpScreen(Screen):
    def __init__(self, app: App, seed: int | None = None) -> None:
        super().__init__(app)
        self.kit = KITS[WOLVES.name]
        self.agreed = Agreement(Random(fresh_seed() if seed is None else seed))
        self._tabletop = Tabletop(self.agreed.plan.layout.table)

    @property
    def settled(self) -> bool:
        return self._tabletop.sharp

    def _start(self) -> None:
        sitting = sit_down(self.agreed.scenario(), [seat.player for seat in self.agreed.seats])
        self.app.replace(self, BattleScreen(self.app, sitting))

    def _roll(self, id: str, label: str, roll: Callable[[], None], tip: str, key: int | None = None) -> Action:
        def run() -> None:
            try:
                roll()
            except BadCall as problem:
                self.app.say(str(problem))

        return Action(f"roll-{id}", label, run, key, tip=tip)

    def draw(self, ui: Ui) -> None:
        ui.surface.fill(theme.NIGHT)
        room = ui.inset(Rect(0, 0, ui.px(1280), ui.px(720)).move_to(center=ui.window.center), 18)
        self._draw_heading(ui, ui.take(room, 38, 10))
        mission, middle, crews = ui.columns(ui.take(room, 584, 10), (280, 310, 630), _GAP)
        self._draw_mission(ui, _plate(ui, mission))
        self._draw_table(ui, _plate(ui, ui.take(middle, 396, _GAP)))
        self._draw_options(ui, _plate(ui, middle))
        self._draw_crews(ui, crews)
        self._draw_foot(ui, room)

    def _draw_heading(self, ui: Ui, strip: Rect) -> None:
        ui.text("Set up a battle", strip, 26, theme.ACCENT, bold=True)
        room = strip.move_to(w=ui.px(630), right=strip.right).inflate(0, -ui.px(4))
        counts, everything = ui.columns(room, (1, 1), _GAP)
        numbers = range(FEWEST_CREWS, MOST_CREWS + 1)
        for cell, number in zip(ui.columns(counts, [1] * len(numbers), 4), numbers, strict=True):
            ui.button(cell, self._count(f"crews-{number}", f"{number} crews", number))
        tip = "A mission, a table and every crew. The players, budgets and switches stay."
        ui.button(everything, self._roll("all", "Roll for everything", self.agreed.roll_everything, tip, pygame.K_r))

    def _count(self, id: str, label: str, number: int) -> Action:
        agreed = self.agreed
        refusal = _FOR_TWO * (number > most_crews(agreed.plan.mission))
        choose = partial(agreed.choose_count, number)
        return Action(id, label, choose, refusal=refusal, selected=number == len(agreed.seats))

    def _draw_foot(self, ui: Ui, strip: Rect) -> None:
        objection = self.agreed.objection()
        remarks, buttons = ui.columns(strip, (923, 309), _GAP)
        remarks.y += max(remarks.h - ui.height_of(objection, remarks.w, 14), 0) // 2
        draw_remark(ui, remarks, objection, 14, theme.BAD)
        start = Action("start", "Start the battle", self._start, pygame.K_RETURN, refusal=objection, primary=True)
        ui.buttons(buttons, [Action("back", "Back", self.back), start], 16)

    def _choose_mission(self, mission: str) -> None:
        if len(self.agreed.seats) > most_crews(mission):
            self.app.say(_FOR_TWO)
        self.agreed.choose_mission(mission)

    def _draw_mission(self, ui: Ui, room: Rect) -> None:
        agreed = self.agreed
        head = ui.take(room, 26, 8)
        ui.text("Mission", head, 18, bold=True)
        ui.text("Crews", ui.inset(head, 7), 11, theme.MUTED, align="topright")
        for face, mission in enumerate(MISSIONS, 1):
            row, chosen = ui.take(room, 34, 4), mission == agreed.plan.mission
            title, description = agreed.briefs[mission]
            choose = partial(self._choose_mission, mission)
            ui.button(row, Action(f"mission-{mission}", "", choose, tip=description * (not chosen), selected=chosen))
            inside = ui.inset(row, 7)
            ui.surface.blit(die(face, inside.h, None), inside)
            ui.text("2–4" if most_crews(mission) > FEWEST_CREWS else "2", inside, 11, theme.MUTED, align="midright")
            ui.text(title, inside.move(ui.px(30), 0), 13, bold=True)
        ui.skip(room, ui.px(8))
        ui.text(agreed.title, ui.take(room, 22, 4), 15, theme.ACCENT, bold=True)
        buttons = _from_foot(ui, room, 28)
        if agreed.mission_roll:
            _draw_above(ui, room, agreed.mission_roll, theme.ACCENT)
        draw_remark(ui, room, agreed.description, 13, theme.TEXT)
        tip = "A scenario file, yours or a bundled one, sets everything but the players."
        scenario = partial(ask_for_file, self, "wolves", "scenarios", agreed.open_scenario)
        roll = self._roll("mission", "Roll", agreed.roll_mission, "A die on the Mission Table.")
        ui.buttons(buttons, [Action("open-scenario", "Open a scenario…", scenario, tip=tip), roll], 12)

    def _draw_table(self, ui: Ui, room: Rect) -> None:
        agreed, table = self.agreed, self.agreed.plan.layout.table
        if self._tabletop.table is not table:
            self._tabletop = Tabletop(table)
        head = ui.take(room, 26, 6)
        size = " × ".join(f"{table.units.from_inches(side):.4g}" for side in table.size) + f" {table.units}"
        head.w -= ui.text(size, head, 11, theme.MUTED, align="midright").w + ui.px(6)
        ui.text(table.name, head, 18, bold=True)
        tip = "A die on the Area of Operations Table, and a new table to suit."
        pickers = file_pickers(self, "table", "wolves", "tables", agreed.table_file, agreed.open_table)
        ui.buttons(_from_foot(ui, room, 28), [*pickers, self._roll("table", "Roll", agreed.roll_table, tip)], 12)
        if fault := agreed.table_fault():
            _draw_above(ui, room, fault, theme.BAD)
        elif agreed.table_roll:
            _draw_above(ui, room, agreed.table_roll, theme.ACCENT)
        scale = Camera(room).fitting_scale(table.size)
        camera = Camera(Rect(0, 0, *((side + 2 * RIM) * scale for side in table.size)).move_to(center=room.center))
        camera.fit(table.size)
        self._tabletop.draw(ui.surface, camera)

    def _number(
        self, key: str, label: str, value: int, use: Callable[[int], None], tip: str, refusal: str = ""
    ) -> Action:
        ask = partial(ask_for_number, self, label, value, RANGES[key], use)
        return Action(key, label, ask, detail="–" if refusal else str(value), tip=tip, refusal=refusal, typed=True)

    def _draw_options(self, ui: Ui, room: Rect) -> None:
        plan, allow, change = self.agreed.plan, self.agreed.allow, self.agreed.change
        pilot_value, materiel, old_tech = plan.allowance
        budget, no_attacker = "The most that each crew may spend.", not MISSIONS[plan.mission].has_attacker
        budgets = [
            self._number("pilot-value", "Pilot Value", pilot_value, lambda n: allow(pilot_value=n), budget),
            self._number("materiel", "Materiel", materiel, lambda n: allow(materiel=n), budget),
        ]
        clocks = [
            self._number("clock", "War-Clock", plan.clock, lambda n: change(clock=n), "Each crew's, at the start."),
            self._number(
                "attacker-clock",
                "Attacker's clock",
                plan.attacker_clock,
                lambda n: change(attacker_clock=n),
                "The Attacker starts with this War-Clock instead.",
                "This mission has no Attacker." * no_attacker,
            ),
        ]
        ui.row(room, budgets)
        ui.row(room, clocks)
        ui.skip(room, ui.px(3))
        for use, part, on, label, tip in (
            (allow, "old_tech", old_tech, "Old-Tech and Talents", "Crews may have them, and lasting injuries."),
            (change, "ejection", plan.ejection, "Pilots may eject", "They can go on foot, and board an Inert Frame."),
            (change, "place_terrain", plan.place_terrain, "Place the terrain in turn", "With this table's pieces."),
            (change, "industrial", plan.industrial, "Industrial Complex", "One more token lies near the centre."),
        ):
            switch = Action(part.replace("_", "-"), label, partial(use, **{part: not on}), tip=tip, selected=on)
            draw_switch(ui, ui.take(room, 22, 1), switch)

    def _draw_crews(self, ui: Ui, room: Rect) -> None:
        seats = self.agreed.seats
        rows = [room] if len(seats) == FEWEST_CREWS else [ui.take(room, 286, _GAP), room]
        plates = [plate for row in rows for plate in ui.columns(row, (1, 1), _GAP)]
        for side, livery in enumerate(liveries(tuple(seat.crew.colour for seat in seats))):
            self._draw_seat(ui, plates[side], side, livery)
        for plate in plates[len(seats) :]:
            ui.box(plate, theme.NIGHT, theme.RULE)
            place = Rect(0, 0, ui.px(170), ui.px(34)).move_to(center=plate.center)
            ui.button(place, self._count("add-crew", "Add a crew", len(seats) + 1))

    def _draw_seat(self, ui: Ui, plate: Rect, side: int, livery: Livery) -> None:
        agreed, seat = self.agreed, self.agreed.seats[side]
        faults = agreed.crew_faults(side)
        room = _plate(ui, plate, theme.BAD if faults else theme.RULE)
        head = ui.take(room, 26, 8)
        ui.surface.blit(emblem(livery, head.h), head)
        ui.text(seat.crew.name, Rect(head.x + ui.px(34), head.y, head.w - ui.px(34), head.h), 18, bold=True)
        draw_players(ui, ui.take(room, 26, 6), side, self.kit.players, seat.player, partial(setattr, seat, "player"))
        pickers = file_pickers(self, f"crew-{side}", "wolves", "crews", seat.file, partial(agreed.open_crew, side))
        roll = self._roll(f"crew-{side}", "Roll", partial(agreed.roll_crew, side), "A random crew within the budgets.")
        ui.buttons(_from_foot(ui, room, 28), [*pickers, roll], 12)
        if faults:
            _draw_above(ui, room, faults, theme.BAD)
        elif seat.rolled:
            frames = counted(len(seat.crew.cards), "Frame", "Frames")
            _draw_above(ui, room, f"Rolled: {words.title(seat.crew.arcology)}, with {frames}.", theme.ACCENT)
        draw_force(ui, room, seat.crew, livery)


def _plate(ui: Ui, plate: Rect, border: Colour = theme.RULE) -> Rect:
    ui.box(plate, theme.PANEL, border)
    return ui.inset(plate, 12)


def _from_foot(ui: Ui, room: Rect, height: float) -> Rect:
    """Cut a strip from the bottom of some room, which shrinks."""
    strip = Rect(0, 0, room.w, ui.px(height)).move_to(bottomleft=room.bottomleft)
    room.h -= strip.h + ui.px(6)
    return strip


def _draw_above(ui: Ui, room: Rect, text: str, colour: Colour) -> None:
    """A remark of up to three lines at the bottom of some room, which shrinks."""
    draw_remark(ui, _from_foot(ui, room, min(ui.height_of(text, room.w, 12) / ui.scale, 50)), text, 12, colour)
