"""The ships and their markers on the map, and each event acted out."""

import math
from collections import Counter

from msgspec.structs import replace

from art import theme
from art.fulton.space import draw_burst, draw_fire, draw_missiles, draw_sand, draw_ship, draw_vector
from art.livery import LIVERIES
from art.overlays import Marker
from game.fulton.space import words
from game.fulton.space.window.figures import HULKS, LOSSES, alone, as_drawn, condition, figure, spread_out, standing
from game.story import counted
from game.window.hex_shading import outline_hexes
from game.window.marking.stage import Caption, MarkingStage
from geometry.body import Body
from geometry.hexes import around
from geometry.plane import Point, advance, bearing_to, between
from rules.core.messages import Event
from rules.fulton.space import events as e
from rules.fulton.space.battle import Battle
from rules.fulton.space.ships import Fate, Ship

_SECONDS: dict[type[Event], float] = {
    e.Searched: 0.35,
    e.Placed: 0.15,
    e.Moved: 0.5,
    e.Steered: 0.35,
    e.Fired: 0.6,
    e.MissilesLaunched: 0.6,
    e.MissileArrived: 0.6,
    e.ShipOut: 1.1,
}
_LANDING_LATE = e.ShipOut, e.Steered, e.MissilesLaunched, e.MissilesDestroyed
_HARMS = {e.Harm.DAMAGED: "hit", e.Harm.DESTROYED: "destroyed", e.Harm.NOTHING: "hit again", e.Harm.CRITICAL: "hit"}
_STAND_OFF = 2.4
"""From a ship to the missiles that will strike it next, in its radii as drawn."""


def _caption(battle: Battle, event: Event) -> Caption | None:
    match event:
        case e.Detected(ship) if ship.flying:
            return Caption(ship.id, "Detected", theme.ACCENT)
        case e.SearchSucceeded(ship):
            return Caption(ship, "Contact", theme.LOCK)
        case e.Steered(ship, _, thrust):
            return Caption(ship, f"{thrust} G" if thrust else "Coasts", theme.REACH)
        case e.Fired(_, target, _, _, hit):
            return Caption(target, "Hit" if hit else "Miss", theme.ACCENT if hit else theme.MUTED)
        case e.HitsCounted(_, target, _, _, count, False):
            return Caption(target, counted(count, "hit"), theme.ACCENT)
        case e.MissilesDestroyed(target, missiles):
            return Caption(target, f"{counted(len(missiles), 'missile')} down", theme.GOOD)
        case e.MissilesLaunched(ship, _, missiles):
            return Caption(ship, f"{counted(len(missiles), 'missile')} away", theme.BLAST)
        case e.SandMet(target, roll):
            return Caption(target, "Through the sand" if roll.passed else "Stopped by sand", theme.RANGE)
        case e.SandCast() | e.SandLost():
            return Caption(event.ship, "Sand" + " lost" * isinstance(event, e.SandLost), theme.RANGE)
        case e.CraftLaunched(ship, craft):
            return Caption(ship, f"{words.ship_name(craft)} away", theme.TEXT)
        case e.CraftDamaged(craft):
            return Caption(battle[craft].aboard, f"{words.ship_name(craft)} damaged", theme.BAD)
        case e.Reloaded(ship):
            return Caption(ship, "Reloads", theme.MUTED)
        case e.PointsSpent(ship, points):
            return Caption(ship, counted(points, "ship point"), theme.LOCK)
        case e.Struck(ship, _, part, harm, _, turret):
            return Caption(ship, f"{words.part(part, turret).capitalize()} {_HARMS[harm]}", theme.BAD)
        case e.CrewHurt(ship, hand, injury) if injury is not e.Injury.NONE:
            return Caption(ship, f"{battle[ship].design.crew[hand].name} hit", theme.BAD)
        case e.RepairTried(ship, _, roll):
            return Caption(ship, *(("Repaired", theme.GOOD) if roll.passed else ("Repair fails", theme.MUTED)))
        case e.ShipOut(ship, fate):
            return Caption(ship, condition(replace(battle[ship], fate=fate)), theme.ACCENT)
    return None


