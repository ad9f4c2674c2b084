"""The overlays of personal combat. Only terrain blocks sight, and nobody has a front."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import pygame

from art import theme
from art.fonts import Colour
from art.overlays import Marker
from art.shading import Shading
from game.fulton.ground.story.rolls import BANDS
from game.fulton.ground.window.figures import as_drawn
from game.fulton.ground.window.stage import middle
from game.window import lenses
from game.window.overlays import Overlays, Switch
from game.window.tape import nearest_edges
from geometry.body import Body
from geometry.plane import Floats, advance, bearing_to
from geometry.scene import scene_of
from rules.fulton.ground.battle import MINIATURE, Battle
from rules.fulton.ground.sight import in_sight
from rules.fulton.ground.stats import Card, Gun
from rules.fulton.ground.units import Unit

Reach = Sequence[tuple[list[Floats], Colour, int]]
"""Areas from the largest to the smallest, each with its colour and its opacity."""


class Lens(Switch):
    SIGHT = "Sight", pygame.K_v, "SIGHT", "Someone standing on dark ground is hidden from the unit, or its ghost."
    RANGES = "Ranges", pygame.K_r, "RANGE", "Where the weapon's effective, long and extreme ranges end."
    REACH = "Reach", pygame.K_m, "REACH", "Where it can go: blue by Evading, green by Walking, yellow by Running."
    WATCHERS = "Seen by", pygame.K_w, "BAD", "The known enemies that can see the unit, or its ghost."
    NAMES = "Names", pygame.K_a, "TEXT", "The name of everyone on the table."
    FIXTURES = "Locks", pygame.K_l, "LOCK", "Each lock and console, with the roll that it takes."


@dataclass
class Focus:
    """`subject` may be a ghost of the unit. A note keeps clear of all from the pointer to `target`, or else to that."""

    battle: Battle
    unit: Unit | None
    subject: Body
    target: Body | None = None
    gun: Gun | None = None
    reach: Callable[[], Reach] | None = None
    aiming: bool = False


def watchers(battle: Battle, unit: Unit, there: Body) -> list[Unit]:
    return [foe for foe in battle.enemies(unit.side) if foe.able and in_sight(battle, battle.body(foe), there)]


class Lenses(Overlays[Focus]):
    switches = tuple(Lens)

    def __init__(self) -> None:
        super().__init__(Lens.SIGHT, Lens.RANGES, Lens.REACH, Lens.WATCHERS, Lens.FIXTURES)
        self._sight = lenses.Lenses([("Standing", Card("").height * MINIATURE)], lenses.Lens.SIGHT)
        self._reach = Shading()
        self._painted: Hashable = None

    def draw_under(self, marker: Marker, focus: Focus) -> None:
        table, body = focus.battle.table, focus.subject
        if Lens.SIGHT in self.on and focus.unit:
            self._sight.draw_under(marker, lenses.Focus(scene_of(table, ()), body.moved(body.at, 0.0)))
        if Lens.REACH in self.on and focus.reach:
            if (look := (focus.reach, marker.camera.key, theme.REACH)) != self._painted:
                self._painted = look
                self._reach.paint(marker.camera, [(area, (*colour, alpha)) for area, colour, alpha in focus.reach()])
            self._reach.blit(marker.surface)
        if Lens.RANGES in self.on and focus.gun:
            window, corners = marker.surface.get_clip(), ((0, table.size[1]), (table.size[0], 0))
            (left, top), (right, bottom) = map(marker.camera.to_screen, corners)
            marker.surface.set_clip(window.clip(left, top, right - left, bottom - top))
            for name, band in zip(BANDS, focus.gun.bands, strict=False):
                if (radius := body.radius + table.inches(band.metres)) < sum(table.size):
                    marker.ring(body.at, radius, theme.RANGE, 1.5, dashed=name != BANDS[0])
                    at = advance(body.at, bearing_to(body.at, table.centre) + 8, radius)
                    if table.margin(at) > 0:
                        marker.label(at, f"{name.title()} {band.metres:g} m", theme.RANGE, 10)
            marker.surface.set_clip(window)

    def draw_over(self, marker: Marker, focus: Focus) -> None:
        battle = focus.battle
        if Lens.WATCHERS in self.on and focus.unit and not focus.aiming:
            for foe in watchers(battle, focus.unit, focus.subject):
                marker.line(nearest_edges(battle.body(foe), focus.subject), theme.BAD, 1, dashed=True)
        if Lens.NAMES in self.on:
            for unit in (unit for unit in battle.units.values() if unit.on_table):
                marker.tag(as_drawn(marker.camera, battle.body(unit)), unit.card.name, theme.TEXT, 10)
        if Lens.FIXTURES in self.on:
            for piece in battle.table.terrain:
                if needs := piece.fact("lock") or piece.fact("security"):
                    kind = "Lock" if piece.fact("lock") else "Hack"
                    marker.tag(Body("", middle(piece), 0.15, 0), f"{kind} {needs}+", theme.LOCK, 9)
