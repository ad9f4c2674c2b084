"""The overlays of a hex map."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import pygame

from art import theme
from art.fonts import lettering
from art.overlays import Marker
from game.knights.window.figures import standing
from game.window.hex_shading import HexShading, outline_hexes
from game.window.overlays import Overlays, Switch
from game.window.tape import nearest_edges
from geometry.body import Body
from geometry.hexes import Hex, around, steps
from rules.knights.battle import Battle
from rules.knights.movement import Route
from rules.knights.sight import sees, visible_from
from rules.knights.signature import in_sight
from rules.knights.stats import Warhead, Weapon, WeaponType
from rules.knights.terrain import Field
from rules.knights.units import Unit

_LEGIBLE = 20
"""The fewest pixels across a hex for a figure to be written in it."""


class Lens(Switch):
    SIGHT = "Sight", pygame.K_v, "SIGHT", "Hexes that the unit, or its ghost, cannot see are darkened."
    RANGES = "Ranges", pygame.K_r, "RANGE", "Where the weapon's short, medium and long ranges end."
    REACH = "Reach", pygame.K_m, "REACH", "Where the unit can move, and for how many APs."
    BLAST = "Blast", pygame.K_b, "BLAST", "The hexes that a warhead would reach, paler as it weakens."
    LOCKS = "Lock-ons", pygame.K_l, "LOCK", "An arrow from each unit to every unit that it has locked on to."
    WATCHERS = "Seen by", pygame.K_w, "BAD", "The enemies that can see the unit, or its ghost."
    NAMES = "Landmarks", pygame.K_a, "TEXT", "The names of the places on the map."


@dataclass
class Focus:
    """`unit` may be a ghost of itself, somewhere that it could go."""

    battle: Battle
    unit: Unit | None
    pointer: Hex | None = None
    weapon: Weapon | None = None
    reach: Mapping[Hex, Route] = field(default_factory=dict)
    blast: tuple[Hex, Warhead] | None = None
    origin: Body | None = None
    """Where a shot or a move begins."""

    @property
    def subject(self) -> Body:
        """What a note keeps clear of: the hex under the pointer, with any blast round it."""
        grid, radius = self.battle.field.grid, self.blast[1].radius if self.blast else 0
        return Body("", grid.centre(self.pointer or Hex(0, 0)), (radius + 0.6) * grid.width, 0)

    @property
    def target(self) -> Body | None:
        """Unless there is a blast to see, the note keeps clear of the whole line from there to the pointer."""
        return None if self.blast and self.blast[1].radius else self.origin


@lru_cache(maxsize=64)
def _hidden(field: Field, at: Hex, ignored: frozenset[Hex]) -> frozenset[Hex]:
    return frozenset(field.terrain) - visible_from(field, at, ignored)


@lru_cache(maxsize=64)
def _within(field: Field, at: Hex, reach: int) -> frozenset[Hex]:
    return frozenset(hex for hex in field.terrain if steps(at, hex) <= reach)


@lru_cache(maxsize=4)
def _landmarks(field: Field) -> list[tuple[str, Hex]]:
    """Each at the hex nearest its middle."""
    return [
        (name, min(sorted(hexes), key=lambda hex: sum(steps(hex, other) for other in hexes)))
        for name, hexes in field.landmarks.items()
        if hexes
    ]


class Lenses(Overlays[Focus]):
    switches = tuple(Lens)

    def __init__(self) -> None:
        super().__init__(Lens.SIGHT, Lens.RANGES, Lens.REACH, Lens.BLAST, Lens.LOCKS, Lens.WATCHERS)
        self._sight, self._reach, self._blast = HexShading(), HexShading(), HexShading()

    def draw_under(self, marker: Marker, focus: Focus) -> None:
        field, unit = focus.battle.field, focus.unit
        if Lens.SIGHT in self.on and unit and not unit.high:
            hidden = _hidden(field, unit.hex, frozenset(unit.sees_through))
            self._sight.draw(marker, field.grid, [(hidden, (*theme.NIGHT, 105))])
        if Lens.REACH in self.on and focus.reach:
            self._reach.draw(marker, field.grid, [(frozenset(focus.reach), (*theme.REACH, 44))])
            outline_hexes(marker, field.grid, focus.reach, theme.REACH, 1.5)
            self._draw_costs(marker, focus)
        if Lens.RANGES in self.on and unit and focus.weapon:
            bands = list(zip(("Short", "Medium", "Long"), focus.weapon.ranges, strict=True))
            for name, limit in bands[2:] if focus.weapon.type is WeaponType.LAUNCHER else bands:
                if limit and len(within := _within(field, unit.hex, limit)) < len(field.terrain):
                    outline_hexes(marker, field.grid, within, theme.RANGE, 1)
                    rim = (hex for hex in within if steps(hex, unit.hex) == limit)
                    top = min(rim, key=lambda hex: (abs(hex.column - unit.hex.column), -hex.row))
                    marker.label(field.grid.centre(top), f"{name} {limit}", theme.RANGE, 10)
        if Lens.BLAST in self.on and focus.blast:
            self._draw_blast(marker, field, *focus.blast)

    def _draw_costs(self, marker: Marker, focus: Focus) -> None:
        grid = focus.battle.field.grid
        if (across := grid.width * marker.camera.scale) >= _LEGIBLE:
            for hex, route in focus.reach.items():
                figure = lettering(
                    str(route.cost), min(round(across * 0.42), round(14 * marker.scale)), theme.TEXT, True
                )
                marker.surface.blit(figure, figure.get_rect(center=marker.camera.to_screen(grid.centre(hex))))

    def _draw_blast(self, marker: Marker, field: Field, at: Hex, warhead: Warhead) -> None:
        radius = 0 if warhead.piercing else warhead.radius
        hexes = [hex for hex in around(at, radius) if hex in field and (warhead.harmless or sees(field, at, hex))]
        rings = [
            (frozenset(hex for hex in hexes if steps(at, hex) == out), (*theme.BLAST, max(150 - 32 * out, 45)))
            for out in range(radius + 1)
        ]
        self._blast.draw(marker, field.grid, rings)
        outline_hexes(marker, field.grid, hexes, theme.BLAST, 1.5)

    def draw_over(self, marker: Marker, focus: Focus) -> None:
        battle, unit = focus.battle, focus.unit
        places = standing(battle)
        if Lens.LOCKS in self.on:
            for holder in battle.active():
                for target in holder.locks:
                    marker.arrow(*nearest_edges(places[holder.id], places[target]), theme.LOCK, 1.5)
        if Lens.WATCHERS in self.on and unit:
            for enemy in battle.enemies(unit):
                if in_sight(battle.field, unit, enemy):
                    marker.halo(places[enemy.id], theme.BAD, 1.5)
        if Lens.NAMES in self.on:
            for name, hex in _landmarks(battle.field):
                marker.label(battle.field.grid.centre(hex), name, theme.TEXT, 10)
