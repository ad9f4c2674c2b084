"""Draws all the art on one sheet, for judging it: `python -m docs.pictures.contact_sheet sheet.png [section ...]`."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

import pygame
from msgspec import structs

from art import effects, knights, theme
from art.bases import draw_contact, draw_stand_in
from art.camera import CLOSEST, Camera
from art.detonation import draw_detonation
from art.dice import die
from art.fonts import lettering
from art.livery import DERELICT, LIVERIES
from art.mechs import Arm, Mech, draw_mech
from art.mechs.gait import draw_wake, eased
from art.mechs.small import SMALL
from art.tabletop import MATS
from art.terrain.artwork import LOOKS
from art.tokens import draw_salvage, draw_scorch
from docs.pictures import far_future
from docs.pictures.views import Cell, view
from geometry.body import Body
from geometry.hexes import Hex, HexGrid, around
from geometry.table import Circle, Kind, Piece, Table
from rules.wolves.stats import ARCOLOGIES, PROPULSION, WEAPONS
from scenarios.tables import load_layout

WIDTH = 1920
SOILS = MATS[: MATS.index("deck")]
SIZES = {"light": 1.0, "medium": 1.5, "heavy": 2.5}
ARMS = Arm("primary-left", "autocannon"), Arm("primary-right", "laser"), Arm("secondary", "rocket-pack")
MECH = Mech("medium", "bipedal", ARMS, LIVERIES[0])
BARE = Table("", (48, 48), mat="ash")
MIDDLE = 24.0, 24.0
MEADOW = structs.replace(BARE, mat="grass")
KNIGHT = Body("knight", MIDDLE, 0.6, 0.7)


def piece(look: str, x: float, y: float) -> Piece:
    kind = {"rubble": Kind.BROKEN, "crater": Kind.BROKEN, "hill": Kind.OPEN}.get(look, Kind.IMPASSABLE)
    height = {"ruin": 4, "rock": 3, "tank": 4, "wall": 2, "wreck": 1.5, "hill": 1.5}.get(look, 0.5)
    if look in ("tank", "crater"):
        return Piece(look, kind, height, circle=Circle((x, y), 2.6), look=look)
    corners = {
        "ruin": ((-3.5, -3), (3.5, -3), (3.5, 0.5), (0.5, 0.5), (0.5, 3), (-3.5, 3)),
        "wall": ((-3.5, -1.4), (3.5, 0.6), (3.3, 1.3), (-3.7, -0.7)),
        "wreck": ((-3, -2), (3.4, -0.6), (2.8, 2), (-3.6, 0.6)),
    }.get(look, ((-3.4, -1), (-1.4, -3), (2, -2.6), (3.5, 0), (2, 2.8), (-2, 2.6)))
    return Piece(look, kind, height, tuple((x + east, y + north) for east, north in corners), look=look)


def dressed(mat: str) -> Table:
    pieces = (piece(look, 6 + n % 3 * 10, 6 + n // 3 * 10) for n, look in enumerate(LOOKS))
    return Table(mat, (32, 32), tuple(pieces), mat=mat)


def mats() -> Iterator[Cell]:
    for mat in SOILS:
        yield mat, view(dressed(mat), (480, 480), (16, 16), 480 / 34.6)[0]


def terrain() -> Iterator[Cell]:
    for n, look in enumerate(LOOKS):
        mat = SOILS[(n + 3) % len(SOILS)]
        spot = 7.4 + n % 3 * 10, 5.2 + n // 3 * 10
        yield f"{look} on {mat}, closest zoom", view(dressed(mat), (480, 480), spot, CLOSEST)[0]


def model(mech: Mech, pixels: int, facing: float = 0) -> pygame.Surface:
    radius = SIZES[mech.size]
    surface, camera = view(BARE, (pixels, pixels), MIDDLE, pixels / radius / 2.4)
    draw_mech(surface, camera, Body("", MIDDLE, radius, radius * 2, facing), mech)
    return surface


def builds() -> Iterator[Cell]:
    for size in SIZES:
        for n, propulsion in enumerate(PROPULSION):
            yield f"{size} {propulsion}", model(Mech(size, propulsion, ARMS[:2], LIVERIES[n % 4]), 320)


def arcologies() -> Iterator[Cell]:
    guns = sorted(WEAPONS["medium"])
    for row, size in enumerate(SIZES):
        for n, arcology in enumerate(ARCOLOGIES):
            arms = tuple(Arm(arm.hardpoint, guns[(n * 2 + row * 5 + k) % len(guns)]) for k, arm in enumerate(ARMS))
            propulsion = list(PROPULSION)[(n + row) % len(PROPULSION)]
            mech = Mech(size, propulsion, arms[: 2 + row // 2], LIVERIES[(n + row) % 2], arcology=arcology)
            yield f"{arcology}, {size}", model(mech, 320)
    surface, camera = view(Table("", (110, 48), mat="city"), (WIDTH, 120), (55, 10), 19)
    for n, (arcology, size) in enumerate(product(ARCOLOGIES, SIZES)):
        body = Body("", (n * 5.5 + 8, 10), SIZES[size], 3, n * 20)
        draw_mech(surface, camera, body, replace(MECH, size=size, arcology=arcology, livery=LIVERIES[n // 3 % 4]))
    yield "as they are seen on a whole table", surface


def weapons() -> Iterator[Cell]:
    for weapon in sorted({weapon for size in WEAPONS.values() for weapon in size}):
        yield weapon, model(replace(MECH, arms=(Arm("primary-right", weapon), Arm("secondary", weapon))), 240)


def damage() -> Iterator[Cell]:
    for share in (0, 0.25, 0.5, 0.75, 1):
        yield f"damage {share:.0%}", model(replace(MECH, damage=share), 320)
    yield "inert", model(replace(MECH, damage=1, inert=True, arms=tuple(replace(a, wrecked=True) for a in ARMS)), 320)


def others() -> Iterator[Cell]:
    body = Body("", MIDDLE, 0.6, 1)
    drawings: dict[str, Callable[[pygame.Surface, Camera], None]] = {
        size: partial(draw_mech, body=body, mech=Mech(size, "", (), LIVERIES[1])) for size in SMALL
    }
    drawings["ancient drone"] = partial(draw_mech, body=body, mech=Mech("heavy", "buried", ARMS[:2], DERELICT))
    drawings["contact"] = partial(draw_contact, body=body, livery=LIVERIES[0])
    drawings["stand-in"] = partial(draw_stand_in, body=body, livery=LIVERIES[2])
    drawings["salvage"] = partial(draw_salvage, at=MIDDLE, radius=0.6)
    drawings["a Frame's grave"] = partial(draw_scorch, at=MIDDLE, radius=0.7)
    for name, draw in drawings.items():
        surface, camera = view(BARE, (240, 240), MIDDLE, CLOSEST)
        draw(surface, camera)
        yield name, surface


def gaits() -> Iterator[Cell]:
    def path(t: float) -> Body:
        return Body("", (19.5 + 10 * eased(t), 24), 1.5, 3.5, 90)

    for propulsion, arcology in zip(PROPULSION, ARCOLOGIES, strict=False):
        for t in (0.5, 0.53, 0.56, 0.59):
            surface, camera = view(BARE, (480, 190), (23.4, 24), 48)
            draw_wake(surface, camera, propulsion, BARE.mat, path, t, 1.1, 3)
            mech = replace(MECH, propulsion=propulsion, arcology=arcology)
            draw_mech(surface, camera, path(t), mech, strides=3 * eased(t))
            yield f"{propulsion}, {t:.0%} of the way", surface


def shots() -> Iterator[Cell]:
    for weapon in sorted(WEAPONS["medium"]):
        for t in (0.35, 0.72):
            surface, camera = view(BARE, (320, 130), MIDDLE, 20)
            for x, facing, livery in ((18.5, 90, LIVERIES[0]), (29, 270, LIVERIES[1])):
                draw_mech(surface, camera, Body("", (x, 24), 1.5, 3.5, facing), replace(MECH, livery=livery))
            effects.draw_shot(surface, camera, weapon, (20, 24), (29, 24), t, True, 3)
            yield weapon, surface


def blasts() -> Iterator[Cell]:
    moments = [("blast", effects.draw_explosion, t) for t in (0.15, 0.5)]
    moments += [("detonation", draw_detonation, t) for t in (0.15, 0.23, 0.32, 0.45, 0.62, 0.82)]
    for name, draw, t in moments:
        surface, camera = view(BARE, (480, 440), MIDDLE, 19)
        if t < 0.2:
            draw_mech(surface, camera, Body("", MIDDLE, 1.5, 3.5), MECH)
        draw(surface, camera, MIDDLE, 4.9, t, 1)
        yield f"{name}, {t:.0%}", surface


def dice() -> Iterator[Cell]:
    for success, value in product((True, False, None), range(1, 7)):
        yield "", die(value, 64, success)
    for pixels, value, success in product((64, 18), (1, 6, 10), (True, False, None)):
        yield "", die(value, pixels, success, 10)


def landscapes() -> Iterator[Cell]:
    for name in "knights-outdoors", "knights-city":
        table = load_layout(name, system="knights").table
        yield name, view(table, (960, 640), table.centre, 36)[0]
        free = structs.replace(table, grid=None, scale=1000.0)
        yield "the same pieces off the grid", view(free, (960, 640), table.centre, 36)[0]


def figures() -> Iterator[Cell]:
    """Each close up, and beside it as small as it is ever seen."""
    loads = (
        ("laser-ir",),
        ("blaster", "slugs"),
        ("laser-vl", "melee", "missile"),
        ("plasma", "stun", "grenade", "missile"),
    )
    shown = [knights.Figure(kind, LIVERIES[n % 2], loads[n % 4]) for n, kind in enumerate(knights.KINDS)]
    suit = knights.Figure("assault", LIVERIES[1], loads[3])
    shown += [replace(suit, tracked=True), replace(suit, damage=0.5), replace(suit, wrecked=True)]
    for figure in shown:
        surface, camera = view(MEADOW, (240, 210), (24.12, 24), 150)
        knights.draw_figure(surface, camera, KNIGHT, figure)
        surface.blit(knights.portrait(figure, 30), (208, 2))
        yield figure.kind, surface
    for n, (label, altitude) in enumerate(knights.ALTITUDES.items()):
        surface, camera = view(MEADOW, (240, 210), MIDDLE, 90)
        knights.draw_figure(surface, camera, KNIGHT, suit, altitude=altitude)
        if n < 2:
            knights.draw_field(surface, camera, KNIGHT, 1 - n * 0.75)
        knights.draw_chips(surface, camera, KNIGHT, knights.CHIPS[n * 2 : n * 2 + 2])
        yield label, surface
    grid = HexGrid(1.5, 36, 31)
    for kind in knights.CLOUDS:
        surface, camera = view(structs.replace(MEADOW, grid=grid), (240, 210), grid.centre(Hex(9, 9)), 42)
        knights.draw_figure(surface, camera, KNIGHT.moved(camera.centre), suit)
        knights.draw_cloud(surface, camera, grid, around(Hex(9, 9), 1), kind)
        yield kind, surface


def attacks() -> Iterator[Cell]:
    for family, progress in product(knights.FAMILIES, (0.35, 0.7)):
        surface, camera = view(MEADOW, (320, 110), MIDDLE, 36)
        ends = (20.6, 24.0), (27.0, 24.0)
        for at, livery, facing in zip(ends, LIVERIES, (90, 270), strict=False):
            knights.draw_figure(surface, camera, KNIGHT.moved(at, facing), knights.Figure("battle", livery, (family,)))
        knights.draw_attack(surface, camera, family, *ends, progress, True, 1)
        yield family, surface


SECTIONS: dict[str, Callable[[], Iterator[Cell]]] = {
    section.__name__: section
    for section in (
        mats,
        terrain,
        builds,
        arcologies,
        weapons,
        damage,
        others,
        gaits,
        shots,
        blasts,
        dice,
        landscapes,
        figures,
        attacks,
        *far_future.SECTIONS,
    )
}


def sheet(names: list[str]) -> pygame.Surface:
    placed, bottom = [], 0
    for name in names:
        x, y = 0, bottom
        for label, picture in SECTIONS[name]():
            if x + picture.width > WIDTH:
                x, y = 0, bottom
            words = lettering(label, 13, theme.TEXT)
            placed += [(words, (x + 4, y + 2)), (picture, (x, y + 22))]
            x, bottom = x + picture.width, max(bottom, y + 22 + picture.height)
    surface = pygame.Surface((WIDTH, bottom), depth=32)
    surface.fill(theme.PANEL)
    surface.blits(placed)
    return surface


if __name__ == "__main__":
    if len(sys.argv) < 2 or set(sys.argv[2:]) - set(SECTIONS):
        sys.exit(f"Give the picture's path, then any of: {', '.join(SECTIONS)}.")
    pygame.image.save(sheet(sys.argv[2:] or list(SECTIONS)), Path(sys.argv[1]))
