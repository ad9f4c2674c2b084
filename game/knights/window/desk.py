"""What every Gamma Knights tool shares."""

from collections.abc import Sequence
from enum import Enum

import pygame

from art import theme
from art.overlays import Marker
from game.knights import words
from game.knights.glossary import GLOSSARY
from game.knights.window.figures import standing
from game.knights.window.lenses import Focus
from game.story import signed
from game.window.desk import Desk, DeskTool
from game.window.ui import Row
from geometry.body import Body
from geometry.hexes import Hex
from geometry.plane import Point
from geometry.table import Table
from rules.core.messages import Refusal
from rules.knights.battle import Battle
from rules.knights.units import Unit


class Order(Enum):
    SET_UP = "Set up for me"
    SUGGESTED_WEAPON = "Pick hit weapons for me"
    SUGGESTED_REPAIR = "Pick repairs for me"


class Looking(DeskTool[Battle]):
    glossary = GLOSSARY

    def __init__(self, desk: Desk[Battle]) -> None:
        super().__init__(desk)
        self.hex: Hex | None = None
        """Under the pointer."""
        self.ready: list[str] = []
        """The units that can act."""
        self._standing: tuple[list[Unit], list[Body]] = [], []

    @property
    def table(self) -> Table:
        return self.battle.table

    @property
    def unit(self) -> Unit | None:
        return self.battle.units.get(self.selected or "")

    def bodies(self) -> Sequence[Body]:
        if (units := self.battle.active()) != self._standing[0]:
            self._standing = units, list(standing(self.battle).values())
        return self._standing[1]

    def why(self, refusal: Refusal | None) -> str:
        return words.refusal(self.battle, refusal) if refusal else ""

    def name(self, id: str) -> str:
        return words.unit_name(self.battle, id)

    def begin_with(self, ready: list[str]) -> None:
        """Keep the last unit selected if it can still act, or else go on to the next that can."""
        order, last = list(self.battle.units), self.desk.selected
        start = order.index(last) if last in order else 0
        self.ready = ready
        self.selected = next((id for id in order[start:] + order[:start] if id in ready), None)

    def hover(self, at: Point | None) -> None:
        super().hover(at)
        hex = self.battle.field.grid.hex_at(at) if at else None
        self.hex = hex if hex and hex in self.battle.field else None

    def key(self, key: int) -> None:
        if key == pygame.K_TAB:
            self.cycle(self.ready or [unit.id for unit in self.battle.active(self.desk.view.side)])
        super().key(key)

    def ground(self) -> list[Row]:
        """The hex under the pointer, and who is in it."""
        if not (hex := self.hex):
            return []
        field = self.battle.field
        terrain, here = field[hex], [unit for unit in self.battle.active() if unit.at == hex]
        return [
            *(Row(self.name(unit.id), bold=unit.id == self.hovered) for unit in here),
            Row(", ".join([words.place_name(self.battle, hex), *field.landmarks_at(hex)]), colour=theme.MUTED),
            Row("To enter", "by flying" if terrain.cost is None else words.aps(terrain.cost)),
            Row("Terrain signature", signed(terrain.signature)),
        ]

    def remarks(self) -> list[Row]:
        return super().remarks() + self.ground()

    def focus(self) -> Focus | None:
        unit = self.battle.units.get(self.selected or self.hovered or "")
        return Focus(self.battle, unit if unit and unit.active else None, self.hex)

    def draw_over(self, marker: Marker) -> None:
        for body in self.bodies():
            if body.id in self.ready and body.id != self.selected:
                marker.halo(body, theme.GOOD, 1)
        super().draw_over(marker)
