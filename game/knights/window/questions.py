"""Setting up, and the small decisions: system markers, which weapon is hit, and what to repair."""

import dataclasses
from functools import partial

import pygame
from msgspec.structs import replace

from art import theme
from art.knights import draw_figure
from art.overlays import Marker
from game.knights import words
from game.knights.window.desk import Looking, Order
from game.knights.window.figures import alone, figure
from game.knights.window.lenses import Focus
from game.story import capital, percent
from game.window.desk import Desk
from game.window.hex_shading import HexShading, outline_hexes
from game.window.tool import Choices
from game.window.ui import Action
from geometry.hexes import Hex
from geometry.plane import Point
from rules.knights.battle import Battle
from rules.knights.choices import DrawMarkers, LoseWeapon, Place, Repair
from rules.knights.odds import repair_chance
from rules.knights.recovery import WhatToRepair
from rules.knights.set_up import WhereToSetUp
from rules.knights.system_markers import HowManyMarkers
from rules.knights.systems_hit import WhichWeapon
from rules.knights.units import DESTROYED


class Placing(Looking):
    def __init__(self, desk: Desk[Battle], decision: WhereToSetUp) -> None:
        super().__init__(desk)
        self.zones: dict[str | None, frozenset[Hex]] = {
            id: frozenset(zone.hexes) for zone in decision.zones for id in zone.units
        }
        self.begin_with([id for id in self.battle.units if id in self.zones])
        self._shading = HexShading()

    def pick(self, id: str) -> None:
        if id in self.zones:
            self.selected = id

    def back(self) -> bool:
        return False

    def hover(self, at: Point | None) -> None:
        super().hover(at)
        self.refusal = self.check(Place(((self.selected, self.hex),))) if self.hex and self.selected else None

    def click(self, at: Point) -> None:
        if self.hex and self.selected:
            self.attempt(Place(((self.selected, self.hex),)))

    def prompt(self) -> str:
        return f"Click a green hex for {self.name(self.selected or '')} ({len(self.ready)} to place)."

    def actions(self) -> list[Action]:
        following = Action("next-unit", "Next", partial(self.cycle, self.ready), pygame.K_TAB)
        tip = "The computer sets up the rest of your force."
        leave = dataclasses.replace(
            self.ordering(Order.SET_UP, "Place them for me", tip), key=pygame.K_RETURN, primary=True
        )
        return [*[following] * (len(self.ready) > 1), leave]

    def focus(self) -> Focus | None:
        ghost = replace(self.unit, at=self.hex) if self.unit and self.hex and not self.refusal else None
        return Focus(self.battle, ghost, self.hex)

    def draw_under(self, marker: Marker) -> None:
        grid, zone = self.battle.field.grid, self.zones[self.selected]
        self._shading.draw(marker, grid, [(zone, (*theme.REACH, 60))])
        outline_hexes(marker, grid, zone, theme.REACH)

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        if self.unit and self.hex and not self.refusal:
            draw_figure(marker.surface, marker.camera, alone(self.battle, self.unit, self.hex), figure(self.unit), 200)


class Asking(Looking):
    """A question about one unit, which stays selected."""

    def __init__(self, desk: Desk[Battle], decision: HowManyMarkers | WhichWeapon | WhatToRepair) -> None:
        super().__init__(desk)
        self.decision, self.selected, self.asked = decision, decision.unit, self.battle[decision.unit]

    def pick(self, id: str) -> None:
        self.studied = id

    def back(self) -> bool:
        return False

    def prompt(self) -> str:
        name = self.name(self.asked.id)
        if isinstance(self.decision, HowManyMarkers):
            return f"How many system markers does {name} draw? Each may help or harm."
        if isinstance(self.decision, WhichWeapon):
            fate = (
                "destroyed" if self.decision.hits >= DESTROYED else "hit. One hit damages it, and a second destroys it"
            )
            return f"Choose which weapon of {name} is {fate}."
        return f"Choose what {name} tries to repair. The chance is {percent(repair_chance(self.asked))}."

    def actions(self) -> list[Action]:
        if isinstance(self.decision, HowManyMarkers):
            return [self.offer("markers-0", "Draw none", DrawMarkers(0), pygame.K_RETURN, primary=True)]
        order = Order.SUGGESTED_WEAPON if isinstance(self.decision, WhichWeapon) else Order.SUGGESTED_REPAIR
        tip = "Let the computer choose. Hint shows what that would be."
        suggested = Action("for-me", "Suggested", self.desk.delegate, pygame.K_RETURN, tip=tip, primary=True)
        return [suggested, self.ordering(order, "Always")]

    def tray(self) -> list[Choices]:
        if isinstance(self.decision, HowManyMarkers):
            counts = range(1, self.decision.most + 1)
            draws = [self.offer(f"markers-{n}", str(n), DrawMarkers(n), tip=words.marker_odds()) for n in counts]
            return [Choices("System markers to draw", draws), *super().tray()]
        unit, options = self.asked, list[tuple[str, LoseWeapon | Repair]]()
        if isinstance(self.decision, WhichWeapon):
            options = [
                (words.weapon_name(unit, n) + " (damaged)" * unit.weapon_hits(n), LoseWeapon(n))
                for n in self.decision.options
            ]
        elif isinstance(self.decision, WhatToRepair):
            options = [(words.job_name(unit, job), Repair(job)) for job in self.decision.options]
        offers = [
            self.offer(f"option-{n}", capital(label), choice, pygame.K_1 + n if n < 9 else None)
            for n, (label, choice) in enumerate(options)
        ]
        return [Choices("Choose one", offers, listed=True)] * bool(offers) + super().tray()
