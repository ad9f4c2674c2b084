"""The contact sheet's sections for Striker II and Fulton Galactic."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import shapely

from art import striker
from art.fulton import ground, space
from art.livery import LIVERIES
from art.people.troopers import ARMOURS, WEAPONS
from docs.pictures.views import Cell, view
from geometry.body import Body
from geometry.hexes import Hex, HexGrid
from geometry.plane import Point
from geometry.table import Circle, Kind, Piece, Table

MIDDLE = 12.0, 12.0
MEADOW = Table("", (24, 24), mat="grass", scale=1000)
DECK = Table("", (24, 24), mat="deck", scale=100)
HEXES = HexGrid(0.8, 40, 30)
VOID = Table("", (28, 24.4), mat="space", grid=HEXES)
METRE = DECK.inches(1)


def blob(x: float, y: float, radius: float) -> tuple[Point, ...]:
    turns = [step * math.tau / 32 for step in range(32)]
    reaches = [radius * (1 + math.sin(turn * 3 + x) * 0.12 + math.sin(turn * 2 + y) * 0.14) for turn in turns]
    return tuple((x + out * math.cos(turn), y + out * math.sin(turn)) for turn, out in zip(turns, reaches, strict=True))


def strip(width: float, *points: Point) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in shapely.LineString(points).buffer(width / 2, 3, "flat").exterior.coords[:-1])


def valley() -> Table:
    step = MEADOW.inches(3)
    pieces = [Piece("", Kind.OPEN, step, blob(6, 10, 5 - n * 1.1), elevation=n * step) for n in range(4)]
    pieces += [
        Piece("", Kind.DENSE_FOREST, step * 4, blob(21, 13, 2.7)),
        Piece("", Kind.LIGHT_FOREST, step * 4, blob(3.5, 12, 2.4)),
        Piece("", Kind.RIVER, 0, strip(1, (13, -1), (14, 4), (13, 9), (15, 17))),
        Piece("", Kind.FORD, 0, strip(1, (12.3, 9.5), (14.2, 9.2))),
        Piece("", Kind.ROAD, 0, strip(0.35, (-1, 3), (9, 4), (25, 5.5))),
    ]
    pieces += [
        Piece(
            "",
            Kind.BUILDING,
            step * (n + 1),
            strip(0.6 + n * 0.05, (16 + n * 1.4, 5.6 + n * 0.1), (17 + n * 1.4, 5.7 + n * 0.1)),
        )
        for n in range(5)
    ]
    return Table("", (24, 16), tuple(pieces), mat="grass", scale=1000)


def teams() -> Iterator[Cell]:
    team = striker.Team(LIVERIES[0])
    shown = [replace(team, armour=armour, livery=LIVERIES[n % 2]) for n, armour in enumerate(ARMOURS)]
    shown += [replace(team, leader=leader, troopers=3 - n, fallen=n + 1) for n, leader in enumerate(striker.LEADERS)]
    shown += [
        replace(team, support="machine gun"),
        replace(team, support="plasma", emplaced=True),
        replace(team, prone=True),
    ]
    for team, flight in [*product(shown, [""]), *product([replace(shown[-7], grav=True)], striker.FLIGHTS)]:
        surface, camera = view(MEADOW, (160, 150), MIDDLE, 160)
        striker.draw_team(surface, camera, Body("", MIDDLE, 0.246, 0.1), team, flight=flight)
        yield flight or team.leader or team.support or team.armour, surface
    for chips in striker.CHIPS[:3], striker.CHIPS[3:]:
        surface, camera = view(MEADOW, (160, 150), MIDDLE, 160)
        striker.draw_unspotted(surface, camera, Body("", MIDDLE, 0.246, 0.1), LIVERIES[1])
        striker.draw_chips(surface, camera, Body("", MIDDLE, 0.246, 0.1), chips)
        yield "unspotted", surface
    for centre, scale in ((12, 8), 33), ((13.5, 7), 90):
        surface, camera = view(valley(), (960, 620), centre, scale)
        for n, team in enumerate(shown):
            striker.draw_team(surface, camera, Body("", (9.5 + n % 4 * 0.9, 6 + n // 4 * 0.9), 0.246, 0.1, 90), team)
            striker.draw_unspotted(surface, camera, Body("", (16 + n % 3, 8 + n % 2), 0.246, 0.1), LIVERIES[1])
        striker.draw_screen(surface, camera, strip(0.8, (15, 6.5), (15, 9)))
        yield "a valley at 1:1000", surface


def deck_plan() -> Table:
    runs: list[tuple[str, float, float, float, float, float]]
    runs = [("bulkhead", 0.3, 0, 0, 18, 0), ("bulkhead", 0.3, 0, 9, 18, 9), ("bulkhead", 0.3, 0, 0, 0, 9)]
    runs += [("bulkhead", 0.3, 9, y, 9, y + 3) for y in (0, 6)]
    runs += [("door", 0.3, 9, 3, 9, 4.5), ("locked-door", 0.3, 9, 4.5, 9, 6), ("partition", 0.15, 0, 6, 4.5, 6)]
    runs += [("open-door", 0.3, 4.5, 6, 6, 6), ("breach", 0.4, 6, 6, 7.5, 6), ("partition", 0.15, 7.5, 6, 9, 6)]
    runs += [("bunk", 0.9, x, 8.2, x + 2, 8.2) for x in (0.4, 3)]
    runs += [("console", 0.8, 0.7, 1, 0.7, 4), ("crate", 1.4, 10, 1.2, 14, 1.2), ("crate", 1, 15, 2, 16, 2.4)]
    runs += [("machinery", 2.4, 12, 7.3, 17, 7.3), ("hatch", 1.4, 6, 1.2, 7.4, 1.2)]
    pieces = (
        Piece(
            "",
            Kind.IMPASSABLE,
            METRE * (1 if width > 0.5 else 2.5),
            strip(width * METRE, *(((x + 1.5) * METRE, (y + 1.5) * METRE) for x, y in (ends[:2], ends[2:]))),
            look=look,
        )
        for look, width, *ends in runs
    )
    return Table("", (21 * METRE, 12 * METRE), tuple(pieces), mat="deck", squares=1.5 * METRE, scale=100)


def characters() -> Iterator[Cell]:
    who = ground.Character(LIVERIES[0])
    people = [ground.Character(LIVERIES[n % 2], ARMOURS[n % 6], weapon, face=n) for n, weapon in enumerate(WEAPONS)]
    people += [replace(who, wounded=True), replace(who, pose="prone"), replace(who, pose="down")]
    for who in people:
        surface, camera = view(DECK, (160, 130), MIDDLE, 160)
        ground.draw_figure(surface, camera, Body("", MIDDLE, 0.3, 0.7), who)
        yield f"{who.armour}, {who.weapon}", surface
    machines = [ground.Machine(kind, LIVERIES[n % 2]) for n, kind in enumerate(ground.MACHINES)]
    for machine in *machines, *(replace(one, wrecked=True) for one in machines[4:8]):
        surface, camera = view(MEADOW, (240, 210), MIDDLE, 90)
        ground.draw_figure(surface, camera, Body("", MIDDLE, 1, 0.7, 30), machine)
        yield machine.kind, surface
    for scale, width in (130, 1240), (45, 680):
        table = deck_plan()
        surface, camera = view(table, (width, 600), table.centre, scale)
        ground.draw_zero_g(surface, camera, strip(1, (6, 2.1), (7.6, 2.1)))
        ground.draw_objective(surface, camera, (5.1, 2.4), 0.6)
        for n, who in enumerate(people[4:]):
            body = Body("", (1.6 + n % 4 * 0.6, 1.6 + n // 4 * 0.8), 0.2, 0.7, n * 40)
            ground.draw_figure(surface, camera, body, who)
            ground.draw_chips(surface, camera, body, ground.CHIPS[n + 3 : n + 4])
        yield "a deck plan", surface


def ships() -> Iterator[Cell]:
    fleet = [space.Ship(hull, LIVERIES[n % 2], ("laser", "missile", "plasma")) for n, hull in enumerate(space.HULLS)]
    fleet += [replace(fleet[3], damage=0.3), replace(fleet[1], damage=0.8)]
    fleet += [replace(ship, hulk=True) for ship in fleet[:4]]
    for ship in fleet:
        surface, camera = view(VOID, (240, 210), MIDDLE, 160)
        space.draw_ship(surface, camera, Body("", MIDDLE, 0.55, 0, 60), ship, thrust=0.4)
        yield ship.hull, surface
    world = Piece("Regina", Kind.WORLD, circle=Circle(HEXES.centre(Hex(20, 14)), 0.4))
    for scale in 22, 80:
        surface, camera = view(Table("", VOID.size, (world,), mat="space", grid=HEXES), (960, 620), (13, 12), scale)
        for n, (ship, weapon) in enumerate(zip(fleet, space.WEAPONS, strict=False)):
            past, at, future = (HEXES.centre(Hex(11 + n % 2 + step * 2, 11 + n + step)) for step in (0, 1, 2))
            body = Body("", at, HEXES.width * space.SHIP_RADIUS, 0, 60)
            space.draw_vector(surface, camera, past, at, future, body.radius, ship.livery, 1 if n % 3 == 0 else 0)
            space.draw_ship(surface, camera, body, ship, thrust=n / 6)
            space.draw_sand(surface, camera, body, n == 2)
            space.draw_fire(surface, camera, weapon, at, (13, at[1] + 0.3), 0.4, True, n)
        space.draw_blip(surface, camera, body.moved((17, 14)), LIVERIES[1])
        space.draw_missiles(surface, camera, body.moved((17, 12)), LIVERIES[0], 5)
        space.draw_burst(surface, camera, (17, 10), 1, 0.35, 1)
        yield "near a world", surface


SECTIONS = teams, characters, ships
