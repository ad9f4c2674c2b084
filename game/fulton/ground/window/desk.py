"""What every tool of personal combat shares."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from msgspec.structs import replace

from art import theme
from art.overlays import Marker
from game.fulton.ground import words
from game.fulton.ground.glossary import GLOSSARY
from game.fulton.ground.window.figures import as_drawn, standing
from game.fulton.ground.window.lenses import Focus
from game.fulton.ground.window.names import label, signed
from game.fulton.ground.window.sheet import conditions
from game.fulton.tactics_controls import Setting, TacticsTool, policy_controls, stake_controls
from game.window.desk import Desk
from game.window.tool import Choices
from game.window.ui import Action, Row
from geometry.body import Body
from geometry.plane import Point
from geometry.table import Kind, Piece, Table
from rules.core.messages import Refusal
from rules.fulton.ground.battle import MINIATURE, Battle, Policy
from rules.fulton.ground.blasts import Warhead
from rules.fulton.ground.choices import Done, SetPolicy
from rules.fulton.ground.materials import material_of
from rules.fulton.ground.sight import COVER
from rules.fulton.ground.units import Fate, Unit

_POLICIES = {
    Policy.ALWAYS: "Offer Tactics and experience whenever they could change a result at all.",
    Policy.DECISIVE: "Offer them only to turn failure into success, or to keep someone standing or bring him down.",
    Policy.NEVER: "Never offer them. Points can still be staked before a roll.",
}
_NEAR = 5
"""Pixels by which a pointer may miss a door or a console."""
_WIDEST_RING = 110
"""In pixels of radius, for a note to keep clear of."""


def is_fixture(piece: Piece) -> bool:
    return bool(piece.fact("door") or piece.fact("security"))


def describe(piece: Piece) -> list[Row]:
    fact, rows = piece.fact, [Row(piece.name, bold=True)]
    if fact("door"):
        rows.append(Row("Door", fact("door")))
    if fact("lock"):
        rows.append(Row(f"{label(fact('lock-type') or 'mechanical')} lock", f"{fact('lock')}+"))
    if fact("security"):
        rows.append(Row("To hack", f"{fact('security')}+"))
    if fact("obscures"):
        rows.append(Row("Obscurement", f"−{fact('obscures')}"))
    elif piece.kind is not Kind.OPEN:
        material = material_of(piece)
        worth = f"shelter {material.shelter}" if piece.top else f"{signed(COVER[material.solid, False])} inside it"
        rows.append(Row(f"{'Solid' if material.solid else 'Poor'} cover", worth))
    if fact("roof"):
        rows.append(Row("Roof", words.spoken(fact("roof"))))
    if fact("gravity"):
        rows.append(Row("Zero-G", colour=theme.CORRIDOR))
    return rows + [Row("Height", f"{piece.top / MINIATURE:.1f} m")] * bool(piece.top)


class Looking(TacticsTool[Battle]):
    glossary = GLOSSARY

    def __init__(self, desk: Desk[Battle]) -> None:
        super().__init__(desk)
        self.side = desk.view.side or 0
        self.at: Point | None = None
        self.piece: Piece | None = None
        """Under the pointer."""
        self.ready: list[str] = []
        """The units that have yet to act."""
        self.tactics = 0
        """Staked on the next roll."""
        self._pixel, self._smallest = 0.0, 0.0
        self._standing: tuple[object, list[Body]] = None, []

    @property
    def table(self) -> Table:
        return self.battle.table

    @property
    def unit(self) -> Unit | None:
        return self.battle.units.get(self.selected or "")

    @property
    def pointed(self) -> Unit | None:
        return self.battle.units.get(self.hovered or "")

    @property
    def fallen(self) -> Unit | None:
        """The casualty or the wreck under the pointer."""
        lying = (u for u in self.battle.units.values() if not u.aboard and u.fate not in (Fate.ACTIVE, Fate.LEFT))
        reach = {unit.id: max(self.battle.body(unit).radius, self._smallest) for unit in lying}
        return next(
            (self.battle[id] for id in reach if self.at and math.dist(self.battle[id].at, self.at) <= reach[id]), None
        )

    def bodies(self) -> Sequence[Body]:
        if (key := (list(self.battle.units.values()), self._smallest)) != self._standing[0]:
            self._standing = key, [replace(b, radius=max(b.radius, self._smallest)) for b in standing(self.battle)]
        return self._standing[1]

    def why(self, refusal: Refusal | None) -> str:
        return words.refusal(self.battle, refusal) if refusal else ""

    def name(self, id: str | None) -> str:
        return words.unit_name(self.battle, id or "")

    def begin_with(self, ready: list[str]) -> None:
        """Keep the last unit selected if it can still act, or else go on to the next that can."""
        order, last = list(self.battle.units), self.desk.selected
        start = order.index(last) if last in order else 0
        self.ready = ready
        if first := next((id for id in order[start:] + order[:start] if id in ready), None):
            self.pick(first)

    def _piece_at(self, at: Point) -> Piece | None:
        """Doors and consoles are small, so they come first and need not be hit exactly."""
        gaps = zip(self.table.terrain, self.battle.ground.gaps_at(at).tolist(), strict=True)
        found = [
            (not fixture, gap if fixture else -piece.top, n)
            for n, (piece, gap) in enumerate(gaps)
            if gap <= _NEAR * self._pixel * (fixture := is_fixture(piece))
        ]
        return self.table.terrain[min(found)[2]] if found else None

    def hover(self, at: Point | None) -> None:
        moved, self.at = at != self.at, at
        if moved:
            self.piece = self._piece_at(at) if at else None
        super().hover(at)
        if moved:
            self.consider()

    def model_at(self, at: Point | None) -> str | None:
        """A figure that is drawn larger than its base does not hide the door beside it."""
        id = super().model_at(at)
        if id and at and self.piece and is_fixture(self.piece):
            return id if math.dist(at, self.battle[id].at) <= self.battle.body(self.battle[id]).radius else None
        return id

    def consider(self) -> None:
        """Work out what a click would do, now that the pointer or a setting has changed."""

    def change(self, **settings: object) -> None:
        vars(self).update(settings)
        self.consider()

    def key(self, key: int) -> None:
        if key == pygame.K_TAB:
            self.cycle(self.ready or [unit.id for unit in self.battle.squad(self.side) if unit.on_table])
        super().key(key)

    def phase_actions(self, following: str = "Next unit") -> list[Action]:
        onward = Action("next-unit", following, partial(self.cycle, self.ready), pygame.K_TAB)
        others = bool(set(self.ready) - {self.selected})
        return [*[onward] * others, self.offer("end-phase", "End phase", Done(), pygame.K_x, primary=not self.ready)]

    def staking(self) -> list[Choices]:
        pool = self.battle.sides[self.side].tactics
        tip = "Each point adds 1 to the next roll, and is gone for good. Points can also be spent once it is seen."
        return stake_controls("Tactics before the roll", self.tactics, pool, lambda n: self.change(tactics=n), tip)

    def tray(self) -> list[Choices]:
        if not self.desk.view.decision:
            return []
        chosen = self.battle.sides[self.side].policy
        settings = [
            Setting(policy, policy.title(), tip, policy is chosen, partial(self.set_policy, SetPolicy(policy)))
            for policy, tip in _POLICIES.items()
        ]
        return [policy_controls("Offer Tactics after a roll", settings)]

    def about(self) -> list[Row]:
        """Whatever is under the pointer."""
        if unit := self.pointed or self.fallen:
            state = " · ".join(conditions(self.battle, unit))
            return [Row(unit.card.name, bold=True), *[Row(state, colour=theme.MUTED)] * bool(state)]
        return describe(self.piece) if self.piece else []

    def remarks(self) -> list[Row]:
        return super().remarks() + self.about()

    def focus(self) -> Focus:
        unit, pointer = self.unit or self.pointed, Body("", self.at or (0.0, 0.0), 0.0, 0.0)
        if unit and (unit := self.battle.outside(unit)).on_table:
            return Focus(self.battle, unit, self.battle.body(unit), pointer)
        return Focus(self.battle, None, pointer)

    def round_blast(self, at: Point, warhead: Warhead, scatter: tuple[int, int] | None) -> Body | None:
        """The ground that its rings cover, if they leave room for a note beside them."""
        radius = self.table.inches(max((warhead.metres, *(scatter or ()))))
        return Body("", at, radius, 0.0) if radius <= _WIDEST_RING * self._pixel else None

    def draw_over(self, marker: Marker) -> None:
        self._pixel = marker.scale / marker.camera.scale
        self._smallest = as_drawn(marker.camera, Body("", (0.0, 0.0), 0.0, 0.0)).radius
        for body in self.bodies():
            if body.id in self.ready and body.id != self.selected:
                marker.halo(body, theme.GOOD, 1)
            elif self.unit and self.unit.aboard == body.id:
                marker.halo(body, theme.ACCENT, 1.5)
        super().draw_over(marker)


class Commanding(Looking):
    """One of the side's own units is always selected, and picking an enemy only brings up its sheet."""

    def pick(self, id: str) -> None:
        if self.battle[id].side == self.side:
            self.selected = id
            self.take_up(self.battle[id])
            self.consider()
        else:
            self.studied = id

    def take_up(self, unit: Unit) -> None:
        """Start afresh with this unit."""

    @property
    def picking(self) -> bool:
        return self.pointed is not None and self.pointed.side == self.side

    def back(self) -> bool:
        return False
