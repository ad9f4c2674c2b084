"""The tool for venting, which cools a Reactor at the War Clock's expense."""

from functools import partial

import pygame

from art import theme
from art.overlays import Marker
from game.window.tool import Choices
from game.window.ui import Action
from game.wolves.window.desk import Desk, Looking, Order
from rules.wolves.battle import Battle
from rules.wolves.cool_down import HowMuchToVent, Vent

CLOCK_WARNING = 8
"""A standing order to vent never takes the War-Clock below this."""


def full_venting(decision: HowMuchToVent) -> Vent:
    return Vent(tuple(cooling.most for cooling in decision.coolings))


def clock_after(battle: Battle, side: int, vent: Vent) -> int:
    return max(battle.sides[side].clock - sum(vent.amounts), 0)


class Venting(Looking):
    def __init__(self, desk: Desk, decision: HowMuchToVent) -> None:
        super().__init__(desk)
        self.decision, self.amounts = decision, list(full_venting(decision).amounts)

    @property
    def _clock(self) -> int:
        return clock_after(self.battle, self.decision.side, Vent(tuple(self.amounts)))

    def prompt(self) -> str:
        if not self._clock:
            return "Venting this much runs your War-Clock out and ends the battle. You can vent less, on the right."
        return "Cool-Down: vent Reactor Stress so as to move again. Each point costs 1 from your War-Clock."

    def actions(self) -> list[Action]:
        fall = f"War-Clock {self.battle.sides[self.decision.side].clock} to {self._clock}"
        tip = f"Vent it all each Round, but ask again once that would leave under {CLOCK_WARNING} on the War-Clock."
        safe = clock_after(self.battle, self.decision.side, full_venting(self.decision)) >= CLOCK_WARNING
        return [
            self.offer(
                "vent",
                f"Vent {sum(self.amounts)}",
                Vent(tuple(self.amounts)),
                pygame.K_RETURN if self._clock else None,
                detail=fall,
                primary=self._clock > 0,
            ),
            self.offer("vent-none", "Vent none", Vent((0,) * len(self.amounts)), pygame.K_n),
            *[self.ordering(Order.ALWAYS_VENT, "Always vent it all", tip)] * safe,
        ]

    def tray(self) -> list[Choices]:
        return [
            Choices(
                f"{self.name(cooling.frame)}: vent how much of {self.battle.frame(cooling.frame).reactor_stress}?",
                [
                    Action(
                        f"vent-{cooling.frame}-{amount}",
                        str(amount),
                        partial(self.amounts.__setitem__, n, amount),
                        tip=f"The Pilot takes {amount - cooling.successes} Stress to add Successes."
                        * (amount > cooling.successes),
                        selected=amount == self.amounts[n],
                    )
                    for amount in range(cooling.most + 1)
                ],
            )
            for n, cooling in enumerate(self.decision.coolings)
        ]

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        for amount, cooling in zip(self.amounts, self.decision.coolings, strict=True):
            body = self.battle.frame(cooling.frame).body
            marker.tag(body, f"{self.name(body.id)}: vent {amount}", theme.REACTOR)
