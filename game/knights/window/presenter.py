"""Gamma Knights, as the battle screen asks for it."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial

from pygame import Rect, Surface

from art import theme
from art.knights import draw_figure, portrait, prepare_figure
from art.overlays import Marker
from game.knights import words
from game.knights.glossary import GLOSSARY
from game.knights.historian import KnightsHistorian
from game.knights.window import hints
from game.knights.window.desk import Looking, Order
from game.knights.window.figures import figure, health, standing
from game.knights.window.firing import Firing
from game.knights.window.lenses import Lenses
from game.knights.window.moving import Moving
from game.knights.window.questions import Asking, Placing
from game.knights.window.sheet import draw_sheet
from game.knights.window.stage import Stage
from game.lengths import ruler_for
from game.story import counted, listed
from game.window.app import App
from game.window.hint import Explanation
from game.window.marking.parts import Member, Parts, Reading
from game.window.marking.presenter import MarkingPresenter
from game.window.presenter import Box
from game.window.status import Status
from game.window.ui import Action, Row, Ui
from geometry.body import Body
from rules.core.game import View
from rules.core.messages import Choice, Outcome
from rules.knights.battle import Battle, Phase
from rules.knights.choices import LoseWeapon, Repair
from rules.knights.close_combat import WhoStrikes
from rules.knights.fire_phases import WhoFires
from rules.knights.movement_phase import WhoMoves
from rules.knights.recovery import WhatToRepair
from rules.knights.set_up import WhereToSetUp
from rules.knights.system_markers import HowManyMarkers
from rules.knights.systems_hit import WhichWeapon
from rules.knights.victory import QUIET_TURNS

_DELEGATED: dict[type, Order] = {
    WhereToSetUp: Order.SET_UP,
    WhichWeapon: Order.SUGGESTED_WEAPON,
    WhatToRepair: Order.SUGGESTED_REPAIR,
}


def _extras(app: App) -> list[Action]:
    from game.knights.designer.screen import open_designer

    return [Action("designer", "Suit designer", partial(open_designer, app), tip="Build a suit, and try it in a duel.")]


def briefing(battle: Battle) -> list[Row]:
    names, rows = words.side_names(battle), []
    for side in 0, 1:
        enemies = [unit for unit in battle.units.values() if unit.side != side]
        vital = [words.unit_name(battle, unit.id) for unit in enemies if unit.vital]
        aim = "every enemy unit" if len(vital) == len(enemies) > 1 else listed(vital)
        lasting = f", or by lasting {counted(battle.turns, 'turn')}" * (battle.wins_on_time == side)
        rows += [Row(names[side], colour=theme.ACCENT, bold=True), Row(f"Wins by bringing down {aim}{lasting}.")]
    if battle.wins_on_time is None:
        limit = counted(battle.turns, "turn") if battle.turns else f"{QUIET_TURNS} turns in a row without damage"
        rows.append(Row(f"It is a draw after {limit}."))
    return [*rows, Row("Point at any unit to see its record sheet.", colour=theme.FAINT)]


class KnightsPresenter(MarkingPresenter[Battle]):
    box = Box(
        "Gamma Knights",
        "Powered armour, robots and infantry on hexes of 25 metres.",
        "Gamma Knights is by Steve Winter and Slade Henson, and was published by TSR.",
        _extras,
        "suits",
        "knights-of-the-road",
    )
    historian = KnightsHistorian()
    looking = Looking
    tools = {  # noqa: RUF012
        WhereToSetUp: Placing,
        WhoFires: Firing,
        WhoStrikes: Firing,
        WhoMoves: Moving,
        **dict.fromkeys((HowManyMarkers, WhichWeapon, WhatToRepair), Asking),
    }
    keys = (
        ("Click", "Select, move, or attack"),
        ("Right or Shift click", "Add a waypoint, or move into a friend's hex"),
        ("Tab", "The next unit that can act"),
        ("1 to 9", "Choose a weapon, or a way of moving"),
        ("0", "Make a sensor attack"),
        ("X", "End the phase"),
        ("F2", "How to win"),
        ("F3", "Explain the note by the pointer"),
    )

    def __init__(self) -> None:
        super().__init__(Stage())

    def delegates(self, view: View[Battle]) -> bool:
        return _DELEGATED.get(type(view.decision)) in self.orders[view.deciding]

    def explain(self, view: View[Battle], choice: Choice) -> Explanation:
        if isinstance(view.decision, WhichWeapon | WhatToRepair) and isinstance(choice, LoseWeapon | Repair):
            return hints.explain_upkeep(view.state, view.decision.unit, choice)
        return hints.explain(view.state, choice)

    def draw_ghost(self, marker: Marker, body: Body) -> None:
        draw_figure(marker.surface, marker.camera, body, figure(self.stage.battle[body.id]), 200)

    def rehearse(self, states: Iterable[Battle], scale: float) -> Iterator[object]:
        looks = {(figure(state[id]), body.radius) for state in states for id, body in standing(state).items()}
        for look in looks:
            prepare_figure(*look)
            yield look

    def portrait(self, state: Battle, id: str, pixels: int) -> Surface:
        return portrait(figure(state[id]), pixels)

    def overlays(self) -> Lenses:
        return Lenses()

    def has_secrets(self, state: Battle, people: Collection[int]) -> bool:
        return any(unit.system_markers and unit.side in people for unit in state.active())

    def paint_panel(self, ui: Ui, room: Rect, reading: Reading) -> None:
        battle, parts = self.stage.battle, Parts(ui, room, self.status(), reading)
        ready = self.asked.ready if isinstance(self.asked, Looking) and reading.deciding == self.viewer else []
        parts.heading()
        for side, name in enumerate(words.side_names(battle)):
            members = [
                Member(id, partial(portrait, figure(unit)), health(unit), unit.fate is not None, id in ready)
                for id, unit in battle.units.items()
                if unit.side == side
            ]
            own_turn = side == battle.side and battle.phase is not Phase.SET_UP
            remark = "to play" if side == reading.deciding else "its turn" * own_turn
            parts.side(side, name, self.livery(side), remark, members)
        if reading.shown:
            draw_sheet(parts, battle, battle[reading.shown])
        else:
            parts.briefing(briefing(battle))

    def status(self) -> Status:
        battle = self.stage.battle
        turn = f"Turn {battle.turn}{f'/{battle.turns}' * bool(battle.turns)}" if battle.turn else "Opening"
        left = [str(sum(unit.side == side and not unit.fate for unit in battle.units.values())) for side in (0, 1)]
        return Status(turn, words.PHASES[battle.phase], "Units", left, GLOSSARY, ruler_for(battle.table))

    def result(self, outcome: Outcome) -> tuple[str, str, list[list[Row]]]:
        battle = self.stage.battle
        sides = [
            [
                Row("Enemy units brought down", str(outcome.scores[side])),
                Row("Units left", str(len(battle.active(side)))),
            ]
            for side in (0, 1)
        ]
        return *words.verdict(battle, outcome), sides


PRESENTER = KnightsPresenter
