"""How a counter looks. In a view an enemy marker has no card, so nothing here can give it away."""

from functools import lru_cache

import pygame
from msgspec.structs import replace

from art import striker as art
from art.livery import Livery, liveries
from art.overlays import Marker
from geometry.body import Body
from geometry.plane import Point
from rules.striker.battle import Battle, Control, Team
from rules.striker.forces import TROOPERS, Rank
from rules.striker.terrain import BASE

_LEADERS = {Rank.NONE: "", Rank.OFFICER: "officer", Rank.COMMANDER: "commander"}


def livery_of(battle: Battle, side: int) -> Livery:
    return liveries(tuple(one.colour for one in battle.sides))[side]


@lru_cache(maxsize=1024)
def look(team: Team, livery: Livery) -> art.Team:
    kit, left = team.kit, len(team.troopers)
    support, leader = kit.support.id if kit.support else "", _LEADERS.get(team.rank, "nco")
    prone = team.hiding or team.suppressed
    return art.Team(
        livery, kit.armour.id, kit.weapon.id, left, TROOPERS - left, support, team.emplaced, leader, kit.grav, prone
    )


def chips(team: Team) -> list[str]:
    marks = {
        "routed": team.routed,
        "suppressed": team.suppressed,
        "unled": team.control is not Control.LED and not team.routed,
        "setting-up": team.work,
        "hidden": team.hiding,
    }
    return [kind for kind, holds in marks.items() if holds]


def draw_counter(marker: Marker, team: Team, body: Body, livery: Livery, alpha: int = 255) -> None:
    if team.card:
        flight = "pop-up" if team.rise else "" if team.pace.on_foot else team.pace.value
        art.draw_team(marker.surface, marker.camera, body, look(team, livery), alpha, flight)
    else:
        art.draw_unspotted(marker.surface, marker.camera, body, livery, alpha)


def moved_to(body: Body, at: Point) -> Body:
    return replace(body, at=at)


def square(at: Point, half: float) -> list[Point]:
    """Closed, for drawing."""
    return [(at[0] + x * half, at[1] + y * half) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))]


def spot(at: Point, radius: float = BASE / 2) -> Body:
    return Body("", at, radius, 0)


def frame(marker: Marker, at: Point, colour: tuple[int, int, int], width: int = 2) -> None:
    """A square just outside a counter, as large as it is drawn."""
    half = art.shown_radius(marker.camera, spot(at)) * marker.camera.scale + width + 1
    x, y = marker.camera.to_screen(at)
    across = round(2 * half)
    pygame.draw.rect(marker.surface, colour, (round(x - half), round(y - half), across, across), width, 3)
