"""Vector movement as the academy teaches it: the learner places a ship's future marker."""

import pygame

from art import theme
from art.fulton import space as art
from art.livery import LIVERIES
from art.overlays import Marker
from game.academy.plain_bench import Fact, PlainBench, Question
from game.academy.subject import Subject
from game.story import counted, listed
from game.window.hex_shading import outline_hexes
from game.window.overlays import Switch
from geometry.body import Body
from geometry.hexes import DIRECTIONS, Hex, offset, steps
from geometry.plane import Point, bearing_to, between
from rules.fulton.space.choices import Steer
from rules.fulton.space.courses import courses, gravity, heading_for, projected
from rules.fulton.space.movement import WhoSteers
from rules.fulton.space.ships import Fate, Ship
from scenarios.fulton.space_lessons import Chart

_COMPASS = "north", "north-east", "south-east", "south", "south-west", "north-west"


class Lens(Switch):
    DRIFT = "Drift", pygame.K_d, "LOCK", "Where a ship goes next if it uses no thrust."
    THRUST = "Thrust", pygame.K_m, "REACH", "Every hex to which its thrust can move its future marker."


def _hexes(count: int) -> str:
    return counted(count, "hex", "hexes")


def _way(start: Hex, end: Hex) -> str:
    """As a person would count it off: 3 north-east and 1 north."""
    legs = [0] * len(DIRECTIONS)
    while start != end:
        step = heading_for(start, end, 1)
        legs[DIRECTIONS.index(step)] += 1
        start = start.shifted(*step)
    return listed([f"{n} {way}" for n, way in sorted(zip(legs, _COMPASS, strict=True), reverse=True) if n]) or "nowhere"


def _plotted(bench: "SpaceBench", id: str) -> tuple[Ship, Hex]:
    battle, plots = bench.position
    return battle[plots[id].ship], plots[id].at


def _distance(bench: "SpaceBench", a: str, b: str) -> Fact:
    count = steps(bench.hex_of(a), bench.hex_of(b))
    return Fact(count, f"{bench.name(b)} is {_hexes(count)} from {bench.name(a)}.")


def _coasts(bench: "SpaceBench", id: str) -> Fact:
    (ship, at), centre = _plotted(bench, id), bench.position.battle.grid.centre
    straight = ship.at.shifted(*offset(ship.past, ship.at))
    pulled = any(gravity(bench.position.battle.worlds, ship.past, ship.at))

    def draw(marker: Marker) -> None:
        for start, end in (ship.past, ship.at), (ship.at, straight if at == ship.future else at):
            marker.label(between(centre(start), centre(end), 0.5), _way(start, end), theme.LOCK, 11)
        if pulled and at == ship.future:
            marker.line([centre(ship.at), centre(straight)], theme.MUTED, 1.5, dashed=True)
            outline_hexes(marker, bench.position.battle.grid, [straight], theme.MUTED, 1.5)
            marker.label(centre(straight), "Without gravity", theme.MUTED, 11)

    pull = f", and gravity added {_way(straight, ship.future)}" * pulled
    here = f"{bench.name(id)} is {_way(ship.at, at)} of the ship." if at != ship.at else "It cannot just stop."
    return Fact(
        at == ship.future, f"{bench.name(ship.id)}'s last move was {_way(ship.past, ship.at)}{pull}. {here}", draw
    )


def _reachable(bench: "SpaceBench", id: str) -> Fact:
    (ship, at), battle = _plotted(bench, id), bench.position.battle
    allowed, needed = not WhoSteers(ship.side, (ship.id,)).check(battle, Steer(ship.id, at)), steps(ship.future, at)
    colour, body = theme.GOOD if allowed else theme.BAD, bench.body(id)

    def draw(marker: Marker) -> None:
        if needed:
            marker.arrow(battle.grid.centre(ship.future), body.at, colour)
            marker.tag(body, f"{needed} G", colour)

    reason = f"{bench.name(id)} is {_hexes(needed)} from where {bench.name(ship.id)} would drift"
    working = ("The drive gives", f"{ship.thrust} G"), ("Thrust needed", f"{needed} G")
    return Fact(allowed, f"{reason}, and its drive gives {ship.thrust} G.", draw, working)


