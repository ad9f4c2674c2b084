"""Fulton Galactic's personal combat, as the battle screen asks for it."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from pygame import Rect, Surface

from art import theme
from art.fulton.ground import draw_figure, portrait
from art.overlays import Marker
from game.fulton.ground import story, words
from game.fulton.ground.glossary import GLOSSARY
from game.fulton.ground.historian import GroundHistorian
from game.fulton.ground.window import hints
from game.fulton.ground.window.desk import Looking
from game.fulton.ground.window.figures import altitude, figure, health
from game.fulton.ground.window.firing import Firing
from game.fulton.ground.window.lenses import Lenses
from game.fulton.ground.window.moving import Moving
from game.fulton.ground.window.names import PHASES
from game.fulton.ground.window.questions import ChoosingRole, Placing, Spending
from game.fulton.ground.window.sheet import draw_sheet
from game.fulton.ground.window.stage import Stage
from game.fulton.ground.window.working import Working
from game.fulton.tactics_controls import TacticsPresenter
from game.lengths import ruler_for
from game.story import capital, counted
from game.window.hint import Explanation
from game.window.marking.parts import Member, Parts, Reading
from game.window.presenter import Box
from game.window.status import Status
from game.window.ui import Row, Ui
from geometry.body import Body
from geometry.plane import Point, advance, bearing_to, between
from rules.core.game import View
from rules.core.messages import Choice, Outcome
from rules.fulton.ground.battle import Battle, Phase
from rules.fulton.ground.machines import WhetherToEscape
from rules.fulton.ground.phases import WhoFires, WhoMoves, WhoStrikes, WhoWorks
from rules.fulton.ground.set_up import WhereToStand, WhichRole
from rules.fulton.ground.spotting import TO_SPOT
from rules.fulton.ground.trials import WhetherToSpend
from rules.fulton.ground.units import Fate
from rules.fulton.ground.wounds import WhetherToSave

_DRIVING = 0.2
"""The ground that is kept in view round a vehicle, as a share of the table's width."""


def briefing(battle: Battle) -> list[Row]:
    rows = []
    for side, own in enumerate(battle.sides):
        role = f" It is the {'Intruder' if side == battle.intruder else 'Native'}." * (battle.phase is not Phase.SET_UP)
        lying = f" Disposition: {words.spoken(own.disposition)}, spotted on {TO_SPOT[own.disposition]}+."
        guns = "".join(f" {one.battery.name}: {counted(one.rounds, 'round')}." for one in own.guns)
        rows += [Row(own.name, colour=theme.ACCENT, bold=True), Row(f"{words.goal(battle, side)}{role}{lying}{guns}")]
    draw = f" It is a draw after {counted(battle.turns, 'turn')}." * (battle.holder is None)
    return [*rows, Row(f"Either side also wins by breaking the other's morale.{draw}", colour=theme.MUTED)]


