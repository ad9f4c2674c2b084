"""The overlays of a map of space."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from art import theme
from art.fonts import Colour, lettering
from art.livery import LIVERIES
from art.overlays import Marker
from game.fulton.space.window.figures import as_drawn, standing
from game.fulton.space.window.forecast import exposure
from game.story import percent
from game.window.hex_shading import HexShading, outline_hexes
from game.window.overlays import Overlays, Switch
from geometry.body import Body
from geometry.hexes import Hex, HexGrid
from geometry.plane import advance, between
from rules.fulton.space.battle import Battle
from rules.fulton.space.courses import Course, projected, pull_at
from rules.fulton.space.designs import LONG_RANGE, SHORT_RANGE
from rules.fulton.space.detection import SENSOR_RANGE
from rules.fulton.space.ships import Fate, Ship, Vector

TURNS_AHEAD = 4
HAZARDS = {Fate.CRASHED: "crashes", Fate.LEFT: "leaves the map"}
_LEGIBLE = 15
"""The fewest pixels across a hex for a figure to be written in it."""


class Lens(Switch):
    RANGES = "Ranges", pygame.K_r, "RANGE", "Where short and long range end, from the ship or the hex it would go to."
    THRUST = "Thrust", pygame.K_m, "REACH", "Where the future marker can go, and for how many G. Red is fatal."
    GRAVITY = "Gravity", pygame.K_g, "CORRIDOR", "The hexes that pull a ship, and which way."
    COURSES = "Courses", pygame.K_c, "TEXT", "Where every ship will be in each of its next moves, if it coasts."
    DETECTION = "Detection", pygame.K_v, "LOCK", "Sensor range, and the chance each turn that a hidden ship is found."


@dataclass
class Focus:
    """`course` is the one of the `courses` that is under the pointer."""

    battle: Battle
    ship: Ship | None
    pointer: Hex | None = None
    courses: Sequence[Course] = ()
    course: Course | None = None
    target: Body | None = None

    @property
    def subject(self) -> Body:
        """What a note keeps clear of: all the courses, or else the hex under the pointer."""
        grid = self.battle.grid
        middle, reach = (self.courses[0].future, self.courses[-1].thrust) if self.course else (self.pointer, 0)
        return Body("", grid.centre(middle or Hex(0, 0)), (reach + 0.6) * grid.width, 0)


@lru_cache(maxsize=4)
def _pulls(worlds: frozenset[Hex]) -> dict[Hex, Vector]:
    return {hex: pull for world in worlds for hex in world.neighbours() if any(pull := pull_at(worlds, hex))}


def _draw_band(marker: Marker, grid: HexGrid, at: Hex, reach: int, name: str, colour: Colour) -> None:
    """The centre of every hex within reach is inside it, and no other."""
    corners = [advance(grid.centre(at), 60 * n, (reach + 0.5) * grid.width) for n in range(7)]
    marker.line(corners, theme.mixed(colour, theme.NIGHT, 0.45), 1)
    view = marker.camera.viewport
    if shown := [corner for corner in corners if view.collidepoint(marker.camera.to_screen(corner))]:
        marker.label(shown[0], f"{name} {reach}", colour, 10)


def _draw_path(marker: Marker, grid: HexGrid, path: Sequence[Course], colour: Colour, numbered: bool) -> None:
    points = [grid.centre(course.future) for course in path]
    marker.line(points, colour, 1.5 if numbered else 1, dashed=True)
    for n, point in enumerate(points[1:], 2):
        marker.dot(point, colour, 3 if numbered else 2)
        if numbered:
            marker.label(advance(point, 0, 12 * marker.scale / marker.camera.scale), f"+{n}", colour, 9)
    if hazard := path[-1].hazard:
        marker.cross(points[-1], theme.BAD)
        if numbered or len(path) == 1:
            marker.tag(Body("", points[-1], grid.width / 2, 0), HAZARDS[hazard].capitalize(), theme.BAD)


class Lenses(Overlays[Focus]):
    switches = tuple(Lens)

    def __init__(self) -> None:
        super().__init__(*Lens)
        self._thrust = HexShading()

    def draw_under(self, marker: Marker, focus: Focus) -> None:
        battle, ship, grid = focus.battle, focus.ship, focus.battle.grid
        if Lens.THRUST in self.on and focus.courses:
            self._draw_thrust(marker, grid, focus.courses)
        if Lens.GRAVITY in self.on:
            for hex, pull in _pulls(battle.worlds).items():
                start, end = grid.centre(hex), grid.centre(hex.shifted(*pull))
                marker.arrow(between(start, end, -0.3), between(start, end, 0.25), theme.CORRIDOR, 1)
        if Lens.RANGES in self.on and ship:
            at = focus.course.future if focus.course else ship.at
            _draw_band(marker, grid, at, SHORT_RANGE, "Short", theme.RANGE)
            _draw_band(marker, grid, at, LONG_RANGE, "Long", theme.RANGE)
        if Lens.DETECTION in self.on and ship:
            _draw_band(marker, grid, ship.at, SENSOR_RANGE, "Sensors", theme.LOCK)
        if Lens.COURSES in self.on:
            for other in battle.ships.values():
                if other.flying and not (focus.course and other is ship):
                    colour = theme.mixed(LIVERIES[other.side].colour, theme.NIGHT, 0.4 * (other is not ship))
                    _draw_path(marker, grid, projected(battle, other, TURNS_AHEAD), colour, other is ship)
        if focus.course and ship:
            _draw_path(marker, grid, projected(battle, ship, TURNS_AHEAD, focus.course.future), theme.ACCENT, True)

    def _draw_thrust(self, marker: Marker, grid: HexGrid, courses: Sequence[Course]) -> None:
        most = courses[-1].thrust
        layers = [
            (frozenset(one.future for one in courses if one.thrust == g), (*theme.REACH, 120 - 85 * g // max(most, 1)))
            for g in range(most + 1)
        ]
        fatal = frozenset(one.future for one in courses if one.hazard)
        self._thrust.draw(marker, grid, [*layers, (fatal, (*theme.BAD, 130))])
        outline_hexes(marker, grid, [one.future for one in courses], theme.REACH, 1)
        if (across := grid.width * marker.camera.scale) >= _LEGIBLE:
            for one in courses[1:]:
                figure = lettering(str(one.thrust), min(round(across * 0.55), round(13 * marker.scale)), theme.TEXT)
                marker.surface.blit(figure, figure.get_rect(center=marker.camera.to_screen(grid.centre(one.future))))

    def draw_over(self, marker: Marker, focus: Focus) -> None:
        for id, body in standing(focus.battle).items() if Lens.DETECTION in self.on else ():
            if not (ship := focus.battle[id]).detected:
                body = as_drawn(marker, body)
                marker.ring(body.at, body.radius * 1.45, theme.LOCK, 1, dashed=True)
                if ship is focus.ship and (chance := exposure(focus.battle, ship)):
                    marker.tag(body, f"Undetected: {percent(chance)} to be found", theme.LOCK, 10)
