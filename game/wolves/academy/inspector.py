"""The sandbox's controls for adding things, and for changing whatever is selected."""

import dataclasses
from collections.abc import Callable, Iterable
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Rect

from art import theme
from game.lengths import ruler_for
from game.window.table_view import kind_name
from game.window.ui import Action, Ui
from game.wolves import words
from game.wolves.academy.arranging import Arranger
from game.wolves.academy.board import PIECES, TERRAIN_HEIGHTS
from geometry.ground import footprint
from geometry.plane import Point
from geometry.table import Kind, Piece
from geometry.transform import middle, placed
from rules.wolves.battle import Contact, Frame, Nature
from rules.wolves.crew import Card, Pilot
from rules.wolves.stats import CHASSIS, PROPULSION, TRAINING, WEAPONS, Location
from scenarios.tables import MOST_MODELS, MOST_PIECES

_HEIGHT_STEP = 0.5
_GROWTH = 1.2
_AREAS = 0.5, 400.0


def _after(current: str, options: Iterable[str]) -> str:
    options = list(options)
    return options[(options.index(current) + 1) % len(options)] if current in options else options[0]


def _main_weapon(card: Card) -> str:
    return next((weapon.id for weapon in card.weapons.values() if not weapon.barrier), "")


def _rearmed(card: Card, weapon: str, linked: bool) -> Card:
    hardpoints = card.chassis.hardpoints(Location.PRIMARIES)[: 2 if linked else 1]
    return replace(card, weapons=dict.fromkeys(hardpoints, WEAPONS[card.chassis.id][weapon]))