def _speed(bench: "SpaceBench", id: str) -> Fact:
    ship, at = _plotted(bench, id)
    speed = steps(ship.at, at)
    reason = f"{bench.name(ship.id)} would move {_hexes(speed)} next turn."
    return Fact(speed, reason, lambda marker: marker.tag(bench.body(id), f"Speed {speed}", theme.LOCK))


def _leads_to(bench: "SpaceBench", id: str, goal: str) -> Fact:
    (ship, at), battle, name = _plotted(bench, id), bench.position.battle, bench.name(goal)
    last = (path := projected(battle, ship, 2, at))[-1]
    miss = steps(last.future, bench.hex_of(goal))
    arrives = len(path) == 2 and not (miss or last.hazard)

    def draw(marker: Marker) -> None:
        colour = theme.GOOD if arrives else theme.TEXT
        marker.line([battle.grid.centre(at), battle.grid.centre(last.future)], colour, 1.5, dashed=True)
        outline_hexes(marker, battle.grid, [last.future], colour, 1.5)

    ending = f"end {_hexes(miss)} from {name}" if miss else f"end at {name}"
    if last.hazard:
        ending = "crash" if last.hazard is Fate.CRASHED else "leave the map"
    pull = ", with gravity's pull," * any(path[0].pull)
    return Fact(arrives, f"Coasting on from there{pull} {bench.name(ship.id)} would {ending}.", draw)


class SpaceBench(PlainBench[Chart]):
    noun, switches = "marker", tuple(Lens)
    questions = {  # noqa: RUF012
        "distance": Question(_distance, "{a} is {bounds} hexes from {b}"),
        "coasts": Question(_coasts, "{a} is where the ship will drift", "{a} is off the ship's drift"),
        "reachable": Question(_reachable, "The ship has the thrust for it", "The ship lacks the thrust for it"),
        "speed": Question(_speed, "Its speed will be {bounds}"),
        "leads-to": Question(_leads_to, "The move after that ends at {b}", "The move after that misses {b}"),
    }

    def hex_of(self, id: str) -> Hex:
        battle, plots = self.position
        return plots[id].at if id in plots else battle[id].at

    def bodies(self) -> list[Body]:
        grid = self.position.battle.grid
        return [Body(id, grid.centre(self.hex_of(id)), art.SHIP_RADIUS * grid.width, 0) for id in self.step.names]

    def candidates(self) -> list[str]:
        return [id for id in super().candidates() if id in self.position.plots]

    def fits(self, body: Body) -> bool:
        grid = self.position.battle.grid
        return grid.hex_at(body.at) in grid

    def moved(self, id: str, to: Point) -> Chart:
        battle, plots = self.position
        at = battle.grid.hex_at(to)
        return Chart(battle, plots | {id: plots[id]._replace(at=at)})

    def draw_overlays(self, marker: Marker, id: str | None) -> None:
        battle = self.position.battle
        for ship in battle.fleet(0):
            if Lens.THRUST in self.overlays.on:
                reach = [course.future for course in courses(battle, ship)]
                outline_hexes(marker, battle.grid, reach, Lens.THRUST.colour, 1.5)
            if Lens.DRIFT in self.overlays.on:
                drift = battle.grid.centre(ship.future)
                marker.line([battle.grid.centre(ship.at), drift], Lens.DRIFT.colour, 1, dashed=True)
                marker.cross(drift, Lens.DRIFT.colour)
                marker.tag(Body("", drift, 0.2 * battle.grid.width, 0), "Drift", Lens.DRIFT.colour)

    def draw_models(self, marker: Marker, seconds: float) -> None:
        (battle, plots), surface, camera = self.position, marker.surface, marker.camera
        for ship in battle.ships.values():
            body, livery = self.body(ship.id), LIVERIES[ship.side]
            own = [plot.at for plot in plots.values() if plot.ship == ship.id]
            past, future = map(battle.grid.centre, (ship.past, own[0] if len(own) == 1 else ship.at))
            if ship.past != ship.at or own:
                art.draw_vector(surface, camera, past, body.at, future, body.radius, livery)
                marker.tag(body.moved(past), "Past", theme.MUTED)
            for hex in own:
                outline_hexes(marker, battle.grid, [hex], livery.colour)
            look = art.Ship(art.hull_for(ship.design.kind, ship.design.name, ship.design.tons, ship.thrust), livery)
            art.draw_ship(surface, camera, body.moved(body.at, bearing_to(past, body.at)), look)


SUBJECT = Subject("Fulton Galactic", SpaceBench)
