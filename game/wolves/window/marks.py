"""What a mission marks on the table: where each crew may deploy, and by which edges it may leave."""

import math
from collections.abc import Callable
from functools import cache

import shapely
from pygame import Rect
from shapely.geometry.base import BaseGeometry

from art import theme
from art.fonts import Colour
from art.overlays import Marker
from art.shading import Shading
from game.wolves.window.aims import role_of
from game.wolves.window.stage import livery_of
from geometry.body import Body
from geometry.plane import Point, advance, between
from geometry.table import Edge, Table
from rules.wolves.battle import Battle, Frame
from rules.wolves.crew import Card, Pilot
from rules.wolves.missions import exits, mission_of
from rules.wolves.stats import Size
from rules.wolves.zones import Stretch

_ARROW_SPACING = 9.0
_VIVID = 90
_LANE = 5
"""Pixels between the marks of two crews that share an edge."""


class Patch:
    """A tinted area of any shape, painted afresh only when the camera moves or the palette changes."""

    def __init__(self, area: BaseGeometry, colour: Callable[[], Colour], alpha: int, *, edged: bool = True) -> None:
        self.area, self.colour, self.alpha = area, colour, alpha
        polygons = [part for part in shapely.get_parts(area) if isinstance(part, shapely.Polygon)]
        triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(shapely.MultiPolygon(polygons)))
        self._triangles = [shapely.get_coordinates(triangle) for triangle in triangles]
        self._rings: list[list[Point]] = [
            [(x, y) for x, y in ring.coords] for part in polygons * edged for ring in (part.exterior, *part.interiors)
        ]
        self._shading, self._painted = Shading(), tuple[float, ...]()

    def draw(self, marker: Marker) -> None:
        colour = self.colour()
        if self._painted != (key := (*marker.camera.key, *colour)):
            self._painted = key
            self._shading.paint(marker.camera, [(self._triangles, (*colour, self.alpha))])
        self._shading.blit(marker.surface)
        for ring in self._rings:
            marker.line(ring, colour, 1.5)


def ink_of(battle: Battle, side: int) -> Colour:
    """A crew's colour, paled if it would be lost on a mat, as a grey or a dark one is."""
    colour = livery_of(battle, side).colour
    return theme.mixed(colour, theme.TEXT, 0.15 if max(colour) - min(colour) > _VIVID else 0.8)


@cache
def _stand_in(side: int, fugitive: bool = False) -> Frame:
    """A mission is asked about a Frame, and a view may hold none of this crew's."""
    card = Card.build("", Size.LIGHT, Pilot.recruit("", "trained"), primary=["autocannon"])
    return Frame(side=side, body=Body("", (0, 0), 0, 0), card=card, fugitive=fugitive)


def zone_patch(battle: Battle, side: int, alpha: int) -> Patch:
    """For a crew that has its edge or its post."""
    area = mission_of(battle).zone(battle, _stand_in(side)).area(battle.table)
    return Patch(area, lambda: ink_of(battle, side), alpha)


def crew_exits(battle: Battle, side: int, *, fugitive: bool = False) -> tuple[Stretch, ...]:
    return exits(battle, _stand_in(side, fugitive))


def draw_exits(marker: Marker, battle: Battle, viewer: int | None) -> None:
    """A line and outward arrows in each crew's colour. The viewer's are named, and any that must be guarded."""
    table, drawn = battle.table, list[Stretch]()
    for side in range(len(battle.sides)):
        stretches, colour = crew_exits(battle, side), ink_of(battle, side)
        for stretch in stretches:
            lane = sum(
                other.edge is stretch.edge and other.start < stretch.end and stretch.start < other.end
                for other in drawn
            )
            _draw_exit(marker, table, stretch, colour, lane)
        drawn += stretches
        hunted = mission_of(battle).has_fugitive and side != battle.attacker and battle.fate is None
        bolt_holes = crew_exits(battle, side, fugitive=True) if hunted else ()
        role, ink = role_of(battle, side).title(), theme.mixed(colour, theme.TEXT, 0.6)
        for stretch in stretches[: 1 if battle.sides[side].post else None]:
            if stretch in bolt_holes:
                _name_exit(marker, table, stretch, "Fugitive's exit", theme.ACCENT)
            elif side == viewer:
                _name_exit(marker, table, stretch, "Your exit", ink)
            elif role and len(stretches) == 1:
                _name_exit(marker, table, stretch, f"{role}'s exit", ink)


def _name_exit(marker: Marker, table: Table, stretch: Stretch, name: str, colour: Colour) -> None:
    """Off the table if the window has room there, so that it covers no model."""
    camera, middle = marker.camera, between(*stretch.ends(table), 0.5)
    if camera.viewport.collidepoint(camera.to_screen(middle)):
        pixels = 10 + 3 * len(name) * (stretch.edge in (Edge.EAST, Edge.WEST))
        wanted = camera.to_screen(advance(middle, stretch.edge.outward, pixels * marker.scale / camera.scale))
        marker.label(camera.to_table(Rect(wanted, (4, 4)).clamp(camera.viewport).center), name, colour, 11)


def _draw_exit(marker: Marker, table: Table, stretch: Stretch, colour: Colour, lane: int) -> None:
    pixel, outward = marker.scale / marker.camera.scale, stretch.edge.outward
    start, end = (advance(at, outward, -pixel * (1 + _LANE * lane)) for at in stretch.ends(table))
    marker.line([start, end], colour, 3)
    count = 2 * max(round(math.dist(start, end) / _ARROW_SPACING / 2), 1)
    for n in range(count):
        tip = advance(between(start, end, (n + 0.5 + 0.25 * lane) / count), outward, -5 * pixel)
        marker.chevron(tip, outward, colour)