class Stage(MarkingStage[Battle]):
    def __init__(self) -> None:
        super().__init__()
        self._standing: tuple[int, dict[str, Body]] = -1, {}
        self._marker: Marker | None = None

    @property
    def places(self) -> dict[str, Body]:
        if self._standing[0] != self.changes:
            self._standing = self.changes, standing(self.battle)
        return spread_out(self._marker, self._standing[1]) if self._marker else self._standing[1]

    def bodies(self) -> list[Body]:
        return list(self.places.values())

    def caption(self, event: Event) -> Caption | None:
        return _caption(self.battle, event)

    def seconds_for(self, event: Event) -> float:
        return _SECONDS.get(type(event)) or super().seconds_for(event)

    def lands(self, event: Event) -> float:
        return 1.0 if isinstance(event, _LANDING_LATE) else super().lands(event)

    def draw_models(self, marker: Marker, seconds: float) -> None:
        battle, grid, goal, self._marker = self.battle, self.battle.grid, self.battle.objective, marker
        outline_hexes(marker, grid, around(goal.goal, goal.reach), theme.PILOT, 1.5)
        marker.label(advance(grid.centre(goal.goal), 180, (goal.reach + 0.5) * grid.width), "Goal", theme.PILOT, 10)
        for ship in battle.ships.values():
            if ship.fate in HULKS and not ship.aboard:
                draw_ship(marker.surface, marker.camera, alone(battle, ship), figure(ship), 170)
        flying = [(battle[id], *self._posed(battle[id], body)) for id, body in self.places.items()]
        for ship, body, future in flying:
            past, livery = grid.centre(ship.past), LIVERIES[ship.side]
            draw_vector(marker.surface, marker.camera, past, body.at, future, body.radius, livery, 0.9)
        for ship, body, _ in flying:
            burning = isinstance(self.event, e.Steered) and self.event.ship == ship.id and self.event.thrust > 0
            draw_sand(marker.surface, marker.camera, body, ship.sand, seconds)
            alpha = 255 if ship.detected else 190
            draw_ship(marker.surface, marker.camera, body, figure(ship), alpha, float(burning), seconds)
            marker.keep_clear(as_drawn(marker, body))
            if not (self.said and self.said.model == ship.id):
                marker.tag(as_drawn(marker, body), words.ship_name(ship.id), LIVERIES[ship.side].colour, 10)
        # Those that strike together are drawn as one, or ships in formation would hide each other's.
        salvos = Counter((one.target, one.due) for one in battle.missiles if one.target in self.places)
        for (target, due), count in salvos.items():
            launcher = next(one.launcher for one in battle.locked_on(target) if one.due == due)
            body = self._salvo(marker, launcher, target, due)
            marker.line([body.at, self.places[target].at], theme.BLAST, 1, dashed=True)
            draw_missiles(marker.surface, marker.camera, body, LIVERIES[words.side_of(launcher)], count)
            marker.keep_clear(as_drawn(marker, body))

    def _posed(self, ship: Ship, body: Body) -> tuple[Body, Point]:
        """Its body and its future marker, part of the way through a move or a burn."""
        event, centre, share = self.event, self.battle.grid.centre, self.progress
        if isinstance(event, e.Moved) and event.ship == ship.id and share < 1:
            body = replace(body, at=between(body.at, centre(event.end), share * share * (3 - 2 * share)))
        elif isinstance(event, e.Steered) and event.ship == ship.id:
            return body, between(centre(ship.future), centre(event.future), share)
        return body, centre(ship.future)

    def _salvo(self, marker: Marker, launcher: str, target: str, due: int) -> Body:
        """Missiles have no hex (2.8), so they are drawn closing on their target from their launcher's side."""
        prey, source = as_drawn(marker, self.places[target]), self.battle.ships.get(launcher)
        bearing = bearing_to(prey.at, self.battle.grid.centre(source.at)) if source else 0.0
        out = prey.radius * (_STAND_OFF + 1.3 * max(due - self.battle.turn, 0))
        return replace(prey, at=advance(prey.at, bearing, out), facing=bearing + 180)

    def draw_event(self, marker: Marker) -> None:
        event, places, t, surface, camera = self.event, self.places, self.progress, marker.surface, marker.camera
        if t >= 1:
            return
        match event:
            case e.Searched(ship) | e.SearchSucceeded(ship) if ship in places:
                marker.ring(places[ship].at, places[ship].radius * (1 + 14 * t), theme.LOCK, 1)
            case e.Fired(ship, target, weapon, _, hit, at_missiles) if ship in places and target in places:
                end = places[target].at
                if at_missiles and (chasing := self.battle.locked_on(target)):
                    end = self._salvo(marker, chasing[0].launcher, target, chasing[0].due).at
                draw_fire(surface, camera, weapon.value, places[ship].at, end, t, hit, self.count)
            case e.MissilesDestroyed(target) if target in places and (chasing := self.battle.locked_on(target)):
                at = self._salvo(marker, chasing[0].launcher, target, chasing[0].due).at
                draw_burst(surface, camera, at, places[target].radius, t, self.count)
            case e.MissilesLaunched(ship, _, (first, *others)) if ship in places and first.target in places:
                body = self._salvo(marker, ship, first.target, first.due)
                body = replace(body, at=between(places[ship].at, body.at, math.sin(t * math.pi / 2)))
                draw_missiles(surface, camera, body, LIVERIES[first.side], 1 + len(others))
            case e.MissileArrived(missile) if missile.target in places:
                start = self._salvo(marker, missile.launcher, missile.target, missile.due).at
                draw_fire(surface, camera, "missile", start, places[missile.target].at, t, True, self.count)
            case e.ShipOut(ship, fate) if ship in places and fate in LOSSES:
                reach = places[ship].radius * (5 if fate in (Fate.EXPLODED, Fate.CRASHED) else 2)
                draw_burst(surface, camera, places[ship].at, reach, t, self.count)
            case _ if self.said and self.said.model in places and not isinstance(event, e.Steered):
                body = as_drawn(marker, places[self.said.model])
                marker.ring(body.at, body.radius * (1 + t), self.said.colour, 1.5)
