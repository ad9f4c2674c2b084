"""How a piece's facts change its picture, so that a door which is opened or a wall which is blown shows at once."""

from collections.abc import Sequence

import pygame
import shapely
from msgspec.structs import replace

from art.camera import Camera
from art.fonts import Colour, lettering
from art.particles import wash
from art.smoke import draw_screen
from geometry.ground import footprint
from geometry.plane import Point
from geometry.table import PLAIN_KINDS, Kind, Piece, Table

_VIOLET, _ROOF = (190, 160, 255), (226, 222, 206)
_GROWTHS = {"2": Kind.LIGHT_FOREST, "4": Kind.DENSE_FOREST}


def as_shown(piece: Piece, table: Table) -> Piece:
    if door := piece.fact("door"):
        shut = "locked-door" if piece.fact("lock") or door == "jammed" else "door"
        return replace(piece, look="open-door" if door == "open" else shut)
    if table.mat == "deck" and piece.look == "rubble" and piece.fact("material"):
        return replace(piece, look="breach")
    if piece.look or piece.kind not in PLAIN_KINDS:
        return piece
    if piece.fact("obscures") in _GROWTHS and table.mat != "deck" and piece.kind is not Kind.IMPASSABLE:
        return replace(piece, kind=_GROWTHS[piece.fact("obscures")])
    return replace(
        piece, look="console" if piece.fact("security") else "machinery" * (piece.fact("material") == "machinery")
    )


def is_zone(piece: Piece) -> bool:
    """Floor about which there is only something to say."""
    return piece.kind in PLAIN_KINDS[:2] and not piece.look and any(map(piece.fact, ("gravity", "roof", "obscures")))


def draw_zone(surface: pygame.Surface, camera: Camera, piece: Piece) -> None:
    outline = piece.polygon or [(x, y) for x, y in footprint(piece).exterior.coords[:-1]]
    if piece.fact("obscures"):
        draw_screen(surface, camera, outline)
    if piece.fact("gravity"):
        draw_zero_g(surface, camera, outline)
    elif piece.fact("roof"):
        _draw_area(surface, camera, outline, "ROOFED", _ROOF, (20, 20, 28))


def draw_zero_g(surface: pygame.Surface, camera: Camera, outline: Sequence[Point]) -> None:
    _draw_area(surface, camera, outline, "ZERO G", _VIOLET, (120, 80, 230))


def _draw_area(
    surface: pygame.Surface, camera: Camera, outline: Sequence[Point], words: str, ink: Colour, tint: Colour
) -> None:
    corners = camera.all_to_screen(outline).tolist()
    wash(surface, [complex(*at) for at in corners], tint, 0.2)
    pygame.draw.aalines(surface, ink, True, corners)
    shape = shapely.make_valid(shapely.Polygon(corners))
    label = lettering(words, min(max(round(camera.scale * 0.22), 10), 24), ink, bold=True)
    if label.width < shape.bounds[2] - shape.bounds[0]:
        # Furniture tends to stand in the middle.
        spot = shapely.clip_by_rect(shape, *shape.bounds[:3], shape.bounds[1] + label.height * 2).centroid
        if spot:
            surface.blit(label, label.get_rect(center=(spot.x, spot.y)))