class Inspector:
    def __init__(self, tool: Arranger, centre: Callable[[], Point], say: Callable[[str], None]) -> None:
        self.tool, self.board, self.centre, self.say = tool, tool.board, centre, say
        self.side = 1

    def _edit(self, id: str, label: str, change: Callable[[], object], key: int | None = None, tip: str = "") -> Action:
        def run() -> None:
            self.tool.drop()
            self.board.remember()
            if change() is False:
                self.say("There is no room for that: a base would end up part-way on terrain.")

        return Action(id, label, run, key, tip=tip)

    def _add_model(self, size: str) -> bool:
        full = len(self.board.models) >= MOST_MODELS
        self.tool.selected = None if full else self.board.add_model(size, self.side, self.centre())
        return self.tool.selected is not None

    def _add_piece(self, kind: str) -> bool:
        full = len(self.board.table.terrain) >= MOST_PIECES
        self.tool.selected = None if full else self.board.add_piece(kind, self.centre())
        return self.tool.selected is not None

    def _remove(self) -> bool:
        selected, self.tool.selected = self.tool.selected, None
        if isinstance(selected, str):
            self.board.remove_model(selected)
        return not isinstance(selected, int) or self.board.remove_piece(selected)

    def draw(self, ui: Ui, room: Rect) -> None:
        title, *sides = ui.columns(ui.take(room, 22, 4), (10, 5, 5), 3)
        ui.text("Add a Frame", title, 12, theme.MUTED, bold=True)
        for side, (cell, name) in enumerate(zip(sides, ("Red", "Blue"), strict=True)):
            ui.button(
                cell, Action(f"side-{side}", name, partial(setattr, self, "side", side), selected=side == self.side), 11
            )
        sizes = [self._edit(f"add-{size}", size.title(), partial(self._add_model, size)) for size in CHASSIS]
        ui.buttons(ui.take(room, 26, 6), sizes, 12)
        ui.text("Add terrain", ui.take(room, 18, 3), 12, theme.MUTED, bold=True)
        kinds = [self._edit(f"add-{kind.lower()}", kind, partial(self._add_piece, kind)) for kind in PIECES]
        for row in (kinds[:3], kinds[3:]):
            for cell, action in zip(ui.columns(ui.take(room, 26, 4), (1, 1, 1)), row, strict=True):
                ui.button(cell, action, 12)
        ui.rule(room)
        if body := self.tool.body:
            self._draw_model(ui, room, self.board.model(body.id))
        elif piece := self.tool.piece:
            self._draw_piece(ui, room, piece)
        else:
            ui.paragraph("Click a Frame or a piece of terrain to change it.", room, 12, theme.MUTED)

    def _heading(self, ui: Ui, room: Rect, name: str) -> None:
        title, remove = ui.columns(ui.take(room, 26, 5), (3, 2))
        ui.text(name, title, 15, bold=True)
        ui.button(remove, self._edit("remove", "Remove", self._remove, pygame.K_DELETE), 11)

    def _stepper(
        self, ui: Ui, room: Rect, id: str, label: str, value: str, change: Callable[[int], object], keys: bool = False
    ) -> None:
        words_cell, less, shown, more = ui.columns(ui.take(room, 25, 4), (7, 3, 7, 3), 3)
        ui.text(label, words_cell, 12, theme.MUTED)
        ui.text(value, shown, 13, bold=True, align="center")
        for cell, sign, key in ((less, -1, pygame.K_LEFTBRACKET), (more, 1, pygame.K_RIGHTBRACKET)):
            action = self._edit(
                f"{id}-{'more' if sign > 0 else 'less'}", "+" if sign > 0 else "−", partial(change, sign)
            )
            ui.button(cell, action, 14)
            if keys:
                ui.shortcut(Action(f"key-{action.id}", "", action.run, key))

    def _cycler(self, ui: Ui, room: Rect, label: str, value: str, change: Callable[[], object]) -> None:
        words_cell, button = ui.columns(ui.take(room, 25, 4), (2, 7), 3)
        ui.text(label, words_cell, 12, theme.MUTED)
        ui.button(button, self._edit(label.lower(), words.title(value), change, tip="Click for the next."), 12)

    def _draw_model(self, ui: Ui, room: Rect, model: Contact) -> None:
        board = self.board
        self._heading(ui, room, words.model_name(board.battle, model.id))
        height = ruler_for(board.table).rough(model.body.height)
        self._stepper(
            ui, room, "height", "Height", height, lambda sign: board.raise_model(model.id, sign * _HEIGHT_STEP), True
        )
        if not isinstance(model, Frame) or model.nature is not Nature.FRAME:
            return
        card, refit = model.card, partial(board.refit, model)
        weapon = _main_weapon(card)
        armoury = [id for id, found in WEAPONS[card.chassis.id].items() if not found.barrier]
        linked = sum(found.id == weapon for found in card.weapons.values()) > 1
        self._cycler(
            ui,
            room,
            "Weapon",
            weapon or "shield",
            partial(refit, lambda c: _rearmed(c, _after(weapon, armoury), linked)),
        )
        pilot = Pilot.recruit(card.pilot.name, _after(card.pilot.level, TRAINING))
        self._cycler(ui, room, "Pilot", card.pilot.level, partial(refit, lambda c: replace(c, pilot=pilot)))
        drive = PROPULSION[_after(card.propulsion.id, PROPULSION)]
        self._cycler(ui, room, "Legs", card.propulsion.id, partial(refit, lambda c: replace(c, propulsion=drive)))

        def toggle_moved() -> None:
            model.manoeuvred, model.evaded = not (model.manoeuvred or model.evaded), False
            board.version += 1

        one_arm = len(card.chassis.hardpoints(Location.PRIMARIES)) < 2
        link = self._edit(
            "linked", "Linked pair", partial(refit, lambda c: _rearmed(c, weapon or armoury[0], not linked))
        )
        moved = self._edit(
            "moved", "Has moved", toggle_moved, tip="Accurate and Artillery weapons need a Frame that has not."
        )
        toggles = [
            dataclasses.replace(
                link, selected=linked, refusal="A Light Frame has one primary hardpoint." * (one_arm and not linked)
            ),
            dataclasses.replace(moved, selected=model.manoeuvred or model.evaded),
        ]
        ui.buttons(ui.take(room, 25), toggles, 12)

    def _draw_piece(self, ui: Ui, room: Rect, piece: Piece) -> None:
        board, index = self.board, self.tool.selected
        assert isinstance(index, int)

        def raised(sign: int) -> bool:
            lowest = _HEIGHT_STEP if piece.kind is Kind.IMPASSABLE else TERRAIN_HEIGHTS[0]
            height = min(max(piece.height + sign * _HEIGHT_STEP, lowest), max(TERRAIN_HEIGHTS[1], piece.height))
            return board.change_piece(index, replace(piece, height=height))

        def grown(sign: int) -> bool:
            larger = placed(piece, middle(piece), scale=_GROWTH**sign)
            at_limit = footprint(larger).area > _AREAS[1] if sign > 0 else footprint(larger).area < _AREAS[0]
            return at_limit or board.change_piece(index, larger)

        self._heading(ui, room, piece.name)
        self._stepper(ui, room, "height", "Height", ruler_for(board.table).rough(piece.height), raised, True)
        west, south, east, north = footprint(piece).bounds
        across = ruler_for(board.table).rough(max(east - west, north - south))
        self._stepper(ui, room, "size", "Across", across, grown)
        ui.text(kind_name(piece), ui.take(room, 18), 12, theme.MUTED)
