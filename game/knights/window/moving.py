"""The Movement phase."""

from functools import partial

import pygame
from msgspec.structs import replace

from art import theme
from art.knights import ALTITUDES, draw_figure
from art.overlays import Marker
from game.knights import words
from game.knights.window.desk import Looking
from game.knights.window.figures import alone, figure
from game.knights.window.lenses import Focus
from game.story import counted
from game.window.desk import Desk
from game.window.hex_shading import outline_hexes
from game.window.tool import Choices
from game.window.ui import Action, Row
from geometry.hexes import Hex
from geometry.plane import Point
from rules.core.messages import Refusal, total
from rules.knights.attack_table import column_for
from rules.knights.battle import Battle
from rules.knights.choices import Done, Fight, Move
from rules.knights.close_combat import contested
from rules.knights.lock_ons import locks_broken
from rules.knights.movement import STANDING, Going, Route, movers
from rules.knights.movement_phase import WhoMoves, gas_entered
from rules.knights.refusals import Why
from rules.knights.signature import in_sight, signature
from rules.knights.units import Flight, Unit

_WAYS = {Flight.GROUND: "Ground", Flight.NOE: "NOE", Flight.HIGH: "High"}
_STAYING = {Flight.GROUND: "Land here", Flight.NOE: "Hover here", Flight.HIGH: "Climb here"}


def prospects(battle: Battle, move: Move) -> list[Row]:
    """How the unit would stand after a move."""
    unit = battle[move.unit]
    there = replace(unit, at=move.path[-1] if move.path else unit.hex, flight=move.flight)
    watchers = sum(in_sight(battle.field, there, enemy) for enemy in battle.enemies(unit))
    rows = [
        Row("Signature there", str(column_for(total(signature(battle, there))))),
        Row("Seen by", counted(watchers, "enemy", "enemies"), theme.BAD if watchers else theme.GOOD),
    ]
    for holder, target in locks_broken(battle, unit, move.path, move.flight):
        if holder == unit.id:
            rows.append(Row(f"Loses its lock-on to {words.unit_name(battle, target)}.", colour=theme.BAD))
        else:
            rows.append(Row(f"Breaks the lock-on of {words.unit_name(battle, holder)}.", colour=theme.GOOD))
    if any(
        gas_entered(battle, unit, a, b, move.flight) for a, b in zip((unit.hex, *move.path), move.path, strict=False)
    ):
        rows.append(Row("The way leads through poison gas.", colour=theme.BAD))
    if not there.high and any(other.side != unit.side for other in battle.standing_in(there.hex)):
        rows.append(Row("Starts a close combat, in which the defender strikes first.", colour=theme.ACCENT))
    return rows


