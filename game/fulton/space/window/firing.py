"""Laser fire and return fire, at ships and at missiles."""

from functools import partial
from typing import NamedTuple

import pygame

from art import theme
from art.overlays import Marker
from game.fulton.space import words
from game.fulton.space.window.desk import Commanding
from game.fulton.space.window.figures import standing
from game.fulton.space.window.forecast import fire_odds, fire_rows, suggested_fire
from game.fulton.space.window.lenses import Focus
from game.story import listed, percent
from game.window.desk import Desk
from game.window.tool import Choices
from game.window.ui import Action, Row
from geometry.plane import Point
from rules.core.messages import Refusal
from rules.fulton.space.battle import Battle, Phase
from rules.fulton.space.choices import Aim, Done, Fire
from rules.fulton.space.designs import GUNS
from rules.fulton.space.laser_fire import WhoFires
from rules.fulton.space.refusals import Why
from rules.fulton.space.targeting import Solution, solution, solutions

_ABREAST = 3


class Volley(NamedTuple):
    """An order to fire everything. It holds in one phase, and only after its first shot, which can be undone."""

    phase: tuple[int, int, Phase]
    fired: int

    @classmethod
    def at(cls, battle: Battle) -> "Volley":
        fired = sum(len(ship.used) for ship in battle.ships.values())
        return cls((battle.turn, battle.acting, battle.phase), fired)

    def holds(self, battle: Battle) -> bool:
        now = Volley.at(battle)
        return now.phase == self.phase and now.fired > self.fired


class Firing(Commanding):
    def __init__(self, desk: Desk[Battle], decision: WhoFires) -> None:
        super().__init__(desk)
        self.begin_with(decision.ships)
        self.turret: int | None = None
        """None for all that can fire."""
        self._solutions = {ship.id: solutions(self.battle, ship) for ship in self.battle.fleet(decision.side)}
        desk.orders -= {order for order in desk.orders if not order.holds(self.battle)}

    def pick(self, id: str) -> None:
        super().pick(id)
        self.turret = None

    def back(self) -> bool:
        had, self.turret = self.turret, None
        return super().back() or had is not None

    def _chosen(self) -> list[Solution]:
        return [one for one in self._solutions[self.own.id] if self.turret in (None, one.turret)]

    def _gun_turrets(self) -> list[int]:
        return [n for n, turret in enumerate(self.own.design.turrets) if any(one in GUNS for one in turret)]

    def order(self, target: str) -> Fire | Refusal:
        """Of every chosen turret that can. If none can, the reason is that of one that is still ready."""
        aims, chips = list[Aim](), self.chips
        for one in self._chosen():
            if one.target == target:
                aims.append(Aim(one.turret, target, self.points * (not aims), min(chips, len(one.shots))))
                chips -= aims[-1].chips
        if aims:
            return Fire(self.own.id, tuple(aims))
        turrets = [n for n in self._gun_turrets() if self.turret in (None, n)]
        turrets.sort(key=lambda n: (n in self.own.used, self.own.mounts[n].hits))
        found = solution(self.battle, self.own, turrets[0] if turrets else 0, target)
        return found if isinstance(found, Refusal) else Refusal(Why.NOT_A_TARGET)

    def _fire_at(self, target: str) -> None:
        order = self.order(target)
        if isinstance(order, Fire):
            self.attempt(order)
        else:
            self.desk.say(self.why(order))

    def click(self, at: Point) -> None:
        if self.hovered and self.is_own(self.hovered):
            self.pick(self.hovered)
        else:
            self.alternative(at)

    def alternative(self, at: Point) -> None:
        if self.hovered:
            self._fire_at(self.hovered)

    def _fire_everything(self) -> None:
        if order := suggested_fire(self.battle, self.ready):
            self.desk.orders.add(Volley.at(self.battle))
            self.desk.commit(order)

    def prompt(self) -> str:
        phase, name = words.PHASES[self.battle.phase], words.ship_name(self.own.id)
        if not self._chosen():
            return f"{phase}: {name} has nothing to fire at. Choose another ship."
        if all(one.at_missiles for one in self._chosen()):
            return f"{phase}: {name} can shoot at missiles. Right-click the ship that they chase."
        return f"{phase}: click a target for {name}."

    def actions(self) -> list[Action]:
        hidden = [words.ship_name(id) for id in self.ready if not self.battle[id].detected]
        tip = "Every turret of every ship fires at whatever gives, or saves, the most hits."
        tip += f" That gives away {listed(hidden)}." * bool(hidden)
        everything = Action(
            "fire-all", "Fire all as suggested", self._fire_everything, pygame.K_RETURN, "", tip, "", True
        )
        return [everything, *self.next_ship(), self.offer("end-phase", "Hold fire", Done(), pygame.K_x)]

    def tray(self) -> list[Choices]:
        able, turrets = {one.turret for one in self._solutions[self.own.id]}, []
        for n in sorted(able) if len(able) > 1 else ():
            choose = partial(setattr, self, "turret", None if n == self.turret else n)
            tip = f"Fire only this one: {words.turret(self.own.design.turrets[n])}. Click again for them all."
            key = pygame.K_1 + n if n < 9 else None
            turrets.append(
                Action(f"turret-{n}", f"No. {n + 1}", choose, key, tip=tip, selected=self.turret in (None, n))
            )
        targets, rolls = [], 0
        for id in dict.fromkeys(one.target for one in self._chosen()):
            order = self.order(id)
            assert isinstance(order, Fire)
            label = "Missiles at " * self.is_own(id) + words.ship_name(id)
            chance = percent(1 - fire_odds(self.battle, order)[0])
            targets.append(
                self.offer(f"target-{id}", label, order, detail=chance, tip="The chance of at least one hit.")
            )
            rolls = max(rolls, sum(len(one.shots) for one in self._chosen() if one.target == id))
        rows = [Choices("Turrets" * (not n), turrets[n : n + _ABREAST]) for n in range(0, len(turrets), _ABREAST)]
        orders = self.paged("turrets", rows) + self.listing("targets", "Fire at", targets)
        return self.above_policy(orders + self.promises(rolls) * bool(rolls))

    def remarks(self) -> list[Row]:
        if not self.hovered:
            return super().remarks()
        order, own = self.order(self.hovered), self.is_own(self.hovered)
        if isinstance(order, Fire):
            return fire_rows(self.battle, order) + [Row("Right-click to fire at them.", colour=theme.FAINT)] * own
        wanted = not own or self.battle.locked_on(self.hovered)
        return self.sighting() + [Row(self.why(order), colour=theme.BAD)] * bool(wanted)

    def focus(self) -> Focus:
        return Focus(
            self.battle, self.own, self.hex, target=standing(self.battle)[self.own.id] if self.hovered else None
        )

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        places, targets = {body.id: body for body in self.bodies()}, {one.target for one in self._chosen()}
        for id in targets:
            marker.halo(places[id], theme.BLAST if self.is_own(id) else theme.BAD, 1.5)
        if self.hovered and not self.is_own(self.hovered):
            line = [places[self.own.id].at, places[self.hovered].at]
            marker.line(
                line, theme.ACCENT if self.hovered in targets else theme.BAD, 1.5, dashed=self.hovered not in targets
            )
