"""A line of sight from the side. The rule compares heights, so there is no sloping line to draw."""

import math

import pygame
from pygame import Rect

from art import theme
from art.livery import LIVERIES
from art.side_view import SKY
from game.striker.academy.facts import Bench, by_height, line_between, metres
from game.window.ui import Ui
from geometry.plane import Point
from geometry.skyline import NEAR_SHARE
from geometry.table import Kind
from rules.striker.terrain import FORESTS

_COLOURS = {Kind.OPEN: (124, 108, 72), **dict.fromkeys(FORESTS, (58, 116, 66))}


def draw_profile(ui: Ui, rect: Rect, bench: Bench, a: str, b: str) -> None:
    battle, inside = bench.position, ui.inset(rect, 6)
    west, east = sorted((battle.teams[a], battle.teams[b]), key=lambda team: team.at)
    features = sorted(line_between(battle, west.id, east.id).features, key=lambda found: -found.piece.top)
    heights = {team.id: battle.height(team) for team in (west, east)}
    tallest = max(6.0, *heights.values(), *(bench.table.metres(found.piece.top) for found in features))
    plot = Rect(inside.x + ui.px(90), inside.y + ui.px(40), inside.w - ui.px(180), inside.h - ui.px(48))

    def x(at: Point) -> float:
        return plot.x + plot.w * math.dist(west.at, at) / math.dist(west.at, east.at)

    def y(height: float) -> float:
        return plot.bottom - plot.h * height / tallest

    def say(text: str, across: float, foot: float, colour: tuple[int, int, int]) -> None:
        ui.text(
            text,
            Rect(0, 0, ui.px(176), ui.px(16)).move_to(midbottom=(across, foot)),
            11,
            colour,
            bold=True,
            align="center",
        )

    ui.box(inside, SKY)
    for piece, why, enters, leaves in features:
        top = bench.table.metres(piece.top)
        block = Rect(x(enters), y(top), max(x(leaves) - x(enters), 2), plot.bottom - y(top) + 1)
        ui.box(block, _COLOURS.get(piece.kind, theme.FAINT), theme.BAD if why.blocks else None, 0)
        if why.blocks or piece.kind is not Kind.OPEN:
            say(metres(top), block.centerx, block.y, theme.BAD if why.blocks else theme.TEXT)
    ui.surface.fill(_COLOURS[Kind.OPEN], (inside.x, plot.bottom, inside.w, inside.bottom - plot.bottom))
    heading = Rect(inside.x + ui.px(10), inside.y + ui.px(2), inside.w - ui.px(20), ui.px(18))
    ui.text(f"From the side: {metres(battle.range(west, east))} apart", heading, 11, theme.MUTED, align="midright")
    if heights[a] != heights[b]:
        mark = plot.x + plot.w * (NEAR_SHARE if by_height(battle, a, b)[0] == west.id else 1 - NEAR_SHARE)
        pygame.draw.line(ui.surface, theme.RANGE, (mark, heading.bottom), (mark, plot.bottom), ui.px(1.5))
        say(f"A quarter: {metres(battle.range(west, east) * NEAR_SHARE)}", mark, heading.bottom, theme.RANGE)
    for team in west, east:
        spot = x(team.at), y(heights[team.id]) - ui.px(5)
        pygame.draw.aacircle(ui.surface, LIVERIES[team.side].colour, spot, ui.px(5))
        say(f"{bench.name(team.id)}, {metres(heights[team.id])}", spot[0], spot[1] - ui.px(6), theme.TEXT)