class GroundPresenter(TacticsPresenter[Battle]):
    box = Box(
        "Fulton Galactic",
        "Boarding actions, ambushes and air raids, measured in metres.",
        "Fulton Galactic is David Nelson's house rules for Traveller.",
        forces="squads",
        first="repossession",
    )
    historian = GroundHistorian()
    looking = Looking
    tools = {  # noqa: RUF012
        WhereToStand: Placing,
        WhichRole: ChoosingRole,
        WhoMoves: Moving,
        WhoFires: Firing,
        WhoStrikes: Firing,
        WhoWorks: Working,
        **dict.fromkeys((WhetherToSpend, WhetherToSave, WhetherToEscape), Spending),
    }
    keys = (
        ("Click", "Select, move, attack, or use a door"),
        ("Right or Shift click", "Move part of the way, board, or pick a secondary target"),
        ("Tab", "The next unit that can act"),
        ("1 to 9", "Choose a movement option, a weapon or a job"),
        ("Q and E", "Stake fewer or more Tactics points"),
        ("X", "End the phase"),
        ("Z", "Follow the action"),
        ("F2", "The objectives"),
        ("F3", "Explain the note by the pointer"),
    )

    def __init__(self) -> None:
        super().__init__(Stage())

    def action(self) -> Mapping[str, Sequence[Point]]:
        """Under one name for each viewer, so that a casualty or a sighting does not undo a person's own zoom."""
        battle = self.stage.battle
        room = _DRIVING * min(battle.table.size)
        points = [
            (unit.at[0] + way * room * unit.vehicle, unit.at[1] + way * room * unit.vehicle)
            for unit in battle.units.values()
            if unit.on_table
            for way in (-1, 1)
        ]
        if battle.phase is Phase.SET_UP and self.viewer is not None:
            points = list(battle.sides[self.viewer].zone)
        if points and self.viewer is not None and not battle.enemies(self.viewer):
            # With nobody in sight, it leans towards the middle of the table, where there is ground to cross.
            here, middle = between(min(points), max(points), 0.5), between((0, 0), battle.table.size, 0.5)
            points.append(advance(here, bearing_to(here, middle), min(battle.table.size) / 2))
        return {str(self.viewer): points}

    def explain(self, view: View[Battle], choice: Choice) -> Explanation:
        return hints.explain(view, choice)

    def draw_ghost(self, marker: Marker, body: Body) -> None:
        unit = self.stage.battle[body.id]
        draw_figure(marker.surface, marker.camera, body, figure(unit), 200, altitude(unit))

    def portrait(self, state: Battle, id: str, pixels: int) -> Surface:
        return portrait(figure(state[id]), pixels)

    def overlays(self) -> Lenses:
        return Lenses()

    def has_secrets(self, state: Battle, people: Collection[int]) -> bool:
        """Someone is still unspotted, or artillery can be called in unseen."""
        spotted = sum(unit.spotted for unit in state.units.values())
        artillery = any(own.missions or any(guns.rounds for guns in own.guns) for own in state.sides)
        return artillery or spotted < sum(own.strength + own.vehicles for own in state.sides)

    def paint_panel(self, ui: Ui, room: Rect, reading: Reading) -> None:
        battle, parts = self.stage.battle, Parts(ui, room, self.status(), reading)
        ready = self.asked.ready if isinstance(self.asked, Looking) and reading.deciding == self.viewer else []
        parts.heading("Objectives")
        for side, own in enumerate(battle.sides):
            members = [
                Member(u.id, partial(portrait, figure(u)), health(u), u.fate is not Fate.ACTIVE, u.id in ready)
                for u in battle.squad(side)
            ]
            unseen = own.strength + own.vehicles - len(members)
            role = ("Intruder" if side == battle.intruder else "Native") * (battle.phase is not Phase.SET_UP)
            parts.side(side, own.name, self.livery(side), "Broken" if own.broken else role, members)
            facts = [f"Tactics {own.tactics}"] * bool(role or own.tactics) + [f"{unseen} Unspotted"] * bool(unseen)
            if facts:
                parts.line(" · ".join(facts), ui.take(room, 12, 6).move(ui.px(5), -ui.px(1)), 11, theme.MUTED)
        if unit := battle.units.get(reading.shown or ""):
            draw_sheet(parts, battle, unit)
        else:
            parts.briefing(briefing(battle))

    def status(self) -> Status:
        battle = self.stage.battle
        opening = "Opening" if battle.phase is Phase.SET_UP else "Surprise"
        turn = f"Turn {battle.turn}/{battle.turns}" if battle.turn else opening
        pools = [str(own.tactics) for own in battle.sides]
        return Status(turn, PHASES[battle.phase], "Tactics", pools, GLOSSARY, ruler_for(battle.table))

    def result(self, outcome: Outcome) -> tuple[str, str, list[list[Row]]]:
        battle = self.stage.battle
        sides = [
            [
                Row("Enemies put out of the fight", str(outcome.scores[side])),
                Row("Still fighting", str(own.strength - outcome.scores[1 - side])),
                Row("Tactics points unspent", str(own.tactics)),
            ]
            for side, own in enumerate(battle.sides)
        ]
        headline, _, how = story.ending(battle, outcome).rpartition(": ")
        return headline, f"{capital(how)} It ended in turn {outcome.rounds}.", sides


PRESENTER = GroundPresenter
