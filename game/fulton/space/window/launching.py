"""The ordnance phase: missiles, sand, small craft and damage control."""

from functools import partial

import pygame

from art import theme
from art.overlays import Marker
from game.fulton.space import words
from game.fulton.space.window.desk import Commanding
from game.fulton.space.window.forecast import missile_rows, repair_chance
from game.story import counted, percent
from game.window.desk import Desk
from game.window.tool import Choices
from game.window.ui import Action, Row
from geometry.hexes import steps
from geometry.plane import Point
from rules.fulton.space.battle import Battle
from rules.fulton.space.choices import Done, Launch, Repair, Salvo
from rules.fulton.space.damage_control import jobs
from rules.fulton.space.ordnance import WhoLaunches, launchable, missile_targets
from rules.fulton.space.targeting import MOST_SAND

_MISSILES, _SAND = 0, 1


class Launching(Commanding):
    def __init__(self, desk: Desk[Battle], decision: WhoLaunches) -> None:
        super().__init__(desk)
        self.begin_with(decision.ships)
        self.loads = {
            ship.id: [[launchable(ship, n)[_MISSILES], 0] for n in range(len(ship.mounts))]
            for ship in self.battle.fleet(decision.side)
        }
        """The missiles and the sand that each turret is to launch. It has one order a phase, so they go together."""

    @property
    def missiles(self) -> int:
        return sum(load[_MISSILES] for load in self.loads[self.own.id])

    def salvo(self, target: str) -> Launch:
        loads = enumerate(self.loads[self.own.id])
        salvos = (
            Salvo(n, missiles, target * bool(missiles), sand) for n, (missiles, sand) in loads if missiles or sand
        )
        return Launch(self.own.id, tuple(salvos))

    def screen(self) -> Launch:
        """The sand that has been chosen or, if none has, as much as is of any use."""
        amounts = [load[_SAND] for load in self.loads[self.own.id]]
        if not any(amounts):
            for n in sorted(range(len(amounts)), key=lambda n: launchable(self.own, n)[_MISSILES]):
                amounts[n] = min(launchable(self.own, n)[_SAND], max(MOST_SAND - self.own.sand, 1) - sum(amounts))
        return Launch(self.own.id, tuple(Salvo(n, sand=sand) for n, sand in enumerate(amounts) if sand))

    def _obstacle(self, target: str) -> str:
        return self.why(self.check(self.salvo(target))) if self.missiles else "This ship has no missile set to launch."

    def click(self, at: Point) -> None:
        if not self.hovered:
            return
        if self.is_own(self.hovered):
            self.pick(self.hovered)
        elif obstacle := self._obstacle(self.hovered):
            self.desk.say(obstacle)
        else:
            self.desk.commit(self.salvo(self.hovered))

    def prompt(self) -> str:
        name = words.ship_name(self.own.id)
        if self.missiles and missile_targets(self.battle, self.own):
            return f"Ordnance: click a target for {counted(self.missiles, 'missile')} from {name}."
        return f"Ordnance: choose what {name} launches or repairs, or end the phase."

    def actions(self) -> list[Action]:
        screen, tip = self.screen(), "Sand alone, without missiles. It lasts until the ship's vector changes."
        sand = self.offer(
            "cast-sand", f"Cast {sum(one.sand for one in screen.salvos)} sand", screen, pygame.K_b, tip=tip
        )
        tip = "Idle gunners reload, and crews with no orders repair what is most urgent."
        done = self.offer("end-phase", "End the phase", Done(), pygame.K_x, tip=tip, primary=True)
        return [*[sand] * bool(screen.salvos), *self.next_ship(), done]

    def _racks(self) -> list[Choices]:
        groups: list[Choices] = []
        for n, load in enumerate(self.loads[self.own.id]):
            buttons = [
                Action(
                    f"{name}-{n}",
                    f"{n + 1}: {name} {load[kind]}/{most}",
                    partial(load.__setitem__, kind, (load[kind] + 1) % (most + 1)),
                    tip=f"How much turret {n + 1} launches with the next order. Click to change it.",
                    selected=load[kind] > 0,
                )
                for kind, (name, most) in enumerate(zip(("missiles", "sand"), launchable(self.own, n), strict=True))
                if most
            ]
            groups += [Choices("Turrets" * (not groups), buttons)] * bool(buttons)
        return self.paged("turrets", groups)

    def tray(self) -> list[Choices]:
        ship, battle = self.own, self.battle
        targets = [
            self.offer(
                f"target-{one.id}",
                words.ship_name(one.id),
                self.salvo(one.id),
                detail=words.hexes(steps(ship.at, one.at)),
            )
            for one in (missile_targets(battle, ship) if self.missiles else ())
        ]
        craft = [
            self.offer(f"craft-{one.id}", words.ship_name(one.id), Launch(ship.id, craft=(one.id,)))
            for one in battle.carried(ship.id)
        ]
        repairs = [
            self.offer(
                f"repair-{job.part}-{job.turret}",
                words.job(job).capitalize(),
                Repair(ship.id, job, self.points, self.chips),
                detail=percent(repair_chance(ship, job, self.points + self.chips)),
            )
            for job in jobs(ship)
        ]
        orders = [
            *self._racks(),
            *self.listing("targets", "Launch missiles at", targets),
            *self.listing("craft", "Launch a craft", craft),
            *self.listing("repairs", "Damage control", repairs),
            *(self.promises(1) if repairs else ()),
        ]
        return self.above_policy(orders)

    def remarks(self) -> list[Row]:
        if not self.hovered or self.is_own(self.hovered):
            return super().remarks()
        if obstacle := self._obstacle(self.hovered):
            return [*self.sighting(), Row(obstacle, colour=theme.BAD)]
        return missile_rows(self.battle, self.own, self.battle[self.hovered], self.missiles)

    def draw_over(self, marker: Marker) -> None:
        super().draw_over(marker)
        targets = {enemy.id for enemy in missile_targets(self.battle, self.own) if self.missiles}
        for body in self.bodies():
            if body.id in targets:
                marker.halo(body, theme.BAD, 1.5)
