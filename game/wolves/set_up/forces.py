"""A crew, as the set-up screen shows it."""

from pygame import Rect

from art import theme
from art.livery import Livery
from art.mechs import Mech, portrait
from game.story import counted
from game.window.ui import Row, Ui
from game.wolves import words
from game.wolves.window import cards
from game.wolves.window.stage import built
from rules.wolves.crew import Card, Crew

_ROW = 56
"""The least height in which a Frame can be listed with its Pilot and weapons."""


def draw_force(ui: Ui, room: Rect, crew: Crew, livery: Livery) -> None:
    """As a list if there is room for one, and otherwise as portraits that can be pointed at."""
    worth = f"{words.title(crew.arcology)} · {crew.pilot_value} PV · {crew.materiel} Materiel"
    ui.text(worth, ui.take(room, 20, 4), 13, theme.MUTED)
    if room.h >= ui.px(_ROW * len(crew.cards)):
        _draw_list(ui, room, crew, livery)
        return
    across = len(crew.cards) if room.h < ui.px(200) else 3
    for first in range(0, len(crew.cards), across):
        rank = crew.cards[first : first + across]
        cells = ui.columns(room, [1] * across, 2)
        side = min(cells[0].w, ui.px(72), room.h - ui.px(16))
        for cell, card in zip(cells, rank, strict=False):
            _draw_frame(ui, cell.move_to(h=side + ui.px(16)), side, card, built(card, livery, crew.arcology))
        ui.skip(room, side + ui.px(20))


def _draw_list(ui: Ui, room: Rect, crew: Crew, livery: Livery) -> None:
    height = min(room.h / len(crew.cards) / ui.scale, 88)
    for card in crew.cards:
        row = ui.take(room, height - 4, 4)
        _describe(ui, row.copy(), card)
        ui.surface.blit(portrait(built(card, livery, crew.arcology), row.h), row)
        row = Rect(row.x + row.h + ui.px(10), row.y + (row.h - ui.px(52)) // 3, row.w - row.h - ui.px(10), row.h)
        name = ui.take(row, 20)
        name.w -= ui.text(cards.build_line(card), name, 11, theme.MUTED, align="midright").w + ui.px(6)
        ui.text(card.name, name, 15, bold=True)
        pilot = ui.take(row, 16)
        if card.technical:
            pilot.w -= ui.text(
                counted(len(card.technical), "Loadout"), pilot, 11, theme.ACCENT, align="midright"
            ).w + ui.px(6)
        ui.text(cards.pilot_line(card), pilot, 12, theme.MUTED)
        arms = ", ".join(words.title(weapon.id) for weapon in card.weapons.values())
        if height >= 72:
            ui.paragraph(arms, row, 11)
        else:
            ui.text(arms, ui.take(row, 16), 11)


def _draw_frame(ui: Ui, cell: Rect, side: int, card: Card, mech: Mech) -> None:
    picture = portrait(mech, side)
    ui.surface.blit(picture, picture.get_rect(midtop=cell.midtop))
    if cell.w >= ui.px(50):
        ui.text(card.name, cell, 11, align="midbottom")
    _describe(ui, cell, card)


def _describe(ui: Ui, cell: Rect, card: Card) -> None:
    if ui.hovering(cell):
        arms = ", ".join(words.title(weapon.id) for weapon in card.weapons.values())
        quiet = [Row(line, colour=theme.MUTED) for line in (cards.build_line(card), cards.pilot_line(card))]
        extras = [Row(words.title(item.id), colour=theme.ACCENT) for item in card.technical]
        extras += [Row(words.title(talent.id), colour=theme.GOOD) for talent in card.pilot.talents]
        ui.note([Row(card.name, bold=True), *quiet, Row(arms), *extras], cell)
