"""The middle of the builder: one Frame on its base, its figures, and whether the crew is legal."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect

from art import theme
from art.camera import Camera
from art.livery import liveries
from art.mechs import draw_mech
from game.window.app import App
from game.window.ui import Action, Ui, wrapped
from game.wolves import words
from game.wolves.builder import blurbs
from game.wolves.builder.budgets import draw_budgets
from game.wolves.builder.controls import gauge
from game.wolves.builder.draft import Draft
from game.wolves.builder.rarities import Dossier, Vault
from game.wolves.window.cards import token_weight
from game.wolves.window.stage import built
from geometry.body import Body
from rules.wolves.battle import ENCUMBRANCE
from rules.wolves.legality import rarities
from rules.wolves.stats import OLD_TECH, Skill

_FLOOR, _GRID = (52, 57, 62), (64, 70, 76)
_VERDICT = 132


def draw_bay(ui: Ui, room: Rect, app: App, draft: Draft) -> None:
    draw_budgets(ui, room, app, draft)
    rare = draft.allowance.old_tech or bool(rarities(draft.card))
    draw_stand(ui, room, draft, [old_tech_door(app, draft), _talents_door(app, draft)] * rare)


def old_tech_door(app: App, draft: Draft) -> Action:
    held = blurbs.tally(item.id for item in draft.card.technical if item.id in OLD_TECH)
    return _door("choose-old-tech", "Old-Tech", partial(app.open, Vault(app, draft)), held)


def _talents_door(app: App, draft: Draft) -> Action:
    held = blurbs.history(draft.card.pilot)
    return _door("choose-talents", "Talents and injuries", partial(app.open, Dossier(app, draft)), held)


def _door(id: str, label: str, run: Callable[[], None], held: dict[str, str]) -> Action:
    return Action(id, label, run, detail=str(len(held) or ""), tip=", ".join(held.values()))


def draw_stand(ui: Ui, room: Rect, draft: Draft, doors: Sequence[Action]) -> None:
    """Each of the `doors` leads to a dialog, and its tip lists what has been chosen there."""
    card = draft.card
    _draw_miniature(ui, ui.take(room, room.h / ui.scale - _VERDICT - 118 - 62 * bool(doors), 8), draft)
    if doors:
        _draw_doors(ui, ui.take(room, 54, 8), doors)
    speed = card.speed - ENCUMBRANCE * (card.weight > card.tolerance)
    figures = [
        ("Speed", f"{speed} in"),
        ("Reactor", str(card.chassis.reactor)),
        ("Endurance", str(card.pilot.endurance)),
        *((words.title(skill), f"{card.pilot.skills[skill]}+") for skill in Skill),
    ]
    for cell, (label, value) in zip(ui.columns(ui.take(room, 42, 8), [1] * len(figures), 4), figures, strict=True):
        ui.box(cell, theme.PANEL, radius=4)
        ui.text(label, ui.take(cell, 20), 10, theme.MUTED, align="center")
        ui.text(value, ui.take(cell, 17), 15, bold=True, align="center")
    plate = ui.take(room, 54, 6)
    ui.box(plate, theme.PANEL)
    inside = plate.inflate(-ui.px(20), -ui.px(6))
    gauge(ui, inside, "Weight", card.weight, card.tolerance, fatal=False)
    spare = f"Room for {card.tolerance - card.weight} more at full Speed. A salvage token weighs {token_weight(card)}."
    burden = blurbs.burden(card)
    ui.text(burden or spare, ui.take(inside, 12), 11, theme.ACCENT if burden else theme.MUTED)
    _draw_verdict(ui, room, draft)


def _draw_doors(ui: Ui, row: Rect, doors: Sequence[Action]) -> None:
    for cell, door in zip(ui.columns(row, [1] * len(doors), 4), doors, strict=True):
        room, over = cell.inflate(-ui.px(16), -ui.px(6)), ui.area(cell, door) and not door.refusal
        ui.box(cell, theme.PANEL if door.refusal else theme.HOVERED if over else theme.RAISED, theme.RULE)
        title = ui.take(room, 18)
        ui.text(door.label, title, 12, bold=True)
        ui.text(door.detail, title, 12, theme.MUTED, align="midright")
        first, *rest = wrapped(door.refusal or door.tip or "None: click to choose", ui.px(10.5), room.w)
        for line in (first, " ".join(rest)):
            ui.text(line, ui.take(room, 14), 10.5, theme.ACCENT if door.tip else theme.FAINT)


def _draw_miniature(ui: Ui, rect: Rect, draft: Draft) -> None:
    """On a floor ruled in inches, which shows the size of its base."""
    card = draft.card
    camera = Camera(rect, (0.0, 0.0), min(rect.size) / (card.chassis.base_range[1] * 1.2 + 0.9))
    ui.box(rect, _FLOOR)
    ui.surface.set_clip(rect)
    for inch in range(-12, 13):
        x, y = camera.to_screen((inch + 0.5, inch + 0.5))
        pygame.draw.line(ui.surface, _GRID, (x, rect.top), (x, rect.bottom))
        pygame.draw.line(ui.surface, _GRID, (rect.left, y), (rect.right, y))
    radius = min(max(card.base, 1), 7) / 2
    mech = built(card, liveries((draft.crew.colour,))[0], draft.crew.arcology)
    draw_mech(ui.surface, camera, Body("", (0.0, 0.0), radius, min(card.height, 9)), mech)
    ui.surface.set_clip(None)
    inside = ui.inset(rect, 10)
    ui.text("Squares of 1 in", inside, 10, theme.MUTED, align="bottomright")
    ui.text(card.name, inside, 20, bold=True, align="topleft")


def _draw_verdict(ui: Ui, plate: Rect, draft: Draft) -> None:
    faults = [blurbs.sentence(fault) for fault in draft.faults]
    colour = theme.BAD if faults else theme.GOOD
    ui.box(plate, theme.PANEL, theme.mixed(colour, theme.PANEL, 0.5))
    room = ui.inset(plate, 10)
    ui.text("Not legal yet" if faults else f"This {draft.noun} is legal", ui.take(room, 18, 3), 14, colour, bold=True)
    if not faults:
        ui.paragraph("A red dot marks a choice that would break a rule. Point at it to see why.", room, 12, theme.MUTED)
    for n, fault in enumerate(faults):
        fresh = n < len(draft.fresh)
        if ui.height_of(fault, room.w, 12, fresh) + ui.px(16) * (n + 1 < len(faults)) > room.h:
            ui.text(f"And {len(faults) - n} more: point here.", ui.take(room, 16), 12, theme.MUTED)
            ui.tip(plate, " ".join(faults[n:]))
            break
        ui.paragraph(fault, room, 12, theme.ACCENT if fresh else theme.TEXT, bold=fresh)
        ui.skip(room, ui.px(2))
