"""What every Gamma Wolves tool shares: the view, the selection and the person's standing orders."""

import math
from enum import Enum
from functools import cached_property

import pygame

from art import theme
from game.window import desk as desks
from game.window.lenses import Band, Focus
from game.window.ui import Action, Row
from game.wolves import words
from game.wolves.glossary import GLOSSARY
from game.wolves.window.stage import find_model, on_table
from game.wolves.window.threats import threat
from geometry.body import Body
from geometry.plane import Point
from geometry.scene import Scene
from geometry.table import Table
from rules.core.messages import Refusal
from rules.wolves.alternation import Done, Pass, can_pass
from rules.wolves.battle import Battle, Contact, Frame, Nature
from rules.wolves.stats import CHASSIS

HEIGHTS = tuple((words.title(size), chassis.height) for size, chassis in CHASSIS.items())
_LONGEST_NAME = 22
_SHORT_NOTE = 4
_SMALLEST_TARGET = 0.85
"""A pointer this near the centre of a small base is on it."""


class Order(Enum):
    """A standing answer, for the rest of the battle."""

    SET_UP = "Set up for me"
    ALWAYS_SNAP = "Always Snap Fire"
    NEVER_SNAP = "Never Snap Fire"
    ALWAYS_EVADE = "Always Evade"
    NEVER_EVADE = "Never Evade"
    ALWAYS_COUNTER = "Always use countermeasures"
    NEVER_COUNTER = "Never use countermeasures"
    NEVER_AIM = "Never correct aim"
    ALWAYS_VENT = "Always vent it all"
    ALWAYS_CLOAK = "Always power camouflage"
    NEVER_CLOAK = "Never power camouflage"
    NEVER_REROLL = "Never reroll"
    ALWAYS_REPAIR = "Always repair"
    NEVER_REPAIR = "Always cool, never repair"
    ALWAYS_JAM = "Always jam"
    NEVER_JAM = "Never jam"
    NEVER_SCOUT = "Never move drones"


Desk = desks.Desk[Battle]


def bands(model: Contact) -> list[Band]:
    if not isinstance(model, Frame):
        return []
    working = (at for at, weapon in model.card.weapons.items() if not (weapon.barrier or model.disabled(at)))
    return [Band(words.title(weapon.id), *weapon.range) for weapon in map(model.weapon, working)]


def without_arcs(battle: Battle) -> list[str]:
    return [frame.id for frame in battle.frames if frame.all_round]


def is_mines(model: Contact | None) -> bool:
    return isinstance(model, Frame) and model.nature is Nature.MINES


class Looking(desks.DeskTool[Battle]):
    """With nothing to decide, a person can still pick a model to see its card and its overlays."""

    glossary = GLOSSARY

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._threats: dict[object, list[Row]] = {}

    @property
    def table(self) -> Table:
        return self.battle.table

    def bodies(self) -> list[Body]:
        return [model.body for model in on_table(self.battle)]

    @cached_property
    def scene(self) -> Scene:
        return self.battle.scene()

    def name(self, id: str) -> str:
        """Short enough to leave room for the rest of a prompt."""
        name = words.model_name(self.battle, id)
        return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 4].rstrip()}… {id}"

    def why(self, refusal: Refusal | None) -> str:
        return words.refusal(self.battle, refusal) if refusal else ""

    def waiting(self, *, primary: bool = False) -> list[Action]:
        """The two ways of not activating a Frame."""
        assert self.desk.view.side is not None
        tip = "Let the other crew go without ending your phase."
        passing = [self.offer("pass", "Pass", Pass(), pygame.K_p, tip=tip)] * can_pass(self.battle, self.desk.view.side)
        ending = f"You will do no more in this {words.title(self.battle.phase)} Phase."
        return [*passing, self.offer("end-phase", "End phase", Done(), pygame.K_x, tip=ending, primary=primary)]

    def model_at(self, at: Point | None) -> str | None:
        """A base that is under the pointer comes before one that is only near it, and mines lie beneath the rest."""
        near = [
            (distance > model.body.radius, is_mines(model), distance, model.id)
            for model in on_table(self.battle)
            if at and (distance := math.dist(at, model.body.at)) <= max(model.body.radius, _SMALLEST_TARGET)
        ]
        return min(near)[-1] if near else None

    def note(self) -> list[Row]:
        rows = self.remarks()
        # Under a note that already has much to say, the whole of an enemy's odds waits to be asked for.
        briefly = len(rows) > _SHORT_NOTE and not self.footnotes.page
        fuller = (rows + self._threat(brief) for brief in (briefly, True))
        return self.footnotes.on(next(filter(self.footnotes.fits, fuller), rows), self.ruler)

    def exposed(self) -> Frame | None:
        """The Frame against which an enemy's odds are shown."""
        return self.battle.find(self.selected or "")

    def _threat(self, briefly: bool) -> list[Row]:
        enemy, target = self.battle.find(self.hovered or ""), self.exposed()
        if not (self.desk.view.decision and enemy and target and enemy.active and target.active):
            return []
        if enemy.side == target.side or is_mines(target):
            return []
        if (key := (enemy.id, target.body, briefly, theme.GOOD)) not in self._threats:
            self._threats[key] = threat(self.battle, self.scene, enemy, target, briefly=briefly)
        return self._threats[key]

    def focus_on(self, id: str | None, ghost: Body | None = None) -> Focus | None:
        model = find_model(self.battle, id)
        if not model or not (ghost or model in self.battle.fighters()):
            return None
        enemies = [enemy.body for enemy in self.battle.enemies(model.side)]
        target = next((enemy for enemy in enemies if enemy.id == self.hovered), None)
        blasts = [model.weapon(at).blast for at in model.card.weapons] if isinstance(model, Frame) else []
        body, blast = ghost or model.body, max(blasts, default=0.0)
        return Focus(self.scene, body, target, enemies, bands(model), blast, all_round=without_arcs(self.battle))

    def focus(self) -> Focus | None:
        return self.focus_on(self.selected or self.hovered)
