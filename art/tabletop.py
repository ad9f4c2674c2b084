"""The table as the window shows it: surround, edge, mat, shadows and terrain."""

import time
from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

import pygame
from msgspec.structs import replace

from art.backdrop import Backdrop, Marks
from art.board import board_of, with_rim
from art.camera import Camera
from art.hex_lines import draw_hexes
from art.landscape.chart import is_landscape, is_map, plot_of
from art.landscape.survey import Survey
from art.mats import SOILS
from art.noise import Grid, blank
from art.sculpt.orders import Orders
from art.table_edge import SURROUND, draw_ruler
from art.terrain import artwork
from art.terrain.artwork import Artwork, Design, detail_for
from art.terrain.facts import as_shown, draw_zone, is_zone
from art.terrain.fittings import FITTINGS
from art.terrain.footprint import Footprint, anchor
from art.terrain.shadow import THROW
from art.terrain.sheet import place
from art.worlds import draw_world
from geometry.plane import Point
from geometry.table import PLAIN_KINDS, Kind, Piece, Table

MATS: tuple[str, ...] = tuple(SOILS)
LOOKS: tuple[str, ...] = (*artwork.LOOKS, *FITTINGS)

_STILL_DRAWS = 3
"""Draws with an unchanged camera before sharpening begins."""
_SHARPENING_SECONDS = 0.009
_MOST_PIXELS = 24_000_000
_HAIRLINE = (214, 208, 194)

_artworks: OrderedDict[Design, Artwork] = OrderedDict()


@dataclass(frozen=True)
class _Placed:
    art: Artwork
    at: Point
    layer: tuple[int, float]


class Tabletop:
    """Draws a table through a camera. Artwork is shared between instances, so a new one is cheap.

    A new view is first drawn from overviews. While the camera rests, each draw spends a few milliseconds
    repainting it at the screen's own resolution, until `sharp` is true; after that a draw is one blit.
    Figures drawn through the same camera are sharpened likewise.

    A table's picture is its mat, and the pieces are then only marked on it. A picture for tracing is laid
    under the pieces if `tracing` is asked for. `backdrop` is None when no picture is shown.
    """

    def __init__(self, table: Table, tracing: bool = False) -> None:
        self.table = table
        self._painted = False
        self._orders = Orders()
        picture = table.picture
        self.backdrop = Backdrop.of(picture) if picture and (tracing or not picture.tracing) else None
        shown = [as_shown(piece, table) for piece in table.terrain if _is_drawn(piece)]
        drawn = [piece for piece in shown if piece.kind is not Kind.WORLD and not is_zone(piece)]
        self._worlds = [piece for piece in shown if piece.kind is Kind.WORLD]
        self._zones = [piece for piece in shown if is_zone(piece)]
        surveyed = tuple(piece for piece in drawn if not piece.facts and not (piece.kind is Kind.OPEN and piece.look))
        self._survey = Survey(replace(table, terrain=surveyed)) if is_map(table) else None
        self._marks = Marks(drawn) if self.backdrop and not self.backdrop.picture.tracing else None
        # Landscape is part of the mat, which a picture hides.
        landscape = () if self.backdrop else tuple(piece for piece in drawn if is_landscape(piece, table))
        standing = [piece for piece in drawn if not is_landscape(piece, table)]
        self._board = board_of(replace(table, name="", terrain=landscape, picture=None))
        placed = () if self._marks else (_placed(piece, table) for piece in standing)
        if self.backdrop and not self._marks and len(standing) < len(drawn):
            self._marks = Marks([piece for piece in drawn if is_landscape(piece, table)])
        self._pieces = sorted(placed, key=lambda piece: piece.layer)
        self._frame = blank((0, 0))
        self._key: tuple[float, ...] = ()
        self._still = 0
        self._sharpening: Iterator[bool] = iter(())

    @property
    def sharp(self) -> bool:
        return self._painted and not self._orders.pending

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        """Fill the camera's viewport."""
        if camera.viewport.width <= 0 or camera.viewport.height <= 0:
            return
        if camera.key != self._key:
            view = _own_view(camera)
            self._key, self._still, self._painted = camera.key, 0, False
            self._sharpening = self._sharpen(view)
            self._compose(view)
        elif not self._painted:
            self._still += 1
            if self._still >= _STILL_DRAWS and self._sharpen_a_little():
                self._compose(_own_view(camera))
        camera.orders = self._orders
        self._orders.new_frame(resting=self._painted or self._still >= _STILL_DRAWS)
        surface.blit(self._frame, camera.viewport)

    def _sharpen(self, view: Camera) -> Iterator[bool]:
        if self.backdrop:
            # Any redraw of a resting view scales the picture smoothly.
            yield True
        for piece in reversed(self._pieces):
            yield from piece.art.sheet.sharpen(view.viewport, view.to_screen(piece.at), view.scale)
        yield from self._board.sharpen(view.viewport, view.to_screen((0, self.table.size[1])), view.scale)

    def _sharpen_a_little(self) -> bool:
        """Whether the picture has changed."""
        deadline = time.perf_counter() + _SHARPENING_SECONDS
        for changed in self._sharpening:
            if changed or time.perf_counter() > deadline:
                return changed
        self._painted = True
        return False

    def _compose(self, view: Camera) -> None:
        if self._frame.size != view.viewport.size:
            self._frame = blank(view.viewport.size)
        frame = self._frame
        corner = view.to_screen((0, self.table.size[1]))
        board = place(Grid.over(with_rim(self.table.size), 1000), corner, view.scale)
        frame.set_clip(None)
        if not board.contains(view.viewport):
            frame.fill(SURROUND)
        frame.set_clip(board)
        self._board.draw(frame, corner, view.scale)
        if self.backdrop:
            frame.set_clip(place(Grid.over((0, 0, *self.table.size), 1000), corner, view.scale))
            self.backdrop.draw(frame, view, smooth=self._still > 0)
            frame.set_clip(board)
        draw_ruler(frame, view, self.table)
        if self._marks:
            self._marks.draw(frame, view)
        if self._survey:
            self._survey.draw_lines(frame, view)
        for zone in self._zones:
            draw_zone(frame, view, zone)

        seen = [piece for piece in self._pieces if _is_in_view(piece, view)]
        # Pieces of one height do not shade each other, so their shadows all go down first.
        for _, level in groupby(seen, key=lambda piece: piece.layer):
            pieces = [(piece.art, view.to_screen(piece.at)) for piece in level]
            for art, origin in pieces:
                art.shadow.draw(frame, origin, view.scale)
            for art, origin in pieces:
                art.sheet.draw(frame, origin, view.scale)
                _keep_visible(frame, art.footprint, origin, view.scale)
        if self.table.grid:
            draw_hexes(frame, view, self.table.grid, self.table.mat == "space")
        for world in self._worlds:
            draw_world(frame, view, world, self.table.grid)
        if self._survey:
            self._survey.draw_labels(frame, view)
        for art in {piece.art for piece in self._pieces} - {piece.art for piece in seen}:
            art.release()
        _trim_artworks({piece.art for piece in self._pieces})


