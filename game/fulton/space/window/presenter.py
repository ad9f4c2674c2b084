"""Fulton Galactic's space combat, as the battle screen asks for it."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from pygame import Rect, Surface

from art import theme
from art.fulton.space import draw_ship, portrait
from art.overlays import Marker
from game.fulton.space import words
from game.fulton.space.glossary import GLOSSARY
from game.fulton.space.historian import SpaceHistorian
from game.fulton.space.window import hints
from game.fulton.space.window.desk import Looking
from game.fulton.space.window.figures import LOSSES, figure, health
from game.fulton.space.window.firing import Firing
from game.fulton.space.window.forecast import suggested_fire
from game.fulton.space.window.launching import Launching
from game.fulton.space.window.lenses import Lenses
from game.fulton.space.window.questions import Ambushing, ChoosingRole, Listening, Spending
from game.fulton.space.window.sheet import draw_sheet
from game.fulton.space.window.stage import Stage
from game.fulton.space.window.steering import Steering
from game.fulton.tactics_controls import TacticsPresenter
from game.lengths import ruler_for
from game.story import counted
from game.window.hint import Explanation
from game.window.marking.parts import Member, Parts, Reading
from game.window.presenter import Box
from game.window.status import Status
from game.window.ui import Row, Ui
from geometry.body import Body
from geometry.plane import Point
from rules.core.game import View
from rules.core.messages import Choice, Outcome
from rules.fulton.space.battle import Battle, Mission
from rules.fulton.space.detection import HowToListen, WhereToAmbush, WhichRole
from rules.fulton.space.endings import Ending
from rules.fulton.space.laser_fire import WhoFires
from rules.fulton.space.movement import WhoSteers
from rules.fulton.space.ordnance import WhoLaunches
from rules.fulton.space.tactics import WhetherToSpend


def briefing(battle: Battle) -> list[Row]:
    duel, (first, second) = battle.objective.mission is Mission.DUEL, battle.sides
    if duel:
        ending = "Only a ship that has been detected scores. The higher score wins, and then the more hits."
        tally = "; ".join(f"{side.name} {side.score}, with {counted(side.hits, 'hit')}" for side in battle.sides)
    else:
        ending = f"{second.name} wins if too few are left, or time runs out."
        tally = f"{first.score} of {battle.objective.needed} arrived"
    return [
        Row("Hold the goal" if duel else "The convoy", colour=theme.ACCENT, bold=True),
        Row(words.objective(battle)),
        Row(f"{ending} A side with no ship left, and no missile in flight, loses."),
        Row("So far", colour=theme.ACCENT, bold=True),
        Row(f"{tally}."),
        Row("The markers", colour=theme.ACCENT, bold=True),
        Row("A ring shows where a ship was, and a hexagon where its vector will take it next."),
        Row("Point at any ship to see its sheet.", colour=theme.FAINT),
    ]


class SpacePresenter(TacticsPresenter[Battle]):
    box = Box(
        "Fulton Galactic: space",
        "Ships on vectors, with lasers, missiles and sand, on hexes of 60,000 km.",
        "Fulton Galactic is David Nelson's house rules for Traveller.",
        forces="squadrons",
        first="disputed-claim",
    )
    historian = SpaceHistorian()
    looking = Looking
    tools = {  # noqa: RUF012
        HowToListen: Listening,
        WhereToAmbush: Ambushing,
        WhichRole: ChoosingRole,
        WhoSteers: Steering,
        WhoFires: Firing,
        WhoLaunches: Launching,
        WhetherToSpend: Spending,
    }
    keys = (
        ("Click", "Select, steer, fire or launch"),
        ("Right or Shift click", "Shoot at a friend's missiles"),
        ("Tab", "The next ship that can act"),
        ("Enter", "Coast, or fire all as suggested"),
        ("1 to 9", "Fire one turret alone"),
        ("Q and E", "Stake fewer or more ship points"),
        ("B", "Cast sand"),
        ("X", "End the phase"),
        ("Z", "Follow the action"),
        ("F2", "How to win"),
        ("F3", "Explain the note by the pointer"),
    )

    def __init__(self) -> None:
        super().__init__(Stage())
        self._fleets: dict[int | None, list[str]] = {}
        """Each side's ships, once it has been at the screen. One side's view cannot tell if the other is hiding any."""
        self._chips: dict[int | None, int] = {}

    def show(self, view: View[Battle]) -> None:
        super().show(view)
        self._fleets[view.side] = [id for id, ship in view.state.ships.items() if ship.side == view.side]
        self._chips[view.side] = 0 if view.side is None else view.state.sides[view.side].chips

    def has_secrets(self, state: Battle, people: Collection[int]) -> bool:
        """An undetected ship, or fleet chips and the orders for them."""
        known = {id for id, ship in state.ships.items() if ship.detected}
        return any(
            side not in self._fleets or self._chips[side] or not known.issuperset(self._fleets[side]) for side in people
        )

    def standing_answer(self, view: View[Battle]) -> Choice | None:
        if isinstance(view.decision, WhoFires) and any(order.holds(view.state) for order in self.orders[view.side]):
            return suggested_fire(view.state, view.decision.ships)
        return None

    def action(self) -> Mapping[str, Sequence[Point]]:
        battle = self.stage.battle
        grid, goal, found = battle.grid, battle.objective, dict[str, list[Point]]()
        for id, ship in battle.ships.items():
            spots = ((ship.at, 0), (ship.future, ship.thrust), (goal.goal, goal.reach)) if ship.flying else ()
            found[id] = [
                (x + way * (reach + 0.5) * grid.width, y + way * (reach + 0.5) * grid.width)
                for (x, y), reach in ((grid.centre(hex), reach) for hex, reach in spots)
                for way in (-1, 1)
            ]
        return found

    def explain(self, view: View[Battle], choice: Choice) -> Explanation:
        return hints.explain(view, choice)

    def draw_ghost(self, marker: Marker, body: Body) -> None:
        draw_ship(marker.surface, marker.camera, body, figure(self.stage.battle[body.id]), 200)

    def portrait(self, state: Battle, id: str, pixels: int) -> Surface:
        return portrait(figure(state[id]), pixels)

    def overlays(self) -> Lenses:
        return Lenses()

    def paint_panel(self, ui: Ui, room: Rect, reading: Reading) -> None:
        battle, parts = self.stage.battle, Parts(ui, room, self.status(), reading)
        ready = self.asked.ready if isinstance(self.asked, Looking) and reading.deciding == self.viewer else []
        parts.heading()
        for n, side in enumerate(battle.sides):
            members = [
                Member(id, partial(portrait, figure(ship)), health(ship), ship.fate in LOSSES, id in ready)
                for id, ship in battle.ships.items()
                if ship.side == n
            ]
            role = ("Intruder" if n == battle.intruder else "Native") if battle.turn else "unseen" * (not members)
            parts.side(n, side.name, self.livery(n), role, members)
        goal, duel = battle.objective, battle.objective.mission is Mission.DUEL
        scores = [side.score for side in battle.sides]
        tally = f"Score {scores[0]} to {scores[1]}" if duel else f"{scores[0]} of {goal.needed} arrived"
        chips = battle.sides[self.viewer].chips if self.viewer is not None else 0
        parts.line(tally + f" · Fleet Pool {chips}" * bool(chips), ui.take(room, 16, 4), 12, theme.ACCENT)
        if reading.shown in battle.ships:
            draw_sheet(parts, battle, battle[reading.shown])
        else:
            parts.briefing(briefing(battle))

    def status(self) -> Status:
        battle = self.stage.battle
        turn = f"Turn {battle.turn}/{battle.objective.turns}" if battle.turn else "Opening"
        scores = [str(side.score) for side in battle.sides]
        return Status(turn, words.PHASES[battle.phase], "Score", scores, GLOSSARY, ruler_for(battle.table))

    def result(self, outcome: Outcome) -> tuple[str, str, list[list[Row]]]:
        battle = self.stage.battle
        duel = battle.objective.mission is Mission.DUEL
        sides = [
            [
                *[Row("Turns at the goal" if duel else "Merchants brought in", str(side.score))] * (duel or n == 0),
                Row("Hits scored", str(side.hits)),
            ]
            for n, side in enumerate(battle.sides)
        ]
        headline = "A draw" if outcome.winner is None else f"{battle.sides[outcome.winner].name} wins"
        return headline, f"{words.ENDINGS[Ending(outcome.reason)].capitalize()}.", sides


PRESENTER = SpacePresenter
