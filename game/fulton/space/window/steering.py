"""Setting each ship's course."""

from dataclasses import replace

import pygame
from msgspec import structs

from art import theme
from art.fulton.space import draw_ship
from art.overlays import Marker
from game.fulton.space import words
from game.fulton.space.window.desk import Commanding
from game.fulton.space.window.figures import alone, figure
from game.fulton.space.window.forecast import distance
from game.fulton.space.window.lenses import HAZARDS, TURNS_AHEAD, Focus
from game.story import listed
from game.window.desk import Desk
from game.window.ui import Action, Row
from geometry.body import Body
from geometry.hexes import Hex, offset, steps
from geometry.plane import Point, bearing_to
from rules.fulton.space.battle import Battle, Mission
from rules.fulton.space.choices import Done, Steer
from rules.fulton.space.courses import Course, courses, hazard, projected
from rules.fulton.space.endings import arrives
from rules.fulton.space.movement import WhoSteers
from rules.fulton.space.ships import Ship


def prospects(battle: Battle, ship: Ship, future: Hex) -> list[Row]:
    """What follows from putting the future marker there."""
    path, goal = projected(battle, ship, TURNS_AHEAD, future), battle.objective
    first, far = path[0], steps(future, goal.goal) - goal.reach
    rows = [
        Row("Thrust", f"{first.thrust} of {ship.thrust} G", bold=True),
        Row("Vector", words.vector(offset(ship.at, future))),
        Row("Speed", str(steps(ship.at, future))),
    ]
    rows += [Row("Gravity then adds", words.vector(first.pull), theme.CORRIDOR)] * any(first.pull)
    if arrives(battle, structs.replace(ship, past=ship.at, at=future)) and not first.hazard:
        return [*rows, Row("It arrives with that move.", colour=theme.GOOD)]
    rows.append(Row("Goal", f"{words.hexes(far)} off" if far > 0 else "reached", theme.TEXT if far > 0 else theme.GOOD))
    if far <= 0 and goal.mission is Mission.CONVOY and ship.side == 0 and ship.design.merchant and not first.hazard:
        rows.append(Row(f"To arrive, its speed must be {goal.arrival_speed} or less.", colour=theme.BAD))
    if enemies := battle.enemies(ship.side):
        nearest = min(enemies, key=lambda enemy: steps(future, enemy.future))
        rows.append(Row(f"To the future marker of {words.ship_name(nearest.id)}:", colour=theme.MUTED))
        rows.append(distance(battle, steps(future, nearest.future)))
    rows += [Row("Its sand would be lost.", colour=theme.BAD)] * bool(ship.sand and (first.thrust or any(first.pull)))
    if fate := path[-1].hazard:
        when = "with its next move" if len(path) == 1 else f"in {len(path)} moves, unless it thrusts again"
        rows.append(Row(f"It {HAZARDS[fate]} {when}.", colour=theme.BAD, bold=len(path) == 1))
    return rows


class Steering(Commanding):
    def __init__(self, desk: Desk[Battle], decision: WhoSteers) -> None:
        super().__init__(desk)
        self.begin_with(decision.ships)
        self._courses = {id: {one.future: one for one in courses(self.battle, self.battle[id])} for id in self.ready}

    @property
    def open(self) -> dict[Hex, Course]:
        return self._courses.get(self.own.id, {})

    @property
    def course(self) -> Course | None:
        return self.open.get(self.hex) if self.hex else None

    def click(self, at: Point) -> None:
        if self.hovered and not self.course:
            self.pick(self.hovered)
        elif self.hex:
            self.attempt(Steer(self.own.id, self.hex))

    def alternative(self, at: Point) -> None:
        if self.hovered:
            self.pick(self.hovered)

    def prompt(self) -> str:
        ship, name = self.own, words.ship_name(self.own.id)
        if not self.open:
            return f"{name} {'has set its course' if ship.steered else 'has no thrust'}. Choose another ship."
        doomed = [words.ship_name(id) for id in self.ready if hazard(self.battle, self.battle[id].future)]
        warning = f" Coasting would lose {listed(doomed)}." * bool(doomed)
        return f"{name} has {ship.thrust} G of thrust: click a green hex for its next move.{warning}"

    def actions(self) -> list[Action]:
        ship = self.own
        coast = self.offer(
            "coast", "Coast", Steer(ship.id, ship.future), pygame.K_RETURN, tip="Keep this ship's vector."
        )
        rest = self.offer(
            "end-phase", "All coast", Done(), pygame.K_x, tip="Every ship still to steer keeps its vector."
        )
        return [replace(coast, primary=True), *self.next_ship(), rest]

    def remarks(self) -> list[Row]:
        return prospects(self.battle, self.own, course.future) if (course := self.course) else super().remarks()

    def focus(self) -> Focus:
        return Focus(self.battle, self.own, self.hex, list(self.open.values()), self.course)

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        grid = self.battle.grid
        for hex in self.open:
            marker.keep_clear(Body("", grid.centre(hex), grid.width / 3, 0))
        if course := self.course:
            start, ghost = self.battle.grid.centre(self.own.at), alone(self.battle, self.own, course.future)
            if course.future != self.own.at:
                marker.arrow(start, ghost.at, theme.BAD if course.hazard else theme.ACCENT, 1.5)
                ghost = structs.replace(ghost, facing=bearing_to(start, ghost.at))
            draw_ship(marker.surface, marker.camera, ghost, figure(self.own), 190, course.thrust / self.own.thrust)
            if any(course.pull):
                unbent = course.then.shifted(-course.pull[0], -course.pull[1])
                marker.arrow(self.battle.grid.centre(unbent), self.battle.grid.centre(course.then), theme.CORRIDOR)
