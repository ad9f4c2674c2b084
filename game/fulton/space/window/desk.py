"""What every tool of space combat shares: picking ships, the standing policy, and Tactics promised before a roll."""

from collections.abc import Sequence
from dataclasses import replace as altered
from functools import partial

import pygame
from msgspec.structs import replace

from art import theme
from art.overlays import Marker
from game.fulton.space import words
from game.fulton.space.glossary import GLOSSARY
from game.fulton.space.window.figures import as_drawn, standing
from game.fulton.space.window.forecast import distance, vector_row
from game.fulton.space.window.lenses import Focus
from game.story import counted
from game.window.desk import Desk, DeskTool
from game.window.tool import Choices
from game.window.ui import Action, Row
from geometry.body import Body
from geometry.hexes import Hex, steps
from geometry.plane import Point
from geometry.table import Table
from rules.core.messages import Refusal
from rules.fulton.space.battle import Battle, Habit
from rules.fulton.space.choices import SetPolicy
from rules.fulton.space.courses import pull_at
from rules.fulton.space.ships import Ship

_PAGE = 5
_HABITS = {
    Habit.ASK: "Ask me whenever ship points could change a roll.",
    Habit.ALWAYS: "Spend whatever turns a roll, without asking. Dice for hits are left alone.",
    Habit.NEVER: "Never spend ship points after a roll.",
}


class Looking(DeskTool[Battle]):
    glossary = GLOSSARY

    def __init__(self, desk: Desk[Battle]) -> None:
        super().__init__(desk)
        self.hex: Hex | None = None
        """Under the pointer."""
        self.ready: list[str] = []
        """The ships that can act."""
        self.points = self.chips = 0
        """Promised for the next order."""
        self._pages: dict[str, int] = {}
        self._marker: Marker | None = None

    @property
    def table(self) -> Table:
        return self.battle.table

    @property
    def ship(self) -> Ship | None:
        return self.battle.ships.get(self.selected or "")

    def bodies(self) -> Sequence[Body]:
        return [as_drawn(self._marker, body) if self._marker else body for body in standing(self.battle).values()]

    def why(self, refusal: Refusal | None) -> str:
        return words.refusal(self.battle, refusal) if refusal else ""

    def begin_with(self, ready: Sequence[str]) -> None:
        """Keep the last ship selected if it can still act, or else take the first that can."""
        self.ready = list(ready)
        self.selected = self.desk.selected if self.desk.selected in ready else next(iter(ready), None)

    def is_own(self, id: str | None) -> bool:
        return id in self.battle.ships and words.side_of(id or "") == self.desk.view.side

    def hover(self, at: Point | None) -> None:
        super().hover(at)
        self.hex = self.battle.grid.hex_at(at) if at else None

    def key(self, key: int) -> None:
        if key == pygame.K_TAB:
            self.cycle(self.ready or [body.id for body in self.bodies()])
        super().key(key)

    def next_ship(self) -> list[Action]:
        return [Action("next-ship", "Next ship", partial(self.cycle, self.ready), pygame.K_TAB)] * (len(self.ready) > 1)

    def remarks(self) -> list[Row]:
        return super().remarks() or self.sighting()

    def sighting(self) -> list[Row]:
        """Of the ship under the pointer, or the pull of the hex."""
        battle = self.battle
        if not (other := battle.ships.get(self.hovered or "")):
            pull = pull_at(battle.worlds, self.hex) if self.hex else (0, 0)
            return [Row("Gravity", words.vector(pull))] * any(pull)
        rows = [Row(words.name(other.id), bold=True), vector_row(other)]
        if self.ship and self.ship.flying and self.ship.id != other.id:
            rows.append(distance(battle, steps(self.ship.at, other.at)))
        dues = [missile.due for missile in battle.locked_on(other.id)]
        return rows + [
            Row(counted(dues.count(due), "missile"), f"due in turn {due}", theme.BAD) for due in sorted({*dues})
        ]

    def focus(self) -> Focus:
        ship = self.battle.ships.get(self.selected or self.hovered or "")
        return Focus(self.battle, ship if ship and ship.flying else None, self.hex)

    def draw_over(self, marker: Marker) -> None:
        self._marker = marker
        for body in self.bodies():
            if body.id in self.ready and body.id != self.selected:
                marker.halo(body, theme.GOOD, 1)
        super().draw_over(marker)

    def paged(self, name: str, groups: list[Choices]) -> list[Choices]:
        """A few at a time, with a button for the rest."""
        if len(groups) <= _PAGE + 1:
            return groups
        first = self._pages.get(name, 0) if self._pages.get(name, 0) < len(groups) else 0
        label = f"More {name} ({first + 1} to {min(first + _PAGE, len(groups))} of {len(groups)})"
        more = Action(f"more-{name}", label, partial(self._pages.__setitem__, name, first + _PAGE))
        return [*groups[first : first + _PAGE], Choices("", [more])]

    def listing(self, name: str, title: str, actions: Sequence[Action]) -> list[Choices]:
        return self.paged(name, [Choices(title * (not n), [action]) for n, action in enumerate(actions)])

    def promises(self, rolls: int) -> list[Choices]:
        """Each click promises one more, until there are no more to promise and it goes back to none."""
        assert self.ship
        pools = (
            ("points", "Points", self.points, self.ship.points, "Ship points, added to the first roll."),
            ("chips", "Chips", self.chips, min(self.battle.sides[self.ship.side].chips, rolls), "One to a roll."),
        )
        buttons = [
            Action(
                f"promise-{name}",
                f"{label} {now} of {most}",
                partial(setattr, self, name, (now + 1) % (most + 1)),
                tip=f"{tip} Click for one more.",
                selected=now > 0,
            )
            for name, label, now, most, tip in pools
            if most
        ]
        return [Choices("Tactics before the roll", buttons)] * bool(buttons)

    def tray(self) -> list[Choices]:
        if not (decision := self.desk.view.decision):
            return []
        side = self.battle.sides[decision.side]
        policy, pool = side.policy, max((ship.design.tactics for ship in self.battle.fleet(decision.side)), default=0)

        def setting(id: str, label: str, tip: str, on: bool, **change: object) -> Action:
            return altered(self.offer(id, label, SetPolicy(replace(policy, **change)), tip=tip), selected=on)

        habits = [setting(f"policy-{h}", h.title(), tip, h is policy.points, points=h) for h, tip in _HABITS.items()]
        most = min(policy.most, pool)
        tip = "The most points that turning one roll may cost. Click to change it."
        habits.append(setting("policy-most", f"Limit {most}", tip, False, most=min(most % max(pool, 1) + 1, 99)))
        tip, guarding = "A fleet chip goes against each enemy shot whose chance it lowers.", policy.chips_in_defence
        guard = setting("policy-chips", "Chips in defence", tip, guarding, chips_in_defence=not guarding)
        tip, on = "A fleet chip goes on each die for a missile's or a battery's hits.", policy.chips_on_hits
        chips = [guard, setting("policy-hits", "Chips on hits", tip, on, chips_on_hits=not on)]
        return [Choices("Ship points after a roll", habits)] * bool(pool) + [Choices("", chips)] * bool(side.chips)


class Commanding(Looking):
    """One of the side's own ships is always selected. Any other can only be read."""

    def pick(self, id: str) -> None:
        if self.is_own(id) and self.battle[id].flying:
            self.selected, self.points, self.chips = id, 0, 0
        else:
            self.studied = id

    def back(self) -> bool:
        had, self.points, self.chips = self.points or self.chips, 0, 0
        return bool(had)

    @property
    def own(self) -> Ship:
        assert self.ship
        return self.ship
