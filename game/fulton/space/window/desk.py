"""What every tool of space combat shares: picking ships, the standing policy, and Tactics promised before a roll."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from msgspec.structs import replace

from art import theme
from art.overlays import Marker
from game.fulton.space import words
from game.fulton.space.glossary import GLOSSARY
from game.fulton.space.window.figures import as_drawn, spread_out, standing
from game.fulton.space.window.forecast import distance, vector_row
from game.fulton.space.window.lenses import Focus
from game.fulton.tactics_controls import Setting, TacticsTool, policy_controls, stake_controls
from game.story import counted
from game.window.desk import Desk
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
_ROOMY = 5
"""The most rows of orders and policy that have room together in a small window."""
_HABITS = {
    Habit.ASK: "Ask me whenever ship points could change a roll.",
    Habit.ALWAYS: "Spend whatever turns a roll, without asking. Dice for hits are left alone.",
    Habit.NEVER: "Never spend ship points after a roll.",
}
_CHIPS_ABREAST = 3


class Looking(TacticsTool[Battle]):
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
        self._unfolded = False

    @property
    def table(self) -> Table:
        return self.battle.table

    @property
    def ship(self) -> Ship | None:
        return self.battle.ships.get(self.selected or "")

    def bodies(self) -> Sequence[Body]:
        places, marker = standing(self.battle), self._marker
        return (
            [as_drawn(marker, body) for body in spread_out(marker, places).values()] if marker else [*places.values()]
        )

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
        rows = [Row(words.ship_name(other.id), bold=True), vector_row(other)]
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
        assert self.ship
        title, chips = "Tactics before the roll", min(self.battle.sides[self.ship.side].chips, rolls)
        tip = "Each ship point adds 1 to the first roll, and is gone for good."
        points = stake_controls(title, self.points, self.ship.points, partial(setattr, self, "points"), tip)
        tip = "Each fleet chip adds 1 to a different roll, and is gone for good."
        stake = partial(setattr, self, "chips")
        return points + stake_controls(title * (not points), self.chips, chips, stake, tip, "chip")

    def above_policy(self, orders: list[Choices]) -> list[Choices]:
        """A long list of orders takes turns with the policy, so that neither is squeezed."""
        policy = Looking.tray(self)
        if len(orders + policy) <= _ROOMY or not policy:
            return orders + policy
        label = "Back to the orders" if self._unfolded else "Tactics policy…"
        fold = Choices("", [Action("fold-policy", label, partial(setattr, self, "_unfolded", not self._unfolded))])
        return [*(policy if self._unfolded else orders), fold]

    def tray(self) -> list[Choices]:
        if not (decision := self.desk.view.decision):
            return []
        side = self.battle.sides[decision.side]
        policy, pool = side.policy, max((ship.design.tactics for ship in self.battle.fleet(decision.side)), default=0)

        def setting(**change: object) -> Callable[[], None]:
            return partial(self.set_policy, SetPolicy(replace(policy, **change)))

        habits = [Setting(h, h.title(), tip, h is policy.points, setting(points=h)) for h, tip in _HABITS.items()]
        most, tip = min(policy.most, pool), "The most points that turning one roll may cost. Click to change it."
        habits += [Setting("most", f"Limit {most}", tip, False, setting(most=min(most % max(pool, 1) + 1, 99)))] * (
            pool > 1
        )
        chips = [
            Action(f"policy-{name}", order.label, setting(**{name: not on}), tip=order.tip, selected=on)
            for name, order in words.CHIP_ORDERS.items()
            for on in [getattr(policy, name)]
        ]
        rows = [
            Choices("A fleet chip goes on" * (not n), chips[n : n + _CHIPS_ABREAST])
            for n in range(0, len(chips) * bool(side.chips), _CHIPS_ABREAST)
        ]
        return [policy_controls("Ship points after a roll", habits)] * bool(pool) + rows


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