def _own_view(camera: Camera) -> Camera:
    """The same view, in the pixels of a frame that is just the size of the viewport."""
    return Camera(pygame.Rect((0, 0), camera.viewport.size), camera.centre, camera.scale)


def _is_drawn(piece: Piece) -> bool:
    return piece.circle.radius > 0 if piece.circle else len(piece.polygon) > 2


def _placed(piece: Piece, table: Table) -> _Placed:
    footprint = Footprint.of(piece)
    density = min(1550 / max(table.size), 32.0)
    detail = 1.0 if piece.kind in PLAIN_KINDS else detail_for(plot_of(table))
    design = Design(footprint, piece.look, piece.kind, piece.height, table.mat, density, detail)
    if design not in _artworks:
        _artworks[design] = Artwork(design)
    _artworks.move_to_end(design)
    return _Placed(_artworks[design], anchor(piece), (list(Kind).index(piece.kind), piece.top))


def _trim_artworks(shown: set[Artwork]) -> None:
    """Forget the oldest until the rest fit. Forgetting those of the table on show would free nothing."""
    pixels = sum(art.weight for art in _artworks.values())
    if pixels <= _MOST_PIXELS:
        return
    for art in [art for art in _artworks.values() if art not in shown]:
        pixels -= _artworks.pop(art.design).weight
        if pixels <= _MOST_PIXELS:
            break


def _is_in_view(piece: _Placed, view: Camera) -> bool:
    shadow = (piece.art.design.height * THROW * 1.2 + 1) * view.scale
    place_on_screen = place(piece.art.sheet.grid, view.to_screen(piece.at), view.scale)
    return place_on_screen.inflate(2 * shadow, 2 * shadow).colliderect(view.viewport)


def _keep_visible(frame: pygame.Surface, footprint: Footprint, origin: Point, scale: float) -> None:
    """Trace a piece that is too thin to show at this scale: it still blocks."""
    if footprint.thickness * scale < 1.6:
        for ring in footprint.outlines:
            points = [(origin[0] + at.real * scale - 0.5, origin[1] + at.imag * scale - 0.5) for at in ring]
            pygame.draw.aalines(frame, _HAIRLINE, True, points)
