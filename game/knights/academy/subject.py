"""Gamma Knights as the academy teaches it."""

import pygame

from art import theme
from art.knights import ALTITUDES, draw_chips, draw_field, draw_figure
from art.overlays import Marker
from game.academy.plain_bench import PlainBench
from game.academy.subject import Subject
from game.knights import words
from game.knights.academy.facts import QUESTIONS
from game.knights.window.figures import alone, chips, figure
from game.window.hex_shading import HexShading
from game.window.overlays import Switch
from geometry.body import Body
from geometry.plane import Point
from rules.knights.battle import Battle
from rules.knights.sight import visible_from
from rules.knights.units import Flight
from scenarios.lessons import Step


class Lens(Switch):
    SIGHT = "Sight", pygame.K_v, "SIGHT", "Dark hexes are out of its sight."


class KnightsBench(PlainBench[Battle]):
    noun, questions, switches = "unit", QUESTIONS, tuple(Lens)

    def __init__(self, step: Step[Battle]) -> None:
        super().__init__(step)
        self.field, self._shading = step.position.field, HexShading()

    def bodies(self) -> list[Body]:
        return [alone(self.position, unit, unit.hex) for unit in self.position.active()]

    def fits(self, body: Body) -> bool:
        hex, flying = self.field.grid.hex_at(body.at), self.position[body.id].flight is not Flight.GROUND
        taken = any(unit.at == hex and unit.id != body.id for unit in self.position.active())
        return hex in self.field and not taken and (flying or self.field[hex].cost is not None)

    def moved(self, id: str, to: Point) -> Battle:
        battle = self.position.copy()
        battle.change(id, at=self.field.grid.hex_at(to))
        return battle

    def plate(self, id: str) -> str:
        """A miniature covers its hex, so that is named."""
        unit = self.position[id]
        terrain = [words.terrain_name(self.field[unit.hex])] * bool(self.field[unit.hex].kinds)
        notes = terrain + [words.FLIGHTS[unit.flight]] * (unit.flight is not Flight.GROUND)
        return f"{self.name(id)} ({', '.join(notes)})" if notes else self.name(id)

    def draw_overlays(self, marker: Marker, id: str | None) -> None:
        if id and Lens.SIGHT in self.overlays.on and not (unit := self.position[id]).high:
            hidden = frozenset(self.field.terrain) - visible_from(self.field, unit.hex)
            self._shading.draw(marker, self.field.grid, [(hidden, (*theme.NIGHT, 140))])

    def draw_models(self, marker: Marker, seconds: float) -> None:
        for body in self.bodies():
            unit = self.position[body.id]
            draw_figure(marker.surface, marker.camera, body, figure(unit), altitude=ALTITUDES[unit.flight])
            draw_field(marker.surface, marker.camera, body, bool(unit.field), seconds)
            draw_chips(marker.surface, marker.camera, body, chips(self.position, unit))


SUBJECT = Subject("Gamma Knights", KnightsBench)
