"""A team as a map symbol, for when its figures would be specks, and the badges of rank."""

from functools import lru_cache

import pygame

from art.fonts import Colour, lettering
from art.livery import Livery, emblem_outline
from art.sculpt.pen import regular
from art.striker.spec import Team
from geometry.plane import Point

_DARK, _PALE, _GOLD = (14, 14, 18), (250, 248, 238), (255, 214, 70)
_FINE = 4
_RANKS: dict[str, tuple[list[Point], Colour]] = {
    "nco": ([(0, 0.7), (1, -0.1), (1, -0.8), (0, 0), (-1, -0.8), (-1, -0.1)], _PALE),
    "officer": (regular(4, 1), _GOLD),
    "commander": ([at for pair in zip(regular(5, 1.25), regular(5, 0.55, 36), strict=True) for at in pair], _GOLD),
}


def _shape(corners: list[Point] | tuple[Point, ...], colour: Colour, pixels: int, size: float = 1) -> pygame.Surface:
    half = pixels * _FINE / 2
    picture = pygame.Surface((pixels * _FINE,) * 2, pygame.SRCALPHA)
    picture.fill((*colour, 0))
    pygame.draw.polygon(picture, colour, [(half * (1 + x * size), half * (1 - y * size)) for x, y in corners])
    return pygame.transform.smoothscale(picture, (pixels, pixels))


@lru_cache(maxsize=64)
def rank_badge(leader: str, pixels: int) -> pygame.Surface:
    """A chevron, a pip or a star, edged in black."""
    corners, colour = _RANKS[leader]
    badge = pygame.Surface((pixels + 2,) * 2, pygame.SRCALPHA)
    edge = _shape(corners, _DARK, pixels, 0.8)
    badge.blits([(edge, (x, y)) for x in range(3) for y in range(3)])
    badge.blit(_shape(corners, colour, pixels, 0.8), (1, 1))
    return badge


@lru_cache(maxsize=256)
def symbol(team: Team, pixels: int) -> pygame.Surface:
    """The side's emblem over a pip for each trooper. A bar marks a crew-served weapon."""
    picture = _counter(team.livery.colour, pixels)
    pitch = max((pixels - 1) // 4, 2)
    tall = max(pixels // 7, 2)
    room = pixels - tall - 3
    picture.fill(_DARK, (0, room + 1, pixels, tall + 2))
    for place in range(4):
        pip = (pixels - 4 * pitch + 1) // 2 + place * pitch, room + 2, pitch - 1, tall
        picture.fill(_PALE if place < team.troopers else (96, 30, 30), pip)
    picture.blit(_shape(emblem_outline(team.livery), team.livery.trim, room, 0.85), ((pixels - room) // 2, 1))
    if team.support:
        for x in 2, pixels - 2 - (tall - 1):
            picture.fill(_DARK, (x, 2, tall - 1, room - 2))
    return picture


@lru_cache(maxsize=64)
def blank_counter(livery: Livery, pixels: int) -> pygame.Surface:
    """Dark where a team is bright. It shows nothing but its side."""
    picture, rim = _counter(livery.colour, pixels), max(pixels // 12, 1) + 1
    face = picture.get_rect().inflate(-2 * rim, -2 * rim)
    picture.fill(pygame.Color(livery.colour).lerp(_DARK, 0.72), face)
    mark = lettering("?", round(pixels * 0.72), _PALE, bold=True)
    mark = mark.subsurface(mark.get_bounding_rect())
    picture.blit(mark, mark.get_rect(center=face.center))
    if (small := pixels // 4) >= 5:
        picture.blit(_shape(emblem_outline(livery), livery.colour, small, 0.8), face.topleft)
        picture.blit(
            _shape(emblem_outline(livery), livery.colour, small, 0.8), (face.right - small, face.bottom - small)
        )
    return picture


def _counter(colour: Colour, pixels: int) -> pygame.Surface:
    picture = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    picture.fill(_DARK)
    picture.fill(pygame.Color(colour).lerp(_PALE, 0.35), (1, 1, pixels - 2, pixels - 2))
    picture.fill(colour, (2, 2, pixels - 3, pixels - 3))
    return picture
