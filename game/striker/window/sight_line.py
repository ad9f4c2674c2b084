"""A line of sight on the table, and from the side. The rule compares heights, so there is no sloping line to draw."""

import math

import pygame
from pygame import Rect

from art import theme
from art.fonts import Colour, lettering
from art.overlays import Marker
from art.side_view import SKY
from game.striker import words
from game.window.ui import Row
from geometry.plane import Point
from geometry.skyline import NEAR_SHARE
from geometry.table import Kind
from rules.striker.battle import Battle
from rules.striker.sight import Station, line_of_sight
from rules.striker.terrain import FORESTS, apart

_FILLS = {Kind.OPEN: (124, 108, 72), **dict.fromkeys(FORESTS, (58, 116, 66))}
_SIZE = 250, 84


class SightLine:
    def __init__(self, battle: Battle, eye: Station, mark: Station) -> None:
        self.battle, self.eye, self.mark = battle, eye, mark
        self.sight, self.metres = line_of_sight(battle, eye, mark), apart(battle.table, eye.at, mark.at)

    def rows(self) -> list[Row]:
        colour = theme.GOOD if self.sight.clear else theme.BAD
        return [Row("Range", words.metres(self.metres)), Row(words.sight(self.battle, self.sight), colour=colour)]

    def draw(self, marker: Marker) -> None:
        if blocker := self.sight.blocker:
            marker.outline(blocker.piece, theme.BAD, 2)
            marker.line([blocker.enters, self.mark.at], theme.MUTED, 1, dashed=True)
            marker.line([self.eye.at, blocker.enters], theme.BAD)
        else:
            marker.line([self.eye.at, self.mark.at], theme.LOCK)
        view = marker.camera.viewport.inflate(-12 * marker.scale, -12 * marker.scale)
        plate = Rect(0, 0, _SIZE[0] * marker.scale, _SIZE[1] * marker.scale)
        if self.metres and view.w > 2 * plate.w:
            corners = [
                plate.move_to(**{c: getattr(view, c)}) for c in ("bottomleft", "bottomright", "topleft", "topright")
            ]
            ends = [marker.camera.to_screen(end.at) for end in (self.eye, self.mark)]
            corners = [corner for corner in corners if not corner.colliderect(marker.covered)] or corners
            plate = max(corners, key=lambda corner: min(math.dist(corner.center, end) for end in ends))
            self.draw_from_the_side(marker.surface, plate, marker.scale)

    def draw_from_the_side(
        self, surface: pygame.Surface, rect: Rect, scale: float, names: tuple[str, str] = ("", "")
    ) -> None:
        """`names` are of the teams at the eye and at the mark."""
        west, east = sorted((self.eye, self.mark))
        tops = [(self.battle.table.metres(found.piece.top), found) for found in self.sight.features]
        tallest = max(6.0, west.height, east.height, *(top for top, _ in tops))
        plot = Rect(rect.x + 24 * scale, rect.y + 38 * scale, rect.w - 48 * scale, rect.h - 46 * scale)

        def place(at: Point, height: float) -> Point:
            share = math.dist(west.at, at) / math.dist(west.at, east.at)
            return plot.x + plot.w * share, plot.bottom - plot.h * height / tallest

        def say(text: str, at: Point, colour: Colour) -> None:
            picture = lettering(text, round(10 * scale), colour, True)
            surface.blit(picture, picture.get_rect(midbottom=at).clamp(rect))

        pygame.draw.rect(surface, SKY, rect, border_radius=round(6 * scale))
        for top, found in sorted(tops, key=lambda pair: -pair[0]):
            (left, y), (right, _) = sorted((place(found.enters, top), place(found.leaves, top)))
            block = Rect(left, y, max(right - left, 2), plot.bottom - y + 1)
            pygame.draw.rect(surface, _FILLS.get(found.piece.kind, theme.FAINT), block)
            if found.why.blocks:
                pygame.draw.rect(surface, theme.BAD, block, 1)
            if found is self.sight.blocker or (any(names) and found.piece.kind is not Kind.OPEN):
                say(words.metres(top), block.midtop, theme.BAD if found.why.blocks else theme.TEXT)
        pygame.draw.rect(surface, _FILLS[Kind.OPEN], (plot.x, plot.bottom, plot.w, 3 * scale))
        heading = f"From the side: {words.metres(self.metres)}"
        if west.height != east.height:
            x = plot.x + plot.w * (NEAR_SHARE if west.height > east.height else 1 - NEAR_SHARE)
            pygame.draw.line(surface, theme.RANGE, (x, plot.y - 6 * scale), (x, plot.bottom))
            heading += f", a quarter is {words.metres(self.metres * NEAR_SHARE)}"
        say(heading, (rect.centerx, rect.y + 16 * scale), theme.MUTED)
        for end in west, east:
            x, y = place(end.at, end.height)
            pygame.draw.aacircle(
                surface, theme.ACCENT if end is self.eye else theme.LOCK, (x, y - 3 * scale), 4 * scale
            )
            name = names[end is self.mark]
            say(f"{name}, " * bool(name) + words.metres(end.height), (x, y - 7 * scale), theme.TEXT)