class Moving(Looking):
    def __init__(self, desk: Desk[Battle], decision: WhoMoves) -> None:
        super().__init__(desk)
        self.begin_with([unit.id for unit in movers(self.battle, decision.side)])
        self.flight, self.transfer, self.allowance = Flight.GROUND, False, 0
        self.reach: dict[Hex, Route] = {}
        self.hindrance: Refusal | None = None
        self.waypoints: list[Route] = []
        """The way to each from the start."""
        self._passable: dict[Hex, Route] = {}
        if self.selected:
            self.pick(self.selected)

    def pick(self, id: str) -> None:
        unit = self.battle[id]
        if unit.side == self.desk.view.side and unit.active:
            self.selected = id
            self._go(unit.flight, False)
        else:
            self.studied = id

    def _go(self, flight: Flight, transfer: bool) -> None:
        self.flight, self.transfer, self.waypoints = flight, transfer, []
        self._survey()

    def _survey(self) -> None:
        assert self.unit
        via = self.waypoints[-1] if self.waypoints else STANDING
        try:
            going = Going(self.battle, self.unit, self.flight, self.transfer)
            self.reach, self._passable = going.reach(via), going.routes(via)
            self.allowance, self.hindrance = going.allowance, None
        except Refusal as refusal:
            self.reach, self._passable, self.hindrance = {}, {}, refusal

    def back(self) -> bool:
        if not self.waypoints:
            return False
        self.waypoints.pop()
        self._survey()
        return True

    @property
    def picking(self) -> bool:
        return bool(self.hovered) and self.battle[self.hovered or ""].side == self.desk.view.side

    @property
    def move(self) -> Move | None:
        route = self.reach.get(self.hex) if self.hex else None
        return Move(self.selected, route.path, self.flight, self.transfer) if route and self.selected else None

    def _objection(self) -> str:
        if not (self.unit and self.hex) or self.move or self.hex == self.unit.at:
            return ""
        if self.hindrance:
            return self.why(self.hindrance)
        if self.flight is Flight.GROUND and self.battle.field[self.hex].cost is None:
            return self.why(Refusal(Why.RIVER))
        if self.unit.attack_mode:
            return self.why(Refusal(Why.ONE_HEX_ONLY))
        if self.transfer and self.unit.parked and self.hex != self.unit.parked:
            return f"To get back in, it must end its move in {self.unit.parked.name}."
        return f"It cannot get there on {words.aps(self.allowance)}{' by way of its waypoints' * bool(self.waypoints)}."

    def click(self, at: Point) -> None:
        if self.picking and self.hovered:
            self.pick(self.hovered)
        else:
            self._set_off()

    def alternative(self, at: Point) -> None:
        """A click on a friend would select it, so there this is the way to end a move. Elsewhere it is a waypoint."""
        route = self._passable.get(self.hex) if self.hex else None
        if self.picking or not route:
            self._set_off()
        elif route.path and route not in self.waypoints:
            self.waypoints.append(route)
            self._survey()

    def _set_off(self) -> None:
        if move := self.move:
            self.attempt(move)
        else:
            self.desk.say(self._objection())

    def remarks(self) -> list[Row]:
        move = self.move
        if self.picking:
            return self.ground() + [Row("Right click to move into this hex.", colour=theme.FAINT)] * bool(move)
        if not (move and self.hex):
            return [Row(self._objection(), colour=theme.BAD)] * bool(self._objection()) + self.ground()
        cost = self.reach[self.hex].cost
        return [
            Row(f"To {words.place_name(self.battle, self.hex)}", colour=theme.ACCENT, bold=True),
            Row(
                words.hexes(len(move.path)),
                f"{cost} of {words.aps(self.allowance)}" if cost <= self.allowance else "free",
            ),
            *prospects(self.battle, move),
            *[Row("Right click for a waypoint.", colour=theme.FAINT)] * (cost < self.allowance),
        ]

    def prompt(self) -> str:
        if not (unit := self.unit):
            return "Click one of your units."
        if self.hindrance:
            return f"{self.name(unit.id)}: {self.why(self.hindrance)}"
        if self.waypoints:
            left = words.aps(max(self.allowance - self.waypoints[-1].cost, 0))
            return f"{self.name(unit.id)} has {left} left. Click where it ends. Esc takes back a waypoint."
        allowed = "is in attack mode, so may move one hex" if unit.attack_mode else f"has {words.aps(self.allowance)}"
        return f"Movement. {self.name(unit.id)} {allowed}. Click where it goes."

    def actions(self) -> list[Action]:
        following = Action("next-unit", "Next", partial(self.cycle, self.ready), pygame.K_TAB)
        return [
            *[following] * (self.ready != [self.selected]),
            self.offer("end-phase", "End phase", Done(), pygame.K_x),
        ]

    def _bar(self, flight: Flight, transfer: bool) -> str:
        """Why the unit cannot go in that way."""
        assert self.unit
        if self.unit.riding and not transfer and flight is not Flight.GROUND:
            return "It must get out of its R.T.O. to fly."
        try:
            Going(self.battle, self.unit, flight, transfer)
        except Refusal as refusal:
            return self.why(refusal)
        return ""

    def _way(self, flight: Flight, n: int) -> Action:
        tip = (
            "On foot."
            if flight is Flight.GROUND
            else self.glossary["NOE" if flight is Flight.NOE else "High altitude"].meaning
        )
        run = partial(self._go, flight, self.transfer)
        chosen, refusal = flight is self.flight, self._bar(flight, self.transfer)
        return Action(f"flight-{flight}", _WAYS[flight], run, pygame.K_1 + n, tip=tip, refusal=refusal, selected=chosen)

    def _transferring(self, unit: Unit) -> Action:
        label, run = (
            "Get out first" if unit.riding else "Get back in",
            partial(self._go, Flight.GROUND, not self.transfer),
        )
        refusal = "" if self.transfer else self._bar(Flight.GROUND, True)
        tip = self.glossary["R.T.O."].meaning
        return Action("transfer", label, run, tip=tip, refusal=refusal, selected=self.transfer)

    def tray(self) -> list[Choices]:
        groups, unit = [], self.unit
        if unit and unit.id in self.ready:
            if unit.can_fly:
                groups.append(Choices("Go by", [self._way(flight, n) for n, flight in enumerate(Flight)]))
            if unit.card.rto:
                groups.append(Choices("R.T.O.", [self._transferring(unit)]))
            if unit.hex in self.reach and not self.waypoints:
                label = "Do it here" if self.transfer else _STAYING[self.flight]
                groups.append(
                    Choices(
                        "Without moving", [self.offer("stay", label, Move(unit.id, (), self.flight, self.transfer))]
                    )
                )
        fights = [
            self.offer(f"fight-{hex.name}", f"Fight now in {hex.name}", Fight(hex)) for hex in contested(self.battle)
        ]
        return groups + [Choices("Close combat", fights, listed=True)] * bool(fights) + super().tray()

    def focus(self) -> Focus | None:
        unit, origin = self.unit, None
        if unit and self.move and not self.picking:
            origin = self.battle.body(unit)
            unit = replace(unit, at=self.hex, flight=self.flight)
        return Focus(self.battle, unit, self.hex, reach=self.reach, origin=origin)

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        grid, unit = self.battle.field.grid, self.unit
        if unit and self.waypoints:
            marker.line([grid.centre(hex) for hex in (unit.hex, *self.waypoints[-1].path)], theme.REACH, 2.5)
            for route in self.waypoints:
                marker.dot(grid.centre(route.path[-1]), theme.ACCENT)
        if not (unit and self.hex) or self.picking:
            return
        if move := self.move:
            marker.line([grid.centre(hex) for hex in (unit.hex, *move.path)], theme.REACH, 2.5)
            ghost = alone(self.battle, unit, self.hex)
            draw_figure(marker.surface, marker.camera, ghost, figure(unit), 200, ALTITUDES[self.flight])
        elif self._objection():
            outline_hexes(marker, grid, [self.hex], theme.BAD)
